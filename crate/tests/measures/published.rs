use crate::support::{assert_close, reference};
use homophily::measure::{Exponents, Level, Mixing, RankedGroups};
use homophily::model::{DegreeLaw, MatchedModel, Model, estimate_homophily};
use homophily::network::{ByGroup, Counts, Group};
use serde_json::{Value, json};

fn counts(network: &Value) -> Counts {
    serde_json::from_value(network["counts"].clone()).unwrap()
}

fn degrees(network: &Value) -> Option<RankedGroups> {
    let mut levels = Vec::new();
    for (group, key) in Group::BOTH.into_iter().zip(["degreesA", "degreesB"]) {
        for [score, count] in serde_json::from_value::<Vec<[f64; 2]>>(network[key].clone()).ok()? {
            levels.push(Level { score, members: ByGroup::from_fn(|own| count * f64::from(own == group)) });
        }
    }
    Some(RankedGroups::from_levels(&levels))
}

fn named(start: &str) -> Value {
    let is_it = |network: &Value| network["name"].as_str().unwrap().starts_with(start);
    reference("networks.json").into_iter().find(is_it).unwrap()
}

/// The reference values have five decimals.
fn check(found: &Value, expected: &Value, what: &str) {
    match expected {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| check(&found[key], value, &format!("{what}, {key}")))
        }
        Value::Number(number) => {
            assert_close(found.as_f64().expect(what), number.as_f64().unwrap(), 6e-6, what)
        }
        _ => assert_eq!(found, expected, "{what}"),
    }
}

#[test]
fn real_networks_give_their_reference_values() {
    let mut networks = reference("networks.json");
    networks.retain(|network| network["expected"].is_object());
    assert_eq!(networks.len(), 7);
    for mut network in networks {
        let mut found = json!(estimate_homophily(&counts(&network)).unwrap());
        assert_eq!(found["shared"].is_null(), network["expected"]["shared"].is_null());
        found.as_object_mut().unwrap().append(json!(Mixing::of(&counts(&network))).as_object_mut().unwrap());
        if let Some(degrees) = degrees(&network) {
            for top in [0.01, 0.1, 0.5] {
                found["topShare"][top.to_string()] = json!(degrees.top_share(top));
            }
            found["top10PercentOfLevels"] = json!(degrees.top_levels(0.1));
        }
        // That one needs the links themselves.
        network["expected"].as_object_mut().unwrap().remove("perceivedShare");
        check(&found, &network["expected"], network["name"].as_str().unwrap());
    }
}

#[test]
fn baesens_example_holds_with_his_rounded_connectance() {
    let mixing = Mixing::of(&Counts { nodes_a: 4, nodes_b: 8, links_aa: 4, links_ab: 2, links_bb: 7 });
    assert_close(mixing.connectance.unwrap(), 0.2, 0.005, "connectance");
    let rounding = mixing.connectance.unwrap() / 0.2;
    assert_close(mixing.dyadicity_a.unwrap() * rounding, 3.33, 0.005, "dyadicity");
    assert_close(mixing.heterophilicity.unwrap() * rounding, 0.31, 0.005, "heterophilicity");
}

#[test]
fn matched_models_hit_copenhagen_and_miss_github() {
    for (name, equal_activity, share) in [("Copenhagen", true, 0.33), ("GitHub", false, 0.06)] {
        let matched = MatchedModel::of(&counts(&named(name)), 5000).unwrap();
        assert_eq!((matched.equal_activity, matched.density_factor), (equal_activity, 1.0));
        assert_close(DegreeLaw::of(&Model::new(matched.options).unwrap()).top_share(0.1), share, 0.015, name);
    }
}

#[test]
fn every_published_histogram_gets_a_fit() {
    for degrees in reference("networks.json").iter().filter_map(degrees) {
        let fit = Exponents::of(&degrees);
        assert!(fit.gamma_a.unwrap() > 1.0 && fit.gamma_b.unwrap() > 1.0, "{fit:?}");
        assert!(fit.tail_a >= 10.0 && fit.tail_b >= 10.0, "{fit:?}");
    }
}
