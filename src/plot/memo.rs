//! Keeps a result until what it was computed from changes.

use crate::Result;

/// The last value computed, and the key that it was computed for.
pub struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    /// The value for `key`, computed only if the last key was another.
    pub fn get(&mut self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<&mut V> {
        let entry = match self.0.take().filter(|(last, _)| *last == key) {
            Some(entry) => entry,
            None => (key, compute()?),
        };
        Ok(&mut self.0.insert(entry).1)
    }

    /// Whether the value for `key` is at hand.
    pub fn holds(&self, key: &K) -> bool {
        self.0.as_ref().is_some_and(|(last, _)| last == key)
    }

    /// The last value computed.
    pub fn last(&self) -> Option<&V> {
        self.0.as_ref().map(|(_, value)| value)
    }
}
