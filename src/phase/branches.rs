//! The maxima of L followed along a line of parameters, as curves that break at each jump.

use super::level::LevelLine;
use super::locus::{refine, strictly_between};
use super::{critical_points_in, maximizers, objective, spinodals, transitions};
use crate::Result;
use crate::model::{Law, MAX_BETA, Model, Tilt};
use crate::numerics::{Probe, find_root};

/// Steps shrink to this share of the range near a spinodal, a critical point or a jump.
const FINEST: f64 = 1e-7;
/// L″ changes by at most this factor in a step, which draws a divergence smoothly.
const STIFFENING: f64 = 1.2;
/// States closer than this in θ are one.
const SAME_THETA: f64 = 1e-9;
/// A line passes through a critical point if it misses by less than this.
const SAME_BETA: f64 = 1e-11;

/// A local maximum at one point of a line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sample {
    /// The position on the line.
    pub t: f64,
    /// The state.
    pub tilt: Tilt,
    /// L there.
    pub value: f64,
    /// −L″ there, which is 0 at a spinodal or a critical point.
    pub stiffness: f64,
}

impl Sample {
    /// The state `tilt`, which must be a maximum at `beta`.
    pub fn new(model: &Model, beta: &[f64], t: f64, tilt: Tilt) -> Self {
        let found = objective(model, beta, &tilt);
        Self { t, tilt, value: found.value, stiffness: (-found.curvature).max(0.0) }
    }

    /// ∂²L/∂βᵢ∂βⱼ at the maximum, for subgraphs of `p` and `q` edges.
    pub fn response(&self, p: u32, q: u32) -> f64 {
        let weight = f64::from(p * q) * self.tilt.power(p + q - 2);
        if self.stiffness == 0.0 { f64::INFINITY } else { weight / self.stiffness }
    }
}

/// One maximum, for as long as it moves continuously and stays on top or stays below.
#[derive(Debug, Clone, PartialEq)]
pub struct Branch {
    /// Whether it is the global maximum rather than a metastable one.
    pub global: bool,
    /// By rising t; never empty.
    pub samples: Vec<Sample>,
}

/// The global maximizer; the lower one on a tie.
pub fn dominant(model: &Model, beta: &[f64]) -> Result<Tilt> {
    let maxima = maximizers(model, beta)?.maxima;
    Ok(model.law().tilt(maxima.iter().find(|maximum| maximum.global).map_or(0.0, |top| top.theta)))
}

/// A state good enough to draw: from the law's table wherever that keeps its digits.
pub(crate) fn quick_tilt(law: &Law, theta: f64) -> Tilt {
    Some(law.tabulated_tilt(theta)).filter(|tilt| tilt.variance > 1e-8).unwrap_or_else(|| law.tilt(theta))
}

fn stiffens(a: &Sample, b: &Sample) -> bool {
    // Relative to the entropy's own curvature, which varies over hundreds of decades.
    let [a, b] = [a, b].map(|sample| sample.stiffness * sample.tilt.variance);
    a.max(b) > STIFFENING * a.min(b) && a.min(b) < 1.0
}

/// Every maximum as the parameter at `axis` crosses `range`, by rising u, in steps of at most one `cells`-th of
/// the range and of u's own. Unless `exact`, states come from the law's table.
pub fn along_axis(
    model: &Model,
    beta: &[f64],
    axis: usize,
    range: [f64; 2],
    cells: f64,
    exact: bool,
) -> Result<Vec<Branch>> {
    let (law, width) = (model.law(), range[1] - range[0]);
    let line: Vec<_> = (0..beta.len()).map(|i| (i != axis).then_some(beta[i])).collect();
    let jumps = transitions(model, &line)?;

    // The curve β = B(θ) is monotone between these nodes: (θ, t, whether L″ = 0).
    let (mut nodes, mut point) = (Vec::new(), beta.to_vec());
    for end in range {
        point[axis] = end;
        nodes.extend(maximizers(model, &point)?.maxima.iter().map(|top| (top.theta, end, false)));
    }
    nodes
        .extend(jumps.iter().flat_map(|at| [at.low.theta, at.high.theta].map(|t| (t, at.beta[axis], false))));
    nodes.extend(critical_on(model, &line, axis)?.map(|(theta, t)| (theta, t, true)));
    nodes.extend(spinodals(model, &line)?.iter().map(|at| (at.theta, at.beta[axis], true)));
    nodes.retain(|node| (range[0]..=range[1]).contains(&node.1));
    // On a branch too flat for θ to move, t gives the order.
    for sorted in 1..nodes.len() {
        for i in (0..sorted).rev() {
            let (a, b) = (nodes[i], nodes[i + 1]);
            if if (a.0 - b.0).abs() > SAME_THETA * a.0.abs().max(1.0) { a.0 > b.0 } else { a.1 > b.1 } {
                nodes.swap(i, i + 1);
            }
        }
    }
    let node = |&(theta, t, flat): &(f64, f64, bool)| {
        point[axis] = t;
        let sample = Sample::new(model, &point, t, law.tilt(theta));
        Sample { stiffness: if flat { 0.0 } else { sample.stiffness }, ..sample }
    };
    let nodes: Vec<Sample> = nodes.iter().map(node).collect();
    let pieces: Vec<&[Sample]> = nodes.windows(2).filter(|ends| ends[1].t > ends[0].t).collect();

    let solve = |a: &Sample, b: &Sample, t: f64| {
        let mut point = beta.to_vec();
        point[axis] = t;
        let tilt = find_root([b.tilt.theta, a.tilt.theta], f64::NAN, |theta| {
            let tilt = if exact { law.tilt(theta) } else { quick_tilt(law, theta) };
            let found = objective(model, &point, &tilt);
            let slope = if tilt.variance > 1e-300 { found.curvature * tilt.variance } else { -0.5 };
            (Probe::new(found.slope, slope, theta.abs() + point[0].abs()), tilt)
        });
        Sample::new(model, &point, t, tilt)
    };
    let rise: f64 = pieces.iter().map(|ends| ends[1].tilt.u - ends[0].tilt.u).sum();
    let mut branches = Vec::new();
    for ends in &pieces {
        let middle = solve(&ends[0], &ends[1], f64::midpoint(ends[0].t, ends[1].t));
        // Near a critical point the values differ by less than rounding error, but the jumps still tell.
        let past_jumps = jumps.iter().all(|at| {
            (middle.t > at.beta[axis]) == (middle.tilt.theta > at.high.theta.midpoint(at.low.theta))
        });
        let mut rivals = pieces.iter().filter(|other| other[0].t < middle.t && middle.t < other[1].t);
        let margin = 1e-9 * middle.value.abs().max(1.0);
        let global = past_jumps
            && rivals.all(|other| solve(&other[0], &other[1], middle.t).value <= middle.value + margin);
        let samples = refine(ends, &|a, b| {
            let (step, climb) = (b.t - a.t, b.tilt.u - a.tilt.u);
            let bends = climb > (rise / cells).max(1e-13) || stiffens(a, b);
            let splits = step > width / cells || (bends && step > FINEST * width);
            Ok(strictly_between(a.t, b.t).filter(|_| splits).map(|t| solve(a, b, t)))
        })?;
        branches.push(Branch { global, samples });
    }
    Ok(branches)
}

/// The θ and the position of a stable critical point that lies on the line.
fn critical_on(model: &Model, line: &[Option<f64>], axis: usize) -> Result<Option<(f64, f64)>> {
    let other = usize::from(axis == 0);
    let Some(&Some(fixed)) = line.get(other) else { return Ok(None) };
    let mut plane = line.to_vec();
    plane[other] = None;
    let points = critical_points_in(model, &plane)?;
    let is_on_line = |beta: &[f64]| (beta[other] - fixed).abs() <= SAME_BETA * fixed.abs().max(1.0);
    Ok(points.iter().find(|at| at.stable && is_on_line(&at.beta)).map(|at| (at.theta, at.beta[axis])))
}

/// The global maximum along any path of parameters. A jump of under one `cells`-th of the support is not seen.
pub fn along_path(
    model: &Model,
    path: &dyn Fn(f64) -> Vec<f64>,
    range: [f64; 2],
    cells: f64,
) -> Result<Vec<Branch>> {
    let ([low, high], width) = (model.law().support(), range[1] - range[0]);
    let top = |t: f64| {
        let beta: Vec<f64> = path(t).iter().map(|value| value.clamp(-MAX_BETA, MAX_BETA)).collect();
        Ok(Sample::new(model, &beta, t, dominant(model, &beta)?))
    };
    let leaps = |a: &Sample, b: &Sample| (b.tilt.u - a.tilt.u).abs() > (high - low) / cells;
    let samples = refine(&[top(range[0])?, top(range[1])?], &|a, b| {
        let splits =
            b.t - a.t > width / cells || (leaps(a, b) && b.t - a.t > width / (cells * cells * cells));
        strictly_between(a.t, b.t).filter(|_| splits).map(top).transpose()
    })?;
    let branches = samples.chunk_by(|a, b| !leaps(a, b));
    Ok(branches.map(|samples| Branch { global: true, samples: samples.to_vec() }).collect())
}

/// The line's own state, for as long as it is a maximum, and then the state that displaces it.
pub fn along_level(line: &LevelLine, range: [f64; 2], cells: f64) -> Result<Vec<Branch>> {
    let (model, width) = (line.model(), range[1] - range[0]);
    let Some([first, last]) = line.clip(range, [-MAX_BETA, MAX_BETA]) else { return Ok(Vec::new()) };
    let end = line.global_within(range)?.map_or(first, |global| global[1]);
    let spinodal = line.stable_within(range).map_or(first, |stable| stable[1]);
    let own = |t: f64| Sample::new(model, &line.beta(t), t, *line.tilt());
    let mut branches = Vec::new();
    for (global, from, to) in [(true, first, end), (false, end, spinodal)] {
        if from < to {
            let samples = refine(&[own(from), own(to)], &|a, b| {
                let splits = b.t - a.t > width / cells || (stiffens(a, b) && b.t - a.t > FINEST * width);
                Ok(strictly_between(a.t, b.t).filter(|_| splits).map(own))
            })?;
            branches.push(Branch { global, samples });
        }
    }
    if end + FINEST * width < last {
        branches.extend(along_path(model, &|t| line.beta(t), [end + FINEST * width, last], cells / 4.0)?);
    }
    Ok(branches)
}

/// Each jump of the global maximum: the sample before it and the one after.
pub fn jumps(branches: &[Branch]) -> Vec<[Sample; 2]> {
    let global: Vec<_> = branches.iter().filter(|branch| branch.global).collect();
    let gaps = global.windows(2).map(|pair| [pair[0].samples[pair[0].samples.len() - 1], pair[1].samples[0]]);
    gaps.filter(|[a, b]| a.tilt.theta != b.tilt.theta && a.stiffness.min(b.stiffness) > 0.0).collect()
}

/// The sample at which the global maximum passes through a critical point.
pub fn critical(branches: &[Branch]) -> Option<Sample> {
    let samples = branches.iter().filter(|branch| branch.global).flat_map(|branch| &branch.samples);
    samples.copied().find(|sample| sample.stiffness == 0.0)
}
