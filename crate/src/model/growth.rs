use super::closure::Friends;
use super::link_ends::{LinkEnds, Member, Preference};
use super::parameters::{Era, Model};
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose, Stream, unit};
use rand::RngExt;

/// Up to this many picks, comparing them with each other is faster than marking them in a large array.
const FEW_PICKS: usize = 24;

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
    let mut growth = Growth::new(model, &groups, stream);
    let (activity, founders) = (model.activity(), model.founders());
    for Era { arrivals, taste, .. } in eras {
        let preferences = ByGroup::from_fn(|group| Preference::new(taste[group]));
        for node in arrivals {
            let group = groups[node as usize];
            let wanted = if node < founders { 0 } else { links_wanted(activity[group], &mut growth.stream) };
            growth.admit(Member { node, group }, &preferences[group], wanted);
        }
    }
    let links = growth.links;
    Network::from_simple(groups, links, false)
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

/// floor(m) or ceil(m), with mean m.
#[inline]
fn links_wanted(m: f64, stream: &mut Stream) -> usize {
    let (whole, fraction) = (m as i32 as usize, m.fract());
    whole + usize::from(fraction > 0.0 && unit(stream) < fraction)
}

struct Growth<'a> {
    stream: Stream,
    groups: &'a [Group],
    links: Vec<[Node; 2]>,
    ends: LinkEnds,
    /// How many nodes have a link.
    linked: ByGroup<u32>,
    unlinked: ByGroup<Vec<Node>>,
    picks: Vec<Member>,
    /// The last newcomer that picked each node. Kept only where `FEW_PICKS` can be exceeded.
    picked_by: Vec<Node>,
    friends: Option<Friends>,
}

impl<'a> Growth<'a> {
    fn new(model: &Model, groups: &'a [Group], stream: Stream) -> Self {
        let most_links = model.most_links() as usize;
        Self {
            stream,
            groups,
            links: Vec::with_capacity(most_links),
            ends: LinkEnds::with_room_for(2 * most_links),
            linked: ByGroup::default(),
            unlinked: ByGroup::default(),
            picks: Vec::new(),
            picked_by: vec![0; if model.founders() as usize > FEW_PICKS { groups.len() } else { 0 }],
            friends: (model.closure() > 0.0).then(|| Friends::new(groups.len(), model.closure())),
        }
    }

    #[inline]
    fn admit(&mut self, newcomer: Member, preference: &Preference, wanted: usize) {
        self.picks.clear();
        // A weight below ½ is zero, or comes from an h so small that `draw` would lose precision.
        if self.friends.is_none() && self.ends.weight(preference) >= 0.5 {
            // No draw waits for the one before, so their cache misses overlap.
            let (ends, stream) = (&self.ends, &mut self.stream);
            self.picks.extend((0..wanted).map(|_| ends.draw(preference, unit(stream))));
        }
        if self.picks.len() < wanted || wanted > FEW_PICKS || has_repeat(&self.picks) {
            self.complete_picks(newcomer.node, preference, wanted);
        }
        for &target in &self.picks {
            self.links.push([newcomer.node, target.node]);
            self.ends.add(target);
            self.ends.add(newcomer);
        }
        if self.picks.is_empty() {
            self.unlinked[newcomer.group].push(newcomer.node);
        } else {
            self.linked[newcomer.group] += 1;
        }
    }

    /// Drops the repeats among the picks, then adds picks one at a time until there are enough or none is left.
    #[inline(never)]
    fn complete_picks(&mut self, newcomer: Node, preference: &Preference, wanted: usize) {
        let mut chosen = Chosen { newcomer, picks: &mut self.picks, picked_by: &mut self.picked_by };
        chosen.drop_repeats();
        let mut remaining = self.linked;
        chosen.picks.iter().for_each(|pick| remaining[pick.group] -= 1);
        while chosen.picks.len() < wanted {
            let friend = self.friends.as_mut().and_then(|friends| {
                friends.draw(chosen.picks, &|node| chosen.contains(node), &mut self.stream)
            });
            let friend = friend.map(|node| Member { node, group: self.groups[node as usize] });
            let linked_pick = friend.or_else(|| {
                let open = without_exhausted_groups(preference, remaining)?;
                // A repeat is redrawn from the start. Redrawing inside its group would bias the model.
                std::iter::repeat_with(|| self.ends.draw(&open, unit(&mut self.stream)))
                    .find(|pick| !chosen.contains(pick.node))
            });
            if let Some(pick) = linked_pick {
                remaining[pick.group] -= 1;
                chosen.add(pick);
            } else if let Some(pick) = take_unlinked(&mut self.unlinked, preference, &mut self.stream) {
                self.linked[pick.group] += 1;
                chosen.add(pick);
            } else {
                break;
            }
        }
        if let Some(friends) = &mut self.friends {
            friends.link(newcomer, &self.picks);
        }
    }
}

#[inline]
fn has_repeat(picks: &[Member]) -> bool {
    // `|` and not `any`: one branch at the end is cheaper than one for each pair.
    (1..picks.len()).fold(false, |found, later| {
        picks[..later].iter().fold(found, |found, earlier| found | (earlier.node == picks[later].node))
    })
}

/// The preference among groups that still have a node with h·k > 0, so that redrawing always ends.
fn without_exhausted_groups(preference: &Preference, remaining: ByGroup<u32>) -> Option<Preference> {
    let open = ByGroup::from_fn(|group| remaining[group] > 0 && preference.h[group] > 0.0);
    match (open.minority(), open.majority()) {
        (true, true) => Some(*preference),
        (false, false) => None,
        _ => Some(Preference::new(ByGroup::from_fn(|group| f64::from(open[group])))),
    }
}

/// Removes a node of degree 0, drawn in proportion to h.
fn take_unlinked(
    unlinked: &mut ByGroup<Vec<Node>>,
    preference: &Preference,
    stream: &mut Stream,
) -> Option<Member> {
    let weight = ByGroup::from_fn(|group| preference.h[group] * unlinked[group].len() as f64);
    (weight.total() > 0.0).then(|| {
        let group = Group::minority_if(unit(stream) < weight.minority() / weight.total());
        let place = stream.random_range(0..unlinked[group].len() as u32);
        Member { node: unlinked[group].swap_remove(place as usize), group }
    })
}

/// One newcomer's picks, as a set.
struct Chosen<'a> {
    newcomer: Node,
    picks: &'a mut Vec<Member>,
    picked_by: &'a mut [Node],
}

impl Chosen<'_> {
    fn contains(&self, node: Node) -> bool {
        self.is_among_first(self.picks.len(), node)
    }

    fn is_among_first(&self, count: usize, node: Node) -> bool {
        match self.picked_by.get(node as usize) {
            Some(&picker) => picker == self.newcomer,
            None => self.picks[..count].iter().any(|pick| pick.node == node),
        }
    }

    fn mark(&mut self, node: Node) {
        if let Some(picker) = self.picked_by.get_mut(node as usize) {
            *picker = self.newcomer;
        }
    }

    fn add(&mut self, pick: Member) {
        self.mark(pick.node);
        self.picks.push(pick);
    }

    fn drop_repeats(&mut self) {
        let mut kept = 0;
        for place in 0..self.picks.len() {
            let pick = self.picks[place];
            if !self.is_among_first(kept, pick.node) {
                self.mark(pick.node);
                self.picks[kept] = pick;
                kept += 1;
            }
        }
        self.picks.truncate(kept);
    }
}
