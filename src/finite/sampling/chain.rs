//! A chain that can be stepped, and the order in which it visits the pairs.

use std::ops::Range;

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::MAX_VERTICES;
use super::energy::Energy;
use super::simple::{SimpleGraph, log_masses};
use super::weighted::WeightedGraph;
use crate::model::Model;
use crate::numerics::Shown;
use crate::{Error, Result};

/// Short enough that a page can draw a frame after a few of them.
const SLICE_NANOSECONDS: f64 = 2e6;

/// About as many pair updates as take two milliseconds, or why the model cannot be sampled.
/// It is estimated, not timed, so work that is divided by it is the same on every machine.
pub fn slice_of_updates(model: &Model, n: usize) -> Result<u64> {
    let energy = Energy::new(model, &vec![0.0; model.powers().len()], n)?;
    Ok((SLICE_NANOSECONDS / energy.nanoseconds(log_masses(model.law()).is_none())).ceil() as u64)
}

/// The graph that a chain starts from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Start {
    /// Every pair has the law's least weight.
    Empty,
    /// Every pair has the law's greatest weight.
    Complete,
    /// The pairs have this mean weight, or the nearest that the law allows.
    Density(f64),
}

/// A graph whose pairs can be redrawn, one row at a time.
pub(super) trait Graph: Send {
    fn set_energy(&mut self, energy: Energy);
    /// Redraws the pairs of `i` with `columns`. Successive calls cover i < j < n in order, for each i in turn.
    fn redraw(&mut self, i: usize, columns: Range<usize>, rng: &mut Pcg32);
    fn densities(&self) -> Vec<f64>;
    /// The weight of a pair with `i ≤ j`.
    fn weight(&self, i: usize, j: usize) -> f64;
}

/// A Markov chain on graphs. Its path depends on the seed, but not on how the steps are split into calls.
pub struct Chain {
    model: Model,
    n: usize,
    graph: Box<dyn Graph>,
    rng: Pcg32,
    next: [usize; 2],
    updates: u64,
}

impl Chain {
    /// Starts a chain on `n` vertices.
    pub fn new(model: &Model, beta: &[f64], n: usize, seed: u64, start: Start) -> Result<Self> {
        if !(2..=MAX_VERTICES).contains(&n) {
            return Err(Error::invalid(format!("n must be from 2 to {MAX_VERTICES} for sampling, not {n}")));
        }
        let [least, greatest] = model.law().support();
        let density = match start {
            Start::Empty => least,
            Start::Complete => greatest,
            Start::Density(u) if (0.0..=1.0).contains(&u) => u.clamp(least, greatest),
            Start::Density(u) => {
                return Err(Error::invalid(format!("start must be a density from 0 to 1, not {}", Shown(u))));
            }
        };
        let energy = Energy::new(model, beta, n)?;
        let mut rng = Pcg32::seed_from_u64(seed);
        let graph: Box<dyn Graph> = match log_masses(model.law()) {
            Some([absent, present]) => {
                Box::new(SimpleGraph::new(energy, present - absent, density, &mut rng))
            }
            None => Box::new(WeightedGraph::new(energy, model.law(), density, &mut rng)),
        };
        Ok(Self { model: model.clone(), n, graph, rng, next: [0, 1], updates: 0 })
    }

    /// Changes the parameters and keeps the graph.
    pub fn set_beta(&mut self, beta: &[f64]) -> Result<()> {
        self.graph.set_energy(Energy::new(&self.model, beta, self.n)?);
        Ok(())
    }

    /// Makes this many pair updates.
    pub fn step(&mut self, updates: u64) {
        let mut left = updates;
        while left > 0 {
            let [i, from] = self.next;
            let to = from + left.min((self.n - from) as u64) as usize;
            self.graph.redraw(i, from..to, &mut self.rng);
            left -= (to - from) as u64;
            self.next = if to < self.n {
                [i, to]
            } else if i + 2 < self.n {
                [i + 1, i + 2]
            } else {
                [0, 1]
            };
        }
        self.updates += updates;
    }

    /// t(Hᵢ, G) for each subgraph, the edge first.
    pub fn densities(&self) -> Vec<f64> {
        self.graph.densities()
    }

    /// The weight between two vertices, which must be below `n`.
    pub fn weight(&self, i: usize, j: usize) -> f64 {
        self.graph.weight(i.min(j), i.max(j))
    }

    /// The whole matrix, by rows.
    pub fn weights(&self) -> Vec<f64> {
        (0..self.n * self.n).map(|cell| self.weight(cell / self.n, cell % self.n)).collect()
    }

    /// The number of vertices.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The pair updates made so far.
    pub fn updates(&self) -> u64 {
        self.updates
    }
}
