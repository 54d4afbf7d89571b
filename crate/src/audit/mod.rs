//! Everything that the audit page says about one network, in parts that can be asked for in any order.
//!
//! Work is counted and not timed, and there is one seed, so the same files always give the same report.
//! A direction, if the network has one, is used for ranking alone.
//!
//! ```
//! use homophily::audit::{Audit, Side};
//! use homophily::files::{Choices, InputFile, Selection, read_files};
//!
//! let [links, nodes] = homophily::audit::sample_tables();
//! let files = [InputFile::new("links.csv", links), InputFile::new("nodes.csv", nodes)];
//! let audit = Audit::new(read_files(&files, &Choices::default())?.network(&Selection::by("group"))?)?;
//! assert_eq!(audit.mixing().assortativity.unwrap().side, Side::Above);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chance;
mod matched;
mod mixing;
mod node_table;
mod overview;
mod sample;
mod spreading;
mod standing;

pub use chance::{Chance, Side};
pub use matched::ModelComparison;
pub use mixing::MixingReport;
pub use overview::Overview;
pub use sample::sample_tables;
pub use spreading::SpreadReport;
pub use standing::Standing;

use crate::files::{Export, Selected};
use crate::measure::{FeatureSource, Prediction, Ranking, Rankings, Scores};
use crate::network::Network;
use crate::{Error, Result};
use std::cell::OnceCell;

const SEED: u32 = 1;

pub struct Audit {
    selected: Selected,
    /// Only if the network is directed.
    undirected: Option<Network>,
    rankings: Rankings,
    features: OnceCell<FeatureSource>,
}

impl Audit {
    pub fn new(selected: Selected) -> Result<Self> {
        let network = &selected.network;
        if network.links().is_empty() {
            let cause =
                "no link joins two nodes that have a group. Do the links and the nodes use the same names?";
            return Err(Error::Unreachable(cause.into()));
        }
        let undirected = network.is_directed().then(|| network.undirected().into_owned());
        Ok(Self { selected, undirected, rankings: Rankings::default(), features: OnceCell::new() })
    }

    pub fn selected(&self) -> &Selected {
        &self.selected
    }

    /// `None` if a group is too small to tell.
    pub fn prediction(&self) -> Option<Prediction> {
        Prediction::is_possible(self.undirected()).then(|| self.features()).and_then(Prediction::of)
    }

    /// The network with its names. Each group is labelled by its value, unless one has several.
    pub fn export(&self) -> Result<Export<'_>> {
        let Selected { network, names, groups, .. } = &self.selected;
        let export = Export::new(network).names(names.iter())?;
        match (&groups.minority[..], &groups.majority[..]) {
            ([minority], [majority]) => export.group_labels(minority, majority),
            _ => Ok(export),
        }
    }

    fn undirected(&self) -> &Network {
        self.undirected.as_ref().unwrap_or(&self.selected.network)
    }

    fn scores(&self, ranking: Ranking) -> &Scores {
        self.rankings.scores(&self.selected.network, ranking)
    }

    fn features(&self) -> &FeatureSource {
        self.features.get_or_init(|| FeatureSource::new(self.undirected(), SEED))
    }
}

/// How many passes over `size` nodes and links fit in `visits`, kept from `fewest` to `most`.
fn affordable(visits: f64, size: f64, fewest: u32, most: u32) -> u32 {
    ((visits / size) as u32).clamp(fewest, most)
}
