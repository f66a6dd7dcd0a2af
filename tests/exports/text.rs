//! The text exports.
