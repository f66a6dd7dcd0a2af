//! Level lines: the parameters that make one state stationary.
