//! `explain` names the file, key and line that decide, `scan` reports them, and the suggested fix works.

use crate::tree::{Tree, collect_strings};

const GUARDED_SKILL: &str = "---\nname: a\ndescription: A\ndisable-model-invocation: true\n---\nSteps.\n";

fn write_claude_plugin(tree: &Tree) {
    tree.write_file("kit/.claude-plugin/plugin.json", r#"{"name":"kit"}"#).write_skill("kit/skills/a");
}

#[test]
fn disabling_setting_is_located_and_its_fix_loads_the_skill() {
    let cases = [
        (
            "claude-code",
            ".claude/settings.json",
            "{\"skillOverrides\": {\n\"b\": \"off\",\n\"a\": \"off\"\n}}",
            ["(`skillOverrides.a` in .claude/settings.json:3)", "Remove `skillOverrides.a` from .claude/settings.json"],
            "{\"skillOverrides\": {\n\"b\": \"off\"\n}}",
        ),
        (
            "codex",
            "~/.codex/config.toml",
            "[[skills.config]]\nname = \"a\"\nenabled = false\n",
            ["~/.codex/config.toml:3)", "`skills.config[0].enabled`"],
            "",
        ),
        (
            "gemini",
            ".gemini/settings.json",
            "{\"skills\": {\"disabled\": [\n// old\n\"b\",\n\"a\"]}}",
            [".gemini/settings.json:4)", "Remove `skills.disabled[1]`"],
            "{\"skills\": {\"disabled\": [\n// old\n\"b\"]}}",
        ),
    ];
    for (client, path, text, substrings, fixed_text) in cases {
        let tree = Tree::new();
        tree.write_skill(".agents/skills/a").create_symlink(".claude/skills", "../.agents/skills");
        let command = format!("explain a --client {client}");
        tree.write_file(path, text).run(&command).assert_output(1, &substrings);
        tree.write_file(path, fixed_text).run(&command).assert_output(0, &[]);
    }
}

#[test]
fn rejected_settings_file_is_reported_with_line() {
    let cases = [
        ("{\n// note\n\"skillOverrides\": {\"a\": \"off\"}}", "Remove the comments"),
        ("{\"skillOverrides\": {\"a\": \"off\"},\n\"cleanupPeriodDays\": \"many\"}", "`cleanupPeriodDays` is not"),
    ];
    for (text, cause) in cases {
        let tree = Tree::new();
        tree.write_skill(".claude/skills/a").write_file(".claude/settings.json", text);
        let substrings = ["rejected-config", ".claude/settings.json:2", cause];
        tree.run("explain a").assert_output(0, &substrings);
        tree.run("scan").assert_output(1, &substrings);
        tree.write_file(".claude/settings.json", r#"{"skillOverrides": {"a": "off"}}"#);
        tree.run("explain a").assert_output(1, &[]).assert_output_lacks(&["rejected-config"]);
    }
}

#[test]
fn rejected_settings_file_is_said_to_keep_its_deny_rules() {
    let tree = Tree::new();
    tree.write_file(".claude/settings.json", r#"{"permissions": {"deny": ["Skill(a)"]}, "model": 1}"#);
    tree.run("scan --format json").assert_output(1, &["ignores all of the file but `permissions.deny`"]);
    tree.run("scan --format json --client claude-code@2.1.358").assert_output(1, &["ignores the whole file"]);
}

#[test]
fn rejected_settings_file_of_package_is_reported_once() {
    let tree = Tree::new();
    tree.write_file("x/.claude/settings.json", "{")
        .write_skill("x/.claude/skills/a")
        .write_skill("x/y/.claude/skills/b");
    assert_eq!(tree.scan_problems(""), ["rejected-config /repo/x/.claude/settings.json claude-code"]);
}

#[test]
fn guard_lost_to_encoding_is_reported() {
    let utf16 = Vec::from_iter(format!("\u{feff}{GUARDED_SKILL}").encode_utf16().flat_map(u16::to_le_bytes));
    let cases = [
        (utf16, ["UTF-16", "Save the file as UTF-8"]),
        (GUARDED_SKILL.replace('\n', "\r").into_bytes(), ["CR alone", "LF or CRLF"]),
        (format!("<!-- generated -->\n{GUARDED_SKILL}").into_bytes(), ["precedes the opening", "above line 2"]),
    ];
    for (bytes, substrings) in cases {
        let tree = Tree::new();
        tree.write_file(".claude/skills/a/SKILL.md", bytes).run("explain a").assert_output(0, &substrings);
        assert_eq!(tree.scan_problems(""), ["lost-guard /repo/.claude/skills/a claude-code"]);
        assert_eq!(tree.write_file(".claude/skills/a/SKILL.md", GUARDED_SKILL).scan_problems(""), [""; 0]);
    }
}

#[test]
fn absent_frontmatter_is_a_note_for_a_skill_and_nothing_for_a_command() {
    let tree = Tree::new();
    tree.write_file(".claude/skills/a/SKILL.md", "Steps.\n").write_file(".claude/commands/b.md", "Steps.\n");
    tree.run("explain a").assert_output(0, &["The file has no frontmatter"]).assert_output_lacks(&["is valid"]);
    tree.run("scan").assert_output(0, &["note lost-metadata", "0 problems, 1 note"]);
}

#[test]
fn near_miss_key_is_reported_unless_the_known_key_is_present() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", "description: A\ndisable_model_invocation: true")
        .write_skill_with(".claude/skills/b", "description: B\nuser-invokable: false\nmode: x\ntags: y")
        .write_skill_with(".claude/skills/c", "description: C\nallowed_tools: x\nallowed-tools: Read");
    let expected =
        ["lost-guard /repo/.claude/skills/a claude-code", "misspelled-key /repo/.claude/skills/b claude-code"];
    assert_eq!(tree.scan_problems(""), expected);
    tree.run("explain b").assert_output(0, &["SKILL.md:4", "Rename `user-invokable` to `user-invocable`"]);
}

#[test]
fn ignored_setting_is_reported() {
    let tree = Tree::new();
    write_claude_plugin(&tree);
    tree.write_file(".claude/settings.json", "{\"skillOverrides\": {\n\"kit:a\": \"off\"}}");
    let substrings = ["ignored-setting", ".claude/settings.json:2", "has no effect"];
    tree.run("explain kit:a --plugin-dir kit").assert_output(0, &substrings);
    tree.run("scan --plugin-dir kit").assert_output(1, &substrings);
}

#[test]
fn reference_to_nothing_is_reported() {
    let tree = Tree::new();
    tree.write_file(".claude/settings.json", "{\"enabledPlugins\": {\n\"gone@shop\": true}}")
        .write_file(
            ".claude/agents/helper.md",
            "---\nname: helper\ndescription: H\nskills:\n- a\n- lost\n---\nSteps.\n",
        )
        .write_skill_with(".claude/skills/a", "description: A\ncontext: fork\nagent: nobody");
    let locations = [".claude/settings.json:2", ".claude/agents/helper.md:", ".claude/skills/a/SKILL.md:5"];
    tree.run("scan").assert_output(1, &locations).assert_output(1, &["3 problems"]);
    tree.run("explain gone:lint").assert_output(1, &["`gone@shop`"]);
    tree.run("explain lost").assert_output(1, &["names the skill `lost`"]);
    tree.run("explain a").assert_output(0, &["`nobody`"]).assert_output_lacks(&["gone@shop"]);
}

#[test]
fn package_may_refer_to_skill_of_ancestor() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a")
        .write_file("x/.claude/agents/helper.md", "---\nname: helper\ndescription: H\nskills: [a]\n---\nSteps.\n");
    assert_eq!(tree.scan_problems(""), [""; 0]);
}

#[test]
fn guard_that_one_client_ignores_is_reported_in_both_directions() {
    let tree = Tree::new();
    tree.write_file(".agents/skills/a/SKILL.md", GUARDED_SKILL).create_symlink(".claude/skills", "../.agents/skills");
    let flags = "--client claude-code,codex";
    assert_eq!(tree.scan_problems(flags), ["ignored-guard /repo/.agents/skills/a codex"]);
    tree.run(&format!("scan {flags}"))
        .assert_output(1, &["SKILL.md:4", "`policy: {allow_implicit_invocation: false}`"]);
    tree.write_file(".agents/skills/a/agents/openai.yaml", "policy: {allow_implicit_invocation: false}\n");
    assert_eq!(tree.scan_problems(flags), [""; 0]);
    tree.write_skill(".agents/skills/a");
    assert_eq!(tree.scan_problems(flags), ["ignored-guard /repo/.agents/skills/a claude-code"]);
}

#[test]
fn undiscovered_file_has_a_specific_cause() {
    let tree = Tree::new();
    tree.write_skill("~/.claude/plugins/cache/shop/kit/1.0.0/skills/cached")
        .write_file(".claude/rules/style.md", "Be brief.\n")
        .write_file(".claude/agents/helper.md", "---\nname: helper\ndescription: H\n---\nSteps.\n")
        .write_skill(".claude/skills/outer")
        .write_file("inner/.git/HEAD", "");
    write_claude_plugin(&tree);
    tree.write_skill("kit/extras/stray");
    let cases: [(&str, &[&str]); 6] = [
        ("cached", &["plugin cache", "`kit@shop`"]),
        ("style", &["`.claude/rules` are instructions"]),
        (".claude/rules/style.md", &["`.claude/rules` are instructions"]),
        ("helper", &["are subagents"]),
        ("outer inner", &["above .git", "symlink the skill's directory to .claude/skills/outer"]),
        ("stray", &["outside the skills directories of the plugin", "kit/skills/stray"]),
    ];
    for (arguments, substrings) in cases {
        tree.run(&format!("explain {arguments}"))
            .assert_output(1, substrings)
            .assert_output_lacks(&["does not read that"]);
    }
    tree.create_symlink("inner/.claude/skills/outer", "../../../.claude/skills/outer");
    tree.run("explain outer inner").assert_output(0, &[]);
}

#[test]
fn cause_is_structured_in_json() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", "description: A\npaths: src");
    let files = &tree.run_json("explain a")["clients"][0]["files"];
    assert_eq!(collect_strings(files, "/cause/location/key"), ["paths"]);
    assert_eq!(files[0]["cause"]["location"]["line"], 4);
}

#[test]
fn path_in_description_is_not_shortened() {
    let tree = Tree::new();
    let path = tree.resolve_path("src/main.rs").display().to_string();
    tree.write_skill_with(".claude/skills/a", &format!("description: Edit {path}"))
        .run("explain a")
        .assert_output(0, &[&path]);
}

#[test]
fn upload_limits_are_checked_at_their_boundaries() {
    let tree = Tree::new();
    let write_skill = |name: &str, description_length: usize| {
        let description = "é".repeat(description_length);
        tree.write_file(".claude/skills/a/SKILL.md", format!("---\nname: {name}\ndescription: {description}\n---\n"));
    };
    for command in ["scan --upload claude", "scan --upload openai"] {
        write_skill(&"n".repeat(64), 1024);
        tree.run(command).assert_output(0, &[]);
        write_skill(&("N".repeat(64) + "-"), 1025);
        tree.run(command)
            .assert_output(1, &["longer than 64", "longer than 1024", "other than a-z", "hyphen", "4 problems"]);
    }
    write_skill("a", 1);
    tree.write_skill(".claude/skills/a/examples/b");
    std::fs::File::create(tree.create_parents(".claude/skills/a/data")).unwrap().set_len(31 << 20).unwrap();
    tree.run("scan --upload claude").assert_output(1, &["30 MB", "1 problem"]);
    tree.run("scan --upload openai").assert_output(1, &["25 MB", "a second SKILL.md", "2 problems"]);
}

#[test]
fn skill_in_a_mistaken_location_is_found_and_explained() {
    for (file, flags, expected) in [
        ("~/.claude/skills/a/skill.json", "", "the directory has no SKILL.md"),
        ("~/.agent/skill/a/SKILL.md", "--client codex", "reads personal skills from ~/.codex/skills, ~/.agents/skills"),
        ("~/.config/claude/skills/a/SKILL.md", "", "reads personal skills from ~/.claude/skills"),
        ("~/.claude/plugins/cache/m/p/1/.claude/skills/a/SKILL.md", "", "`p@m` has it outside its `skills` directory"),
        ("~/.codex/skills/a/SKILL.md", "--client codex --env CODEX_HOME=MOVED", "because CODEX_HOME is set"),
    ] {
        let tree = Tree::new();
        tree.write_file(file, "---\nname: a\ndescription: A\n---\n").write_file("~/moved/config.toml", "");
        let flags = flags.replace("MOVED", tree.resolve_path("~/moved").to_str().unwrap());
        let report = tree.run_json(format!("explain a {flags}").trim_end());
        let message = report["clients"][0]["files"][0]["cause"]["message"].as_str().unwrap_or_default();
        let message = message.replace(tree.resolve_path("~/").to_str().unwrap().trim_end_matches('/'), "~");
        assert!(message.contains(expected), "{file}: {report}");
    }
}

#[test]
fn reference_to_a_nested_skill_is_not_missing() {
    let tree = Tree::new();
    tree.write_skill("apps/web/.claude/skills/preview");
    tree.write_file(".claude/settings.json", r#"{"skillOverrides": {"preview": "name-only", "previw": "off"}}"#);
    tree.run("scan").assert_output(1, &["`previw`"]).assert_output_lacks(&["`preview`"]);
}
