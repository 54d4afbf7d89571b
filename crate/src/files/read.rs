//! Tells the formats apart, and reads the files in the order in which they depend on one another.

use super::draft::Draft;
use super::error::Fault;
use super::graph::Format;
use super::limits::{MAX_TABLES, at_most};
use super::notes::{listed, quoted};
use super::table::{Sheet, Table, read_tables, read_workbook};
use super::unpack::{Budget, decoded, gunzipped, unfenced};
use super::{Choices, Dataset, FileError, Role};
use std::borrow::Cow;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl InputFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}

enum Content<'a> {
    Text(Cow<'a, str>),
    Workbook(Vec<Sheet>),
}

/// Reads one network from `files`, in any order.
pub fn read_files(files: &[InputFile], choices: &Choices) -> Result<Dataset, FileError> {
    if files.is_empty() {
        return Err(Fault::from("none was given").in_file("Files"));
    }
    let in_all =
        |cause: String| Fault::from(cause).in_file(&listed(files.iter().map(|file| file.name.clone())));
    at_most(MAX_TABLES, files.len(), "files").map_err(in_all)?;
    let (mut draft, mut budget) = (Draft::default(), Budget::full());

    let unpacked = files.iter().map(|file| {
        gunzipped(&file.bytes, &mut budget).map_err(|cause| Fault::from(cause).in_file(&file.name))
    });
    let unpacked = unpacked.collect::<Result<Vec<_>, _>>()?;
    let mut contents = Vec::new();
    for (file, bytes) in files.iter().zip(&unpacked) {
        contents.push((file.name.as_str(), open(&file.name, bytes, &mut budget, &mut draft)?));
    }

    let (mut tables, mut graphs) = (Vec::new(), Vec::new());
    for (file, content) in &contents {
        match content {
            Content::Workbook(sheets) => {
                tables.extend(sheets.iter().map(|sheet| Table::of_sheet(file, sheet, choices)));
            }
            Content::Text(text) => match Format::of(file, unfenced(text)) {
                Some(format) => graphs.push((*file, format, unfenced(text))),
                None => tables.push(Table::of_text(file, unfenced(text), choices)),
            },
        }
        at_most(MAX_TABLES, tables.len(), "tables").map_err(in_all)?;
    }
    check_choices(choices, files, &tables)?;
    graphs.retain(|(file, ..)| choices.of(file, None).role != Some(Role::Ignore));
    read_graphs(&mut graphs, &mut draft)?;
    let outcome = read_tables(&mut tables, graphs.first().map(|(file, ..)| *file), &mut draft);
    let tables = tables.iter().map(Table::preview).collect();
    let empty = || in_all("there are no nodes and no links".into());
    match outcome.and_then(|()| if draft.ids.is_empty() { Err(empty()) } else { Ok(()) }) {
        Ok(()) => Ok(Dataset::new(draft, tables)),
        Err(error) => Err(FileError { tables, ..error }),
    }
}

fn open<'a>(
    file: &str,
    bytes: &'a [u8],
    budget: &mut Budget,
    draft: &mut Draft,
) -> Result<Content<'a>, FileError> {
    let refuse = |cause: &str| Fault::from(cause).in_file(file);
    if bytes.starts_with(b"PK\x03\x04") {
        return read_workbook(file, bytes, budget).map(Content::Workbook);
    }
    if bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        return Err(refuse(
            "it is an old .xls workbook, or one with a password: save it as plain .xlsx or CSV",
        ));
    }
    let (text, encoding) = decoded(bytes).map_err(|cause| refuse(&cause))?;
    if text.trim().is_empty() {
        return Err(refuse("the file is empty"));
    }
    if encoding != encoding_rs::UTF_8 {
        draft.notes.say(format!("Read {file} as {} text.", encoding.name()));
    }
    Ok(Content::Text(text))
}

fn read_graphs(graphs: &mut [(&str, Format, &str)], draft: &mut Draft) -> Result<(), FileError> {
    graphs.sort_by_key(|(_, format, _)| *format == Format::PajekValues);
    for (place, &(file, format, text)) in graphs.iter().enumerate() {
        if place > 0 && format != Format::PajekValues {
            let cause = format!("{} holds a network too: give one at a time", graphs[0].0);
            return Err(Fault::from(cause).in_file(file));
        }
        format.read(file, text, draft).map_err(|fault| fault.in_file(file))?;
    }
    Ok(())
}

/// A choice that applies to nothing is a typing mistake, and would otherwise be ignored in silence.
fn check_choices(choices: &Choices, files: &[InputFile], tables: &[Table]) -> Result<(), FileError> {
    for choice in &choices.tables {
        let applies = files.iter().any(|file| choice.covers(&file.name, None))
            || tables.iter().any(|table| choice.covers(table.file, table.sheet));
        if !applies {
            let known = listed(tables.iter().map(|table| quoted(&table.title())));
            let fault = Fault::from(format!("a choice names this table, but the tables are: {known}"));
            return Err(fault.in_table(choice.file.as_deref().unwrap_or("Any file"), choice.sheet.as_deref()));
        }
    }
    Ok(())
}
