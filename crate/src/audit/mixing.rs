//! Whether the groups keep to themselves.

use super::{Audit, Chance, SEED, Side, affordable};
use crate::measure::{DEFAULT_SHUFFLES, Mixing, PerceivedShare, ShuffleTest, Shuffles};
use crate::model::{HomophilyEstimate, estimate_homophily};
use serde::Serialize;

const SHUFFLE_VISITS: f64 = 400e6;
const FEWEST_SHUFFLES: u32 = 127;
/// Where chance alone gives this much assortativity, even a marked preference would go unseen.
const MARKED_ASSORTATIVITY: f64 = 0.15;
/// A smaller group has so few of its own to choose that it can hardly show a preference.
const SMALLEST_GROUP: u32 = 5;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MixingReport {
    pub measures: Mixing,
    /// The links between the groups if all nodes kept their numbers of links but paired at random.
    pub expected_across: f64,
    /// The verdict rests on this. Heterophilicity also falls when a minority merely has few links.
    pub assortativity: Option<Chance>,
    /// `Above` is homophily and `Below` heterophily.
    pub verdict: Side,
    pub is_too_small: bool,
    pub shuffled: ShuffleTest,
    pub homophily: HomophilyEstimate,
    pub perceived_share: PerceivedShare,
}

impl Audit {
    pub fn mixing(&self) -> MixingReport {
        let network = self.undirected();
        let counts = network.counts();
        let runs =
            affordable(SHUFFLE_VISITS, counts.nodes() + counts.links(), FEWEST_SHUFFLES, DEFAULT_SHUFFLES);
        let shuffles = Shuffles::of(network, SEED, runs);
        let measures = Mixing::of(&counts);
        let assortativity = measures.assortativity.map(|observed| {
            // The observed labelling counts as one more shuffle, as in the other tests.
            let labellings = shuffles.shuffled.iter().chain([&counts]);
            let values: Vec<f64> = labellings.filter_map(|counts| Mixing::of(counts).assortativity).collect();
            let each = 1.0 / values.len() as f64;
            Chance::among(observed, &values.iter().map(|&value| (value, each)).collect::<Vec<_>>())
        });
        // Around a hub, every labelling can be disassortative: to be less so than others is not homophily.
        let verdict = match assortativity {
            Some(Chance { side: Side::Above, observed, .. }) if observed > 0.0 => Side::Above,
            Some(Chance { side: Side::Below, observed, .. }) if observed < 0.0 => Side::Below,
            _ => Side::Within,
        };
        let is_wide = |chance: Chance| chance.high.max(-chance.low) > MARKED_ASSORTATIVITY;
        let minority_ends = 2.0 * f64::from(counts.links_aa) + f64::from(counts.links_ab);
        MixingReport {
            measures,
            expected_across: minority_ends * (1.0 - minority_ends / (2.0 * counts.links())),
            assortativity,
            verdict,
            is_too_small: verdict == Side::Within
                && (counts.nodes_a.min(counts.nodes_b) < SMALLEST_GROUP || assortativity.is_none_or(is_wide)),
            shuffled: shuffles.test(),
            homophily: estimate_homophily(&counts).expect("a network's own counts are possible"),
            perceived_share: PerceivedShare::of(network),
        }
    }
}
