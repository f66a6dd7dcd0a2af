//! What the solver's answers must satisfy, at the accuracy that it promises.

use ergm_atlas::model::{Model, Tilt};
use ergm_atlas::phase::{Maximum, maximizers, objective};

/// An ill-conditioned answer may be the right one for a β this far away, relatively.
pub const BACKWARD: f64 = 1e-13;
/// The accuracy of bulk results, relative to max(1, |x|).
pub const BULK: f64 = 1e-9;

#[track_caller]
pub fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    let allowed = tolerance * expected.abs().max(1.0);
    assert!((actual - expected).abs() <= allowed, "{actual} is not within {allowed:e} of {expected}");
}

/// The total size of the terms of L′ at a density.
pub fn slope_terms(model: &Model, beta: &[f64], u: f64) -> f64 {
    let terms = model.powers().iter().zip(beta);
    1.0 + terms.map(|(&p, beta)| f64::from(p) * beta.abs() * u.powi(p as i32 - 1)).sum::<f64>()
}

/// The same for L.
pub fn value_terms(model: &Model, beta: &[f64], state: &Tilt) -> f64 {
    let terms = model.powers().iter().zip(beta);
    1.0 + state.rate.abs() + terms.map(|(&p, beta)| beta.abs() * state.power(p)).sum::<f64>()
}

/// States that owe nothing to the solver's own grid, out to where any β within the limits can push them.
pub fn dense_states(model: &Model) -> Vec<Tilt> {
    (-1200..=1200).map(|i| model.law().tilt((f64::from(i) / 50.0).sinh())).collect()
}

/// How far a maximum may be misplaced when β is.
pub fn blur(model: &Model, beta: &[f64], maximum: &Maximum) -> f64 {
    let shift = BACKWARD * slope_terms(model, beta, maximum.u);
    // At a critical point the response is a cube root, not a multiple.
    (shift * maximum.susceptibility[0][0]).min(shift.cbrt())
}

/// Asserts that each density is a maximum of L, and that they tie for the top.
#[track_caller]
pub fn assert_tied(model: &Model, beta: &[f64], densities: &[f64], tolerance: f64) {
    let maxima = maximizers(model, beta).unwrap().maxima;
    let top = maxima.iter().max_by(|a, b| a.value.total_cmp(&b.value)).unwrap();
    let terms = |maximum: &Maximum| value_terms(model, beta, &model.law().tilt(maximum.theta));
    for &u in densities {
        let nearest = maxima.iter().min_by(|a, b| (a.u - u).abs().total_cmp(&(b.u - u).abs())).unwrap();
        let is_maximum = (nearest.u - u).abs() <= tolerance + blur(model, beta, nearest);
        // A maximum about to end may be missing from a β that is a rounding error away.
        let state = if is_maximum { Ok(model.law().tilt(nearest.theta)) } else { model.law().tilt_at(u) };
        let state = state.unwrap_or_else(|_| panic!("u = {u} is no maximum at {beta:?}: {maxima:?}"));
        let there = objective(model, beta, &state);
        let is_stationary = there.slope.abs() <= BACKWARD * slope_terms(model, beta, u);
        assert!(is_maximum || is_stationary, "u = {u} has slope {:e} at {beta:?}: {maxima:?}", there.slope);
        let allowed = BACKWARD * terms(top).max(terms(nearest))
            + tolerance * beta[0].abs().max(1.0) * (top.u - u).abs();
        assert!(
            top.value - there.value <= allowed,
            "u = {u} is {:e} below the top at {beta:?}",
            top.value - there.value
        );
    }
}

/// Asserts that L′ and L″ vanish at a state.
#[track_caller]
pub fn assert_inflection(model: &Model, beta: &[f64], theta: f64) {
    let state = model.law().tilt(theta);
    let (there, terms) = (objective(model, beta, &state), slope_terms(model, beta, state.u));
    assert!(there.slope.abs() <= BACKWARD * terms, "L′ = {:e} at {beta:?}", there.slope);
    let largest = f64::from(*model.powers().iter().max().unwrap());
    let allowed = 1e-10 + BACKWARD * terms * largest * state.variance / state.u;
    assert!((there.curvature * state.variance).abs() <= allowed, "L″ = {:e} at {beta:?}", there.curvature);
}
