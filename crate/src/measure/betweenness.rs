use super::scores::Scores;
use super::search::Search;
use super::sources::{Effort, from_sample};
use crate::network::{Network, Node};

/// A node as one source sees it.
#[derive(Clone, Copy, Default)]
struct Junction {
    /// The number of shortest paths from the source, or its logarithm.
    paths: f64,
    /// The share of the shortest paths to each further node that passes here, summed over those nodes.
    dependency: f64,
}

/// For each node, the share of the shortest paths between two others that pass through it, summed over
/// pairs (ordered pairs, if directed). Brandes' algorithm (2001): one pass over the links for each source.
pub fn betweenness(network: &Network, effort: Effort) -> Scores {
    let nodes = network.node_count();
    let mut search = Search::new(network);
    let mut junctions = vec![Junction::default(); nodes];
    let mut sums_and_squares = vec![[0.0; 2]; nodes];
    let sources = effort.spend(nodes, 1, &mut |source| {
        let visits = search.run(network.outgoing(), source, u64::MAX);
        junctions[source[0] as usize] = Junction { paths: 1.0, dependency: 0.0 };
        find_dependencies(search.hops(), &mut junctions);
        junctions[source[0] as usize].dependency = 0.0;
        for &node in search.reached() {
            let Junction { dependency, .. } = std::mem::take(&mut junctions[node as usize]);
            let [sum, squares] = &mut sums_and_squares[node as usize];
            *sum += dependency;
            *squares += dependency * dependency;
        }
        visits
    });
    let count = sources.len() as f64;
    let scale = nodes as f64 / count / if network.is_directed() { 1.0 } else { 2.0 };
    let scatter: f64 = sums_and_squares.iter().map(|[sum, squares]| squares - sum * sum / count).sum();
    let values = sums_and_squares.iter().map(|[sum, _]| sum * scale).collect();
    from_sample(values, sources.len(), scatter * scale * scale * count / (count - 1.0))
}

fn find_dependencies(hops: &[[Node; 2]], junctions: &mut [Junction]) {
    let mut has_overflowed = false;
    for &[near, far] in hops {
        junctions[far as usize].paths += junctions[near as usize].paths;
        has_overflowed |= junctions[far as usize].paths == f64::INFINITY;
    }
    if has_overflowed {
        count_in_logarithms(hops, junctions);
    }
    for &[near, far] in hops.iter().rev() {
        let (far, near) = (junctions[far as usize], &mut junctions[near as usize]);
        let share = if has_overflowed { libm::exp(near.paths - far.paths) } else { near.paths / far.paths };
        near.dependency += share * (1.0 + far.dependency);
    }
}

/// A lattice of 600 by 600 already has more shortest paths than an `f64` can count.
#[cold]
fn count_in_logarithms(hops: &[[Node; 2]], junctions: &mut [Junction]) {
    junctions[hops[0][0] as usize].paths = 0.0;
    hops.iter().for_each(|&[_, far]| junctions[far as usize].paths = f64::NEG_INFINITY);
    for &[near, far] in hops {
        let (near, far) = (junctions[near as usize].paths, &mut junctions[far as usize].paths);
        *far = near.max(*far) + libm::log1p(libm::exp(-(near - *far).abs()));
    }
}
