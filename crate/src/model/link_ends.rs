use crate::network::{ByGroup, Group, Node};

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
    slots: Vec<Node>,
    minority: u32,
    majority: u32,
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

impl LinkEnds {
    pub fn with_room_for(ends: usize) -> Self {
        Self { slots: vec![0; ends + 2], minority: 0, majority: 0 }
    }

    #[inline]
    pub fn add(&mut self, Member { node, group }: Member) {
        // Writing both free slots and keeping one avoids a branch that no processor could predict.
        let back = self.slots.len() - 1 - self.majority as usize;
        self.slots[self.minority as usize] = node;
        self.slots[back] = node;
        self.minority += group as u32;
        self.majority += 1 - group as u32;
    }

    /// The denominator of Eq. 1.
    #[inline]
    pub fn weight(&self, preference: &Preference) -> f64 {
        preference.h.minority() * f64::from(self.minority)
            + preference.h.majority() * f64::from(self.majority)
    }

    /// The node at `uniform` (in [0, 1)) when each takes a length of h·k. The weight must be positive.
    #[inline]
    pub fn draw(&self, preference: &Preference, uniform: f64) -> Member {
        let minority_weight = preference.h.minority() * f64::from(self.minority);
        let point = uniform * self.weight(preference);
        let group = Group::minority_if(point < minority_weight);
        let offset = point - ByGroup::new(0.0, minority_weight)[group];
        let count = ByGroup::new(self.minority, self.majority)[group];
        let place = ((offset * preference.reciprocal[group]) as i32 as u32).min(count - 1) as usize;
        Member { node: self.slots[ByGroup::new(place, self.slots.len() - 1 - place)[group]], group }
    }
}
