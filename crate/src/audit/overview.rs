//! The network's size, and how links are shared out in each group.

use super::Audit;
use crate::files::GroupValues;
use crate::measure::Ranking;
use crate::network::{Counts, Group};
use serde::Serialize;

/// Degrees are listed one by one at first, and then in steps of this factor.
const DEGREE_STEP: f64 = 1.2;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub nodes: f64,
    pub links: f64,
    pub counts: Counts,
    pub minority_share: f64,
    pub groups: GroupValues,
    /// What was left out in forming the groups.
    pub notes: Vec<String>,
    /// Whether rankings, and the degrees here, count only the links that point to a node.
    pub directed: bool,
    pub degrees: Vec<f64>,
    pub minority: GroupDegrees,
    pub majority: GroupDegrees,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct GroupDegrees {
    pub mean: f64,
    pub highest: f64,
    /// The share of the group that reaches each of the overview's `degrees`.
    pub share_with_at_least: Vec<f64>,
}

impl Audit {
    pub fn overview(&self) -> Overview {
        let counts = self.undirected().counts();
        let ranked = self.rankings.ranked(&self.selected.network, Ranking::Degree);
        let (levels, sizes) = (ranked.levels(), ranked.sizes());
        let next = |&degree: &f64| {
            (degree < levels[0].score)
                .then(|| (degree * DEGREE_STEP).floor().max(degree + 1.0).min(levels[0].score))
        };
        let degrees: Vec<f64> = std::iter::successors(Some(1.0), next).collect();
        let [minority, majority] = Group::BOTH.map(|group| {
            let reaching = |&degree: &f64| {
                let reached = levels.iter().take_while(|level| level.score >= degree);
                reached.map(|level| level.members[group]).sum::<f64>() / sizes[group]
            };
            GroupDegrees {
                mean: levels.iter().map(|level| level.score * level.members[group]).sum::<f64>()
                    / sizes[group],
                highest: levels
                    .iter()
                    .find(|level| level.members[group] > 0.0)
                    .map_or(0.0, |level| level.score),
                share_with_at_least: degrees.iter().map(reaching).collect(),
            }
        });
        Overview {
            nodes: counts.nodes(),
            links: counts.links(),
            counts,
            minority_share: sizes.minority() / sizes.total(),
            groups: self.selected.groups.clone(),
            notes: self.selected.notes.clone(),
            directed: self.selected.network.is_directed(),
            degrees,
            minority,
            majority,
        }
    }
}
