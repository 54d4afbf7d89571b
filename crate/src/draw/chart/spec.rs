use crate::draw::palette::Ink;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    /// Later layers are drawn over earlier ones.
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub field: Option<Field>,
}

#[derive(Deserialize, Tsify)]
pub struct Axis {
    pub label: String,
    pub min: f64,
    pub max: f64,
    #[serde(default)]
    pub log: bool,
    /// Shows 0.2 as 20%.
    #[serde(default)]
    pub percent: bool,
    /// Places and their words, instead of round numbers.
    #[serde(default)]
    pub ticks: Vec<(f64, String)>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Line,
    Dashed,
    /// Diamonds in the minority's ink, circles in any other.
    Dots,
    Bars,
    /// An upright line at each x.
    Rule,
    /// The band alone.
    Band,
}

/// A `null` leaves a gap.
pub type Values = Vec<Option<f64>>;

#[derive(Deserialize, Tsify)]
pub struct Layer {
    pub mark: Mark,
    pub ink: Ink,
    pub x: Vec<f64>,
    #[serde(default)]
    #[tsify(type = "(number | null)[]")]
    pub y: Values,
    /// With `high`, a band around a line, or whiskers on dots.
    #[serde(default)]
    #[tsify(type = "(number | null)[]")]
    pub low: Values,
    #[serde(default)]
    #[tsify(type = "(number | null)[]")]
    pub high: Values,
    /// From 0 (the paper's colour) to 1 (the full ink, the default).
    #[serde(default)]
    pub strength: Option<f32>,
    /// A line's width or a dot's radius, in pixels.
    #[serde(default)]
    pub size: Option<f32>,
    /// Words to write beside the mark, wherever there is room.
    #[serde(default)]
    pub label: String,
    /// Where the label would best go, from 0 (the first point) to 1 (the last).
    #[serde(default, rename = "labelAt")]
    pub label_at: Option<f32>,
}

/// A value over the whole plot, shown as filled contours.
#[derive(Deserialize, Tsify)]
pub struct Field {
    pub columns: usize,
    /// Row by row from the bottom, on an even grid that spans both axes.
    pub values: Vec<f64>,
    /// The ink and strength below the first level.
    pub base: (Ink, f32),
    /// Rising levels, each with the ink and strength of the values from there up.
    pub levels: Vec<(f64, Ink, f32)>,
}
