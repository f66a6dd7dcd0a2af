//! Entries in order of arrival, and then grouped by the lower-numbered of their two vertices.

use super::pairs::Entry;

/// Arrivals are kept in blocks of this many, so that none is copied as their number grows.
const BLOCK: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Filing {
    arrivals: Vec<Vec<(u32, Entry)>>,
    grouped: Vec<Entry>,
    /// Where each vertex's group ends.
    ends: Vec<u32>,
}

impl Filing {
    pub fn add(&mut self, from: u32, to: u32, weight: f64, line: usize) {
        let arrival = (from.min(to), Entry::new(from, to, weight, line));
        match self.arrivals.last_mut() {
            Some(block) if block.len() < BLOCK => block.push(arrival),
            _ => self.arrivals.push(vec![arrival]),
        }
    }

    /// Groups the arrivals by a counting sort.
    pub fn group(&mut self, vertices: usize) {
        self.ends = vec![0; vertices];
        self.arrivals.iter().flatten().for_each(|&(vertex, _)| self.ends[vertex as usize] += 1);
        let mut total = 0;
        for place in &mut self.ends {
            (*place, total) = (total, total + *place);
        }
        self.grouped = vec![Entry::default(); total as usize];
        for (vertex, entry) in std::mem::take(&mut self.arrivals).into_iter().flatten() {
            let place = &mut self.ends[vertex as usize];
            self.grouped[*place as usize] = entry;
            *place += 1;
        }
    }

    /// The number of entries that have been grouped.
    pub fn count(&self) -> usize {
        self.grouped.len()
    }

    /// One vertex's entries, once they are grouped.
    pub fn of(&mut self, vertex: usize) -> Option<&mut [Entry]> {
        let end = *self.ends.get(vertex)?;
        let start = vertex.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(&mut self.grouped[start as usize..end as usize])
    }
}
