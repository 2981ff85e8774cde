//! The config files that a client rejects, and the settings that have no effect.

use rustc_hash::FxHashSet;
use skillsim_model::parse::settings::SettingsSyntax;
use skillsim_model::types::{ConfigIssue, ConfigIssueKind, Rejection, SettingLocation, SettingsError, SettingsFile};
use skillsim_model::{AbsolutePath, RuleTrace, SessionView};

use super::Cause;
use crate::context::Context;
use crate::location::SourceLocation;
use crate::message;
use crate::problems::ProblemKind;
use crate::status::{FileStatus, LoadCondition};

/// What one or more sessions found wrong in their configuration, before any file is read again.
#[derive(Clone, Debug, Default)]
pub struct ConfigFindings {
    /// The settings files that have an error.
    pub files: Vec<SettingsFile>,
    pub issues: Vec<ConfigIssue>,
}

#[derive(Clone, Debug)]
pub struct ConfigDiagnostic {
    pub kind: ProblemKind,
    /// Its `location` is `None` for a flag or variable.
    pub cause: Cause,
    /// The keys that lead to the setting, and the name that it refers to.
    pub names: Vec<String>,
    pub rules: RuleTrace,
}

impl ConfigFindings {
    pub fn from_view(view: &SessionView) -> Self {
        let files = view.settings_files.iter().filter(|file| file.error.is_some());
        Self { files: files.cloned().collect(), issues: view.config_issues.clone() }
    }

    pub(crate) fn append(&mut self, mut other: Self) {
        self.files.append(&mut other.files);
        self.issues.append(&mut other.issues);
    }

    /// Keeps only the findings in files below `directory`.
    pub(crate) fn retain_below(&mut self, directory: &AbsolutePath) {
        self.files.retain(|file| file.path.is_below(directory));
        self.issues
            .retain(|issue| matches!(&issue.location, SettingLocation::File { path, .. } if path.is_below(directory)));
    }

    pub(crate) fn has_missing_target(&self) -> bool {
        self.issues.iter().any(|issue| matches!(issue.kind, ConfigIssueKind::MissingTarget { .. }))
    }

    /// Removes each reference to a skill among `files` that loads when the agent accesses a file near it.
    pub(crate) fn remove_resolved_references(&mut self, files: &[FileStatus]) {
        if !self.has_missing_target() {
            return;
        }
        let is_nested = |file: &&FileStatus| {
            file.definition().is_some()
                && matches!(*file.condition, LoadCondition::StartedIn { loads_on_access: true, .. })
        };
        let nested_names: FxHashSet<_> = files.iter().filter(is_nested).map(FileStatus::name).collect();
        self.issues.retain(|issue| {
            !matches!(&issue.kind, ConfigIssueKind::MissingTarget { target_kind: "skill", name }
                if name.rsplit(':').next().is_some_and(|name| nested_names.contains(name)))
        });
    }

    pub fn list_diagnostics(&self, context: &Context) -> Vec<ConfigDiagnostic> {
        let files = self.files.iter().filter_map(|file| diagnose_syntax(context, file));
        let diagnostics = files.chain(self.issues.iter().map(|issue| diagnose_issue(context, issue)));
        let mut seen = FxHashSet::default();
        let is_first = |ConfigDiagnostic { cause, .. }: &ConfigDiagnostic| {
            seen.insert((cause.message.clone(), cause.location.as_ref().map(|location| location.path.clone())))
        };
        diagnostics.filter(is_first).collect()
    }
}

fn diagnose_syntax(context: &Context, file: &SettingsFile) -> Option<ConfigDiagnostic> {
    let Some(SettingsError::Syntax { line, message }) = &file.error else { return None };
    let text = context.fs.read_text(&file.path).filter(|text| !text.trim().is_empty())?;
    let has_bom = context.fs.read_file(&file.path, 3).is_ok_and(|start| start.bytes == "\u{feff}".as_bytes());
    let (error, fix) = if text.contains('\0') {
        ("it is not UTF-8", "Save the file as UTF-8.".to_owned())
    } else if has_bom && SettingsSyntax::Json.parse(&text).is_ok() {
        ("it starts with a byte order mark", "Save the file as UTF-8 without a byte order mark.".to_owned())
    } else if file.path.ends_with(".json") && SettingsSyntax::Jsonc.parse(&text).is_ok() {
        ("it has a comment or a trailing comma", "Remove the comments and trailing commas.".to_owned())
    } else {
        (message.as_str(), format!("Correct the syntax at line {line}, or just above it."))
    };
    let cause = Cause::new(format!("the client cannot parse the file, so nothing in it applies: {error}"), fix);
    let cause = cause.with_location(SourceLocation::from_line(&file.path, *line));
    Some(ConfigDiagnostic { kind: ProblemKind::RejectedConfig, cause, names: Vec::new(), rules: file.rule.into() })
}

fn diagnose_issue(context: &Context, issue: &ConfigIssue) -> ConfigDiagnostic {
    let (subject, location, mut names) = match &issue.location {
        SettingLocation::File { path, key_path } => {
            let location = context.locator.locate_key(path, key_path);
            let subject = location.key.as_ref().map_or("the file".into(), |key| format!("`{key}`"));
            (subject, Some(location), key_path.clone())
        }
        SettingLocation::Variable(name) => (name.clone(), None, Vec::new()),
        SettingLocation::Flag(flag) => ((*flag).to_owned(), None, Vec::new()),
    };
    let (kind, cause) = match &issue.kind {
        ConfigIssueKind::InvalidValue { expected, consequence } => {
            let (kind, effect) = match consequence {
                Rejection::Key => (ProblemKind::IgnoredSetting, "ignores it".to_owned()),
                Rejection::File => (ProblemKind::RejectedConfig, "ignores the whole file".to_owned()),
                Rejection::FileExcept(key) => {
                    (ProblemKind::RejectedConfig, format!("ignores all of the file but `{key}`"))
                }
                Rejection::Session => (ProblemKind::RejectedConfig, "does not start".to_owned()),
            };
            let message = format!("{subject} is not {expected}, so the client {effect}");
            (kind, Cause::new(message, format!("Make {subject} {expected}.")))
        }
        ConfigIssueKind::Ignored { cause, fix } => {
            let message = message![subject, " has no effect. ", cause.trim_end_matches('.')];
            (ProblemKind::IgnoredSetting, Cause::new(message, *fix))
        }
        ConfigIssueKind::MissingTarget { target_kind, name } => {
            names.push(name.clone());
            let message = format!("{subject} names the {target_kind} `{name}`, which the client does not find");
            let fix = format!("Correct the name, add the {target_kind}, or remove the reference.");
            (ProblemKind::MissingReference, Cause::new(message, fix))
        }
    };
    ConfigDiagnostic { kind, cause: Cause { location, ..cause }, names, rules: issue.rules.clone() }
}
