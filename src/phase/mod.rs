//! The large-n limit.

pub mod asymptotics;
pub mod level;
pub mod shape;
pub mod summary;
