//! A table with a node in each row.

use super::Table;
use super::profile::{EARLY_COLUMNS, Profile};
use crate::files::Role;
use crate::files::draft::Draft;
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::notes::Notes;
use crate::files::spelling::{folded, is_missing, number, tidy};

impl Table<'_> {
    /// Finds the id column, given some ids that links use. A sheet that has too few of them is set aside.
    pub(super) fn settle_as_nodes(&mut self, linked: &NameSet) -> Result<(), Fault> {
        let optional = self.sheet.is_some() && self.role.is_none();
        // Half of the links' ids or of its own rows; a short list of a few nodes is a result, not a node table.
        const SHORT_LIST: usize = 20;
        let enough = linked.len().min(self.sample.rows.len().max(SHORT_LIST)).div_ceil(2).max(1);
        let id = match self.choose_id(linked) {
            Ok(id) if !optional || id.matches >= if id.named { 1 } else { enough } => id,
            Err(fault) if !optional => return Err(fault),
            _ => {
                self.role = Some(Role::Ignore);
                return Ok(());
            }
        };
        (self.role, self.id) = (Some(Role::Nodes), Some(id.column));
        if self.choice.header.is_none()
            && self.sample.header.is_none()
            && self.starts_with_names(id.column, linked)
        {
            self.set_header(true);
        }
        Ok(())
    }

    /// Whether the first row names the columns in words that we don't know: its id is in no link, and its
    /// other cells are unlike the categories below them.
    fn starts_with_names(&self, id: usize, linked: &NameSet) -> bool {
        let Some((first, below)) = self.sample.rows.split_first() else { return false };
        let values = |column: usize| below.iter().map(|row| folded(row.cell(column))).collect::<NameSet>();
        let columns = (0..self.sample.columns.len().min(EARLY_COLUMNS)).filter(|&column| column != id);
        let others: Vec<_> = columns.map(|column| (folded(first.cell(column)), values(column))).collect();
        !linked.contains(&tidy(first.cell(id)))
            && !first.cell(id).contains(|c: char| c.is_ascii_digit())
            && others
                .iter()
                .all(|(top, values)| number(top).is_none() && !is_missing(top) && !values.contains(top))
            && others.iter().any(|(_, values)| values.len() < below.len())
    }

    /// Gives the number of rows whose node is among the first `known` of `draft`.
    pub(super) fn read_nodes(&self, draft: &mut Draft, known: usize) -> Result<usize, Fault> {
        self.check_single()?;
        let id = self.id.unwrap_or(0);
        let index = |column| column == 0 && self.sample.is_row_index(&Profile::new(&self.sample.rows, 0));
        let columns: Vec<_> =
            (0..self.sample.columns.len()).filter(|&column| column != id && !index(column)).collect();
        // A column becomes an attribute with its first value, so that empty ones aren't offered.
        let mut attributes = vec![None; self.sample.columns.len()];
        let mut order =
            columns.iter().filter(|&&column| self.sample.rows.iter().any(|row| !row.cell(column).is_empty()));
        order.try_for_each(|&column| {
            draft.attribute(&self.sample.columns[column]).map(|place| attributes[column] = Some(place))
        })?;

        let (mut notes, mut seen) = (Notes::default(), Vec::new());
        let (mut nameless, mut repeated, mut matched) = (0, 0, 0);
        self.each_row(&mut notes, |row| {
            self.check_width(row)?;
            if row.cell(id).is_empty() {
                nameless += 1;
                return Ok(());
            }
            let at_row = |cause| Fault::at(row.line, cause);
            let node = draft.declare(row.cell(id)).map_err(at_row)?;
            seen.resize(draft.ids.len(), false);
            repeated += usize::from(std::mem::replace(&mut seen[node as usize], true));
            matched += usize::from((node as usize) < known);
            for &column in columns.iter().take_while(|&&column| column < row.cells.len()) {
                if !row.cell(column).is_empty() {
                    let attribute =
                        attributes[column].map_or_else(|| draft.attribute(&self.sample.columns[column]), Ok);
                    let attribute = *attributes[column].insert(attribute.map_err(at_row)?);
                    draft.set(node, attribute, row.cell(column)).map_err(at_row)?;
                }
            }
            Ok(())
        })?;
        notes.count(nameless, "row", &format!("Skipped {{}} with no id in {}.", self.title()));
        notes.count(repeated, "row", &format!("Merged {{}} with a repeated id in {}.", self.title()));
        draft.notes.0.append(&mut notes.0);
        Ok(matched)
    }
}
