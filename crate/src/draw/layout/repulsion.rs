//! Barnes and Hut's approximation, over leaves of sixteen nodes that share one walk of the tree.

use super::{bounds, greater};
use crate::draw::Point;
use crate::lanes::all_four;
use wide::f32x4;

const LEAF: usize = 16;
/// A cell counts as one body from further away than its size over θ. This is θ².
const THETA_SQUARED: f32 = 1.5;
const SOFTENING: f32 = 0.05;
/// At squared distances below about this the push is steeper, which keeps a crowd from overlapping.
const ELBOW_ROOM: f32 = 0.8;
const GRID_BITS: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Cell {
    bounds: [Point; 2],
    centre: Point,
    mass: f32,
}

#[derive(Default)]
pub struct Repulsion {
    /// (place on a Hilbert curve, node), so that nodes that follow each other are close.
    order: Vec<(u32, u32)>,
    spare: Vec<(u32, u32)>,
    points: Vec<Point>,
    /// A complete binary tree: cell i has children 2i and 2i + 1, and the second half are the leaves.
    cells: Vec<Cell>,
    bodies: Bodies,
}

impl Repulsion {
    pub fn push_apart(&mut self, positions: &[Point], velocities: &mut [Point], strength: f32) {
        self.sort(positions);
        self.build_tree();
        let first_leaf = self.cells.len() / 2;
        let (mut open, bodies) = (Vec::new(), &mut self.bodies);
        bodies.columns.iter_mut().for_each(|column| column.resize(2 * first_leaf * LEAF, 0.0));
        for (leaf, members) in self.points.chunks(LEAF).enumerate() {
            bodies.count = 0;
            let [least, most] = self.cells[first_leaf + leaf].bounds;
            open.push(1);
            while let Some(index) = open.pop() {
                let Cell { bounds, centre, mass } = self.cells[index];
                let size = greater(bounds[1][0] - bounds[0][0], bounds[1][1] - bounds[0][1]);
                let gap = |axis: usize| {
                    greater(greater(least[axis] - centre[axis], centre[axis] - most[axis]), 0.0)
                };
                if mass == 0.0 || size * size < THETA_SQUARED * (gap(0) * gap(0) + gap(1) * gap(1)) {
                    bodies.add(centre, mass);
                } else if index < first_leaf {
                    open.push(2 * index);
                    open.push(2 * index + 1);
                } else {
                    let others = &self.points[(index - first_leaf) * LEAF..][..mass as usize];
                    others.iter().for_each(|&other| bodies.add(other, 1.0));
                }
            }
            while bodies.count % 4 != 0 {
                bodies.add([0.0; 2], 0.0);
            }
            for (&point, &(_, node)) in members.iter().zip(&self.order[leaf * LEAF..]) {
                let push = bodies.push_on(point);
                velocities[node as usize][0] += strength * push[0];
                velocities[node as usize][1] += strength * push[1];
            }
        }
    }

    fn sort(&mut self, positions: &[Point]) {
        let [least, most] = bounds(positions);
        let scale = ((1 << GRID_BITS) - 1) as f32 / (most[0] - least[0]).max(most[1] - least[1]).max(1e-6);
        let key = |at: &Point| {
            hilbert_place(((at[0] - least[0]) * scale) as u32, ((at[1] - least[1]) * scale) as u32)
        };
        self.order.clear();
        self.order.extend(positions.iter().map(key).zip(0..));
        self.spare.resize(positions.len(), (0, 0));
        for shift in [0, GRID_BITS] {
            let digit = |key: u32| (key >> shift) as usize % (1 << GRID_BITS);
            let mut starts = [0u32; 1 << GRID_BITS];
            self.order.iter().for_each(|&(key, _)| starts[digit(key)] += 1);
            starts.iter_mut().fold(0, |total, start| total + std::mem::replace(start, total));
            for &entry in &self.order {
                self.spare[starts[digit(entry.0)] as usize] = entry;
                starts[digit(entry.0)] += 1;
            }
            std::mem::swap(&mut self.order, &mut self.spare);
        }
        self.points.clear();
        self.points.extend(self.order.iter().map(|&(_, node)| positions[node as usize]));
    }

    fn build_tree(&mut self) {
        let first_leaf = self.points.len().div_ceil(LEAF).next_power_of_two();
        self.cells.clear();
        self.cells.resize(2 * first_leaf, Cell::default());
        for (cell, members) in self.cells[first_leaf..].iter_mut().zip(self.points.chunks(LEAF)) {
            let mass = members.len() as f32;
            let centre = [0, 1].map(|axis| members.iter().map(|at| at[axis]).sum::<f32>() / mass);
            *cell = Cell { bounds: bounds(members), centre, mass };
        }
        for index in (1..first_leaf).rev() {
            let (left, right) = (self.cells[2 * index], self.cells[2 * index + 1]);
            let mass = left.mass + right.mass;
            let centre =
                [0, 1].map(|axis| (left.centre[axis] * left.mass + right.centre[axis] * right.mass) / mass);
            let both = Cell { bounds: bounds([left.bounds, right.bounds].as_flattened()), centre, mass };
            self.cells[index] = if right.mass == 0.0 { left } else { both };
        }
    }
}

/// A grid square's place along a Hilbert curve, which never jumps, so that each leaf is compact.
fn hilbert_place(mut x: u32, mut y: u32) -> u32 {
    (0..GRID_BITS).rev().fold(0, |place, bit| {
        let (right, up) = (x >> bit & 1, y >> bit & 1);
        // Masks stand in for "if in the lower right, mirror" and "if in the lower half, transpose".
        let (mirror, transpose) = ((right & !up).wrapping_neg(), (x ^ y) & up.wrapping_sub(1));
        (x, y) = (x ^ mirror ^ transpose, y ^ mirror ^ transpose);
        (place << 2) | ((3 * right) ^ up)
    })
}

/// The cells and nodes that push one leaf, as columns that can be read four at a time.
#[derive(Default)]
struct Bodies {
    columns: [Vec<f32>; 3],
    count: usize,
}

impl Bodies {
    #[inline(always)]
    fn add(&mut self, [x, y]: Point, mass: f32) {
        let [xs, ys, masses] = &mut self.columns;
        (xs[self.count], ys[self.count], masses[self.count]) = (x, y, mass);
        self.count += 1;
    }

    /// The last row must be filled up with massless bodies. A node's push on itself is zero.
    #[inline(never)]
    fn push_on(&self, [x, y]: Point) -> Point {
        let [xs, ys, masses] = &self.columns;
        let rows = xs[..self.count]
            .as_chunks::<4>()
            .0
            .iter()
            .zip(ys.as_chunks::<4>().0)
            .zip(masses.as_chunks::<4>().0);
        let (x, y, softening) = (all_four(x), all_four(y), all_four(SOFTENING));
        let (one, elbow_room) = (all_four(1.0), all_four(ELBOW_ROOM));
        let (mut push_x, mut push_y) = (f32x4::ZERO, f32x4::ZERO);
        for ((&other_x, &other_y), &mass) in rows {
            let (dx, dy) = (x - f32x4::from_array(other_x), y - f32x4::from_array(other_y));
            let nearness = one / (dx * dx + dy * dy + softening);
            let push = f32x4::from_array(mass) * nearness * (one + elbow_room * nearness);
            push_x += dx * push;
            push_y += dy * push;
        }
        [push_x.reduce_add(), push_y.reduce_add()]
    }
}
