use crate::support::{assert_close, grown, seeded};
use homophily::model::{
    HomophilyEstimate, Interval, MatchedModel, Model, ModelOptions, Theory, estimate_homophily, grow,
};
use homophily::network::Counts;
use proptest::prelude::*;

fn counts([nodes_a, nodes_b, links_aa, links_ab, links_bb]: [u32; 5]) -> Counts {
    Counts { nodes_a, nodes_b, links_aa, links_ab, links_bb }
}

fn model(nodes: u32, f: f64, [h_aa, h_bb]: [f64; 2], [m_a, m_b]: [f64; 2]) -> Model {
    Model::new(ModelOptions { h_bb, m_b, ..ModelOptions::symmetric(nodes, f, h_aa, m_a) }).unwrap()
}

#[test]
fn intervals_cover_the_truth_and_are_not_needlessly_wide() {
    let runs = 200;
    for model in [
        model(100, 0.3, [0.7, 0.7], [2.0, 2.0]),
        model(200, 0.3, [0.6, 0.6], [10.0, 10.0]),
        model(1000, 0.1, [0.2, 0.2], [2.5, 2.5]),
        model(1000, 0.1, [0.8, 0.3], [8.0, 8.0]),
        model(1000, 0.5, [0.05, 0.05], [1.0, 1.0]),
        model(1000, 0.4, [0.95, 0.95], [2.0, 2.0]),
        model(2000, 0.25, [0.8, 0.8], [2.0, 4.0]),
        model(2000, 0.25, [0.3, 0.3], [4.0, 1.5]),
        model(5000, 0.2, [0.5, 0.5], [2.0, 2.0]),
        model(5000, 0.2, [0.8, 0.8], [2.0, 2.0]),
    ] {
        let truth = model.options();
        let estimates: Vec<_> =
            (0..runs).map(|seed| estimate_homophily(&grow(&model, seed).counts()).unwrap()).collect();
        let check = |truth: f64, read: fn(&HomophilyEstimate) -> Option<(f64, Interval)>| {
            let found: Vec<_> = estimates.iter().filter_map(read).collect();
            let covered =
                found.iter().filter(|(_, interval)| (interval.low..=interval.high).contains(&truth));
            let (coverage, runs) = (covered.count() as f64 / f64::from(runs), f64::from(runs));
            assert!(
                coverage >= 0.95 - 3.0 * (0.95 * 0.05 / runs).sqrt(),
                "{coverage} for {truth} in {model:?}"
            );
            let width = found.iter().map(|(_, interval)| interval.high - interval.low).sum::<f64>() / runs;
            let error = (found.iter().map(|(value, _)| (value - truth).powi(2)).sum::<f64>() / runs).sqrt();
            println!("{coverage} {:.2} {truth} {}", width / (2.0 * 1.96 * error), model.options().nodes);
            assert!(width < 2.0 * (2.0 * 1.96 * error), "width {width} for an error of {error} in {model:?}");
        };
        if truth.m_a == truth.m_b {
            check(truth.h_aa, |estimate| estimate.h_aa.zip(estimate.h_aa_interval));
            check(truth.h_bb, |estimate| estimate.h_bb.zip(estimate.h_bb_interval));
        }
        if truth.h_aa == truth.h_bb {
            check(truth.h_aa, |estimate| estimate.shared.map(|shared| (shared.h, shared.h_interval)));
            check(truth.m_a / truth.m_b, |estimate| {
                estimate.shared.map(|shared| (shared.activity_ratio, shared.activity_ratio_interval))
            });
        }
    }
}

#[test]
fn degenerate_counts_give_none_and_impossible_ones_are_refused() {
    for nothing in [[0, 0, 0, 0, 0], [0, 9, 0, 0, 12], [4, 9, 0, 0, 0]] {
        assert_eq!(estimate_homophily(&counts(nothing)), Ok(HomophilyEstimate::default()));
        assert!(MatchedModel::of(&counts(nothing), 100).is_err());
    }
    let alone = estimate_homophily(&counts([1, 19, 0, 4, 36])).unwrap();
    assert!(alone.fits && alone.h_aa.is_none() && alone.h_bb.is_some() && alone.shared.is_none());
    let refusal = estimate_homophily(&counts([3, 9, 4, 0, 0])).unwrap_err();
    assert_eq!(refusal.to_string(), "linksAA must be a whole number from 0 to 3, but is 4");
}

#[test]
fn an_excess_within_the_noise_caps_h_at_one() {
    // The noise is 2·sqrt(0.2·0.8·400) = 16 links.
    assert_eq!(estimate_homophily(&counts([40, 160, 95, 10, 295])).unwrap().h_aa, Some(1.0));
    assert!(!estimate_homophily(&counts([40, 160, 97, 10, 293])).unwrap().fits);
    assert_eq!(estimate_homophily(&grown(1000, 0.2, 1.0, 2.0, 1).counts()).unwrap().shared.unwrap().h, 1.0);
}

#[test]
fn a_matched_model_keeps_the_ratio_when_activities_are_out_of_range() {
    let sparse = counts([3000, 7000, 2500, 500, 2000]);
    let MatchedModel { options, density_factor, .. } = MatchedModel::of(&sparse, 1000).unwrap();
    assert_eq!(options.m_b, 1.0);
    assert_close(0.3 * options.m_a + 0.7 * options.m_b, 0.5 * density_factor, 1e-12, "links per node");
    assert_close(Theory::of(&Model::new(options).unwrap()).link_share_aa.unwrap(), 0.5, 1e-9, "links inside");
    assert_eq!(MatchedModel::of(&counts([100, 100, 3000, 4000, 3000]), 20).unwrap().options.m_a, 19.0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_readings_invert_the_theory(f in 0.05..0.5, h in [0.05..0.95, 0.05..0.95], m_a in 1.0..4.0) {
        let estimate = |model: Model| {
            let theory = Theory::of(&model);
            let (aa, bb) = (theory.link_share_aa.unwrap(), theory.link_share_bb.unwrap());
            let shares = [f, 1.0 - f, aa, 1.0 - aa - bb, bb];
            estimate_homophily(&counts(shares.map(|share: f64| (share * 1e9).round() as u32))).unwrap()
        };
        let equal = estimate(model(100, f, h, [2.0, 2.0]));
        assert_close(equal.h_aa.unwrap(), h[0], 1e-6, "hAA");
        assert_close(equal.h_bb.unwrap(), h[1], 1e-6, "hBB");
        let shared = estimate(model(100, f, [h[0]; 2], [m_a, 2.0])).shared.unwrap();
        assert_close(shared.h, h[0], 1e-6, "h");
        assert_close(shared.activity_ratio, m_a / 2.0, 1e-5, "activity ratio");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_possible_counts_give_intervals_around_their_estimates(
        sizes in [0.0..9.0f64, 0.0..9.0],
        fills in [-0.2..1.2f64, -0.2..1.2, -0.2..1.2],
    ) {
        let [a, b] = sizes.map(|size| size.exp() as u32);
        let pairs = counts([a, b, 0, 0, 0]).pairs_by_kind();
        let [aa, ab, bb] = [0, 1, 2].map(|kind| pairs[kind].powf(fills[kind]).min(pairs[kind]) as u32);
        let estimate = estimate_homophily(&counts([a, b, aa, ab, bb])).unwrap();
        let shared = estimate.shared;
        for (value, interval) in [
            estimate.h_aa.zip(estimate.h_aa_interval),
            estimate.h_bb.zip(estimate.h_bb_interval),
            shared.map(|shared| (shared.h, shared.h_interval)),
            shared.map(|shared| (shared.activity_ratio, shared.activity_ratio_interval)),
        ].into_iter().flatten() {
            prop_assert!(0.0 <= interval.low && interval.low <= value && value <= interval.high, "{estimate:?}");
            prop_assert!(interval.low < interval.high && interval.high.is_finite(), "{estimate:?}");
        }
    }
}
