//! The special points of a line or a plane of parameters.

use serde::Serialize;

use super::arcs::Forest;
use super::arguments::{first_plane, free_axes, is_within_limits};
use super::plane::{Plane, lone_line};
use crate::Result;
use crate::model::{MAX_BETA, Model, Tilt};

/// The states of one multiple point are the same if their θ are this close, relatively.
const SAME_STATE: f64 = 1e-7;

/// A mean edge weight with its dual variable.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct State {
    /// The mean edge weight.
    pub u: f64,
    /// I′(u).
    pub theta: f64,
}

impl From<&Tilt> for State {
    fn from(tilt: &Tilt) -> Self {
        Self { u: tilt.u, theta: tilt.theta }
    }
}

/// A point at which the global maximizer jumps.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Transition {
    /// β₁ … β_k.
    pub beta: Vec<f64>,
    /// The maximizer before the jump.
    pub low: State,
    /// The maximizer after it.
    pub high: State,
}

/// A point at which a local maximum meets a minimum and ends.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Spinodal {
    /// Where they meet.
    pub u: f64,
    /// Its dual variable.
    pub theta: f64,
    /// β₁ … β_k.
    pub beta: Vec<f64>,
}

/// A point at which two maxima merge.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct CriticalPoint {
    /// Where they merge.
    pub u: f64,
    /// Its dual variable.
    pub theta: f64,
    /// β₁ … β_k.
    pub beta: Vec<f64>,
    /// Whether no other maximum is higher.
    pub stable: bool,
}

/// A point at which three maxima, or by symmetry more, tie for the top.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TriplePoint {
    /// β₁ … β_k.
    pub beta: Vec<f64>,
    /// By rising u.
    pub states: Vec<State>,
}

/// Every transition on a line, by the rising free parameter. A critical point is not a transition.
pub fn transitions(model: &Model, line: &[Option<f64>]) -> Result<Vec<Transition>> {
    let (landscape, [axis]) = free_axes(model, line)?;
    let jumps = lone_line(landscape, axis).0.jumps();
    let found = jumps.iter().map(|jump| Transition {
        beta: landscape.with(axis, jump.at).parameters().to_vec(),
        low: (&jump.low).into(),
        high: (&jump.high).into(),
    });
    Ok(found.filter(|transition| is_within_limits(&transition.beta)).collect())
}

/// Every spinodal on a line, by the rising free parameter.
pub fn spinodals(model: &Model, line: &[Option<f64>]) -> Result<Vec<Spinodal>> {
    let (landscape, [axis]) = free_axes(model, line)?;
    let (line, _) = lone_line(landscape, axis);
    let mut found: Vec<Spinodal> = Vec::new();
    for turn in &line.turns {
        let beta = landscape.with(axis, line.parameter(turn)).parameters().to_vec();
        if is_within_limits(&beta) {
            let place = found.partition_point(|other| other.beta[axis] <= beta[axis]);
            found.insert(place, Spinodal { u: turn.u, theta: turn.theta, beta });
        }
    }
    Ok(found)
}

/// The critical points of the (β₁, β₂) plane at `rest` = β₃ … β_k, by rising u.
pub fn critical_points(model: &Model, rest: &[f64]) -> Result<Vec<CriticalPoint>> {
    critical_points_in(model, &first_plane(model, rest)?)
}

/// The critical points of any plane, by rising u.
pub fn critical_points_in(model: &Model, plane: &[Option<f64>]) -> Result<Vec<CriticalPoint>> {
    let plane = ordered_plane(model, plane)?;
    let found = plane.critical_points().filter(|cusp| is_within_limits(&cusp.at)).map(|cusp| CriticalPoint {
        u: cusp.state.u,
        theta: cusp.state.theta,
        beta: plane.at(cusp.at).parameters().to_vec(),
        stable: plane.is_stable(&cusp),
    });
    Ok(found.collect())
}

/// The triple points of the (β₁, β₂) plane at `rest` = β₃ … β_k, by the rising u of their middle states.
pub fn triple_points(model: &Model, rest: &[f64]) -> Result<Vec<TriplePoint>> {
    triple_points_in(model, &first_plane(model, rest)?)
}

/// The triple points of any plane, by the rising u of their middle states.
pub fn triple_points_in(model: &Model, plane: &[Option<f64>]) -> Result<Vec<TriplePoint>> {
    let plane = ordered_plane(model, plane)?;
    let mut found = Vec::new();
    for mergers in Forest::grow(&plane, [[-MAX_BETA, MAX_BETA]; 2])?.mergers.chunk_by(|a, b| a.is_at(b.at)) {
        let mut states: Vec<State> = Vec::new();
        for state in mergers.iter().flat_map(|merger| &merger.states) {
            if states
                .iter()
                .all(|known| (known.theta - state.theta).abs() > SAME_STATE * state.theta.abs().max(1.0))
            {
                states.insert(states.partition_point(|known| known.theta < state.theta), state.into());
            }
        }
        found.push(TriplePoint { beta: plane.at(mergers[0].at).parameters().to_vec(), states });
    }
    found.retain(|point| point.states.len() > 2 && is_within_limits(&point.beta));
    Ok(found)
}

/// The plane with the smaller subgraph as x.
pub(super) fn ordered_plane<'a>(model: &'a Model, plane: &[Option<f64>]) -> Result<Plane<'a>> {
    let (landscape, [x, y]) = free_axes(model, plane)?;
    Ok(Plane::new(landscape, if model.powers()[x] <= model.powers()[y] { [x, y] } else { [y, x] }))
}
