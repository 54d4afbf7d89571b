//! The nodes that can be followed, drawn in proportion to h·(in-degree + 1).

use super::link_ends::{Gap, LinkEnds};
use super::member::Member;
use crate::network::ByGroup;
use crate::random::Stream;

/// Lists each admitted node once, and once more for each of its followers.
pub(super) struct Targets {
    ends: LinkEnds,
    is_admitted: Vec<bool>,
    admitted: ByGroup<u32>,
}

/// A target drawn ahead of its turn, so that the cache misses of many draws overlap.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub target: Member,
    h: ByGroup<f64>,
    free: Gap,
}

impl Targets {
    #[inline(never)]
    pub fn new(nodes: usize, links: u32) -> Self {
        let ends = LinkEnds::with_room_for(nodes + links as usize);
        Self { ends, is_admitted: vec![false; nodes], admitted: ByGroup::default() }
    }

    pub fn add_follower_of(&mut self, member: Member) {
        self.ends.add(member);
    }

    #[inline(never)]
    pub fn admit(&mut self, member: Member, followers: &[u32]) {
        if !std::mem::replace(&mut self.is_admitted[member.node() as usize], true) {
            self.admitted[member.group()] += 1;
            (0..followers[member.node() as usize] + 1).for_each(|_| self.add_follower_of(member));
        }
    }

    pub fn guess(&self, follower: Member, h: ByGroup<f64>, stream: &mut Stream) -> Option<Guess> {
        let h = self.among_others(follower, h)?;
        Some(Guess {
            target: self.ends.slots[self.ends.draw_slot(h, stream) as usize],
            h,
            free: self.ends.free,
        })
    }

    /// Someone other than the follower, if anyone has a weight. The guess stands in for a draw that falls on
    /// an entry of its own time, of which it is a fair sample: so it leaves the distribution as it is.
    pub fn draw(
        &self,
        follower: Member,
        h: ByGroup<f64>,
        guess: Option<Guess>,
        stream: &mut Stream,
    ) -> Option<Member> {
        let h = self.among_others(follower, h)?;
        let mut guess = guess.filter(|guess| guess.h == h);
        loop {
            let slot = self.ends.draw_slot(h, stream);
            let target = match guess.take().filter(|guess| !guess.free.holds(slot)) {
                Some(guess) => guess.target,
                None => self.ends.slots[slot as usize],
            };
            if target.node() != follower.node() {
                return Some(target);
            }
        }
    }

    /// Leaving out a group with nobody else in it makes redrawing end, however small the other h is.
    #[inline]
    fn among_others(&self, follower: Member, h: ByGroup<f64>) -> Option<ByGroup<f64>> {
        let mut others = self.admitted;
        others[follower.group()] -= u32::from(self.is_admitted[follower.node() as usize]);
        let open = ByGroup::from_fn(|group| h[group] * f64::from(others[group] > 0));
        (open.total() > 0.0).then(|| ByGroup::from_fn(|group| open[group] / open.total()))
    }
}
