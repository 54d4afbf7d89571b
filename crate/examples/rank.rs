//! Grows a network at several levels of homophily, and prints the minority's share of its best-connected tenth.
//!
//! Run it with `cargo run --example rank`.

use homophily::measure::RankedGroups;
use homophily::model::{DegreeLaw, Model, ModelOptions, grow};

const NODES: u32 = 100_000;
const MINORITY_FRACTION: f64 = 0.2;
const LINKS_EACH: f64 = 2.0;
const TOP: f64 = 0.1;
const SEED: u32 = 7;

fn main() -> homophily::Result<()> {
    println!("h    grown   theory");
    for homophily in [0.2, 0.5, 0.8] {
        let model = Model::new(ModelOptions::symmetric(NODES, MINORITY_FRACTION, homophily, LINKS_EACH))?;
        let network = grow(&model, SEED);
        let grown = RankedGroups::by_degree(&network).top_share(TOP).expect("a grown network has nodes");
        println!("{homophily}  {grown:.4}  {:.4}", DegreeLaw::of(&model).top_share(TOP));
    }
    Ok(())
}
