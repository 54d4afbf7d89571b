use super::setting::Setting;
use crate::Result;
use crate::measure::{
    Exponents, History, Mixing, PerceivedShare, RankedGroups, Ranking, Sampled, SpreadTotals, scores,
};
use crate::network::{ByGroup, Group, Network};
use serde::Deserialize;
use std::cell::{Cell, OnceCell};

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

/// One grown network, with whatever several measures share computed once.
pub(super) struct Sample<'a> {
    setting: &'a Setting,
    seed: u32,
    network: Network,
    by_degree: OnceCell<RankedGroups>,
    ranked: OnceCell<RankedGroups>,
    sampled: Cell<Option<Sampled>>,
    spread: OnceCell<SpreadTotals>,
}

impl<'a> Sample<'a> {
    pub fn grow(setting: &'a Setting, seed: u32) -> Result<Self> {
        let network = setting.grow(seed)?;
        Ok(Self {
            setting,
            seed,
            network,
            by_degree: OnceCell::new(),
            ranked: OnceCell::new(),
            sampled: Cell::new(None),
            spread: OnceCell::new(),
        })
    }

    fn by_degree(&self) -> &RankedGroups {
        self.by_degree.get_or_init(|| RankedGroups::by_degree(&self.network))
    }

    fn ranked(&self) -> &RankedGroups {
        match self.setting.ranking {
            None | Some(Ranking::Degree) => self.by_degree(),
            Some(ranking) => self.ranked.get_or_init(|| {
                let scores = scores(&self.network, ranking);
                self.sampled.set(scores.sampled);
                RankedGroups::from_scores(self.network.groups(), &scores.values)
            }),
        }
    }

    /// Appends each value as a sum and its weight, so that runs pool exactly. An undefined value weighs 0.
    pub fn record(&self, measure: Measure, record: &mut Vec<f64>) {
        let (setting, network) = (self.setting, &self.network);
        let values: Vec<Option<f64>> = match measure {
            Measure::Reach | Measure::Time => return self.record_spread(measure, record),
            Measure::Degrees => Vec::new(),
            Measure::DegreeShare => vec![self.by_degree().score_share()],
            Measure::LinkShares => {
                let counts = network.counts();
                let share = |links: u32| (counts.links() > 0.0).then(|| f64::from(links) / counts.links());
                vec![share(counts.links_aa), share(counts.links_bb)]
            }
            Measure::TopShare => self.ranked().top_shares(&setting.tops),
            Measure::TopCount => {
                let places = measure.width(setting) - 1;
                let count =
                    self.ranked().top_share(setting.first_top()).map(|share| (share * places as f64).round());
                (0..=places).map(|held| count.map(|count| f64::from(count == held as f64))).collect()
            }
            Measure::TopShareOverTime => History::of(network).top_shares(&setting.times, setting.first_top()),
            Measure::DegreeGrowth => History::of(network).early_degrees(&setting.times),
            Measure::Gamma => {
                let exponents = match setting.model {
                    Some(model) => {
                        Exponents::above(self.by_degree(), ByGroup::new(model.m_a.ceil(), model.m_b.ceil()))
                    }
                    None => Exponents::of(self.by_degree()),
                };
                vec![exponents.gamma_a, exponents.gamma_b]
            }
            Measure::SamplingError => vec![self.sampled.get().map(|sampled| sampled.relative_error)],
            Measure::Gini => vec![self.ranked().gini()],
            Measure::MeanGap => vec![self.ranked().mean_gap()],
            Measure::Assortativity => vec![Mixing::of(&network.undirected().counts()).assortativity],
            Measure::PerceivedShare => {
                let perceived = PerceivedShare::of(network);
                vec![perceived.by_minority, perceived.by_majority]
            }
        };
        record
            .extend(values.into_iter().flat_map(|value| [value.unwrap_or(0.0), f64::from(value.is_some())]));
    }

    fn record_spread(&self, measure: Measure, record: &mut Vec<f64>) {
        let spread = || {
            SpreadTotals::of(&self.network, self.setting.probability(), self.seed, 0..self.setting.spreads())
        };
        let SpreadTotals { pairs, informed, steps } = self.spread.get_or_init(spread);
        let (sums, weights) = if measure == Measure::Reach { (informed, pairs) } else { (steps, informed) };
        for from in Group::BOTH {
            for to in Group::BOTH {
                record.extend([sums[from][to] as f64, weights[from][to] as f64]);
            }
        }
    }

    /// Appends (degree, minority nodes, majority nodes) for each degree that is held.
    pub fn record_degrees(&self, record: &mut Vec<f64>) {
        for level in self.by_degree().levels() {
            record.extend([level.score, *level.members.minority(), *level.members.majority()]);
        }
    }
}
