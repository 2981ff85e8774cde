//! Who can reach each skill of a view, and by which names.

use skillsim_model::AbsolutePath;
use skillsim_model::types::{ReachableSkill, Scope, SkipReason, Truncation};

use crate::inspect_session;

fn get_listing_detail(skill: &ReachableSkill) -> &'static str {
    skill.listing_entry.map_or("nothing", |entry| if entry.description.is_some() { "description" } else { "name" })
}

/// For each reachable file: its name, its typed names and how much of it is listed.
#[track_caller]
fn list_reachable_skills(client: &str, text: &str) -> Vec<String> {
    inspect_session(client, text, |_, runner, _| {
        let view = runner.session.build_view(&runner.filesystem);
        let is_reachable = |path: &AbsolutePath| view.skills.iter().any(|skill| skill.skill.definition.path == path);
        let mut others: Vec<_> = view.skipped_files.iter().map(|file| &file.path).collect();
        others.sort();
        assert!(others.is_sorted_by(|a, b| a < b) && !others.iter().any(|path| is_reachable(path)), "{others:?}");
        let files = view.skills.iter().filter(|skill| skill.skill.definition.bundled.is_none());
        files
            .map(|skill| format!("{} {:?} {}", skill.skill.name, skill.typed_names, get_listing_detail(skill)))
            .collect()
    })
}

#[test]
fn invocation_flags_select_audience() {
    let with = |keys: &str| {
        list_reachable_skills("claude-code", &format!("tree: {{.claude/skills/a: {{skill: {{{keys}}}}}}}"))
    };
    assert_eq!(with("name: b"), [r#"a ["a", "b"] description"#]);
    assert_eq!(with("user-invocable: false"), ["a [] description"]);
    assert_eq!(with("disable-model-invocation: true"), [r#"a ["a"] nothing"#]);
    assert_eq!(with("user-invocable: false, disable-model-invocation: true"), [""; 0]);
}

#[test]
fn unlisted_skill_can_be_callable() {
    let with = |launch: &str| {
        let text = "\"---\\nuser-invocable: false\\n---\\nSteps.\\n\"";
        list_reachable_skills(
            "claude-code",
            &format!("launch: {{plugin-dirs: [/p]{launch}}}\ntree: {{/p/skills/a/SKILL.md: {text}}}"),
        )
    };
    assert_eq!(with(""), ["p:a [] nothing"]);
    assert_eq!(with(", bare: true"), [""; 0]);
}

#[test]
fn untypable_or_taken_name_is_not_a_typed_name() {
    assert_eq!(list_reachable_skills("claude-code", "tree: {.claude/skills/a b: skill}"), ["a b [] description"]);
    let taken = "tree: {.claude/skills/a: {skill: {name: b}}, .claude/skills/b: skill}";
    assert_eq!(list_reachable_skills("claude-code", taken), [r#"a ["a"] description"#, r#"b ["b"] description"#]);
    assert_eq!(
        list_reachable_skills("claude-code", "tree: {~/.claude/skills/a: skill, .claude/skills/a: skill}").len(),
        1
    );
    assert_eq!(list_reachable_skills("codex", "tree: {.agents/skills/v1.2: skill}"), ["v1.2 [] name"]);
}

#[test]
fn menu_only_duplicates_are_reachable() {
    let quiet = |root: &str| {
        format!(
            "{root}/skills/a: skill, {root}/skills/a/agents/openai.yaml: 'policy: {{allow_implicit_invocation: false}}'"
        )
    };
    assert_eq!(
        list_reachable_skills("codex", &format!("tree: {{{}, {}}}", quiet(".agents"), quiet("~/.agents"))),
        ["a [] nothing"; 2]
    );
    let off = "~/.codex/config.toml: \"skills.config = [{ name = 'a', enabled = false }]\"";
    assert_eq!(list_reachable_skills("codex", &format!("tree: {{.agents/skills/a: skill, {off}}}")), [""; 0]);
}

#[test]
fn file_discovered_twice_has_one_status() {
    let gated = "tree: {.claude/skills/a: {skill: {paths: x}}}\nsteps: [{read: x}]";
    assert_eq!(list_reachable_skills("claude-code", gated), [r#"a ["a"] description"#]);
    let twice = "launch: {add-dirs: [web]}\ntree: {web/.claude/skills/a.md: skill}\nsteps: [{read: web/x}]";
    assert_eq!(list_reachable_skills("claude-code", twice), [""; 0]);
}

#[test]
fn symlink_from_supported_root_covers_unsupported_root() {
    let tree =
        "tree: {.agents/skills/a: skill, .agents/skills/b: skill, .claude/skills/a: {link: /repo/.agents/skills/a}}";
    let reasons: Vec<_> = inspect_session("claude-code", tree, |_, runner, _| {
        runner.session.build_view(&runner.filesystem).skipped_files.into_iter().map(|file| file.reason).collect()
    });
    assert_eq!(
        reasons,
        [
            SkipReason::SameFileAs(AbsolutePath::new("/repo/.claude/skills/a/SKILL.md").into()),
            SkipReason::UnsupportedRoot
        ]
    );
}

#[test]
fn empty_file_gets_default_description() {
    let said: Vec<_> = inspect_session(
        "claude-code",
        "tree: {.claude/skills/a/SKILL.md: '', .claude/commands/b.md: ''}",
        |_, runner, _| {
            runner.session.conversation().listing.iter().take(2).map(|line| line.description.clone().unwrap()).collect()
        },
    );
    assert_eq!(said, ["Skill", "Custom command"]);
}

#[test]
fn compaction_keeps_five_thousand_tokens_of_a_body() {
    let text = "tree: {.claude/skills/a: {body: '{{pad 30000}}'}}\nsteps: [{type: /a}, {do: compact}]";
    let length =
        inspect_session("claude-code", text, |_, runner, _| runner.session.conversation().bodies[0].text.len());
    assert!((19_900..=20_000).contains(&length), "{length}");
}

#[test]
fn codex_budget_reports_truncation_kind() {
    let losses = |tokens: usize| {
        let config = format!(
            "features.omit_skill_descriptions = false\nskills.max_context_tokens = {tokens}\nskills.bundled.enabled = false"
        );
        let text = format!(
            "tree: {{~/.codex/config.toml: {config:?}, .agents/skills/a: {{skill: {{description: '{{{{pad 400}}}}'}}}}}}"
        );
        inspect_session("codex", &text, |_, runner, _| {
            let line = runner.session.conversation().listing.iter().find(|line| line.name == "a");
            line.map(|line| (line.truncation, line.width < tokens * 4))
        })
    };
    let mut all: Vec<_> = (1..200).map(losses).collect();
    all.dedup();
    all.retain(|loss| *loss != Some((Some(Truncation::Dropped), true)));
    assert_eq!(all, [None, Some((Some(Truncation::Shortened), true)), Some((None, true))]);
}

#[test]
fn command_line_subagent_has_flag_scope() {
    let text = "launch: {agents: {helper: {description: Helps, prompt: Help}}}\ntree: {x: text}";
    assert_eq!(
        inspect_session("claude-code", text, |_, runner, _| runner.session.conversation().subagents[0].1.origin.scope),
        Scope::Flag
    );
}
