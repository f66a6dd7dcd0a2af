//! Vertex names, and the number that each one gets.

use super::findings::Tally;
use super::names::Names;
use super::spelling::{loose, plain};
use crate::model::text::quote;

/// Whole numbers below this are looked up by place, which costs at most 16 MB.
const DIRECT: usize = 1 << 22;

#[derive(Default)]
pub(super) struct Vertices {
    /// Every spelling met, and the loose spelling of each.
    spellings: Names,
    /// For each of those, its vertex, and whether it was met itself.
    meanings: Vec<(u32, bool)>,
    /// For each whole number, one more than the vertex of that name, or 0.
    numbered: Vec<u32>,
    labels: Vec<Label>,
    merge_similar: bool,
    pub similar: Tally,
    pub garbled: Tally,
}

#[derive(Clone, Copy)]
enum Label {
    Number(u32),
    Spelling(u32),
}

/// The name as a small whole number, if it is the usual way to write one.
fn as_number(name: &str) -> Option<usize> {
    let is_usual = matches!(name.as_bytes(), [b'0'] | [b'1'..=b'9', ..]);
    is_usual.then(|| name.parse().ok()).flatten().filter(|&number| number < DIRECT)
}

impl Vertices {
    pub fn new(merge_similar: bool) -> Self {
        Self { merge_similar, ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.labels.len()
    }

    /// The name in quotation marks, for a message.
    pub fn quoted(&self, vertex: u32) -> String {
        match self.labels[vertex as usize] {
            Label::Number(number) => format!("\"{number}\""),
            Label::Spelling(index) => quote(self.spellings.get(index)),
        }
    }

    /// The vertex of this name, if there is one.
    pub fn find(&self, name: &str) -> Option<u32> {
        self.meaning(&plain(name)).filter(|(_, met)| *met).map(|(vertex, _)| vertex)
    }

    fn meaning(&self, spelling: &str) -> Option<(u32, bool)> {
        match as_number(spelling) {
            Some(number) => Some((self.numbered.get(number)?.checked_sub(1)?, true)),
            None => self.spellings.find(spelling).map(|index| self.meanings[index as usize]),
        }
    }

    fn define(&mut self, spelling: &str, vertex: u32, met: bool) -> Label {
        if let Some(number) = as_number(spelling) {
            self.numbered.resize(self.numbered.len().max(number + 1), 0);
            self.numbered[number] = vertex + 1;
            return Label::Number(number as u32);
        }
        let index = self.spellings.insert(spelling);
        self.meanings.resize(self.meanings.len().max(index as usize + 1), (0, false));
        self.meanings[index as usize] = (vertex, met);
        Label::Spelling(index)
    }

    /// The vertex of this name, which is new if the name is.
    pub fn number(&mut self, name: &str, line: usize) -> u32 {
        if let Some(vertex) = self.find(name) {
            return vertex;
        }
        let name = plain(name);
        if name.contains('\u{fffd}') {
            self.garbled.add(line, &|| quote(&name));
        }
        let loose = loose(&name);
        let twin = self.meaning(&loose).map(|(vertex, _)| vertex);
        if let Some(twin) = twin {
            let first = self.quoted(twin);
            self.similar.add(line, &|| format!("{} and {first}", quote(&name)));
        }
        let merged = twin.filter(|_| self.merge_similar);
        let vertex = merged.unwrap_or(self.count() as u32);
        if twin.is_none() && loose != name && as_number(&loose).is_none() {
            self.define(&loose, vertex, false);
        }
        let label = self.define(&name, vertex, true);
        if merged.is_none() {
            self.labels.push(label);
        }
        vertex
    }
}
