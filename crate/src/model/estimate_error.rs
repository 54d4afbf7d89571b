//! How far an estimate of homophily strays on networks that the model grew, on the scale of log odds.
//!
//! Binomial noise is only part of it. The estimate uses the final degree share, where each newcomer saw the
//! share of its own time; and a newcomer can't pick a hub twice. docs/measures.md derives the terms.

use super::estimate::Picks;
use crate::network::{ByGroup, Group};
use libm::{exp, log, pow};
use serde::Serialize;

/// 95% of a normal distribution lies within this many standard deviations.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// Added to every count, so that a count of 0 has finite log odds (Haldane's correction).
const HALF_A_LINK: f64 = 0.5;

/// The number of points at which an average over the network's history is taken.
const MOMENTS: u32 = 32;

/// A 95% confidence interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

pub(super) struct Errors {
    picks: Picks,
    /// The log odds of each group's h, from the corrected counts.
    log_odds: ByGroup<f64>,
    /// The variance that each group's own choices give its log odds.
    choice: ByGroup<f64>,
    /// The variance from the wandering degree share, which raises one group's h as it lowers the other's.
    drift: f64,
    /// How far the ban on picking a node twice lowers each group's log odds.
    crowding: ByGroup<f64>,
    /// The variance of the number of links that the minority started, at given activities.
    starts: f64,
}

impl Errors {
    #[inline(never)]
    pub fn of(sizes: ByGroup<f64>, ends: ByGroup<f64>, picks: &Picks) -> Self {
        let corrected = |counts: ByGroup<f64>| ByGroup::from_fn(|group| counts[group] + HALF_A_LINK);
        let (picks, ends) =
            (Picks { own: corrected(picks.own), other: corrected(picks.other) }, corrected(ends));
        let started = ByGroup::from_fn(|group| picks.started(group));
        let (links, nodes) = (started.total(), sizes.total());
        let activity = ByGroup::from_fn(|group| started[group] / sizes[group]);
        let picks_own = ByGroup::from_fn(|group| picks.own[group] / started[group]);
        let own_variance = ByGroup::from_fn(|group| picks_own[group] * picks.other[group]);
        let degree_share = ByGroup::from_fn(|group| ends[group] / ends.total());
        let x_variance = degree_share.minority() * degree_share.majority();
        let f_variance = sizes.minority() * sizes.majority() / (nodes * nodes);

        // The minority's link ends are an urn: a surplus grows as time to the power `feedback`.
        let feedback = (own_variance.total() / (2.0 * links * x_variance)).min(1.0);
        let surplus_of_arrival = activity.minority()
            * (1.0 + picks_own.minority() - 2.0 * degree_share.minority())
            + activity.majority() * (1.0 + picks_own.majority() - 2.0 * degree_share.majority());
        let shocks = own_variance.total() + nodes * f_variance * surplus_of_arrival * surplus_of_arrival;
        let scale = 2.0 * links * x_variance;

        let concentration = ByGroup::from_fn(|group| {
            mean_concentration(sizes[group], (1.0 - started[group] / ends[group]).max(0.0))
        });
        let m = links / nodes;
        let rounding = |group: Group| {
            let fraction = activity[group].fract();
            fraction * (1.0 - fraction) * (nodes - sizes[group])
        };
        Self {
            picks,
            log_odds: ByGroup::from_fn(|group| {
                log(picks.own[group] / picks.other[group] * (1.0 - degree_share[group]) / degree_share[group])
            }),
            choice: ByGroup::from_fn(|group| 1.0 / own_variance[group]),
            drift: shocks * memory(feedback, nodes) / (scale * scale),
            crowding: ByGroup::from_fn(|group| {
                let elsewhere = concentration.total() - concentration[group];
                let taken = picks_own[group] * concentration[group] - (1.0 - picks_own[group]) * elsewhere;
                (activity[group] - 1.0).max(0.0) / 2.0 * taken
            }),
            // A fractional activity is rounded at random, and the m founders start no links.
            starts: f_variance * (ByGroup::from_fn(rounding).total() + m * m * m),
        }
    }

    /// The interval of one group's `h` under equal activity.
    pub fn around_own_h(&self, group: Group, h: f64) -> Interval {
        let margin = Z_95 * (self.choice[group] + self.drift).sqrt();
        // Links that the group didn't start after all come off its picks of the other group.
        let doubt = Z_95 * self.starts.sqrt() / self.picks.other[group];
        let with_doubt = |doubt: f64| libm::hypot(margin, log((1.0 + doubt).max(0.0)));
        let shifts = shifts(self.crowding[group], with_doubt(doubt), with_doubt(-doubt));
        around_h(h, self.log_odds[group], shifts)
    }

    /// The intervals of the shared `h` and of the activity ratio.
    pub fn around_shared(&self, h: f64, activity_ratio: f64) -> [Interval; 2] {
        let across = self.picks.other;
        // To first order the shared log odds are the mean of the groups', weighted by their links across.
        let (a, b) = (across.minority() / across.total(), across.majority() / across.total());
        let mean = |of: ByGroup<f64>| a * of.minority() + b * of.majority();
        let variance =
            a * a * self.choice.minority() + b * b * self.choice.majority() + (a - b) * (a - b) * self.drift;
        let margin = Z_95 * variance.sqrt();
        let h_interval = around_h(h, mean(self.log_odds), shifts(mean(self.crowding), margin, margin));

        // A difference between the groups' log odds is read as links started by the other side.
        let links_per_difference = a * b * across.total();
        let per_link = ByGroup::from_fn(|group| 1.0 / self.picks.started(group)).total();
        let difference = self.choice.total() + 4.0 * self.drift;
        let margin =
            Z_95 * per_link * (links_per_difference * links_per_difference * difference + self.starts).sqrt();
        let bias = per_link * links_per_difference * (self.crowding.minority() - self.crowding.majority());
        let [low, high] =
            shifts(bias, margin, margin).map(|shift| (activity_ratio * exp(shift)).min(f64::MAX));
        [h_interval, Interval { low, high }]
    }
}

/// From an estimate to its interval's ends. The bias is known only roughly, so it widens one side.
fn shifts(shortfall: f64, below: f64, above: f64) -> [f64; 2] {
    [shortfall.min(0.0) - below, shortfall.max(0.0) + above]
}

#[inline(never)]
fn around_h(h: f64, log_odds: f64, shifts: [f64; 2]) -> Interval {
    let [low, high] = shifts.map(|shift| 1.0 / (1.0 + exp(-log_odds - shift)));
    Interval { low: low.min(h), high: high.max(h) }
}

/// The mean of `value` over the share of the network's history, from `1/nodes` to 1, on a geometric grid.
#[inline(never)]
fn over_history(nodes: f64, value: &dyn Fn(f64) -> f64) -> f64 {
    let step = log(nodes) / f64::from(MOMENTS);
    let times = (0..MOMENTS).map(|moment| exp(-step * (f64::from(moment) + 0.5)));
    times.map(|time| value(time) * time * step).sum()
}

/// The mean square of what one extra link end adds to the gap between the mean and the final degree share.
fn memory(feedback: f64, nodes: f64) -> f64 {
    over_history(nodes, &|time| {
        let growth = pow(time, -feedback);
        let gap = (growth - 1.0) / feedback - growth;
        gap * gap
    })
}

/// The chance that two of a group's link ends belong to one node, averaged over the group's growth, when the
/// i-th of n members has a degree in proportion to (n/i)^β.
fn mean_concentration(members: f64, beta: f64) -> f64 {
    let sum_of_powers = |n: f64, power: f64| {
        let rise = 1.0 - power;
        let (first, last) = (log(1.5), log(n + 0.5));
        1.0 + if rise.abs() < 1e-6 { last - first } else { (exp(rise * last) - exp(rise * first)) / rise }
    };
    1.0 / members
        + over_history(members, &|time| {
            let total = sum_of_powers(time * members, beta);
            sum_of_powers(time * members, 2.0 * beta) / (total * total)
        })
}
