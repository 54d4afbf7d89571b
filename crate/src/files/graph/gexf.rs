//! GEXF 1.1 to 1.3, with hierarchies flattened and all times taken together.

use super::keys::NodeKeys;
use super::xml::{Element, Visitor, walk};
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;

struct Gexf<'a> {
    draft: &'a mut Draft,
    keys: NodeKeys,
    /// The graph's default, once `<graph>` has opened.
    direction: Option<Direction>,
    in_node_attributes: bool,
    declaring: Option<usize>,
    in_edge: bool,
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), Fault> {
    let keys = NodeKeys::default();
    walk(
        text,
        &mut Gexf {
            draft,
            keys,
            direction: None,
            in_node_attributes: false,
            declaring: None,
            in_edge: false,
        },
    )
}

impl Visitor for Gexf<'_> {
    fn open(&mut self, element: &Element) -> Result<(), String> {
        match element.name {
            "graph" => {
                let [kind, mode] = element.get(["defaultedgetype", "mode"])?;
                if self
                    .direction
                    .replace(Direction::directed_if(kind.as_deref() == Some("directed")))
                    .is_some()
                {
                    return Err(super::SECOND_GRAPH.into());
                }
                if mode.as_deref() == Some("dynamic") {
                    self.draft
                        .notes
                        .say("The graph changes over time: the links of all times are taken together.");
                }
            }
            "attributes" => self.in_node_attributes = element.get(["class"])?[0].as_deref() != Some("edge"),
            "attribute" if self.in_node_attributes => {
                let [id, title] = element.get(["id", "title"])?;
                let id = element.need("id", id)?;
                self.declaring = Some(self.keys.declare(&id, title.as_deref().unwrap_or(&id), self.draft)?);
            }
            "node" => {
                let [id, label] = element.get(["id", "label"])?;
                let node = self.keys.open_node(&element.need("id", id)?, self.draft)?;
                label.map_or(Ok(()), |label| self.draft.describe(node, "label", &label))?;
            }
            "attvalue" if !self.in_edge => {
                // Before version 1.1 the key was called id, and some programs still write that.
                let [key, id, value] = element.get(["for", "id", "value"])?;
                self.keys.give(&element.need("for", key.or(id))?, &value.unwrap_or_default(), self.draft)?;
            }
            "edge" => {
                self.in_edge = true;
                let [source, target, kind, weight] = element.get(["source", "target", "type", "weight"])?;
                let stated = kind.map(|kind| Direction::directed_if(kind == "directed"));
                let direction = stated.or(self.direction).unwrap_or(Direction::Undirected);
                self.draft.weigh(&weight.unwrap_or_default());
                self.draft.link_ids(
                    &element.need("source", source)?,
                    &element.need("target", target)?,
                    direction,
                )?;
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, text: &str) -> Result<(), String> {
        match (name, self.declaring) {
            ("default", Some(attribute)) => self.keys.set_default(attribute, text, self.draft),
            ("attribute", _) => self.declaring = None,
            ("node", _) => self.keys.close_node(self.draft)?,
            ("edge", _) => self.in_edge = false,
            _ => {}
        }
        Ok(())
    }
}
