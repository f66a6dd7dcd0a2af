//! The JavaScript exports: convert, call, convert.

// The exports that are left out take the last uses of some helpers with them.
#![cfg_attr(feature = "figure-only", allow(dead_code, unused_imports))]

pub mod convert;
pub mod figure;
#[cfg(not(feature = "figure-only"))]
pub mod network;
#[cfg(not(feature = "figure-only"))]
pub mod sampling;
#[cfg(not(feature = "figure-only"))]
pub mod solver;
#[cfg(not(feature = "figure-only"))]
pub mod statnet;
#[cfg(not(feature = "figure-only"))]
pub mod summary;
pub mod text;
