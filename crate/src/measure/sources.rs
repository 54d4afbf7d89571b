//! Which nodes to follow shortest paths from: all of them, or a uniform sample (Brandes and Pich 2007).

use super::scores::{Sampled, Scores};
use crate::network::Node;
use crate::random::{self, Purpose};
use rand::RngExt;

/// Fewer would say too little about their own error.
const FEWEST_SOURCES: usize = 32;
/// Exact scores are worth this many times the effort of a sample.
const WORTH_OF_EXACTNESS: f64 = 4.0;

/// How much work a sample may take. Work is counted and not timed, so every machine gets the same sample.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort {
    /// Visits to nodes and links.
    pub visits: u64,
    pub seed: u32,
}

impl Default for Effort {
    /// A few seconds.
    fn default() -> Self {
        Self { visits: 250_000_000, seed: 0 }
    }
}

impl Effort {
    /// Hands `follow` batches of nodes in random order, for as long as the visits that it returns allow.
    /// Returns the nodes that were handed over.
    #[inline(never)]
    pub(super) fn spend(
        self,
        nodes: usize,
        batch: usize,
        follow: &mut dyn FnMut(&[Node]) -> u64,
    ) -> Vec<Node> {
        let mut sources = random_order(nodes, self.seed, Purpose::Sampling);
        let (mut used, mut visits) = (0, 0);
        for batch in sources.chunks(batch) {
            let can_finish =
                visits as f64 * nodes as f64 <= WORTH_OF_EXACTNESS * self.visits as f64 * used as f64;
            if used >= FEWEST_SOURCES && visits >= self.visits && !can_finish {
                break;
            }
            visits += follow(batch);
            used += batch.len();
        }
        sources.truncate(used);
        sources
    }
}

/// Fisher and Yates' shuffle of all nodes.
pub(super) fn random_order(nodes: usize, seed: u32, purpose: Purpose) -> Vec<Node> {
    let mut stream = random::stream(seed, purpose, 0);
    let mut order = vec![0; nodes];
    for node in 0..nodes as Node {
        order[node as usize] = node;
        order.swap(node as usize, stream.random_range(0..=node) as usize);
    }
    order
}

/// `variance` is the sum of the scores' variances, had the sources been drawn with replacement.
pub(super) fn from_sample(values: Vec<f64>, sources: usize, variance: f64) -> Scores {
    let sampled = (sources < values.len()).then(|| {
        let unsampled = 1.0 - sources as f64 / values.len() as f64;
        let size: f64 = values.iter().map(|value| value * value).sum();
        Sampled { sources: sources as u32, relative_error: (unsampled * variance / size).max(0.0).sqrt() }
    });
    Scores { values, sampled, converged: true }
}
