//! Tables with a node and its neighbours in each row.

use super::Table;
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::notes::Notes;
use crate::files::respellings::Respellings;

impl Table<'_> {
    pub(super) fn read_neighbours(
        &mut self,
        draft: &mut Draft,
        respellings: &mut Respellings,
    ) -> Result<(), Fault> {
        let source = self.chosen(&self.choice.source)?.unwrap_or(0);
        let first = self.chosen(&self.choice.target)?.unwrap_or(source + 1);
        self.ends = Some([source, first]);
        let mut notes = Notes::default();
        self.each_row(&mut notes, |row| {
            let columns = (first..row.cells.len()).filter(|&column| column != source);
            let mut targets = columns.map(|column| row.cell(column)).filter(|target| !target.is_empty());
            let outcome = respellings.node(row.cell(source), draft).and_then(|source| {
                targets.try_for_each(|target| {
                    respellings
                        .node(target, draft)
                        .and_then(|target| draft.link([source, target], Direction::Unstated))
                })
            });
            outcome.map_err(|cause| Fault::at(row.line, cause))
        })?;
        draft.notes.0.append(&mut notes.0);
        Ok(())
    }
}
