//! The surface view.
