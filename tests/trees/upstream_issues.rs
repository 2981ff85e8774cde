//! Public bug reports about the modelled clients, each rebuilt as a small tree. `explain` names the cause, or shows
//! that the pinned release does not have the bug. Each test's comment says where the report is.

use serde_json::json;

use crate::tree::Tree;

const VALID_SKILL: &str = "---\nname: a\ndescription: Words\n---\nSteps\n";

/// openai/codex#8609
#[test]
fn codex_repairs_unquoted_colon() {
    let tree = Tree::new();
    tree.write_skill_with(".agents/skills/a", "description: Ship it: fast");
    tree.run("explain a --client codex").assert_output(0, &["this client repairs it", "line 3"]);
}

/// anthropics/claude-code#12971
#[test]
fn claude_code_reads_block_scalar() {
    let tree = Tree::new();
    tree.write_skill_with("~/.claude/skills/a", "description: |\n  One\n  Two")
        .run("explain a")
        .assert_output(0, &["description: One Two"]);
}

/// openai/codex#13918
#[test]
fn only_codex_rejects_byte_order_mark() {
    let tree = Tree::new();
    tree.write_file(".agents/skills/a/SKILL.md", format!("\u{feff}{VALID_SKILL}"))
        .create_symlink(".claude/skills", "../.agents/skills");
    tree.run("explain a --client codex").assert_output(1, &["A byte order mark precedes", "without a byte order mark"]);
    for client in ["claude-code", "copilot"] {
        tree.run(&format!("explain a --client {client}")).assert_output(0, &["description: Words"]);
    }
}

/// anthropics/claude-code#9716
#[test]
fn claude_code_reads_crlf() {
    let tree = Tree::new();
    tree.write_file("~/.claude/skills/a/SKILL.md", VALID_SKILL.replace('\n', "\r\n"))
        .run("explain a")
        .assert_output(0, &["description: Words"]);
}

/// github/copilot-cli#951
#[test]
fn copilot_accepts_metadata_as_last_key() {
    let tree = Tree::new();
    tree.write_skill_with("~/.copilot/skills/a", "description: Words\nmetadata:\n  by: us");
    tree.run("explain a --client copilot").assert_output(0, &["description: Words"]);
}

/// hyhmrright/brooks-lint#11
#[test]
fn codex_loads_long_description() {
    Tree::new()
        .write_skills(".agents/skills", 1, 1100)
        .run("explain s000 --client codex")
        .assert_output(0, &["`$s000` runs it"]);
}

/// vercel-labs/skills#1385
#[test]
fn claude_code_does_not_read_agents_directory() {
    let tree = Tree::new();
    tree.write_skill("~/.agents/skills/a")
        .run("explain /a")
        .assert_output(1, &["does not read that directory", "to ~/.claude/skills/a"]);
}

/// anthropics/claude-code#39138
#[test]
fn claude_code_does_not_scan_grouping_directory() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/group/b")
        .run("explain b")
        .assert_output(1, &["is deeper", "Move the skill's directory to .claude/skills/b"]);
}

/// anthropics/claude-code#16983. On a filesystem that ignores case the file loads, as the report says.
#[test]
fn lowercase_file_name_fails_on_case_sensitive_filesystem() {
    let tree = Tree::new();
    let output = tree.write_file("~/.claude/skills/a/skill.md", VALID_SKILL).run("explain a");
    match tree.resolve_path("~/.claude/skills/a/SKILL.md").exists() {
        true => output.assert_output(0, &["loc-ignore-case"]),
        false => output.assert_output(1, &["Rename the file to SKILL.md"]),
    };
}

/// github/copilot-cli#1773
#[test]
fn copilot_skips_loose_file() {
    let tree = Tree::new();
    tree.write_file(".github/skills/a.md", VALID_SKILL)
        .run("explain a --client copilot")
        .assert_output(1, &["to .github/skills/a/SKILL.md"]);
}

/// anthropics/claude-code#40640
#[test]
fn package_skill_loads_on_file_access() {
    let tree = Tree::new();
    tree.write_skill("pkg/web/.claude/skills/a")
        .run("explain a")
        .assert_output(1, &["when a file in pkg/web is first read"]);
    tree.run("explain a --touch pkg/web/src/x.ts").assert_output(0, &["`/a` runs it"]);
}

/// github/copilot-cli#1158
#[test]
fn copilot_loads_repository_skills_from_subdirectory() {
    let tree = Tree::new();
    tree.write_skill(".github/skills/a").write_file("sub/x", "");
    tree.run("explain a sub --client copilot").assert_output(0, &["`/a` runs it", "The model is sent its description"]);
}

/// openai/codex#31592
#[test]
fn codex_skips_symlinked_file() {
    let tree = Tree::new();
    tree.write_skill("~/src/a").create_symlink("~/.codex/skills/a/SKILL.md", tree.resolve_path("~/src/a/SKILL.md"));
    tree.run("explain a --client codex")
        .assert_output(1, &["does not follow this symlink", "Replace the symlink with a copy"]);
}

/// vercel-labs/skills#105. Cursor cannot be run offline, so the result must be marked as unchecked.
#[test]
fn cursor_symlinked_directory_is_unchecked() {
    let tree = Tree::new();
    tree.write_skill("store/a").create_symlink(".cursor/skills/a", "../../store/a");
    tree.run("explain a --client cursor -v")
        .assert_output(0, &["A symlink resolves to", "(unspecified, not checked", "is unchecked"]);
}

/// google-gemini/gemini-cli#26579
#[test]
fn gemini_reaches_one_file_by_two_paths() {
    let tree = Tree::new();
    tree.write_skill("~/lib/a")
        .create_symlink("~/.gemini/skills", "../lib")
        .create_symlink("~/.agents/skills", "../lib");
    tree.run("explain a --client gemini")
        .assert_output(0, &["also reaches the same file by ~/.gemini/skills/a/SKILL.md"]);
}

/// anthropics/claude-code#89207, pingdotgg/t3code#4414
#[test]
fn personal_skill_shadows_project_skill() {
    let tree = Tree::new();
    tree.write_skill("~/.claude/skills/a").write_skill(".claude/skills/a");
    tree.run("explain a")
        .assert_output(0, &["~/.claude/skills/a/SKILL.md loads", "It shadows .claude/skills/a/SKILL.md"]);
}

fn create_tree_with_plugin() -> Tree {
    let tree = Tree::new();
    tree.write_file("p/.claude-plugin/plugin.json", r#"{"name":"p"}"#).write_skill("p/skills/a");
    tree
}

/// anthropics/claude-code#47476
#[test]
fn command_file_shadows_plugin_short_name() {
    let tree = create_tree_with_plugin();
    tree.write_file(".claude/commands/a.md", "Steps");
    tree.run("explain a --plugin-dir p")
        .assert_output(0, &[".claude/commands/a.md loads", "The short name `a` does not"]);
}

/// anthropics/claude-code#20994
#[test]
fn plugin_skill_keeps_prefix() {
    create_tree_with_plugin()
        .run("explain a --plugin-dir p")
        .assert_output(0, &["It is called `p:a`", "`/p:a` or `/a` runs it"]);
}

/// anomalyco/opencode#29950
#[test]
fn opencodes_winner_is_unspecified() {
    let tree = Tree::new();
    tree.write_skill("~/.agents/skills/a").write_skill("~/.claude/skills/a");
    tree.run("explain a --client opencode -v").assert_output(0, &["is shadowed", "(unspecified"]);
}

/// anthropics/claude-code#68135
#[test]
fn claude_code_drops_descriptions_over_budget() {
    let tree = Tree::new();
    tree.write_skills(".claude/skills", 100, 900)
        .run("explain s099 --client claude-code@2.1.358")
        .assert_output(0, &["dropped to fit the listing's budget of 30000"]);
}

/// openai/codex#24299
#[test]
fn codex_truncates_or_omits_descriptions() {
    let tree = Tree::new();
    tree.write_skills("~/.agents/skills", 119, 400)
        .run("explain s000 --client codex")
        .assert_output(0, &["its name, and no description"]);
    tree.write_file("~/.codex/config.toml", "[features]\nomit_skill_descriptions = false\n");
    tree.run("explain s000 --client codex").assert_output(0, &["truncated to fit the listing's budget"]);
}

/// github/copilot-cli#1464
#[test]
fn copilot_drops_descriptions_over_budget() {
    let tree = Tree::new();
    tree.write_skills("~/.copilot/skills", 63, 370)
        .run("explain s035 --client copilot")
        .assert_output(0, &["dropped to fit"]);
}

/// anthropics/skills#1087
#[test]
fn marketplace_entry_restricts_skills() {
    let tree = Tree::new();
    let entry = json!({ "name": "p", "source": "./", "strict": false, "skills": ["./skills/a"] });
    let catalogue = json!({ "name": "m", "owner": { "name": "o" }, "plugins": [entry] });
    let source = json!({ "m": { "source": { "source": "directory", "path": tree.resolve_path("~/m") } } });
    let settings = json!({ "enabledPlugins": { "p@m": true }, "extraKnownMarketplaces": source });
    tree.write_file("~/m/.claude-plugin/marketplace.json", catalogue.to_string())
        .write_skill("~/m/skills/a")
        .write_skill("~/m/skills/b");
    tree.write_file("~/.claude/settings.json", settings.to_string())
        .run("explain p:a")
        .assert_output(0, &["plugin `p@m`"]);
    tree.run("explain p:b").assert_output(1, &["No skill or file is called `p:b`"]);
}

fn create_tree_with_worktree() -> Tree {
    let tree = Tree::new();
    tree.write_file("../work/.git", "gitdir: ../repo/.git/worktrees/work\n")
        .write_file(".git/worktrees/work/commondir", "../..\n");
    tree
}

/// anthropics/claude-code#28041
#[test]
fn worktree_loads_main_checkout_skills() {
    create_tree_with_worktree()
        .write_skill(".claude/skills/a")
        .run("explain a ../work")
        .assert_output(0, &["../repo/.claude/skills/a/SKILL.md loads"]);
}

/// anthropics/claude-code#27069
#[test]
fn worktree_deduplicates_commands() {
    let tree = create_tree_with_worktree();
    tree.write_file(".claude/commands/a.md", "Steps").write_file("../work/.claude/commands/a.md", "Steps");
    let files = &tree.run_json("explain a ../work")["clients"][0]["files"];
    assert_eq!(crate::tree::collect_strings(files, "/verdict"), ["loads"]);
}

/// anomalyco/opencode#27027
#[test]
fn opencode_follows_symlink_inside_skill() {
    let tree = Tree::new();
    tree.write_skill("~/.agents/skills/a")
        .write_file("~/docs/x", "")
        .create_symlink("~/.agents/skills/a/references", tree.resolve_path("~/docs"));
    tree.run("explain a --client opencode").assert_output(0, &["follows the symlink ~/.agents/skills/a/references"]);
}

/// anthropics/claude-code#31559
#[test]
fn claude_code_detects_new_directory() {
    Tree::new().write_skill(".claude/skills/a").run("explain a").assert_output(0, &["detects edits and new skills"]);
}

/// anthropics/claude-code#90004
#[test]
fn shell_edit_does_not_activate_paths_skill() {
    let tree = Tree::new();
    tree.write_skill_with(".claude/skills/a", "description: Go\npaths: [\"**/*.go\"]");
    tree.run("explain a")
        .assert_output(1, &["`paths` in .claude/skills/a/SKILL.md:4", "a shell command does not count"]);
    tree.run("explain a --touch src/x.go").assert_output(0, &["`/a` runs it"]);
}

/// anthropics/claude-code#21873. The real 2.1.358 loads both of two hard links, so inode numbers play no part in it.
#[test]
fn claude_code_distinguishes_hard_links() {
    let tree = Tree::new();
    tree.write_skill(".claude/skills/a");
    std::fs::hard_link(
        tree.resolve_path(".claude/skills/a/SKILL.md"),
        tree.create_parents(".claude/skills/b/SKILL.md"),
    )
    .unwrap();
    tree.run("explain b").assert_output(0, &["`/b` runs it"]);
}
