use super::convert::{Thrown, read};
use super::network::NetworkHandle;
use crate::draw::chart::{self, Chart};
use crate::draw::layout::Layout;
use crate::draw::palette::Palette;
use crate::draw::picture::{Arrangement, Look, Picture};
use crate::draw::surface::Surface;
use crate::measure::trace_spread;
use crate::network::{Group, Network};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Where to draw: on a canvas, or with none, into an SVG.
#[wasm_bindgen]
pub struct Sheet {
    canvas: Option<HtmlCanvasElement>,
    size: [f32; 2],
    palette: Palette,
    svg: String,
}

#[wasm_bindgen]
impl Sheet {
    /// The size is in CSS pixels, and `inks` holds a 0xRRGGBB for each `Ink`, in order.
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: Option<HtmlCanvasElement>,
        width: f32,
        height: f32,
        inks: &[u32],
    ) -> Result<Self, Thrown> {
        let palette = Palette(inks.try_into().map_err(|_| JsError::new("the palette is incomplete"))?);
        Ok(Self { canvas, size: [width, height], palette, svg: String::new() })
    }

    fn surface(&mut self) -> Result<Surface<'_>, Thrown> {
        match self.canvas.clone() {
            Some(canvas) => Surface::on_canvas(canvas, self.size, &self.palette)
                .ok_or_else(|| JsError::new("the canvas can't be drawn on")),
            None => Ok(Surface::in_svg(&mut self.svg, self.size, &self.palette)),
        }
    }

    /// Returns the left, top, right and bottom of the area that holds the data.
    #[wasm_bindgen(js_name = drawChart)]
    pub fn draw_chart(&mut self, chart: Ts<Chart>) -> Result<Vec<f32>, Thrown> {
        Ok(chart::draw(&read("chart", chart)?, &self.surface()?).to_vec())
    }

    #[wasm_bindgen(js_name = drawPicture)]
    pub fn draw_picture(&mut self, picture: &mut PictureHandle, look: Ts<Look>) -> Result<(), Thrown> {
        picture.0.paint(&read("look", look)?, &self.surface()?);
        Ok(())
    }

    pub fn svg(&self) -> String {
        self.svg.clone()
    }
}

#[wasm_bindgen(js_name = Picture)]
pub struct PictureHandle(Picture);

#[wasm_bindgen(js_class = Picture)]
impl PictureHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(network: &NetworkHandle) -> Self {
        Self(Picture::new(network.network.clone()))
    }

    pub fn show(&mut self, network: &NetworkHandle, afresh: bool) {
        self.0.show(network.network.clone(), afresh);
    }

    /// How many steps of `layOut` the picture needs from elsewhere: none, if it is small enough to run its own.
    #[wasm_bindgen(js_name = stepsNeeded)]
    pub fn steps_needed(&self) -> u32 {
        self.0.steps_needed()
    }

    /// Its dots and links together.
    #[wasm_bindgen(js_name = shapeCount)]
    pub fn shape_count(&self) -> usize {
        self.0.shape_count()
    }

    pub fn place(&mut self, positions: &[f32]) {
        self.0.place(positions.as_chunks().0);
    }

    pub fn ring(&mut self) {
        self.0.arrange(Arrangement::Ring);
    }

    #[wasm_bindgen(js_name = lineUp)]
    pub fn line_up(&mut self, order: Vec<u32>, top: usize) {
        self.0.arrange(Arrangement::Ranks { order, top });
    }

    /// Spreads news from `source`, for a look to show. Returns each hearer and its step, in order.
    #[wasm_bindgen(js_name = traceNews)]
    pub fn trace_news(&mut self, source: u32, probability: f64, seed: u32) -> Result<Vec<u32>, Thrown> {
        self.0.tellings = trace_spread(self.0.network(), source, probability, seed)?;
        Ok(self.0.tellings.iter().flat_map(|telling| [telling.listener, telling.step]).collect())
    }

    pub fn advance(&mut self, width: f32, height: f32, seconds: f32) -> bool {
        self.0.advance([width, height], seconds)
    }

    /// The node's x, y and radius; empty if it has not been drawn.
    pub fn dot(&self, node: u32) -> Vec<f32> {
        self.0.dot(node).map_or_else(Vec::new, |dot| vec![dot.at[0], dot.at[1], dot.radius])
    }

    #[wasm_bindgen(js_name = nodeAt)]
    pub fn node_at(&self, x: f32, y: f32, reach: f32) -> Option<u32> {
        self.0.node_at([x, y], reach)
    }

    pub fn hold(&mut self, node: u32, x: f32, y: f32) {
        self.0.hold(node, [x, y]);
    }

    pub fn release(&mut self) {
        self.0.release();
    }

    /// Returns the new zoom.
    #[wasm_bindgen(js_name = moveView)]
    pub fn move_view(&mut self, factor: f32, x: f32, y: f32, right: f32, down: f32) -> f32 {
        self.0.move_view(factor, [x, y], [right, down])
    }
}

/// Takes a network's layout from step `first` up to `end`. `positions` is empty at the start.
#[wasm_bindgen(js_name = layOut)]
pub fn lay_out(
    groups: &[u8],
    links: &[u32],
    positions: &[f32],
    aspect: f32,
    first: u32,
    end: u32,
) -> Vec<f32> {
    let groups = groups.iter().map(|&group| Group::minority_if(group == 1)).collect();
    let network = Network::from_simple(groups, links.as_chunks().0.to_vec(), false);
    let mut layout = Layout::default();
    layout.positions = positions.as_chunks().0.to_vec();
    layout.adopt(&network);
    layout.resume_at(first);
    (first..end).for_each(|_| layout.step(&network, aspect, None));
    layout.positions.into_flattened()
}
