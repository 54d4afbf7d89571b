//! Network in, numbers out. Nothing here knows how a network was made or how a number is shown.

mod exponents;
mod fair_ranking;
mod inequality;
mod mixing;
mod perception;
mod ranked_groups;
mod shuffle;
mod spread;

pub use exponents::Exponents;
pub use fair_ranking::{FairRanking, Moves};
pub use mixing::Mixing;
pub use perception::PerceivedShare;
pub use ranked_groups::{Level, RankedGroups, TopLevels, best_first, is_tie};
pub use shuffle::{
    AgainstChance, DEFAULT_SHUFFLES, SHUFFLES, SHUFFLES_PER_PASS, ShuffleTest, Shuffles, Verdict,
};
pub use spread::{Outbreak, Path, Paths, SpreadOptions, SpreadTotals, spread};
