//! The elementary random draws.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Uniform on the open interval (0, 1).
pub fn uniform(rng: &mut Pcg32) -> f64 {
    let leading = rng.next_u32();
    uniform_from(leading, rng)
}

/// Uniform on (0, 1), given its leading 32 bits.
pub fn uniform_from(leading: u32, rng: &mut Pcg32) -> f64 {
    let bits = i64::from(leading) << 20 | i64::from(rng.next_u32() >> 12);
    (bits as f64 + 0.5) * f64::EPSILON
}

/// Uniform on (0, 1) in steps of 2⁻³², for accepting or refusing a proposal.
pub fn coarse_uniform(rng: &mut Pcg32) -> f64 {
    (f64::from(rng.next_u32()) + 0.5) / (1u64 << 32) as f64
}
