use super::{Arrangement, Picture, raster};
use crate::draw::palette::Ink;
use crate::draw::surface::{DIAMOND_REACH, Dot, Surface, text_width};
use crate::draw::{Point, between, distance};
use crate::network::{Group, Node};
use plotters::style::text_anchor::HPos;
use serde::Deserialize;
use tsify::Tsify;

/// Beyond this many dots and links, painting pixels is faster than paths.
const MOST_SHAPES: usize = 4000;
const FADED: f32 = 0.3;
const LEAST_NUMBERED_RADIUS: f32 = 8.0;

/// What to bring out in one frame.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Look {
    /// The node under the pointer or the keys: it gets a ring, and its links stand out.
    pub focus: Option<Node>,
    /// More nodes with a ring.
    pub marked: Vec<Node>,
    /// Words beside nodes.
    pub labels: Vec<(Node, String)>,
    /// The source of the traced news, and the step that it has reached. Those who haven't heard are faded.
    pub news: Option<(Node, f32)>,
    /// The words over the top and the rest of a line-up.
    pub captions: Vec<String>,
}

impl Picture {
    pub fn shape_count(&self) -> usize {
        self.dots.len() + self.network.links().len()
    }

    pub fn paint(&mut self, look: &Look, surface: &Surface) {
        let is_dense = self.shape_count() > MOST_SHAPES && surface.context.is_some();
        if is_dense {
            raster::paint(&self.network, &self.dots, &mut self.pixels, surface);
        } else {
            self.paint_line_up(look, surface);
            self.paint_links(look, surface);
        }
        if let Some(focus) = look.focus {
            let strong = self.segments(&|link| link.contains(&focus));
            surface.segments(&strong, surface.palette.glaze(Ink::Text, 0.75 * self.link_presence), 1.4);
        }
        if !is_dense {
            let has_heard = self.paint_news(look, surface);
            self.paint_dots(&has_heard, surface);
        }
        for node in look.focus.iter().chain(&look.marked).copied().chain(look.news.map(|(source, _)| source))
        {
            if let Some(dot) = self.dot(node) {
                surface.ring(
                    Dot { radius: self.reach(node) + 3.0, ..dot },
                    surface.palette.solid(Ink::Text),
                    1.5,
                );
            }
        }
        self.paint_words(look, surface);
    }

    fn reach(&self, node: Node) -> f32 {
        self.dots[node as usize].radius
            * if self.network.group(node) == Group::Minority { DIAMOND_REACH } else { 1.0 }
    }

    fn segments(&self, wanted: &dyn Fn(&[Node; 2]) -> bool) -> Vec<[Point; 2]> {
        let links = self.network.links().iter().filter(|link| wanted(link));
        links.map(|link| link.map(|node| self.dots[node as usize].at)).collect()
    }

    fn paint_line_up(&self, look: &Look, surface: &Surface) {
        let Some(line_up) = &self.line_up else { return };
        let (presence, leaders) = (1.0 - self.link_presence, &line_up.leaders);
        let corners = ([0.0, leaders.top - 3.0], [self.size[0], leaders.top + leaders.height + 3.0]);
        surface.rectangle(corners.0, corners.1, surface.palette.glaze(Ink::Grid, 0.6 * presence));
        for (rows, caption) in [leaders, &line_up.others].into_iter().zip(&look.captions) {
            surface.text(
                caption,
                [0.0, rows.caption_y()],
                HPos::Left,
                surface.palette.glaze(Ink::Muted, presence),
                false,
            );
        }
    }

    /// A link inside a group takes the group's colour, so that mixing can be seen at a glance.
    fn paint_links(&self, look: &Look, surface: &Surface) {
        let room = (self.size[0] * self.size[1]).sqrt() / 9.0;
        let sparseness = (room / (self.network.links().len() as f32 + 1.0)).sqrt().clamp(0.12, 1.2);
        let opacity =
            self.link_presence * (0.1 + 0.6 * sparseness) * if look.news.is_some() { 0.5 } else { 1.0 };
        if opacity < 0.02 {
            return;
        }
        // Browsers draw lines of one device pixel several times faster than any other.
        let fineness = if sparseness < 0.7 { surface.pixel_ratio.max(1.0) } else { 1.0 / (1.6 * sparseness) };
        let opacity = (opacity * fineness.clamp(1.0, 1.8)).min(1.0);
        for (minority_ends, ink) in [(1, Ink::Muted), (0, Ink::Majority), (2, Ink::Minority)] {
            let segments = self.segments(&|link| {
                link.iter().map(|&node| self.network.group(node) as u8).sum::<u8>() == minority_ends
            });
            surface.segments(&segments, surface.palette.glaze(ink, opacity), 1.0 / fineness);
        }
    }

    /// Draws the way that the news has come, and returns who has heard it.
    fn paint_news(&self, look: &Look, surface: &Surface) -> Vec<bool> {
        let Some((source, clock)) = look.news else { return vec![true; self.dots.len()] };
        let mut has_heard: Vec<bool> = (0..self.dots.len()).map(|node| node == source as usize).collect();
        let mut ways = Vec::new();
        for telling in self.tellings.iter().take_while(|telling| telling.step as f32 - 1.0 < clock) {
            let travelled = (clock - telling.step as f32 + 1.0).min(1.0);
            let [from, to] = [telling.teller, telling.listener].map(|node| self.dots[node as usize].at);
            ways.push([from, between(from, to, travelled)]);
            has_heard[telling.listener as usize] = travelled == 1.0;
        }
        surface.segments(&ways, surface.palette.glaze(Ink::Text, 0.6), 1.2);
        has_heard
    }

    fn paint_dots(&self, has_heard: &[bool], surface: &Surface) {
        for (heard, group) in
            [false, true].into_iter().flat_map(|heard| [(heard, Group::Majority), (heard, Group::Minority)])
        {
            let wanted = |&node: &usize| has_heard[node] == heard && self.network.groups()[node] == group;
            let dots: Vec<Dot> = (0..self.dots.len()).filter(wanted).map(|node| self.dots[node]).collect();
            surface.dots(
                &dots,
                group == Group::Minority,
                surface.palette.tint(Ink::of(group), if heard { 1.0 } else { FADED }),
            );
        }
    }

    fn paint_words(&self, look: &Look, surface: &Surface) {
        let palette = surface.palette;
        if let Arrangement::Ranks { order, top } = &self.arrangement {
            for &node in order.iter().take(*top) {
                let (dot, colour) =
                    (self.dots[node as usize], palette.glaze(Ink::Paper, 1.0 - self.link_presence));
                if dot.radius >= LEAST_NUMBERED_RADIUS {
                    surface.text(
                        &self.degrees[node as usize].to_string(),
                        [dot.at[0], dot.at[1] + 0.5],
                        HPos::Center,
                        colour,
                        true,
                    );
                }
            }
        }
        let mut taken: Vec<Point> = Vec::new();
        for (node, words) in look.labels.iter().filter(|(node, _)| (*node as usize) < self.dots.len()) {
            let half = [text_width(words) / 2.0 + 3.0, 8.0];
            let [x, y] = self.roomiest_side(*node, half, &taken);
            taken.push([x, y]);
            surface.rectangle(
                [x - half[0], y - half[1] + 1.0],
                [x + half[0], y + half[1] - 1.0],
                palette.glaze(Ink::Paper, 0.8),
            );
            surface.text(words, [x, y], HPos::Center, palette.solid(Ink::Text), true);
        }
    }

    /// The centre for a label of half-size `half`: above its dot, unless another side is less crowded.
    fn roomiest_side(&self, node: Node, half: Point, taken: &[Point]) -> Point {
        let (at, reach) = (self.dots[node as usize].at, self.reach(node) + 3.0);
        let centres = [[0.0, -1.0], [0.0, 1.0], [1.0, 0.0], [-1.0, 0.0]].map(|side: Point| {
            [0, 1].map(|axis| {
                (at[axis] + side[axis] * (reach + half[axis]))
                    .min(self.size[axis] - half[axis])
                    .max(half[axis])
            })
        });
        let crowding = |centre: Point| -> f32 {
            let dots = self.dots.iter().map(|dot| (dot.at, dot.radius + 2.0));
            let overlap = |(other, radius): (Point, f32)| {
                let nearest = [0, 1]
                    .map(|axis| other[axis].max(centre[axis] - half[axis]).min(centre[axis] + half[axis]));
                (radius - distance(nearest, other)).max(0.0)
            };
            dots.chain(taken.iter().map(|&label| (label, 14.0))).map(overlap).sum()
        };
        centres.into_iter().fold(centres[0], |best, centre| {
            if crowding(centre) + 1.0 < crowding(best) { centre } else { best }
        })
    }
}
