//! Reads networks from the files that people have, and writes them back. `docs/files.md` gives the rules.
//!
//! Readers pour nodes, links and values into one draft, which counts whatever is merged or dropped.
//!
//! ```
//! use homophily::files::{Choices, InputFile, Selection, read_files};
//!
//! let files = [
//!     InputFile::new("ties.csv", "from,to\nann,bob\nbob,cy\n"),
//!     InputFile::new("people.csv", "name,team\nann,red\nbob,blue\ncy,blue\n"),
//! ];
//! let data = read_files(&files, &Choices::default())?;
//! let selected = data.network(&Selection::by("team"))?;
//! assert_eq!(selected.groups.minority, ["red"]);
//! assert_eq!(selected.network.counts().links_ab, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attribute;
mod choices;
mod dataset;
mod draft;
mod error;
mod graph;
pub mod limits;
mod names;
mod notes;
mod read;
mod respellings;
mod rows;
mod selection;
mod spelling;
mod summary;
mod table;
mod unpack;
mod write;

pub use choices::{Choices, Column, Role, Separator, TableChoice};
pub use dataset::Dataset;
pub use error::FileError;
pub use names::Names;
pub use read::{InputFile, read_files};
pub use selection::{GroupValues, Selected, Selection};
pub use summary::{AttributeSummary, Summary, TablePreview, ValueCount};
pub use write::Export;
