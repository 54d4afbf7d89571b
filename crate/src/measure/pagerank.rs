//! PageRank: where a walker spends its time if it follows random links and now and then restarts.

use super::flow::{Flow, deliver};
use crate::lanes::both;
use crate::network::{Network, Node};
use wide::bytemuck::cast_slice;
use wide::f64x2;

const DAMPING: f64 = 0.85;

const TOLERANCE: f64 = 1e-10;
/// Each round shrinks the error by the damping at least, so only rounding error is left after these.
const MOST_ROUNDS: u32 = 300;

/// Scores that sum to 1 (Brin and Page 1998). The walker restarts at one of `restarts`, or at any node if
/// that is empty; it also restarts from a node with no way out. Costs some 30 passes over the links, or up
/// to 150 if they are directed.
pub fn pagerank(network: &Network, restarts: &[Node]) -> Vec<f64> {
    let mut restart = vec![f64::from(restarts.is_empty()); network.node_count()];
    restarts.iter().for_each(|&node| restart[node as usize] = 1.0);
    let mut exits = vec![0.0; network.node_count()];
    for &[source, target] in network.links() {
        exits[source as usize] += 1.0;
        exits[target as usize] += f64::from(!network.is_directed());
    }
    // A dead end sends along no link, so any divisor will do for it.
    exits.iter_mut().for_each(|exits: &mut f64| *exits = exits.max(1.0));
    let solve = if network.is_directed() { power_iteration } else { conjugate_gradients };
    let mut visits = solve(network, restart, exits);
    let total: f64 = visits.iter().sum();
    visits.iter_mut().for_each(|visits| *visits = visits.max(0.0) / total);
    visits
}

/// All nodes move in step, unlike in Gauss-Seidel, so symmetric nodes stay tied.
fn power_iteration(network: &Network, restart: Vec<f64>, exits: Vec<f64>) -> Vec<f64> {
    let walkers: f64 = restart.iter().sum();
    let mut visits = restart.clone();
    let mut flows = vec![Flow::default(); visits.len()];
    for _ in 0..MOST_ROUNDS {
        for ((flow, visits), exits) in flows.iter_mut().zip(&visits).zip(&exits) {
            *flow = Flow { sent: DAMPING * visits / exits, received: 0.0 };
        }
        deliver(network, &mut flows);
        let restarting = 1.0 - flows.iter().map(|flow| flow.received).sum::<f64>() / walkers;
        let mut has_settled = true;
        for ((visits, flow), restart) in visits.iter_mut().zip(&flows).zip(&restart) {
            let next = flow.received + restarting * restart;
            has_settled &= (next - *visits).abs() <= TOLERANCE * (next + 1.0);
            *visits = next;
        }
        if has_settled {
            break;
        }
    }
    visits
}

/// Without directions, the visits per link y solve (D - damping·A)·y = restart, a symmetric and positive
/// definite system. This is Hestenes and Stiefel's method, with the degrees D as preconditioner.
fn conjugate_gradients(network: &Network, restart: Vec<f64>, degrees: Vec<f64>) -> Vec<f64> {
    // Nodes are handled two at a time. An odd one out is paired with one that nobody visits.
    let (degrees, mut residuals) = (in_pairs(degrees, 1.0), in_pairs(restart, 0.0));
    let mut visits = vec![both(0.0); degrees.len()];
    let mut flows = vec![[Flow::default(); 2]; degrees.len()];
    let sent = |[one, other]: &[Flow; 2]| f64x2::from_array([one.sent, other.sent]);
    let product = |flows: &[Flow; 2], degree: f64x2| {
        degree * sent(flows) - both(DAMPING) * f64x2::from_array([flows[0].received, flows[1].received])
    };
    // Residuals are kept divided by the degree.
    let mut error = 0.0;
    for (residual, &degree) in residuals.iter_mut().zip(&degrees) {
        *residual /= degree;
        error += sum(degree * *residual * *residual);
    }
    let (small_enough, mut momentum) = (error * TOLERANCE * TOLERANCE, 0.0);
    for _ in 0..MOST_ROUNDS {
        if error <= small_enough {
            break;
        }
        for (flows, &residual) in flows.iter_mut().zip(&residuals) {
            let [one, other] = (residual + both(momentum) * sent(flows)).to_array();
            *flows = [Flow { sent: one, received: 0.0 }, Flow { sent: other, received: 0.0 }];
        }
        deliver(network, &mut flows.as_flattened_mut()[..network.node_count()]);
        let (mut curvature, mut next_error) = (both(0.0), both(0.0));
        for (flows, &degree) in flows.iter().zip(&degrees) {
            curvature += sent(flows) * product(flows, degree);
        }
        let step = both(error / sum(curvature));
        for (((flows, &degree), residual), visits) in
            flows.iter().zip(&degrees).zip(&mut residuals).zip(&mut visits)
        {
            *visits += step * degree * sent(flows);
            *residual -= step * product(flows, degree) / degree;
            next_error += degree * *residual * *residual;
        }
        (momentum, error) = (sum(next_error) / error, sum(next_error));
    }
    cast_slice(&visits)[..network.node_count()].to_vec()
}

fn in_pairs(values: Vec<f64>, filler: f64) -> Vec<f64x2> {
    values.chunks(2).map(|pair| f64x2::from_array([pair[0], *pair.get(1).unwrap_or(&filler)])).collect()
}

fn sum(lanes: f64x2) -> f64 {
    lanes.to_array()[0] + lanes.to_array()[1]
}
