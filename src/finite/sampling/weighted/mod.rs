//! Graphs with any law of weights.

mod atoms;
mod beta;
mod ladder;
mod redraw;
mod table;

use std::ops::Range;

use rand_pcg::Pcg32;

use super::chain::Graph;
use super::energy::{EDGES, Energy, SHAPES, complete_counts, power};
use super::random::uniform;
use super::walks::{Quartic, Walks, evaluate};
use crate::model::Law;
use redraw::{Conditional, Redraw};

/// Running sums are counted afresh after this many sweeps, so rounding errors cannot pile up.
const SWEEPS_PER_RECOUNT: u32 = 128;
/// They are also counted afresh once one has fallen to this share of its peak, having lost three digits.
const LEAST_SHARE_OF_PEAK: f64 = 1e-3;

/// The weights and their homomorphism counts.
struct Counted {
    walks: Walks<f64>,
    counts: [f64; SHAPES],
    peaks: [f64; SHAPES],
    sweeps: u32,
}

impl Counted {
    fn constant(energy: &Energy, weight: f64) -> Self {
        let complete = complete_counts(energy.n);
        let count = |shape: usize| complete[shape] as f64 * power(weight, EDGES[shape]);
        let counts = std::array::from_fn(|shape| if energy.needs[shape] { count(shape) } else { 0.0 });
        Self { walks: Walks::constant(energy.n, energy.needs, weight), counts, peaks: counts, sweeps: 0 }
    }

    /// Counts by adding one pair after another to the empty graph, so that nothing is subtracted.
    fn of(energy: &Energy, weight: &mut dyn FnMut(usize, usize) -> f64) -> Self {
        let mut graph = Self::constant(energy, 0.0);
        for i in 0..energy.n - 1 {
            graph.walks.open(i);
            for j in i + 1..energy.n {
                let through = graph.walks.through(j);
                graph.set(energy, j, &through, 0.0, weight(i, j));
            }
            graph.walks.close();
        }
        graph
    }

    #[inline]
    fn set(&mut self, energy: &Energy, j: usize, through: &[Quartic; SHAPES], old: f64, new: f64) {
        if new == old {
            return;
        }
        self.walks.set(j, new);
        for shape in (0..SHAPES).filter(|&shape| energy.needs[shape]) {
            self.counts[shape] += evaluate(&through[shape], new) - evaluate(&through[shape], old);
            if self.counts[shape] > self.peaks[shape] {
                self.peaks[shape] = self.counts[shape];
            }
        }
    }

    fn is_worn(&self) -> bool {
        self.sweeps >= SWEEPS_PER_RECOUNT
            || self.counts.iter().zip(&self.peaks).any(|(count, peak)| *count < LEAST_SHARE_OF_PEAK * peak)
    }
}

pub struct WeightedGraph {
    energy: Energy,
    redraw: Redraw,
    graph: Counted,
}

impl WeightedGraph {
    /// A graph with weight `density` on every pair or, if that lies between two atoms, a random mix of them.
    pub fn new(energy: Energy, law: &Law, density: f64, rng: &mut Pcg32) -> Self {
        let atoms = law.atoms().unwrap_or_default();
        let next = atoms.partition_point(|atom| atom.value < density);
        let graph = if atoms.get(next).is_some_and(|atom| atom.value > density) {
            let (low, high) = (atoms[next - 1].value, atoms[next].value);
            let share = (density - low) / (high - low);
            Counted::of(&energy, &mut |_, _| if uniform(rng) < share { high } else { low })
        } else {
            Counted::constant(&energy, density)
        };
        Self { energy, redraw: Redraw::new(law), graph }
    }
}

impl Graph for WeightedGraph {
    fn set_energy(&mut self, energy: Energy) {
        self.energy = energy;
    }

    fn redraw(&mut self, i: usize, columns: Range<usize>, rng: &mut Pcg32) {
        let Self { energy, redraw, graph } = self;
        if columns.start == i + 1 {
            graph.walks.open(i);
        }
        for j in columns.clone() {
            let through = graph.walks.through(j);
            let mut polynomial = [0.0; 4];
            for shape in (0..SHAPES).filter(|&shape| energy.needs[shape]) {
                for (sum, coefficient) in polynomial.iter_mut().zip(through[shape]) {
                    *sum += energy.per_count[shape] * coefficient;
                }
            }
            let old = graph.walks.weight(i, j);
            let degrees = [i, j].map(|vertex| graph.walks.degrees()[vertex] - old);
            let new = redraw.next(&Conditional { energy, polynomial, degrees }, old, rng);
            graph.set(energy, j, &through, old, new);
        }
        if columns.end == energy.n {
            graph.walks.close();
            if i + 2 == energy.n {
                graph.sweeps += 1;
                if graph.is_worn() {
                    *graph = Counted::of(energy, &mut |i, j| graph.walks.weight(i, j));
                }
            }
        }
    }

    fn densities(&self) -> Vec<f64> {
        self.energy.densities(self.graph.counts, self.graph.walks.degrees())
    }

    fn weight(&self, i: usize, j: usize) -> f64 {
        self.graph.walks.weight(i, j)
    }
}
