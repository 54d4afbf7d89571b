use crate::network::{Adjacency, Network, Node};

/// Calls `visit` once for each triangle of an undirected network, in O(M^1.5) for M links.
///
/// Each link is followed only towards its end of higher degree, so a hub's many neighbours are never paired
/// up (Chiba and Nishizeki 1985).
pub(super) fn for_each_triangle(network: &Network, mut visit: impl FnMut([Node; 3])) {
    let degrees = network.degrees();
    let upwards = |&[a, b]: &[Node; 2]| {
        if (degrees[a as usize], a) < (degrees[b as usize], b) { [a, b] } else { [b, a] }
    };
    let links: Vec<[Node; 2]> = network.links().iter().map(upwards).collect();
    let higher = Adjacency::new(degrees.len(), &links, true, false);
    let mut is_above = vec![Node::MAX; degrees.len()];
    for low in 0..degrees.len() as Node {
        higher.of(low).iter().for_each(|&node| is_above[node as usize] = low);
        for &middle in higher.of(low) {
            for &high in higher.of(middle).iter().filter(|&&high| is_above[high as usize] == low) {
                visit([low, middle, high]);
            }
        }
    }
}
