//! The `settings.json` files, merged.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::trust::Trust;
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::layers::{Layer, Layers};
use crate::parse::settings::{SettingsSyntax, list_strings, read_settings_file};
use crate::resolution::precedence::restrict_by_setting;
use crate::resolver::Context;
use crate::rules::{ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::{
    ConfigIssue, ConfigIssueKind, Platform, Rejection, ResolvedSkill, SettingLocation, SettingsFile, SkipReason,
    Visibility,
};

const PAGE: &str = page!("reference/configuration.md");

rules! {
    LOC_HOME_VARIABLE = Documented("loc-home-variable", PAGE,
        "`GEMINI_CLI_HOME` replaces the home directory for the user's skills and settings.");
    SETTINGS_FILES = Documented("settings-files", PAGE,
        "The workspace's `.gemini/settings.json` overrides `~/.gemini/settings.json`.");
    SETTINGS_SYSTEM = Documented("settings-system", PAGE,
        "`/etc/gemini-cli/settings.json` overrides all other settings, and all others override `system-defaults.json` \
         beside it. `GEMINI_CLI_SYSTEM_SETTINGS_PATH` and `GEMINI_CLI_SYSTEM_DEFAULTS_PATH` move them.").without_check();
    SETTINGS_COMMENTS = Observed("settings-comments", PAGE, "`settings.json` may contain comments.");
    SETTINGS_SYNTAX = Observed("settings-syntax", PAGE,
        "Gemini CLI does not start if a `settings.json` or `trustedFolders.json` is invalid, as with a trailing comma \
         or a byte order mark. That includes the settings of an untrusted workspace.");
    SETTINGS_BOOLEAN_TEXT = Observed("settings-boolean-text", PAGE,
        "In `settings.json`, the strings `\"true\"` and `\"false\"` count as booleans, in any letter case.");
    SETTINGS_TRUST = Documented("settings-trust", page!("cli/trusted-folders.md"),
        "The workspace's `.gemini/settings.json` is read only if the working directory is trusted.");
    DISABLE_BY_NAME = Documented("disable-by-name", PAGE,
        "A skill that `skills.disabled` names, in the user's or the workspace's settings, is neither listed nor run.");
    DISABLE_ANY_CASE = Observed("disable-any-case", PAGE, "The names in `skills.disabled` are case-insensitive.");
    DISABLE_ALL = Documented("disable-all", PAGE, "`skills.enabled: false` disables every skill, bundled ones included.");
    DISABLE_BY_ADMIN = Documented("disable-by-admin", PAGE, "`admin.skills.enabled: false` disables every skill.")
        .with_deviation(ReleaseRange::ALL, "`admin.skills.enabled` has no effect in the user's or the workspace's settings.");
}

pub const HOME_VARIABLE: &str = "GEMINI_CLI_HOME";
pub const SYSTEM_SETTINGS_VARIABLE: &str = "GEMINI_CLI_SYSTEM_SETTINGS_PATH";
pub const SYSTEM_DEFAULTS_VARIABLE: &str = "GEMINI_CLI_SYSTEM_DEFAULTS_PATH";
const SETTINGS_PATH: &str = ".gemini/settings.json";

/// Keys that have no effect in a settings file, each with its rule, the cause and a fix.
const IGNORED_KEYS: [(&[&str], RuleId, &str, &str); 3] = [
    (
        &["admin", "skills", "enabled"],
        DISABLE_BY_ADMIN,
        "Gemini CLI takes `admin` settings only from the organisation's server.",
        "Set `skills.enabled` instead.",
    ),
    (&["experimental", "skills"], DISABLE_ALL, "Skills are no longer experimental.", "Set `skills.enabled` instead."),
    (
        &["extensions", "disabled"],
        super::extensions::EXTENSION_ENABLEMENT,
        "Only `extension-enablement.json` disables an extension.",
        "Run `gemini extensions disable NAME`.",
    ),
];

/// Why a root is not read.
#[derive(Clone, Debug)]
pub struct Exclusion {
    pub reason: SkipReason,
    pub rules: RuleTrace,
    pub setting: Option<Arc<SettingLocation>>,
}

impl Exclusion {
    pub fn new(cause: &'static str, rules: impl Into<RuleTrace>, setting: Option<SettingLocation>) -> Self {
        Self { reason: SkipReason::SourceDisabled(cause), rules: rules.into(), setting: setting.map(Arc::new) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The home directory or `GEMINI_CLI_HOME`, and the rule that moved it.
    pub home: AbsolutePathBuf,
    pub home_rule: Option<RuleId>,
    pub config: Layers,
    pub trust: Trust,
    /// The entries of `skills.disabled`, keyed by their lowercase form.
    pub disabled_names: FxHashMap<String, (String, Arc<SettingLocation>, RuleId)>,
    /// Why no skill loads at all, if none does.
    pub exclusion: Option<Exclusion>,
    pub files: Vec<SettingsFile>,
    pub issues: Vec<ConfigIssue>,
    pub rules: RuleTrace,
}

impl Settings {
    pub fn read(context: Context) -> Self {
        let (cwd, moved_home) =
            (context.environment.start_directory(), context.resolve_path_variable(HOME_VARIABLE, LOC_HOME_VARIABLE));
        let mut settings = Self {
            home_rule: LOC_HOME_VARIABLE.when(moved_home.is_some()),
            home: moved_home.unwrap_or_else(|| context.environment.home().to_owned()),
            ..Self::default()
        };
        let [defaults, system] =
            list_system_paths(context).map(|path| settings.read_layer(context, &path, SETTINGS_SYSTEM));
        let user = settings.read_layer(context, &settings.home.join(SETTINGS_PATH), SETTINGS_FILES);
        let workspace = (*settings.home != *cwd)
            .then(|| settings.read_layer(context, &cwd.join(SETTINGS_PATH), SETTINGS_FILES))
            .flatten();

        // The workspace has no say in its own trust.
        settings.merge_layers([&defaults, &user, &system]);
        settings.trust = settings.resolve_trust(context);
        let trust_rule = context.filter_rule(SETTINGS_TRUST, matches!(settings.trust, Trust::Denied(_)));
        settings.rules += trust_rule;
        settings.merge_layers([&defaults, &user, &workspace.filter(|_| trust_rule.is_none()), &system]);
        settings.read_skill_keys(context);
        settings
    }

    /// Reads a JSON object that Gemini CLI cannot start without parsing.
    pub(super) fn read_layer(&mut self, context: Context, path: &AbsolutePath, rule: RuleId) -> Option<Layer> {
        let syntax =
            if context.is_enabled(SETTINGS_COMMENTS) { SettingsSyntax::CommentedJson } else { SettingsSyntax::Json };
        let (source, file_count) = (SettingLocation::from_path(path), self.files.len());
        let rule = context.filter_rule(rule, true)?;
        match read_settings_file(context.fs, path, syntax, rule, &mut self.files) {
            Some(value) if value.is_object() => return Some(Layer { source, value, rule }),
            Some(_) => self.reject_session(context, source, Some("a JSON object"), SETTINGS_SYNTAX),
            None if self.files.len() > file_count && context.is_enabled(SETTINGS_COMMENTS) => {
                self.reject_session(context, source, None, SETTINGS_SYNTAX);
            }
            None => {}
        }
        None
    }

    /// Records that the value at `location` keeps Gemini CLI from starting. `expected` is `None` for a syntax error.
    pub fn reject_session(
        &mut self,
        context: Context,
        location: SettingLocation,
        expected: Option<&'static str>,
        rule: RuleId,
    ) {
        if context.is_enabled(rule) {
            let create_kind = |expected| ConfigIssueKind::InvalidValue { expected, consequence: Rejection::Session };
            let create_issue = |kind| ConfigIssue { location: location.clone(), kind, rules: rule.into() };
            self.issues.extend(expected.map(create_kind).map(create_issue));
            let cause = "Gemini CLI does not start, because its configuration is invalid";
            self.exclusion = Some(Exclusion::new(cause, rule, Some(location)));
        }
    }

    /// `layers` are in ascending precedence.
    fn merge_layers<const N: usize>(&mut self, layers: [&Option<Layer>; N]) {
        self.config = Layers::default();
        layers.into_iter().flatten().for_each(|layer| self.config.add_layer(layer.clone()));
    }

    /// The merged boolean at `key_path`, with its location and the rules that set it.
    pub fn find_boolean(&self, context: Context, key_path: &[&str]) -> Option<(bool, SettingLocation, RuleTrace)> {
        let value = get_value(&self.config.merged, key_path);
        let text = value.as_str().filter(|_| context.is_enabled(SETTINGS_BOOLEAN_TEXT));
        let boolean = value.as_bool().or_else(|| text?.to_lowercase().parse().ok())?;
        let (location, rule) = self.config.locate_value(key_path)?;
        Some((boolean, location, rule + SETTINGS_BOOLEAN_TEXT.when(text.is_some())))
    }

    /// The strings at `key_path` in every layer, for an array that merges as a union.
    pub fn list_union(&self, key_path: &[&str]) -> impl Iterator<Item = (&str, SettingLocation, RuleId)> {
        self.config.layers.iter().flat_map(move |layer| {
            let locate = |index: usize| layer.source.join(key_path).join(&[index.to_string()]);
            let texts = list_strings(get_value(&layer.value, key_path)).enumerate();
            texts.map(|(index, text)| (text, locate(index), layer.rule)).collect::<Vec<_>>()
        })
    }

    fn read_skill_keys(&mut self, context: Context) {
        let names = self.list_union(&["skills", "disabled"]).filter(|_| context.is_enabled(DISABLE_BY_NAME));
        self.disabled_names =
            names.map(|(name, location, rule)| (name.to_lowercase(), (name.into(), location.into(), rule))).collect();
        let switches: [(&[&str], _, _); 2] = [
            (&["skills", "enabled"], DISABLE_ALL, "`skills.enabled` is false"),
            (&["admin", "skills", "enabled"], DISABLE_BY_ADMIN, "`admin.skills.enabled` is false"),
        ];
        for (key_path, rule, cause) in switches.into_iter().filter(|(_, rule, _)| context.follows_docs(*rule)) {
            match self.find_boolean(context, key_path) {
                Some((false, location, rules)) => {
                    self.exclusion.get_or_insert(Exclusion::new(cause, rules + rule, Some(location)));
                }
                None if !get_value(&self.config.merged, key_path).is_null() => {
                    let kind = ConfigIssueKind::InvalidValue { expected: "a boolean", consequence: Rejection::Key };
                    self.issues.extend(self.config.create_issue(key_path, kind, rule));
                }
                _ => {}
            }
        }
        for (key_path, rule, cause, fix) in IGNORED_KEYS {
            let value = get_value(&self.config.merged, key_path);
            if *value == false && !context.follows_docs(DISABLE_BY_ADMIN) || list_strings(value).next().is_some() {
                self.issues.extend(self.config.create_issue(key_path, ConfigIssueKind::Ignored { cause, fix }, rule));
            }
        }
    }

    pub fn apply_disabled_names(&self, context: Context, skill: &mut ResolvedSkill) {
        let Some((name, location, rule)) = self.disabled_names.get(&skill.name.to_lowercase()) else { return };
        let case_rule = DISABLE_ANY_CASE.when(*name != skill.name);
        if case_rule.is_none_or(|rule| context.is_enabled(rule)) {
            restrict_by_setting(skill, Visibility::Off, location, *rule + DISABLE_BY_NAME + case_rule);
        }
    }

    /// The names in the workspace's `skills.disabled` that none of `skills` has. A user's list spans workspaces.
    pub fn list_unknown_names(&self, context: Context, skills: &[ResolvedSkill]) -> Vec<ConfigIssue> {
        let workspace_path = context.environment.start_directory().join(SETTINGS_PATH);
        let mut names = self.disabled_names.clone();
        skills.iter().for_each(|skill| drop(names.remove(&skill.name.to_lowercase())));
        let unknown_names = self.list_union(&["skills", "disabled"]).filter(|(name, location, _)| {
            matches!(location, SettingLocation::File { path, .. } if *path == workspace_path)
                && self.exclusion.is_none()
                && names.contains_key(&name.to_lowercase())
        });
        let create_issue = |(name, location, _): (&str, _, _)| {
            let kind = ConfigIssueKind::MissingTarget { target_kind: "skill", name: name.to_owned() };
            ConfigIssue { location, kind, rules: DISABLE_BY_NAME.into() }
        };
        unknown_names.map(create_issue).collect()
    }

    pub fn list_assumptions(&self) -> Vec<String> {
        let assumptions = [
            (matches!(self.trust, Trust::Assumed), "You trust the working directory when Gemini CLI asks."),
            (
                self.files.iter().any(|file| file.rule == SETTINGS_SYSTEM),
                "Root owns the system settings and their parent directories. Otherwise Gemini CLI ignores them.",
            ),
        ];
        assumptions.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
    }
}

fn get_value<'v>(value: &'v Value, key_path: &[&str]) -> &'v Value {
    key_path.iter().fold(value, |value, key| &value[key])
}

/// The paths of the system defaults and of the system settings.
fn list_system_paths(context: Context) -> [AbsolutePathBuf; 2] {
    let default_path = context.environment.system_root().join(match context.options.platform {
        Platform::Linux => "etc/gemini-cli/settings.json",
        Platform::Macos => "Library/Application Support/GeminiCli/settings.json",
        Platform::Windows => "ProgramData/gemini-cli/settings.json",
    });
    let settings = context.resolve_path_variable(SYSTEM_SETTINGS_VARIABLE, SETTINGS_SYSTEM).unwrap_or(default_path);
    let defaults = context.resolve_path_variable(SYSTEM_DEFAULTS_VARIABLE, SETTINGS_SYSTEM);
    [defaults.unwrap_or_else(|| settings.parent().unwrap_or(&settings).join("system-defaults.json")), settings]
}
