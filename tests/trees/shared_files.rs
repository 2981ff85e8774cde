//! Scan baselines and SARIF contain only what is in the repository.

use std::fs;

use crate::tree::Tree;

fn read_file(tree: &Tree, name: &str) -> String {
    fs::read_to_string(tree.resolve_path(name)).unwrap()
}

#[test]
fn personal_skills_do_not_change_baseline_or_sarif() {
    let [clean, personal] = [Tree::new(), Tree::new()];
    for tree in [&clean, &personal] {
        tree.write_skill(".agents/skills/a")
            .write_skill(".claude/skills/b")
            .write_skill(".claude/skills/c")
            .write_skill("x/.claude/skills/c");
    }
    personal.write_skill("~/.claude/skills/canary").write_skill("~/.claude/skills/a").write_skill("~/.claude/skills/b");
    personal
        .write_skills("~/.claude/skills", 60, 1000)
        .write_skill("~/.agents/skills/b")
        .write_skill_with("~/private/canary", "x: \"");
    personal.create_symlink(".codex/skills", personal.resolve_path("~/private"));
    for tree in [&clean, &personal] {
        tree.run("scan --client all --write-baseline known.json").assert_output(0, &[]);
        tree.run("scan --client all --sarif out.sarif").assert_output(1, &[]);
    }
    for name in ["known.json", "out.sarif"] {
        let text = read_file(&personal, name);
        assert!(text.contains(".agents/skills/a/SKILL.md") && text.contains("hidden-copy"), "{text}");
        assert_eq!(text, read_file(&clean, name));
    }
    assert!(read_file(&personal, "out.sarif").contains("taken by x/.claude/skills/c/SKILL.md"));
    personal
        .run("scan --format sarif")
        .assert_output(1, &["missed"])
        .assert_output_lacks(&["canary", personal.root.to_str().unwrap()]);
    personal.run("scan --client all --baseline known.json").assert_output(0, &["personal-only", "canary"]);
    personal
        .write_skill(".agents/skills/new")
        .run("scan --client all --baseline known.json")
        .assert_output(1, &["skills/new"]);
}

#[test]
fn rewriting_keeps_entries_of_other_clients_and_directories() {
    let tree = Tree::new();
    tree.write_skill("a/.agents/skills/x")
        .write_skill("ab/.agents/skills/y")
        .run("scan --write-baseline known.json")
        .assert_output(0, &[]);
    let baseline = read_file(&tree, "known.json");
    assert!(baseline.contains("ab/.agents/skills/y"), "{baseline}");
    for arguments in ["a", "--client codex"] {
        tree.run(&format!("scan {arguments} --write-baseline known.json")).assert_output(0, &[]);
        assert_eq!(read_file(&tree, "known.json"), baseline, "{arguments}");
    }
    for file in ["known.json", "a/.agents/skills/x/SKILL.md"] {
        tree.run(&format!("scan --baseline known.json --sarif {file}")).assert_output(2, &["cannot write", file]);
    }
    assert_eq!(read_file(&tree, "known.json"), baseline);
}

#[test]
fn baseline_of_version_0_1_0_applies_and_loses_personal_entries_when_rewritten() {
    let tree = Tree::new();
    tree.write_file("known.json", include_str!("../fixtures/0.1.0/scan-baseline.json"))
        .write_skill("~/.claude/skills/notes");
    tree.write_skill(".agents/skills/lint")
        .write_skill_with(".claude/skills/deploy", "description: Deploys\npaths: src");
    tree.run("scan --upload claude --baseline known.json").assert_output(0, &["0 problems, and 3 known"]);
    tree.run("scan --write-baseline known.json").assert_output(0, &[]);
    let baseline = read_file(&tree, "known.json");
    assert!(baseline.contains("lint") && baseline.contains("deploy") && !baseline.contains("notes"), "{baseline}");
}
