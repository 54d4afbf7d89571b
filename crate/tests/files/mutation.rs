//! Damages good files at random. `MUTATIONS=1000000` turns these tests into a fuzzing run.

use crate::common::gzip;
use crate::graph_formats::{GEXF, GML, GRAPHML, JSON, PAJEK};
use crate::workbooks::{parts, staff, zipped};
use homophily::files::{Choices, InputFile, Selection, read_files};
use homophily::random::{Purpose, Stream, stream};
use rand::RngExt;
use serde_json::json;
use std::panic::catch_unwind;

const TABLES: [&str; 8] = [
    "Survey\n\nfrom,to,weight,from_g,to_g\n\"a \"\"x\"\"\",b,1,x,y\nb,é,2,y,y\nTotal,,3\n",
    "# from\tto\n1\t2\n2\t3\n3\t1\n",
    "1353303380 1 2 {'w': 1}\n1353303390 2 3 {}\n",
    ";a;b;c\na;0;1;0\nb;1;0;x\nc;0;1;0\n",
    "0 1 0\n1 0 1\n0 1 0\n",
    "\"id\" \"g\"\n\"1\" \"b\" \"x\"\n\"2\" \"é\" \"y\"\n",
    "1,x\n2,y\n3,y\n",
    "%%MatrixMarket matrix coordinate real general\n3 3 1\n1 2 0.5\n",
];
const SPLINTERS: &[&str] = &[
    "\"",
    "\\",
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\r",
    "#",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "/",
    "&",
    "é",
    "\u{301}",
    "\0",
    "-1",
    "0",
    "4294967295",
    "1e999",
    "NaN",
    "null",
    "```",
    "*Matrix\n",
    " r='B2'",
    " t='s'",
    " t='e'",
];

fn pick<T: Copy>(items: &[T], random: &mut Stream) -> T {
    items[random.random_range(0..items.len())]
}

fn damage(bytes: &mut Vec<u8>, random: &mut Stream) {
    for _ in 0..random.random_range(0..5) {
        let start = random.random_range(0..=bytes.len());
        let end = (start + random.random_range(0..24)).min(bytes.len());
        match random.random_range(0..12) {
            0 => bytes.truncate(start),
            1 | 2 => drop(bytes.drain(start..end)),
            3 | 4 if start < end => bytes[start] = random.random(),
            5 | 6 => {
                let (copy, at) = (bytes[start..end].to_vec(), random.random_range(0..=bytes.len()));
                bytes.splice(at..at, copy);
            }
            _ => drop(bytes.splice(start..start, pick(SPLINTERS, random).bytes())),
        }
    }
}

fn choices(random: &mut Stream) -> Choices {
    let role = pick(&["links", "nodes", "matrix", "neighbours", "ignore"], random);
    let mut choice = json!({ "file": "a" });
    let column = random.random_range(0..4);
    let separator = pick(&[",", " ", "\t"], random);
    let options = json!({ "role": role, "header": column < 2, "source": column, "target": 1, "id": column, "separator": separator });
    for (key, value) in options.as_object().unwrap() {
        if random.random_ratio(1, 10) {
            choice[key] = value.clone();
        }
    }
    serde_json::from_value(json!({ "tables": [choice] })).unwrap()
}

/// Whether the files were read. Either way, the outcome must make sense.
fn check(files: &[InputFile], choices: &Choices) -> bool {
    let data = match read_files(files, choices) {
        Ok(data) => data,
        Err(error) => {
            assert!(files.iter().any(|file| error.message.starts_with(&file.name)), "{error}");
            return false;
        }
    };
    let nodes = data.names().len();
    assert!(data.links().iter().all(|&[one, other]| one < other && (other as usize) < nodes));
    for attribute in &data.summary().attributes {
        assert_eq!(attribute.values.iter().map(|one| one.count).sum::<usize>() + attribute.missing, nodes);
        if let Ok(selected) = data.network(&Selection::by(&attribute.name)) {
            assert_eq!(selected.network.node_count(), selected.names.len());
        }
    }
    true
}

fn survive(one_in: u32, make: impl Fn(&mut Stream) -> Vec<InputFile>) {
    let runs = std::env::var("MUTATIONS").map_or(10_000, |runs| runs.parse().unwrap()) / one_in;
    let read = (0..runs).filter(|&seed| {
        let random = &mut stream(seed, Purpose::Growth, 0);
        let (files, choices) = (make(random), choices(random));
        let texts = || files.iter().map(|file| String::from_utf8_lossy(&file.bytes)).collect::<Vec<_>>();
        catch_unwind(|| check(&files, &choices))
            .unwrap_or_else(|_| panic!("seed {seed}: {:?} {choices:?}", texts()))
    });
    let share = read.count() as f64 / f64::from(runs);
    assert!((0.1..0.9).contains(&share), "the damage should reach both outcomes, but {share} were read");
}

fn damaged(name: &str, texts: &[&str], random: &mut Stream) -> InputFile {
    let mut file = InputFile::new(name, pick(texts, random));
    damage(&mut file.bytes, random);
    file
}

#[test]
fn tables() {
    survive(1, |random| {
        ["a", "b"][..random.random_range(1..3)].iter().map(|name| damaged(name, &TABLES, random)).collect()
    });
}

#[test]
fn graphs() {
    survive(1, |random| {
        let graph = damaged("a", &[GRAPHML, GEXF, GML, PAJEK, JSON], random);
        let name = pick(&["b.clu", "b"], random);
        let beside = random
            .random_ratio(1, 4)
            .then(|| damaged(name, &["*Vertices 5\n1\n1\n2\n2\n2\n", TABLES[6]], random));
        [graph].into_iter().chain(beside).collect()
    });
}

#[test]
fn workbooks_and_gzip() {
    survive(10, |random| {
        let mut parts = parts(&staff());
        let part = random.random_range(0..parts.len() + 3);
        parts.get_mut(part).into_iter().for_each(|(_, xml)| damage(xml, random));
        let mut bytes = if part == parts.len() { gzip(GML.as_bytes()) } else { zipped(&parts) };
        if part >= parts.len() {
            damage(&mut bytes, random);
        }
        vec![InputFile::new("a", bytes)]
    });
}
