//! Keeps a result until what it was computed from changes.

use crate::Result;

/// The last value computed, and the key that it was computed for.
pub struct Memo<K, V> {
    entry: Option<(K, V)>,
    is_draft: bool,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { entry: None, is_draft: false }
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    /// The value for `key`, computed only if the last key was another.
    pub fn get(&mut self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<&mut V> {
        self.get_drafted(key, false, compute)
    }

    /// The same, where `compute` gives only a rough value if `draft` is set. Such a value serves only other drafts.
    pub fn get_drafted(
        &mut self,
        key: K,
        draft: bool,
        compute: impl FnOnce() -> Result<V>,
    ) -> Result<&mut V> {
        let entry = match self.entry.take().filter(|(last, _)| *last == key && (draft || !self.is_draft)) {
            Some(entry) => entry,
            None => {
                self.is_draft = draft;
                (key, compute()?)
            }
        };
        Ok(&mut self.entry.insert(entry).1)
    }

    /// Whether the value for `key` is at hand.
    pub fn holds(&self, key: &K) -> bool {
        self.entry.as_ref().is_some_and(|(last, _)| last == key)
    }

    /// The last value computed.
    pub fn last(&self) -> Option<&V> {
        self.entry.as_ref().map(|(_, value)| value)
    }
}
