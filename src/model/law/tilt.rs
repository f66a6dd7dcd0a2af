//! One member of a law's exponential family.

use std::ops::Mul;

use wide::f64x2;

/// Up to this exponent, repeated squaring loses too few digits to matter.
const MOST_SQUARED: u32 = 32;

/// The law μ tilted by e^(θx): a candidate state of the graph.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tilt {
    /// The dual variable θ = I′(u).
    pub theta: f64,
    /// The mean weight, K′(θ).
    pub u: f64,
    /// u less the lower end of the support, without cancellation.
    pub to_low: f64,
    /// The upper end of the support less u, without cancellation.
    pub to_high: f64,
    /// 1 − u, without cancellation.
    pub complement: f64,
    /// The rate function I(u).
    pub rate: f64,
    /// K″(θ).
    pub variance: f64,
    /// K‴(θ).
    pub third: f64,
    /// K⁗(θ).
    pub fourth: f64,
}

impl Tilt {
    /// The cumulant generating function K(θ).
    pub fn cumulant(&self) -> f64 {
        self.theta * self.u - self.rate
    }

    /// u to the power `n`, keeping the digits that rounding u to a float would lose.
    #[inline(always)]
    pub fn power(&self, n: u32) -> f64 {
        if n > MOST_SQUARED { high_power(self.u, self.complement, n) } else { by_squaring(self.u, n) }
    }

    /// The [`power`](Self::power) of two states at once, from their u and 1 − u.
    #[inline(always)]
    pub(crate) fn powers_of_pair(u: [f64; 2], complement: [f64; 2], n: u32) -> f64x2 {
        if n > MOST_SQUARED {
            f64x2::new([high_power(u[0], complement[0], n), high_power(u[1], complement[1], n)])
        } else {
            by_squaring(f64x2::new(u), n)
        }
    }

    /// u, kept within [0, 1] against the table's rounding.
    #[inline(always)]
    pub(crate) fn density(&self) -> f64 {
        if self.u > 1.0 { 1.0 } else { self.u.abs() }
    }

    /// The distance in u to another state, measured from the nearer end of the support.
    pub(crate) fn distance(&self, other: &Self) -> f64 {
        if self.to_low < self.to_high { other.to_low - self.to_low } else { other.to_high - self.to_high }
            .abs()
    }

    /// The reciprocal of the step in θ over which K″ or u^`power` changes by about a factor e.
    pub(crate) fn pace(&self, power: u32) -> f64 {
        if self.variance <= f64::MIN_POSITIVE {
            return 1.0;
        }
        let shape = (self.third.abs() / self.variance).max((self.fourth.abs() / self.variance).sqrt());
        let drift = self.variance * (f64::from(power) / self.u).max(1.0 / self.to_low.min(self.to_high));
        shape.max(drift)
    }
}

#[inline(always)]
fn by_squaring<T: Copy + From<f64> + Mul<Output = T>>(mut square: T, mut n: u32) -> T {
    let mut product = if n & 1 == 1 { square } else { T::from(1.0) };
    while n > 1 {
        (n, square) = (n >> 1, square * square);
        if n & 1 == 1 {
            product = product * square;
        }
    }
    product
}

#[inline(never)]
fn high_power(u: f64, complement: f64, n: u32) -> f64 {
    // A power that is tiny anyway can spare the digits.
    if u > 0.5 && f64::from(n) * complement < 30.0 {
        libm::exp(f64::from(n) * libm::log1p(-complement))
    } else {
        by_squaring(u, n)
    }
}
