use crate::network::Node;

/// Directed links in the order in which they were made, with a hash table that finds repeats.
pub(super) struct LinkSet {
    pub links: Vec<[Node; 2]>,
    /// A link's number, counted from 1, under a few more bits of its hash; or 0. Never above half full.
    slots: Vec<u32>,
    number_mask: u32,
}

impl LinkSet {
    pub fn with_room_for(links: u32) -> Self {
        let number_mask = (links + 1).next_power_of_two() - 1;
        Self { links: Vec::with_capacity(links as usize), slots: vec![0; 2 * links as usize], number_mask }
    }

    /// Adds the link, and says whether it was new.
    pub fn insert(&mut self, link: [Node; 2]) -> bool {
        let (mut place, tag) = self.locate(link);
        while self.slots[place] != 0 {
            let number = self.slots[place] ^ tag;
            if number <= self.number_mask && self.links[number as usize - 1] == link {
                return false;
            }
            place = if place == 0 { self.slots.len() - 1 } else { place - 1 };
        }
        self.links.push(link);
        self.slots[place] = tag | self.links.len() as u32;
        true
    }

    /// Brings the link's slot into the cache.
    pub fn prefetch(&self, link: [Node; 2]) {
        std::hint::black_box(self.slots[self.locate(link).0]);
    }

    /// The link's first slot, and the spare bits that rule out most other links without a look at `links`.
    fn locate(&self, link: [Node; 2]) -> (usize, u32) {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = mix(mix(u64::from(link[0]) << 32 | u64::from(link[1])));
        ((((hash >> 32) * self.slots.len() as u64) >> 32) as usize, hash as u32 & !self.number_mask)
    }
}
