//! PageRank: where a walker spends its time if it follows random links and now and then restarts.

use super::flow::{Flow, deliver};
use crate::network::{Network, Node};
use std::mem::take;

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
    let mut visits = solve(network, restart, &exits);
    let total: f64 = visits.iter().sum();
    visits.iter_mut().for_each(|visits| *visits = visits.max(0.0) / total);
    visits
}

/// All nodes move in step, unlike in Gauss-Seidel, so symmetric nodes stay tied.
fn power_iteration(network: &Network, restart: Vec<f64>, exits: &[f64]) -> Vec<f64> {
    let walkers: f64 = restart.iter().sum();
    let mut visits = restart.clone();
    let mut flows = vec![Flow::default(); visits.len()];
    for _ in 0..MOST_ROUNDS {
        for ((flow, visits), exits) in flows.iter_mut().zip(&visits).zip(exits) {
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
fn conjugate_gradients(network: &Network, mut residuals: Vec<f64>, degrees: &[f64]) -> Vec<f64> {
    let mut visits = vec![0.0; degrees.len()];
    let mut flows = vec![Flow::default(); degrees.len()];
    let mut error: f64 =
        residuals.iter().zip(degrees).map(|(residual, degree)| residual * residual / degree).sum();
    let (small_enough, mut momentum) = (error * TOLERANCE * TOLERANCE, 0.0);
    for _ in 0..MOST_ROUNDS {
        if error <= small_enough {
            break;
        }
        for ((flow, residual), degree) in flows.iter_mut().zip(&residuals).zip(degrees) {
            *flow = Flow { sent: residual / degree + momentum * flow.sent, received: 0.0 };
        }
        deliver(network, &mut flows);
        let product = |flow: &Flow, degree: &f64| degree * flow.sent - DAMPING * flow.received;
        let curvature: f64 =
            flows.iter().zip(degrees).map(|(flow, degree)| flow.sent * product(flow, degree)).sum();
        let (step, previous_error) = (error / curvature, take(&mut error));
        for (((flow, degree), residual), visits) in
            flows.iter().zip(degrees).zip(&mut residuals).zip(&mut visits)
        {
            *visits += step * degree * flow.sent;
            *residual -= step * product(flow, degree);
            error += *residual * *residual / degree;
        }
        momentum = error / previous_error;
    }
    visits
}
