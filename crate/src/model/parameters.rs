use crate::limit::{self, Limit, Limited};
use crate::network::{ByGroup, Group};
use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The parameters of the growth model, unchecked. A is the minority and B the majority.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModelOptions {
    pub nodes: u32,
    pub minority_fraction: f64,
    /// The minority's taste for its own kind: 0 for never, 0.5 for no preference, 1 for always.
    #[serde(rename = "hAA")]
    pub h_aa: f64,
    /// The majority's taste for its own kind.
    #[serde(rename = "hBB")]
    pub h_bb: f64,
    /// The mean number of links that a minority newcomer makes.
    pub m_a: f64,
    /// The mean number of links that a majority newcomer makes.
    pub m_b: f64,
    /// The chance that each link after a newcomer's first goes to a friend of a friend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub closure: Option<f64>,
    /// The share of arrivals after which the `later` values apply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change_at: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later_minority_fraction: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "laterHAA")]
    pub later_h_aa: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "laterHBB")]
    pub later_h_bb: Option<f64>,
}

const CHANGE_AT: Limit = Limit::share("changeAt").optional();

impl Limited for ModelOptions {
    const LIMITS: &'static [Limit] = &[
        limit::NODES,
        limit::MINORITY_FRACTION,
        limit::H_AA,
        limit::H_BB,
        limit::M_A,
        limit::M_B,
        Limit::share("closure").optional(),
        CHANGE_AT,
        Limit::share("laterMinorityFraction").optional(),
        Limit::share("laterHAA").optional(),
        Limit::share("laterHBB").optional(),
    ];
}

impl ModelOptions {
    /// The paper's usual case: both groups have homophily `h` and make `m` links.
    pub fn symmetric(nodes: u32, minority_fraction: f64, h: f64, m: f64) -> Self {
        Self {
            nodes,
            minority_fraction,
            h_aa: h,
            h_bb: h,
            m_a: m,
            m_b: m,
            closure: None,
            change_at: None,
            later_minority_fraction: None,
            later_h_aa: None,
            later_h_bb: None,
        }
    }

    fn later_values(&self) -> [Option<f64>; 3] {
        [self.later_minority_fraction, self.later_h_aa, self.later_h_bb]
    }
}

/// The h of Eq. 1: `taste[newcomer's group][target's group]`.
pub type Taste = ByGroup<ByGroup<f64>>;

pub(super) fn taste(h_aa: f64, h_bb: f64) -> Taste {
    ByGroup::new(ByGroup::new(h_aa, 1.0 - h_aa), ByGroup::new(1.0 - h_bb, h_bb))
}

/// A stretch of arrivals under one policy.
pub(super) struct Era {
    pub arrivals: Range<u32>,
    pub minority_fraction: f64,
    pub taste: Taste,
}

impl Era {
    pub fn minority_size(&self) -> u32 {
        (self.minority_fraction * self.arrivals.len() as f64).round() as u32
    }
}

/// Parameters that are known to be in range and within the size limits.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Model(ModelOptions);

impl Model {
    pub fn new(options: ModelOptions) -> Result<Self> {
        let ModelOptions { nodes, minority_fraction, h_aa, h_bb, m_a, m_b, closure, change_at, .. } = options;
        let required = [f64::from(nodes), minority_fraction, h_aa, h_bb, m_a, m_b].map(Some);
        let values = required.into_iter().chain([closure, change_at]).chain(options.later_values());
        for (limit, value) in ModelOptions::LIMITS.iter().zip(values) {
            value.map(|value| limit.check(value)).transpose()?;
        }
        for (limit, m) in [(limit::M_A, m_a), (limit::M_B, m_b)] {
            if m > f64::from(nodes - 1) {
                let allowed =
                    format!("{} (one less than nodes)", Limit { max: f64::from(nodes - 1), ..limit });
                return Err(Error::not_allowed(limit.field, m, allowed));
            }
        }
        if change_at.is_none() && options.later_values().iter().any(Option::is_some) {
            return Err(Error::Missing { field: CHANGE_AT.field.into(), allowed: CHANGE_AT.to_string() });
        }
        let model = Self(options);
        if model.most_links() > u64::from(limit::MAX_LINKS) {
            let allowed = format!("at most {} links", limit::MAX_LINKS);
            return Err(Error::not_allowed("nodes times mA and mB", model.most_links(), allowed));
        }
        Ok(model)
    }

    pub fn options(&self) -> &ModelOptions {
        &self.0
    }

    /// Whether this is the paper's model, with no friends of friends and no change of policy.
    pub fn has_theory(&self) -> bool {
        let [first, later] = self.eras();
        let unchanged = later.arrivals.is_empty()
            || (first.taste == later.taste && first.minority_fraction == later.minority_fraction);
        self.closure() == 0.0 && unchanged
    }

    pub fn taste(&self) -> Taste {
        taste(self.0.h_aa, self.0.h_bb)
    }

    pub(super) fn activity(&self) -> ByGroup<f64> {
        ByGroup::new(self.0.m_a, self.0.m_b)
    }

    pub(super) fn closure(&self) -> f64 {
        self.0.closure.unwrap_or(0.0)
    }

    /// How many nodes are there from the start, with no links.
    pub fn founders(&self) -> u32 {
        self.0.m_a.max(self.0.m_b).ceil() as u32
    }

    /// Before and after the change of policy. With no change, the second is empty.
    pub(super) fn eras(&self) -> [Era; 2] {
        let ModelOptions { nodes, minority_fraction, h_aa, h_bb, .. } = self.0;
        let change = (self.0.change_at.unwrap_or(1.0) * f64::from(nodes)).round() as u32;
        let later = Era {
            arrivals: change..nodes,
            minority_fraction: self.0.later_minority_fraction.unwrap_or(minority_fraction),
            taste: taste(self.0.later_h_aa.unwrap_or(h_aa), self.0.later_h_bb.unwrap_or(h_bb)),
        };
        [Era { arrivals: 0..change, minority_fraction, taste: self.taste() }, later]
    }

    /// A number of links that no run can exceed.
    pub(super) fn most_links(&self) -> u64 {
        let minority: u32 = self.eras().iter().map(Era::minority_size).sum();
        let most = |group: Group, size: u32| u64::from(size) * self.activity()[group].ceil() as u64;
        let by_group = most(Group::Minority, minority) + most(Group::Majority, self.0.nodes - minority);
        by_group.min(u64::from(self.0.nodes - self.founders()) * u64::from(self.founders()))
    }
}
