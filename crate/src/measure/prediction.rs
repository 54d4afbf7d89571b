//! Baesens' question: do the labels around a node help to predict its own?

use super::auc::Comparison;
use super::features::{FeatureSource, Features};
use super::folds::FOLDS;
use super::regression::fit_and_predict;
use crate::model::{Interval, Z_95};
use crate::network::{Group, Network, Node};
use libm::{log, log1p};
use serde::Serialize;

/// With fewer in a group, a fold holds too few of them to say how uncertain its result is.
pub const SMALLEST_GROUP_TO_PREDICT: u32 = 20;

/// A link counts once for each of its ends, so linked nodes' results are not independent, as DeLong's
/// variance takes them to be. Counting every link twice doubles the variance of a mean.
const DEPENDENCE: f64 = 2.0;

/// The first inputs use no labels.
const UNLABELLED_INPUTS: usize = 3;
const INPUTS: usize = 10;

/// Cross-validated areas under the ROC curve: 0.5 is guessing and 1 is perfect.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Prediction {
    /// From degree, triangles and PageRank alone.
    pub auc_without_labels: f64,
    pub auc_with_labels: f64,
    pub gain: f64,
    pub gain_interval: Interval,
    /// Whether the whole interval lies above 0.
    pub helps: bool,
}

impl Prediction {
    /// `None` if a group is too small to tell. Each fold costs a listing of the triangles and two regressions.
    ///
    /// ```
    /// use homophily::measure::{FeatureSource, Prediction};
    /// use homophily::model::{Model, ModelOptions, grow};
    ///
    /// let network = grow(&Model::new(ModelOptions::symmetric(1000, 0.2, 0.9, 2.0))?, 7);
    /// assert!(Prediction::of(&FeatureSource::new(&network, 1)).unwrap().helps);
    /// # Ok::<(), homophily::Error>(())
    /// ```
    pub fn of(source: &FeatureSource) -> Option<Self> {
        Self::is_possible(&source.network)
            .then(|| Self::over(&(0..FOLDS).map(|fold| predict(source, fold)).collect::<Vec<_>>()))
    }

    /// Whether both groups are large enough, which is known without the features' PageRanks.
    pub fn is_possible(network: &Network) -> bool {
        let sizes = network.group_sizes();
        *sizes.minority().min(sizes.majority()) >= SMALLEST_GROUP_TO_PREDICT
    }

    /// Areas are averaged over folds: pooling would compare the scores of different regressions.
    fn over(folds: &[Comparison]) -> Self {
        let mean = |value: fn(&Comparison) -> f64| folds.iter().map(value).sum::<f64>() / FOLDS as f64;
        let (auc_without_labels, auc_with_labels) = (mean(|fold| fold.areas[0]), mean(|fold| fold.areas[1]));
        let gain = auc_with_labels - auc_without_labels;
        let margin = Z_95 * (DEPENDENCE * mean(|fold| fold.variance) / FOLDS as f64).sqrt();
        let gain_interval = Interval { low: gain - margin, high: gain + margin };
        Self { auc_without_labels, auc_with_labels, gain, gain_interval, helps: gain_interval.low > 0.0 }
    }
}

fn predict(source: &FeatureSource, fold: usize) -> Comparison {
    let FeatureSource { network, folds, .. } = source;
    let nodes = 0..network.node_count() as Node;
    let label = |node| (folds.of(node) != fold).then(|| network.group(node) == Group::Minority);
    let labels: Vec<Option<bool>> = nodes.clone().map(label).collect();
    let share = labels.iter().flatten().filter(|&&label| label).count() as f64
        / labels.iter().flatten().count() as f64;
    let rows: Vec<_> = source.features(Some(fold)).iter().map(|features| inputs(features, share)).collect();
    let held_out: Vec<Node> = nodes.filter(|&node| folds.of(node) == fold).collect();
    let predictions = [UNLABELLED_INPUTS, INPUTS].map(|width| {
        let log_odds = fit_and_predict(&rows.iter().map(|row| &row[..width]).collect::<Vec<_>>(), &labels);
        held_out.iter().map(|&node| log_odds[node as usize]).collect()
    });
    Comparison::of(&held_out.iter().map(|&node| network.group(node)).collect::<Vec<_>>(), &predictions)
}

/// Logarithms keep hubs from deciding the fit. `share` is the minority's, among the known labels.
fn inputs(features: &Features, share: f64) -> [f64; INPUTS] {
    let size = |count: u32| log1p(f64::from(count));
    [
        size(features.degree),
        size(features.triangles),
        log(features.pagerank),
        size(features.neighbours_a),
        size(features.neighbours_b),
        features.neighbour_share.unwrap_or(share),
        size(features.triangles_aa),
        size(features.triangles_ab),
        size(features.triangles_bb),
        log1p(features.restarted_pagerank / features.pagerank),
    ]
}
