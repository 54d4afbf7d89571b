use super::attribute::{Attribute, Value};
use super::limits::{MAX_ATTRIBUTES, MAX_LINKS, MAX_NODES, MAX_VALUES, at_most};
use super::names::NameSet;
use super::notes::Notes;
use super::spelling::{number, tidy};
use crate::network::Node;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Directed,
    Undirected,
    /// As in most edge tables: the order of the ends may mean something.
    Unstated,
}

impl Direction {
    pub fn directed_if(condition: bool) -> Self {
        if condition { Self::Directed } else { Self::Undirected }
    }
}

/// The network as the readers find it, repeats and all. It enforces the limits for every format.
#[derive(Debug, Default)]
pub struct Draft {
    pub ids: NameSet,
    /// Whether each node was listed as one, and not just met at the end of a link.
    pub declared: Vec<bool>,
    /// The names that a graph file gives to its numbered nodes.
    pub labels: Vec<(Node, String)>,
    /// Links whose ends are in order, whether or not the file says that they are directed.
    pub arcs: Vec<[Node; 2]>,
    pub edges: Vec<[Node; 2]>,
    pub says_directed: bool,
    pub attributes: Vec<Attribute>,
    pub notes: Notes,
    attribute_names: NameSet,
    values: usize,
    weighted: usize,
    weightless: usize,
}

impl Draft {
    #[inline]
    pub fn node(&mut self, id: &str) -> Result<Node, String> {
        // Only tidy ids are kept, so one that is found needs no tidying.
        self.ids.find(id).map_or_else(|| self.tidied_node(id), Ok)
    }

    #[inline(never)]
    fn tidied_node(&mut self, id: &str) -> Result<Node, String> {
        let id = tidy(id);
        if id.is_empty() {
            return Err("a node's id is empty".into());
        }
        let node = self.ids.add(&id);
        if node as usize == self.declared.len() {
            at_most(MAX_NODES, self.ids.len(), "nodes")?;
            self.declared.push(false);
        }
        Ok(node)
    }

    pub fn declare(&mut self, id: &str) -> Result<Node, String> {
        let node = self.node(id)?;
        self.declared[node as usize] = true;
        Ok(node)
    }

    /// Declares the nodes "1" to `count`.
    pub fn declare_numbered(&mut self, count: &str) -> Result<Vec<Node>, String> {
        let size: u64 =
            count.parse().map_err(|_| format!("{} is no number of nodes", super::notes::quoted(count)))?;
        at_most(MAX_NODES, size.try_into().unwrap_or(usize::MAX), "nodes")?;
        (1..=size).map(|number| self.declare(&number.to_string())).collect()
    }

    #[inline]
    pub fn link(&mut self, ends: [Node; 2], direction: Direction) -> Result<(), String> {
        self.says_directed |= direction == Direction::Directed;
        if direction == Direction::Undirected { &mut self.edges } else { &mut self.arcs }.push(ends);
        at_most(MAX_LINKS, self.arcs.len() + self.edges.len(), "links")
    }

    pub fn link_ids(&mut self, source: &str, target: &str, direction: Direction) -> Result<(), String> {
        let ends = [self.node(source)?, self.node(target)?];
        self.link(ends, direction)
    }

    /// Counts a link's weight, only to say that it isn't used.
    pub fn weigh(&mut self, weight: &str) {
        if let Some(weight) = number(weight.trim()) {
            self.weighted += usize::from(weight != 1.0);
            self.weightless += usize::from(weight <= 0.0);
        }
    }

    pub fn note_weights(&mut self) {
        self.notes.count(self.weighted, "link", "Ignored the weight of {}: every link counts once.");
        self.notes.count(self.weightless, "link", "Kept {} of zero or negative weight.");
    }

    /// The place in `attributes` of the one with this name, which is added if it is new.
    pub fn attribute(&mut self, name: &str) -> Result<usize, String> {
        let name = tidy(name);
        let place = self.attribute_names.add(&name) as usize;
        if place == self.attributes.len() {
            at_most(MAX_ATTRIBUTES, place + 1, "attributes")?;
            self.attributes.push(Attribute::named(&name));
        }
        Ok(place)
    }

    pub fn set(&mut self, node: Node, attribute: usize, text: &str) -> Result<(), String> {
        let value = self.attributes[attribute].value(text);
        value.map_or(Ok(()), |value| self.set_value(node, attribute, value))
    }

    pub fn set_value(&mut self, node: Node, attribute: usize, value: Value) -> Result<(), String> {
        self.attributes[attribute].given.push((node, value));
        self.values += 1;
        at_most(MAX_VALUES, self.values, "attribute values")
    }

    /// Sets an attribute from a graph file, where "label" and "name" also name the node.
    pub fn describe(&mut self, node: Node, name: &str, text: &str) -> Result<(), String> {
        let attribute = self.attribute(name)?;
        self.describe_as(node, attribute, text)
    }

    pub fn describe_as(&mut self, node: Node, attribute: usize, text: &str) -> Result<(), String> {
        let name = &self.attributes[attribute].name;
        let names_node = name.eq_ignore_ascii_case("label") || name.eq_ignore_ascii_case("name");
        if names_node && self.labels.last().is_none_or(|&(last, _)| last != node) && !text.trim().is_empty() {
            self.labels.push((node, tidy(text).into()));
        }
        self.set(node, attribute, text)
    }

    /// Each node's label, or its id if it has none; provided that some have one, and that no two are the same.
    pub fn labels_as_ids(&self) -> Option<NameSet> {
        let mut names: Vec<&str> = (!self.labels.is_empty()).then(|| self.ids.iter().collect())?;
        self.labels.iter().for_each(|(node, label)| names[*node as usize] = label);
        Some(NameSet::from_iter(names)).filter(|set| set.len() == self.ids.len() && !set.contains(""))
    }
}
