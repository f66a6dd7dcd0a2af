//! Draws L with its maxima, and L′ with the areas of the Maxwell construction.

use super::profile::{Kind, Profile};
use crate::plot::{Align, Frame, Rect, Scene, Stroke, Swatch, format, legend_above, text_width, unproved};

const EVERYWHERE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// Draws the derivative of this `order`. With `names_x` the axis of u is labelled.
pub fn panel(scene: &mut Scene, frame: &Frame, profile: &Profile, order: usize, names_x: bool, proved: bool) {
    let theme = scene.theme;
    frame.axes(scene, if names_x { "u" } else { "" }, super::TITLES[order]);
    if !proved {
        unproved::shade(scene, frame, &[[0.0, 1.0]]);
    }
    if order == 1 {
        maxwell_areas(scene, frame, profile);
    }
    let top = profile.stationary.iter().find(|(kind, _)| *kind == Kind::Global);
    match (order, top) {
        (0, Some((_, top))) if profile.stationary.len() > 1 => {
            frame.horizontal(scene, top.derivatives[0], Stroke::new(theme.muted, 1.25).dotted());
        }
        (0, _) => {}
        _ => frame.horizontal(scene, 0.0, Stroke::new(theme.muted, 1.0)),
    }
    frame.curve(scene, &profile.graph(order, EVERYWHERE), Stroke::new(theme.accent, 2.0));

    for (kind, node) in profile.stationary.iter().filter(|_| order < 2) {
        let Some(pixel) = frame.visible(node.point(order)) else { continue };
        match kind {
            Kind::Global => {
                scene.dot(pixel, 5.75, theme.background);
                scene.dot(pixel, 4.5, theme.accent);
            }
            Kind::Local => scene.open_dot(pixel, theme.accent),
            Kind::Inflection => scene.open_dot(pixel, theme.muted),
            Kind::Minimum => {}
        }
    }
    if order == 0 {
        name_maxima(scene, frame, profile);
    }
}

/// The legend of the marks on L, in the row of its title.
pub fn key(scene: &mut Scene, frame: &Frame, profile: &Profile, proved: bool) {
    let has = |wanted: Kind| profile.stationary.iter().any(|(kind, _)| *kind == wanted);
    let mut entries = vec![(Swatch::Dot(scene.theme.accent), "global")];
    entries
        .extend(has(Kind::Local).then_some((Swatch::Ring(scene.theme.accent), unproved::rival_name(proved))));
    entries.extend(has(Kind::Inflection).then_some((Swatch::Ring(scene.theme.muted), "inflection")));
    legend_above(scene, frame.rect, &entries);
}

fn maxwell_areas(scene: &mut Scene, frame: &Frame, profile: &Profile) {
    let colors = [scene.theme.series[1], scene.theme.series[2]].map(|color| color.alpha(0.38));
    let lobes = profile.lobes();
    for (ends, area) in &lobes {
        frame.fill(scene, &profile.graph(1, *ends), colors[usize::from(*area > 0.0)]);
    }
    let sizes: Vec<String> = lobes.iter().map(|(_, area)| format::significant(area.abs(), 3)).collect();
    let swatches = lobes.iter().map(|(_, area)| Swatch::Area(colors[usize::from(*area > 0.0)]));
    let mut entries = vec![(Swatch::None, if lobes.len() == 1 { "area" } else { "areas" })];
    entries.extend(swatches.zip(sizes.iter().map(String::as_str)));
    let width: f64 = entries.iter().map(|(_, text)| text_width(text, scene.small().size) + 23.0).sum();
    if !lobes.is_empty() && width < frame.rect.width + 20.0 {
        legend_above(scene, frame.rect, &entries);
    }
}

/// Writes each maximum's u above it: the global ones first, and none where another stands.
fn name_maxima(scene: &mut Scene, frame: &Frame, profile: &Profile) {
    let mut taken: Vec<Rect> = Vec::new();
    for (wanted, name, font) in
        [(Kind::Global, "u* = ", scene.font().size(scene.small().size)), (Kind::Local, "", scene.small())]
    {
        for (_, node) in profile.stationary.iter().filter(|(kind, _)| *kind == wanted) {
            let Some([x, y]) = frame.visible(node.point(0)) else { continue };
            let tilt = node.tilt;
            let step = ((frame.x.range[1] - frame.x.range[0]) / 1000.0)
                .min(tilt.u / 100.0)
                .min(tilt.complement.max(1e-6));
            let text = format!("{name}{}", format::resolved_to(tilt.u, step));
            let half = text_width(&text, font.size) / 2.0;
            let at = [x.min(frame.rect.right() - half).max(frame.rect.x + 3.0 + half), y - 7.0];
            let font = font.anchor(Align::Middle, Align::End);
            let bounds = font.bounds(at, &text).grown(2.0);
            if !taken.iter().any(|other| other.overlaps(&bounds)) {
                scene.text(at, &text, font);
                taken.push(bounds);
            }
        }
    }
}
