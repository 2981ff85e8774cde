//! How a session is started.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fs::AbsolutePath;

/// Where and when a session starts. The paths are absolute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SessionEnvironment {
    /// The directory that the client is started in.
    pub cwd: String,
    pub home: String,
    /// The prefix of system directories such as `/etc`.
    pub system_root: String,
    /// The start time in milliseconds since the Unix epoch, which weights the skill usage history.
    pub now: u64,
}

impl SessionEnvironment {
    pub fn start_directory(&self) -> &AbsolutePath {
        AbsolutePath::new(&self.cwd)
    }

    pub fn home(&self) -> &AbsolutePath {
        AbsolutePath::new(&self.home)
    }

    pub fn system_root(&self) -> &AbsolutePath {
        AbsolutePath::new(&self.system_root)
    }
}

/// Flags, variables and host. The default is a local, non-interactive session in a trusted directory on Linux.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Options")]
pub struct LaunchOptions {
    /// Directories given with `--add-dir`, or by an SDK's equivalent.
    #[serde(skip_serializing_if = "is_default")]
    pub add_dirs: Vec<String>,
    /// Directories given with `--plugin-dir`.
    #[serde(skip_serializing_if = "is_default")]
    pub plugin_dirs: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub bare: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub safe_mode: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub disable_slash_commands: bool,
    /// The value of `--setting-sources`. The default is `user`, `project` and `local`.
    #[serde(skip_serializing_if = "is_default")]
    pub setting_sources: Option<Vec<SettingSource>>,
    /// The JSON given with `--settings`.
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Option<Value>,
    /// The JSON given with `--agents`.
    #[serde(skip_serializing_if = "is_default")]
    pub agents: Option<Value>,
    /// An SDK's list of the skills that the model may call.
    #[serde(skip_serializing_if = "is_default")]
    pub sdk_skills: Option<Vec<String>>,
    /// The client's own environment variables.
    #[serde(skip_serializing_if = "is_default")]
    pub env: BTreeMap<String, String>,
    /// The LLM that is selected on the command line. By default, the one that the client's settings select.
    #[serde(skip_serializing_if = "is_default")]
    pub llm: Option<String>,
    /// An interactive session at a terminal.
    #[serde(skip_serializing_if = "is_default")]
    pub terminal: bool,
    /// Every permission prompt is denied. Otherwise the user approves every prompt except those for shell commands.
    #[serde(skip_serializing_if = "is_default")]
    pub unattended: bool,
    /// The user has not accepted the trust dialog for the directory.
    #[serde(skip_serializing_if = "is_default")]
    pub untrusted: bool,
    /// Other directories that the user has trusted. Trust extends to the repository of each.
    #[serde(skip)]
    pub trusted: Vec<String>,
    /// The user is signed in to the vendor's account, not using an API key.
    #[serde(skip_serializing_if = "is_default")]
    pub signed_in: bool,
    /// The user has enabled the synchronisation of personal skills to cloud sessions.
    #[serde(skip_serializing_if = "is_default")]
    pub sync_skills: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub surface: Surface,
    #[serde(skip_serializing_if = "is_default")]
    pub platform: Platform,
}

/// For `skip_serializing_if`, so that saved files omit default values.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl LaunchOptions {
    pub fn reads_source(&self, source: SettingSource) -> bool {
        self.setting_sources.as_ref().is_none_or(|sources| sources.contains(&source))
    }

    pub fn get_variable(&self, name: &str) -> Option<&str> {
        self.env.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Whether the variable `name` is `1`, `true`, `yes` or `on`, in any case.
    pub fn is_variable_true(&self, name: &str) -> bool {
        self.get_variable(name).is_some_and(is_true_value)
    }
}

/// Whether the value of a variable is `1`, `true`, `yes` or `on`, in any case.
pub fn is_true_value(value: &str) -> bool {
    ["1", "true", "yes", "on"].contains(&&*value.to_lowercase())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SettingSource {
    User,
    Project,
    Local,
}

/// Where the session runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    #[default]
    Local,
    /// A session of the vendor's desktop app, scheduled or not.
    Desktop,
    Cowork,
    /// A session on the vendor's servers, in a clone of the repository.
    Cloud,
    /// A scheduled or triggered cloud session.
    Routine,
    /// A cloud thread inside a project.
    ProjectThread,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Platform {
    #[default]
    Linux,
    Macos,
    Windows,
}
