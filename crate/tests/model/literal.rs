//! The generators against the exact chance of every tiny network, found by following Eq. 1 down each branch.

use crate::support::{STANDARD_ERRORS, assert_agree, mean_and_error, model};
use homophily::model::{Model, ModelOptions, grow, grow_steadily, odds};
use homophily::network::{Group, Network};
use homophily::random::{Purpose, stream, unit};
use std::collections::BTreeMap;

/// Who is in the minority, and the links in the order in which they were made.
type Grown = (Vec<bool>, Vec<[u32; 2]>);
type Chances = BTreeMap<Grown, f64>;

const SAMPLES: u32 = 150_000;

struct Literal {
    options: ModelOptions,
    /// The mistake to guard against: choosing the group before leaving out those already picked.
    redraws_inside_group: bool,
    chances: Chances,
}

impl Literal {
    fn chances(options: ModelOptions, redraws_inside_group: bool) -> Chances {
        let mut literal = Self { options, redraws_inside_group, chances: Chances::new() };
        let (nodes, change) = (options.nodes, literal.change());
        let later_fraction = options.later_minority_fraction.unwrap_or(options.minority_fraction);
        let sizes = [(options.minority_fraction, change), (later_fraction, nodes - change)]
            .map(|(f, n)| (f * f64::from(n)).round() as u32);
        let placements: Vec<u32> = (0..1u32 << nodes)
            .filter(|bits| [(bits % (1 << change)).count_ones(), (bits >> change).count_ones()] == sizes)
            .collect();
        for bits in &placements {
            let minority = (0..nodes).map(|node| bits >> node & 1 == 1).collect();
            literal.arrive(
                (minority, Vec::new()),
                options.m_a.max(options.m_b).ceil() as u32,
                1.0 / placements.len() as f64,
            );
        }
        literal.chances
    }

    fn change(&self) -> u32 {
        (self.options.change_at.unwrap_or(1.0) * f64::from(self.options.nodes)).round() as u32
    }

    fn arrive(&mut self, grown: Grown, newcomer: u32, chance: f64) {
        if newcomer == self.options.nodes {
            *self.chances.entry(grown).or_default() += chance;
            return;
        }
        let m = if grown.0[newcomer as usize] { self.options.m_a } else { self.options.m_b };
        for (wanted, share) in [(m.floor(), 1.0 - m.fract()), (m.ceil(), m.fract())] {
            if share > 0.0 {
                self.pick(grown.clone(), newcomer, wanted as usize, chance * share);
            }
        }
    }

    fn pick(&mut self, grown: Grown, newcomer: u32, wanted: usize, chance: f64) {
        let odds = if wanted == 0 { None } else { self.odds(&grown, newcomer) };
        let Some(odds) = odds else { return self.arrive(grown, newcomer + 1, chance) };
        for (target, odds) in (0..).zip(odds).filter(|&(_, odds)| odds > 0.0) {
            let mut next = grown.clone();
            next.1.push([newcomer, target]);
            self.pick(next, newcomer, wanted - 1, chance * odds);
        }
    }

    fn odds(&self, (minority, links): &Grown, newcomer: u32) -> Option<Vec<f64>> {
        let options = &self.options;
        let is_minority = |node: u32| minority[node as usize];
        let (h_first, h_later) = if is_minority(newcomer) {
            (options.h_aa, options.later_h_aa)
        } else {
            (options.h_bb, options.later_h_bb)
        };
        let own = h_later.filter(|_| newcomer >= self.change()).unwrap_or(h_first);
        let h = |node: u32| if is_minority(node) == is_minority(newcomer) { own } else { 1.0 - own };
        let earlier = || links.iter().filter(|link| link[0] < newcomer);
        let degree = |node: u32| earlier().filter(|link| link.contains(&node)).count() as f64;
        let is_picked = |node: u32| links.contains(&[newcomer, node]);
        let weighted = |weight: &dyn Fn(u32) -> f64| {
            let weights: Vec<f64> =
                (0..newcomer).map(|node| if is_picked(node) { 0.0 } else { weight(node) }).collect();
            let total: f64 = weights.iter().sum();
            (total > 0.0).then(|| weights.iter().map(|weight| weight / total).collect::<Vec<_>>())
        };
        let bias = |node: u32| {
            let group = || (0..newcomer).filter(|&other| is_minority(other) == is_minority(node));
            let left: f64 = group().filter(|&other| !is_picked(other)).map(degree).sum();
            if self.redraws_inside_group && left > 0.0 {
                group().map(degree).sum::<f64>() / left
            } else {
                1.0
            }
        };
        let plain = weighted(&|node| h(node) * degree(node) * bias(node))
            .or_else(|| weighted(&|node| h(node) * f64::from(degree(node) == 0.0)));
        let paths = |node: u32| {
            earlier().filter(|link| link.contains(&node) && link.iter().any(|&end| is_picked(end))).count()
                as f64
        };
        match (options.closure, weighted(&paths), plain) {
            (Some(closure), Some(friends), Some(plain)) => Some(
                friends
                    .iter()
                    .zip(plain)
                    .map(|(friend, plain)| closure * friend + (1.0 - closure) * plain)
                    .collect(),
            ),
            (_, _, plain) => plain,
        }
    }
}

fn grown(network: Network) -> Grown {
    (network.groups().iter().map(|&group| group == Group::Minority).collect(), network.links().to_vec())
}

/// Pearson's χ², as standard deviations above its mean. Rare networks are pooled, and an impossible one is infinite.
fn misfit(chances: &Chances, sample: &mut dyn FnMut(u32) -> Grown) -> f64 {
    let mut counts: BTreeMap<Grown, f64> = BTreeMap::new();
    (0..SAMPLES).for_each(|seed| *counts.entry(sample(seed)).or_default() += 1.0);
    if counts.keys().any(|grown| !chances.contains_key(grown)) {
        return f64::INFINITY;
    }
    let mut cells = vec![(0.0, 0.0)];
    for (grown, chance) in chances {
        if cells.last().unwrap().0 >= 20.0 {
            cells.push((0.0, 0.0));
        }
        let cell = cells.last_mut().unwrap();
        *cell = (cell.0 + chance * f64::from(SAMPLES), cell.1 + counts.get(grown).unwrap_or(&0.0));
    }
    let freedom = cells.len() as f64 - 1.0;
    let chi_squared: f64 = cells.iter().map(|(expected, seen)| (seen - expected).powi(2) / expected).sum();
    (chi_squared - freedom) / (2.0 * freedom).sqrt()
}

fn plain_cases() -> [ModelOptions; 6] {
    let base = ModelOptions::symmetric(5, 0.4, 0.8, 2.0);
    [
        base,
        ModelOptions { h_aa: 0.3, h_bb: 0.9, m_a: 1.5, ..base },
        ModelOptions { h_aa: 1.0, h_bb: 0.0, ..base },
        ModelOptions::symmetric(6, 0.5, 0.0, 2.0),
        ModelOptions::symmetric(6, 0.34, 1.0, 2.0),
        ModelOptions::symmetric(5, 0.2, 1e-12, 3.0),
    ]
}

#[track_caller]
fn assert_exact(options: ModelOptions, generator: fn(&Model, u32) -> Network) {
    let model = Model::new(options).unwrap();
    let misfit = misfit(&Literal::chances(options, false), &mut |seed| grown(generator(&model, seed)));
    assert!(misfit < STANDARD_ERRORS, "{options:?} is off by {misfit} standard deviations");
}

fn steadily(model: &Model, seed: u32) -> Network {
    grow_steadily(model, seed, 0, &[]).unwrap()
}

#[test]
fn fast_growth_is_exact() {
    plain_cases().into_iter().for_each(|options| assert_exact(options, grow));
}

#[test]
fn steady_growth_is_exact() {
    plain_cases().into_iter().for_each(|options| assert_exact(options, steadily));
}

#[test]
fn the_same_check_fails_for_a_redraw_inside_the_group() {
    let options = plain_cases()[0];
    let biased: Vec<(Grown, f64)> = Literal::chances(options, true).into_iter().collect();
    let mut stream = stream(1, Purpose::Sampling, 0);
    let mut sample = |_| {
        let mut left = unit(&mut stream);
        let is_drawn = |(_, chance): &&(Grown, f64)| {
            left -= chance;
            left < 0.0
        };
        biased.iter().find(is_drawn).unwrap().0.clone()
    };
    let misfit = misfit(&Literal::chances(options, false), &mut sample);
    assert!(misfit.is_finite() && misfit > 10.0 * STANDARD_ERRORS, "off by only {misfit}");
}

#[test]
fn friends_of_friends_are_exact() {
    for (m, closure) in [(2.0, 0.5), (2.0, 1.0), (3.0, 0.7)] {
        assert_exact(
            ModelOptions { closure: Some(closure), ..ModelOptions::symmetric(3 + m as u32, 0.4, 0.8, m) },
            grow,
        );
    }
}

#[test]
fn a_change_of_policy_is_exact() {
    let later = ModelOptions {
        later_h_aa: Some(0.1),
        later_h_bb: Some(0.4),
        ..ModelOptions::symmetric(6, 0.25, 0.9, 1.5)
    };
    assert_exact(ModelOptions { change_at: Some(0.67), later_minority_fraction: Some(0.5), ..later }, grow);
}

#[test]
fn variants_that_change_nothing_give_the_very_same_links() {
    let base = ModelOptions::symmetric(3000, 0.2, 0.8, 2.5);
    for variant in [
        ModelOptions { closure: Some(0.0), ..base },
        ModelOptions { change_at: Some(1.0), later_h_aa: Some(0.1), ..base },
    ] {
        assert_eq!(grown(grow(&Model::new(variant).unwrap(), 5)), grown(grow(&Model::new(base).unwrap(), 5)));
    }
}

/// Tiny networks never draw far ahead, so here every pick of larger ones is held to its own odds. Stale draws would
/// slight the last to get a link, and a wrong census the hubs.
#[test]
fn picks_in_larger_networks_come_as_often_as_their_odds_say() {
    let uneven =
        ModelOptions { m_a: 9.0, m_b: 1.5, h_bb: 0.01, ..ModelOptions::symmetric(400, 0.04, 0.99, 2.0) };
    for (model, runs) in [
        (model(600, 0.2, 0.8, 2.0), 150),
        (model(600, 0.01, 0.002, 2.0), 150),
        (model(400, 0.2, 0.3, 7.0), 60),
        (model(400, 0.04, 0.004, 10.0), 60),
        (model(60, 0.1, 0.01, 6.0), 8000),
        (Model::new(uneven).unwrap(), 150),
    ] {
        // For each kind of node: how much more often it was picked than expected, and the variance of that.
        let mut surpluses = [(0.0, 0.0); 4];
        for network in (0..runs).map(|seed| grow(&model, seed)) {
            let (mut degrees, mut last_linked) =
                (vec![0; network.node_count()], vec![0; network.node_count()]);
            for turn in network.links().chunk_by(|a, b| a[0] == b[0]) {
                let (newcomer, mut picked) = (turn[0][0], Vec::new());
                let (earlier, h) = (&degrees[..newcomer as usize], model.taste()[network.group(newcomer)]);
                let kinds_of = |node: usize| {
                    let is_minority = network.groups()[node] == Group::Minority;
                    [
                        is_minority,
                        degrees[node] * 4 > newcomer,
                        node as u32 + 8 > newcomer,
                        last_linked[node] + 3 > newcomer,
                    ]
                };
                for &[_, target] in turn {
                    let odds = odds(network.groups(), earlier, h, &picked);
                    assert!(odds[target as usize] > 0.0);
                    for (kind, (surplus, variance)) in surpluses.iter_mut().enumerate() {
                        let chance: f64 =
                            (0..odds.len()).map(|node| odds[node] * f64::from(kinds_of(node)[kind])).sum();
                        *surplus += f64::from(kinds_of(target as usize)[kind]) - chance;
                        *variance += chance * (1.0 - chance);
                    }
                    picked.push(target);
                }
                for &node in turn.as_flattened() {
                    degrees[node as usize] += 1;
                    last_linked[node as usize] = newcomer;
                }
            }
        }
        for (surplus, variance) in surpluses {
            assert_agree(&format!("the surplus in {model:?}"), (surplus, f64::sqrt(variance)), (0.0, 0.0));
        }
    }
}

#[test]
fn larger_networks_agree_with_steady_growth() {
    for (model, runs) in [(model(300, 0.1, 0.1, 4.0), 600), (model(70, 0.3, 0.8, 26.0), 600)] {
        let measures: [fn(&Network) -> f64; 2] = [
            |network| network.counts().links_ab.into(),
            |network| (*network.degrees().iter().max().unwrap()).into(),
        ];
        let [fast, steady] = [grow, steadily]
            .map(|generator| (0..runs).map(|seed| generator(&model, seed)).collect::<Vec<_>>());
        for measure in measures {
            assert_agree(
                "a measure",
                mean_and_error(fast.iter().map(measure)),
                mean_and_error(steady.iter().map(measure)),
            );
        }
    }
}

#[test]
fn a_step_of_the_slider_changes_few_links_of_a_steady_network() {
    let [before, after] = [0.8, 0.81].map(|h| steadily(&model(200, 0.2, h, 2.0), 7));
    let kept = after.links().iter().filter(|link| before.links().contains(link)).count();
    assert!(kept * 10 > before.links().len() * 8, "only {kept} links were kept");
}
