//! Finds where the titles end, and whether the table has a header.

use super::profile::{EARLY_COLUMNS, Profile, most_common};
use super::words::{id_rank, is_known, named_ends, plain, twin_ends};
use crate::files::rows::{Row, trimmed};
use crate::files::spelling::{is_missing, number};
use crate::files::{Column, TableChoice};

/// A header is looked for this far down.
const TOP_ROWS: usize = 30;
/// Titles that are as wide as the table are believed only this far down.
const TITLE_ROWS: usize = 6;

pub struct Top<'a> {
    pub header: Option<Row<'a>>,
    /// The first row of data.
    pub start: usize,
}

/// `comment` is the last one above `rows`, where public collections put the header.
pub fn find<'a>(rows: &[Row<'a>], comment: Option<Row<'a>>, choice: &TableChoice) -> Top<'a> {
    let marked = leading_marked(rows);
    let body = &rows[marked..];
    let width = most_common(body.iter().map(|row| row.filled().count())).unwrap_or(0);
    let headless = Top { header: None, start: marked + titles(body, width) };
    if choice.header == Some(false) {
        return headless;
    }
    // Above a pandas index the header has no name, so `,party` is a header and not a title.
    let over_index =
        body.first().is_some_and(|row| row.cell(0).is_empty() && row.filled().count() + 1 == width);
    let top = if over_index && !follows_gap(body, 1) { marked } else { headless.start };
    let is_full = |row: &Row| row.filled().count() + usize::from(over_index) >= width.min(2);
    let first = rows[top..].iter().position(is_full);
    let first = first.map(|place| top + place).filter(|&place| place < TOP_ROWS + marked);
    let named = named_row(body, choice).map(|place| place + marked);
    if let Some(place) = named.or(first.filter(|&place| looks_like_header(&rows[place], &rows[place + 1..])))
    {
        return under(rows, place);
    }
    let commented = rows[..marked].last().cloned().or(comment).and_then(|row| uncommented(row, body));
    match (commented, first) {
        (Some(header), _) => Top { header: Some(header), start: marked },
        (None, Some(place)) if choice.header == Some(true) => under(rows, place),
        _ => headless,
    }
}

/// A header may be followed by Markdown's rule, or by units in brackets.
fn under<'a>(rows: &[Row<'a>], place: usize) -> Top<'a> {
    let rule = |cell: &str| cell.len() >= 3 && cell.bytes().all(|byte| b"-:+=".contains(&byte));
    let unit = |cell: &str| cell.starts_with(['(', '[']) && cell.ends_with([')', ']']);
    let all = |offset: usize, is: &dyn Fn(&str) -> bool| {
        rows.get(place + offset).is_some_and(|row| !row.text.starts_with('"') && row.filled().all(is))
    };
    let units = all(1, &unit) && rows.len() > place + 2 && !all(2, &unit);
    Top { header: Some(rows[place].clone()), start: place + 1 + usize::from(units || all(1, &rule)) }
}

/// How many rows at the top are comments with no space after the mark, unless ids are hashtags here.
fn leading_marked(rows: &[Row]) -> usize {
    let count = rows.iter().take_while(|row| row.is_marked()).count();
    let tagged = |cell: &str| cell.len() > 1 && cell.starts_with(['#', '%']);
    let hashtags = rows[count..].iter().any(Row::is_marked) || rows.iter().any(|row| tagged(row.cell(1)));
    if hashtags || count == rows.len() { 0 } else { count }
}

/// How many rows at the top are titles: narrow ones above a gap, or a lone phrase.
fn titles(rows: &[Row], width: usize) -> usize {
    let narrow = rows.iter().take(TOP_ROWS).take_while(|row| row.filled().count() < width).count();
    let above_gap = (1..=narrow).rev().find(|&place| follows_gap(rows, place)).unwrap_or(0);
    let phrase =
        |row: &&Row| row.filled().count() == 1 && row.filled().any(|cell| cell.contains([' ', '=', ':']));
    above_gap + rows[above_gap..narrow].iter().take_while(phrase).count()
}

fn follows_gap(rows: &[Row], place: usize) -> bool {
    place > 0 && rows.get(place).is_some_and(|row| row.line > rows[place - 1].line + 1)
}

fn words_of(row: &Row) -> Vec<String> {
    row.cells.iter().take(EARLY_COLUMNS * 8).map(|cell| plain(cell)).collect()
}

/// Whether a cell comes again further down, as data does and a column's name doesn't.
fn recurs(cell: &str, row: &Row, below: &[Row]) -> bool {
    below.iter().any(|other| {
        other.cells != row.cells && other.filled().take(EARLY_COLUMNS).any(|again| again == cell)
    })
}

/// The row that names the ends of links, or the ids of nodes, or a column that the caller chose.
fn named_row(rows: &[Row], choice: &TableChoice) -> Option<usize> {
    let chosen = |row: &Row| {
        let names = [&choice.source, &choice.target, &choice.id];
        names.iter().any(|name| matches!(name, Some(Column::Name(name)) if row.filled().any(|cell| cell.eq_ignore_ascii_case(name))))
    };
    let mut best: Option<(usize, usize)> = None;
    for (place, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let (words, below, filled) = (words_of(row), &rows[place + 1..], row.filled().count());
        let is_name = |column: usize| !recurs(row.cell(column), row, below);
        let set_apart =
            rows[..place].iter().all(|above| above.filled().count() < filled) || follows_gap(rows, place);
        let named = named_ends(&words).is_some_and(|ends| {
            place == 0 || (ends.into_iter().all(is_name) && (set_apart || place < TITLE_ROWS))
        });
        let twins = twin_ends(&words)
            .is_some_and(|ends| ends.into_iter().all(|end| is_name(end) && !is_serial(row, end, below)));
        if named || chosen(row) || (twins && set_apart) {
            return Some(place);
        }
        let names_ids = |column: usize| {
            id_rank(&words[column]).is_some()
                && (is_name(column) || (place, words[column].as_str()) == (0, "id"))
        };
        let wide = below.first().is_none_or(|next| filled * 2 > next.filled().count());
        // Under a header, a row that is no wider can't be another one, unless a gap makes the first a title.
        let restarts = follows_gap(rows, place) && words.iter().filter(|word| is_known(word)).count() > 1;
        let better =
            best.is_none_or(|(last, widest)| filled > widest || (restarts && place < last + TITLE_ROWS));
        if set_apart && wide && better && (0..words.len().min(EARLY_COLUMNS)).any(names_ids) {
            best = Some((place, filled));
        }
    }
    best.map(|(place, _)| place)
}

/// user1 and user2 are data if user3 follows.
fn is_serial(row: &Row, column: usize, below: &[Row]) -> bool {
    let mut shared = row.cell(column).chars();
    shared.next_back();
    below.first().is_some_and(|next| next.cell(column).starts_with(shared.as_str()))
}

fn looks_like_header(row: &Row, below: &[Row]) -> bool {
    let columns = (0..row.cells.len().min(EARLY_COLUMNS)).map(|column| Profile::new(below, column));
    let columns: Vec<_> = columns.filter(|profile| profile.filled > 0).collect();
    let cell = |profile: &Profile| row.cell(profile.column);
    let is_word = |profile: &Profile| number(cell(profile)).is_none() && !is_missing(cell(profile));
    let is_new = |profile: &Profile| is_word(profile) && !recurs(cell(profile), row, below);
    let mut numeric =
        columns.iter().filter(|profile| profile.numeric && !cell(profile).is_empty()).peekable();
    let words_over_numbers = numeric.peek().is_some() && numeric.all(is_new);
    let known = columns.iter().any(|profile| is_known(&plain(cell(profile))) && is_new(profile));
    let over_index = row.cell(0).is_empty()
        && columns
            .first()
            .is_some_and(|first| first.column == 0 && first.filled == below.len() && first.is_unique());
    words_over_numbers || known || over_index
}

fn uncommented<'a>(mut row: Row<'a>, body: &[Row]) -> Option<Row<'a>> {
    let first = trimmed(row.cells.first()?.trim_start_matches(['#', '%', '/'])).to_string();
    let width = body.first()?.cells.len();
    if first.is_empty() && row.cells.len() > width {
        row.cells.remove(0);
    } else {
        row.cells[0] = first.into();
    }
    let words = words_of(&row);
    let names = named_ends(&words).or(twin_ends(&words)).is_some()
        || words.first().is_some_and(|word| id_rank(word).is_some());
    let plain_names = row.filled().all(|cell| number(cell).is_none() && !cell.ends_with(':'));
    (row.cells.len() == width && names && plain_names).then_some(row)
}
