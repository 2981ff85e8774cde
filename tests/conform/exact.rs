//! `exact`, `controls`, and expectations that match part of a text or another observation.

use serde_json::{Value, json};

use crate::harness::TestEnvironment;

const SCENARIO: &str = "\
title: One skill loads
client: codex
exact: true
tree:
  .agents/skills/deploy: skill
  .agents/skills/review: { skill: { description: ~ } }
steps:
  - menu: { review: absent }
";

/// Returns the result of `scenario` on an adapter whose menu has `entries`. `$about` in them is the marker of `deploy`.
fn evaluate_menu(scenario: &str, entries: &[(&str, &str)]) -> Value {
    let environment = TestEnvironment::new();
    let entries = entries.iter().map(|(name, description)| json!({ "name": name, "description": description }));
    let reply = json!({ "menu": Vec::from_iter(entries) }).to_string().replace("$about", "'\"$about\"'");
    let read_marker = r#"case $line in *'"start"'*) cwd=${line#*'"cwd":"'}
        about=$(grep -o 'about-.*' "${cwd%%\"*}/.agents/skills/deploy/SKILL.md");; esac"#;
    environment.write_adapter("adapter", "discovery menu", &format!("{read_marker}\necho '{reply}'"));
    environment.write("one.yaml", scenario);
    let output = environment.run("conform one.yaml --format json --timeout 200 --client codex -- ./adapter");
    output.parse_json()["results"][0].clone()
}

#[test]
fn exact_rejects_each_name_that_is_not_declared_or_bundled() {
    let (deploy, invented) = (("deploy", "$about"), ("phantom", "Written by no file"));
    let with_others = SCENARIO.replace("tree:", "others: [deploy]\ntree:");
    assert_eq!(evaluate_menu(SCENARIO, &[deploy])["mismatches"][0]["key"], "menu deploy");
    assert_eq!(evaluate_menu(&with_others, &[deploy, ("skill-creator", "Its own text")])["verdict"], "pass");
    assert_eq!(evaluate_menu(&with_others, &[deploy, invented])["verdict"], "fail");
    assert_eq!(evaluate_menu(&SCENARIO.replace("exact: true\n", ""), &[deploy, invented])["verdict"], "pass");
}

#[test]
fn control_must_load_with_its_marker() {
    let scenario = SCENARIO.replace("tree:", "controls: [deploy]\ntree:");
    assert_eq!(evaluate_menu(&scenario, &[("deploy", "$about")])["verdict"], "pass");
    assert_eq!(evaluate_menu(&scenario, &[("deploy", "Lost")])["verdict"], "fail");
    assert_eq!(evaluate_menu(&scenario, &[])["mismatches"][0]["expected"], json!([["deploy"]]));
}

#[test]
fn entry_that_lost_its_marker_is_unmarked_and_shows_its_text() {
    let scenario = SCENARIO.replace("review: absent", "deploy: .agents/skills/deploy");
    let mismatch = &evaluate_menu(&scenario, &[("deploy", "Truncated…")])["mismatches"][0];
    assert_eq!((&mismatch["seen"], &mismatch["excerpts"]), (&json!(["unmarked"]), &json!(["Truncated…"])));
}

#[test]
fn others_without_exact_is_refused() {
    let environment = TestEnvironment::new();
    environment.write("one.yaml", SCENARIO.replace("exact: true", "others: [deploy]"));
    let output = environment.run("conform one.yaml");
    assert!(output.code == Some(2) && output.stderr.contains("one.yaml:3: `others` requires"), "{output:?}");
}

#[test]
fn wildcard_matches_any_text_in_order() {
    let environment = TestEnvironment::new();
    for (pattern, exit_code) in
        [("a{{any}}", 0), ("{{any}}b{{any}}c", 0), ("{{any}}c{{any}}b{{any}}", 1), ("a b{{any}}b c", 1)]
    {
        let tree = "tree: { .agents/skills/deploy: { body: a b c } }";
        let steps = format!("steps: [{{ call: deploy, text: '{pattern}' }}]");
        environment.write("one.yaml", format!("title: Text\nclient: agentskills\n{tree}\n{steps}"));
        assert_eq!(environment.run("conform one.yaml").code, Some(exit_code), "{pattern}");
    }
}
