//! A tight envelope over a tilted Beta density, which may have two peaks and a pole at either end.

use rand_pcg::Pcg32;

use crate::finite::sampling::random::{coarse_uniform, uniform};

/// A cell is halved while its bounds leave more than this share of the whole mass in doubt. About 100 remain.
const DOUBT: f64 = 1.0 / 2048.0;

/// The density w^(a−1) (1−w)^(b−1) e^(θ(w − origin)).
pub struct TiltedBeta {
    pub shapes: [f64; 2],
    pub theta: f64,
}

/// An interval of weights. Its envelope is flat, but at an end of [0, 1] keeps that end's power.
#[derive(Clone, Copy)]
pub struct Cell {
    ends: [f64; 2],
    /// A bound on the logarithm of the density's other factors.
    ceiling: f64,
    /// They are at least this share of the bound.
    squeeze: f64,
    /// The logarithm of the envelope's mass.
    pub log_mass: f64,
}

impl TiltedBeta {
    /// The end that the tilt favours.
    pub fn origin(&self) -> f64 {
        if self.theta > 0.0 { 1.0 } else { 0.0 }
    }

    /// The exponents of w and 1 − w that the envelope over these ends leaves out.
    fn exponents(&self, [low, high]: [f64; 2]) -> [f64; 2] {
        let [a, b] = self.shapes;
        [if low == 0.0 { 0.0 } else { a - 1.0 }, if high == 1.0 { 0.0 } else { b - 1.0 }]
    }

    fn height(&self, [p, q]: [f64; 2], w: f64) -> f64 {
        let power = |exponent: f64, base: f64| if exponent == 0.0 { 0.0 } else { exponent * libm::log(base) };
        power(p, w) + power(q, 1.0 - w) + self.theta * (w - self.origin())
    }

    fn cell(&self, ends: [f64; 2]) -> Cell {
        let ([low, high], [p, q]) = (ends, self.exponents(ends));
        let width = high - low;
        // A curve strays from its chord by at most its greatest curvature times width² / 8.
        let bend = |exponent: f64, gap: f64| if exponent == 0.0 { 0.0 } else { exponent.abs() / (gap * gap) };
        let sag = (bend(p, low) + bend(q, 1.0 - high)) * width * width / 8.0;
        let [left, right] = ends.map(|w| self.height([p, q], w));
        let ceiling = left.max(right) + sag;
        let shape = self.shape_at(ends);
        let log_mass = ceiling + shape * libm::log(width) - libm::log(shape);
        Cell { ends, ceiling, squeeze: libm::exp(left.min(right) - sag - ceiling), log_mass }
    }

    fn shape_at(&self, ends: [f64; 2]) -> f64 {
        match ends {
            [0.0, _] => self.shapes[0],
            [_, 1.0] => self.shapes[1],
            _ => 1.0,
        }
    }

    /// Cells that cover [0, 1].
    pub fn envelope(&self) -> Vec<Cell> {
        let mut cells = vec![self.cell([0.0, 0.5]), self.cell([0.5, 1.0])];
        loop {
            let top = cells.iter().map(|cell| cell.log_mass).fold(f64::NEG_INFINITY, f64::max);
            let masses: Vec<f64> = cells.iter().map(|cell| libm::exp(cell.log_mass - top)).collect();
            let allowed = DOUBT * masses.iter().sum::<f64>();
            for (index, mass) in masses.iter().enumerate() {
                let Cell { ends: [low, high], squeeze, .. } = cells[index];
                if mass * (1.0 - squeeze) > allowed {
                    let middle = 0.5 * (low + high);
                    cells[index] = self.cell([low, middle]);
                    cells.push(self.cell([middle, high]));
                }
            }
            if cells.len() == masses.len() {
                return cells;
            }
        }
    }

    /// A draw from a cell's envelope, unless it falls above the density.
    #[inline]
    pub fn try_draw(&self, cell: &Cell, rng: &mut Pcg32) -> Option<f64> {
        let ([low, high], shape) = (cell.ends, self.shape_at(cell.ends));
        let share = if shape == 1.0 { uniform(rng) } else { libm::exp(libm::log(uniform(rng)) / shape) };
        let w = if high == 1.0 { high - share * (high - low) } else { low + share * (high - low) };
        let draw = coarse_uniform(rng);
        let under = || draw < libm::exp(self.height(self.exponents(cell.ends), w) - cell.ceiling);
        (draw < cell.squeeze || under()).then_some(w)
    }
}
