//! Matrix Market's coordinate format, in which several public collections give their networks.

use super::pajek::{each_line, numbered};
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;

pub fn read(text: &str, draft: &mut Draft) -> Result<(), Fault> {
    let banner = text.split(['\r', '\n']).next().unwrap_or_default().to_ascii_lowercase();
    if !banner.contains("coordinate") {
        return Err(Fault::at(1, "only the coordinate form of Matrix Market can be read"));
    }
    let direction = Direction::directed_if(banner.contains("general"));
    let (mut nodes, mut promised, mut found) = (None, String::new(), 0_usize);
    each_line(text, &mut |row| {
        let Some(nodes) = &nodes else {
            if row.cell(0) != row.cell(1) {
                return Err("the matrix is not square".into());
            }
            (nodes, promised) = (Some(draft.declare_numbered(row.cell(0))?), row.cell(2).into());
            return Ok(());
        };
        found += 1;
        draft.weigh(row.cell(2));
        draft.link([numbered(nodes, row.cell(0))?, numbered(nodes, row.cell(1))?], direction)
    })?;
    match promised.parse::<usize>() {
        Ok(promised) if found < promised => {
            Err(format!("it has {found} of its {promised} entries, so it is cut off").into())
        }
        _ => Ok(()),
    }
}
