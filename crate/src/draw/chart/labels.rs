//! Writes each layer's label beside its mark, where it covers the least.

use super::frame::Frame;
use super::marks::{bar_width, every};
use super::spec::{Layer, Mark};
use crate::draw::Point;
use crate::draw::palette::Ink;
use crate::draw::surface::text_width;
use plotters::style::text_anchor::HPos;

const HALF_HEIGHT: f32 = 7.5;
const CLEARANCE: f32 = 3.0;
const TRIES_ALONG: usize = 16;
/// Above and below first; then the corners and sides, which suit a steep line.
const SIDES: [Point; 8] =
    [[0.0, -1.0], [0.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [1.0, 0.0], [-1.0, 0.0]];

pub fn draw(layers: &[Layer], frame: &Frame) {
    let ink_of = |layer: &Layer| -> Vec<Point> {
        layer.strokes(frame).iter().flat_map(|stroke| every(5.0, stroke)).collect()
    };
    let mut taken = Vec::new();
    for layer in layers {
        let reach = if layer.mark == Mark::Bars { bar_width(layer, frame) / 2.0 } else { 0.0 };
        for [x, y] in ink_of(layer) {
            taken.extend(&[[x - reach, y], [x + reach, y]][..1 + usize::from(reach > 0.0)]);
        }
    }
    for layer in layers.iter().filter(|layer| !layer.label.is_empty()) {
        let half = [text_width(&layer.label) / 2.0 + 2.0, HALF_HEIGHT];
        let Some([x, y]) = best_place(layer, &ink_of(layer), half, &taken, frame) else { continue };
        let colour = frame.surface.palette.legible(layer.ink);
        frame.surface.text(&layer.label, [x, y], HPos::Center, colour, layer.ink != Ink::Muted);
        for y in [y - 5.0, y, y + 5.0] {
            taken.extend(every(2.0, &[[x - half[0] - 4.0, y], [x + half[0] + 4.0, y]]));
        }
    }
}

fn best_place(layer: &Layer, own: &[Point], half: Point, taken: &[Point], frame: &Frame) -> Option<Point> {
    let wanted = layer.label_at.unwrap_or(1.0);
    let clearance = CLEARANCE + if layer.mark == Mark::Dots { layer.size.unwrap_or(3.0) } else { 0.0 };
    let [left, top, right, bottom] = frame.plot;
    let mut best = (f32::INFINITY, None);
    for step in 0..=TRIES_ALONG {
        let along = step as f32 / TRIES_ALONG as f32;
        let anchor = own.get((along * (own.len() as f32 - 1.0)).round() as usize)?;
        for (rank, side) in SIDES.iter().enumerate() {
            let ideal = [0, 1].map(|axis| anchor[axis] + side[axis] * (half[axis] + clearance));
            let centre = [
                ideal[0].max(left + half[0]).min(right - half[0]),
                ideal[1].max(top - 2.0).min(bottom - half[1]),
            ];
            let mut cost = 3.0 * (along - wanted).abs() + 0.08 * rank as f32 + (centre[1] - ideal[1]).abs();
            // Sliding sideways to stay inside is fine, but it can leave a sloping line behind.
            cost += (centre[0] - ideal[0]).abs() / half[0];
            if cost < best.0 {
                let covers =
                    |point: &&Point| (0..2).all(|axis| (point[axis] - centre[axis]).abs() < half[axis] + 1.0);
                cost += 2.0 * taken.iter().filter(covers).count() as f32;
            }
            if cost < best.0 {
                best = (cost, Some(centre));
            }
        }
    }
    best.1
}
