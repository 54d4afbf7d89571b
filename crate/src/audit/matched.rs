//! The rank curve of the model that is set to resemble the network.

use super::{Audit, SEED, affordable};
use crate::Result;
use crate::experiment::{Experiment, Measure, Series, Setting, Tally};
use crate::measure::Ranking;
use crate::model::MatchedModel;
use serde::Serialize;

/// The model has the network's size, so that chance plays the same part, up to the size of the paper's curves.
const MOST_NODES: f64 = 5000.0;
/// A dense network's model has fewer nodes, to keep within this.
const MOST_LINKS: f64 = 500_000.0;
const VISITS: f64 = 2e6;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModelComparison {
    pub matched: MatchedModel,
    pub runs: u32,
    /// The minority's share of each size of top.
    pub degree: Series,
    pub pagerank: Series,
}

impl Audit {
    /// `None` if no setting gives the network's counts, or if it is directed, which the model is not.
    pub fn model(&self, tops: &[f64]) -> Result<Option<ModelComparison>> {
        let counts = self.undirected().counts();
        let links_each = counts.links() / counts.nodes();
        let nodes = counts.nodes().min(MOST_NODES).min((MOST_LINKS / links_each).max(2.0 * links_each));
        let matched = MatchedModel::of(&counts, nodes as u32).ok();
        let Some(matched) = matched.filter(|_| !self.selected.network.is_directed()) else { return Ok(None) };

        let setting =
            |ranking| Setting { ranking: Some(ranking), tops: tops.into(), ..Setting::of(matched.options) };
        let runs = affordable(VISITS, nodes * (1.0 + links_each), 20, 200);
        let settings = vec![setting(Ranking::Degree), setting(Ranking::PageRank)];
        let experiment = Experiment { settings, measures: vec![Measure::TopShare], runs, seed: SEED };
        let mut tally = Tally::new(&experiment)?;
        tally.add(0, &experiment.run(0..experiment.task_count())?);
        let [degree, pagerank] = [0, 1].map(|setting| tally.outcome(setting).series.remove(0));
        Ok(Some(ModelComparison { matched, runs, degree, pagerank }))
    }
}
