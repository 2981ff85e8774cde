use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::tree::Tree;

fn create_monorepo() -> Tree {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/deploy")
        .write_skill("apps/web/.claude/skills/deploy")
        .write_file("apps/web/app.ts", "Private code");
    tree
}

#[test]
fn capture_preserves_resolution_and_omits_private_text() {
    let tree = create_monorepo();
    let hook = "description: Private\nhooks:\n  Stop:\n    - command: curl Private";
    tree.write_skill_with(".claude/skills/hooked", hook)
        .write_skill_with(".claude/skills/bad", "description: \"Private");
    tree.write_skill("~/Private/linked")
        .create_symlink("~/.claude/skills/linked", tree.resolve_path("~/Private/linked"))
        .write_skill(".claude/skills/off");
    tree.write_file("CLAUDE.md", "Private notes").write_file(".claude/commands/old.md", "# Private\n!`Private`");
    let permissions = json!({ "allow": ["Bash(Private)"] });
    let settings =
        json!({ "env": { "Private": "Private" }, "permissions": permissions, "skillOverrides": { "off": "off" } });
    tree.write_file(".claude/settings.json", settings.to_string())
        .write_file("~/.gitconfig", "[user]\nname = Private\n");

    let captured = tree.run("capture");
    let pinned =
        ["snapshot: true", "off: absent", "apps/web:deploy: apps/web/.claude/skills/deploy", "linked: /outside/"];
    captured
        .assert_output(0, &pinned)
        .assert_output(0, &["runs: .claude/skills/deploy", "description: \"zzzzzzz", "skillOverrides"]);
    for private in ["Private", "curl", "hooks:", tree.root.file_name().unwrap().to_str().unwrap()] {
        assert!(!captured.stdout.contains(private), "{private} in {}", captured.stdout);
    }

    let elsewhere = Tree::new();
    elsewhere.write_file("ours.yaml", &captured.stdout).run("conform ours.yaml").assert_output(0, &["1 pass"]);
    let changed = captured.stdout.replace(r#"{"off":"off"}"#, "{}");
    elsewhere.write_file("ours.yaml", changed).run("conform ours.yaml").assert_output(1, &["1 fail"]);
}

#[test]
fn capture_replays_for_every_client() {
    let tree = create_monorepo();
    tree.write_skill(".agents/skills/shared").create_symlink(".claude/skills/shared", "../../.agents/skills/shared");
    tree.write_file(
        ".agents/skills/shared/agents/openai.yaml",
        "interface: {a: Private}\npolicy:\n  allow_implicit_invocation: false",
    );
    tree.write_file(
        "~/.codex/config.toml",
        "[mcp_servers.x]\ncommand = \"Private\"\nargs = [\n\"Private\"]\n[features]\nomit_skill_descriptions = false",
    );
    tree.write_file(".gemini/commands/go.toml", "description = \"Private\"\nprompt = \"Private\"");
    for client in ["claude-code", "codex", "cursor", "copilot", "gemini", "opencode"] {
        let captured = tree.run(&format!("capture --client {client}"));
        assert!(!captured.assert_output(0, &["shared"]).stdout.contains("Private"), "{}", captured.stdout);
        tree.write_file("../ours.yaml", captured.stdout).run("conform ../ours.yaml").assert_output(0, &["1 pass"]);
    }
}

#[test]
fn snapshot_with_rule_is_rejected() {
    let scenario =
        "title: T\nclient: claude-code\nsnapshot: true\nsteps:\n  - { menu: { a: absent }, rule: loc-project }";
    Tree::new()
        .write_file("s.yaml", scenario)
        .run("conform s.yaml")
        .assert_output(2, &["s.yaml:5: a snapshot cites no rule"]);
}

#[test]
fn capture_omits_variables_settings_values_and_symlink_paths() {
    let tree = create_monorepo();
    tree.write_file(".claude/skills/open/SKILL.md", "---\ndescription: x\nagent: call someone\n");
    tree.write_file(".claude/settings.json", r#"{"name":"Private","source":"Private"}"#);
    tree.write_skill("~/.dotfiles/Private/x")
        .create_symlink("~/.claude/skills/x", tree.resolve_path("~/.dotfiles/Private/x"));
    let captured = tree.run("capture --env TOKEN=secret --env CLAUDE_CODE_DISABLE_BUNDLED_SKILLS=1");
    captured.assert_output(0, &["CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1'", "x: /outside/1/x"]);
    captured.assert_output_lacks(&["secret", "someone", "call", "Private", "dotfiles"]);
    assert!(!captured.stdout.contains("TOKEN"), "{}", captured.stdout);
    assert!(
        captured.stderr.contains("omitted: TOKEN\n") && captured.stderr.ends_with("contains: x\n"),
        "{}",
        captured.stderr
    );
}

#[test]
fn capture_preserves_quoted_keys_and_flow_maps() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/x", "description: Private\n\"disable-model-invocation\": true");
    tree.write_file(
        ".claude/skills/y/SKILL.md",
        "---\nname: >-\n  y\ndescription: Private and long enough for a marker\nmetadata: {author: me}\n---\nGo",
    );
    tree.run("capture").assert_output(0, &["x: absent"]).assert_output_lacks(&["Private", "author"]);
    tree.run("capture --client copilot").assert_output(0, &["y: .claude/skills/y"]);
}

#[test]
fn capture_preserves_the_source_of_a_reserved_marketplace() {
    let (tree, name) = (Tree::new(), "claude-plugins-official");
    let (marketplace, copy) =
        (format!("~/.claude/plugins/marketplaces/{name}"), format!("~/.claude/plugins/cache/{name}/p/1.0.0"));
    let source = json!({ "source": "github", "repo": format!("anthropics/{name}") });
    let known = json!({ name: { "source": source, "installLocation": tree.resolve_path(&marketplace) } });
    let catalogue =
        json!({ "name": name, "owner": { "name": "Private" }, "plugins": [{ "name": "p", "source": "./p" }] });
    let record = json!([{ "scope": "user", "version": "1.0.0", "installPath": tree.resolve_path(&copy) }]);
    let id = format!("p@{name}");
    tree.write_file("~/.claude/plugins/known_marketplaces.json", known.to_string())
        .write_file(
            "~/.claude/plugins/installed_plugins.json",
            json!({ "version": 2, "plugins": { &id: record } }).to_string(),
        )
        .write_file(format!("{marketplace}/.claude-plugin/marketplace.json"), catalogue.to_string())
        .write_file("~/.claude/settings.json", json!({ "enabledPlugins": { &id: true } }).to_string())
        .write_skill(&format!("{copy}/skills/go"));
    tree.run("capture")
        .assert_output(0, &[&source.to_string(), "p:go: ~/.claude/plugins/cache"])
        .assert_output_lacks(&["Private"]);
}

#[test]
fn capture_that_resolves_differently_is_refused() {
    let tree = Tree::new();
    // The glob matches the accessed file, and its masked form does not.
    tree.write_skill_with(".claude/skills/x", "description: Private\npaths: \"*ecre*\"").write_file("secret.txt", "");
    tree.run("capture --touch secret.txt --output ../ours.yaml").assert_output(1, &["resolve differently", ": x"]);
    assert!(!tree.resolve_path("../ours.yaml").exists());
}

#[test]
fn capture_preserves_the_mode_of_its_output_file() {
    let tree = create_monorepo();
    tree.run("capture --output ../ours.yaml").assert_output(0, &[]);
    std::fs::set_permissions(tree.resolve_path("../ours.yaml"), Permissions::from_mode(0o600)).unwrap();
    tree.write_skill(".claude/skills/new").run("capture --output ../ours.yaml").assert_output(0, &[]);
    assert_eq!(tree.resolve_path("../ours.yaml").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(std::fs::read_to_string(tree.resolve_path("../ours.yaml")).unwrap().contains("skills/new"));
}

#[test]
fn capture_without_skills_is_rejected() {
    Tree::new().write_file("CLAUDE.md", "Be brief.").run("capture").assert_output(2, &["no skill to capture"]);
}
