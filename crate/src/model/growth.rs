use super::linker::Linker;
use super::member::Member;
use super::parameters::{Era, Model};
use super::picker::Picker;
use super::pile::Pile;
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose, Stream};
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
    let (mut linker, mut picker) = (Linker::new(model), Picker::new(model));
    for Era { mut arrivals, taste, .. } in eras {
        let mut piles = ByGroup::from_fn(|group| Pile::new(taste[group]));
        while let Some(next) = arrivals.next() {
            linker.make_room();
            let turn = if model.closure() > 0.0 {
                Some(linker.begin(Member::new(next, groups[next as usize]), &mut stream))
            } else {
                linker.link_many(next, &groups[..arrivals.end as usize], &mut piles, &mut stream)
            };
            let Some(turn) = turn else { break };
            picker.finish(turn, &mut piles[turn.newcomer.group()], &mut linker, &mut stream);
            arrivals.start = turn.newcomer.node() + 1;
        }
    }
    Network::from_simple(groups, linker.into_links(), false)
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
