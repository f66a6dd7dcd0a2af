//! The sampling exports.
