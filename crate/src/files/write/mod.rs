//! Writes a network so that this crate, NetworkX and igraph read it back the same.

mod csv;
mod xml;

use super::Names;
use super::names::NameSet;
use super::notes::quoted;
use super::spelling::{folded, is_missing_value, tidy};
use crate::network::{ByGroup, Network, Node};
use crate::{Error, Result};

const GROUP_COLUMN: &str = "group";
const TAKEN_COLUMNS: [&str; 4] = ["id", "name", "label", GROUP_COLUMN];

/// A number for each node. One that isn't finite is written as missing.
#[derive(Debug, Clone, Copy)]
struct NumberColumn<'a> {
    name: &'a str,
    values: &'a [f64],
}

/// A network and what to write with it.
///
/// ```
/// use homophily::files::Export;
/// use homophily::network::{Group, Network};
///
/// let network = Network::new(vec![Group::Minority, Group::Majority], vec![[0, 1]])?;
/// let export = Export::new(&network).names(["ann", "bob"])?.group_labels("F", "M")?.column("rank", &[1.0, 2.0])?;
/// assert_eq!(export.node_csv(), "id,group,rank\n\"ann\",\"F\",1\n\"bob\",\"M\",2\n");
/// # Ok::<(), homophily::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Export<'a> {
    network: &'a Network,
    names: Option<Names>,
    labels: ByGroup<String>,
    columns: Vec<NumberColumn<'a>>,
}

impl<'a> Export<'a> {
    /// Nodes are named by their numbers, and the groups "minority" and "majority".
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            names: None,
            labels: ByGroup::new("minority".into(), "majority".into()),
            columns: Vec::new(),
        }
    }

    /// Names are the ids in every format, so they must all differ.
    pub fn names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut distinct = NameSet::default();
        for (place, name) in names.into_iter().enumerate() {
            let name = tidy(name.as_ref());
            if name.is_empty() || distinct.add(&name) as usize != place {
                return Err(Error::not_allowed(
                    "a node's name",
                    quoted(&name),
                    "unlike the others and not blank",
                ));
            }
        }
        self.check_length("names", distinct.len())?;
        Ok(Self { names: Some(distinct.into_names()), ..self })
    }

    pub fn group_labels(self, minority: &str, majority: &str) -> Result<Self> {
        let keys = [folded(minority), folded(majority)];
        let signs = keys.iter().any(|key| key == "+");
        if keys[0] == keys[1] || keys.iter().any(|key| is_missing_value(key, signs)) {
            let given = format!("{} and {}", quoted(minority), quoted(majority));
            return Err(Error::not_allowed(
                "the pair of labels",
                given,
                "two values, neither a mark for a missing one",
            ));
        }
        Ok(Self { labels: ByGroup::new(tidy(minority).into(), tidy(majority).into()), ..self })
    }

    pub fn column(mut self, name: &'a str, values: &'a [f64]) -> Result<Self> {
        let mut taken = TAKEN_COLUMNS.into_iter().chain(self.columns.iter().map(|column| column.name));
        if name.is_empty() || tidy(name) != name || taken.any(|other| folded(other) == folded(name)) {
            let allowed =
                format!("plain text unlike the other columns' names and {}", TAKEN_COLUMNS.join(", "));
            return Err(Error::not_allowed("a column's name", quoted(name), allowed));
        }
        self.check_length(name, values.len())?;
        self.columns.push(NumberColumn { name, values });
        Ok(self)
    }

    fn check_length(&self, what: &str, length: usize) -> Result<()> {
        let nodes = self.network.node_count();
        let refusal = || {
            Error::not_allowed(
                &format!("the length of {what}"),
                length,
                format!("{nodes}, one for each node"),
            )
        };
        (length == nodes).then_some(()).ok_or_else(refusal)
    }

    /// Every name in a format's own escaping, worked out once and not at each link.
    fn escaped_names(&self, escape: fn(&str) -> String) -> Names {
        match &self.names {
            Some(names) => names.iter().map(escape).collect(),
            None => (0..self.network.node_count()).map(|node| node.to_string()).collect(),
        }
    }

    fn label(&self, node: usize) -> &str {
        &self.labels[self.network.group(node as Node)]
    }

    /// Each column's value for `node`, as text.
    fn numbers(&self, node: usize) -> impl Iterator<Item = Option<String>> {
        self.columns
            .iter()
            .map(move |column| column.values[node].is_finite().then(|| column.values[node].to_string()))
    }

    fn ends<'n>(&self, names: &'n Names) -> impl Iterator<Item = [&'n str; 2]> {
        self.network.links().iter().map(|link| link.map(|node| names.get(node as usize)))
    }

    fn direction(&self) -> &'static str {
        if self.network.is_directed() { "directed" } else { "undirected" }
    }
}
