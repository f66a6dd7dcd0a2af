//! The point and the windows that show a model's transition, whatever its scale.

use super::{Setting, format, round_step};
use crate::model::MAX_BETA;

/// A landmark further than this many windows away is left out of view.
const NEARBY: f64 = 4.0;

/// What the model alone suggests.
pub(super) struct Landmarks {
    windows: Vec<[f64; 2]>,
    beta: Vec<f64>,
}

fn landmarks(at: &Setting) -> &Landmarks {
    at.landmarks.get_or_init(|| {
        let count = at.model.powers().len();
        // With no transition in reach, β₁ = θ/2 carries u over most of the support.
        let reach = (0.25 / at.model.law().tilt(0.0).variance.sqrt()).min(MAX_BETA / 8.0) * 6.0;
        Landmarks { windows: vec![rounded([-reach, reach]); count], beta: vec![0.0; count] }
    })
}

/// The range, widened to round ends and cut to the limits.
pub fn rounded([low, high]: [f64; 2]) -> [f64; 2] {
    let step = round_step((high - low) / 6.0);
    [(low / step).floor(), (high / step).ceil()]
        .map(|steps| format::to_step(steps * step, step).clamp(-MAX_BETA, MAX_BETA))
}

/// The window itself if it holds `value`, or else a wider one that does.
pub fn holding([low, high]: [f64; 2], value: f64) -> [f64; 2] {
    if (low..=high).contains(&value) {
        return [low, high];
    }
    let margin = 0.08 * (high.max(value) - low.min(value));
    rounded([low.min(value - margin), high.max(value + margin)])
}

/// Whether `value` is near enough to the window to be worth widening it for.
pub fn is_nearby([low, high]: [f64; 2], value: f64) -> bool {
    (low - value).max(value - high) <= NEARBY * (high - low)
}

/// A point inside the V, a little short of the transition; the origin if the model has none.
pub fn beta(at: &Setting) -> Vec<f64> {
    landmarks(at).beta.clone()
}

/// The range of one parameter that shows the model's transition, widened to hold the point.
pub fn window(at: &Setting, index: usize) -> [f64; 2] {
    holding(landmarks(at).windows[index], at.beta[index])
}

/// A slider's range for each parameter: its window, and for a subgraph some negative values too.
pub fn ranges(at: &Setting) -> Vec<[f64; 2]> {
    let windows = landmarks(at).windows.iter().zip(&at.beta).enumerate();
    windows
        .map(|(index, (&[low, high], beta))| {
            holding([if index == 0 { low } else { -high / 2.0 }, high], *beta)
        })
        .collect()
}
