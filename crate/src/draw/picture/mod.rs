//! The network as dots and lines. Each dot has a goal, set by the arrangement, and glides towards it.

mod arrange;
mod paint;
mod raster;

pub use paint::Look;

use super::Point;
use super::layout::{Layout, WARM};
use super::surface::Dot;
use crate::measure::Telling;
use crate::network::{Network, Node};
use arrange::{Fit, LineUp};
use std::rc::Rc;

/// Up to this many nodes the layout runs between frames. Larger pictures are given their places.
const LIVE_NODES: usize = 300;
const GLIDING_NODES: usize = 5000;
const STEPS_A_FRAME: u32 = 4;
/// A gliding dot covers about two thirds of the way in this many seconds.
const GLIDE: f32 = 0.11;
const MOST_ZOOM: f32 = 200.0;

pub enum Arrangement {
    Web,
    Ring,
    /// In the given order, the first `top` of them set apart.
    Ranks {
        order: Vec<Node>,
        top: usize,
    },
}

pub struct Picture {
    network: Rc<Network>,
    degrees: Vec<u32>,
    layout: Layout,
    arrangement: Arrangement,
    size: Point,
    fit: Fit,
    line_up: Option<LineUp>,
    goals: Vec<Dot>,
    goals_are_stale: bool,
    dots: Vec<Dot>,
    /// From 1 in a web to 0 in a line-up, which shows no links.
    link_presence: f32,
    held: Option<Node>,
    zoom: f32,
    pan: Point,
    pub tellings: Vec<Telling>,
    pixels: Vec<u8>,
}

impl Picture {
    pub fn new(network: Rc<Network>) -> Self {
        let mut picture = Self {
            network: network.clone(),
            degrees: Vec::new(),
            layout: Layout::default(),
            arrangement: Arrangement::Web,
            size: [0.0; 2],
            fit: Fit::default(),
            line_up: None,
            goals: Vec::new(),
            goals_are_stale: true,
            dots: Vec::new(),
            link_presence: 1.0,
            held: None,
            zoom: 1.0,
            pan: [0.0; 2],
            tellings: Vec::new(),
            pixels: Vec::new(),
        };
        picture.show(network, true);
        picture
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Unless `afresh`, the nodes are taken to be the same people as before and stay near their places.
    pub fn show(&mut self, network: Rc<Network>, afresh: bool) {
        self.network = network;
        if afresh {
            self.layout = Layout::default();
        }
        self.layout.adopt(&self.network);
        self.degrees = self.network.degrees();
        self.tellings.clear();
        self.held = None;
        self.arrange(Arrangement::Web);
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        self.arrangement = arrangement;
        self.goals_are_stale = true;
    }

    /// Takes a layout that was computed elsewhere.
    pub fn place(&mut self, positions: &[Point]) {
        if positions.len() == self.network.node_count() {
            self.layout.positions.copy_from_slice(positions);
            self.goals_are_stale = true;
        }
    }

    pub fn steps_needed(&self) -> u32 {
        if self.is_live() { 0 } else { self.layout.steps_to_settle() }
    }

    fn is_live(&self) -> bool {
        self.network.node_count() <= LIVE_NODES
    }

    /// Moves on by `seconds`, or straight to the end if they are infinite. Returns whether more motion follows.
    pub fn advance(&mut self, size: Point, seconds: f32) -> bool {
        let earlier_size = std::mem::replace(&mut self.size, size);
        let resized = earlier_size != size;
        if resized {
            self.layout.warm_to(WARM);
        }
        let jumps = (resized && earlier_size != [0.0; 2])
            || seconds.is_infinite()
            || self.degrees.len() > GLIDING_NODES;
        let settling =
            self.is_live() && matches!(self.arrangement, Arrangement::Web) && !self.layout.is_settled();
        if settling {
            let pace = if self.layout.is_untangling() { 4 * STEPS_A_FRAME } else { STEPS_A_FRAME };
            let steps = if seconds.is_infinite() { u32::MAX } else { pace };
            for _ in 0..steps {
                if self.layout.is_settled() {
                    break;
                }
                self.layout.step(&self.network, size[0] / size[1], self.held);
            }
        }
        if std::mem::take(&mut self.goals_are_stale) || (settling && !self.layout.is_settled()) || resized {
            self.set_goals();
        }
        self.glide(if jumps { 1.0 } else { seconds / (seconds + GLIDE) })
            || (settling && !self.layout.is_settled())
    }

    fn set_goals(&mut self) {
        let (size, degrees) = (self.size, &self.degrees[..]);
        self.line_up = None;
        self.goals = match &self.arrangement {
            Arrangement::Ring => arrange::ring(degrees.len(), size),
            Arrangement::Ranks { order, top } => {
                self.line_up.insert(LineUp::new(order.len(), *top, size)).dots(order, degrees)
            }
            Arrangement::Web => {
                // A fit that followed a dragged dot would pull the ground from under the pointer.
                if self.held.is_none() {
                    self.fit = Fit::new(&self.layout.positions, size);
                }
                let mut goals = arrange::web(
                    &self.layout.positions,
                    degrees,
                    self.fit.zoomed(self.zoom, self.pan),
                    size,
                    self.zoom,
                );
                if self.is_live() && self.zoom == 1.0 {
                    arrange::separate(&mut goals, size);
                }
                goals
            }
        };
    }

    fn glide(&mut self, share: f32) -> bool {
        self.dots.truncate(self.goals.len());
        let arrivals = self.goals[self.dots.len()..].iter().map(|&goal| Dot { radius: 0.0, ..goal });
        self.dots.extend(arrivals);
        let mut furthest = 0f32;
        let mut approach = |value: &mut f32, goal: f32, share: f32, weight: f32| {
            *value += share * (goal - *value);
            furthest = furthest.max(weight * (goal - *value).abs());
        };
        for (node, (dot, goal)) in self.dots.iter_mut().zip(&self.goals).enumerate() {
            let share = if self.held == Some(node as Node) { 1.0 } else { share };
            approach(&mut dot.at[0], goal.at[0], share, 1.0);
            approach(&mut dot.at[1], goal.at[1], share, 1.0);
            approach(&mut dot.radius, goal.radius, share, 1.0);
        }
        approach(&mut self.link_presence, f32::from(self.line_up.is_none()), share, 20.0);
        furthest > 0.1
    }

    pub fn dot(&self, node: Node) -> Option<Dot> {
        self.dots.get(node as usize).copied()
    }

    /// The dot whose edge is nearest to `at`, if one is within `reach`.
    pub fn node_at(&self, at: Point, reach: f32) -> Option<Node> {
        let gaps = self.dots.iter().map(|dot| super::distance(dot.at, at) - dot.radius);
        (0..)
            .zip(gaps)
            .filter(|&(_, gap)| gap <= reach)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(node, _)| node)
    }

    /// Holds a node at `at` until [`Self::release`], while the rest of the web follows.
    pub fn hold(&mut self, node: Node, at: Point) {
        if let Some(position) = self.layout.positions.get_mut(node as usize) {
            let inside = [0, 1].map(|axis| at[axis].min(self.size[axis]).max(0.0));
            *position = self.fit.zoomed(self.zoom, self.pan).undo(inside);
            self.held = Some(node);
            self.layout.warm_to(0.1);
            self.goals_are_stale = true;
        }
    }

    pub fn release(&mut self) {
        self.held = None;
        self.goals_are_stale = true;
    }

    /// Magnifies by `factor` around `centre`, then shifts. The web can't be moved out of sight. Returns the zoom.
    pub fn move_view(&mut self, factor: f32, centre: Point, shift: Point) -> f32 {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.pan = [0, 1].map(|axis| {
            let pan = centre[axis] + (self.pan[axis] - centre[axis]) * zoom / self.zoom + shift[axis];
            pan.max(self.size[axis] * (1.0 - zoom)).min(0.0)
        });
        self.zoom = zoom;
        self.goals_are_stale = true;
        zoom
    }
}
