//! The label-shuffling test: could the links fall as they do if the groups were dealt out at random?

use super::labellings::shuffled_counts;
use super::mixing::Mixing;
use super::ranked_groups::best_first;
use crate::limit::Limit;
use crate::network::{Counts, Network};
use serde::Serialize;

/// Enough for p-values down to 0.002.
pub const DEFAULT_SHUFFLES: u32 = 999;
/// Fewer than 39 could never give a verdict.
pub const SHUFFLES: Limit = Limit::whole("shuffles", 39, 1_000_000);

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
    /// Each shuffle has its own stream.
    ///
    /// ```
    /// use homophily::measure::{DEFAULT_SHUFFLES, Shuffles, Verdict};
    /// use homophily::model::{Model, ModelOptions, grow};
    ///
    /// let network = grow(&Model::new(ModelOptions::symmetric(500, 0.2, 0.9, 2.0))?, 7);
    /// let test = Shuffles::of(&network, 1, DEFAULT_SHUFFLES).test();
    /// assert_eq!(test.heterophilicity.unwrap().verdict, Verdict::Heterophobic);
    /// # Ok::<(), homophily::Error>(())
    /// ```
    pub fn of(network: &Network, seed: u32, shuffles: u32) -> Self {
        let network = network.undirected();
        let observed = network.counts();
        Self { observed, shuffled: shuffled_counts(network.links(), &observed, seed, shuffles) }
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
