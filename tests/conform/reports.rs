//! Saved runs, their shards, and every form of report.

use serde_json::{Value, json};
use skillsim_model::Client;

use crate::harness::{ABSENT, FOUND, TestEnvironment};

const FORMATS: [&str; 4] = ["text", "json", "markdown", "html"];

/// `good.json` is a run in which both scenarios pass, and in `bad.json` one fails.
fn create_machine_with_runs() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.write_constant_adapter("empty", "{}");
    machine.run("conform . --model claude-code --save good.json").assert_exit_and_output(0, &[]);
    machine
        .run("conform . --save bad.json --timeout 200 --client claude-code -- ./empty")
        .assert_exit_and_output(1, &[]);
    machine
}

/// `1.json` to `3.json`, of which the last is empty.
fn create_machine_with_shards() -> TestEnvironment {
    let machine = create_machine_with_runs();
    for index in 1..=3 {
        machine
            .run(&format!("conform . --model claude-code --shard {index}/3 --save {index}.json"))
            .assert_exit_and_output(0, &[]);
    }
    machine
}

fn collect_rule_verdicts(report: &Value, id: &str) -> Value {
    let row = report["rules"].as_array().unwrap().iter().find(|row| row["id"] == id).unwrap();
    row["cells"].as_array().unwrap().iter().map(|cell| cell["verdict"].clone()).collect()
}

#[test]
fn a_saved_run_is_the_json_output() {
    let machine = create_machine_with_runs();
    assert_eq!(machine.run("conform . --model claude-code --format json").stdout, machine.read("good.json"));
}

#[test]
fn shards_in_any_order_merge_into_the_whole_run() {
    let machine = create_machine_with_shards();
    machine.add_bom_and_crlf("2.json");
    for format in FORMATS {
        let merged = machine.run(&format!("report 3.json 1.json bad.json 2.json --format {format}"));
        assert_eq!(
            merged.assert_exit_and_output(1, &[]).stdout,
            machine.run(&format!("report good.json bad.json --format {format}")).stdout
        );
    }
    machine.run("report 2.json 3.json 1.json").assert_exit_and_output(0, &["2 pass"]);
}

#[test]
fn unsupported_shard_is_not_error_if_another_is_supported() {
    let machine = TestEnvironment::new();
    machine.write_constant_adapter("empty", "{}");
    machine.write("found.yaml", FOUND.replace("menu", "listing"));
    for (index, summary) in [(1, "1 pass"), (2, "1 unsupported")] {
        let shard = format!("--shard {index}/2 --save {index}.json");
        machine
            .run(&format!("conform . {shard} --timeout 200 --client claude-code -- ./empty"))
            .assert_exit_and_output(0, &[summary]);
    }
    machine.run("report 1.json 2.json").assert_exit_and_output(0, &["1 pass", "1 unsupported"]);
}

#[test]
fn a_missing_shard_is_never_a_pass_even_an_empty_one() {
    let machine = create_machine_with_shards();
    for format in FORMATS {
        let output = machine.run(&format!("report 1.json 2.json good.json --format {format}"));
        assert!(
            output.assert_exit_and_output(2, &["incomplete: missing shard 3/3"]).stdout.contains("missing shard 3/3"),
            "{format}"
        );
    }
    machine.run("report good.json --since 1.json").assert_exit_and_output(2, &["missing shard 2/3, 3/3"]);
    machine.run("conform . --shard 1/18446744073709551615 --save huge.json").assert_exit_and_output(0, &[]);
    machine.run("report huge.json").assert_exit_and_output(2, &["and more"]);
}

#[test]
fn run_without_evaluated_scenario_is_error() {
    let machine = TestEnvironment::new();
    machine.write_adapter("unable", "", "echo {}");
    machine.run("conform . --save run.json --client claude-code -- ./unable").assert_exit_and_output(2, &[]);
    machine.run("report run.json").assert_exit_and_output(2, &["evaluated nothing"]);
}

#[test]
fn shards_of_different_runs_are_refused() {
    let machine = create_machine_with_shards();
    machine.run("report 1.json 2.json 2.json").assert_exit_and_output(2, &["2.json and 2.json", "both are shard 2/3"]);
    machine.run("conform . --model claude-code --shard 2/2 --save half.json").assert_exit_and_output(0, &[]);
    machine
        .run("report 1.json half.json")
        .assert_exit_and_output(2, &["1.json and half.json", "one is of 3 shards and the other of 2"]);
    machine.write("absent.yaml", ABSENT.replace("deploy", "other"));
    machine.run("conform . --model claude-code --shard 2/3 --save 2.json").assert_exit_and_output(0, &[]);
    machine.run("report 1.json 2.json 3.json").assert_exit_and_output(2, &["1.json and 2.json", "different scenarios"]);
}

#[test]
fn truncated_or_corrupt_run_is_rejected() {
    let machine = create_machine_with_runs();
    let whole = machine.read("bad.json");
    let assert_refused = |cause: &str| {
        assert_eq!(
            machine.run("report good.json bad.json").assert_exit_and_output(2, &["bad.json:", cause]).stdout,
            ""
        );
        machine.write("bad.json", &whole);
    };
    machine.write("bad.json", &whole[..whole.len() - 3]);
    assert_refused("truncated");
    machine.edit_json("bad.json", |run| drop(run["results"].as_array_mut().unwrap().pop()));
    assert_refused("it has 1 results, and should have 2");
    for (pointer, value, cause) in [
        ("/summary/fail", json!(0), "`summary` does not match `results`"),
        ("/shard/of", json!(0), "there is no shard 1/0"),
        ("/format", json!(2), "run format 2"),
        ("/kind", json!("trace"), "this is a trace, not a run"),
        ("/results/0/verdict", json!("fine"), "unknown variant `fine`"),
    ] {
        machine.edit_json("bad.json", |run| *run.pointer_mut(pointer).unwrap() = value);
        assert_refused(cause);
    }
}

#[test]
fn a_rule_fails_only_by_a_step_that_cites_it() {
    let machine = create_machine_with_runs();
    let baseline = "--write-baseline known.json --save excused.json";
    machine
        .run(&format!("conform . {baseline} --timeout 200 --client claude-code -- ./empty"))
        .assert_exit_and_output(0, &[]);
    let report =
        machine.run("report good.json bad.json excused.json --format json").assert_exit_and_output(1, &[]).parse_json();
    assert_eq!(collect_rule_verdicts(&report, "loc-project"), json!(["pass", "fail", "known"]));
    assert_eq!(collect_rule_verdicts(&report, "loc-personal"), json!(["pass", "pass", "pass"]));
    assert_eq!(collect_rule_verdicts(&report, "(no rule)"), json!(["pass", "pass", "pass"]));
    assert!(report["runs"][2]["label"].as_str().unwrap().ends_with(" in excused.json"));
    let markdown = machine.run("report good.json bad.json --format markdown");
    assert!(
        !markdown
            .assert_exit_and_output(1, &["| claude-code | loc-project | pass | fail |"])
            .stdout
            .contains("loc-personal")
    );
}

#[test]
fn changes_name_each_scenario_and_only_the_later_run_counts() {
    let machine = create_machine_with_shards();
    machine
        .run("report bad.json --since 1.json 2.json 3.json")
        .assert_exit_and_output(1, &[": 1\n  found.yaml: pass → fail\n"]);
    machine
        .run("report good.json --since bad.json --format markdown")
        .assert_exit_and_output(0, &["| found.yaml | fail → pass |"]);
    machine.run("report bad.json --since bad.json --format markdown").assert_exit_and_output(1, &["None."]);
    machine.write_constant_adapter("other", r#"{"menu":[{"name":"deploy"}]}"#);
    machine
        .run("conform found.yaml --save other.json --timeout 200 --client claude-code -- ./other")
        .assert_exit_and_output(1, &[]);
    let changes = ["absent.yaml: pass → not run", "found.yaml: still fail, with another outcome"];
    machine.run("report other.json --since bad.json").assert_exit_and_output(1, &changes);
    machine.run("report good.json other.json --since bad.json").assert_exit_and_output(2, &["not 1 and 2"]);
    machine.run("conform absent.yaml --save absent.json").assert_exit_and_output(0, &[]);
    machine.run("report absent.json --since other.json").assert_exit_and_output(2, &["no scenario in common"]);
}

#[test]
fn every_format_warns_of_unchecked_or_newer_client() {
    let machine = TestEnvironment::new();
    let unchecked = Client::list_all().filter(|client| client.unchecked_reason.is_some());
    let targets = unchecked.map(|client| (client.id, "is unchecked")).chain([("claude-code@2.1.900", "is newer than")]);
    for (target, caveat) in targets {
        machine
            .run(&format!("conform --model {target} --shard 1/1 --save run.json --junit run.xml"))
            .assert_exit_and_output(0, &[caveat]);
        assert!(machine.read("run.xml").contains(caveat));
        FORMATS.iter().for_each(|format| {
            _ = machine.run(&format!("report run.json --format {format}")).assert_exit_and_output(0, &[caveat])
        });
    }
}

#[test]
fn junit_failures_match_run_failures() {
    let machine = create_machine_with_runs();
    machine.write("listed.yaml", FOUND.replace("menu", "listing"));
    machine.write("crash.yaml", format!("cwd: crash\n{ABSENT}"));
    machine.write_adapter("adapter", "discovery menu", "case $line in */repo/crash*) exit 1;; esac; echo {}");
    let conform = |more: &str| machine.run(&format!("conform {more} --timeout 200 --client claude-code -- ./adapter"));
    let output = conform(". --format junit --junit run.xml");
    output.assert_exit_and_output(
        1,
        &[r#"tests="4""#, r#"failures="1""#, r#"errors="1""#, "expected: .claude/skills/deploy", "rerun:"],
    );
    assert_eq!(output.stdout.matches(r#"<skipped message="unsupported"#).count(), 1);
    assert_eq!(machine.read("run.xml"), output.stdout);
    conform("found.yaml --write-baseline known.json --format junit")
        .assert_exit_and_output(0, &[r#"failures="0""#, r#"type="known""#]);
    machine
        .run("conform found.yaml --baseline known.json --format junit")
        .assert_exit_and_output(1, &[r#"failures="1""#, "stale"]);
}

#[test]
fn untrusted_text_is_escaped_in_every_format() {
    let machine = TestEnvironment::new();
    let name =
        json!({ "protocol": 1, "name": "</script><b>|*x*\n\u{1b}[2J\u{ffff}", "capabilities": ["discovery", "menu"] });
    machine.write_script(
        "adapter",
        &format!("read -r line; printf '%s\\n' '{name}'; while read -r line; do echo {{}}; done"),
    );
    machine.write("found.yaml", FOUND.replace("A project skill", "A <!--<script> & ]]>"));
    machine
        .run("conform . --save run.json --junit run.xml --timeout 200 --client claude-code -- ./adapter")
        .assert_exit_and_output(1, &[]);
    let [text, _, markdown, html] =
        FORMATS.map(|format| machine.run(&format!("report run.json --format {format}")).stdout);
    assert!(text.contains(r"\n\u{1b}[2J"), "{text}");
    assert!(markdown.contains(r"| \</script\>\<b\>\|\*x\*  \[2J"), "{markdown}");
    assert_eq!((html.matches("<script").count(), html.matches("</script").count()), (3, 3));
    let xml = machine.read("run.xml");
    assert!(xml.contains("&lt;!--&lt;script&gt; &amp; ]]&gt;") && !xml.contains(['\x1b', '\u{ffff}']), "{xml}");
}
