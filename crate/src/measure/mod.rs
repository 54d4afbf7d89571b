//! Network in, numbers out. Nothing here knows how a network was made or how a number is shown.

#[cfg(feature = "files")]
mod auc;
mod betweenness;
mod closeness;
mod eigenvector;
mod exponents;
mod fair_ranking;
#[cfg(feature = "files")]
mod features;
mod flow;
#[cfg(feature = "files")]
mod folds;
mod histogram;
mod history;
mod inequality;
mod labellings;
mod lanczos;
mod line_up;
mod mixing;
mod pagerank;
mod perception;
#[cfg(feature = "files")]
mod prediction;
mod ranked_groups;
mod ranking;
#[cfg(feature = "files")]
mod regression;
mod scores;
mod search;
mod shuffle;
mod sources;
mod spread;
#[cfg(feature = "files")]
mod triangles;

pub use betweenness::betweenness;
pub use closeness::closeness;
pub use exponents::Exponents;
pub use fair_ranking::{FairRanking, Moves};
#[cfg(feature = "files")]
pub use features::{FeatureSource, Features};
pub use histogram::DegreeHistogram;
pub use history::History;
pub use line_up::line_up;
pub use mixing::Mixing;
pub use pagerank::pagerank;
pub use perception::PerceivedShare;
#[cfg(feature = "files")]
pub use prediction::{Prediction, SMALLEST_GROUP_TO_PREDICT};
pub use ranked_groups::{Level, RankedGroups, TopLevels, best_first, is_tie};
pub use ranking::{Ranking, Rankings, scores};
pub use scores::{Sampled, Scores};
pub use shuffle::{AgainstChance, DEFAULT_SHUFFLES, SHUFFLES, ShuffleTest, Shuffles, Verdict};
pub use sources::Effort;
pub use spread::{
    Passage, Paths, SpreadOptions, SpreadTotals, Telling, USUAL_PROBABILITY, spread, trace_spread,
};
