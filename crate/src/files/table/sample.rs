//! The first rows of a table.

use super::header::{self, Top};
use super::profile::{EARLY_COLUMNS, Profile, most_common};
use super::{Rows, stacked, words};
use crate::files::TableChoice;
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::notes::clipped;
use crate::files::rows::Row;
use crate::files::spelling::tidy;
use std::cell::OnceCell;

const ROWS: usize = 1000;
const BYTES: usize = 500_000;
const FEWEST_ROWS: usize = 5;

pub struct Sample<'a> {
    pub header: Option<Row<'a>>,
    /// The columns' names, all different.
    pub columns: Vec<String>,
    /// The header's cells in plain form, or nothing without a header.
    pub words: Vec<String>,
    pub rows: Vec<Row<'a>>,
    pub first_line: usize,
    /// Whether the rows above the header are another table, not titles.
    pub is_under_table: bool,
    /// Whether `rows` are all that there are.
    pub complete: bool,
    pub fault: Option<Fault>,
    profiles: OnceCell<Vec<Profile>>,
}

impl<'a> Sample<'a> {
    pub fn new(mut source: Rows<'a>, choice: &TableChoice) -> Self {
        let (mut rows, mut comment, mut bytes) = (Vec::new(), None, 0);
        let (complete, fault) = loop {
            let mut row = Row::default();
            match source.read(&mut row) {
                Ok(true) if rows.len() >= ROWS || (bytes > BYTES && rows.len() >= FEWEST_ROWS) => {
                    break (false, None);
                }
                Ok(true) if row.is_comment() => comment = if rows.is_empty() { Some(row) } else { comment },
                Ok(true) => {
                    bytes += row.cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
                    rows.push(row);
                }
                outcome => break (true, outcome.err()),
            }
        };
        let Top { mut header, start } = header::find(&rows, comment, choice);
        let after_top = start.checked_sub(1).map_or(0, |last| rows[last].line + 1);
        let first_line = rows.get(start).map_or(after_top, |row| row.line);
        let is_under_table = stacked::is_table_above(&rows[..start.saturating_sub(1)], &rows[start..]);
        rows.drain(..start);
        rows.retain(|row| header.as_ref().is_none_or(|header| !row.repeats(header)));

        let usual = most_common(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        // R leaves the column of row names out of the header.
        if let Some(header) =
            header.as_mut().filter(|header| !header.text.is_empty() && header.cells.len() + 1 == usual)
            && rows.iter().all(|row| !row.cell(usual - 1).is_empty())
            && Profile::new(&rows, 0).is_unique()
            && (header.text.starts_with('"')
                || Profile::new(&rows, 0).counts_rows
                || super::matrix::fits_labels(header, &rows))
        {
            header.cells.insert(0, "".into());
        }
        let in_sheet = rows.first().is_some_and(|row| row.text.is_empty());
        let width =
            header.as_ref().map_or(widest, |header| header.cells.len().max(if in_sheet { usual } else { 0 }));
        let name = |column: usize| header.as_ref().map_or("", |header| header.cell(column));
        let words = header.iter().flat_map(|_| (0..width).map(|column| words::plain(name(column)))).collect();
        let columns = distinct_names((0..width).map(name));
        Self {
            header,
            columns,
            words,
            rows,
            first_line,
            is_under_table,
            complete,
            fault,
            profiles: OnceCell::new(),
        }
    }

    pub fn word(&self, column: usize) -> &str {
        self.words.get(column).map_or("", String::as_str)
    }

    /// The lines from one row to the next: 2 where a blank line follows every row.
    pub fn line_step(&self) -> usize {
        self.rows.windows(2).map(|pair| pair[1].line.saturating_sub(pair[0].line)).min().unwrap_or(1)
    }

    /// The early columns that hold anything.
    pub fn profiles(&self) -> Vec<&Profile> {
        let all = (0..self.columns.len().min(EARLY_COLUMNS)).map(|column| Profile::new(&self.rows, column));
        self.profiles.get_or_init(|| all.collect()).iter().filter(|profile| profile.filled > 0).collect()
    }

    /// Whether a column is the row numbers that R and pandas add.
    pub fn is_row_index(&self, profile: &Profile) -> bool {
        let unnamed =
            matches!(self.word(profile.column), "" | "x" | "unnamed0" | "index" | "row" | "no" | "nr");
        self.header.is_some() && unnamed && profile.numeric && profile.is_unique()
    }
}

fn distinct_names<'a>(given: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = NameSet::default();
    let named = given.zip(1..).map(|(name, place)| {
        let mut name = if name.is_empty() { format!("column {place}") } else { clipped(&tidy(name)) };
        if seen.contains(&name) {
            name = format!("{name} (column {place})");
        }
        seen.add(&name);
        name
    });
    named.collect()
}
