use crate::network::{ByGroup, Group, Node};
use std::hint::select_unpredictable;

/// A node with its group, which the sampler knows without looking it up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Member {
    pub node: Node,
    pub group: Group,
}

/// Each node once per link that it has, so that a uniform entry is a node drawn in proportion to degree.
///
/// The minority fills one array from the front and the majority from the back: only their sum is known in
/// advance.
pub(super) struct LinkEnds {
    pub slots: Vec<Node>,
    pub filled: Filled,
}

/// How far the array is filled, which is all that choosing a slot depends on.
#[derive(Clone, Copy)]
pub(super) struct Filled {
    minority: u32,
    majority: u32,
    last_slot: u32,
}

/// A slot that has been drawn and not yet read.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    pub slot: u32,
    pub group: Group,
}

/// A newcomer's h for each group, with the reciprocals that drawing needs.
#[derive(Clone, Copy)]
pub(super) struct Preference {
    pub h: ByGroup<f64>,
    reciprocal: ByGroup<f64>,
}

impl Preference {
    pub fn new(h: ByGroup<f64>) -> Self {
        Self { h, reciprocal: ByGroup::from_fn(|group| 1.0 / h[group]) }
    }
}

impl Filled {
    #[inline(always)]
    pub fn add(&mut self, group: Group, ends: u32) {
        let to_minority = (group as u32).wrapping_neg() & ends;
        self.minority += to_minority;
        self.majority += ends - to_minority;
    }

    /// The denominator of Eq. 1.
    #[inline(always)]
    pub fn weight(&self, preference: &Preference) -> f64 {
        preference.h.minority() * f64::from(self.minority)
            + preference.h.majority() * f64::from(self.majority)
    }

    /// The slot at `uniform` (in [0, 1)) when each takes a length of h. The weight must be positive.
    #[inline(always)]
    pub fn draw(&self, preference: &Preference, uniform: f64) -> Ticket {
        let minority_weight = preference.h.minority() * f64::from(self.minority);
        let point = uniform * self.weight(preference);
        let is_minority = point < minority_weight;
        // Both slots are worked out and one is kept, because a choice between two floats would be a branch.
        let from_front =
            whole_part(point * preference.reciprocal.minority()).min(self.minority.wrapping_sub(1));
        let from_back = whole_part((point - minority_weight) * preference.reciprocal.majority())
            .min(self.majority.wrapping_sub(1));
        let slot = select_unpredictable(is_minority, from_front, self.last_slot.wrapping_sub(from_back));
        Ticket { slot, group: Group::minority_if(is_minority) }
    }

    /// Adds `ends` link ends of one node to `slots`.
    #[inline(always)]
    pub fn put_several(&mut self, Member { node, group }: Member, ends: u32, slots: &mut [Node]) {
        let first = select_unpredictable(
            group == Group::Minority,
            self.minority,
            self.last_slot + 1 - self.majority - ends,
        );
        slots[first as usize..][..ends as usize].fill(node);
        self.add(group, ends);
    }

    /// Adds one link end to `slots`.
    #[inline(always)]
    pub fn put(&mut self, Member { node, group }: Member, slots: &mut [Node]) {
        let slot =
            select_unpredictable(group == Group::Minority, self.minority, self.last_slot - self.majority);
        slots[slot as usize] = node;
        self.add(group, 1);
    }
}

impl LinkEnds {
    pub fn with_room_for(ends: usize) -> Self {
        Self { slots: vec![0; ends + 1], filled: Filled { minority: 0, majority: 0, last_slot: ends as u32 } }
    }

    #[inline(always)]
    pub fn add(&mut self, member: Member) {
        self.filled.put(member, &mut self.slots);
    }

    /// A node drawn in proportion to h·k.
    #[inline(always)]
    pub fn draw(&self, preference: &Preference, uniform: f64) -> Member {
        let Ticket { slot, group } = self.filled.draw(preference, uniform);
        Member { node: self.slots[slot as usize], group }
    }
}

/// `as u32` for a number in range, without the checks. At 2⁵² the last binary digit of a float is worth 1.
#[inline(always)]
fn whole_part(number: f64) -> u32 {
    (number.floor() + (1u64 << 52) as f64).to_bits() as u32
}
