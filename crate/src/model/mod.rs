//! Checked parameters, growth, theory, and estimating homophily from a network's counts.

mod closure;
mod degree_law;
mod growth;
mod link_ends;
mod parameters;
mod root;
mod steady;
mod theory;

pub use degree_law::{DegreeLaw, Thresholds, activity_for_parity, ln_share_with_at_least};
pub use growth::grow;
pub use parameters::{Model, ModelOptions, Taste};
pub use root::bisect;
pub use steady::{MAX_STEADY_NODES, grow_steadily, odds};
pub use theory::Theory;
