use super::sources::random_order;
use crate::network::{ByGroup, Group, Node};
use crate::random::Purpose;

pub const FOLDS: usize = 5;

/// The nodes dealt at random into folds, each with an equal part of both groups.
#[derive(Debug, Clone)]
pub(super) struct Folds(Vec<u8>);

impl Folds {
    pub fn deal(groups: &[Group], seed: u32) -> Self {
        let (mut folds, mut dealt) = (vec![0; groups.len()], ByGroup::<usize>::default());
        for node in random_order(groups.len(), seed, Purpose::Sampling) {
            let group = groups[node as usize];
            folds[node as usize] = (dealt[group] % FOLDS) as u8;
            dealt[group] += 1;
        }
        Self(folds)
    }

    pub fn of(&self, node: Node) -> usize {
        usize::from(self.0[node as usize])
    }
}
