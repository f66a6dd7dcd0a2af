//! Sums over every graph.
