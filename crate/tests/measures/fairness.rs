use crate::support::{assert_close, seeded};
use homophily::measure::{FairRanking, RankedGroups, best_first};
use homophily::network::Group::{self, Majority, Minority};
use proptest::prelude::*;

/// Few distinct scores, so that ties are common.
fn scored_nodes() -> impl Strategy<Value = (Vec<Group>, Vec<f64>)> {
    let node = (prop::bool::weighted(0.3).prop_map(Group::minority_if), (0..8u32).prop_map(f64::from));
    prop::collection::vec(node, 0..40).prop_map(|nodes| nodes.into_iter().unzip())
}

#[test]
fn moves_name_who_enters_and_leaves_but_not_exchanges_between_ties() {
    let groups = [Majority, Majority, Majority, Majority, Minority, Minority, Minority, Minority];
    let moves = |scores: [f64; 8]| {
        let moves = FairRanking::of(&groups, &scores).moves(0.5);
        (moves.moved_in, moves.moved_out)
    };
    assert_eq!(moves([8.0, 7.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0]), (vec![4, 5], vec![2, 3]));
    assert_eq!(moves([8.0, 7.0, 6.0, 5.0, 5.0, 3.0, 2.0, 1.0]), (vec![5], vec![2]));
    assert_eq!(moves([1.0; 8]), (vec![], vec![]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fair_order_keeps_each_groups_own_and_every_prefixs_share((groups, scores) in scored_nodes()) {
        let fair = FairRanking::of(&groups, &scores);
        let only = |group, order: &[u32]| -> Vec<u32> {
            order.iter().copied().filter(|&node| groups[node as usize] == group).collect()
        };
        for group in Group::BOTH {
            prop_assert_eq!(only(group, fair.order()), only(group, &best_first(&scores)));
        }
        let (nodes, minority) = (groups.len(), only(Minority, fair.order()).len());
        for places in 1..=nodes {
            prop_assert!((only(Minority, &fair.order()[..places]).len() * nodes).abs_diff(places * minority) < nodes);
        }
        let mut already_fair = vec![0.0; nodes];
        (1..).zip(fair.order()).for_each(|(place, &node)| already_fair[node as usize] = 1.0 / f64::from(place));
        let again = FairRanking::of(&groups, &already_fair);
        prop_assert_eq!(again.order(), fair.order());
        prop_assert!(again.moves(0.3).moved_in.is_empty());
    }

    #[test]
    fn gini_and_mean_gap_follow_their_definitions((groups, scores) in scored_nodes()) {
        let (ranked, nodes, total) = (RankedGroups::from_scores(&groups, &scores), scores.len() as f64, scores.iter().sum::<f64>());
        let differences: f64 = scores.iter().flat_map(|a| scores.iter().map(move |b| (a - b).abs())).sum();
        prop_assert_eq!(ranked.gini(), (total > 0.0).then(|| differences / (2.0 * nodes * total)));
        prop_assert_eq!(ranked.mean_gap().is_some(), groups.contains(&Minority) && groups.contains(&Majority));
        if let Some(gap) = ranked.mean_gap() {
            let shares: f64 = (0..2000).map(|step| ranked.top_share((f64::from(step) + 0.5) / 2000.0).unwrap()).sum();
            assert_close(gap, shares / 2000.0 - ranked.sizes().minority() / nodes, 1e-5, "mean gap");
        }
    }
}
