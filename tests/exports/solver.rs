//! The solver exports.
