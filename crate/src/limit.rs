//! The allowed range of every number that a caller can give.

use crate::{Error, Result};
use serde::Serialize;
use std::fmt;

/// The values that one named option may take.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Limit {
    pub field: &'static str,
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    pub optional: bool,
}

/// The most links that a grown network may have: about 1 GB with its adjacency lists.
pub const MAX_LINKS: u32 = 50_000_000;

pub const NODES: Limit = Limit::whole("nodes", 2, 20_000_000);
pub const MINORITY_FRACTION: Limit = Limit::share("minorityFraction");
pub const H_AA: Limit = Limit::share("hAA");
pub const H_BB: Limit = Limit::share("hBB");
pub const M_A: Limit = Limit::real("mA", 1.0, 10_000.0);
pub const M_B: Limit = M_A.named("mB");
pub const SEED: Limit = Limit::whole("seed", 0, u32::MAX);
pub const TOP: Limit = Limit::real("top", 0.000_000_001, 1.0);
pub const TOPS: Limit = TOP.named("tops");
pub const TIMES: Limit = Limit::share("times");
pub const PROBABILITY: Limit = Limit::share("probability");
pub const RUNS: Limit = Limit::whole("runs", 1, 1_000_000);

impl Limit {
    pub const fn real(field: &'static str, min: f64, max: f64) -> Self {
        Self { field, min, max, whole: false, optional: false }
    }

    pub const fn whole(field: &'static str, min: u32, max: u32) -> Self {
        Self { whole: true, ..Self::real(field, min as f64, max as f64) }
    }

    pub const fn share(field: &'static str) -> Self {
        Self::real(field, 0.0, 1.0)
    }

    pub const fn named(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    pub const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// Gives `value` back if it is allowed.
    pub fn check<T: Into<f64> + Copy>(&self, value: T) -> Result<T> {
        self.check_number(value.into()).map(|()| value)
    }

    fn check_number(&self, value: f64) -> Result<()> {
        let allowed = (self.min..=self.max).contains(&value) && (!self.whole || value.fract() == 0.0);
        if allowed { Ok(()) } else { Err(Error::not_allowed(self.field, value, self)) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.whole { "whole number" } else { "number" };
        write!(f, "a {kind} from {} to {}", self.min, self.max)
    }
}

/// Options made of numbers alone. The JavaScript API checks an object against `LIMITS` before reading it.
pub trait Limited {
    const LIMITS: &'static [Limit];
}
