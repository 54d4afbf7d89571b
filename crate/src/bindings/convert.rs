//! JavaScript values in and out. serde-wasm-bindgen ignores unknown keys and doesn't name the field of a
//! wrong type, so callers' options are checked here before it reads them.

use crate::Error;
use crate::limit::{self, Limit, Limited};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub type Thrown = JsError;

#[wasm_bindgen]
extern "C" {
    /// What a caller gave where a number belongs. wasm-bindgen would turn anything into one without a word.
    #[wasm_bindgen(typescript_type = "number")]
    pub type Numeric;

    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;
}

fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => format!("the text \"{text}\""),
        None if Array::is_array(value) => "a list".into(),
        None if value.is_object() => "an object".into(),
        None if value.is_bigint() => format!("{}n", as_text(value)),
        None => as_text(value),
    }
}

pub fn number(value: &JsValue, limit: &Limit) -> Result<f64, Error> {
    match value.as_f64() {
        Some(number) if limit.check(number).is_ok() => Ok(number),
        None if value.is_undefined() => {
            Err(Error::Missing { field: limit.field.into(), allowed: limit.to_string() })
        }
        _ => Err(Error::not_allowed(limit.field, describe(value), limit)),
    }
}

pub fn read_seed(seed: &Numeric) -> Result<u32, Error> {
    Ok(number(seed, &limit::SEED)? as u32)
}

pub fn numbers(list: &JsValue, limit: &Limit) -> Result<Vec<f64>, Error> {
    items(limit.field, list)?.iter().map(|value| number(&value, limit)).collect()
}

pub fn items<'a>(name: &str, list: &'a JsValue) -> Result<&'a Array, Error> {
    list.dyn_ref().ok_or_else(|| Error::not_allowed(name, describe(list), "a list"))
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Checks that `object` has the numbers of `limits`, and no keys but theirs and `other_keys`.
pub fn check(name: &str, object: &JsValue, limits: &[Limit], other_keys: &[&str]) -> Result<(), Error> {
    let keys = || limits.iter().map(|limit| limit.field).chain(other_keys.iter().copied());
    let allowed = || keys().collect::<Vec<_>>().join(", ");
    if !object.is_object() || Array::is_array(object) {
        return Err(Error::not_allowed(name, describe(object), format!("an object with {}", allowed())));
    }
    let own_keys = Object::keys(object.unchecked_ref::<Object>());
    let given: Vec<String> = own_keys.iter().filter_map(|key| key.as_string()).collect();
    if let Some(unknown) = given.iter().find(|&given| !keys().any(|key| key == given)) {
        let described = limits.iter().map(|limit| format!("{} ({limit})", limit.field));
        let allowed =
            described.chain(other_keys.iter().map(|&key| key.into())).collect::<Vec<_>>().join(", ");
        return Err(Error::UnknownOption { field: unknown.clone(), allowed });
    }
    for limit in limits {
        // Making a JavaScript string takes longer than all the rest, so the object's own is used.
        let value = match given.iter().position(|key| key == limit.field) {
            Some(place) => Reflect::get(object, &own_keys.get(place as u32)).unwrap_or_default(),
            None if limit.optional => continue,
            None => field(object, limit.field),
        };
        if !(limit.optional && value.is_null_or_undefined()) {
            number(&value, limit)?;
        }
    }
    Ok(())
}

pub fn read_options<T: Limited + Tsify + DeserializeOwned>(name: &str, options: Ts<T>) -> Result<T, Thrown> {
    let options = JsValue::from(options);
    check(name, &options, T::LIMITS, &[])?;
    read(name, options)
}

pub fn read<T: DeserializeOwned>(name: &str, value: impl Into<JsValue>) -> Result<T, Thrown> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|error| misread(name, error))
}

fn misread(name: &str, error: serde_wasm_bindgen::Error) -> Thrown {
    JsError::new(&format!("{name}: {}", as_text(&field(&error.into(), "message"))))
}

/// As plain JSON-able data, with `null` for what is undefined.
pub fn write<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(write_plain(value))
}

pub fn write_plain<T: Serialize>(value: &T) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// A list or typed array of whole numbers, copied in bulk.
pub fn whole_numbers(list: &JsValue, limit: &Limit) -> Result<Vec<u32>, Error> {
    if list.is_instance_of::<js_sys::Uint32Array>() && limit.max == f64::from(u32::MAX) {
        return Ok(list.unchecked_ref::<js_sys::Uint32Array>().to_vec());
    }
    let values = if js_sys::ArrayBuffer::is_view(list) {
        js_sys::Float64Array::new(list).to_vec()
    } else {
        numbers(list, limit)?
    };
    values.into_iter().map(|value| Ok(limit.check(value)? as u32)).collect()
}
