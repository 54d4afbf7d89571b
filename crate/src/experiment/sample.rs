use super::measure::Measure;
use super::setting::Setting;
use crate::Result;
use crate::measure::{
    Exponents, History, Mixing, PerceivedShare, RankedGroups, Ranking, Rankings, SpreadTotals,
};
use crate::network::{ByGroup, Group, Network};
use std::cell::OnceCell;

/// One grown network, with whatever several measures share computed once.
pub(super) struct Sample<'a> {
    setting: &'a Setting,
    seed: u32,
    network: Network,
    rankings: Rankings,
    spread: OnceCell<SpreadTotals>,
}

impl<'a> Sample<'a> {
    pub fn grow(setting: &'a Setting, seed: u32) -> Result<Self> {
        let network = setting.grow(seed)?;
        Ok(Self { setting, seed, network, rankings: Rankings::default(), spread: OnceCell::new() })
    }

    fn by_degree(&self) -> &RankedGroups {
        self.rankings.ranked(&self.network, Ranking::Degree)
    }

    fn ranked(&self) -> &RankedGroups {
        self.rankings.ranked(&self.network, self.setting.ranking.unwrap_or_default())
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
            Measure::SamplingError => vec![self.rankings.sampled().map(|sampled| sampled.relative_error)],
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
        let spread =
            || SpreadTotals::of(&self.network, self.setting.probability(), self.seed, self.setting.spreads());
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
