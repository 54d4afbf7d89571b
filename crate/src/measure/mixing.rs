use crate::network::Counts;
use serde::Serialize;

/// How the links fall within and between the groups. A quantity that divides by zero is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Mixing {
    /// The share of all pairs of nodes that are linked.
    pub connectance: Option<f64>,
    /// The links inside the minority, over the number that random labels would give.
    pub dyadicity_a: Option<f64>,
    pub dyadicity_b: Option<f64>,
    /// The links between the groups, over the number that random labels would give.
    pub heterophilicity: Option<f64>,
    /// Newman's coefficient: 1 if no link crosses, 0 if link ends meet at random, -1 if every link crosses.
    pub assortativity: Option<f64>,
    /// The same with the groups' sizes taken out (Karimi and Oliveira 2023).
    pub adjusted_assortativity: Option<f64>,
}

impl Mixing {
    /// From the counts of an undirected network, in constant time. Dyadicity and heterophilicity follow
    /// Baesens.
    ///
    /// ```
    /// use homophily::{measure::Mixing, network::Counts};
    ///
    /// let apart = Counts { nodes_a: 3, nodes_b: 4, links_aa: 3, links_ab: 0, links_bb: 4 };
    /// assert_eq!(Mixing::of(&apart).assortativity, Some(1.0));
    /// ```
    pub fn of(counts: &Counts) -> Self {
        let (links, pairs) = (counts.links_by_kind(), counts.pairs_by_kind());
        let connectance = ratio(counts.links(), pairs.iter().sum());
        let relative = |kind: usize| ratio(links[kind], connectance? * pairs[kind]);
        let (dyadicity_a, heterophilicity, dyadicity_b) = (relative(0), relative(1), relative(2));
        let adjusted = || assortativity(dyadicity_a?, heterophilicity?, dyadicity_b?);
        Self {
            connectance,
            dyadicity_a,
            dyadicity_b,
            heterophilicity,
            assortativity: assortativity(2.0 * links[0], links[1], 2.0 * links[2]),
            adjusted_assortativity: adjusted(),
        }
    }
}

/// Newman's coefficient of the matrix [[aa, ab], [ab, bb]].
fn assortativity(aa: f64, ab: f64, bb: f64) -> Option<f64> {
    ratio(aa * bb - ab * ab, (aa + ab) * (bb + ab))
}

pub(super) fn ratio(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}
