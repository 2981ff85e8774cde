use serde_json::json;

use crate::tree::{Tree, collect_strings};

fn create_monorepo() -> Tree {
    let tree = Tree::new();
    tree.write_skill("~/.claude/skills/deploy")
        .write_skill(".claude/skills/deploy")
        .write_skill("apps/web/.claude/skills/preview");
    tree.write_skill_with(".claude/skills/go", "description: Go\npaths: \"**/*.go\"");
    tree.write_skill(".agents/skills/shared").create_symlink(".claude/skills/shared", "../../.agents/skills/shared");
    tree.write_skill(&format!(".claude/skills/{}", "long-".repeat(12) + "name"));
    tree
}

#[test]
fn table_fits_80_columns_and_shows_shadowed_pending_and_budget() {
    let tree = create_monorepo();
    let output = tree.run("list");
    output.assert_output(
        0,
        &["deploy yes description ~/.claude/skills/", "Shadowed .claude/skills/deploy the name `deploy` is taken"],
    );
    output.assert_output(
        0,
        &[
            "in their directory is accessed apps/web/.claude/skills/preview",
            "`paths` is accessed .claude/skills/go",
            "of 30000 characters",
        ],
    );
    for output in [output, tree.run("list --client all")] {
        assert_eq!(output.stdout.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn file_access_moves_skill_from_not_loaded_to_skills() {
    let tree = create_monorepo();
    let file = tree.resolve_path("apps/web/.claude/skills/preview/SKILL.md");
    for (flags, has, lacks) in [("", "not_loaded", "skills"), (" --touch apps/web/x", "skills", "not_loaded")] {
        let listing = tree.run_json(&format!("list{flags}"));
        let is_in = |list: &str| collect_strings(&listing[list], "/path").contains(&file.to_str().unwrap());
        assert!(is_in(has) && !is_in(lacks), "{listing}");
    }
}

#[test]
fn json_has_documented_fields() {
    let tree = Tree::new();
    let listing = tree.write_skill(".claude/skills/a").write_skill(".agents/skills/b").run_json("list");
    let fields = ["name", "path", "typed_as", "description", "model_sees"].map(|key| &listing["skills"][0][key]);
    let file = tree.resolve_path(".claude/skills/a/SKILL.md");
    assert_eq!(json!(fields), json!(["a", file, ["a"], "Private words about the work", "description"]));
    let (path, reason) = (tree.resolve_path(".agents/skills/b/SKILL.md"), "this client does not read that directory");
    assert_eq!(listing["not_loaded"], json!([{ "path": path, "rules": ["loc-no-agents-dir"], "reason": reason }]));
}

#[test]
fn client_all_shows_one_column_per_client() {
    let tree = Tree::new();
    tree.write_skill(".github/skills/a");
    tree.run("list --client all")
        .assert_output(0, &["FILE claude codex cursor copilot gemini opencode", "a - - - yes - -"]);
    let all = tree.run_json("list --client all");
    let has_skill =
        all["clients"].as_array().unwrap().iter().map(|item| collect_strings(&item["skills"], "/name").contains(&"a"));
    assert_eq!(has_skill.collect::<Vec<_>>(), [false, false, false, true, false, false]);
}

#[test]
fn unchecked_client_warning_is_in_every_format() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").create_symlink(".claude/skills/a", "../../.agents/skills/a");
    let commands =
        ["list", "explain a", "scan"].map(|command| [command.to_owned(), format!("{command} --format json")]);
    for command in commands.concat().into_iter().chain(["scan --format sarif".to_owned()]) {
        for client in ["cursor", "all"] {
            assert!(
                tree.run(&format!("{command} --client {client}")).stdout.contains("cursor is unchecked"),
                "{command}"
            );
        }
    }
    tree.run("capture --client cursor").assert_output(0, &["# cursor is unchecked"]);
}
