//! States spread over a range of u, for drawing functions of u without inverting K′ at each.

use crate::Result;
use crate::model::{Model, Tilt};
use crate::phase::branches::quick_tilt;

/// The first and the last state lie this share of the range inside it, since the support's own ends are no states.
/// θ grows as its reciprocal for a Beta law, but only as its logarithm for atoms.
const INSET: f64 = 1e-6;
const INSET_OF_ATOMS: f64 = 1e-12;
/// The law's table is too coarse for a range narrower than this.
const FINEST_TABULATED: f64 = 1e-6;

/// States by rising u, no further apart than one `cells`-th of `range`, and closer where the model has features.
pub fn states(model: &Model, [low, high]: [f64; 2], cells: f64) -> Result<Vec<Tilt>> {
    let (law, width) = (model.law(), high - low);
    let inset = width * if law.atoms().is_some() { INSET_OF_ATOMS } else { INSET };
    let first = law.tilt_at((low + inset).max(low.next_up()))?;
    let last = law.tilt_at((high - inset).min(high.next_down()))?;
    let inside = model.grid().iter().rev().filter(|tilt| first.theta < tilt.theta && tilt.theta < last.theta);
    let (mut states, mut ahead) = (vec![first], vec![last]);
    ahead.extend(inside);
    while let Some(next) = ahead.last() {
        let before = &states[states.len() - 1];
        let theta = f64::midpoint(before.theta, next.theta);
        if next.u - before.u > width / cells && before.theta < theta && theta < next.theta {
            ahead.push(if width < FINEST_TABULATED { law.tilt(theta) } else { quick_tilt(law, theta) });
        } else {
            states.extend(ahead.pop());
        }
    }
    Ok(states)
}
