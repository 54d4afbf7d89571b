use homophily::audit::{Chance, Side};
use homophily::measure::{Level, RankedGroups};
use homophily::network::{ByGroup, Group};

#[test]
fn the_range_of_a_top_is_that_of_every_labelling() {
    let scores = [9.0, 8.0, 8.0, 5.0, 5.0, 5.0, 5.0, 3.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0];
    let ranked = |labels: u32| {
        let groups: Vec<Group> =
            (0..scores.len()).map(|node| Group::minority_if(labels >> node & 1 == 1)).collect();
        RankedGroups::from_scores(&groups, &scores)
    };
    let labellings: Vec<_> =
        (0..1u32 << scores.len()).filter(|labels| labels.count_ones() == 5).map(ranked).collect();
    for top in [0.01, 0.1, 0.3, 0.5, 0.9, 1.0] {
        let mut shares: Vec<f64> = labellings.iter().map(|ranked| ranked.top_share(top).unwrap()).collect();
        shares.sort_by(f64::total_cmp);
        let cut = shares.len() / 40;
        for ranked in labellings.iter().step_by(37) {
            let Chance { observed, low, high, p_value, side } = Chance::of_top(ranked, top);
            assert!((low - shares[cut]).abs() < 1e-9 && (high - shares[shares.len() - 1 - cut]).abs() < 1e-9);
            let as_far = |sign: f64| shares.iter().filter(|&share| sign * (share - observed) > -1e-9).count();
            let expected = (2.0 * as_far(1.0).min(as_far(-1.0)) as f64 / shares.len() as f64).min(1.0);
            assert!((p_value - expected).abs() < 1e-9, "top {top}: {p_value}, not {expected}");
            assert_eq!(side == Side::Within, expected > 0.05);
        }
    }
}

#[test]
fn a_large_top_has_the_normal_range() {
    let level = |score, minority, majority| Level { score, members: ByGroup::new(minority, majority) };
    let ranked =
        RankedGroups::from_levels(&[level(3.0, 9e3, 41e3), level(2.0, 20e3, 80e3), level(1.0, 171e3, 679e3)]);
    let chance = Chance::of_top(&ranked, 0.1);
    // 50,000 nodes count whole and 100,000 count half.
    let deviation = (0.2 * 0.8 * (50e3 + 100e3 / 4.0 - 100e3 * 100e3 / 1e6_f64)).sqrt() / 100e3;
    assert!(((chance.high - 0.2) / deviation - 1.96).abs() < 0.05, "{chance:?}");
    assert!(((0.2 - chance.low) / deviation - 1.96).abs() < 0.05, "{chance:?}");
    assert_eq!(chance.side, Side::Below);
}
