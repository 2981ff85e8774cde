//! Which files a session skips, and for which reason.

use skillsim_model::AbsolutePath;
use skillsim_model::resolution::listing::measure_listing;
use skillsim_model::types::{Scope, SkipReason};

use crate::inspect_session;

/// The expected text of `SourceDisabled` is a substring of the actual one.
fn is_same_reason(actual: &SkipReason, expected: &SkipReason) -> bool {
    match (actual, expected) {
        (SkipReason::SourceDisabled(actual), SkipReason::SourceDisabled(expected)) => actual.contains(expected),
        _ => actual == expected,
    }
}

#[track_caller]
fn assert_skipped_files(client: &str, text: &str, expected: &[(&str, SkipReason)]) {
    let mut found: Vec<_> = inspect_session(client, text, |_, runner, _| {
        runner
            .session
            .build_view(&runner.filesystem)
            .skipped_files
            .into_iter()
            .map(|file| (String::from(file.path), file.reason))
            .collect()
    });
    found.sort_by(|a, b| a.0.cmp(&b.0));
    let matches = |((path, reason), (suffix, expected)): (&(String, SkipReason), &(&str, SkipReason))| {
        path.ends_with(suffix) && is_same_reason(reason, expected)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(matches), "{found:#?}");
}

#[test]
fn each_misplaced_entry_has_specific_reason() {
    let tree = |root: &str| {
        let entries = [
            "README.md: text",
            "a.md: skill",
            "b/skill.md: skill",
            "c/SKILL.md: {link: /gone}",
            "d: {link: /gone}",
            "e/notes.txt: text",
            "f.md: {link: /store/f.md}",
            "g/.git/x: text",
            "g/SKILL.md: skill",
        ];
        format!("tree: {{/store/f.md: skill, {}}}", entries.map(|entry| format!("{root}/skills/{entry}")).join(", "))
    };
    let expected = [
        ("a.md", SkipReason::LooseFile),
        ("b/skill.md", SkipReason::WrongFileName),
        ("c/SKILL.md", SkipReason::BrokenSymlink),
        ("skills/d", SkipReason::BrokenSymlink),
        ("f.md", SkipReason::LooseFile),
    ];
    assert_skipped_files("claude-code", &tree(".claude"), &expected);
    assert_skipped_files("codex", &tree(".agents"), &expected);
}

#[test]
fn too_deep_or_hidden_skill_is_reported() {
    assert_skipped_files(
        "claude-code",
        "tree: {.claude/skills/team/a: skill}",
        &[("team/a/SKILL.md", SkipReason::TooDeep)],
    );
    assert_skipped_files(
        "codex",
        "tree: {.agents/skills/.old/a: skill}",
        &[(".old/a/SKILL.md", SkipReason::ExcludedDirectory)],
    );
    assert_skipped_files(
        "claude-code",
        "tree: {.claude/commands/node_modules/a.md: skill}",
        &[("node_modules", SkipReason::ExcludedDirectory)],
    );
}

#[test]
fn directory_named_skill_md_is_not_a_skill() {
    let names = inspect_session("copilot", "tree: {.github/skills/a/SKILL.md/b: skill}", |_, runner, _| {
        let files = runner.session.list_skills().into_iter().filter(|entry| entry.definition.bundled.is_none());
        files.map(|entry| entry.name.clone()).collect::<Vec<_>>()
    });
    assert_eq!(names, ["b"]);
}

#[test]
fn access_only_directory_reports_skills_and_commands() {
    let reason = SkipReason::SourceDisabled("additionalDirectories");
    let text = "launch: {settings: {permissions: {additionalDirectories: [../x]}}}\n\
                tree: {/x/.claude/skills/a: skill, /x/.claude/commands/b.md: skill, /x/.claude/agents/c.md: skill}";
    assert_skipped_files("claude-code", text, &[("commands/b.md", reason.clone()), ("skills/a/SKILL.md", reason)]);
}

#[test]
fn bundled_skills_have_bundled_scope() {
    for client in ["claude-code", "codex", "copilot", "gemini", "opencode"] {
        let scopes: Vec<_> = inspect_session(client, "tree: {x: text}", |_, runner, _| {
            runner.session.list_skills().into_iter().map(|entry| entry.origin().scope).collect()
        });
        assert!(!scopes.is_empty() && scopes.iter().all(|scope| *scope == Scope::Bundled), "{client}: {scopes:?}");
    }
}

#[test]
fn listing_width_is_sum_of_entries() {
    let width = |client: &str, text: &str| {
        inspect_session(client, text, |_, runner, _| measure_listing(&runner.session.conversation().listing))
    };
    let skill = "{skill: {description: Ship}}";
    let two = format!("launch: {{sdk-skills: [a, b]}}\ntree: {{.claude/skills/a: {skill}, .claude/skills/b: {skill}}}");
    assert_eq!(width("claude-code", &two), "- a: Ship\n- b: Ship".len());
    // Codex counts whole tokens of four bytes, each line with its break.
    assert_eq!((width("codex", "tree: {.agents/skills/a: skill, .agents/skills/b: skill}") + 1) % 4, 0);
}

#[test]
fn unscanned_directory_reports_its_skills() {
    assert_skipped_files(
        "copilot",
        "tree: {.github/skills/a: skill, .github/skills/a/b: skill}",
        &[("a/b/SKILL.md", SkipReason::InsideSkill)],
    );
    let twice = "tree: {.agents/skills/a: skill, .agents/skills/b: {link: /repo/.agents/skills/a}}";
    assert_skipped_files("codex", twice, &[("skills/b/SKILL.md", SkipReason::AlreadyVisited)]);
}

#[test]
fn second_path_to_file_names_first_path() {
    let first = SkipReason::SameFileAs(AbsolutePath::new("/repo/.claude/skills/a/SKILL.md").into());
    let linked = "tree: {.claude/skills/a: skill, .claude/skills/b: {link: /repo/.claude/skills/a}}";
    assert_skipped_files("claude-code", linked, &[("skills/b/SKILL.md", first)]);
    assert_skipped_files("claude-code", "launch: {add-dirs: [/repo]}\ntree: {.claude/skills/a: skill}", &[]);
}

#[test]
fn added_directory_is_not_reported_as_access_only() {
    let launch = "launch: {add-dirs: [/y], settings: {permissions: {additionalDirectories: [../x, ../y]}}}";
    let reason = SkipReason::SourceDisabled("additionalDirectories");
    let tree = "tree: {/x/.claude/skills/a: skill, /y/.claude/skills/b: skill}";
    assert_skipped_files("claude-code", &format!("{launch}\n{tree}"), &[("skills/a/SKILL.md", reason)]);
}

#[test]
fn new_extension_skill_requires_restart() {
    let extension = "~/.gemini/extensions/kit";
    let tree = format!(
        "tree: {{{extension}/gemini-extension.json: {{json: {{name: kit, version: '1'}}}}, {extension}/skills/a: skill}}"
    );
    let reason = SkipReason::SourceDisabled("restart");
    let steps = format!("steps: [{{change: {{{extension}/skills/b: skill}}, do: reload}}]");
    assert_skipped_files("gemini", &format!("{tree}\n{steps}"), &[("skills/b/SKILL.md", reason)]);
}
