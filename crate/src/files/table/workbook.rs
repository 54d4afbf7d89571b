//! Excel workbooks. Only filled cells are kept, so a stray one far away costs nothing.

use crate::files::error::Fault;
use crate::files::limits::{MAX_COLUMNS, MAX_TABLES, at_most};
use crate::files::notes::clipped;
use crate::files::rows::{Row, trimmed};
use crate::files::unpack::{Allowance, Budget};
use crate::files::{FileError, Names};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::borrow::Cow;
use std::io::{self, Cursor};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub struct Sheet {
    pub name: String,
    pub hidden: bool,
    /// The row and column of each filled cell, row by row.
    places: Vec<(u32, u32)>,
    texts: Names,
}

impl Sheet {
    /// Fills `row` from the cell `next` on, and moves `next` to the following row.
    pub fn read<'a>(&'a self, next: &mut usize, row: &mut Row<'a>) -> bool {
        let Some(&(number, _)) = self.places.get(*next) else { return false };
        row.line = number as usize + 1;
        row.cells.clear();
        while let Some(&(_, column)) = self.places.get(*next).filter(|place| place.0 == number) {
            row.cells.resize(row.cells.len().max(column as usize + 1), Cow::Borrowed(""));
            row.cells[column as usize] = Cow::Borrowed(self.texts.get(*next));
            *next += 1;
        }
        true
    }
}

pub fn read_workbook(file: &str, bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>, FileError> {
    let in_file = |cause: String| Fault::from(cause).in_file(file);
    check_archive(bytes, budget.allowance(bytes.len())).map_err(in_file)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| in_file(unreadable(error)))?;
    let listed = workbook.sheets_metadata().to_vec();
    at_most(MAX_TABLES, listed.len(), "sheets").map_err(in_file)?;
    let (mut sheets, mut allowance) = (Vec::new(), budget.allowance(bytes.len()));
    for listed in listed.into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let hidden = listed.visible != SheetVisible::Visible;
        let mut sheet = Sheet { name: listed.name, hidden, places: Vec::new(), texts: Names::default() };
        let outcome = fill(&mut sheet, &mut workbook, &mut allowance);
        let row = sheet.places.last().map_or(1, |&(row, _)| row as usize + 1);
        outcome.map_err(|cause| Fault::at(row, cause).in_table(file, Some(&sheet.name)))?;
        sheets.push(sheet);
    }
    budget.spend(allowance.used).map_err(in_file)?;
    Ok(sheets)
}

/// The workbook library inflates without a limit, so every part is measured first.
fn check_archive(bytes: &[u8], mut allowance: Allowance) -> Result<(), String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err("it is a zip archive but no .xlsx workbook: unpack it, or save it as .xlsx or CSV".into());
    }
    (0..archive.len())
        .try_for_each(|part| allowance.inflate(archive.by_index(part).map_err(unreadable)?, &mut io::sink()))
}

fn fill(sheet: &mut Sheet, workbook: &mut Workbook, allowance: &mut Allowance) -> Result<(), String> {
    const BYTES_OF_A_CELL: usize = 16;
    let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let ((row, column), text) = (cell.get_position(), text_of(cell.get_value()));
        allowance.take(BYTES_OF_A_CELL + text.len())?;
        let text = trimmed(&text);
        if !text.is_empty() {
            at_most(MAX_COLUMNS, column as usize, "cells in a row")?;
            // The empty cells before this one take time, though no memory.
            let before = sheet.places.last().filter(|last| last.0 == row).map_or(0, |last| last.1);
            allowance.take(column.saturating_sub(before) as usize)?;
            sheet.places.push((row, column));
            sheet.texts.push(text);
        }
    }
    Ok(())
}

fn text_of<'a>(value: &'a DataRef) -> Cow<'a, str> {
    const LAST_DAY: f64 = 2_958_465.0;
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(time) if time.is_datetime() && (1.0..=LAST_DAY).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let moment = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
            moment.trim_end_matches(" 00:00:00").to_string().into()
        }
        DataRef::DateTime(time) => time.as_f64().to_string().into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}

fn unreadable(error: impl ToString) -> String {
    format!("the workbook is damaged or cut off ({})", clipped(&error.to_string()))
}
