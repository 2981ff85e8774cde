//! Which settings files are read, and in what order.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::{Layer, Setting, Settings};
use crate::clients::claude_code::prelude::*;
use crate::discovery::{git, list_sorted_entries};
use crate::fs::{FileContents, MAX_CONFIG_BYTES};
use crate::parse::settings::SettingsSyntax;
use discovery::filters::find_source_exclusion;

rules! {
    LOC_CONFIG_DIR = Documented("loc-config-dir", page!("claude-directory"),
        "`CLAUDE_CONFIG_DIR` replaces `~/.claude`.");
    LOC_MANAGED_PLATFORM = Documented("loc-managed-platform", page!("managed-settings"),
        "The managed directory is `/Library/Application Support/ClaudeCode` on macOS and `C:\\Program \
         Files\\ClaudeCode` on Windows.").without_check();
    SETTINGS_FILES = Documented("settings-files", page!("settings"),
        "Settings are read from managed, user, project and local files. Project settings come only from the working \
         directory, not from its ancestors.");
    SETTINGS_LOCAL_AT_ROOT = Documented("settings-local-at-root",
        page!("permissions#additional-directories-grant-file-access-not-configuration"),
        "`.claude/settings.local.json` is also read from the repository root.").since(release(211));
    SETTINGS_LOCAL_IN_WORKTREE = Observed("settings-local-in-worktree", page!("settings"),
        "In a linked worktree, the repository root's `settings.local.json` is read from the main checkout.")
        .since(release(211));
    PLUGIN_ADDED_DIRECTORY = Documented("plugin-added-directory",
        page!("plugins/loading#find-where-a-plugin-is-enabled"),
        "An added directory's settings files contribute only `enabledPlugins` and `extraKnownMarketplaces`, with the \
         lowest precedence.");
    PLUGIN_ADDED_TRUST = Documented("plugin-added-trust",
        page!("plugins/loading#enabled-in-an---add-dir-directory-but-not-loaded"),
        "Until an added directory is trusted, its settings declare no marketplace, and in a terminal session they \
         enable no plugin.").since(release(319));
    SETTINGS_MERGE = Documented("settings-merge", page!("settings"),
        "For each key, the precedence of settings is: managed, `--settings`, local, project, user.");
    SETTINGS_UTF16 = Observed("settings-utf16", page!("settings"),
        "A settings file may be UTF-16LE with a byte order mark, as Windows PowerShell writes it.");
}

const PROJECT_FILE: &str = ".claude/settings.json";
const LOCAL_FILE: &str = ".claude/settings.local.json";
const UTF16_BOM: &[u8] = b"\xff\xfe";
const LINUX_MANAGED_DIRECTORY: &str = "etc/claude-code";

/// The contents of one settings file, or of `--settings`.
pub(super) struct Source {
    pub json: Value,
    pub layer: Layer,
    pub location: SettingLocation,
    pub rules: RuleTrace,
}

impl Source {
    /// The value of `key`, which `rule` has the client read.
    pub fn get(&self, context: ClaudeContext, rule: RuleId, key: &str) -> &Value {
        if context.is_enabled(rule) { &self.json[key] } else { &Value::Null }
    }

    /// The setting at `key_path` of this source, which `rule` has the client read.
    pub fn create_setting<T>(&self, key_path: &[&str], value: T, rule: impl Into<Option<RuleId>>) -> Setting<T> {
        Setting { value, layer: self.layer, location: self.location.join(key_path), rules: &self.rules + rule.into() }
    }

    /// Whether this is a file of an added directory that requires trust and lacks it.
    pub fn is_untrusted_addition(&self, context: ClaudeContext, settings: &Settings) -> bool {
        let SettingLocation::File { path, .. } = &self.location else { return false };
        self.layer == Layer::Added
            && context.is_enabled(PLUGIN_ADDED_TRUST)
            && path.resolve("../..").is_some_and(|directory| !settings.is_trusted(context, &directory))
    }
}

impl Settings {
    /// Empty settings, with the client's directories located.
    pub(super) fn from_environment(context: ClaudeContext) -> Self {
        let previous = context.settings();
        let (config_directory, is_config_relocated) = previous.locate_config_directory(context);
        let managed_directory = match context.options.platform {
            Platform::Macos if context.is_enabled(LOC_MANAGED_PLATFORM) => "Library/Application Support/ClaudeCode",
            Platform::Windows if context.is_enabled(LOC_MANAGED_PLATFORM) => "Program Files/ClaudeCode",
            _ => LINUX_MANAGED_DIRECTORY,
        };
        Self {
            config_directory,
            is_config_relocated,
            // A variable stays set when its file no longer applies.
            variables: previous.variables.clone(),
            distrust: context.options.untrusted.then_some(SettingLocation::Flag("--untrusted")),
            managed_directory: context.environment.system_root().join(managed_directory),
            ..Self::default()
        }
    }

    /// The configuration directory by these settings' variables, and whether `CLAUDE_CONFIG_DIR` names it.
    pub fn locate_config_directory(&self, context: ClaudeContext) -> (AbsolutePathBuf, bool) {
        let variable =
            self.get_variable(context.options, "CLAUDE_CONFIG_DIR").filter(|_| context.is_enabled(LOC_CONFIG_DIR));
        match variable.and_then(|directory| context.start_directory().resolve(directory)) {
            Some(directory) => (directory, true),
            None => (context.environment.home().join(".claude"), false),
        }
    }

    /// The valid sources, in ascending precedence.
    pub(super) fn read_sources(&mut self, context: ClaudeContext) -> Vec<Source> {
        let mut sources = Vec::new();
        for (layer, path, rule) in self.list_files(context) {
            let setting_source = match layer {
                Layer::User => Some(SettingSource::User),
                Layer::Project | Layer::Added => Some(SettingSource::Project),
                Layer::Local => Some(SettingSource::Local),
                Layer::State | Layer::Flag | Layer::Managed => None,
            };
            if let Some(exclusion) = setting_source.and_then(|source| find_source_exclusion(context, source)) {
                self.rules += exclusion;
            } else if context.is_enabled(rule) {
                let json = self.read_file(context, &path, rule);
                let location = SettingLocation::from_path(&path);
                sources.extend(json.map(|json| Source { json, layer, location, rules: rule.into() }));
            }
        }
        // At the repository root, the two local files are the same.
        self.files.dedup_by(|left, right| left.path == right.path);
        sources.dedup_by(|left, right| left.location == right.location && left.layer == right.layer);
        let location = SettingLocation::Flag("--settings");
        let flag_json = context.options.settings.clone();
        sources.extend(flag_json.map(|json| Source {
            json,
            layer: Layer::Flag,
            location,
            rules: RuleTrace::default(),
        }));
        sources.sort_by_key(|source| source.layer);
        if context.is_mutated(SETTINGS_MERGE) {
            sources.reverse();
        }
        let merge_rule = SETTINGS_MERGE.when(sources.len() > 1);
        sources.iter_mut().for_each(|source| source.rules += merge_rule);
        sources.retain_mut(|source| self.validate_source(context, source));
        sources
    }

    /// Every path at which a settings file may be, in ascending precedence.
    fn list_files(&mut self, context: ClaudeContext) -> Vec<(Layer, AbsolutePathBuf, RuleId)> {
        let (fs, cwd) = (context.fs, context.cwd());
        let state_directory = context.options.get_variable("CLAUDE_CONFIG_DIR").filter(|_| self.is_config_relocated);
        let state_directory = state_directory.and_then(|directory| context.start_directory().resolve(directory));
        let state_directory = state_directory.as_deref().unwrap_or(context.environment.home());
        let mut files = vec![(Layer::State, state_directory.join(".claude.json"), SETTINGS_FILES)];

        for file in [PROJECT_FILE, LOCAL_FILE] {
            let directories = context.workspace.added_directories.iter();
            files.extend(directories.map(|directory| (Layer::Added, directory.join(file), PLUGIN_ADDED_DIRECTORY)));
        }

        let repository_root = git::find_repository_root(fs, cwd);
        let main_checkout = repository_root
            .filter(|_| context.is_enabled(SETTINGS_LOCAL_IN_WORKTREE))
            .and_then(|root| git::find_main_checkout(fs, root));
        self.rules += SETTINGS_LOCAL_IN_WORKTREE.when(main_checkout.is_some());
        let project_root = main_checkout.as_deref().or(repository_root).unwrap_or(cwd);
        files.extend([
            (Layer::User, self.config_directory.join("settings.json"), SETTINGS_FILES),
            (Layer::Project, cwd.join(PROJECT_FILE), SETTINGS_FILES),
            (Layer::Local, cwd.join(LOCAL_FILE), SETTINGS_FILES),
            (Layer::Local, project_root.join(LOCAL_FILE), SETTINGS_LOCAL_AT_ROOT),
            (Layer::Managed, self.managed_directory.join("managed-settings.json"), SETTINGS_FILES),
        ]);

        let drop_in_directory = self.managed_directory.join("managed-settings.d");
        let entries = list_sorted_entries(fs, &drop_in_directory, &mut Vec::new());
        let drop_ins = entries.iter().filter(|entry| entry.name.ends_with(".json") && !entry.name.starts_with('.'));
        files.extend(drop_ins.map(|entry| (Layer::Managed, drop_in_directory.join(&entry.name), SETTINGS_FILES)));
        files
    }

    /// Reads the file at `path`, and adds it to `self.files` if it exists.
    fn read_file(&mut self, context: ClaudeContext, path: &AbsolutePath, rule: RuleId) -> Option<Value> {
        static SURROGATE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\\u[dD][89a-fA-F]\w\w").expect("the pattern is valid"));
        let start = context.fs.read_file(path, UTF16_BOM.len()).ok()?;
        let text = if start.bytes.starts_with(UTF16_BOM) && context.is_enabled(SETTINGS_UTF16) {
            self.rules += SETTINGS_UTF16;
            let contents = context.fs.read_file(path, MAX_CONFIG_BYTES).ok().filter(FileContents::is_complete);
            contents.map(|contents| String::from_utf16le_lossy(&contents.bytes[UTF16_BOM.len()..]))
        } else {
            context.fs.read_text(path)
        };
        let result = text.ok_or(SettingsError::TooLarge).and_then(|text| match text.trim() {
            "" => Ok(Value::Object(Default::default())),
            // JavaScript accepts an unpaired surrogate, which a cut text in `.claude.json` can have.
            _ => SettingsSyntax::Json
                .parse(&text)
                .or_else(|_| SettingsSyntax::Json.parse(&SURROGATE.replace_all(&text, "u"))),
        });
        self.files.push(SettingsFile { path: path.to_owned(), rule, error: result.as_ref().err().cloned() });
        result.ok()
    }
}
