//! Behaviour far from the origin.
