//! Coins with given log odds, exact to double precision but nearly always without an exponential.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::finite::sampling::random::uniform_from;

/// A draw's top byte settles all tosses but one in this many.
const CELLS: usize = 256;

fn probability(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// A 32-bit draw below this is heads, and one above it tails. An equal one is for [`settle`].
pub fn threshold(log_odds: f64) -> u32 {
    (probability(log_odds) * (f64::from(u32::MAX) + 1.0)) as u32
}

/// Finishes a toss that `draw` left open.
#[cold]
pub fn settle(draw: u32, log_odds: f64, rng: &mut Pcg32) -> bool {
    uniform_from(draw, rng) < probability(log_odds)
}

/// The log odds at evenly spaced probabilities.
pub struct Coin([f64; CELLS + 1]);

impl Coin {
    pub fn new() -> Self {
        Self(std::array::from_fn(|k| libm::log(k as f64 / (CELLS - k) as f64)))
    }

    #[inline(always)]
    pub fn toss(&self, log_odds: f64, rng: &mut Pcg32) -> bool {
        let draw = rng.next_u32();
        let cell = (draw >> 24) as usize;
        let heads = log_odds > self.0[cell + 1];
        if heads == (log_odds > self.0[cell]) { heads } else { settle(draw, log_odds, rng) }
    }
}
