use homophily::model::{Model, ModelOptions, grow};
use homophily::network::{Group, Network};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn reference(name: &str) -> Vec<Value> {
    let path = format!("{}/../tests/reference/{name}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn grown(nodes: u32, minority_fraction: f64, h: f64, m: f64, seed: u32) -> Network {
    grow(&Model::new(ModelOptions::symmetric(nodes, minority_fraction, h, m)).unwrap(), seed)
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64, what: &str) {
    assert!((found - expected).abs() <= tolerance, "{what}: {found}, expected {expected} ± {tolerance}");
}

/// The mean of a sample, and its standard error.
pub fn mean_and_error(sample: &[f64]) -> (f64, f64) {
    let count = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / count;
    let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn network(groups: Vec<Group>, links: Vec<[u32; 2]>, directed: bool) -> Network {
    if directed { Network::new_directed(groups, links) } else { Network::new(groups, links) }.unwrap()
}

pub fn unlabelled(nodes: u32, links: Vec<[u32; 2]>, directed: bool) -> Network {
    network(vec![Group::Majority; nodes as usize], links, directed)
}

/// Small networks of every kind: directed or not, in pieces, with no links, with one group.
pub fn any_network() -> impl Strategy<Value = Network> {
    (1..14u32, any::<bool>()).prop_flat_map(|(nodes, directed)| {
        let groups = prop::collection::vec(any::<bool>().prop_map(Group::minority_if), nodes as usize);
        let links = prop::collection::vec([0..nodes, 0..nodes], 0..3 * nodes as usize);
        (groups, links).prop_map(move |(groups, links)| network(groups, links, directed))
    })
}
