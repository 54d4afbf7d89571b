//! Barnes and Hut's approximation, over leaves of sixteen nodes that share one walk of the tree.

use super::{bounds, greater};
use crate::draw::Point;
use wide::f32x4;

const LEAF: usize = 16;
/// A cell counts as one body from further away than its size over θ. This is θ².
const THETA_SQUARED: f32 = 0.8;
const SOFTENING: f32 = 0.02;
const GRID_BITS: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Cell {
    bounds: [Point; 2],
    centre: Point,
    mass: f32,
}

#[derive(Default)]
pub struct Repulsion {
    /// (place on a Z-order curve, node), so that nodes that follow each other are close.
    order: Vec<(u32, u32)>,
    spare: Vec<(u32, u32)>,
    points: Vec<Point>,
    /// A complete binary tree: cell i has children 2i and 2i + 1, and the second half are the leaves.
    cells: Vec<Cell>,
}

impl Repulsion {
    pub fn push_apart(&mut self, positions: &[Point], velocities: &mut [Point], strength: f32) {
        self.sort(positions);
        self.build_tree();
        let first_leaf = self.cells.len() / 2;
        let (mut open, mut bodies) = (Vec::new(), Vec::new());
        for (leaf, members) in self.points.chunks(LEAF).enumerate() {
            bodies.clear();
            let [least, most] = self.cells[first_leaf + leaf].bounds;
            open.push(1);
            while let Some(index) = open.pop() {
                let Cell { bounds, centre, mass } = self.cells[index];
                let size = greater(bounds[1][0] - bounds[0][0], bounds[1][1] - bounds[0][1]);
                let gap = |axis: usize| {
                    greater(greater(least[axis] - centre[axis], centre[axis] - most[axis]), 0.0)
                };
                if mass == 0.0 || size * size < THETA_SQUARED * (gap(0) * gap(0) + gap(1) * gap(1)) {
                    bodies.push([centre[0], centre[1], mass]);
                } else if index < first_leaf {
                    open.extend([2 * index, 2 * index + 1]);
                } else {
                    let others = &self.points[(index - first_leaf) * LEAF..][..mass as usize];
                    bodies.extend(others.iter().map(|&[x, y]| [x, y, 1.0]));
                }
            }
            for (points, nodes) in members.chunks(4).zip(self.order[leaf * LEAF..].chunks(4)) {
                let [push_x, push_y] = pushes(points, &bodies);
                for (lane, &(_, node)) in nodes.iter().enumerate() {
                    velocities[node as usize][0] += strength * push_x[lane];
                    velocities[node as usize][1] += strength * push_y[lane];
                }
            }
        }
    }

    fn sort(&mut self, positions: &[Point]) {
        let [least, most] = bounds(positions);
        let scale = ((1 << GRID_BITS) - 1) as f32 / (most[0] - least[0]).max(most[1] - least[1]).max(1e-6);
        let key = |at: &Point| {
            spaced(((at[0] - least[0]) * scale) as u32) | spaced(((at[1] - least[1]) * scale) as u32) << 1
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

/// Puts a zero between each two bits.
fn spaced(bits: u32) -> u32 {
    let steps = [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
    steps.iter().fold(bits, |bits, (shift, mask)| (bits | bits << shift) & mask)
}

/// The push of all `bodies` (x, y, mass) on up to four points. A node's push on itself is zero.
fn pushes(points: &[Point], bodies: &[[f32; 3]]) -> [[f32; 4]; 2] {
    let [x, y] = [0, 1].map(|axis| f32x4::from([0, 1, 2, 3].map(|lane| points[lane % points.len()][axis])));
    let (mut push_x, mut push_y) = (f32x4::ZERO, f32x4::ZERO);
    for body in bodies {
        let (dx, dy) = (x - f32x4::splat(body[0]), y - f32x4::splat(body[1]));
        let push = f32x4::splat(body[2]) / (dx * dx + dy * dy + f32x4::splat(SOFTENING));
        push_x += dx * push;
        push_y += dy * push;
    }
    [push_x.to_array(), push_y.to_array()]
}
