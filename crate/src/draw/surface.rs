//! Shapes in CSS pixels, on a canvas of any pixel ratio or in an SVG. All scaling happens here.

use super::Point;
use super::backend::Backend;
use super::palette::Palette;
use plotters::coord::Shift;
use plotters::element::{Circle, PathElement, Polygon, Text};
use plotters::prelude::{DrawingArea, IntoDrawingArea};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontDesc, FontFamily, FontStyle, RGBAColor, TextStyle};
use plotters_canvas::CanvasBackend;
use plotters_svg::SVGBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// plotters takes whole coordinates. Units this much finer than a pixel keep curves and motion smooth.
const UNITS: f32 = 8.0;
const FONT: &str = "system-ui, sans-serif";
pub const FONT_SIZE: f32 = 12.0;
/// plotters-svg divides each font size by this, and plotters-canvas does not.
const SVG_FONT_FACTOR: f32 = 1.24;
/// A diamond reaching this far looks as large as the unit circle, though its area is a little less.
pub const DIAMOND_REACH: f32 = 1.17;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Dot {
    pub at: Point,
    pub radius: f32,
}

pub struct Surface<'a> {
    area: DrawingArea<Backend<'a>, Shift>,
    /// For batches of shapes, which are many times faster as one path than through plotters.
    pub context: Option<CanvasRenderingContext2d>,
    pub size: Point,
    pub pixel_ratio: f32,
    pub palette: &'a Palette,
}

fn units([x, y]: Point) -> (i32, i32) {
    ((x * UNITS).round() as i32, (y * UNITS).round() as i32)
}

fn all_units(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().map(|&point| units(point)).collect()
}

/// An estimate, because measuring would depend on the host page's fonts.
pub fn text_width(text: &str) -> f32 {
    text.chars().count() as f32 * FONT_SIZE * 0.57
}

impl<'a> Surface<'a> {
    /// Clears the canvas, whose own size sets the pixel ratio. `None` if it has no 2D context to give.
    pub fn on_canvas(canvas: HtmlCanvasElement, size: Point, palette: &'a Palette) -> Option<Self> {
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let pixel_ratio = canvas.width() as f32 / size[0];
        let scale = f64::from(pixel_ratio / UNITS);
        context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, f64::from(canvas.width()) / scale, f64::from(canvas.height()) / scale);
        context.set_line_join("round");
        let area = Backend::Canvas(CanvasBackend::with_canvas_object(canvas)?).into_drawing_area();
        Some(Self { area, context: Some(context), size, pixel_ratio, palette })
    }

    /// The SVG is complete once the surface is dropped. Its view box scales to any width and height.
    pub fn in_svg(svg: &'a mut String, size: Point, palette: &'a Palette) -> Self {
        let (width, height) = units(size);
        let area =
            Backend::Svg(SVGBackend::with_string(svg, (width as u32, height as u32))).into_drawing_area();
        Self { area, context: None, size, pixel_ratio: 1.0, palette }
    }

    pub fn line(&self, points: &[Point], colour: RGBAColor, width: f32) {
        _ = self
            .area
            .draw(&PathElement::new(all_units(points), colour.stroke_width(((width * UNITS) as u32).max(1))));
    }

    /// A level or upright line that covers whole device pixels, so that it is never blurred.
    pub fn hairline(&self, from: Point, to: Point, colour: RGBAColor) {
        let pixels = self.pixel_ratio.floor().max(1.0);
        let snap =
            |at: f32| ((at * self.pixel_ratio - pixels / 2.0).round() + pixels / 2.0) / self.pixel_ratio;
        self.line(&[from.map(snap), to.map(snap)], colour, pixels / self.pixel_ratio);
    }

    pub fn polygon(&self, points: &[Point], colour: RGBAColor) {
        _ = self.area.draw(&Polygon::new(all_units(points), colour));
    }

    pub fn rectangle(&self, [left, top]: Point, [right, bottom]: Point, colour: RGBAColor) {
        self.polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]], colour);
    }

    /// One line of text, centred on `at` from top to bottom.
    pub fn text(&self, text: &str, at: Point, align: HPos, colour: RGBAColor, bold: bool) {
        let size = FONT_SIZE * UNITS * if self.context.is_some() { 1.0 } else { SVG_FONT_FACTOR };
        let weight = if bold { FontStyle::Bold } else { FontStyle::Normal };
        let font = FontDesc::new(FontFamily::Name(FONT), f64::from(size), weight);
        let style = TextStyle { font, color: colour.to_backend_color(), pos: Pos::new(align, VPos::Center) };
        _ = self.area.draw(&Text::new(text, units(at), style));
    }

    pub fn ring(&self, Dot { at, radius }: Dot, colour: RGBAColor, width: f32) {
        _ = self.area.draw(&Circle::new(
            units(at),
            (radius * UNITS) as u32,
            colour.stroke_width((width * UNITS) as u32),
        ));
    }

    pub fn segments(&self, segments: &[[Point; 2]], colour: RGBAColor, width: f32) {
        let Some(context) = &self.context else {
            return segments.iter().for_each(|segment| self.line(segment, colour, width));
        };
        // An empty line sets the style, in the same way as for every other line.
        self.line(&[[0.0; 2]], colour, width);
        // Small paths: the cost of stroking one grows faster than its length.
        for batch in segments.chunks(16) {
            context.begin_path();
            batch.iter().for_each(|segment| trace(context, segment));
            context.stroke();
        }
    }

    /// Diamonds, the minority's shape, or else circles.
    pub fn dots(&self, dots: &[Dot], diamonds: bool, colour: RGBAColor) {
        self.polygon(&[[0.0; 2]][..usize::from(self.context.is_some())], colour);
        for &Dot { at: [x, y], radius } in dots {
            let reach = radius * DIAMOND_REACH;
            let corners = [[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]];
            match &self.context {
                None if diamonds => self.polygon(&corners, colour),
                None => {
                    _ = self.area.draw(&Circle::new(units([x, y]), (radius * UNITS) as u32, colour.filled()))
                }
                Some(context) => {
                    context.begin_path();
                    if diamonds {
                        trace(context, &corners);
                    } else {
                        let [x, y, radius] = [x, y, radius].map(|length| f64::from(length * UNITS));
                        _ = context.arc(x, y, radius, 0.0, std::f64::consts::TAU);
                    }
                    context.fill();
                }
            }
        }
    }
}

fn trace(context: &CanvasRenderingContext2d, points: &[Point]) {
    for (place, point) in points.iter().enumerate() {
        let [x, y] = point.map(|length| f64::from(length * UNITS));
        if place == 0 { context.move_to(x, y) } else { context.line_to(x, y) }
    }
}
