//! Network in, numbers out. Nothing here knows how a network was made or how a number is shown.

mod ranked_groups;
mod spread;

pub use ranked_groups::{Level, RankedGroups, TopLevels, best_first, is_tie};
pub use spread::{Outbreak, Path, Paths, SpreadOptions, SpreadTotals, spread};
