//! How news travels within and between the groups.

use super::{Audit, SEED, affordable};
use crate::measure::{Paths, SpreadTotals};
use crate::network::Group;
use serde::Serialize;

/// The paper's chance that one try passes the news on.
const PROBABILITY: f64 = 0.2;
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
        let totals = SpreadTotals::of(network, PROBABILITY, SEED, 0..runs);
        let minority_runs =
            (totals.pairs[Group::Minority][Group::Majority] / u64::from(counts.nodes_b)) as u32;
        SpreadReport { probability: PROBABILITY, runs, minority_runs, paths: totals.paths() }
    }
}
