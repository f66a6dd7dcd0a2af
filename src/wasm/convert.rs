//! Exports for convert.
