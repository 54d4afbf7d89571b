use super::profile::most_common;
use super::words::{id_rank, plain};
use crate::files::Separator;
use crate::files::rows::{Row, TextRows};
use crate::files::spelling::number;
use std::cmp::Reverse;

const ROWS: usize = 100;

/// The separator that splits the most rows into one same number of cells. Spaces come last, as names hold them.
pub fn detect(text: &str) -> Separator {
    let spaced = first_rows(text, Separator::Space);
    let candidates = [Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma];
    let scored = candidates.into_iter().enumerate().filter_map(|(order, separator)| {
        let rows = first_rows(text, separator);
        // Titles may outnumber the rows of a short table, but they are at the top.
        let lower = &rows[rows.len() / 2..];
        let width = most_common(lower.iter().map(|row| row.cells.len()).filter(|&width| width > 1))?;
        let split = lower.iter().filter(|row| row.cells.len() > 1).count();
        let fitting = rows.iter().filter(|row| row.cells.len() == width).count();
        let in_prose = separator == Separator::Comma && rows.iter().all(|row| row.text.contains(", "));
        let score = (fitting, separator == Separator::Tab, !in_prose, width, Reverse(order));
        (split * 2 >= lower.len()).then_some((score, separator))
    });
    match scored.max_by_key(|(score, _)| *score) {
        Some((_, Separator::Comma)) if !spaced.is_empty() && spaced.iter().all(commas_are_in_data) => {
            Separator::Space
        }
        Some((_, Separator::Tab)) if mixes_tabs_and_spaces(text) => Separator::Space,
        Some((_, separator)) => separator,
        None if spaced.first().is_some_and(heads_one_column) => Separator::Comma,
        None => Separator::Space,
    }
}

fn first_rows(text: &str, separator: Separator) -> Vec<Row<'_>> {
    let mut rows = TextRows::new(text, separator);
    let next = || {
        let mut row = Row::default();
        rows.read(&mut row).ok()?.then_some(row)
    };
    std::iter::from_fn(next).filter(|row| !row.is_comment()).take(ROWS).collect()
}

/// As in `a b 0,5`, or NetworkX's `a b {'weight': 1, 'kind': 2}`.
fn commas_are_in_data(row: &Row) -> bool {
    let holds = |(column, cell): (usize, &str)| {
        !cell.contains(',') || (column >= 2 && (cell.starts_with('{') || number(cell).is_some()))
    };
    row.filled().enumerate().all(holds)
}

/// Some rows have a space where others have a tab, and no row has both.
fn mixes_tabs_and_spaces(text: &str) -> bool {
    let rows = first_rows(text, Separator::Tab);
    let mut spaced = rows.iter().filter(|row| row.filled().any(|cell| cell.contains(' '))).peekable();
    spaced.peek().is_some() && spaced.all(|row| row.cells.len() == 1 && row.line > rows[0].line)
}

fn heads_one_column(row: &Row) -> bool {
    row.cells.len() == 1 && id_rank(&plain(row.cell(0))).is_some()
}
