use crate::common::*;
use homophily::files::{Export, Selection};
use homophily::network::{Group, Network};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const AWKWARD: &[&str] = &[
    "=SUM(A1)",
    "'=x",
    "''+y",
    "@a",
    "-5",
    "'-5",
    "-x",
    "<script>alert(1)</script>",
    "a&amp;b",
    "]]>",
    "\"q\"",
    "a,b",
    "a;b",
    "two\nlines",
    "a\tb",
    "back\\",
    "\\\"",
    "# c",
    "%d",
    "source",
    "target",
    "id",
    "Total",
    "NA",
    "007",
    "7",
    "7.0",
    "Zoë",
    "zoë",
    "拱",
    "(a)",
    "---",
    "```",
    "{",
    "0",
    "1",
    "group",
    "from",
    "to",
];

fn sorted_links(network: &Network) -> Vec<[u32; 2]> {
    let mut links = network.links().to_vec();
    links.sort_unstable();
    links
}

fn network(nodes: usize, links: &[[u32; 2]], directed: bool) -> Network {
    let groups = (0..nodes).map(|node| Group::minority_if(node % 3 == 0)).collect();
    let links = links.iter().map(|link| link.map(|end| end % nodes as u32)).collect();
    if directed { Network::new_directed(groups, links) } else { Network::new(groups, links) }.unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_reads_back_the_same(
        names in prop::sample::subsequence(AWKWARD, 2..8).prop_shuffle(),
        links in prop::collection::vec([0..8_u32, 0..8], 0..12),
        directed: bool,
    ) {
        let network = network(names.len(), &links, directed);
        let scores: Vec<f64> = (0..names.len()).map(|node| 0.5 / node as f64).collect();
        let export = Export::new(&network).names(&names)?.group_labels("=<a>", "b, \"c\"")?.column("+score", &scores)?;
        let (edges, nodes, graphml, gexf) = (export.edge_csv(), export.node_csv(), export.graphml(), export.gexf());
        for files in [&[("a", edges.as_str()), ("b", &nodes)][..], &[("g", &graphml)], &[("g", &gexf)]] {
            let data = read(files);
            let selection = Selection { minority: Some(vec!["=<a>".into()]), directed: Some(directed), ..Selection::by("group") };
            let back = data.network(&selection)?;
            prop_assert_eq!(&back.names.iter().collect::<Vec<_>>(), &names);
            prop_assert_eq!(back.network.groups(), network.groups());
            prop_assert_eq!(sorted_links(&back.network), sorted_links(&network));
            prop_assert_eq!(data.summary().directed, directed && !network.links().is_empty());
            let expected: Vec<_> = scores[1..].iter().map(|score| format!("{score}:1")).collect();
            prop_assert_eq!(values(&data, "+score"), expected.join(" "));
        }
    }
}

#[test]
fn formulas_and_markup_stay_text() {
    let network = network(2, &[[0, 1]], false);
    let export = Export::new(&network).names(["=1+1", "<b>é"]).unwrap();
    assert_eq!(export.edge_csv(), "\u{feff}source,target,type\n\"'=1+1\",\"<b>é\",Undirected\n");
    for xml in [export.graphml(), export.gexf()] {
        assert!(xml.contains("id=\"&lt;b&gt;é\"") && !xml.contains("<b>"));
    }
}

#[test]
fn what_would_not_read_back_is_refused() {
    let network = network(2, &[], false);
    let export = || Export::new(&network);
    assert_eq!(export().node_csv(), "id,group\n0,\"minority\"\n1,\"majority\"\n");
    assert_says(export().names(["a", "a "]).unwrap_err(), &["unlike the others"]);
    assert_says(export().names(["a"]).unwrap_err(), &["one for each node"]);
    assert_says(export().group_labels("NA", "x").unwrap_err(), &["missing"]);
    assert_says(export().column("Group", &[1.0, 2.0]).unwrap_err(), &["column's name"]);
}
