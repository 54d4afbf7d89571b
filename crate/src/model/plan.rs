//! Where a newcomer's slots lie depends on the groups of the earlier picks, and not on who they were. So many
//! newcomers' draws can be made first and read together, which hides the wait for memory.

use super::link_ends::{Filled, LinkEnds, Member, Odds, Preference};
use super::parameters::Model;
use crate::network::{ByGroup, Group, Node};
use crate::random::{Stock, unit, units};
use std::hint::cold_path;

/// The most draws that are made before any is read: enough to keep the memory busy, and few enough to stay cached.
const MOST_DRAWS: u32 = 256;
const PICKER_TABLE: usize = 2048;

/// A link whose target has been drawn and not yet read.
#[derive(Clone, Copy, Default)]
pub(super) struct Ticket {
    pub slot: u32,
    newcomer: Node,
    before: Filled,
}

/// A newcomer whose draws are not its links: it has none, or has drawn someone twice.
#[derive(Clone, Copy)]
pub(super) struct Snag {
    pub newcomer: Node,
    pub wanted: usize,
    first_ticket: usize,
    before: Filled,
}

/// Newcomers who arrive one after another.
#[derive(Clone, Copy)]
pub(super) struct Queue<'a> {
    pub first: Node,
    pub groups: &'a [Group],
    pub preferences: &'a ByGroup<Preference>,
}

pub(super) struct Plan {
    /// The whole part and the fraction of each group's m.
    activity: ByGroup<(u32, f64)>,
    founders: u32,
    /// The least weight with which a newcomer simply draws.
    least_weight: f64,
    /// Set once every newcomer to come draws exactly `founders` times.
    is_even: bool,
    tickets: Box<[Ticket]>,
    drawn: usize,
    first_snag: Option<Snag>,
    /// The last newcomer that picked any node with this remainder.
    last_picker: Box<[Node; PICKER_TABLE]>,
}

impl Plan {
    /// A plan serves one set of preferences.
    pub fn new(model: &Model) -> Self {
        let founders = model.founders();
        Self {
            activity: ByGroup::from_fn(|group| {
                (model.activity()[group] as u32, model.activity()[group].fract())
            }),
            founders,
            // A weight below ½ is zero, or comes from an h so small that drawing would lose precision.
            least_weight: if model.closure() == 0.0 { 0.5 } else { f64::INFINITY },
            is_even: false,
            tickets: vec![Ticket::default(); MOST_DRAWS.max(founders) as usize].into(),
            drawn: 0,
            first_snag: None,
            last_picker: Box::new([0; PICKER_TABLE]),
        }
    }

    pub fn most_newcomers(&self) -> u32 {
        self.tickets.len() as u32 / self.founders
    }

    /// Draws for a queue as if nobody in it met a snag.
    #[inline(always)]
    pub fn draw(&mut self, queue: Queue, ends: &mut LinkEnds, stream: &mut Stock) {
        self.first_snag = None;
        match (self.is_even, self.founders) {
            // With only two draws, the loop over them costs as much as they do. The paper uses two.
            (true, 2) => self.draw_evenly::<true>(queue, ends, stream),
            (true, _) => self.draw_evenly::<false>(queue, ends, stream),
            (false, _) => self.draw_in_turn(queue, ends, stream),
        }
    }

    #[inline(never)]
    fn draw_evenly<const IS_TWO: bool>(&mut self, queue: Queue, ends: &mut LinkEnds, stream: &mut Stock) {
        let wanted = if IS_TWO { 2 } else { self.founders as usize };
        self.drawn = wanted * queue.groups.len();
        let (mut draws, mut tickets) = (stream.take(self.drawn), &mut self.tickets[..self.drawn]);
        let (mut filled, slots, mut node) = (ends.filled, &mut ends.slots[..], queue.first);
        for &group in queue.groups {
            let (own_draws, own_tickets);
            (own_draws, draws) = draws.split_at(wanted);
            (own_tickets, tickets) = tickets.split_at_mut(wanted);
            let odds = filled.odds(slots, &queue.preferences[group]);
            write_tickets(Member { node, group }, &odds, own_draws, own_tickets, &mut filled, slots);
            node += 1;
        }
        ends.filled = filled;
    }

    /// Stops after a newcomer who can't simply draw.
    #[inline(never)]
    fn draw_in_turn(&mut self, queue: Queue, ends: &mut LinkEnds, stream: &mut Stock) {
        let (mut filled, slots, mut drawn) = (ends.filled, &mut ends.slots[..], 0);
        // Weights only grow, so a group that can draw now always will.
        self.is_even = self.founders <= MOST_DRAWS
            && Group::BOTH.iter().all(|&group| {
                self.activity[group] == (self.founders, 0.0)
                    && filled.odds(slots, &queue.preferences[group]).weight() >= self.least_weight
            });
        for (node, &group) in (queue.first..).zip(queue.groups) {
            let (whole, fraction) = self.activity[group];
            // floor(m) or ceil(m), with mean m.
            let wanted = if node < self.founders {
                0
            } else {
                whole + u32::from(fraction > 0.0 && unit(stream) < fraction)
            } as usize;
            let odds = filled.odds(slots, &queue.preferences[group]);
            let cannot_draw = odds.weight() < self.least_weight;
            if cannot_draw || !(1..=MOST_DRAWS as usize).contains(&wanted) {
                cold_path();
                self.first_snag.get_or_insert(Snag {
                    newcomer: node,
                    wanted,
                    first_ticket: drawn,
                    before: filled,
                });
                if cannot_draw {
                    break;
                }
            }
            let tickets = &mut self.tickets[drawn..][..wanted];
            write_tickets(Member { node, group }, &odds, stream.take(wanted), tickets, &mut filled, slots);
            drawn += wanted;
        }
        (ends.filled, self.drawn) = (filled, drawn);
    }

    /// Makes the links, up to the first snag. The draws after that newcomer's are thrown away unseen.
    #[inline(never)]
    pub fn carry_out(&mut self, ends: &mut LinkEnds, links: &mut Vec<[Node; 2]>) -> Option<Snag> {
        let tickets = &self.tickets[..self.first_snag.map_or(self.drawn, |snag| snag.first_ticket)];
        ends.fetch(tickets.iter().map(|ticket| ticket.slot));
        let (slots, made, last_picker) = (&mut ends.slots[..], links.len(), &mut *self.last_picker);
        links.resize(made + tickets.len(), [0; 2]);
        let (links_made, mut next) = (&mut links[made..], 0);
        while let Some(doubtful) = read_tickets(&tickets[next..], slots, &mut links_made[next..], last_picker)
        {
            next += doubtful + 1;
            let link @ [newcomer, _] = links_made[next - 1];
            let is_own = |ticket: &&Ticket| ticket.newcomer == newcomer;
            let first_ticket = next - tickets[..next].iter().rev().take_while(is_own).count();
            if links_made[first_ticket..next - 1].contains(&link) {
                let wanted = next - first_ticket + tickets[next..].iter().take_while(is_own).count();
                self.first_snag =
                    Some(Snag { newcomer, wanted, first_ticket, before: tickets[first_ticket].before });
                break;
            }
        }
        let snag = self.first_snag?;
        links.truncate(made + snag.first_ticket);
        ends.filled = snag.before;
        Some(snag)
    }

    /// The draws that a snagged newcomer has made.
    pub fn tickets_of(&self, snag: &Snag) -> &[Ticket] {
        &self.tickets[snag.first_ticket..self.drawn.min(snag.first_ticket + snag.wanted)]
    }
}

/// Turns a newcomer's draws into tickets. Its own ends need no reading, so they go in at once.
#[inline(always)]
fn write_tickets(
    newcomer: Member,
    odds: &Odds,
    draws: &[u64],
    tickets: &mut [Ticket],
    filled: &mut Filled,
    slots: &mut [Node],
) {
    let mut ticket = |(slot, group)| {
        let before = *filled;
        filled.add(group, 1);
        Ticket { slot, newcomer: newcomer.node, before }
    };
    let ((ticket_pairs, odd_ticket), (draw_pairs, odd_draw)) = (tickets.as_chunks_mut(), draws.as_chunks());
    for (pair, &draws) in ticket_pairs.iter_mut().zip(draw_pairs) {
        let [first, second] = odds.draw(units(draws));
        *pair = [ticket(first), ticket(second)];
    }
    if let ([last], &[draw]) = (odd_ticket, odd_draw) {
        *last = ticket(odds.draw(units([draw, draw]))[0]);
    }
    filled.put_several(newcomer, draws.len() as u32, slots);
}

/// Turns tickets into links, stopping after one whose target its newcomer may have drawn before.
#[inline(always)]
fn read_tickets(
    tickets: &[Ticket],
    slots: &mut [Node],
    links: &mut [[Node; 2]],
    last_picker: &mut [Node; PICKER_TABLE],
) -> Option<usize> {
    tickets.iter().zip(links).position(|(&Ticket { slot, newcomer, before }, link)| {
        let target = slots[slot as usize];
        slots[before.next_beside(slot) as usize] = target;
        *link = [newcomer, target];
        // One look at a small table clears nearly every pick, with no loop over the earlier ones.
        std::mem::replace(&mut last_picker[target as usize % PICKER_TABLE], newcomer) == newcomer
    })
}
