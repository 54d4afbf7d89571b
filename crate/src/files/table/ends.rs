//! Chooses the two columns that hold a link's ends.

use super::Table;
use super::profile::Profile;
use super::sample::Sample;
use super::words::{describes_link, named_ends, twin_ends};
use crate::files::Role;
use crate::files::error::Fault;
use crate::files::names::NameSet;

/// Two columns that share this much of their values are taken to hold the same kind of thing.
pub const ALIKE: f64 = 0.2;

impl Sample<'_> {
    pub fn named_ends(&self) -> Option<[usize; 2]> {
        named_ends(&self.words).or_else(|| twin_ends(&self.words))
    }

    /// The columns that could hold ids: not row numbers, weights or times.
    pub fn possible_ends(&self) -> Vec<&Profile> {
        let mut columns = self.profiles();
        columns.retain(|profile| !describes_link(self.word(profile.column)));
        let times = columns.iter().filter(|profile| is_unix_time(profile)).count();
        let unlikely: [&dyn Fn(&Profile) -> bool; 3] =
            [&|profile| self.is_row_index(profile), &|profile| profile.measured, &|profile| {
                times == 1 && is_unix_time(profile)
            }];
        for is_unlikely in unlikely {
            let dropped: Vec<_> =
                columns.iter().filter(|one| is_unlikely(one)).map(|one| one.column).collect();
            if columns.len() >= dropped.len() + 2 {
                columns.retain(|profile| !dropped.contains(&profile.column));
            }
        }
        columns
    }
}

fn is_unix_time(profile: &Profile) -> bool {
    profile.numeric
        && profile.values.iter().all(|value| matches!(value.len(), 10 | 13) && value.starts_with('1'))
}

impl Table<'_> {
    /// The ends that the caller or the header gives.
    pub(super) fn stated_ends(&self) -> Result<Option<[usize; 2]>, Fault> {
        let named = self.sample.named_ends();
        let partner = |end: usize, side: usize| {
            let pair = named.or_else(|| match &self.sample.possible_ends()[..] {
                [one, other] => Some([one.column, other.column]),
                _ => None,
            });
            let partner = pair.map(|pair| if pair[side] == end { pair[1 - side] } else { pair[side] });
            partner.ok_or_else(|| Fault::question("choose both the source and the target column"))
        };
        Ok(match [self.chosen(&self.choice.source)?, self.chosen(&self.choice.target)?] {
            [Some(source), Some(target)] if source == target => {
                return Err(Fault::question("the source and the target must be different columns"));
            }
            [Some(source), Some(target)] => Some([source, target]),
            [Some(source), None] => Some([source, partner(source, 1)?]),
            [None, Some(target)] => Some([partner(target, 0)?, target]),
            [None, None] => named,
        })
    }

    /// `nodes` are the ids that a table of nodes has given, if any.
    pub(super) fn choose_ends(&mut self, nodes: &NameSet) -> Result<[usize; 2], Fault> {
        if let Some(ends) = self.stated_ends()? {
            return Ok(ends);
        }
        let columns = self.sample.possible_ends();
        let ask = |cause: &str| {
            Fault::question(format!("{cause}: choose the source and the target among {}", self.column_list()))
        };
        if columns.len() < 2 {
            return Err(ask(
                "a link needs two columns of nodes, and fewer were found. Check the separator and the header",
            ));
        }
        let known: Vec<_> =
            columns.iter().copied().filter(|profile| profile.share_in(nodes) >= 0.5).collect();
        let lists_nodes =
            || self.sample.looks_like_nodes(&columns) || self.sample.is_headed_as_nodes(&columns);
        if known.len() < 2 && self.choice.role.is_none() && lists_nodes() {
            let fault = ask(
                "this looks like a table of nodes, and the links are needed too. Add a table with two columns for their ends; or, if these are the links",
            );
            // The preview then agrees with the message, and the role links is there to be chosen.
            self.role = Some(Role::Nodes);
            return Err(fault);
        }
        if self.choice.role.is_none() && self.is_nearly_matrix() {
            let cause = "this looks like a matrix, but its rows and columns have different labels";
            return Err(Fault::question(format!("{cause}: choose the role matrix to read it all the same")));
        }
        let ends = by_content(if known.len() >= 2 { &known } else { &columns }, self.sample.header.is_some());
        ends.ok_or_else(|| ask("it is not clear which two columns are the ends of a link"))
    }
}

/// The first two columns, as is the custom, unless the values point elsewhere.
fn by_content(columns: &[&Profile], has_header: bool) -> Option<[usize; 2]> {
    let [first, second, others @ ..] = columns else { return None };
    let pairs = columns
        .iter()
        .enumerate()
        .flat_map(|(place, one)| columns[place + 1..].iter().map(move |other| [*one, *other]));
    let rivals: Vec<_> = pairs.skip(1).filter(|[one, other]| one.overlap(other) >= ALIKE).collect();
    let in_text = |pair: &&[&Profile; 2]| !pair[0].numeric;
    let places = |pair: [&Profile; 2]| Some(pair.map(|profile| profile.column));
    let customary = places([first, second]);
    if others.is_empty() {
        return customary;
    }
    if first.overlap(second) > 0.0 {
        let third_like_them = rivals.iter().filter(in_text).any(|[one, _]| one.column <= second.column);
        let numbers_rows = first.counts_rows
            && first.filled >= 5
            && rivals.iter().any(|[one, other]| {
                one.column == second.column && one.overlap(other) >= first.overlap(second)
            });
        return customary.filter(|_| !third_like_them && !numbers_rows);
    }
    match rivals[..] {
        [pair] if !pair[0].numeric || !first.numeric || !second.numeric => {
            // Two alike columns of few values are the ends' groups, or two weights.
            let richest = pair[0].values.len().max(pair[1].values.len()) >= second.values.len();
            places(pair).filter(|_| richest && (!pair[0].numeric || pair[0].column <= second.column))
        }
        [] if first.numeric == second.numeric => {
            let minor = |other: &&Profile| {
                if other.numeric {
                    !has_header || !first.numeric
                } else {
                    other.values.len() < second.values.len()
                }
            };
            customary.filter(|_| others.iter().all(minor))
        }
        _ => None,
    }
}
