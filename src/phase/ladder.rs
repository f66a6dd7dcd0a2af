//! Finds every spinodal and critical state by Rolle's theorem, however close together they are.
//!
//! Let D = u d/du. The operator D − (p − 1) removes from L′ the term of a subgraph with p edges, and with it that
//! parameter. Applying one such operator after another gives a ladder of functions of the state. The roots of
//! the first rung are the *turns* of a line (its spinodals), those of the second the *cusps* of a plane (its
//! critical points), and those of the third the *folds* of C₃. Between two roots of one rung lies a root of the
//! next, so only the top rung has to be scanned, and each lower one has at most one root between two *knots*.

use super::landscape::{Landscape, Sum};
use crate::model::Tilt;
use crate::numerics::{Probe, find_root};

/// Keeps the cube of u/K″ finite. A state this stiff is never near a root that matters.
const STIFFEST: f64 = 1e60;
/// A rung that is this small a share of its terms has no sign: the point is on the root of the rung above.
const NOISE: f64 = 2e-14;
/// Below this share the law's table cannot be trusted with the sign.
const TABLE_NOISE: f64 = 1e-6;

/// For bulk results a root may leave this many rounding errors, which move β only to second order.
const BULK_SLACK: f64 = 4096.0;

/// A sign change of one rung.
#[derive(Debug, Clone, Copy)]
pub(super) struct Root {
    pub state: Tilt,
    pub falls: bool,
    /// The index of the knot before it.
    pub segment: usize,
}

/// The shifts p − 1 that remove these axes and then the model's other terms, as far as three go.
pub(super) fn shifts(landscape: &Landscape, axes: &[usize]) -> [f64; 3] {
    let mut powers: Vec<u32> = axes.iter().map(|&axis| landscape.powers[axis]).collect();
    for p in landscape.powers.iter().copied().chain(2..=3) {
        if !powers.contains(&p) {
            powers.push(p);
        }
    }
    std::array::from_fn(|i| f64::from(powers[i] - 1))
}

/// What the operators make of p u^(p−1), over u^(p−1).
#[inline(always)]
fn factor(p: u32, shifts: &[f64]) -> f64 {
    shifts.iter().fold(f64::from(p), |product, shift| product * (f64::from(p - 1) - shift))
}

/// L′ after D − shift has been applied for each of at most three shifts, and D of that if there are fewer.
pub(super) fn rung(landscape: &Landscape, shifts: &[f64], state: &Tilt) -> (Sum, f64) {
    let per_variance = 1.0 / (state.variance + f64::MIN_POSITIVE);
    let s = if state.u * per_variance < STIFFEST { state.u * per_variance } else { STIFFEST };
    let (a, b) = (s * (state.third * per_variance), s * s * (state.fourth * per_variance));
    // θ, Dθ, D²θ and D³θ.
    let mut d = [state.theta, s, s * (1.0 - a), s * (1.0 + 3.0 * a * (a - 1.0) - b)];
    let mut size = [state.theta.abs(), s, s * (1.0 + a.abs()), s * (1.0 + 3.0 * a * a + b.abs())];
    for shift in shifts {
        for n in 0..3 {
            (d[n], size[n]) = (d[n + 1] - shift * d[n], size[n + 1] + shift * size[n]);
        }
    }
    let (mut sum, mut derivative) = (Sum { value: -d[0] / 2.0, terms: size[0] / 2.0 }, -d[1] / 2.0);
    for (p, beta) in landscape.terms() {
        let coefficient = beta * factor(p, shifts);
        if coefficient != 0.0 {
            let term = coefficient * state.power(p - 1);
            sum = Sum { value: sum.value + term, terms: sum.terms + term.abs() };
            derivative += f64::from(p - 1) * term;
        }
    }
    (sum, derivative / s)
}

/// The value of one parameter that makes a rung vanish at this state. It may be infinite, but is never NaN.
pub(super) fn solve(landscape: &Landscape, axis: usize, shifts: &[f64], state: &Tilt) -> f64 {
    let p = landscape.powers[axis];
    let rest = rung(&landscape.with(axis, 0.0), shifts, state).0.value;
    let value = -rest / (factor(p, shifts) * state.power(p - 1));
    if value.is_nan() { if rest == 0.0 { 0.0 } else { f64::INFINITY } } else { value + 0.0 }
}

/// The roots of a rung, given the knots of the rung above.
pub(super) fn roots(landscape: &Landscape, shifts: &[f64], knots: &[Tilt]) -> Vec<Root> {
    let mut roots = Vec::new();
    let Some(first) = knots.first() else { return roots };
    let mut last = rung(landscape, shifts, first).0;
    let mut is_positive = last.value > 0.0;
    for (segment, ends) in knots.windows(2).enumerate() {
        let next = rung(landscape, shifts, &ends[1]).0;
        if (next.value > 0.0) != is_positive && next.value.abs() > NOISE * next.terms {
            let is_clear = [last, next].iter().all(|end| end.value.abs() > TABLE_NOISE * end.terms);
            let landscape = landscape.with_table(landscape.tabulated && (is_clear || shifts.len() == 2));
            let state = root_between(&landscape, shifts, [&ends[0], &ends[1]], is_positive);
            roots.push(Root { state, falls: is_positive, segment });
            is_positive = !is_positive;
        }
        last = next;
    }
    roots
}

/// The one root of a rung between two knots, or the nearer knot if rounding has hidden it.
pub(super) fn root_between<'t>(
    landscape: &Landscape<'t>,
    shifts: &[f64],
    [mut from, mut to]: [&'t Tilt; 2],
    falls: bool,
) -> Tilt {
    // The grid's states cost nothing, and narrow the bracket to where Newton's method is quick.
    let value = |state: &Tilt| rung(landscape, shifts, state).0.value;
    let grid = landscape.model.grid();
    let grid = &grid[grid.partition_point(|state| state.theta <= from.theta)..];
    let grid = &grid[..grid.partition_point(|state| state.theta < to.theta)];
    let cut = grid.partition_point(|state| (value(state) > 0.0) == falls);
    (from, to) = (grid[..cut].last().unwrap_or(from), grid.get(cut).unwrap_or(to));

    let mut last = [from.theta, value(from)];
    let guess = from.theta + (to.theta - from.theta) * last[1] / (last[1] - value(to));
    let bracket = if falls { [to.theta, from.theta] } else { [from.theta, to.theta] };
    let mut search = |landscape: &Landscape, guess: f64, slack: f64| {
        find_root(bracket, guess, |theta| {
            let state = landscape.tilt(theta);
            let (sum, derivative) = rung(landscape, shifts, &state);
            // The top rung's derivative would need a fifth cumulant.
            let slope = if shifts.len() < 3 { derivative } else { (sum.value - last[1]) / (theta - last[0]) };
            last = [theta, sum.value];
            (Probe::new(sum.value, slope, slack * sum.terms), state)
        })
    };
    match (landscape.tabulated, shifts.len()) {
        (false, _) => search(landscape, guess, 1.0),
        (true, 1) => search(landscape, guess, BULK_SLACK),
        // Near a cusp every sign hangs on its K″, so the table only gets close.
        (true, _) => {
            let close = search(landscape, guess, BULK_SLACK).theta;
            search(&landscape.with_table(false), close, BULK_SLACK)
        }
    }
}

/// The roots, between the ends of the model's grid.
pub(super) fn knots(landscape: &Landscape, roots: &[Root]) -> Vec<Tilt> {
    let grid = landscape.model.grid();
    grid.first().into_iter().chain(roots.iter().map(|root| &root.state)).chain(grid.last()).copied().collect()
}

/// The knots of the top rung.
pub(super) fn folds(landscape: &Landscape, shifts: &[f64; 3]) -> Vec<Tilt> {
    knots(landscape, &roots(landscape, shifts, landscape.model.grid()))
}
