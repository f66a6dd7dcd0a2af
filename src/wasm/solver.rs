//! Exports for solver.
