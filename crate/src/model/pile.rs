//! Draws made before their newcomers arrive, many at a time, which hides the wait for memory.
//!
//! They are drawn from the filled slots and from some that are about to be filled. Whoever finds its slot still
//! empty takes the next draw, as it does after a repeat. What is left is Eq. 1 exactly, for as long as the link ends
//! stay inside the slots that were drawn from. The sizes here are part of what a seed means.

use super::link_ends::{Gap, LinkEnds};
use super::member::Member;
use crate::network::{ByGroup, Group};
use crate::random::Stream;
use rand::Rng;
use std::hint::cold_path;

/// Enough to keep the memory busy, and few enough to stay cached.
pub(super) const MOST_DRAWS: usize = 256;
const LEAST_DRAWS: usize = 8;
/// With more picks than this, marking them deals with repeats faster than comparing does.
const MOST_REDRAWN: usize = 4;
/// K link ends may grow by this times √K before a pile is stale: that balances empty slots against new piles.
const LEEWAY: f64 = 4.0;

pub(super) struct Pile {
    pub h: ByGroup<f64>,
    draws: [u64; MOST_DRAWS],
    /// Who was in each slot when it was drawn.
    members: [Member; MOST_DRAWS],
    drawn: usize,
    /// The draws are taken from the last to the first.
    pub left: usize,
    /// The slots that were not drawn from.
    left_out: Gap,
}

impl Pile {
    pub fn new(h: ByGroup<f64>) -> Self {
        Self { h, draws: [0; _], members: [Member::NOBODY; _], drawn: 0, left: 0, left_out: Gap::ENDLESS }
    }

    /// Whether the link ends are still inside the slots that were drawn from.
    #[inline(always)]
    pub fn is_fresh(&self, free: Gap) -> bool {
        self.left_out.is_within(free)
    }

    /// Who was in the slot of a draw when it was drawn.
    #[inline(always)]
    fn member_then(&self, draw: usize) -> Member {
        self.members[draw % MOST_DRAWS]
    }

    /// Who is in it now.
    #[inline(always)]
    pub fn member(&self, draw: usize, free: Gap, slots: &[Member]) -> Member {
        let member = self.member_then(draw);
        if member != Member::NOBODY {
            return member;
        }
        cold_path();
        let slot = self.draws[draw % MOST_DRAWS] as u32;
        if free.holds(slot) { Member::NOBODY } else { slots[slot as usize] }
    }

    /// The first `M` different members among the next `most` draws. If it gives up, the draws stay, and
    /// the caller must take them all the same: leaving out any that were seen would bias the model.
    #[inline(always)]
    pub fn take_distinct<const M: usize>(
        &mut self,
        most: usize,
        free: Gap,
        slots: &[Member],
    ) -> Option<[Member; M]> {
        let mut left = self.left.checked_sub(M).filter(|_| self.is_fresh(free))?;
        let mut picks = [Member::NOBODY; M];
        let are_distinct = all_places::<M>(
            #[inline(always)]
            |place| {
                picks[place] = self.member_then(left + M - 1 - place);
                is_new(picks[place], &picks[..place])
            },
        );
        if !are_distinct {
            cold_path();
            left = self.left;
            let last = left.saturating_sub(most);
            let are_found = M <= MOST_REDRAWN
                && all_places::<M>(
                    #[inline(always)]
                    |place| {
                        while left != last {
                            left -= 1;
                            picks[place] = self.member(left, free, slots);
                            if is_new(picks[place], &picks[..place]) {
                                return true;
                            }
                        }
                        false
                    },
                );
            if !are_found {
                return None;
            }
        }
        self.left = left;
        Some(picks)
    }

    /// Replaces the draws if they are used up or stale. A group with h above 0 must have link ends.
    #[inline(always)]
    pub fn stock(&mut self, ends: &mut LinkEnds, stream: &mut Stream) {
        if self.left == 0 || !self.is_fresh(ends.free) {
            self.renew(ends, stream);
        }
    }

    #[inline(never)]
    fn renew(&mut self, ends: &mut LinkEnds, stream: &mut Stream) {
        let filled = ends.filled();
        // Scaling keeps the precision where the only group with link ends has a tiny h.
        let h = ByGroup::from_fn(|group| if filled[group] > 0.0 { self.h[group] } else { 0.0 });
        let h = ByGroup::from_fn(|group| h[group] / h.total());
        self.left_out = gap_after_growth(ends, h);
        // About as many as were used before the last pile went stale.
        let used = self.drawn - self.left;
        self.drawn =
            (if self.left == 0 { 2 * used } else { used + used / 4 }).clamp(LEAST_DRAWS, MOST_DRAWS) & !3;
        self.left = self.drawn;
        let (odds, draws) = (ends.odds_outside(self.left_out, h), &mut self.draws[..self.left]);
        fill(draws, stream);
        for [first, second] in draws.as_chunks_mut().0.as_chunks_mut().0 {
            (*first, *second) = (odds.slots_at(*first), odds.slots_at(*second));
        }
        ends.sweep();
        // Nothing here waits for the load before it, so the cache misses overlap.
        let slots = &ends.slots[..];
        for (members, &[a, b, c, d]) in self.members.as_chunks_mut().0.iter_mut().zip(draws.as_chunks().0) {
            let member = |draw: u64| slots[draw as u32 as usize];
            *members = [member(a), member(b), member(c), member(d)];
        }
    }
}

/// Built for size, a loop is not unrolled even over two places, and its array then stays in memory.
#[inline(always)]
fn all_places<const M: usize>(mut holds: impl FnMut(usize) -> bool) -> bool {
    let mut all = holds(0) && (M < 2 || holds(1));
    for place in 2..M {
        all = all && holds(place);
    }
    all
}

#[inline(always)]
fn is_new(member: Member, others: &[Member]) -> bool {
    member != Member::NOBODY
        && match *others {
            [other] => other != member,
            _ => others.iter().all(|&other| other != member),
        }
}

/// The gap once each group has grown by its leeway.
fn gap_after_growth(ends: &LinkEnds, h: ByGroup<f64>) -> Gap {
    let (filled, mut gap) = (ends.filled(), ends.free);
    let weight = ByGroup::from_fn(|group| h[group] * filled[group]).total();
    let growth = (LEEWAY / filled.total().sqrt()).min(0.25);
    for group in Group::BOTH.into_iter().filter(|&group| filled[group] > 0.0) {
        // A small group grows by fits and starts, so it gets extra room where that wastes few draws.
        let extra = 0.25 * filled.total().min(weight / h[group]);
        gap.cede(group, ((growth * (filled[group] + extra)) as u32).min(ends.free.spare() / 2));
    }
    gap
}

/// A function of its own, so that the stream has the registers to itself.
#[inline(never)]
fn fill(draws: &mut [u64], stream: &mut Stream) {
    let mut copy = stream.clone();
    for four in draws.as_chunks_mut().0 {
        *four = [copy.next_u64(), copy.next_u64(), copy.next_u64(), copy.next_u64()];
    }
    *stream = copy;
}
