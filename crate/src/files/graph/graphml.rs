//! GraphML, with nested graphs flattened and yEd's labels.

use super::keys::NodeKeys;
use super::xml::{Element, Visitor, walk};
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::network::Node;

/// An open element that can hold data.
#[derive(Clone, Copy)]
enum Holder {
    Graph(Direction),
    Node { node: Node, labelled: bool },
    Edge,
    Port,
}

#[derive(Default)]
struct State {
    keys: NodeKeys,
    weight_keys: NameSet,
    /// The node attribute that the open `<key>` declares.
    declaring: Option<usize>,
    holders: Vec<Holder>,
    /// The key of the open `<data>`, and how many elements of other vocabularies are open inside it.
    data: Option<(String, usize)>,
    data_has_children: bool,
    graphs: usize,
    nested: usize,
}

struct GraphMl<'a>(State, &'a mut Draft);

pub fn read(text: &str, draft: &mut Draft) -> Result<(), Fault> {
    let mut reader = GraphMl(State::default(), draft);
    walk(text, &mut reader)?;
    let nested = reader.0.nested;
    draft.notes.count(nested, "nested graph", "Flattened {}: a node that holds others is kept as a node.");
    Ok(())
}

impl Visitor for GraphMl<'_> {
    fn open(&mut self, element: &Element) -> Result<(), String> {
        let Self(state, draft) = self;
        if let Some((_, depth)) = &mut state.data {
            *depth += 1;
            state.data_has_children = true;
            return Ok(());
        }
        match element.name {
            "key" => state.declare(element, draft)?,
            "graph" => state.open_graph(element)?,
            "node" => {
                let [id] = element.get(["id"])?;
                let node = state.keys.open_node(&element.need("id", id)?, draft)?;
                state.holders.push(Holder::Node { node, labelled: false });
            }
            "edge" => state.open_edge(element, draft)?,
            "port" => state.holders.push(Holder::Port),
            "data" => {
                let [key] = element.get(["key"])?;
                (state.data, state.data_has_children) = (Some((element.need("key", key)?.into(), 0)), false);
            }
            "hyperedge" => {
                return Err("a hyperedge joins any number of nodes, and only pairs can be read".into());
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, text: &str) -> Result<(), String> {
        let Self(state, draft) = self;
        if let Some((key, depth)) = state.data.take() {
            return state.close_in_data(key, depth, name, text, draft);
        }
        match (name, state.declaring) {
            ("default", Some(attribute)) => state.keys.set_default(attribute, text, draft),
            ("key", _) => state.declaring = None,
            ("graph" | "node" | "edge" | "port", _) => {
                if let Some(Holder::Node { .. }) = state.holders.pop() {
                    state.keys.close_node(draft)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl State {
    fn declare(&mut self, element: &Element, draft: &mut Draft) -> Result<(), String> {
        let [id, domain, name, drawing] = element.get(["id", "for", "attr.name", "yfiles.type"])?;
        let id = element.need("id", id)?;
        let (domain, name) = (domain.as_deref().unwrap_or("all"), name.as_deref().unwrap_or(&id));
        if matches!(domain, "edge" | "all") && name.eq_ignore_ascii_case("weight") {
            self.weight_keys.add(&id);
        }
        if matches!(domain, "node" | "all") && drawing.is_none() {
            self.declaring = Some(self.keys.declare(&id, name, draft)?);
        }
        Ok(())
    }

    fn open_graph(&mut self, element: &Element) -> Result<(), String> {
        *if self.holders.is_empty() { &mut self.graphs } else { &mut self.nested } += 1;
        if self.graphs > 1 {
            return Err(super::SECOND_GRAPH.into());
        }
        let [default] = element.get(["edgedefault"])?;
        let stated = default.map(|default| Direction::directed_if(default == "directed"));
        self.holders.push(Holder::Graph(stated.unwrap_or(Direction::Unstated)));
        Ok(())
    }

    fn open_edge(&mut self, element: &Element, draft: &mut Draft) -> Result<(), String> {
        let [source, target, directed] = element.get(["source", "target", "directed"])?;
        let direction = match (directed.as_deref(), self.holders.last()) {
            (Some(directed), _) => Direction::directed_if(matches!(directed, "true" | "1")),
            (None, Some(Holder::Graph(default))) => *default,
            (None, _) => Direction::Unstated,
        };
        self.holders.push(Holder::Edge);
        draft.link_ids(&element.need("source", source)?, &element.need("target", target)?, direction)
    }

    fn close_in_data(
        &mut self,
        key: String,
        depth: usize,
        name: &str,
        text: &str,
        draft: &mut Draft,
    ) -> Result<(), String> {
        match self.holders.last_mut() {
            Some(Holder::Node { node, labelled: labelled @ false })
                if name == "NodeLabel" && !text.trim().is_empty() =>
            {
                *labelled = true;
                draft.describe(*node, "label", text)?;
            }
            Some(Holder::Node { .. }) if !self.data_has_children => self.keys.give(&key, text, draft)?,
            Some(Holder::Edge) if depth == 0 && self.weight_keys.contains(&key) => draft.weigh(text),
            _ => {}
        }
        self.data = depth.checked_sub(1).map(|depth| (key, depth));
        Ok(())
    }
}
