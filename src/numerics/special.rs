//! Sums and special functions that keep their digits.

use std::f64::consts::TAU;

use super::hermite::evaluate;

/// log Γ(z) less Stirling's (z − ½) log z − z + ½ log 2π, for z > 0.
pub fn stirling_remainder(z: f64) -> f64 {
    /// From here on six terms of Stirling's series reach rounding error.
    const LARGE: f64 = 12.0;
    const SERIES: [f64; 6] = [1. / 12., -1. / 360., 1. / 1260., -1. / 1680., 1. / 1188., -691. / 360_360.];
    if z < LARGE {
        libm::lgamma(z) - (z - 0.5) * libm::log(z) + z - libm::log(TAU) / 2.0
    } else {
        evaluate(&SERIES, 1.0 / (z * z)) / z
    }
}

/// Adds by halves, so that the rounding error grows with log n rather than n.
pub fn pairwise_sum<T>(items: &[T], term: &impl Fn(&T) -> f64) -> f64 {
    if items.len() <= 32 {
        return items.iter().map(term).sum();
    }
    let (left, right) = items.split_at(items.len() / 2);
    pairwise_sum(left, term) + pairwise_sum(right, term)
}
