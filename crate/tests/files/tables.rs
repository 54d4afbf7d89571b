use crate::common::*;
use homophily::files::Role;
use serde_json::json;

const PATH: &str = "ann-bob bob-cy";
const LINKS: (&str, &str) = ("a.csv", "from,to\nann,bob\nbob,cy\n");

fn check(texts: &[&str], expected: &str) {
    let outcome = |text| {
        try_read(&[("t.txt", text)], json!([])).map(|data| outline(&data)).map_err(|error| error.message)
    };
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, outcome(text)))
        .filter(|(_, got)| got.as_deref() != Ok(expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn separators_quotes_and_line_ends() {
    check(
        &[
            "ann bob\nbob cy",
            "  ann \t bob \r  bob   cy\r",
            "ann\tbob\nbob cy\n",
            "ann|bob\r\n\r\nbob|cy\n   \n",
            "\"ann\", \"bob\"\n\"bob\" , \"cy\"\n",
            "ann;bob;0,5\nbob;cy;1,5\n",
            "ann bob 0,5\nbob cy 1,5\n",
            "ann bob\nbob cy 2\n",
            "ann bob {'weight': 1, 'k': 'x'}\nbob cy {'weight': 2, 'k': 'y'}\n",
            "ann bob {}\nbob cy {'weight': 2, 'k': 'y'}\n",
            "sep=;\nfrom;to;\nann;bob;\nbob;cy;\n;;\n",
            "```csv\nfrom,to\nann,bob\nbob,cy\n```\n",
            "| from | to |\n|---|---|\n| ann | bob |\n| bob | cy |\n",
        ],
        PATH,
    );
    check(
        &["Lee, A;Ng, B\nNg, B;Oz, C\n", "\"Lee, A\",\"Ng, B\"\n\"Ng, B\",\"Oz, C\"\n"],
        "Lee, A-Ng, B Ng, B-Oz, C",
    );
    check(&["a,\"b \"\"x\"\" c\"\n", "\"a\" \"b \\\"x\\\" c\"\n", "a,b \"x\" c\n"], "a-b \"x\" c");
}

#[test]
fn titles_comments_and_headers() {
    check(
        &[
            "Team survey 2026\nfrom to\nann bob\nbob cy\n",
            "Exported by:,Dee\nDate:,2026-01-02\n\nSender,Recipient\nann,bob\nbob,cy\n",
            "Our team\n\nann,bob\nbob,cy\n",
            "% sym unweighted\n% 2 3 3\nann bob\n# halfway, \"said\nbob cy\n",
            "# weight, target, source\n1,ann,bob\n1,bob,cy\n",
            "#source,target\nann,bob\nbob,cy\n",
            "from,to\nann,bob\nfrom,to\nbob,cy\n",
            "from,to,weight\n,,(kg)\nann,bob,1\nbob,cy,2\nTotal,,3\n",
            "chef,commis,poids\nann,bob,1\nbob,cy,2\n",
            "person_a,person_b\nann,bob\nbob,cy\n",
        ],
        PATH,
    );
    check(&["#a,#b\n#b,#c\n", "from,to\n#a,#b\n#b,#c\n", "#a #b\n#b #c\n"], "#a-#b #b-#c");
    check(&["user1,user2\nuser3,user4\n"], "user1-user2 user3-user4");
    check(&["r,\np,q\n"], "p-q r");
}

#[test]
fn columns_in_any_order() {
    check(
        &[
            "weight,Target,note,Source\n1,bob,x,ann\n2,cy,y,bob\n",
            "\"\",\"V1\",\"V2\"\n\"1\",\"ann\",\"bob\"\n\"2\",\"bob\",\"cy\"\n",
            "\"from\" \"to\"\n\"1\" \"ann\" \"bob\"\n\"2\" \"bob\" \"cy\"\n",
            ",0,1\n0,ann,bob\n1,bob,cy\n",
            "#,from,to\n1,ann,bob\n2,bob,cy\n",
            "1,ann,bob\n2,bob,cy\n",
            "2026-01-02,ann,bob\n2026-01-03,bob,cy\n",
            "ann,likes,bob\nbob,likes,cy\n",
            "ann,bob,likes\nbob,cy,likes\n",
        ],
        PATH,
    );
    check(&["1353303380 7 8\n1353303400 8 9\n", "7 8 1\n8 9 1\n", "from,to\n7,8.0\n8,9.0\n9,\n"], "7-8 8-9");
}

#[test]
fn matrices_and_neighbour_lists() {
    check(
        &[
            "name,ann,bob,cy\ncy,0,1,0\nann,0,2.5,0\nbob,1,0,1\n",
            ";ann;bob;cy\nann;-;x;\nbob;;-;x\ncy;;;-\n",
            "ann bob cy\nann 0 1 0\nbob 1 0 1\ncy 0 1 0\n",
            "ann,bob,cy\n0,1,0\n1,0,1\n0,1,0\n",
            "ann,bob,cy,\n0,1,0,\n1,0,1,\n0,1,0,\n",
            "name,ann,bob,cy\nann,0,1,0\nbob,1,0,1\ncy,0,1,0\nTotal,1,2,1\n",
        ],
        PATH,
    );
    check(
        &[
            "0 1 0\n1 0 1\n0 1 0\n",
            "0,1,0,\n1,0,1,\n0,1,0,\n",
            ",1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0\n",
            "\"\",X1,X2,X3\n1,0,1,0\n2,1,0,1\n3,0,1,0\n",
        ],
        "1-2 2-3",
    );
    assert!(!read(&[("m", ",p,q\np,0,1\nq,1,0\n")]).summary().directed);
    assert!(read(&[("m", ",p,q,r\np,0,1,0\nq,0,0,1\nr,1,0,0\n")]).summary().directed);

    for diagonal in ["NaN", "", "-"] {
        let ring = "d,1,0,1\n1,d,1,0\n0,1,d,1\n1,0,1,d\n".replace('d', diagonal);
        assert_eq!(outline(&read(&[("m", &ring)])), "1-2 1-4 2-3 3-4", "{ring}");
    }
    for flawed in [
        "name,ann,bob,cy,Total\nann,0,1,0,1\nbob,1,0,1,2\ncy,0,1,0,1\n",
        "0,1,1,0\n1,0,0,1\n1,0,0,0\n0,1,0,0\n0,0,1,1\n",
        "0,1,0,1\n1,0,one,0\n0,1,0,1\n1,0,1,0\n",
        "0,1,0,1,0\n1,0,1,0,0\n0,1,0,1,1\n1,0,1,0,0\n",
    ] {
        assert!(refusal(&[("m", flawed)], &["looks like a matrix"]).needs_choice);
    }

    let two_modes = [("m", ",golf,chess,go\nann,1,0,0\nbob,1,1,0\n")];
    assert!(refusal(&two_modes, &["matrix"]).needs_choice);
    assert_eq!(
        outline(&try_read(&two_modes, json!([{ "role": "matrix" }])).unwrap()),
        "ann-golf bob-chess bob-golf go"
    );
    let lists = "a b c\nb c\nd\n";
    refusal(&[("t", lists)], &["line 1", "neighbours"]);
    assert_eq!(outline(&read(&[("t.adjlist", lists)])), "a-b a-c b-c d");
}

#[test]
fn a_matrix_meets_the_right_people_in_a_node_table() {
    let star = ("m", "0,1,1\n1,0,0\n1,0,0\n");
    for (nodes, expected) in [
        ("id,g\n0,F\n1,M\n2,M\n", "0-1 0-2"),
        ("id,g\n3,M\n2,M\n1,F\n", "1-2 1-3"),
        ("id,g\n0,F\n1,M\n", "0-1 0-2"),
        ("id,g\n0.0,F\n1.0,M\n2.0,M\n", "0.0-1.0 0.0-2.0"),
        ("g,who\n1,0\n0,1\n0,2\n", "0-1 0-2"),
    ] {
        assert_eq!(outline(&read(&[star, ("n", nodes)])), expected, "{nodes}");
    }
    for nodes in ["id,g\n1,F\n2,M\n", "id,g\nann,F\nbob,M\ncy,M\n", "id,g\n2,F\n3,M\n4,M\n"] {
        refusal(&[star, ("n", nodes)], &["no labels", "which row is whose"]);
    }
    let people = ("n", "id,g\nAnn,F\nBob,M\nCy,M\n");
    for matrix in [",ann,bob,cy\nann,0,1,0\nbob,1,0,1\ncy,0,1,0\n", "ann,bob,cy\n0,1,0\n1,0,1\n0,1,0\n"] {
        assert_eq!(outline(&read(&[("m", matrix), people])), "Ann-Bob Bob-Cy");
    }
}

#[test]
fn node_tables_join_on_the_column_that_links_use() {
    for nodes in [
        "name,g\nann,F\nbob,M\ncy,M\n",
        "g,who\nF,ann\nm ,bob\nM,cy\n",
        "Id,Label,g\n1,ann,F\n2,bob,M\n3,cy,M\n",
        ",pupil,g\n0,ann,F\n1,bob,M\n2,cy,M\n",
        ",g\nann,F\nbob,M\ncy,M\n",
        "# name, g\nann,F\nbob,M\ncy,M\n",
        "Name,Staff list\n\nid,g,age\nann,F,1\nbob,M,2\ncy,M,3\nTotal,,6\n",
        "id,g\nann,F\nbob,M\ncy,M\nann,f\n",
    ] {
        for links in [
            LINKS,
            ("a.csv", "ann bob\nbob cy\n"),
            ("a.csv", "boss,aide\nann,bob\nbob,cy\n"),
            ("a.csv", "from,to\nAnn,bob\nbob,CY\n"),
        ] {
            let data = read(&[("b.csv", nodes), links]);
            assert_eq!(
                (outline(&data), values(&data, "g").to_uppercase()),
                (PATH.into(), "M:2 F:1".into()),
                "{nodes} {links:?}"
            );
        }
    }
    let data = read(&[LINKS, ("b.txt", "dee\tx\tF\nann\tx\tF\nbob\ty\tM\ncy\ty\tM\n")]);
    assert_eq!((outline(&data), values(&data, "column 3")), (format!("{PATH} dee"), "F:2 M:2".into()));
    let data = read(&[("a.csv", "source,target,source_team,target_team\nann,bob,x,y\nbob,cy,y,y\n")]);
    assert_eq!(values(&data, "team"), "y:2 x:1");
}

#[test]
fn encodings_and_accents() {
    let text = "from,to\nZoë Müller,René Français\nRené Français,Søren\n";
    let expected = outline(&read(&[("t", text)]));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    for bytes in [gzip(&utf16), utf16, windows, text.replacen('é', "e\u{301}", 1).into_bytes()] {
        assert_eq!(outline(&read_bytes("t", bytes).unwrap()), expected);
    }
    assert_says(read_bytes("t.png", *b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err(), &["t.png", "not text"]);
}

#[test]
fn notes_account_for_what_is_merged_or_dropped() {
    let links = ("a.csv", "source,target,weight\np,q,2\nq,p,1\np,q,0\nq,q,1\nq,z,1\nr,,\n");
    let data = read(&[links, ("b.csv", "id,g\np,x\nq,NA\nr,y\n")]);
    assert_notes(
        &data,
        &["1 self-loop", "1 repeated link", "1 pair", "weight of 2 links", "1 link of zero", "1 isolated"],
    );
    assert_notes(&data, &["Added 1 node", "\"z\"", "1 value of \"g\" as missing", "1 row without both ends"]);
    assert_eq!(data.summary().attributes[0].missing, 2);

    let data = read(&[LINKS, ("b.csv", "id,g\nann,Sales\nbob,Sales.\ncy,IT\n")]);
    assert_notes(&data, &["Kept \"Sales.\" and \"Sales\" as two values"]);
}

#[test]
fn an_end_that_may_stand_for_nobody_is_noted() {
    let links = ("links.csv", "from,to\nZA,NA\nBW,NA\n");
    assert_notes(&read(&[links]), &["Kept \"NA\" as a node"]);
    assert_eq!(read(&[links, ("nodes.csv", "id,g\nZA,x\nBW,y\nNA,x\n")]).summary().notes, [""; 0]);
}

#[test]
fn broken_tables_name_the_place_and_the_cause() {
    refusal(&[("t.csv", "from,to\ra,b\r\"c,d\re,f\r")], &["t.csv, line 3", "never closed"]);
    refusal(&[("t.csv", "from,to\n\"a\nb\",c\nLee, A,d\n")], &["line 4", "3 cells", "quotes"]);
    refusal(&[("t.csv", "from,to\na,b\nc;d\nb,e\n")], &["line 3", "separator"]);
    refusal(&[("t.csv", "from,to\n,a\n,b\n")], &["no row has both"]);
    refusal(&[("a", "target,weight\nann,1\nbob,2\n"), ("b", "id,gender\nann,F\nbob,M\n")], &["two columns"]);
    refusal(&[("t.lgl", "# a\nb 1\n")], &["t.lgl", "export"]);
    refusal(&[("t.csv", " \n")], &["t.csv", "empty"]);
    refusal(&[("t.csv", "from,to\n")], &["t.csv", "no links"]);
    refusal(&[("t.csv", "id,gender\n1,F\n2,M\n")], &["table of nodes"]);
    refusal(&[LINKS, ("b.csv", "id,g\n1,F\n2,M\n")], &["b.csv", "none of its ids", "\"ann\""]);
}

#[test]
fn ambiguous_tables_ask_and_choices_answer() {
    let three = [("t.csv", "a,b,c\nb,c,a\nc,d,b\n")];
    let error = refusal(&three, &["choose the source and the target", "\"column 3\""]);
    assert!(error.needs_choice);
    assert_eq!(error.tables[0].rows[2], ["c", "d", "b"]);
    let data = try_read(&three, json!([{ "file": "t.csv", "source": 0, "target": "Column 3" }])).unwrap();
    assert_eq!(outline(&data), "a-b a-c b-c");
    let table = &data.summary().tables[0];
    assert_eq!(
        (table.role, table.source, table.target, table.header),
        (Some(Role::Links), Some(0), Some(2), false)
    );

    let two = [LINKS, ("b.csv", "from,to\ncy,dee\n")];
    refusal(&two, &["a.csv", "b.csv", "both"]);
    let chosen = |files: Files, tables| try_read(files, tables).map(|data| outline(&data));
    assert_eq!(chosen(&two, json!([{ "role": "links" }])).unwrap(), "ann-bob bob-cy cy-dee");
    assert_eq!(chosen(&two, json!([{ "file": "b.csv", "role": "ignore" }])).unwrap(), PATH);
    assert_eq!(chosen(&[LINKS], json!([{ "header": false }])).unwrap(), "ann-bob bob-cy from-to");
    assert_eq!(
        chosen(&[("t", "x y\na,1 b\n")], json!([{ "header": true, "separator": " " }])).unwrap(),
        "a,1-b"
    );
    assert_says(
        chosen(&[LINKS], json!([{ "source": "who" }])).unwrap_err(),
        &["no column \"who\"", "\"from\""],
    );
    assert_says(chosen(&[LINKS], json!([{ "file": "z.csv" }])).unwrap_err(), &["z.csv", "a.csv"]);
}
