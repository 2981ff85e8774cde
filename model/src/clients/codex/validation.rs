//! The faults in its settings with which Codex does not start, and the settings that it ignores.

use serde_json::Value;

use super::settings::{HOME_VARIABLE, Settings};
use super::{CONFIG_PAGE, llm};
use crate::fs::MAX_CONFIG_BYTES;
use crate::parse::layers::list_entries;
use crate::parse::schema::Schema::{self, Array, Boolean, Integer, Matching, Object, Required, Text};
use crate::parse::schema::is_one_of;
use crate::resolver::Context;
use crate::rules::{RuleId, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, Rejection, SettingLocation, SettingsError};

rules! {
    CONFIG_SYNTAX = Observed("config-syntax", CONFIG_PAGE,
        "Codex does not start if a `config.toml` that it reads is not valid TOML in UTF-8. A byte order mark is accepted.");
    CONFIG_TYPES = Observed("config-types", CONFIG_PAGE,
        "Codex does not start if a key that it knows has an invalid value in the merged settings. Unknown keys are ignored.");
    CONFIG_PROFILE_KEY = Observed("config-profile-key", CONFIG_PAGE,
        "Codex does not start if `~/.codex/config.toml` has a top-level `profile` key.");
}

const SKILL_KEYS: [&str; 5] = ["bundled", "catalog_layout", "config", "include_instructions", "max_context_tokens"];
const TABLE: Schema = Object(&[]);
const SKILLS: Schema = Object(&[
    ("bundled", Object(&[("enabled", Boolean)])),
    (
        "catalog_layout",
        Matching(
            |value| is_one_of(value, "legacy descriptions descriptions_and_names"),
            "`legacy`, `descriptions` or `descriptions_and_names`",
        ),
    ),
    ("config", Array(&Object(&[("enabled", Required(&Boolean)), ("name path", Text)]))),
    ("include_instructions", Boolean),
    ("max_context_tokens", Integer(1)),
]);
const TRUST_LEVEL: Schema = Matching(|value| is_one_of(value, "trusted untrusted"), "`trusted` or `untrusted`");
const CONFIG: Schema = Object(&[
    ("skills", SKILLS),
    ("plugins", Object(&[("*", Object(&[("enabled", Boolean)]))])),
    ("projects", Object(&[("*", Object(&[("trust_level", TRUST_LEVEL)]))])),
    (
        "features",
        Object(&[
            ("plugins omit_skill_descriptions", Boolean),
            ("*", Matching(|value| value.is_boolean() || value.is_object(), "a boolean")),
        ]),
    ),
    (
        "mcp_servers",
        Object(&[(
            "*",
            Matching(
                |server| server["command"].is_string() || server["url"].is_string(),
                "a table with a `command` or a `url`",
            ),
        )]),
    ),
    (
        "model_reasoning_summary",
        Matching(|value| is_one_of(value, "auto concise detailed none"), "`auto`, `concise`, `detailed` or `none`"),
    ),
    ("model_verbosity", Matching(|value| is_one_of(value, "low medium high"), "`low`, `medium` or `high`")),
    ("personality", Matching(|value| is_one_of(value, "none friendly pragmatic"), "`none`, `friendly` or `pragmatic`")),
    (
        "file_opener",
        Matching(
            |value| is_one_of(value, "vscode vscode-insiders windsurf cursor none"),
            "the name of a supported editor, or `none`",
        ),
    ),
    ("marketplaces model_providers profiles", Object(&[("*", TABLE)])),
    (
        "agents analytics apps feedback history hooks memories notice otel permissions sandbox_workspace_write \
      shell_environment_policy tools tui",
        TABLE,
    ),
    ("notify project_doc_fallback_filenames project_root_markers", Array(&Text)),
    ("model_context_window model_auto_compact_token_limit", Integer(i64::MIN)),
    ("project_doc_max_bytes tool_output_token_limit", Integer(0)),
    (
        "compact_prompt developer_instructions instructions model model_catalog_json model_instructions_file \
      model_provider model_reasoning_effort review_model service_tier",
        Text,
    ),
    (
        "allow_login_shell check_for_update_on_startup disable_paste_burst hide_agent_reasoning \
      show_raw_agent_reasoning suppress_unstable_features_warning",
        Boolean,
    ),
    (
        "approval_policy",
        Matching(
            |value| value.is_object() || is_one_of(value, "on-request on-failure never"),
            "`on-request`, `never` or a table",
        ),
    ),
    (
        "sandbox_mode",
        Matching(
            |value| is_one_of(value, "read-only workspace-write danger-full-access"),
            "`read-only`, `workspace-write` or `danger-full-access`",
        ),
    ),
    (
        "web_search",
        Matching(|value| is_one_of(value, "disabled cached indexed live"), "`disabled`, `cached`, `indexed` or `live`"),
    ),
]);

/// Sets `settings.startup_error`, and adds the issues of the merged settings.
pub fn validate_settings(context: Context, settings: &mut Settings) {
    let has_syntax_error = |error: &Option<_>| matches!(error, Some(SettingsError::Syntax { .. }));
    let unparsed_file = settings.files.iter().find(|file| has_syntax_error(&file.error));
    let unparsed_file = unparsed_file.map(|file| (SettingLocation::from_path(&file.path), CONFIG_SYNTAX));
    let fatal_issue = find_fatal_issue(context, settings);
    let invalid_value = fatal_issue.as_ref().map(|(issue, rule)| (issue.location.clone(), *rule));
    settings.startup_error = unparsed_file.or(invalid_value).filter(|(_, rule)| context.is_enabled(*rule));
    settings.issues.extend(fatal_issue.map(|(issue, _)| issue));

    let unknown_keys =
        list_entries(settings.get_value(&["skills"])).filter(|(key, _)| !SKILL_KEYS.contains(&key.as_str()));
    let kind = ConfigIssueKind::Ignored {
        cause: "Codex does not know this key of `[skills]`, and no setting adds a skills directory.",
        fix: "Remove it. To load another directory, put a symlink to it in `.agents/skills`.",
    };
    let create_issue =
        |(key, _): (&String, _)| settings.config.create_issue(&["skills", key], kind.clone(), CONFIG_TYPES);
    let issues: Vec<_> = unknown_keys.filter_map(create_issue).collect();
    settings.issues.extend(issues);
}

fn find_fatal_issue(context: Context, settings: &Settings) -> Option<(ConfigIssue, RuleId)> {
    let (fs, config) = (context.fs, &settings.config);
    let locate = |key_path: &[String]| config.locate_value(key_path).map(|(location, _)| location);
    let is_utf8 = |path| fs.read_file(path, MAX_CONFIG_BYTES).is_ok_and(|file| str::from_utf8(&file.bytes).is_ok());
    let undecodable_file = settings.files.iter().find(|file| file.error.is_none() && !is_utf8(&file.path));

    let (location, expected, rule) = if !settings.codex_home_rules.is_empty() && !fs.is_directory(&settings.codex_home)
    {
        (SettingLocation::Variable(HOME_VARIABLE.into()), "an existing directory", super::settings::LOC_HOME_VARIABLE)
    } else if let Some(file) = undecodable_file {
        (SettingLocation::from_path(&file.path), "UTF-8 text", CONFIG_SYNTAX)
    } else if let Some(violation) = CONFIG.find_violation(&config.merged).filter(|_| config.merged != Value::Null) {
        (locate(&violation.key_path)?, violation.expected, CONFIG_TYPES)
    } else if config.merged.get("profile").is_some() {
        let expected = "absent, because a profile is now the file `NAME.config.toml`, which `--profile` selects";
        (locate(&["profile".into()])?, expected, CONFIG_PROFILE_KEY)
    } else if config.merged.get(llm::CATALOG_KEY).is_some() && llm::read_custom_catalog(context, settings).is_none() {
        (locate(&[llm::CATALOG_KEY.into()])?, "the path of a JSON file with a `models` array", CONFIG_TYPES)
    } else {
        return None;
    };
    let kind = ConfigIssueKind::InvalidValue { expected, consequence: Rejection::Session };
    Some((ConfigIssue { location, kind, rules: rule.into() }, rule))
}
