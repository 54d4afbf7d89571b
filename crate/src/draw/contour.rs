//! Marching squares: the outlines of the part of a grid that reaches a level.

use super::Point;

/// Closed outlines around the values ≥ `level`, in grid coordinates (column, row). `values` is row by row.
/// Holes wind the other way, so the outlines can be filled together.
pub fn outlines(values: &[f64], columns: usize, level: f64) -> Vec<Vec<Point>> {
    let (columns, rows) = (columns as i32, (values.len() / columns) as i32);
    let place = |[x, y]: [i32; 2]| {
        ((0..columns).contains(&x) && (0..rows).contains(&y)).then(|| (y * columns + x) as usize)
    };
    let is_inside = |at| place(at).is_some_and(|place| values[place] >= level);
    let add = |a: [i32; 2], b: [i32; 2]| [a[0] + b[0], a[1] + b[1]];
    const LEFT: [i32; 2] = [-1, 0];

    let mut traced = vec![false; values.len()];
    let mut outlines = Vec::new();
    for start in (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y])) {
        if !is_inside(start) || is_inside(add(start, LEFT)) || place(start).is_some_and(|place| traced[place])
        {
            continue;
        }
        // Walks the grid edges that lead from a point inside, by `out`, to one outside.
        let (mut at, mut out, mut outline) = (start, LEFT, Vec::new());
        while outline.is_empty() || (at, out) != (start, LEFT) {
            let Some(here) = place(at) else { break };
            traced[here] |= out == LEFT;
            let crossing = place(add(at, out))
                .map_or(0.0, |beyond| (values[here] - level) / (values[here] - values[beyond]));
            outline.push([0, 1].map(|axis| at[axis] as f32 + out[axis] as f32 * crossing as f32));
            let along = [-out[1], out[0]];
            (at, out) = if !is_inside(add(at, along)) {
                (at, along)
            } else if !is_inside(add(add(at, along), out)) {
                (add(at, along), out)
            } else {
                (add(add(at, along), out), [-along[0], -along[1]])
            };
        }
        outlines.push(outline);
    }
    outlines
}
