use super::Node;
use std::ops::Range;

/// Every node's neighbours, end to end in one array (compressed sparse rows).
#[derive(Debug, Clone)]
pub struct Adjacency {
    starts: Vec<u32>,
    neighbours: Vec<Node>,
}

impl Adjacency {
    /// Lists each link under its first node if `forwards`, and under its second if `backwards`.
    pub(crate) fn new(node_count: usize, links: &[[Node; 2]], forwards: bool, backwards: bool) -> Self {
        let mut starts = vec![0; node_count + 1];
        for &[source, target] in links {
            starts[source as usize] += u32::from(forwards);
            starts[target as usize] += u32::from(backwards);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Filling each row from its end turns the row ends into row starts, with no second array.
        let mut neighbours = vec![0; total as usize];
        let mut list = |node: Node, neighbour: Node| {
            starts[node as usize] -= 1;
            neighbours[starts[node as usize] as usize] = neighbour;
        };
        for &[source, target] in links.iter().rev() {
            if forwards {
                list(source, target);
            }
            if backwards {
                list(target, source);
            }
        }
        Self { starts, neighbours }
    }

    /// The neighbours of `node`, in the order of their links.
    #[inline(always)]
    pub fn of(&self, node: Node) -> &[Node] {
        &self.neighbours[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// Every node's neighbours, one node after another.
    pub fn entries(&self) -> &[Node] {
        &self.neighbours
    }

    /// Where in [`Self::entries`] the neighbours of `node` are.
    #[inline(always)]
    pub fn entries_of(&self, node: Node) -> Range<u32> {
        self.starts[node as usize]..self.starts[node as usize + 1]
    }

    /// The node whose neighbour an entry is.
    pub fn owner(&self, entry: u32) -> Node {
        self.starts.partition_point(|&start| start <= entry) as Node - 1
    }
}
