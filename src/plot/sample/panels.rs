//! The sample view's picture: both graphs, and their densities over time against the maxima of L.

use super::graph;
use super::race::Snapshot;
use crate::model::{Model, Weights};
use crate::phase::Maximum;
use crate::plot::{
    Align, Frame, Rect, Scale, Scene, Stroke, Swatch, format, legend_below, text_width, unproved,
};

/// The chains' names.
pub const STARTS: [&str; 2] = ["empty start", "complete start"];
/// Around and between the graphs.
const GAP: f64 = 10.0;
/// Of the support, left free above and below the traces.
const MARGIN: f64 = 0.04;

/// Where the last picture put things.
pub struct Panels {
    pub graphs: [Rect; 2],
    pub traces: Frame,
}

/// What the mean weight of a pair is called under this law.
pub fn quantity(model: &Model) -> &'static str {
    match model.law().weights() {
        Weights::Simple | Weights::Bernoulli { .. } => "edge density",
        _ => "mean weight",
    }
}

/// The graphs' squares, each with room for a title above, and what is left for the traces.
fn divide(area: Rect, title: f64) -> ([Rect; 2], Rect) {
    let square = |x: f64, y: f64, side: f64| Rect::new(x.round(), (y + title).round(), side, side);
    let whole = |side: f64| side.floor().max(1.0);
    let shape = area.width / area.height;
    if shape < 1.5 {
        let side = whole((area.width / 2.0 - 1.5 * GAP).min(0.46 * area.height - title));
        let gap = ((area.width - 2.0 * side) / 3.0).min(4.0 * GAP);
        let lefts = [-side - gap / 2.0, gap / 2.0].map(|offset| area.centre()[0] + offset);
        (lefts.map(|x| square(x, area.y, side)), area.inset(title + side + 0.6 * GAP, 0.0, 0.0, 0.0))
    } else if shape < 2.6 {
        let side = whole(area.height / 2.0 - title - GAP / 2.0);
        let tops = [area.y, area.centre()[1]];
        (tops.map(|y| square(area.x + GAP, y, side)), area.inset(0.0, 0.0, 0.0, side + 2.5 * GAP))
    } else {
        let side = whole((0.27 * area.width).min(area.height - title - GAP));
        let lefts = [area.x + GAP, area.x + side + 2.0 * GAP];
        (lefts.map(|x| square(x, area.y, side)), area.inset(0.0, 0.0, 0.0, 2.0 * side + 3.5 * GAP))
    }
}

/// The end of a time axis that holds `sweeps`. It grows in steps, so the traces mostly stand still.
fn horizon(sweeps: f64) -> f64 {
    let (mut end, mut steps) = (1.0, [2.0, 2.5, 2.0].into_iter().cycle());
    while end < sweeps {
        end *= steps.next().unwrap_or(2.0);
    }
    end
}

/// Draws the picture, with a time axis of at least `sweeps`.
pub fn draw(scene: &mut Scene, model: &Model, race: &Snapshot, maxima: &[Maximum], sweeps: f64) -> Panels {
    let (theme, course) = (scene.theme, &race.course);
    let proved = model.is_proved(&course.beta);
    let global = Stroke::new(theme.text, 1.25);
    let level = |is_global: bool| if is_global { global } else { global.dashed() };
    let size = match (course.shown(), course.n) {
        (shown, n) if shown < n => format!("n = {n}, of which {shown} shown"),
        (_, n) => format!("n = {n}"),
    };
    let mut entries = vec![(Swatch::Line(level(true)), "global maximum of L")];
    if maxima.iter().any(|maximum| !maximum.global) {
        entries.push((Swatch::Line(level(false)), unproved::rival_name(proved)));
    }
    entries.push((Swatch::None, &size));
    let area = legend_below(scene, &entries);

    let font = scene.font();
    let (graphs, rest) = divide(area, font.size + 9.0);
    for (chain, square) in graphs.iter().enumerate() {
        let color = theme.series[chain];
        let (y, mean) = (square.y - 8.0, format!("{:.3}", race.mean(race.last(), chain)));
        if text_width(STARTS[1], font.size) + text_width(&mean, font.size) < square.width {
            scene.text([square.x, y], STARTS[chain], font.color(color).anchor(Align::Start, Align::End));
            scene.text([square.right(), y], &mean, font.color(theme.muted).anchor(Align::End, Align::End));
        } else {
            scene.text(
                [square.centre()[0], y],
                STARTS[chain],
                font.color(color).anchor(Align::Middle, Align::End),
            );
        }
        graph::draw(scene, *square, race.matrix(chain), color);
    }

    let [low, high] = model.law().support();
    let y = Scale::linear([low - MARGIN * (high - low), high + MARGIN * (high - low)]);
    let x = Scale::linear([0.0, horizon(race.sweeps().max(sweeps))]);
    let traces = Frame::within(rest, x, y, scene);
    if !proved {
        unproved::shade(scene, &traces, &[[0.0, 1.0]]);
    }
    traces.axes(scene, "sweeps through all pairs", quantity(model));
    maxima.iter().for_each(|maximum| traces.horizontal(scene, maximum.u, level(maximum.global)));
    for chain in 0..2 {
        let points: Vec<_> = race.readings().map(|reading| [reading[0], race.mean(reading, chain)]).collect();
        traces.curve(scene, &points, Stroke::new(theme.series[chain], 1.5));
        scene.dot(traces.place(points[points.len() - 1]), 3.5, theme.series[chain]);
    }
    name_maxima(scene, &traces, maxima);
    if !proved {
        unproved::label(scene, [traces.rect.right() - 3.0, traces.rect.y - 6.0], [Align::End, Align::End]);
    }
    Panels { graphs, traces }
}

/// Writes each u beside its line, on the side towards the middle, unless another stands there.
fn name_maxima(scene: &mut Scene, frame: &Frame, maxima: &[Maximum]) {
    let font = scene.small().color(scene.theme.text).anchor(Align::End, Align::Middle);
    let mut last = f64::INFINITY;
    for maximum in maxima {
        let y = frame.place([0.0, maximum.u])[1];
        let y = y + (font.size + 1.0).copysign(frame.rect.centre()[1] - y);
        if (y - last).abs() > font.size + 4.0 {
            scene.label([frame.rect.right() - 4.0, y], &format!("u = {}", format::short(maximum.u)), font);
            last = y;
        }
    }
}
