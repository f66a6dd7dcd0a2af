//! The statnet exports.
