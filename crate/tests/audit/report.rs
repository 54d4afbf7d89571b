use homophily::audit::{Audit, Side, sample_tables};
use homophily::files::{Choices, Export, InputFile, Selection, read_files};
use homophily::measure::Ranking;
use homophily::model::{Model, ModelOptions, grow};
use homophily::network::{Group, Network};

fn try_audit([links, nodes]: [&str; 2], directed: bool) -> homophily::Result<Audit> {
    let files = [InputFile::new("links.csv", links), InputFile::new("nodes.csv", nodes)];
    let selection = Selection { directed: Some(directed), ..Selection::by("group") };
    Audit::new(read_files(&files, &Choices::default()).unwrap().network(&selection)?)
}

fn audit_of(network: &Network) -> Audit {
    let export = Export::new(network);
    try_audit([&export.edge_csv(), &export.node_csv()], network.is_directed()).unwrap()
}

fn grown(options: ModelOptions, seed: u32) -> Network {
    grow(&Model::new(options).unwrap(), seed)
}

fn verdicts(audit: &Audit) -> [Side; 2] {
    [audit.mixing().verdict, audit.standing(Ranking::Degree, 0.1, &[]).unwrap().top.share.side]
}

#[test]
fn the_verdicts_follow_the_model() {
    let at = |h| verdicts(&audit_of(&grown(ModelOptions::symmetric(3000, 0.2, h, 2.0), 7)));
    assert_eq!(at(0.8), [Side::Above, Side::Below]);
    assert_eq!(at(0.2), [Side::Below, Side::Above]);
    let [links, nodes] = sample_tables();
    assert_eq!(verdicts(&try_audit([&links, &nodes], false).unwrap()), [Side::Above, Side::Below]);
}

#[test]
fn groups_that_mean_nothing_seldom_get_a_verdict() {
    let audits =
        (0..200).map(|seed| verdicts(&audit_of(&grown(ModelOptions::symmetric(200, 0.3, 0.5, 2.0), seed))));
    let all: Vec<_> = audits.collect();
    for question in 0..2 {
        let false_alarms = all.iter().filter(|sides| sides[question] != Side::Within).count();
        assert!(false_alarms <= 18, "{false_alarms} of 200");
    }
}

#[test]
fn a_minority_that_only_has_few_links_is_not_called_homophilous() {
    let audit =
        audit_of(&grown(ModelOptions { m_a: 2.0, ..ModelOptions::symmetric(2000, 0.2, 0.5, 8.0) }, 7));
    assert!(audit.mixing().measures.heterophilicity.unwrap() < 0.6);
    assert_eq!(verdicts(&audit), [Side::Within, Side::Below]);
}

#[test]
fn a_minority_of_one_is_too_small_however_large_the_network() {
    let report = |share| audit_of(&grown(ModelOptions::symmetric(1000, share, 0.5, 2.0), 7)).mixing();
    assert!(report(0.001).is_too_small);
    assert!(!report(0.2).is_too_small);
}

#[test]
fn every_network_of_four_nodes_gets_a_whole_report() {
    let pairs = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    for (chosen, minority) in (1..64).flat_map(|chosen| [(chosen, 1), (chosen, 2)]) {
        let groups: Vec<_> = (0..4).map(|node| Group::minority_if(node < minority)).collect();
        let links: Vec<_> = (0..6).filter(|pair| chosen >> pair & 1 == 1).map(|pair| pairs[pair]).collect();
        for build in [Network::new, Network::new_directed] {
            let audit = audit_of(&build(groups.clone(), links.clone()).unwrap());
            let standings =
                Ranking::ALL.map(|ranking| audit.standing(ranking, 0.1, &[0.01, 0.5, 1.0]).unwrap());
            assert!(standings[0].top.is_too_small);
            let parts = (audit.overview(), audit.mixing(), audit.model(&[0.1]).unwrap(), audit.spread());
            let all = format!("{standings:?} {parts:?} {}", audit.node_table(&Ranking::ALL).unwrap());
            assert!(!all.contains("NaN") && !all.contains("inf"), "{all}");
            assert_eq!(audit.prediction(), None);
        }
    }
}

#[test]
fn the_node_table_ranks_by_direction_and_shares_tied_ranks() {
    let tables = ["from,to\nb,a\nc,a\na,b\na,c\nd,a\n", "id,group\na,x\nb,x\nc,x\nd,y\n"];
    let table = try_audit(tables, true).unwrap().node_table(&[Ranking::Degree]).unwrap();
    let starts: Vec<String> =
        table.lines().map(|line| line.split(',').take(6).collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "id group in_degree in_degree_rank in_degree_fair_rank neighbours",
        r#""a" "x" 3 1 1 3"#,
        r#""b" "x" 1 2 2 1"#,
        r#""c" "x" 1 2 3 1"#,
        r#""d" "y" 0 4 4 1"#,
    ];
    assert_eq!(starts, expected);
}

#[test]
fn a_selection_with_no_links_is_refused() {
    let refusal = try_audit(["from,to\na,c\nb,c\n", "id,group\na,x\nb,y\nc,\n"], false).err().unwrap();
    assert!(refusal.to_string().contains("no link joins"));
}
