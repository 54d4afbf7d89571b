use crate::support::{assert_close, mean_and_error, network, seeded};
use homophily::measure::{Ranking, Rankings};
use homophily::model::{FollowerOptions, grow_followers};
use homophily::network::{Group, Network};
use homophily::random::{Purpose, Stream, stream, unit};
use proptest::prelude::*;
use rand::seq::SliceRandom;

fn options(
    nodes: u32,
    links: u32,
    minority_fraction: f64,
    h: [f64; 2],
    exponents: [f64; 2],
) -> FollowerOptions {
    let ([h_aa, h_bb], [activity_exponent_a, activity_exponent_b]) = (h, exponents);
    FollowerOptions { nodes, links, minority_fraction, h_aa, h_bb, activity_exponent_a, activity_exponent_b }
}

fn pick(weights: &[f64], stream: &mut Stream) -> Option<usize> {
    let mut left = unit(stream) * weights.iter().sum::<f64>();
    weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}

/// The definition, with every weight worked out afresh for every draw.
fn literally(options: &FollowerOptions, seed: u32) -> Network {
    let (stream, nodes) = (&mut stream(seed, Purpose::Repeat, 1), options.nodes as usize);
    let minority = (options.minority_fraction * nodes as f64).round() as usize;
    let mut in_minority: Vec<bool> = (0..nodes).map(|node| node < minority).collect();
    in_minority.shuffle(stream);
    let laws = [options.activity_exponent_b, options.activity_exponent_a]
        .map(|exponent| (1..nodes).map(|k| (k as f64).powf(-exponent)).collect::<Vec<_>>());
    let activity: Vec<f64> =
        in_minority.iter().map(|&a| 1.0 + pick(&laws[a as usize], stream).unwrap() as f64).collect();
    let (mut links, mut followers, mut follows) = (Vec::new(), vec![0.0; nodes], vec![false; nodes]);
    while links.len() < options.links as usize {
        let source = pick(&activity, stream).unwrap();
        let own = if in_minority[source] { options.h_aa } else { options.h_bb };
        let weight = |node: usize| {
            let is_open = node != source && (follows[node] || 100 * links.len() < nodes);
            let h = if in_minority[node] == in_minority[source] { own } else { 1.0 - own };
            f64::from(is_open) * h * (followers[node] + 1.0)
        };
        let Some(target) = pick(&(0..nodes).map(weight).collect::<Vec<_>>(), stream) else { continue };
        if !links.contains(&[source as u32, target as u32]) {
            links.push([source as u32, target as u32]);
            followers[target] += 1.0;
            follows[source] = true;
        }
    }
    network(in_minority.into_iter().map(Group::minority_if).collect(), links, true)
}

fn summary(network: Network) -> [f64; 7] {
    let (counts, followers) = (network.counts(), network.degrees());
    let follows: Vec<u32> =
        (0..followers.len() as u32).map(|node| network.outgoing().of(node).len() as u32).collect();
    let most = |degrees: &[u32]| *degrees.iter().max().unwrap();
    let none = |degrees: &[u32]| degrees.iter().filter(|&&degree| degree == 0).count() as u32;
    let never_open =
        followers.iter().zip(&follows).filter(|&(&followers, &follows)| followers > 0 && follows == 0);
    let never_open = never_open.count() as u32;
    [
        counts.links_aa,
        counts.links_bb,
        most(&followers),
        none(&followers),
        most(&follows),
        none(&follows),
        never_open,
    ]
    .map(f64::from)
}

#[test]
fn matches_the_literal_version_in_distribution() {
    for options in [
        options(8, 30, 0.25, [0.9, 0.3], [2.0, 3.0]),
        options(40, 120, 0.3, [0.0, 0.0], [1.2, 2.5]),
        options(40, 100, 0.2, [1.0, 0.8], [2.5, 1.5]),
        options(250, 60, 0.2, [0.7, 0.4], [3.0, 2.0]),
    ] {
        let fast: Vec<_> = (0..2000).map(|seed| summary(grow_followers(&options, seed).unwrap())).collect();
        let slow: Vec<_> = (0..2000).map(|seed| summary(literally(&options, seed))).collect();
        for statistic in 0..7 {
            let differences: Vec<f64> =
                fast.iter().zip(&slow).map(|(a, b)| a[statistic] - b[statistic]).collect();
            let (mean, error) = mean_and_error(&differences);
            assert_close(mean, 0.0, 4.0 * error, &format!("statistic {statistic} of {options:?}"));
        }
    }
}

#[test]
fn the_majoritys_taste_decides_the_top_by_pagerank() {
    for (h_bb, expected) in [(0.2, 0.48), (0.5, 0.19), (0.8, 0.03)] {
        let share = |seed| {
            let network = grow_followers(&options(2000, 6000, 0.2, [0.5, h_bb], [3.0; 2]), seed).unwrap();
            Rankings::default().ranked(&network, Ranking::PageRank).top_share(0.1).unwrap()
        };
        let (mean, error) = mean_and_error(&(0..100).map(share).collect::<Vec<_>>());
        // The reference values come from a simulation with an error of 0.01.
        assert_close(mean, expected, 3.0 * error.hypot(0.01), "top share");
    }
}

#[test]
fn fills_every_allowed_pair_and_refuses_one_more() {
    for (h, pairs) in [([0.5, 0.5], 90), ([0.0, 0.0], 42), ([0.0, 0.5], 84)] {
        assert_eq!(
            grow_followers(&options(10, pairs, 0.3, h, [2.0; 2]), 1).unwrap().links().len(),
            pairs as usize
        );
        let refusal = options(10, pairs + 1, 0.3, h, [2.0; 2]).check().unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("links must be a whole number from 0 to {pairs}")), "{refusal}");
    }
    let refusal = options(10, 5, 0.3, [0.5; 2], [2.0, 1.0]).check().unwrap_err().to_string();
    assert_eq!(refusal, "activityExponentB must be a number from 1.1 to 10, but is 1");
}

#[test]
fn a_run_that_stalls_is_refused() {
    let refusal = grow_followers(&options(10, 60, 0.3, [1e-12; 2], [2.0; 2]), 1).unwrap_err();
    assert!(refusal.to_string().starts_with("links is too high"), "{refusal}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn links_are_simple_and_as_many_as_asked(
        nodes in 300..600u32,
        links in 0..2000u32,
        f in 0.1..0.5,
        h in (prop_oneof![Just(0.0), Just(1e-300), Just(1.0), 0.0..1.0], prop_oneof![Just(0.0), 0.0..1.0]),
        exponents in [1.1..4.0, 1.1..4.0],
        seed: u32,
    ) {
        let grown = grow_followers(&options(nodes, links, f, h.into(), exponents), seed).unwrap();
        prop_assert_eq!(network(grown.groups().to_vec(), grown.links().to_vec(), true).links().len(), links as usize);
        prop_assert_eq!(grown.counts().nodes_a, (f * f64::from(nodes)).round() as u32);
        prop_assert!(h.0 > 0.0 || grown.counts().links_aa == 0);
    }
}
