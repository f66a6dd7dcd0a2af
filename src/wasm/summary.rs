//! Exports for summary.
