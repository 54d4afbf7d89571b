use crate::common::*;
use crate::workbooks::{parts, zipped};
use homophily::files::limits::*;
use std::fmt::Write;

#[test]
fn five_million_links_are_allowed() {
    let mut text = String::new();
    (0..5_000_000).for_each(|link| writeln!(text, "{} {}", link / 2500, 2000 + link % 2500).unwrap());
    assert_eq!(read_bytes("t", text).unwrap().links().len(), 5_000_000);
}

#[test]
fn declared_sizes_and_nesting_are_bounded() {
    let attributes: String = (0..=MAX_ATTRIBUTES).map(|key| format!("k{key} 1 ")).collect();
    for (text, limit) in [
        ("*Vertices 4000000000\n".to_string(), "10,000,000 nodes"),
        ("%%MatrixMarket matrix coordinate\n5000000000 5000000000 1\n".into(), "10,000,000 nodes"),
        (format!("<graphml>{}", "<a>".repeat(100_000)), "100 elements"),
        (format!("graph [ {}", "a [ ".repeat(100_000)), "100 lists"),
        (format!("{{\"links\":{}", "[".repeat(1_000_000)), "cut off"),
        (format!("from,to\n{}", "a,".repeat(MAX_COLUMNS + 1)), "20,000 cells"),
        ("a".repeat(MAX_ROW_BYTES + 1), "bytes in a row"),
        (format!("graph [ node [ id 1 {attributes} ] ]"), "2,000 attributes"),
    ] {
        refusal(&[("t", &text)], &[limit]);
    }
    refusal(&[("t", "a,b"); MAX_TABLES + 1], &["100 files"]);
}

#[test]
fn unpacking_is_bounded() {
    let megabyte = gzip(&[b'a'; 1_000_000]);
    assert_says(
        read_bytes("t.gz", megabyte.repeat(100)).unwrap_err(),
        &["t.gz", "unpacks to more than 64,000,000"],
    );
    assert_says(read_bytes("t.gz", &megabyte[..500]).unwrap_err(), &["t.gz", "cut off"]);
    let blank = " ".repeat(ALWAYS_UNPACKED_BYTES);
    let one_long_text_often = "<row><c t='s'><v>0</v></c></row>".repeat(10_000);
    let far_cells = (1..10_000).map(|row| format!("<row><c r='XFD{row}'><v>1</v></c></row>")).collect();
    for rows in [blank, one_long_text_often, far_cells] {
        assert_says(
            read_bytes("b.xlsx", zipped(&parts(&[("S", rows)]))).unwrap_err(),
            &["b.xlsx", "unpacks to more than"],
        );
    }
}

#[test]
fn the_summary_stays_small() {
    let nodes: String = (0..200_000).map(|node| format!("{node},v{node}\n")).collect();
    let data = read(&[("a", "from,to\n0,1\n"), ("b", &format!("id,code\n{nodes}"))]);
    let code = &data.summary().attributes[0];
    assert_eq!((code.values.len(), code.distinct), (LISTED_VALUES, 200_000));
    assert!(serde_json::to_string(data.summary()).unwrap().len() < 5000);
}
