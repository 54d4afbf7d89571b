//! Homophily from three link counts, by inverting Eqs 20 and 21 of Karimi et al. 2018.
//!
//! The counts don't say who started the links between the groups, so they can't separate homophily from
//! activity. Each reading settles that with one assumption.

use super::estimate_error::{Errors, Interval};
use super::readings::Tally;
use crate::Result;
use crate::network::{ByGroup, Counts, Group};
use serde::Serialize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HomophilyEstimate {
    /// Whether two equally active groups could have made these links. If not, `hAA` and `hBB` are undefined.
    pub fits: bool,
    #[serde(rename = "hAA")]
    pub h_aa: Option<f64>,
    #[serde(rename = "hBB")]
    pub h_bb: Option<f64>,
    #[serde(rename = "hAAInterval")]
    pub h_aa_interval: Option<Interval>,
    #[serde(rename = "hBBInterval")]
    pub h_bb_interval: Option<Interval>,
    /// The other reading. Undefined unless both groups have a link inside.
    pub shared: Option<SharedHomophily>,
}

/// One h for both groups, which may differ in activity.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SharedHomophily {
    pub h: f64,
    /// The links that a minority newcomer makes for each that a majority newcomer makes.
    pub activity_ratio: f64,
    pub h_interval: Interval,
    pub activity_ratio_interval: Interval,
}

/// Both readings with their 95% intervals, in about a millisecond at most. Impossible counts are refused.
///
/// ```
/// use homophily::model::{Model, ModelOptions, estimate_homophily, grow};
///
/// let network = grow(&Model::new(ModelOptions::symmetric(5000, 0.2, 0.8, 2.0))?, 7);
/// assert!((estimate_homophily(&network.counts())?.h_aa.unwrap() - 0.8).abs() < 0.05);
/// # Ok::<(), homophily::Error>(())
/// ```
pub fn estimate_homophily(counts: &Counts) -> Result<HomophilyEstimate> {
    counts.check()?;
    let sizes = ByGroup::new(f64::from(counts.nodes_a), f64::from(counts.nodes_b));
    let ([aa, across, bb], links) = (counts.links_by_kind(), counts.links());
    if sizes.minority() * sizes.majority() * links == 0.0 {
        return Ok(HomophilyEstimate::default());
    }
    let tally = Tally { sizes, inside: ByGroup::new(aa, bb), across };
    let homophily = |outward: ByGroup<f64>, group: Group| {
        tally.appeal(group) / (tally.appeal(group) + outward[group].max(0.0))
    };
    let mut estimate = HomophilyEstimate::default();

    let outward = tally.with_equal_activity();
    let noise = 2.0 * (sizes.minority() * sizes.majority() * links).sqrt() / sizes.total();
    estimate.fits = outward.minority().min(*outward.majority()) >= -noise;
    if estimate.fits {
        let errors = Errors::of(&tally, Tally::with_equal_activity);
        let with_interval = |group: Group| {
            // A group of one never had the choice of its own kind.
            let h = Some(homophily(outward, group)).filter(|h| sizes[group] > 1.0 && h.is_finite())?;
            Some((h, errors.around_own_h(group, h)))
        };
        (estimate.h_aa, estimate.h_aa_interval) = with_interval(Group::Minority).unzip();
        (estimate.h_bb, estimate.h_bb_interval) = with_interval(Group::Majority).unzip();
    }
    if aa * bb > 0.0 {
        let outward = tally.with_shared_h();
        let (h, activity) = (homophily(outward, Group::Minority), tally.activity(outward));
        let activity_ratio = activity.minority() / activity.majority();
        let [h_interval, activity_ratio_interval] =
            Errors::of(&tally, Tally::with_shared_h).around_shared(h, activity_ratio);
        estimate.shared = Some(SharedHomophily { h, activity_ratio, h_interval, activity_ratio_interval });
    }
    Ok(estimate)
}
