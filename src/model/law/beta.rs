//! Tilts of a Beta law, whose K is the logarithm of Kummer's ₁F₁(a; a + b; θ).
//!
//! For θ ≥ 0 each term of Kummer's series weighs a Beta(a + n, b) law, and each term of its asymptotic series a
//! Gamma law for 1 − x. Adding up their central moments avoids the cancellation in ratios of ₁F₁.

use std::f64::consts::TAU;

use libm::{log, log1p};

use super::{Tilt, moments::Moments};
use crate::numerics::stirling_remainder;

/// Terms this far below the largest are dropped. It leaves room for the dip before the first term when a < 1.
const LAST_TERM: f64 = 1e-24;

pub(super) fn tilt([a, b]: [f64; 2], theta: f64) -> Tilt {
    if theta < 0.0 {
        let mirror = tilt([b, a], -theta);
        let (u, rest) = (mirror.complement, mirror.u);
        return Tilt { theta, u, to_low: u, to_high: rest, complement: rest, third: -mirror.third, ..mirror };
    }
    // Past the first bound the mass near 0 is invisible; past the second the signed terms hardly cancel.
    let is_far = theta > (2.5 * (a + b) + 70.0).max((a - 1.0).abs() * b);
    if is_far { asymptotic(a, b, theta) } else { series(a, b, theta) }
}

fn from_parts(theta: f64, [u, rest]: [f64; 2], rate: f64, [variance, third, fourth]: [f64; 3]) -> Tilt {
    Tilt { theta, u, to_low: u, to_high: rest, complement: rest, rate, variance, third, fourth }
}

/// log Γ(z + b) − log Γ(z) − b log(z + b) + b, which stays of the size of b.
fn gamma_ratio(z: f64, b: f64) -> f64 {
    (z - 0.5) * log1p(b / z) + stirling_remainder(z + b) - stirling_remainder(z)
}

/// Sums Kummer's series outwards from its largest term.
fn series(a: f64, b: f64, theta: f64) -> Tilt {
    let c = a + b;
    let half = (theta - c - 1.0) / 2.0;
    let discriminant = half * half + a * theta - c;
    let peak = if discriminant > 0.0 { (half + discriminant.sqrt()).max(0.0).ceil() } else { 0.0 };
    // A wide, smooth bump is summed exactly by every few terms, as in the trapezoidal rule.
    let width = (1.0 / (c + peak) + 1.0 / (peak + 1.0) - 1.0 / (a + peak)).recip().sqrt();
    let stride = if peak > 12.0 * width { (width as u32 / 2).max(1) } else { 1 };

    let mut sums = Moments::default();
    let mut add = |n: f64, weight: f64| {
        let size = c + n;
        let (mean, rest) = ((a + n) / size, b / size);
        let variance = mean * rest / (size + 1.0);
        let scaled = variance / (size + 2.0);
        let fourth = 3.0 * scaled * (mean * rest * (size - 6.0) + 2.0) / (size + 3.0);
        sums.add(
            weight,
            rest * (n - peak) / (c + peak),
            [1.0, 0.0, variance, 2.0 * scaled * (rest - mean), fourth],
        );
    };
    add(peak, 1.0);
    let (mut n, mut term) = (peak, 1.0);
    while term > LAST_TERM {
        for _ in 0..stride {
            term *= (a + n) * theta / ((c + n) * (n + 1.0));
            n += 1.0;
        }
        add(n, term);
    }
    (n, term) = (peak, 1.0);
    while term > LAST_TERM && n >= f64::from(stride) {
        for _ in 0..stride {
            n -= 1.0;
            term *= (c + n) * (n + 1.0) / ((a + n) * theta);
        }
        add(n, term);
    }

    let [shift, shape @ ..] = sums.cumulants();
    let (u, rest) = ((a + peak) / (c + peak) + shift, b / (c + peak) - shift);
    let total = sums.0[0] * f64::from(stride);
    let rate = if n == 0.0 {
        theta * u - log(total / term)
    } else {
        // The largest term over e^θ, as a Poisson probability times (a)ₙ/(c)ₙ, with the huge parts cancelled.
        let excess = peak - theta;
        let poisson =
            excess - peak * log1p(excess / theta) - log(TAU * peak) / 2.0 - stirling_remainder(peak);
        let rising = gamma_ratio(a, b) - gamma_ratio(a + peak, b) - b * log1p(peak / c);
        -theta * rest - log(total) - poisson - rising
    };
    from_parts(theta, [u, rest], rate, shape)
}

/// Sums the expansion of ₁F₁ in 1/θ. Its terms weigh Gamma(b + k) laws for θ(1 − x).
fn asymptotic(a: f64, b: f64, theta: f64) -> Tilt {
    let mut sums = Moments::default();
    let (mut k, mut term) = (0.0, 1.0_f64);
    while term.abs() > LAST_TERM && k < theta - b {
        let shape = b + k;
        sums.add(term, k, [1.0, 0.0, shape, 2.0 * shape, 3.0 * shape * (shape + 2.0)]);
        k += 1.0;
        term *= (k - a) * shape / (k * theta);
    }
    let [shift, variance, third, fourth] = sums.cumulants();
    let rate = -shift - log(sums.0[0]) - gamma_ratio(a, b) + b * log(theta / (a + b));
    let (rest, square) = ((b + shift) / theta, theta * theta);
    let shape = [variance / square, -third / (square * theta), fourth / (square * square)];
    from_parts(theta, [1.0 - rest, rest], rate, shape)
}
