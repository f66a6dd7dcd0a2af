//! Cells of an envelope over a tilted discrete law: the nodes of a binary tree, whose leaves are the atoms.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::table::{Cell, Exponent};
use crate::finite::sampling::random::{coarse_uniform, uniform};
use crate::model::Atom;

pub const ROOT: usize = 1;
/// Atoms are picked at random and weighed if that takes at most this many tries on average.
const MOST_TRIES: f64 = 3.0;

pub struct Atoms {
    /// Rising.
    pub values: Vec<f64>,
    /// The mass under each node. Node k has the children 2k and 2k + 1, and the second half are the leaves.
    sums: Vec<f64>,
    /// The greatest mass of an atom under each node.
    peaks: Vec<f64>,
}

impl Atoms {
    pub fn new(atoms: &[Atom]) -> Self {
        let leaves = atoms.len().next_power_of_two();
        let mut sums = vec![0.0; 2 * leaves];
        sums[leaves..].iter_mut().zip(atoms).for_each(|(sum, atom)| *sum = atom.mass);
        let mut peaks = sums.clone();
        for node in (ROOT..leaves).rev() {
            sums[node] = sums[2 * node] + sums[2 * node + 1];
            peaks[node] = peaks[2 * node].max(peaks[2 * node + 1]);
        }
        Self { values: atoms.iter().map(|atom| atom.value).collect(), sums, peaks }
    }

    /// One for each value, then zeros.
    pub fn masses(&self) -> &[f64] {
        &self.sums[self.sums.len() / 2..]
    }

    #[inline(always)]
    fn value(&self, leaf: usize) -> f64 {
        self.values[(leaf - self.sums.len() / 2).min(self.values.len() - 1)]
    }

    /// A node has 2^height leaves.
    fn height(&self, node: usize) -> u32 {
        self.sums.len().ilog2() - 1 - node.ilog2()
    }

    fn cell(&self, tilt: Exponent, node: usize) -> Cell {
        let height = self.height(node);
        let ends = [self.value(node << height), self.value(((node + 1) << height) - 1)];
        let [left, right] = ends.map(|w| tilt.at(w));
        let (ceiling, squeeze) = (left.max(right), libm::exp(-(left - right).abs()));
        Cell { ends, node, ceiling, squeeze, log_mass: ceiling + libm::log(self.sums[node]) }
    }

    /// The children of a node that is not a leaf.
    pub fn halves(&self, tilt: Exponent, node: usize) -> [Cell; 2] {
        [self.cell(tilt, 2 * node), self.cell(tilt, 2 * node + 1)]
    }

    /// A draw from the atoms under a node, untilted. Each step down a large tree misses the cache, so it takes few.
    pub fn draw(&self, mut node: usize, rng: &mut Pcg32) -> f64 {
        let mut height = self.height(node);
        while MOST_TRIES * self.sums[node] < self.peaks[node] * f64::from(1u32 << height) {
            node = 2 * node + usize::from(uniform(rng) * self.sums[node] > self.sums[2 * node]);
            height -= 1;
        }
        loop {
            let leaf = (node << height) + (rng.next_u32() & ((1 << height) - 1)) as usize;
            if coarse_uniform(rng) * self.peaks[node] <= self.sums[leaf] {
                return self.value(leaf);
            }
        }
    }
}
