//! Graphs of size n: the chain, exact sums, statnet's terms and network files.

pub mod exact;
pub mod network;
pub mod sampling;
pub mod statnet;
