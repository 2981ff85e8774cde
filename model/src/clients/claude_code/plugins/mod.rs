//! Which plugins a session loads: inline plugins, then installed ones, then skill directories with a manifest.

pub mod catalog;
pub mod dependencies;
pub mod installed_copy;
pub mod manifest;
pub mod marketplace;
pub mod named_commands;
pub mod policy;
pub mod schema;

use self::manifest::{PluginSource, has_manifest, read_plugin};
use self::marketplace::InstalledPlugin;
use super::prelude::*;
use crate::discovery::parallel;
use crate::parse::schema::Violation;
use discovery::filters::find_source_filter;
use discovery::scan::{TIE_IN_ONE_ROOT, list_collated_entries};
use discovery::{nested, roots, validity};
use settings::{Layer, Locks, Setting};

const FLAG_DOCS: &str = page!("plugins/cli-reference#flags-that-load-a-plugin-for-one-session");

rules! {
    PLUGIN_DIR = Documented("plugin-dir", FLAG_DOCS, "`--plugin-dir` loads a plugin for the session.");
    PLUGIN_DIRS_VARIABLE = Documented("plugin-dirs-variable", page!("plugins/loading#find-where-a-plugin-came-from"),
        "Each absolute path in `CLAUDE_CODE_PLUGIN_DIRS` loads like `--plugin-dir`.").since(release(280));
    PLUGIN_DIRECTORY_OF_PLUGINS = Documented("plugin-folder-of-plugins", FLAG_DOCS,
        "If a `--plugin-dir` directory is not itself a plugin, each of its subdirectories with a manifest loads.")
        .since(release(265));
    PLUGIN_SWITCH = Documented("plugin-switch", page!("plugins/loading#find-where-a-plugin-came-from"),
        "`name@inline: false` or `name@skills-dir: false` in `enabledPlugins` disables that plugin, as does \
         `defaultEnabled: false` in its manifest.");
    PLUGIN_CONFLICT_ORDER = Documented("plugin-conflict-order", page!("plugins/loading#name-conflicts"),
        "Among plugins with the same name, the precedence is: `--plugin-dir`, installed, personal skill directory, \
         project skill directory.");
    PLUGIN_MANAGED_NAME = Documented("plugin-managed-name", page!("plugins/loading#name-conflicts"),
        "A plugin in managed `enabledPlugins`, whether true or false, excludes a `--plugin-dir` or skill-directory \
         plugin with the same name.");
    PLUGIN_MANAGED_MANIFEST_NAME = Observed("plugin-managed-manifest-name", pages::PLUGINS,
        "A plugin that managed `enabledPlugins` enables also excludes other plugins with its manifest's `name`.")
        .since(release(358));
    SKILLS_DIR_PLUGIN = Documented("skills-dir-plugin", pages::SKILL_DIRECTORY_PLUGINS,
        "A personal or project skill directory with a manifest is also a plugin. Its own `SKILL.md` stays a plain \
         skill.");
    SKILLS_DIR_HIDDEN = Observed("skills-dir-hidden", pages::SKILL_DIRECTORY_PLUGINS,
        "A personal skill directory whose name starts with a dot is not a plugin. A project's can be.");
    SKILLS_DIR_NO_WALK = Documented("skills-dir-no-walk", pages::SKILL_DIRECTORY_PLUGINS,
        "A project's skill-directory plugin loads only from the start directory, not from an ancestor.");
    SKILLS_DIR_AFTER_CD = Observed("skills-dir-after-cd", pages::SKILL_DIRECTORY_PLUGINS,
        "After `/cd`, a project's skill-directory plugins load from the new working directory.").since(release(257));
    SKILLS_DIR_TRUST = Documented("skills-dir-trust", pages::LOCATIONS,
        "A project's skill-directory plugin loads only if the project is trusted.");
    SKILLS_DIR_BLOCKED = Documented("skills-dir-blocked",
        page!("plugins/loading#skills-directory-plugins-blocked-by-managed-settings"),
        "Managed settings that lock any kind of customisation, or that restrict marketplaces, exclude skill-directory \
         plugins.");
    SKILLS_DIR_OFF = Observed("skills-dir-off", pages::SKILL_DIRECTORY_PLUGINS,
        "Disabling a skill-directory plugin in `enabledPlugins` also removes the plain skill of its directory.");
}

pub const INLINE_SUFFIX: &str = "@inline";
pub const SKILLS_DIRECTORY_SUFFIX: &str = "@skills-dir";
const DIRECTORIES_VARIABLE: &str = "CLAUDE_CODE_PLUGIN_DIRS";
const DISABLED_CAUSE: &str = "it is disabled";

/// A plugin with its manifest read.
#[derive(Clone, Debug)]
pub struct LoadedPlugin {
    pub info: Arc<Plugin>,
    /// By path.
    pub named_commands: FxHashMap<AbsolutePathBuf, named_commands::NamedCommand>,
    components: Vec<manifest::Component>,
    is_enabled_by_default: bool,
    version: Option<String>,
    /// `engines["claude-code"]`.
    engine_range: Option<String>,
    dependencies: Vec<dependencies::Dependency>,
    /// `plugin.json`, or the marketplace entry that stands for it.
    manifest_location: SettingLocation,
    pub manifest_error: Option<Rejection>,
    rules: RuleTrace,
}

impl LoadedPlugin {
    pub fn list_roots(&self, kind: DefinitionKind) -> impl Iterator<Item = Origin> {
        self.components.iter().filter(move |component| component.kind == kind).map(move |component| Origin {
            kind,
            scope: Scope::Plugin,
            root: component.path.clone(),
            base_directory: self.info.root.clone(),
            plugin: Some(self.info.clone()),
            rules: &self.rules + &component.rules,
        })
    }
}

/// Why a plugin does not load.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub cause: String,
    pub setting: Option<SettingLocation>,
    pub rules: RuleTrace,
}

impl Rejection {
    fn new(cause: impl Into<String>, rules: impl Into<RuleTrace>) -> Self {
        Self { cause: cause.into(), setting: None, rules: rules.into() }
    }

    fn with_setting(self, location: SettingLocation) -> Self {
        Self { setting: Some(location), ..self }
    }

    /// `document` describes what is at `location`.
    fn from_violation(document: &str, location: &SettingLocation, violation: &Violation, rule: RuleId) -> Self {
        let cause = format!("in {document}, `{}` is not {}", violation.key_path.join("."), violation.expected);
        Self::new(cause, rule).with_setting(location.join(&violation.key_path))
    }

    /// The first of `checks`, each a rule with its condition and cause, that is enabled and whose condition is true.
    fn find_first<const N: usize>(context: ClaudeContext, checks: [(RuleId, bool, &str); N]) -> Option<Self> {
        let (rule, _, cause) =
            checks.into_iter().find(|(rule, condition, _)| *condition && context.is_enabled(*rule))?;
        Some(Self::new(cause, rule))
    }
}

#[derive(Clone, Debug)]
pub struct DisabledPlugin {
    pub plugin: LoadedPlugin,
    pub rejection: Rejection,
}

#[derive(Clone, Debug, Default)]
pub struct Plugins {
    pub enabled: Vec<LoadedPlugin>,
    pub disabled: Vec<DisabledPlugin>,
    /// The plugin id for each skill directory whose plain skill [`SKILLS_DIR_OFF`] removes.
    pub disabled_skill_directories: FxHashMap<AbsolutePathBuf, String>,
    pub issues: Vec<ConfigIssue>,
    /// An enabled plugin is missing because its marketplace is not registered yet.
    pub has_deferred_marketplace: bool,
    /// The rules by which a directory is not a plugin.
    pub rules: RuleTrace,
}

impl Plugins {
    pub fn resolve_all(context: ClaudeContext) -> Self {
        let mut plugins = Self::default();
        let installed_plugins = marketplace::list_installed_plugins(context, &mut plugins);
        let managed_names = index_managed_names(context, &installed_plugins);
        let mut resolver = PluginResolver { context, plugins, managed_names, taken_names: FxHashSet::default() };
        resolver.add_inline_plugins();
        resolver.add_installed_plugins(installed_plugins);
        if context.is_enabled(SKILLS_DIR_PLUGIN) {
            resolver.add_skill_directory_plugins();
        }
        resolver.plugins.disable_unmet_dependents(&context);
        resolver.plugins
    }
}

/// Whether `plugin` comes from `--plugin-dir` or `CLAUDE_CODE_PLUGIN_DIRS`.
pub fn is_inline(plugin: &Plugin) -> bool {
    plugin.id.ends_with(INLINE_SUFFIX)
}

/// Whether `origin` belongs to a plugin in one of the project's skill directories.
pub fn is_project_plugin(context: ClaudeContext, origin: &Origin) -> bool {
    origin.plugin.as_ref().is_some_and(|plugin| plugin.id.ends_with(SKILLS_DIRECTORY_SUFFIX))
        && !origin.base_directory.is_within(&context.settings().config_directory)
}

/// The existing directories that `--plugin-dir` and `CLAUDE_CODE_PLUGIN_DIRS` name.
pub fn list_inline_directories(context: ClaudeContext) -> Vec<(AbsolutePathBuf, RuleId)> {
    let from_flag = context.options.plugin_dirs.iter().filter_map(|path| AbsolutePath::parse(path));
    let from_variable = context.get_variable(DIRECTORIES_VARIABLE).unwrap_or_default().split(':');
    let from_variable = from_variable
        .filter(|path| path.starts_with('/') || path.starts_with("~/"))
        .filter_map(|path| AbsolutePath::root().resolve_with_home(path, context.environment.home()));
    from_flag
        .map(|directory| (directory.to_owned(), PLUGIN_DIR))
        .chain(from_variable.map(|directory| (directory, PLUGIN_DIRS_VARIABLE)))
        .filter(|(directory, rule)| context.is_enabled(*rule) && context.fs.is_directory(directory))
        .collect()
}

/// The plugin names that managed `enabledPlugins` claims, each with the rule for that.
fn index_managed_names(context: ClaudeContext, installed_plugins: &[InstalledPlugin]) -> FxHashMap<String, RuleId> {
    let entries = &context.settings().enabled_plugins;
    let manifest_names = installed_plugins
        .iter()
        .filter(|installed| installed.reserves_name)
        .map(|installed| &installed.plugin.info)
        .filter(|plugin| entries.get(&plugin.id).is_some_and(|entry| entry.value && entry.layer == Layer::Managed))
        .map(|plugin| (plugin.name.clone(), PLUGIN_MANAGED_MANIFEST_NAME));
    let id_names = entries
        .iter()
        .filter(|(_, entry)| entry.layer == Layer::Managed)
        .filter_map(|(id, _)| Some((id.split_once('@')?.0.to_owned(), PLUGIN_MANAGED_NAME)));
    manifest_names.chain(id_names).collect()
}

struct PluginResolver<'a> {
    context: ClaudeContext<'a>,
    plugins: Plugins,
    managed_names: FxHashMap<String, RuleId>,
    /// The names of the plugins of higher precedence than those that are being added.
    taken_names: FxHashSet<String>,
}

impl<'a> PluginResolver<'a> {
    fn add_inline_plugins(&mut self) {
        let context = self.context;
        for (directory, rule) in list_inline_directories(context) {
            let has_entry = |name: &str| context.fs.exists(&directory.join(name));
            let is_plugin = has_manifest(context, &directory)
                || ["skills", "commands", "agents", SKILL_FILE].into_iter().any(has_entry);
            if is_plugin || !context.is_enabled(PLUGIN_DIRECTORY_OF_PLUGINS) {
                self.add_inline_plugin(&directory, rule.into());
                continue;
            }
            for entry in list_collated_entries(context, &directory, &mut Vec::new()) {
                let child = directory.join(&entry.name);
                if !entry.name.starts_with('.') && has_manifest(context, &child) {
                    self.add_inline_plugin(&child, rule + PLUGIN_DIRECTORY_OF_PLUGINS);
                }
            }
        }
    }

    fn add_inline_plugin(&mut self, root: &AbsolutePath, rules: RuleTrace) {
        let plugin = read_plugin(self.context, root, PluginSource::Inline, rules);
        let rejection = self.check_enabled(&plugin).or_else(|| self.check_managed_name(&plugin));
        self.add_plugin(plugin, rejection);
    }

    /// Installed plugins yield to inline ones, but not to each other.
    fn add_installed_plugins(&mut self, installed_plugins: Vec<InstalledPlugin>) {
        self.taken_names = self.plugins.enabled.iter().map(|plugin| plugin.info.name.clone()).collect();
        let mut reserved_names = Vec::new();
        for InstalledPlugin { plugin, rejection, reserves_name } in installed_plugins {
            reserved_names.extend(reserves_name.then(|| plugin.info.name.clone()));
            let rejection = rejection.or_else(|| self.check_conflict(&plugin));
            self.add_plugin(plugin, rejection);
        }
        self.taken_names.extend(reserved_names);
    }

    fn add_skill_directory_plugins(&mut self) {
        let context = self.context;
        let follows_cd = context.workspace.has_moved() && context.is_enabled(SKILLS_DIR_AFTER_CD);
        let project_directory = if follows_cd { context.cwd() } else { context.start_directory() };
        let mut roots = roots::list_roots(context, DefinitionKind::Skill);
        if follows_cd && roots.iter().all(|root| root.base_directory != project_directory) {
            let cwd_roots = nested::list_roots_in(context, project_directory, &RuleTrace::default());
            roots.extend(cwd_roots.into_iter().map(|root| Origin { scope: Scope::Project, ..root }));
        }
        for origin in roots.iter().filter(|root| matches!(root.scope, Scope::Personal | Scope::Project)) {
            let mut entries = context.fs.list_directory(&origin.root).unwrap_or_default();
            parallel::retain_items(&mut entries, |entry| has_manifest(context, &origin.root.join(&entry.name)));
            entries.sort_unstable_by(|left, right| left.name.cmp(&right.name));
            if context.is_mutated(TIE_IN_ONE_ROOT) {
                entries.reverse();
            }
            let is_in_ancestor = origin.scope == Scope::Project && origin.base_directory != project_directory;
            for entry in entries {
                let rules = SKILLS_DIR_PLUGIN + SKILLS_DIR_AFTER_CD.when(follows_cd);
                let plugin = read_plugin(context, &origin.root.join(&entry.name), PluginSource::SkillDirectory, rules);
                self.add_skill_directory_plugin(plugin, origin.scope, is_in_ancestor);
            }
        }
    }

    fn add_skill_directory_plugin(&mut self, plugin: LoadedPlugin, scope: Scope, is_in_ancestor: bool) {
        let (context, info, is_personal) = (self.context, plugin.info.clone(), scope == Scope::Personal);
        let is_disabled =
            plugin.manifest_error.is_none() && self.find_setting(&plugin).is_some_and(|entry| !entry.value);
        if is_disabled && !is_in_ancestor && context.is_enabled(SKILLS_DIR_OFF) {
            self.plugins.disabled_skill_directories.insert(info.root.clone(), info.id.clone());
        }

        if is_personal && info.root.file_name().starts_with('.') && context.is_enabled(SKILLS_DIR_HIDDEN) {
            return self.plugins.rules.record(SKILLS_DIR_HIDDEN);
        }
        // A filter that excludes only skills leaves the plugin, and so its subagents.
        let filter = find_source_filter(context, DefinitionKind::Skill, scope).and(find_source_filter(
            context,
            DefinitionKind::Agent,
            scope,
        ));

        let is_reserved = is_personal && validity::is_reserved_directory(context, info.root.file_name());
        let settings = context.settings();
        let blocking_key = match settings.locks == Locks::default() {
            true => policy::find_blocking_key(
                context,
                &serde_json::json!({ "source": "skills-dir" }),
                &mut RuleTrace::default(),
            ),
            false => Some("strictPluginOnlyCustomization"),
        };
        let policy_checks = [
            (SKILLS_DIR_NO_WALK, is_in_ancestor, "only the start directory's skills can be plugins"),
            (SKILLS_DIR_TRUST, !is_personal && context.is_untrusted(), "the project is not trusted"),
            (SKILLS_DIR_BLOCKED, blocking_key.is_some(), "managed settings block plugins in skill directories"),
        ];
        let rejection = filter
            .map(|filter| Rejection::new(filter.cause, filter.rule))
            .or_else(|| {
                is_reserved.then(|| Rejection::new("its directory has a reserved name", validity::RESERVED_SYNCED))
            })
            .or_else(|| self.check_managed_name(&plugin))
            .or_else(|| {
                let rejection = Rejection::find_first(context, policy_checks)?;
                let setting = match rejection.rules.contains(SKILLS_DIR_TRUST) {
                    true => settings.distrust.clone(),
                    false => blocking_key.filter(|_| !is_in_ancestor).and_then(|key| settings.locate_key(key)),
                };
                Some(Rejection { setting, ..rejection })
            })
            .or_else(|| self.check_enabled(&plugin))
            .or_else(|| self.check_conflict(&plugin));
        if plugin.manifest_error.is_none() && rejection.is_none() {
            self.taken_names.insert(info.name.clone());
        }
        self.add_plugin(plugin, rejection);
    }

    fn add_plugin(&mut self, mut plugin: LoadedPlugin, rejection: Option<Rejection>) {
        if let Some(rejection) = plugin.manifest_error.clone().or(rejection) {
            self.plugins.disabled.push(DisabledPlugin { plugin, rejection });
        } else {
            plugin.rules += self.get_setting_rules(&plugin);
            self.plugins.enabled.push(plugin);
        }
    }

    /// The `enabledPlugins` entry for an inline or skill-directory plugin, on which an added directory has no effect.
    fn find_setting(&self, plugin: &LoadedPlugin) -> Option<&'a Setting<bool>> {
        self.context.settings().enabled_plugins.get(&plugin.info.id).filter(|entry| entry.layer != Layer::Added)
    }

    fn get_setting_rules(&self, plugin: &LoadedPlugin) -> RuleTrace {
        self.context
            .settings()
            .enabled_plugins
            .get(&plugin.info.id)
            .map(|entry| entry.rules.clone())
            .unwrap_or_default()
    }

    fn check_enabled(&self, plugin: &LoadedPlugin) -> Option<Rejection> {
        let is_enabled = self.find_setting(plugin).map_or(plugin.is_enabled_by_default, |entry| entry.value);
        let rule = self.context.filter_rule(PLUGIN_SWITCH, !is_enabled)?;
        let default_location = || plugin.manifest_location.join(&["defaultEnabled"]);
        let location = self.find_setting(plugin).map_or_else(default_location, |entry| entry.location.clone());
        Some(Rejection::new(DISABLED_CAUSE, self.get_setting_rules(plugin) + rule).with_setting(location))
    }

    fn check_managed_name(&self, plugin: &LoadedPlugin) -> Option<Rejection> {
        let rule = self.managed_names.get(&plugin.info.name).filter(|rule| self.context.is_enabled(**rule))?;
        Some(Rejection::new("managed settings claim its name", *rule))
    }

    fn check_conflict(&self, plugin: &LoadedPlugin) -> Option<Rejection> {
        let rule = self.context.filter_rule(PLUGIN_CONFLICT_ORDER, self.taken_names.contains(&plugin.info.name))?;
        Some(Rejection::new("another plugin has its name", rule))
    }
}
