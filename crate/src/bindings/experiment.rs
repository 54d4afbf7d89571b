use super::convert::{Numeric, Thrown, check, field, items, numbers, read, read_seed, write};
use super::network::NetworkHandle;
use crate::Error;
use crate::experiment::{Experiment, Measure, Outcome, Setting, Tally};
use crate::limit::{self, Limited};
use crate::model::{FollowerOptions, ModelOptions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn check_setting(setting: &JsValue) -> Result<(), Error> {
    check("a setting", setting, Setting::LIMITS, &["model", "followers", "ranking", "tops", "times"])?;
    let given = |name: &str| Some(field(setting, name)).filter(|value| !value.is_undefined());
    for (name, limits) in [("model", ModelOptions::LIMITS), ("followers", FollowerOptions::LIMITS)] {
        given(name).map_or(Ok(()), |options| check(name, &options, limits, &[]))?;
    }
    for limit in [limit::TOPS, limit::TIMES] {
        given(limit.field).map(|list| numbers(&list, &limit)).transpose()?;
    }
    Ok(())
}

/// The network of one setting's run with this seed.
#[wasm_bindgen(js_name = growSetting)]
pub fn grow_setting(setting: Ts<Setting>, seed: &Numeric) -> Result<NetworkHandle, Thrown> {
    let setting = JsValue::from(setting);
    check_setting(&setting)?;
    Ok(read::<Setting>("a setting", setting)?.grow(read_seed(seed)?)?.into())
}

/// The same as plain numbers, which can leave a worker: each node's group, and then the links.
#[wasm_bindgen(js_name = growArrays)]
pub fn grow_arrays(setting: Ts<Setting>, seed: &Numeric) -> Result<Vec<u32>, Thrown> {
    let network = grow_setting(setting, seed)?.network;
    let mut arrays: Vec<u32> = network.groups().iter().map(|&group| group as u32).collect();
    arrays.extend(network.links().as_flattened());
    Ok(arrays)
}

/// Runs the tasks from `first` up to `end` of an experiment that a `Tally` has accepted.
#[wasm_bindgen(js_name = runBatch)]
pub fn run_batch(experiment: Ts<Experiment>, first: u32, end: u32) -> Result<Vec<f64>, Thrown> {
    Ok(read::<Experiment>("experiment", experiment)?.run(first..end)?)
}

/// Roughly how many links one run of each setting visits.
#[wasm_bindgen(js_name = workOf)]
pub fn work_of(
    #[wasm_bindgen(unchecked_param_type = "readonly Setting[]")] settings: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Measure[]")] measures: JsValue,
) -> Result<Vec<f64>, Thrown> {
    let measures: Vec<Measure> = read("measures", measures)?;
    Ok(read::<Vec<Setting>>("settings", settings)?.iter().map(|setting| setting.work(&measures)).collect())
}

#[wasm_bindgen(js_name = Tally)]
pub struct TallyHandle(Tally);

#[wasm_bindgen(js_class = Tally)]
impl TallyHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(experiment: Ts<Experiment>) -> Result<Self, Thrown> {
        let experiment = JsValue::from(experiment);
        check("experiment", &experiment, Experiment::LIMITS, &["settings", "measures"])?;
        items("measures", &field(&experiment, "measures"))?;
        items("settings", &field(&experiment, "settings"))?
            .iter()
            .try_for_each(|setting| check_setting(&setting))?;
        Ok(Self(Tally::new(&read("experiment", experiment)?)?))
    }

    pub fn add(&mut self, first: u32, batch: &[f64]) {
        self.0.add(first, batch);
    }

    pub fn outcome(&self, setting: usize) -> Ts<Outcome> {
        write(&self.0.outcome(setting))
    }
}
