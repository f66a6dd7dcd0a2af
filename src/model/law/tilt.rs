//! One member of a law's exponential family.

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
    pub fn power(&self, mut n: u32) -> f64 {
        if n > MOST_SQUARED && self.u > 0.5 {
            return libm::exp(f64::from(n) * libm::log1p(-self.complement));
        }
        let (mut square, mut product) = (self.u, if n & 1 == 1 { self.u } else { 1.0 });
        while n > 1 {
            (n, square) = (n >> 1, square * square);
            if n & 1 == 1 {
                product *= square;
            }
        }
        product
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
