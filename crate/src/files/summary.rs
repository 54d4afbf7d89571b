use super::{Role, Separator};
use serde::Serialize;

/// What was read. Its size doesn't grow with the network's.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub nodes: usize,
    /// Without direction, repeats or self-loops.
    pub links: usize,
    /// Whether the files say that links have a direction, or list some pair both ways.
    pub directed: bool,
    pub notes: Vec<String>,
    pub attributes: Vec<AttributeSummary>,
    /// The attribute to group by, if one is obvious.
    pub suggested_attribute: Option<String>,
    pub tables: Vec<TablePreview>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct AttributeSummary {
    pub name: String,
    /// The hundred most common values, most common first.
    pub values: Vec<ValueCount>,
    /// How many different values there are, listed or not.
    pub distinct: usize,
    /// How many nodes have no value.
    pub missing: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ValueCount {
    pub value: String,
    pub count: usize,
}

/// The top of a table and how it was read. Columns are counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TablePreview {
    pub file: String,
    pub sheet: Option<String>,
    /// Only undecided in an error.
    pub role: Option<Role>,
    pub separator: Option<Separator>,
    pub header: bool,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub source: Option<usize>,
    pub target: Option<usize>,
    pub id: Option<usize>,
}

/// Gender if it is there, or else the only attribute with two values, or else the only one with a few.
pub(super) fn suggested_attribute(attributes: &[AttributeSummary]) -> Option<String> {
    const FEW: usize = 12;
    let only = |fits: &dyn Fn(&AttributeSummary) -> bool| {
        let mut fitting = attributes.iter().filter(|one| (2..=FEW).contains(&one.distinct) && fits(one));
        fitting.next().filter(|_| fitting.next().is_none()).map(|one| one.name.clone())
    };
    only(&|one| ["gender", "sex"].iter().any(|word| one.name.eq_ignore_ascii_case(word)))
        .or_else(|| only(&|one| one.distinct == 2))
        .or_else(|| only(&|one| one.values[0].count > 1))
}
