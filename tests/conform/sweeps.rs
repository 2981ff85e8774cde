//! `sweep`, with the model and its mutants as adapters.

use serde_json::json;
use skillsim_conformance::fuzz::Tolerance;
use skillsim_conformance::subject::Model;
use skillsim_conformance::sweep::{Sweep, SweepRunner};
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};

use crate::harness::{CommandOutput, TestEnvironment};

const SWEEP: &str = r#"
client: claude-code
probe:
  tree:
    .claude/skills/a: skill
    .claude/skills/b: skill
    ~/.claude/settings.json: { json: { skillOverrides: { a: "off" } } }
  steps: [{}]
groups:
  - name: settings
    files: [~/.claude/settings.json, .claude/settings.json]
    keys: { verbose: [true], skillListingBudgetFraction: [2], language: [x], skillOverrides.b: ["on"] }
  - name: manifests
    setup:
      tree: { "/p/{{id}}/skills/s": skill, "/p/{{id}}/.claude-plugin/plugin.json": { json: { name: "{{id}}" } } }
      launch: { plugin-dirs: ["/p/{{id}}"] }
    files: ["/p/{{id}}/.claude-plugin/plugin.json"]
    keys: { version: ["1", 1, "2"], license: [MIT] }
"#;

fn run_sweep(text: &str, options: &str, adapter_options: &str) -> CommandOutput {
    let environment = TestEnvironment::new();
    environment.write("sweep.yaml", text);
    environment.add_bom_and_crlf("sweep.yaml");
    let command =
        format!("sweep sweep.yaml {options} --timeout 200 --client claude-code -- $0 adapter {adapter_options}");
    environment.run(command.trim_end().replace("  ", " ").as_str())
}

#[test]
fn entries_without_a_shared_effect_share_a_session() {
    // The probe, the entry that voids the user's file, the other settings, and the manifests.
    run_sweep(SWEEP, "", "--actual").assert_exit_and_output(0, &["12 entries in 4 sessions, 0 disagreements"]);
}

#[test]
fn disagreement_is_bisected_to_its_entry() {
    for (rule, expected_entry) in [
        ("settings-invalid", "settings: skillListingBudgetFraction = 2 in ~/.claude/settings.json"),
        ("plugin-manifest-invalid", "manifests: version = 1 in /p/{{id}}/.claude-plugin/plugin.json"),
        ("loc-project", "probe"),
    ] {
        let output = run_sweep(SWEEP, "--format json", &format!("--actual --wrong {rule}"));
        let summary = output.assert_exit_and_output(1, &[]).parse_json();
        let entries: Vec<_> = summary["findings"].as_array().unwrap().iter().map(|found| &found["entries"]).collect();
        assert_eq!(entries, [&json!([expected_entry])], "{rule}");
    }
}

#[test]
fn invalid_sweep_or_empty_selection_is_refused() {
    run_sweep(SWEEP, "--name absent", "").assert_exit_and_output(2, &["no entry"]);
    run_sweep(&SWEEP.replace("    files: [~", "    file: [~"), "", "").assert_exit_and_output(2, &["sweep.yaml:11"]);
    run_sweep(&SWEEP.replace("/p/", "/usr/"), "", "").assert_exit_and_output(2, &["manifests: version"]);
}

#[test]
fn every_embedded_entry_gives_a_valid_scenario() {
    let sweeps = Client::list_all().filter_map(|client| Some((client, skillsim::find_sweep(client.id)?)));
    let sweeps: Vec<_> = sweeps.collect();
    assert!(!sweeps.is_empty());
    for (client, text) in sweeps {
        let sweep = Sweep::parse(client.id, text).unwrap();
        let model = Model(ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual));
        let entries = sweep.list_entries();
        let packs = SweepRunner::new(&sweep, &model, Tolerance::Exact).pack_entries(&entries).unwrap();
        assert_eq!((&*sweep.client, packs.concat().len()), (client.id, entries.len()));
    }
}
