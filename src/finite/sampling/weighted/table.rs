//! One tilt of a law, ready to be drawn from.

use rand_pcg::Pcg32;

use super::envelope::{Cell, TiltedBeta};
use crate::finite::sampling::random::uniform;
use crate::model::{Law, Weights};

/// The guide has at least this many entries for each item of a short table, so a search seldom takes a step.
const GUIDES_PER_ITEM: usize = 8;
/// A longer guide would cost more in cache misses than it saves in steps.
const SHORT_GUIDE: usize = 1024;

/// The law before it is tilted.
pub enum Base {
    /// The values, rising, and the logarithms of their masses.
    Atoms {
        values: Vec<f64>,
        log_masses: Vec<f64>,
    },
    Beta([f64; 2]),
}

impl Base {
    pub fn new(law: &Law) -> Self {
        match (law.atoms(), law.weights()) {
            (Some(atoms), _) => Self::Atoms {
                values: atoms.iter().map(|atom| atom.value).collect(),
                log_masses: atoms.iter().map(|atom| libm::log(atom.mass)).collect(),
            },
            (None, Weights::Beta { a, b }) => Self::Beta([*a, *b]),
            (None, _) => Self::Beta([1.0, 1.0]),
        }
    }
}

/// Items are atoms, or the cells of an envelope over a Beta density.
pub struct Table {
    theta: f64,
    /// The weight that exponents are measured from, so that they stay small where the mass is.
    origin: f64,
    /// The logarithm of the items' total mass.
    log_total: f64,
    cumulative: Vec<f64>,
    /// Where to start searching `cumulative`, for each of as many equal parts of (0, 1).
    guide: Vec<u32>,
    cells: Vec<Cell>,
}

impl Table {
    pub fn new(base: &Base, theta: f64) -> Self {
        let (origin, cells, mut masses): (f64, Vec<Cell>, Vec<f64>) = match base {
            Base::Atoms { values, log_masses } => {
                let height = |k: usize, origin: f64| log_masses[k] + theta * (values[k] - origin);
                let higher =
                    |best: usize, k| if height(k, values[best]) > log_masses[best] { k } else { best };
                let mode = values[(0..values.len()).fold(0, higher)];
                (mode, Vec::new(), (0..values.len()).map(|k| height(k, mode)).collect())
            }
            Base::Beta(shapes) => {
                let law = TiltedBeta { shapes: *shapes, theta };
                let cells = law.envelope();
                let log_masses = cells.iter().map(|cell| cell.log_mass).collect();
                (law.origin(), cells, log_masses)
            }
        };
        let top = masses.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let mut total = 0.0;
        for mass in &mut masses {
            total += libm::exp(*mass - top);
            *mass = total;
        }
        masses.iter_mut().for_each(|sum| *sum /= total);
        let parts = (GUIDES_PER_ITEM * masses.len()).min(SHORT_GUIDE).max(masses.len()).next_power_of_two();
        let mut index = 0;
        let guide = (0..parts).map(|part| {
            while masses[index] < part as f64 / parts as f64 {
                index += 1;
            }
            index as u32
        });
        let guide = guide.collect();
        Self { theta, origin, log_total: top + libm::log(total), cumulative: masses, guide, cells }
    }

    /// The logarithm of the density of [`Self::try_draw`]'s successes, relative to the base.
    #[inline]
    pub fn log_density(&self, w: f64) -> f64 {
        self.theta * (w - self.origin) - self.log_total
    }

    /// A draw from the tilt, or nothing if it fell between the density and its envelope.
    #[inline]
    pub fn try_draw(&self, base: &Base, rng: &mut Pcg32) -> Option<f64> {
        let draw = uniform(rng);
        let mut index = self.guide[(draw * self.guide.len() as f64) as usize] as usize;
        while self.cumulative[index] < draw {
            index += 1;
        }
        match base {
            Base::Atoms { values, .. } => Some(values[index]),
            Base::Beta(shapes) => {
                TiltedBeta { shapes: *shapes, theta: self.theta }.try_draw(&self.cells[index], rng)
            }
        }
    }
}
