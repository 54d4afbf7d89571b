use super::SEED;
use crate::files::Export;
use crate::model::{Model, ModelOptions, grow};

/// The table of links and the table of nodes of a network grown by the model: something to try, and to copy.
pub fn sample_tables() -> [String; 2] {
    let model = Model::new(ModelOptions::symmetric(1000, 0.2, 0.8, 3.0)).expect("the setting is in range");
    let network = grow(&model, SEED);
    let numbered = Export::new(&network).names((1..=network.node_count()).map(|number| number.to_string()));
    let export =
        numbered.and_then(|export| export.group_labels("A", "B")).expect("the names and labels differ");
    [export.edge_csv(), export.node_csv()]
}
