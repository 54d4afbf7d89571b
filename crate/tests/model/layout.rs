use crate::support::model;
use homophily::draw::distance;
use homophily::draw::layout::Layout;
use homophily::model::grow;
use homophily::network::{Group, Network};

fn settled(network: &Network) -> Vec<[f32; 2]> {
    let mut layout = Layout::default();
    layout.adopt(network);
    (0..layout.steps_to_settle()).for_each(|_| layout.step(network, 1.5, None));
    assert!(layout.is_settled() && layout.positions.as_flattened().iter().all(|at| at.is_finite()));
    layout.positions
}

#[test]
fn linked_nodes_end_much_closer_than_others() {
    let network = grow(&model(2000, 0.2, 0.5, 1.0), 1);
    let at = settled(&network);
    let linked: f32 =
        network.links().iter().map(|link| distance(at[link[0] as usize], at[link[1] as usize])).sum();
    let any: f32 = at.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    assert!(linked < 0.2 * any, "{linked} against {any}");
}

#[test]
fn networks_with_no_links_or_nodes_settle() {
    for nodes in [0, 1, 17, 100] {
        assert_eq!(settled(&Network::new(vec![Group::Majority; nodes], Vec::new()).unwrap()).len(), nodes);
    }
}
