//! The turns that take more than the draws at hand: a new pile, a group with few left, nodes with no links, and
//! friends of friends.

use super::census::Census;
use super::closure::Friends;
use super::linker::{Linker, Turn};
use super::member::Member;
use super::parameters::Model;
use super::pile::Pile;
use crate::network::{ByGroup, Group, Node};
use crate::random::{Stream, unit};
use rand::RngExt;

pub(super) struct Picker {
    founders: u32,
    unlinked: ByGroup<Vec<Node>>,
    censuses: ByGroup<Census>,
    /// Draws from one group alone.
    within: ByGroup<Pile>,
    friends: Option<Friends>,
}

impl Picker {
    pub fn new(model: &Model) -> Self {
        Self {
            founders: model.founders(),
            unlinked: ByGroup::default(),
            censuses: ByGroup::default(),
            within: ByGroup::from_fn(|only| Pile::new(ByGroup::from_fn(|group| f64::from(group == only)))),
            friends: (model.closure() > 0.0).then(|| Friends::new(model)),
        }
    }

    /// Links a newcomer to as many distinct targets as it wants, or as are left.
    #[inline(never)]
    pub fn finish(&mut self, mut turn: Turn, pile: &mut Pile, linker: &mut Linker, stream: &mut Stream) {
        while turn.picked < turn.wanted && turn.newcomer.node() >= self.founders {
            // Friends come first at every pick, so with them only one is drawn at a time.
            turn.goal = if self.friends.is_some() { turn.picked + 1 } else { turn.wanted };
            let friend = |friends: &mut Friends| friends.draw(linker, turn, stream);
            if let Some(friend) = self.friends.as_mut().and_then(friend) {
                linker.pick(&mut turn, friend);
            } else if !self.draw_linked(&mut turn, pile, linker, stream) {
                let unlinked = &mut self.unlinked;
                let Some(group) =
                    draw_group(pile.h, ByGroup::from_fn(|group| unlinked[group].len() as f64), stream)
                else {
                    break;
                };
                let place = stream.random_range(0..unlinked[group].len() as u32);
                linker.pick(&mut turn, Member::new(unlinked[group].swap_remove(place as usize), group));
            }
        }
        if let Some(friends) = &mut self.friends {
            friends.link(turn.newcomer, linker.picks(turn));
        }
        if turn.picked == 0 {
            self.unlinked[turn.newcomer.group()].push(turn.newcomer.node());
        }
        linker.link(turn);
    }

    /// Draws by Eq. 1 up to the turn's goal. Says whether there were enough with h·k > 0.
    fn draw_linked(
        &mut self,
        turn: &mut Turn,
        pile: &mut Pile,
        linker: &mut Linker,
        stream: &mut Stream,
    ) -> bool {
        let (h, mut ends) = (pile.h, linker.ends().filled());
        if weights(h, ends).total() == 0.0 {
            return false;
        }
        // A larger group always has members left, whom a few more draws will find.
        let most = 2 * self.founders as usize + 8;
        let mut is_small = ByGroup::default();
        while turn.picked < turn.goal && is_small == ByGroup::new(false, false) {
            if turn.patience == 0 {
                is_small = ByGroup::from_fn(|group| {
                    h[group] > 0.0 && self.censuses[group].take(group, most, linker)
                });
                // With friends, each pick may ask again. Draws in vain then cost about as much as asking does.
                let listed =
                    ByGroup::from_fn(|group| self.censuses[group].size() * usize::from(is_small[group]));
                turn.patience = if listed.total() > 0 { listed.total() / 2 } else { turn.wanted };
            } else {
                linker.draw(pile, turn, stream);
            }
        }
        while turn.picked < turn.goal {
            for group in Group::BOTH.into_iter().filter(|&group| is_small[group]) {
                ends[group] = f64::from(self.censuses[group].unpicked_ends());
            }
            let Some(group) = draw_group(h, ends, stream) else { return false };
            if is_small[group] {
                linker.pick(turn, self.censuses[group].draw(stream));
            } else if weights(h, ends)[group.other()] == 0.0 {
                linker.draw(&mut self.within[group], turn, stream);
            } else {
                // A repeat leads to drawing the group afresh. An empty slot must not: it is no part of `ends`.
                let pick = linker.draw_anyone(&mut self.within[group], stream);
                if !linker.is_picked(pick) {
                    linker.pick(turn, pick);
                }
            }
        }
        true
    }
}

fn weights(h: ByGroup<f64>, sizes: ByGroup<f64>) -> ByGroup<f64> {
    ByGroup::from_fn(|group| h[group] * sizes[group])
}

fn draw_group(h: ByGroup<f64>, sizes: ByGroup<f64>, stream: &mut Stream) -> Option<Group> {
    let weights = weights(h, sizes);
    (weights.total() > 0.0).then(|| Group::minority_if(unit(stream) < weights.minority() / weights.total()))
}
