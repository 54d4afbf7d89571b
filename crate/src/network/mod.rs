//! The graph in compact arrays, with its two groups. It knows nothing of how it was made.

mod adjacency;
mod counts;
mod group;

pub use adjacency::Adjacency;
pub use counts::Counts;
pub use group::{ByGroup, Group};

use crate::{Error, Result};
use std::borrow::Cow;
use std::sync::OnceLock;

/// A node's place in [`Network::groups`]. In a grown network, its place in the order of arrival.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Node = u32;

/// A simple graph whose nodes each belong to one of two groups.
#[derive(Debug, Clone)]
pub struct Network {
    groups: Vec<Group>,
    links: Vec<[Node; 2]>,
    directed: bool,
    outgoing: OnceLock<Adjacency>,
    incoming: OnceLock<Adjacency>,
}

impl Network {
    /// An undirected network. Self-loops and repeated links are dropped.
    pub fn new(groups: Vec<Group>, links: Vec<[Node; 2]>) -> Result<Self> {
        Self::simplified(groups, links, false)
    }

    /// A network whose links point from their first node to their second. Self-loops and repeats are dropped.
    pub fn new_directed(groups: Vec<Group>, links: Vec<[Node; 2]>) -> Result<Self> {
        Self::simplified(groups, links, true)
    }

    fn simplified(groups: Vec<Group>, links: Vec<[Node; 2]>, directed: bool) -> Result<Self> {
        if let Some(stray) = links.as_flattened().iter().find(|&&node| node as usize >= groups.len()) {
            return Err(Error::not_allowed("a link's end", stray, format!("a node below {}", groups.len())));
        }
        let links = simple_links(groups.len(), links, directed);
        Ok(Self::from_simple(groups, links, directed))
    }

    /// For generators, whose links are in range, distinct and free of loops by construction.
    pub(crate) fn from_simple(groups: Vec<Group>, links: Vec<[Node; 2]>, directed: bool) -> Self {
        Self { groups, links, directed, outgoing: OnceLock::new(), incoming: OnceLock::new() }
    }

    pub fn node_count(&self) -> usize {
        self.groups.len()
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn group(&self, node: Node) -> Group {
        self.groups[node as usize]
    }

    /// In a grown network each link is `[newcomer, target]`, in the order in which they were made.
    pub fn links(&self) -> &[[Node; 2]] {
        &self.links
    }

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The network itself, or a copy without directions in which a mutual pair is one link.
    pub fn undirected(&self) -> Cow<'_, Self> {
        if !self.directed {
            return Cow::Borrowed(self);
        }
        let links = simple_links(self.node_count(), self.links.clone(), false);
        Cow::Owned(Self::from_simple(self.groups.clone(), links, false))
    }

    /// Whom each node points to; all its neighbours, if undirected. Built on first use.
    pub fn outgoing(&self) -> &Adjacency {
        self.outgoing.get_or_init(|| Adjacency::new(self.node_count(), &self.links, true, !self.directed))
    }

    /// Who points to each node; all its neighbours, if undirected. Built on first use.
    pub fn incoming(&self) -> &Adjacency {
        if !self.directed {
            return self.outgoing();
        }
        self.incoming.get_or_init(|| Adjacency::new(self.node_count(), &self.links, false, true))
    }

    /// Each node's degree, or its in-degree if the network is directed.
    pub fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.node_count()];
        for &[source, target] in &self.links {
            degrees[source as usize] += u32::from(!self.directed);
            degrees[target as usize] += 1;
        }
        degrees
    }

    pub fn group_sizes(&self) -> ByGroup<u32> {
        ByGroup::sizes(&self.groups)
    }

    pub fn counts(&self) -> Counts {
        Counts::of(&self.groups, &self.links)
    }
}

/// Drops loops and repeats in linear time. The result is ordered by first node, which is the lower one if
/// the links are undirected.
pub fn simple_links(node_count: usize, mut links: Vec<[Node; 2]>, directed: bool) -> Vec<[Node; 2]> {
    if !directed {
        links.iter_mut().for_each(|link| *link = [link[0].min(link[1]), link[0].max(link[1])]);
    }
    let targets = Adjacency::new(node_count, &links, true, false);
    let mut last_source = vec![Node::MAX; node_count];
    links.clear();
    for source in 0..node_count as Node {
        for &target in targets.of(source) {
            if target != source && std::mem::replace(&mut last_source[target as usize], source) != source {
                links.push([source, target]);
            }
        }
    }
    links
}
