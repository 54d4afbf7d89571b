//! Counts links under shuffled labels. A node's word holds one bit for each of 64 labellings.

use crate::network::{Counts, Node};
use crate::random::{self, Purpose, Stream};
use rand::RngExt;
use std::hint::select_unpredictable;

const LANES: usize = u64::BITS as usize;

pub(super) fn shuffled_counts(
    links: &[[Node; 2]],
    observed: &Counts,
    seed: u32,
    shuffles: u32,
) -> Vec<Counts> {
    let blocks = (observed.nodes() as usize).div_ceil(LANES);
    let (mut labels, mut labelling) = (vec![[0; LANES]; blocks], vec![0; blocks]);
    let mut shuffled = Vec::with_capacity(shuffles as usize);
    for first in (0..shuffles).step_by(LANES) {
        let lanes = LANES.min((shuffles - first) as usize);
        for lane in 0..lanes {
            deal(observed, random::stream(seed, Purpose::Shuffle, first + lane as u32), &mut labelling);
            labels.iter_mut().zip(&labelling).for_each(|(block, &bits)| block[lane] = bits);
        }
        labels.iter_mut().for_each(transpose);
        let (mut inside, mut across) = ([0; LANES], [0; LANES]);
        for links in links.chunks(u8::MAX as usize) {
            let (mut both, mut one) = (Counters::default(), Counters::default());
            for links in links.chunks(3) {
                let ends = |place: usize, end: usize| {
                    links.get(place).map_or(0, |link| labels.as_flattened()[link[end] as usize])
                };
                let [a, b, c, d, e, f] =
                    [ends(0, 0), ends(0, 1), ends(1, 0), ends(1, 1), ends(2, 0), ends(2, 1)];
                both.add([a & b, c & d, e & f]);
                one.add([a ^ b, c ^ d, e ^ f]);
            }
            both.empty_into(&mut inside);
            one.empty_into(&mut across);
        }
        shuffled.extend(inside.into_iter().zip(across).take(lanes).map(|(links_aa, links_ab)| Counts {
            links_aa,
            links_ab,
            links_bb: links.len() as u32 - links_aa - links_ab,
            ..*observed
        }));
    }
    shuffled
}

/// One shuffled labelling, a bit to a node, by Floyd's sampling: one draw for each member of the minority.
#[inline(never)]
fn deal(counts: &Counts, mut stream: Stream, bits: &mut [u64]) {
    bits.fill(0);
    for last in counts.nodes_b..counts.nodes_a + counts.nodes_b {
        let drawn = stream.random_range(0..=last);
        let node = select_unpredictable(bits[drawn as usize / 64] >> (drawn % 64) & 1 == 1, last, drawn);
        bits[node as usize / 64] |= 1 << (node % 64);
    }
}

/// Turns a word for each labelling into a word for each node, by swapping ever smaller corners of the square.
fn transpose(square: &mut [u64; LANES]) {
    let (mut side, mut low_bits) = (LANES / 2, u64::from(u32::MAX));
    while side > 0 {
        for pair in 0..LANES / 2 {
            let row = pair + (pair & side.wrapping_neg());
            let differing = (square[row] >> side ^ square[row + side]) & low_bits;
            square[row] ^= differing << side;
            square[row + side] ^= differing;
        }
        side /= 2;
        low_bits ^= low_bits << side;
    }
}

/// A byte for each lane, counting the words that have its bit set.
#[derive(Default)]
struct Counters([u64; 8]);

impl Counters {
    /// Three words are first summed in two bits a lane, so that they are spread over the bytes together.
    #[inline(always)]
    fn add(&mut self, [a, b, c]: [u64; 3]) {
        const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
        let sum = |shift: u32| (a >> shift & EVEN_BITS) + (b >> shift & EVEN_BITS) + (c >> shift & EVEN_BITS);
        let sums = [sum(0), sum(1)];
        for (bit, counter) in self.0.iter_mut().enumerate() {
            *counter += sums[bit % 2] >> (bit & !1) & 0x0303_0303_0303_0303;
        }
    }

    fn empty_into(self, totals: &mut [u32; LANES]) {
        for (lane, total) in totals.iter_mut().enumerate() {
            *total += u32::from((self.0[lane % 8] >> (lane / 8 * 8)) as u8);
        }
    }
}
