//! The axes: where a value lands, round ticks, and the grid.

use super::spec::{Axis, Chart};
use crate::draw::Point;
use crate::draw::palette::Ink;
use crate::draw::surface::{Surface, text_width};
use js_sys::Math;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use plotters::style::text_anchor::HPos;

const ABOVE: f32 = 28.0;
const BELOW: f32 = 40.0;
const GAP: f32 = 6.0;

/// The left, top, right and bottom of the area that holds the data.
pub type Plot = [f32; 4];

pub struct Frame<'a, 's> {
    pub surface: &'a Surface<'s>,
    pub chart: &'a Chart,
    pub plot: Plot,
    y_ticks: Vec<(f64, String)>,
}

impl Axis {
    fn straightened(&self, value: f64) -> f64 {
        if self.log { Math::log10(value) } else { value }
    }

    /// From 0 at `min` to 1 at `max`. Not finite for a value that a log axis has no place for.
    fn share(&self, value: f64) -> f32 {
        let [value, min, max] = [value, self.min, self.max].map(|value| self.straightened(value));
        ((value - min) / (max - min)) as f32
    }

    fn ticks(&self, room: f32) -> Vec<(f64, String)> {
        let most = (room as usize).clamp(4, 7);
        let [min, max] = [self.min, self.max].map(|value| self.straightened(value));
        let has_length = min < max && (max - min).is_finite();
        if !self.ticks.is_empty() || !has_length {
            return self.ticks.clone();
        }
        let places: Vec<f64> = if self.log {
            let steps: &[f64] = if 3.0 * (max - min) <= most as f64 { &[1.0, 2.0, 5.0] } else { &[1.0] };
            let decades =
                (min.floor() as i32..=max.ceil() as i32).rev().step_by(1 + (max - min) as usize / most);
            decades
                .flat_map(|decade| steps.iter().map(move |step| step * Math::pow(10.0, decade.into())))
                .collect()
        } else {
            RangedCoordf64::from(min..max).key_points(most)
        };
        let shown = places.into_iter().filter(|&place| (-0.001..1.001).contains(&self.share(place)));
        shown.map(|place| (place, self.words_for(place))).collect()
    }

    fn words_for(&self, value: f64) -> String {
        let (value, unit) = match value {
            _ if self.percent => (value * 100.0, "%"),
            1e6.. => (value / 1e6, "M"),
            1e3.. => (value / 1e3, "k"),
            _ => (value, ""),
        };
        // Adding zero turns −0 into 0.
        format!("{}{unit}", (value * 1e9).round() / 1e9 + 0.0)
    }
}

impl<'a, 's> Frame<'a, 's> {
    pub fn new(chart: &'a Chart, surface: &'a Surface<'s>) -> Self {
        let [width, height] = surface.size;
        let y_ticks = chart.y.ticks((height - ABOVE - BELOW) / 22.0);
        // Room for "100%" at least, so that the plot stays put when its scale changes.
        let left =
            y_ticks.iter().map(|(_, words)| text_width(words)).fold(text_width("100%"), f32::max) + 2.0 * GAP;
        Self { surface, chart, plot: [left, ABOVE, width - GAP, height - BELOW], y_ticks }
    }

    pub fn at_shares(&self, [x, y]: Point) -> Point {
        let [left, top, right, bottom] = self.plot;
        [left + x * (right - left), bottom + y * (top - bottom)]
    }

    /// Where a value lands, even off the plot. `None` for a gap.
    pub fn place(&self, x: f64, y: Option<f64>) -> Option<Point> {
        let shares = [self.chart.x.share(x), self.chart.y.share(y?)];
        shares.iter().all(|share| share.is_finite()).then(|| self.at_shares(shares))
    }

    pub fn clamp(&self, [x, y]: Point) -> Point {
        let [left, top, right, bottom] = self.plot;
        [x.max(left).min(right), y.max(top).min(bottom)]
    }

    pub fn holds(&self, point: Point) -> bool {
        let clamped = self.clamp(point);
        (clamped[0] - point[0]).abs() + (clamped[1] - point[1]).abs() < 0.5
    }

    pub fn draw_axes(&self) {
        let Self { surface, chart, plot: [left, _, right, bottom], .. } = *self;
        let (muted, grid) = (surface.palette.solid(Ink::Muted), surface.palette.solid(Ink::Grid));
        for (value, words) in &self.y_ticks {
            let [_, y] = self.at_shares([0.0, chart.y.share(*value)]);
            surface.hairline([left, y], [right, y], grid);
            surface.text(words, [left - GAP, y], HPos::Right, muted, false);
        }
        surface.hairline([left, bottom], [right, bottom], muted);
        for (value, words) in chart.x.ticks((right - left) / 44.0) {
            let [x, _] = self.at_shares([chart.x.share(value), 0.0]);
            surface.hairline([x, bottom], [x, bottom + 4.0], muted);
            let half = text_width(&words) / 2.0 + 3.0;
            surface.text(
                &words,
                [x.min(surface.size[0] - half).max(half), bottom + 14.0],
                HPos::Center,
                muted,
                false,
            );
        }
        surface.text(&chart.x.label, [left.midpoint(right), bottom + 32.0], HPos::Center, muted, false);
        surface.text(&chart.y.label, [0.0, 9.0], HPos::Left, muted, false);
    }
}
