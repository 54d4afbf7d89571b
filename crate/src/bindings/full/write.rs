use super::super::convert::{Thrown, check, read};
use super::super::network::NetworkHandle;
use super::{option, texts};
use crate::files::Export;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// "edges" and "nodes" are the two CSV tables.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum NetworkFormat {
    Graphml,
    Gexf,
    Edges,
    Nodes,
}

pub(super) fn text_of(export: &Export, format: NetworkFormat) -> String {
    match format {
        NetworkFormat::Graphml => export.graphml(),
        NetworkFormat::Gexf => export.gexf(),
        NetworkFormat::Edges => export.edge_csv(),
        NetworkFormat::Nodes => export.node_csv(),
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ names?: readonly string[]; minority?: string; majority?: string }")]
    pub type Labels;
}

/// A network as the text of a file. Without `labels`, nodes are numbered and groups are "minority" and "majority".
#[wasm_bindgen(js_name = writeNetwork)]
pub fn write_network(
    network: &NetworkHandle,
    format: Ts<NetworkFormat>,
    labels: Option<Labels>,
) -> Result<String, Thrown> {
    let format = read("format", format)?;
    let mut export = Export::new(&network.network);
    if let Some(labels) = labels {
        check("labels", &labels, &[], &["names", "minority", "majority"])?;
        if let Some(names) = texts(&labels, "names")? {
            export = export.names(names)?;
        }
        let label =
            |group: &str| Ok::<String, Thrown>(option(&labels, group)?.unwrap_or_else(|| group.into()));
        export = export.group_labels(&label("minority")?, &label("majority")?)?;
    }
    Ok(text_of(&export, format))
}
