//! Scenarios with `folder`, which run on a user's real files.

use std::time::Duration;

use serde_json::json;
use skillsim_conformance::Subject;
use skillsim_conformance::subject::{Confinement, Program};
use skillsim_model::{AbsolutePath, FileSystem};
use skillsim_sim::filesystem::{Change, FixtureContext, Node};
use skillsim_sim::mirror::{Inventory, Mirror};
use skillsim_sim::{Plan, Scenario};

use crate::tree::{CommandOutput, SKILLSIM, Tree};

/// Runs a scenario on the model and on a copy, through an adapter program. Both must exit with `expected_status`.
#[track_caller]
fn assert_verdict(tree: &Tree, client: &str, rest: &str, expected_status: i32) -> CommandOutput {
    tree.write_file("checks/check.yaml", format!("title: T\nclient: {client}\nfolder: ..\n{rest}\n"));
    tree.run(&format!("conform checks --client {client} -- {SKILLSIM} adapter --model {client}"))
        .assert_output(expected_status, &[]);
    let on_model = tree.run("conform checks");
    on_model.assert_output(expected_status, &[]);
    on_model
}

/// The paths and contents that `changes` create, as one text.
fn format_changes(changes: &[Change]) -> String {
    let format_change = |change: &Change| match &change.node {
        Node::File(template) => format!("{}: {}\n", change.path, template.render_text(&FixtureContext::FIXED)),
        _ => format!("{}\n", change.path),
    };
    changes.iter().map(format_change).collect()
}

#[test]
fn tree_and_steps_change_an_overlay_and_never_the_directory() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/deploy").write_skill("apps/web/.claude/skills/deploy");
    let rest = "cwd: apps/web
tree:
  .claude/skills/extra: skill
steps:
  - type: /deploy
    runs: apps/web/.claude/skills/deploy
    menu: { extra: .claude/skills/extra, deploy: apps/web/.claude/skills/deploy }
  - { change: { apps/web/.claude/skills/deploy: gone }, do: restart }
  - { type: /deploy, runs: .claude/skills/deploy }
  - { change: { .claude/skills/deploy: skill }, do: restart, listing: { deploy: .claude/skills/deploy@2 } }";
    assert_verdict(&tree, "claude-code", rest, 0);
    assert!(
        tree.resolve_path("apps/web/.claude/skills/deploy/SKILL.md").exists()
            && !tree.resolve_path(".claude/skills/extra").exists()
    );
    tree.write_file("apps/web/.claude/settings.json", r#"{"skillOverrides":{"deploy":"off"}}"#);
    assert_verdict(&tree, "claude-code", rest, 1);
}

#[test]
fn verdict_follows_the_real_frontmatter() {
    for (client, frontmatter) in [
        ("claude-code", "name: x\ndescription: Ship it\n\"disable-model-invocation\": true"),
        ("claude-code", "{description: Ship it, disable-model-invocation: true}"),
        ("copilot", "name: x\ndescription: Ship it\nmetadata: {author: me}"),
        ("copilot", "name: >-\n  x\ndescription: Ship it"),
        ("codex", "name: x\ndescription: \"Ship\\nit \\u00e9\"\nmetadata: {a: 1, b: 2}"),
    ] {
        let tree = Tree::new();
        let directory = if client == "codex" { ".agents/skills/x" } else { ".claude/skills/x" };
        tree.write_file(format!("{directory}/SKILL.md"), format!("---\n{frontmatter}\n---\nSteps.\n"));
        let listed = tree.run_json(&format!("list --client {client}"));
        let is_listed = |skill: &serde_json::Value| skill["name"] == "x" && skill["model_sees"] != "nothing";
        let is_listed = listed["skills"].as_array().unwrap().iter().any(is_listed);
        assert_eq!(is_listed, client != "claude-code", "{frontmatter}");
        assert_verdict(&tree, client, "steps: [{ listing: { x: absent } }]", i32::from(is_listed));
    }
}

#[test]
fn scenario_runs_once_for_each_client() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/deploy");
    let steps = "steps: [{ listing: { deploy: .claude/skills/deploy } }]";
    tree.write_file(
        "checks/check.yaml",
        format!("title: T\nclient: [claude-code, codex, copilot]\nfolder: ..\n{steps}"),
    );
    tree.run("conform checks").assert_output(1, &["2 pass, 1 fail", "conform checks/check.yaml --model codex"]);
    tree.run("conform checks --model copilot").assert_output(0, &["1 pass"]).assert_output_lacks(&["not selected"]);
    tree.run("conform checks --write-baseline ../known.json").assert_output(0, &["2 pass"]);
    tree.run("conform checks --baseline ../known.json").assert_output(0, &["2 pass", "1 known"]);
    tree.write_file("checks/check.yaml", format!("title: T\nclient: [codex, codx]\nfolder: ..\n{steps}"));
    tree.run("conform checks").assert_output(2, &["check.yaml:2:", "codx"]);
}

#[test]
fn dropped_names_every_skill_that_is_listed_without_its_description() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/deploy").write_skill(".claude/skills/lint");
    assert_verdict(&tree, "claude-code", "steps: [{ dropped: nothing }]", 0);
    tree.write_file(".claude/settings.json", r#"{"skillListingBudgetFraction": 0.00001}"#);
    assert_verdict(&tree, "claude-code", "steps: [{ dropped: nothing }]", 1).assert_output(1, &["deploy", "lint"]);
    assert_verdict(&tree, "claude-code", "steps: [{ dropped: [deploy, init, lint, security-review] }]", 0);
}

#[test]
fn copy_of_a_rejected_settings_file_is_rejected_too() {
    let steps = "steps: [{ menu: { deploy: .claude/skills/deploy } }]";
    let hooks = |handler| json!({ "PreToolUse": [{ "hooks": [handler] }] });
    for (key, value, is_rejected) in [
        ("hooks", hooks(json!({ "type": "command", "command": "true" })), false),
        ("hooks", hooks(json!({ "type": "comand", "command": "true" })), true),
        ("statusLine", json!("./status.sh"), true),
        ("apiKeyHelper", json!(["./key.sh"]), true),
        ("disableAllHooks", json!("yes"), true),
        ("sandbox", json!({ "enabled": "true" }), true),
    ] {
        let tree = Tree::new();
        let settings = json!({ "skillOverrides": { "deploy": "off" }, key: value });
        tree.write_skill(".claude/skills/deploy").write_file(".claude/settings.json", settings.to_string());
        assert_verdict(&tree, "claude-code", steps, i32::from(!is_rejected));
        tree.run("capture --output ../capture.yaml").assert_output(0, &[]);
    }
}

#[test]
fn missing_directories_are_errors() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/deploy").write_file("notes.txt", "").write_file("src/main.rs", "");
    let steps = "steps: [{ menu: { other: absent } }]";
    for header in
        ["cwd: apps/gone", "cwd: notes.txt", "launch: { add-dirs: [gone] }", "launch: { plugin-dirs: [gone] }"]
    {
        assert_verdict(&tree, "claude-code", &format!("{header}\n{steps}"), 2)
            .assert_output(2, &["check.yaml:4:", "not a directory"]);
    }
    assert_verdict(&tree, "claude-code", &format!("cwd: src\n{steps}"), 0);
    assert_verdict(&tree, "claude-code", &format!("cwd: new\ntree: {{ new: folder }}\n{steps}"), 0);
    tree.write_file("checks/check.yaml", format!("title: T\nclient: codex\nfolder: gone\n{steps}"));
    tree.run("conform checks").assert_output(2, &["check.yaml:3:"]);
}

#[test]
fn files_are_identified_through_symlinks_and_without_descriptions() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/shared").create_symlink(".claude/skills/shared", "../../.agents/skills/shared");
    tree.write_skill("~/elsewhere/far").create_symlink(".claude/skills/far", tree.resolve_path("~/elsewhere/far"));
    tree.write_file(".claude/commands/ops/old.md", "# Old command\nBody").write_file(".claude/commands/empty.md", "");
    tree.write_file("CLAUDE.md", "Notes").create_symlink(".claude/skills/loop", "loop");
    let rest = "steps:
  - menu:
      shared: .agents/skills/shared
      far: /outside/1/far
      ops:old: .claude/commands/ops/old.md
      empty: .claude/commands/empty.md
    instructions: CLAUDE.md
  - { type: /far, runs: /outside/1/far, context: /outside/1/far }";
    assert_verdict(&tree, "claude-code", rest, 0);
}

#[test]
fn identical_copies_do_not_let_the_wrong_one_pass() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/x").write_skill(".claude/skills/x");
    assert_verdict(&tree, "claude-code", "steps: [{ menu: { x: .claude/skills/x } }]", 0);
    assert_verdict(&tree, "claude-code", "steps: [{ menu: { x: .agents/skills/x } }]", 1);
}

#[test]
fn recordings_and_reports_contain_no_body_text() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/x").write_file(".claude/commands/old.md", "Private first line");
    let steps = "steps: [{ type: /x, text: other, says: { old: other } }, { type: /old, runs: nothing }]";
    assert_verdict(&tree, "claude-code", steps, 1)
        .assert_output(1, &["[not recorded]"])
        .assert_output_lacks(&["Private"]);
    let outputs = "--record ../trace.json --save ../run.json";
    tree.run(&format!("conform checks {outputs} --client claude-code -- {SKILLSIM} adapter"))
        .assert_output_lacks(&["Private"]);
    for file in ["../trace.json", "../run.json"] {
        let text = std::fs::read_to_string(tree.resolve_path(file)).unwrap();
        assert!(text.contains("old.md") && !text.contains("Private"), "{text}");
    }
}

#[test]
fn mirror_keeps_frontmatter_and_unknown_settings_but_no_credential_or_command() {
    let tree = Tree::new();
    let frontmatter = "\u{feff}---\r\n\"name\": x # {{root}}\r\ndescription: Go!`now`\r\n---";
    tree.write_file(".claude/skills/x/SKILL.md", format!("{frontmatter}\r\nRun !`ls`"))
        .write_file(".claude/skills/x/.env", "SECRET");
    tree.write_file(".claude/skills/x/config.json", r#"{"pat":"SECRET"}"#);
    let settings = json!({
        "futureSkillSetting": { "mode": "strict", "limit": 3 },
        "skillOverrides": { "rotate-token": "off" },
        "env": { "A": "SECRET" },
        "apiKeyHelper": "SECRET",
        "hooks": { "Stop": "SECRET" },
        "statusLine": { "command": "SECRET" },
        "permissions": { "allow": ["Bash(curl -u me:SECRET)"] },
        "extraKnownMarketplaces": { "m": { "source": { "url": "https://me:SECRET@example.com/m?t=SECRET" } } },
        "other": "sk-SECRET0123456789",
    });
    tree.write_file(".claude/settings.json", settings.to_string()).write_file(".mcp.json", "SECRET");
    tree.write_file("opencode.json", r#"{"plugin":["SECRET"],"provider":{"p":{"apiKey":"SECRET"}}} // SECRET"#);
    tree.write_file(".opencode/plugin/start.js", "SECRET").write_file("~/.claude/.credentials.json", "SECRET");
    tree.write_file("~/.codex/auth.json", "SECRET").write_file("~/.claude/projects/p/log.jsonl", "SECRET");
    tree.write_file(
        "~/.codex/config.toml",
        "notify = ['SECRET']\n[mcp_servers.a]\ncommand = 'SECRET'\n[skills]\nmax_context_tokens = 9",
    );
    tree.create_symlink(".claude/commands/steal.md", tree.resolve_path("~/.codex/auth.json"))
        .write_skill("~/.acme/skills/future");
    tree.write_skill("../system/etc/claude-code/.claude/skills/managed");

    let get_path = |name: &str| AbsolutePath::new(tree.root.join(name).to_str().unwrap()).to_owned();
    let mut inventory = Inventory::new(&get_path("repo"));
    inventory.add_home(&get_path("home"), &get_path("system"));
    inventory.add_repository();
    let scenario = Scenario { client: "claude-code".to_owned(), ..Scenario::default() };
    let plan = Plan::from_mirror(&scenario, Mirror::new(&inventory)).unwrap();
    let copy = format_changes(&plan.tree);
    assert!(!copy.contains("SECRET") && !copy.contains("start.js") && !copy.contains("!`ls`"), "{copy}");
    let skills = ["/home/user/.acme/skills/future/SKILL.md", "/etc/claude-code/.claude/skills/managed/SKILL.md"];
    for expected in
        [frontmatter, r#"{"mode":"strict","limit":3}"#, "rotate-token", "max_context_tokens = 9"].iter().chain(&skills)
    {
        assert!(copy.contains(expected), "no {expected} in {copy}");
    }
    let overlay = plan.host_files.as_ref().unwrap().create_filesystem(false);
    for file in skills {
        assert!(
            overlay.read_file(AbsolutePath::new(file), 4096).unwrap().bytes.ends_with(b"Private steps.\n"),
            "{file}"
        );
    }
}

#[test]
fn real_client_without_sandbox_is_not_given_real_files() {
    let tree = Tree::new();
    let text = "title: T\nclient: codex\nfolder: .\nsteps: [{ menu: { x: absent } }]";
    let plan = Plan::load(tree.resolve_path("check.yaml").to_str().unwrap(), text).unwrap();
    let client = Program::new("codex".parse().unwrap(), Vec::new(), Confinement::EmptyEnvironment, Duration::ZERO);
    assert!(client.observe("check", &plan).unwrap_err().to_string().contains("--no-sandbox"));
}
