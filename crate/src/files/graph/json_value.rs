//! JSON values as slices of the file. A tree of them would take ten times the file's size, and round long ids.

use crate::files::limits::{MAX_COLUMNS, MAX_LINKS, MAX_NODES, at_most};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

pub struct Object<'a>(pub Vec<(Cow<'a, str>, Json<'a>)>);

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(text)
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn object(self) -> Result<Object<'a>, String> {
        if !self.is_object() {
            return Err("an object was expected here".into());
        }
        serde_json::from_str(self.0).map_err(cause)
    }

    pub fn items(self) -> Result<Vec<Json<'a>>, String> {
        serde_json::Deserializer::from_str(self.0).deserialize_seq(Items).map_err(cause)
    }

    /// A string's content, or anything else as it was written. NetworkX names nodes by arrays, too.
    pub fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => Cow::Borrowed(plain),
            Some(escaped) => serde_json::from_str(self.0).map_or(Cow::Borrowed(escaped), Cow::Owned),
            None if self.is_array() => Cow::Owned(self.0.split_whitespace().collect()),
            None => Cow::Borrowed(self.0),
        }
    }
}

impl<'a> Object<'a> {
    /// The value of the first of `keys` that is there and is not null.
    pub fn get(&self, keys: &[&str]) -> Option<Json<'a>> {
        let find = |key: &&str| {
            self.0.iter().find(|(name, value)| name.eq_ignore_ascii_case(key) && value.0 != "null")
        };
        keys.iter().find_map(find).map(|(_, value)| *value)
    }
}

/// The library's message without its position, which is given apart.
pub fn cause(error: serde_json::Error) -> String {
    let message = error.to_string();
    crate::files::notes::clipped(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause))
}

/// Python writes a missing number as NaN, which JSON lacks.
pub fn nan_as_null(text: &str) -> Cow<'_, str> {
    if !text.contains("NaN") {
        return Cow::Borrowed(text);
    }
    let (mut fixed, mut in_string) = (String::with_capacity(text.len()), false);
    for part in text.split_inclusive('"') {
        if in_string {
            fixed.push_str(part);
        } else {
            fixed.push_str(&part.replace("NaN", "null"));
        }
        let backslashes = part.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        in_string = !in_string || backslashes % 2 == 1;
    }
    Cow::Owned(fixed)
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Json(raw.get()))
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<Json, Json>()? {
            self.0.push((key.text(), value));
            at_most(MAX_COLUMNS, self.0.len(), "keys in an object").map_err(A::Error::custom)?;
        }
        Ok(self)
    }
}

struct Items;

impl<'de> Visitor<'de> for Items {
    type Value = Vec<Json<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            items.push(item);
            at_most(MAX_NODES + MAX_LINKS, items.len(), "items in an array").map_err(A::Error::custom)?;
        }
        Ok(items)
    }
}
