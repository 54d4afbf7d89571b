use super::{Export, GROUP_COLUMN};
use crate::files::spelling::{guarded, is_digits};

impl Export<'_> {
    /// The links, with the Type column by which Gephi knows their direction.
    pub fn edge_csv(&self) -> String {
        let names = self.escaped_names(cell);
        let kind = if self.network.is_directed() { "Directed" } else { "Undirected" };
        let mut csv = self.start("source,target,type\n");
        for [source, target] in self.ends(&names) {
            csv.extend([source, ",", target, ",", kind, "\n"]);
        }
        csv
    }

    /// Every node, isolated ones too, with its group and the extra columns.
    pub fn node_csv(&self) -> String {
        let mut csv = self.start("id,");
        csv.push_str(GROUP_COLUMN);
        for column in &self.columns {
            let plain = column.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            csv.extend([",", &if plain { column.name.into() } else { cell(column.name) }]);
        }
        for (node, name) in self.escaped_names(cell).iter().enumerate() {
            csv.extend(["\n", name, ",", &cell(self.label(node))]);
            self.numbers(node).for_each(|number| csv.extend([",", &number.unwrap_or_default()]));
        }
        csv + "\n"
    }

    /// Excel needs a byte-order mark to see UTF-8. Plain ASCII goes without, as some programs trip on it.
    fn start(&self, header: &str) -> String {
        let labels = [self.labels.minority().as_str(), self.labels.majority()];
        let names = self.names.iter().flat_map(|names| names.iter());
        let ascii =
            names.chain(labels).chain(self.columns.iter().map(|column| column.name)).all(str::is_ascii);
        if ascii { header.into() } else { format!("\u{feff}{header}") }
    }
}

/// Text is always quoted, so that no name reads as a comment, a header or a total.
fn cell(text: &str) -> String {
    if is_digits(text) { text.into() } else { format!("\"{}\"", guarded(text).replace('"', "\"\"")) }
}
