use super::Experiment;
use crate::Result;
use crate::measure::{DegreeHistogram, Level, RankedGroups, best_first};
use crate::network::ByGroup;
use serde::Serialize;

/// The share of runs that fall below a band, and the share above it.
const OUTSIDE_BAND: f64 = 0.05;

/// One measure over the runs so far, with an entry for each of its values. `None` where no run defines one.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Series {
    pub mean: Vec<Option<f64>>,
    /// The standard error of the mean. It takes two runs.
    pub error: Vec<Option<f64>>,
    /// Nine runs in ten lie from `low` to `high`.
    pub low: Vec<Option<f64>>,
    pub high: Vec<Option<f64>>,
}

/// One setting's results so far.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    pub runs: u32,
    /// In the order of the experiment's measures.
    pub series: Vec<Series>,
    /// Empty unless degrees are among the measures.
    pub degrees: DegreeHistogram,
}

/// Collects an experiment's batches, in any order.
pub struct Tally {
    /// For each setting, the number of values of each measure.
    widths: Vec<Vec<usize>>,
    records: Vec<Option<Box<[f64]>>>,
    degrees: Vec<RankedGroups>,
}

impl Tally {
    pub fn new(experiment: &Experiment) -> Result<Self> {
        experiment.check()?;
        let widths_of = |setting| experiment.measures.iter().map(|measure| measure.width(setting)).collect();
        Ok(Self {
            widths: experiment.settings.iter().map(widths_of).collect(),
            records: vec![None; experiment.task_count() as usize],
            degrees: vec![RankedGroups::default(); experiment.settings.len()],
        })
    }

    /// Takes what [`Experiment::run`] gave for tasks from `first_task` on.
    pub fn add(&mut self, first_task: u32, mut batch: &[f64]) {
        for task in first_task as usize.. {
            let Some((&length, rest)) = batch.split_first() else { return };
            let (record, setting);
            ((record, batch), setting) = (rest.split_at(length as usize), task % self.widths.len());
            let (values, degrees) = record.split_at(2 * self.widths[setting].iter().sum::<usize>());
            if self.records[task].replace(values.into()).is_none() && !degrees.is_empty() {
                let level = |&[score, minority, majority]: &[f64; 3]| Level {
                    score,
                    members: ByGroup::new(minority, majority),
                };
                let mut levels = self.degrees[setting].levels().to_vec();
                levels.extend(degrees.as_chunks().0.iter().map(level));
                self.degrees[setting] = RankedGroups::from_levels(&levels);
            }
        }
    }

    pub fn outcome(&self, setting: usize) -> Outcome {
        let records: Vec<&[f64]> = self.records[setting..]
            .iter()
            .step_by(self.widths.len())
            .flatten()
            .map(|record| &record[..])
            .collect();
        let (mut all_series, mut column) = (Vec::new(), 0);
        for &width in &self.widths[setting] {
            let mut series = Series::default();
            for _ in 0..width {
                let pairs = records.iter().map(|record| (record[2 * column], record[2 * column + 1]));
                series.push(&pairs.filter(|&(_, weight)| weight > 0.0).collect::<Vec<_>>());
                column += 1;
            }
            all_series.push(series);
        }
        Outcome {
            runs: records.len() as u32,
            series: all_series,
            degrees: DegreeHistogram::of(&self.degrees[setting]),
        }
    }
}

impl Series {
    /// Summarises one value from each run's (sum, weight).
    fn push(&mut self, runs: &[(f64, f64)]) {
        let count = runs.len() as f64;
        let (sum, weight) = runs.iter().fold((0.0, 0.0), |total, run| (total.0 + run.0, total.1 + run.1));
        let mean = sum / weight;
        // The usual error of a ratio of sums, which is the plain standard error when every weight is 1.
        let squares: f64 = runs.iter().map(|run| (run.0 - mean * run.1).powi(2)).sum();
        self.mean.push((count > 0.0).then_some(mean));
        self.error.push((count > 1.0).then(|| (squares * count / (count - 1.0)).sqrt() / weight));

        let values: Vec<f64> = runs.iter().map(|run| run.0 / run.1).collect();
        let order = best_first(&values);
        let from_top = |share: f64| {
            let place = share * (count - 1.0);
            let [above, below] =
                [place.floor(), place.ceil()].map(|place| values[order[place as usize] as usize]);
            above + place.fract() * (below - above)
        };
        self.high.push((count > 0.0).then(|| from_top(OUTSIDE_BAND)));
        self.low.push((count > 0.0).then(|| from_top(1.0 - OUTSIDE_BAND)));
    }
}
