use super::super::convert::{Thrown, read, write, write_plain};
use super::read::{DatasetHandle, as_json, read_selection};
use super::write::{NetworkFormat, text_of};
use crate::audit::{self, Audit, MixingReport, ModelComparison, Overview, SpreadReport, Standing};
use crate::files::Selection;
use crate::measure::{Prediction, Ranking, SMALLEST_GROUP_TO_PREDICT};
use js_sys::Uint32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The sample's table of links and its table of nodes.
#[wasm_bindgen(js_name = sampleTables, unchecked_return_type = "[links: string, nodes: string]")]
pub fn sample_tables() -> JsValue {
    write_plain(&audit::sample_tables())
}

#[wasm_bindgen(js_name = smallestGroupToPredict)]
pub fn smallest_group_to_predict() -> u32 {
    SMALLEST_GROUP_TO_PREDICT
}

#[wasm_bindgen(js_name = Audit)]
pub struct AuditHandle(Audit);

#[wasm_bindgen(js_class = Audit)]
impl AuditHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(data: &DatasetHandle, selection: Ts<Selection>) -> Result<Self, Thrown> {
        Ok(Self(Audit::new(data.0.network(&read_selection(selection)?)?)?))
    }

    pub fn groups(&self) -> Vec<u8> {
        self.0.selected().network.groups().iter().map(|&group| group as u8).collect()
    }

    pub fn links(&self) -> Uint32Array {
        self.0.selected().network.links().as_flattened().into()
    }

    #[wasm_bindgen(js_name = namesAsJson)]
    pub fn names_as_json(&self) -> String {
        as_json(&self.0.selected().names)
    }

    pub fn overview(&self) -> Ts<Overview> {
        write(&self.0.overview())
    }

    pub fn mixing(&self) -> Ts<MixingReport> {
        write(&self.0.mixing())
    }

    pub fn standing(&self, ranking: Ts<Ranking>, top: f64, tops: &[f64]) -> Result<Ts<Standing>, Thrown> {
        Ok(write(&self.0.standing(read("ranking", ranking)?, top, tops)?))
    }

    pub fn model(&self, tops: &[f64]) -> Result<Option<Ts<ModelComparison>>, Thrown> {
        Ok(self.0.model(tops)?.as_ref().map(write))
    }

    pub fn spread(&self) -> Ts<SpreadReport> {
        write(&self.0.spread())
    }

    pub fn prediction(&self) -> Option<Ts<Prediction>> {
        self.0.prediction().as_ref().map(write)
    }

    #[wasm_bindgen(js_name = nodeTable)]
    pub fn node_table(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly Ranking[]")] rankings: JsValue,
    ) -> Result<String, Thrown> {
        Ok(self.0.node_table(&read::<Vec<Ranking>>("rankings", rankings)?)?)
    }

    pub fn write(&self, format: Ts<NetworkFormat>) -> Result<String, Thrown> {
        Ok(text_of(&self.0.export()?, read("format", format)?))
    }
}
