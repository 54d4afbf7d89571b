use serde::{Deserialize, Serialize};

/// Overrides for how tables are read. Whatever is left out is worked out from the files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Choices {
    pub tables: Vec<TableChoice>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TableChoice {
    /// The file's name. Without it, the choice holds for every file that has no choice of its own.
    pub file: Option<String>,
    /// The sheet's name. Without it, the choice holds for every sheet that has no choice of its own.
    pub sheet: Option<String>,
    pub role: Option<Role>,
    pub header: Option<bool>,
    pub source: Option<Column>,
    pub target: Option<Column>,
    pub id: Option<Column>,
    pub separator: Option<Separator>,
}

/// What a table holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// A link in each row.
    Links,
    /// A node in each row, with its attributes.
    Nodes,
    Matrix,
    /// A node in each row, and its neighbours from the target column on.
    Neighbours,
    Ignore,
}

/// A column, by its place from 0 or by its name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged, expecting = "a column must be its name, or its place from 0")]
pub enum Column {
    Place(usize),
    Name(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Separator {
    #[serde(alias = ",")]
    Comma,
    #[serde(alias = ";")]
    Semicolon,
    #[serde(alias = "\t")]
    Tab,
    #[serde(alias = "|")]
    Bar,
    /// Any run of spaces and tabs.
    #[serde(alias = " ")]
    Space,
}

impl Separator {
    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Bar => b'|',
            Self::Space => b' ',
        }
    }
}

impl Choices {
    /// The most specific choice that covers a table.
    pub(super) fn of(&self, file: &str, sheet: Option<&str>) -> TableChoice {
        let covering = self.tables.iter().filter(|choice| choice.covers(file, sheet));
        covering
            .max_by_key(|choice| (choice.sheet.is_some(), choice.file.is_some()))
            .cloned()
            .unwrap_or_default()
    }
}

impl TableChoice {
    pub(super) fn covers(&self, file: &str, sheet: Option<&str>) -> bool {
        self.file.as_deref().is_none_or(|name| name == file)
            && self.sheet.as_deref().is_none_or(|name| Some(name) == sheet)
    }
}
