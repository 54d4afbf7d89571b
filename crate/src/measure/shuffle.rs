//! The label-shuffling test: could the links fall as they do if the groups were dealt out at random?

use super::mixing::Mixing;
use super::ranked_groups::best_first;
use crate::limit::Limit;
use crate::network::{Counts, Network, Node};
use crate::random::{self, Purpose, Stream};
use rand::RngExt;
use serde::Serialize;
use std::hint::select_unpredictable;
use std::ops::Range;

/// Enough for p-values down to 0.002.
pub const DEFAULT_SHUFFLES: u32 = 999;
/// Fewer than 39 could never give a verdict.
pub const SHUFFLES: Limit = Limit::whole("shuffles", 39, 1_000_000);
/// One bit of a word for each labelling, so batches of this size waste nothing.
pub const SHUFFLES_PER_PASS: u32 = u64::BITS;

/// A verdict is given when each tail of the null distribution is cut at one part in this many.
const TAIL: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Dyadic,
    AntiDyadic,
    Heterophilic,
    Heterophobic,
    /// No different from chance, at the 5% level.
    Chance,
}

/// One measure beside its values under shuffled labels.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AgainstChance {
    pub observed: f64,
    pub null_mean: f64,
    /// 95% of the shuffles lie from here to `null_high`.
    pub null_low: f64,
    pub null_high: f64,
    /// Two-sided. The observed labelling counts as one more shuffle, so it is never 0.
    pub p_value: f64,
    pub verdict: Verdict,
}

/// A measure that is undefined for the network is `None`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ShuffleTest {
    pub shuffles: u32,
    pub dyadicity_a: Option<AgainstChance>,
    pub dyadicity_b: Option<AgainstChance>,
    pub heterophilicity: Option<AgainstChance>,
}

/// A network's counts under its own labels and under shuffled ones. Directions are ignored.
#[derive(Debug, Clone, PartialEq)]
pub struct Shuffles {
    pub observed: Counts,
    pub shuffled: Vec<Counts>,
}

impl Shuffles {
    /// Runs the shuffles with these numbers, each from its own stream. One pass over the links serves 64.
    ///
    /// ```
    /// use homophily::measure::{DEFAULT_SHUFFLES, Shuffles, Verdict};
    /// use homophily::model::{Model, ModelOptions, grow};
    ///
    /// let network = grow(&Model::new(ModelOptions::symmetric(500, 0.2, 0.9, 2.0))?, 7);
    /// let test = Shuffles::of(&network, 1, 0..DEFAULT_SHUFFLES).test();
    /// assert_eq!(test.heterophilicity.unwrap().verdict, Verdict::Heterophobic);
    /// # Ok::<(), homophily::Error>(())
    /// ```
    pub fn of(network: &Network, seed: u32, runs: Range<u32>) -> Self {
        let network = network.undirected();
        let (observed, degrees) = (network.counts(), network.degrees());
        let mut shuffled = Vec::with_capacity(runs.len());
        for first in runs.clone().step_by(SHUFFLES_PER_PASS as usize) {
            let lanes = (runs.end - first).min(SHUFFLES_PER_PASS);
            let mut labels = vec![0u64; degrees.len()];
            let mut minority_ends = [0; SHUFFLES_PER_PASS as usize];
            let draw = |lane| minority_bits(&observed, random::stream(seed, Purpose::Shuffle, first + lane));
            let labellings: Vec<Vec<u64>> = (0..lanes).map(draw).collect();
            // Block by block, so that a large network's labels are written in order.
            for block in 0..degrees.len().div_ceil(64) {
                for (lane, labelling) in labellings.iter().enumerate() {
                    let mut bits = labelling[block];
                    while bits != 0 {
                        let node = 64 * block + bits.trailing_zeros() as usize;
                        labels[node] |= 1 << lane;
                        minority_ends[lane] += degrees[node];
                        bits &= bits - 1;
                    }
                }
            }
            let inside = links_inside(network.links(), &labels);
            for (&links_aa, ends) in inside.iter().zip(minority_ends).take(lanes as usize) {
                let links_ab = ends - 2 * links_aa;
                let links_bb = network.links().len() as u32 - links_aa - links_ab;
                shuffled.push(Counts { links_aa, links_ab, links_bb, ..observed });
            }
        }
        Self { observed, shuffled }
    }

    /// Adds another batch from the same network. The order of batches makes no difference to the test.
    pub fn merge(&mut self, other: &Self) {
        self.shuffled.extend_from_slice(&other.shuffled);
    }

    pub fn test(&self) -> ShuffleTest {
        let dyadic = [Verdict::AntiDyadic, Verdict::Dyadic];
        ShuffleTest {
            shuffles: self.shuffled.len() as u32,
            dyadicity_a: self.compare(|mixing| mixing.dyadicity_a, dyadic),
            dyadicity_b: self.compare(|mixing| mixing.dyadicity_b, dyadic),
            heterophilicity: self
                .compare(|mixing| mixing.heterophilicity, [Verdict::Heterophobic, Verdict::Heterophilic]),
        }
    }

    #[inline(never)]
    fn compare(
        &self,
        measure: fn(Mixing) -> Option<f64>,
        [if_low, if_high]: [Verdict; 2],
    ) -> Option<AgainstChance> {
        let observed = measure(Mixing::of(&self.observed))?;
        let null: Vec<f64> = self.shuffled.iter().filter_map(|counts| measure(Mixing::of(counts))).collect();
        let (order, last) = (best_first(&null), null.len().checked_sub(1)?);
        let (mut sum, mut as_low, mut as_high) = (0.0, 1, 1);
        for value in order.iter().map(|&place| null[place as usize]) {
            sum += value;
            as_low += usize::from(value <= observed);
            as_high += usize::from(value >= observed);
        }
        let (as_extreme, labellings) = (as_low.min(as_high), null.len() + 1);
        // Cut so that there is a verdict exactly when the observed value lies outside the range.
        let cut = (labellings / TAIL).saturating_sub(1);
        let side = if as_low < as_high { if_low } else { if_high };
        Some(AgainstChance {
            observed,
            null_mean: sum / null.len() as f64,
            null_low: null[order[last - cut] as usize],
            null_high: null[order[cut] as usize],
            p_value: (2.0 * as_extreme as f64 / labellings as f64).min(1.0),
            verdict: if as_extreme * TAIL <= labellings { side } else { Verdict::Chance },
        })
    }
}

/// For each bit of the labels, the number of links that have it set at both ends.
fn links_inside(links: &[[Node; 2]], labels: &[u64]) -> [u32; SHUFFLES_PER_PASS as usize] {
    let mut totals = [0; SHUFFLES_PER_PASS as usize];
    // Eight words hold 64 counters of a byte each, emptied before they can overflow.
    for chunk in links.chunks(u8::MAX as usize) {
        let mut counters = [0u64; 8];
        for &[source, target] in chunk {
            let both = labels[source as usize] & labels[target as usize];
            for (bit, counter) in counters.iter_mut().enumerate() {
                *counter += both >> bit & 0x0101_0101_0101_0101;
            }
        }
        for (lane, total) in totals.iter_mut().enumerate() {
            *total += u32::from((counters[lane % 8] >> (lane / 8 * 8)) as u8);
        }
    }
    totals
}

/// One shuffled labelling, a bit to a node, by Floyd's sampling: one draw for each member of the minority.
fn minority_bits(counts: &Counts, mut stream: Stream) -> Vec<u64> {
    let nodes: Node = counts.nodes_a + counts.nodes_b;
    let mut bits = vec![0; nodes.div_ceil(64) as usize];
    for last in counts.nodes_b..nodes {
        let drawn = stream.random_range(0..=last);
        let node = select_unpredictable(bits[drawn as usize / 64] >> (drawn % 64) & 1 == 1, last, drawn);
        bits[node as usize / 64] |= 1 << (node % 64);
    }
    bits
}
