//! Strings stored once each, end to end, and numbered in order of arrival.
//!
//! A `HashMap` of strings would allocate for each name and double the time that a large list takes.

/// An odd constant with no pattern in its bits: 2⁶⁴ over the golden ratio.
const MIX: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub(super) struct Names {
    text: String,
    ends: Vec<u32>,
    /// Open addressing, at most half full. A slot holds a hash and one more than its string's number.
    slots: Vec<[u32; 2]>,
}

fn hash(name: &str) -> u32 {
    (name.bytes().fold(MIX, |hash, byte| (hash.rotate_left(23) ^ u64::from(byte)).wrapping_mul(MIX)) >> 32)
        as u32
}

impl Names {
    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[number as usize] as usize]
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        let hash = hash(name);
        let mut taken = self.probe(hash).map(|slot| self.slots[slot]).take_while(|[_, held]| *held > 0);
        taken.find(|&[other, held]| other == hash && self.get(held - 1) == name).map(|[_, held]| held - 1)
    }

    /// The number of this string, which is new if the string is.
    pub fn insert(&mut self, name: &str) -> u32 {
        if let Some(number) = self.find(name) {
            return number;
        }
        if 2 * self.ends.len() >= self.slots.len() {
            let larger = vec![[0; 2]; (2 * self.slots.len()).max(64)];
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|[_, held]| *held > 0).for_each(|entry| self.place(entry));
        }
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
        self.place([hash(name), self.ends.len() as u32]);
        self.ends.len() as u32 - 1
    }

    fn place(&mut self, entry: [u32; 2]) {
        if let Some(slot) = self.probe(entry[0]).find(|&slot| self.slots[slot][1] == 0) {
            self.slots[slot] = entry;
        }
    }

    fn probe(&self, hash: u32) -> impl Iterator<Item = usize> + use<> {
        let size = self.slots.len();
        (0..size).map(move |step| (hash as usize).wrapping_add(step) & (size - 1))
    }
}
