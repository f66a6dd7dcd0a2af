//! The summary exports.
