//! The links that a network of finite size is expected to have. Unlike the theory, this knows that the first
//! nodes have few to choose from, and that nobody picks a hub twice. Both take very long to be forgotten.

use super::parameters::Taste;
use super::readings::Tally;
use crate::network::{ByGroup, Group};

/// Nodes arrive in cohorts of this share of those already there.
const COHORT: f64 = 0.25;

/// Members of one group that arrived together, and so have the same expected degree.
#[derive(Clone, Copy)]
struct Cohort {
    group: Group,
    members: f64,
    degree: f64,
}

/// Follows each cohort's expected degree through the growth, in time quadratic in the logarithm of its size.
/// The minority starts `head_start` members ahead of its share, and ends level with it.
pub(super) fn expected_tally(
    sizes: ByGroup<f64>,
    activity: ByGroup<f64>,
    taste: &Taste,
    head_start: f64,
) -> Tally {
    let nodes = sizes.total();
    let mut tally = Tally { sizes, inside: ByGroup::default(), across: 0.0 };
    let (mut cohorts, mut present, mut minority_present) = (Vec::<Cohort>::new(), 0.0f64, 0.0);
    let founders = activity.minority().max(*activity.majority()).round().max(1.0).min(nodes - 1.0);
    while present < nodes {
        let next = (present + (COHORT * present).ceil()).max(founders).min(nodes);
        let due = head_start + (sizes.minority() - head_start) * next / nodes;
        let minority = (due.round() - minority_present).min(next - present).max(0.0);
        let arrivals = ByGroup::new(minority, next - present - minority);
        let earlier = cohorts.clone();
        for group in Group::BOTH {
            let links = activity[group].min(present);
            for (cohort, chance) in cohorts.iter_mut().zip(chances(&earlier, taste[group], links)) {
                cohort.degree += arrivals[group] * chance;
                let kind = if cohort.group == group { &mut tally.inside[group] } else { &mut tally.across };
                *kind += arrivals[group] * chance * cohort.members;
            }
            // A founder starts with the link that the first newcomer is bound to give it.
            cohorts.push(Cohort { group, members: arrivals[group], degree: links.max(1.0) });
        }
        (present, minority_present) = (next, minority_present + minority);
    }
    tally
}

/// The chance of a member of each cohort to be among a newcomer's picks: 1 - exp(-t·h·k), with t such that
/// they sum to `links` (Rosén 1972). Since the first pick repeats nothing, the curve is bent a little less.
fn chances(cohorts: &[Cohort], h: ByGroup<f64>, links: f64) -> Vec<f64> {
    let bend = (1.0 - 1.0 / links).max(1e-6);
    let (mut chances, mut time) = (vec![0.0; cohorts.len()], 0.0);
    // Newton's method climbs this concave sum from below, mostly in three steps.
    for _ in 0..50 {
        let (mut missing, mut slope) = (links, 0.0);
        for (chance, cohort) in chances.iter_mut().zip(cohorts) {
            let weight = h[cohort.group] * cohort.degree;
            *chance = (1.0 - libm::exp(-bend * time * weight)) / bend;
            missing -= cohort.members * *chance;
            slope += cohort.members * weight * (1.0 - bend * *chance);
        }
        if missing <= 1e-6 * links || slope <= 0.0 {
            break;
        }
        time += missing / slope;
    }
    chances
}
