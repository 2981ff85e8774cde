//! Every scenario file in a directory is run, or counted as not selected.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::harness::{ABSENT, TestEnvironment};

fn create_machine(files: &[(&str, &str)]) -> TestEnvironment {
    let machine = TestEnvironment::new();
    for (name, text) in files {
        fs::create_dir_all(machine.resolve_path(name).parent().unwrap()).unwrap();
        machine.write(name, text);
    }
    machine
}

fn collect_result_names(run: &Value) -> Value {
    run["results"].as_array().unwrap().iter().map(|result| result["name"].clone()).collect()
}

#[test]
fn runs_symlinked_directories_and_uppercase_extensions_once() {
    let machine = create_machine(&[("checks/b/a.YAML", ABSENT), ("checks/c.Yml", ABSENT), ("shared/d.yaml", ABSENT)]);
    for (path, target) in [("checks/a", "b"), ("checks/more", "../shared"), ("shared/back", "../checks")] {
        symlink(target, machine.resolve_path(path)).unwrap();
    }
    let run = machine.run("conform checks ./checks/c.Yml --format json").assert_exit_and_output(0, &[]).parse_json();
    assert_eq!(collect_result_names(&run), json!(["checks/b/a.YAML", "checks/c.Yml", "checks/more/d.yaml"]));
    assert_eq!(run["not_selected"], json!([]));
}

#[test]
fn counts_each_scenario_that_is_not_run() {
    let machine = create_machine(&[
        ("checks/run-a.yaml", ABSENT),
        ("checks/run-later.yaml", &format!("versions: '>=9'\n{ABSENT}")),
        ("checks/run-codex.yaml", &ABSENT.replace("claude-code", "codex")),
        ("checks/other.yaml", ABSENT),
        ("checks/.drafts/a.yaml", ABSENT),
        ("checks/.github/ci.yml", "jobs: {}"),
    ]);
    symlink("nowhere", machine.resolve_path("checks/broken")).unwrap();
    symlink("..", machine.resolve_path("checks/up")).unwrap();
    let output = machine.run("conform checks --model claude-code --name run- --save run.json --junit run.xml");
    let line = "1 not selected, with `versions` that exclude this release: checks/run-later.yaml";
    output.assert_exit_and_output(0, &["1 pass", line]);
    assert!(machine.read("run.xml").contains(line));
    let expected = [
        ("broken", "broken-symlink"),
        ("up", "ancestor-symlink"),
        (".drafts/a.yaml", "hidden"),
        ("other.yaml", "filtered"),
        ("run-codex.yaml", "other-client"),
        ("run-later.yaml", "other-release"),
    ];
    let expected = expected.map(|(name, reason)| json!({ "name": format!("checks/{name}"), "reason": reason }));
    assert_eq!(machine.read_json("run.json")["not_selected"], json!(expected));
    machine.run("conform checks/run-later.yaml").assert_exit_and_output(2, &["nothing was evaluated", line]);
}
