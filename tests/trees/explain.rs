use crate::tree::Tree;

#[test]
fn misspelled_name_gets_suggestion() {
    let tree = Tree::new();
    tree.write_skill("apps/web/.claude/skills/deploy")
        .run("explain /delpoy")
        .assert_output(1, &["Did you mean `deploy`?"]);
    assert!(!tree.run("explain xylophone").assert_output(1, &["No skill or file"]).stdout.contains("Did you mean"));
}

#[test]
fn invalid_frontmatter_reports_line_and_lost_keys() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", "description: Ship\n  when: ready\ndisable-model-invocation: true");
    tree.run("explain a").assert_output(0, &["line 4: when: ready", "so the model may invoke the skill automatically"]);
    tree.write_skill_with(".claude/skills/b", "description: Ship it: fast");
    let refused = tree.run("explain b --client copilot");
    refused.assert_output(
        1,
        &["line 3: description: Ship it: fast", "Put the value of `description` on line 3 in quotes"],
    );
}

#[test]
fn rules_show_basis_source_and_deviation() {
    let tree = Tree::new();
    for directory in ["~/.claude/skills/a", ".claude/skills/a"] {
        tree.write_skill_with(directory, "description: A\npaths: \"*.ts\"");
    }
    tree.run("explain a")
        .assert_output(1, &["paths-precedence (documented)", "differs from its docs", "https://code.claude.com/"]);
}

#[test]
fn path_query_includes_conflicting_skills() {
    let tree = Tree::new();
    tree.write_skill("~/.claude/skills/a").write_skill(".claude/skills/a").write_skill("docs/b");
    tree.run("explain .claude/skills/a/SKILL.md")
        .assert_output(1, &["~/.claude/skills/a/SKILL.md loads", "is shadowed"]);
    tree.run("explain docs/b")
        .assert_output(1, &["does not read that directory", "Move the skill's directory to .claude/skills/b"]);
}

#[test]
fn invalid_symlinks_are_reported() {
    let tree = Tree::new();
    tree.create_symlink(".claude/skills/a", "../../gone")
        .run("explain a")
        .assert_output(1, &["The symlink's target does not exist"]);
    tree.write_skill(".agents/skills/b").write_file(".claude/skills/b", "../../.agents/skills/b");
    tree.run("explain b").assert_output(1, &["checked out as a text file", "core.symlinks"]);

    let tree = Tree::new();
    tree.write_skill(".agents/skills/c").write_file(".claude/skills", "../.agents/skills");
    tree.run("explain c").assert_output(1, &[".claude/skills does not load", "checked out as a text file"]);
}

#[test]
fn ignored_nested_skill_does_not_load_on_file_access() {
    let tree = Tree::new();
    tree.write_skill("out/.claude/skills/a")
        .write_file(".gitignore", "out/\n")
        .run("explain a")
        .assert_output(1, &["Git ignores that directory"]);
}
