//! Splits text into rows of cells, without copying them.
//!
//! CSV libraries don't fit here: they take a quote that is never closed as one long cell and so lose the rest
//! of the file, keep the quotes after `, `, and can't split on runs of spaces.

use super::Separator;
use super::error::{Fault, line_ends};
use super::limits::{MAX_COLUMNS, MAX_ROW_BYTES, at_most};
use super::spelling::unguarded;
use std::borrow::Cow;
use wide::u8x16;

#[derive(Debug, Clone, Default)]
pub struct Row<'a> {
    /// The line on which the row starts, or its row in a sheet.
    pub line: usize,
    /// The row as it was written. Empty in a sheet.
    pub text: &'a str,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| unguarded(cell))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| unguarded(cell)).filter(|cell| !cell.is_empty())
    }

    /// Whether it is `header` again, whatever its case, quotes and padding.
    #[inline]
    pub fn repeats(&self, header: &Row) -> bool {
        let same = |column: usize| self.cell(column).eq_ignore_ascii_case(header.cell(column));
        (self.text == header.text && !self.text.is_empty())
            || (0..self.cells.len().max(header.cells.len())).all(same)
    }

    /// Starts as a comment does, though it may be data such as `#rust,#wasm`.
    #[inline]
    pub fn is_marked(&self) -> bool {
        self.text.starts_with(['#', '%'])
    }

    #[inline]
    pub fn is_comment(&self) -> bool {
        starts_comment(self.text.as_bytes()) || (self.is_marked() && self.cells.len() == 1)
    }
}

#[inline]
fn starts_comment(line: &[u8]) -> bool {
    matches!(line, [b'#' | b'%', b' ' | b'#' | b'%', ..] | [b'/', b'/', b' ', ..])
}

#[derive(Clone)]
pub struct TextRows<'a> {
    text: &'a str,
    separator: u8,
    /// The other byte that ends a cell: tabs are as good as spaces.
    also: u8,
    at: usize,
    line: usize,
}

impl<'a> TextRows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let also = if separator == Separator::Space { Separator::Tab } else { separator };
        Self { text, separator: separator.byte(), also: also.byte(), at: 0, line: 1 }
    }

    /// Fills `row` with the next row that isn't blank, if there is one.
    pub fn read(&mut self, row: &mut Row<'a>) -> Result<bool, Fault> {
        while self.at < self.text.len() {
            self.read_line(row).map_err(|cause| Fault::at(self.line, cause))?;
            if row.cells.iter().any(|cell| !cell.is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read_line(&mut self, row: &mut Row<'a>) -> Result<(), String> {
        let bytes = self.text.as_bytes();
        let spaced = self.separator == b' ';
        self.at = self.after_padding(self.at);
        let start = self.at;
        let quotes_count = !starts_comment(&bytes[start..]);
        row.line = self.line;
        row.cells.clear();
        loop {
            let cell = match bytes.get(self.at) {
                Some(b'"') if quotes_count => self.quoted_cell()?,
                // NetworkX ends a line with a Python dictionary of the link's data.
                Some(b'{') if spaced && row.cells.len() == 2 => self.cell_until(b'\n', b'\n'),
                _ => self.cell_until(self.separator, self.also),
            };
            row.cells.push(cell);
            at_most(MAX_COLUMNS, row.cells.len(), "cells in a row")?;
            if self.ends_line(self.at) {
                break;
            }
            self.at = self.after_padding(self.at + 1);
            if spaced && self.ends_line(self.at) {
                break;
            }
        }
        at_most(MAX_ROW_BYTES, self.at - start, "bytes in a row")?;
        row.text = &self.text[start..self.at];
        self.at += if bytes[self.at..].starts_with(b"\r\n") { 2 } else { 1 };
        self.line += 1;
        Ok(())
    }

    #[inline(always)]
    fn cell_until(&mut self, one: u8, other: u8) -> Cow<'a, str> {
        let rest = &self.text[self.at..];
        let length = length_before(rest.as_bytes(), [one, other, b'\n', b'\r']);
        self.at += length;
        Cow::Borrowed(trimmed(&rest[..length]))
    }

    #[inline(never)]
    fn quoted_cell(&mut self) -> Result<Cow<'a, str>, String> {
        let (bytes, start) = (self.text.as_bytes(), self.at + 1);
        let (mut end, mut escaped) = (start, false);
        loop {
            end += self.text[end..].find('"').ok_or("a quote opens here and is never closed")?;
            // R writes a quote inside a cell as \" where others write "".
            let doubled = bytes.get(end + 1) == Some(&b'"');
            let spaced = self.separator == b' ';
            let could_close =
                || if spaced { self.ends_line(end + 1) } else { self.cell_end(end + 1).is_some() };
            let backslashed = bytes[end - 1] == b'\\' && !could_close();
            if !doubled && !backslashed {
                break;
            }
            escaped = true;
            let closes_after = backslashed && spaced && self.cell_end(end + 2).is_some();
            end += 1 + usize::from(doubled && !closes_after);
        }
        let inside = &self.text[start..end];
        let lines = line_ends(inside.as_bytes());
        match self.cell_end(end + 1) {
            Some(after) => (self.at, self.line) = (after, self.line + lines),
            // The quotes belong to the text, as in `"Doc" Holliday`.
            None if lines == 0 && self.separator != b' ' => {
                return Ok(self.cell_until(self.separator, self.also));
            }
            None => return Err("a quote opens here and is not closed at the end of a cell".into()),
        }
        let inside = trimmed(inside);
        Ok(if escaped { Cow::Owned(unescaped(inside)) } else { Cow::Borrowed(inside) })
    }

    /// Where the cell ends, if there is only padding from `at` to there.
    fn cell_end(&self, at: usize) -> Option<usize> {
        let separates =
            |at: usize| self.ends_line(at) || [self.separator, self.also].contains(&self.text.as_bytes()[at]);
        if separates(at) { Some(at) } else { Some(self.after_padding(at)).filter(|&after| separates(after)) }
    }

    #[inline]
    fn after_padding(&self, at: usize) -> usize {
        let pads = |byte: &&u8| **byte == b' ' || (**byte == b'\t' && self.separator != b'\t');
        at + self.text.as_bytes()[at..].iter().take_while(pads).count()
    }

    #[inline]
    fn ends_line(&self, at: usize) -> bool {
        matches!(self.text.as_bytes().get(at), None | Some(b'\n' | b'\r'))
    }
}

/// How many bytes come before the first of `ends`. Most cells take one look, with no branch to mispredict.
#[inline(always)]
fn length_before(bytes: &[u8], ends: [u8; 4]) -> usize {
    let mut length = 0;
    while let Some(&chunk) = bytes[length..].first_chunk() {
        let [a, b, c, d] = ends.map(|end| u8x16::from_array(chunk).simd_eq(u8x16::splat(end)));
        match (a | b | c | d).to_bitmask() {
            0 => length += chunk.len(),
            found => return length + found.trailing_zeros() as usize,
        }
    }
    length + bytes[length..].iter().take_while(|byte| !ends.contains(byte)).count()
}

#[inline(always)]
pub fn trimmed(cell: &str) -> &str {
    let visible = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if visible(cell.as_bytes().first()) && visible(cell.as_bytes().last()) {
        return cell;
    }
    without_blanks(cell)
}

#[inline(never)]
fn without_blanks(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}'))
}

fn unescaped(cell: &str) -> String {
    if cell.contains("\"\"") { cell.replace("\"\"", "\"") } else { cell.replace("\\\"", "\"") }
}
