//! The window and the camera that show a model's C₃, whatever its scale and shape.

use super::camera::{Camera, Projection};
use super::raster::Raster;
use super::sheet::{Role, Sheet};
use crate::model::{MAX_BETA, Model};
use crate::phase::{Region, critical_points_in, triple_points_in};
use crate::plot::Rect;
use crate::plot::defaults::{holding, rounded};

/// The window reaches this multiple of the first critical parameter, so that C₃ spans over a third of it.
const REACH: f64 = 2.2;
/// It reaches this multiple of any further critical or triple point…
const ROOM: f64 = 1.4;
/// …that is no more than this many times as far as the first.
const FURTHEST: f64 = 5.0;
/// C₃ is followed for this many windows when β₄ … β_k move it away.
const CHASE: f64 = 30.0;

/// Cameras to try, the best first. Each sees S from its dense side, and obliquely enough to show its depth.
const CAMERAS: [Camera; 3] = [Camera::at(57.0, 21.0), Camera::at(24.0, 26.0), Camera::at(-24.0, 30.0)];
/// From the sparse side, facing the cliff.
pub const CLIFF_CAMERA: Camera = Camera::at(-122.0, 27.0);
/// The size of the sketches by which cameras are judged.
const SKETCH_VERTICES: usize = 300;
const SKETCH: Rect = Rect { x: 0.0, y: 0.0, width: 120.0, height: 120.0 };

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

/// The first of the cameras that see most of the most hidden piece of C₃. Only a branched S hides any.
pub fn camera(model: &Model, [beta2, beta3]: [[f64; 2]; 2]) -> Camera {
    let region = Region { beta2, beta3, fixed: vec![0.0; model.powers().len() - 3] };
    let sheet = Sheet::transition(model, &region, SKETCH_VERTICES).unwrap_or_default();
    let (curves, looks) = (sheet.curves(Role::Critical), vec![[0.0; 2]; sheet.points.len()]);
    let (mut raster, mut best) = (Raster::default(), (0.0, CAMERAS[0]));
    if curves.len() < 2 {
        return best.1;
    }
    let ranges = [sheet.extent(0), beta2, beta3];
    for camera in CAMERAS {
        let view = Projection::new(ranges, camera, SKETCH);
        let places: Vec<_> = sheet.points.iter().map(|point| view.place(*point)).collect();
        raster.draw(&places, &looks, &sheet.triangles, SKETCH, 1.0);
        let seen = curves.iter().map(|curve| {
            curve.iter().filter(|point| !raster.hides(view.place(**point))).count() as f64
                / curve.len() as f64
        });
        // Steps of a half, so that a slight gain does not outweigh the order.
        let score = (2.0 * seen.fold(1.0, f64::min)).round();
        if score > best.0 {
            best = (score, camera);
        }
    }
    best.1
}
