//! The inner loops of growth: turning draws into picks, and picks into links.

use super::link_ends::{Gap, LinkEnds};
use super::member::{Four, Member};
use super::parameters::Model;
use super::pile::{MOST_DRAWS, Pile};
use crate::network::{ByGroup, Group, Node};
use crate::random::{Stream, unit};
use std::mem::replace;
use wide::bytemuck::cast;

/// Links newcomers from a given one on, and returns the first that it did not.
type Shortcut = fn(&mut Linker, Node, &[Group], &mut ByGroup<Pile>) -> Node;

/// A loop for each small m. Pages have room for the paper's usual one alone, and get the same links without the rest.
#[cfg(not(feature = "files"))]
const SHORTCUTS: &[(usize, Shortcut)] = &[(2, Linker::link_evenly::<2>)];
#[cfg(feature = "files")]
const SHORTCUTS: &[(usize, Shortcut)] = {
    macro_rules! for_each {
        ($($m:literal)*) => { &[$(($m, Linker::link_evenly::<$m>)),*] };
    }
    for_each!(1 2 3 4 5 6 7 8 9 10)
};

/// How often a newcomer may draw in vain before it is worth asking who is left.
const fn patience(wanted: usize) -> usize {
    6 + wanted / 2
}

/// One newcomer's turn.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub newcomer: Member,
    pub wanted: usize,
    pub picked: usize,
    /// The number of picks at which drawing stops.
    pub goal: usize,
    /// How many more draws may be in vain.
    pub patience: usize,
}

/// A network as it grows.
pub(super) struct Linker {
    ends: LinkEnds,
    links: Vec<[Node; 2]>,
    made: usize,
    /// The whole part and the fraction of each group's m.
    activity: ByGroup<(usize, f64)>,
    shortcut: Option<Shortcut>,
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
            shortcut: SHORTCUTS
                .iter()
                .find(|(m, _)| model.activity() == ByGroup::new(*m as f64, *m as f64))
                .map(|&(_, shortcut)| shortcut),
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
        Turn { newcomer, wanted, picked: 0, goal: wanted, patience: patience(wanted) }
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
        let mut node = first;
        loop {
            if let Some(shortcut) = self.shortcut {
                node = shortcut(self, node, groups, piles);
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

    /// Where everyone makes `M` links, comparing the picks is quicker than marking them.
    fn link_evenly<const M: usize>(
        &mut self,
        first: Node,
        groups: &[Group],
        piles: &mut ByGroup<Pile>,
    ) -> Node {
        let (slots, mut free) = (&mut self.ends.slots[..], self.ends.free);
        let (mut node, mut links) = (first, &mut self.links[self.made..]);
        for &group in &groups[first as usize..] {
            let pile = &mut piles[group];
            let Some(picks) = pile.take_distinct::<M>(M + patience(M), free, slots) else { break };
            link(Member::new(node, group), &picks, links, &mut free, slots);
            (node, links) = (node + 1, &mut links[M..]);
        }
        self.ends.free = free;
        self.made += M * (node - first) as usize;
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
        pile.stock(&mut self.ends, stream);
        self.pick_from(pile, turn);
    }

    /// The member of a pile's next filled slot, picked already or not.
    pub fn draw_anyone(&mut self, pile: &mut Pile, stream: &mut Stream) -> Member {
        loop {
            pile.stock(&mut self.ends, stream);
            pile.left -= 1;
            let member = pile.member(pile.left, self.ends.free, &self.ends.slots);
            if member != Member::NOBODY {
                return member;
            }
        }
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
        let (links, mut free) = (&mut self.links[self.made..], self.ends.free);
        link(turn.newcomer, &self.picks[..turn.picked], links, &mut free, &mut self.ends.slots);
        (self.made, self.ends.free) = (self.made + turn.picked, free);
    }
}

/// Writes a newcomer's links and their ends, two links at a time.
#[inline(always)]
fn link(newcomer: Member, picks: &[Member], links: &mut [[Node; 2]], free: &mut Gap, slots: &mut [Member]) {
    let ((pairs, odd), (links, _)) = (picks.as_chunks(), links[..picks.len() + 1].as_chunks_mut::<2>());
    for pair in 0..pairs.len() {
        let [first, second] = pairs[pair];
        let ends = Four::new([newcomer, first, newcomer, second]);
        links[pair] = cast(ends.nodes());
        free.fill(ends, 4, slots);
    }
    if let &[last] = odd {
        let ends = Four::new([newcomer, last, Member::NOBODY, Member::NOBODY]);
        links[pairs.len()] = cast(ends.nodes());
        free.fill(ends, 2, slots);
    }
}
