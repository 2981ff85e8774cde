//! Which files `scan` reports as problems, and which it does not.

use crate::tree::{Tree, collect_strings};

fn list_sorted_problems(tree: &Tree, flags: &str) -> Vec<String> {
    let mut problems: Vec<_> =
        tree.scan_problems(flags).iter().map(|item| item.rsplit_once(' ').unwrap().0.into()).collect();
    problems.sort();
    problems.dedup();
    problems
}

#[test]
fn intentionally_disabled_skill_is_not_reported() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/off").create_symlink(".claude/skills/same", "off").write_skill("kit/skills/a");
    tree.write_file(
        ".claude/settings.json",
        r#"{"skillOverrides":{"off":"off"},"enabledPlugins":{"kit@inline":false}}"#,
    );
    tree.write_file("kit/.claude-plugin/plugin.json", r#"{"name":"kit"}"#)
        .write_file(".claude/commands/node_modules/a.md", "");
    tree.write_skill_with("out/.claude/skills/b", "description: \"Open").write_file(".gitignore", "out/\n");
    assert_eq!(list_sorted_problems(&tree, ""), [""; 0]);
    tree.write_file("kit/.claude-plugin/plugin.json", "{");
    assert_eq!(list_sorted_problems(&tree, ""), ["not-loaded /repo/kit/skills/a"]);
}

#[test]
fn missed_requires_client_directory_and_no_loaded_copy() {
    let tree = Tree::new();
    tree.write_skill(".github/skills/a")
        .write_skill(".github/skills/a/examples/inner")
        .write_skill("docs/b")
        .write_skill(".agents/skills/c");
    tree.write_skill(".github/skills/copied").write_skill(".claude/skills/copied");
    tree.write_skill(".github/skills/linked").create_symlink(".claude/skills/other", "../../.github/skills/linked");
    tree.write_skill(".gemini/skills/ignored").write_file(".gitignore", ".gemini/skills/\n");
    assert_eq!(list_sorted_problems(&tree, ""), ["missed /repo/.agents/skills/c", "missed /repo/.github/skills/a"]);
}

#[test]
fn file_loaded_by_another_path_is_not_reported() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/team/a")
        .write_skill(".claude/skills/team/b")
        .create_symlink(".claude/skills/a", "team/a");
    assert_eq!(list_sorted_problems(&tree, ""), ["not-loaded /repo/.claude/skills/team/b"]);
}

#[test]
fn a_refused_file_has_skills_line_and_one_past_a_limit_is_only_not_analysed() {
    let tree = Tree::new();
    tree.write_skill_with(".github/skills/a", "description: Ship: fast");
    tree.write_skill_with(".github/skills/b", &format!("description: B\nnotes: {}", "w".repeat(300 << 10)));
    let report = tree.run("scan --client copilot --format json").parse_json();
    assert_eq!(collect_strings(&report["problems"], "/kind"), ["not-loaded", "not-analysed"]);
    assert_eq!(report["problems"][0]["line"], 3);
}

#[test]
fn name_conflicts_span_levels_and_definition_kinds() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a").write_skill("x/.claude/skills/b").write_skill("x/y/.agents/skills/other");
    tree.write_skill("x/y/z/.claude/skills/a").write_skill("x/y/z/.claude/skills/b").write_skill("w/.claude/skills/b");
    tree.write_file("x/.claude/commands/a.md", "---\ndescription: A\n---\nSteps.\n");
    let hidden = ["/repo/.claude/skills/a", "/repo/x/.claude/commands/a.md", "/repo/x/.claude/skills/b"];
    let mut expected = hidden.map(|path| format!("hidden-copy {path}")).to_vec();
    expected.push("missed /repo/x/y/.agents/skills/other".to_owned());
    assert_eq!(list_sorted_problems(&tree, ""), expected);
}

#[test]
fn shadowed_skill_with_alias_is_reported() {
    let tree = Tree::new();
    tree.write_skill("x/.claude/skills/a")
        .write_file(".claude/skills/a/SKILL.md", "---\nname: b\ndescription: A\n---\nSteps.\n");
    assert_eq!(list_sorted_problems(&tree, ""), ["hidden-copy /repo/.claude/skills/a"]);
}

#[test]
fn budget_accumulates_across_nested_packages() {
    let tree = Tree::new();
    for (directory, count) in [("", 8), ("x/", 8), ("w/", 8), ("x/y/", 12)] {
        for number in 0..count {
            let name = format!("{}{number}", directory.replace('/', "-"));
            tree.write_skill_with(
                &format!("{directory}.claude/skills/s{name}"),
                &format!("description: {}", "w".repeat(1000)),
            );
        }
    }
    let report = tree.run("scan --format json").parse_json();
    let messages = collect_strings(&report["problems"], "/message");
    assert!(!messages.is_empty() && messages.iter().all(|text| text.ends_with("/x/y")), "{messages:?}");
}

#[test]
fn nested_skill_loads_on_file_access_and_nested_command_does_not() {
    let tree = Tree::new();
    tree.write_file("x/.claude/commands/a.md", "---\ndescription: A\n---\nSteps.\n").write_skill("x/.claude/skills/b");
    tree.write_skill("x/.agents/skills/c");
    let list_conditions = |client: &str| {
        let report = tree.run(&format!("scan --client {client} --format json")).parse_json();
        let mut all: Vec<_> =
            collect_strings(&report["skills"], "/loads/0/when").into_iter().map(str::to_owned).collect();
        all.sort();
        all
    };
    assert_eq!(list_conditions("claude-code"), ["on-touch", "started-in"]);
    assert_eq!(list_conditions("codex"), ["started-in"]);
}

#[test]
fn only_file_containing_path_counts_as_text_symlink() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a")
        .write_file(".claude/skills/near", "a")
        .write_file(".claude/skills/far", "../gone\n");
    tree.write_file(".claude/skills/LICENSE", "MIT")
        .write_file(".claude/skills/empty", "")
        .write_file(".claude/skills/.keep", "a");
    tree.write_file(".claude/skills/list", "../a\n../b\n").write_file(".claude/skills/README.md", "a");
    assert_eq!(
        list_sorted_problems(&tree, ""),
        ["not-loaded /repo/.claude/skills/far", "not-loaded /repo/.claude/skills/near"]
    );
}

#[test]
fn broken_root_symlink_is_reported_from_subdirectory() {
    let tree = Tree::new();
    tree.write_file("x/.claude/settings.json", "{}").create_symlink(".claude/skills", "gone");
    let reasons = |listing: serde_json::Value| collect_strings(&listing["not_loaded"], "/reason").join("; ");
    assert_eq!(reasons(tree.run_json("list x")), "the symlink's target does not exist");
    assert_eq!(reasons(tree.run_json("list")), "the symlink's target does not exist");
}

#[test]
fn oversized_settings_file_is_reported() {
    let tree = Tree::new();
    let file = std::fs::File::create(tree.create_parents(".claude/settings.json")).unwrap();
    file.set_len(64 << 20).unwrap();
    tree.run("list").assert_output(0, &[]).assert_output_lacks(&["larger than"]);
    file.set_len((64 << 20) + 1).unwrap();
    tree.run("list").assert_output(0, &[".claude/settings.json", "larger than the limit of 64 MiB"]);
}

#[test]
fn upload_problem_has_line_of_violation() {
    let tree = Tree::new();
    tree.write_file(".claude/skills/a/SKILL.md", "---\nname: a\nlicense: MIT\n---\nSteps.\n");
    tree.write_skill_with(".claude/skills/b", "license: MIT\ndescription: Ship: fast");
    tree.write_skill_with(".claude/skills/c", "description: 1 < 2\nmodel: x");
    let report = tree.run("scan --upload claude --format json").parse_json();
    let lines = report["problems"].as_array().unwrap().iter().map(|problem| problem["line"].as_u64().unwrap());
    assert_eq!(lines.collect::<Vec<_>>(), [1, 4, 4], "{report:#}");
    let messages = collect_strings(&report["problems"], "/message").join("\n");
    for substring in ["`description` is missing", "its YAML is not valid", "`model` is not among"] {
        assert!(messages.contains(substring), "{messages}");
    }
}

#[test]
fn package_problem_is_reported_once() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a")
        .write_skill("x/.claude/skills/b")
        .write_skill("x/y/.claude/skills/c")
        .write_skill("x/y/z/.claude/skills/d");
    tree.write_file("x/.claude/skills/loose.md", "Steps.\n").write_skill("x/y/z/.claude/skills/a");
    let expected =
        ["hidden-copy /repo/.claude/skills/a claude-code", "not-loaded /repo/x/.claude/skills/loose.md claude-code"];
    assert_eq!(tree.scan_problems(""), expected);
    assert_eq!(tree.run_json("scan")["skills"].as_array().unwrap().len(), 6);
}

#[test]
fn broken_skill_file_symlink_is_reported_outside_roots() {
    let tree = Tree::new();
    tree.create_symlink("docs/a/SKILL.md", "gone");
    assert_eq!(list_sorted_problems(&tree, ""), ["not-loaded /repo/docs/a"]);
}

#[test]
fn broken_client_directory_is_not_reported_as_broken_root() {
    let tree = Tree::new();
    tree.create_symlink(".claude", "gone");
    assert_eq!(tree.run_json("list")["not_loaded"], serde_json::json!([]));
    let tree = Tree::new();
    tree.create_symlink(".claude/commands", "gone").write_file(".claude/settings.json", "{}");
    assert_eq!(tree.run_json("list")["not_loaded"], serde_json::json!([]));
}

#[test]
fn upload_check_skips_frontmatter_above_limit() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", &format!("description: A\nb: {}", "[".repeat(200)));
    assert_eq!(list_sorted_problems(&tree, "--upload claude"), ["not-analysed /repo/.claude/skills/a"]);
}

#[test]
fn frontmatter_error_is_reported_at_canonical_path() {
    let tree = Tree::new();
    tree.write_skill_with("store/a", "description: Ship: fast").create_symlink(".github/skills/a", "../../store/a");
    assert_eq!(list_sorted_problems(&tree, "--client copilot"), ["not-loaded /repo/store/a"]);
}
