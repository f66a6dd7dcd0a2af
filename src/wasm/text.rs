//! Exports for text.
