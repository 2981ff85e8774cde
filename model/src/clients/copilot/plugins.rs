//! The plugins that are installed, given with `--plugin-dir` or read in place, and which of them are enabled.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::manifest::{MANIFEST_DIRECTORIES, Manifest};
use super::settings::{CONFIG_DISABLE, Settings};
use super::{CHANGELOG, CONFIG_REFERENCE, PLUGIN_REFERENCE};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::layers::{Layer, list_entries};
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, Plugin, SKILL_FILE, SettingLocation, SkipReason};

rules! {
    LOC_PLUGIN = Documented("loc-plugin", PLUGIN_REFERENCE,
        "Skills load from the `cache_path` of each plugin in `installedPlugins` of `~/.copilot/config.json`.");
    LOC_PLUGIN_DIRECTORY = Documented("loc-plugin-dir", CHANGELOG,
        "Skills load from each `--plugin-dir` that has a manifest or a `SKILL.md`.");
    LOC_LOCAL_MARKETPLACE = Observed("loc-local-marketplace", PLUGIN_REFERENCE,
        "An enabled plugin of a marketplace with a `directory` source in `extraKnownMarketplaces` is read in place. \
         The marketplace entry's `skills` have no effect.");
    PLUGIN_ENABLED = Documented("plugin-enabled", CONFIG_REFERENCE,
        "A plugin from a marketplace loads only if `enabledPlugins` sets `name@marketplace` to true.");
    PLUGIN_RECORDED_STATE = Observed("plugin-recorded-state", CONFIG_REFERENCE,
        "If the user's settings have no `enabledPlugins` at all, `enabled` in `installedPlugins` is each plugin's default.");
    PLUGIN_DIRECT = Observed("plugin-direct", PLUGIN_REFERENCE,
        "A plugin that was installed without a marketplace loads only if `enabled` is true in its `installedPlugins` entry.");
    PLUGIN_DIRECTORY_ONLY = Documented("plugin-dir-only", CHANGELOG,
        "With `COPILOT_PLUGIN_DIR_ONLY=true`, only the plugins of `--plugin-dir` load.");
}

pub const DIRECTORY_ONLY_VARIABLE: &str = "COPILOT_PLUGIN_DIR_ONLY";

/// Why a plugin does not load.
#[derive(Clone, Debug)]
pub struct Exclusion {
    pub reason: SkipReason,
    pub setting: Option<Arc<SettingLocation>>,
}

#[derive(Clone, Debug)]
pub struct DiscoveredPlugin {
    pub plugin: Arc<Plugin>,
    pub manifest: Manifest,
    pub exclusion: Option<Exclusion>,
    pub rules: RuleTrace,
}

impl DiscoveredPlugin {
    fn new(context: Context, name: &str, id: &str, root: AbsolutePathBuf, rules: impl Into<RuleTrace>) -> Self {
        let manifest = Manifest::read(context, &root);
        let plugin = Arc::new(Plugin { name: name.to_owned(), id: id.to_owned(), root, package: None });
        Self { plugin, manifest, exclusion: None, rules: rules.into() }
    }

    /// Keeps the plugin from loading, unless an earlier cause does.
    pub fn exclude_plugin(&mut self, cause: &str, setting: Option<SettingLocation>, rules: impl Into<RuleTrace>) {
        if self.exclusion.is_none() {
            let reason = SkipReason::PluginDisabled { plugin_id: self.plugin.id.clone(), cause: cause.to_owned() };
            self.exclusion = Some(Exclusion { reason, setting: setting.map(Arc::new) });
            self.rules += rules.into();
        }
    }

    /// Applies `enabledPlugins`. `is_recorded_enabled` is `enabled` in the plugin's installation record.
    fn apply_enablement(&mut self, context: Context, settings: &Settings, is_recorded_enabled: bool) {
        let is_user_choice =
            |layer: &Layer| layer.rule == CONFIG_DISABLE && layer.value.get("enabledPlugins").is_some();
        let is_default = is_recorded_enabled && !settings.config.layers.iter().any(is_user_choice);
        let key_path = ["enabledPlugins", &self.plugin.id];
        let value = settings.config.merged[key_path[0]][key_path[1]].as_bool();
        let (location, rule) = value.and_then(|_| settings.config.locate_value(&key_path)).unzip();
        let rules = PLUGIN_ENABLED + rule.filter(|rule| *rule != CONFIG_DISABLE);
        match value {
            Some(false) if context.is_enabled(PLUGIN_ENABLED) => self.exclude_plugin("it is disabled", location, rules),
            None if is_default && context.is_enabled(PLUGIN_RECORDED_STATE) => self.rules += PLUGIN_RECORDED_STATE,
            None if context.is_enabled(PLUGIN_ENABLED) => {
                self.exclude_plugin("it is not in `enabledPlugins`", None, rules)
            }
            _ => self.rules += rules,
        }
    }
}

/// The plugins of `--plugin-dir`.
pub fn list_flag_plugins(context: Context) -> Vec<DiscoveredPlugin> {
    let paths = context.options.plugin_dirs.iter().filter(|_| context.is_enabled(LOC_PLUGIN_DIRECTORY));
    let read_plugin = |root: &AbsolutePath| {
        let manifest = Manifest::read(context, root);
        let name = manifest.value["name"].as_str().unwrap_or(root.file_name());
        let mut plugin = DiscoveredPlugin::new(context, name, name, root.to_owned(), LOC_PLUGIN_DIRECTORY);
        if !manifest.exists && !context.fs.exists(&root.join(SKILL_FILE)) {
            let flag = SettingLocation::Flag("--plugin-dir");
            plugin.exclude_plugin("its directory has neither a `plugin.json` nor a `SKILL.md`", Some(flag), None);
        }
        plugin
    };
    paths.filter_map(|path| AbsolutePath::parse(path)).map(read_plugin).collect()
}

/// The installed plugins in the order of their installation, then those of local marketplaces.
pub fn list_configured_plugins(context: Context, settings: &mut Settings) -> Vec<DiscoveredPlugin> {
    let local_plugins = list_local_plugins(context, settings);
    let mut plugins = list_installed_plugins(context, settings);
    let local_ids: FxHashSet<_> = local_plugins.iter().map(|found| found.plugin.id.clone()).collect();
    for found in plugins.iter_mut().filter(|found| local_ids.contains(&found.plugin.id)) {
        found.exclude_plugin("its marketplace's own directory is read instead", None, LOC_LOCAL_MARKETPLACE);
    }
    plugins.extend(local_plugins);
    if context.options.get_variable(DIRECTORY_ONLY_VARIABLE) == Some("true")
        && context.is_enabled(PLUGIN_DIRECTORY_ONLY)
    {
        for found in &mut plugins {
            let variable = SettingLocation::Variable(DIRECTORY_ONLY_VARIABLE.into());
            found.exclude_plugin("only the plugins of `--plugin-dir` load", Some(variable), PLUGIN_DIRECTORY_ONLY);
        }
    }
    plugins
}

fn list_installed_plugins(context: Context, settings: &mut Settings) -> Vec<DiscoveredPlugin> {
    let Some(records) = settings.state.get("installedPlugins").filter(|_| context.is_enabled(LOC_PLUGIN)) else {
        return Vec::new();
    };
    let source = SettingLocation::from_path(&settings.get_state_path()).join(&["installedPlugins"]);
    let (mut plugins, mut issues) = (Vec::new(), Vec::new());
    for (index, record) in records.as_array().into_iter().flatten().enumerate() {
        let [name, marketplace] = ["name", "marketplace"].map(|key| record[key].as_str().unwrap_or_default());
        let locate = |key: &str| source.join(&[index.to_string().as_str(), key]);
        let id = if marketplace.is_empty() { name.to_owned() } else { format!("{name}@{marketplace}") };
        let default_root = settings.copilot_home.resolve(&format!("installed-plugins/{marketplace}/{name}"));
        let root = record["cache_path"].as_str().map_or(default_root, |path| settings.project.resolve(path));
        let Some(root) = root.filter(|root| context.fs.is_directory(root)) else {
            let kind = ConfigIssueKind::MissingTarget { target_kind: "plugin directory", name: id };
            issues.push(ConfigIssue { location: locate("cache_path"), kind, rules: LOC_PLUGIN.into() });
            continue;
        };
        let mut plugin = DiscoveredPlugin::new(context, name, &id, root, LOC_PLUGIN);
        if !marketplace.is_empty() {
            plugin.apply_enablement(context, settings, record["enabled"] == true);
        } else if record["enabled"] == false && context.is_enabled(PLUGIN_DIRECT) {
            plugin.exclude_plugin("it is disabled", Some(locate("enabled")), PLUGIN_DIRECT);
        }
        plugins.push(plugin);
    }
    settings.issues.extend(issues);
    plugins
}

/// The plugins that `enabledPlugins` mentions and that a marketplace in a local directory has.
fn list_local_plugins(context: Context, settings: &Settings) -> Vec<DiscoveredPlugin> {
    let mut plugins = Vec::new();
    let marketplaces = list_entries(&settings.config.merged["extraKnownMarketplaces"]);
    for (marketplace, entry) in marketplaces.filter(|_| context.is_enabled(LOC_LOCAL_MARKETPLACE)) {
        let Some((directory, catalog)) = read_catalog(context, settings, marketplace, &entry["source"]) else {
            continue;
        };
        let base = catalog["metadata"]["pluginRoot"].as_str().and_then(|path| directory.resolve(path));
        for entry in catalog["plugins"].as_array().into_iter().flatten() {
            let (Some(name), Some(path)) = (entry["name"].as_str(), entry["source"].as_str()) else { continue };
            let id = format!("{name}@{marketplace}");
            let root = base.as_ref().unwrap_or(&directory).resolve(path);
            if let Some(root) = root.filter(|_| settings.config.merged["enabledPlugins"].get(&id).is_some()) {
                let mut plugin = DiscoveredPlugin::new(context, name, &id, root, LOC_LOCAL_MARKETPLACE);
                plugin.apply_enablement(context, settings, false);
                plugins.push(plugin);
            }
        }
    }
    plugins
}

fn read_catalog(context: Context, settings: &Settings, name: &str, source: &Value) -> Option<(AbsolutePathBuf, Value)> {
    let path = source["path"].as_str().filter(|_| source["source"] == "directory")?;
    let (_, rule) = settings.config.locate_value(&["extraKnownMarketplaces", name])?;
    let base = if rule == CONFIG_DISABLE { &settings.copilot_home } else { &settings.project };
    let directory = base.resolve_with_home(path, context.environment.home())?;
    let read_file = |prefix: &str| context.fs.read_json(&directory.join(&format!("{prefix}marketplace.json")));
    let catalog = read_file("").or_else(|| MANIFEST_DIRECTORIES.into_iter().find_map(read_file))?;
    catalog["owner"].is_object().then_some((directory, catalog))
}

/// One sentence for each enabled plugin that is not on disk, which Copilot downloads at its next start.
pub fn list_assumptions(settings: &Settings, plugins: &[DiscoveredPlugin]) -> Vec<String> {
    let ids: FxHashSet<_> = plugins.iter().map(|found| &found.plugin.id).collect();
    let entries = list_entries(&settings.config.merged["enabledPlugins"]);
    let missing_ids = entries.filter(|(id, is_enabled)| **is_enabled == true && !ids.contains(id));
    missing_ids
        .map(|(id, _)| format!("Copilot does not download the plugin `{id}`, which is enabled and not installed."))
        .collect()
}
