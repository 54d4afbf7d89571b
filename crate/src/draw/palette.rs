use crate::network::Group;
use plotters::style::RGBAColor;
use serde::Deserialize;
use tsify::Tsify;

/// A colour by its role. The values come from the page's design tokens.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ink {
    Paper,
    Text,
    Muted,
    Grid,
    Minority,
    Majority,
    /// What passes between the groups.
    Across,
}

impl Ink {
    pub fn of(group: Group) -> Self {
        if group == Group::Minority { Self::Minority } else { Self::Majority }
    }
}

/// One `0xRRGGBB` for each [`Ink`], in its order.
pub struct Palette(pub [u32; 7]);

impl Palette {
    /// The ink, see-through by `opacity`.
    pub fn glaze(&self, ink: Ink, opacity: f32) -> RGBAColor {
        let [_, red, green, blue] = self.0[ink as usize].to_be_bytes();
        RGBAColor(red, green, blue, f64::from((opacity * 64.0).round()) / 64.0)
    }

    pub fn solid(&self, ink: Ink) -> RGBAColor {
        self.glaze(ink, 1.0)
    }

    /// An opaque colour `strength` of the way from the paper to the ink.
    pub fn tint(&self, ink: Ink, strength: f32) -> RGBAColor {
        self.mix(Ink::Paper, ink, strength)
    }

    /// The ink moved towards the text colour, so that small words in it can be read.
    pub fn legible(&self, ink: Ink) -> RGBAColor {
        self.mix(Ink::Text, ink, 0.75)
    }

    fn mix(&self, from: Ink, to: Ink, share: f32) -> RGBAColor {
        let (from, to) = (self.solid(from), self.solid(to));
        let mix = |from: u8, to: u8| (f32::from(from) + share * (f32::from(to) - f32::from(from))) as u8;
        RGBAColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2), 1.0)
    }
}
