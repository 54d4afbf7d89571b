//! The graph in compact arrays, with its two groups. It knows nothing of how it was made.

mod adjacency;
mod group;

pub use adjacency::Adjacency;
pub use group::{ByGroup, Group};

use crate::{Error, Result};
use serde::{Deserialize, Serialize};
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

/// Nodes and links counted by group, A being the minority.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub nodes_a: u32,
    pub nodes_b: u32,
    #[serde(rename = "linksAA")]
    pub links_aa: u32,
    #[serde(rename = "linksAB")]
    pub links_ab: u32,
    #[serde(rename = "linksBB")]
    pub links_bb: u32,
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

    /// A grown network as it was with `nodes` nodes, the last of which had made at most `links_of_last` links.
    pub fn first_arrivals(&self, nodes: u32, links_of_last: u32) -> Self {
        let nodes = nodes.min(self.node_count() as u32);
        let made_before = |newcomer: Node| self.links.partition_point(|link| link[0] < newcomer);
        let made = made_before(nodes)
            .min(made_before(nodes.saturating_sub(1)).saturating_add(links_of_last as usize));
        Self::from_simple(self.groups[..nodes as usize].to_vec(), self.links[..made].to_vec(), self.directed)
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

impl Counts {
    /// Counts `links` under any labelling of their nodes.
    pub fn of(groups: &[Group], links: &[[Node; 2]]) -> Self {
        let sizes = ByGroup::sizes(groups);
        let (mut links_aa, mut links_ab) = (0, 0);
        for &[source, target] in links {
            let (source, target) = (groups[source as usize] as u32, groups[target as usize] as u32);
            links_aa += source & target;
            links_ab += source ^ target;
        }
        let links_bb = links.len() as u32 - links_aa - links_ab;
        Self { nodes_a: *sizes.minority(), nodes_b: *sizes.majority(), links_aa, links_ab, links_bb }
    }

    pub fn nodes(&self) -> f64 {
        f64::from(self.nodes_a) + f64::from(self.nodes_b)
    }

    pub fn links(&self) -> f64 {
        f64::from(self.links_aa) + f64::from(self.links_ab) + f64::from(self.links_bb)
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
