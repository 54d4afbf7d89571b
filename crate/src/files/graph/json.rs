//! Node-link JSON, as d3, NetworkX, graphology and Cytoscape write it.

use super::json_value::{Json, Object, cause, nan_as_null};
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::respellings::Respellings;
use crate::files::spelling::tidy;
use crate::network::Node;

const ID: &[&str] = &["id", "key"];
const NAME: &[&str] = &["name", "label"];
const SOURCE: &[&str] = &["source", "from"];
const TARGET: &[&str] = &["target", "to"];

pub fn starts_document(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | '[' | ']')))
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), Fault> {
    let text = nan_as_null(text);
    let root = Json::parse(&text).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        Fault::at(line, format!("the JSON is malformed or cut off at column {column} ({})", cause(error)))
    })?;
    let mut document =
        Document { at: root, nodes: Vec::new(), links: Vec::new(), direction: Direction::Unstated };
    let outcome = document.gather(root).and_then(|()| document.read(draft));
    outcome
        .map_err(|cause| Fault::at_byte(&text, document.at.0.as_ptr().addr() - text.as_ptr().addr(), cause))
}

struct Document<'a> {
    /// The value being read, for the place of a fault.
    at: Json<'a>,
    nodes: Vec<Json<'a>>,
    links: Vec<Json<'a>>,
    direction: Direction,
}

impl<'a> Document<'a> {
    fn gather(&mut self, root: Json<'a>) -> Result<(), String> {
        if root.is_array() {
            return self.gather_mixed(root);
        }
        let mut graph = root.object()?;
        if let (None, Some(inner)) = (graph.get(&["nodes"]), graph.get(&["elements", "graph"])) {
            self.direction = stated_direction(&graph)?;
            if inner.is_array() {
                return self.gather_mixed(inner);
            }
            graph = inner.object()?;
        }
        if self.direction == Direction::Unstated {
            self.direction = stated_direction(&graph)?;
        }
        self.links = self
            .list(graph.get(&["links", "edges"]).ok_or("there is no list called \"links\" or \"edges\"")?)?;
        self.nodes = graph.get(&["nodes"]).map_or(Ok(Vec::new()), |nodes| self.list(nodes))?;
        Ok(())
    }

    /// Cytoscape may list nodes and links in one array.
    fn gather_mixed(&mut self, array: Json<'a>) -> Result<(), String> {
        for item in array.items()? {
            let is_link = item.is_array() || {
                let fields = self.fields(item)?;
                fields.get(SOURCE).is_some() && fields.get(TARGET).is_some()
            };
            if is_link { &mut self.links } else { &mut self.nodes }.push(item);
        }
        Ok(())
    }

    fn list(&mut self, array: Json<'a>) -> Result<Vec<Json<'a>>, String> {
        self.at = array;
        array.items()
    }

    /// An item's own fields, with those that Cytoscape keeps under "data" and graphology under "attributes".
    fn fields(&mut self, item: Json<'a>) -> Result<Object<'a>, String> {
        self.at = item;
        let mut fields = item.object()?;
        if let Some(inner) = fields.get(&["data", "attributes"]).filter(|inner| inner.is_object()) {
            // Beside Cytoscape's data there is only drawing state, and a "group" that means node or edge.
            if fields.get(ID).or(fields.get(SOURCE)).or(fields.get(NAME)).is_none() {
                fields.0.clear();
            }
            fields.0.extend(inner.object()?.0);
        }
        Ok(fields)
    }

    /// A node's id under the first of `keys` that it has. A bare string or number is its own id.
    fn id(&mut self, node: Json<'a>, keys: &[&str]) -> Result<Option<Json<'a>>, String> {
        if !node.is_object() {
            return Ok(Some(node).filter(|node| node.0 != "null"));
        }
        let fields = self.fields(node)?;
        // graphology's key comes before any attribute called id.
        let key = fields.get(&["attributes"]).and(fields.get(&["key"]));
        Ok(key.or(fields.get(keys)))
    }

    fn ends(&mut self, link: Json<'a>) -> Result<([Json<'a>; 2], Object<'a>), String> {
        self.at = link;
        let (ends, fields) = if link.is_array() {
            let items = link.items()?;
            ([items.first().copied(), items.get(1).copied()], Object(Vec::new()))
        } else {
            let fields = self.fields(link)?;
            ([fields.get(SOURCE), fields.get(TARGET)], fields)
        };
        // After a layout, d3 has replaced each end by the node itself.
        let mut id = |end: Option<Json<'a>>, name: &str| {
            let id = end.map_or(Ok(None), |end| self.id(end, &["id", "key", "index", "name"]))?;
            id.ok_or_else(|| format!("a link has no {name}"))
        };
        Ok(([id(ends[0], "source")?, id(ends[1], "target")?], fields))
    }

    /// Whether links give places in the list of nodes: all of their ends could be, and not all are ids.
    fn links_by_place(&mut self, ids: &[Option<Json>]) -> Result<bool, String> {
        let known: NameSet = ids.iter().flatten().map(|id| tidy(&id.text()).into_owned()).collect();
        let numbered = known.iter().any(|id| id.parse::<usize>().is_ok());
        let mut all_known = true;
        for place in 0..self.links.len() {
            for end in self.ends(self.links[place])?.0 {
                match end.0.parse::<usize>() {
                    Ok(place) if place < ids.len() => all_known &= known.contains(end.0),
                    Ok(place) if !numbered && !ids.is_empty() => {
                        return Err(format!(
                            "a link names node {place}, but the nodes go from 0 to {}",
                            ids.len() - 1
                        ));
                    }
                    _ => return Ok(false),
                }
            }
        }
        Ok(!all_known)
    }

    fn read(&mut self, draft: &mut Draft) -> Result<(), String> {
        let items = std::mem::take(&mut self.nodes);
        let ids = items.iter().map(|&item| self.id(item, ID)).collect::<Result<Vec<_>, _>>()?;
        let by_place = self.links_by_place(&ids)?;
        let mut nodes: Vec<Node> = Vec::new();
        for (&item, id) in items.iter().zip(ids) {
            let id = if id.is_some() || by_place { id } else { self.id(item, NAME)? };
            self.at = item;
            let node = draft.declare(&id.map_or_else(|| nodes.len().to_string().into(), Json::text))?;
            nodes.push(node);
            for (key, value) in if item.is_object() { self.fields(item)?.0 } else { Vec::new() } {
                let is_id = id.is_some_and(|id| std::ptr::eq(id.0, value.0));
                if !is_id && !value.is_object() && !value.is_array() && value.0 != "null" {
                    draft.describe(node, &key, &value.text())?;
                }
            }
        }
        let mut respellings = Respellings::new(draft.ids.len());
        for link in std::mem::take(&mut self.links) {
            let ([source, target], fields) = self.ends(link)?;
            let mut node =
                |end: Json| match by_place.then(|| nodes.get(end.0.parse::<usize>().ok()?)).flatten() {
                    Some(&node) => Ok(node),
                    None => respellings.node(&end.text(), draft),
                };
            let ends = [node(source)?, node(target)?];
            let undirected = fields.get(&["undirected"]).is_some_and(|flag| flag.0 == "true");
            draft.link(ends, if undirected { Direction::Undirected } else { self.direction })?;
            draft.weigh(fields.get(&["weight", "value"]).map_or("", |weight| weight.0));
        }
        respellings.note(&mut draft.notes);
        Ok(())
    }
}

fn stated_direction(graph: &Object) -> Result<Direction, String> {
    let options =
        graph.get(&["options"]).filter(|options| options.is_object()).map(Json::object).transpose()?;
    let stated = graph.get(&["directed"]).or(options.and_then(|options| options.get(&["type"])));
    Ok(match stated.map(Json::text).as_deref() {
        Some("true" | "directed" | "mixed") => Direction::Directed,
        Some("false" | "undirected") => Direction::Undirected,
        _ => Direction::Unstated,
    })
}
