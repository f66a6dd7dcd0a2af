//! The network exports.
