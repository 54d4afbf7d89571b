use super::{Export, GROUP_COLUMN};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

impl Export<'_> {
    pub fn graphml(&self) -> String {
        let names = self.escaped_names(escaped);
        let mut xml = format!("{DECLARATION}<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
        // igraph takes a vertex's name from an attribute, where NetworkX takes the id.
        xml += "  <key id=\"name\" for=\"node\" attr.name=\"name\" attr.type=\"string\"/>\n";
        for (key, (name, kind)) in self.declarations().enumerate() {
            xml +=
                &format!("  <key id=\"d{key}\" for=\"node\" attr.name=\"{name}\" attr.type=\"{kind}\"/>\n");
        }
        xml.extend(["  <graph edgedefault=\"", self.direction(), "\">\n"]);
        for (node, name) in names.iter().enumerate() {
            xml.extend(["    <node id=\"", name, "\"><data key=\"name\">", name, "</data>"]);
            xml.extend(self.values(node).map(|(key, value)| format!("<data key=\"d{key}\">{value}</data>")));
            xml += "</node>\n";
        }
        for [source, target] in self.ends(&names) {
            xml.extend(["    <edge source=\"", source, "\" target=\"", target, "\"/>\n"]);
        }
        xml + "  </graph>\n</graphml>\n"
    }

    /// Version 1.2, the newest that every release of NetworkX reads.
    pub fn gexf(&self) -> String {
        let names = self.escaped_names(escaped);
        let mut xml = format!("{DECLARATION}<gexf xmlns=\"http://www.gexf.net/1.2draft\" version=\"1.2\">\n");
        xml.extend([
            "  <graph defaultedgetype=\"",
            self.direction(),
            "\">\n    <attributes class=\"node\">\n",
        ]);
        for (key, (name, kind)) in self.declarations().enumerate() {
            xml += &format!("      <attribute id=\"{key}\" title=\"{name}\" type=\"{kind}\"/>\n");
        }
        xml += "    </attributes>\n    <nodes>\n";
        for (node, name) in names.iter().enumerate() {
            xml.extend(["      <node id=\"", name, "\" label=\"", name, "\"><attvalues>"]);
            xml.extend(
                self.values(node).map(|(key, value)| format!("<attvalue for=\"{key}\" value=\"{value}\"/>")),
            );
            xml += "</attvalues></node>\n";
        }
        xml += "    </nodes>\n    <edges>\n";
        for (id, [source, target]) in self.ends(&names).enumerate() {
            xml += &format!("      <edge id=\"{id}\" source=\"{source}\" target=\"{target}\"/>\n");
        }
        xml + "    </edges>\n  </graph>\n</gexf>\n"
    }

    /// The name and type of the group and of each column.
    fn declarations(&self) -> impl Iterator<Item = (String, &str)> {
        let columns = self.columns.iter().map(|column| (escaped(column.name), "double"));
        std::iter::once((GROUP_COLUMN.into(), "string")).chain(columns)
    }

    /// The values that `node` has, each with its place among the declarations.
    fn values(&self, node: usize) -> impl Iterator<Item = (usize, String)> {
        let all = std::iter::once(Some(escaped(self.label(node)))).chain(self.numbers(node));
        all.enumerate().filter_map(|(key, value)| Some((key, value?)))
    }
}

/// A parser would turn a bare tab or line end in an attribute into a space.
fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text).replace('\t', "&#9;").replace('\n', "&#10;")
}
