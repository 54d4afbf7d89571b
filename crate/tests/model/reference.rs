//! Every case of the reference values, which come from a literal simulation of Eq. 1 made elsewhere.

use crate::support::{assert_agree, simulate};
use homophily::experiment::{Measure, Series, Setting};
use homophily::model::{DegreeLaw, Model, ModelOptions, Theory};
use serde_json::Value;

const TOPS: [&str; 3] = ["0.01", "0.1", "0.5"];
/// The reference is rounded to five decimals, and this is the standard deviation of that rounding.
const ROUNDING: f64 = 3e-6;

fn cases(kind: &str) -> Vec<(ModelOptions, Value)> {
    let all: Value = serde_json::from_str(include_str!("../../../tests/reference/model.json")).unwrap();
    let with_options = |case: &Value| (serde_json::from_value(case["model"].clone()).unwrap(), case.clone());
    all[kind].as_array().unwrap().iter().map(with_options).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn estimate(series: &Series, place: usize) -> (f64, f64) {
    (series.mean[place].unwrap(), series.error[place].unwrap())
}

#[test]
fn theory_holds_to_nine_decimals() {
    for (options, case) in cases("growth") {
        let model = Model::new(options).unwrap();
        let (ours, theirs) = (serde_json::to_value(Theory::of(&model)).unwrap(), &case["theory"]);
        for name in ["degreeShare", "betaA", "betaB", "linkShareAA", "linkShareBB"] {
            assert!((number(&ours[name]) - number(&theirs[name])).abs() < 1e-9, "{name} of {options:?}");
        }
        for top in TOPS {
            let share = DegreeLaw::of(&model).top_share(top.parse().unwrap());
            assert!((share - number(&theirs["topShare"][top])).abs() < 1e-9, "top {top} of {options:?}");
        }
    }
}

#[test]
fn growth_is_within_sampling_error() {
    for (options, case) in cases("growth") {
        let (theirs, runs) = (&case["simulated"], number(&case["simulated"]["runs"]));
        let setting = Setting { tops: TOPS.map(|top| top.parse().unwrap()).to_vec(), ..Setting::of(options) };
        let ours = simulate(
            setting,
            &[Measure::DegreeShare, Measure::LinkShares, Measure::TopShare],
            2 * runs as u32,
        );
        let check = |name: &str, ours: (f64, f64), theirs: &Value| {
            let error = (number(&theirs["sd"]) / runs.sqrt()).hypot(ROUNDING);
            assert_agree(&format!("{name} of {options:?}"), ours, (number(&theirs["mean"]), error));
        };
        check("degree share", estimate(&ours.series[0], 0), &theirs["degreeShare"]);
        check("links inside a", estimate(&ours.series[1], 0), &theirs["linkShareAA"]);
        check("links inside b", estimate(&ours.series[1], 1), &theirs["linkShareBB"]);
        for (place, top) in TOPS.into_iter().enumerate() {
            check(top, estimate(&ours.series[2], place), &theirs["topShare"][top]);
        }
    }
}

#[test]
fn spread_is_within_sampling_error() {
    for (options, case) in cases("spread") {
        let spreads = Some(number(&case["runsPerNetwork"]) as u32);
        let setting = Setting { probability: case["probability"].as_f64(), spreads, ..Setting::of(options) };
        let ours = simulate(setting, &[Measure::Reach, Measure::Time], number(&case["networks"]) as u32);
        for (place, path) in ["aa", "ab", "ba", "bb"].into_iter().enumerate() {
            for (series, name) in ours.series.iter().zip(["reach", "time"]) {
                match &case[path][name] {
                    Value::Null => assert_eq!(series.mean[place], None),
                    theirs => {
                        let theirs = (number(&theirs["mean"]), number(&theirs["se"]));
                        assert_agree(
                            &format!("{path} {name} of {options:?}"),
                            estimate(series, place),
                            theirs,
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn the_worked_example_gives_32_25_and_34() {
    let thresholds = DegreeLaw::of(&crate::support::model(5000, 0.2, 0.8, 10.0)).thresholds(0.1);
    assert_eq!([thresholds.overall, thresholds.minority, thresholds.majority], [32.0, 25.0, 34.0].map(Some));
}
