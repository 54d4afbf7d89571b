//! A force layout: links pull, all nodes push each other away, and a weak pull keeps the parts together.

mod repulsion;

use super::Point;
use crate::measure::Mixing;
use crate::network::{ByGroup, Network, Node};
use crate::random::{self, Purpose, unit};
use repulsion::Repulsion;

const STEPS_TO_SETTLE: u32 = 200;
const COOLING: f32 = 0.977;
/// Above this many nodes a layout cools twice as fast: no one dot is seen, and each step is slow.
const CROWD: usize = 20_000;
/// Enough heat to follow a change without losing the picture.
pub const WARM: f32 = 0.3;
const COLD: f32 = 0.01;
const LINK_LENGTH: f32 = 0.8;
const CHARGE: f32 = 0.09;
const GRAVITY: f32 = 0.075;
/// How far apart two groups with no link between them are pulled, as a share of the layout's span.
const PARTING: f32 = 0.3;
/// With no link to hold it, a node would drift far out and shrink the picture of all the others.
const LONER_GRAVITY: f32 = 3.5;
const MOMENTUM: f32 = 0.6;

/// Where each node is, in units of about one link.
#[derive(Default)]
pub struct Layout {
    pub positions: Vec<Point>,
    velocities: Vec<Point>,
    degrees: Vec<u32>,
    /// Where gravity pulls each group, from left to right.
    homes: ByGroup<f32>,
    repulsion: Repulsion,
    heat: f32,
}

impl Layout {
    /// Keeps the places of the nodes that it already has, and puts each new one near a neighbour.
    pub fn adopt(&mut self, network: &Network) {
        let (known, count) = (self.positions.len(), network.node_count());
        let span = (count as f32).sqrt();
        // Groups that have few links between them would otherwise stay tangled in each other.
        let apart = Mixing::of(&network.counts()).assortativity.unwrap_or(0.0).max(0.0) as f32 * PARTING;
        let minority_share = *network.group_sizes().minority() as f32 / count.max(1) as f32;
        self.homes = ByGroup::new(apart * span * (1.0 - minority_share), -apart * span * minority_share);
        self.degrees = vec![0; count];
        network.links().as_flattened().iter().for_each(|&node| self.degrees[node as usize] += 1);

        let mut stream = random::stream(known as u32, Purpose::Layout, 0);
        self.positions.truncate(count);
        for node in known..count {
            let scatter = [(); 2].map(|()| 2.0 * unit(&mut stream) as f32 - 1.0);
            let neighbours = if known == 0 { &[] } else { network.outgoing().of(node as Node) };
            self.positions.push(
                match neighbours.iter().find_map(|&other| self.positions.get(other as usize)) {
                    Some(near) => [near[0] + scatter[0], near[1] + scatter[1]],
                    None => [
                        self.homes[network.group(node as Node)] + scatter[0] * span / 2.0,
                        scatter[1] * span / 2.0,
                    ],
                },
            );
        }
        self.velocities.resize(count, [0.0; 2]);
        self.warm_to(if known == 0 { 1.0 } else { WARM });
    }

    pub fn warm_to(&mut self, heat: f32) {
        self.heat = self.heat.max(heat);
    }

    fn haste(&self) -> u32 {
        if self.positions.len() > CROWD { 2 } else { 1 }
    }

    /// From full heat.
    pub fn steps_to_settle(&self) -> u32 {
        STEPS_TO_SETTLE.div_ceil(self.haste())
    }

    /// Takes up a layout that has already had `steps` steps from full heat.
    pub fn resume_at(&mut self, steps: u32) {
        self.heat = COOLING.powi((steps * self.haste()) as i32);
    }

    /// Whether the nodes are still on their way from a random scatter.
    pub fn is_untangling(&self) -> bool {
        self.heat > WARM
    }

    pub fn is_settled(&self) -> bool {
        self.heat < COLD
    }

    /// One step, in O(n log n + links). `aspect` is the width over the height that the layout should tend to.
    pub fn step(&mut self, network: &Network, aspect: f32, held: Option<Node>) {
        let Self { positions, velocities, degrees, heat, .. } = self;
        for &[source, target] in network.links() {
            let (source, target) = (source as usize, target as usize);
            let ahead = |node: usize, axis: usize| positions[node][axis] + velocities[node][axis];
            let gap = [ahead(target, 0) - ahead(source, 0), ahead(target, 1) - ahead(source, 1)];
            let length = (gap[0] * gap[0] + gap[1] * gap[1]).sqrt() + 1e-6;
            // A hub's many links must not overpower it, and the lighter end does most of the moving.
            let (source_degree, target_degree) = (degrees[source] as f32, degrees[target] as f32);
            let stiffness =
                *heat / (degrees[source].min(degrees[target]) as f32 * (source_degree + target_degree));
            let pull = stiffness * (length - LINK_LENGTH) / length;
            for axis in 0..2 {
                velocities[source][axis] += gap[axis] * pull * target_degree;
                velocities[target][axis] -= gap[axis] * pull * source_degree;
            }
        }
        self.repulsion.push_apart(positions, velocities, CHARGE * *heat);
        let aspect = aspect.clamp(0.7, 2.0);
        let gravity = [GRAVITY * *heat / aspect, GRAVITY * *heat * aspect];
        for (node, (position, velocity)) in positions.iter_mut().zip(velocities).enumerate() {
            let home = [self.homes[network.groups()[node]], 0.0];
            let momentum = if held == Some(node as Node) { 0.0 } else { MOMENTUM };
            let weight = if degrees[node] == 0 { LONER_GRAVITY } else { 1.0 };
            for axis in 0..2 {
                velocity[axis] =
                    momentum * (velocity[axis] + weight * gravity[axis] * (home[axis] - position[axis]));
                position[axis] += velocity[axis];
            }
        }
        self.heat *= COOLING.powi(self.haste() as i32);
    }
}

/// The least and the greatest corner of the box around `points`.
pub fn bounds(points: &[Point]) -> [Point; 2] {
    let first = points.first().copied().unwrap_or_default();
    let [mut least, mut most] = [first; 2];
    for point in points {
        for axis in 0..2 {
            least[axis] = -greater(-least[axis], -point[axis]);
            most[axis] = greater(most[axis], point[axis]);
        }
    }
    [least, most]
}

/// `f32::max` is a library call in WebAssembly, for the sake of NaN.
#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
