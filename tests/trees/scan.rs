use serde_json::json;

use crate::tree::{Tree, collect_strings};

#[test]
fn each_skill_is_listed_once_with_load_condition() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a")
        .create_symlink(".claude/skills/a", "../../.agents/skills/a")
        .write_skill("fixtures/e");
    tree.write_skill_with(".claude/skills/b", "description: B\npaths: src").write_skill("apps/web/.claude/skills/c");
    tree.write_file("p/.claude-plugin/plugin.json", r#"{"name":"p"}"#).write_skill("p/skills/d");
    let report = tree.run_json("scan");
    assert_eq!(collect_strings(&report["skills"], "/path").len(), 5);
    assert_eq!(collect_strings(&report["skills"], "/loads/0/when"), ["always", "on-paths", "on-touch", "with-plugin"]);
    tree.run("scan --inventory")
        .assert_output(0, &["Once a file in apps/web is accessed", "p:d p/skills/d", "5 skills, 0 problems"]);
}

#[test]
fn personal_or_package_skill_shadows_copy() {
    let tree = Tree::new();
    tree.write_skill("~/.claude/skills/a")
        .write_skill("x/y/.claude/skills/a")
        .write_skill(".claude/skills/b")
        .write_skill("x/.claude/skills/b");
    let problems = tree.scan_problems("");
    let hidden =
        ["hidden-copy /repo/x/y/.claude/skills/a claude-code", "hidden-copy /repo/.claude/skills/b claude-code"];
    assert_eq!(problems, [&hidden[..], &["personal-only /home/.claude/skills/a claude-code"]].concat());
    tree.run("scan --verbose")
        .assert_output(1, &["taken by x/.claude/skills/b/SKILL.md in a session that starts in x"]);
}

#[test]
fn lost_guard_lost_metadata_and_repair_are_distinguished() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", "description: \"Open\ndisable-model-invocation: true");
    tree.write_skill_with(".claude/skills/b", "description: One --- two\ndisable-model-invocation: true");
    tree.write_skill_with(".claude/skills/c", "description: \"Open")
        .write_skill_with(".claude/skills/d", "description: Ship: fast");
    let mut problems = tree.scan_problems("");
    problems.sort();
    let expected = [("lost-guard", 'a'), ("lost-guard", 'b'), ("lost-metadata", 'c')];
    assert_eq!(problems, expected.map(|(kind, name)| format!("{kind} /repo/.claude/skills/{name} claude-code")));
}

#[test]
fn budget_overflow_in_package_is_reported() {
    let tree = Tree::new();
    tree.write_skills(".claude/skills", 20, 1000).run("scan").assert_output(0, &["0 problems"]);
    for number in 0..10 {
        tree.write_skill_with(&format!("x/.claude/skills/t{number}"), &format!("description: {}", "w".repeat(1000)));
    }
    let listing = tree.run_json("list x --client claude-code@2.1.358");
    let dropped = listing["skills"].as_array().unwrap().iter().filter(|item| item["model_sees"] == "name");
    let dropped = dropped.filter(|item| item["path"].is_string()).count();
    assert!(dropped > 0);
    assert_eq!(
        tree.scan_problems("--client claude-code@2.1.358")
            .iter()
            .filter(|problem| problem.starts_with("over-budget"))
            .count(),
        dropped
    );
}

#[test]
fn one_client_misses_a_skill_and_another_lists_it_twice() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").write_skill(".codex/skills/a");
    let problems = tree.scan_problems("--client all");
    assert!(problems.contains(&"missed /repo/.agents/skills/a claude-code".to_owned()), "{problems:?}");
    assert!(problems.iter().any(|item| item.starts_with("listed-twice") && item.contains(" codex")), "{problems:?}");
}

#[test]
fn excluded_directory_is_reported_only_if_it_has_skill() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a")
        .write_file(".agents/skills/a/.cache/x", "")
        .write_skill(".agents/skills/.drafts/b");
    assert_eq!(tree.scan_problems("--client codex"), ["not-loaded /repo/.agents/skills/.drafts/b codex"]);
    tree.run("scan --client codex").assert_output(1, &["Move the skill's directory to .agents/skills/b,"]);
}

#[test]
fn upload_rules_are_checked_on_request() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/claude-x", "description: Use <b> if 1 > 0\ncompatibility: any\npaths: src");
    tree.write_skill_with(".claude/skills/fine", "description: Fine\nlicense: MIT").run("scan").assert_output(0, &[]);
    let claude = ["`paths` is not among", "reserved word \"claude\"", "`description` has an XML tag", "3 problems"];
    tree.run("scan --upload claude").assert_output(1, &claude);
    tree.run("scan --upload openai")
        .assert_output(1, &["`compatibility` is not among", "an angle bracket", "3 problems"]);
}

#[test]
fn baseline_is_portable_and_reports_stale_entries() {
    let (first, second) = (Tree::new(), Tree::new());
    first
        .write_skill(".agents/skills/a")
        .run("scan --write-baseline known.json")
        .assert_output(0, &["0 problems, and 1 known"]);
    let saved = std::fs::read_to_string(first.resolve_path("known.json")).unwrap();
    second.write_skill(".agents/skills/a").write_file("known.json", format!("\u{feff}{}", saved.replace('\n', "\r\n")));
    second.run("scan --baseline known.json").assert_output(0, &["1 known"]);
    second.run("scan --baseline known.json --client codex").assert_output(0, &["0 problems"]);
    second
        .write_skill(".agents/skills/b")
        .run("scan --baseline known.json")
        .assert_output(1, &["1 problem, and 1 known"]);
    first
        .create_symlink(".claude/skills", "../.agents/skills")
        .run("scan --baseline known.json")
        .assert_output(1, &["no longer found"]);
    first
        .write_file("known.json", "{\n\"kind\":")
        .run("scan --baseline known.json")
        .assert_output(2, &["known.json:2"]);
}

#[test]
fn sarif_result_has_line() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a#b", "description: Ship\n  it: fast")
        .run("scan --sarif out.sarif")
        .assert_output(1, &[]);
    let log = tree.run("scan --format sarif").parse_json();
    assert_eq!(std::fs::read_to_string(tree.resolve_path("out.sarif")).unwrap(), format!("{log:#}\n"));
    let (run, artifact) =
        (&log["runs"][0], json!({ "uri": ".claude/skills/a%23b/SKILL.md", "uriBaseId": "%SRCROOT%" }));
    assert_eq!([&run["results"][0]["ruleId"], &run["tool"]["driver"]["rules"][0]["id"]], ["lost-metadata"; 2]);
    let location = &run["results"][0]["locations"][0]["physicalLocation"];
    assert_eq!(
        *location,
        json!({ "artifactLocation": artifact, "region": { "startLine": 4, "startColumn": 1, "endLine": 4, "endColumn": 11 } })
    );
}
