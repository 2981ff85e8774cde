//! After random edits to a generated repository, `diff` equals the difference of `list` in every directory.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::tree::{Tree, collect_strings};

const CLIENT_FLAG: &str = "--client claude-code,codex,copilot,gemini";
const PACKAGES: &[&str] = &[".", "apps/web", "apps/web/admin", "lib"];
/// A directory that never has configuration of its own. It sorts first among the root's subdirectories.
const PLAIN_DIRECTORY: &str = "a-src";
const ROOTS: &[&str] = &[".claude/skills", ".claude/skills", ".agents/skills"];
const NAMES: &[&str] = &["deploy", "lint", "notes"];
const FRONTMATTERS: &[&str] = &[
    "description: First",
    "description: Second",
    "description: First\ndisable-model-invocation: true",
    "description: First\nuser-invocable: false",
    "description: First\npaths: a-src/**",
    "description: [unclosed\n\tbroken: {",
];
const SETTINGS: &[&str] =
    &[r#"{"skillOverrides":{"deploy":"off"}}"#, r#"{"skillOverrides":{"lint":"name-only"}}"#, "{ broken", "{}"];

#[derive(Clone, Debug)]
enum Edit {
    WriteSkill(String, &'static str),
    WriteFile(String, &'static str),
    /// A skill's directory, and its target relative to the repository.
    CreateSymlink(String, String),
    Remove(String),
}

fn create_edit_strategy() -> impl Strategy<Value = Edit> {
    let skill = || {
        (select(PACKAGES), select(ROOTS), select(NAMES))
            .prop_map(|(package, root, name)| format!("{package}/{root}/{name}"))
    };
    let shared_skill = || select(NAMES).prop_map(|name| format!("shared/{name}"));
    let settings_file = || select(PACKAGES).prop_map(|package| format!("{package}/.claude/settings.json"));
    prop_oneof![
        6 => (skill(), select(FRONTMATTERS)).prop_map(|(path, lines)| Edit::WriteSkill(path, lines)),
        2 => (shared_skill(), select(FRONTMATTERS)).prop_map(|(path, lines)| Edit::WriteSkill(path, lines)),
        2 => (settings_file(), select(SETTINGS)).prop_map(|(path, text)| Edit::WriteFile(path, text)),
        2 => (skill(), shared_skill()).prop_map(|(path, target)| Edit::CreateSymlink(path, target)),
        3 => prop_oneof![skill(), shared_skill(), settings_file()].prop_map(Edit::Remove),
    ]
}

fn apply_edit(tree: &Tree, edit: &Edit) {
    match edit {
        Edit::WriteSkill(path, lines) => tree.remove_path(path).write_skill_with(path, lines),
        Edit::WriteFile(path, text) => tree.write_file(path, text),
        Edit::CreateSymlink(path, target) => tree.remove_path(path).create_symlink(path, tree.resolve_path(target)),
        Edit::Remove(path) => tree.remove_path(path),
    };
}

/// For each client and name, what `list` says of the skills of that name, with the contents of their files.
fn list_skills(tree: &Tree, directory: &str) -> BTreeMap<(String, String), BTreeSet<String>> {
    let mut skills_by_key: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for client in tree.run_json(&format!("list {directory} {CLIENT_FLAG}"))["clients"].as_array().unwrap() {
        let id = client["client"].as_str().unwrap().split('@').next().unwrap();
        let is_pending = |file: &&Value| collect_strings(&file["rules"], "").contains(&"paths-gate");
        let pending_files = client["not_loaded"].as_array().unwrap().iter().filter(is_pending);
        for skill in client["skills"].as_array().unwrap().iter().chain(pending_files) {
            let path = skill["path"].as_str().unwrap_or_default();
            let file = (std::fs::canonicalize(path).ok(), std::fs::read_to_string(path).ok());
            let state = json!([file, skill["typed_as"], skill["model_sees"], skill["description"]]);
            let name = skill["name"].as_str().or_else(|| path.rsplit('/').nth(1)).unwrap();
            skills_by_key.entry((id.to_owned(), name.to_owned())).or_default().insert(state.to_string());
        }
    }
    skills_by_key
}

fn check_edits(initial_edits: &[Edit], edits: &[Edit]) {
    let (tree, directories) = (Tree::new_repository(), [PACKAGES, &[PLAIN_DIRECTORY]].concat());
    tree.write_file(format!("{PLAIN_DIRECTORY}/main.rs"), "");
    for package in PACKAGES {
        tree.write_file(format!("{package}/.claude/skills/.keep"), "")
            .write_file(format!("{package}/.agents/skills/.keep"), "");
    }
    let list_all = || directories.iter().map(|directory| list_skills(&tree, directory)).collect::<Vec<_>>();
    initial_edits.iter().for_each(|edit| apply_edit(&tree, edit));
    let old_listings = list_all();
    tree.commit_all();
    edits.iter().for_each(|edit| apply_edit(&tree, edit));
    let changes = tree.run_json(&format!("diff --base HEAD {CLIENT_FLAG}"))["changes"].take();
    tree.commit_all();
    assert_eq!(tree.run_json(&format!("diff --base HEAD~1 --head HEAD {CLIENT_FLAG}"))["changes"], changes);

    let list_reported = |directory: &str| -> BTreeSet<_> {
        let changes = changes.as_array().unwrap().iter();
        let changes = changes.filter(|change| collect_strings(&change["directories"], "").contains(&directory));
        changes.map(|change| ["client", "name"].map(|key| change[key].as_str().unwrap().to_owned()).into()).collect()
    };
    for ((directory, old), new) in directories.iter().zip(old_listings).zip(list_all()) {
        let mut expected: BTreeSet<_> =
            old.keys().chain(new.keys()).filter(|key| old.get(key) != new.get(key)).cloned().collect();
        let mut reported = list_reported(directory);
        // A directory without configuration is named only for the changes that its package lacks.
        if *directory == PLAIN_DIRECTORY {
            let inherited = list_reported(".");
            [&mut expected, &mut reported].into_iter().for_each(|keys| keys.retain(|key| !inherited.contains(key)));
        }
        assert_eq!(reported, expected, "in {directory}: {changes:#}");
    }
}

#[test]
fn diff_equals_difference_of_list_in_every_directory() {
    let cases = std::env::var("PROPTEST_CASES").map_or(10, |count| count.parse().unwrap());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 30,
        failure_persistence: None,
        ..Config::default()
    };
    let create_edits = |count| prop::collection::vec(create_edit_strategy(), count);
    let result = TestRunner::new(config).run(&(create_edits(8..30), create_edits(1..6)), |(initial_edits, edits)| {
        check_edits(&initial_edits, &edits);
        Ok(())
    });
    result.unwrap();
}
