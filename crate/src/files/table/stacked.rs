//! Notices a second table under the first, whose rows would otherwise pass for the first one's.

use super::profile::EARLY_COLUMNS;
use super::words::{id_rank, is_known, named_ends, plain, twin_ends};
use super::{Rows, Table};
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::rows::Row;
use crate::files::spelling::{is_missing, is_one_of, number};

fn second_table(line: usize) -> Fault {
    let advice = "give the links and the nodes separately, each as a file or a sheet with one header on top";
    Fault::at(line, format!("a second table starts here, with a header of its own: {advice}"))
}

/// Whether the rows above a header are no titles, since they name nodes that the rows below have too.
pub fn is_table_above(above: &[Row], below: &[Row]) -> bool {
    let wide: Vec<_> = above.iter().filter(|row| !row.is_marked() && row.filled().count() > 1).collect();
    if wide.len() < 2 {
        return false;
    }
    let values: NameSet = below.iter().flat_map(early_cells).map(String::from).collect();
    // A title such as "Wave,2" may share a number with the table by chance.
    let shares = |row: &Row| {
        let mut cells = early_cells(row).enumerate();
        cells.any(|(place, cell)| (place == 0 || number(cell).is_none()) && values.contains(cell))
    };
    wide.into_iter().filter(|row| shares(row)).count() > 1
}

/// Quick enough to ask of every row.
#[inline]
pub fn may_start_header(row: &Row) -> bool {
    is_one_of(&["id", "node", "name", "source", "from"], row.cell(0))
}

fn early_cells<'a>(row: &'a Row) -> impl Iterator<Item = &'a str> {
    row.filled().take(EARLY_COLUMNS)
}

impl Table<'_> {
    /// Looks at every row of the sample. Further down, `each_row` looks only after a gap or a usual first name.
    pub(super) fn check_single(&self) -> Result<(), Fault> {
        if let Some(header) = self.sample.header.as_ref().filter(|_| self.sample.is_under_table) {
            return Err(second_table(header.line));
        }
        let (rows, step) = (&self.sample.rows, self.sample.line_step());
        let second = (1..rows.len()).find(|&place| {
            let (above, row) = (&rows[place - 1], &rows[place]);
            let set_apart = row.line > above.line + step || above.filled().count() == 1;
            self.is_another_header(row, set_apart, &[])
        });
        second.map_or(Ok(()), |place| Err(second_table(rows[place].line)))
    }

    /// As `is_another_header`, for a row below the sample. `rest` gives the rows after it.
    #[cold]
    pub(super) fn check_below_sample(&self, row: &Row, set_apart: bool, mut rest: Rows) -> Result<(), Fault> {
        const NEXT_ROWS: usize = 3;
        if !self.is_another_header(row, set_apart, &[]) {
            return Ok(());
        }
        let next = std::iter::from_fn(|| {
            let mut row = Row::default();
            rest.read(&mut row).ok()?.then_some(row)
        });
        let next: Vec<_> = next.take(NEXT_ROWS).collect();
        if self.is_another_header(row, set_apart, &next) { Err(second_table(row.line)) } else { Ok(()) }
    }

    /// Columns' names don't come again as data, in the sample or in `next`. Without a gap, only the surest count.
    fn is_another_header(&self, row: &Row, set_apart: bool, next: &[Row]) -> bool {
        let is_word = |cell: &str| number(cell).is_none() && !is_missing(cell);
        // None of the surest names has a digit, and most ids do.
        let is_id = !set_apart && row.cell(0).bytes().any(|byte| byte.is_ascii_digit());
        if is_id || !early_cells(row).all(is_word) || row.filled().count() < 2 {
            return false;
        }
        let words: Vec<_> = early_cells(row).map(plain).collect();
        let rows = &self.sample.rows;
        let named = if set_apart {
            let above = &rows[..rows.partition_point(|above| above.line < row.line)];
            words.iter().any(|word| is_known(word))
                || named_ends(&words).is_some()
                || twin_ends(&words).is_some_and(|[first, _]| {
                    let shared = &words[first][..words[first].len() - 1];
                    // user1 and user2 are data in a table that starts with user7.
                    id_rank(shared).is_some()
                        && !rows
                            .iter()
                            .take(1)
                            .flat_map(early_cells)
                            .any(|top| plain(top).starts_with(shared))
                })
                || (above.len() > 1 && above.iter().all(|above| number(above.cell(0)).is_some()))
        } else {
            self.choice.role.is_none()
                && (words[0] == "id"
                    || (id_rank(&words[0]).is_some() && is_known(&words[1]))
                    || named_ends(&words[..2]).is_some())
        };
        let shares_a_cell = |other: &Row| {
            other.cells != row.cells && early_cells(other).any(|cell| early_cells(row).any(|own| own == cell))
        };
        named && !rows.iter().chain(next).any(shares_a_cell)
    }
}
