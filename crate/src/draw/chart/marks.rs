use super::frame::Frame;
use super::spec::{Layer, Mark};
use crate::draw::palette::Ink;
use crate::draw::surface::Dot;
use crate::draw::{Point, between, distance};

const DASH: f32 = 4.5;

impl Layer {
    fn placed(&self, values: &[Option<f64>], frame: &Frame) -> Vec<Option<Point>> {
        self.x.iter().zip(values).map(|(&x, &y)| frame.place(x, y)).collect()
    }

    /// The places where both edges of the band are known, as (low, high).
    fn spans(&self, frame: &Frame) -> Vec<Option<[Point; 2]>> {
        let edges = self.placed(&self.low, frame).into_iter().zip(self.placed(&self.high, frame));
        edges.map(|(low, high)| Some([frame.clamp(low?), frame.clamp(high?)])).collect()
    }

    /// The layer's ink as lines within the plot; a dot is a line of one point.
    pub(super) fn strokes(&self, frame: &Frame) -> Vec<Vec<Point>> {
        let points = self.placed(if self.mark == Mark::Band { &self.high } else { &self.y }, frame);
        let upright = |x: f64, top: f64| {
            let ends = [frame.chart.y.min, top].map(|y| frame.place(x, Some(y)));
            ends.into_iter().flatten().map(|end| frame.clamp(end)).collect()
        };
        match self.mark {
            Mark::Line | Mark::Dashed | Mark::Band => clipped(&points, frame),
            Mark::Dots => {
                points.into_iter().flatten().filter(|&at| frame.holds(at)).map(|at| vec![at]).collect()
            }
            Mark::Bars => self.x.iter().zip(&self.y).filter_map(|(&x, &y)| Some(upright(x, y?))).collect(),
            Mark::Rule => self.x.iter().map(|&x| upright(x, frame.chart.y.max)).collect(),
        }
    }
}

pub fn draw_band(layer: &Layer, frame: &Frame) {
    let (surface, strength) = (frame.surface, layer.strength.unwrap_or(1.0));
    for spans in layer.spans(frame).split(Option::is_none) {
        let spans: Vec<[Point; 2]> = spans.iter().flatten().copied().collect();
        if layer.mark == Mark::Dots {
            surface.segments(&spans, surface.palette.glaze(layer.ink, 0.55 * strength), 1.5);
        } else if spans.len() > 1 {
            let outline: Vec<Point> =
                spans.iter().map(|span| span[0]).chain(spans.iter().rev().map(|span| span[1])).collect();
            surface.polygon(&outline, surface.palette.glaze(layer.ink, 0.2 * strength));
        }
    }
}

pub fn draw(layer: &Layer, frame: &Frame) {
    let surface = frame.surface;
    let colour = surface.palette.tint(layer.ink, layer.strength.unwrap_or(1.0));
    let size_or = |usual: f32| layer.size.unwrap_or(usual);
    for stroke in layer.strokes(frame) {
        match layer.mark {
            Mark::Line => surface.line(&stroke, colour, size_or(2.0)),
            Mark::Dashed | Mark::Rule => surface.segments(&dashes(&stroke), colour, size_or(1.5)),
            Mark::Bars => surface.line(&stroke, colour, size_or(bar_width(layer, frame))),
            Mark::Dots => surface.dots(
                &[Dot { at: stroke[0], radius: size_or(3.0) }],
                layer.ink == Ink::Minority,
                colour,
            ),
            Mark::Band => {}
        }
    }
}

/// Most of one unit of x: bars stand at whole numbers.
pub fn bar_width(layer: &Layer, frame: &Frame) -> f32 {
    let unit = (frame.plot[2] - frame.plot[0]) / (frame.chart.x.max - frame.chart.x.min) as f32;
    layer.size.unwrap_or(0.8 * unit)
}

/// Cuts a line at its gaps and where it leaves the plot (Liang and Barsky's clipping).
fn clipped(points: &[Option<Point>], frame: &Frame) -> Vec<Vec<Point>> {
    let mut strokes: Vec<Vec<Point>> = Vec::new();
    for pair in points.windows(2) {
        let &[Some(from), Some(to)] = pair else { continue };
        let (mut enters, mut leaves) = (0f32, 1f32);
        for axis in 0..2 {
            let edges = [frame.plot[axis] - 0.01, frame.plot[axis + 2] + 0.01];
            let [a, b] = edges.map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
        if enters < leaves {
            let (start, end) = (between(from, to, enters), between(from, to, leaves));
            match strokes.last_mut() {
                Some(stroke) if stroke.last().is_some_and(|&last| distance(last, start) < 0.01) => {
                    stroke.push(end)
                }
                _ => strokes.push(vec![start, end]),
            }
        }
    }
    strokes
}

/// Points at even steps along a line.
pub fn every(step: f32, stroke: &[Point]) -> Vec<Point> {
    let (mut points, mut ahead) = (stroke[..stroke.len().min(1)].to_vec(), step);
    for pair in stroke.windows(2) {
        let length = distance(pair[0], pair[1]);
        while ahead <= length {
            points.push(between(pair[0], pair[1], ahead / length));
            ahead += step;
        }
        ahead -= length;
    }
    points
}

fn dashes(stroke: &[Point]) -> Vec<[Point; 2]> {
    every(DASH, stroke).as_chunks().0.to_vec()
}
