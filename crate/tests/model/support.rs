use homophily::experiment::{Experiment, Measure, Outcome, Setting, Tally};
use homophily::model::{Model, ModelOptions};
use proptest::test_runner::{Config, RngSeed};

/// A check at this many standard errors fails by chance once in 150,000.
pub const STANDARD_ERRORS: f64 = 4.5;

pub fn model(nodes: u32, minority_fraction: f64, h: f64, m: f64) -> Model {
    Model::new(ModelOptions::symmetric(nodes, minority_fraction, h, m)).unwrap()
}

pub fn simulate(setting: Setting, measures: &[Measure], runs: u32) -> Outcome {
    let experiment = Experiment { settings: vec![setting], measures: measures.to_vec(), runs, seed: 1 };
    let mut tally = Tally::new(&experiment).unwrap();
    tally.add(0, &experiment.run(0..runs).unwrap());
    tally.outcome(0)
}

/// The mean and its standard error.
pub fn mean_and_error(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt())
}

#[track_caller]
pub fn assert_agree(what: &str, (ours, our_error): (f64, f64), (theirs, their_error): (f64, f64)) {
    let allowed = STANDARD_ERRORS * our_error.hypot(their_error) + 1e-12;
    assert!((ours - theirs).abs() <= allowed, "{what}: {ours} against {theirs}, allowed {allowed}");
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
