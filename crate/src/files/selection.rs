//! Splits a dataset into a minority and a majority.

use super::attribute::{Attribute, Value};
use super::notes::{Notes, clipped, grouped, listed, quoted};
use super::spelling::{folded, is_missing};
use super::{Dataset, Names, limits::LISTED_VALUES};
use crate::network::{Group, Network, Node};
use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Names and values match whatever their case and surrounding spaces.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Selection {
    pub attribute: String,
    /// The values that form the minority. By default, the rarer of two.
    #[serde(default)]
    pub minority: Option<Vec<String>>,
    /// The values whose nodes are left out.
    #[serde(default)]
    pub exclude: Option<Vec<String>>,
    /// Whether links keep their direction. By default they don't.
    #[serde(default)]
    pub directed: Option<bool>,
}

impl Selection {
    pub fn by(attribute: &str) -> Self {
        Self { attribute: attribute.into(), ..Self::default() }
    }
}

#[derive(Debug, Clone)]
pub struct Selected {
    pub network: Network,
    /// The names of the network's nodes.
    pub names: Names,
    pub groups: GroupValues,
    /// What was left out.
    pub notes: Vec<String>,
}

/// The values that form each group: the hundred most common, most common first.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct GroupValues {
    pub attribute: String,
    pub minority: Vec<String>,
    pub majority: Vec<String>,
}

impl Dataset {
    /// The network of the nodes that `selection` puts in a group, in their order in the dataset.
    pub fn network(&self, selection: &Selection) -> Result<Selected> {
        let attribute = self.attribute(&selection.attribute)?;
        let mut notes = Notes::default();
        let split = Split::new(attribute, selection, &mut notes)?;

        let mut places: Vec<Option<Node>> = vec![None; self.names().len()];
        let (mut groups, mut names) = (Vec::new(), Names::default());
        for &(node, value) in &attribute.given {
            if let Some(group) = split.groups[value as usize] {
                places[node as usize] = Some(groups.len() as Node);
                groups.push(group);
                names.push(self.names().get(node as usize));
            }
        }
        let name = quoted(&attribute.name);
        notes.count(
            places.len() - attribute.given.len(),
            "node",
            &format!("Left out {{}} with no value of {name}."),
        );
        notes.count(attribute.given.len() - groups.len(), "node", "Left out {} with an excluded value.");

        let arcs = (selection.directed == Some(true)).then(|| self.arcs());
        let all = arcs.as_deref().unwrap_or(self.links());
        let kept = |&[source, target]: &[Node; 2]| Some([places[source as usize]?, places[target as usize]?]);
        let links: Vec<_> = all.iter().filter_map(kept).collect();
        notes.count(all.len() - links.len(), "link", "Left out {} of those nodes.");
        if arcs.is_some() && !self.summary().directed {
            notes.say("The files don't say that links are directed: those called undirected point both ways, and the others from their first node to their second.");
        }
        let network = Network::from_simple(groups, links, arcs.is_some());
        if network.group_sizes().minority() > network.group_sizes().majority() {
            notes.say("The group chosen as the minority is the larger one.");
        }
        Ok(Selected { network, names, groups: split.values(), notes: notes.0 })
    }

    fn attribute(&self, name: &str) -> Result<&Attribute> {
        if self.attributes.is_empty() {
            let cause = "the files give the nodes no attribute to form groups by: add a table of nodes";
            return Err(Error::Unreachable(cause.into()));
        }
        let (all, key) = (|| self.attributes.iter(), folded(name));
        let found = all().find(|one| one.name == name).or_else(|| all().find(|one| folded(&one.name) == key));
        let allowed = || format!("one of {}", listed(all().map(|one| quoted(&one.name))));
        let attribute = found.ok_or_else(|| Error::not_allowed("attribute", quoted(name), allowed()))?;
        let Some((node, values)) = attribute.conflict else { return Ok(attribute) };
        let [one, other] = values.map(|value| quoted(attribute.spelling(value)));
        let (node, name) = (quoted(self.names().get(node as usize)), quoted(&attribute.name));
        Err(Error::Unreachable(format!(
            "the node {node} has both {one} and {other} as its {name}: keep one in the file"
        )))
    }
}

/// Which group each of an attribute's values belongs to.
struct Split<'a> {
    attribute: &'a Attribute,
    counts: Vec<usize>,
    /// The values that some node holds, most common first.
    held: Vec<Value>,
    groups: Vec<Option<Group>>,
}

impl<'a> Split<'a> {
    fn new(attribute: &'a Attribute, selection: &Selection, notes: &mut Notes) -> Result<Self> {
        let counts = attribute.counts();
        let mut held: Vec<Value> =
            (0..counts.len() as Value).filter(|&value| counts[value as usize] > 0).collect();
        held.sort_unstable_by_key(|&value| Reverse((counts[value as usize], attribute.key(value))));
        let groups = counts.iter().map(|&count| (count > 0).then_some(Group::Majority)).collect();
        let mut split = Self { attribute, counts, held, groups };

        for text in selection.exclude.iter().flatten() {
            match split.find("exclude", text) {
                Ok(value) => split.groups[value as usize] = None,
                Err(_) if is_missing(text.trim()) => {}
                Err(unknown) => return Err(unknown),
            }
        }
        let minority = match selection.minority.as_deref() {
            None | Some([]) => vec![split.rarer_of_two(notes)?],
            Some(texts) => texts.iter().map(|text| split.find("minority", text)).collect::<Result<_>>()?,
        };
        for value in minority {
            if split.groups[value as usize].replace(Group::Minority).is_none() {
                let value = quoted(attribute.spelling(value));
                return Err(Error::Unreachable(format!("{value} is both in the minority and excluded")));
            }
        }
        if split.members(Group::Majority).is_empty() {
            return Err(split.one_group(&split.members(Group::Minority)));
        }
        Ok(split)
    }

    fn find(&self, field: &str, text: &str) -> Result<Value> {
        self.attribute.find(text).filter(|&value| self.counts[value as usize] > 0).ok_or_else(|| {
            let allowed =
                format!("among the values of {}: {}", quoted(&self.attribute.name), self.list(&self.held));
            Error::not_allowed(field, quoted(text), allowed)
        })
    }

    fn rarer_of_two(&self, notes: &mut Notes) -> Result<Value> {
        let (values, name) = (self.members(Group::Majority), quoted(&self.attribute.name));
        match values[..] {
            [] => Err(Error::Unreachable(format!(
                "no node is left with a value of {name}, so there are no groups"
            ))),
            [_] => Err(self.one_group(&values)),
            [common, rare] => {
                if self.counts[common as usize] == self.counts[rare as usize] {
                    let rare = quoted(self.attribute.spelling(rare));
                    notes.say(format!(
                        "The groups are the same size, so {rare}, which sorts first, is the minority."
                    ));
                }
                Ok(rare)
            }
            _ => Err(Error::Unreachable(format!(
                "{name} has {} values: {}. Say which form the minority, and which to exclude if any",
                grouped(values.len()),
                self.list(&values)
            ))),
        }
    }

    fn one_group(&self, values: &[Value]) -> Error {
        let (name, values) = (quoted(&self.attribute.name), self.list(values));
        Error::Unreachable(format!("{name} gives only one group, {values}, and two are needed"))
    }

    fn members(&self, group: Group) -> Vec<Value> {
        self.held.iter().copied().filter(|&value| self.groups[value as usize] == Some(group)).collect()
    }

    fn list(&self, values: &[Value]) -> String {
        let described = |&value: &Value| {
            format!("{} ({})", quoted(self.attribute.spelling(value)), grouped(self.counts[value as usize]))
        };
        listed(values.iter().map(described))
    }

    fn values(&self) -> GroupValues {
        let [minority, majority] = Group::BOTH.map(|group| {
            let members = self.members(group).into_iter().take(LISTED_VALUES);
            members.map(|value| clipped(self.attribute.spelling(value))).collect()
        });
        GroupValues { attribute: self.attribute.name.clone(), minority, majority }
    }
}
