//! Cells of an envelope over a tilted discrete law: the nodes of a binary tree, whose leaves are the atoms.

use rand_pcg::Pcg32;

use super::table::{Cell, Exponent};
use crate::finite::sampling::random::uniform;
use crate::model::Atom;

pub const ROOT: usize = 1;

pub struct Atoms {
    /// Rising.
    pub values: Vec<f64>,
    /// The mass under each node. Node k has the children 2k and 2k + 1, and the second half are the leaves.
    sums: Vec<f64>,
}

impl Atoms {
    pub fn new(atoms: &[Atom]) -> Self {
        let leaves = atoms.len().next_power_of_two();
        let mut sums = vec![0.0; 2 * leaves];
        sums[leaves..].iter_mut().zip(atoms).for_each(|(sum, atom)| *sum = atom.mass);
        (ROOT..leaves).rev().for_each(|node| sums[node] = sums[2 * node] + sums[2 * node + 1]);
        Self { values: atoms.iter().map(|atom| atom.value).collect(), sums }
    }

    /// One for each value, then zeros.
    pub fn masses(&self) -> &[f64] {
        &self.sums[self.sums.len() / 2..]
    }

    #[inline(always)]
    fn value(&self, leaf: usize) -> f64 {
        self.values[(leaf - self.sums.len() / 2).min(self.values.len() - 1)]
    }

    fn cell(&self, tilt: Exponent, node: usize) -> Cell {
        let height = self.sums.len().ilog2() - 1 - node.ilog2();
        let ends = [self.value(node << height), self.value(((node + 1) << height) - 1)];
        let [left, right] = ends.map(|w| tilt.at(w));
        let (ceiling, squeeze) = (left.max(right), libm::exp(-(left - right).abs()));
        Cell { ends, node, ceiling, squeeze, log_mass: ceiling + libm::log(self.sums[node]) }
    }

    /// The children of a node that is not a leaf.
    pub fn halves(&self, tilt: Exponent, node: usize) -> [Cell; 2] {
        [self.cell(tilt, 2 * node), self.cell(tilt, 2 * node + 1)]
    }

    /// A draw from the atoms under a node, untilted.
    pub fn draw(&self, mut node: usize, rng: &mut Pcg32) -> f64 {
        let mut left = uniform(rng) * self.sums[node];
        while let Some(&first) = self.sums.get(2 * node) {
            let passes = left > first;
            left -= first * f64::from(passes);
            node = 2 * node + usize::from(passes);
        }
        self.value(node)
    }
}
