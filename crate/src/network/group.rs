use std::ops::{Index, IndexMut};

/// The paper's group a is the minority, and b the majority.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Group {
    Majority = 0,
    Minority = 1,
}

impl Group {
    pub const BOTH: [Group; 2] = [Group::Minority, Group::Majority];

    pub fn other(self) -> Self {
        Self::minority_if(self == Self::Majority)
    }

    #[inline]
    pub fn minority_if(condition: bool) -> Self {
        if condition { Self::Minority } else { Self::Majority }
    }
}

/// One value for each group.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ByGroup<T>([T; 2]);

impl<T> ByGroup<T> {
    pub const fn new(minority: T, majority: T) -> Self {
        Self([majority, minority])
    }

    pub fn from_fn(mut value_of: impl FnMut(Group) -> T) -> Self {
        Self::new(value_of(Group::Minority), value_of(Group::Majority))
    }

    pub fn minority(&self) -> &T {
        &self[Group::Minority]
    }

    pub fn majority(&self) -> &T {
        &self[Group::Majority]
    }
}

impl ByGroup<u32> {
    pub fn sizes(groups: &[Group]) -> Self {
        let minority = groups.iter().map(|&group| group as u32).sum();
        Self::new(minority, groups.len() as u32 - minority)
    }
}

impl<T: Copy + std::ops::Add<Output = T>> ByGroup<T> {
    pub fn total(&self) -> T {
        self.0[0] + self.0[1]
    }
}

impl<T> Index<Group> for ByGroup<T> {
    type Output = T;

    #[inline]
    fn index(&self, group: Group) -> &T {
        &self.0[group as usize]
    }
}

impl<T> IndexMut<Group> for ByGroup<T> {
    #[inline]
    fn index_mut(&mut self, group: Group) -> &mut T {
        &mut self.0[group as usize]
    }
}
