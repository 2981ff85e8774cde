//! A library is evaluated only on the scenarios that its capabilities support.

use serde_json::{Value, json};

use crate::harness::TestEnvironment;
use crate::smoke::READ_DESCRIPTION;

const PLAIN: &str = "\
title: A skill loads
client: claude-code
takes: parsing
tree:
  .claude/skills/greet: skill
steps:
  - { menu: { greet: .claude/skills/greet }, listing: { greet: .claude/skills/greet } }
";

/// The verdict on a library that loads the first file as `greet`, and the capabilities that it lacked.
fn evaluate_library(capabilities: &str, field: &str, scenario: &str) -> (Value, Value) {
    let machine = TestEnvironment::new();
    let reply = format!(r#"printf '{{"{field}":[{{"name":"greet","description":"%s"}}]}}\n' "$about""#);
    machine.write_adapter("adapter", capabilities, &format!("{READ_DESCRIPTION}\n{reply}"));
    machine.write("one.yaml", scenario);
    let run =
        machine.run("conform one.yaml --format json --timeout 200 --client claude-code -- ./adapter").parse_json();
    (run["results"][0]["verdict"].clone(), run["results"][0]["missing"].clone())
}

fn create_unsupported_result(capability: &str) -> (Value, Value) {
    (json!("unsupported"), json!([capability]))
}

#[test]
fn loaded_substitutes_for_menu_and_listing() {
    assert_eq!(evaluate_library("parsing", "loaded", PLAIN).0, "pass");
    assert_eq!(evaluate_library("parsing", "loaded", &PLAIN.replace("greet", "other")).0, "fail");
}

#[test]
fn loaded_is_unsupported_where_menu_and_listing_differ() {
    let hidden = PLAIN.replace("greet: skill", "greet: { skill: { disable-model-invocation: true } }");
    let hidden = format!("{}  - listing: {{ greet: absent }}\n", hidden.split("  - ").next().unwrap());
    assert_eq!(evaluate_library("parsing", "loaded", &hidden), create_unsupported_result("listing"));
    assert_eq!(evaluate_library("parsing listing", "listing", &hidden).0, "fail");
}

#[test]
fn menu_does_not_substitute_for_listing() {
    assert_eq!(evaluate_library("parsing menu", "menu", PLAIN), create_unsupported_result("listing"));
}

#[test]
fn discovery_implies_scanning_and_parsing() {
    assert_eq!(evaluate_library("scanning", "loaded", PLAIN).0, "pass");
    assert_eq!(evaluate_library("discovery", "loaded", PLAIN).0, "pass");
    assert_eq!(
        evaluate_library("parsing", "loaded", &PLAIN.replace("parsing", "scanning")),
        create_unsupported_result("scanning")
    );
    assert_eq!(
        evaluate_library("scanning", "loaded", &PLAIN.replace("parsing", "discovery")),
        create_unsupported_result("discovery")
    );
}

#[test]
fn least_capability_is_derived_from_the_contents() {
    for (entry, expected) in [
        (".claude/skills/other: { skill: { description: ~ } }", "parsing"),
        (".claude/skills/group/other: skill", "scanning"),
        (".claude/skills/other: { link: /store/other }\n  /store/other: skill", "scanning"),
        (".claude/settings.json: { json: {} }", "discovery"),
        ("web/.claude/skills/other: skill", "discovery"),
    ] {
        let scenario = PLAIN.replace("takes: parsing\ntree:", &format!("tree:\n  {entry}"));
        assert_eq!(evaluate_library("", "loaded", &scenario), create_unsupported_result(expected), "{entry}");
    }
}

#[test]
fn call_without_a_typed_message_does_not_require_type() {
    let scenario = format!("{PLAIN}  - {{ call: other, runs: nothing }}\n");
    assert_eq!(evaluate_library("parsing call", "loaded", &scenario).0, "pass");
    let scenario = scenario.replace("call:", "type: hello, call:");
    assert_eq!(evaluate_library("parsing call", "loaded", &scenario), create_unsupported_result("type"));
}

#[test]
fn two_skill_roots_require_discovery() {
    let two = PLAIN.replace("tree:", "tree:\n  ~/.claude/skills/other: skill");
    assert_eq!(evaluate_library("scanning", "loaded", &two), create_unsupported_result("discovery"));
}

#[test]
fn start_request_has_skill_root_and_files() {
    let machine = TestEnvironment::new();
    machine.write_adapter("adapter", "parsing", r#"printf '%s\n' "$line" >&3; echo {}"#);
    machine.write("one.yaml", PLAIN.replace("tree:", "tree:\n  .claude/skills/greet/notes.md: text"));
    let output = machine.run("conform one.yaml --timeout 200 --client claude-code -- ./adapter");
    let start: Value = serde_json::from_str(&output.script_messages[0]).unwrap();
    let root = format!("{}/.claude/skills", start["cwd"].as_str().unwrap());
    assert_eq!((&start["skills_root"], &start["skill_files"]), (&json!(root), &json!([root + "/greet/SKILL.md"])));
}
