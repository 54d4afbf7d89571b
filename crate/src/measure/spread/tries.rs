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
        let mut words = [0; WORDS];
        successes(self.probability, &mut words, &mut self.stream);
        for (bytes, word) in self.bytes.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        self.used = 0;
    }
}

/// Sets each bit with the probability, by comparing 64 uniform numbers with it at once, one binary digit after another.
#[inline(never)]
pub fn successes(probability: f64, words: &mut [u64], stream: &mut Stream) {
    if probability == 1.0 {
        return words.fill(u64::MAX);
    }
    let (digits, mut copy) = (((probability * (1u64 << 63) as f64) as i64) << 1, stream.clone());
    // Five digits leave two numbers of 64 undecided, so several words can share the comparison of the later digits.
    let (mut later, mut unused) = (0, 0);
    for word in words {
        let (mut below, mut undecided) = (0, u64::MAX);
        let mut compare = |place: u32| compare(digits << place, &mut below, &mut undecided, &mut copy);
        _ = [compare(0), compare(1), compare(2), compare(3), compare(4)];
        if undecided & !unused != 0 {
            let (mut digits, mut undecided) = (digits << 5, u64::MAX);
            (later, unused) = (0, u64::MAX);
            while undecided != 0 {
                self::compare(digits, &mut later, &mut undecided, &mut copy);
                digits <<= 1;
            }
        }
        unused ^= undecided;
        *word = below | later & undecided;
    }
    *stream = copy;
}

/// A number whose digit differs from the probability's leading one is below it just when that is 1.
#[inline(always)]
fn compare(digits: i64, below: &mut u64, undecided: &mut u64, stream: &mut Stream) {
    let differs = stream.next_u64() & *undecided;
    *below |= differs & (digits >> 63) as u64;
    *undecided ^= differs;
}
