//! Charts, the force layout and the network picture. Only what needs a canvas is left out of native builds.

pub mod contour;
pub mod layout;

#[cfg(target_arch = "wasm32")]
mod backend;
#[cfg(target_arch = "wasm32")]
pub mod chart;
#[cfg(target_arch = "wasm32")]
pub mod palette;
#[cfg(target_arch = "wasm32")]
pub mod picture;
#[cfg(target_arch = "wasm32")]
pub mod surface;

/// An x and a y; on a surface, in CSS pixels from its top left corner.
pub type Point = [f32; 2];

pub fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

pub fn distance(from: Point, to: Point) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}
