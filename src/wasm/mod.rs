//! The JavaScript exports: convert, call, convert.

pub mod convert;
pub mod figure;
pub mod network;
pub mod sampling;
pub mod solver;
pub mod statnet;
pub mod summary;
pub mod text;
