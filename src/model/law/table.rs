//! Piecewise polynomials for a law's tilts, so that bulk results cost the same for every law.

use std::sync::OnceLock;

use wide::f64x2;

use super::{Law, Tilt};
use crate::numerics::hermite::{derivative, evaluate, septic};

/// Cells are indexed by the leading bits of |θ| + `OFFSET`: eight to an octave, the first of width ½.
const OFFSET: f64 = 4.0;
const SHIFT: u32 = 52 - 3;
const FIRST: u64 = OFFSET.to_bits() >> SHIFT;
/// The table covers this |θ|, which is past the farthest stationary point.
pub(super) const REACH: f64 = 3e10;
const CELLS: usize = 33 * 8;
/// The most pieces in a cell. Crossovers between atoms are never sharp enough to need more.
const MOST_PIECES: usize = 1 << 12;
/// Halving a piece of degree 7 divides its error by 256 in the limit, and by this at least.
const GAIN: f64 = 48.0;

/// Adding this leaves the nearest whole number in the low bits, which in wasm is quicker than a saturating cast.
const ROUNDING: f64 = (3_u64 << 51) as f64;

#[derive(Default)]
pub(super) struct Table(OnceLock<Box<[OnceLock<Cell>]>>);

struct Cell {
    start: f64,
    pieces_per_unit: f64,
    pieces: Box<[Piece]>,
}

/// Polynomials in θ − `theta`.
pub(crate) struct Piece {
    theta: f64,
    /// u, `to_low`, `to_high` and 1 − u at `theta`.
    base: [f64; 4],
    rate: f64,
    /// The rise of u over θ − `theta`, beside ∫ (θ − `theta`) du over (θ − `theta`)².
    rise_and_work: [f64x2; 7],
    variance_and_third: [f64x2; 7],
    fourth: [f64; 5],
}

impl Table {
    /// The piece that holds θ. Beyond [`REACH`], and for NaN, it is the last one.
    #[inline(always)]
    pub fn piece(&self, law: &Law, theta: f64) -> &Piece {
        let index = (((theta.abs() + OFFSET).to_bits() >> SHIFT) - FIRST) as usize;
        let slot = 2 * index + (theta.to_bits() >> 63) as usize;
        let known = self.0.get().and_then(|cells| cells.get(slot)?.get());
        let cell = known.unwrap_or_else(|| self.new_cell(law, slot));
        // Rounding may put θ a hair before its cell, which the absolute value forgives.
        let position =
            ((theta - cell.start).abs() * cell.pieces_per_unit - 0.5 + ROUNDING).to_bits() as u32 as usize;
        &cell.pieces[position.min(cell.pieces.len() - 1)]
    }

    #[cold]
    fn new_cell(&self, law: &Law, slot: usize) -> &Cell {
        let (index, side) = ((slot / 2).min(CELLS - 1), slot % 2);
        let cells = self.0.get_or_init(|| (0..2 * CELLS).map(|_| OnceLock::new()).collect());
        cells[2 * index + side].get_or_init(|| Cell::new(law, index, side == 1))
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
        let third: [f64; 7] =
            std::array::from_fn(|k| variance.get(k + 1).map_or(0.0, |c| (k + 1) as f64 * c));
        Self {
            theta: a.theta,
            base: [a.u, a.to_low, a.to_high, a.complement],
            rate: a.rate,
            rise_and_work: std::array::from_fn(|k| f64x2::new([u[k + 1], variance[k] / (k + 2) as f64])),
            variance_and_third: std::array::from_fn(|k| f64x2::new([variance[k], third[k]])),
            fourth: derivative(&third),
        }
    }

    #[inline(always)]
    pub fn tilt(&self, theta: f64) -> Tilt {
        let h = theta - self.theta;
        let [rise, work] = (evaluate(&self.rise_and_work, f64x2::splat(h)) * h).to_array();
        let [variance, third] = evaluate(&self.variance_and_third, f64x2::splat(h)).to_array();
        Tilt {
            theta,
            u: self.base[0] + rise,
            to_low: self.base[1] + rise,
            to_high: self.base[2] - rise,
            complement: self.base[3] - rise,
            rate: self.rate + self.theta * rise + h * work,
            variance: variance.abs(),
            third,
            fourth: evaluate(&self.fourth, h),
        }
    }
}
