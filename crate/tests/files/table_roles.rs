//! Nodes and headers must never pass for links.

use crate::common::*;
use homophily::files::Role;
use serde_json::json;

const LINKS: &str = "source,target\nann,bob\nbob,cy\n";
const NODES: &str = "id,gender\nann,F\nbob,M\ncy,M\n";

#[test]
fn a_lone_table_of_nodes_asks_for_the_links() {
    for nodes in [
        "id,paper,kind,reach\nann,Times,daily,20\nbob,Post,weekly,25\ncy,Sun,online,30\n",
        "Id,Label,leaning,town\nann,Ann A,left,Rome\nbob,Bob B,right,Oslo\ncy,Cy C,none,Bern\n",
        "id,nick,score\nann,ann,1\nbob,bob,2\ncy,cy,3\n",
        "number,name,score\n1,ann,2\n2,bob,3\n3,cy,1\n",
    ] {
        assert!(refusal(&[("t", nodes)], &["table of nodes", "links are needed"]).needs_choice, "{nodes}");
        assert_eq!(outline(&read(&[("t", nodes), ("u", LINKS)])), "ann-bob bob-cy");
    }
    let coded = [("t", "user,female\n0,1\n1,0\n2,1\n")];
    assert_eq!(refusal(&coded, &["table of nodes"]).tables[0].role, Some(Role::Nodes));
    assert_eq!(outline(&try_read(&coded, json!([{ "role": "links" }])).unwrap()), "0-1 1-2");
    assert_eq!(outline(&read(&[("t", "name,friend\nann,bob\nbob,cy\n")])), "ann-bob bob-cy");
}

#[test]
fn stacked_tables_name_the_line_of_the_second() {
    let long: String = (0..1500).map(|node| format!("n{node},n{}\n", node + 1)).collect();
    for (first, between, second) in [
        (LINKS, "\n", NODES),
        (NODES, "\n", LINKS),
        (LINKS, "", NODES),
        (NODES, "", LINKS),
        (LINKS, "\nNodes\n", NODES),
        (LINKS, "# nodes\n", NODES),
        (LINKS, ",\n", "pupil,gender,age\nann,F,9\nbob,M,8\ncy,M,9\n"),
        (LINKS, "", "target,source\ndee,cy\n"),
        ("ann,bob\nbob,cy\n", "\n", NODES),
        ("from,to\n1,2\n2,3\n", "\n", "wer,was\n1,x\n2,y\n"),
        (&format!("from,to\n{long}"), "\n", NODES),
        (&format!("from,to\n{long}"), "", NODES),
        (&format!("from,to\n{long}"), "\nNodes\n", NODES),
    ] {
        let line = format!("t, line {}:", first.lines().count() + between.lines().count() + 1);
        refusal(&[("t", &format!("{first}{between}{second}"))], &[&line, "second table"]);
    }
}

#[test]
fn blank_lines_and_column_like_names_start_no_table() {
    for (text, expected) in [
        ("from,to\nann,bob\n\ncy,dee\n", "ann-bob cy-dee"),
        ("from,to\nuser7,user8\nuser8,user9\n\nuser1,user2\n", "user1-user2 user7-user8 user8-user9"),
        ("from,to\na,b\nb,student\n\nstudent,c\n", "a-b b-student c-student"),
    ] {
        assert_eq!(outline(&read(&[("t", text)])), expected);
    }
}

#[test]
fn a_repeated_header_is_no_link() {
    for again in ["Source,Target", "\"source\",\"target\"", "\u{feff}source, target,", "\nSOURCE,TARGET"] {
        let data = read(&[("t", &format!("{LINKS}{again}\ncy,dee\n"))]);
        assert_eq!(outline(&data), "ann-bob bob-cy cy-dee");
    }
    let unknown = ("t", "boss,aide\nann,bob\nboss,aide\nbob,cy\n");
    assert!(refusal(&[unknown], &["header"]).needs_choice);
    assert_eq!(outline(&read(&[unknown, ("u", NODES)])), "ann-bob bob-cy");
}
