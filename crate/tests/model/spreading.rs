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
fn each_run_has_its_own_stream() {
    let network = grow(&model(500, 0.2, 0.8, 2.0), 1);
    let informed = |runs| SpreadTotals::of(&network, 0.4, 9, runs).informed.majority().total();
    assert_eq!(informed(0..30) + informed(30..100), informed(0..100));
}
