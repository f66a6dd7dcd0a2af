//! Two chains side by side, from the empty and the complete graph, and what can be seen of them.

use crate::Result;
use crate::finite::sampling::{Chain, Start, mean_weight, pairs, slice_of_updates};
use crate::model::Model;

/// A larger matrix has more cells than its picture has pixels, so evenly spaced vertices stand for it.
const MOST_SHOWN: usize = 128;
/// A trace that grows this long drops every other reading, so it always reaches back to the start.
const MOST_READINGS: usize = 640;
/// Until then there are this many to a sweep.
const READINGS_PER_SWEEP: u64 = 4;

/// Everything besides the model that a race depends on.
#[derive(Clone, Default, PartialEq)]
pub struct Course {
    pub beta: Vec<f64>,
    pub n: usize,
    pub seed: u64,
}

impl Course {
    /// The vertices whose weights a snapshot holds.
    pub fn shown(&self) -> usize {
        self.n.min(MOST_SHOWN)
    }

    /// The numbers in a reading: the sweeps so far, then each chain's densities.
    fn columns(&self) -> usize {
        1 + 2 * self.beta.len()
    }
}

pub struct Race {
    course: Course,
    chains: [Chain; 2],
    slice: u64,
    /// Pair updates between readings.
    stride: u64,
    readings: Vec<f64>,
}

impl Race {
    pub fn new(model: &Model, course: &Course) -> Result<Self> {
        let Course { ref beta, n, seed } = *course;
        // With one seed the chains would soon be one graph.
        let chains = [
            Chain::new(model, beta, n, seed, Start::Empty)?,
            Chain::new(model, beta, n, !seed, Start::Complete)?,
        ];
        let stride = pairs(n).div_ceil(READINGS_PER_SWEEP);
        let slice = slice_of_updates(model, n)?;
        Ok(Self { course: course.clone(), chains, slice, stride, readings: Vec::new() })
    }

    fn updates(&self) -> u64 {
        self.chains[0].updates()
    }

    fn reading(&self) -> Vec<f64> {
        let sweeps = self.updates() as f64 / pairs(self.course.n) as f64;
        [vec![sweeps], self.chains[0].densities(), self.chains[1].densities()].concat()
    }

    /// Runs both chains for this share of a slice at most, and says whether they have made this many sweeps.
    pub fn run_to(&mut self, sweeps: f64, share: f64) -> bool {
        let goal = (sweeps * pairs(self.course.n) as f64) as u64;
        let most = (share * self.slice as f64).ceil() as u64;
        let (end, columns) = (goal.min(self.updates() + most), self.course.columns());
        while self.updates() < end {
            let since = self.updates() % self.stride;
            if since == 0 {
                self.readings.extend(self.reading());
            }
            let updates = (self.stride - since).min(end - self.updates());
            self.chains.iter_mut().for_each(|chain| chain.step(updates));
            if self.readings.len() == MOST_READINGS * columns {
                self.readings = self.readings.chunks(columns).step_by(2).flatten().copied().collect();
                self.stride *= 2;
            }
        }
        self.updates() >= goal
    }

    pub fn snapshot(&self) -> Snapshot {
        let (n, shown) = (self.course.n, self.course.shown());
        let vertices: Vec<usize> = (0..shown).map(|index| index * n / shown).collect();
        let mut numbers = Vec::new();
        for chain in &self.chains {
            for &i in &vertices {
                numbers.extend(vertices.iter().map(|&j| chain.weight(i, j)));
            }
        }
        numbers.extend(&self.readings);
        numbers.extend(self.reading());
        Snapshot { course: self.course.clone(), numbers }
    }
}

/// A race at one moment, as numbers that can cross from a worker: both matrices, then the readings.
pub struct Snapshot {
    pub course: Course,
    pub numbers: Vec<f64>,
}

impl Snapshot {
    /// The snapshot with these numbers, if they can be one of this course.
    pub fn checked(course: &Course, numbers: &[f64]) -> Option<Self> {
        let readings = numbers.len().checked_sub(2 * course.shown().pow(2))?;
        let fits = readings > 0 && readings % course.columns() == 0;
        (fits && numbers.iter().all(|number| (0.0..1e18).contains(number)))
            .then(|| Self { course: course.clone(), numbers: numbers.to_vec() })
    }

    /// The weights of the vertices shown, by rows.
    pub fn matrix(&self, chain: usize) -> &[f64] {
        let cells = self.course.shown().pow(2);
        &self.numbers[chain * cells..][..cells]
    }

    /// The readings, oldest first.
    pub fn readings(&self) -> std::slice::Chunks<'_, f64> {
        self.numbers[2 * self.course.shown().pow(2)..].chunks(self.course.columns())
    }

    /// The present reading.
    pub fn last(&self) -> &[f64] {
        &self.numbers[self.numbers.len() - self.course.columns()..]
    }

    pub fn sweeps(&self) -> f64 {
        self.last()[0]
    }

    /// A chain's t(Hᵢ, G) in a reading.
    pub fn densities<'a>(&self, reading: &'a [f64], chain: usize) -> &'a [f64] {
        let count = self.course.beta.len();
        &reading[1 + chain * count..][..count]
    }

    /// A chain's mean weight in a reading.
    pub fn mean(&self, reading: &[f64], chain: usize) -> f64 {
        mean_weight(self.densities(reading, chain)[0], self.course.n)
    }
}
