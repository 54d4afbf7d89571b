//! What the story says about the model, one test to a claim. Each quotes the words that it backs.

use crate::support::{STANDARD_ERRORS, assert_agree, mean_and_error, model, simulate};
use homophily::experiment::{Measure, Outcome, Setting};
use homophily::measure::{RankedGroups, line_up};
use homophily::model::{DegreeLaw, Model, ModelOptions, Theory, activity_for_parity, grow, odds};
use homophily::network::{ByGroup, Group, Network};

fn top_tenth(minority_fraction: f64, h: f64) -> f64 {
    DegreeLaw::of(&model(5000, minority_fraction, h, 2.0)).top_share(0.1)
}

fn preferences() -> impl Iterator<Item = f64> {
    (0..=100).map(|step| f64::from(step) / 100.0)
}

fn towns(h: f64) -> impl Iterator<Item = Network> {
    (0..1000).map(move |seed| grow(&model(200, 0.2, h, 2.0), seed))
}

/// The links that newcomers of `from` made to the other group.
fn picks_across(network: &Network, from: Group) -> f64 {
    network
        .links()
        .iter()
        .filter(|link| network.group(link[0]) == from && network.group(link[1]) != from)
        .count() as f64
}

fn rumours(h: f64) -> Outcome {
    let setting = Setting {
        probability: Some(0.7),
        spreads: Some(20),
        ..Setting::of(*model(2000, 0.2, h, 2.0).options())
    };
    simulate(setting, &[Measure::Reach, Measure::Time], 100)
}

#[track_caller]
fn assert_above((mean, error): (f64, f64), bound: f64) {
    assert!(mean - STANDARD_ERRORS * error > bound, "{mean} ± {error} is not above {bound}");
}

/// "In most of them the orange group has fewer places than its size would suggest."
#[test]
fn most_small_networks_have_too_few_at_the_top() {
    let is_short =
        |town: Network| f64::from(RankedGroups::by_degree(&town).top_share(0.1).unwrap() * 20.0 < 3.5);
    assert_above(mean_and_error(towns(0.8).map(is_short)), 0.5);
}

/// "Twice the links is twice as likely to be picked"; "own colour is four times as likely".
#[test]
fn the_rule_is_as_stated() {
    let odds =
        odds(&[Group::Minority, Group::Minority, Group::Majority], &[6, 3, 3], ByGroup::new(0.8, 0.2), &[]);
    assert!((odds[0] / odds[1] - 2.0).abs() < 1e-12 && (odds[1] / odds[2] - 4.0).abs() < 1e-12);
}

/// "A small lead tends to grow into a large one."
#[test]
fn an_early_lead_widens() {
    let widening = |town: Network| {
        let (then, now) = (homophily::model::first_arrivals(&town, 8, u32::MAX).degrees(), town.degrees());
        let order =
            line_up(&town.groups()[..8], &then.iter().map(|&degree| f64::from(degree)).collect::<Vec<_>>());
        let lead =
            |degrees: &[u32]| f64::from(degrees[order[0] as usize]) - f64::from(degrees[order[7] as usize]);
        lead(&now) - 3.0 * lead(&then)
    };
    assert_above(mean_and_error(towns(0.8).map(widening)), 0.0);
}

/// A blue newcomer "almost never picks anyone else", while "more than half" of orange picks go to blue people.
#[test]
fn the_small_group_picks_across_far_more_often() {
    let theory = Theory::of(&model(5000, 0.2, 0.8, 2.0));
    assert!(1.0 - theory.link_share_bb.unwrap() / 0.8 < 0.05);
    assert!((0.5..0.6).contains(&(1.0 - theory.link_share_aa.unwrap() / 0.2)));
}

/// "Picks flow out of the small group, and fewer flow back"; to the left "the flow turns round"; with no
/// preference "the flow of picks is even".
#[test]
fn the_flow_of_links_follows_the_preference() {
    let outflow =
        |h: f64, sign: f64| {
            mean_and_error(towns(h).map(|town| {
                sign * (picks_across(&town, Group::Minority) - picks_across(&town, Group::Majority))
            }))
        };
    assert_above(outflow(0.8, 1.0), 0.0);
    assert_above(outflow(0.2, -1.0), 0.0);
    assert_agree("the flow", outflow(0.5, 1.0), (0.0, 0.0));
}

/// "The gap is widest at the very top."
#[test]
fn the_gap_widens_towards_the_top() {
    for h in [0.1, 0.3, 0.6, 0.8, 0.95] {
        let gaps = [1.0, 0.5, 0.3, 0.1, 0.03, 0.01]
            .map(|top| (DegreeLaw::of(&model(5000, 0.2, h, 2.0)).top_share(top) - 0.2).abs());
        assert!(gaps.is_sorted(), "{gaps:?}");
    }
}

/// "With no preference, the top looks like everyone else. With a preference for the other group, the minority
/// fills far more than its share"; at the far right "the gap closes again".
#[test]
fn the_four_regimes() {
    for h in preferences() {
        let surplus = top_tenth(0.2, h) - 0.2;
        assert!(if h == 0.5 || h == 1.0 { surplus.abs() < 1e-9 } else { (surplus > 0.0) == (h < 0.5) });
    }
    assert!(top_tenth(0.2, 0.2) > 2.0 * 0.2);
}

/// "The worst case is a partial preference, not a total one."
#[test]
fn the_worst_case_is_short_of_total() {
    for f in [0.02, 0.05, 0.2, 0.4] {
        let worst = preferences().min_by(|&a, &b| top_tenth(f, a).total_cmp(&top_tenth(f, b))).unwrap();
        assert!((0.65..0.95).contains(&worst), "{worst} at {f}");
    }
}

/// "The smaller the group, the bigger the swing for its size. Two groups of equal size stay level whatever they prefer."
#[test]
fn size_sets_the_swing() {
    for h in [0.2, 0.8] {
        assert!([0.5, 0.4, 0.3, 0.2, 0.1, 0.05].map(|f| (top_tenth(f, h) / f - 1.0).abs()).is_sorted());
    }
    assert!(preferences().all(|h| (top_tenth(0.5, h) - 0.5).abs() < 1e-9));
}

/// Linking more "crowds the middle ranks, and still leaves it short at the very top".
#[test]
fn linking_more_lifts_the_middle_and_not_the_very_top() {
    let plain = model(5000, 0.2, 0.8, 2.0);
    let options = ModelOptions { m_a: activity_for_parity(&plain, 0.1).unwrap(), ..*plain.options() };
    let law = DegreeLaw::of(&Model::new(options).unwrap());
    assert!(law.top_share(0.01) < 0.15 && law.top_share(0.4) > 0.22);
}

/// "With no link between the groups, news never crosses", and "the orange group misses most of what there is to hear".
#[test]
fn separation_cuts_off_the_news() {
    let reach: Vec<f64> = rumours(1.0).series[0].mean.iter().flatten().copied().collect();
    assert_eq!([reach[1], reach[2]], [0.0; 2]);
    assert!(0.2 * reach[0] < 0.5 && 0.8 * reach[3] > 0.5);
}

/// "A few bridges let it through again, though it arrives later than at home."
#[test]
fn a_few_bridges_let_news_through_late() {
    let [reach, time] = &rumours(0.99).series[..] else { unreachable!() };
    assert_above((reach.mean[2].unwrap(), reach.error[2].unwrap()), 0.8);
    for (across, at_home) in [(2, 3), (1, 0)] {
        assert_above(
            (time.mean[across].unwrap(), time.error[across].unwrap().hypot(time.error[at_home].unwrap())),
            time.mean[at_home].unwrap(),
        );
    }
}
