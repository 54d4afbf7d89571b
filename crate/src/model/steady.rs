//! Growth for pictures, in which a small change of a parameter changes only a few links.
//!
//! [`grow`](super::grow) is chaotic: one different pick shifts every later draw, so a picture would
//! reshuffle with each step of a slider. Here each pair of nodes has one fixed random waiting time, and a
//! newcomer takes the targets whose time divided by h·k is least. That is Eq. 1 exactly, in quadratic time.

use super::parameters::{Model, taste};
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose, unit};
use crate::{Error, Result};
use rand::RngExt;

const MAX_STEADY_NODES: u32 = 1000;

/// Eq. 1: the chance that a newcomer with homophily `h` picks each node next. All are 0 if none is left.
pub fn odds(groups: &[Group], degrees: &[u32], h: ByGroup<f64>, picked: &[Node]) -> Vec<f64> {
    let weights_by = |appeal: fn(u32) -> u32| {
        let weight = |(&group, &degree): (&Group, &u32)| h[group] * f64::from(appeal(degree));
        let mut weights: Vec<f64> = groups.iter().zip(degrees).map(weight).collect();
        picked.iter().for_each(|&node| weights[node as usize] = 0.0);
        let total: f64 = weights.iter().sum();
        (total > 0.0).then(|| weights.iter().map(|weight| weight / total).collect())
    };
    weights_by(|degree| degree)
        .or_else(|| weights_by(|degree| u32::from(degree == 0)))
        .unwrap_or_else(|| vec![0.0; degrees.len()])
}

/// The odds for a growing network's last node, which has homophily `h` and may have made some picks.
pub fn odds_of_next_pick(network: &Network, h: f64) -> Vec<f64> {
    let Some((&own, earlier)) = network.groups().split_last() else { return Vec::new() };
    odds(earlier, &network.degrees(), taste(h, h)[own], network.outgoing().of(earlier.len() as Node))
}

/// Grows a network with the distribution of [`grow`](super::grow), for the paper's model at picture sizes.
///
/// From the newcomer `first_guided` on, the targets in `guidance` are taken in place of chance, while they last.
pub fn grow_steadily(model: &Model, seed: u32, first_guided: Node, guidance: &[Node]) -> Result<Network> {
    let mut guidance = guidance.iter().copied();
    let nodes = model.options().nodes;
    if nodes > MAX_STEADY_NODES || !model.has_theory() {
        let reason = format!("steady growth takes the plain model with at most {MAX_STEADY_NODES} nodes");
        return Err(Error::Unreachable(reason));
    }
    let groups = nested_groups(model, seed);
    let mut degrees = vec![0; nodes as usize];
    let mut links = Vec::new();
    for newcomer in model.founders()..nodes {
        let group = groups[newcomer as usize];
        let mut stream = random::stream(seed, Purpose::Growth, newcomer);
        let wanted = (model.activity()[group] + unit(&mut stream)) as usize;
        let speeds: Vec<f64> = (0..newcomer).map(|_| -1.0 / libm::log(unit(&mut stream))).collect();
        let mut picks = Vec::new();
        while picks.len() < wanted {
            let odds = odds(&groups, &degrees[..newcomer as usize], model.taste()[group], &picks);
            let pace = |node: &Node| odds[*node as usize] * speeds[*node as usize];
            let open = (0..newcomer).filter(|&node| odds[node as usize] > 0.0);
            let Some(first) = open.max_by(|a, b| pace(a).total_cmp(&pace(b))) else { break };
            let pick = if newcomer >= first_guided { guidance.next().unwrap_or(first) } else { first };
            if !odds.get(pick as usize).is_some_and(|&odds| odds > 0.0) {
                return Err(Error::not_allowed("a pick", pick, "someone whom the newcomer can still choose"));
            }
            picks.push(pick);
        }
        for target in picks {
            links.push([newcomer, target]);
            degrees[newcomer as usize] += 1;
            degrees[target as usize] += 1;
        }
    }
    Ok(Network::from_simple(groups, links, false))
}

/// The start of one shuffle, so that a larger minority includes the smaller.
fn nested_groups(model: &Model, seed: u32) -> Vec<Group> {
    let nodes = model.options().nodes;
    let mut stream = random::stream(seed, Purpose::Growth, 0);
    let mut majority: Vec<Node> = (0..nodes).collect();
    let mut groups = vec![Group::Majority; nodes as usize];
    for _ in 0..model.eras().iter().map(|era| era.minority_size()).sum() {
        let place = stream.random_range(0..majority.len() as u32);
        groups[majority.swap_remove(place as usize) as usize] = Group::Minority;
    }
    groups
}
