use super::member::{Four, Member};
use crate::lanes::both;
use crate::network::{ByGroup, Group};
use crate::random::{Stream, from_one_to_two};
use rand::Rng;
use wide::f64x2;

/// At 2⁵² the last binary digit of a float is worth 1, so its low bits are the whole number that was added.
const WHOLE_NUMBERS: f64 = (1u64 << 52) as f64;
/// Keeps rounding from ever reaching the slot after a group's last.
const JUST_UNDER_ONE: f64 = 1.0 - 4.0 * f64::EPSILON;
/// Room for four members at each edge of the gap.
const LEAST_GAP: usize = 8;

/// Each node once per link that it has, so that a uniform entry is a node drawn in proportion to degree.
///
/// The minority fills one array from the front and the majority from the back: only their sum is known in
/// advance.
pub(super) struct LinkEnds {
    pub slots: Vec<Member>,
    pub free: Gap,
}

/// The slots from `front` to `back`, which belong to neither group.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    front: u32,
    back: u32,
}

impl Gap {
    /// Lies within no real gap.
    pub const ENDLESS: Self = Self { front: 0, back: u32::MAX };

    /// Gives up `ends` slots to a group.
    #[inline(always)]
    pub fn cede(&mut self, group: Group, ends: u32) {
        let to_minority = (group as u32).wrapping_neg() & ends;
        self.front += to_minority;
        self.back = self.back + to_minority - ends;
    }

    #[inline(always)]
    pub fn is_within(self, other: Self) -> bool {
        (self.front >= other.front) & (self.back <= other.back)
    }

    #[inline(always)]
    pub fn holds(self, slot: u32) -> bool {
        slot.wrapping_sub(self.front) <= self.back - self.front
    }

    pub fn spare(self) -> u32 {
        self.back - self.front
    }

    /// Adds the first `count` of four members to `slots`. The rest must be nobody.
    #[inline(always)]
    pub fn fill(&mut self, four: Four, count: u32, slots: &mut [Member]) {
        let (sorted, minority) = four.sorted();
        // Each side gets all four and keeps its own. That leaves scraps at the edges of the gap.
        self.put_at_edges(sorted, slots);
        self.front += minority;
        self.back = self.back + minority - count;
    }

    #[inline(always)]
    fn put_at_edges(self, four: [Member; 4], slots: &mut [Member]) {
        if let Some(gap) = slots.get_mut(self.front as usize..self.back as usize + 1)
            && gap.len() >= 4
        {
            let last = gap.len() - 4;
            gap[..4].copy_from_slice(&four);
            gap[last..].copy_from_slice(&four);
        }
    }
}

impl LinkEnds {
    pub fn with_room_for(ends: usize) -> Self {
        Self {
            slots: vec![Member::NOBODY; ends + LEAST_GAP],
            free: Gap { front: 0, back: (ends + LEAST_GAP) as u32 - 1 },
        }
    }

    pub fn add(&mut self, member: Member) {
        self.slots[ByGroup::new(self.free.front, self.free.back)[member.group()] as usize] = member;
        self.free.cede(member.group(), 1);
    }

    /// Leaves nobody in any free slot.
    pub fn sweep(&mut self) {
        self.free.put_at_edges([Member::NOBODY; 4], &mut self.slots);
    }

    /// Each group's degree sum.
    pub fn filled(&self) -> ByGroup<f64> {
        self.outside(self.free)
    }

    /// A group's link end at a place in its part of the array, if that is filled.
    #[inline(always)]
    pub fn nth_of(&self, group: Group, place: u32) -> Option<Member> {
        let slot = ByGroup::new(place as usize, self.slots.len() - 1 - place as usize)[group];
        (!self.free.holds(slot as u32)).then(|| self.slots[slot])
    }

    /// How many slots each group has on its side of a gap.
    fn outside(&self, gap: Gap) -> ByGroup<f64> {
        ByGroup::new(f64::from(gap.front), f64::from(self.slots.len() as u32 - 1 - gap.back))
    }

    /// The weight of the slots outside the gap must be positive.
    #[inline(always)]
    pub fn odds_outside(&self, gap: Gap, h: ByGroup<f64>) -> Odds {
        let slots = self.outside(gap);
        let majority_weight = slots.majority() * h.majority();
        let border = 1.0 + majority_weight / (majority_weight + slots.minority() * h.minority());
        let per_length = |slots: f64, length: f64| both(JUST_UNDER_ONE * slots / length);
        Odds {
            border: both(border),
            density: ByGroup::new(
                per_length(*slots.minority(), 2.0 - border),
                per_length(*slots.majority(), border - 1.0),
            ),
            past_the_end: both(self.slots.len() as f64 + WHOLE_NUMBERS),
        }
    }

    /// The slot of a node drawn in proportion to h·k.
    pub fn draw_slot(&self, h: ByGroup<f64>, stream: &mut Stream) -> u32 {
        self.odds_outside(self.free, h).slots_at([stream.next_u64(), 0])[0] as u32
    }
}

/// The numbers from 1 to 2, shared out among slots in proportion to h.
pub(super) struct Odds {
    /// The majority's slots run down from here, and the minority's up.
    border: f64x2,
    density: ByGroup<f64x2>,
    past_the_end: f64x2,
}

impl Odds {
    /// Turns two draws into slots, which are in the low halves of the results.
    #[inline(always)]
    pub fn slots_at(&self, draws: [u64; 2]) -> [u64; 2] {
        let point = from_one_to_two(draws) - self.border;
        let is_majority = point.simd_lt(both(0.0));
        let place = (point * is_majority.select(*self.density.majority(), *self.density.minority())).floor();
        (place + is_majority.select(self.past_the_end, both(WHOLE_NUMBERS))).to_bits().to_array()
    }
}
