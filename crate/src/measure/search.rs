use crate::network::{Adjacency, Network, Node};

const UNREACHED: u32 = u32::MAX;

/// Breadth-first search that reuses its buffers, so a run costs time only for what it reaches.
pub(super) struct Search {
    distances: Vec<u32>,
    queue: Vec<Node>,
    reached: usize,
    hops: Vec<[Node; 2]>,
    hop_count: usize,
}

impl Search {
    #[inline(never)]
    pub fn new(network: &Network) -> Self {
        let (nodes, links) = (network.node_count(), network.links().len());
        let (queue, hops) = (vec![0; nodes + 1], vec![[0; 2]; links + 1]);
        Self { distances: vec![UNREACHED; nodes], queue, reached: 0, hops, hop_count: 0 }
    }

    /// Returns the number of nodes and links visited. It gives up once that is above `most_visits`.
    #[inline(never)]
    pub fn run(&mut self, adjacency: &Adjacency, sources: &[Node], most_visits: u64) -> u64 {
        let (distances, queue, hops) = (&mut self.distances[..], &mut self.queue[..], &mut self.hops[..]);
        queue[..self.reached].iter().for_each(|&node| distances[node as usize] = UNREACHED);
        queue[..sources.len()].copy_from_slice(sources);
        sources.iter().for_each(|&source| distances[source as usize] = 0);
        let (mut done, mut reached, mut hop_count, mut visits) = (0, sources.len(), 0, 0);
        while done < reached && visits <= most_visits {
            let node = queue[done];
            let (further, neighbours) = (distances[node as usize] + 1, adjacency.of(node));
            // Hops and nodes are always written and only sometimes kept: there is no branch to mispredict.
            if reached < distances.len() {
                for &next in neighbours {
                    let distance = distances[next as usize];
                    distances[next as usize] = distance.min(further);
                    queue[reached] = next;
                    reached += usize::from(distance == UNREACHED);
                    hops[hop_count] = [node, next];
                    hop_count += usize::from(distance >= further);
                }
            } else if further <= distances[queue[reached - 1] as usize] {
                // In a dense network everyone is soon reached, and most are among the furthest, who lead nowhere.
                for &next in neighbours {
                    hops[hop_count] = [node, next];
                    hop_count += usize::from(distances[next as usize] == further);
                }
            }
            visits += 1 + neighbours.len() as u64;
            done += 1;
        }
        (self.reached, self.hop_count) = (reached, hop_count);
        visits
    }

    pub fn distance(&self, node: Node) -> Option<u32> {
        Some(self.distances[node as usize]).filter(|&distance| distance != UNREACHED)
    }

    /// Nearest first, starting with the sources.
    pub fn reached(&self) -> &[Node] {
        &self.queue[..self.reached]
    }

    /// The links that lie on a shortest path from the sources, nearest first.
    pub fn hops(&self) -> &[[Node; 2]] {
        &self.hops[..self.hop_count]
    }
}
