use super::scores::Scores;
use super::search::Search;
use super::sources::{Effort, from_sample};
use crate::network::{Adjacency, Network, Node};
use std::mem::take;

/// A node that fewer sampled sources reach is in a small part of the network: search from it instead.
const FEWEST_ARRIVALS: f64 = 16.0;

/// The distances at which searches arrived at one node. Whole numbers, so ties are exact.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Arrivals {
    fn add(&mut self, count: f64, distance: f64) {
        self.count += count;
        self.sum += count * distance;
        self.squares += count * distance * distance;
    }

    fn closeness(&self) -> f64 {
        self.count / self.sum.max(1.0)
    }

    /// The variance of the mean distance, carried over to its reciprocal.
    fn variance(&self) -> f64 {
        let relative_variance =
            (self.squares * self.count / (self.sum * self.sum) - 1.0) / (self.count - 1.0);
        if self.count > 1.0 { relative_variance * self.closeness() * self.closeness() } else { 0.0 }
    }
}

/// One over the mean distance to a node from the nodes that can reach it; 0 if none can. 64 searches share
/// each pass over the links (Then et al. 2014).
pub fn closeness(network: &Network, effort: Effort) -> Scores {
    let nodes = network.node_count();
    let mut arrivals = vec![Arrivals::default(); nodes];
    let mut marks = vec![Marks::default(); nodes];
    let sources = effort.spend(nodes, u64::BITS as usize, &mut |sources| {
        search_together(network.outgoing(), sources, &mut marks, &mut arrivals)
    });
    let is_rare = |arrivals: &Arrivals| sources.len() < nodes && arrivals.count < FEWEST_ARRIVALS;
    let rare = arrivals.iter().filter(|arrivals| is_rare(arrivals)).count() as u64;
    let (mut search, mut variance) = (None, 0.0);
    for (node, arrivals) in (0..).zip(&mut arrivals) {
        if is_rare(arrivals) {
            let (search, allowance) =
                (search.get_or_insert_with(|| Search::new(network)), effort.visits / rare);
            let is_complete = search.run(network.incoming(), &[node], allowance) <= allowance;
            if is_complete || arrivals.count == 0.0 {
                *arrivals = Arrivals::default();
                for distance in search.reached()[1..].iter().filter_map(|&other| search.distance(other)) {
                    arrivals.add(1.0, f64::from(distance));
                }
            }
            if is_complete {
                continue;
            }
        }
        variance += arrivals.variance();
    }
    from_sample(arrivals.iter().map(Arrivals::closeness).collect(), sources.len(), variance)
}

/// One bit for each search.
#[derive(Clone, Copy, Default)]
struct Marks {
    seen: u64,
    arriving: u64,
}

/// Returns the number of nodes and links visited.
fn search_together(
    adjacency: &Adjacency,
    sources: &[Node],
    marks: &mut [Marks],
    arrivals: &mut [Arrivals],
) -> u64 {
    marks.fill(Marks::default());
    let mut frontier: Vec<(Node, u64)> = Vec::new();
    for (lane, &source) in sources.iter().enumerate() {
        marks[source as usize].seen = 1 << lane;
        frontier.push((source, 1 << lane));
    }
    let mut touched = vec![0; marks.len() + 1];
    let (mut distance, mut visits) = (0.0, marks.len() as u64 / 8);
    while !frontier.is_empty() {
        let mut touched_count = 0;
        for &(node, searches) in &frontier {
            let neighbours = adjacency.of(node);
            for &next in neighbours {
                let Marks { seen, arriving } = &mut marks[next as usize];
                let fresh = searches & !*seen;
                touched[touched_count] = next;
                touched_count += usize::from((*arriving == 0) & (fresh != 0));
                *arriving |= fresh;
            }
            visits += 1 + neighbours.len() as u64;
        }
        distance += 1.0;
        frontier.clear();
        for &node in &touched[..touched_count] {
            let searches = take(&mut marks[node as usize].arriving);
            marks[node as usize].seen |= searches;
            arrivals[node as usize].add(f64::from(searches.count_ones()), distance);
            frontier.push((node, searches));
        }
    }
    visits
}
