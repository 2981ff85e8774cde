//! Baselines: an entry covers one outcome, and a stale entry fails the run.

use serde_json::json;

use crate::harness::{CommandOutput, FOUND, TestEnvironment};

/// `known.json` holds the failure of `./empty` in `found.yaml`.
fn create_machine_with_baseline() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.write_constant_adapter("empty", "{}");
    run_conform(&machine, ". --write-baseline known.json", "./empty").assert_exit_and_output(0, &["1 pass", "1 known"]);
    machine
}

fn run_conform(machine: &TestEnvironment, arguments: &str, adapter: &str) -> CommandOutput {
    machine.run(&format!("conform {arguments} --timeout 200 --client claude-code -- {adapter}"))
}

#[test]
fn matching_outcome_is_known_not_pass() {
    let machine = create_machine_with_baseline();
    run_conform(&machine, "found.yaml --baseline known.json", "./empty")
        .assert_exit_and_output(0, &["0 pass", "0 fail", "1 known"]);
    machine.add_bom_and_crlf("known.json");
    run_conform(&machine, "found.yaml --baseline known.json --strict", "./empty")
        .assert_exit_and_output(0, &["1 known"]);
}

#[test]
fn different_outcome_or_crash_is_not_known() {
    let machine = create_machine_with_baseline();
    machine.write_constant_adapter("other", r#"{"menu":[{"name":"deploy"}]}"#);
    machine.write_adapter("crashing", "discovery menu", "exit 1");
    run_conform(&machine, "found.yaml --baseline known.json", "./other")
        .assert_exit_and_output(1, &["1 fail", "0 known"]);
    run_conform(&machine, "found.yaml --baseline known.json", "./crashing")
        .assert_exit_and_output(1, &["1 error", "0 known"]);
}

#[test]
fn passing_entry_is_stale_until_rewritten() {
    let machine = create_machine_with_baseline();
    run_conform(&machine, ". --baseline known.json", "$0 adapter")
        .assert_exit_and_output(1, &["2 pass", "found.yaml no longer fails"]);
    run_conform(&machine, ". --write-baseline known.json", "$0 adapter").assert_exit_and_output(0, &["2 pass"]);
    run_conform(&machine, ". --baseline known.json", "$0 adapter").assert_exit_and_output(0, &["2 pass"]);
}

#[test]
fn entry_of_removed_embedded_scenario_is_stale_only_in_full_run() {
    let machine = create_machine_with_baseline();
    machine.edit_json("known.json", |baseline| baseline["scenarios"]["claude-code/removed"] = json!([]));
    for partial in ["absent.yaml", "--rule loc-project", "--name nested"] {
        machine
            .run(&format!("conform {partial} --model claude-code --baseline known.json"))
            .assert_exit_and_output(0, &[]);
    }
    for full in ["", "--shard 2/50"] {
        let output = machine.run(&format!("conform {full} --model claude-code --baseline known.json"));
        output.assert_exit_and_output(1, &["0 fail", "claude-code/removed matches no scenario"]);
    }
    machine.run("conform --model claude-code --write-baseline known.json").assert_exit_and_output(0, &[]);
    let baseline = machine.read("known.json");
    assert!(baseline.contains("found.yaml") && !baseline.contains("removed"), "{baseline}");
}

#[test]
fn losing_capability_makes_baseline_stale_until_rewritten() {
    for (previous, current, lost) in [
        ("discovery menu", "parsing menu", Some("discovery")),
        ("scanning menu type", "scanning menu", Some("type")),
        ("parsing", "parsing menu", Some("listing")),
        ("parsing", "discovery menu listing", None),
    ] {
        let machine = TestEnvironment::new();
        machine.write("plain.yaml", FOUND.replace("tree:", "takes: parsing\ntree:"));
        machine.write_adapter("adapter", previous, "echo {}");
        run_conform(&machine, ". --write-baseline known.json", "./adapter").assert_exit_and_output(0, &[]);
        machine.write_adapter("adapter", current, "echo {}");
        let output = run_conform(&machine, "plain.yaml --baseline known.json", "./adapter");
        match lost {
            Some(lost) => output.assert_exit_and_output(
                1,
                &[&format!("stale baseline: the capability `{lost}` is no longer declared")],
            ),
            None => output.assert_exit_and_output(0, &[]),
        };
        run_conform(&machine, ". --write-baseline known.json", "./adapter").assert_exit_and_output(0, &[]);
        run_conform(&machine, ". --baseline known.json", "./adapter").assert_exit_and_output(0, &[]);
    }
}

#[test]
fn aborted_load_fails_and_can_be_baselined() {
    let in_every_reply = r#"echo "{\"aborted\":\"ValueError in process $$\"}""#;
    let only_at_start = format!("case $line in *'\"start\"'*) {in_every_reply};; *) echo {{}};; esac");
    for answer in [in_every_reply, &only_at_start] {
        let machine = TestEnvironment::new();
        machine.write_adapter("aborting", "discovery menu", answer);
        let output = run_conform(&machine, "absent.yaml --record trace.json", "./aborting");
        output.assert_exit_and_output(1, &["1 fail", "0 error", "seen:     aborted: ValueError in process"]);
        machine.run("conform absent.yaml --replay trace.json").assert_exit_and_output(1, &["1 fail", "aborted"]);
        run_conform(&machine, ". --write-baseline known.json", "./aborting").assert_exit_and_output(0, &["2 known"]);
        run_conform(&machine, ". --baseline known.json", "./aborting").assert_exit_and_output(0, &["2 known"]);
        machine.write_constant_adapter("empty", "{}");
        run_conform(&machine, ". --baseline known.json", "./empty")
            .assert_exit_and_output(1, &["1 fail", "absent.yaml no longer fails"]);
    }
}

#[test]
fn an_entry_of_another_shard_is_not_stale() {
    let machine = TestEnvironment::new();
    machine.write_adapter("empty", "discovery menu listing type", "echo {}");
    run_conform(&machine, "--rule loc-project --write-baseline known.json", "./empty")
        .assert_exit_and_output(0, &["known claude-code/"]);
    let before = machine.read("known.json");
    machine.run("conform --model claude-code --shard 9999/9999 --baseline known.json").assert_exit_and_output(0, &[]);
    machine
        .run("conform --model claude-code --shard 9999/9999 --write-baseline known.json")
        .assert_exit_and_output(0, &[]);
    assert_eq!(machine.read("known.json"), before);
}

#[test]
fn writing_keeps_unevaluated_entries() {
    let machine = create_machine_with_baseline();
    let before = machine.read("known.json");
    machine.write_adapter("crashing", "discovery menu", "exit 1");
    machine.write_adapter("unable", "", "echo {}");
    for (scenarios, adapter, code) in [("absent.yaml", "./empty", 0), (".", "./crashing", 1), ("", "./unable", 2)] {
        run_conform(&machine, &format!("{scenarios} --write-baseline known.json"), adapter)
            .assert_exit_and_output(code, &[]);
        assert_eq!(machine.read("known.json"), before, "{adapter}");
    }
}

#[test]
fn invalid_baseline_is_rejected_and_not_overwritten() {
    let machine = create_machine_with_baseline();
    let whole = machine.read("known.json");
    for (text, cause) in [
        (&whole[..whole.len() / 2], "truncated"),
        (&whole.replace("\"format\": 1", "\"format\": 2"), "baseline format 2"),
        (&whole.replace("\"step\"", "\"stop\""), "known.json:7: unknown field `stop`"),
        (&json!({ "kind": "run", "format": 1 }).to_string(), "this is a run, not a baseline"),
        ("{}", "not a skillsim baseline"),
    ] {
        machine.write("known.json", text);
        for flag in ["--baseline", "--write-baseline"] {
            run_conform(&machine, &format!(". {flag} known.json"), "./empty")
                .assert_exit_and_output(2, &["known.json:", cause]);
            assert_eq!(machine.read("known.json"), text);
        }
    }
    run_conform(&machine, ". --baseline nowhere.json", "./empty").assert_exit_and_output(2, &["nowhere.json"]);
}
