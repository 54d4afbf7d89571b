//! Tables with a link in each row.

use super::Table;
use super::words::stem;
use crate::files::draft::{Direction, Draft};
use crate::files::error::Fault;
use crate::files::names::NameSet;
use crate::files::notes::{Notes, quoted};
use crate::files::respellings::Respellings;
use crate::files::rows::Row;
use crate::files::spelling::{is_digits, is_missing, number, tidy, without_zero_fraction};
use crate::files::{Role, Separator};

impl Table<'_> {
    pub(super) fn read_links(
        &mut self,
        draft: &mut Draft,
        respellings: &mut Respellings,
    ) -> Result<(), Fault> {
        self.check_single()?;
        let width = self.plain_width();
        self.sample.rows.iter().try_for_each(|row| self.check_shape(row, width))?;
        let ends = self.choose_ends(&draft.ids)?;
        self.ends = Some(ends);
        self.reconsider_header(ends, &draft.ids)?;
        let (kind, weight) = (self.column_called(&["type"], ends), self.weight_column(ends));
        let traits = self.traits_of_ends(ends, draft)?;
        let floats = [self.is_floated(ends[0], ends[1]), self.is_floated(ends[1], ends[0])];

        let (mut notes, mut endless, mut linked) = (Notes::default(), 0, false);
        self.each_row(&mut notes, |row| {
            self.check_shape(row, width)?;
            let at_row = |cause| Fault::at(row.line, cause);
            let mut nodes = [None; 2];
            for side in [0, 1] {
                let id = row.cell(ends[side]);
                if !id.is_empty() {
                    let id = if floats[side] { without_zero_fraction(id) } else { id };
                    nodes[side] = Some(respellings.node(id, draft).map_err(at_row)?);
                }
            }
            for &(attribute, columns) in &traits {
                for (node, column) in nodes.into_iter().zip(columns) {
                    node.map_or(Ok(()), |node| draft.set(node, attribute, row.cell(column)))
                        .map_err(at_row)?;
                }
            }
            let [Some(source), Some(target)] = nodes else {
                endless += 1;
                return Ok(());
            };
            linked = true;
            weight.inspect(|&weight| draft.weigh(row.cell(weight)));
            let direction = kind.map_or(Direction::Unstated, |kind| stated_direction(row.cell(kind)));
            draft.link([source, target], direction).map_err(at_row)
        })?;
        if endless > 0 && !linked {
            let [source, target] = ends.map(|end| quoted(&self.sample.columns[end]));
            return Err(Fault::question(format!(
                "no row has both {source} and {target}: choose other columns"
            )));
        }
        let sentence =
            format!("Found {{}} without both ends in {}: a lone end is kept as a node.", self.title());
        notes.count(endless, "row", &sentence);
        draft.notes.0.append(&mut notes.0);
        Ok(())
    }

    /// A first row of two words that are nowhere else may be a header in words that we don't know.
    fn reconsider_header(&mut self, ends: [usize; 2], nodes: &NameSet) -> Result<(), Fault> {
        let rows = &self.sample.rows;
        let Some(first) =
            rows.first().filter(|_| self.sample.header.is_none() && self.choice.header.is_none())
        else {
            return Ok(());
        };
        let is_word = |cell: &str| !cell.is_empty() && !cell.contains(|c: char| c.is_ascii_digit());
        if !ends.iter().all(|&end| is_word(first.cell(end))) {
            return Ok(());
        }
        // A header comes again where files were joined end to end.
        let others: Vec<_> = rows[1..].iter().filter(|row| !row.repeats(first)).collect();
        let comes_again = others.len() > 1 && others.len() + 1 < rows.len();
        let (mut ids, mut uses) = (NameSet::default(), vec![0; rows.len() * 2]);
        others
            .iter()
            .chain([&first])
            .flat_map(|row| ends.map(|end| row.cell(end)))
            .for_each(|id| uses[ids.add(id) as usize] += 1);
        let stranger =
            |id: &str| ids.find(id).is_some_and(|id| uses[id as usize] == 1) && !nodes.contains(&tidy(id));
        let apart = |row: &Row| ends.iter().all(|&end| stranger(row.cell(end)));
        if !apart(first) || others.iter().any(|row| apart(row)) {
            return Ok(());
        }
        const ENOUGH_TO_DOUBT: usize = 8;
        if !nodes.is_empty() && !others.is_empty() {
            self.set_header(true);
        } else if rows.len() >= ENOUGH_TO_DOUBT || comes_again {
            return Err(Fault::question(
                "the names in its first row are in no other link: choose whether that row is a header",
            ));
        }
        Ok(())
    }

    fn column_called(&self, words: &[&str], ends: [usize; 2]) -> Option<usize> {
        (0..self.sample.words.len())
            .find(|column| words.contains(&self.sample.word(*column)) && !ends.contains(column))
    }

    fn weight_column(&self, ends: [usize; 2]) -> Option<usize> {
        let third =
            (self.sample.header.is_none() && ends == [0, 1] && self.sample.columns.len() > 2).then_some(2);
        self.column_called(&["weight", "weights", "value", "strength", "count"], ends).or(third)
    }

    /// Pairs of columns such as source_gender and target_gender, each with the attribute that it gives.
    fn traits_of_ends(&self, ends: [usize; 2], draft: &mut Draft) -> Result<Vec<(usize, [usize; 2])>, Fault> {
        const EARLY: usize = 200;
        let words = &self.sample.words[..self.sample.words.len().min(EARLY)];
        let [source, target] = ends.map(|end| stem(self.sample.word(end)));
        let rest = |column: usize, end: &str| {
            let word = words[column].as_str();
            word.strip_prefix(end)
                .or(word.strip_suffix(end))
                .filter(|rest| rest.len() > 1 && !end.is_empty() && !ends.contains(&column))
        };
        let mut traits = Vec::new();
        for (column, name) in (0..words.len()).filter_map(|column| Some((column, rest(column, source)?))) {
            if let Some(other) =
                (0..words.len()).find(|&other| other != column && rest(other, target) == Some(name))
            {
                traits.push((draft.attribute(name)?, [column, other]));
            }
        }
        Ok(traits)
    }

    /// One blank cell makes pandas write a whole column of ids as 1.0, 2.0, while the other column has 1, 2.
    fn is_floated(&self, column: usize, other: usize) -> bool {
        let all = |column: usize, are: &dyn Fn(&str) -> bool| {
            self.sample.rows.iter().map(|row| row.cell(column)).all(|cell| cell.is_empty() || are(cell))
        };
        all(column, &|cell| cell.strip_suffix(".0").is_some_and(is_digits)) && all(other, &is_digits)
    }

    /// Without a header or a choice, the number of cells beyond which a row casts doubt on the whole reading.
    fn plain_width(&self) -> Option<usize> {
        let unguided = self.sample.header.is_none() && self.chosen_role() != Some(Role::Links);
        let widths = self.sample.rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
        widths.min().filter(|_| unguided)
    }

    #[inline(always)]
    fn check_shape(&self, row: &Row, plain_width: Option<usize>) -> Result<(), Fault> {
        if plain_width == Some(row.cells.len()) { Ok(()) } else { self.check_other_shape(row, plain_width) }
    }

    fn check_other_shape(&self, row: &Row, plain_width: Option<usize>) -> Result<(), Fault> {
        if row.cells.len() == 1
            && self.separator.is_some_and(|one| one != Separator::Space)
            && row.text.contains([' ', '\t', ',', ';'])
        {
            return Err(Fault::at(
                row.line,
                "it lacks the separator of the other rows: correct it, or remove it if it is no link",
            ));
        }
        let Some(width) = plain_width else {
            return if self.sample.header.is_some() { self.check_width(row) } else { Ok(()) };
        };
        let is_id = |cell: &str| {
            !is_missing(cell) && (number(cell).is_none() || (is_digits(cell) && is_digits(row.cell(0))))
        };
        let mut extra = row.cells.iter().skip(width).take_while(|cell| !cell.starts_with(['#', '{']));
        if !extra.any(|cell| is_id(cell)) {
            return Ok(());
        }
        Err(Fault::question(format!(
            "line {} has {} cells where others have {width}. If a row lists a node's neighbours, choose the role \
             neighbours; to ignore the extra cells, choose the role links; if names hold the separator, quote them",
            row.line,
            row.cells.len()
        )))
    }
}

/// Gephi's Type column.
fn stated_direction(kind: &str) -> Direction {
    if kind.eq_ignore_ascii_case("directed") {
        Direction::Directed
    } else if kind.eq_ignore_ascii_case("undirected") {
        Direction::Undirected
    } else {
        Direction::Unstated
    }
}
