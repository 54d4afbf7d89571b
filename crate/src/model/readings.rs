//! Two ways to tell who started the links between the groups, which three link counts don't say.

use crate::network::{ByGroup, Group};

/// Nodes and links by group. They need not be whole.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub sizes: ByGroup<f64>,
    pub inside: ByGroup<f64>,
    pub across: f64,
}

/// How many of the links between the groups each group started.
pub(super) type Reading = fn(&Tally) -> ByGroup<f64>;

impl Tally {
    pub fn links(&self) -> f64 {
        self.inside.total() + self.across
    }

    pub fn ends(&self, group: Group) -> f64 {
        2.0 * self.inside[group] + self.across
    }

    /// The links inside a group, had both groups offered equally many link ends. Eq. 1 makes the odds of h
    /// the ratio of this to the links that the group started across.
    pub fn appeal(&self, group: Group) -> f64 {
        self.inside[group] * (2.0 * self.links() - self.ends(group)) / self.ends(group)
    }

    /// Each group starts links in proportion to its size. Negative if it has more than that inside.
    pub fn with_equal_activity(&self) -> ByGroup<f64> {
        ByGroup::from_fn(|group| self.links() * self.sizes[group] / self.sizes.total() - self.inside[group])
    }

    /// The two h agree when the groups start the links across in proportion to their appeal.
    pub fn with_shared_h(&self) -> ByGroup<f64> {
        let appeal = ByGroup::from_fn(|group| self.appeal(group));
        ByGroup::from_fn(|group| self.across * appeal[group] / appeal.total())
    }

    /// The links that a member started, on average.
    pub fn activity(&self, outward: ByGroup<f64>) -> ByGroup<f64> {
        ByGroup::from_fn(|group| (self.inside[group] + outward[group]) / self.sizes[group])
    }
}
