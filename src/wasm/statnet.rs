//! Exports for statnet.
