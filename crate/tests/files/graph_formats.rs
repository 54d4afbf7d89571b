use crate::common::*;

pub const GRAPHML: &str = r#"<?xml version="1.0"?><!-- <node id="no"/> -->
<g:graphml xmlns:g="http://graphml.graphdrawing.org/xmlns">
<g:key id="k" attr.name="team"><g:default>R&amp;D</g:default></g:key><g:key id="w" for="edge" attr.name="weight"/>
<g:graph edgedefault="undirected"><g:data key="k">of the graph</g:data>
<g:edge source="a" target="b" directed="true"><g:data key="w">2</g:data><g:data key="k">of a link</g:data></g:edge>
<g:node id="a"><g:port name="p"><g:data key="k">of a port</g:data></g:port></g:node>
<g:node id="b"><g:graph edgedefault="undirected"><g:node id="&#99;"><g:data key="k"/></g:node></g:graph>
<g:data key="k"><![CDATA[<x>]]></g:data></g:node>
<g:edge source="b" target="c"/></g:graph></g:graphml>"#;

pub const GEXF: &str = r#"<gexf xmlns="http://www.gexf.net/1.1draft"><graph mode="dynamic">
<attributes class="edge"><attribute id="0" title="kind"><default>z</default></attribute></attributes>
<attributes class="node"><attribute id="0" title="team"><default>x</default></attribute></attributes>
<nodes><node id="0" label="a"><nodes><node id="1" label="b"/></nodes><attvalues><attvalue for="0" value="y"/></attvalues></node>
<node id="2" label="c"/></nodes><edges><edge source="0" target="1" type="directed" weight="3">
<attvalues><attvalue for="0" value="z"/></attvalues></edge><edge source="1" target="2" type="mutual"/></edges></graph></gexf>"#;

pub const GML: &str = "# made by hand\nCreator \"x [ y\"\ngraph\n[ edge [ source 1 target 2 ]\n\
    node [ id 1 label \"Zo&euml;\" team \"R&D\" graphics [ Line [ point [ id 9 ] ] ] ]\n\
    node[id 2 label \"&#66;o &quot;B&quot;\" team \"R&amp;D\"] directed 1 ]";

pub const PAJEK: &str = "% note\n*network n\n*vertices 5\n1 \"a a\" 0.1 0.2 box team x\n2 b\n\
    *arcslist\n1 2 3\n*Edges\n3 4 2.5 c Blue\n*Partition side\n*Vertices 5\n1\n1\n2\n2\n9999998\n";

pub const JSON: &str = r#"{"directed": false, "graph": {"name": "n"}, "edges": [{"source": "a", "target": "b"}],
"nodes": [{"id": "a", "team": "NaN\"x", "pos": [1, 2]}, {"id": "\u0062", "team": NaN}, {"id": "c", "team": null}]}"#;

#[test]
fn graphml() {
    let data = read(&[("g", GRAPHML)]);
    assert_eq!((outline(&data), values(&data, "team")), ("a-b b-c".into(), "R&D:1 <x>:1".into()));
    assert_eq!(data.arcs(), [[0, 1], [1, 2], [2, 1]]);
    assert_notes(&data, &["1 nested graph", "weight of 1 link"]);
    let latin =
        b"<?xml version='1.0' encoding='ISO-8859-5'?><graphml><graph><node id='\xb6'/></graph></graphml>";
    assert_eq!(outline(&read_bytes("g", *latin).unwrap()), "Ж");
}

#[test]
fn gexf() {
    let data = read(&[("g", GEXF)]);
    assert_eq!((outline(&data), values(&data, "team")), ("a-b b-c".into(), "x:2 y:1".into()));
    assert_eq!(data.arcs(), [[0, 1], [1, 2], [2, 1]]);
    assert_notes(&data, &["over time"]);
}

#[test]
fn gml() {
    let data = read(&[("g", GML)]);
    assert_eq!((outline(&data), values(&data, "team")), ("Bo \"B\"-Zoë".into(), "R&D:2".into()));
    assert!(data.summary().directed);
    let namesakes =
        "graph [ node [ id 1 label \"a\" ] node [ id 2 label \"a\" ] edge [ source 1 target 2 ] ]";
    assert_eq!(outline(&read(&[("g", namesakes)])), "1-2");
}

#[test]
fn pajek_and_matrix_market() {
    let data = read(&[("g.clu", "*Vertices 5\n7\n7\n7\n8\n8\n"), ("g.net", PAJEK)]);
    assert_eq!(outline(&data), "3-4 3-a a a a-b 5");
    assert_eq!(["side", "partition", "team"].map(|name| values(&data, name)), ["1:2 2:2", "7:3 8:2", "x:1"]);
    assert_eq!(outline(&read(&[("g", "*Vertices 3\n*Matrix\n0 1 0 0\n0 1\n0 0 0\n")])), "1-2 2-3");
    let two_modes = read(&[("g", "*Vertices 3 1\n*Matrix\n0 1\n")]);
    assert_eq!((outline(&two_modes), values(&two_modes, "mode")), ("1-3 2".into(), "2:2 1:1".into()));
    assert_eq!(
        outline(&read(&[("g", "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 1\n2 1\n")])),
        "1-2 3"
    );
}

#[test]
fn node_link_json() {
    assert_eq!(values(&read(&[("g", JSON)]), "team"), "NaN\"x:1");
    for text in [
        JSON,
        r#"{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"}],"links":[{"source":0,"target":1}]}"#,
        r#"{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"}],"links":[{"source":"a","target":"b"}]}"#,
        r#"{"nodes":["a","b","c"],"links":[{"source":"A","target":"b."}]}"#,
        r#"{"nodes":["a","b","c"],"links":[{"source":{"id":"a","x":1},"target":{"id":"b"}}]}"#,
        r#"{"nodes":[{"id":2,"label":"a"},{"id":1,"label":"b"},{"id":0,"label":"c"}],"edges":[{"from":2,"to":1}]}"#,
        r#"{"nodes":[{"key":"a","attributes":{"id":7}},{"key":"b"},{"key":"c"}],"edges":[{"source":"a","target":"b"}]}"#,
        r#"{"elements":{"nodes":[{"data":{"id":"c"}}],"edges":[{"data":{"source":"a","target":"b"}}]}}"#,
        r#"[{"group":"edges","data":{"source":"a","target":"b"}},{"group":"nodes","data":{"id":"c"}}]"#,
    ] {
        assert_eq!(outline(&read(&[("g", text)])), "a-b c", "{text}");
    }
    let long = r#"{"links":[{"source":90071992547409930001,"target":90071992547409930002}]}"#;
    assert_eq!(outline(&read(&[("g", long)])), "90071992547409930001-90071992547409930002");
}

#[test]
fn a_table_describes_a_graph_by_id_or_by_label() {
    for table in ["id,side\n0,l\n1,r\n2,r\n", "who,side\na,l\nb,r\nc,r\n"] {
        let data = read(&[("t.csv", table), ("g", GEXF)]);
        assert_eq!((outline(&data), values(&data, "side")), ("a-b b-c".into(), "r:2 l:1".into()));
    }
    refusal(&[("t.csv", "id,side\nx,l\ny,r\n"), ("g", GEXF)], &["t.csv", "none of its ids"]);
}

#[test]
fn broken_graphs_name_the_place_and_the_cause() {
    for (text, line, cause) in [
        ("<graphml>\n<graph>\n<node id='a'/>", 3, "cut off"),
        ("<graphml>\n<graph>\n<edge source='a'/>", 3, "<edge> has no target"),
        ("<graphml>\n<graph/><graph/></graphml>", 2, "second graph"),
        ("<graphml><graph>\n<hyperedge/></graph></graphml>", 2, "hyperedge"),
        ("<!DOCTYPE g [<!ENTITY e 'x'>]>\n<gexf>&e;</gexf>", 2, "&e;"),
        ("graph [\nnode [ id 1 ]\n", 3, "cut off"),
        ("graph [\nedge [ source 1 ]\n]", 2, "no target"),
        ("*Vertices 2\n*Edges\n1 3\n", 3, "from 1 to 2"),
        ("*Vertices 2\n*Matrix\n0 1\n", 3, "needs 4"),
        ("{\"nodes\":[],\n\"links\":[{\"source\":1},]}", 2, "malformed"),
        ("{\"nodes\":[],\n\"links\":[\n{\"source\":\"a\"}]}", 3, "no target"),
        ("{\"nodes\":[{}],\n\"links\":[{\"source\":0,\"target\":1}]}", 2, "from 0 to 0"),
    ] {
        refusal(&[("g", text)], &[&format!("g, line {line}:"), cause]);
    }
    refusal(&[("g.clu", "*Vertices 1\n1\n")], &["g.clu", ".net"]);
    refusal(&[("g.net", PAJEK), ("g.clu", "*Vertices 1\n1\n")], &["g.clu", "needs 5"]);
    refusal(&[("a", GML), ("b", GEXF)], &["one at a time"]);
}
