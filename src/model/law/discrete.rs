//! Tilts of a law on finitely many values.
//!
//! Atoms are held in a tree of ever narrower groups. A group that is narrow on the scale 1/|θ| is tilted as a
//! whole, by a Taylor series in its stored moments, so the cost does not grow with the number of atoms.

use std::{ops::Range, sync::OnceLock};

use super::{Tilt, moments::Moments};
use crate::model::Atom;
use crate::numerics::pairwise_sum;

/// Up to this many atoms are cheaper to tilt one by one.
const LEAF: usize = 6;
/// The largest |θ|·radius of a group that is tilted whole, and the terms that its series then needs.
const NARROW: f64 = 1.5;
const TERMS: usize = 22;
/// A part this far below the second heaviest, in log weight, cannot change even the variance.
const INVISIBLE: f64 = 120.0;
/// Moments are summed in blocks of this many atoms, so that rounding errors do not pile up.
const BLOCK: usize = 256;

pub(super) struct Discrete {
    atoms: Vec<Atom>,
    log_masses: Vec<f64>,
    root: Group,
}

struct Group {
    range: Range<usize>,
    centre: f64,
    radius: f64,
    mass: f64,
    log_mass: f64,
    /// E (x − centre)^k.
    moments: OnceLock<Box<[f64; TERMS + 4]>>,
    halves: OnceLock<Box<[Group; 2]>>,
}

/// An atom or a narrow group.
#[derive(Clone, Copy)]
struct Part<'a> {
    centre: f64,
    log_mass: f64,
    group: Option<&'a Group>,
}

/// The parts that matter at one θ.
struct Selection<'a> {
    theta: f64,
    /// The end of the support that θ favours, from which log weights are measured.
    end: f64,
    parts: Vec<Part<'a>>,
    heaviest: usize,
    top_two: [f64; 2],
}

impl Discrete {
    /// `atoms` are distinct, by rising value.
    pub fn new(atoms: Vec<Atom>) -> Self {
        let log_masses = atoms.iter().map(|atom| libm::log(atom.mass)).collect();
        Self { root: Group::new(&atoms, 0..atoms.len()), atoms, log_masses }
    }

    pub fn atoms(&self) -> &[Atom] {
        &self.atoms
    }

    pub fn tilt(&self, theta: f64) -> Tilt {
        let (low, high) = (self.atoms[0].value, self.atoms[self.atoms.len() - 1].value);
        let end = if theta > 0.0 { high } else { low };
        let parts = Vec::with_capacity(self.atoms.len().min(64));
        let mut selection = Selection { theta, end, parts, heaviest: 0, top_two: [f64::NEG_INFINITY; 2] };
        self.select(&self.root, &mut selection);

        let origin = selection.parts.swap_remove(selection.heaviest);
        let mut sums = Moments::default();
        for part in &selection.parts {
            let offset = part.centre - origin.centre;
            let weight = libm::exp(part.log_mass - origin.log_mass + theta * offset);
            sums.add(weight, offset, self.tilted_moments(part, theta));
        }
        let own = self.tilted_moments(&origin, theta);
        let log_total = libm::log1p(sums.0[0] + (own[0] - 1.0));
        sums.add(1.0, 0.0, own);
        let [shift, variance, third, fourth] = sums.cumulants();
        Tilt {
            theta,
            u: origin.centre + shift,
            to_low: (origin.centre - low) + shift,
            to_high: (high - origin.centre) - shift,
            complement: (1.0 - origin.centre) - shift,
            rate: theta * shift - origin.log_mass - log_total,
            variance,
            third,
            fourth,
        }
    }

    fn select<'a>(&'a self, group: &'a Group, selection: &mut Selection<'a>) {
        let theta = selection.theta;
        let spread = theta.abs() * group.radius;
        if group.log_mass + theta * (group.centre - selection.end) + spread < selection.top_two[1] - INVISIBLE
        {
            return;
        }
        if group.range.len() <= LEAF {
            for i in group.range.clone() {
                selection.push(Part {
                    centre: self.atoms[i].value,
                    log_mass: self.log_masses[i],
                    group: None,
                });
            }
        } else if spread <= NARROW {
            selection.push(Part { centre: group.centre, log_mass: group.log_mass, group: Some(group) });
        } else {
            let halves = group.halves(&self.atoms);
            let favoured = usize::from(theta > 0.0);
            self.select(&halves[favoured], selection);
            self.select(&halves[1 - favoured], selection);
        }
    }

    /// E (x − centre)^k e^(θ(x − centre)) over one part.
    fn tilted_moments(&self, part: &Part, theta: f64) -> [f64; 5] {
        let Some(group) = part.group else { return [1.0, 0.0, 0.0, 0.0, 0.0] };
        let moments = group.moments(&self.atoms);
        let mut sums = [0.0; 5];
        for k in (0..TERMS).rev() {
            let factor = theta / (k + 1) as f64;
            for (j, sum) in sums.iter_mut().enumerate() {
                *sum = moments[k + j] + factor * *sum;
            }
        }
        sums
    }
}

impl<'a> Selection<'a> {
    fn push(&mut self, part: Part<'a>) {
        let log_weight = part.log_mass + self.theta * (part.centre - self.end);
        let [first, second] = self.top_two;
        if log_weight > first {
            (self.top_two, self.heaviest) = ([log_weight, first], self.parts.len());
        } else if log_weight > second {
            self.top_two[1] = log_weight;
        }
        self.parts.push(part);
    }
}

impl Group {
    fn new(all: &[Atom], range: Range<usize>) -> Self {
        let atoms = &all[range.clone()];
        let (low, high) = (atoms[0].value, atoms[atoms.len() - 1].value);
        let mass = pairwise_sum(atoms, &|atom| atom.mass);
        let centre = (low + pairwise_sum(atoms, &|atom| atom.mass * (atom.value - low)) / mass).min(high);
        let radius = (centre - low).max(high - centre);
        let (moments, halves) = (OnceLock::new(), OnceLock::new());
        Self { range, centre, radius, mass, log_mass: libm::log(mass), moments, halves }
    }

    fn halves(&self, all: &[Atom]) -> &[Self; 2] {
        self.halves.get_or_init(|| {
            let Range { start, end } = self.range;
            let middle = f64::midpoint(all[start].value, all[end - 1].value);
            let cut = start + all[start..end].partition_point(|atom| atom.value <= middle);
            let cut = cut.min(end - 1);
            Box::new([Self::new(all, start..cut), Self::new(all, cut..end)])
        })
    }

    fn moments(&self, all: &[Atom]) -> &[f64; TERMS + 4] {
        self.moments.get_or_init(|| {
            let mut moments = Box::new([0.0; TERMS + 4]);
            for block in all[self.range.clone()].chunks(BLOCK) {
                let mut sums = [0.0; TERMS + 4];
                for atom in block {
                    let offset = atom.value - self.centre;
                    let square = offset * offset;
                    let mut terms = [atom.mass / self.mass, atom.mass / self.mass * offset];
                    for pair in sums.chunks_exact_mut(2) {
                        (pair[0], pair[1]) = (pair[0] + terms[0], pair[1] + terms[1]);
                        terms = terms.map(|term| term * square);
                    }
                }
                moments.iter_mut().zip(sums).for_each(|(moment, sum)| *moment += sum);
            }
            moments[0] = 1.0;
            moments
        })
    }
}
