//! What only the JavaScript API calls. No figure does, so the core build leaves it out.

use super::convert::{Numeric, Thrown, number, read_options, read_seed, write, write_plain};
use super::network::{By, NetworkHandle, read_ranking};
use crate::limit;
use crate::measure::{self, DegreeHistogram, Exponents, Mixing, Paths, PerceivedShare, SpreadOptions};
use crate::model::{self, FollowerOptions, Thresholds};
use crate::network::Counts;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Dyadicity, heterophilicity and assortativity from counts alone.
#[wasm_bindgen(js_name = mixingOf)]
pub fn mixing_of(counts: Ts<Counts>) -> Result<Ts<Mixing>, Thrown> {
    let counts: Counts = read_options("counts", counts)?;
    counts.check()?;
    Ok(write(&Mixing::of(&counts)))
}

/// Grows a directed network of followers.
#[wasm_bindgen(js_name = growFollowers)]
pub fn grow_followers(options: Ts<FollowerOptions>, seed: &Numeric) -> Result<NetworkHandle, Thrown> {
    Ok(model::grow_followers(&read_options("options", options)?, read_seed(seed)?)?.into())
}

#[wasm_bindgen(js_class = Network)]
impl NetworkHandle {
    /// How many nodes the paths behind these scores were followed from, and their error. `null` if exact.
    #[wasm_bindgen(unchecked_return_type = "Sampled | null")]
    pub fn sampling(&self, ranking: By) -> Result<JsValue, Thrown> {
        Ok(write_plain(&self.scored(read_ranking(ranking)?).sampled))
    }

    /// The minority's share of the highest-ranked `top` (0.1 for 10%) of the nodes, with ties shared.
    #[wasm_bindgen(js_name = topShare, unchecked_return_type = "number | null")]
    pub fn top_share(&self, top: &Numeric, ranking: By) -> Result<JsValue, Thrown> {
        let top = number(top, &limit::TOP)?;
        Ok(write_plain(&self.ranked(ranking)?.top_share(top)))
    }

    /// The score that takes a node into the `top`, and the scores that take the `top` of each group.
    #[wasm_bindgen(js_name = fairThresholds)]
    pub fn fair_thresholds(&self, top: &Numeric, ranking: By) -> Result<Ts<Thresholds>, Thrown> {
        let top = number(top, &limit::TOP)?;
        Ok(write(&self.ranked(ranking)?.thresholds(top)))
    }

    /// 0 if everyone has the same score, and near 1 if one node has it all.
    #[wasm_bindgen(unchecked_return_type = "number | null")]
    pub fn gini(&self, ranking: By) -> Result<JsValue, Thrown> {
        Ok(write_plain(&self.ranked(ranking)?.gini()))
    }

    /// The mean gap between the minority's share of the top and its share of everyone.
    #[wasm_bindgen(js_name = meanGap, unchecked_return_type = "number | null")]
    pub fn mean_gap(&self, ranking: By) -> Result<JsValue, Thrown> {
        Ok(write_plain(&self.ranked(ranking)?.mean_gap()))
    }

    #[wasm_bindgen(js_name = degreeHistogram)]
    pub fn degree_histogram(&self) -> Result<Ts<DegreeHistogram>, Thrown> {
        Ok(write(&DegreeHistogram::of(self.ranked(None)?)))
    }

    #[wasm_bindgen(js_name = fitExponents)]
    pub fn fit_exponents(&self) -> Result<Ts<Exponents>, Thrown> {
        Ok(write(&Exponents::of(self.ranked(None)?)))
    }

    /// The reach and time of news between and inside the groups.
    pub fn spread(&self, options: Ts<SpreadOptions>) -> Result<Ts<Paths>, Thrown> {
        Ok(write(&measure::spread(&self.network, read_options("options", options)?)?))
    }

    /// How large the minority looks from inside each group.
    #[wasm_bindgen(js_name = perceivedShare)]
    pub fn perceived_share(&self) -> Ts<PerceivedShare> {
        write(&PerceivedShare::of(&self.network))
    }
}
