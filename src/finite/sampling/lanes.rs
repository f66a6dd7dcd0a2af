//! The two vector kernels of the chain, for whole numbers and for weights.
//!
//! Sums are taken in a fixed order, so every platform rounds alike. The loops are unrolled by hand and use no
//! iterators, so they stay fast in a build that is optimized for size.

use std::ops::{Add, Mul, Sub};
use wide::{f64x2, i16x8, i32x4};

/// An entry of a row. Rows are padded with zeros to a multiple of `BLOCK` entries: four vectors.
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

macro_rules! add_scaled {
    ($vector:ident) => {
        fn add_scaled(target: &mut [Self], factor: Self, source: &[Self]) {
            let factor = $vector::splat(factor);
            let (mut target, mut source) = (target.as_chunks_mut().0, source.as_chunks().0);
            while let ([t0, t1, t2, t3, targets @ ..], [s0, s1, s2, s3, sources @ ..]) = (target, source) {
                *t0 = ($vector::new(*t0) + factor * $vector::new(*s0)).to_array();
                *t1 = ($vector::new(*t1) + factor * $vector::new(*s1)).to_array();
                *t2 = ($vector::new(*t2) + factor * $vector::new(*s2)).to_array();
                *t3 = ($vector::new(*t3) + factor * $vector::new(*s3)).to_array();
                (target, source) = (targets, sources);
            }
        }
    };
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
        let (mut a, mut b, mut sum) = (a.as_chunks().0, b.as_chunks().0, i32x4::ZERO);
        while let ([a0, a1, a2, a3, more_a @ ..], [b0, b1, b2, b3, more_b @ ..]) = (a, b) {
            let first = i16x8::new(*a0).dot(i16x8::new(*b0)) + i16x8::new(*a1).dot(i16x8::new(*b1));
            let second = i16x8::new(*a2).dot(i16x8::new(*b2)) + i16x8::new(*a3).dot(i16x8::new(*b3));
            (a, b, sum) = (more_a, more_b, sum + (first + second));
        }
        let [w, x, y, z] = sum.to_array();
        ((i64::from(w) + i64::from(x)) + (i64::from(y) + i64::from(z))) as f64
    }

    add_scaled!(i16x8);
}

impl Lane for f64 {
    const ZERO: Self = 0.0;
    const BLOCK: usize = 8;

    fn of(value: f64) -> Self {
        value
    }

    #[inline]
    fn dot(a: &[Self], b: &[Self]) -> f64 {
        let (mut a, mut b) = (a.as_chunks().0, b.as_chunks().0);
        let [mut w, mut x, mut y, mut z] = [f64x2::ZERO; 4];
        while let ([a0, a1, a2, a3, more_a @ ..], [b0, b1, b2, b3, more_b @ ..]) = (a, b) {
            w += f64x2::new(*a0) * f64x2::new(*b0);
            x += f64x2::new(*a1) * f64x2::new(*b1);
            y += f64x2::new(*a2) * f64x2::new(*b2);
            z += f64x2::new(*a3) * f64x2::new(*b3);
            (a, b) = (more_a, more_b);
        }
        let [even, odd] = ((w + x) + (y + z)).to_array();
        even + odd
    }

    add_scaled!(f64x2);
}
