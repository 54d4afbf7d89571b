use crate::random::{self, Stream};
use rand::Rng;

/// Below this probability one logarithm is cheaper than the failures that it skips.
const RARE: f64 = 0.01;

/// An endless row of independent tries, read from one success to the next.
pub struct Tries {
    stream: Stream,
    probability: f64,
    successes: u64,
    unread: u32,
}

impl Tries {
    pub fn new(probability: f64, stream: Stream) -> Self {
        Self { stream, probability, successes: 0, unread: 0 }
    }

    #[inline]
    pub fn failures_before_success(&mut self) -> u64 {
        let mut failures = 0;
        while self.successes == 0 {
            if self.probability < RARE {
                return self.rare_failures();
            }
            failures += self.unread;
            (self.successes, self.unread) = (self.next_64(), 64);
        }
        let gap = self.successes.trailing_zeros();
        self.successes = self.successes >> gap >> 1;
        self.unread -= gap + 1;
        u64::from(failures + gap)
    }

    #[cold]
    fn rare_failures(&mut self) -> u64 {
        let geometric = libm::log(random::unit(&mut self.stream)) / libm::log1p(-self.probability);
        geometric.abs().min(1e18) as u64
    }

    /// Compares 64 uniform numbers with the probability at once, one binary digit after another.
    fn next_64(&mut self) -> u64 {
        if self.probability == 1.0 {
            return u64::MAX;
        }
        let mut digits = ((self.probability * (1u64 << 63) as f64) as i64) << 1;
        let (mut below, mut undecided) = (0, u64::MAX);
        while undecided != 0 {
            // Rounds of four, because the end of a round is a branch that can't be predicted.
            for _ in 0..4 {
                let differs = self.stream.next_u64() & undecided;
                below |= differs & (digits >> 63) as u64;
                undecided ^= differs;
                digits <<= 1;
            }
        }
        below
    }
}
