//! The window and the camera that show a model's C₃, whatever its scale and shape.

use super::camera::Camera;
use super::sheet::chord_slope;
use crate::model::{MAX_BETA, Model};
use crate::phase::{critical_points_in, triple_points_in};
use crate::plot::defaults::{holding, rounded};

/// The window reaches this multiple of the first critical parameter, so that C₃ spans over a third of it.
const REACH: f64 = 2.2;
/// It reaches this multiple of any further critical or triple point…
const ROOM: f64 = 1.4;
/// …that is no more than this many times as far as the first.
const FURTHEST: f64 = 5.0;
/// C₃ is followed for this many windows when β₄ … β_k move it away.
const CHASE: f64 = 30.0;

/// The azimuth and elevation for an S that leans only with β₃, and for one that leans only with β₂.
const OUTLOOKS: [[f64; 2]; 2] = [[45.0, 31.0], [63.0, 16.0]];
/// From the sparse side, facing the cliff.
pub const CLIFF_CAMERA: Camera = Camera::at(-122.0, 27.0);

/// The values of β₂ or β₃ at which the plane of that parameter and β₁ has a critical or a triple point.
fn landmarks(model: &Model, axis: usize, fixed: &[f64]) -> Vec<f64> {
    let mut plane = vec![None, Some(0.0), Some(0.0)];
    plane.extend(fixed.iter().copied().map(Some));
    plane[axis] = None;
    // If the solver fails here it will fail to draw too, and that is reported.
    let points = critical_points_in(model, &plane).unwrap_or_default();
    let mut values: Vec<f64> =
        points.iter().filter(|point| point.stable).map(|point| point.beta[axis]).collect();
    if values.len() > 1 {
        values
            .extend(triple_points_in(model, &plane).unwrap_or_default().iter().map(|point| point.beta[axis]));
    }
    values
}

/// The ranges of β₂ and β₃ while β₄ … β_k are 0.
pub fn natural(model: &Model) -> [[f64; 2]; 2] {
    [1, 2].map(|axis| {
        let values = landmarks(model, axis, &vec![0.0; model.powers().len() - 3]);
        let first = values.iter().copied().fold(MAX_BETA, f64::min);
        let further = values.iter().filter(|value| **value < FURTHEST * first);
        rounded([0.0, further.fold(REACH * first, |end, value| end.max(ROOM * value))])
    })
}

/// The natural ranges, widened to where `fixed` has moved C₃.
pub fn following(model: &Model, natural: [[f64; 2]; 2], fixed: &[f64]) -> [[f64; 2]; 2] {
    if fixed.iter().all(|value| *value == 0.0) {
        return natural;
    }
    [0, 1].map(|side| {
        let values = landmarks(model, side + 1, fixed);
        let nearest = values.into_iter().reduce(|a, b| if a.abs() < b.abs() { a } else { b });
        let range = natural[side];
        // Near 0 too little of C₃ would be left in the window.
        nearest
            .filter(|value| value.abs() < CHASE * range[1])
            .map_or(range, |value| holding(holding(range, value - 0.15 * range[1]), ROOM * value))
    })
}

/// The camera that faces S from its dense side, where C₃ is the near edge, and obliquely enough to show its depth.
pub fn camera(model: &Model, window: [[f64; 2]; 2]) -> Camera {
    // How far β₁ falls across the window, far from C₃, on account of each subgraph.
    let [second, third] =
        [0, 1].map(|side| window[side][1] * chord_slope(model.law().support(), model.powers()[side + 1]));
    let share = second / (second + third).max(f64::MIN_POSITIVE);
    let [azimuth, elevation] =
        [0, 1].map(|i| (OUTLOOKS[0][i] + share * (OUTLOOKS[1][i] - OUTLOOKS[0][i])).round());
    Camera::at(azimuth, elevation)
}
