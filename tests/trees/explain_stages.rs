//! The text of each `explain` stage, and which files a query selects.

use crate::tree::{Tree, collect_strings};

fn create_tree_with_frontmatter(lines: &str) -> Tree {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", lines);
    tree
}

#[test]
fn valid_skill_passes_every_stage() {
    let stages = [
        ".claude/skills/a/SKILL.md loads",
        "Project skill, in .claude/skills.",
        "The frontmatter is valid.",
        "It is called `a`.",
        "`/a` runs it.",
        "The model is sent its description: Ship it",
        "A running session detects edits",
    ];
    let absent =
        ["A symlink resolves", "derives one", "short name", "This client ignores", "It shadows", "unspecified rule"];
    create_tree_with_frontmatter("description: Ship it")
        .run("explain a")
        .assert_output(0, &stages)
        .assert_output_lacks(&absent);
}

#[test]
fn found_stage_reports_origin() {
    let tree = Tree::new();
    tree.write_file(".claude/commands/go.md", "Go now.\n");
    tree.run("explain go")
        .assert_output(0, &["Project command file, in .claude/commands.", "derives one from the file"]);
    tree.write_skill("kit/skills/b")
        .run("explain kit:b --plugin-dir kit")
        .assert_output(0, &["A skill of the plugin `kit@inline`"]);
    tree.write_skill("store/c").create_symlink(".claude/skills/c", "../../store/c");
    tree.run("explain c")
        .assert_output(0, &["A symlink resolves to store/c/SKILL.md"])
        .assert_output_lacks(&["does not load"]);
    tree.run("explain store/c").assert_output(0, &[".claude/skills/c/SKILL.md loads"]);
    tree.run("explain proactive").assert_output(0, &["It ships with the client.", "`/loop` or `/proactive` runs it."]);
}

#[test]
fn typed_and_listed_stages_report_invocability() {
    create_tree_with_frontmatter("description: A\nuser-invocable: false")
        .run("explain a")
        .assert_output(0, &["The user cannot invoke it."]);
    let guarded = create_tree_with_frontmatter("description: A\ndisable-model-invocation: true");
    guarded
        .run("explain a")
        .assert_output(0, &["not listed to the model, because of `disable-model"])
        .assert_output_lacks(&["This client ignores"]);
    guarded.run("explain a --client opencode").assert_output(0, &["client ignores `disable-model-invocation`"]);

    let tree = create_tree_with_frontmatter("description: A");
    let explain_with_override =
        |state: &str| tree.run(&format!(r#"explain a --settings {{"skillOverrides":{{"a":"{state}"}}}}"#));
    explain_with_override("name-only")
        .assert_output(0, &["Settings let the model see only its name (the flag --settings)."]);
    explain_with_override("user-invocable-only")
        .assert_output(0, &["It is not listed to the model (the flag --settings)."])
        .assert_output_lacks(&["because of"]);
    explain_with_override("off").assert_output(1, &["listed Settings disable it (the flag", "without --settings"]);

    tree.write_skill(".agents/skills/b").write_skill(".codex/skills/b").write_skill(".agents/skills/c");
    tree.run("explain c --client codex")
        .assert_output(0, &["`$c` runs it.", "is sent its name, and no description", "detects edits"]);
    tree.run("explain c --client agentskills")
        .assert_output(0, &["`/c` runs it."])
        .assert_output_lacks(&["A running session"]);
    tree.run("explain c --client copilot")
        .assert_output(0, &["only after a reload"])
        .assert_output_lacks(&["detects edits"]);
    let duplicate_messages = [
        ".agents/skills/b/SKILL.md has the same name, and both",
        ".codex/skills/b/SKILL.md has the same name, and both",
        "No name runs",
        "Rename one",
    ];
    tree.run("explain b --client codex")
        .assert_output(0, &duplicate_messages)
        .assert_output_lacks(&["It shadows", "is shadowed"]);
}

#[test]
fn truncated_or_dropped_description_reports_size() {
    let tree = create_tree_with_frontmatter(&format!("description: {}", "w".repeat(2000)));
    tree.run("explain a").assert_output(0, &["is sent 1536 of the 2000 characters"]);
    let dropped =
        ["dropped to fit the listing's budget of 50 characters", "Shorten descriptions", "SLASH_COMMAND_TOOL"];
    tree.run("explain a --env SLASH_COMMAND_TOOL_CHAR_BUDGET=50").assert_output(0, &dropped);
}

#[test]
fn name_conflict_is_reported_for_both_skills_only() {
    let tree = Tree::new();
    tree.write_skill("~/.claude/skills/a").write_skill(".claude/skills/a").write_skill(".claude/skills/b");
    let both =
        ["It shadows .claude/skills/a/SKILL.md.", "named The name `a` is taken by ~/.claude/skills/a", "Rename one"];
    tree.run("explain a").assert_output(0, &both).assert_output_lacks(&["skills/b", "unspecified rule", "same file"]);
    tree.run("explain ../home/.claude/skills/a").assert_output(0, &both).assert_output_lacks(&["skills/b"]);
    assert_eq!(collect_strings(&tree.run_json("explain a")["clients"][0]["files"], "/verdict"), ["loads", "hidden"]);

    tree.write_file(".claude/skills/a/SKILL.md", "---\nname: other\ndescription: A\n---\nSteps.\n");
    tree.run("explain other").assert_output(0, &["though this copy can still be reached", "`/other` runs it."]);
}

#[test]
fn name_query_matches_directory_display_and_qualified_names() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a").write_skill("web/.claude/skills/a").write_skill("kit/skills/b");
    tree.write_file(".claude/skills/folder/SKILL.md", "---\nname: label\ndescription: A\npaths: src\n---\nSteps.\n");
    for name in ["folder", "label"] {
        tree.run(&format!("explain {name}"))
            .assert_output(1, &["(`paths` in .claude/skills/folder/SKILL.md:4)", "`--touch FILE`"])
            .assert_output_lacks(&["skills/a"]);
    }
    tree.run("explain web:a")
        .assert_output(1, &["loads when a file in web is first read"])
        .assert_output_lacks(&["Project skill, in .claude"]);
    tree.run("explain a --touch web/x").assert_output(0, &["It is called `a`.", "It is called `web:a`."]);
    tree.run("explain b --plugin-dir kit").assert_output(0, &["`/kit:b` or `/b` runs it."]);
    tree.run("explain api:a").assert_output(1, &["No skill or file"]);
}

#[test]
fn skill_of_other_session_reports_load_condition() {
    let tree = Tree::new();
    tree.write_skill("web/.claude/skills/a")
        .write_skill("web/.agents/skills/b")
        .write_file("web/.claude/commands/c.md", "Go.\n");
    tree.write_file("kit/.claude-plugin/plugin.json", r#"{"name":"kit"}"#).write_skill("kit/skills/d");
    tree.run("explain a").assert_output(1, &["Have the agent read a file in web"]);
    let needs_other_session = ["It belongs to web, which this session does not load", "Start the session in web"];
    tree.run("explain b --client codex").assert_output(1, &needs_other_session).assert_output_lacks(&["Git ignores"]);
    tree.run("explain c").assert_output(1, &needs_other_session);
    tree.run("explain d").assert_output(1, &["It belongs to the plugin in kit", "`--plugin-dir`"]);
    tree.run("explain a --client codex")
        .assert_output(1, &["in a project it reads", ".agents/skills"])
        .assert_output_lacks(&["commands"]);
}

#[test]
fn undiscovered_path_is_classified() {
    let tree = Tree::new();
    tree.write_file("docs/a/notes.txt", "")
        .write_file("docs/b/skill.md", "Steps.\n")
        .create_symlink("docs/c", "gone")
        .write_skill("docs/d");
    tree.run("explain docs/a").assert_output(1, &["The directory has no SKILL.md.", "Add a SKILL.md."]);
    tree.run("explain docs/b").assert_output(1, &["in capitals", "Rename the file to SKILL.md."]);
    tree.run("explain docs/c").assert_output(1, &["The symlink's target does not exist."]);
    tree.run("explain docs/d")
        .assert_output(1, &["does not read that directory"])
        .assert_output_lacks(&["in capitals"]);
    tree.run("explain docs/a/notes.txt")
        .assert_output(1, &["does not read that directory"])
        .assert_output_lacks(&["in capitals"]);
}

#[test]
fn only_broken_root_is_reported_for_other_skills() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").create_symlink(".claude/skills/b", "gone");
    tree.run("explain a")
        .assert_output(1, &["does not read that directory"])
        .assert_output_lacks(&["target does not exist"]);
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").write_skill("~/.claude/skills/b").create_symlink(".claude/skills", "gone");
    tree.run("explain a").assert_output(1, &[".claude/skills does not load", "target does not exist"]);
    tree.run("explain b").assert_output(0, &[]).assert_output_lacks(&["target does not exist"]);
    tree.run("explain loop").assert_output(0, &[]).assert_output_lacks(&["target does not exist"]);
}

#[test]
fn symlink_inside_skill_is_reported_only_if_scanned() {
    let tree = create_tree_with_frontmatter("description: A");
    tree.write_file("data/x", "")
        .create_symlink(".claude/skills/a/data", "../../../data")
        .create_symlink(".claude/skills/a/x", "../../../data/x");
    tree.write_file(".claude/skills/a/docs/y", "");
    let output = tree.run("explain a --client opencode");
    output
        .assert_output(0, &["follows the symlink .claude/skills/a/data"])
        .assert_output_lacks(&["skills/a/x", "skills/a/docs"]);
    tree.run("explain a").assert_output(0, &[]).assert_output_lacks(&["follows the symlink"]);
}

#[test]
fn partial_nested_search_is_reported() {
    let create_tree = |parent: &str, count: usize| {
        let tree = Tree::new();
        (0..count).for_each(|number| _ = tree.write_file(format!("{parent}f{number:03}/x"), ""));
        tree.write_skill("a/b/.claude/skills/near").write_skill(".hidden/.claude/skills/unseen");
        tree
    };
    let partial = "stopped at 256 directories";
    create_tree("many/", 200)
        .run("list")
        .assert_output(0, &["a/b/.claude/skills/near"])
        .assert_output_lacks(&[partial, "unseen"]);
    create_tree("many/", 256).run("list").assert_output(0, &["a/b/.claude/skills/near", partial]);
    create_tree("", 300).run("list").assert_output(0, &[partial]);
}

#[test]
fn skill_in_sibling_directory_needs_another_session() {
    let tree = Tree::new();
    tree.write_skill("web/.claude/skills/a").write_file("api/x", "").write_skill(".agents/skills/b");
    tree.run("explain a api")
        .assert_output(1, &["Start the session in"])
        .assert_output_lacks(&["Have the agent read a file"]);
    tree.run("explain b").assert_output(1, &["in a project it reads .claude/skills."]);
}

#[test]
fn unwatched_root_needs_reload() {
    let tree = Tree::new();
    tree.write_skill("../system/etc/claude-code/.claude/skills/a");
    tree.run("explain a").assert_output(0, &["only after a reload"]).assert_output_lacks(&["detects edits"]);
}

#[test]
fn unspecified_winner_is_noted_on_shadowed_copy() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a").write_skill(".agents/skills/a");
    let files = &tree.run_json("explain a --client opencode")["clients"][0]["files"];
    assert_eq!([0, 1].map(|index| files[index].to_string().contains("may pick another")), [false, true]);
}

#[test]
fn unqualified_query_matches_qualified_name() {
    let tree = Tree::new();
    tree.write_file(".claude/commands/team/go.md", "Go.\n").write_skill(".claude/skills/unrelated");
    tree.run("explain go").assert_output(0, &["It is called `team:go`."]).assert_output_lacks(&["unrelated"]);
}
