//! Marks the parameters at which max L is not known to be the free energy.

use super::{Align, Color, Frame, Point, Rect, Scene, Stroke, Swatch};
use crate::model::Model;

/// What a legend or a label calls the region.
pub const LABEL: &str = "formula unproved";
/// What a description says of it.
pub const SENTENCE: &str = " Where it is marked unproved, the maximum of L is only a lower bound and u* need not describe the graph.";

/// Points tried along a segment; a stretch thinner than their spacing is under a pixel or two.
const PROBES: usize = 128;
/// Halvings that take the end of a stretch to a thousandth of that spacing.
const HALVINGS: usize = 10;
/// Pixels between the lines of the hatching, along x.
const SPACING: f64 = 10.0;

/// The legend's entry.
pub fn entry(scene: &Scene) -> (Swatch, &'static str) {
    (Swatch::Hatched(scene.theme.muted), LABEL)
}

/// The name of max L: the free energy only where that is proved.
pub fn value_name(proved: bool) -> &'static str {
    if proved { "free energy ψ" } else { "max L" }
}

/// The name of a maximum that is not global: a state of the graph only where the formula is proved.
pub fn rival_name(proved: bool) -> &'static str {
    if proved { "metastable" } else { "lower maximum" }
}

/// The unproved stretches of the segment between two values of β, as fractions of it.
pub fn stretches(model: &Model, from: &[f64], to: &[f64]) -> Vec<[f64; 2]> {
    let mut beta = from.to_vec();
    let mut proved = |t: f64| {
        for ((beta, from), to) in beta.iter_mut().zip(from).zip(to) {
            *beta = from + t * (to - from);
        }
        model.is_proved(&beta)
    };
    let mut before = proved(0.0);
    let mut ends = Vec::from_iter((!before).then_some(0.0));
    for probe in 1..=PROBES {
        let mut bracket = [probe - 1, probe].map(|index| index as f64 / PROBES as f64);
        if proved(bracket[1]) != before {
            for _ in 0..HALVINGS {
                let middle = (bracket[0] + bracket[1]) / 2.0;
                bracket[usize::from(proved(middle) != before)] = middle;
            }
            ends.push(bracket[1]);
            before = !before;
        }
    }
    ends.chunks(2).map(|pair| [pair[0], pair.get(1).copied().unwrap_or(1.0)]).collect()
}

/// The hatching of the unproved part of `rect`, given the β at each pixel.
pub fn hatching(model: &Model, rect: Rect, beta_at: &dyn Fn(Point) -> Vec<f64>) -> Vec<[Point; 2]> {
    let mut segments = Vec::new();
    for [from, to] in rect.diagonals(SPACING) {
        let along = |t: f64| [0, 1].map(|axis| from[axis] + t * (to[axis] - from[axis]));
        segments
            .extend(stretches(model, &beta_at(from), &beta_at(to)).iter().map(|stretch| stretch.map(along)));
    }
    segments
}

/// Draws hatching.
pub fn draw(scene: &mut Scene, hatching: &[[Point; 2]], color: Color) {
    for segment in hatching {
        scene.line(segment, Stroke::new(color, 1.0));
    }
}

/// Hatches stretches of a frame's width, given as fractions of it.
pub fn shade(scene: &mut Scene, frame: &Frame, stretches: &[[f64; 2]]) {
    let Rect { x, width, .. } = frame.rect;
    for [from, to] in stretches {
        let band = Rect { x: x + from * width, width: (to - from) * width, ..frame.rect };
        draw(scene, &band.diagonals(SPACING), scene.theme.muted.alpha(0.22));
    }
}

/// Names the region in a plate at `at`.
pub fn label(scene: &mut Scene, at: Point, anchor: [Align; 2]) {
    scene.label(at, LABEL, scene.small().color(scene.theme.text).anchor(anchor[0], anchor[1]));
}
