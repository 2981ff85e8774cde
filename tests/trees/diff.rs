//! `diff`: the kinds of change and their causes.

use std::process::Command;

use serde_json::json;

use crate::tree::{CommandOutput, SKILLSIM, Tree, collect_strings};

const DEPLOY: &str = ".claude/skills/deploy";
const SETTINGS: &str = ".claude/settings.json";
const GUARDED: &str = "description: Ship it\ndisable-model-invocation: true";

impl Tree {
    /// Each change as `kind name directories cause`, after checking the exit status against the regressions.
    pub fn list_changes(&self, flags: &str) -> Vec<String> {
        let output = self.run(&format!("diff {flags} --format json"));
        let changes = output.parse_json()["changes"].as_array().unwrap().clone();
        assert_eq!(output.exit_code, i32::from(changes.iter().any(|change| change["regression"] == true)));
        let format_change = |change: &serde_json::Value| {
            let [kind, name, path] =
                ["/kind", "/name", "/cause/path"].map(|key| change.pointer(key).unwrap().as_str().unwrap_or("-"));
            let line = change["cause"]["line"].as_u64().map(|line| format!(":{line}")).unwrap_or_default();
            format!("{kind} {name} {} {path}{line}", collect_strings(&change["directories"], "").join(","))
        };
        changes.iter().map(format_change).collect()
    }

    /// Checks the changes of the working tree, then commits it and checks that the two revisions give the same.
    #[track_caller]
    pub fn assert_changes(&self, expected: &[&str]) -> &Self {
        assert_eq!(self.list_changes("--base HEAD"), expected);
        assert_eq!(self.commit_all().list_changes("--base HEAD~1 --head HEAD"), expected);
        self
    }
}

#[test]
fn deleted_skill_is_one_regression_for_all_packages() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY)
        .write_skill("apps/api/.claude/skills/a")
        .write_skill("apps/web/.claude/skills/b")
        .commit_all();
    let report = tree.remove_path(DEPLOY).run_json("diff --base HEAD");
    let change = &report["changes"][0];
    let fields = ["client", "name", "kind", "path", "regression"].map(|key| &change[key]);
    assert_eq!(json!(fields), json!(["claude-code", "deploy", "removed", ".claude/skills/deploy/SKILL.md", true]));
    tree.assert_changes(&["removed deploy .,apps/api,apps/web .claude/skills/deploy/SKILL.md"]);
    assert_eq!(tree.list_changes("apps/web --base HEAD~1"), ["removed deploy apps/web .claude/skills/deploy/SKILL.md"]);
}

#[test]
fn additions_edits_and_moves_are_not_regressions() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY).write_skill(".claude/skills/lint").commit_all();
    tree.write_skill_with(DEPLOY, "description: Other words").write_skill(".claude/skills/new");
    std::fs::rename(tree.resolve_path(".claude/skills/lint"), tree.create_parents("shared/lint")).unwrap();
    tree.create_symlink(".claude/skills/lint", "../../shared/lint");
    tree.run("diff --base HEAD").assert_output(0, &["0 regressions and 3 other changes"]);
    tree.assert_changes(&[
        "edited deploy . .claude/skills/deploy/SKILL.md:3",
        "added new . .claude/skills/new/SKILL.md",
        "moved lint . shared/lint/SKILL.md",
    ]);
    tree.write_file("src/main.rs", "fn main() {}").assert_changes(&[]);
}

#[test]
fn frontmatter_regressions_name_their_line() {
    let cases = [
        ("description: Ship it", GUARDED, Some("disabled deploy")),
        (GUARDED, "description: Ship it", Some("guard-lost deploy")),
        ("description: Ship it", "description: Ship it\npaths: nothing/**", Some("conditional deploy")),
        ("description: a\npaths: src/**", "description: a\npaths: scr/**", Some("conditional deploy")),
        ("description: a\npaths: src/*.rs", "description: a\npaths: src/**", Some("edited deploy")),
        (
            "description: a\nallowed-tools: Bash(git log:*)",
            "description: a\nallowed-tools: Bash(git:*)",
            Some("tools-widened deploy"),
        ),
        ("description: a\nallowed-tools: Bash", "description: a\nallowed-tools: Bash(git:*)", Some("edited deploy")),
        ("description: a\ndisallowed-tools: Write", "description: a", Some("tools-widened deploy")),
        ("description: a", "description: a\nuser-invocable: false", Some("disabled deploy")),
        ("description: a\nlicense: MIT", "description: a\r\nlicense: MIT\r", None),
    ];
    let tree = Tree::new_repository();
    tree.write_file("src/main.rs", "");
    for (old_lines, new_lines, expected) in cases {
        tree.write_skill_with(DEPLOY, old_lines).commit_all().write_skill_with(DEPLOY, new_lines);
        let expected = Vec::from_iter(expected.map(|change| format!("{change} . {DEPLOY}/SKILL.md:4")));
        assert_eq!(tree.list_changes("--base HEAD"), expected, "{new_lines}");
    }
}

#[test]
fn broken_settings_revive_a_disabled_skill() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY).commit_all();
    tree.write_file(SETTINGS, "{\n\"skillOverrides\": {\n\"deploy\": \"off\"\n}\n}");
    tree.assert_changes(&["disabled deploy . .claude/settings.json:3"]);
    tree.write_file(SETTINGS, "{\n\"skillOverrides\": {\n\"deploy\": \"off\"\n} oops\n}");
    tree.assert_changes(&["guard-lost deploy . .claude/settings.json:4"]);
}

#[test]
fn package_skill_replaces_the_root_skill_only_in_its_package() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY).write_skill("apps/api/.claude/skills/a").commit_all();
    tree.write_skill_with("apps/web/.claude/skills/deploy", "description: The web one");
    tree.assert_changes(&["replaced deploy apps/web apps/web/.claude/skills/deploy/SKILL.md"]);
}

#[test]
fn symlink_target_and_plugin_changes_are_found() {
    let tree = Tree::new_repository();
    tree.write_skill_with("shared/deploy", GUARDED).create_symlink("apps/web/.claude/skills", "../../../shared");
    tree.write_file("tools/.claude-plugin/plugin.json", r#"{"name":"tools"}"#)
        .write_skill("tools/skills/lint")
        .commit_all();
    tree.write_skill_with("shared/deploy", "description: Ship it").remove_path("tools/skills");
    tree.assert_changes(&[
        "guard-lost deploy apps/web shared/deploy/SKILL.md:4",
        "removed tools:lint tools tools/skills/lint/SKILL.md",
    ]);
    tree.remove_path("apps/web/.claude/skills").assert_changes(&["removed deploy apps/web apps/web/.claude/skills"]);
}

#[test]
fn budget_losses_name_the_file_that_grew() {
    let tree = Tree::new_repository();
    tree.write_skills(".claude/skills", 4, 250).commit_all();
    tree.write_skill_with(".claude/skills/a-long", &format!("description: {}", "w".repeat(250)));
    let flags = "--env CLAUDE_CODE_DISABLE_BUNDLED_SKILLS=1 --env SLASH_COMMAND_TOOL_CHAR_BUDGET=1100";
    let changes = tree.list_changes(&format!("--base HEAD {flags}"));
    let is_loss = |change: &String| change.starts_with("description-") && change.ends_with("a-long/SKILL.md:3");
    assert!(is_loss(&changes[0]) && changes.last().unwrap().starts_with("added a-long"), "{changes:?}");
}

#[test]
fn each_client_has_its_own_changes() {
    let tree = Tree::new_repository();
    tree.write_skill(".agents/skills/deploy").commit_all().remove_path(".agents");
    let report = tree.run_json("diff --base HEAD --client claude-code,codex,copilot");
    assert_eq!(collect_strings(&report["changes"], "/client"), ["codex", "copilot"]);
}

#[test]
fn home_is_left_out_unless_given() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY).write_skill("~/.claude/skills/deploy").commit_all().remove_path(DEPLOY);
    assert_eq!(tree.list_changes("--base HEAD"), [""; 0]);
    let mut command = Command::new(SKILLSIM);
    command
        .args(["diff", "--base", "HEAD"])
        .current_dir(tree.resolve_path(""))
        .env_clear()
        .env("HOME", tree.resolve_path("~/"));
    CommandOutput::from_command(command).assert_output(1, &["removed `deploy`"]);
}

#[test]
fn releases_are_compared_without_git() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/synced");
    tree.run("diff --base-client claude-code").assert_output(0, &["No skill changes"]);
    let report = tree.run_json("diff --base-client claude-code@2.1.200 --client claude-code@2.1.358");
    let changes = report["changes"].as_array().unwrap();
    let change = changes.iter().find(|change| change["name"] == "synced").unwrap();
    assert_eq!(change["kind"], "removed");
    assert_eq!(change["cause"]["rules"].as_array().unwrap().len(), 1, "{change}");
    tree.run("diff --base-client codex --client copilot").assert_output(2, &["requires a release of codex"]);
}

#[test]
fn markdown_keeps_names_and_paths_in_code_spans() {
    let tree = Tree::new_repository();
    let name = "<img>@team`[x](y)";
    tree.write_file(format!("{name}/.claude/skills/deploy/SKILL.md"), "---\ndescription: a\n---\n")
        .commit_all()
        .remove_path(name);
    let output = tree.run("diff --base HEAD --format markdown");
    let outside_spans: String = output.stdout.split("``").step_by(2).collect();
    assert!(output.stdout.contains(name) && !outside_spans.contains(['<', '@', '[']), "{}", output.stdout);
}
