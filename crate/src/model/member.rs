use crate::network::{Group, Node};
use wide::bytemuck::cast;
use wide::{u8x16, u32x4};

/// A node and its group in one word, so that drawing the one needs no second look for the other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Member(u32);

impl Member {
    pub const NOBODY: Self = Self(0);

    #[inline(always)]
    pub fn new(node: Node, group: Group) -> Self {
        Self((node + 1) << 1 | group as u32)
    }

    /// Counts nodes from 1, and nobody as 0.
    #[inline(always)]
    pub fn number(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        (self.0 >> 1) - 1
    }

    #[inline(always)]
    pub fn group(self) -> Group {
        Group::minority_if(self.0 & 1 > 0)
    }
}

/// Four members, handled at once.
#[derive(Clone, Copy)]
pub(super) struct Four(u32x4);

/// For each pattern of groups, the order of bytes that has the minority first and the majority last, backwards.
static SORTED: [[u32; 4]; 16] = {
    let (mut orders, mut entry) = ([[0; 4]; 16], 0);
    while entry < 64 {
        let (pattern, lane) = (entry / 4, entry % 4);
        let minority_before = (pattern % (1usize << lane)).count_ones() as usize;
        let place = if pattern >> lane & 1 > 0 { minority_before } else { 3 - (lane - minority_before) };
        orders[pattern][place] = 0x0302_0100 + 0x0404_0404 * lane as u32;
        entry += 1;
    }
    orders
};

impl Four {
    #[inline(always)]
    pub fn new([a, b, c, d]: [Member; 4]) -> Self {
        Self(u32x4::from_array([a.0, b.0, c.0, d.0]))
    }

    #[inline(always)]
    pub fn nodes(self) -> [Node; 4] {
        ((self.0 >> 1u32) - u32x4::from_array([1, 1, 1, 1])).to_array()
    }

    /// The minority first and the majority last, and how many of the minority there are. Any last places that
    /// held nobody end up between the two.
    #[inline(always)]
    pub fn sorted(self) -> ([Member; 4], u32) {
        let pattern = (self.0 << 31u32).to_bitmask();
        let [a, b, c, d] = cast(cast::<_, u8x16>(self.0).shuffle(cast(SORTED[pattern as usize % 16])));
        ([Member(a), Member(b), Member(c), Member(d)], pattern.count_ones())
    }
}
