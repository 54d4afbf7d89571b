//! Formats that hold a whole graph, and so need no choices.

mod gexf;
mod gml;
mod gml_tokens;
mod graphml;
mod json;
mod json_value;
mod keys;
mod matrix_market;
mod pajek;
mod xml;

pub use xml::declared_encoding;

use super::draft::Draft;
use super::error::Fault;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Xml,
    Json,
    Gml,
    Pajek,
    /// A .clu or .vec file, which looks just like a network without links.
    PajekValues,
    MatrixMarket,
    /// Known not to be a table, though it might pass for one.
    Unsupported,
}

impl Format {
    /// `None` for a table. The name only decides where the content can't.
    pub fn of(file: &str, text: &str) -> Option<Self> {
        let name = file.to_lowercase();
        let extension = name.trim_end_matches(".gz").rsplit('.').next().unwrap_or_default();
        let mut lines = text.split(['\r', '\n']).map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with(['%', '#'])).unwrap_or_default();
        let starts = |words: &[&str]| {
            words
                .iter()
                .any(|word| first.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
        };
        if matches!(extension, "clu" | "vec") {
            Some(Self::PajekValues)
        } else if matches!(extension, "dot" | "gv" | "lgl" | "dl" | "vna" | "gdf" | "gw" | "tlp") {
            Some(Self::Unsupported)
        } else if text.starts_with("%%MatrixMarket") {
            Some(Self::MatrixMarket)
        } else if starts(&["<?xml", "<!--", "<!doctype", "<graphml", "<gexf", "<html"]) {
            Some(Self::Xml)
        } else if starts(&["*vertices", "*network"]) {
            Some(Self::Pajek)
        } else if json::starts_document(text) {
            Some(Self::Json)
        } else if gml::starts_document(text) {
            Some(Self::Gml)
        } else {
            match extension {
                "graphml" | "gexf" | "xml" => Some(Self::Xml),
                "json" | "cyjs" => Some(Self::Json),
                "gml" => Some(Self::Gml),
                _ => None,
            }
        }
    }

    pub fn read(self, file: &str, text: &str, draft: &mut Draft) -> Result<(), Fault> {
        match self {
            Self::Xml => match xml::root(text)?.as_str() {
                "graphml" => graphml::read(text, draft),
                "gexf" => gexf::read(text, draft),
                other => Err(format!("it starts with <{other}>, so it is neither GraphML nor GEXF").into()),
            },
            Self::Unsupported => {
                Err("this format can't be read: export the network as GraphML or CSV".into())
            }
            Self::Json => json::read(text, draft),
            Self::Gml => gml::read(text, draft),
            Self::Pajek => pajek::read_network(text, draft),
            Self::PajekValues => pajek::read_values(file, text, draft),
            Self::MatrixMarket => matrix_market::read(text, draft),
        }
    }
}

const SECOND_GRAPH: &str = "a second graph starts here: save each in a file of its own";
