//! One number for a whole ranking: how unequal the scores are, and how far the minority is from its share.

use super::mixing::ratio;
use super::ranked_groups::{Level, RankedGroups};

impl RankedGroups {
    /// The Gini coefficient of scores that are not negative: half the mean difference between two nodes,
    /// over the mean score. `None` if all scores are 0. Linear in the number of distinct scores.
    pub fn gini(&self) -> Option<f64> {
        let nodes = self.sizes().total();
        let (mut above, mut differences, mut total) = (0.0, 0.0, 0.0);
        for Level { score, members } in self.levels() {
            let below = nodes - above - members.total();
            differences += score * members.total() * (below - above);
            total += score * members.total();
            above += members.total();
        }
        ratio(differences, nodes * total)
    }

    /// The minority's share of the top d less its share of all nodes, averaged over every d in (0, 1].
    /// Negative if the minority is missing from the top; `None` if there is one group only.
    pub fn mean_gap(&self) -> Option<f64> {
        let sizes = self.sizes();
        let (mut above, mut minority_above, mut area) = (0.0, 0.0, 0.0);
        for Level { members, .. } in self.levels() {
            // Across one level the top share is a constant plus a multiple of 1/places: integrate it exactly.
            area += members.minority();
            if above > 0.0 {
                let surplus = minority_above - above * members.minority() / members.total();
                area += surplus * libm::log1p(members.total() / above);
            }
            above += members.total();
            minority_above += members.minority();
        }
        (sizes.minority() * sizes.majority() > 0.0).then(|| (area - sizes.minority()) / sizes.total())
    }
}
