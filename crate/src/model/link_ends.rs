use crate::lanes::both;
use crate::network::{ByGroup, Group, Node};
use std::hint::{black_box, select_unpredictable};
use wide::f64x2;

/// A node's own ends are written this many at a time, and the surplus lands in the gap between the groups.
const ENDS_A_STORE: usize = 4;
/// An array of fewer link ends than this stays in the processor's cache without help.
const CACHED_ENDS: usize = 1 << 16;
/// At 2⁵² the last binary digit of a float is worth 1, so its low bits are the whole number that was added.
const WHOLE_NUMBERS: f64 = (1u64 << 52) as f64;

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

/// Each group's next free slot, which is all that choosing a slot depends on.
#[derive(Clone, Copy, Default)]
pub(super) struct Filled {
    front: u32,
    back: u32,
}

/// A newcomer's h for each group, with the reciprocals that drawing needs.
#[derive(Clone, Copy)]
pub(super) struct Preference {
    pub h: ByGroup<f64>,
    reciprocal: ByGroup<f64>,
}

/// The filled slots end to end, the minority's first, each with a length of h.
pub(super) struct Odds<'a> {
    preference: &'a Preference,
    minority_weight: f64x2,
    /// The denominator of Eq. 1.
    weight: f64x2,
    highest: ByGroup<f64x2>,
    last_slot: f64x2,
}

impl Preference {
    pub fn new(h: ByGroup<f64>) -> Self {
        Self { h, reciprocal: ByGroup::from_fn(|group| 1.0 / h[group]) }
    }
}

impl Odds<'_> {
    #[inline(always)]
    pub fn weight(&self) -> f64 {
        self.weight.to_array()[0]
    }

    /// The slots at two uniform numbers in [0, 1), and their groups. The weight must be positive.
    #[inline(always)]
    pub fn draw(&self, uniforms: f64x2) -> [(u32, Group); 2] {
        let point = uniforms * self.weight;
        let is_minority = point.simd_lt(self.minority_weight);
        let place_in = |group: Group, point: f64x2| {
            (point * both(self.preference.reciprocal[group])).fast_min(self.highest[group]).floor()
        };
        let from_front = place_in(Group::Minority, point) + both(WHOLE_NUMBERS);
        let from_back = self.last_slot - place_in(Group::Majority, point - self.minority_weight);
        let slots = is_minority.select(from_front, from_back).to_bits().to_array();
        let groups = is_minority.to_bitmask();
        [
            (slots[0] as u32, Group::minority_if(groups & 1 > 0)),
            (slots[1] as u32, Group::minority_if(groups & 2 > 0)),
        ]
    }
}

impl Filled {
    #[inline(always)]
    pub fn odds<'a>(&self, slots: &[Node], preference: &'a Preference) -> Odds<'a> {
        let last_slot = slots.len() as u32 - 1;
        // Signed numbers convert faster, and no network has 2³¹ ends.
        let float = |number: u32| both(f64::from(number as i32));
        let (minority, majority) = (float(self.front), float(last_slot - self.back));
        let minority_weight = minority * both(*preference.h.minority());
        Odds {
            preference,
            minority_weight,
            weight: minority_weight + majority * both(*preference.h.majority()),
            highest: ByGroup::new(minority - both(1.0), majority - both(1.0)),
            last_slot: float(last_slot) + both(WHOLE_NUMBERS),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, group: Group, ends: u32) {
        let to_minority = (group as u32).wrapping_neg() & ends;
        self.front += to_minority;
        self.back = self.back + to_minority - ends;
    }

    #[inline(always)]
    fn group_in(&self, slot: u32) -> Group {
        Group::minority_if(slot < self.front)
    }

    #[inline(always)]
    fn next_of(&self, group: Group) -> u32 {
        select_unpredictable(group == Group::Minority, self.front, self.back)
    }

    /// The next free slot of the group that a filled one belongs to.
    #[inline(always)]
    pub fn next_beside(&self, slot: u32) -> u32 {
        self.next_of(self.group_in(slot))
    }

    /// Adds `ends` link ends of one node to `slots`.
    #[inline(always)]
    pub fn put_several(&mut self, Member { node, group }: Member, ends: u32, slots: &mut [Node]) {
        let step = ENDS_A_STORE as u32;
        let mut written = 0;
        while written < ends {
            let first = select_unpredictable(
                group == Group::Minority,
                self.front + written,
                self.back + 1 - step - written,
            );
            slots[first as usize..][..ENDS_A_STORE].copy_from_slice(&[node, node, node, node]);
            written += step;
        }
        self.add(group, ends);
    }
}

impl LinkEnds {
    pub fn with_room_for(ends: usize) -> Self {
        let slots = vec![0; ends + ENDS_A_STORE];
        Self { filled: Filled { front: 0, back: slots.len() as u32 - 1 }, slots }
    }

    #[inline(always)]
    pub fn add(&mut self, member: Member) {
        self.slots[self.filled.next_of(member.group) as usize] = member.node;
        self.filled.add(member.group, 1);
    }

    /// Brings slots into the cache. WebAssembly has no prefetch, but a loop of bare loads does the same.
    #[inline(always)]
    pub fn fetch(&self, slots: impl Iterator<Item = u32>) {
        if self.slots.len() > CACHED_ENDS {
            black_box(slots.fold(0, |any, slot| any ^ self.slots[slot as usize]));
        }
    }

    /// Who is in a filled slot.
    pub fn member(&self, slot: u32) -> Member {
        Member { node: self.slots[slot as usize], group: self.filled.group_in(slot) }
    }

    /// A node drawn in proportion to h·k.
    #[inline(always)]
    pub fn draw(&self, preference: &Preference, uniform: f64) -> Member {
        self.member(self.filled.odds(&self.slots, preference).draw(both(uniform))[0].0)
    }
}
