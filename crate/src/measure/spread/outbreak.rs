use super::tries::{MOST_AT_ONCE, Tries};
use crate::network::{Adjacency, Network, Node};
use crate::random::Stream;

/// Successes are listed this many at a time, needed or not: a loop of varying length would be mispredicted.
const STRIDE: usize = 6;
/// Or this many, where a node usually has no more.
const SHORT_STRIDE: usize = 2;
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

    /// About how many nanoseconds a run takes for each node that hears.
    pub fn cost(&self, probability: f64) -> f64 {
        20.0 + (0.4 + 5.0 * probability) * self.listeners.entries().len() as f64 / self.has_heard.len() as f64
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
        let is_sparse = probability * (entries.len() as f64) < (SHORT_STRIDE * has_heard.len()) as f64 / 2.0;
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
                    count = list_successes(tries.take(taken), untried.start, successes, count, is_sparse);
                    untried.start += taken;
                }
                // Telling the last listener again fills up the last row, and changes nothing.
                let (last, rows) = (successes[count.saturating_sub(1)], count.div_ceil(4));
                successes[count..][..3].fill(last);
                for &[a, b, c, d] in &successes.as_chunks().0[..rows] {
                    // All reads come before the writes, whose places are known late and would hold them up.
                    let listeners =
                        [entries[a as usize], entries[b as usize], entries[c as usize], entries[d as usize]];
                    let mut tell =
                        |place: usize| !std::mem::replace(&mut has_heard[listeners[place] as usize], true);
                    let is_news = [tell(0), tell(1), tell(2), tell(3)];
                    let mut enqueue = |place: usize, entry: u32| {
                        // Always written and only sometimes kept: there is no branch to mispredict.
                        queue[heard] = listeners[place];
                        heard += usize::from(is_news[place]);
                        if is_news[place] {
                            on_hearing(step, entry, listeners[place]);
                        }
                    };
                    _ = [enqueue(0, a), enqueue(1, b), enqueue(2, c), enqueue(3, d)];
                }
            }
            on_step(step, &queue[tellers_end..heard]);
        }
        if heard > has_heard.len() / 32 {
            has_heard.fill(false);
        } else {
            queue[..heard].iter().for_each(|&node| has_heard[node as usize] = false);
        }
    }
}

/// Appends `first` plus the place of each set bit to the `count` entries of `list`. Returns the new count.
#[inline(always)]
fn list_successes(mut bits: u64, first: u32, list: &mut [u32], mut count: usize, is_sparse: bool) -> usize {
    let end = count + bits.count_ones() as usize;
    loop {
        let mut next = || {
            let place = bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
            first + place
        };
        if let Some([a, b, c, d, e, f]) = list[count..].first_chunk_mut::<STRIDE>() {
            (*a, *b) = (next(), next());
            if is_sparse && count + SHORT_STRIDE >= end {
                return end;
            }
            (*c, *d, *e, *f) = (next(), next(), next(), next());
        }
        count += STRIDE;
        if count >= end {
            return end;
        }
    }
}
