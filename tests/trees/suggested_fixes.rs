//! For each way in which a file fails, the line and the fix that `explain` gives.

use crate::tree::Tree;

fn explain_file(client: &str, text: &str) -> crate::tree::CommandOutput {
    let tree = Tree::new();
    tree.write_file(".agents/skills/a/SKILL.md", text).create_symlink(".claude/skills", "../.agents/skills");
    tree.run(&format!("explain a --client {client}"))
}

#[test]
fn each_frontmatter_error_has_line_and_fix() {
    let cases: [(&str, &str, i32, &[&str]); 9] = [
        ("codex", "Steps.\n", 1, &["Start the file with a line of `---`"]),
        ("codex", "\u{feff}---\nname: a\ndescription: A\n---\n", 1, &["without a byte order mark"]),
        ("codex", "---\nname: a\n---\n", 1, &["Set a valid `description` in the frontmatter."]),
        ("copilot", "---\ndescription: A\nname: [a]\n---\n", 1, &["line 3: name: [a]", "Correct `name` on line 3."]),
        ("copilot", "---\nname: a\ndescription: \"A\" b\n---\n", 1, &["not valid YAML", "Correct the YAML at line 3"]),
        ("copilot", "---\nname: a\nmy_key-2: b: c\n---\n", 1, &["Put the value of `my_key-2` on line 3 in quotes."]),
        ("copilot", "---\nname: a\nmy key: b: c\n---\n", 1, &["Correct the YAML at line 3"]),
        (
            "claude-code",
            "---\nname: a\ndescription: A --- b\nmodel: x\n---\n",
            0,
            &["`---` from line 3.", "Lost: `model`"],
        ),
        ("claude-code", "\n---\nname: a\ndescription: A\n---\n", 0, &["Lost: `name`, `description`", "Start the file"]),
    ];
    for (client, text, exit_code, substrings) in cases {
        explain_file(client, text)
            .assert_output(exit_code, substrings)
            .assert_output_lacks(&["automatically", "repairs it"]);
    }
}

#[test]
fn repaired_frontmatter_is_reported_without_fix() {
    let output = explain_file("claude-code", "---\ndescription: Ship: fast\ndisable-model-invocation: true\n---\n");
    output.assert_output(0, &["but this client repairs it"]).assert_output_lacks(&["Lost", "in quotes"]);
}

#[test]
fn guard_is_lost_only_if_true_and_after_error() {
    let explain_frontmatter = |lines: &str| explain_file("claude-code", &format!("---\n{lines}\n---\nSteps.\n"));
    explain_frontmatter("description: A --- b\ndisable-model-invocation: True")
        .assert_output(0, &["Lost: `disable-model-invocation`, so"]);
    explain_frontmatter("description: A --- b\ndisable-model-invocation: false")
        .assert_output(0, &["Lost:"])
        .assert_output_lacks(&["automatically"]);
    explain_frontmatter("description: A --- b\nuser-invocable: true")
        .assert_output(0, &["Lost:"])
        .assert_output_lacks(&["automatically"]);
    explain_frontmatter("disable-model-invocation: true\ndescription: A --- b")
        .assert_output(0, &["`---` closes the frontmatter"])
        .assert_output_lacks(&["Lost"]);
    explain_frontmatter("model: x\ndescription: \"A --- b\"")
        .assert_output(0, &["`---` closes the frontmatter", "Lost: `model`, `description`"]);
}

#[test]
fn misplaced_skill_gets_supported_root_at_same_level() {
    let tree = Tree::new();
    tree.write_skill("web/.agents/skills/a")
        .write_skill("~/.agents/skills/b")
        .write_skill(".claude/skills/team/c")
        .write_skill("docs/d");
    tree.run("explain a")
        .assert_output(1, &["Move the skill's directory to web/.claude/skills/a, or symlink it there."]);
    tree.run("explain b").assert_output(1, &["Move the skill's directory to ~/.claude/skills/b,"]);
    tree.run("explain c").assert_output(1, &["is deeper", "Move the skill's directory to .claude/skills/c,"]);
    tree.run("explain docs/d --client copilot").assert_output(1, &["Move the skill's directory to .agents/skills/d,"]);
    tree.write_file(".claude/skills/e.md", "Steps.\n")
        .run("explain e")
        .assert_output(1, &["Move the file to .claude/skills/e/SKILL.md."]);
}

#[test]
fn each_skip_reason_has_stage_and_fix() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/synced").write_skill(".claude/skills/x<y").write_skill(".claude/skills/plain");
    tree.write_skill_with(
        ".claude/skills/shut",
        "description: A\nuser-invocable: false\ndisable-model-invocation: true",
    );
    tree.write_file(".claude/skills/folder/SKILL.md/x", "")
        .write_file(".claude/skills/huge/SKILL.md", "w".repeat(2 << 20));
    tree.write_file("kit/.claude-plugin/plugin.json", "{")
        .write_skill("kit/skills/broken")
        .write_skill("tools/.claude/skills/loop");
    tree.write_skill("store/linked").create_symlink(".agents/skills/linked/SKILL.md", "../../../store/linked/SKILL.md");
    tree.create_symlink(".claude/skills/lost", "gone")
        .write_skill("out/.claude/skills/built")
        .write_file(".gitignore", "out/\n");
    let cases: [(&str, &[&str]); 10] = [
        ("synced", &["named Its name is reserved.", "Rename the skill."]),
        ("x<y", &["named Its name has a character", "Rename the skill."]),
        ("shut", &["listed Neither the user nor the model", "Remove `user-invocable: false`"]),
        ("folder", &["read It is not a regular file.", "Replace SKILL.md with a regular file"]),
        ("huge", &["read It is larger than", "Move most of the text"]),
        ("broken --plugin-dir kit", &["not a JSON object", "Correct kit/.claude-plugin/plugin.json"]),
        ("plain --safe-mode", &["Start the session without --safe-mode"]),
        (".agents/skills/linked --client codex", &["does not follow this symlink", "Replace the symlink with a copy"]),
        ("lost", &["found The symlink's target does not exist.", "Point the symlink at a path"]),
        ("built --touch out/x", &["ignored by git", "Remove the directory from git's ignore files"]),
    ];
    for (arguments, substrings) in cases {
        tree.run(&format!("explain {arguments}")).assert_output(1, substrings);
    }
    tree.run("explain loop --add-dir tools")
        .assert_output(0, &["taken by one of the client's own", "Rename the skill."]);
}

#[test]
fn skill_beyond_scan_limit_gets_fix() {
    let tree = Tree::new();
    (0..2000).for_each(|number| std::fs::create_dir(tree.create_parents(format!(".agents/skills/{number}"))).unwrap());
    tree.write_skill(".agents/skills/late")
        .run("explain late --client codex")
        .assert_output(1, &["reaches its scan limit", "Remove other directories"]);
}

#[test]
fn misplaced_fence_is_not_reported_as_invalid_yaml() {
    explain_file("claude-code", "\n---\nname: a\n---\n")
        .assert_output(0, &["precedes the opening"])
        .assert_output_lacks(&["not valid YAML"]);
}

#[test]
fn skill_outside_project_and_home_gets_project_root() {
    let tree = Tree::new();
    tree.write_skill("../elsewhere/a");
    tree.run("explain ../elsewhere/a").assert_output(1, &["Move the skill's directory to .claude/skills/a"]);
}
