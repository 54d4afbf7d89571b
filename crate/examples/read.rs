//! Prints what is read from network files: `cargo run --release --example read -- edges.csv nodes.csv`.
//!
//! `--json` prints the whole summary, and `--time` how long the reading took. `--write=FOLDER` groups the
//! nodes by the suggested attribute and writes the network there in every format.

use homophily::files::{Choices, Dataset, Export, InputFile, Selection, read_files};
use std::{env, error::Error, fs, path::Path, process::ExitCode, time::Instant};

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let (flags, paths): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let open = |path: &String| {
        fs::read(path).map(|bytes| InputFile::new(path, bytes)).map_err(|error| format!("{path}: {error}"))
    };
    let files = paths.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    let start = Instant::now();
    let data = read_files(&files, &Choices::default())?;
    let elapsed = start.elapsed();
    print_counts(&data);
    for flag in &flags {
        match (flag.as_str(), flag.strip_prefix("--write=")) {
            ("--time", _) => println!("read in {elapsed:.1?}"),
            ("--json", _) => println!("{}", serde_json::to_string_pretty(data.summary())?),
            (_, Some(folder)) => write(&data, Path::new(folder))?,
            _ => return Err(format!("{flag} is not one of --json, --time and --write=FOLDER").into()),
        }
    }
    Ok(())
}

fn print_counts(data: &Dataset) {
    let summary = data.summary();
    println!("{} nodes, {} links", summary.nodes, summary.links);
    for attribute in &summary.attributes {
        let values: Vec<_> =
            attribute.values.iter().take(5).map(|one| format!("{} ({})", one.value, one.count)).collect();
        println!("{}: {}; {} missing", attribute.name, values.join(", "), attribute.missing);
    }
    summary.notes.iter().for_each(|note| eprintln!("{note}"));
}

fn write(data: &Dataset, folder: &Path) -> Result<(), Box<dyn Error>> {
    let attribute = data.summary().suggested_attribute.as_deref().ok_or("no attribute is obvious")?;
    let selected = data.network(&Selection::by(attribute))?;
    let degrees: Vec<f64> = selected.network.degrees().into_iter().map(f64::from).collect();
    let export = Export::new(&selected.network)
        .names(selected.names.iter())?
        .group_labels(&selected.groups.minority[0], &selected.groups.majority[0])?
        .column("degree", &degrees)?;
    fs::write(folder.join("edges.csv"), export.edge_csv())?;
    fs::write(folder.join("nodes.csv"), export.node_csv())?;
    fs::write(folder.join("network.graphml"), export.graphml())?;
    Ok(fs::write(folder.join("network.gexf"), export.gexf())?)
}
