//! Where the minority stands in one ranking, and what a fair ranking would change.

use super::{Audit, Chance, Side};
use crate::Result;
use crate::limit;
use crate::measure::{FairRanking, RankedGroups, Ranking, Sampled, best_first, is_tie};
use crate::model::Thresholds;
use crate::network::{Group, Node};
use serde::Serialize;

/// The node table gives everyone's move.
const LISTED_MOVERS: usize = 10;
/// A test is too weak if the minority could lose this share of its places unnoticed.
const MARKED_LOSS: f64 = 0.6;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub ranking: Ranking,
    /// The minority's share of each size of top that was asked for.
    pub curve: Vec<Chance>,
    pub top: Top,
    pub gini: Option<f64>,
    pub mean_gap: Option<f64>,
    pub sampled: Option<Sampled>,
    pub converged: bool,
    pub fair: Correction,
}

/// The one size of top that the verdict speaks of. Places need not be whole, since ties share them.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Top {
    pub size: f64,
    pub share: Chance,
    pub places: f64,
    pub minority_places: f64,
    pub proportional_places: f64,
    pub is_too_small: bool,
}

/// What taking the top of each group separately would change.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Correction {
    pub thresholds: Thresholds,
    /// How many enter the top. As many leave it.
    pub moves: usize,
    /// The best-placed ten of each.
    pub moved_in: Vec<Mover>,
    pub moved_out: Vec<Mover>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mover {
    pub name: String,
    pub is_minority: bool,
    pub score: f64,
    pub rank: f64,
    pub fair_rank: f64,
}

impl Audit {
    pub fn standing(&self, ranking: Ranking, top: f64, tops: &[f64]) -> Result<Standing> {
        tops.iter().chain([&top]).try_for_each(|&size| limit::TOP.check(size).map(drop))?;
        let (network, scores) = (&self.selected.network, self.scores(ranking));
        let ranked = self.rankings.ranked(network, ranking);
        let fair = FairRanking::of(network.groups(), &scores.values);
        let (moves, ranks, fair_ranks) = (fair.moves(top), ranks(&scores.values), places_in(fair.order()));
        let mover = |&node: &Node| Mover {
            name: self.selected.names.get(node as usize).into(),
            is_minority: network.group(node) == Group::Minority,
            score: scores.values[node as usize],
            rank: ranks[node as usize],
            fair_rank: fair_ranks[node as usize],
        };
        Ok(Standing {
            ranking,
            curve: tops.iter().map(|&size| Chance::of_top(ranked, size)).collect(),
            top: Top::of(ranked, top),
            gini: ranked.gini(),
            mean_gap: ranked.mean_gap(),
            sampled: scores.sampled,
            converged: scores.converged,
            fair: Correction {
                thresholds: ranked.thresholds(top),
                moves: moves.moved_in.len(),
                moved_in: moves.moved_in.iter().take(LISTED_MOVERS).map(mover).collect(),
                moved_out: moves.moved_out.iter().take(LISTED_MOVERS).map(mover).collect(),
            },
        })
    }
}

impl Top {
    fn of(ranked: &RankedGroups, size: f64) -> Self {
        let (share, sizes) = (Chance::of_top(ranked, size), ranked.sizes());
        let (places, proportional_places) = (size * sizes.total(), size * sizes.minority());
        // Ties narrow the range of chance, so a top that is due less than one place is too small whatever it is.
        let could_miss_loss = share.low * places <= (1.0 - MARKED_LOSS) * proportional_places;
        Self {
            size,
            share,
            places,
            minority_places: share.observed * places,
            proportional_places,
            is_too_small: share.side == Side::Within && (could_miss_loss || proportional_places < 1.0),
        }
    }
}

/// From 1 for the highest score. Tied nodes share the best of their ranks.
pub(super) fn ranks(scores: &[f64]) -> Vec<f64> {
    let mut ranks = vec![0.0; scores.len()];
    let mut leader: Option<(f64, f64)> = None;
    for (place, node) in (1..).zip(best_first(scores)) {
        let score = scores[node as usize];
        leader = leader.filter(|&(higher, _)| is_tie(higher, score));
        ranks[node as usize] = leader.get_or_insert((score, f64::from(place))).1;
    }
    ranks
}

/// Each node's place in `order`, from 1.
pub(super) fn places_in(order: &[Node]) -> Vec<f64> {
    let mut places = vec![0.0; order.len()];
    (1..).zip(order).for_each(|(place, &node)| places[node as usize] = f64::from(place));
    places
}
