//! Which counts a simple undirected network can have.

use crate::Result;
use crate::limit::{Limit, Limited};
use crate::network::Counts;

const COUNT: Limit = Limit::whole("nodesA", 0, u32::MAX);
const LINKS: [Limit; 3] = [COUNT.named("linksAA"), COUNT.named("linksAB"), COUNT.named("linksBB")];

impl Limited for Counts {
    const LIMITS: &'static [Limit] = &[COUNT, COUNT.named("nodesB"), LINKS[0], LINKS[1], LINKS[2]];
}

impl Counts {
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
