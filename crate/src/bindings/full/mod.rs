//! The surface that only the build with the file readers has.

mod audit;
mod read;
mod write;

use super::convert::{Thrown, field, items, read};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// One field of `object`, read on its own so that an error can name it.
fn option<T: DeserializeOwned>(object: &JsValue, name: &str) -> Result<Option<T>, Thrown> {
    read(name, field(object, name))
}

fn texts(object: &JsValue, name: &str) -> Result<Option<Vec<String>>, Thrown> {
    let list = field(object, name);
    if !list.is_null_or_undefined() {
        items(name, &list)?;
    }
    read(name, list)
}

fn required<T>(value: Option<T>, field: &str, allowed: &str) -> Result<T, crate::Error> {
    value.ok_or_else(|| crate::Error::Missing { field: field.into(), allowed: allowed.into() })
}
