//! Network in, numbers out. Nothing here knows how a network was made or how a number is shown.

mod betweenness;
mod closeness;
mod eigenvector;
mod exponents;
mod fair_ranking;
mod flow;
mod histogram;
mod history;
mod inequality;
mod lanczos;
mod line_up;
mod mixing;
mod pagerank;
mod perception;
mod ranked_groups;
mod ranking;
mod search;
mod shuffle;
mod sources;
mod spread;

pub use betweenness::betweenness;
pub use closeness::closeness;
pub use exponents::Exponents;
pub use fair_ranking::{FairRanking, Moves};
pub use histogram::DegreeHistogram;
pub use history::History;
pub use line_up::line_up;
pub use mixing::Mixing;
pub use pagerank::{DAMPING, pagerank};
pub use perception::PerceivedShare;
pub use ranked_groups::{Level, RankedGroups, TopLevels, best_first, is_tie};
pub use ranking::{Ranking, Sampled, Scores, scores};
pub use shuffle::{
    AgainstChance, DEFAULT_SHUFFLES, SHUFFLES, SHUFFLES_PER_PASS, ShuffleTest, Shuffles, Verdict,
};
pub use sources::Effort;
pub use spread::{Path, Paths, SpreadOptions, SpreadTotals, Telling, spread, trace_spread};
