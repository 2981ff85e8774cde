//! Files that version 0.1.0 wrote still open whole. Never regenerate these fixtures.

use std::fs;

use serde_json::json;

use crate::harness::TestEnvironment;

fn create_machine() -> TestEnvironment {
    let machine = TestEnvironment::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0")).unwrap() {
        let entry = entry.unwrap();
        machine.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    machine
}

#[test]
fn scenario_and_capture_pass() {
    create_machine().run("conform scenario.yaml capture.yaml").assert_exit_and_output(0, &["2 pass"]);
}

#[test]
fn trace_replays_and_survives_merge() {
    let machine = create_machine();
    let subject = machine.read_json("trace.json")["target"].as_str().unwrap().to_owned();
    let record = format!("conform absent.yaml --record trace.json --timeout 200 --client {subject}");
    machine.run(&format!("{record} -- $0 adapter --model {subject}")).assert_exit_and_output(0, &[]);
    machine.run("conform scenario.yaml absent.yaml --replay trace.json").assert_exit_and_output(0, &["2 pass"]);
}

#[test]
fn baseline_applies_and_goes_stale_when_its_scenario_is_unsupported() {
    let machine = create_machine();
    let command =
        "conform scenario.yaml absent.yaml --baseline baseline.json --timeout 200 --client claude-code -- ./adapter";
    machine.write_adapter("adapter", "discovery menu listing type touch", "echo {}");
    machine.run(command).assert_exit_and_output(0, &["1 known"]);
    machine.write_constant_adapter("adapter", "{}");
    machine.run(command).assert_exit_and_output(1, &["scenario.yaml is no longer supported"]);
}

#[test]
fn saved_run_is_reported_with_all_results() {
    let machine = create_machine();
    let report = machine.run("report run.json --format json").assert_exit_and_output(1, &[]).parse_json();
    assert_eq!(report["runs"][0]["run"]["results"], machine.read_json("run.json")["results"]);
    assert_eq!(report["runs"][0]["run"]["score"]["documented"]["fail"], 1);
}

#[test]
fn benchmark_rows_are_shown_beside_new_ones() {
    let machine = create_machine();
    let command = "bench --model claude-code --size 10 --runs 1 --timeout 200 --beside bench.json --format json";
    let benchmark = machine.run(command).assert_exit_and_output(0, &[]).parse_json();
    let (_, earlier_rows) = benchmark["rows"].as_array().unwrap().split_last().unwrap();
    assert_eq!(json!(earlier_rows), machine.read_json("bench.json")["rows"]);
}
