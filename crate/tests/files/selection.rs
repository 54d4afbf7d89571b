use crate::common::*;
use homophily::files::{Dataset, Selected};
use serde_json::{Value, json};

fn people() -> Dataset {
    let nodes = "id,Gender,team,pair,test,twice\na,F,1.0,y,+,p\nb,m,1,y,-,p\nc,M ,2,x,-,q\nd,N/A,3,x,,q\na,F,1,y,+,q\n";
    read(&[("links", "from,to\nb,a\na,b\nc,b\nc,d\n"), ("nodes", nodes)])
}

fn select(selection: Value) -> homophily::Result<Selected> {
    people().network(&serde_json::from_value(selection).unwrap())
}

#[test]
fn the_rarer_of_two_values_is_the_minority() {
    assert_eq!(people().summary().suggested_attribute.as_deref(), Some("Gender"));
    let selected = select(json!({ "attribute": " gender" })).unwrap();
    assert_eq!(
        json!(selected.groups),
        json!({ "attribute": "Gender", "minority": ["F"], "majority": ["m"] })
    );
    assert_eq!(selected.names.iter().collect::<Vec<_>>(), ["a", "b", "c"]);
    assert_eq!(selected.network.links(), [[0, 1], [1, 2]]);
    assert_says(selected.notes.join(" "), &["1 node with no value", "1 link"]);
    assert_eq!(select(json!({ "attribute": "test" })).unwrap().groups.majority, ["-"]);
}

#[test]
fn a_tie_goes_to_the_value_that_sorts_first() {
    let selected = select(json!({ "attribute": "pair" })).unwrap();
    assert_eq!(selected.groups.minority, ["x"]);
    assert_says(&selected.notes[0], &["same size"]);
}

#[test]
fn values_are_joined_or_left_out() {
    let joined = select(json!({ "attribute": "team", "minority": ["2.0", " 3"] })).unwrap();
    assert_eq!((joined.network.counts().nodes_a, joined.network.counts().links_aa), (2, 1));
    let fewer = select(json!({ "attribute": "team", "exclude": ["3", "NA"] })).unwrap();
    assert_eq!((fewer.groups.minority, fewer.network.node_count()), (vec!["2".to_string()], 3));
}

#[test]
fn direction_is_kept_on_request() {
    let network = select(json!({ "attribute": "pair", "directed": true })).unwrap().network;
    assert!(network.is_directed());
    assert_eq!(network.links(), [[0, 1], [1, 0], [2, 1], [2, 3]]);
}

#[test]
fn unclear_selections_are_refused() {
    for (selection, message) in [
        (json!({ "attribute": "age" }), "one of \"Gender\", \"team\""),
        (json!({ "attribute": "team" }), "3 values: \"1.0\" (2)"),
        (json!({ "attribute": "team", "minority": ["4"] }), "but is \"4\""),
        (json!({ "attribute": "team", "exclude": ["4"] }), "exclude must be"),
        (json!({ "attribute": "team", "minority": ["2"], "exclude": ["2"] }), "both"),
        (json!({ "attribute": "Gender", "minority": ["n/a"] }), "minority must be"),
        (json!({ "attribute": "Gender", "minority": ["f", "m"] }), "only one group"),
        (json!({ "attribute": "Gender", "exclude": ["f", "m"] }), "no groups"),
        (json!({ "attribute": "twice" }), "\"a\" has both \"p\" and \"q\""),
    ] {
        assert_says(select(selection).unwrap_err(), &[message]);
    }
}
