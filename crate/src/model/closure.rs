use super::link_ends::Member;
use crate::network::Node;
use crate::random::{Stock, unit};
use rand::RngExt;

/// The friends-of-friends variant: neighbour lists that grow with the network.
pub(super) struct Friends {
    closure: f64,
    neighbours: Vec<Vec<Node>>,
    /// For each of the current newcomer's picks, the paths that lead through it or an earlier pick.
    paths_so_far: Vec<u32>,
}

impl Friends {
    pub fn new(nodes: usize, closure: f64) -> Self {
        Self { closure, neighbours: vec![Vec::new(); nodes], paths_so_far: Vec::new() }
    }

    /// With probability `closure`, a neighbour of the picks, weighted by the number of paths to it.
    pub fn draw(
        &mut self,
        picks: &[Member],
        is_picked: &dyn Fn(Node) -> bool,
        stream: &mut Stock,
    ) -> Option<Node> {
        if picks.is_empty() || unit(stream) >= self.closure {
            return None;
        }
        let neighbours = |pick: &Member| &self.neighbours[pick.node as usize];
        // The latest pick is the likeliest to have a neighbour left.
        picks.iter().rev().flat_map(neighbours).find(|&&node| !is_picked(node))?;
        let mut paths = self.paths_so_far.last().copied().unwrap_or(0);
        for pick in &picks[self.paths_so_far.len()..] {
            paths += neighbours(pick).len() as u32;
            self.paths_so_far.push(paths);
        }
        let draw_path = || {
            let path = stream.random_range(0..paths);
            let through = self.paths_so_far.partition_point(|&end| end <= path);
            neighbours(&picks[through])[(self.paths_so_far[through] - 1 - path) as usize]
        };
        std::iter::repeat_with(draw_path).find(|&node| !is_picked(node))
    }

    pub fn link(&mut self, newcomer: Node, picks: &[Member]) {
        self.paths_so_far.clear();
        for pick in picks {
            self.neighbours[pick.node as usize].push(newcomer);
            self.neighbours[newcomer as usize].push(pick.node);
        }
    }
}
