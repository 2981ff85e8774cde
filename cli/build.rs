//! Lists the scenarios, the sweeps and the recordings of probes that are embedded.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    write_file_list("scenarios", "scenarios", |file| has_extension(file, "yaml"))?;
    write_file_list("sweeps", "sweeps", |file| has_extension(file, "yaml"))?;
    let has_probes = |file: &Path| fs::read_to_string(file).is_ok_and(|text| text.contains("/probes/roots\":"));
    write_file_list("probe_recordings", "scenarios", |file| has_extension(file, "json") && has_probes(file))
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|actual| actual == extension)
}

/// Writes `{list_name}.rs`, a slice with the name and text of each file below `directory` that satisfies `predicate`.
fn write_file_list(list_name: &str, directory: &str, predicate: impl Fn(&Path) -> bool) -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(directory);
    let mut files = Vec::new();
    collect_files(&root, &mut files)?;
    files.retain(|file| predicate(file));
    files.sort();
    let mut list = String::new();
    for file in files {
        let name = file.strip_prefix(&root).unwrap_or(&file).with_extension("");
        let _ = writeln!(list, "({name:?}, include_str!({file:?})),");
    }
    println!("cargo::rerun-if-changed={directory}");
    fs::write(
        PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join(format!("{list_name}.rs")),
        format!("&[\n{list}]"),
    )
}

fn collect_files(directory: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_dir() {
            collect_files(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
