use super::betweenness::betweenness;
use super::closeness::closeness;
use super::eigenvector::eigenvector;
use super::pagerank::pagerank;
use super::ranked_groups::RankedGroups;
use super::scores::{Sampled, Scores};
use super::sources::Effort;
use crate::network::Network;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// What nodes are ranked by. In a directed network, standing comes from the links that point to a node.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    #[default]
    Degree,
    PageRank,
    Betweenness,
    Closeness,
    Eigenvector,
}

impl Ranking {
    pub const ALL: [Self; 5] =
        [Self::Degree, Self::PageRank, Self::Betweenness, Self::Closeness, Self::Eigenvector];
}

/// Scores every node, by igraph's conventions. Betweenness and closeness are sampled, always in the same
/// way, where the exact scores would take more than a few seconds.
///
/// ```
/// use homophily::measure::{Ranking, scores};
/// use homophily::network::{Group, Network};
///
/// let path = Network::new(vec![Group::Majority; 4], vec![[0, 1], [1, 2], [2, 3]])?;
/// assert_eq!(scores(&path, Ranking::Betweenness).values, [0.0, 2.0, 2.0, 0.0]);
/// # Ok::<(), homophily::Error>(())
/// ```
pub fn scores(network: &Network, ranking: Ranking) -> Scores {
    let exact = |values| Scores { values, sampled: None, converged: true };
    match ranking {
        Ranking::Degree => exact(network.degrees().into_iter().map(f64::from).collect()),
        Ranking::PageRank => exact(pagerank(network, &[])),
        Ranking::Betweenness => betweenness(network, Effort::default()),
        Ranking::Closeness => closeness(network, Effort::default()),
        Ranking::Eigenvector => eigenvector(network),
    }
}

/// The rankings of one network, each worked out when it is first asked for.
#[derive(Default)]
pub struct Rankings {
    scores: [OnceCell<Scores>; Ranking::ALL.len()],
    ranked: [OnceCell<RankedGroups>; Ranking::ALL.len()],
}

impl Rankings {
    pub fn scores(&self, network: &Network, ranking: Ranking) -> &Scores {
        self.scores[ranking as usize].get_or_init(|| scores(network, ranking))
    }

    pub fn ranked(&self, network: &Network, ranking: Ranking) -> &RankedGroups {
        self.ranked[ranking as usize].get_or_init(|| match ranking {
            Ranking::Degree => RankedGroups::by_degree(network),
            _ => RankedGroups::from_scores(network.groups(), &self.scores(network, ranking).values),
        })
    }

    /// The first sample of paths among the scores so far.
    pub fn sampled(&self) -> Option<Sampled> {
        self.scores.iter().find_map(|scores| scores.get()?.sampled)
    }
}
