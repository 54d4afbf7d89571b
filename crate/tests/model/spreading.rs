use crate::support::{assert_agree, mean_and_error, model};
use homophily::measure::{SpreadOptions, SpreadTotals, spread, trace_spread};
use homophily::model::grow;
use homophily::network::{Group, Network};

fn star(leaves: u32) -> Network {
    Network::new(vec![Group::Majority; leaves as usize + 1], (1..=leaves).map(|leaf| [0, leaf]).collect())
        .unwrap()
}

#[test]
fn a_hub_tells_each_neighbour_with_the_given_chance() {
    let hub = star(1500);
    for probability in [0.0, 0.001, 0.2, 0.5, 1.0 / 3.0, 0.999, 1.0] {
        let told = (0..400).map(|seed| trace_spread(&hub, 0, probability, seed).unwrap().len() as f64);
        assert_agree("the number told", mean_and_error(told), (1500.0 * probability, 0.0));
    }
}

#[test]
fn certain_news_arrives_along_shortest_paths() {
    let network = grow(&model(2000, 0.2, 0.8, 3.0), 1);
    let mut steps = vec![u32::MAX; 2000];
    steps[5] = 0;
    for telling in trace_spread(&network, 5, 1.0, 1).unwrap() {
        assert!(network.outgoing().of(telling.teller).contains(&telling.listener));
        assert_eq!(
            (steps[telling.teller as usize] + 1, steps[telling.listener as usize]),
            (telling.step, u32::MAX)
        );
        steps[telling.listener as usize] = telling.step;
    }
    assert!(
        network.links().iter().all(|link| steps[link[0] as usize].abs_diff(steps[link[1] as usize]) <= 1)
    );
}

#[test]
fn news_goes_from_a_node_to_its_followers() {
    let chain = Network::new_directed(vec![Group::Majority; 3], vec![[1, 0], [2, 1]]).unwrap();
    assert_eq!([0, 2].map(|source| trace_spread(&chain, source, 1.0, 1).unwrap().len()), [2, 0]);
}

#[test]
fn a_missing_group_has_no_reach_or_time() {
    let paths = spread(&star(4), SpreadOptions { probability: 1.0, runs: 50, seed: 1 }).unwrap();
    assert_eq!(
        [paths.aa.reach, paths.ab.reach, paths.ba.reach, paths.ba.time, paths.bb.reach],
        [None, None, None, None, Some(1.0)]
    );
}

#[test]
fn a_hub_tells_its_neighbours_independently() {
    let hub = star(1500);
    for probability in [0.01, 0.2, 0.99] {
        let square = |seed| {
            (trace_spread(&hub, 0, probability, seed).unwrap().len() as f64 - 1500.0 * probability).powi(2)
        };
        let variance = 1500.0 * probability * (1.0 - probability);
        assert_agree("the variance", mean_and_error((0..4000).map(square)), (variance, 0.0));
    }
}

/// Hundreds of runs that reach far are made together, and a few one by one.
#[test]
fn runs_made_together_agree_with_runs_made_one_by_one() {
    let grown = grow(&model(150, 0.2, 0.8, 6.0), 1);
    let turned = grown.links().iter().map(|&[a, b]| if (a + b) % 4 == 0 { [b, a] } else { [a, b] });
    let directed = Network::new_directed(grown.groups().to_vec(), turned.collect()).unwrap();
    for (network, probability) in [(&grown, 0.2), (&directed, 0.6)] {
        let [together, one_by_one] = [(500, 0..100), (10, 100..5000)].map(|(runs, seeds)| {
            seeds
                .map(|seed| (SpreadTotals::of(network, probability, seed, runs), f64::from(runs)))
                .collect::<Vec<_>>()
        });
        for (from, to) in Group::BOTH.into_iter().flat_map(|from| Group::BOTH.map(|to| (from, to))) {
            for sum in 0..3 {
                let per_run = |(totals, runs): &(SpreadTotals, f64)| {
                    [totals.pairs, totals.informed, totals.steps][sum][from][to] as f64 / runs
                };
                let [together, one_by_one] =
                    [&together, &one_by_one].map(|all| mean_and_error(all.iter().map(per_run)));
                assert_agree("a sum", together, one_by_one);
            }
        }
    }
}

#[test]
fn certain_news_reaches_everyone_in_every_run() {
    let network = grow(&model(300, 0.2, 0.8, 4.0), 1);
    for runs in [1, 17, 272, 1000] {
        let totals = SpreadTotals::of(&network, 1.0, 1, runs);
        assert_eq!(totals.informed, totals.pairs);
    }
}
