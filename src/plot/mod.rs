//! The figures, each described once and drawn to canvas or SVG.

pub mod sample;
pub mod surface;
