//! Eigenvector centrality (Bonacich 1972): a node scores in proportion to the sum of those that point to it.

use super::flow::{Flow, deliver};
use super::lanczos::lanczos;
use super::scores::Scores;
use super::search::Search;
use crate::network::{Network, Node};

/// The nodes and links that may be visited in all: a few seconds' worth.
const MOST_VISITS: usize = 1_000_000_000;
const POLISHING_ROUNDS: usize = 100;
/// A score this far above the iteration's error is no remnant of the starting vector.
const SURELY_POSITIVE: f64 = 1e-6;

/// The highest score is 1. What the leading part of the network can't reach scores exactly 0. With no cycle
/// there is no leading part: then, as in igraph, the nodes that point to nobody score 1.
pub(super) fn eigenvector(network: &Network) -> Scores {
    let nodes = 0..network.node_count() as Node;
    let mut flows = after_cycles(network);
    if flows.iter().all(|flow| flow.sent == 0.0) {
        let values = nodes.map(|node| f64::from(network.outgoing().of(node).is_empty())).collect();
        return Scores { values, sampled: None, converged: true };
    }
    let most_rounds = (MOST_VISITS / (flows.len() + network.links().len())).clamp(200, 100_000);
    let converged = if network.is_directed() {
        iterate(network, &mut flows, most_rounds, 1e-13, 0.0)
    } else {
        lanczos(network, &mut flows, most_rounds / 2)
    };
    let threshold = SURELY_POSITIVE * highest(&flows);
    let leading: Vec<Node> = nodes.filter(|&node| flows[node as usize].sent >= threshold).collect();
    let mut search = Search::new(network);
    search.run(network.outgoing(), &leading, u64::MAX);
    for (node, flow) in (0..).zip(&mut flows) {
        flow.sent *= f64::from(search.distance(node).is_some());
    }
    // Sums of positive terms give even the tiniest scores their full precision, which ties depend on.
    iterate(network, &mut flows, POLISHING_ROUNDS, 0.0, 1e-10);
    Scores { values: flows.iter().map(|flow| flow.sent).collect(), sampled: None, converged }
}

/// Sends 1 from each node that lies on a cycle or after one, by peeling off the others (Kahn 1962).
fn after_cycles(network: &Network) -> Vec<Flow> {
    let mut pointers = network.degrees();
    let mut peeled: Vec<Node> =
        (0..pointers.len() as Node).filter(|&node| pointers[node as usize] == 0).collect();
    while let Some(node) = peeled.pop() {
        for &next in network.outgoing().of(node) {
            pointers[next as usize] -= 1;
            if pointers[next as usize] == 0 {
                peeled.push(next);
            }
        }
    }
    pointers.iter().map(|&left| Flow { sent: f64::from(left > 0), received: 0.0 }).collect()
}

/// Power iteration. Says whether every score's change fell within the tolerances.
#[inline(never)]
fn iterate(network: &Network, flows: &mut [Flow], rounds: usize, absolute: f64, relative: f64) -> bool {
    (0..rounds).any(|_| {
        flows.iter_mut().for_each(|flow| flow.received = 0.0);
        deliver(network, flows);
        // Keeping part of the old score stops a bipartite or periodic network from swinging for ever.
        let kept = 0.5 * flows.iter().map(|flow| flow.received).fold(0.0, f64::max) / highest(flows);
        flows
            .iter_mut()
            .for_each(|flow| (flow.sent, flow.received) = (flow.received + kept * flow.sent, flow.sent));
        let (scale, mut has_settled) = (highest(flows), true);
        for Flow { sent, received: before } in flows.iter_mut() {
            *sent /= scale;
            has_settled &= (*sent - *before).abs() <= absolute + relative * *sent;
        }
        has_settled
    })
}

#[inline(never)]
fn highest(flows: &[Flow]) -> f64 {
    flows.iter().fold(0.0, |highest, flow| if flow.sent > highest { flow.sent } else { highest })
}
