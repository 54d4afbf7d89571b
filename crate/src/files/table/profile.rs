//! What the columns of some rows look like.

use crate::files::names::NameSet;
use crate::files::rows::Row;
use crate::files::spelling::{is_digits, is_missing, number, tidy, without_zero_fraction};

/// Ids are looked for among this many columns.
pub const EARLY_COLUMNS: usize = 32;

/// The larger, on a tie.
pub fn most_common(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.chunk_by(|one, next| one == next).max_by_key(|run| run.len()).map(|run| run[0])
}

/// What one column holds in the sample.
pub struct Profile {
    pub column: usize,
    pub values: NameSet,
    pub filled: usize,
    pub numeric: bool,
    /// Dates or fractions, which are not ids.
    pub measured: bool,
    /// It counts up by one from 0 or 1.
    pub counts_rows: bool,
}

impl Profile {
    pub fn new(rows: &[Row], column: usize) -> Self {
        let filled: Vec<_> =
            rows.iter().map(|row| row.cell(column)).filter(|cell| !is_missing(cell)).collect();
        let cells = || filled.iter().copied();
        let mut values = NameSet::with_room_for(filled.len());
        cells().for_each(|cell| _ = values.add(without_zero_fraction(&tidy(cell))));
        let numeric = cells().next().is_some() && cells().all(|cell| number(cell).is_some());
        let fractions = numeric && cells().any(|cell| without_zero_fraction(cell).contains(['.', ',']));
        let counts_from = |first: usize| cells().zip(first..).all(|(cell, place)| cell.parse() == Ok(place));
        Self {
            column,
            values,
            filled: filled.len(),
            numeric,
            measured: fractions || cells().all(|cell| is_date(cell) || cell.starts_with('{')),
            counts_rows: counts_from(0) || counts_from(1),
        }
    }

    pub fn is_unique(&self) -> bool {
        self.values.len() == self.filled
    }

    /// As ids are, when a few rows were entered twice.
    pub fn is_mostly_unique(&self) -> bool {
        self.values.len() * 3 >= self.filled * 2
    }

    /// The share of its values that are in `others`.
    pub fn share_in(&self, others: &NameSet) -> f64 {
        self.values.iter().filter(|value| others.contains(value)).count() as f64
            / self.values.len().max(1) as f64
    }

    /// The share of the richer column's values that the other has too.
    pub fn overlap(&self, other: &Self) -> f64 {
        self.share_in(&other.values).min(other.share_in(&self.values))
    }
}

fn is_date(cell: &str) -> bool {
    let day = cell.split([' ', 'T']).next().unwrap_or_default();
    let parts = || day.split(['-', '/', '.']);
    day.len() <= 10 && parts().count() == 3 && parts().all(is_digits) && parts().any(|part| part.len() == 4)
}
