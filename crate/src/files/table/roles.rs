//! Decides which table holds the links.

use super::ends::ALIKE;
use super::profile::Profile;
use super::sample::Sample;
use super::words::{id_rank, is_known, plain};
use super::{Rows, Table};
use crate::files::error::Fault;
use crate::files::{FileError, Role};

const LINK_NAMES: [&str; 7] = ["edge", "link", "ties", "relation", "connection", "contact", "friendship"];
const NODE_NAMES: [&str; 7] = ["node", "vertices", "people", "meta", "attribute", "member", "label"];

pub fn holds_links(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Links | Role::Matrix | Role::Neighbours))
}

/// Gives the tables of links their role. Those left without one may describe nodes.
pub fn assign(tables: &mut [Table], graph_file: Option<&str>) -> Result<(), FileError> {
    for table in tables.iter_mut() {
        table.role = table.chosen_role().or_else(|| table.evident_role());
        if let Some(fault) = table.sample.fault.take().filter(|_| table.role != Some(Role::Ignore)) {
            return Err(table.error(fault));
        }
        if table.role.is_none() && table.is_flawed_matrix() {
            return Err(table.error(Fault::question(
                "this looks like a matrix, but it is not square, its two sets of labels differ, or a cell is no \
                 number. Remove any totals and remarks, or choose the role matrix to read it all the same",
            )));
        }
    }
    let sources: Vec<_> = tables.iter().filter(|table| holds_links(table.role)).collect();
    if let Some(unasked) = sources.iter().rfind(|table| table.chosen_role().is_none()) {
        let other = sources.iter().find(|other| !std::ptr::eq(**other, *unasked)).map(|other| other.title());
        if let Some(other) = other.or(graph_file.map(String::from)) {
            let advice = "choose the role links for each to merge them, or nodes or ignore for one";
            return Err(
                unasked.error(Fault::question(format!("this and {other} both seem to hold links: {advice}")))
            );
        }
    }
    if sources.is_empty() && graph_file.is_none() { assign_likeliest(tables) } else { Ok(()) }
}

fn assign_likeliest(tables: &mut [Table]) -> Result<(), FileError> {
    let undecided = tables.iter().enumerate().filter(|(_, table)| table.role.is_none());
    let score = |table: &Table| if tables.len() > 1 { table.link_score() } else { 0 };
    let scores: Vec<_> = undecided.map(|(place, table)| (score(table), place)).collect();
    let Some(&(best, place)) = scores.iter().max() else {
        let fault = Fault::question("no table holds links: add one, or choose the role links for one");
        return tables.first().map_or(Ok(()), |table| Err(fault.in_file(table.file)));
    };
    if let Some(&(_, other)) = scores.iter().find(|&&(score, other)| score == best && other != place) {
        let cause = format!("it is not clear whether this or {} holds the links", tables[other].title());
        return Err(tables[place].error(Fault::question(cause + ": choose the role of each")));
    }
    tables[place].role = Some(Role::Links);
    Ok(())
}

impl Table<'_> {
    pub(super) fn chosen_role(&self) -> Option<Role> {
        let choice = &self.choice;
        let by_ends = (choice.source.is_some() || choice.target.is_some()).then_some(Role::Links);
        choice.role.or(by_ends).or(choice.id.as_ref().map(|_| Role::Nodes))
    }

    fn evident_role(&self) -> Option<Role> {
        let hidden = matches!(self.rows, Rows::Sheet(sheet, _) if sheet.hidden);
        if hidden
            || (self.sheet.is_some() && self.sample.rows.is_empty() && self.sample.named_ends().is_none())
        {
            Some(Role::Ignore)
        } else if self.looks_like_matrix() {
            Some(Role::Matrix)
        } else if self.file.to_lowercase().trim_end_matches(".gz").ends_with(".adjlist") {
            Some(Role::Neighbours)
        } else {
            self.sample.named_ends().map(|_| Role::Links)
        }
    }

    /// How much more it looks like links than like nodes.
    fn link_score(&self) -> i32 {
        let columns = self.sample.possible_ends();
        let [first, second, ..] = &columns[..] else { return i32::MIN };
        let name = plain(self.sheet.unwrap_or(self.file).rsplit(['/', '\\']).next().unwrap_or_default());
        let called = |words: [&str; 7]| i32::from(words.iter().any(|word| name.contains(word)));
        2 * (called(LINK_NAMES) - called(NODE_NAMES)) - 3 * i32::from(self.sample.looks_like_nodes(&columns))
            + 2 * i32::from(!first.is_unique())
            + i32::from(first.overlap(second) >= ALIKE)
            + i32::from(second.values.len() * 5 > second.filled * 4)
    }
}

impl Sample<'_> {
    /// Whether the header names a column of ids, one for each row, and the table doesn't start as `name,friend` does.
    pub fn is_headed_as_nodes(&self, columns: &[&Profile]) -> bool {
        // Numbers are no evidence: scores and codes fall among numbered ids by chance.
        let starts_with_links = matches!(columns, [first, second, ..] if !second.numeric
            && second.share_in(&first.values) >= 0.5
            && self.rows.iter().filter(|row| row.cell(first.column) == row.cell(second.column)).count() * 2 < self.rows.len());
        let holds_ids =
            |profile: &Profile| id_rank(self.word(profile.column)).is_some() && profile.is_mostly_unique();
        !starts_with_links && columns.iter().copied().any(holds_ids)
    }

    /// Whether it has a column of ids beside known traits, and no column that refers to those ids.
    pub fn looks_like_nodes(&self, columns: &[&Profile]) -> bool {
        let rank = |profile: &Profile| id_rank(self.word(profile.column));
        let Some(ids) = columns.iter().find(|profile| rank(profile).is_some() && profile.is_mostly_unique())
        else {
            return false;
        };
        let others = || {
            columns.iter().filter(|other| other.column != ids.column && !is_known(self.word(other.column)))
        };
        others().all(|other| other.overlap(ids) < ALIKE)
            && others().filter(|other| other.values.len() > 2).count() < 2
    }
}
