//! Output files: validated before the run, merged under a lock, and never written over other data.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{ABSENT, FOUND, TestEnvironment};

const SUBJECT: &str = "--timeout 200 --client claude-code -- ./adapter";

fn create_machine() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.write_constant_adapter("adapter", "{}");
    machine
}

fn read_scenario_names(machine: &TestEnvironment, file: &str) -> Vec<String> {
    machine.read_json(file)["scenarios"].as_object().unwrap().keys().cloned().collect()
}

#[test]
fn embedded_suite_and_other_client_keep_existing_entries() {
    let machine = TestEnvironment::new();
    machine.write_adapter("adapter", "discovery menu listing type touch", "echo {}");
    machine
        .run(&format!("conform found.yaml --write-baseline known.json --record trace.json {SUBJECT}"))
        .assert_exit_and_output(0, &[]);
    machine
        .run(&format!("conform --shard 1/5 --write-baseline known.json --record trace.json {SUBJECT}"))
        .assert_exit_and_output(0, &[]);
    for file in ["known.json", "trace.json"] {
        let names = read_scenario_names(&machine, file);
        assert!(names.len() > 1 && names.contains(&"found.yaml".to_owned()), "{file}: {names:?}");
    }
    let (entries, recording) = (machine.read_json("known.json")["scenarios"].clone(), machine.read("trace.json"));
    machine.run("conform --model codex --write-baseline known.json").assert_exit_and_output(0, &[]);
    machine.run("conform --model codex --baseline known.json").assert_exit_and_output(0, &[]);
    machine
        .run("conform --record trace.json --client codex -- ./adapter")
        .assert_exit_and_output(2, &["is a recording of fake as claude"]);
    assert_eq!(machine.read_json("known.json")["scenarios"], entries);
    assert_eq!(machine.read("trace.json"), recording);
}

#[test]
fn concurrent_shards_merge_all_entries() {
    const SHARD_COUNT: usize = 8;
    let machine = TestEnvironment::new();
    // No shard finishes before all have started, so each has seen the files as absent.
    machine.write_adapter(
        "adapter",
        "discovery menu",
        "echo started >&3; until [ -e go ]; do sleep 0.02; done; echo {}",
    );
    fs::create_dir(machine.resolve_path("checks")).unwrap();
    (0..2 * SHARD_COUNT).for_each(|index| machine.write(&format!("checks/{index}.yaml"), FOUND));
    let files = "--record trace.json --write-baseline known.json";
    let start_shard = |index| machine.start(&format!("conform checks --shard {index}/{SHARD_COUNT} {files} {SUBJECT}"));
    let shards: Vec<_> = (1..=SHARD_COUNT).map(start_shard).collect();
    shards.iter().for_each(|shard| _ = shard.wait_for_script_message());
    machine.write("go", "");
    shards.into_iter().for_each(|shard| _ = shard.wait_for_exit().assert_exit_and_output(0, &["2 known"]));
    for file in ["known.json", "trace.json"] {
        assert_eq!(read_scenario_names(&machine, file).len(), 2 * SHARD_COUNT, "{file}");
    }
}

#[test]
fn interrupt_keeps_finished_traces() {
    let machine = TestEnvironment::new();
    machine.write("found.yaml", format!("cwd: hang\n{ABSENT}"));
    machine.write_adapter(
        "adapter",
        "discovery menu",
        "case $line in */repo/hang*) echo busy >&3; sleep 1000;; esac; echo {}",
    );
    let running = machine.start(&format!("conform absent.yaml found.yaml -j 1 --record trace.json {SUBJECT}"));
    running.wait_for_script_message();
    running.send_signal(Signal::INT);
    running.wait_for_clean_exit().assert_exit_and_output(130, &[]);
    assert_eq!(read_scenario_names(&machine, "trace.json"), ["absent.yaml"]);
    machine.run("conform absent.yaml --replay trace.json").assert_exit_and_output(0, &["1 pass"]);
}

#[test]
fn unwritable_path_is_rejected_before_subject_starts() {
    let machine = TestEnvironment::new();
    machine.write_script("adapter", "echo started >&3");
    symlink("loop", machine.resolve_path("loop")).unwrap();
    for flag in ["--record", "--write-baseline", "--save", "--junit", "--badge"] {
        for path in ["nowhere/file", "bin", "new/", "found.yaml/file", "loop"] {
            let output = machine.run(&format!("conform . {flag} {path} {SUBJECT}"));
            assert_eq!(output.assert_exit_and_output(2, &[&format!("cannot write {path}: ")]).script_messages, [""; 0]);
        }
    }
}

#[test]
fn file_of_another_kind_is_not_replaced() {
    let machine = create_machine();
    machine
        .run(&format!("conform . --write-baseline known.json --record trace.json {SUBJECT}"))
        .assert_exit_and_output(0, &[]);
    machine.write("pom.xml", "<?xml version=\"1.0\"?>\n<project><testsuite/></project>");
    machine.write("binary", b"\xff\x00");
    for flag in ["--save", "--junit", "--badge"] {
        for file in ["found.yaml", "known.json", "trace.json", "pom.xml", "binary", "adapter"] {
            let contents = fs::read(machine.resolve_path(file)).unwrap();
            machine
                .run(&format!("conform {flag} {file} absent.yaml"))
                .assert_exit_and_output(2, &[file, "it exists and is not a"]);
            assert_eq!(fs::read(machine.resolve_path(file)).unwrap(), contents);
        }
    }
}

#[test]
fn output_cannot_share_path_with_input_or_other_output() {
    let machine = create_machine();
    machine.run(&format!("conform . --write-baseline known.json {SUBJECT}")).assert_exit_and_output(0, &[]);
    symlink("known.json", machine.resolve_path("alias")).unwrap();
    let baseline = machine.read("known.json");
    for flags in
        ["--baseline known.json --save known.json", "--baseline alias --junit ./known.json", "--save new --junit new"]
    {
        machine.run(&format!("conform . {flags}")).assert_exit_and_output(2, &["also uses that file"]);
    }
    assert_eq!(machine.read("known.json"), baseline);
    assert!(!machine.resolve_path("new").exists());
}

#[test]
fn inherited_descriptors_are_appended_to() {
    let machine = TestEnvironment::new();
    for redirection in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/4 4>>log"] {
        machine.write("log", "earlier line\n");
        machine.run(&format!("conform . --junit {redirection}")).assert_exit_and_output(0, &[]);
        let log = machine.read("log");
        assert!(log.starts_with("earlier line\n") && log.contains("</testsuites>"), "{log}");
    }
    machine
        .run("conform . --junit /dev/stdout --save /dev/stdout")
        .assert_exit_and_output(0, &["2 pass", "<testsuites", "\"results\""]);
    machine.run("conform . --junit /dev/null --save /dev/null").assert_exit_and_output(0, &["2 pass"]);
}

#[test]
fn replacing_keeps_mode_and_symlink() {
    let machine = TestEnvironment::new();
    symlink("run.json", machine.resolve_path("alias")).unwrap();
    machine.write("empty.xml", "");
    let files = "--save alias --junit empty.xml --badge badge.json";
    machine.run(&format!("conform found.yaml {files}")).assert_exit_and_output(0, &[]);
    fs::set_permissions(machine.resolve_path("run.json"), Permissions::from_mode(0o600)).unwrap();
    machine.add_bom_and_crlf("empty.xml");
    machine.run(&format!("conform . {files}")).assert_exit_and_output(0, &[]);
    assert!(machine.resolve_path("alias").is_symlink());
    assert_eq!(machine.resolve_path("run.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(machine.read_json("run.json")["summary"]["pass"], 2);
}

#[test]
fn late_write_failure_loses_neither_results_nor_other_files() {
    let machine = TestEnvironment::new();
    fs::create_dir(machine.resolve_path("removed")).unwrap();
    machine.write_adapter("adapter", "discovery menu", "rm -rf removed; echo {}");
    let output = machine.run(&format!("conform absent.yaml --record removed/trace.json --junit run.xml {SUBJECT}"));
    assert!(output.assert_exit_and_output(2, &["cannot write removed/trace.json"]).stdout.contains("1 pass"));
    assert!(machine.read("run.xml").contains(r#"tests="1""#));
}

#[test]
fn score_counts_unsupported_scenarios_in_text_json_and_badge() {
    let machine = create_machine();
    let rules = machine.run("rules --client claude-code --format json").parse_json();
    let is_observed = |rule: &&Value| rule["basis"] == "observed" && rule["versions"] == "all";
    let observed_id = rules["rules"].as_array().unwrap().iter().find(is_observed).unwrap()["id"].as_str().unwrap();
    machine.write("listed.yaml", FOUND.replace("menu", "listing"));
    // Its observed step differs, and its documented step passes.
    machine.write("mixed.yaml", FOUND.replace("loc-project", observed_id));
    let score = "documented 1/3 (1 unsupported), observed 0/1";
    machine.run(&format!("conform . --save run.json --badge badge.json {SUBJECT}")).assert_exit_and_output(1, &[score]);
    machine.run("report run.json").assert_exit_and_output(1, &[score]);
    let expected = json!({ "pass": 1, "fail": 1, "differs": 0, "known": 0, "unsupported": 1, "error": 0 });
    assert_eq!(machine.read_json("run.json")["score"]["documented"], expected);
    let badge = machine.read_json("badge.json");
    assert_eq!([&badge["message"], &badge["color"]], [score, "red"]);
}

#[test]
fn keep_failed_writes_files_as_of_failed_step() {
    let machine = TestEnvironment::new();
    machine.write_adapter("adapter", "discovery menu watch", "echo {}");
    let steps = "  - { change: { early.txt: text }, menu: { x: bundled } }\n  - { change: { late.txt: text } }\n";
    machine.write("changed.yaml", format!("{ABSENT}{steps}"));
    let run = machine.start(&format!("conform . --keep-failed --format json {SUBJECT}")).wait_for_exit().parse_json();
    let [passed, changed, failed] = [0, 1, 2].map(|index| run["results"][index]["kept_directory"].as_str());
    assert_eq!((passed, machine.list_directory("tmp").len()), (None, 2));
    assert!(machine.resolve_path(failed.unwrap()).join("repo/.claude/skills/deploy/SKILL.md").is_file());
    assert_eq!(machine.list_directory(&format!("{}/repo", changed.unwrap())), [".git", "early.txt"]);
}
