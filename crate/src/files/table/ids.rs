//! Chooses the column of a node table that links refer to.

use super::Table;
use super::profile::{EARLY_COLUMNS, Profile};
use super::words::id_rank;
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::notes::Notes;
use crate::files::spelling::{tidy, without_zero_fraction};

pub struct IdColumn {
    pub column: usize,
    /// How many of the links' ids it holds.
    pub matches: usize,
    pub named: bool,
}

impl Table<'_> {
    /// The column that holds most of `linked`. Among columns that hold about as many, names and order decide.
    pub(super) fn choose_id(&self, linked: &NameSet) -> Result<IdColumn, Fault> {
        let matches = self.matches(linked)?;
        let found = |column: usize, named| IdColumn {
            column,
            matches: matches.get(column).copied().unwrap_or(0),
            named,
        };
        if let Some(column) = self.chosen(&self.choice.id)? {
            return Ok(found(column, true));
        }
        if self.sample.rows.is_empty() {
            return Err("the table has no rows".into());
        }
        let rank = |column: usize| id_rank(self.sample.word(column));
        let mut columns = self.sample.profiles();
        columns.retain(|profile| profile.is_mostly_unique() || rank(profile.column).is_some());
        let most = columns.iter().map(|profile| matches[profile.column]).max().unwrap_or(0);
        let doubt = |profile: &Profile| {
            let (column, rank) = (profile.column, rank(profile.column));
            let index = self.sample.is_row_index(profile);
            // Row numbers that hold more of the ids than any other column are the ids, as in a pandas index.
            let short = matches[column] * 10 < most * if rank.is_some() { 5 } else { 9 };
            (
                short,
                !profile.is_mostly_unique(),
                rank.is_none(),
                index,
                usize::MAX - matches[column],
                rank,
                column,
            )
        };
        let best = columns
            .iter()
            .min_by_key(|profile| doubt(profile))
            .map(|best| found(best.column, rank(best.column).is_some()));
        best.ok_or_else(|| {
            let cause =
                "no column has a different id in each row. If it is a table of nodes, choose its id among";
            Fault::question(format!("{cause} {}; or else choose its role", self.column_list()))
        })
    }

    /// How many of `linked` each early column holds, over the whole table.
    fn matches(&self, linked: &NameSet) -> Result<Vec<usize>, Fault> {
        let width = self.sample.columns.len().min(EARLY_COLUMNS);
        let (mut matches, mut seen_in) = (vec![0; width], vec![0_u32; linked.len()]);
        self.each_row(&mut Notes::default(), |row| {
            for (column, count) in matches.iter_mut().enumerate() {
                let id = tidy(row.cell(column));
                if let Some(place) = linked.find(&id).or_else(|| linked.find(without_zero_fraction(&id))) {
                    let columns = &mut seen_in[place as usize];
                    *count += usize::from(*columns & 1 << column == 0);
                    *columns |= 1 << column;
                }
            }
            Ok(())
        })?;
        Ok(matches)
    }
}

const _: () = assert!(EARLY_COLUMNS <= u32::BITS as usize, "a node's columns are kept as the bits of a u32");
