use crate::files::draft::Draft;
use crate::files::names::NameSet;
use crate::files::notes::{Notes, quoted};
use crate::files::spelling::{folded, tidy};
use crate::network::Node;
use std::borrow::Cow;

/// Ids are text, but when the node table has "Ann" and no "ann", a link to "ann" can only mean her.
/// The same goes for the "12.0" that pandas makes of 12, and for a full stop typed after a name.
pub struct Respellings {
    /// How many nodes there were before any link was read.
    pub listed: usize,
    /// The listed ids in folded form, and the node of each unless two share it. Built on first use.
    loose: Option<(NameSet, Vec<Option<Node>>)>,
    count: usize,
    example: String,
}

fn loose(id: &str) -> Cow<'_, str> {
    folded(id.trim_end_matches('.'))
}

impl Respellings {
    pub fn new(listed: usize) -> Self {
        Self { listed, loose: None, count: 0, example: String::new() }
    }

    #[inline(always)]
    pub fn node(&mut self, id: &str, draft: &mut Draft) -> Result<Node, String> {
        if self.listed == 0 {
            return draft.node(id);
        }
        draft.ids.find(id).map_or_else(|| self.respelled_node(id, draft), Ok)
    }

    fn respelled_node(&mut self, id: &str, draft: &mut Draft) -> Result<Node, String> {
        let found = draft.ids.find(&tidy(id)).or_else(|| self.loose_match(id, draft));
        found.map_or_else(|| draft.node(id), Ok)
    }

    fn loose_match(&mut self, id: &str, draft: &Draft) -> Option<Node> {
        let (keys, nodes) = self.loose.get_or_insert_with(|| {
            let (mut keys, mut nodes) = (NameSet::default(), Vec::new());
            for (node, id) in (0..).zip(draft.ids.iter().take(self.listed)) {
                match nodes.get_mut(keys.add(&loose(id)) as usize) {
                    Some(shared) => *shared = None,
                    None => nodes.push(Some(node)),
                }
            }
            (keys, nodes)
        });
        let node = nodes[keys.find(&loose(id))? as usize]?;
        if self.count == 0 {
            self.example = format!("{} as {}", quoted(id), quoted(draft.ids.get(node as usize)));
        }
        self.count += 1;
        Some(node)
    }

    pub fn note(&self, notes: &mut Notes) {
        let sentence =
            format!("Read {{}} in the links as the list of nodes spells it, such as {}.", self.example);
        notes.count(self.count, "id", &sentence);
    }
}
