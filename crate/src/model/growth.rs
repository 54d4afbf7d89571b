use super::link_ends::{LinkEnds, Member, Preference};
use super::parameters::{Era, Model};
use super::picker::{Picker, Turn};
use super::plan::{Plan, Queue};
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose, Stock, Stream};
use rand::RngExt;

/// Grows a network by Eq. 1 of Karimi et al. 2018, in constant expected time a link.
///
/// ```
/// use homophily::model::{Model, ModelOptions, grow};
///
/// let apart = grow(&Model::new(ModelOptions::symmetric(1000, 0.2, 1.0, 2.0))?, 7).counts();
/// assert_eq!((apart.nodes_a, apart.links_ab), (200, 0));
/// # Ok::<(), homophily::Error>(())
/// ```
pub fn grow(model: &Model, seed: u32) -> Network {
    let mut stream = random::stream(seed, Purpose::Growth, 0);
    let eras = model.eras();
    let groups = place_minority(&eras, &mut stream);
    let mut stream = Stock::new(stream);
    let mut links = Vec::with_capacity(model.most_links() as usize);
    let mut ends = LinkEnds::with_room_for(2 * links.capacity());
    let mut picker = Picker::new(model);
    for Era { mut arrivals, taste, .. } in eras.into_iter().filter(|era| !era.arrivals.is_empty()) {
        let preferences = ByGroup::from_fn(|group| Preference::new(taste[group]));
        let mut plan = Plan::new(model);
        let most_ahead = plan.most_newcomers();
        // How far ahead to plan decides which draws a snag wastes, so it is part of what a seed means.
        let mut ahead = 1;
        while !arrivals.is_empty() {
            let planned = arrivals.end.min(arrivals.start + ahead);
            let queue = Queue {
                first: arrivals.start,
                groups: &groups[arrivals.start as usize..planned as usize],
                preferences: &preferences,
            };
            plan.draw(queue, &mut ends, &mut stream);
            let Some(snag) = plan.carry_out(&mut ends, &mut links) else {
                // Repeats are common while the network is small.
                (arrivals.start, ahead) = (planned, most_ahead.min(2 * ahead).min(8 + planned / 256));
                continue;
            };
            let newcomer = Member { node: snag.newcomer, group: groups[snag.newcomer as usize] };
            let turn = Turn {
                newcomer,
                wanted: snag.wanted,
                drawn: plan.tickets_of(&snag),
                preference: &preferences[newcomer.group],
            };
            for &target in picker.pick(turn, &ends, &groups, &mut stream) {
                links.push([newcomer.node, target.node]);
                ends.add(target);
                ends.add(newcomer);
            }
            (arrivals.start, ahead) = (newcomer.node + 1, 1.max(ahead / 4));
        }
    }
    Network::from_simple(groups, links, false)
}

/// A grown network as it was with `nodes` nodes, the last of which had made at most `links_of_last` links.
pub fn first_arrivals(grown: &Network, nodes: u32, links_of_last: u32) -> Network {
    let nodes = nodes.min(grown.node_count() as u32);
    let made_before = |newcomer: Node| grown.links().partition_point(|link| link[0] < newcomer);
    let made =
        made_before(nodes).min(made_before(nodes.saturating_sub(1)).saturating_add(links_of_last as usize));
    Network::from_simple(
        grown.groups()[..nodes as usize].to_vec(),
        grown.links()[..made].to_vec(),
        grown.is_directed(),
    )
}

/// Exactly round(f·n) minority nodes in each era, at uniformly random places (Floyd's sampling).
pub(super) fn place_minority(eras: &[Era], stream: &mut Stream) -> Vec<Group> {
    let mut groups = vec![Group::Majority; eras.iter().map(|era| era.arrivals.len()).sum()];
    for era in eras {
        for last in era.arrivals.end - era.minority_size()..era.arrivals.end {
            let drawn = stream.random_range(era.arrivals.start..=last);
            let place = if groups[drawn as usize] == Group::Minority { last } else { drawn };
            groups[place as usize] = Group::Minority;
        }
    }
    groups
}
