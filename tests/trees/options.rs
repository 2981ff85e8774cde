//! How flags, the process's variables and `skillsim.toml` select clients and configure them.

use std::process::Command;

use crate::tree::{CommandOutput, SKILLSIM, Tree, collect_strings};

#[test]
fn client_list_selects_each_client_once() {
    let tree = Tree::new();
    let listing = tree.run_json("list --client gemini,codex,gemini");
    let clients = collect_strings(&listing["clients"], "/client");
    assert_eq!(Vec::from_iter(clients.iter().filter_map(|client| client.split('@').next())), ["gemini", "codex"]);
    tree.run("scan --client codex,nobody").assert_output(2, &["--client", "unknown client `nobody`"]);
    tree.run("list --client claude-code@2.1.257,claude-code").assert_output(2, &["two releases"]);
}

#[test]
fn unsupported_flag_or_variable_is_refused() {
    let tree = Tree::new();
    for command in ["list", "explain a", "scan"] {
        tree.run(&format!("{command} --client claude-code,codex --plugin-dir ."))
            .assert_output(2, &["codex does not support --plugin-dir"]);
        tree.run(&format!("{command} --client codex --env CLAUDE_CONFIG_DIR=/x"))
            .assert_output(2, &["--env CLAUDE_CONFIG_DIR", "CODEX_HOME"]);
    }
    tree.run("list --client all --bare --env CODEX_HOME=/x").assert_output(0, &[]);
    tree.run("scan --touch x").assert_output(2, &["--touch"]);
}

#[test]
fn process_variables_apply_only_without_home_flag() {
    let tree = Tree::new();
    tree.write_skill("~/moved/skills/exported").write_skill("~/other/skills/flagged");
    let run_list = |flags: &[&str]| {
        let mut command = Command::new(SKILLSIM);
        command.args(["list", "--system-root", "../system"]).args(flags).current_dir(tree.resolve_path("")).env_clear();
        command.env("HOME", tree.resolve_path("~")).env("CLAUDE_CONFIG_DIR", tree.resolve_path("~/moved"));
        CommandOutput::from_command(command)
    };
    run_list(&[]).assert_output(0, &["exported"]);
    run_list(&["--home", "../home"]).assert_output(0, &[]).assert_output_lacks(&["exported"]);
    let variable = format!("CLAUDE_CONFIG_DIR={}", tree.resolve_path("~/other").display());
    run_list(&["--env", &variable]).assert_output(0, &["flagged"]).assert_output_lacks(&["exported"]);
}

#[test]
fn config_selects_clients_unless_flag_does() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a").write_file("web/x", "");
    tree.write_file("skillsim.toml", "\u{feff}clients = [\r\n\"codex\",\r\n\"gemini\"]\r\n");
    assert_eq!(tree.scan_problems(""), ["missed /repo/.claude/skills/a codex,gemini"]);
    assert_eq!(tree.run_json("list web")["clients"].as_array().unwrap().len(), 2);
    assert_eq!(tree.scan_problems("--client claude-code"), [""; 0]);
}

#[test]
fn llm_comes_from_flag_then_config() {
    let tree = Tree::new();
    let get_budget = |flags: &str| tree.run_json(&format!("list{flags}"))["listing_budget"].as_u64().unwrap();
    let (small_budget, large_budget) = (get_budget(" --llm claude-haiku-4-5"), get_budget(" --llm sonnet[1m]"));
    assert!(small_budget < large_budget);
    tree.write_file("skillsim.toml", "[llm]\nclaude-code = \"claude-haiku-4-5\"\n");
    assert_eq!([get_budget(""), get_budget(" --llm sonnet[1m]")], [small_budget, large_budget]);
}

#[test]
fn excluded_or_demoted_problem_neither_fails_nor_makes_baseline_stale() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").write_skill_with("fixtures/.claude/skills/b", "description: \"Open");
    tree.run("scan --write-baseline known.json").assert_output(0, &["2 known"]);
    tree.write_file("skillsim.toml", "exclude = [\"fixtures/\"]\n[severity]\nmissed = \"error\"\n");
    tree.run("scan").assert_output(1, &["error missed", "1 skill, 1 problem"]).assert_output_lacks(&["fixtures"]);
    for (severity, summary) in [("note", "0 problems, 1 note"), ("off", "0 problems")] {
        tree.write_file("skillsim.toml", format!("exclude = [\"fixtures/\"]\nseverity.missed = \"{severity}\"\n"));
        tree.run("scan").assert_output(0, &[summary]);
        tree.run("scan --baseline known.json").assert_output(0, &[summary]);
    }
}

#[test]
fn invalid_config_is_refused_with_its_line() {
    let cases: [(&[u8], &[&str]); 5] = [
        (b"\nclient = []", &["skillsim.toml:2", "unknown field `client`"]),
        (b"clients = [\n\"codex\",\n\"nobody\"]", &["skillsim.toml:3", "unknown client `nobody`"]),
        (b"[severity]\nmissed = \"fatal\"", &["skillsim.toml:2", "`warning`"]),
        (b"[llm]\nclaude = \"x\"", &["skillsim.toml:2", "unknown client `claude`"]),
        (b"\xff\xfea\0", &["skillsim.toml:1", "not UTF-8"]),
    ];
    for (text, substrings) in cases {
        Tree::new().write_file("skillsim.toml", text).run("scan").assert_output(2, substrings);
    }
}
