//! Level lines: the parameters that all make one density stationary, and the part on which it wins.

use super::branches::dominant;
use super::{objective, stationary_parameter};
use crate::model::{MAX_BETA, Model, Tilt};
use crate::{Error, Result};

/// Newton's method on a convex function needs far fewer, even where the line ends on a critical point.
const MOST_STEPS: usize = 100;

/// A straight line of parameters on which one state stays stationary. One parameter, t, runs and another follows.
#[derive(Debug, Clone)]
pub struct LevelLine {
    model: Model,
    tilt: Tilt,
    through: Vec<f64>,
    /// The follower, then the runner.
    axes: [usize; 2],
    /// The follower's change for a unit of t.
    slope: f64,
}

impl LevelLine {
    /// The line on which the parameter at `axis` ≥ 1 runs, β₁ follows, and the others are those of `beta`.
    pub fn new(model: &Model, tilt: &Tilt, beta: &[f64], axis: usize) -> Self {
        Self::in_plane(model, tilt, beta, [0, axis])
    }

    /// The same with any follower and runner, in that order.
    pub fn in_plane(model: &Model, tilt: &Tilt, beta: &[f64], axes: [usize; 2]) -> Self {
        let mut beta = beta.to_vec();
        beta[axes[0]] = stationary_parameter(model, &beta, axes[0], tilt);
        Self::through(model, tilt, &beta, axes)
    }

    /// The line through `beta` itself, at which `tilt` must be stationary.
    pub fn through(model: &Model, tilt: &Tilt, beta: &[f64], axes: [usize; 2]) -> Self {
        let [p, q] = axes.map(|axis| model.powers()[axis]);
        let ratio = if q >= p { tilt.power(q - p) } else { 1.0 / tilt.power(p - q) };
        let slope = -ratio * f64::from(q) / f64::from(p);
        Self { model: model.clone(), tilt: *tilt, through: beta.to_vec(), axes, slope }
    }

    /// The model.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The state that stays stationary.
    pub fn tilt(&self) -> &Tilt {
        &self.tilt
    }

    /// The point at which the running parameter is `t`.
    pub fn beta(&self, t: f64) -> Vec<f64> {
        let ([follower, runner], mut beta) = (self.axes, self.through.clone());
        beta[follower] += self.slope * (t - beta[runner]);
        beta[runner] = t;
        beta
    }

    /// The free energy, K(θ)/2, of the Erdős–Rényi model with this density: DeMuse's (40).
    pub fn erdos_renyi_value(&self) -> f64 {
        self.tilt.cumulant() / 2.0
    }

    /// The part of `range` on which the follower stays between `bounds`.
    pub fn clip(&self, range: [f64; 2], bounds: [f64; 2]) -> Option<[f64; 2]> {
        let [at, t] = self.axes.map(|axis| self.through[axis]);
        if self.slope == 0.0 {
            return (bounds[0]..=bounds[1]).contains(&at).then_some(range);
        }
        // The slope is negative, so the upper bound is met first.
        let [first, last] = [bounds[1], bounds[0]].map(|bound| t + (bound - at) / self.slope);
        let [low, high] = [range[0].max(first), range[1].min(last)];
        (low <= high && at.is_finite() && self.slope.is_finite()).then_some([low, high])
    }

    /// The part of `range` on which the state is a local maximum and β is within the limits.
    pub fn stable_within(&self, range: [f64; 2]) -> Option<[f64; 2]> {
        let [low, high] = self.clip(range, [-MAX_BETA, MAX_BETA])?;
        let [p, q] = self.axes.map(|axis| self.model.powers()[axis]);
        let rate = f64::from(q) * (f64::from(q) - f64::from(p)) * self.tilt.power(q.max(2) - 2);
        let rate = if q == 1 { rate / self.tilt.u } else { rate };
        let curvature = objective(&self.model, &self.through, &self.tilt).curvature;
        let spinodal = self.through[self.axes[1]] - curvature / rate;
        let [low, high] = match rate {
            0.0 => (curvature < 0.0).then_some([low, high])?,
            _ if rate > 0.0 => [low, high.min(spinodal)],
            _ => [low.max(spinodal), high],
        };
        (low <= high).then_some([low, high])
    }

    /// The values of t between which the state is the global maximizer, if it ever is.
    /// An end that is not within the limits is infinite.
    pub fn global_range(&self) -> Result<Option<[f64; 2]>> {
        let everything = [-MAX_BETA, MAX_BETA];
        let (Some(limits), Some(range)) =
            (self.clip(everything, everything), self.global_within(everything)?)
        else {
            return Ok(None);
        };
        let open =
            |side: usize, infinity: f64| if range[side] == limits[side] { infinity } else { range[side] };
        Ok(Some([open(0, f64::NEG_INFINITY), open(1, f64::INFINITY)]))
    }

    /// The part of `range` on which the state is the global maximizer.
    ///
    /// Every rival's lead is linear in t and grows as the larger subgraph's parameter does, so that part has one
    /// end. It is found from outside, by stepping to where the best rival only ties.
    pub fn global_within(&self, range: [f64; 2]) -> Result<Option<[f64; 2]>> {
        let Some(mut ends) = self.stable_within(range) else { return Ok(None) };
        let [p, q] = self.axes.map(|axis| self.model.powers()[axis]);
        let (side, outward) = if q >= p { (1, 1.0) } else { (0, -1.0) };
        for _ in 0..MOST_STEPS {
            let Some([lead, rate]) = self.best_rival(ends[side])? else { return Ok(Some(ends)) };
            let last = ends[side];
            ends[side] -= lead / rate;
            if rate * outward <= 0.0 || ends[0] > ends[1] {
                return Ok(None);
            } else if ends[side] == last {
                return Ok(Some(ends));
            }
        }
        Err(Error::NoConvergence("at the end of a level line".into()))
    }

    /// By how much another state beats this one at `t`, and how fast that lead grows with t.
    fn best_rival(&self, t: f64) -> Result<Option<[f64; 2]>> {
        let beta: Vec<f64> = self.beta(t).iter().map(|value| value.clamp(-MAX_BETA, MAX_BETA)).collect();
        let (own, rival, powers) = (&self.tilt, dominant(&self.model, &beta)?, self.model.powers());
        let gain = |axis: usize| rival.power(powers[axis]) - own.power(powers[axis]);
        let (mut lead, mut terms) = ((own.rate - rival.rate) / 2.0, own.rate.abs() + rival.rate.abs());
        for (axis, value) in beta.iter().enumerate() {
            lead += value * gain(axis);
            terms += value.abs() * (rival.power(powers[axis]) + own.power(powers[axis]));
        }
        // The follower carries the rounding error of the point that it was measured from.
        let [follower, runner] = self.axes;
        terms += (self.through[follower] * gain(follower)).abs() + own.theta.abs() * own.u;
        let is_rival = lead > 8.0 * f64::EPSILON * terms && (rival.theta - own.theta).abs() > 1e-6;
        Ok(is_rival.then(|| [lead, gain(runner) + self.slope * gain(follower)]))
    }
}
