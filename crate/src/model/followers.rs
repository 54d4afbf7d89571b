//! Directed networks in which everyone is there from the start, and the active follow the popular
//! (Espín-Noboa, Wagner, Strohmaier and Karimi 2022).

use super::activity::{Lottery, draw_activity};
use super::growth::place_minority;
use super::link_set::LinkSet;
use super::member::Member;
use super::parameters::{Era, taste};
use super::targets::Targets;
use crate::limit::{self, Limit, Limited};
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose};
use crate::{Error, Result};
use serde::{Deserialize, Serialize};

/// The most draws in a row that may be skipped: a fraction of a second.
const PATIENCE: u32 = 10_000_000;
/// What each new link gives back of that, which bounds the whole time by a multiple of the links.
const PATIENCE_PER_LINK: u32 = 200;
/// A draw makes three cache misses, each waiting for the last. Those of this many draws are made together.
const DRAWS_AHEAD: u32 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FollowerOptions {
    pub nodes: u32,
    pub links: u32,
    pub minority_fraction: f64,
    #[serde(rename = "hAA")]
    pub h_aa: f64,
    #[serde(rename = "hBB")]
    pub h_bb: f64,
    /// The minority's activities fall off as k to minus this power: the lower it is, the more active.
    pub activity_exponent_a: f64,
    pub activity_exponent_b: f64,
}

const LINKS: Limit = Limit::whole("links", 0, limit::MAX_LINKS);
const EXPONENT: Limit = Limit::real("activityExponentA", 1.1, 10.0);

impl Limited for FollowerOptions {
    const LIMITS: &'static [Limit] = &[
        limit::NODES,
        LINKS,
        limit::MINORITY_FRACTION,
        limit::H_AA,
        limit::H_BB,
        EXPONENT,
        EXPONENT.named("activityExponentB"),
    ];
}

impl FollowerOptions {
    /// Refuses values out of range, and more links than there are pairs with h above 0. Takes constant time.
    pub fn check(&self) -> Result<()> {
        let &Self { nodes, links, minority_fraction, h_aa, h_bb, activity_exponent_a, activity_exponent_b } =
            self;
        let values = [
            nodes.into(),
            links.into(),
            minority_fraction,
            h_aa,
            h_bb,
            activity_exponent_a,
            activity_exponent_b,
        ];
        for (limit, value) in Self::LIMITS.iter().zip(values) {
            limit.check(value)?;
        }
        let era = self.era();
        let sizes = ByGroup::new(f64::from(era.minority_size()), f64::from(nodes - era.minority_size()));
        let pairs = ByGroup::from_fn(|from| {
            let others = |to| f64::from(era.taste[from][to] > 0.0) * (sizes[to] - f64::from(to == from));
            sizes[from] * ByGroup::from_fn(others).total()
        });
        if f64::from(links) > pairs.total() {
            let allowed =
                format!("{} (the pairs that hAA and hBB allow)", Limit { max: pairs.total(), ..LINKS });
            return Err(Error::not_allowed(LINKS.field, f64::from(links), allowed));
        }
        Ok(())
    }

    fn era(&self) -> Era {
        Era {
            arrivals: 0..self.nodes,
            minority_fraction: self.minority_fraction,
            taste: taste(self.h_aa, self.h_bb),
        }
    }
}

/// Draws a follower by activity and a target by h·(in-degree + 1), skipping repeats, in constant expected
/// time a draw. Each link is `[follower, target]`. A run in which nearly every draw is skipped is refused.
///
/// ```
/// use homophily::model::{FollowerOptions, grow_followers};
///
/// let options = FollowerOptions {
///     nodes: 2000, links: 6000, minority_fraction: 0.2, h_aa: 1.0, h_bb: 1.0,
///     activity_exponent_a: 3.0, activity_exponent_b: 3.0,
/// };
/// assert_eq!(grow_followers(&options, 7)?.counts().links_ab, 0);
/// # Ok::<(), homophily::Error>(())
/// ```
pub fn grow_followers(options: &FollowerOptions, seed: u32) -> Result<Network> {
    options.check()?;
    let mut stream = random::stream(seed, Purpose::Growth, 0);
    let eras = [options.era()];
    let groups = place_minority(&eras, &mut stream);
    let exponent = ByGroup::new(options.activity_exponent_a, options.activity_exponent_b);
    let activity = |&group: &Group| draw_activity(exponent[group], f64::from(options.nodes - 1), &mut stream);
    let followers = Lottery::new(&groups.iter().map(activity).collect::<Vec<_>>());

    let member = |node: Node| Member::new(node, groups[node as usize]);
    let taste = eras[0].taste;
    let is_sought = ByGroup::from_fn(|to| taste.minority()[to] + taste.majority()[to] > 0.0);
    let (mut is_opening, mut can_go_on) = (true, false);
    let mut made = LinkSet::with_room_for(options.links);
    let mut early_followers = vec![0; groups.len()];
    let mut targets = Targets::new(groups.len(), options.links);
    (0..options.nodes).for_each(|node| targets.admit(member(node), &early_followers));
    let mut patience = PATIENCE;
    let mut upcoming = Vec::new();
    while made.links.len() < options.links as usize {
        let Some((follower, guess)) = upcoming.pop() else {
            upcoming.extend((0..DRAWS_AHEAD).map(|_| (member(followers.draw(&mut stream)), None)));
            for (follower, guess) in &mut upcoming {
                *guess = targets.guess(*follower, taste[follower.group()], &mut stream);
            }
            for (follower, guess) in &upcoming {
                guess.inspect(|guess| made.prefetch([follower.node(), guess.target.node()]));
            }
            continue;
        };
        let target = targets.draw(follower, taste[follower.group()], guess, &mut stream);
        let Some(target) = target.filter(|target| made.insert([follower.node(), target.node()])) else {
            patience = patience.checked_sub(1).ok_or_else(|| stalled(made.links.len() as u32))?;
            continue;
        };
        patience = PATIENCE.min(patience + PATIENCE_PER_LINK);
        targets.add_follower_of(target);
        targets.admit(follower, &early_followers);
        // Anyone can be followed until the links number 1% of the nodes, and for longer if only a group
        // that nobody follows has been active: no further link could be made otherwise.
        can_go_on |= is_sought[follower.group()];
        if is_opening && can_go_on && made.links.len() as u32 >= options.nodes.div_ceil(100) {
            is_opening = false;
            upcoming.clear();
            targets = Targets::new(groups.len(), options.links);
            // From now on a node gains no follower until it is admitted, so no more need counting.
            made.links.iter().for_each(|&[_, target]| early_followers[target as usize] += 1);
            made.links.iter().for_each(|&[follower, _]| targets.admit(member(follower), &early_followers));
        }
    }
    Ok(Network::from_simple(groups, made.links, true))
}

fn stalled(links: u32) -> Error {
    Error::Unreachable(format!("links is too high: after {links}, hardly anyone has someone left to follow"))
}
