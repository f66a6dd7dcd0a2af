//! The sample view.
