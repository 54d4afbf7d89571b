//! How far an estimate of homophily strays on networks that the model grew, on the scale of log odds.
//!
//! Binomial noise is only part of it. The estimate uses the final degree share, where each newcomer saw the
//! share of its own time; and a finite network falls short of the theory. docs/measures.md lists the terms.

use super::mean_field::expected_tally;
use super::parameters::taste;
use super::readings::{Reading, Tally};
use crate::network::{ByGroup, Group};
use libm::{exp, log};
use serde::Serialize;

/// 95% of a normal distribution lies within this many standard deviations.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// Added to every count, so that a count of 0 has finite log odds (Haldane's correction).
const HALF_A_LINK: f64 = 0.5;

/// Each correction adds a multiple of what is still amiss. In a dense network they shrink slowly, so the last
/// one stands for all that would follow it.
const CORRECTIONS: [f64; 3] = [1.0, 1.0, 4.0];

/// Whoever comes first becomes a hub, so luck in the first arrivals never averages out. The correction is made
/// with the minority this many members ahead, and this many behind. Chosen for the coverage that it gives.
const HEAD_START: f64 = 1.5;

/// A 95% confidence interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// The model's parameters, on scales without bounds.
#[derive(Clone, Copy)]
struct Setting {
    log_odds: ByGroup<f64>,
    log_activity: ByGroup<f64>,
}

impl Setting {
    #[inline(never)]
    fn read(tally: &Tally, reading: Reading) -> Self {
        let (tally, outward) = padded(tally, reading);
        let activity = tally.activity(outward);
        Self {
            log_odds: ByGroup::from_fn(|group| log(tally.appeal(group) / outward[group])),
            log_activity: ByGroup::from_fn(|group| log(activity[group])),
        }
    }

    /// The setting at which a network of these sizes is expected to be read as `self`.
    fn corrected(&self, sizes: ByGroup<f64>, reading: Reading, head_start: f64) -> Self {
        let mut setting = *self;
        for stride in CORRECTIONS {
            let h = ByGroup::from_fn(|group| logistic(setting.log_odds[group]));
            let activity = ByGroup::from_fn(|group| exp(setting.log_activity[group]));
            let read = Self::read(
                &expected_tally(sizes, activity, &taste(*h.minority(), *h.majority()), head_start),
                reading,
            );
            for group in Group::BOTH {
                setting.log_odds[group] += stride * (self.log_odds[group] - read.log_odds[group]);
                setting.log_activity[group] += stride * (self.log_activity[group] - read.log_activity[group]);
            }
        }
        setting
    }
}

#[inline(never)]
fn padded(tally: &Tally, reading: Reading) -> (Tally, ByGroup<f64>) {
    let inside = ByGroup::from_fn(|group| tally.inside[group] + HALF_A_LINK);
    let tally = Tally { inside, across: tally.across + 2.0 * HALF_A_LINK, ..*tally };
    let outward = reading(&tally);
    (tally, ByGroup::from_fn(|group| outward[group].max(HALF_A_LINK)))
}

pub(super) struct Errors {
    /// As read from the counts, and corrected for an early and for a late minority.
    settings: [Setting; 3],
    /// The links that each group started in all, and towards the other group.
    started: ByGroup<f64>,
    outward: ByGroup<f64>,
    /// The variance that each group's own choices give its log odds.
    choice: ByGroup<f64>,
    /// The variance from the wandering degree share, which raises one group's h as it lowers the other's.
    drift: f64,
    /// The variance of the number of links that the minority started, at given activities.
    starts: f64,
}

impl Errors {
    #[inline(never)]
    pub fn of(tally: &Tally, reading: Reading) -> Self {
        let read = Setting::read(tally, reading);
        let (tally, outward) = padded(tally, reading);
        let (nodes, links, activity) = (tally.sizes.total(), tally.links(), tally.activity(outward));
        let started = ByGroup::from_fn(|group| tally.inside[group] + outward[group]);
        let inside_variance = ByGroup::from_fn(|group| tally.inside[group] * outward[group] / started[group]);
        let group_variance = tally.sizes.minority() * tally.sizes.majority() / (nodes * nodes);

        // The minority's link ends are an urn, shaken by every pick and by the group of every newcomer.
        let ends_per_log_odds = tally.ends(Group::Minority) * tally.ends(Group::Majority) / (2.0 * links);
        let feedback = (inside_variance.total() / ends_per_log_odds).min(1.0);
        let surplus_of_arrival = ByGroup::from_fn(|group| {
            activity[group] * (1.0 + tally.inside[group] / started[group] - tally.ends(group) / links)
        });
        let shocks = inside_variance.total() + nodes * group_variance * square(surplus_of_arrival.total());

        // A fractional activity is rounded at random, and the m founders start no links.
        let rounding = ByGroup::from_fn(|group| {
            activity[group].fract() * (1.0 - activity[group].fract()) * (nodes - tally.sizes[group])
        });
        let corrected = |head_start| read.corrected(tally.sizes, reading, head_start);
        Self {
            settings: [read, corrected(HEAD_START), corrected(-HEAD_START)],
            started,
            outward,
            choice: ByGroup::from_fn(|group| 1.0 / inside_variance[group]),
            drift: shocks * memory(feedback, nodes) / square(ends_per_log_odds),
            starts: group_variance * (rounding.total() + square(links / nodes) * links / nodes),
        }
    }

    /// The interval of one group's `h` under equal activity.
    pub fn around_own_h(&self, group: Group, h: f64) -> Interval {
        // Links that the group didn't start after all come off those that it started across.
        let doubt = Z_95 * self.starts.sqrt() / self.outward[group];
        let variances = [doubt, -doubt]
            .map(|doubt| self.choice[group] + self.drift + square(log((1.0 + doubt).max(0.0)) / Z_95));
        interval(h, self.settings.map(|setting| setting.log_odds[group]), variances, logistic)
    }

    /// The intervals of the shared `h` and of the activity ratio.
    pub fn around_shared(&self, h: f64, activity_ratio: f64) -> [Interval; 2] {
        // To first order the shared log odds are the mean of the groups', weighted by their links across.
        let across = self.outward.total();
        let (a, b) = (self.outward.minority() / across, self.outward.majority() / across);
        let log_odds = |setting: Setting| a * setting.log_odds.minority() + b * setting.log_odds.majority();
        let h_variance =
            a * a * self.choice.minority() + b * b * self.choice.majority() + square(a - b) * self.drift;

        // A difference between the groups' log odds is read as links that the other side started.
        let misread = square(a * b * across) * (self.choice.total() + 4.0 * self.drift);
        let per_link = 1.0 / self.started.minority() + 1.0 / self.started.majority();
        let ratio_variance = per_link * per_link * (misread + self.starts);
        let log_ratio = |setting: Setting| setting.log_activity.minority() - setting.log_activity.majority();
        [
            interval(h, self.settings.map(log_odds), [h_variance; 2], logistic),
            interval(activity_ratio, self.settings.map(log_ratio), [ratio_variance; 2], |log| {
                exp(log).min(f64::MAX)
            }),
        ]
    }
}

/// The correction differs from one network to the next, so the interval takes in all three centres.
#[inline(never)]
fn interval(
    estimate: f64,
    [read, early, late]: [f64; 3],
    [below, above]: [f64; 2],
    unscale: fn(f64) -> f64,
) -> Interval {
    Interval {
        low: unscale(read.min(early).min(late) - Z_95 * below.sqrt()).min(estimate),
        high: unscale(read.max(early).max(late) + Z_95 * above.sqrt()).max(estimate),
    }
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + exp(-log_odds))
}

/// The mean square of what one extra link end, at any time, adds to the gap between the mean and the final
/// degree share. A surplus in the urn grows as time to the power `feedback`.
fn memory(feedback: f64, nodes: f64) -> f64 {
    let moments = 32;
    let step = log(nodes) / f64::from(moments);
    let at = |moment: u32| {
        let age = step * (f64::from(moment) + 0.5);
        let growth = exp(feedback * age);
        square((growth - 1.0) / feedback - growth) * exp(-age) * step
    };
    (0..moments).map(at).sum()
}

/// `powi` is not promised to round alike on every platform.
fn square(value: f64) -> f64 {
    value * value
}
