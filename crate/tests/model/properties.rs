use crate::support::{model, seeded};
use homophily::measure::{RankedGroups, line_up};
use homophily::model::{DegreeLaw, Model, ModelOptions, Theory, activity_for_parity, grow};
use homophily::network::Group;
use proptest::prelude::*;
use std::collections::HashSet;

fn share() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), Just(1.0), Just(0.5), Just(1e-12), Just(5e-324), Just(1.0 - 1e-12), 0.0..1.0]
}

fn options() -> impl Strategy<Value = ModelOptions> {
    (2..120u32, [share(), share(), share()], [0.0..1.0f64, 0.0..1.0]).prop_map(
        |(nodes, [f, h_aa, h_bb], activity)| {
            let [m_a, m_b] = activity.map(|share| 1.0 + share.powi(3) * f64::from(nodes - 2));
            ModelOptions { h_aa, h_bb, m_a, m_b, ..ModelOptions::symmetric(nodes, f, 0.0, 1.0) }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn growth_keeps_its_rules(options in options(), seed: u32) {
        let model = Model::new(options).unwrap();
        let network = grow(&model, seed);
        prop_assert_eq!(f64::from(network.counts().nodes_a), (options.minority_fraction * f64::from(options.nodes)).round());
        prop_assert_eq!(network.links().iter().collect::<HashSet<_>>().len(), network.links().len());
        let h = |newcomer, target| model.taste()[network.group(newcomer)][network.group(target)];
        prop_assert!(network.links().iter().all(|&[newcomer, target]| target < newcomer && h(newcomer, target) > 0.0));
        for newcomer in model.founders()..options.nodes {
            let m = if network.group(newcomer) == Group::Minority { options.m_a } else { options.m_b };
            let open = (0..newcomer).filter(|&target| h(newcomer, target) > 0.0).count() as f64;
            let made = network.links().iter().filter(|link| link[0] == newcomer).count() as f64;
            prop_assert!((m.floor().min(open)..=m.ceil()).contains(&made));
        }
    }

    #[test]
    fn friends_of_friends_make_a_simple_network(options in options(), closure in share(), seed: u32) {
        let network = grow(&Model::new(ModelOptions { closure: Some(closure), ..options }).unwrap(), seed);
        prop_assert_eq!(network.links().iter().collect::<HashSet<_>>().len(), network.links().len());
    }

    #[test]
    fn theory_is_never_nan(options in options(), top in 1e-9..1.0) {
        let model = Model::new(options).unwrap();
        let Theory { degree_share, beta_a, beta_b, link_share_aa, link_share_bb, gamma_a, gamma_b } = Theory::of(&model);
        let law = DegreeLaw::of(&model);
        for share in [degree_share, beta_a, beta_b, link_share_aa, link_share_bb, Some(law.top_share(top))].into_iter().flatten() {
            prop_assert!((0.0..=1.0).contains(&share));
        }
        prop_assert!([gamma_a, gamma_b].into_iter().flatten().all(|gamma| gamma.is_finite() && gamma >= 2.0));
        prop_assert!((law.top_share(1.0) - options.minority_fraction).abs() < 1e-9);
    }

    #[test]
    fn the_degree_law_is_its_literal_product(h in 0.0..1.0, m in 1..12u32) {
        let model = model(100, 0.2, h, m.into());
        let (law, beta) = (DegreeLaw::of(&model), Theory::of(&model).beta_a.unwrap());
        let mut share = 1.0;
        for degree in (m..400).map(f64::from) {
            prop_assert!((law.share_with_at_least(Group::Minority, degree) / share - 1.0).abs() < 1e-10);
            share *= degree * beta / (degree * beta + 1.0);
        }
    }

    #[test]
    fn the_activity_for_parity_gives_parity(f in 0.05..0.5, h in 0.5..1.0, top in 0.02..0.3) {
        let options = ModelOptions::symmetric(1000, f, h, 3.0);
        let m_a = activity_for_parity(&Model::new(options).unwrap(), top).unwrap();
        let share = DegreeLaw::of(&Model::new(ModelOptions { m_a, ..options }).unwrap()).top_share(top);
        prop_assert!((share - f).abs() < 1e-9 && m_a > 3.0 - 1e-6);
    }

    /// A node's literal part in the top: the places left after all who beat it, shared with all who tie.
    #[test]
    fn ties_are_shared(people in prop::collection::vec((any::<bool>(), 0..5u32), 1..40), top in 0.001..1.0) {
        let groups: Vec<Group> = people.iter().map(|person| Group::minority_if(person.0)).collect();
        let degrees: Vec<u32> = people.iter().map(|person| person.1).collect();
        let places: f64 = top * people.len() as f64;
        let count = |is_counted: &dyn Fn(u32) -> bool| degrees.iter().filter(|&&other| is_counted(other)).count() as f64;
        let part = |own: u32| ((places - count(&|other| other > own)) / count(&|other| other == own)).clamp(0.0, 1.0);
        let literal = people.iter().filter(|person| person.0).map(|person| part(person.1)).sum::<f64>() / places;
        let blurred: Vec<f64> = degrees.iter().zip(0..).map(|(&degree, node)| f64::from(degree) * (1.0 + 1e-15 * f64::from(node))).collect();
        for ranked in [RankedGroups::from_degrees(&groups, &degrees), RankedGroups::from_scores(&groups, &blurred)] {
            prop_assert!((ranked.top_share(top).unwrap() - literal).abs() < 1e-12);
        }

        let (order, ranked) = (line_up(&groups, &blurred), RankedGroups::from_degrees(&groups, &degrees));
        prop_assert!(order.is_sorted_by(|&a, &b| degrees[a as usize] >= degrees[b as usize]));
        for places in 1..=order.len() {
            let held = order[..places].iter().filter(|&&node| people[node as usize].0).count() as f64;
            let shared = ranked.top_share(places as f64 / order.len() as f64).unwrap() * places as f64;
            prop_assert!((held - shared).abs() <= 0.5 + 1e-9);
        }
    }
}

#[test]
fn hard_settings_end() {
    let cases = [
        (200_000, 5e-6, 1e-12, 3.0),
        (200_000, 1.5e-5, 0.0, 3.0),
        (200_000, 5e-6, 1.0, 2.0),
        (1500, 0.2, 0.8, 1490.0),
        (1000, 0.5, 1e-12, 600.0),
    ];
    for (nodes, minority_fraction, h, m) in cases {
        let network = grow(&model(nodes, minority_fraction, h, m), 3);
        assert!(!network.links().is_empty() && network.links().len() as f64 <= f64::from(nodes) * m);
    }
}

#[test]
fn refusals_name_the_field_the_range_and_the_value() {
    let base = ModelOptions::symmetric(100, 0.2, 0.8, 2.0);
    let cases = [
        (ModelOptions { h_bb: 1.5, ..base }, "hBB must be a number from 0 to 1, but is 1.5"),
        (
            ModelOptions { minority_fraction: f64::NAN, ..base },
            "minorityFraction must be a number from 0 to 1, but is NaN",
        ),
        (
            ModelOptions { m_a: 100.0, ..base },
            "mA must be a number from 1 to 99 (one less than nodes), but is 100",
        ),
        (
            ModelOptions { later_h_aa: Some(0.5), ..base },
            "changeAt is missing: it must be a number from 0 to 1",
        ),
        (
            ModelOptions::symmetric(20_000_000, 0.2, 0.8, 3.0),
            "nodes times mA and mB must be at most 50000000 links, but is 59999991",
        ),
    ];
    for (options, message) in cases {
        assert_eq!(Model::new(options).unwrap_err().to_string(), message);
    }
}
