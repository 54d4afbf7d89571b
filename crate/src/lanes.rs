//! One number in every lane. Built for size, `wide`'s own `splat` stays a loop through memory, and stalls.

use wide::{f32x4, f64x2};

#[inline(always)]
pub fn both(number: f64) -> f64x2 {
    f64x2::from_array([number, number])
}

#[inline(always)]
pub fn all_four(number: f32) -> f32x4 {
    f32x4::from_array([number, number, number, number])
}
