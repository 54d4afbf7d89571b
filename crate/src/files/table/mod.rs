//! Tables, from text or from a workbook: works out what each holds from its first rows, then streams the rest.

mod ends;
mod header;
mod ids;
mod links;
mod matrix;
mod neighbours;
mod nodes;
mod plan;
mod profile;
mod roles;
mod sample;
mod separator;
mod stacked;
mod words;
mod workbook;

pub use plan::read_tables;
pub use workbook::{Sheet, read_workbook};

use super::error::{Fault, title};
use super::limits::{PREVIEW_COLUMNS, PREVIEW_ROWS};
use super::notes::{Notes, clipped, listed, quoted};
use super::rows::{Row, TextRows};
use super::spelling::folded;
use super::{Choices, Column, FileError, Role, Separator, TableChoice, TablePreview};
use sample::Sample;

#[derive(Clone)]
enum Rows<'a> {
    Text(TextRows<'a>),
    Sheet(&'a Sheet, usize),
}

impl<'a> Rows<'a> {
    #[inline]
    fn read(&mut self, row: &mut Row<'a>) -> Result<bool, Fault> {
        match self {
            Self::Text(rows) => rows.read(row),
            Self::Sheet(sheet, next) => Ok(sheet.read(next, row)),
        }
    }
}

pub struct Table<'a> {
    pub file: &'a str,
    pub sheet: Option<&'a str>,
    choice: TableChoice,
    separator: Option<Separator>,
    rows: Rows<'a>,
    sample: Sample<'a>,
    role: Option<Role>,
    ends: Option<[usize; 2]>,
    id: Option<usize>,
}

impl<'a> Table<'a> {
    pub fn of_text(file: &'a str, text: &'a str, choices: &Choices) -> Self {
        let choice = choices.of(file, None);
        let separator = choice.separator.unwrap_or_else(|| separator::detect(text));
        Self {
            separator: Some(separator),
            ..Self::new(file, None, Rows::Text(TextRows::new(text, separator)), choice)
        }
    }

    pub fn of_sheet(file: &'a str, sheet: &'a Sheet, choices: &Choices) -> Self {
        Self::new(file, Some(&sheet.name), Rows::Sheet(sheet, 0), choices.of(file, Some(&sheet.name)))
    }

    fn new(file: &'a str, sheet: Option<&'a str>, rows: Rows<'a>, choice: TableChoice) -> Self {
        let sample = Sample::new(rows.clone(), &choice);
        Self { file, sheet, choice, separator: None, rows, sample, role: None, ends: None, id: None }
    }

    pub fn title(&self) -> String {
        title(self.file, self.sheet)
    }

    pub fn preview(&self) -> TablePreview {
        let shown = self.sample.columns.len().min(PREVIEW_COLUMNS);
        let cells = |row: &Row| (0..shown).map(|column| clipped(row.cell(column))).collect();
        TablePreview {
            file: self.file.into(),
            sheet: self.sheet.map(clipped),
            role: self.role,
            separator: self.separator,
            header: self.sample.header.is_some(),
            columns: self.sample.columns[..shown].to_vec(),
            rows: self.sample.rows.iter().take(PREVIEW_ROWS).map(cells).collect(),
            source: self.ends.map(|[source, _]| source),
            target: self.ends.map(|[_, target]| target),
            id: self.id,
        }
    }

    fn error(&self, fault: Fault) -> FileError {
        fault.in_table(self.file, self.sheet)
    }

    fn set_header(&mut self, header: bool) {
        self.sample =
            Sample::new(self.rows.clone(), &TableChoice { header: Some(header), ..self.choice.clone() });
    }

    fn column_list(&self) -> String {
        listed(self.sample.columns.iter().map(|name| quoted(name)))
    }

    /// The place of a column that the caller chose.
    fn chosen(&self, column: &Option<Column>) -> Result<Option<usize>, Fault> {
        let columns = &self.sample.columns;
        let (place, given) = match column {
            None => return Ok(None),
            Some(Column::Place(place)) => {
                ((*place < columns.len()).then_some(*place), format!("at place {place}"))
            }
            Some(Column::Name(name)) => {
                (columns.iter().position(|own| folded(own) == folded(name)), quoted(name))
            }
        };
        let unknown =
            || Fault::question(format!("there is no column {given}: the columns are {}", self.column_list()));
        place.map(Some).ok_or_else(unknown)
    }

    /// Visits every row of data, and notes the others.
    fn each_row(
        &self,
        notes: &mut Notes,
        mut visit: impl FnMut(&Row) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (mut rows, mut row) = (self.rows.clone(), Row::default());
        let header = self.sample.header.as_ref();
        let (step, last_sampled) =
            (self.sample.line_step(), self.sample.rows.last().map_or(0, |row| row.line));
        let may_be_stacked = matches!(self.role, Some(Role::Links | Role::Nodes));
        // A row that starts below this line is set apart from the one before it.
        let (mut skipped, mut gap_after) = (0, usize::MAX);
        while rows.read(&mut row)? {
            // Files that were joined end to end repeat their header.
            if row.line < self.sample.first_line
                || row.is_comment()
                || header.is_some_and(|header| row.repeats(header))
            {
                skipped += usize::from(header.is_none_or(|header| header.line != row.line));
            } else if words::is_totals(&row) && !rows.clone().read(&mut Row::default())? {
                notes.say(format!("Skipped the totals in row {} of {}.", row.line, self.title()));
            } else {
                let set_apart = row.line > gap_after;
                if may_be_stacked && row.line > last_sampled && (set_apart || stacked::may_start_header(&row))
                {
                    self.check_below_sample(&row, set_apart, rows.clone())?;
                }
                // A lone cell may be the title of the next table.
                gap_after = if row.cells.len() > 1 { row.line + step } else { 0 };
                visit(&row)?;
            }
        }
        notes.count(skipped, "row", &format!("Skipped {{}} of titles or comments in {}.", self.title()));
        Ok(())
    }

    /// A stray separator shifts every later cell of its row, which must not pass in silence.
    #[inline]
    fn check_width(&self, row: &Row) -> Result<(), Fault> {
        let width = self.sample.columns.len();
        if self.sheet.is_some() || row.cells.iter().skip(width).all(|cell| cell.is_empty()) {
            return Ok(());
        }
        let cause = format!("it has {} cells where the table has {width}", row.cells.len());
        Err(Fault::at(row.line, cause + ": put quotes around any text that holds the separator"))
    }
}
