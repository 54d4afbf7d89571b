use super::link_ends::{LinkEnds, Member, Preference, Ticket};
use super::parameters::{Era, Model};
use super::picker::{Picker, Turn};
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose, Stream, unit};
use rand::RngExt;
use std::hint::black_box;
use std::ops::Range;

/// The most draws that are made before any is read: enough to keep the memory busy, and few enough to stay cached.
const MOST_DRAWS_AHEAD: u32 = 256;
/// An array of fewer link ends than this stays in the processor's cache without help.
const CACHED_ENDS: usize = 1 << 16;

const PICKER_TABLE: usize = 2048;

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
    let most_ahead = (MOST_DRAWS_AHEAD / model.founders()).max(1);
    for Era { mut arrivals, taste, .. } in eras {
        let preferences = ByGroup::from_fn(|group| Preference::new(taste[group]));
        let mut ahead = 1;
        while !arrivals.is_empty() {
            let planned = growth.plan(arrivals.start..arrivals.end.min(arrivals.start + ahead), &preferences);
            arrivals.start = growth.admit_as_planned(arrivals.start);
            if arrivals.start == planned {
                // Repeats are common while the network is small, and each wastes the draws after it.
                ahead = most_ahead.min(2 * ahead).min(8 + planned / 256);
            } else {
                growth.admit_with_care(arrivals.start, planned, &preferences);
                arrivals.start += 1;
                ahead = 1.max(ahead / 4);
            }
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
#[inline(always)]
fn links_wanted((whole, fraction): (u32, f64), stream: &mut Stream) -> u32 {
    whole + u32::from(fraction > 0.0 && unit(stream) < fraction)
}

/// Where a newcomer's slots lie depends on the groups of the earlier picks, and not on who they were. So
/// many newcomers' draws can be made first and read together, which hides the wait for memory. A newcomer
/// who draws someone twice is finished with care, and the draws after it are thrown away unseen.
struct Growth<'a> {
    /// The whole part and the fraction of each group's m.
    activity: ByGroup<(u32, f64)>,
    founders: u32,
    is_plain: bool,
    stream: Stream,
    groups: &'a [Group],
    links: Vec<[Node; 2]>,
    ends: LinkEnds,
    picker: Picker,
    /// How many links each planned newcomer wants.
    wanted: Vec<u32>,
    tickets: Vec<Ticket>,
    tickets_used: usize,
    /// The last newcomer that picked any node with this remainder.
    last_picker: Box<[Node; PICKER_TABLE]>,
}

impl<'a> Growth<'a> {
    fn new(model: &Model, groups: &'a [Group], stream: Stream) -> Self {
        let most_links = model.most_links() as usize;
        Self {
            activity: ByGroup::from_fn(|group| {
                (model.activity()[group] as u32, model.activity()[group].fract())
            }),
            founders: model.founders(),
            is_plain: model.closure() == 0.0,
            stream,
            groups,
            links: Vec::with_capacity(most_links),
            ends: LinkEnds::with_room_for(2 * most_links),
            picker: Picker::new(model),
            wanted: Vec::new(),
            tickets: Vec::new(),
            tickets_used: 0,
            last_picker: Box::new([0; PICKER_TABLE]),
        }
    }

    /// Draws for `newcomers`, stopping after one who can't simply draw. Returns the first that is unplanned.
    #[inline(never)]
    fn plan(&mut self, newcomers: Range<Node>, preferences: &ByGroup<Preference>) -> Node {
        let (mut stream, mut filled) = (self.stream.clone(), self.ends.filled);
        let (activity, founders, is_plain) = (self.activity, self.founders, self.is_plain);
        self.wanted.clear();
        self.tickets.resize(newcomers.len() * founders as usize, Ticket { slot: 0, group: Group::Majority });
        let mut drawn = 0;
        for node in newcomers.clone() {
            let group = self.groups[node as usize];
            let wanted = if node < founders { 0 } else { links_wanted(activity[group], &mut stream) };
            self.wanted.push(wanted);
            let (before, preference) = (filled, &preferences[group]);
            // A weight below ½ is zero, or comes from an h so small that drawing would lose precision.
            if !is_plain || before.weight(preference) < 0.5 {
                break;
            }
            for ticket in &mut self.tickets[drawn..][..wanted as usize] {
                *ticket = before.draw(preference, unit(&mut stream));
                filled.add(ticket.group, 1);
            }
            filled.add(group, wanted);
            drawn += wanted as usize;
        }
        self.tickets.truncate(drawn);
        self.stream = stream;
        if self.ends.slots.len() > CACHED_ENDS {
            // WebAssembly has no prefetch, but a loop of bare loads does the same.
            black_box(self.tickets.iter().fold(0, |any, ticket| any ^ self.ends.slots[ticket.slot as usize]));
        }
        newcomers.start + self.wanted.len() as Node
    }

    /// Links the planned newcomers from `first` on. Returns the first that has no draws or a repeat among them.
    #[inline(never)]
    fn admit_as_planned(&mut self, first: Node) -> Node {
        let (slots, mut filled) = (&mut self.ends.slots[..], self.ends.filled);
        let (mut node, mut used, made) = (first, 0, self.links.len());
        let last_picker = &mut *self.last_picker;
        self.links.resize(made + self.tickets.len(), [0; 2]);
        for &wanted in &self.wanted {
            let picks = used..used + wanted as usize;
            let Some(tickets) =
                self.tickets.get(picks.clone()).filter(|_| (1..=MOST_DRAWS_AHEAD).contains(&wanted))
            else {
                break;
            };
            let (links, newcomer) =
                (&mut self.links[made..][picks], Member { node, group: self.groups[node as usize] });
            let (mut after, mut has_repeat) = (filled, false);
            for (place, &Ticket { slot, group }) in tickets.iter().enumerate() {
                let target = slots[slot as usize];
                // One look at a small table clears nearly every pick, with no loop over the earlier ones.
                let may_repeat =
                    std::mem::replace(&mut last_picker[target as usize % PICKER_TABLE], node) == node;
                has_repeat |= may_repeat && links[..place].iter().any(|link| link[1] == target);
                links[place] = [node, target];
                after.put(Member { node: target, group }, slots);
            }
            if has_repeat {
                break;
            }
            after.put_several(newcomer, wanted, slots);
            self.picker.linked[newcomer.group] += 1;
            (filled, node, used) = (after, node + 1, used + tickets.len());
        }
        self.links.truncate(made + used);
        (self.ends.filled, self.tickets_used) = (filled, used);
        node
    }

    /// Links one planned newcomer, keeping the draws that it has and making up the rest.
    fn admit_with_care(&mut self, node: Node, planned_end: Node, preferences: &ByGroup<Preference>) {
        let newcomer = Member { node, group: self.groups[node as usize] };
        let wanted = self.wanted[self.wanted.len() - (planned_end - node) as usize] as usize;
        let drawn = &self.tickets[self.tickets_used..];
        let turn = Turn {
            newcomer,
            wanted,
            drawn: &drawn[..wanted.min(drawn.len())],
            preference: &preferences[newcomer.group],
        };
        for &target in self.picker.pick(turn, &self.ends, self.groups, &mut self.stream) {
            self.links.push([node, target.node]);
            self.ends.add(target);
            self.ends.add(newcomer);
        }
    }
}
