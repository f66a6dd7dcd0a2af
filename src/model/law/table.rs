//! Piecewise polynomials for a law's tilts, so that bulk results cost the same for every law.

use std::sync::OnceLock;

use super::{Law, Tilt};
use crate::numerics::hermite::{derivative, evaluate, septic};

/// Cells are indexed by the leading bits of |θ| + `OFFSET`: eight to an octave, the first of width ½.
const OFFSET: f64 = 4.0;
const SHIFT: u32 = 52 - 3;
const FIRST: u64 = OFFSET.to_bits() >> SHIFT;
/// Enough octaves for |θ| = 3e10, past the farthest stationary point.
const CELLS: usize = 33 * 8;
/// The most pieces in a cell. Crossovers between atoms are never sharp enough to need more.
const MOST_PIECES: usize = 1 << 12;
/// Halving a piece of degree 7 divides its error by this.
const GAIN: f64 = 256.0;

#[derive(Default)]
pub(super) struct Table(OnceLock<Box<[OnceLock<Cell>]>>);

struct Cell {
    start: f64,
    pieces_per_unit: f64,
    pieces: Box<[Piece]>,
}

/// Polynomials in θ − `theta`.
struct Piece {
    theta: f64,
    /// u, `to_low`, `to_high` and 1 − u at `theta`.
    base: [f64; 4],
    rate: f64,
    /// u less its value at `theta`, over θ − `theta`.
    rise: [f64; 7],
    variance: [f64; 7],
    /// ∫ (θ − `theta`) du, over (θ − `theta`)².
    work: [f64; 7],
}

impl Table {
    #[inline(always)]
    pub fn tilt(&self, law: &Law, theta: f64) -> Tilt {
        let index = (((theta.abs() + OFFSET).to_bits() >> SHIFT) - FIRST) as usize;
        let cells = self.0.get_or_init(|| (0..2 * CELLS).map(|_| OnceLock::new()).collect());
        let Some(cell) = cells.get(2 * index + usize::from(theta < 0.0)) else { return law.tilt(theta) };
        let cell = cell.get_or_init(|| Cell::new(law, index, theta < 0.0));
        let position = ((theta - cell.start) * cell.pieces_per_unit) as usize;
        cell.pieces[position.min(cell.pieces.len() - 1)].tilt(theta)
    }
}

impl Cell {
    #[cold]
    fn new(law: &Law, index: usize, negative: bool) -> Self {
        let edge = |i: usize| f64::from_bits((FIRST + i as u64) << SHIFT) - OFFSET;
        let (start, end) =
            if negative { (-edge(index + 1), -edge(index)) } else { (edge(index), edge(index + 1)) };
        let mut nodes = vec![law.tilt(start), law.tilt(end)];
        loop {
            let mut finer = vec![nodes[0]];
            let mut is_fine = true;
            for pair in nodes.windows(2) {
                let middle = law.tilt(f64::midpoint(pair[0].theta, pair[1].theta));
                let guess = Piece::new(&pair[0], &pair[1]).tilt(middle.theta);
                // The slope is compared too, because the error in u can vanish there by symmetry.
                let slope_error = (guess.variance - middle.variance).abs() * (middle.theta - pair[0].theta);
                is_fine &= middle.distance(&guess) + slope_error / 4.0 <= GAIN * tolerance(&middle);
                finer.extend([middle, pair[1]]);
            }
            nodes = finer;
            if is_fine || nodes.len() > MOST_PIECES {
                let pieces: Box<[Piece]> =
                    nodes.windows(2).map(|pair| Piece::new(&pair[0], &pair[1])).collect();
                return Self { start, pieces_per_unit: pieces.len() as f64 / (end - start), pieces };
            }
        }
    }
}

/// The error allowed in u: tighter near the top, where high powers magnify it, and never more than ten digits' loss.
fn tolerance(tilt: &Tilt) -> f64 {
    let usual = 1e-14 * tilt.u.min(tilt.complement.max(0.01));
    usual.max((1e-10 * tilt.u).min(1e-17)).max(1e-300)
}

impl Piece {
    fn new(a: &Tilt, b: &Tilt) -> Self {
        let jet = |u: f64, tilt: &Tilt| [u, tilt.variance, tilt.third, tilt.fourth];
        let u = septic(jet(0.0, a), jet(a.distance(b), b), b.theta - a.theta);
        let variance: [f64; 7] = derivative(&u);
        Self {
            theta: a.theta,
            base: [a.u, a.to_low, a.to_high, a.complement],
            rate: a.rate,
            rise: std::array::from_fn(|k| u[k + 1]),
            variance,
            work: std::array::from_fn(|k| variance[k] / (k + 2) as f64),
        }
    }

    #[inline(always)]
    fn tilt(&self, theta: f64) -> Tilt {
        let h = theta - self.theta;
        let rise = h * evaluate(&self.rise, h);
        let third: [f64; 6] = derivative(&self.variance);
        let positive = |x: f64| if x > 0.0 { x } else { 0.0 };
        Tilt {
            theta,
            u: self.base[0] + rise,
            to_low: self.base[1] + rise,
            to_high: self.base[2] - rise,
            complement: self.base[3] - rise,
            rate: self.rate + self.theta * rise + h * h * evaluate(&self.work, h),
            variance: positive(evaluate(&self.variance, h)),
            third: evaluate(&third, h),
            fourth: evaluate::<5>(&derivative(&third), h),
        }
    }
}
