//! The names in Claude Code's frontmatter and settings that have no effect, and what a session assumes.

use skillsim_model::types::{ConfigIssueKind, FenceError, FrontmatterError, SettingLocation};

use crate::inspect_session;

/// For each issue: its file, its key and what is wrong.
fn list_issues(text: &str) -> Vec<String> {
    inspect_session("claude-code", text, |_, runner, _| {
        let issues = runner.session.build_view(&runner.filesystem).config_issues.into_iter();
        let lines = issues.map(|issue| {
            let SettingLocation::File { path, key_path } = issue.location else { panic!("{issue:?}") };
            let kind = match issue.kind {
                ConfigIssueKind::MissingTarget { target_kind, name } => format!("no {target_kind} {name}"),
                _ => "ignored".to_owned(),
            };
            format!("{path} {}: {kind}", key_path.join("."))
        });
        lines.collect()
    })
}

#[test]
fn frontmatter_reference_to_nothing_is_an_issue() {
    let issues = list_issues(
        "launch: {plugin-dirs: [/kit]}
tree:
  /kit/skills/lint: skill
  .claude/agents/tester.md: {skill: {name: tester, skills: [a, lint, 'kit:lint', simplify, gone]}}
  .claude/skills/a: {skill: {context: fork, agent: tester}}
  .claude/skills/b: {skill: {context: fork, agent: Explore}}
  .claude/skills/c: {skill: {context: fork, agent: testr}}
  .claude/skills/d: {skill: {agent: tester}}",
    );
    let expected = [
        "/repo/.claude/skills/c/SKILL.md agent: no subagent testr",
        "/repo/.claude/skills/d/SKILL.md agent: ignored",
        "/repo/.claude/agents/tester.md skills: no skill gone",
    ];
    assert_eq!(issues, expected);
}

#[test]
fn override_of_a_plugin_skill_or_of_nothing_is_an_issue() {
    let issues = list_issues(
        "launch: {plugin-dirs: [/kit]}
tree:
  /kit/skills/lint: skill
  .claude/skills/a: skill
  .claude/skills/pending: {skill: {paths: '*.ts'}}
  ~/.claude/settings.json: {json: {skillOverrides: {elsewhere: 'off'}}}
  .claude/settings.json: {json: {skillOverrides: {a: 'off', pending: 'off', loop: 'off', gone: 'off', 'kit:lint': 'off'}}}",
    );
    let expected = [
        "/repo/.claude/settings.json skillOverrides.gone: no skill gone",
        "/repo/.claude/settings.json skillOverrides.kit:lint: ignored",
    ];
    assert_eq!(issues, expected);
}

#[test]
fn overridden_skill_has_the_location_of_its_entry() {
    let text = "tree: {.claude/skills/a: skill, .claude/settings.json: {json: {skillOverrides: {a: 'off'}}}}";
    let setting = inspect_session("claude-code", text, |_, runner, _| {
        runner.session.build_view(&runner.filesystem).skipped_files[0].setting.clone()
    });
    let Some(SettingLocation::File { path, key_path }) = setting.as_deref() else { panic!("{setting:?}") };
    assert_eq!((path.as_str(), &*key_path.join(".")), ("/repo/.claude/settings.json", "skillOverrides.a"));
}

#[test]
fn default_llm_is_an_assumption_unless_one_is_selected() {
    let assumes_llm = |launch: &str| {
        inspect_session("claude-code", &format!("launch: {launch}\ntree: {{x: text}}"), |_, runner, _| {
            runner.session.build_view(&runner.filesystem).assumptions.iter().any(|text| text.contains("default LLM"))
        })
    };
    assert_eq!(["{}", "{llm: opus}", "{settings: {model: sonnet}}"].map(assumes_llm), [true, false, false]);
}

#[test]
fn unrecognised_frontmatter_names_its_encoding_or_line_ending() {
    let find_error = |contents: &str| {
        let text = format!("tree: {{.claude/skills/a/SKILL.md: \"{contents}\"}}");
        inspect_session("claude-code", &text, |_, runner, _| {
            let view = runner.session.build_view(&runner.filesystem);
            view.skills
                .iter()
                .find_map(|skill| skill.skill.definition.frontmatter.issue.clone())
                .map(|issue| issue.error)
        })
    };
    let (utf16, carriage_returns) = (FenceError::Utf16.into(), FenceError::CarriageReturns.into());
    assert_eq!(find_error(r"{{byte FF}}{{byte FE}}-\0-\0-\0\n\0"), Some::<FrontmatterError>(utf16));
    assert_eq!(find_error(r"---\rdescription: a\r---\rBody\r"), Some(carriage_returns));
    assert_eq!(find_error(r"---\r\ndescription: a\r\n---\r\nBody\r\n"), None);
}
