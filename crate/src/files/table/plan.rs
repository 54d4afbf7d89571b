//! Reads the tables of one network: nodes before links, so that nodes keep the order of their table.

use super::Table;
use super::roles::{self, holds_links};
use crate::files::draft::Draft;
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::notes::{listed, quoted};
use crate::files::respellings::Respellings;
use crate::files::spelling::{tidy, without_zero_fraction};
use crate::files::{FileError, Role};

/// `graph_file` names the file that is already in `draft`, if there is one.
pub fn read_tables(
    tables: &mut [Table],
    graph_file: Option<&str>,
    draft: &mut Draft,
) -> Result<(), FileError> {
    roles::assign(tables, graph_file)?;
    let has_nodes = tables.iter().any(|table| matches!(table.role, None | Some(Role::Nodes)));
    let sampled = if has_nodes { sampled_ids(tables)? } else { NameSet::default() };
    let graph_nodes = draft.ids.len();
    for table in tables.iter_mut().filter(|table| matches!(table.role, None | Some(Role::Nodes))) {
        let outcome =
            if graph_file.is_some() { join_to_graph(table, draft) } else { table.settle_as_nodes(&sampled) };
        outcome.map_err(|fault| table.error(fault))?;
    }
    for table in tables.iter().filter(|table| table.role == Some(Role::Nodes)) {
        let known = table.read_nodes(draft, graph_nodes).map_err(|fault| table.error(fault))?;
        if graph_nodes > 0 && known == 0 {
            return Err(no_match(table, draft.ids.get(0)));
        }
    }

    let mut respellings = Respellings::new(draft.ids.len());
    for table in tables.iter_mut().filter(|table| holds_links(table.role)) {
        let outcome = match table.role {
            Some(Role::Matrix) => table.read_matrix(draft, &mut respellings),
            Some(Role::Neighbours) => table.read_neighbours(draft, &mut respellings),
            _ => table.read_links(draft, &mut respellings),
        };
        outcome.map_err(|fault| table.error(fault))?;
    }
    respellings.note(&mut draft.notes);

    let ends = || draft.arcs.iter().chain(&draft.edges).flatten().map(|&node| node as usize);
    if let (Some(table), Some(end)) =
        (tables.iter().find(|table| table.role == Some(Role::Nodes)), ends().next())
        && graph_file.is_none()
        && !ends().any(|node| node < respellings.listed)
    {
        return Err(no_match(table, draft.ids.get(end)));
    }
    let unused: Vec<_> =
        tables.iter().filter(|table| table.role == Some(Role::Ignore)).map(Table::title).collect();
    draft.notes.count(
        unused.len(),
        "table",
        &format!("Did not use {{}}: {}.", listed(unused.iter().cloned())),
    );
    Ok(())
}

/// The ids in the first rows of the tables of links.
fn sampled_ids(tables: &[Table]) -> Result<NameSet, FileError> {
    let mut ids = NameSet::default();
    for table in tables.iter().filter(|table| holds_links(table.role)) {
        if table.role == Some(Role::Matrix) && table.has_no_labels() {
            (0..=table.sample.columns.len()).for_each(|number| _ = ids.add(&number.to_string()));
            continue;
        }
        let columns = match (table.role, table.stated_ends().map_err(|fault| table.error(fault))?) {
            (Some(Role::Links), Some(ends)) => ends.to_vec(),
            (Some(Role::Links), None) => {
                table.sample.possible_ends().iter().map(|profile| profile.column).collect()
            }
            _ => vec![0],
        };
        for cell in table.sample.rows.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column))) {
            if !cell.is_empty() {
                ids.add(without_zero_fraction(&tidy(cell)));
            }
        }
    }
    Ok(ids)
}

/// A table may know a graph file's nodes by their ids, or by their labels.
fn join_to_graph(table: &mut Table, draft: &mut Draft) -> Result<(), Fault> {
    let matches = |ids: &NameSet| table.choose_id(ids).map_or(0, |id| id.matches);
    if let Some(labels) = draft.labels_as_ids().filter(|labels| matches(labels) > matches(&draft.ids)) {
        draft.ids = labels;
    }
    table.settle_as_nodes(&draft.ids)
}

fn no_match(table: &Table, linked: &str) -> FileError {
    let (column, example) =
        (quoted(table.sample.columns.get(table.id.unwrap_or(0)).map_or("", String::as_str)), quoted(linked));
    let cause = format!("none of its ids, in {column}, is among those of the links, such as {example}");
    table.error(Fault::question(cause + ": choose its id column, or its role"))
}
