use super::setting::Setting;
use crate::measure::{Effort, Ranking};
use serde::Deserialize;

/// What to record of each network. Pairs are minority first; the four paths are aa, ab, ba, bb.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    /// The minority's share of link ends (of followers, if directed).
    DegreeShare,
    /// The shares of links inside each group.
    LinkShares,
    /// The minority's share of each of the setting's `tops`.
    TopShare,
    /// For 0, 1, 2… minority nodes, whether the first top holds that many, to the nearest whole node.
    TopCount,
    /// The minority's share of the first top by degree, at each of the setting's `times`.
    TopShareOverTime,
    /// The mean degree of each group's earliest nodes: the minority's at each time, then the majority's.
    DegreeGrowth,
    /// Each group's fitted γ.
    Gamma,
    /// The reach of news along the four paths.
    Reach,
    /// The mean step of arrival along the four paths.
    Time,
    Gini,
    MeanGap,
    Assortativity,
    /// The minority's share of the neighbours of each group.
    PerceivedShare,
    /// The relative error of scores that come from a sample of paths, as used by the measures before this
    /// one. Undefined where they are exact.
    SamplingError,
    /// No series, but the degree histogram of all runs together.
    Degrees,
}

impl Measure {
    pub(super) fn width(self, setting: &Setting) -> usize {
        match self {
            Self::Degrees => 0,
            Self::DegreeShare | Self::Gini | Self::MeanGap | Self::Assortativity | Self::SamplingError => 1,
            Self::LinkShares | Self::Gamma | Self::PerceivedShare => 2,
            Self::Reach | Self::Time => 4,
            Self::TopShare => setting.tops.len(),
            Self::TopCount => (setting.first_top() * f64::from(setting.nodes())).round() as usize + 1,
            Self::TopShareOverTime => setting.times.len(),
            Self::DegreeGrowth => 2 * setting.times.len(),
        }
    }
}

impl Setting {
    /// Roughly how many links one run visits. It only decides where runs happen and how many are asked for.
    pub fn work(&self, measures: &[Measure]) -> f64 {
        let nodes = f64::from(self.nodes());
        let follows = self.followers.as_ref().map_or(0.0, |followers| f64::from(followers.links));
        // A follow takes about as long to draw as ten of a newcomer's links, and so does a friend's friend.
        let links = self.model.map_or(10.0 * follows, |model| nodes * model.m_a.max(model.m_b));
        let has_friends = self.model.is_some_and(|model| model.closure > Some(0.0));
        let spreads = measures.iter().any(|measure| matches!(measure, Measure::Reach | Measure::Time));
        let spreading = f64::from(spreads) * f64::from(self.spreads()) * self.probability();
        let passes = match self.ranking.unwrap_or_default() {
            Ranking::Degree => 0.0,
            Ranking::PageRank | Ranking::Eigenvector => 30.0,
            Ranking::Closeness => nodes / 20.0,
            Ranking::Betweenness => nodes,
        };
        let most_ranking = (30.0 * links).max(Effort::default().visits as f64);
        (nodes + links) * (1.0 + spreading + 10.0 * f64::from(has_friends))
            + ((nodes + links) * passes).min(most_ranking)
    }
}
