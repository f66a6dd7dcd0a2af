//! The critical curve C₃.

use super::arguments::{MAX_POINTS, Region, check_count};
use super::ladder::{Rung, solve};
use super::locus::{clip, extend_steps, refine, strictly_between};
use super::plane::Cusp;
use super::space::Space;
use crate::Result;
use crate::model::{MAX_BETA, Model, Tilt};
use crate::numerics::{Probe, find_root};

/// Stability is tested at no fewer points than this, however few are asked for.
const FEWEST_POINTS: usize = 32;
/// Steps in y finer than this, relative to max(1, |y|), would chase rounding errors.
const FINEST_STEP: f64 = 1e-12;

/// A piece of C₃, by rising β₃.
#[derive(Debug, Clone, PartialEq)]
pub struct CriticalCurve {
    /// (β₁, β₂, β₃) at each point.
    pub beta: Vec<[f64; 3]>,
    /// The critical state at each point.
    pub u: Vec<f64>,
    /// Whether no other maximum is higher.
    pub stable: bool,
}

/// C₃ within a region, split where it folds or its stability changes. Each piece has at least `points` points.
pub fn critical_curves(model: &Model, region: &Region, points: usize) -> Result<Vec<CriticalCurve>> {
    let space = Space::new(model, region)?;
    check_count("points", points, 2..=MAX_POINTS)?;
    let mut curves = Vec::new();
    for (stretch, range, stable) in pieces(&space, space.ys)? {
        let mut samples = stretch.sample(range, points)?;
        // y falls as z rises.
        if space.is_swapped() {
            samples.reverse();
        }
        let beta = samples.iter().map(|&(z, Cusp { at: [x, y], .. })| {
            let (x, y) = (x.clamp(-MAX_BETA, MAX_BETA), y.clamp(space.ys[0], space.ys[1]));
            if space.is_swapped() { [x, z, y] } else { [x, y, z] }
        });
        let u = samples.iter().map(|(_, cusp)| cusp.state.u).collect();
        curves.push(CriticalCurve { beta: beta.collect(), u, stable });
    }
    Ok(curves)
}

/// The pieces of C₃ within a range of y, each with its range of z and whether it is stable.
pub(super) fn pieces<'a>(space: &'a Space, ys: [f64; 2]) -> Result<Vec<(Stretch<'a>, [f64; 2], bool)>> {
    let mut pieces = Vec::new();
    for segment in 0..space.folds.len().saturating_sub(1) {
        let stretch = Stretch { space, segment };
        if let Some(range) = stretch.range(ys) {
            pieces.extend(stretch.split(range)?.into_iter().map(|(range, stable)| (stretch, range, stable)));
        }
    }
    Ok(pieces)
}

/// The cusps between two folds. There is one for each z in some range, and x and y are monotone in it.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    space: &'a Space<'a>,
    segment: usize,
}

impl Stretch<'_> {
    fn ends(&self) -> [&Tilt; 2] {
        [&self.space.folds[self.segment], &self.space.folds[self.segment + 1]]
    }

    fn shifts(&self) -> [f64; 2] {
        [0.0, f64::from(self.space.landscape.powers[self.space.axes[1]] - 1)]
    }

    fn cusp(&self, z: f64) -> Cusp {
        let landscape = self.space.at(z);
        let state = Rung::new(&landscape, &self.shifts()).root_between(self.ends(), true);
        Cusp::new(&landscape, [0, self.space.axes[1]], state, self.segment)
    }

    /// The z at which the cusp is in range, unless it is one at which minima merge.
    fn range(&self, ys: [f64; 2]) -> Option<[f64; 2]> {
        let Space { landscape, axes, zs, .. } = self.space;
        let [first, last] = self.ends().map(|end| solve(landscape, axes[2], &self.shifts(), end));
        let range = [first.min(last).max(zs[0]), first.max(last).min(zs[1])];
        let inside = self.space.at(strictly_between(range[0], range[1])?);
        if !Rung::new(&inside, &self.shifts()).falls(self.ends()) {
            return None;
        }
        clip(clip(range, ys, &|z| self.cusp(z).at[1])?, [-MAX_BETA, MAX_BETA], &|z| self.cusp(z).at[0])
    }

    /// Even steps in z, with more where y or u moves fast.
    fn sample(&self, range: [f64; 2], points: usize) -> Result<Vec<(f64, Cusp)>> {
        let mut zs = vec![range[0]];
        extend_steps(&mut zs, range, points - 1, false);
        let samples: Vec<(f64, Cusp)> = zs.into_iter().map(|z| (z, self.cusp(z))).collect();
        let (first, last) = (samples[0].1, samples[points - 1].1);
        let share = 2.0 / (points - 1) as f64;
        let longest =
            |a: f64, b: f64| (share * (a - b).abs()).max(FINEST_STEP * a.abs().max(b.abs()).max(1.0));
        let (of_y, of_u) =
            (longest(first.at[1], last.at[1]), longest(first.state.u, last.state.u).max(share / 100.0));
        refine(&samples, &|(from, a), (to, b)| {
            let is_long = (a.at[1] - b.at[1]).abs() > of_y || (a.state.u - b.state.u).abs() > of_u;
            Ok(strictly_between(*from, *to).filter(|_| is_long).map(|z| (z, self.cusp(z))))
        })
    }

    fn is_stable(&self, z: f64, cusp: &Cusp) -> bool {
        self.space.plane(z).is_stable(cusp)
    }

    /// Cuts a range of z where the stability changes.
    fn split(&self, range: [f64; 2]) -> Result<Vec<([f64; 2], bool)>> {
        if self.space.folds.len() == 2 {
            return Ok(vec![(range, true)]);
        }
        let samples = self.sample(range, FEWEST_POINTS)?;
        let mut pieces = Vec::new();
        let (mut from, mut stable) = (range[0], self.is_stable(range[0], &samples[0].1));
        for pair in samples.windows(2) {
            if self.is_stable(pair[1].0, &pair[1].1) != stable {
                let cut = find_root([pair[0].0, pair[1].0], f64::NAN, |z| {
                    let side = if self.is_stable(z, &self.cusp(z)) == stable { -1.0 } else { 1.0 };
                    (Probe::new(side, f64::NAN, 0.0), z)
                });
                pieces.push(([from, cut], stable));
                (from, stable) = (cut, !stable);
            }
        }
        pieces.push(([from, range[1]], stable));
        pieces.retain(|([from, to], _)| from < to);
        Ok(pieces)
    }
}
