//! Exports for network.
