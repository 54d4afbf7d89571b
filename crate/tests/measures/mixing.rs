use crate::support::{any_network, assert_close, grown, network, seeded};
use homophily::measure::{DEFAULT_SHUFFLES, Mixing, PerceivedShare, Shuffles, Verdict};
use homophily::network::{Counts, Group};
use proptest::prelude::*;

#[test]
fn what_cannot_be_measured_is_none() {
    let mixing = |[nodes_a, nodes_b, links_aa, links_ab, links_bb]: [u32; 5]| {
        Mixing::of(&Counts { nodes_a, nodes_b, links_aa, links_ab, links_bb })
    };
    assert_eq!(mixing([0, 0, 0, 0, 0]), Mixing::default());
    assert_eq!(mixing([3, 4, 0, 0, 0]), Mixing { connectance: Some(0.0), ..Mixing::default() });
    let one_group = Mixing { connectance: Some(0.5), dyadicity_b: Some(1.0), ..Mixing::default() };
    assert_eq!(mixing([0, 4, 0, 0, 3]), one_group);
    let star = mixing([1, 4, 0, 4, 0]);
    assert_eq!((star.dyadicity_a, star.adjusted_assortativity, star.assortativity), (None, None, Some(-1.0)));
}

#[test]
fn shuffles_follow_the_distribution_of_all_labellings() {
    let network = grown(12, 0.34, 0.8, 2.0, 3);
    let labelling =
        |bits: u32| (0..12).map(|node| Group::minority_if(bits >> node & 1 == 1)).collect::<Vec<_>>();
    let subsets = (0..1u32 << 12).filter(|bits| bits.count_ones() == 4);
    let all: Vec<Counts> = subsets.map(|bits| Counts::of(&labelling(bits), network.links())).collect();
    let runs = 50_000;
    let shuffles = Shuffles::of(&network, 1, runs);
    let share = |among: &[Counts], is_it: &dyn Fn(&Counts) -> bool| {
        among.iter().filter(|counts| is_it(counts)).count() as f64 / among.len() as f64
    };
    let margin = |chance: f64| 4.5 * (chance * (1.0 - chance) / f64::from(runs)).sqrt();
    for outcome in &all {
        let chance = share(&all, &|counts| counts == outcome);
        assert_close(
            share(&shuffles.shuffled, &|counts| counts == outcome),
            chance,
            margin(chance),
            "outcome",
        );
    }
    let across = network.counts().links_ab;
    let tail = share(&all, &|counts| counts.links_ab <= across)
        .min(share(&all, &|counts| counts.links_ab >= across));
    assert_close(
        shuffles.test().heterophilicity.unwrap().p_value / 2.0,
        tail.min(0.5),
        margin(tail),
        "p-value",
    );
}

#[test]
fn counters_do_not_overflow_in_a_complete_network() {
    let links = (0..60).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    let complete = network((0..60).map(|node| Group::minority_if(node > 0)).collect(), links, false);
    assert_eq!(Shuffles::of(&complete, 1, 70).shuffled, [complete.counts(); 70]);
}

#[test]
fn verdicts_name_the_direction() {
    let verdicts = |h| {
        let test = Shuffles::of(&grown(1000, 0.4, h, 2.0, 1), 1, DEFAULT_SHUFFLES).test();
        [test.dyadicity_a, test.dyadicity_b, test.heterophilicity].map(|result| result.unwrap().verdict)
    };
    assert_eq!(verdicts(0.95), [Verdict::Dyadic, Verdict::Dyadic, Verdict::Heterophobic]);
    assert_eq!(verdicts(0.05), [Verdict::AntiDyadic, Verdict::AntiDyadic, Verdict::Heterophilic]);
}

#[test]
fn one_neutral_network_in_twenty_gets_a_verdict() {
    let has_verdict = |&seed: &u32| {
        let test = Shuffles::of(&grown(600, 0.3, 0.5, 4.0, seed), seed, 119).test();
        test.heterophilicity.unwrap().verdict != Verdict::Chance
    };
    let share = (0..1500).filter(has_verdict).count() as f64 / 1500.0;
    assert_close(share, 0.05, 3.5 * (0.05 * 0.95 / 1500.0f64).sqrt(), "false alarms");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn ranges_agree_with_verdicts(network in any_network(), seed: u32) {
        let test = Shuffles::of(&network, seed, 150).test();
        for result in [test.dyadicity_a, test.dyadicity_b, test.heterophilicity].into_iter().flatten() {
            let is_chance = result.verdict == Verdict::Chance;
            prop_assert_eq!((result.null_low..=result.null_high).contains(&result.observed), is_chance);
            prop_assert_eq!(result.p_value > 0.05, is_chance);
        }
    }

    #[test]
    fn perceived_share_is_a_mean_over_those_who_see_someone(network in any_network()) {
        let seen_by = |node: u32| {
            let follows = |a, b| network.links().contains(&[a, b]);
            let sees = |&other: &u32| follows(node, other) || (!network.is_directed() && follows(other, node));
            (0..network.node_count() as u32).filter(sees).map(|other| f64::from(network.group(other) as u8)).collect()
        };
        let mean = |values: Vec<f64>| (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64);
        let expected = Group::BOTH.map(|group| {
            let members = (0..network.node_count() as u32).filter(|&node| network.group(node) == group);
            mean(members.filter_map(|node| mean(seen_by(node))).collect())
        });
        let found = PerceivedShare::of(&network);
        prop_assert_eq!([found.by_minority, found.by_majority], expected);
    }
}
