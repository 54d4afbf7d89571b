use super::linker::{Linker, Turn};
use super::member::Member;
use super::parameters::Model;
use crate::random::{Stream, unit};
use rand::RngExt;

/// The friends-of-friends variant: neighbour lists that grow with the network.
pub(super) struct Friends {
    closure: f64,
    /// Where in `neighbours` each node's list is.
    lists: Vec<List>,
    /// All lists in one array. One that is full moves to the end, with twice the room.
    neighbours: Vec<Member>,
    /// For each of the current newcomer's picks, the paths that lead through it or an earlier pick.
    paths_so_far: Vec<u32>,
}

#[derive(Clone, Copy)]
struct List {
    start: u32,
    length: u32,
    room: u32,
}

impl Friends {
    pub fn new(model: &Model) -> Self {
        Self {
            closure: model.closure(),
            lists: Vec::with_capacity(model.options().nodes as usize),
            // A list takes at most twice its node's own links and four times those made to it.
            neighbours: Vec::with_capacity(6 * model.most_links() as usize),
            paths_so_far: Vec::new(),
        }
    }

    /// With probability `closure`, a neighbour of the picks, weighted by the number of paths to it.
    pub fn draw(&mut self, linker: &Linker, turn: Turn, stream: &mut Stream) -> Option<Member> {
        let picks = linker.picks(turn);
        if picks.is_empty() || unit(stream) >= self.closure {
            return None;
        }
        let neighbours = |pick: &Member| {
            let List { start, length, .. } = self.lists[pick.node() as usize];
            &self.neighbours[start as usize..][..length as usize]
        };
        // The latest pick is the likeliest to have a neighbour left, and is sure to if they outnumber the picks.
        if neighbours(picks.last()?).len() < picks.len() {
            picks.iter().rev().flat_map(neighbours).find(|&&friend| !linker.is_picked(friend))?;
        }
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
        std::iter::repeat_with(draw_path).find(|&friend| !linker.is_picked(friend))
    }

    pub fn link(&mut self, newcomer: Member, picks: &[Member]) {
        self.paths_so_far.clear();
        let (start, length) = (self.neighbours.len() as u32, picks.len() as u32);
        self.lists.push(List { start, length, room: 2 * length });
        self.neighbours.extend_from_slice(picks);
        self.neighbours.extend_from_slice(picks);
        for pick in picks {
            let list = &mut self.lists[pick.node() as usize];
            if list.length == list.room {
                let end = self.neighbours.len();
                self.neighbours.extend_from_within(list.start as usize..(list.start + list.length) as usize);
                (list.start, list.room) = (end as u32, 1.max(2 * list.room));
                self.neighbours.resize(end + list.room as usize, Member::NOBODY);
            }
            self.neighbours[(list.start + list.length) as usize] = newcomer;
            list.length += 1;
        }
    }
}
