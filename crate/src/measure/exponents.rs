//! Fitting each group's degrees to the model's exact law, S(k+1) = S(k)·kβ/(kβ + 1), by maximum likelihood.

use super::ranked_groups::RankedGroups;
use crate::model::ln_share_with_at_least;
use crate::network::{ByGroup, Group};
use serde::Serialize;

/// A handful of nodes can lie close to any law, so a chosen cut-off must leave this many.
const SMALLEST_TAIL: f64 = 10.0;

/// A group with no node at or above its cut-off has `None`. With all of them at it, β is 0 and γ is `None`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Exponents {
    pub gamma_a: Option<f64>,
    pub gamma_b: Option<f64>,
    pub beta_a: Option<f64>,
    pub beta_b: Option<f64>,
    /// The lowest degree that the fit uses.
    pub cutoff_a: Option<f64>,
    pub cutoff_b: Option<f64>,
    /// How many nodes the fit uses.
    pub tail_a: f64,
    pub tail_b: f64,
}

impl Exponents {
    /// Fits the nodes whose degree is at least their group's cut-off, which is rounded up: give a model
    /// network its m. Linear in the number of distinct degrees.
    pub fn above(degrees: &RankedGroups, cutoffs: ByGroup<f64>) -> Self {
        Self::from_fits(ByGroup::from_fn(|group| {
            let cutoff = cutoffs[group].ceil().max(1.0);
            Fit::of(&steps(degrees, group, cutoff), cutoff)
        }))
    }

    /// Chooses each group's cut-off by the smallest Kolmogorov-Smirnov distance between its tail and the fit
    /// (Clauset, Shalizi and Newman 2009). Quadratic in the number of distinct degrees.
    ///
    /// ```
    /// use homophily::measure::{Exponents, RankedGroups};
    /// use homophily::model::{Model, ModelOptions, grow};
    ///
    /// let neutral = grow(&Model::new(ModelOptions::symmetric(50_000, 0.2, 0.5, 2.0))?, 7);
    /// assert!((Exponents::of(&RankedGroups::by_degree(&neutral)).gamma_b.unwrap() - 3.0).abs() < 0.1);
    /// # Ok::<(), homophily::Error>(())
    /// ```
    pub fn of(degrees: &RankedGroups) -> Self {
        Self::from_fits(ByGroup::from_fn(|group| closest_fit(&steps(degrees, group, 1.0))))
    }

    fn from_fits(fits: ByGroup<Option<Fit>>) -> Self {
        let (a, b) = (*fits.minority(), *fits.majority());
        let gamma = |fit: Fit| (fit.beta > 0.0).then(|| 1.0 + 1.0 / fit.beta);
        Self {
            gamma_a: a.and_then(gamma),
            gamma_b: b.and_then(gamma),
            beta_a: a.map(|fit| fit.beta),
            beta_b: b.map(|fit| fit.beta),
            cutoff_a: a.map(|fit| fit.cutoff),
            cutoff_b: b.map(|fit| fit.cutoff),
            tail_a: a.map_or(0.0, |fit| fit.nodes),
            tail_b: b.map_or(0.0, |fit| fit.nodes),
        }
    }
}

/// A degree that some member has, and how many members have at least it.
#[derive(Clone, Copy)]
struct Step {
    degree: f64,
    at_least: f64,
}

/// One group's degrees, from the highest down to `cutoff`.
#[inline(never)]
fn steps(degrees: &RankedGroups, group: Group, cutoff: f64) -> Vec<Step> {
    let (mut steps, mut at_least) = (Vec::new(), 0.0);
    for level in degrees.levels().iter().filter(|level| level.score >= cutoff && level.members[group] > 0.0) {
        at_least += level.members[group];
        steps.push(Step { degree: level.score, at_least });
    }
    steps
}

#[inline(never)]
fn closest_fit(steps: &[Step]) -> Option<Fit> {
    let (mut best, mut least_distance) = (None, f64::INFINITY);
    for lowest in (0..steps.len()).rev() {
        let tail = &steps[..=lowest];
        // The highest degree alone is fitted perfectly by β = 0, which says nothing.
        if best.is_some() && (lowest == 0 || tail[lowest].at_least < SMALLEST_TAIL) {
            break;
        }
        let fit = Fit::of(tail, tail[lowest].degree)?;
        let distance = fit.distance(tail, least_distance);
        if distance < least_distance {
            (best, least_distance) = (Some(fit), distance);
        }
    }
    best
}

#[derive(Clone, Copy)]
struct Fit {
    beta: f64,
    cutoff: f64,
    nodes: f64,
}

impl Fit {
    /// A node that reached degree k stops there with chance α/(k + α), for α = 1/β. The likelihood peaks
    /// where the expected number of stops equals the number of nodes.
    #[inline(never)]
    fn of(tail: &[Step], cutoff: f64) -> Option<Self> {
        let nodes = tail.last()?.at_least;
        if tail[0].degree <= cutoff {
            return Some(Self { beta: 0.0, cutoff, nodes });
        }
        // The expected stops are concave in α, so secants from below climb to the root and never pass it.
        let (mut previous, mut previous_stops) = (0.0, 0.0);
        let mut alpha = nodes / exposure(tail, cutoff, 0.0);
        loop {
            let stops = alpha * exposure(tail, cutoff, alpha);
            let rise = (nodes - stops) * (alpha - previous) / (stops - previous_stops);
            if !(rise.is_finite() && rise > 1e-10 * alpha) {
                return Some(Self { beta: 1.0 / alpha, cutoff, nodes });
            }
            (previous, previous_stops, alpha) = (alpha, stops, alpha + rise);
        }
    }

    /// The largest gap between the observed and the fitted share, or any gap that reaches `enough`.
    fn distance(&self, tail: &[Step], enough: f64) -> f64 {
        let gap = |degree: f64, at_least: f64| {
            (libm::exp(ln_share_with_at_least(degree, self.cutoff, self.beta)) - at_least / self.nodes).abs()
        };
        let (mut largest, mut from) = (0.0, self.cutoff);
        for step in tail.iter().rev() {
            // The observed share is flat from `from` to this degree, so the gap peaks at one end.
            largest = gap(from, step.at_least).max(gap(step.degree, step.at_least)).max(largest);
            from = step.degree + 1.0;
            if largest >= enough {
                return largest;
            }
        }
        largest.max(gap(from, 0.0))
    }
}

/// The sum of 1/(k + α) over every node and every degree k from the cut-off up to its own.
#[inline(never)]
fn exposure(tail: &[Step], cutoff: f64, alpha: f64) -> f64 {
    let (mut sum, mut from) = (0.0, cutoff);
    for step in tail.iter().rev() {
        sum += step.at_least * sum_of_reciprocals(from + alpha, step.degree + 1.0 - from);
        from = step.degree + 1.0;
    }
    sum
}

/// 1/x + 1/(x + 1) + ... for `terms` terms. Long runs take the Euler-Maclaurin series, good to 1e-11.
fn sum_of_reciprocals(mut x: f64, mut terms: f64) -> f64 {
    let mut sum = 0.0;
    while terms > 0.0 && (terms < 8.0 || x < 32.0) {
        (sum, x, terms) = (sum + 1.0 / x, x + 1.0, terms - 1.0);
    }
    let correction = |inverse: f64| inverse * (0.5 + inverse * (1.0 / 12.0 - inverse * inverse / 120.0));
    if terms > 0.0 {
        sum += libm::log1p(terms / x) + correction(1.0 / x) - correction(1.0 / (x + terms));
    }
    sum
}
