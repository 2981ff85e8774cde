//! The settings that decide a skill's status, and the settings that a client rejects or ignores.

use crate::fs::AbsolutePathBuf;
use crate::rules::RuleTrace;

/// Where a setting was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingLocation {
    /// `key_path` leads from the top of the settings, manifest or frontmatter to the value. An array index is a decimal
    /// string. It is empty for the file as a whole.
    File {
        path: AbsolutePathBuf,
        key_path: Vec<String>,
    },
    Variable(String),
    /// A command-line flag, with its dashes.
    Flag(&'static str),
}

/// A setting that does not do what its author meant. Syntax errors are in [`super::SettingsFile`] instead.
#[derive(Clone, Debug)]
pub struct ConfigIssue {
    pub location: SettingLocation,
    pub kind: ConfigIssueKind,
    pub rules: RuleTrace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigIssueKind {
    /// The value is not `expected`, such as "a boolean", and `consequence` says how much is lost.
    InvalidValue { expected: &'static str, consequence: Rejection },
    /// The value is valid and has no effect where it is. `cause` and `fix` are whole sentences.
    Ignored { cause: &'static str, fix: &'static str },
    /// The value names a skill, plugin or subagent, as `target_kind` says, that does not exist.
    MissingTarget { target_kind: &'static str, name: String },
}

/// What a client discards because of one invalid value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Key,
    File,
    /// The file, except for this key.
    FileExcept(&'static str),
    /// The client refuses to start.
    Session,
}
