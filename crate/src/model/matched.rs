use super::estimate::{HomophilyEstimate, estimate_homophily};
use super::parameters::{Model, ModelOptions};
use crate::limit;
use crate::network::Counts;
use crate::{Error, Result};
use serde::Serialize;

/// The model that is set to resemble a network: a comparison, not a promise.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MatchedModel {
    /// Always accepted by [`Model::new`].
    pub options: ModelOptions,
    /// Whether it takes the reading with equal activity, and not the one with a shared h.
    pub equal_activity: bool,
    /// Its links per node over the network's: 1, unless an activity had to be brought into range.
    pub density_factor: f64,
}

impl MatchedModel {
    /// Takes equal activity where that fits and the shared h otherwise, with the network's links per node.
    ///
    /// A newcomer makes at least one link and fewer than `nodes`. An activity outside that range scales both
    /// by one factor, which leaves the theory's degree share and exponents as they are.
    pub fn of(counts: &Counts, nodes: u32) -> Result<Self> {
        let (h_aa, h_bb, ratio, equal_activity) = match estimate_homophily(counts)? {
            HomophilyEstimate { h_aa: Some(h_aa), h_bb: Some(h_bb), .. } => (h_aa, h_bb, 1.0, true),
            HomophilyEstimate { shared: Some(shared), .. } => {
                (shared.h, shared.h, shared.activity_ratio, false)
            }
            _ => return Err(Error::Unreachable("no setting of the model gives these counts".into())),
        };
        let f = f64::from(counts.nodes_a) / counts.nodes();
        let own_m_b = counts.links() / counts.nodes() / (f * ratio + 1.0 - f);
        let (least, most) = (limit::M_A.min, limit::M_A.max.min(f64::from(nodes) - 1.0));
        let m_b = own_m_b.min(most / ratio.max(1.0)).max(least / ratio.min(1.0));
        // Rounding may leave the product a hair outside the range that `m_b` was chosen for.
        let m_a = if m_b * ratio <= most * (1.0 + 1e-12) {
            (m_b * ratio).min(most).max(least)
        } else {
            m_b * ratio
        };
        let options = ModelOptions { h_bb, m_a, ..ModelOptions::symmetric(nodes, f, h_aa, m_b) };
        Model::new(options).map(|_| Self { options, equal_activity, density_factor: m_b / own_m_b })
    }
}
