//! Recordings replay with no subject, and never outlive their scenarios.

use crate::harness::{FOUND, TestEnvironment};

const RECORD: &str = "--record trace.json --timeout 200 --client claude-code";

fn create_machine_with_recording() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.run(&format!("conform found.yaml {RECORD} -- $0 adapter")).assert_exit_and_output(0, &["1 pass"]);
    machine
}

#[test]
fn replay_uses_current_expectations() {
    let machine = create_machine_with_recording();
    machine.add_bom_and_crlf("trace.json");
    machine.run("conform found.yaml --replay trace.json").assert_exit_and_output(0, &["1 pass"]);
    machine.write("found.yaml", FOUND.replace("deploy: .claude/skills/deploy", "deploy: absent"));
    machine.run("conform found.yaml --replay trace.json").assert_exit_and_output(1, &["1 fail", "--replay trace.json"]);
}

#[test]
fn a_scenario_that_changed_or_was_never_recorded_is_an_error() {
    let machine = create_machine_with_recording();
    machine
        .run("conform . --replay trace.json")
        .assert_exit_and_output(1, &["1 pass", "1 error", "not in the recording"]);
    machine.write("found.yaml", FOUND.replace("tree:", "tree:\n  more.txt: text"));
    machine
        .run("conform found.yaml --replay trace.json")
        .assert_exit_and_output(1, &["1 error", "changed since it was recorded"]);
}

#[test]
fn trace_with_missing_step_is_error() {
    let machine = create_machine_with_recording();
    machine
        .edit_json("trace.json", |trace| drop(trace["scenarios"]["found.yaml"]["steps"].as_array_mut().unwrap().pop()));
    machine.run("conform found.yaml --replay trace.json").assert_exit_and_output(1, &["1 error"]);
}

#[test]
fn recording_adds_to_a_file_of_the_same_subject_only() {
    let machine = create_machine_with_recording();
    machine.run(&format!("conform absent.yaml {RECORD} -- $0 adapter")).assert_exit_and_output(0, &[]);
    machine.write_constant_adapter("other", "{}");
    machine.run(&format!("conform . {RECORD} -- ./other")).assert_exit_and_output(2, &["is a recording of model of"]);
    machine.run("conform . --replay trace.json").assert_exit_and_output(0, &["2 pass"]);
}

#[test]
fn a_truncated_recording_or_another_kind_of_file_is_refused_and_never_overwritten() {
    let machine = create_machine_with_recording();
    machine.run("conform found.yaml --save run.json").assert_exit_and_output(0, &[]);
    let whole = machine.read("trace.json");
    for (text, cause) in [
        (&whole[..whole.len() - 20], "trace.json:2: the file is truncated"),
        ("", "trace.json:1: the file is truncated"),
        (&machine.read("run.json"), "trace.json:1: this is a run, not a trace"),
        (FOUND, "trace.json:1: "),
    ] {
        machine.write("trace.json", text);
        machine.run("conform found.yaml --replay trace.json").assert_exit_and_output(2, &[cause]);
        machine.run(&format!("conform found.yaml {RECORD} -- $0 adapter")).assert_exit_and_output(2, &[cause]);
        assert_eq!(machine.read("trace.json"), text);
    }
}
