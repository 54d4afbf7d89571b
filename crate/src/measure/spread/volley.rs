//! Many spreads at once, one to a bit. A link matters to a run only the first time that news reaches one of its ends,
//! so whether it passes the news on can be drawn beforehand.

use super::tries::successes;
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::Stream;
use wide::u64x4;

pub const RUNS_A_VOLLEY: u32 = 256;
/// With more links than this, their bits would not stay in the processor's cache.
const MOST_LINKS: usize = 1 << 17;

/// The runs in which a node had heard before this step, and has by now.
#[derive(Clone, Copy, Default)]
struct Heard {
    before: u64x4,
    now: u64x4,
}

/// About how many nanoseconds a volley takes, however few hear.
pub fn cost(network: &Network, steps: u32) -> f64 {
    let (nodes, links) = (network.node_count(), network.links().len());
    if links > MOST_LINKS {
        f64::INFINITY
    } else {
        100.0 * links as f64 + 6.0 * f64::from(steps) * (links + nodes) as f64
    }
}

/// Calls `on_step` with how many first heard at each step, by the source's group and then their own.
pub fn run(
    network: &Network,
    sources: &[Node],
    probability: f64,
    mut stream: Stream,
    on_step: &mut dyn FnMut(u32, Group, ByGroup<u32>),
) {
    let mut heard = vec![Heard::default(); network.node_count()];
    let mut from_minority = [0; 4];
    for (run, &source) in sources.iter().enumerate() {
        let heard = &mut heard[source as usize];
        heard.now.as_mut_array()[run / 64] |= 1 << (run % 64);
        heard.before = heard.now;
        from_minority[run / 64] |= (network.group(source) as u64) << (run % 64);
    }
    let mut passes = vec![[0; 4]; network.links().len()];
    successes(probability, passes.as_flattened_mut(), &mut stream);
    for step in 1.. {
        tell(network, &passes, &mut heard);
        let (mut all, mut of_minority) = (ByGroup::<u32>::default(), ByGroup::<u32>::default());
        for (heard, &group) in heard.iter_mut().zip(network.groups()) {
            let news = heard.now ^ heard.before;
            heard.before = heard.now;
            all[group] += count(news);
            of_minority[group] += count(news & u64x4::from_array(from_minority));
        }
        if all.total() == 0 {
            return;
        }
        on_step(step, Group::Minority, of_minority);
        on_step(step, Group::Majority, ByGroup::from_fn(|group| all[group] - of_minority[group]));
    }
}

#[inline(never)]
fn tell(network: &Network, passes: &[[u64; 4]], heard: &mut [Heard]) {
    let both_ways = !network.is_directed();
    for (&[follower, followed], &passes) in network.links().iter().zip(passes) {
        let (follower, followed, passes) = (follower as usize, followed as usize, u64x4::from_array(passes));
        let news = [heard[followed].before & passes, heard[follower].before & passes];
        heard[follower].now |= news[0];
        if both_ways {
            heard[followed].now |= news[1];
        }
    }
}

#[inline(always)]
fn count(runs: u64x4) -> u32 {
    let [a, b, c, d] = runs.to_array();
    a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
}
