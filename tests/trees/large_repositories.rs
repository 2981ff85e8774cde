//! Plugins, marketplaces and copies, and output that stays readable with many skills.

use crate::tree::{Tree, collect_strings};

const CATALOG: &str = ".claude-plugin/marketplace.json";

fn list_loaded_names(tree: &Tree, client: &str) -> Vec<String> {
    let report = tree.run_json(&format!("scan --client {client}"));
    collect_strings(&report["skills"], "/loads/0/name").into_iter().map(str::to_owned).collect()
}

#[test]
fn directory_with_only_a_catalog_is_not_a_plugin() {
    let tree = Tree::new();
    tree.write_file(format!("catalog/{CATALOG}"), r#"{"agents":[]}"#).write_skill("catalog/skills/topic/a");
    assert_eq!(tree.scan_problems(""), [""; 0]);
}

#[test]
fn marketplace_entry_gives_prefix_and_selects_skills() {
    let tree = Tree::new();
    let catalog = r#"{"name": "agent-skills", "owner": {"name": "team"}, "plugins": [
        {"name": "docs", "source": "./", "strict": false, "skills": ["./skills/a"]},
        {"name": "tools", "source": "./plugins/kit"},
        {"name": "remote", "source": {"source": "github", "repo": "example/remote"}},
        {"name": "gone", "source": "./plugins/gone"}]}"#;
    tree.write_file(CATALOG, catalog)
        .write_skill("skills/a")
        .write_skill("skills/b")
        .write_skill("plugins/kit/skills/c");
    assert_eq!(list_loaded_names(&tree, "claude-code"), ["tools:c", "docs:a"]);
    tree.run("scan").assert_output(1, &["missing-reference", "marketplace.json:5", "1 problem"]);
    tree.write_file(CATALOG, "{\n\"name\" 1}").run("scan").assert_output(1, &["rejected-config", "marketplace.json:2"]);
}

#[test]
fn each_client_loads_its_own_plugin_layout() {
    let cases = [
        ("claude-code", ".claude-plugin/plugin.json", "kit:a"),
        ("codex", ".codex-plugin/plugin.json", "kit:a"),
        ("copilot", "plugin.json", "a"),
        ("gemini", "gemini-extension.json", "a"),
    ];
    for (client, manifest, name) in cases {
        let tree = Tree::new();
        tree.write_file(format!("kit/{manifest}"), r#"{"name":"kit","version":"1.0.0"}"#).write_skill("kit/skills/a");
        let names = list_loaded_names(&tree, client);
        assert!(names.len() == 1 && names[0].ends_with(name), "{client}: {names:?}");
        tree.run(&format!("scan --client {client} --format json"))
            .assert_output(0, &[])
            .assert_output_lacks(&["nonexistent"]);
        tree.run(&format!("explain a --client {client}"))
            .assert_output(1, &["the plugin in kit"])
            .assert_output_lacks(&["nonexistent"]);
    }
}

#[test]
fn identical_copy_is_a_note_that_keeps_its_baseline_entry_current() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a").write_skill("x/.claude/skills/a");
    tree.run("scan --write-baseline known.json").assert_output(0, &["1 known"]);
    let text = std::fs::read(tree.resolve_path(".claude/skills/a/SKILL.md")).unwrap();
    tree.write_file("x/.claude/skills/a/SKILL.md", text);
    for command in ["scan", "scan --baseline known.json"] {
        tree.run(command).assert_output(0, &["note hidden-copy", "identical", "0 problems, 1 note"]);
    }
}

#[test]
fn problems_with_one_cause_form_one_group() {
    let tree = Tree::new();
    tree.write_skills(".claude/skills", 100, 5).write_skills("x/.claude/skills", 100, 6);
    let output = tree.run("scan");
    output
        .assert_output(1, &["skills in .claude/skills are shadowed by different files in x/.claude/skills", "94 more"]);
    assert!(output.stdout.lines().count() < 24, "{}", output.stdout);
    tree.run("scan --verbose").assert_output(1, &["the name `s099` is taken by x/.claude/skills/s099/SKILL.md"]);
}

#[test]
fn piped_paths_are_whole() {
    let tree = Tree::new();
    let directory = format!("{}.claude/skills/a", "a-long-directory-name/".repeat(5));
    tree.write_skill(&directory).run("scan --inventory").assert_output(0, &[&directory]).assert_output_lacks(&["…"]);
}

#[test]
fn healthy_skill_is_explained_briefly_for_all_clients() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").create_symlink(".claude/skills/a", "../../.agents/skills/a");
    let output = tree.run("explain a --client all");
    output.assert_output(0, &["loads in"]).assert_output_lacks(&["https://"]);
    assert!(output.stdout.lines().take_while(|line| !line.starts_with("Assumed")).count() < 24, "{}", output.stdout);
    tree.run("explain a --client all --verbose").assert_output(0, &["https://", "It is called `a`."]);
}

#[test]
fn symlinked_root_does_not_shadow_itself() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/a").create_symlink(".claude/skills", "../.agents/skills");
    tree.run("list --client cursor").assert_output(0, &["1 more path"]).assert_output_lacks(&["Shadowed", "is taken"]);
    assert_eq!(tree.scan_problems("--client cursor"), [""; 0]);
}

#[test]
fn sarif_has_what_github_requires_and_no_known_problem() {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/known").run("scan --write-baseline known.json").assert_output(0, &[]);
    let scan_with_prefix = |prefix: &str| {
        tree.write_skill_with(".claude/skills/a", &format!("{prefix}description: \"Open"));
        tree.run("scan --baseline known.json --format sarif").parse_json()["runs"][0].clone()
    };
    let (run, shifted_run) = (scan_with_prefix(""), scan_with_prefix("# note\n"));
    assert_eq!(collect_strings(&run["results"], "/ruleId"), ["lost-metadata"]);
    for pointer in ["/shortDescription/text", "/fullDescription/text", "/help/text"] {
        assert_eq!(collect_strings(&run["tool"]["driver"]["rules"], pointer).len(), 1, "{pointer}");
    }
    let [fingerprints, shifted_fingerprints] = [&run, &shifted_run]
        .map(|run| collect_strings(&run["results"], "/partialFingerprints/primaryLocationLineHash"));
    assert!(fingerprints.len() == 1 && fingerprints == shifted_fingerprints);
}
