//! Moments of a mixture. Both families of laws are tilted by adding up simple parts.

/// Σ w·(x − origin)^k for k = 0 … 4. With the origin in the heaviest part, little cancels.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments(pub [f64; 5]);

impl Moments {
    /// Adds a part with the given moments about a point `offset` from the origin.
    #[inline]
    pub fn add(&mut self, weight: f64, offset: f64, [m0, m1, m2, m3, m4]: [f64; 5]) {
        let d = offset;
        let shifted = [
            m0,
            m1 + d * m0,
            m2 + d * (2.0 * m1 + d * m0),
            m3 + d * (3.0 * m2 + d * (3.0 * m1 + d * m0)),
            m4 + d * (4.0 * m3 + d * (6.0 * m2 + d * (4.0 * m1 + d * m0))),
        ];
        for (sum, moment) in self.0.iter_mut().zip(shifted) {
            *sum += weight * moment;
        }
    }

    /// The mean less the origin, then the second to fourth cumulants.
    pub fn cumulants(&self) -> [f64; 4] {
        let scale = 1.0 / self.0[0];
        let mean = self.0[1] * scale;
        let mut central = Self::default();
        central.add(scale, -mean, self.0);
        let [_, _, variance, third, fourth] = central.0;
        [mean, variance.max(0.0), third, fourth - 3.0 * variance * variance]
    }
}
