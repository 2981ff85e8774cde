//! The settings keys that affect skills, merged over all layers.

pub mod bundled;
pub mod files;
pub mod hooks;
pub mod schema;
pub mod trust;
pub mod validation;
pub mod variables;

use serde_json::Value;

use self::files::{PLUGIN_ADDED_TRUST, Source};
use super::prelude::*;
use crate::discovery::git;
pub use crate::parse::layers::list_entries;
use crate::parse::settings::list_strings;
use discovery::filters::{ATTACHMENTS_VARIABLE, LOCK_SKILLS, MODE_BARE, MODE_NO_ATTACHMENTS, MODE_NO_BUNDLED};
use plugins::marketplace::PLUGIN_INSTALLED;
use plugins::policy::PLUGIN_RESTRICTED;
use plugins::{INLINE_SUFFIX, SKILLS_DIRECTORY_SUFFIX};

rules! {
    OVERRIDE_STATES = Documented("override-states", pages::OVERRIDES,
        "`skillOverrides` sets a skill to `on`, `name-only`, `user-invocable-only` or `off`.");
    LIST_ENTRY_CAP_SETTING = Documented("list-entry-cap-setting", pages::TRUNCATION,
        "`skillListingMaxDescChars` sets the maximum length of a description in the listing.");
    LIST_BUDGET_SETTING = Documented("list-budget-setting", pages::TRUNCATION,
        "`skillListingBudgetFraction` sets the fraction of the context window that the listing may use.");
    LIST_OVERFLOW_USAGE = Documented("list-overflow-usage", pages::TRUNCATION,
        "When the listing exceeds its budget, the most frequently invoked skills keep their descriptions first.");
    PERM_DENY = Documented("perm-deny", pages::SKILL_ACCESS,
        "The deny rule `Skill(name)` rejects the LLM's call. The skill stays listed, and the user can still type it.");
    PERM_ALLOW_TRUST = Observed("perm-allow-trust", pages::SKILL_ACCESS,
        "The allow rules in a project's `.claude/settings.json` apply only if the project is trusted.");
    SHELL_DISABLED = Documented("shell-disabled", pages::DYNAMIC_CONTEXT,
        "`disableSkillShellExecution` replaces each shell command in a body with a notice, except in managed skills.");
    ADD_DIR_SETTING = Documented("add-dir-setting", pages::ADDED_DIRECTORIES,
        "`permissions.additionalDirectories` outside `settings.local.json` grants file access to a directory and loads \
         nothing from it.");
    ADD_DIR_SETTING_LOCAL = Documented("add-dir-setting-local", pages::ADDED_DIRECTORIES,
        "A directory outside the start directory that a trusted repository's `settings.local.json` names in \
         `permissions.additionalDirectories` loads its skills, commands and subagents. They have lower precedence than \
         all other local ones, and do not load under the name of a skill that is pending on `paths`.")
        .since(release(349));
    LOC_PLUGINS_DIR = Documented("loc-plugins-dir", page!("plugins/loading#find-plugins-on-disk"),
        "`CLAUDE_CODE_PLUGIN_CACHE_DIR` replaces `~/.claude/plugins`.");
    ADD_DIR_SETTING_BARE = Observed("add-dir-setting-bare", pages::ADDED_DIRECTORIES,
        "In bare mode, no directory in `permissions.additionalDirectories` loads skills, even from \
         `settings.local.json`.");
}

/// The owner of a settings file, in ascending precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// `.claude.json`, in which the client keeps its own state.
    State,
    /// An added directory.
    Added,
    User,
    Project,
    Local,
    /// `--settings`.
    Flag,
    Managed,
}

/// One entry of a settings map, from the layer of highest precedence that has its key.
#[derive(Clone, Debug)]
pub struct Setting<T> {
    pub value: T,
    pub layer: Layer,
    pub location: SettingLocation,
    pub rules: RuleTrace,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub count: u64,
    /// Milliseconds since 1970.
    pub last_used_at: u64,
}

/// The kinds of customisation that managed `strictPluginOnlyCustomization` restricts to plugins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locks {
    pub skills: bool,
    pub agents: bool,
    pub hooks: bool,
    pub mcp: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// `~/.claude`, or `CLAUDE_CONFIG_DIR` if `is_config_relocated`.
    pub config_directory: AbsolutePathBuf,
    pub is_config_relocated: bool,
    pub managed_directory: AbsolutePathBuf,
    /// `plugins` in `config_directory`, or `CLAUDE_CODE_PLUGIN_CACHE_DIR`.
    pub plugins_directory: AbsolutePathBuf,

    /// Each top-level key, from the layer of highest precedence that has it.
    values: FxHashMap<String, Setting<Value>>,
    /// The `env` blocks.
    variables: FxHashMap<String, Setting<String>>,
    /// `hasTrustDialogAccepted` in `.claude.json`, by project path.
    recorded_trust: FxHashMap<String, Setting<bool>>,
    /// What says that the session's project is not trusted.
    pub distrust: Option<SettingLocation>,

    pub skill_overrides: FxHashMap<String, Setting<Visibility>>,
    /// `skillListingMaxDescChars`.
    pub max_description_length: Option<usize>,
    /// `skillListingBudgetFraction`.
    pub budget_fraction: Option<f64>,
    /// `availableModels`.
    pub available_llms: Option<Setting<Vec<String>>>,
    /// `skillUsage` in `.claude.json`, by skill name.
    pub usage: FxHashMap<String, Usage>,
    pub disables_bundled_skills: bool,
    pub disables_shell: bool,
    pub disables_sync: bool,
    pub locks: Locks,

    /// The `permissions.allow` and `permissions.deny` rules that are in effect.
    pub allow_rules: Vec<String>,
    pub deny_rules: Vec<String>,
    /// `allowManagedPermissionRulesOnly`.
    pub has_managed_rules_only: bool,
    /// The `permissions.additionalDirectories` that only grant file access.
    pub accessible_directories: Vec<AbsolutePathBuf>,
    /// The `permissions.additionalDirectories` that load skills, by [`ADD_DIR_SETTING_LOCAL`].
    pub added_directories: Vec<AbsolutePathBuf>,

    /// `enabledPlugins` by plugin id, and its keys in order of first appearance.
    pub enabled_plugins: FxHashMap<String, Setting<bool>>,
    pub plugin_ids: Vec<String>,
    /// The `source` of each entry of `extraKnownMarketplaces`.
    pub declared_marketplaces: FxHashMap<String, Value>,
    /// The names in `extraKnownMarketplaces`, including those that wait for trust.
    pub declared_names: FxHashSet<String>,
    /// `strictKnownMarketplaces` and `blockedMarketplaces`.
    pub allowed_marketplaces: Option<Vec<Value>>,
    pub blocked_marketplaces: Vec<Value>,

    /// Every settings file that was opened.
    pub files: Vec<SettingsFile>,
    pub issues: Vec<ConfigIssue>,
    /// The rules that decided which files and keys count.
    pub rules: RuleTrace,
}

impl Settings {
    /// Of the settings of `context`, which may be out of date, uses only the variables.
    pub fn read(context: ClaudeContext) -> Self {
        let mut settings = Self::from_environment(context);
        let sources = settings.read_sources(context);
        let is_managed_only =
            |source: &Source| source.layer == Layer::Managed && source.json["allowManagedPermissionRulesOnly"] == true;
        settings.has_managed_rules_only = sources.iter().any(is_managed_only);
        for source in &sources {
            settings.merge_variables(context, source);
            if source.layer == Layer::State {
                settings.merge_trust(context, source);
            }
        }
        let variable = settings.get_variable(context.options, "CLAUDE_CODE_PLUGIN_CACHE_DIR");
        let plugins_directory = variable
            .filter(|_| context.is_enabled(LOC_PLUGINS_DIR))
            .and_then(|path| context.start_directory().resolve_with_home(path, context.environment.home()));
        settings.rules += LOC_PLUGINS_DIR.when(plugins_directory.is_some());
        settings.plugins_directory = plugins_directory.unwrap_or_else(|| settings.config_directory.join("plugins"));
        for source in &sources {
            settings.merge_directories(context, source);
            match source.layer {
                Layer::State => settings.merge_usage(context, source),
                Layer::Added => {
                    let is_untrusted = source.is_untrusted_addition(context, &settings);
                    settings.rules += PLUGIN_ADDED_TRUST.when(is_untrusted);
                    if !is_untrusted || !context.options.terminal {
                        settings.merge_enabled_plugins(context, source);
                    }
                    settings.merge_marketplaces(context, source);
                }
                _ => {
                    let entries = list_entries(&source.json);
                    let values =
                        entries.map(|(key, value)| (key.clone(), source.create_setting(&[key], value.clone(), None)));
                    settings.values.extend(values);
                    settings.merge_skill_keys(context, source);
                    settings.merge_available_llms(source);
                    settings.merge_permissions(context, source);
                    settings.merge_enabled_plugins(context, source);
                    settings.merge_marketplaces(context, source);
                }
            }
            if source.layer == Layer::Managed {
                settings.merge_managed_keys(context, source);
            }
        }
        for skill in &*context.workspace.bundled_skills {
            settings.rules += settings.find_bundled_skill_switch(context.base, &skill.base_name);
        }
        settings.rules += MODE_NO_ATTACHMENTS.when(settings.is_variable_true(context.options, ATTACHMENTS_VARIABLE));
        settings
    }

    /// The top-level `key` from the layer of highest precedence that has it.
    pub fn get_value(&self, key: &str) -> Option<&Setting<Value>> {
        self.values.get(key)
    }

    pub fn locate_key(&self, key: &str) -> Option<SettingLocation> {
        self.get_value(key).map(|setting| setting.location.clone())
    }

    /// Whether `--bare` or `CLAUDE_CODE_SIMPLE` is given.
    pub fn is_bare(&self, context: Context) -> bool {
        context.options.bare
            || self.is_variable_true(context.options, "CLAUDE_CODE_SIMPLE") && context.is_enabled(MODE_BARE)
    }

    fn add_issue(&mut self, issue: ConfigIssue) {
        self.rules += &issue.rules;
        self.issues.push(issue);
    }

    fn merge_usage(&mut self, context: ClaudeContext, source: &Source) {
        for (name, usage) in list_entries(source.get(context, LIST_OVERFLOW_USAGE, "skillUsage")) {
            let [count, last_used_at] =
                ["usageCount", "lastUsedAt"].map(|key| usage[key].as_f64().unwrap_or(0.0) as u64);
            self.usage.insert(name.clone(), Usage { count, last_used_at });
        }
    }

    fn merge_skill_keys(&mut self, context: ClaudeContext, source: &Source) {
        let (layer, get) = (source.layer, |rule, key| source.get(context, rule, key));
        for (name, state) in list_entries(get(OVERRIDE_STATES, "skillOverrides")) {
            if let Some(value) = parse_visibility(state) {
                let setting = source.create_setting(&["skillOverrides", name], value, OVERRIDE_STATES);
                self.skill_overrides.insert(name.clone(), setting);
            }
        }
        let max_length = get(LIST_ENTRY_CAP_SETTING, "skillListingMaxDescChars").as_f64();
        self.max_description_length = max_length.map(|length| length as usize).or(self.max_description_length);
        self.budget_fraction = get(LIST_BUDGET_SETTING, "skillListingBudgetFraction").as_f64().or(self.budget_fraction);
        self.disables_bundled_skills =
            get(MODE_NO_BUNDLED, "disableBundledSkills").as_bool().unwrap_or(self.disables_bundled_skills);
        self.disables_shell =
            get(SHELL_DISABLED, "disableSkillShellExecution").as_bool().unwrap_or(self.disables_shell);
        self.disables_sync |= layer != Layer::Project && source.json["syncClaudeAiSkills"] == false;
    }

    fn merge_available_llms(&mut self, source: &Source) {
        const KEY: &str = "availableModels";
        if source.json[KEY].is_array() {
            let is_merged = |list: &Setting<_>| source.layer != Layer::Managed || list.layer == Layer::Managed;
            let mut names = self.available_llms.take().filter(is_merged).map_or_else(Vec::new, |list| list.value);
            names.extend(list_strings(&source.json[KEY]).map(str::to_owned));
            self.available_llms = Some(source.create_setting(&[KEY], names, None));
        }
    }

    fn merge_permissions(&mut self, context: ClaudeContext, source: &Source) {
        if self.has_managed_rules_only && source.layer != Layer::Managed {
            return;
        }
        self.deny_rules.extend(list_strings(&source.get(context, PERM_DENY, "permissions")["deny"]).map(str::to_owned));
        let allow_rules = &source.json["permissions"]["allow"];
        let is_untrusted = source.layer == Layer::Project && self.distrust.is_some() && !allow_rules.is_null();
        match context.filter_rule(PERM_ALLOW_TRUST, is_untrusted) {
            Some(rule) => self.rules += rule,
            None => self.allow_rules.extend(list_strings(allow_rules).map(str::to_owned)),
        }
    }

    fn merge_directories(&mut self, context: ClaudeContext, source: &Source) {
        let (cwd, home) = (context.cwd(), context.environment.home());
        let is_bare = self.is_bare(context.base);
        let loads_local_directories = match is_bare {
            true => context.is_mutated(ADD_DIR_SETTING_BARE),
            false => context.is_enabled(ADD_DIR_SETTING_LOCAL),
        };
        for path in list_strings(&source.json["permissions"]["additionalDirectories"]) {
            let repository = git::find_repository_root(context.fs, cwd);
            let accessible_directory = repository.unwrap_or(cwd).resolve(path);
            let is_trusted_local = source.layer == Layer::Local && repository.is_some() && self.distrust.is_none();
            self.rules += ADD_DIR_SETTING_BARE.when(is_trusted_local && is_bare);
            let added_directory = if is_trusted_local && loads_local_directories {
                cwd.resolve_with_home(path, home).filter(|directory| !directory.is_within(cwd))
            } else {
                accessible_directory.clone().filter(|_| context.is_mutated(ADD_DIR_SETTING))
            };
            self.accessible_directories.extend(accessible_directory);
            self.added_directories.extend(added_directory.filter(|path| !self.added_directories.contains(path)));
        }
    }

    fn merge_enabled_plugins(&mut self, context: ClaudeContext, source: &Source) {
        for (id, value) in list_entries(source.get(context, PLUGIN_INSTALLED, "enabledPlugins")) {
            let is_installed = !id.ends_with(INLINE_SUFFIX) && !id.ends_with(SKILLS_DIRECTORY_SUFFIX);
            let setting =
                source.create_setting(&["enabledPlugins", id], *value == true, PLUGIN_INSTALLED.when(is_installed));
            if self.enabled_plugins.insert(id.clone(), setting).is_none() {
                self.plugin_ids.push(id.clone());
            }
        }
    }

    fn merge_marketplaces(&mut self, context: ClaudeContext, source: &Source) {
        self.declared_names.extend(list_entries(&source.json["extraKnownMarketplaces"]).map(|(name, _)| name.clone()));
        let is_untrusted_project = self.distrust.is_some() && matches!(source.layer, Layer::Project | Layer::Local);
        if is_untrusted_project || source.is_untrusted_addition(context, self) {
            return;
        }
        for (name, entry) in list_entries(&source.json["extraKnownMarketplaces"]) {
            self.declared_marketplaces.insert(name.clone(), entry["source"].clone());
        }
    }

    fn merge_managed_keys(&mut self, context: ClaudeContext, source: &Source) {
        let lock = source.get(context, LOCK_SKILLS, "strictPluginOnlyCustomization");
        let Locks { skills, agents, hooks, mcp } = &mut self.locks;
        for (kind, is_locked) in [("skills", skills), ("agents", agents), ("hooks", hooks), ("mcp", mcp)] {
            *is_locked |= *lock == true || list_strings(lock).any(|locked_kind| locked_kind == kind);
        }
        let get_list = |key| source.get(context, PLUGIN_RESTRICTED, key).as_array().cloned();
        self.allowed_marketplaces = get_list("strictKnownMarketplaces").or(self.allowed_marketplaces.take());
        self.blocked_marketplaces.extend(get_list("blockedMarketplaces").unwrap_or_default());
    }
}

fn parse_visibility(state: &Value) -> Option<Visibility> {
    match state.as_str()? {
        "on" => Some(Visibility::On),
        "name-only" => Some(Visibility::NameOnly),
        "user-invocable-only" => Some(Visibility::UserOnly),
        "off" => Some(Visibility::Off),
        _ => None,
    }
}
