//! Exports for figure.
