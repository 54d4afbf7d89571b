//! The wasm-bindgen surface: it converts and checks, and computes nothing.

#[cfg(feature = "files")]
mod api_only;
mod convert;
mod drawing;
mod experiment;
#[cfg(feature = "files")]
mod full;
mod model;
mod network;

use crate::limit::{self, Limit, Limited};
use crate::model::{FollowerOptions, ModelOptions};
use convert::{Thrown, write};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// The range of each named option. Where the two models differ, the paper's comes first.
#[wasm_bindgen]
pub fn limits() -> Vec<Ts<Limit>> {
    let others = [limit::SEED, limit::TOP, limit::PROBABILITY, limit::RUNS];
    [ModelOptions::LIMITS, FollowerOptions::LIMITS, &others].concat().iter().map(write).collect()
}

/// A seed from the system's randomness.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, Thrown> {
    getrandom::u32().map_err(|_| JsError::new("this browser gives no random numbers"))
}
