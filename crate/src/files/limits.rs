//! What a reader refuses, so that any input fits in WebAssembly's 4 GB.

/// All files together, once unpacked.
pub const MAX_BYTES: usize = 800_000_000;
/// Packed data may grow to this many times its size, or to [`ALWAYS_UNPACKED_BYTES`] if that is more.
pub const MAX_EXPANSION: usize = 200;
pub const ALWAYS_UNPACKED_BYTES: usize = 64_000_000;
pub const MAX_NODES: usize = 10_000_000;
/// Counted before repeats are merged.
pub const MAX_LINKS: usize = 20_000_000;
pub const MAX_ATTRIBUTES: usize = 2_000;
/// Nodes' values, over all attributes.
pub const MAX_VALUES: usize = 30_000_000;
/// Cells in a row, or keys in a JSON object.
pub const MAX_COLUMNS: usize = 20_000;
pub const MAX_ROW_BYTES: usize = 10_000_000;
/// Files and sheets.
pub const MAX_TABLES: usize = 100;
/// XML elements or GML lists inside one another.
pub const MAX_DEPTH: usize = 100;

/// The values of one attribute that a summary lists: the most common ones.
pub const LISTED_VALUES: usize = 100;
pub const PREVIEW_ROWS: usize = 8;
pub const PREVIEW_COLUMNS: usize = 200;
/// Text in a summary or a message is cut to this many characters.
pub const SHOWN_CHARACTERS: usize = 200;

/// Refuses `count` things if that is over `limit`.
pub(super) fn at_most(limit: usize, count: usize, things: &str) -> Result<(), String> {
    if count <= limit { Ok(()) } else { Err(over(limit, things)) }
}

#[cold]
fn over(limit: usize, things: &str) -> String {
    format!("there are more than {} {things}, which is the limit", super::notes::grouped(limit))
}
