use super::mixing::ratio;
use crate::network::{ByGroup, Group, Network};
use serde::Serialize;

/// How large the minority looks from inside each group. `None` if no member has a neighbour.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PerceivedShare {
    pub by_minority: Option<f64>,
    pub by_majority: Option<f64>,
}

impl PerceivedShare {
    /// The minority's share of a node's neighbours, averaged over each group's nodes that have any (Lee et
    /// al. 2019), in linear time. In a directed network a node sees those whom it follows.
    pub fn of(network: &Network) -> Self {
        // One pass over the links costs less than listing each node's neighbours.
        let mut seen = vec![ByGroup::<u32>::default(); network.node_count()];
        for &[source, target] in network.links() {
            seen[source as usize][network.group(target)] += 1;
            seen[target as usize][network.group(source)] += u32::from(!network.is_directed());
        }
        let (mut shares, mut observers) = (ByGroup::<f64>::default(), ByGroup::<f64>::default());
        for (seen, &group) in seen.iter().zip(network.groups()) {
            if let Some(share) = ratio(f64::from(*seen.minority()), f64::from(seen.total())) {
                shares[group] += share;
                observers[group] += 1.0;
            }
        }
        let mean = |group: Group| ratio(shares[group], observers[group]);
        Self { by_minority: mean(Group::Minority), by_majority: mean(Group::Majority) }
    }
}
