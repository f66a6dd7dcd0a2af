//! Fills in an arc of a transition curve between points that are known.

use super::arcs::{Arc, End, Terminal};
use super::landscape::Landscape;
use super::line::{CUSP_LIKE, Jump};
use super::plane::Plane;
use super::tie::Tie;
use crate::numerics::Shown;
use crate::{Error, Result};

/// How far rounding may push a state past its neighbour's, relative to max(1, |θ|).
const OVERLAP: f64 = 1e-9;

/// Solves an arc at each of `ys`, which rise from its start to its end, into `points`.
pub(super) fn fill(plane: &Plane, arc: &Arc, ys: &[f64], points: &mut Vec<Tie>) -> Result<()> {
    let at_end = |end: &End| {
        let tie = Tie::new(&plane.at(end.at), plane.axes, &end.low, &end.high);
        if matches!(end.terminal, Terminal::Critical(_)) { Tie { drift: [f64::NAN; 2], ..tie } } else { tie }
    };
    let last = ys.len() - 1;
    points.resize(ys.len(), Tie::default());
    points[last] = at_end(&arc.end);
    points[0] = at_end(&arc.start);
    // Halving makes most predictions so good that one step finishes them.
    let mut landscape = plane.landscape;
    let mut stride = last.next_power_of_two() / 2;
    while stride > 0 {
        let mut i = stride;
        while i < last {
            points[i] =
                solve(plane, &mut landscape, [&points[i - stride], &points[last.min(i + stride)]], ys[i])?;
            i += 2 * stride;
        }
        stride /= 2;
    }
    Ok(())
}

/// The point at `y`, between two of the same arc.
pub(super) fn between(plane: &Plane, ends: [&Tie; 2], y: f64) -> Result<Tie> {
    solve(plane, &mut plane.landscape.clone(), ends, y)
}

#[inline(always)]
fn solve(plane: &Plane, landscape: &mut Landscape, [a, b]: [&Tie; 2], y: f64) -> Result<Tie> {
    // Jumps only widen, so the neighbours' states bracket these. With no cusp inside, each holds one maximum.
    let (low, high) = ([b.theta[0], a.theta[0]], [a.theta[1], b.theta[1]]);
    let holds =
        |[from, to]: [f64; 2], theta: f64, overlap: f64| (from - overlap < theta) & (theta < to + overlap);
    let is_clear = |theta: f64| !(holds(low, theta, 0.0) | holds(high, theta, 0.0));
    let fits = |bracket, theta: f64| holds(bracket, theta, OVERLAP * (1.0 + theta.abs()));
    (landscape.beta[plane.axes[0]], landscape.beta[plane.axes[1]]) = (a.x, y);
    if plane.cusps.iter().all(|cusp| is_clear(cusp.state.theta))
        && let Some(tie) = Tie::settle(landscape, plane.axes, predict(a, b, y))
        && fits(low, tie.theta[0])
        && fits(high, tie.theta[1])
    {
        return Ok(tie);
    }
    solve_afresh(plane, a, y)
}

/// Interpolates the jump's centre and its squared half-width, which unlike the two states are smooth through a
/// critical point: by cubics, or by quadratics if `a` is critical.
#[inline(always)]
fn predict(a: &Tie, b: &Tie, y: f64) -> [f64; 2] {
    let shape = |&Tie { theta: [low, high], drift: [down, up], .. }: &Tie| {
        let half = (high - low) / 2.0;
        [[(low + high) / 2.0, (down + up) / 2.0], [half * half, half * (up - down)]]
    };
    let (width, from, to) = (b.y - a.y, shape(a), shape(b));
    let t = (y - a.y) / width;
    let interpolate = |[f0, d0]: [f64; 2], [f1, d1]: [f64; 2]| {
        let late = f1 - f0 - width * d1;
        let early = if d0.is_nan() { late } else { width * d0 - (f1 - f0) };
        f0 + t * (f1 - f0 + (1.0 - t) * (early + t * (late - early)))
    };
    let (centre, half) = (interpolate(from[0], to[0]), interpolate(from[1], to[1]).sqrt());
    [centre - half, centre + half]
}

#[cold]
fn solve_afresh(plane: &Plane, before: &Tie, y: f64) -> Result<Tie> {
    let line = plane.row(y);
    let overlap = |jump: &Jump| jump.high.theta.min(before.theta[1]) - jump.low.theta.max(before.theta[0]);
    let widest = line.jumps().into_iter().max_by(|a, b| overlap(a).total_cmp(&overlap(b)));
    if let Some(jump) = widest.filter(|jump| overlap(jump) >= 0.0) {
        return Ok(Tie::new(&plane.at([jump.at, y]), plane.axes, &jump.low, &jump.high));
    }
    // Within rounding error of a critical point the line shows no jump yet.
    let [low, high] = before.theta.map(|theta| plane.landscape.law.tilt(theta));
    if line.landscape.separation(&low, &high) < CUSP_LIKE {
        return Ok(Tie { x: line.parameter(&low), y, ..*before });
    }
    Err(Error::NoConvergence(format!("on the transition near ({}, {})", Shown(before.x), Shown(y))))
}
