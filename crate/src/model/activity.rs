//! How active each node of a follower network is, and drawing nodes in proportion to that.

use crate::network::Node;
use crate::random::{Stream, unit};
use libm::pow;
use rand::RngExt;

/// A whole number k from 1 to `most`, with probability in proportion to k^-`exponent`, by rejection from a
/// continuous power law (Devroye 1986, chapter X.6).
pub(super) fn draw_activity(exponent: f64, most: f64, stream: &mut Stream) -> f64 {
    let decay = exponent - 1.0;
    // The discrete law over the continuous law's mass from k to k + 1, which is largest at k = 1.
    let excess = |k: f64| 1.0 / (k * (1.0 - pow(1.0 + 1.0 / k, -decay)));
    loop {
        let k = pow(unit(stream), -1.0 / decay).floor();
        if k == 1.0 || (k <= most && unit(stream) * excess(1.0) <= excess(k)) {
            return k;
        }
    }
}

/// Draws nodes by fixed weights in constant time (Walker's alias method, built as by Vose 1991).
pub(super) struct Lottery {
    /// For each node, the chance that it keeps its own ticket, and who gets the ticket otherwise.
    tickets: Vec<(f64, Node)>,
}

impl Lottery {
    pub fn new(weights: &[f64]) -> Self {
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        let mut tickets = Vec::with_capacity(weights.len());
        let mut light_and_heavy = [Vec::new(), Vec::new()];
        for (node, weight) in (0..).zip(weights) {
            tickets.push((weight / mean, node));
            light_and_heavy[usize::from(*weight >= mean)].push(node);
        }
        while let (Some(light), Some(heavy)) = (light_and_heavy[0].pop(), light_and_heavy[1].pop()) {
            tickets[light as usize].1 = heavy;
            tickets[heavy as usize].0 -= 1.0 - tickets[light as usize].0;
            light_and_heavy[usize::from(tickets[heavy as usize].0 >= 1.0)].push(heavy);
        }
        Self { tickets }
    }

    pub fn draw(&self, stream: &mut Stream) -> Node {
        let node = stream.random_range(0..self.tickets.len() as Node);
        let (kept, other) = self.tickets[node as usize];
        std::hint::select_unpredictable(unit(stream) < kept, node, other)
    }
}
