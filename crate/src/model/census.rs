//! The degrees of a group so small that one newcomer may pick most of it. Redrawing until its last few members
//! came up would take thousands of draws.

use super::linker::Linker;
use super::member::Member;
use crate::network::Group;
use crate::random::Stream;
use rand::RngExt;

#[derive(Default)]
pub(super) struct Census {
    /// How many of the group's link ends have been counted.
    counted: u32,
    members: Vec<Member>,
    /// By a member's number.
    degrees: Vec<u32>,
    unpicked: Vec<Member>,
    /// A binary tree with its root at 1. Its leaves are the degrees of the unpicked, and any other entry is the sum
    /// of its two children.
    sums: Vec<u32>,
}

impl Census {
    /// Lists those whom the current newcomer has not picked, unless the group has more than `most` members with a
    /// link. Says whether it did.
    #[inline(never)]
    pub fn take(&mut self, group: Group, most: usize, linker: &Linker) -> bool {
        while let Some(member) = linker.ends().nth_of(group, self.counted) {
            if self.members.len() > most {
                return false;
            }
            if self.degrees.len() <= member.number() {
                self.degrees.resize(member.number() + 1, 0);
            }
            if self.degrees[member.number()] == 0 {
                self.members.push(member);
            }
            self.degrees[member.number()] += 1;
            self.counted += 1;
        }
        self.unpicked.clone_from(&self.members);
        let mut kept = 0;
        for &member in &self.members {
            self.unpicked[kept] = member;
            kept += usize::from(!linker.is_picked(member));
        }
        let leaves = kept.next_power_of_two();
        self.sums.clear();
        self.sums.resize(2 * leaves, 0);
        for (leaf, member) in self.sums[leaves..].iter_mut().zip(&self.unpicked[..kept]) {
            *leaf = self.degrees[member.number()];
        }
        for entry in (1..leaves).rev() {
            self.sums[entry] = self.sums[2 * entry] + self.sums[2 * entry + 1];
        }
        true
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn unpicked_ends(&self) -> u32 {
        self.sums[1]
    }

    /// Removes one of the unpicked, drawn in proportion to degree.
    pub fn draw(&mut self, stream: &mut Stream) -> Member {
        let (sums, mut entry) = (&mut self.sums[..], 1);
        let (leaves, mut end) = (sums.len() / 2, stream.random_range(0..sums[1]));
        while entry < leaves {
            let is_beyond = end >= sums[2 * entry];
            end -= sums[2 * entry] * u32::from(is_beyond);
            entry = 2 * entry + usize::from(is_beyond);
        }
        let (member, degree) = (self.unpicked[entry - leaves], sums[entry]);
        while entry > 0 {
            sums[entry] -= degree;
            entry /= 2;
        }
        member
    }
}
