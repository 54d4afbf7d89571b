//! Large networks, painted pixel by pixel in a time that is bounded whatever their size.

use crate::draw::palette::Ink;
use crate::draw::surface::{DIAMOND_REACH, Dot, Surface};
use crate::draw::{Point, between};
use crate::network::{Group, Network};
use plotters::style::RGBAColor;
use wasm_bindgen::Clamped;
use web_sys::ImageData;

/// Past this many pixels of links, an even sample of them is drawn; by then they are only a haze.
const LINK_PIXELS: f32 = 1_000_000.0;

struct Raster<'a> {
    pixels: &'a mut [[u8; 4]],
    width: usize,
    size: Point,
}

pub fn paint(network: &Network, dots: &[Dot], bytes: &mut Vec<u8>, surface: &Surface) {
    let (ratio, palette) = (surface.pixel_ratio, surface.palette);
    let size = surface.size.map(|length| (length * ratio).round().max(1.0));
    let [width, height] = size.map(|length| length as usize);
    bytes.resize(4 * width * height, 0);
    let mut raster = Raster { pixels: bytes.as_chunks_mut().0, width, size };

    let ends = |link: &[u32; 2]| link.map(|node| dots[node as usize].at.map(|at| at * ratio));
    let probe_step = 1 + network.links().len() / 2000;
    let probed = network.links().iter().step_by(probe_step).filter_map(|link| raster.visible(ends(link)));
    let all_pixels = probe_step as f32 * probed.map(steps_along).sum::<f32>();
    let opacity = (0.3 * size[0] * size[1] / all_pixels.clamp(1.0, LINK_PIXELS)).clamp(0.05, 0.35);
    // Links are all of one ink, so a pixel's colour follows from how many cross it.
    let mut crossings = vec![0; width * height];
    for link in network.links().iter().step_by(1 + (all_pixels / LINK_PIXELS) as usize) {
        if let Some(segment) = raster.visible(ends(link)) {
            count_crossings(segment, width, &mut crossings);
        }
    }
    let (mut shades, ink) = ([rgba(palette.solid(Ink::Paper)); 256], rgba(palette.solid(Ink::Muted)));
    for count in 1..shades.len() {
        shades[count] = blend(shades[count - 1], ink, (opacity * 256.0) as u32);
    }
    for (pixel, count) in raster.pixels.iter_mut().zip(crossings) {
        *pixel = shades[usize::from(count)];
    }
    // Latest first, so that the early, well-connected nodes end on top.
    let colours = [Group::Majority, Group::Minority].map(|group| rgba(palette.solid(Ink::of(group))));
    for (dot, &group) in dots.iter().zip(network.groups()).rev() {
        raster.dot(
            dot.at.map(|at| at * ratio),
            dot.radius * ratio,
            group == Group::Minority,
            colours[group as usize],
        );
    }
    if let (Some(context), Ok(image)) =
        (&surface.context, ImageData::new_with_u8_clamped_array(Clamped(bytes), width as u32))
    {
        _ = context.put_image_data(&image, 0.0, 0.0);
    }
}

fn rgba(RGBAColor(red, green, blue, _): RGBAColor) -> [u8; 4] {
    [red, green, blue, 255]
}

fn steps_along([from, to]: [Point; 2]) -> f32 {
    (to[0] - from[0]).abs().max((to[1] - from[1]).abs())
}

impl Raster<'_> {
    /// The part of a link that is in view, if one of its ends is. Links that only pass by would be clutter.
    fn visible(&self, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
        let inside = |at: Point| (0..2).all(|axis| (0.0..self.size[axis] - 1.0).contains(&at[axis]));
        let (from, to) = if inside(from) { (from, to) } else { inside(to).then_some((to, from))? };
        let share = |axis: usize| {
            (to[axis].max(0.0).min(self.size[axis] - 1.0) - from[axis]) / (to[axis] - from[axis])
        };
        Some([from, between(from, to, share(0).min(share(1)).min(1.0))])
    }

    fn dot(&mut self, [x, y]: Point, radius: f32, diamond: bool, colour: [u8; 4]) {
        let reach = if diamond { radius * DIAMOND_REACH } else { radius };
        let span = |at: f32, size: f32| (at - reach).max(0.0) as usize..(at + reach + 1.0).min(size) as usize;
        let columns = span(x, self.size[0]);
        for row in span(y, self.size[1]) {
            let Some(pixels) = self.pixels[row * self.width..].get_mut(columns.clone()) else { return };
            let (mut dx, dy) = (columns.start as f32 + 0.5 - x, row as f32 + 0.5 - y);
            for pixel in pixels {
                let from_centre = if diamond { dx.abs() + dy.abs() } else { (dx * dx + dy * dy).sqrt() };
                *pixel = blend(
                    *pixel,
                    colour,
                    (((reach + 0.5 - from_centre) * 256.0) as i32).clamp(0, 256) as u32,
                );
                dx += 1.0;
            }
        }
    }
}

#[inline(never)]
fn count_crossings([from, to]: [Point; 2], width: usize, crossings: &mut [u8]) {
    let steps = steps_along([from, to]).max(1.0);
    let fixed = |length: f32| (length * 65536.0) as i32;
    let (mut x, mut y) = (fixed(from[0]), fixed(from[1]));
    let (dx, dy) = (fixed((to[0] - from[0]) / steps), fixed((to[1] - from[1]) / steps));
    for _ in 0..steps as u32 {
        if let Some(count) = crossings.get_mut((y >> 16).max(0) as usize * width + (x >> 16).max(0) as usize)
        {
            *count = count.saturating_add(1);
        }
        (x, y) = (x + dx, y + dy);
    }
}

/// `weight` is the new colour's, out of 256.
#[inline(always)]
fn blend(old: [u8; 4], new: [u8; 4], weight: u32) -> [u8; 4] {
    // Two channels at a time, each with eight bits of room for its product.
    let (old, new) = (u32::from_le_bytes(old), u32::from_le_bytes(new));
    let mix = |shift: u32| {
        ((old >> shift & 0x00ff_00ff) * (256 - weight) + (new >> shift & 0x00ff_00ff) * weight + 0x0080_0080)
            & 0xff00_ff00
    };
    (mix(0) >> 8 | mix(8)).to_le_bytes()
}
