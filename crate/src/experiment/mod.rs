//! Repeats and sweeps, as batches whose results merge. It knows nothing of workers or of time.
//!
//! An experiment is a list of tasks, each one network grown and measured. Any range of them is a batch. A
//! [`Tally`] keeps each task's record in its own place, so the result is the same however the work is split.
//!
//! ```
//! use homophily::experiment::{Experiment, Measure, Setting, Tally};
//! use homophily::model::ModelOptions;
//!
//! let settings = [0.2, 0.8].map(|h| Setting::of(ModelOptions::symmetric(1000, 0.2, h, 2.0))).to_vec();
//! let experiment = Experiment { settings, measures: vec![Measure::DegreeShare], runs: 10, seed: 7 };
//! let mut tally = Tally::new(&experiment)?;
//! for tasks in [12..20, 0..12] {
//!     tally.add(tasks.start, &experiment.run(tasks)?);
//! }
//! let degree_share = |setting: usize| tally.outcome(setting).series[0].mean[0].unwrap();
//! assert!(degree_share(0) > 0.2 && degree_share(1) < 0.2);
//! # Ok::<(), homophily::Error>(())
//! ```

mod measure;
mod sample;
mod setting;
mod tally;

pub use measure::Measure;
pub use setting::Setting;
pub use tally::{Outcome, Series, Tally};

use crate::limit::{self, Limit, Limited};
use crate::random::repeat_seed;
use crate::{Error, Result};
use sample::Sample;
use serde::Deserialize;
use std::ops::Range;

/// A tally keeps every run's numbers, 16 bytes each.
const MOST_NUMBERS: f64 = 20_000_000.0;

/// `runs` networks at each setting. A run has the same seed at every setting, and the first has `seed` itself.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Experiment {
    pub settings: Vec<Setting>,
    pub measures: Vec<Measure>,
    pub runs: u32,
    pub seed: u32,
}

impl Limited for Experiment {
    const LIMITS: &'static [Limit] = &[limit::RUNS, limit::SEED];
}

impl Experiment {
    pub fn check(&self) -> Result<()> {
        limit::RUNS.check(self.runs)?;
        Limit::whole("the number of settings", 1, 10_000).check(self.settings.len() as f64)?;
        let mut numbers = 0.0;
        for setting in &self.settings {
            setting.check()?;
            let over_time = [Measure::TopShareOverTime, Measure::DegreeGrowth];
            if setting.followers.is_some() && self.measures.iter().any(|measure| over_time.contains(measure))
            {
                let reason =
                    "topShareOverTime and degreeGrowth need a model: followers are all there from the start";
                return Err(Error::Unreachable(reason.into()));
            }
            numbers += 1.0 + self.measures.iter().map(|measure| measure.width(setting) as f64).sum::<f64>();
        }
        numbers *= f64::from(self.runs);
        if numbers > MOST_NUMBERS {
            return Err(Error::not_allowed(
                "runs times the numbers measured",
                numbers,
                format!("at most {MOST_NUMBERS}"),
            ));
        }
        Ok(())
    }

    pub fn task_count(&self) -> u32 {
        self.runs * self.settings.len() as u32
    }

    /// The records of `tasks`, each after its length. Tasks go round the settings, so all sharpen together.
    pub fn run(&self, tasks: Range<u32>) -> Result<Vec<f64>> {
        self.check()?;
        let (mut batch, settings) = (Vec::new(), self.settings.len() as u32);
        for task in tasks.start..tasks.end.min(self.task_count()) {
            let sample = Sample::grow(
                &self.settings[(task % settings) as usize],
                repeat_seed(self.seed, task / settings),
            )?;
            let start = batch.len();
            batch.push(0.0);
            self.measures.iter().for_each(|&measure| sample.record(measure, &mut batch));
            if self.measures.contains(&Measure::Degrees) {
                sample.record_degrees(&mut batch);
            }
            batch[start] = (batch.len() - start - 1) as f64;
        }
        Ok(batch)
    }
}
