//! A newcomer's picks one at a time: repeats, nodes with no links, and friends of friends.

use super::closure::Friends;
use super::link_ends::{LinkEnds, Member, Preference};
use super::parameters::Model;
use super::plan::Ticket;
use crate::network::{ByGroup, Group, Node};
use crate::random::{Stock, unit, units};
use rand::RngExt;

/// Up to this many picks, comparing them with each other is faster than marking them in a large array.
const FEW_PICKS: u32 = 4;
const MOST_PAIRS: usize = 16;

pub(super) struct Turn<'a> {
    pub newcomer: Member,
    pub preference: &'a Preference,
    pub wanted: usize,
    /// The draws that it has made already, which may repeat.
    pub drawn: &'a [Ticket],
}

pub(super) struct Picker {
    /// How many nodes have a link, among the first `counted`.
    linked: ByGroup<u32>,
    counted: usize,
    unlinked: ByGroup<Vec<Node>>,
    chosen: Chosen,
    friends: Option<Friends>,
}

impl Picker {
    pub fn new(model: &Model) -> Self {
        let nodes = model.options().nodes as usize;
        let picked_by = vec![0; if model.founders() > FEW_PICKS { nodes } else { 0 }];
        Self {
            linked: ByGroup::default(),
            counted: 0,
            unlinked: ByGroup::default(),
            chosen: Chosen { newcomer: 0, picks: Vec::new(), picked_by, ahead: Default::default() },
            friends: (model.closure() > 0.0).then(|| Friends::new(nodes, model.closure())),
        }
    }

    /// As many distinct targets as are wanted, or as are left.
    pub fn pick(&mut self, turn: Turn, ends: &LinkEnds, groups: &[Group], stream: &mut Stock) -> &[Member] {
        let Turn { newcomer, preference, wanted, drawn } = turn;
        // Whoever has arrived without coming here has links.
        let unseen = ByGroup::sizes(&groups[self.counted..newcomer.node as usize]);
        self.linked = ByGroup::from_fn(|group| self.linked[group] + unseen[group]);
        self.counted = newcomer.node as usize + 1;
        // How many of each group have a link and are not yet picked.
        let (chosen, mut left) = (&mut self.chosen, self.linked);
        chosen.newcomer = newcomer.node;
        chosen.picks.clear();
        for ticket in drawn {
            chosen.offer(ends.member(ticket.slot), &mut left);
        }
        while chosen.picks.len() < wanted {
            let friend =
                |friends: &mut Friends| friends.draw(&chosen.picks, &|node| chosen.contains(node), stream);
            if let Some(node) = self.friends.as_mut().and_then(friend) {
                chosen.offer(Member { node, group: groups[node as usize] }, &mut left);
            } else if let Some(open) = without_exhausted_groups(preference, left) {
                // Friends come first at every pick, so with them only one is drawn at a time.
                let goal = if self.friends.is_some() { chosen.picks.len() + 1 } else { wanted };
                chosen.draw_up_to(goal, &mut left, &open, ends, stream);
            } else if let Some(pick) = take_unlinked(&mut self.unlinked, preference, stream) {
                self.linked[pick.group] += 1;
                left[pick.group] += 1;
                chosen.offer(pick, &mut left);
            } else {
                break;
            }
        }
        if let Some(friends) = &mut self.friends {
            friends.link(newcomer.node, &chosen.picks);
        }
        if chosen.picks.is_empty() {
            self.unlinked[newcomer.group].push(newcomer.node);
        } else {
            self.linked[newcomer.group] += 1;
        }
        &chosen.picks
    }
}

/// The preference among groups that still have a node with h·k > 0, so that redrawing always ends.
fn without_exhausted_groups(preference: &Preference, left: ByGroup<u32>) -> Option<Preference> {
    let open = ByGroup::from_fn(|group| left[group] > 0 && preference.h[group] > 0.0);
    match (open.minority(), open.majority()) {
        (true, true) => Some(*preference),
        (false, false) => None,
        _ => Some(Preference::new(ByGroup::from_fn(|group| f64::from(open[group])))),
    }
}

/// Removes a node of degree 0, drawn in proportion to h.
fn take_unlinked(
    unlinked: &mut ByGroup<Vec<Node>>,
    preference: &Preference,
    stream: &mut Stock,
) -> Option<Member> {
    let weight = ByGroup::from_fn(|group| preference.h[group] * unlinked[group].len() as f64);
    (weight.total() > 0.0).then(|| {
        let group = Group::minority_if(unit(stream) < weight.minority() / weight.total());
        let place = stream.random_range(0..unlinked[group].len() as u32);
        Member { node: unlinked[group].swap_remove(place as usize), group }
    })
}

/// One newcomer's picks, as a set.
struct Chosen {
    newcomer: Node,
    picks: Vec<Member>,
    /// The last newcomer that picked each node. Kept only where `FEW_PICKS` can be exceeded.
    picked_by: Vec<Node>,
    /// The slots of the coming draws.
    ahead: [[u32; 2]; MOST_PAIRS],
}

impl Chosen {
    #[inline]
    fn contains(&self, node: Node) -> bool {
        match self.picked_by.get(node as usize) {
            Some(&picker) => picker == self.newcomer,
            None => self.picks.iter().any(|pick| pick.node == node),
        }
    }

    /// Takes a node, unless it is taken already.
    #[inline(always)]
    fn offer(&mut self, pick: Member, left: &mut ByGroup<u32>) {
        if !self.contains(pick.node) {
            if let Some(picker) = self.picked_by.get_mut(pick.node as usize) {
                *picker = self.newcomer;
            }
            self.picks.push(pick);
            left[pick.group] -= 1;
        }
    }

    /// Draws until there are `goal` picks, or a group has nobody left. A repeat is redrawn from the start:
    /// redrawing inside its group would bias the model.
    #[inline(never)]
    fn draw_up_to(
        &mut self,
        goal: usize,
        left: &mut ByGroup<u32>,
        preference: &Preference,
        ends: &LinkEnds,
        stream: &mut Stock,
    ) {
        let odds = ends.filled.odds(&ends.slots, preference);
        loop {
            // Reading a few too many together costs less than waiting for memory once for each.
            let pairs = (goal - self.picks.len()).min(MOST_PAIRS);
            for (slots, &draws) in self.ahead.iter_mut().zip(stream.peek(2 * pairs).as_chunks().0) {
                let [first, second] = odds.draw(units(draws));
                *slots = [first.0, second.0];
            }
            ends.fetch(self.ahead[..pairs].as_flattened().iter().copied());
            for place in 0..2 * pairs {
                let pick = ends.member(self.ahead.as_flattened()[place]);
                self.offer(pick, left);
                if self.picks.len() == goal || left[pick.group] == 0 {
                    stream.take(place + 1);
                    return;
                }
            }
            stream.take(2 * pairs);
        }
    }
}
