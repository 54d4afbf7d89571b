//! Seeded streams that are the same on every platform.

use crate::lanes::both;
use rand::rand_core::utils::fill_bytes_via_next_word;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng, TryRng};
use std::convert::Infallible;
use wide::{f64x2, u64x2};

pub type Stream = Xoshiro256PlusPlus;

const ONE: u64 = 1f64.to_bits();
const SPARE_DRAWS: usize = 512;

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
pub fn unit(stream: &mut impl Rng) -> f64 {
    // Filling in the digits of a number from 1 to 2 is faster in WebAssembly than any conversion.
    f64::from_bits(ONE | stream.next_u64() >> 12) - 1.0
}

/// Two draws as [`unit`] would make them.
#[inline(always)]
pub fn units(draws: [u64; 2]) -> f64x2 {
    f64x2::from_bits(u64x2::from_array(draws) >> 12 | u64x2::from_array([ONE, ONE])) - both(1.0)
}

/// A stream whose draws are made in bulk, so that a loop that reads them has the registers to itself.
pub struct Stock {
    stream: Stream,
    draws: Vec<u64>,
    used: usize,
}

impl Stock {
    pub fn new(stream: Stream) -> Self {
        Self { stream, draws: Vec::new(), used: 0 }
    }

    /// The next `count` draws, which stay in the stream.
    #[inline(always)]
    pub fn peek(&mut self, count: usize) -> &[u64] {
        if self.used + count > self.draws.len() {
            self.refill(count);
        }
        &self.draws[self.used..][..count]
    }

    #[inline(always)]
    pub fn take(&mut self, count: usize) -> &[u64] {
        self.peek(count);
        self.used += count;
        &self.draws[self.used - count..][..count]
    }

    #[inline(never)]
    fn refill(&mut self, count: usize) {
        let kept = self.draws.len() - self.used;
        self.draws.copy_within(self.used.., 0);
        self.draws.resize(self.draws.len().max(kept + count + SPARE_DRAWS), 0);
        let mut stream = self.stream.clone();
        self.draws[kept..].fill_with(|| stream.next_u64());
        (self.stream, self.used) = (stream, 0);
    }
}

impl TryRng for Stock {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.next_u64() >> 32) as u32)
    }

    #[inline(always)]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.take(1)[0])
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}
