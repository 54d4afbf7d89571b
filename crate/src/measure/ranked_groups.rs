use crate::model::Thresholds;
use crate::network::{ByGroup, Group, Network};
use serde::Serialize;

/// Scores closer than this, relative to their size, differ by rounding alone.
const TIE: f64 = 1e-10;

/// The nodes that share one score.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Level {
    pub score: f64,
    pub members: ByGroup<f64>,
}

/// How many of each group hold each score, from the highest down. It has no node order to depend on.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RankedGroups {
    levels: Vec<Level>,
}

/// The top as the paper's scripts count it: a share of the distinct degree values.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TopLevels {
    /// How many nodes hold those values.
    pub nodes: f64,
    /// The minority's share of them.
    pub share: f64,
}

impl RankedGroups {
    /// Ranks by degree (in-degree, if directed), in linear time.
    pub fn by_degree(network: &Network) -> Self {
        Self::from_degrees(network.groups(), &network.degrees())
    }

    pub fn from_degrees(groups: &[Group], degrees: &[u32]) -> Self {
        let highest = degrees.iter().max().map_or(0, |&degree| degree as usize);
        let mut members = vec![ByGroup::<u32>::default(); highest + 1];
        for (&group, &degree) in groups.iter().zip(degrees) {
            members[degree as usize][group] += 1;
        }
        let held = members.iter().enumerate().rev().filter(|(_, members)| members.total() > 0);
        let level = |(degree, members): (usize, &ByGroup<u32>)| Level {
            score: degree as f64,
            members: ByGroup::from_fn(|group| f64::from(members[group])),
        };
        Self { levels: held.map(level).collect() }
    }

    /// Ranks by any finite scores, one for each node.
    pub fn from_scores(groups: &[Group], scores: &[f64]) -> Self {
        let level = |node: u32| {
            let members = ByGroup::from_fn(|group| f64::from(groups[node as usize] == group));
            Level { score: scores[node as usize], members }
        };
        Self::from_ordered(&mut best_first(scores).into_iter().map(level))
    }

    /// Pools levels given in any order, such as the histograms of several networks.
    pub fn from_levels(levels: &[Level]) -> Self {
        let scores: Vec<f64> = levels.iter().map(|level| level.score).collect();
        Self::from_ordered(&mut best_first(&scores).into_iter().map(|place| levels[place as usize]))
    }

    fn from_ordered(ordered: &mut dyn Iterator<Item = Level>) -> Self {
        let mut levels: Vec<Level> = Vec::new();
        for level in ordered.filter(|level| level.members.total() > 0.0) {
            match levels.last_mut() {
                Some(last) if is_tie(last.score, level.score) => {
                    last.members = sum(last.members, level.members)
                }
                _ => levels.push(level),
            }
        }
        Self { levels }
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn sizes(&self) -> ByGroup<f64> {
        members_of(&self.levels)
    }

    /// The minority's share of the highest-ranked `top` (in (0, 1]) of the nodes. Nodes tied at the cut
    /// share the remaining places in proportion. `None` if there are no nodes.
    pub fn top_share(&self, top: f64) -> Option<f64> {
        let places = top * self.sizes().total();
        let (mut open, mut minority) = (places, 0.0);
        for Level { members, .. } in &self.levels {
            let taken = members.total().min(open);
            minority += taken * members.minority() / members.total();
            open -= taken;
            if open <= 0.0 {
                break;
            }
        }
        (places > 0.0).then(|| (minority / places).min(1.0))
    }

    pub fn top_shares(&self, tops: &[f64]) -> Vec<Option<f64>> {
        tops.iter().map(|&top| self.top_share(top)).collect()
    }

    /// The minority's share of the sum of all scores. `None` if that is 0.
    pub fn score_share(&self) -> Option<f64> {
        let held = ByGroup::from_fn(|group| {
            self.levels.iter().map(|level| level.score * level.members[group]).sum::<f64>()
        });
        (held.total() > 0.0).then(|| held.minority() / held.total())
    }

    /// The minority's share of the first floor(top·L) + 1 of the L distinct scores.
    pub fn top_levels(&self, top: f64) -> Option<TopLevels> {
        let count = ((top * self.levels.len() as f64) as usize + 1).min(self.levels.len());
        let members = members_of(&self.levels[..count]);
        (count > 0).then(|| TopLevels { nodes: members.total(), share: members.minority() / members.total() })
    }

    /// The largest score that selects at least the `top` of everyone, and of each group on its own.
    pub fn thresholds(&self, top: f64) -> Thresholds {
        let among = |count: &dyn Fn(ByGroup<f64>) -> f64| {
            let wanted = top * count(self.sizes()) * (1.0 - TIE);
            let mut selected = 0.0;
            let last = self.levels.iter().find(|level| {
                selected += count(level.members);
                selected > 0.0 && selected >= wanted
            });
            last.map(|level| level.score)
        };
        Thresholds {
            overall: among(&|members| members.total()),
            minority: among(&|members| *members.minority()),
            majority: among(&|members| *members.majority()),
        }
    }
}

/// Whether `lower` falls short of `higher` by rounding error at most.
pub fn is_tie(higher: f64, lower: f64) -> bool {
    higher - lower <= TIE * higher.abs()
}

/// The places of `scores` from the highest score down; equal scores keep their order.
pub fn best_first(scores: &[f64]) -> Vec<u32> {
    let mut keyed: Vec<(f64, u32)> = scores.iter().copied().zip(0..).collect();
    keyed.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    keyed.into_iter().map(|(_, place)| place).collect()
}

fn sum(a: ByGroup<f64>, b: ByGroup<f64>) -> ByGroup<f64> {
    ByGroup::from_fn(|group| a[group] + b[group])
}

fn members_of(levels: &[Level]) -> ByGroup<f64> {
    levels.iter().map(|level| level.members).fold(ByGroup::default(), sum)
}
