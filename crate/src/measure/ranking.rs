use super::betweenness::betweenness;
use super::closeness::closeness;
use super::eigenvector::eigenvector;
use super::pagerank::pagerank;
use super::ranked_groups::RankedGroups;
use super::sources::Effort;
use crate::network::Network;
use serde::{Deserialize, Serialize};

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

/// One finite score for each node, none of them negative.
#[derive(Debug, Clone, PartialEq)]
pub struct Scores {
    pub values: Vec<f64>,
    /// `None` if the scores are exact.
    pub sampled: Option<Sampled>,
    /// False only if an eigenvector was still changing when its time ran out.
    pub converged: bool,
}

/// How good scores are that come from a sample of the shortest paths.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sampled {
    /// How many nodes the paths were followed from.
    pub sources: u32,
    /// The root mean square of the scores' standard errors, over that of the scores.
    pub relative_error: f64,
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

impl RankedGroups {
    pub fn by(network: &Network, ranking: Ranking) -> Self {
        match ranking {
            Ranking::Degree => Self::by_degree(network),
            _ => Self::from_scores(network.groups(), &scores(network, ranking).values),
        }
    }
}
