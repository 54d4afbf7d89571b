//! Draws a chart from plain data. It knows nothing of what the numbers mean.

mod field;
mod frame;
mod labels;
mod marks;
mod spec;

pub use frame::Plot;
pub use spec::Chart;

use super::surface::Surface;
use frame::Frame;

/// Returns where the data landed, so that the page can follow a pointer.
pub fn draw(chart: &Chart, surface: &Surface) -> Plot {
    let frame = Frame::new(chart, surface);
    frame.draw_axes();
    if let Some(field) = &chart.field {
        field::draw(field, &frame);
    }
    chart.layers.iter().for_each(|layer| marks::draw_band(layer, &frame));
    chart.layers.iter().for_each(|layer| marks::draw(layer, &frame));
    labels::draw(&chart.layers, &frame);
    frame.plot
}
