//! The two vector kernels of the chain, for whole numbers and for weights.
//!
//! Sums are taken in a fixed order, so every platform rounds alike.

use std::ops::{Add, Mul, Sub};
use wide::{f64x2, i16x8, i32x4};

/// An entry of a row. Rows are padded with zeros to a multiple of `BLOCK` entries.
pub trait Lane:
    Copy + PartialEq + Into<f64> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    const ZERO: Self;
    const BLOCK: usize;
    fn of(value: f64) -> Self;
    fn dot(a: &[Self], b: &[Self]) -> f64;
    /// `target += factor × source`.
    fn add_scaled(target: &mut [Self], factor: Self, source: &[Self]);
}

fn quarters<T: Copy, const WIDTH: usize, const BLOCK: usize>(block: &[T; BLOCK]) -> [[T; WIDTH]; 4] {
    let (parts, _) = block.as_chunks();
    [parts[0], parts[1], parts[2], parts[3]]
}

impl Lane for i16 {
    const ZERO: Self = 0;
    const BLOCK: usize = 32;

    fn of(value: f64) -> Self {
        value as Self
    }

    /// With entries below 2,047, a lane's 512 products just fit in 31 bits.
    #[inline]
    fn dot(a: &[Self], b: &[Self]) -> f64 {
        let mut sum = i32x4::ZERO;
        for (a, b) in a.as_chunks::<32>().0.iter().zip(b.as_chunks::<32>().0) {
            let (a, b) = (quarters(a), quarters(b));
            let part = |k: usize| i16x8::new(a[k]).dot(i16x8::new(b[k]));
            sum += (part(0) + part(1)) + (part(2) + part(3));
        }
        sum.to_array().iter().map(|&lane| i64::from(lane)).sum::<i64>() as f64
    }

    fn add_scaled(target: &mut [Self], factor: Self, source: &[Self]) {
        let factor = i16x8::splat(factor);
        for (target, source) in target.as_chunks_mut::<32>().0.iter_mut().zip(source.as_chunks::<32>().0) {
            for (target, source) in target.as_chunks_mut().0.iter_mut().zip(quarters(source)) {
                *target = (i16x8::new(*target) + factor * i16x8::new(source)).to_array();
            }
        }
    }
}

impl Lane for f64 {
    const ZERO: Self = 0.0;
    const BLOCK: usize = 8;

    fn of(value: f64) -> Self {
        value
    }

    #[inline]
    fn dot(a: &[Self], b: &[Self]) -> f64 {
        let mut sums = [f64x2::ZERO; 4];
        for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
            let (a, b) = (quarters(a), quarters(b));
            for k in 0..4 {
                sums[k] += f64x2::new(a[k]) * f64x2::new(b[k]);
            }
        }
        let [even, odd] = ((sums[0] + sums[1]) + (sums[2] + sums[3])).to_array();
        even + odd
    }

    fn add_scaled(target: &mut [Self], factor: Self, source: &[Self]) {
        let factor = f64x2::splat(factor);
        for (target, source) in target.as_chunks_mut::<8>().0.iter_mut().zip(source.as_chunks::<8>().0) {
            for (target, source) in target.as_chunks_mut().0.iter_mut().zip(quarters(source)) {
                *target = (f64x2::new(*target) + factor * f64x2::new(source)).to_array();
            }
        }
    }
}
