use super::TablePreview;
use serde::Serialize;

/// Why files could not be read. The message names the file, the place and the cause.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[error("{message}")]
pub struct FileError {
    pub message: String,
    /// Whether nothing is broken, but the tables can be read in more than one way.
    pub needs_choice: bool,
    /// The tables as far as they were understood, so that a page can offer other choices.
    pub tables: Vec<TablePreview>,
}

/// What is wrong, before it is known in which file.
#[derive(Debug)]
pub(super) struct Fault {
    line: Option<usize>,
    cause: String,
    needs_choice: bool,
}

impl Fault {
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::from(cause.into()) }
    }

    pub fn at_byte(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Self::at(1 + line_ends(&text.as_bytes()[..offset.min(text.len())]), cause)
    }

    pub fn question(cause: impl Into<String>) -> Self {
        Self { needs_choice: true, ..Self::from(cause.into()) }
    }

    pub fn in_file(self, file: &str) -> FileError {
        self.in_table(file, None)
    }

    pub fn in_table(self, file: &str, sheet: Option<&str>) -> FileError {
        let unit = if sheet.is_some() { "row" } else { "line" };
        let line = self.line.map(|line| format!(", {unit} {line}")).unwrap_or_default();
        let message = format!("{}{line}: {}.", title(file, sheet), self.cause);
        FileError { message, needs_choice: self.needs_choice, tables: Vec::new() }
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self { line: None, cause, needs_choice: false }
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        cause.to_string().into()
    }
}

/// How messages name a table.
pub(super) fn title(file: &str, sheet: Option<&str>) -> String {
    sheet.map_or(file.into(), |sheet| format!("{file}, sheet {}", super::notes::quoted(sheet)))
}

/// Counts line ends of the Unix, Windows and old Mac kinds.
pub(super) fn line_ends(bytes: &[u8]) -> usize {
    let ends = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    (0..bytes.len()).filter(ends).count()
}
