use super::convert::{Numeric, Thrown, number, numbers, read, read_options, read_seed, write, write_plain};
use super::network::NetworkHandle;
use crate::measure::{DegreeHistogram, Exponents, TopLevels};
use crate::model::{
    self, DegreeLaw, HomophilyEstimate, MatchedModel, Model, ModelOptions, Theory, Thresholds,
};
use crate::network::{Counts, Group};
use crate::{Error, limit};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Options = Ts<ModelOptions>;

fn read_model(options: Options) -> Result<Model, Thrown> {
    Ok(Model::new(read_options("model", options)?)?)
}

fn read_plain_model(options: Options) -> Result<Model, Thrown> {
    let no_theory =
        || Error::Unreachable("theory needs a model with closure 0 and no change of policy".into());
    Ok(Some(read_model(options)?).filter(Model::has_theory).ok_or_else(no_theory)?)
}

/// Grows a network. One seed always gives the same links.
#[wasm_bindgen]
pub fn grow(model: Options, seed: &Numeric) -> Result<NetworkHandle, Thrown> {
    Ok(model::grow(&read_model(model)?, read_seed(seed)?).into())
}

/// Grows a small network whose links change little when its parameters do.
#[wasm_bindgen(js_name = growSteadily)]
pub fn grow_steadily(
    model: Options,
    seed: &Numeric,
    first_guided: Option<u32>,
    guidance: Option<Vec<u32>>,
) -> Result<NetworkHandle, Thrown> {
    let guidance = guidance.unwrap_or_default();
    Ok(model::grow_steadily(&read_model(model)?, read_seed(seed)?, first_guided.unwrap_or(0), &guidance)?
        .into())
}

/// Whether `theory` applies: there are no friends of friends and no change of policy.
#[wasm_bindgen(js_name = hasTheory)]
pub fn has_theory(model: Options) -> Result<bool, Thrown> {
    Ok(read_model(model)?.has_theory())
}

/// The model in the limit of many nodes.
#[wasm_bindgen]
pub fn theory(model: Options) -> Result<Ts<Theory>, Thrown> {
    Ok(write(&Theory::of(&read_plain_model(model)?)))
}

/// `theory` at many pairs of homophilies, which takes a fraction of the time of a call for each.
#[wasm_bindgen(js_name = theoryAlong, unchecked_return_type = "Theory[]")]
pub fn theory_along(model: Options, h_aa: &[f64], h_bb: &[f64]) -> Result<JsValue, Thrown> {
    let options = *read_plain_model(model)?.options();
    let theory_at = |(&h_aa, &h_bb)| Ok(Theory::of(&Model::new(ModelOptions { h_aa, h_bb, ..options })?));
    Ok(write_plain(&h_aa.iter().zip(h_bb).map(theory_at).collect::<Result<Vec<_>, Error>>()?))
}

/// The minority's share of the best-connected `top` (0.1 for 10%) of all nodes, in theory.
#[wasm_bindgen(js_name = theoryTopShare)]
pub fn theory_top_share(model: Options, top: &Numeric) -> Result<f64, Thrown> {
    Ok(DegreeLaw::of(&read_plain_model(model)?).top_share(number(top, &limit::TOP)?))
}

/// The shares of each group whose degree is at least `degree`, in theory.
#[wasm_bindgen(js_name = theoryTail, unchecked_return_type = "[minority: number, majority: number]")]
pub fn theory_tail(model: Options, degree: &Numeric) -> Result<JsValue, Thrown> {
    let (law, degree) = (
        DegreeLaw::of(&read_plain_model(model)?),
        number(degree, &limit::Limit::whole("degree", 0, u32::MAX))?,
    );
    Ok(write_plain(&Group::BOTH.map(|group| Some(law.share_with_at_least(group, degree))).to_vec()))
}

/// The degree that takes a node into the `top`, and the degrees that take the `top` of each group, in theory.
#[wasm_bindgen(js_name = fairThresholds)]
pub fn fair_thresholds(model: Options, top: &Numeric) -> Result<Ts<Thresholds>, Thrown> {
    Ok(write(&DegreeLaw::of(&read_plain_model(model)?).thresholds(number(top, &limit::TOP)?)))
}

/// The `mA` at which the minority holds its proportional share of the `top`, in theory.
#[wasm_bindgen(js_name = activityForParity, unchecked_return_type = "number | null")]
pub fn activity_for_parity(model: Options, top: &Numeric) -> Result<JsValue, Thrown> {
    Ok(write_plain(&model::activity_for_parity(&read_plain_model(model)?, number(top, &limit::TOP)?)))
}

/// The homophily that would have made these counts, under both readings.
#[wasm_bindgen(js_name = estimateHomophily)]
pub fn estimate_homophily(counts: Ts<Counts>) -> Result<Ts<HomophilyEstimate>, Thrown> {
    Ok(write(&model::estimate_homophily(&read_options("counts", counts)?)?))
}

/// The model with `nodes` nodes that matches these counts.
#[wasm_bindgen(js_name = matchedModel)]
pub fn matched_model(counts: Ts<Counts>, nodes: &Numeric) -> Result<Ts<MatchedModel>, Thrown> {
    Ok(write(&MatchedModel::of(&read_options("counts", counts)?, number(nodes, &limit::NODES)? as u32)?))
}

/// What a degree histogram says of each size of top.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct RankCurve {
    /// The minority's share of that share of the nodes.
    share_of_nodes: Vec<Option<f64>>,
    /// The same for that share of the distinct degrees, as the paper counts.
    share_of_levels: Vec<Option<TopLevels>>,
}

/// Ranks a network of which only the degree histogram is known.
#[wasm_bindgen(js_name = rankHistogram)]
pub fn rank_histogram(
    histogram: Ts<DegreeHistogram>,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] tops: &JsValue,
) -> Result<Ts<RankCurve>, Thrown> {
    let (ranked, tops) =
        (read::<DegreeHistogram>("histogram", histogram)?.ranked()?, numbers(tops, &limit::TOP)?);
    let share_of_levels = tops.iter().map(|&top| ranked.top_levels(top)).collect();
    Ok(write(&RankCurve { share_of_nodes: ranked.top_shares(&tops), share_of_levels }))
}

/// Fits the exponents of a network of which only the degree histogram is known.
#[wasm_bindgen(js_name = fitHistogram)]
pub fn fit_histogram(histogram: Ts<DegreeHistogram>) -> Result<Ts<Exponents>, Thrown> {
    Ok(write(&Exponents::of(&read::<DegreeHistogram>("histogram", histogram)?.ranked()?)))
}
