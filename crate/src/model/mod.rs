//! Checked parameters, growth, theory, and estimating homophily from a network's counts.

mod activity;
mod census;
mod closure;
mod degree_law;
mod estimate;
mod estimate_error;
mod followers;
mod growth;
mod link_ends;
mod link_set;
mod linker;
mod matched;
mod mean_field;
mod member;
mod parameters;
mod picker;
mod pile;
mod readings;
mod root;
mod steady;
mod targets;
mod theory;

pub use degree_law::{DegreeLaw, Thresholds, activity_for_parity, ln_share_with_at_least};
pub use estimate::{HomophilyEstimate, SharedHomophily, estimate_homophily};
#[cfg(feature = "files")]
pub(crate) use estimate_error::logistic;
pub use estimate_error::{Interval, Z_95};
pub use followers::{FollowerOptions, grow_followers};
pub use growth::{first_arrivals, grow};
pub use matched::MatchedModel;
pub use parameters::{Model, ModelOptions, Taste};
pub use root::bisect;
pub use steady::{grow_steadily, odds, odds_of_next_pick};
pub use theory::Theory;
