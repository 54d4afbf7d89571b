//! Where each dot should be: in a web, on a ring, or lined up by rank.

use crate::draw::layout::bounds;
use crate::draw::surface::{DIAMOND_REACH, Dot};
use crate::draw::{Point, distance};
use crate::network::Node;
use js_sys::Math;

/// From layout units to pixels.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    scale: Point,
    offset: Point,
}

impl Fit {
    pub fn new(positions: &[Point], size: Point) -> Self {
        let [least, most] = bounds(positions);
        // Few nodes are drawn large and carry labels, so they need more margin.
        let margin = 8.0 + 80.0 / (positions.len() as f32 + 4.0).sqrt();
        let full =
            [0, 1].map(|axis| (size[axis] - 2.0 * margin).max(1.0) / (most[axis] - least[axis]).max(1.0));
        // A little stretch fills the frame; more would distort the clusters.
        let scale = full.map(|scale| scale.min(1.35 * full[0].min(full[1])));
        Self {
            scale,
            offset: [0, 1].map(|axis| size[axis] / 2.0 - scale[axis] * least[axis].midpoint(most[axis])),
        }
    }

    pub fn zoomed(self, zoom: f32, pan: Point) -> Self {
        Self {
            scale: self.scale.map(|scale| scale * zoom),
            offset: [0, 1].map(|axis| self.offset[axis] * zoom + pan[axis]),
        }
    }

    fn apply(&self, position: Point) -> Point {
        [0, 1].map(|axis| position[axis] * self.scale[axis] + self.offset[axis])
    }

    pub fn undo(&self, at: Point) -> Point {
        [0, 1].map(|axis| (at[axis] - self.offset[axis]) / self.scale[axis])
    }
}

/// A dot's area grows with its degree, and all dots together cover about a tenth of the picture.
pub fn web(positions: &[Point], degrees: &[u32], fit: Fit, size: Point, zoom: f32) -> Vec<Dot> {
    let weight = |degree: u32| degree as f32 + 0.5;
    let total: f32 = degrees.iter().map(|&degree| weight(degree)).sum();
    let unit = ((0.028 * size[0] * size[1] / total).sqrt() * (zoom * zoom.sqrt()).sqrt()).min(8.0);
    let largest = 0.06 * size[0].min(size[1]) + 4.0;
    let dot = |(&position, &degree)| Dot {
        at: fit.apply(position),
        radius: (unit * weight(degree).sqrt()).min(largest),
    };
    positions.iter().zip(degrees).map(dot).collect()
}

/// Nudges overlapping dots apart and into the frame. Quadratic, for small pictures.
pub fn separate(dots: &mut [Dot], size: Point) {
    for _ in 0..3 {
        for later in 0..dots.len() {
            let (earlier, rest) = dots.split_at_mut(later);
            let dot = &mut rest[0];
            for other in earlier {
                let room = 1.12 * (dot.radius + other.radius) + 1.5;
                let apart = distance(dot.at, other.at);
                if apart < room {
                    let (push, share) =
                        ((room - apart) / (apart + 1e-3), other.radius / (dot.radius + other.radius));
                    for axis in 0..2 {
                        let shift = (dot.at[axis] - other.at[axis]) * push;
                        dot.at[axis] += shift * share;
                        other.at[axis] -= shift * (1.0 - share);
                    }
                }
            }
            let edge = dot.radius * DIAMOND_REACH + 1.0;
            dot.at = [0, 1].map(|axis| dot.at[axis].min(size[axis] - edge).max(edge));
        }
    }
}

pub fn ring(count: usize, size: Point) -> Vec<Dot> {
    let radius = (size[0].min(size[1]) / count as f32 * 0.62).min(15.0);
    let height = size[1] / 2.0 - radius - 9.0;
    let width = (size[0] / 2.0 - radius - 9.0).min(1.25 * height);
    let dot = |node: usize| {
        let angle = std::f64::consts::TAU * (node as f64 + 0.5) / count as f64;
        let (sine, cosine) = (Math::sin(angle) as f32, Math::cos(angle) as f32);
        Dot { at: [size[0] / 2.0 + width * sine, size[1] / 2.0 - height * cosine], radius }
    };
    (0..count).map(dot).collect()
}

/// The height of the caption over each part of a line-up.
const CAPTION: f32 = 22.0;

/// Rows of equal cells.
pub struct Rows {
    pub top: f32,
    pub height: f32,
    cell: Point,
    columns: usize,
}

impl Rows {
    fn new(count: usize, columns: usize, width: f32, top: f32, most_height: f32) -> Self {
        let rows = count.div_ceil(columns).max(1) as f32;
        let cell_width = (width - 8.0) / columns as f32;
        let cell = [cell_width, cell_width.min(most_height / rows).max(1.0)];
        Self { top, height: cell[1] * rows, cell, columns }
    }

    fn centre(&self, place: usize) -> Point {
        let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
        [4.0 + (column + 0.5) * self.cell[0], self.top + (row + 0.5) * self.cell[1]]
    }

    pub fn caption_y(&self) -> f32 {
        self.top - CAPTION / 2.0 - 3.0
    }
}

/// Everyone in reading order: the top in large cells, and the rest in small ones below.
pub struct LineUp {
    pub leaders: Rows,
    pub others: Rows,
    pub top: usize,
}

impl LineUp {
    pub fn new(count: usize, top: usize, [width, height]: Point) -> Self {
        let top = top.min(count);
        let leaders = Rows::new(top, top.clamp(1, 10), width, CAPTION + 4.0, 0.36 * height);
        let below = leaders.top + leaders.height + CAPTION + 10.0;
        let with_columns = |columns| Rows::new(count - top, columns, width, below, height - below);
        let options = [10, 15, 20, 30, 45, 60].map(with_columns).into_iter();
        let roomiest = options.reduce(|best, rows| if rows.cell[1] > best.cell[1] { rows } else { best });
        Self { others: roomiest.unwrap_or_else(|| with_columns(1)), leaders, top }
    }

    pub fn dots(&self, order: &[Node], degrees: &[u32]) -> Vec<Dot> {
        let mut dots = vec![Dot::default(); degrees.len()];
        let weight = |place: usize| order.get(place).map_or(1.0, |&node| degrees[node as usize] as f32 + 0.5);
        for (place, &node) in order.iter().enumerate() {
            dots[node as usize] = if place < self.top {
                Dot { at: self.leaders.centre(place), radius: (0.38 * self.leaders.cell[1]).min(17.0) }
            } else {
                let size = (weight(place) / weight(self.top)).sqrt().clamp(0.6, 1.0);
                Dot { at: self.others.centre(place - self.top), radius: 0.38 * self.others.cell[1] * size }
            };
        }
        dots
    }
}
