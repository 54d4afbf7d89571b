use super::parameters::{Model, ModelOptions};
use super::root::bisect;
use super::theory::Theory;
use crate::limit;
use crate::network::{ByGroup, Group};
use libm::{exp, lgamma};
use serde::Serialize;

/// Below this β the share above degree m is lost in rounding.
const NO_TAIL: f64 = 1e-12;

/// ln S(k), where S(k) is the share of a group with degree ≥ k, for a whole `m`.
///
/// S is 1 up to m and then S(k+1) = S(k)·kβ/(kβ + 1), a product that gamma functions give in one step.
pub fn ln_share_with_at_least(degree: f64, m: f64, beta: f64) -> f64 {
    if degree <= m {
        0.0
    } else if beta < NO_TAIL {
        f64::NEG_INFINITY
    } else {
        (lgamma(degree) - lgamma(degree + 1.0 / beta)) - (lgamma(m) - lgamma(m + 1.0 / beta))
    }
}

/// The exact distribution of degree in each group, in the limit of many nodes.
#[derive(Debug, Clone, Copy)]
pub struct DegreeLaw {
    size: ByGroup<f64>,
    activity: ByGroup<f64>,
    beta: ByGroup<Option<f64>>,
}

/// The largest degree that still selects the wanted share: of everyone, and of each group on its own.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Thresholds {
    pub overall: Option<f64>,
    pub minority: Option<f64>,
    pub majority: Option<f64>,
}

impl DegreeLaw {
    pub fn of(model: &Model) -> Self {
        Self::solve(model.options())
    }

    fn solve(options: &ModelOptions) -> Self {
        Self {
            size: ByGroup::new(options.minority_fraction, 1.0 - options.minority_fraction),
            activity: ByGroup::new(options.m_a, options.m_b),
            beta: Theory::solve(options).betas(),
        }
    }

    /// The share of `group` whose degree is at least the whole number `degree`.
    pub fn share_with_at_least(&self, group: Group, degree: f64) -> f64 {
        let Some(beta) = self.beta[group] else { return f64::from(degree <= 0.0) };
        let m = self.activity[group];
        let share = |m: f64| exp(ln_share_with_at_least(degree, m, beta));
        if m.fract() == 0.0 {
            share(m)
        } else {
            share(m.floor()) + m.fract() * (share(m.ceil()) - share(m.floor()))
        }
    }

    /// The share of all nodes that are in each group and have at least this degree.
    pub fn selected_by(&self, degree: f64) -> ByGroup<f64> {
        ByGroup::from_fn(|group| self.size[group] * self.share_with_at_least(group, degree))
    }

    /// The minority's share of the best-connected `top` (in (0, 1]) of all nodes, with ties shared.
    pub fn top_share(&self, top: f64) -> f64 {
        let cut = threshold(top, &|degree| self.selected_by(degree).total());
        let (above, with_ties) = (self.selected_by(cut + 1.0), self.selected_by(cut));
        let ties_admitted = (top - above.total()) / (with_ties.total() - above.total());
        ((above.minority() + ties_admitted * (with_ties.minority() - above.minority())) / top).clamp(0.0, 1.0)
    }

    /// The degree that takes a node into the `top`, and the degrees that take the `top` of each group.
    pub fn thresholds(&self, top: f64) -> Thresholds {
        let of = |group: Group| {
            (self.size[group] > 0.0)
                .then(|| threshold(top, &|degree| self.share_with_at_least(group, degree)))
        };
        Thresholds {
            overall: Some(threshold(top, &|degree| self.selected_by(degree).total())),
            minority: of(Group::Minority),
            majority: of(Group::Majority),
        }
    }
}

/// The largest whole degree that selects at least `top`.
fn threshold(top: f64, selected_by: &dyn Fn(f64) -> f64) -> f64 {
    // The law often hits a round share exactly, and rounding must not decide that case.
    let is_enough = |degree: f64| selected_by(degree) >= top * (1.0 - 1e-12);
    let (mut enough, mut too_high) = (0.0, 1.0);
    while is_enough(too_high) {
        (enough, too_high) = (too_high, 2.0 * too_high);
    }
    while too_high - enough > 1.0 {
        let middle = enough.midpoint(too_high).floor();
        if is_enough(middle) { enough = middle } else { too_high = middle }
    }
    enough
}

/// The links per minority newcomer at which the minority holds its proportional share of the `top`, all
/// else being as in `model`. `None` if there is one group only, or no allowed activity gives that share.
pub fn activity_for_parity(model: &Model, top: f64) -> Option<f64> {
    let options = *model.options();
    let surplus =
        |m_a| DegreeLaw::solve(&ModelOptions { m_a, ..options }).top_share(top) - options.minority_fraction;
    let (least, most) = (limit::M_A.min, limit::M_A.max);
    let has_two_groups = 0.0 < options.minority_fraction && options.minority_fraction < 1.0;
    let rounding = 1e-12;
    (has_two_groups && surplus(least) <= rounding && surplus(most) >= -rounding)
        .then(|| bisect(least, most, &|m_a| surplus(m_a) >= -rounding))
}
