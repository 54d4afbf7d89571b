//! The inner loops of growth: turning draws into picks, and picks into links.

use super::link_ends::{Gap, LinkEnds};
use super::member::{Four, Member};
use super::parameters::Model;
use super::pile::{MOST_DRAWS, Pile};
use crate::network::{ByGroup, Group, Node};
use crate::random::{Stream, unit};
use std::hint::cold_path;
use std::mem::replace;
use wide::bytemuck::cast;

/// Any newcomer may draw this often in vain.
const LEAST_PATIENCE: usize = 6;

/// One newcomer's turn.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub newcomer: Member,
    pub wanted: usize,
    pub picked: usize,
    /// The number of picks at which drawing stops.
    pub goal: usize,
    /// The draws that may yet be in vain before it is worth asking who is left.
    pub patience: usize,
}

/// A network as it grows.
pub(super) struct Linker {
    ends: LinkEnds,
    links: Vec<[Node; 2]>,
    made: usize,
    /// The whole part and the fraction of each group's m.
    activity: ByGroup<(usize, f64)>,
    picks: Vec<Member>,
    /// By a member's number. Nobody is always picked, so that an empty slot counts as a repeat.
    is_picked: Vec<bool>,
}

impl Linker {
    pub fn new(model: &Model) -> Self {
        let links = model.most_links() as usize;
        let mut is_picked = vec![false; model.options().nodes as usize + 1];
        is_picked[Member::NOBODY.number()] = true;
        Self {
            ends: LinkEnds::with_room_for(2 * links),
            // Links are written two at a time.
            links: Vec::with_capacity(links + 1),
            made: 0,
            activity: ByGroup::from_fn(|group| {
                (model.activity()[group] as usize, model.activity()[group].fract())
            }),
            picks: vec![Member::NOBODY; model.founders() as usize],
            is_picked,
        }
    }

    pub fn into_links(mut self) -> Vec<[Node; 2]> {
        self.links.truncate(self.made);
        self.links
    }

    /// Makes room for the links of all the draws at hand and one more turn. Little by little, it stays cached.
    pub fn make_room(&mut self) {
        let room = self.links.capacity().min(self.made + 2 * MOST_DRAWS + self.picks.len() + 1);
        self.links.resize(room, [0; 2]);
    }

    /// The newcomer wants floor(m) or ceil(m) links, with mean m.
    #[inline(always)]
    pub fn begin(&self, newcomer: Member, stream: &mut Stream) -> Turn {
        let (whole, fraction) = self.activity[newcomer.group()];
        let wanted = whole + usize::from(fraction > 0.0 && unit(stream) < fraction);
        Turn { newcomer, wanted, picked: 0, goal: wanted, patience: LEAST_PATIENCE + wanted / 2 }
    }

    /// Links newcomers from `first` on for as long as the draws at hand are enough. Returns the turn that they
    /// were not enough for.
    #[inline(never)]
    pub fn link_many(
        &mut self,
        first: Node,
        groups: &[Group],
        piles: &mut ByGroup<Pile>,
        stream: &mut Stream,
    ) -> Option<Turn> {
        let is_two = self.activity == ByGroup::new((2, 0.0), (2, 0.0));
        let mut node = first;
        loop {
            if is_two {
                node = self.link_pairs(node, groups, piles);
            }
            let group = *groups.get(node as usize)?;
            let mut turn = self.begin(Member::new(node, group), stream);
            if piles[group].is_fresh(self.ends.free) {
                self.pick_from(&mut piles[group], &mut turn);
            }
            if turn.picked < turn.wanted {
                return Some(turn);
            }
            self.link(turn);
            node += 1;
        }
    }

    /// The paper's newcomers make two links, which need no loop. Stops short of one who runs out of draws or patience,
    /// and who must then take those very draws: leaving out any that were seen would bias the model.
    #[inline(never)]
    fn link_pairs(&mut self, mut node: Node, groups: &[Group], piles: &mut ByGroup<Pile>) -> Node {
        let (slots, mut free) = (&mut self.ends.slots[..], self.ends.free);
        let first = node;
        let (links, _) = self.links[self.made..].as_chunks_mut();
        'newcomers: for (&group, links) in groups[node as usize..].iter().zip(links) {
            let pile = &mut piles[group];
            let Some(mut left) = pile.left.checked_sub(2).filter(|_| pile.is_fresh(free)) else { break };
            let mut picks = [pile.member_then(left + 1), pile.member_then(left)];
            if !are_two(picks) {
                cold_path();
                picks = [pile.member(left + 1, free, slots), pile.member(left, free, slots)];
                while !are_two(picks) {
                    if left == 0 || pile.left - left == 2 + LEAST_PATIENCE {
                        break 'newcomers;
                    }
                    left -= 1;
                    picks = [picks[usize::from(picks[0] == Member::NOBODY)], pile.member(left, free, slots)];
                }
            }
            pile.left = left;
            let newcomer = Member::new(node, group);
            link(Four::new([newcomer, picks[0], newcomer, picks[1]]), 4, links, &mut free, slots);
            node += 1;
        }
        self.ends.free = free;
        self.made += 2 * (node - first) as usize;
        node
    }

    /// Takes draws up to the turn's goal, or until they or its patience run out. A repeat is redrawn from
    /// the start: redrawing inside its group would bias the model.
    #[inline(always)]
    fn pick_from(&mut self, pile: &mut Pile, turn: &mut Turn) {
        let (slots, is_picked, picks) =
            (&self.ends.slots[..], &mut self.is_picked[..], &mut self.picks[..turn.goal]);
        let (mut left, mut picked) = (pile.left, turn.picked);
        let last = left.saturating_sub(turn.goal - picked + turn.patience);
        while picked < picks.len() && left != last {
            left -= 1;
            let pick = pile.member(left, self.ends.free, slots);
            // Always written and only sometimes kept: there is no branch to mispredict.
            picks[picked] = pick;
            picked += usize::from(!replace(&mut is_picked[pick.number()], true));
        }
        turn.patience = turn.patience.saturating_sub((pile.left - left) - (picked - turn.picked));
        (pile.left, turn.picked) = (left, picked);
    }

    /// The same, with a new pile if this one is used up or stale.
    #[inline(never)]
    pub fn draw(&mut self, pile: &mut Pile, turn: &mut Turn, stream: &mut Stream) {
        if pile.left == 0 || !pile.is_fresh(self.ends.free) {
            pile.renew(&mut self.ends, stream);
        }
        self.pick_from(pile, turn);
    }

    pub fn ends(&self) -> &LinkEnds {
        &self.ends
    }

    pub fn picks(&self, turn: Turn) -> &[Member] {
        &self.picks[..turn.picked]
    }

    pub fn is_picked(&self, member: Member) -> bool {
        self.is_picked[member.number()]
    }

    pub fn pick(&mut self, turn: &mut Turn, pick: Member) {
        (self.picks[turn.picked], self.is_picked[pick.number()]) = (pick, true);
        turn.picked += 1;
    }

    /// Ends a turn.
    #[inline(always)]
    pub fn link(&mut self, turn: Turn) {
        let is_picked = &mut self.is_picked[..];
        self.picks[..turn.picked].iter().for_each(|pick| is_picked[pick.number()] = false);
        let (links, _) = self.links[self.made..][..turn.picked + 1].as_chunks_mut();
        let (slots, mut free, newcomer) = (&mut self.ends.slots[..], self.ends.free, turn.newcomer);
        let (pairs, odd) = self.picks[..turn.picked].as_chunks();
        for (&[first, second], links) in pairs.iter().zip(&mut *links) {
            link(Four::new([newcomer, first, newcomer, second]), 4, links, &mut free, slots);
        }
        if let (&[last], Some(links)) = (odd, links.last_mut()) {
            link(Four::new([newcomer, last, Member::NOBODY, Member::NOBODY]), 2, links, &mut free, slots);
        }
        (self.made, self.ends.free) = (self.made + turn.picked, free);
    }
}

#[inline(always)]
fn are_two([first, second]: [Member; 2]) -> bool {
    first != second && first != Member::NOBODY && second != Member::NOBODY
}

/// Writes two links, and keeps the first `count` of their four ends.
#[inline(always)]
fn link(ends: Four, count: u32, links: &mut [[Node; 2]; 2], free: &mut Gap, slots: &mut [Member]) {
    *links = cast(ends.nodes());
    free.fill(ends, count, slots);
}
