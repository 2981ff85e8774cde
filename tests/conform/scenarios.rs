//! Bad scenarios and selections, exit statuses, and the JSON fields that scripts depend on.

use serde_json::json;

use crate::harness::{ABSENT, FOUND, TestEnvironment};

#[test]
fn invalid_scenario_is_rejected_with_file_line_and_cause() {
    let machine = TestEnvironment::new();
    for (good, bad, line, cause) in [
        ("deploy: skill", "deploy: skill: more", 4, "mapping values are not allowed"),
        ("tree:", "trees:", 3, "unknown field `trees`"),
        ("{ menu: { other", "{ meny: { other", 7, "unknown field `meny`"),
        ("loc-personal", "loc-persona", 7, "unknown rule `loc-persona`"),
        ("claude-code", "claude", 2, "unknown client `claude`"),
        ("deploy: .claude/skills/deploy", "deploy: .claude/skills/depoy", 6, "neither a marked file"),
        ("steps:", "format: 2\nsteps:", 5, "scenario format 2"),
        ("deploy: skill", &format!("deploy: {}", "[".repeat(100_000)), 4, "limit"),
    ] {
        machine.write("bad.yaml", FOUND.replace(good, bad));
        let location = format!("bad.yaml:{line}: ");
        assert_eq!(
            machine.run("conform found.yaml bad.yaml").assert_exit_and_output(2, &[&location, cause]).stdout,
            ""
        );
        machine.add_bom_and_crlf("bad.yaml");
        machine.run("conform bad.yaml").assert_exit_and_output(2, &[&location, cause]);
    }
}

#[test]
fn non_scenario_input_is_rejected() {
    let machine = TestEnvironment::new();
    machine.write("empty.yaml", "");
    machine.write("latin.yaml", b"client: claude-code\ntitle: caf\xe9\n");
    machine.write("idle.yaml", ABSENT.replace("menu: { deploy: absent }", "do: reload"));
    machine.run("conform empty.yaml").assert_exit_and_output(2, &["empty.yaml:1: "]);
    machine.run("conform latin.yaml").assert_exit_and_output(2, &["latin.yaml:2: ", "not UTF-8"]);
    machine.run("conform idle.yaml").assert_exit_and_output(2, &["idle.yaml:3: ", "cannot fail"]);
    machine.run("conform nowhere.yaml").assert_exit_and_output(2, &["nowhere.yaml: there is no such"]);
    machine.run("conform bin").assert_exit_and_output(2, &["bin: the directory has no scenario"]);
    machine.run("conform /dev/zero").assert_exit_and_output(2, &["not a regular file"]);
}

#[test]
fn path_or_symlink_outside_fixture_is_rejected_before_running() {
    let machine = TestEnvironment::new();
    machine.write_script("adapter", "echo started >&3");
    for (lines, line, cause) in [
        ("tree:\n  ../../out: text", 4, "leaves the scenario's filesystem"),
        ("tree:\n  ~/../../../out: text", 4, "leaves the scenario's filesystem"),
        ("tree:\n  /usr/bin/out: text", 4, "leaves the scenario's filesystem"),
        ("tree:\n  a: text\n  b: { link: ../../out }", 5, "leaves the scenario's filesystem"),
        ("tree:\n  b: { link: /proc/self/root }", 4, "leaves the scenario's filesystem"),
        ("tree:\n  b: { worktree: ../../out }", 4, "leaves the scenario's filesystem"),
        ("tree:\n  up: { link: / }\n  up/out: text", 5, "lies under `up`"),
        ("cwd: ../..", 3, "leaves the scenario's filesystem"),
        ("launch: { add-dirs: [../../out] }", 3, "leaves the scenario's filesystem"),
        ("launch: { plugin-dirs: [../../out] }", 3, "leaves the scenario's filesystem"),
    ] {
        machine.write("bad.yaml", ABSENT.replace("steps:", &format!("{lines}\nsteps:")));
        let ended = machine.run("conform found.yaml bad.yaml --client claude-code -- ./adapter");
        assert_eq!(ended.assert_exit_and_output(2, &[&format!("bad.yaml:{line}: "), cause]).script_messages, [""; 0]);
    }
    for step in ["write: ../../out", "read: ../../out", "cd: ../..", "change: { ../../out: gone }"] {
        machine.write("bad.yaml", format!("{ABSENT}  - {step}\n"));
        machine
            .run("conform bad.yaml --client claude-code -- ./adapter")
            .assert_exit_and_output(2, &["bad.yaml:5: ", "leaves the scenario's filesystem"]);
    }
}

#[test]
fn bom_and_crlf_do_not_change_the_run() {
    let machine = TestEnvironment::new();
    let clean = machine.run("conform found.yaml --format json").assert_exit_and_output(0, &[]).parse_json();
    machine.add_bom_and_crlf("found.yaml");
    assert_eq!(machine.run("conform found.yaml --format json").parse_json(), clean);
}

#[test]
fn run_without_evaluated_scenarios_is_an_error() {
    let machine = TestEnvironment::new();
    machine.write_adapter("unable", "", "echo {}");
    machine.write("later.yaml", format!("versions: '>=9'\n{FOUND}"));
    machine.run("conform found.yaml --name nothing-is-called-so").assert_exit_and_output(2, &["nothing was evaluated"]);
    machine.run("conform later.yaml").assert_exit_and_output(2, &["nothing was evaluated"]);
    machine
        .run("conform found.yaml --client claude-code -- ./unable")
        .assert_exit_and_output(2, &["nothing was evaluated"]);
    machine
        .run("conform found.yaml --shard 2/2 --client claude-code -- ./unable")
        .assert_exit_and_output(2, &["nothing was evaluated"]);
}

#[test]
fn bad_arguments_exit_2() {
    let machine = TestEnvironment::new();
    machine.run("conform --rule no-such-rule").assert_exit_and_output(2, &["unknown rule `no-such-rule`"]);
    machine.run("conform --client nobody").assert_exit_and_output(2, &["unknown client `nobody`"]);
    machine.run("conform --shard 3/2").assert_exit_and_output(2, &["I from 1 to N"]);
    machine.run("conform --timeout 0").assert_exit_and_output(2, &["seconds"]);
    machine.run("conform found.yaml --client claude-code -- ./nothing").assert_exit_and_output(2, &["no such program"]);
    machine.run("rules no-such-rule").assert_exit_and_output(2, &["unknown rule"]);
}

#[test]
fn filters_choose_by_rule_and_by_name() {
    let machine = TestEnvironment::new();
    for (filter, name) in [("--rule loc-project", "found.yaml"), ("--name abs", "absent.yaml")] {
        let run = machine.run(&format!("conform . {filter} --format json")).assert_exit_and_output(0, &[]).parse_json();
        assert_eq!((&run["results"][0]["name"], &run["summary"]["pass"]), (&json!(name), &json!(1)));
    }
}

#[test]
fn a_failure_shows_its_step_values_rule_and_a_command_that_reruns_it() {
    let machine = TestEnvironment::new();
    machine.write_constant_adapter("my adapter", "{}");
    let ended = machine.run("conform . --client claude-code -- './my adapter'");
    let expected = "expected: .claude/skills/deploy";
    ended.assert_exit_and_output(
        1,
        &["fail found.yaml", "step 1: look", expected, "seen:     nothing", "rule loc-project", "https://"],
    );
    let rerun = ended.stdout.lines().find_map(|line| line.strip_prefix("  rerun: skillsim ")).unwrap();
    machine.run(rerun).assert_exit_and_output(1, &["0 pass, 1 fail"]);
}

#[test]
fn differs_is_fatal_only_when_strict() {
    let machine = TestEnvironment::new();
    let rules = machine.run("rules --client claude-code --format json").parse_json();
    let is_observed = |rule: &&serde_json::Value| rule["basis"] == "observed" && rule["versions"] == "all";
    let observed = rules["rules"].as_array().unwrap().iter().find(is_observed).unwrap();
    machine.write("found.yaml", FOUND.replace("loc-project", observed["id"].as_str().unwrap()));
    machine.write_constant_adapter("adapter", "{}");
    machine
        .run("conform found.yaml --save run.json --client claude-code -- ./adapter")
        .assert_exit_and_output(0, &["1 differs"]);
    machine
        .run("conform found.yaml --strict --client claude-code -- ./adapter")
        .assert_exit_and_output(1, &["1 differs"]);
    machine.run("report run.json").assert_exit_and_output(0, &["1 differs"]);
    machine.run("report run.json --strict").assert_exit_and_output(1, &["1 differs"]);
}

#[test]
fn the_summary_is_exactly_the_six_verdicts() {
    let machine = TestEnvironment::new();
    machine.write("typed.yaml", ABSENT.replace("menu: { deploy: absent }", "{ type: /deploy, runs: nothing }"));
    machine.write_constant_adapter("adapter", "{}");
    let ended = machine.run("conform . --format json --client claude-code -- ./adapter");
    let summary = json!({ "pass": 1, "fail": 1, "differs": 0, "known": 0, "unsupported": 1, "error": 0 });
    assert_eq!(ended.assert_exit_and_output(1, &[]).parse_json()["summary"], summary);
    assert_eq!(ended.stderr, "", "progress is for terminals");
}

#[test]
fn each_rule_has_its_fixed_fields_and_names_scenarios_that_run() {
    let machine = TestEnvironment::new();
    let catalogue = machine.run("rules --format json").assert_exit_and_output(0, &[]).parse_json();
    let rules = catalogue["rules"].as_array().unwrap();
    for rule in rules {
        assert!(rule["id"].is_string() && rule["client"].is_string() && rule["scenarios"].is_array(), "{rule}");
        assert!(
            ["documented", "recommended", "observed", "unspecified"].contains(&rule["basis"].as_str().unwrap()),
            "{rule}"
        );
    }
    let rule = rules.iter().find(|rule| rule["client"] == "claude-code" && rule["id"] == "loc-project").unwrap();
    machine.run(&format!("conform {}", rule["scenarios"][0])).assert_exit_and_output(0, &["1 pass"]);
}
