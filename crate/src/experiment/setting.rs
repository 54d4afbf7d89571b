use crate::limit::{self, Limit, Limited};
use crate::measure::{Ranking, USUAL_PROBABILITY};
use crate::model::{FollowerOptions, Model, ModelOptions, grow, grow_followers};
use crate::network::Network;
use crate::{Error, Result};
use serde::Deserialize;

const SPREADS: Limit = limit::RUNS.named("spreads").optional();

/// One kind of network, and how to measure it. Give either `model` or `followers`.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Setting {
    pub model: Option<ModelOptions>,
    pub followers: Option<FollowerOptions>,
    /// What to rank by; degree, if not given.
    pub ranking: Option<Ranking>,
    /// The sizes of top to measure, as shares of all nodes. Measures that take one size take the first.
    pub tops: Vec<f64>,
    /// When to measure growth, as rising shares of all arrivals.
    pub times: Vec<f64>,
    /// The chance that one try passes news on; the paper's 0.2, if not given.
    pub probability: Option<f64>,
    /// How many spreads to run on each network; 100, if not given.
    pub spreads: Option<u32>,
}

impl Limited for Setting {
    const LIMITS: &'static [Limit] = &[limit::PROBABILITY.optional(), SPREADS];
}

impl Setting {
    pub fn of(model: ModelOptions) -> Self {
        Self { model: Some(model), ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        match (self.model, &self.followers) {
            (Some(model), None) => _ = Model::new(model)?,
            (None, Some(followers)) => followers.check()?,
            _ => return Err(Error::Unreachable("a setting must have either model or followers".into())),
        }
        self.tops.iter().try_for_each(|&top| limit::TOPS.check(top).map(drop))?;
        self.times
            .iter()
            .try_fold(0.0, |earlier, &time| Limit { min: earlier, ..limit::TIMES }.check(time))?;
        limit::PROBABILITY.check(self.probability())?;
        SPREADS.check(self.spreads()).map(drop)
    }

    pub fn grow(&self, seed: u32) -> Result<Network> {
        self.check()?;
        match (self.model, &self.followers) {
            (Some(model), _) => Ok(grow(&Model::new(model)?, seed)),
            (None, followers) => grow_followers(followers.as_ref().expect("checked above"), seed),
        }
    }

    pub(super) fn nodes(&self) -> u32 {
        self.model
            .map(|model| model.nodes)
            .or(self.followers.as_ref().map(|followers| followers.nodes))
            .unwrap_or(0)
    }

    pub(super) fn first_top(&self) -> f64 {
        self.tops.first().copied().unwrap_or(0.1)
    }

    pub(super) fn probability(&self) -> f64 {
        self.probability.unwrap_or(USUAL_PROBABILITY)
    }

    pub(super) fn spreads(&self) -> u32 {
        self.spreads.unwrap_or(100)
    }
}
