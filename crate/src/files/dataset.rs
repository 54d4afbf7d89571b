use super::attribute::Attribute;
use super::draft::Draft;
use super::notes::quoted;
use super::spelling::{is_digits, is_missing};
use super::summary::suggested_attribute;
use super::{Names, Summary, TablePreview};
use crate::network::{Node, simple_links};

/// A network as it was read, before any attribute has split it into groups.
#[derive(Debug, Clone)]
pub struct Dataset {
    names: Names,
    links: Vec<[Node; 2]>,
    /// The links as the files gave them, less repeats: with their ends in order, and without.
    ordered: Vec<[Node; 2]>,
    unordered: Vec<[Node; 2]>,
    pub(super) attributes: Vec<Attribute>,
    summary: Summary,
}

impl Dataset {
    /// All different. They are the ids, unless a graph file numbers its nodes and gives them labels.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// Without direction, repeats or self-loops.
    pub fn links(&self) -> &[[Node; 2]] {
        &self.links
    }

    /// The links from source to target. One that a file calls undirected is listed both ways.
    pub fn arcs(&self) -> Vec<[Node; 2]> {
        let both_ways = self.unordered.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
        simple_links(self.names.len(), self.ordered.iter().copied().chain(both_ways).collect(), true)
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub(super) fn new(mut draft: Draft, tables: Vec<TablePreview>) -> Self {
        draft.note_weights();
        note_undeclared(&mut draft);
        note_missing_marks(&mut draft);
        let numbered =
            draft.ids.iter().all(|id| id.split("::").all(|part| is_digits(part.trim_start_matches('n'))));
        let labels = numbered.then(|| draft.labels_as_ids()).flatten();
        let Draft { ids, arcs, edges, says_directed, mut attributes, mut notes, .. } = draft;
        let names = labels.unwrap_or(ids).into_names();
        let nodes = names.len();

        let given = arcs.len() + edges.len();
        let loops = arcs.iter().chain(&edges).filter(|[source, target]| source == target).count();
        let (ordered, unordered) = (simple_links(nodes, arcs, true), simple_links(nodes, edges, false));
        let distinct = ordered.len() + unordered.len();
        let links = simple_links(nodes, [ordered.as_slice(), &unordered].concat(), false);
        let mutual = distinct - links.len();
        let directed = says_directed || (mutual > 0 && unordered.is_empty());
        notes.count(loops, "self-loop", "Dropped {}.");
        notes.count(given - loops - distinct, "repeated link", "Merged {}.");
        notes.count(mutual, "pair", "Merged both directions into one link for {} of nodes.");
        if directed {
            notes.say("The links have a direction, which is ignored unless it is asked for.");
        }
        let mut linked = vec![false; nodes];
        links.as_flattened().iter().for_each(|&node| linked[node as usize] = true);
        notes.count(linked.iter().filter(|linked| !**linked).count(), "isolated node", "Kept {}.");

        attributes.iter_mut().for_each(|attribute| attribute.settle(&mut notes));
        let summaries: Vec<_> = attributes.iter().map(|attribute| attribute.summary(nodes)).collect();
        let summary = Summary {
            nodes,
            links: links.len(),
            directed,
            notes: notes.0,
            suggested_attribute: suggested_attribute(&summaries),
            attributes: summaries,
            tables,
        };
        Self { names, links, ordered, unordered, attributes, summary }
    }
}

fn note_undeclared(draft: &mut Draft) {
    let count = draft.declared.iter().filter(|declared| !**declared).count();
    if let Some(first) = draft.declared.iter().position(|declared| !declared)
        && count < draft.declared.len()
    {
        let example = quoted(draft.ids.get(first));
        let sentence =
            format!("Added {{}} that the links name but the list of nodes lacks, such as {example}.");
        draft.notes.count(count, "node", &sentence);
    }
}

/// NA may be Namibia, or what R wrote for a link with one end.
fn note_missing_marks(draft: &mut Draft) {
    let mut ids = draft.ids.iter().zip(&draft.declared);
    if let Some((id, _)) = ids.find(|&(id, &is_declared)| !is_declared && is_missing(id)) {
        draft
            .notes
            .say(format!("Kept {} as a node: if it stands for nobody, leave those cells blank.", quoted(id)));
    }
}
