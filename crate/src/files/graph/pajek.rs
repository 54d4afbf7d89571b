//! Pajek's networks (.net), partitions (.clu), vectors (.vec) and projects (.paj) of one network.

use crate::files::Separator;
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::notes::{counted, quoted};
use crate::files::rows::{Row, TextRows};
use crate::files::spelling::number;
use crate::network::Node;

const SHAPES: [&str; 9] =
    ["ellipse", "box", "diamond", "triangle", "cross", "empty", "house", "man", "woman"];
const MISSING: [&str; 4] = ["9999998", "9999999", "999999998", "999999999"];

#[derive(Clone, Copy)]
enum Section {
    Start,
    Vertices,
    Pairs(Direction),
    Lists(Direction),
    Matrix,
    Values { attribute: usize },
    Skipped,
}

struct Pajek<'a> {
    draft: &'a mut Draft,
    nodes: Option<Vec<Node>>,
    /// How many nodes are of the first kind, in a two-mode network.
    first_mode: Option<usize>,
    section: Section,
    /// How many numbers the matrix or partition has given so far. They may wrap over lines.
    entries: u64,
}

pub fn read_network(text: &str, draft: &mut Draft) -> Result<(), Fault> {
    Pajek { draft, nodes: None, first_mode: None, section: Section::Start, entries: 0 }.read(text)
}

/// Reads a value for each node of the network that is already in `draft`.
pub fn read_values(file: &str, text: &str, draft: &mut Draft) -> Result<(), Fault> {
    if draft.ids.is_empty() {
        return Err("it holds only a value for each node: add the .net file that it belongs to".into());
    }
    let kind = if file.to_lowercase().contains(".vec") { "vector" } else { "partition" };
    let taken = draft.attributes.iter().any(|attribute| attribute.name == kind);
    let section = Section::Values { attribute: draft.attribute(if taken { file } else { kind })? };
    let nodes = Some((0..draft.ids.len() as Node).collect());
    Pajek { draft, nodes, first_mode: None, section, entries: 0 }.read(text)
}

/// Visits the lines that aren't comments, split at spaces.
pub fn each_line(text: &str, visit: &mut dyn FnMut(&Row) -> Result<(), String>) -> Result<(), Fault> {
    let (mut rows, mut row) = (TextRows::new(text, Separator::Space), Row::default());
    while rows.read(&mut row)? {
        if !row.is_marked() {
            visit(&row).map_err(|cause| Fault::at(row.line, cause))?;
        }
    }
    Ok(())
}

/// The node with this number, counted from 1.
pub fn numbered(nodes: &[Node], number: &str) -> Result<Node, String> {
    let node = number.parse::<usize>().ok().and_then(|number| nodes.get(number.checked_sub(1)?));
    node.copied()
        .ok_or_else(|| format!("{} is not a node's number from 1 to {}", quoted(number), nodes.len()))
}

impl Pajek<'_> {
    fn read(&mut self, text: &str) -> Result<(), Fault> {
        each_line(text, &mut |row| if row.text.starts_with('*') { self.open(row) } else { self.line(row) })?;
        self.check_complete().map_err(|cause| Fault::at_byte(text, text.trim_end().len(), cause))
    }

    fn open(&mut self, row: &Row) -> Result<(), String> {
        let keyword = row.cell(0).split(':').next().unwrap_or_default().to_ascii_lowercase();
        if keyword == "*vertices"
            && self.entries == 0
            && matches!(self.section, Section::Values { .. } | Section::Skipped)
        {
            return Ok(());
        }
        self.check_complete()?;
        self.entries = 0;
        self.section = match keyword.as_str() {
            "*network" | "*vertices" if self.nodes.is_some() => return Err(super::SECOND_GRAPH.into()),
            "*network" => Section::Start,
            "*vertices" => self.declare(row).map(|()| Section::Vertices)?,
            "*arcs" | "*edges" => Section::Pairs(Direction::directed_if(keyword == "*arcs")),
            "*arcslist" | "*edgeslist" => Section::Lists(Direction::directed_if(keyword == "*arcslist")),
            "*matrix" => Section::Matrix,
            "*partition" | "*vector" => {
                let name = row.filled().skip(1).collect::<Vec<_>>().join(" ");
                Section::Values {
                    attribute: self.draft.attribute(if name.is_empty() { &keyword[1..] } else { &name })?,
                }
            }
            "*permutation" | "*cluster" | "*hierarchy" => Section::Skipped,
            _ => return Err(format!("{} is not a section of a Pajek file", quoted(row.cell(0)))),
        };
        Ok(())
    }

    fn declare(&mut self, row: &Row) -> Result<(), String> {
        let nodes = self.nodes.insert(self.draft.declare_numbered(row.cell(1))?);
        self.first_mode = row.cell(2).parse().ok().filter(|first| (1..nodes.len()).contains(first));
        let Some(first) = self.first_mode else { return Ok(()) };
        let mode = self.draft.attribute("mode")?;
        nodes
            .iter()
            .try_for_each(|&node| self.draft.set(node, mode, if (node as usize) < first { "1" } else { "2" }))
    }

    fn line(&mut self, row: &Row) -> Result<(), String> {
        let (rows, columns) = self.matrix_shape();
        let Self { draft, nodes: Some(nodes), entries, .. } = self else {
            return Err("*Vertices must come before this line".into());
        };
        let node = |cell: &str| numbered(nodes, cell);
        match self.section {
            Section::Start | Section::Skipped => Ok(()),
            Section::Vertices => describe(node(row.cell(0))?, row, draft),
            Section::Pairs(direction) => {
                // A link may start with its relation's number, as in `2: 1 5`.
                let first = usize::from(row.cell(0).ends_with(':'));
                draft.weigh(row.cell(first + 2));
                draft.link([node(row.cell(first))?, node(row.cell(first + 1))?], direction)
            }
            Section::Lists(direction) => {
                let source = node(row.cell(0))?;
                row.filled().skip(1).try_for_each(|cell| draft.link([source, node(cell)?], direction))
            }
            Section::Matrix => row.filled().try_for_each(|cell| {
                let place = next_entry(entries, rows * columns)?;
                if number(cell).ok_or_else(|| format!("{} is not a number", quoted(cell)))? == 0.0 {
                    return Ok(());
                }
                let ends = [place / columns, nodes.len() as u64 - columns + place % columns];
                draft.weigh(cell);
                draft.link(
                    ends.map(|end| nodes[end as usize]),
                    Direction::directed_if(self.first_mode.is_none()),
                )
            }),
            Section::Values { attribute } => row.filled().try_for_each(|cell| {
                let node = nodes[next_entry(entries, nodes.len() as u64)? as usize];
                draft.set(node, attribute, if MISSING.contains(&cell) { "" } else { cell })
            }),
        }
    }

    fn node_count(&self) -> u64 {
        self.nodes.as_ref().map_or(0, Vec::len) as u64
    }

    fn matrix_shape(&self) -> (u64, u64) {
        let nodes = self.node_count();
        self.first_mode.map_or((nodes, nodes), |first| (first as u64, nodes - first as u64))
    }

    fn check_complete(&self) -> Result<(), String> {
        let needed = match self.section {
            Section::Matrix => self.matrix_shape().0 * self.matrix_shape().1,
            Section::Values { .. } => self.node_count(),
            _ => return Ok(()),
        };
        let short = || {
            format!("it gives {} where the network needs {needed}", counted(self.entries as usize, "value"))
        };
        (self.entries == needed).then_some(()).ok_or_else(short)
    }
}

fn next_entry(entries: &mut u64, needed: u64) -> Result<u64, String> {
    *entries += 1;
    (*entries <= needed)
        .then(|| *entries - 1)
        .ok_or_else(|| format!("it gives more values than the {needed} that the network needs"))
}

/// After the label come coordinates, a shape, and pairs such as `ic Red` or NetworkX's `gender F`.
fn describe(node: Node, row: &Row, draft: &mut Draft) -> Result<(), String> {
    draft.describe(node, "label", row.cell(1))?;
    let mut rest = row.cells.iter().skip(2).skip_while(|cell| number(cell).is_some()).peekable();
    if let Some(shape) = rest.next_if(|cell| SHAPES.iter().any(|shape| shape.eq_ignore_ascii_case(cell))) {
        draft.describe(node, "shape", shape)?;
    }
    while let (Some(key), Some(value)) = (rest.next().filter(|key| !key.starts_with('[')), rest.next()) {
        draft.describe(node, key, value)?;
    }
    Ok(())
}
