//! Newton's method for two states that tie. This is the inner loop of every bulk result, so the two states
//! share SIMD lanes and come from the law's table.

use wide::f64x2;

use super::landscape::{Landscape, are_close};
use crate::model::Tilt;

/// A step in θ this small, relative to the scale on which L′ bends, leaves an error of its cube.
const LAST_STEP: f64 = 5e-5;
/// A guess that needs more steps than this was poor.
const MOST_STEPS: usize = 8;

/// A point at which two maxima tie, and how it moves with y. Each pair is the low state, then the high.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tie {
    pub x: f64,
    pub y: f64,
    pub u: [f64; 2],
    pub theta: [f64; 2],
    /// −dx/dy.
    pub steepness: f64,
    /// dθ/dy, which is NaN at a critical point.
    pub drift: [f64; 2],
}

impl Tie {
    /// Describes two states that are known to tie in this landscape.
    pub fn new(landscape: &Landscape, axes: [usize; 2], low: &Tilt, high: &Tilt) -> Self {
        let steepness = landscape.gain(axes[1], low, high) / landscape.gain(axes[0], low, high);
        let drift = [low, high].map(|state| {
            (landscape.pull(axes[0], state) * steepness - landscape.pull(axes[1], state))
                / landscape.slope(state).first
        });
        let [x, y] = axes.map(|axis| landscape.beta[axis]);
        Self { x, y, u: [low.density(), high.density()], theta: [low.theta, high.theta], steepness, drift }
    }

    /// Moves x and both states from a guess until they are maxima and tie, by steps that are right to second
    /// order. Nothing says that they are the highest maxima, or the ones that were meant.
    pub fn settle(landscape: &mut Landscape, [x, y]: [usize; 2], guess: [f64; 2]) -> Option<Self> {
        let mut theta = f64x2::new(guess);
        for _ in 0..MOST_STEPS {
            let [from, to] = theta.to_array();
            if from.partial_cmp(&to) != Some(std::cmp::Ordering::Less) {
                return None;
            }
            let (low, high) = (landscape.law.tabulated_tilt(from), landscape.law.tabulated_tilt(to));
            let both = |part: fn(&Tilt) -> f64| f64x2::new([part(&low), part(&high)]);
            let (u, variance, third) =
                (both(|state| state.u), both(|state| state.variance), both(|state| state.third));

            // The energy over u, and uⁿ times its derivative n + 1.
            let edge = f64x2::splat(landscape.beta[0]);
            let mut sums = [edge, edge, f64x2::ZERO, f64x2::ZERO];
            let mut add = |p: u32, term: f64x2| {
                let p = f64x2::splat(f64::from(p));
                let first = term * p;
                let second = first * (p - 1.0);
                sums = [sums[0] + term, sums[1] + first, sums[2] + second, sums[3] + second * (p - 2.0)];
                sums[0]
            };
            let (mut energy, mut of_x, mut of_y) = (edge, f64x2::ONE, f64x2::ONE);
            for (axis, &p) in landscape.powers.iter().enumerate().skip(1) {
                let power = Tilt::powers_of_pair(&low, &high, p - 1);
                energy = add(p, power * landscape.beta[axis]);
                of_x = if axis == x { power } else { of_x };
                of_y = if axis == y { power } else { of_y };
            }

            let [lead, gain_x, gain_y] = if are_close(&low, &high) {
                close_differences(landscape, [x, y], low, high)
            } else {
                [energy * u - both(|state| state.rate) * 0.5, of_x * u, of_y * u].map(rise)
            };
            let per_gain = 1.0 / gain_x;
            add(landscape.powers[x], of_x * (-lead * per_gain));
            let per_u = f64x2::ONE / (u + f64::MIN_POSITIVE);
            let (slope, spread) = (sums[1] - theta * 0.5, variance * per_u);
            let give = f64x2::ONE / (0.5 - sums[2] * spread);
            if !give.to_array().iter().all(|&give| give > 0.0) {
                return None;
            }

            // Each state gains a little by its step, which moves the tie, which moves the states.
            let shift = -rise(slope * slope * give * variance) * 0.5 * per_gain;
            landscape.beta[x] += shift - lead * per_gain;
            let pull = of_x * f64::from(landscape.powers[x]);
            let newton = (slope + pull * shift) * give;
            let bend = (sums[3] * spread * spread + sums[2] * third * per_u) * give * newton;
            let step =
                newton + newton * (bend * 0.5).fast_min(f64x2::splat(0.25)).fast_max(f64x2::splat(-0.25));
            theta += step;

            let scale = if to - from < 1.0 { to - from } else { 1.0 };
            let [a, b] = newton.abs().fast_max(bend.abs() * scale).to_array();
            if a + b < LAST_STEP * scale {
                let steepness = gain_y * per_gain;
                return Some(Self {
                    x: landscape.beta[x],
                    y: landscape.beta[y],
                    u: (u + step * (variance + step * third * 0.5)).abs().fast_min(f64x2::ONE).to_array(),
                    theta: theta.to_array(),
                    steepness,
                    drift: ((of_y * f64::from(landscape.powers[y]) - pull * steepness) * give).to_array(),
                });
            }
        }
        None
    }
}

#[inline(always)]
fn rise(pair: f64x2) -> f64 {
    let [low, high] = pair.to_array();
    high - low
}

/// The lead and its two gains, where plain subtraction would cancel.
#[cold]
fn close_differences(landscape: &Landscape, [x, y]: [usize; 2], low: Tilt, high: Tilt) -> [f64; 3] {
    [landscape.lead(&low, &high).value, landscape.gain(x, &low, &high), landscape.gain(y, &low, &high)]
}
