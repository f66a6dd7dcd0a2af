//! Exports for sampling.
