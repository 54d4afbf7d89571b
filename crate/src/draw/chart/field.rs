use super::frame::Frame;
use super::spec::Field;
use crate::draw::Point;
use crate::draw::contour::outlines;

/// Paints each level over the ones below it.
pub fn draw(field: &Field, frame: &Frame) {
    let (surface, columns) = (frame.surface, field.columns.max(2));
    let cells = [columns as f32 - 1.0, (field.values.len() / columns) as f32 - 1.0];
    let base = surface.palette.tint(field.base.0, field.base.1);
    surface.rectangle(frame.at_shares([0.0, 1.0]), frame.at_shares([1.0, 0.0]), base);
    for &(level, ink, strength) in &field.levels {
        let mut polygon: Vec<Point> = Vec::new();
        for outline in outlines(&field.values, columns, level) {
            let closed = outline.iter().chain(outline.first());
            polygon.extend(closed.map(|&[x, y]| frame.at_shares([x / cells[0], y / cells[1]])));
            // Going back the same way joins the outlines into one polygon without adding any area.
            polygon.push(polygon[0]);
        }
        surface.polygon(&polygon, surface.palette.tint(ink, strength));
    }
}
