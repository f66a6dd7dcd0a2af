//! What a large graph looks like at one point.
