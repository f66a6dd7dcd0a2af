//! The figure exports.
