//! GraphML and GEXF both declare attributes under an id, with a default, and give values by that id.

use crate::files::attribute::Value;
use crate::files::draft::Draft;
use crate::files::limits::{MAX_ATTRIBUTES, at_most};
use crate::files::names::NameSet;
use crate::network::Node;

#[derive(Default)]
pub struct NodeKeys {
    ids: NameSet,
    /// The attribute of each id. Two ids may share one.
    attributes: Vec<usize>,
    defaults: Vec<(usize, Value)>,
    /// The nodes whose elements are open, outermost first, with the attributes that each was given.
    open: Vec<(Node, Vec<usize>)>,
}

impl NodeKeys {
    pub fn declare(&mut self, id: &str, name: &str, draft: &mut Draft) -> Result<usize, String> {
        let key = self.ids.add(id) as usize;
        if key == self.attributes.len() {
            at_most(MAX_ATTRIBUTES, key + 1, "attributes")?;
            self.attributes.push(draft.attribute(name)?);
        }
        Ok(self.attributes[key])
    }

    pub fn set_default(&mut self, attribute: usize, text: &str, draft: &mut Draft) {
        self.defaults.retain(|&(other, _)| other != attribute);
        self.defaults.extend(draft.attributes[attribute].value(text).map(|value| (attribute, value)));
    }

    pub fn open_node(&mut self, id: &str, draft: &mut Draft) -> Result<Node, String> {
        let node = draft.declare(id)?;
        self.open.push((node, Vec::new()));
        Ok(node)
    }

    /// Gives the innermost open node a value. A key that was never declared is its own name.
    pub fn give(&mut self, id: &str, text: &str, draft: &mut Draft) -> Result<(), String> {
        let attribute = self.declare(id, id, draft)?;
        let Some((node, given)) = self.open.last_mut() else { return Ok(()) };
        given.push(attribute);
        draft.describe_as(*node, attribute, text)
    }

    pub fn close_node(&mut self, draft: &mut Draft) -> Result<(), String> {
        let Some((node, mut given)) = self.open.pop() else { return Ok(()) };
        given.sort_unstable();
        let mut unset = self.defaults.iter().filter(|(attribute, _)| given.binary_search(attribute).is_err());
        unset.try_for_each(|&(attribute, value)| draft.set_value(node, attribute, value))
    }
}
