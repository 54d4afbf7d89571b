use super::limits::LISTED_VALUES;
use super::names::{NameSet, Names};
use super::notes::{Notes, clipped, listed, quoted};
use super::spelling::{folded, is_missing, is_missing_value, tidy};
use super::{AttributeSummary, ValueCount};
use crate::network::Node;
use std::cmp::Reverse;

/// A value's place among its attribute's distinct values.
pub type Value = u32;

/// One column of node data. Only the values given are stored, so a rare attribute costs little.
#[derive(Debug, Clone, Default)]
pub struct Attribute {
    pub name: String,
    keys: NameSet,
    /// Each value as it was first written.
    spellings: Names,
    pub given: Vec<(Node, Value)>,
    /// The first node that was given two different values, and those values.
    pub conflict: Option<(Node, [Value; 2])>,
}

impl Attribute {
    pub fn named(name: &str) -> Self {
        Self { name: clipped(name), ..Self::default() }
    }

    /// The value that `text` spells, which is added if it is new. Blank text is no value.
    pub fn value(&mut self, text: &str) -> Option<Value> {
        let key = folded(text);
        let value = (!key.is_empty()).then(|| self.keys.add(&key))?;
        if value as usize == self.spellings.len() {
            self.spellings.push(&tidy(text));
        }
        Some(value)
    }

    pub fn find(&self, text: &str) -> Option<Value> {
        self.keys.find(&folded(text))
    }

    pub fn key(&self, value: Value) -> &str {
        self.keys.get(value as usize)
    }

    pub fn spelling(&self, value: Value) -> &str {
        self.spellings.get(value as usize)
    }

    /// How many nodes hold each value.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.keys.len()];
        self.given.iter().for_each(|&(_, value)| counts[value as usize] += 1);
        counts
    }

    /// Leaves each node at most one value, in the order of the nodes, and drops the marks for a missing one.
    pub fn settle(&mut self, notes: &mut Notes) {
        let signs = self.keys.contains("+");
        let missing: Vec<bool> = self.keys.iter().map(|key| is_missing_value(key, signs)).collect();
        let before = self.given.len();
        self.given.retain(|&(_, value)| !missing[value as usize]);
        let marks: Vec<_> = self.spellings.iter().zip(&missing).filter(|(_, missing)| **missing).collect();
        let (name, marks) = (quoted(&self.name), listed(marks.iter().map(|(mark, _)| quoted(mark))));
        notes.count(before - self.given.len(), "value", &format!("Read {{}} of {name} as missing: {marks}."));

        self.note_full_stops(notes);

        self.given.sort_unstable();
        self.given.dedup();
        let of_each_node = || self.given.chunk_by(|one, next| one.0 == next.0);
        let mut conflicts = of_each_node().filter(|values| values.len() > 1).peekable();
        self.conflict = conflicts.peek().map(|values| (values[0].0, [values[0].1, values[1].1]));
        let sentence = format!("Found {{}} with more than one value of {name}, so it can't form the groups.");
        notes.count(conflicts.count(), "node", &sentence);
        if self.conflict.is_some() {
            self.given = of_each_node().filter(|values| values.len() == 1).map(|values| values[0]).collect();
        }
    }

    /// "Sales." beside "Sales" is probably a slip, but merging them would be a guess.
    fn note_full_stops(&self, notes: &mut Notes) {
        let twins = (0..).zip(self.keys.iter()).find_map(|(value, key)| {
            Some([value, self.keys.find(key.strip_suffix('.').filter(|rest| !is_missing(rest))?)?])
        });
        if let Some([one, other]) = twins.map(|twins| twins.map(|value| quoted(self.spelling(value)))) {
            let name = quoted(&self.name);
            notes.say(format!(
                "Kept {one} and {other} as two values of {name}, though only a full stop differs."
            ));
        }
    }

    pub fn summary(&self, nodes: usize) -> AttributeSummary {
        let mut held: Vec<(Value, usize)> =
            (0..).zip(self.counts()).filter(|&(_, count)| count > 0).collect();
        held.sort_unstable_by_key(|&(value, count)| (Reverse(count), value));
        let listed =
            |&(value, count): &(Value, usize)| ValueCount { value: clipped(self.spelling(value)), count };
        AttributeSummary {
            name: self.name.clone(),
            values: held.iter().take(LISTED_VALUES).map(listed).collect(),
            distinct: held.len(),
            missing: nodes - self.given.len(),
        }
    }
}
