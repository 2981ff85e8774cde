//! The settings that Claude Code's model names as causes.

use skillsim_model::types::{ConfigIssueKind, SettingLocation};

use crate::inspect_session;

const MARKETPLACE: &str = r#"
  ~/.claude/plugins/known_marketplaces.json: { json: { m: { source: { source: github, repo: team/m }, installLocation: /m } } }
  /m/.claude-plugin/marketplace.json: { json: { name: m, owner: { name: o }, plugins: [{ name: kit, source: ./kit }] } }
  /m/kit/skills/a: skill"#;

fn format_location(location: &SettingLocation) -> String {
    match location {
        SettingLocation::File { path, key_path } => format!("{}#{}", path.file_name(), key_path.join(".")),
        SettingLocation::Variable(name) => name.clone(),
        SettingLocation::Flag(flag) => (*flag).to_owned(),
    }
}

fn list_issues(text: &str) -> Vec<String> {
    inspect_session("claude-code", text, |_, runner, _| {
        let issues = runner.session.build_view(&runner.filesystem).config_issues.into_iter();
        let format_kind = |kind| match kind {
            ConfigIssueKind::InvalidValue { consequence, .. } => format!("invalid {consequence:?}"),
            ConfigIssueKind::Ignored { .. } => "ignored".to_owned(),
            ConfigIssueKind::MissingTarget { name, .. } => format!("missing {name}"),
        };
        issues.map(|issue| format!("{} {}", format_location(&issue.location), format_kind(issue.kind))).collect()
    })
}

fn list_deciding_settings(text: &str) -> Vec<String> {
    inspect_session("claude-code", text, |_, runner, _| {
        let files = runner.session.build_view(&runner.filesystem).skipped_files;
        files.iter().map(|file| file.setting.as_deref().map_or_else(String::new, format_location)).collect()
    })
}

#[test]
fn rejected_and_ignored_settings_are_reported_once_with_their_keys() {
    let issues = list_issues(
        "tree:
  ~/.claude/settings.json: { json: { hooks: { PreToolUse: [{ matcher: {}, hooks: [] }] } } }
  .claude/settings.json: { json: { strictPluginOnlyCustomization: true, env: { CLAUDE_CONFIG_DIR: /x } } }
  .claude/settings.local.json: { json: { model: 5 } }
  /etc/claude-code/managed-settings.json: { json: { verbose: 1 } }",
    );
    let expected = [
        "settings.json#hooks.PreToolUse.0.matcher invalid File",
        "settings.json#strictPluginOnlyCustomization ignored",
        "settings.local.json#model invalid File",
        "managed-settings.json#verbose invalid Key",
        "settings.json#env.CLAUDE_CONFIG_DIR ignored",
    ];
    assert_eq!(issues, expected);
}

#[test]
fn enabled_plugin_is_reported_only_if_it_cannot_exist() {
    let issues = list_issues(&format!(
        "tree:{MARKETPLACE}
  .claude/settings.json:
    json:
      extraKnownMarketplaces: {{ remote: {{ source: {{ source: github, repo: team/remote }} }} }}
      enabledPlugins: {{ a@m: true, b@m: false, a@typo: true, a: true, a@remote: true, a@claude-plugins-official: true }}"
    ));
    let expected = [
        "settings.json#enabledPlugins.a@m missing a@m",
        "settings.json#enabledPlugins.a@typo missing a@typo",
        "settings.json#enabledPlugins.a ignored",
    ];
    assert_eq!(issues, expected);
}

#[test]
fn skipped_file_names_the_setting_that_decides() {
    let stale_record = format!(
        "tree:{MARKETPLACE}
  ~/.claude/settings.json: {{ json: {{ enabledPlugins: {{ kit@m: true }} }} }}
  ~/.claude/plugins/installed_plugins.json: {{ json: {{ version: 2, plugins: {{ kit@m: [{{ scope: user, installPath: /gone }}] }} }} }}"
    );
    let create_plugin = |keys: &str| {
        format!(
            "launch: {{ plugin-dirs: [/kit] }}
tree: {{ /kit/skills/a: skill, /kit/.claude-plugin/plugin.json: {{ json: {{ name: kit, {keys} }} }} }}"
        )
    };
    for (text, expected) in [
        (&*stale_record, "installed_plugins.json#plugins.kit@m.0.installPath"),
        (&create_plugin("dependencies: [base]"), "plugin.json#dependencies.0"),
        (&create_plugin("hooks: hooks.json"), "plugin.json#hooks"),
        (&create_plugin("defaultEnabled: false"), "plugin.json#defaultEnabled"),
        ("launch: { bare: true }\ntree: { .claude/skills/a: skill }", "--bare"),
        (
            "tree: { .claude/skills/a: skill, ~/.claude/settings.json: { json: { env: { CLAUDE_CODE_SAFE_MODE: 1 } } } }",
            "settings.json#env.CLAUDE_CODE_SAFE_MODE",
        ),
    ] {
        assert_eq!(list_deciding_settings(text), [expected], "{text}");
    }
}
