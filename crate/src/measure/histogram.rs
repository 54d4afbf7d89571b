use super::{Level, RankedGroups};
use crate::Result;
use crate::limit::Limit;
use crate::network::{ByGroup, Group};
use serde::{Deserialize, Serialize};

/// `[degree, nodes]` for each degree that a group holds: all that ranking by degree needs of a network.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DegreeHistogram {
    pub degrees_a: Vec<Vec<f64>>,
    pub degrees_b: Vec<Vec<f64>>,
}

impl DegreeHistogram {
    /// From the lowest degree up.
    pub fn of(ranked: &RankedGroups) -> Self {
        let of = |group: Group| {
            let held = ranked.levels().iter().rev().filter(|level| level.members[group] > 0.0);
            held.map(|level| vec![level.score, level.members[group]]).collect()
        };
        Self { degrees_a: of(Group::Minority), degrees_b: of(Group::Majority) }
    }

    pub fn ranked(&self) -> Result<RankedGroups> {
        let mut levels = Vec::new();
        for (group, rows) in [(Group::Minority, &self.degrees_a), (Group::Majority, &self.degrees_b)] {
            for row in rows {
                Limit::whole("the length of a histogram's row", 2, 2).check(row.len() as f64)?;
                let score = Limit::whole("a histogram's degree", 0, u32::MAX).check(row[0])?;
                let nodes = Limit::real("a histogram's count", 0.0, 1e15).check(row[1])?;
                levels.push(Level {
                    score,
                    members: ByGroup::from_fn(|of| if of == group { nodes } else { 0.0 }),
                });
            }
        }
        Ok(RankedGroups::from_levels(&levels))
    }
}
