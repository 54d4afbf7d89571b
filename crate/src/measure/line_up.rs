use super::{RankedGroups, best_first};
use crate::network::{ByGroup, Group, Node};

/// The nodes from the highest score down. Tied nodes take turns by group, so that every prefix holds the
/// minority's share of that top, to the nearest node.
pub fn line_up(groups: &[Group], scores: &[f64]) -> Vec<Node> {
    let mut queues = ByGroup::<Vec<Node>>::default();
    best_first(scores).into_iter().rev().for_each(|node| queues[groups[node as usize]].push(node));
    let mut order = Vec::with_capacity(scores.len());
    for level in RankedGroups::from_scores(groups, scores).levels() {
        let minority_among =
            |places: u32| (f64::from(places) * level.members.minority() / level.members.total()).round();
        for place in 0..level.members.total() as u32 {
            order.extend(queues[Group::minority_if(minority_among(place + 1) > minority_among(place))].pop());
        }
    }
    order
}
