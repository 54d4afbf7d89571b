use homophily::files::{Choices, Dataset, FileError, InputFile, read_files};
use serde_json::{Value, json};
use std::io::Write;

pub type Files<'a> = &'a [(&'a str, &'a str)];

/// `tables` is the JSON of the choices for each table.
pub fn try_read(files: Files, tables: Value) -> Result<Dataset, FileError> {
    let files: Vec<_> = files.iter().map(|&(name, text)| InputFile::new(name, text)).collect();
    read_files(&files, &serde_json::from_value(json!({ "tables": tables })).unwrap())
}

pub fn read(files: Files) -> Dataset {
    try_read(files, json!([])).unwrap_or_else(|error| panic!("{error}\n{files:?}"))
}

pub fn read_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Dataset, FileError> {
    read_files(&[InputFile::new(name, bytes)], &Choices::default())
}

/// The links as sorted "a-b" pairs, then the isolated nodes.
pub fn outline(data: &Dataset) -> String {
    let name = |node: u32| data.names().get(node as usize);
    let pair =
        |&[one, other]: &[u32; 2]| format!("{}-{}", name(one).min(name(other)), name(one).max(name(other)));
    let mut parts: Vec<_> = data.links().iter().map(pair).collect();
    parts.sort();
    let isolated = (0..data.names().len() as u32).filter(|node| !data.links().as_flattened().contains(node));
    parts.extend(isolated.map(|node| name(node).to_string()));
    parts.join(" ")
}

/// An attribute's values as "M:2 F:1".
pub fn values(data: &Dataset, attribute: &str) -> String {
    let all = &data.summary().attributes;
    let attribute =
        all.iter().find(|one| one.name == attribute).unwrap_or_else(|| panic!("{attribute} in {all:?}"));
    attribute.values.iter().map(|one| format!("{}:{}", one.value, one.count)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    parts.iter().for_each(|part| assert!(message.contains(part), "{part:?} is not in {message:?}"));
}

#[track_caller]
pub fn assert_notes(data: &Dataset, parts: &[&str]) {
    assert_says(data.summary().notes.join(" "), parts);
}

#[track_caller]
pub fn refusal(files: Files, parts: &[&str]) -> FileError {
    let error = try_read(files, json!([])).map(|data| outline(&data)).expect_err(files[0].1);
    assert_says(&error, parts);
    error
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}
