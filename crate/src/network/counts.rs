use super::{ByGroup, Group, Node};
use crate::Result;
use crate::limit::{Limit, Limited};
use serde::{Deserialize, Serialize};

/// Nodes and links counted by group, A being the minority.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub nodes_a: u32,
    pub nodes_b: u32,
    #[serde(rename = "linksAA")]
    pub links_aa: u32,
    #[serde(rename = "linksAB")]
    pub links_ab: u32,
    #[serde(rename = "linksBB")]
    pub links_bb: u32,
}

const COUNT: Limit = Limit::whole("nodesA", 0, u32::MAX);
const LINKS: [Limit; 3] = [COUNT.named("linksAA"), COUNT.named("linksAB"), COUNT.named("linksBB")];

impl Limited for Counts {
    const LIMITS: &'static [Limit] = &[COUNT, COUNT.named("nodesB"), LINKS[0], LINKS[1], LINKS[2]];
}

impl Counts {
    /// Counts `links` under any labelling of their nodes.
    pub fn of(groups: &[Group], links: &[[Node; 2]]) -> Self {
        let sizes = ByGroup::sizes(groups);
        let (mut links_aa, mut links_ab) = (0, 0);
        for &[source, target] in links {
            let (source, target) = (groups[source as usize] as u32, groups[target as usize] as u32);
            links_aa += source & target;
            links_ab += source ^ target;
        }
        let links_bb = links.len() as u32 - links_aa - links_ab;
        Self { nodes_a: *sizes.minority(), nodes_b: *sizes.majority(), links_aa, links_ab, links_bb }
    }

    pub fn nodes(&self) -> f64 {
        f64::from(self.nodes_a) + f64::from(self.nodes_b)
    }

    pub fn links(&self) -> f64 {
        f64::from(self.links_aa) + f64::from(self.links_ab) + f64::from(self.links_bb)
    }

    /// The links inside the minority, between the groups and inside the majority.
    pub fn links_by_kind(&self) -> [f64; 3] {
        [self.links_aa, self.links_ab, self.links_bb].map(f64::from)
    }

    /// The pairs of nodes inside the minority, between the groups and inside the majority.
    pub fn pairs_by_kind(&self) -> [f64; 3] {
        let (a, b) = (f64::from(self.nodes_a), f64::from(self.nodes_b));
        [(a * a - a) / 2.0, a * b, (b * b - b) / 2.0]
    }

    /// Refuses more links of a kind than there are pairs of nodes to hold them.
    pub fn check(&self) -> Result<()> {
        for ((limit, links), pairs) in LINKS.iter().zip(self.links_by_kind()).zip(self.pairs_by_kind()) {
            Limit { max: pairs, ..*limit }.check(links)?;
        }
        Ok(())
    }
}
