//! The dependency direction between the crate's modules, checked on the source text.

use std::path::{Path, PathBuf};

use regex::Regex;
use skillsim_model::Client;

/// Each module may import only from those after it.
const LAYERS: [&str; 9] =
    ["session", "clients", "resolver", "resolution", "discovery", "parse", "types", "rules", "fs"];

fn list_source_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| list_source_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.to_owned())),
    }
}

/// The layer, the path relative to `src` and the text of each source file except `lib.rs`.
fn read_sources() -> Vec<(usize, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read_source = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let module = path.split(['/', '.']).next().filter(|module| *module != "lib")?;
        let layer = find_layer(module).unwrap_or_else(|| panic!("the module `{module}` is missing from LAYERS"));
        Some((layer, path, std::fs::read_to_string(file).unwrap()))
    };
    let sources: Vec<_> = list_source_files(&root).into_iter().filter_map(read_source).collect();
    assert!((0..LAYERS.len()).all(|index| sources.iter().any(|(layer, ..)| *layer == index)), "a layer has no file");
    sources
}

fn find_layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == module)
}

/// The paths from the crate root in `text` that do not start with `layer` or a lower one. That includes the root's
/// re-exports and `crate::{..}`, which would hide the layer.
fn list_upward_imports(layer: usize, path: &str, text: &str) -> Vec<String> {
    let module_depth = path.trim_end_matches("/mod.rs").split('/').count();
    let pattern = Regex::new(r"\b(crate::|(?:super::)+)(\w+|\{|\*)").unwrap();
    let mut imports = Vec::new();
    let mut is_in_test_module = false;
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        is_in_test_module |= line == "mod tests {";
        for import in pattern.captures_iter(line) {
            let super_count = import[1].matches("super").count();
            let is_from_root = super_count == 0 || super_count == module_depth + usize::from(is_in_test_module);
            if is_from_root && find_layer(&import[2]).is_none_or(|imported_layer| imported_layer < layer) {
                imports.push(format!("{path}: {}", &import[0]));
            }
        }
    }
    imports
}

#[test]
fn modules_import_only_from_lower_layers() {
    let imports: Vec<_> =
        read_sources().iter().flat_map(|(layer, path, text)| list_upward_imports(*layer, path, text)).collect();
    assert!(imports.is_empty(), "{imports:#?}");
}

#[test]
fn upward_import_is_detected_in_each_spelling() {
    let count_imports = |text| list_upward_imports(find_layer("parse").unwrap(), "parse/yaml.rs", text).len();
    let upward = [
        "use crate::clients::X;",
        "crate::Session::start()",
        "use crate::{fs, session};",
        "use super::super::discovery;",
    ];
    assert_eq!(upward.map(count_imports), [1; 4]);
    assert_eq!(["use crate::fs::X;", "use super::Value;", "/// [`crate::Session`]"].map(count_imports), [0; 3]);
}

#[test]
fn shared_modules_name_no_client() {
    let names: Vec<_> = Client::list_primary().map(|client| client.id.split('-').next().unwrap()).collect();
    assert!(!names.is_empty());
    let mut mentions = Vec::new();
    for (_, path, text) in read_sources().iter().filter(|(layer, ..)| LAYERS[*layer] != "clients") {
        let text = text.to_lowercase();
        mentions.extend(names.iter().filter(|name| text.contains(**name)).map(|name| format!("{path}: {name}")));
    }
    assert!(mentions.is_empty(), "{mentions:#?}");
}
