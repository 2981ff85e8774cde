//! The environment variables of a session: the exported ones, overridden by the `env` block of each settings source.

use serde_json::Value;

use super::files::Source;
use super::{Layer, Settings, list_entries};
use crate::clients::claude_code::prelude::*;

rules! {
    SETTINGS_ENV = Documented("settings-env", page!("settings-reference#env"),
        "A variable in the `env` block of a settings file overrides the exported one, by the precedence of settings.");
    SETTINGS_ENV_STATE = Observed("settings-env-state", page!("settings-reference#env"),
        "The `env` block of `.claude.json` also sets variables, with a lower precedence than any settings file.");
    SETTINGS_ENV_PROJECT = Documented("settings-env-project",
        page!("settings-reference#variables-claude-code-ignores-in-env"),
        "Project and local settings cannot set `CLAUDE_CONFIG_DIR`, the variables for plugin directories, or those \
         that select a mode.").since(release(251));
}

/// Every variable that affects skills.
pub const VARIABLES: &[&str] = &[
    "ANTHROPIC_DEFAULT_FABLE_MODEL",
    "ANTHROPIC_DEFAULT_HAIKU_MODEL",
    "ANTHROPIC_DEFAULT_MODEL",
    "ANTHROPIC_DEFAULT_OPUS_MODEL",
    "ANTHROPIC_DEFAULT_SONNET_MODEL",
    "ANTHROPIC_MODEL",
    "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD",
    "CLAUDE_CODE_DISABLE_1M_CONTEXT",
    "CLAUDE_CODE_DISABLE_ATTACHMENTS",
    "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS",
    "CLAUDE_CODE_DISABLE_CLAUDE_MDS",
    "CLAUDE_CODE_DISABLE_CRON",
    "CLAUDE_CODE_DISABLE_POLICY_SKILLS",
    "CLAUDE_CODE_DISABLE_WORKFLOWS",
    "CLAUDE_CODE_EFFORT_LEVEL",
    "CLAUDE_CODE_MAX_CONTEXT_TOKENS",
    "CLAUDE_CODE_PLUGIN_CACHE_DIR",
    "CLAUDE_CODE_PLUGIN_DIRS",
    "CLAUDE_CODE_PLUGIN_SEED_DIR",
    "CLAUDE_CODE_RESTRICTED",
    "CLAUDE_CODE_SAFE_MODE",
    "CLAUDE_CODE_SIMPLE",
    "CLAUDE_CONFIG_DIR",
    "DISABLE_COMPACT",
    "DISABLE_DOCTOR_COMMAND",
    "SLASH_COMMAND_TOOL_CHAR_BUDGET",
    "XDG_CONFIG_HOME",
];

/// The variables of [`SETTINGS_ENV_PROJECT`].
const USER_ONLY_VARIABLES: &[&str] = &[
    "CLAUDE_CODE_DISABLE_ATTACHMENTS",
    "CLAUDE_CODE_DISABLE_POLICY_SKILLS",
    "CLAUDE_CODE_PLUGIN_CACHE_DIR",
    "CLAUDE_CODE_PLUGIN_DIRS",
    "CLAUDE_CODE_PLUGIN_SEED_DIR",
    "CLAUDE_CODE_SAFE_MODE",
    "CLAUDE_CODE_SIMPLE",
    "CLAUDE_CONFIG_DIR",
];

impl Settings {
    pub(super) fn merge_variables(&mut self, context: ClaudeContext, source: &Source) {
        let rule = match source.layer {
            Layer::Added => return,
            Layer::State => SETTINGS_ENV_STATE,
            _ => SETTINGS_ENV,
        };
        for (name, value) in list_entries(source.get(context, rule, "env")) {
            let is_refused =
                matches!(source.layer, Layer::Project | Layer::Local) && USER_ONLY_VARIABLES.contains(&name.as_str());
            if is_refused && context.is_enabled(SETTINGS_ENV_PROJECT) {
                let kind = ConfigIssueKind::Ignored {
                    cause: "Project and local settings cannot set this variable.",
                    fix: "Export it, or move it to the `env` block of the user's settings.",
                };
                let location = source.location.join(&["env", name]);
                self.add_issue(ConfigIssue { location, kind, rules: SETTINGS_ENV_PROJECT.into() });
                continue;
            }
            self.rules += rule.when(VARIABLES.contains(&name.as_str()));
            let text = if let Value::String(text) = value { text.clone() } else { value.to_string() };
            self.variables.insert(name.clone(), source.create_setting(&["env", name], text, rule));
        }
    }

    /// The value of `name`, unless it is empty. `options` has the exported variables.
    pub(super) fn get_variable<'a>(&'a self, options: &'a LaunchOptions, name: &str) -> Option<&'a str> {
        match self.variables.get(name) {
            Some(variable) => Some(variable.value.as_str()).filter(|value| !value.is_empty()),
            None => options.get_variable(name),
        }
    }

    pub(super) fn is_variable_true(&self, options: &LaunchOptions, name: &str) -> bool {
        self.get_variable(options, name).is_some_and(is_true_value)
    }
}

impl<'a> ClaudeContext<'a> {
    /// The value of the variable `name` in settings or in the environment, unless it is empty.
    pub fn get_variable(self, name: &str) -> Option<&'a str> {
        self.settings().get_variable(self.base.options, name)
    }

    pub fn is_variable_true(self, name: &str) -> bool {
        self.settings().is_variable_true(self.options, name)
    }

    /// Where the variable `name` gets its value.
    pub fn locate_variable(self, name: &str) -> SettingLocation {
        let variable = self.settings().variables.get(name);
        variable.map_or_else(|| SettingLocation::Variable(name.to_owned()), |variable| variable.location.clone())
    }
}
