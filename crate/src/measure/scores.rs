use serde::Serialize;

/// One finite score for each node, none of them negative.
#[derive(Debug, Clone, PartialEq)]
pub struct Scores {
    pub values: Vec<f64>,
    /// `None` if the scores are exact.
    pub sampled: Option<Sampled>,
    /// False only if an eigenvector was still changing when its time ran out.
    pub converged: bool,
}

/// How good scores are that come from a sample of the shortest paths.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sampled {
    /// How many nodes the paths were followed from.
    pub sources: u32,
    /// The root mean square of the scores' standard errors, over that of the scores.
    pub relative_error: f64,
}
