use crate::random::Stream;
use rand::Rng;

/// What one unaligned word is sure to hold.
pub const MOST_AT_ONCE: u32 = 56;
const WORDS: usize = 8;
const BITS: u32 = 64 * WORDS as u32;

/// An endless row of independent tries, one to a bit.
pub struct Tries {
    stream: Stream,
    probability: f64,
    /// With a spare word, so that a read near the end stays inside.
    bytes: [u8; 8 * (WORDS + 1)],
    used: u32,
}

impl Tries {
    pub fn new(probability: f64, stream: Stream) -> Self {
        Self { stream, probability, bytes: [0; _], used: BITS }
    }

    /// The next `count` tries, a set bit being a success.
    #[inline(always)]
    pub fn take(&mut self, count: u32) -> u64 {
        if self.used + count > BITS {
            self.refill();
        }
        let word =
            self.bytes[self.used as usize / 8..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
        let tries = word >> (self.used % 8) & ((1 << count) - 1);
        self.used += count;
        tries
    }

    #[inline(never)]
    fn refill(&mut self) {
        let mut stream = self.stream.clone();
        for word in &mut self.bytes.as_chunks_mut().0[..WORDS] {
            *word = below(self.probability, &mut stream).to_le_bytes();
        }
        (self.stream, self.used) = (stream, 0);
    }
}

/// Compares 64 uniform numbers with `probability` at once, one binary digit after another.
#[inline(always)]
fn below(probability: f64, stream: &mut Stream) -> u64 {
    if probability == 1.0 {
        return u64::MAX;
    }
    let mut digits = ((probability * (1u64 << 63) as f64) as i64) << 1;
    let (mut below, mut undecided) = (0, u64::MAX);
    // Nine digits settle all 64 seven times in eight, so the loop's end is seldom mispredicted.
    let mut compared = 0;
    while compared < 9 || undecided != 0 {
        let differs = stream.next_u64() & undecided;
        below |= differs & (digits >> 63) as u64;
        undecided ^= differs;
        digits <<= 1;
        compared += 1;
    }
    below
}
