//! The area under the ROC curve: the chance that a minority node outscores a majority node, ties being half.

use super::ranked_groups::best_first;
use crate::network::{ByGroup, Group};

/// Two predictions of the same nodes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Comparison {
    pub areas: [f64; 2],
    /// The variance of the difference between the areas (DeLong, DeLong and Clarke-Pearson 1988).
    pub variance: f64,
}

impl Comparison {
    /// Needs two nodes of each group. Costs one sort for each prediction.
    pub fn of(groups: &[Group], predictions: &[Vec<f64>; 2]) -> Self {
        let [first, second] = predictions.each_ref().map(|scores| placements(groups, scores));
        let members = |group: Group| (0..groups.len()).filter(move |&node| groups[node] == group);
        let mean = |group: Group, value: &dyn Fn(usize) -> f64| {
            members(group).map(value).sum::<f64>() / members(group).count() as f64
        };
        let areas = [&first, &second].map(|placements| mean(Group::Minority, &|node| placements[node]));
        let surprise = |node: usize| second[node] - first[node] - (areas[1] - areas[0]);
        let variance = ByGroup::from_fn(|group| {
            mean(group, &|node| surprise(node) * surprise(node)) / (members(group).count() - 1) as f64
        });
        Self { areas, variance: variance.total() }
    }
}

/// For each node, the share of the other group with which it is in the right order.
fn placements(groups: &[Group], scores: &[f64]) -> Vec<f64> {
    let count = |nodes: &[u32]| {
        ByGroup::from_fn(|group| nodes.iter().filter(|&&node| groups[node as usize] == group).count() as f64)
    };
    let order = best_first(scores);
    let (sizes, mut above, mut placements) =
        (count(&order), ByGroup::<f64>::default(), vec![0.0; groups.len()]);
    for tied in order.chunk_by(|&a, &b| scores[a as usize] == scores[b as usize]) {
        let level = count(tied);
        let ahead = ByGroup::from_fn(|group| (above[group] + level[group] / 2.0) / sizes[group]);
        let placement = ByGroup::new(1.0 - ahead.majority(), *ahead.minority());
        tied.iter().for_each(|&node| placements[node as usize] = placement[groups[node as usize]]);
        above = ByGroup::from_fn(|group| above[group] + level[group]);
    }
    placements
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_a_count_of_the_pairs() {
        let groups = [true, true, false, false, false].map(Group::minority_if);
        let found = Comparison::of(&groups, &[vec![0.0; 5], vec![3.0, 1.0, 2.0, 1.0, 0.0]]);
        // The minority wins 3 and 1½ of its 3 pairs; the majority loses 1, 1½ and 2 of its 2.
        assert_eq!(found.areas, [0.5, 0.75]);
        assert!((found.variance - (0.125 / 2.0 + 0.0625 / 3.0)).abs() < 1e-12);
    }
}
