//! Draws a slice, from the heat map up to the current point.

use super::features::{self, Curves, Level};
use super::heat::Map;
use super::{Plane, SliceView, bands, labels};
use crate::Result;
use crate::phase::Quantity;
use crate::plot::{
    Color, Frame, Point, Rect, Scale, Scene, Setting, Stroke, Swatch, color_bar_of, color_bar_width,
    distance, format, heat_ramp, legend_below, simplified, unproved,
};

/// The width of the colour bar, and the gap on its left.
const BAR: f64 = 10.0;
/// A line on the heat map may change its ink this often, in pixels.
const INK_STEP: f64 = 3.0;

fn transition_stroke(scene: &Scene) -> Stroke {
    Stroke::new(scene.theme.text, 2.25)
}

fn spinodal_stroke(scene: &Scene) -> Stroke {
    Stroke::new(scene.theme.text, 1.1).dashed()
}

fn universal_stroke(scene: &Scene) -> Stroke {
    Stroke::new(scene.theme.text, 1.25).dotted()
}

fn level_stroke() -> Stroke {
    Stroke::new(Color::hex(0xe8822e), 1.25)
}

impl SliceView {
    pub(super) fn draw_plane(&mut self, at: &Setting, plane: &Plane, scene: &mut Scene) -> Result<f64> {
        let (model, quantity) = (&at.model, self.quantity());
        let map = Map { plane: plane.clone(), quantity, dark: scene.theme.dark };
        self.find_landmarks(at, plane.axes)?;
        let scale = self.shows("heat").then(|| self.heat.scale(model, &map)).transpose()?;
        let mut area = self.draw_legend(at, plane, scene);
        if let Some(scale) = &scale {
            area = area.inset(0.0, 2.0 * BAR - 12.0 + color_bar_width(scene, area.height, scale), 0.0, 0.0);
        }
        let frame =
            Frame::within(area, Scale::linear(plane.window[0]), Scale::linear(plane.window[1]), scene);
        self.rect = frame.rect;
        let curves = self.curves.get_drafted((plane.clone(), frame.rect), scene.draft, || {
            Curves::find(model, plane, &frame, scene.draft)
        })?;

        let [x_title, y_title] = plane.axes.map(format::beta_name);
        let mut progress = 1.0;
        if let Some(scale) = scale {
            if scene.vector {
                bands::draw(model, &map, scale, &curves.transitions, &frame, scene)?;
            } else {
                progress = self.heat.draw(model, &map, &frame, scene)?;
            }
            frame.bare_axes(scene, x_title, y_title);
            let bar = Rect { x: frame.rect.right() + BAR, width: BAR, ..frame.rect };
            let title = quantity_name(quantity, curves.hatching.is_empty());
            color_bar_of(scene, bar, &scale, title, &|t| heat_ramp(t, map.dark));
        } else {
            frame.axes(scene, x_title, y_title);
        }
        if let Some(curves) = self.curves.last() {
            self.draw_lines(at, plane, curves, scene)?;
            self.draw_points(at, plane, curves, scene);
        }
        Ok(progress)
    }

    fn draw_legend(&self, at: &Setting, plane: &Plane, scene: &mut Scene) -> Rect {
        let [x, y] = plane.window;
        let window = Rect::new(x[0], y[0], x[1] - x[0], y[1] - y[0]);
        let layer_of = |points: &[Vec<f64>]| {
            if points.iter().any(|beta| window.contains(plane.project(beta))) { "points" } else { "" }
        };
        let [critical, triple] = self
            .landmarks
            .last()
            .map(|found| [layer_of(&found.critical), layer_of(&found.triple)])
            .unwrap_or_default();
        let sum = match at.beta.len() {
            2 => "β₁ + β₂ = 0",
            3 => "β₁ + β₂ + β₃ = 0",
            _ => "β₁ + β₂ + … = 0",
        };
        let entries = [
            ("transition", Swatch::Line(transition_stroke(scene)), "transition"),
            ("region", Swatch::Line(spinodal_stroke(scene)), "V region"),
            (critical, Swatch::Critical, "critical"),
            (triple, Swatch::Triple, "triple"),
            ("level", Swatch::Line(level_stroke()), "level line"),
            ("universal", Swatch::Line(universal_stroke(scene)), sum),
        ];
        let shown = entries.iter().filter(|entry| self.shows(entry.0)).map(|entry| (entry.1, entry.2));
        legend_below(scene, &shown.collect::<Vec<_>>())
    }

    /// Draws a line given in pixels. On the heat map it is light where that is dark, and dark where it is light.
    fn inked(&self, scene: &mut Scene, frame: &Frame, pixels: &[Point], stroke: Stroke, step: f64) {
        for part in frame.rect.grown(0.01).clip_line(pixels) {
            if !self.shows("heat") {
                scene.line(&simplified(&part, 0.03), stroke);
                continue;
            }
            let mut points = vec![part[0]];
            for pair in part.windows(2) {
                let count = (distance(pair[0], pair[1]) / step).ceil();
                let along =
                    |index| [0, 1].map(|i| pair[0][i] + f64::from(index) / count * (pair[1][i] - pair[0][i]));
                points.extend((1..=count as i32).map(along));
            }
            let mut start = 0;
            for run in points.chunk_by(|a, b| self.heat.ink(frame, *a) == self.heat.ink(frame, *b)) {
                let color = self.heat.ink(frame, run[0]).alpha(0.85 * stroke.color.a);
                let joined = &points[start..points.len().min(start + run.len() + 1)];
                scene.line(&simplified(joined, 0.03), Stroke { color, ..stroke });
                start += run.len();
            }
        }
    }

    fn draw_lines(&self, at: &Setting, plane: &Plane, curves: &Curves, scene: &mut Scene) -> Result<()> {
        let (frame, theme, on_heat) = (self.frame(plane), scene.theme, self.shows("heat"));
        if self.shows("region") {
            scene.polygon(
                &curves.region,
                if on_heat { Color::hex(0x8c96a3).alpha(0.15) } else { theme.accent.alpha(0.12) },
            );
        }
        let hatch = Stroke::new(theme.muted.alpha(0.25), 1.0);
        curves.hatching.iter().for_each(|line| self.inked(scene, &frame, line, hatch, 2.0 * INK_STEP));
        if self.shows("universal") {
            let line = frame.place_all(&features::universal_line(plane));
            self.inked(scene, &frame, &line, universal_stroke(scene), INK_STEP);
        }
        for curve in curves.spinodals.iter().filter(|_| self.shows("region")) {
            self.inked(scene, &frame, curve, spinodal_stroke(scene), INK_STEP);
        }
        if self.shows("level") {
            let (level, stroke) = (Level::find(at, plane, self.level)?, level_stroke());
            level.stable.inspect(|ends| frame.curve(scene, ends, stroke.dotted()));
            level.global.inspect(|ends| frame.curve(scene, ends, stroke));
            if self.level.is_some() {
                labels::name_level(scene, self, &frame, &level);
            }
        }
        if self.shows("transition") {
            let core = transition_stroke(scene);
            let casing = on_heat.then(|| Stroke::new(theme.background.alpha(0.9), core.width + 2.0));
            for stroke in casing.into_iter().chain([core]) {
                curves.transitions.iter().for_each(|curve| scene.line(&simplified(curve, 0.03), stroke));
            }
        }
        Ok(())
    }

    fn draw_points(&self, at: &Setting, plane: &Plane, curves: &Curves, scene: &mut Scene) {
        let frame = self.frame(plane);
        let visible = |points: &[Vec<f64>]| -> Vec<Point> {
            points.iter().filter_map(|beta| frame.visible(plane.project(beta))).collect()
        };
        let [critical, triple] = self
            .landmarks
            .last()
            .map(|found| [visible(&found.critical), visible(&found.triple)])
            .unwrap_or_default();
        if self.shows("points") {
            critical.iter().for_each(|pixel| scene.critical(*pixel));
            triple.iter().for_each(|pixel| scene.triple(*pixel));
        }
        if self.shows("labels") {
            labels::name_curves(scene, self, plane, curves, &critical);
        }
        if !curves.hatching.is_empty() {
            labels::name_unproved(scene, frame.rect, &curves.hatching);
        }
        if !self.shows("point") {
            return;
        }
        let point = plane.project(&at.beta);
        for (side, error) in
            plane.axes.iter().enumerate().filter_map(|(i, axis)| Some((i, *self.errors.get(*axis)?)))
        {
            draw_error_bar(scene, &frame, point, side, error);
        }
        match frame.visible(point) {
            Some(pixel) => scene.handle(pixel),
            None => {
                scene.dot(self.handle(at, plane), 5.0, Color::WHITE);
                scene.ring(self.handle(at, plane), 3.25, Stroke::new(scene.theme.accent, 1.5));
            }
        }
    }
}

fn draw_error_bar(scene: &mut Scene, frame: &Frame, point: Point, side: usize, error: f64) {
    let ends = [-error, error].map(|offset| [0, 1].map(|i| point[i] + if i == side { offset } else { 0.0 }));
    let strokes = [Stroke::new(Color::WHITE, 3.75), Stroke::new(scene.theme.accent, 1.75)];
    for stroke in strokes.into_iter().filter(|_| error > 0.0) {
        frame.curve(scene, &ends, stroke);
        for end in ends.iter().filter_map(|end| frame.visible(*end)) {
            scene.line(
                &[-4.0, 4.0].map(|cap| [0, 1].map(|i| end[i] + if i == side { 0.0 } else { cap })),
                stroke,
            );
        }
    }
}

/// What the colour bar and the description call the quantity.
pub(super) fn quantity_name(quantity: Quantity, proved: bool) -> &'static str {
    match quantity {
        Quantity::U => "u*",
        Quantity::Value => unproved::value_name(proved),
        Quantity::Susceptibility => "∂u*/∂β₁",
    }
}
