//! The leading eigenvector of an undirected network, by Lanczos' method (1950). Where power iteration needs
//! n passes over the links, this needs about 2·√n.

use super::flow::{Flow, deliver};
use crate::model::bisect;
use crate::network::Network;

/// One row of the tridiagonal matrix that stands in for the adjacency matrix.
#[derive(Clone, Copy)]
struct Row {
    diagonal: f64,
    /// The entry that joins this row to the next.
    coupling: f64,
}

/// Leaves the vector, at any scale, in what each node sends. Says whether it converged in `most_steps`.
pub(super) fn lanczos(network: &Network, flows: &mut [Flow], most_steps: usize) -> bool {
    let (mut rows, mut weights, mut converged) = (Vec::new(), Vec::new(), false);
    // Rounding puts a floor under the residual, which rises with the length of the sums.
    let tolerance = 1e-12 + 2e-14 * (flows.len() as f64).sqrt();
    let mut basis = Vec::new();
    restart(flows);
    while !converged && rows.len() < most_steps {
        // The basis is kept while it takes no more memory than the links, and otherwise made a second time.
        if basis.len() + flows.len() <= network.links().len() {
            basis.extend(flows.iter().map(|flow| flow.sent));
        }
        let row = advance(network, flows);
        rows.push(row);
        let steps = rows.len();
        // A check costs more as the rows add up, so checks thin out.
        if steps % (1 + steps / 32) == 0 || steps == most_steps || row.coupling < 1e-3 {
            let eigenvalue;
            (eigenvalue, weights) = leading_pair(&rows);
            let length = weights.iter().map(|weight| weight * weight).sum::<f64>().sqrt();
            converged = row.coupling * weights[steps - 1] <= tolerance * eigenvalue * length;
        }
    }
    let (mut vector, is_kept) = (vec![0.0; flows.len()], basis.len() == rows.len() * flows.len());
    restart(flows);
    for (step, weight) in weights.into_iter().enumerate() {
        for (node, value) in vector.iter_mut().enumerate() {
            *value += weight * if is_kept { basis[step * flows.len() + node] } else { flows[node].sent };
        }
        if !is_kept {
            advance(network, flows);
        }
    }
    flows.iter_mut().zip(vector).for_each(|(flow, value)| flow.sent = value.abs());
    converged
}

fn restart(flows: &mut [Flow]) {
    flows.fill(Flow { sent: 1.0 / (flows.len() as f64).sqrt(), received: 0.0 });
}

/// Moves on to the next basis vector. Between calls, `received` holds the term of the vector before.
#[inline(never)]
fn advance(network: &Network, flows: &mut [Flow]) -> Row {
    deliver(network, flows);
    let diagonal: f64 = flows.iter().map(|flow| flow.sent * flow.received).sum();
    let remainder = |flow: &Flow| flow.received - diagonal * flow.sent;
    let coupling = flows.iter().map(|flow| remainder(flow) * remainder(flow)).sum::<f64>().sqrt();
    for flow in flows {
        *flow = Flow { sent: remainder(flow) / coupling, received: -coupling * flow.sent };
    }
    Row { diagonal, coupling }
}

/// The tridiagonal matrix's leading eigenvalue and its vector. Elimination runs upwards, the stable way for a
/// vector that dies out downwards; all its pivots are positive just when `value` is above every eigenvalue.
fn leading_pair(rows: &[Row]) -> (f64, Vec<f64>) {
    let pivots = |value: f64| {
        let (mut pivots, mut below) = (vec![0.0; rows.len()], f64::INFINITY);
        for (pivot, row) in pivots.iter_mut().zip(rows).rev() {
            below = value - row.diagonal - row.coupling * row.coupling / below;
            *pivot = below;
        }
        pivots
    };
    let bound = rows.iter().map(|row| row.diagonal.abs() + 2.0 * row.coupling).sum::<f64>() + 1.0;
    let eigenvalue = bisect(0.0, bound, &|value| pivots(value).iter().all(|&pivot| pivot > 0.0));
    let mut weights = pivots(eigenvalue);
    weights[0] = 1.0;
    for step in 1..rows.len() {
        weights[step] = weights[step - 1] * rows[step - 1].coupling / weights[step];
    }
    (eigenvalue, weights)
}
