//! Subgraphs, weight laws and validated parameters.

pub mod text;
