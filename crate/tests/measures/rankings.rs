use crate::support::{any_network, assert_close, grown, mean_and_error, reference, seeded, unlabelled};
use homophily::measure::{
    Effort, RankedGroups, Ranking, Scores, betweenness, closeness, is_tie, pagerank, scores,
};
use homophily::network::Network;
use proptest::prelude::*;
use serde_json::{from_value, json};

#[track_caller]
fn assert_agree(found: &[f64], expected: &[f64], what: &str) {
    assert_eq!(found.len(), expected.len());
    for (&found, &expected) in found.iter().zip(expected) {
        assert_close(found, expected, 1e-9 + 1e-7 * expected, what);
    }
}

#[test]
fn every_ranking_agrees_with_igraph() {
    let cases = reference("rankings.json");
    assert_eq!(cases.len(), 13);
    for case in cases {
        let links = from_value(case["links"].clone()).unwrap();
        let network = unlabelled(case["nodes"].as_u64().unwrap() as u32, links, case["directed"] == true);
        let check = |found: &[f64], key: &str| {
            assert_agree(
                found,
                &from_value::<Vec<f64>>(case[key].clone()).unwrap(),
                &format!("{}, {key}", case["name"]),
            )
        };
        for ranking in Ranking::ALL {
            let Scores { values, sampled, converged } = scores(&network, ranking);
            assert!(converged && sampled.is_none());
            check(&values, json!(ranking).as_str().unwrap());
        }
        check(&pagerank(&network, &from_value::<Vec<u32>>(case["restarts"].clone()).unwrap()), "restarted");
    }
}

/// For every pair, the length and the number of its shortest paths, from powers of the adjacency matrix.
fn shortest_paths(network: &Network) -> Vec<Vec<Option<(usize, f64)>>> {
    let nodes = network.node_count();
    let from = |source: usize| {
        let mut walks: Vec<f64> = (0..nodes).map(|node| f64::from(node == source)).collect();
        let mut shortest = vec![None; nodes];
        for length in 0..nodes {
            for node in (0..nodes).filter(|&node| walks[node] > 0.0) {
                shortest[node].get_or_insert((length, walks[node]));
            }
            walks = inflow(network, &walks);
        }
        shortest
    };
    (0..nodes).map(from).collect()
}

fn inflow(network: &Network, values: &[f64]) -> Vec<f64> {
    let into = |node| network.incoming().of(node).iter().map(|&other| values[other as usize]).sum();
    (0..values.len() as u32).map(into).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn path_scores_follow_their_definitions(network in any_network()) {
        let (paths, nodes) = (shortest_paths(&network), network.node_count());
        let (between, close) = (scores(&network, Ranking::Betweenness), scores(&network, Ranking::Closeness));
        for node in 0..nodes {
            let others = || (0..nodes).filter(|&other| other != node);
            let through = |(from, to): (usize, usize)| {
                let (whole, first, second) = (paths[from][to]?, paths[from][node]?, paths[node][to]?);
                (first.0 + second.0 == whole.0).then(|| first.1 * second.1 / whole.1)
            };
            let pairs = others().flat_map(|from| others().map(move |to| (from, to)));
            let shares = pairs.filter(|(from, to)| network.is_directed() || from < to).filter_map(through);
            assert_close(between.values[node], shares.sum(), 1e-10, "betweenness");
            let distances: Vec<f64> = others().filter_map(|from| Some(paths[from][node]?.0 as f64)).collect();
            let expected = if distances.is_empty() { 0.0 } else { 1.0 / mean_and_error(&distances).0 };
            assert_close(close.values[node], expected, 1e-12, "closeness");
        }
    }

    #[test]
    fn pagerank_is_where_a_walker_ends_up(network in any_network()) {
        let nodes = network.node_count();
        let mut chances = vec![1.0 / nodes as f64; nodes];
        for _ in 0..200 {
            let mut next = vec![0.15 / nodes as f64; nodes];
            for (node, chance) in (0..).zip(&chances) {
                let exits = network.outgoing().of(node);
                let exits = if exits.is_empty() { (0..nodes as u32).collect() } else { exits.to_vec() };
                exits.iter().for_each(|&to| next[to as usize] += 0.85 * chance / exits.len() as f64);
            }
            chances = next;
        }
        assert_agree(&scores(&network, Ranking::PageRank).values, &chances, "pagerank");
    }

    #[test]
    fn eigenvector_scores_are_the_leading_eigenvector(network in any_network()) {
        let Scores { values, converged, .. } = scores(&network, Ranking::Eigenvector);
        prop_assert!(converged || network.is_directed());
        prop_assert_eq!(values.iter().copied().fold(0.0, f64::max), 1.0);
        let product = inflow(&network, &values);
        let eigenvalue = product.iter().sum::<f64>() / values.iter().sum::<f64>();
        for (product, value) in product.iter().zip(&values) {
            assert_close(*product, eigenvalue * value, if converged { 1e-9 } else { 1e-3 }, "A·x");
        }
        // Walks multiply at the rate of the leading eigenvalue.
        let walks = (0..200).fold(vec![1.0; values.len()], |walks, _| inflow(&network, &walks));
        assert_close(eigenvalue, walks.iter().sum::<f64>().powf(1.0 / 200.0), 0.1 * eigenvalue, "eigenvalue");
    }
}

#[test]
fn mirror_images_tie() {
    for (m, directed) in [(1.0, false), (2.0, false), (2.0, true)] {
        let (half, last) = (600, 1199);
        let mut links = grown(half, 0.2, 0.3, m, 5).links().to_vec();
        links.extend([[0, 7], [1, 30], [2, 90], [300, last - 300]]);
        // The image's links come in the opposite order, so its sums round differently.
        let image: Vec<_> = links.iter().rev().map(|link| link.map(|node| last - node)).collect();
        let network = unlabelled(2 * half, [links, image].concat(), directed);
        for ranking in Ranking::ALL {
            let values = scores(&network, ranking).values;
            for (one, other) in values.iter().zip(values.iter().rev()) {
                assert!(is_tie(one.max(*other), one.min(*other)), "{ranking:?}, m = {m}: {one} and {other}");
            }
        }
    }
}

#[test]
fn a_long_path_has_a_sine_for_its_eigenvector() {
    let found = scores(
        &unlabelled(1001, (0..1000).map(|node| [node, node + 1]).collect(), false),
        Ranking::Eigenvector,
    );
    let sine: Vec<f64> =
        (1..=1001).map(|place| (f64::from(place) * std::f64::consts::PI / 1002.0).sin()).collect();
    assert!(found.converged);
    assert_agree(&found.values, &sine, "path");
}

#[test]
fn lesser_pieces_score_exactly_zero_by_eigenvector() {
    let network = unlabelled(7, vec![[0, 1], [1, 2], [2, 0], [2, 3], [4, 5], [5, 6]], false);
    assert_eq!(scores(&network, Ranking::Eigenvector).values[4..], [0.0; 3]);
}

#[test]
fn betweenness_survives_more_paths_than_a_float_can_count() {
    let diamonds = 1100;
    let diamond = |top: u32| [[top, top + 1], [top, top + 2], [top + 1, top + 3], [top + 2, top + 3]];
    let chain =
        unlabelled(3 * diamonds + 1, (0..diamonds).flat_map(|place| diamond(3 * place)).collect(), true);
    let values = scores(&chain, Ranking::Betweenness).values;
    let joints: Vec<f64> = values.into_iter().step_by(3).collect();
    let pairs_across: Vec<f64> =
        (0..=diamonds).map(|place| f64::from(9 * place * (diamonds - place))).collect();
    assert_agree(&joints, &pairs_across, "joints");
}

#[test]
fn samples_are_as_far_off_as_they_say() {
    let mut links = grown(1500, 0.2, 0.8, 2.0, 1).links().to_vec();
    links.extend([[1500, 1501], [1501, 1502]]);
    let network = unlabelled(1504, links, false);
    for (measure, visits) in [(betweenness as fn(&Network, Effort) -> Scores, 700_000), (closeness, 60_000)] {
        let exact = measure(&network, Effort::default()).values;
        let size: f64 = exact.iter().map(|value| value * value).sum();
        let squared_error_over_claim = |seed| {
            let Scores { values, sampled, .. } = measure(&network, Effort { visits, seed });
            let error: f64 = values.iter().zip(&exact).map(|(found, exact)| (found - exact).powi(2)).sum();
            error / size / sampled.unwrap().relative_error.powi(2)
        };
        let (mean, error) = mean_and_error(&(0..60).map(squared_error_over_claim).collect::<Vec<_>>());
        assert!(error < 0.15);
        assert_close(mean, 1.0, 4.0 * error, "squared error over its estimate");
    }
    let sample = closeness(&network, Effort { visits: 60_000, seed: 0 });
    assert_eq!(sample.values[1500..], [2.0 / 3.0, 1.0, 2.0 / 3.0, 0.0]);
}

#[test]
fn ranked_groups_follow_the_scores_even_with_no_nodes() {
    for network in [grown(200, 0.3, 0.7, 2.0, 1), unlabelled(0, vec![], false), unlabelled(0, vec![], true)] {
        for ranking in Ranking::ALL {
            let values = scores(&network, ranking).values;
            assert_eq!(
                homophily::measure::Rankings::default().ranked(&network, ranking).clone(),
                RankedGroups::from_scores(network.groups(), &values)
            );
        }
    }
}
