//! Cells of an envelope over a tilted Beta density, which may have two peaks and a pole at either end.
//!
//! A cell's envelope is flat, but at an end of [0, 1] keeps that end's power.

use rand_pcg::Pcg32;

use super::table::{Cell, Exponent};
use crate::finite::sampling::random::uniform;

/// The density w^(a−1) (1−w)^(b−1).
pub struct Beta(pub [f64; 2]);

impl Beta {
    /// The powers of w and 1 − w that the envelope over these ends leaves out.
    fn powers(&self, [low, high]: [f64; 2]) -> [f64; 2] {
        let [a, b] = self.0;
        [if low == 0.0 { 0.0 } else { a - 1.0 }, if high == 1.0 { 0.0 } else { b - 1.0 }]
    }

    /// One more than the power that it keeps.
    fn shape(&self, ends: [f64; 2]) -> f64 {
        match ends {
            [0.0, _] => self.0[0],
            [_, 1.0] => self.0[1],
            _ => 1.0,
        }
    }

    /// The logarithm of the factors that the envelope over these ends leaves out.
    pub fn height(&self, ends: [f64; 2], w: f64) -> f64 {
        let [p, q] = self.powers(ends);
        let log = |power: f64, base: f64| if power == 0.0 { 0.0 } else { power * libm::log(base) };
        log(p, w) + log(q, 1.0 - w)
    }

    fn cell(&self, tilt: Exponent, ends: [f64; 2]) -> Cell {
        let ([low, high], [p, q]) = (ends, self.powers(ends));
        let width = high - low;
        // A curve strays from its chord by at most its greatest curvature times width² / 8.
        let bend = |power: f64, gap: f64| if power == 0.0 { 0.0 } else { power.abs() / (gap * gap) };
        let sag = (bend(p, low) + bend(q, 1.0 - high)) * width * width / 8.0;
        let [left, right] = ends.map(|w| self.height(ends, w) + tilt.at(w));
        let (ceiling, shape) = (left.max(right) + sag, self.shape(ends));
        let log_mass = ceiling + shape * libm::log(width) - libm::log(shape);
        Cell { ends, node: 0, ceiling, squeeze: libm::exp(left.min(right) - sag - ceiling), log_mass }
    }

    pub fn halves(&self, tilt: Exponent, [low, high]: [f64; 2]) -> [Cell; 2] {
        let middle = 0.5 * (low + high);
        [self.cell(tilt, [low, middle]), self.cell(tilt, [middle, high])]
    }

    /// A draw from the envelope over these ends.
    #[inline]
    pub fn draw(&self, ends: [f64; 2], rng: &mut Pcg32) -> f64 {
        let ([low, high], shape) = (ends, self.shape(ends));
        let share = if shape == 1.0 { uniform(rng) } else { libm::exp(libm::log(uniform(rng)) / shape) };
        if high == 1.0 { high - share * (high - low) } else { low + share * (high - low) }
    }
}
