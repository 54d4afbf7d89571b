//! How news travels within and between the groups.

use super::{Audit, SEED, affordable};
use crate::measure::{Paths, SpreadTotals, USUAL_PROBABILITY};
use crate::network::Group;
use serde::Serialize;

const VISITS: f64 = 200e6;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SpreadReport {
    pub probability: f64,
    pub runs: u32,
    /// How many of the runs started in the minority.
    pub minority_runs: u32,
    pub paths: Paths,
}

impl Audit {
    pub fn spread(&self) -> SpreadReport {
        let (network, counts) = (self.undirected(), self.undirected().counts());
        let runs = affordable(VISITS, counts.nodes() + counts.links(), 50, 10_000);
        let totals = SpreadTotals::of(network, USUAL_PROBABILITY, SEED, runs);
        let minority_runs =
            (totals.pairs[Group::Minority][Group::Majority] / u64::from(counts.nodes_b)) as u32;
        SpreadReport { probability: USUAL_PROBABILITY, runs, minority_runs, paths: totals.paths() }
    }
}
