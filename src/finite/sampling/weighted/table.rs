//! One tilt of a law, ready to be drawn from: a tight envelope of a few hundred cells, whatever the law.

use rand_pcg::Pcg32;

use super::atoms::{Atoms, ROOT};
use super::beta::Beta;
use crate::finite::sampling::random::{coarse_uniform, uniform};
use crate::model::{Law, Weights};

/// A cell is halved while its bounds leave more than this share of the whole mass in doubt.
const DOUBT: f64 = 1.0 / 2048.0;
/// A cell of several atoms counts as this much in doubt at least, so that likely atoms get cells of their own.
const DOUBT_OF_ATOMS: f64 = 1.0 / 8.0;
/// Several for each cell, so that a search seldom takes a step.
const GUIDES: usize = 1024;

/// The law before it is tilted.
pub enum Base {
    Atoms(Atoms),
    Beta(Beta),
}

impl Base {
    pub fn new(law: &Law) -> Self {
        match (law.atoms(), law.weights()) {
            (Some(atoms), _) => Self::Atoms(Atoms::new(atoms)),
            (None, Weights::Beta { a, b }) => Self::Beta(Beta([*a, *b])),
            (None, _) => Self::Beta(Beta([1.0, 1.0])),
        }
    }

    fn halves(&self, tilt: Exponent, ends: [f64; 2], node: usize) -> [Cell; 2] {
        match self {
            Self::Atoms(atoms) => atoms.halves(tilt, node),
            Self::Beta(beta) => beta.halves(tilt, ends),
        }
    }

    /// Cells that cover the support, their masses on some scale, and the logarithm of their true total.
    fn envelope(&self, tilt: Exponent) -> (Vec<Cell>, Vec<f64>, f64) {
        let mut cells = self.halves(tilt, [0.0, 1.0], ROOT).to_vec();
        let least_doubt = if matches!(self, Self::Atoms(_)) { DOUBT_OF_ATOMS } else { 0.0 };
        loop {
            let top = cells.iter().map(|cell| cell.log_mass).fold(f64::NEG_INFINITY, f64::max);
            let masses: Vec<f64> = cells.iter().map(|cell| libm::exp(cell.log_mass - top)).collect();
            let total: f64 = masses.iter().sum();
            for (index, mass) in masses.iter().enumerate() {
                let Cell { ends, node, squeeze, .. } = cells[index];
                if ends[0] < ends[1] && mass * (1.0 - squeeze).max(least_doubt) > DOUBT * total {
                    let [first, second] = self.halves(tilt, ends, node);
                    cells[index] = first;
                    cells.push(second);
                }
            }
            if cells.len() == masses.len() {
                return (cells, masses, top + libm::log(total));
            }
        }
    }
}

/// θw, measured from the end of the support that θ favours, so that it stays small where the mass is.
#[derive(Clone, Copy)]
pub struct Exponent {
    theta: f64,
    origin: f64,
}

impl Exponent {
    pub fn at(self, w: f64) -> f64 {
        self.theta * (w - self.origin)
    }
}

/// An interval of weights, and the envelope over it.
#[derive(Clone, Copy)]
pub struct Cell {
    pub ends: [f64; 2],
    /// Its place in a tree of atoms.
    pub node: usize,
    /// A bound on the logarithm of the density's factors that the envelope leaves out.
    pub ceiling: f64,
    /// They are at least this share of the bound.
    pub squeeze: f64,
    /// The logarithm of the envelope's mass.
    pub log_mass: f64,
}

pub struct Table {
    tilt: Exponent,
    cells: Vec<Cell>,
    /// The logarithm of their total mass.
    log_total: f64,
    cumulative: Vec<f64>,
    /// Where to start searching `cumulative`, for each of as many equal parts of (0, 1).
    guide: Vec<u32>,
}

impl Table {
    pub fn new(base: &Base, support: [f64; 2], theta: f64) -> Self {
        let tilt = Exponent { theta, origin: support[usize::from(theta > 0.0)] };
        let (cells, mut cumulative, log_total) = base.envelope(tilt);
        let mut total = 0.0;
        for mass in &mut cumulative {
            total += *mass;
            *mass = total;
        }
        cumulative.iter_mut().for_each(|sum| *sum /= total);
        let mut index = 0;
        let guide = (0..GUIDES).map(|part| {
            while cumulative[index] < part as f64 / GUIDES as f64 {
                index += 1;
            }
            index as u32
        });
        let guide = guide.collect();
        Self { tilt, cells, log_total, cumulative, guide }
    }

    /// The logarithm of the density of [`Self::try_draw`]'s successes, relative to the base.
    #[inline]
    pub fn log_density(&self, w: f64) -> f64 {
        self.tilt.at(w) - self.log_total
    }

    /// A draw from the tilt, or nothing if it fell between the density and its envelope.
    #[inline]
    pub fn try_draw(&self, base: &Base, rng: &mut Pcg32) -> Option<f64> {
        let draw = uniform(rng);
        let mut index = self.guide[(draw * GUIDES as f64) as usize] as usize;
        while self.cumulative[index] < draw {
            index += 1;
        }
        let cell = &self.cells[index];
        let w = match base {
            Base::Atoms(_) if cell.ends[0] == cell.ends[1] => return Some(cell.ends[0]),
            Base::Atoms(atoms) => atoms.draw(cell.node, rng),
            Base::Beta(beta) => beta.draw(cell.ends, rng),
        };
        let height = || if let Base::Beta(beta) = base { beta.height(cell.ends, w) } else { 0.0 };
        let draw = coarse_uniform(rng);
        (draw < cell.squeeze || draw < libm::exp(height() + self.tilt.at(w) - cell.ceiling)).then_some(w)
    }
}
