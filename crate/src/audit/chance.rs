//! What a number would be if the groups were dealt out at random.

use crate::measure::{RankedGroups, best_first};
use libm::{exp, lgamma};
use serde::Serialize;

/// The chance beyond each end of the range.
const TAIL: f64 = 0.025;
/// Outcomes closer than this differ by rounding alone.
const ROUNDING: f64 = 1e-9;
/// A count is followed this many standard deviations, and as many units, to each side of its mean.
const REACH: f64 = 6.0;
/// A wide distribution is taken at about this many counts in each standard deviation, a narrow one at all.
const COUNTS_PER_DEVIATION: f64 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Below,
    Within,
    Above,
}

/// A number beside the range that holds it at least 95 times in 100 under random groups.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Chance {
    pub observed: f64,
    pub low: f64,
    pub high: f64,
    /// Two-sided.
    pub p_value: f64,
    pub side: Side,
}

impl Chance {
    /// From outcomes and their probabilities, of which there must be at least one.
    pub(super) fn among(observed: f64, outcomes: &[(f64, f64)]) -> Self {
        let order = best_first(&outcomes.iter().map(|&(value, _)| value).collect::<Vec<_>>());
        let falling = || order.iter().map(|&place| outcomes[place as usize]);
        let past_tail = |outcomes: &mut dyn Iterator<Item = (f64, f64)>| {
            let mut passed = 0.0;
            let mut running = outcomes.map(|(value, probability)| {
                passed += probability;
                (value, passed)
            });
            running.find(|&(_, passed)| passed > TAIL + ROUNDING).map_or(observed, |(value, _)| value)
        };
        let (low, high) = (past_tail(&mut falling().rev()), past_tail(&mut falling()));
        let as_far = |sign: f64| -> f64 {
            falling()
                .filter(|(value, _)| sign * (value - observed) > -ROUNDING)
                .fold(0.0, |sum, (_, chance)| sum + chance)
        };
        let side = match observed {
            _ if observed < low - ROUNDING => Side::Below,
            _ if observed > high + ROUNDING => Side::Above,
            _ => Side::Within,
        };
        Self { observed, low, high, p_value: (2.0 * as_far(1.0).min(as_far(-1.0))).min(1.0), side }
    }

    /// The minority's share of the `top`. No shuffling is needed: its numbers above the cut, and among those
    /// tied at the cut, are hypergeometric. `ranked` must hold a node.
    pub fn of_top(ranked: &RankedGroups, top: f64) -> Self {
        let (nodes, minority) = (ranked.sizes().total(), *ranked.sizes().minority());
        let places = top * nodes;
        let (mut above, mut tied) = (0.0, 0.0);
        for level in ranked.levels() {
            if above + tied >= places {
                break;
            }
            (above, tied) = (above + tied, level.members.total());
        }
        let mut outcomes = Vec::new();
        for (held, probability) in hypergeometric(nodes, minority, above) {
            let with_tied = |(among_tied, given): (f64, f64)| {
                (((held + among_tied * (places - above) / tied) / places).min(1.0), probability * given)
            };
            outcomes.extend(hypergeometric(nodes - above, minority - held, tied).into_iter().map(with_tied));
        }
        Self::among(ranked.top_share(top).unwrap_or(0.0), &outcomes)
    }
}

/// How many of the `marked` can be among `draws` from `all`, each count with its probability.
fn hypergeometric(all: f64, marked: f64, draws: f64) -> Vec<(f64, f64)> {
    let mean = draws * marked / all;
    let deviation = (mean * (1.0 - marked / all) * (1.0 - draws / all)).sqrt();
    let first = (mean - REACH * (deviation + 1.0)).floor().max(draws + marked - all).max(0.0);
    let last = (mean + REACH * (deviation + 1.0)).ceil().min(draws).min(marked);
    let log_weight = |count: f64| {
        let cells = [count, marked - count, draws - count, all - marked - draws + count];
        -cells.iter().map(|cell| lgamma(cell + 1.0)).sum::<f64>()
    };
    let (peak, stride) = (log_weight(mean), ((deviation / COUNTS_PER_DEVIATION) as usize).max(1));
    let counts = (first as u32..=last as u32).step_by(stride).map(f64::from);
    let weights: Vec<_> = counts.map(|count| (count, exp(log_weight(count) - peak))).collect();
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(count, weight)| (count, weight / total)).collect()
}
