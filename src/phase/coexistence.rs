//! Fills in an arc of a transition curve between points that are known.

use super::arcs::{Arc, End, Terminal};
use super::landscape::Landscape;
use super::line::{CUSP_LIKE, Jump};
use super::plane::Plane;
use crate::model::Tilt;
use crate::numerics::Shown;
use crate::{Error, Result};

/// A step in θ this small, relative to the scale on which L′ bends, leaves an error of its cube.
const LAST_STEP: f64 = 5e-5;
/// A prediction that needs more steps than this was poor, and the line is solved afresh.
const MOST_STEPS: usize = 8;
/// How far rounding may push a state past its neighbour's, relative to max(1, |θ|).
const OVERLAP: f64 = 1e-9;

/// A point of a transition curve, with its low and high state.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Coexistence {
    pub x: f64,
    pub y: f64,
    pub u: [f64; 2],
    theta: [f64; 2],
    /// dθ/dy, which is NaN at a critical point.
    drift: [f64; 2],
}

impl Coexistence {
    pub fn at_end(plane: &Plane, end: &End) -> Self {
        let point = Self::new(plane, end.at, &end.low, &end.high);
        if matches!(end.terminal, Terminal::Critical(_)) {
            Self { drift: [f64::NAN; 2], ..point }
        } else {
            point
        }
    }

    fn new(plane: &Plane, [x, y]: [f64; 2], low: &Tilt, high: &Tilt) -> Self {
        let landscape = plane.at([x, y]);
        let [of_x, of_y] = plane.axes.map(|axis| landscape.gain(axis, low, high));
        let drift = [low, high].map(|state| {
            let [pull_x, pull_y] = plane.axes.map(|axis| landscape.pull(axis, state));
            (pull_x * of_y / of_x - pull_y) / landscape.slope(state).first
        });
        Self { x, y, u: [low.u, high.u], theta: [low.theta, high.theta], drift }
    }

    /// The centre of the jump and its squared half-width, each with its derivative in y. Unlike the two states,
    /// they are smooth through a critical point.
    #[inline(always)]
    fn shape(&self) -> [[f64; 2]; 2] {
        let ([low, high], [down, up]) = (self.theta, self.drift);
        let half = (high - low) / 2.0;
        [[(low + high) / 2.0, (down + up) / 2.0], [half * half, half * (up - down)]]
    }
}

/// Solves an arc at each of `ys`, which rise from its start to its end, into `points`.
pub(super) fn fill(plane: &Plane, arc: &Arc, ys: &[f64], points: &mut Vec<Coexistence>) -> Result<()> {
    let last = ys.len() - 1;
    points.clear();
    points.resize(ys.len(), Coexistence::at_end(plane, &arc.start));
    if last > 0 {
        points[last] = Coexistence::at_end(plane, &arc.end);
    }
    // Halving makes most predictions so good that one step finishes them.
    let mut landscape = plane.landscape;
    let mut stride = last.next_power_of_two() / 2;
    while stride > 0 {
        for i in (stride..last).step_by(2 * stride) {
            points[i] =
                solve(plane, &mut landscape, [&points[i - stride], &points[last.min(i + stride)]], ys[i])?;
        }
        stride /= 2;
    }
    Ok(())
}

/// The point at `y`, between two of the same arc.
pub(super) fn between(plane: &Plane, ends: [&Coexistence; 2], y: f64) -> Result<Coexistence> {
    solve(plane, &mut plane.landscape.clone(), ends, y)
}

fn solve(plane: &Plane, landscape: &mut Landscape, [a, b]: [&Coexistence; 2], y: f64) -> Result<Coexistence> {
    // Jumps only widen, so the neighbours' states bracket these. With no cusp inside, each holds one maximum.
    let brackets = [[b.theta[0], a.theta[0]], [a.theta[1], b.theta[1]]];
    let holds_cusp = |[from, to]: [f64; 2]| {
        plane.cusps.iter().any(|cusp| from < cusp.state.theta && cusp.state.theta < to)
    };
    let holds = |[from, to]: [f64; 2], theta: f64| {
        let overlap = OVERLAP * (1.0 + theta.abs());
        from - overlap <= theta && theta <= to + overlap
    };
    if !holds_cusp(brackets[0]) && !holds_cusp(brackets[1]) {
        (landscape.beta[plane.axes[0]], landscape.beta[plane.axes[1]]) = (a.x, y);
        if let Some(point) = correct(landscape, plane.axes, predict(a, b, y))
            && holds(brackets[0], point.theta[0])
            && holds(brackets[1], point.theta[1])
        {
            return Ok(point);
        }
    }
    solve_afresh(plane, a, y)
}

/// Cubic interpolation of the jump's shape; quadratic if `a` is critical.
#[inline(always)]
fn predict(a: &Coexistence, b: &Coexistence, y: f64) -> [f64; 2] {
    let (width, (from, to)) = (b.y - a.y, (a.shape(), b.shape()));
    let t = (y - a.y) / width;
    let interpolate = |[f0, d0]: [f64; 2], [f1, d1]: [f64; 2]| {
        let late = f1 - f0 - width * d1;
        let early = if d0.is_nan() { late } else { width * d0 - (f1 - f0) };
        f0 + t * (f1 - f0 + (1.0 - t) * (early + t * (late - early)))
    };
    let (centre, half) = (interpolate(from[0], to[0]), interpolate(from[1], to[1]).sqrt());
    [centre - half, centre + half]
}

/// Moves x and both states until they are stationary and tie, by steps that are right to second order.
#[inline(always)]
fn correct(landscape: &mut Landscape, [x, y]: [usize; 2], mut theta: [f64; 2]) -> Option<Coexistence> {
    for _ in 0..MOST_STEPS {
        // This also refuses NaN.
        if theta[0].partial_cmp(&theta[1]) != Some(std::cmp::Ordering::Less) {
            return None;
        }
        let (low, high) = (landscape.law.tabulated_tilt(theta[0]), landscape.law.tabulated_tilt(theta[1]));
        let per_gain = 1.0 / landscape.gain(x, &low, &high);
        landscape.beta[x] -= landscape.lead(&low, &high).value * per_gain;
        let (states, slopes) = ([&low, &high], [landscape.slope(&low), landscape.slope(&high)]);
        if !(slopes[0].first < 0.0 && slopes[1].first < 0.0) {
            return None;
        }
        let give = [-1.0 / slopes[0].first, -1.0 / slopes[1].first];
        // Each state gains a little by its step, which moves the tie, which moves the states.
        let bonus = |i: usize| slopes[i].value * slopes[i].value * give[i] * states[i].variance / 2.0;
        let shift = (bonus(0) - bonus(1)) * per_gain;
        landscape.beta[x] += shift;

        let steepness = landscape.gain(y, &low, &high) * per_gain;
        let mut point = Coexistence { x: landscape.beta[x], y: landscape.beta[y], ..Coexistence::default() };
        let finest = LAST_STEP * (theta[1] - theta[0]).min(1.0);
        let mut is_done = true;
        for i in 0..2 {
            let (state, pull) = (states[i], landscape.pull(x, states[i]));
            let newton = (slopes[i].value + pull * shift) * give[i];
            let bend = slopes[i].second * give[i] * newton;
            is_done &= newton.abs() < finest && bend.abs() < LAST_STEP;
            let step = if bend.abs() < 0.5 { newton * (1.0 + bend / 2.0) } else { newton };
            theta[i] += step;
            point.u[i] = state.u + step * (state.variance + step * state.third / 2.0);
            point.drift[i] = (landscape.pull(y, state) - pull * steepness) * give[i];
        }
        if is_done {
            return Some(Coexistence { theta, ..point });
        }
    }
    None
}

#[cold]
fn solve_afresh(plane: &Plane, before: &Coexistence, y: f64) -> Result<Coexistence> {
    let line = plane.row(y);
    let [low, high] = before.theta;
    let overlap = |jump: &Jump| jump.high.theta.min(high) - jump.low.theta.max(low);
    let widest = line.jumps().into_iter().max_by(|a, b| overlap(a).total_cmp(&overlap(b)));
    if let Some(jump) = widest.filter(|jump| overlap(jump) >= 0.0) {
        return Ok(Coexistence::new(plane, [jump.at, y], &jump.low, &jump.high));
    }
    // Within rounding error of a critical point the line shows no jump yet.
    let [low, high] = before.theta.map(|theta| plane.landscape.law.tilt(theta));
    if line.landscape.separation(&low, &high) < CUSP_LIKE {
        return Ok(Coexistence { x: line.parameter(&low), y, ..*before });
    }
    Err(Error::NoConvergence(format!("on the transition near ({}, {})", Shown(before.x), Shown(y))))
}
