//! What a network says about each node, apart from that node's own label. Directions are ignored.

use super::folds::{FOLDS, Folds};
use super::mixing::ratio;
use super::pagerank::pagerank;
use super::triangles::for_each_triangle;
use crate::network::{ByGroup, Group, Network, Node};

/// A is the minority and B the majority. A count by group leaves out the nodes whose label is hidden.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Features {
    pub degree: u32,
    pub triangles: u32,
    pub pagerank: f64,
    pub neighbours_a: u32,
    pub neighbours_b: u32,
    /// The minority's share of the neighbours.
    pub neighbour_share: Option<f64>,
    /// The triangles whose other two corners are both in the minority.
    pub triangles_aa: u32,
    pub triangles_ab: u32,
    pub triangles_bb: u32,
    /// PageRank restarted at the minority of one fold, averaged over the folds other than the node's own.
    pub restarted_pagerank: f64,
}

/// What the features of all folds have in common.
#[derive(Debug, Clone)]
pub struct FeatureSource {
    pub(super) network: Network,
    pub(super) folds: Folds,
    /// PageRank restarted at each fold's minority (empty if it has none), and last the plain one.
    walks: Vec<Vec<f64>>,
}

impl FeatureSource {
    /// The seed deals the folds. Costs six PageRanks.
    pub fn new(network: &Network, seed: u32) -> Self {
        Self::with_folds(network.undirected().into_owned(), Folds::deal(network.groups(), seed))
    }

    fn with_folds(network: Network, folds: Folds) -> Self {
        let walk = |fold: usize| {
            let is_restart = |&node: &Node| folds.of(node) == fold && network.group(node) == Group::Minority;
            let restarts: Vec<Node> = (0..network.node_count() as Node).filter(is_restart).collect();
            if fold < FOLDS && restarts.is_empty() { Vec::new() } else { pagerank(&network, &restarts) }
        };
        Self { walks: (0..=FOLDS).map(walk).collect(), network, folds }
    }

    /// Every node's features, using no label of the `hidden` fold. Costs one listing of the triangles.
    pub fn features(&self, hidden: Option<usize>) -> Vec<Features> {
        let nodes = 0..self.network.node_count() as Node;
        let label = |node| (Some(self.folds.of(node)) != hidden).then(|| self.network.group(node));
        let labels: Vec<Option<Group>> = nodes.clone().map(label).collect();
        let of_node = |node: Node| {
            let (neighbours, mut known) = (self.network.outgoing().of(node), ByGroup::<u32>::default());
            neighbours.iter().filter_map(|&other| labels[other as usize]).for_each(|group| known[group] += 1);
            Features {
                degree: neighbours.len() as u32,
                pagerank: self.walks[FOLDS][node as usize],
                neighbours_a: *known.minority(),
                neighbours_b: *known.majority(),
                neighbour_share: ratio(f64::from(*known.minority()), f64::from(known.total())),
                restarted_pagerank: self.restarted_pagerank(node, hidden),
                ..Features::default()
            }
        };
        let mut features: Vec<Features> = nodes.map(of_node).collect();
        for_each_triangle(&self.network, |[a, b, c]| {
            for (corner, others) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
                let features = &mut features[corner as usize];
                features.triangles += 1;
                match others.map(|other| labels[other as usize]) {
                    [Some(Group::Minority), Some(Group::Minority)] => features.triangles_aa += 1,
                    [Some(Group::Majority), Some(Group::Majority)] => features.triangles_bb += 1,
                    [Some(_), Some(_)] => features.triangles_ab += 1,
                    _ => {}
                }
            }
        });
        features
    }

    /// A walk that restarts in the node's own fold would give its label away.
    fn restarted_pagerank(&self, node: Node, hidden: Option<usize>) -> f64 {
        let usable = (0..FOLDS).filter(|&fold| fold != self.folds.of(node) && Some(fold) != hidden);
        let scores = usable.filter_map(|fold| self.walks[fold].get(node as usize));
        let (sum, count) = scores.fold((0.0, 0.0), |(sum, count), score| (sum + score, count + 1.0));
        ratio(sum, count).unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Model, ModelOptions, grow};

    #[test]
    fn no_feature_carries_a_hidden_label_or_the_nodes_own() {
        let network = grow(&Model::new(ModelOptions::symmetric(60, 0.4, 0.7, 4.0)).unwrap(), 1);
        let folds = Folds::deal(network.groups(), 1);
        let with_fold_2_hidden = |groups: &[Group]| {
            let network = Network::new(groups.to_vec(), network.links().to_vec()).unwrap();
            FeatureSource::with_folds(network, folds.clone()).features(Some(2))
        };
        let before = with_fold_2_hidden(network.groups());
        for node in 0..60 {
            let mut groups = network.groups().to_vec();
            groups[node] = Group::minority_if(groups[node] == Group::Majority);
            let after = with_fold_2_hidden(&groups);
            assert_eq!(after[node], before[node]);
            assert_eq!(after == before, folds.of(node as Node) == 2);
        }
    }
}
