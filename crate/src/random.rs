//! Seeded streams that are the same on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use wide::{f64x2, u64x2};

pub type Stream = Xoshiro256PlusPlus;

const ONE: u64 = 1f64.to_bits();

/// What a stream is for, so that a network and the work done on it share no draws under one seed.
/// The numbers are part of what a seed means: never change one.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Growth = 0,
    Spread = 1,
    Shuffle = 2,
    Sampling = 3,
    Layout = 4,
    Repeat = 5,
}

/// The stream of one run. `run` must be below 2²⁸.
pub fn stream(seed: u32, purpose: Purpose, run: u32) -> Stream {
    debug_assert!(run < 1 << 28);
    Stream::seed_from_u64(u64::from(seed) << 32 | (purpose as u64) << 28 | u64::from(run))
}

/// The seed of the `run`th repeat of something seeded with `seed`. The first repeat is the thing itself.
pub fn repeat_seed(seed: u32, run: u32) -> u32 {
    if run == 0 { seed } else { stream(seed, Purpose::Repeat, run).next_u32() }
}

/// A uniform number in [0, 1).
#[inline(always)]
pub fn unit(stream: &mut Stream) -> f64 {
    // Filling in the digits of a number from 1 to 2 is faster in WebAssembly than any conversion.
    f64::from_bits(ONE | stream.next_u64() >> 12) - 1.0
}

/// Two draws as [`unit`] would make them, plus 1.
#[inline(always)]
pub fn from_one_to_two(draws: [u64; 2]) -> f64x2 {
    f64x2::from_bits(u64x2::from_array(draws) >> 12 | u64x2::from_array([ONE, ONE]))
}
