//! The `settings.json` files, merged.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::discovery::{LOC_CUSTOM, find_repository_root};
use super::{CHANGELOG, CONFIG_REFERENCE};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::layers::{Layer, Layers};
use crate::parse::schema::Schema::{self, Array, Boolean, Matching, Object, Required, Text};
use crate::parse::schema::is_one_of;
use crate::parse::settings::{SettingsSyntax, list_strings, read_settings_file};
use crate::resolver::Context;
use crate::rules::{ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, Platform, Rejection, SettingLocation, SettingsFile};

rules! {
    LOC_HOME_VARIABLE = Documented("loc-home-variable", CHANGELOG, "`COPILOT_HOME` replaces `~/.copilot`.");
    CONFIG_DISABLE = Documented("config-disable", CHANGELOG,
        "`disabledSkills` in `~/.copilot/settings.json` disables skills by name.");
    CONFIG_REPOSITORY = Documented("config-repository", CHANGELOG,
        "In a trusted repository, `.github/copilot/settings.json` and `settings.local.json` add to `disabledSkills` \
         and override `enabledPlugins`.");
    CONFIG_CLAUDE = Documented("config-claude", CONFIG_REFERENCE,
        "A trusted repository's `.claude/settings.json` and `settings.local.json` set `enabledPlugins` and \
         `extraKnownMarketplaces`, with lower precedence than its `.github/copilot` settings.");
    CONFIG_MANAGED = Documented("config-managed", CONFIG_REFERENCE,
        "Each entry of `enabledPlugins` and `extraKnownMarketplaces` in `/etc/github-copilot/managed-settings.json` \
         overrides all other settings.").without_check();
    CONFIG_USER_SYNTAX = Observed("config-user-syntax", CONFIG_REFERENCE,
        "The user's `settings.json` may have comments, trailing commas and a byte order mark.");
    CONFIG_REPOSITORY_SYNTAX = Observed("config-repository-syntax", CONFIG_REFERENCE,
        "A repository's settings file is ignored if it has a comment, a trailing comma or a byte order mark.");
    CONFIG_TYPES = Observed("config-types", CHANGELOG,
        "A settings file is ignored as a whole if one key that Copilot reads from it has the wrong type.");
    CONFIG_SNAKE_CASE = Documented("config-snake-case", CHANGELOG,
        "`disabled_skills` and `skill_directories` are accepted for `disabledSkills` and `skillDirectories`.");
    CONFIG_LITERAL_PATHS = Observed("config-literal-paths", CONFIG_REFERENCE,
        "An entry of `skillDirectories` or `COPILOT_SKILLS_DIRS` is relative to the working directory, and `~` is not \
         expanded in it.");
    CONFIG_IGNORED_LOCATIONS = Documented("config-ignored-locations", CONFIG_REFERENCE,
        "No skills load from a directory in the user's `ignoredSkillsLocations`, or from below it.")
        .with_deviation(ReleaseRange::ALL,
            "Only an entry that is a whole skills root, or an ancestor of one, has an effect.");
}

pub const HOME_VARIABLE: &str = "COPILOT_HOME";
pub const DIRECTORIES_VARIABLE: &str = "COPILOT_SKILLS_DIRS";

const TEXTS: Schema = Array(&Text);
const PLUGIN_KEYS: [(&str, Schema); 2] =
    [("enabledPlugins", Object(&[("*", Boolean)])), ("extraKnownMarketplaces", Object(&[("*", MARKETPLACE)]))];
const MARKETPLACE: Schema = Object(&[("source", Required(&Object(&[("source", Required(&SOURCE_TYPE))])))]);
const SOURCE_TYPE: Schema =
    Matching(|value| is_one_of(value, "directory git github"), "`directory`, `git` or `github`");
const USER_SCHEMA: Schema = Object(&[
    (
        "askUser autoUpdate bashEnv beep beepOnSchedule compactPaste connectors continueOnAutoMode copyOnSelect \
         disableAllHooks experimental includeCoAuthoredBy mouse pinnedPrompts remoteExport renderHexColors \
         renderMarkdown respectGitignore screenReader scrollbar shellShortcut showTimestamps showTipsOnStartup sidebar \
         stream terminalProgress updateTerminalTitle",
        Boolean,
    ),
    (
        "allowedUrls companyAnnouncements deniedUrls disabledMcpServers disabledSkills enabledMcpServers \
         ignoredSkillsLocations powershellFlags skillDirectories",
        TEXTS,
    ),
    ("model", Text),
    ("hooks", Object(&[])),
    ("banner", Matching(|value| is_one_of(value, "always once never"), "`always`, `once` or `never`")),
    ("logLevel", Matching(|value| is_one_of(value, "none error warning info debug all default"), "a log level")),
    PLUGIN_KEYS[0],
    PLUGIN_KEYS[1],
]);
const REPOSITORY_SCHEMA: Schema = Object(&[
    ("disableAllHooks includeCoAuthoredBy respectGitignore", Boolean),
    ("companyAnnouncements deniedUrls disabledMcpServers disabledSkills", TEXTS),
    ("model", Text),
    PLUGIN_KEYS[0],
    PLUGIN_KEYS[1],
]);
const PLUGIN_SCHEMA: Schema = Object(&PLUGIN_KEYS);

const USER_ONLY: ConfigIssueKind = ConfigIssueKind::Ignored {
    cause: "Copilot reads this key only from the user's `settings.json`.",
    fix: "Move it to `~/.copilot/settings.json`.",
};
const NOT_SHARED: ConfigIssueKind = ConfigIssueKind::Ignored {
    cause: "Copilot does not read this key from `.claude` settings.",
    fix: "Move it to `.github/copilot/settings.json`.",
};
const NOT_EXPANDED: ConfigIssueKind = ConfigIssueKind::Ignored {
    cause: "Copilot expands neither `~` nor variables in a skills directory.",
    fix: "Write the absolute path.",
};
const NOT_ABSOLUTE: ConfigIssueKind = ConfigIssueKind::Ignored {
    cause: "A relative path in `ignoredSkillsLocations` matches nothing.",
    fix: "Write the absolute path, or start it with `~/`.",
};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// `~/.copilot` or `COPILOT_HOME`, and the rule that moved it.
    pub copilot_home: AbsolutePathBuf,
    pub home_rule: Option<RuleId>,
    /// The repository root, or else the working directory.
    pub project: AbsolutePathBuf,
    pub config: Layers,
    /// `config.json`, in which Copilot records its installed plugins and trusted directories.
    pub state: Value,
    pub disabled_skills: FxHashMap<String, (Arc<SettingLocation>, RuleTrace)>,
    pub skill_directories: Vec<(AbsolutePathBuf, RuleTrace)>,
    pub ignored_directories: Vec<(AbsolutePathBuf, Arc<SettingLocation>)>,
    pub files: Vec<SettingsFile>,
    pub issues: Vec<ConfigIssue>,
    pub rules: RuleTrace,
}

impl Settings {
    pub fn read(context: Context, cwd: &AbsolutePath) -> Self {
        let moved_home = context.resolve_path_variable(HOME_VARIABLE, LOC_HOME_VARIABLE);
        let mut settings = Self {
            home_rule: LOC_HOME_VARIABLE.when(moved_home.is_some()),
            copilot_home: moved_home.unwrap_or_else(|| context.environment.home().join(".copilot")),
            project: find_repository_root(context, cwd).unwrap_or(cwd).to_owned(),
            rules: CONFIG_REPOSITORY.when(context.options.untrusted).into(),
            ..Self::default()
        };
        let variable = context.options.get_variable(DIRECTORIES_VARIABLE).unwrap_or_default();
        for path in variable.split(',').map(str::trim).filter(|path| !path.is_empty()) {
            let location = SettingLocation::Variable(DIRECTORIES_VARIABLE.into());
            settings.add_skill_directory(context, cwd, path, location, None);
        }
        for (path, syntax, schema, rule) in settings.list_sources(context) {
            if let Some(layer) = settings.read_layer(context, &path, syntax, schema, rule) {
                settings.read_skill_keys(context, cwd, &layer);
                settings.config.add_layer(layer);
            }
        }
        let (path, rule) = (settings.get_state_path(), super::plugins::LOC_PLUGIN);
        settings.state =
            read_settings_file(context.fs, &path, SettingsSyntax::Jsonc, rule, &mut settings.files).unwrap_or_default();
        for key in ["disabledSkills", "skillDirectories"] {
            let is_set = list_strings(&settings.state[key]).next().is_some();
            let location = SettingLocation::from_path(&path).join(&[key]);
            settings.issues.extend(is_set.then(|| ConfigIssue {
                location,
                kind: USER_ONLY,
                rules: CONFIG_DISABLE.into(),
            }));
        }
        settings
    }

    pub fn get_state_path(&self) -> AbsolutePathBuf {
        self.copilot_home.join("config.json")
    }

    /// The settings files, lowest precedence first.
    fn list_sources(&self, context: Context) -> Vec<(AbsolutePathBuf, SettingsSyntax, Schema, RuleId)> {
        use SettingsSyntax::{Jsonc, StrictJson};
        let user_syntax = if context.is_enabled(CONFIG_USER_SYNTAX) { Jsonc } else { StrictJson };
        let syntax = if context.is_enabled(CONFIG_REPOSITORY_SYNTAX) { StrictJson } else { Jsonc };
        let mut sources = vec![(self.copilot_home.join("settings.json"), user_syntax, USER_SCHEMA, CONFIG_DISABLE)];
        let directories =
            [(".claude", PLUGIN_SCHEMA, CONFIG_CLAUDE), (".github/copilot", REPOSITORY_SCHEMA, CONFIG_REPOSITORY)];
        for (directory, schema, rule) in directories.into_iter().filter(|_| !context.options.untrusted) {
            let paths = ["settings.json", "settings.local.json"].map(|name| self.project.join(directory).join(name));
            sources.extend(paths.map(|path| (path, syntax, schema, rule)));
        }
        let managed_path = context.environment.system_root().join(match context.options.platform {
            Platform::Linux => "etc/github-copilot/managed-settings.json",
            Platform::Macos => "Library/Application Support/GitHubCopilot/managed-settings.json",
            Platform::Windows => "Program Files/GitHubCopilot/managed-settings.json",
        });
        sources.push((managed_path, SettingsSyntax::Json, PLUGIN_SCHEMA, CONFIG_MANAGED));
        sources.retain(|(.., rule)| context.is_enabled(*rule));
        sources
    }

    fn read_layer(
        &mut self,
        context: Context,
        path: &AbsolutePath,
        syntax: SettingsSyntax,
        schema: Schema,
        rule: RuleId,
    ) -> Option<Layer> {
        let value = read_settings_file(context.fs, path, syntax, rule, &mut self.files);
        let has_syntax_error = self.files.last().is_some_and(|file| *file.path == *path && file.error.is_some());
        self.rules += CONFIG_REPOSITORY_SYNTAX.when(has_syntax_error && syntax == SettingsSyntax::StrictJson);
        let layer = Layer { source: SettingLocation::from_path(path), value: value?, rule };
        let violation = schema.find_violation(&layer.value).filter(|_| context.is_enabled(CONFIG_TYPES));
        let Some(violation) = violation else { return Some(layer) };
        self.issues.push(violation.to_issue(&layer.source, Rejection::File, CONFIG_TYPES));
        self.rules += CONFIG_TYPES;
        None
    }

    fn read_skill_keys(&mut self, context: Context, cwd: &AbsolutePath, layer: &Layer) {
        let list_entries = |key: &'static str, snake_case_key: Option<&'static str>| {
            let alias = snake_case_key.zip(context.filter_rule(CONFIG_SNAKE_CASE, true));
            let keys = [(key, None)].into_iter().chain(alias.map(|(key, rule)| (key, Some(rule))));
            keys.flat_map(|(key, rule)| {
                let texts = list_strings(&layer.value[key]).enumerate();
                texts.map(move |(index, text)| (text, layer.source.join(&[key, &index.to_string()]), rule))
            })
        };
        let is_user = layer.rule == CONFIG_DISABLE;
        for (name, location, alias_rule) in list_entries("disabledSkills", Some("disabled_skills")) {
            let rules = layer.rule + CONFIG_DISABLE + alias_rule;
            if is_user || layer.rule == CONFIG_REPOSITORY {
                self.disabled_skills.entry(name.to_owned()).or_insert((location.into(), rules));
            } else if layer.rule == CONFIG_CLAUDE {
                self.issues.push(ConfigIssue { location, kind: NOT_SHARED, rules });
            }
        }
        for (path, location, alias_rule) in list_entries("skillDirectories", Some("skill_directories")) {
            match is_user {
                true => self.add_skill_directory(context, cwd, path, location, alias_rule),
                false => self.issues.push(ConfigIssue { location, kind: USER_ONLY, rules: LOC_CUSTOM.into() }),
            }
        }
        for (path, location, _) in list_entries("ignoredSkillsLocations", None) {
            let is_absolute = path.starts_with('/') || path.starts_with("~/");
            match cwd.resolve_with_home(path, context.environment.home()).filter(|_| is_user && is_absolute) {
                Some(directory) => self.ignored_directories.push((directory, location.into())),
                None => {
                    let kind = if is_user { NOT_ABSOLUTE } else { USER_ONLY };
                    self.issues.push(ConfigIssue { location, kind, rules: CONFIG_IGNORED_LOCATIONS.into() });
                }
            }
        }
    }

    fn add_skill_directory(
        &mut self,
        context: Context,
        cwd: &AbsolutePath,
        path: &str,
        location: SettingLocation,
        alias_rule: Option<RuleId>,
    ) {
        let directory = match context.is_enabled(CONFIG_LITERAL_PATHS) {
            true => cwd.resolve(path),
            false => cwd.resolve_with_home(path, context.environment.home()),
        };
        let rules = RuleTrace::from(alias_rule) + CONFIG_LITERAL_PATHS.when(!path.starts_with('/'));
        let exists = directory.as_ref().is_some_and(|directory| context.fs.is_directory(directory));
        // A reload finds a directory that was created later.
        self.skill_directories.extend(directory.map(|directory| (directory, rules.clone())));
        if exists {
            return;
        }
        let kind = match path.starts_with(['~', '$']) {
            true => NOT_EXPANDED,
            false => ConfigIssueKind::MissingTarget { target_kind: "directory", name: path.to_owned() },
        };
        self.rules += &rules;
        self.issues.push(ConfigIssue { location, kind, rules: rules + LOC_CUSTOM });
    }

    /// The entry of `ignoredSkillsLocations` that covers `path`.
    pub fn find_ignoring_entry(&self, context: Context, path: &AbsolutePath) -> Option<&Arc<SettingLocation>> {
        let mut entries = self.ignored_directories.iter().filter(|_| context.is_enabled(CONFIG_IGNORED_LOCATIONS));
        entries.find(|(directory, _)| path.is_within(directory)).map(|(_, location)| location)
    }

    pub fn list_assumptions(&self, context: Context) -> Vec<String> {
        let has_layer = |rule| self.config.layers.iter().any(|layer| layer.rule == rule);
        let mut trusted_directories = list_strings(&self.state["trustedFolders"]).filter_map(AbsolutePath::parse);
        let is_recorded =
            trusted_directories.any(|directory| context.environment.start_directory().is_within(directory));
        let assumptions = [
            (!is_recorded && !context.options.untrusted, "You trust the working directory when Copilot asks."),
            (has_layer(CONFIG_MANAGED), "Root owns `managed-settings.json`. Otherwise Copilot ignores it."),
        ];
        assumptions.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
    }
}
