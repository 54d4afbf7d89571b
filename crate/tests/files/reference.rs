//! The reference inputs, and real files where they are at hand.

use crate::common::{assert_says, try_read};
use homophily::files::{Choices, Dataset, InputFile, Selection, read_files};
use homophily::measure::RankedGroups;
use homophily::network::Network;
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

fn from_root(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn cases(path: &str) -> Vec<Value> {
    serde_json::from_slice(&fs::read(from_root(path)).unwrap()).unwrap()
}

fn assert_size(data: &Dataset, case: &Value) {
    assert_eq!(
        json!([data.summary().nodes, data.summary().links]),
        json!([case["nodes"], case["links"]]),
        "{case}"
    );
}

fn assert_top_shares(network: &Network, shares: &Value) {
    for (top, expected) in shares.as_object().unwrap() {
        let share = RankedGroups::by_degree(network).top_share(top.parse().unwrap()).unwrap();
        assert!((share - expected.as_f64().unwrap()).abs() < 1e-5, "top {top}: {share}, not {expected}");
    }
}

#[test]
fn every_reference_input_in_either_order() {
    for case in cases("tests/reference/inputs.json") {
        let given = case["files"].as_object().unwrap().iter();
        let mut files: Vec<_> = given.map(|(name, text)| (name.as_str(), text.as_str().unwrap())).collect();
        for _ in 0..2 {
            files.reverse();
            let outcome = try_read(&files, json!([]));
            if case["nodes"].is_null() {
                assert_says(outcome.unwrap_err(), &[files[0].0, "line 1", "cut off"]);
                continue;
            }
            let data = outcome.unwrap_or_else(|error| panic!("{error}: {case}"));
            assert_size(&data, &case);
            let Some(attribute) = case["attribute"].as_str() else { continue };
            let selected = data.network(&Selection::by(attribute));
            if case["refused"] == true {
                assert_says(selected.unwrap_err(), &["only one group"]);
            } else if case["counts"].is_object() {
                assert_eq!(json!(selected.unwrap().network.counts()), case["counts"]);
            } else {
                assert_top_shares(&selected.unwrap().network, &case["topShare"]);
            }
        }
    }
}

/// The real files' licences keep them out of the repository.
#[test]
fn real_files_give_their_published_counts() {
    const FOLDER: &str = "../shared/data";
    if !from_root(FOLDER).is_dir() {
        return println!("skipped: {FOLDER} is absent");
    }
    let networks = cases("tests/reference/networks.json");
    let mut published = vec![
        ("copenhagen-edges.csv", "Copenhagen"),
        ("github-edges.csv", "GitHub"),
        ("highschool_2012.csv.gz", "High school"),
        ("polblogs.gml", "US political blogs"),
    ];
    for case in cases(&format!("{FOLDER}/manifest.json")) {
        let names = case["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let mut files: Vec<_> =
            names.map(|name| InputFile::new(name, fs::read(from_root(FOLDER).join(name)).unwrap())).collect();
        let data = read_files(&files, &Choices::default()).unwrap_or_else(|error| panic!("{error}"));
        assert_size(&data, &case);
        let first = files[0].name.clone();
        files.reverse();
        assert_eq!(read_files(&files, &Choices::default()).unwrap().links(), data.links());

        let Some(attribute) = case["attribute"].as_str().map(|name| name.trim_end_matches(" (gender)"))
        else {
            continue;
        };
        assert_values(&data, attribute, &case["values"]);
        if let Some((_, name)) = published.extract_if(.., |(file, _)| *file == first).next() {
            let reference =
                networks.iter().find(|one| one["name"].as_str().unwrap().starts_with(name)).unwrap();
            let network = data.network(&Selection::by(attribute)).unwrap().network;
            assert_eq!(json!(network.counts()), reference["counts"]);
            assert_top_shares(&network, &reference["expected"]["topShare"]);
        }
    }
    assert_eq!(published, []);
}

fn assert_values(data: &Dataset, attribute: &str, expected: &Value) {
    let found = data.summary().attributes.iter().find(|one| one.name == attribute).expect(attribute);
    let mut counts: Value = found.values.iter().map(|one| (one.value.to_lowercase(), one.count)).collect();
    if found.missing > 0 {
        counts["(missing)"] = found.missing.into();
    }
    // The manifest spells values as Python does: False for false, and 1.0 for a double written as 1.
    let expected = expected
        .as_object()
        .unwrap()
        .iter()
        .map(|(value, count)| (value.trim_end_matches(".0").to_lowercase(), count.clone()));
    assert_eq!(counts, expected.collect::<Value>(), "{attribute}");
}
