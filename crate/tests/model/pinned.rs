//! Seeded outputs that must never change. The browser tests hold the WebAssembly to the same file.

use homophily::experiment::{Experiment, Setting, Tally};
use homophily::measure::{DEFAULT_SHUFFLES, Shuffles, SpreadOptions, spread};
use serde_json::{Value, from_value, json};

fn pinned() -> Value {
    serde_json::from_str(include_str!("../../../tests/reference/pinned.json")).unwrap()
}

/// JavaScript writes 1.0 as 1, which serde_json takes for another value.
fn with_floats(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(with_floats).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (key.clone(), with_floats(value))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn seeds_give_the_pinned_networks() {
    for case in pinned()["networks"].as_array().unwrap() {
        let seed = case["seed"].as_u64().unwrap() as u32;
        let network = from_value::<Setting>(case.clone()).unwrap().grow(seed).unwrap();
        let numbers = network
            .groups()
            .iter()
            .map(|&group| group as u32)
            .chain(network.links().as_flattened().iter().copied());
        let output = json!({
            "fingerprint": numbers.fold(2_166_136_261u32, |hash, number| (hash ^ number).wrapping_mul(16_777_619)),
            "spread": spread(&network, SpreadOptions { probability: 0.3, runs: 600, seed }).unwrap(),
            "shuffledMean": Shuffles::of(&network, seed, DEFAULT_SHUFFLES).test().heterophilicity.unwrap().null_mean,
        });
        assert_eq!(with_floats(&output), with_floats(&case["output"]));
    }
}

#[test]
fn an_experiment_gives_the_pinned_means() {
    let pinned = &pinned()["experiment"];
    let experiment: Experiment = from_value(pinned["plan"].clone()).unwrap();
    let mut tally = Tally::new(&experiment).unwrap();
    tally.add(0, &experiment.run(0..experiment.task_count()).unwrap());
    let means_at =
        |setting| tally.outcome(setting).series.into_iter().map(|series| series.mean).collect::<Vec<_>>();
    assert_eq!(
        json!((0..experiment.settings.len()).map(means_at).collect::<Vec<_>>()),
        with_floats(&pinned["means"])
    );
}
