use super::tries::{MOST_AT_ONCE, Tries};
use crate::network::{Adjacency, Network, Node};
use crate::random::Stream;

/// Successes are listed this many at a time, needed or not: a loop of varying length would be mispredicted.
const STRIDE: usize = 6;
/// Successes are acted on in batches that stay in the fastest cache.
const BATCH: usize = 512;

/// Runs single spreads on one network, reusing its buffers.
pub struct Outbreak<'a> {
    listeners: &'a Adjacency,
    has_heard: Vec<bool>,
    in_order_of_hearing: Vec<Node>,
    /// The adjacency entries along which the news was passed, whether or not it was news there.
    successes: Vec<u32>,
}

impl<'a> Outbreak<'a> {
    pub fn on(network: &'a Network) -> Self {
        Self {
            listeners: network.incoming(),
            has_heard: vec![false; network.node_count()],
            in_order_of_hearing: vec![0; network.node_count() + 1],
            successes: vec![0; BATCH + MOST_AT_ONCE as usize + STRIDE],
        }
    }

    /// Calls `on_hearing` with the step, the adjacency entry and the node for each first hearing, and
    /// `on_step` with all who first heard at one step.
    #[inline(always)]
    pub fn run(
        &mut self,
        source: Node,
        probability: f64,
        stream: Stream,
        mut on_hearing: impl FnMut(u32, u32, Node),
        mut on_step: impl FnMut(u32, &[Node]),
    ) {
        let (has_heard, queue) = (&mut self.has_heard[..], &mut self.in_order_of_hearing[..]);
        let (successes, entries) = (&mut self.successes[..], self.listeners.entries());
        let mut tries = Tries::new(probability, stream);
        queue[0] = source;
        has_heard[source as usize] = true;
        let (mut told, mut heard, mut step) = (0, 1, 0);
        while told < heard {
            step += 1;
            let (tellers_end, mut untried) = (heard, 0..0);
            while told < tellers_end || !untried.is_empty() {
                let mut count = 0;
                while count < BATCH {
                    if untried.is_empty() {
                        if told == tellers_end {
                            break;
                        }
                        untried = self.listeners.entries_of(queue[told]);
                        told += 1;
                    }
                    let taken = (untried.end - untried.start).min(MOST_AT_ONCE);
                    count = list_successes(tries.take(taken), untried.start, successes, count);
                    untried.start += taken;
                }
                for &entry in &successes[..count] {
                    let listener = entries[entry as usize];
                    // Always written and only sometimes kept: there is no branch to mispredict.
                    queue[heard] = listener;
                    let is_news = !std::mem::replace(&mut has_heard[listener as usize], true);
                    heard += usize::from(is_news);
                    if is_news {
                        on_hearing(step, entry, listener);
                    }
                }
            }
            on_step(step, &queue[tellers_end..heard]);
        }
        queue[..heard].iter().for_each(|&node| has_heard[node as usize] = false);
    }
}

/// Appends `first` plus the place of each set bit to the `count` entries of `list`. Returns the new count.
#[inline(always)]
fn list_successes(mut bits: u64, first: u32, list: &mut [u32], mut count: usize) -> usize {
    let end = count + bits.count_ones() as usize;
    loop {
        let mut next = || {
            let place = bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            first + place
        };
        if let Some([a, b, c, d, e, f]) = list[count..].first_chunk_mut::<STRIDE>() {
            (*a, *b, *c, *d, *e, *f) = (next(), next(), next(), next(), next(), next());
        }
        count += STRIDE;
        if count >= end {
            return end;
        }
    }
}
