use crate::support::{any_network, assert_close, grown, mean_and_error, network, seeded, unlabelled};
use homophily::measure::{FeatureSource, Features, Prediction, pagerank};
use homophily::network::{Group, Network};
use homophily::random::{Purpose, stream};
use proptest::prelude::*;
use rand::seq::SliceRandom;

fn features_of(network: &Network, seed: u32) -> Vec<Features> {
    FeatureSource::new(network, seed).features(None)
}

fn predict(network: &Network, seed: u32) -> Prediction {
    Prediction::of(&FeatureSource::new(network, seed)).unwrap()
}

#[test]
fn shuffled_labels_cannot_be_predicted() {
    for (nodes, m, runs) in [(100, 5.0, 400), (600, 2.0, 200)] {
        let shuffled = |seed| {
            let original = grown(nodes, 0.25, 0.9, m, seed);
            let mut groups = original.groups().to_vec();
            groups.shuffle(&mut stream(seed, Purpose::Shuffle, 0));
            predict(&network(groups, original.links().to_vec(), false), seed)
        };
        let predictions: Vec<Prediction> = (0..runs).map(shuffled).collect();
        let check = |value: fn(&Prediction) -> f64, expected: f64, what: &str| {
            let (mean, error) = mean_and_error(&predictions.iter().map(value).collect::<Vec<_>>());
            assert_close(mean, expected, 3.5 * error, what);
        };
        check(|prediction| prediction.auc_with_labels, 0.5, "with labels");
        check(|prediction| prediction.auc_without_labels, 0.5, "without labels");
        let covered =
            predictions.iter().filter(|found| !found.helps && found.gain_interval.high >= 0.0).count();
        let runs = f64::from(runs);
        assert_close(covered as f64 / runs, 0.95, 3.5 * (0.95 * 0.05 / runs).sqrt(), "coverage of no gain");
    }
}

#[test]
fn both_homophily_and_heterophily_help() {
    for h in [0.1, 0.9] {
        let prediction = predict(&grown(2000, 0.3, h, 2.0, 1), 1);
        assert!(prediction.helps && prediction.auc_with_labels > 0.85, "{prediction:?}");
    }
    assert!(!predict(&grown(2000, 0.3, 0.5, 2.0, 1), 1).helps);
    assert!(predict(&grown(2000, 0.3, 1.0, 4.0, 1), 1).auc_with_labels > 0.99);
}

#[test]
fn tiny_groups_are_too_small_to_tell_and_no_links_tell_nothing() {
    assert!(Prediction::of(&FeatureSource::new(&grown(100, 0.19, 0.9, 2.0, 1), 1)).is_none());
    let prediction = predict(&network(grown(100, 0.2, 0.9, 2.0, 1).groups().to_vec(), vec![], false), 1);
    assert_eq!((prediction.auc_with_labels, prediction.gain, prediction.helps), (0.5, 0.0, false));
}

#[test]
fn triangles_cope_with_a_hub() {
    let rim = 200_000;
    let wheel = (0..rim).flat_map(|node| [[node, (node + 1) % rim], [node, rim]]).collect();
    let features = features_of(&unlabelled(rim + 1, wheel, false), 1);
    assert_eq!((features[0].triangles_bb, features[rim as usize].triangles_bb), (2, rim));
}

#[test]
fn a_lone_minority_node_restarts_everyones_walk_but_its_own() {
    let lone = grown(50, 0.02, 0.5, 2.0, 1);
    let node = lone.groups().iter().position(|&group| group == Group::Minority).unwrap();
    let (features, expected) = (features_of(&lone, 3), pagerank(&lone, &[node as u32]));
    assert_eq!(features[node].restarted_pagerank, 0.0);
    let outside_its_fold =
        features.iter().zip(expected).filter(|(found, walk)| found.restarted_pagerank == *walk);
    assert_eq!(outside_its_fold.count(), 39);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_match_a_look_at_every_pair(network in any_network()) {
        let nodes = 0..network.node_count() as u32;
        let linked = |a, b| network.links().contains(&[a, b]) || network.links().contains(&[b, a]);
        for (node, found) in nodes.clone().zip(features_of(&network, 1)) {
            let (mut neighbours, mut triangles) = ([0; 2], [0; 3]);
            for a in nodes.clone().filter(|&a| linked(node, a)) {
                neighbours[network.group(a) as usize] += 1;
                for b in (0..a).filter(|&b| linked(node, b) && linked(a, b)) {
                    triangles[network.group(a) as usize + network.group(b) as usize] += 1;
                }
            }
            prop_assert_eq!([found.neighbours_b, found.neighbours_a], neighbours);
            prop_assert_eq!([found.triangles_bb, found.triangles_ab, found.triangles_aa], triangles);
            prop_assert_eq!((found.degree, found.triangles), (neighbours.iter().sum(), triangles.iter().sum()));
            prop_assert!(found.restarted_pagerank.is_finite());
        }
    }
}
