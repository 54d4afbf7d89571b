//! Adjacency matrices, with labels on both sides, on top alone, or on neither.

use super::Table;
use super::sample::Sample;
use super::words::{is_totals, plain};
use crate::files::TableChoice;
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::limits::{MAX_LINKS, at_most};
use crate::files::names::NameSet;
use crate::files::notes::{Notes, counted, quoted};
use crate::files::respellings::Respellings;
use crate::files::rows::Row;
use crate::files::spelling::{is_missing, is_one_of, number, tidy, without_zero_fraction};
use crate::network::{Node, simple_links};

const LONG_TABLE: usize = 100;

/// Whether a cell marks a link, if it is something that a matrix can hold.
fn marks_link(cell: &str) -> Option<bool> {
    match cell {
        "" | "0" => Some(false),
        _ if is_one_of(&["x", "yes", "true", "✓"], cell) => Some(true),
        _ if is_one_of(&["no", "false"], cell) || is_missing(cell) => Some(false),
        _ => number(cell).map(|weight| weight != 0.0),
    }
}

/// R makes the column "Mary.Ann" of the row "Mary Ann", and "X7" of "7".
fn loose(label: &str) -> String {
    let word = plain(label);
    word.strip_prefix('x')
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or(&word)
        .into()
}

/// Whether every row starts with one of the labels in `header`, and has only marks after it.
pub fn fits_labels(header: &Row, rows: &[Row]) -> bool {
    let labels: NameSet = header.filled().map(loose).collect();
    let fits = |row: &Row| {
        labels.contains(&loose(row.cell(0)))
            && row.cells.iter().skip(1).all(|cell| marks_link(cell).is_some())
    };
    rows.len() > 1 && rows.iter().all(fits)
}

fn is_binary(cell: &str) -> bool {
    matches!(number(cell), Some(0.0 | 1.0))
}

/// Without the column that a separator at the end of every row makes, where no other cell is blank.
fn width_of(sample: &Sample) -> usize {
    let width = sample.columns.len();
    let mut rows = sample.header.iter().chain(&sample.rows);
    let has_spare = rows.all(|row| row.filled().count() + 1 == width && row.cell(width - 1).is_empty());
    width.saturating_sub(usize::from(has_spare))
}

enum Labels {
    Both,
    Top,
    Neither,
}

impl<'a> Table<'a> {
    fn sample_with_header(&self, header: bool) -> Sample<'a> {
        let header = self.choice.header.or(Some(header));
        let mut sample = Sample::new(self.rows.clone(), &TableChoice { header, ..TableChoice::default() });
        sample.rows.pop_if(|last| is_totals(last));
        sample.columns.truncate(width_of(&sample));
        sample
    }

    fn matrix_labels(&self) -> Option<Labels> {
        // Far longer than wide, whichever row is the header.
        if self.sample.rows.len() > 2 * self.sample.columns.len() + LONG_TABLE {
            return None;
        }
        let is_square = |sample: &Sample, size: usize| {
            size > 1 && if sample.complete { sample.rows.len() == size } else { sample.rows.len() < size }
        };
        let only_marks = |sample: &Sample| {
            let cells = || sample.rows.iter().flat_map(Row::filled);
            let hollow =
                sample.rows.iter().enumerate().all(|(place, row)| marks_link(row.cell(place)) == Some(false));
            let binary = cells().all(is_binary);
            let zeros = cells().filter(|cell| number(cell) == Some(0.0)).count() >= sample.rows.len();
            sample.columns.len() > 2
                && is_square(sample, sample.columns.len())
                && (binary || (hollow && zeros && cells().all(|cell| marks_link(cell).is_some())))
        };
        let mut headed = self.sample_with_header(true);
        // A row of noughts and ones is no row of labels, whatever its corner holds.
        headed.header.take_if(|header| header.cells.len() > 3 && header.filled().skip(1).all(is_binary));
        let corner_is_free = |header: &Row| {
            number(header.cell(0)).is_none() && headed.rows.iter().all(|row| row.cell(0) != header.cell(0))
        };
        if let Some(header) = &headed.header
            && corner_is_free(header)
            && is_square(&headed, header.filled().count() - usize::from(!header.cell(0).is_empty()))
            && fits_labels(header, &headed.rows)
        {
            return Some(Labels::Both);
        }
        if headed.header.is_some() && self.sample.named_ends().is_none() && only_marks(&headed) {
            return Some(Labels::Top);
        }
        let bare = self.sample_with_header(false);
        (bare.header.is_none() && only_marks(&bare)).then_some(Labels::Neither)
    }

    fn labels_to_read(&self) -> Labels {
        let unlabelled = self.choice.header == Some(false);
        self.matrix_labels().unwrap_or(if unlabelled { Labels::Neither } else { Labels::Both })
    }

    pub(super) fn has_no_labels(&self) -> bool {
        matches!(self.labels_to_read(), Labels::Neither)
    }

    pub(super) fn looks_like_matrix(&self) -> bool {
        self.matrix_labels().is_some()
    }

    /// Whether it is a matrix but for a stray row, column or cell, and would be misread as anything else.
    pub(super) fn is_flawed_matrix(&self) -> bool {
        let Sample { header, rows, columns, .. } = &self.sample;
        let labels: NameSet = header.iter().flat_map(Row::filled).map(loose).collect();
        let labelled =
            rows.iter().filter(|row| !labels.is_empty() && labels.contains(&loose(row.cell(0)))).count();
        let is_marks = |column| rows.iter().filter(|row| !is_binary(row.cell(column))).nth(1).is_none();
        (labelled > 2 && 2 * labelled > rows.len() && 2 * labelled > columns.len())
            || (rows.len() > 3 && columns.len() > 2 && (0..width_of(&self.sample)).all(is_marks))
    }

    /// Whether it has the look of a matrix but not the labels of one, as when it is cut off or has two modes.
    pub(super) fn is_nearly_matrix(&self) -> bool {
        let Sample { header: Some(header), rows, .. } = &self.sample else { return false };
        let marks = |row: &Row| {
            row.cells.iter().skip(1).all(|cell| {
                marks_link(cell).is_some() && number(cell).is_none_or(|weight| weight == 0.0 || weight == 1.0)
            })
        };
        header.cell(0).is_empty()
            && header.cells.len() > 2
            && (rows.iter().all(marks) || fits_labels(header, rows) && header.cells.len() > 4)
    }

    pub(super) fn read_matrix(
        &mut self,
        draft: &mut Draft,
        respellings: &mut Respellings,
    ) -> Result<(), Fault> {
        let labels = self.labels_to_read();
        self.set_header(!matches!(labels, Labels::Neither));
        self.id = matches!(labels, Labels::Both).then_some(0);
        let first = usize::from(self.id.is_some());
        let columns = self.column_nodes(first, draft, respellings)?;

        let (mut notes, mut arcs, mut rows) = (Notes::default(), Vec::new(), 0);
        self.each_row(&mut notes, |row| {
            self.check_width(row)?;
            let at_row = |cause| Fault::at(row.line, cause);
            let source = match self.id {
                Some(id) => respellings.node(row.cell(id), draft).map_err(at_row)?,
                None => columns
                    .get(rows)
                    .copied()
                    .flatten()
                    .ok_or_else(|| at_row("there are more rows than columns".into()))?,
            };
            rows += 1;
            for (cell, target) in row.cells.iter().skip(first).zip(&columns) {
                let unknown =
                    || at_row(format!("{} is neither a number nor a mark for a link", quoted(cell)));
                if marks_link(cell).ok_or_else(unknown)? {
                    arcs.push([
                        source,
                        target.ok_or_else(|| at_row("it has a link in a column with no label".into()))?,
                    ]);
                    at_most(MAX_LINKS, arcs.len(), "links")?;
                    draft.weigh(cell);
                }
            }
            Ok(())
        })?;
        if self.id.is_none() && rows < columns.len() {
            return Err(format!(
                "the matrix has {} but {}",
                counted(columns.len(), "column"),
                counted(rows, "row")
            )
            .into());
        }
        draft.notes.0.append(&mut notes.0);
        Ok(add_links(arcs, draft)?)
    }

    /// The node of each column from `first` on. Where R has mangled a label, the row's spelling wins.
    fn column_nodes(
        &self,
        first: usize,
        draft: &mut Draft,
        respellings: &mut Respellings,
    ) -> Result<Vec<Option<Node>>, Fault> {
        let Some(header) = &self.sample.header else {
            return Ok(unlabelled_nodes(width_of(&self.sample), draft, respellings)?
                .into_iter()
                .map(Some)
                .collect());
        };
        let mut row_labels = NameSet::default();
        if let Some(id) = self.id {
            self.each_row(&mut Notes::default(), |row| {
                row_labels.add(&tidy(row.cell(id)));
                Ok(())
            })?;
        }
        let spelled = |place: usize| {
            let label = header.cell(first + place);
            let row_label = (place < row_labels.len())
                .then(|| row_labels.get(place))
                .filter(|own| !row_labels.contains(&tidy(label)) && loose(own) == loose(label));
            row_label.unwrap_or(label)
        };
        let labels = (0..width_of(&self.sample).saturating_sub(first)).map(spelled);
        Ok(labels
            .map(|label| (!label.is_empty()).then(|| respellings.node(label, draft)).transpose())
            .collect::<Result<_, _>>()?)
    }
}

/// Rows with no labels count from 1, unless the list of nodes that came with them says otherwise.
fn unlabelled_nodes(
    rows: usize,
    draft: &mut Draft,
    respellings: &mut Respellings,
) -> Result<Vec<Node>, Fault> {
    let fits = |first: usize| {
        let is_a_row =
            |id| without_zero_fraction(id).parse().is_ok_and(|id| (first..first + rows).contains(&id));
        draft.ids.iter().all(is_a_row)
    };
    match (fits(0), fits(1)) {
        _ if draft.ids.is_empty() => Ok(draft.declare_numbered(&rows.to_string())?),
        (from_0, from_1) if from_0 != from_1 => {
            let ids = (usize::from(from_1)..).take(rows);
            Ok(ids.map(|id| respellings.node(&id.to_string(), draft)).collect::<Result<_, _>>()?)
        }
        _ => Err(format!(
            "its rows have no labels, and the nodes' ids don't show which row is whose: put the ids above its columns, \
             or list all {} with numbers from 0 or from 1",
            counted(rows, "node")
        )
        .into()),
    }
}

/// A matrix is undirected if it is symmetric, or if only one triangle is filled in.
fn add_links(mut arcs: Vec<[Node; 2]>, draft: &mut Draft) -> Result<(), String> {
    let count = |directed| simple_links(draft.ids.len(), arcs.clone(), directed).len();
    let symmetric = count(true) == 2 * count(false);
    let triangular =
        arcs.iter().all(|[one, other]| one <= other) || arcs.iter().all(|[one, other]| one >= other);
    if symmetric {
        arcs.retain(|[one, other]| one <= other);
    }
    let direction =
        if triangular && !symmetric { Direction::Unstated } else { Direction::directed_if(!symmetric) };
    arcs.into_iter().try_for_each(|ends| draft.link(ends, direction))
}
