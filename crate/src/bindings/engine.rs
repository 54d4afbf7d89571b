//! The WebAssembly module. It has no program of its own, only the library's exports.

use homophily as _;

fn main() {}
