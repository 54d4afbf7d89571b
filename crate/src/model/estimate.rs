//! Homophily from three link counts, by inverting Eqs 20 and 21 of Karimi et al. 2018.
//!
//! The counts don't say who started the links between the groups, so they can't separate homophily from
//! activity. Each reading settles that with one assumption.

use super::estimate_error::{Errors, Interval};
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

/// The links that each group started, split by where they lead.
#[derive(Clone, Copy)]
pub(super) struct Picks {
    pub own: ByGroup<f64>,
    pub other: ByGroup<f64>,
}

impl Picks {
    pub fn started(&self, group: Group) -> f64 {
        self.own[group] + self.other[group]
    }
}

/// Both readings with their 95% intervals, in a few microseconds. Impossible counts are refused.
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
    let own = ByGroup::new(aa, bb);
    let ends = ByGroup::from_fn(|group| 2.0 * own[group] + across);
    // Eq. 1 weighs a group by h times its link ends, so h is what is left once the ends are divided out.
    let appeal = ByGroup::from_fn(|group| own[group] * (2.0 * links - ends[group]) / ends[group]);
    let homophily = |picks: &Picks, group: Group| appeal[group] / (appeal[group] + picks.other[group]);

    let share = ByGroup::from_fn(|group| sizes[group] / sizes.total());
    let left_over = ByGroup::from_fn(|group| share[group] * links - own[group]);
    let noise = 2.0 * (share.minority() * share.majority() * links).sqrt();
    let fits = left_over.minority().min(*left_over.majority()) >= -noise;
    let picks = Picks { own, other: ByGroup::from_fn(|group| left_over[group].max(0.0)) };
    let errors = Errors::of(sizes, ends, &picks);
    let equally_active = |group: Group| {
        // A group of one never had the choice of its own kind.
        let h = Some(homophily(&picks, group)).filter(|h| fits && sizes[group] > 1.0 && h.is_finite())?;
        Some((h, errors.around_own_h(group, h)))
    };
    let (h_aa, h_aa_interval) = equally_active(Group::Minority).unzip();
    let (h_bb, h_bb_interval) = equally_active(Group::Majority).unzip();

    let shared = (aa * bb > 0.0).then(|| {
        // The two h agree when the groups start the links between them in proportion to their appeal.
        let picks = Picks { own, other: ByGroup::from_fn(|group| across * appeal[group] / appeal.total()) };
        let activity = ByGroup::from_fn(|group| picks.started(group) / sizes[group]);
        let (h, activity_ratio) =
            (homophily(&picks, Group::Minority), activity.minority() / activity.majority());
        let [h_interval, activity_ratio_interval] =
            Errors::of(sizes, ends, &picks).around_shared(h, activity_ratio);
        SharedHomophily { h, activity_ratio, h_interval, activity_ratio_interval }
    });
    Ok(HomophilyEstimate { fits, h_aa, h_bb, h_aa_interval, h_bb_interval, shared })
}
