//! The installed plugins: which are enabled, and which copy of each loads.

use std::cmp::Ordering;
use std::sync::Arc;

use semver::Version;

use super::settings::Settings;
use super::{PLUGINS_PAGE, manifest};
use crate::discovery::{DisabledRoot, list_sorted_entries};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileType};
use crate::parse::layers::list_entries;
use crate::resolver::Context;
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, DefinitionKind, Origin, Plugin, Scope, SettingLocation, SkipReason};

rules! {
    INSTALLED = Observed("plugin-installed", PLUGINS_PAGE,
        "The skills of the plugin in `~/.codex/plugins/cache/MARKETPLACE/NAME/VERSION` load as `plugin:name`, where \
         `plugin` is the `name` in its manifest.");
    CONFIGURED = Observed("plugin-configured", PLUGINS_PAGE,
        "A plugin in `~/.codex/plugins/cache` loads only if a `config.toml` has a `[plugins.\"NAME@MARKETPLACE\"]` table.");
    DISABLED = Observed("plugin-disabled", PLUGINS_PAGE,
        "`enabled = false` in a plugin's `[plugins.\"NAME@MARKETPLACE\"]` table disables it.");
    DEFAULT_DISABLED = Observed("plugin-default", PLUGINS_PAGE,
        "`plugins._default.enabled = false` disables each plugin that has no `enabled` key of its own.");
    FEATURE_DISABLED = Observed("plugin-feature", PLUGINS_PAGE, "`features.plugins = false` disables every plugin.");
    NEEDS_ACCOUNT = Observed("plugin-account", PLUGINS_PAGE,
        "Without a ChatGPT account, no plugin of `openai-curated` or `openai-curated-remote` loads.");
    RESERVED_MARKETPLACE = Observed("plugin-reserved-marketplace", PLUGINS_PAGE,
        "The plugins of a `[marketplaces]` table with one of OpenAI's own names do not load, unless its `source` is the \
         directory in which Codex keeps that marketplace.");
    VERSION = Observed("plugin-version", PLUGINS_PAGE,
        "Of the versions of a plugin in `~/.codex/plugins/cache`, `local` loads, or else the highest. A symlink is not a \
         version.");
}

pub const CACHE_DIRECTORY: &str = "plugins/cache";
const ACCOUNT_MARKETPLACES: [&str; 2] = ["openai-curated", "openai-curated-remote"];

#[derive(Clone, Debug, Default)]
pub struct Plugins {
    /// The skill roots of the enabled plugins, sorted by path.
    pub roots: Vec<Origin>,
    /// Every installed copy as a whole, with the reason for its files that do not load.
    pub copies: Vec<DisabledRoot>,
    pub issues: Vec<ConfigIssue>,
    /// A plugin would load with a ChatGPT account.
    pub depends_on_account: bool,
}

/// Why a plugin does not load, the setting that decides it, and the rules.
type Exclusion = (&'static str, Option<SettingLocation>, RuleTrace);

impl Plugins {
    pub fn read(context: Context, settings: &Settings) -> Self {
        let (mut plugins, cache) = (Self::default(), settings.codex_home.join(CACHE_DIRECTORY));
        let list_children = |directory: &AbsolutePath| {
            let entries = list_sorted_entries(context.fs, directory, &mut Vec::new());
            Vec::from_iter(entries.iter().map(|entry| directory.join(&entry.name)))
        };
        for marketplace in list_children(&cache).iter().filter(|_| context.is_enabled(INSTALLED)) {
            for directory in list_children(marketplace) {
                plugins.add_plugin(context, settings, &directory, marketplace.file_name());
            }
        }
        plugins.roots.sort_by(|left, right| left.root.split('/').cmp(right.root.split('/')));

        for (id, table) in list_entries(settings.get_value(&["plugins"])) {
            let directory = id.rsplit_once('@').map(|(name, marketplace)| cache.join(&format!("{marketplace}/{name}")));
            let is_installed = directory.is_some_and(|directory| find_active_version(context, &directory).is_some());
            if !is_installed && id != "_default" && table["enabled"] != false {
                let kind = ConfigIssueKind::MissingTarget { target_kind: "plugin", name: id.clone() };
                plugins.issues.extend(settings.config.create_issue(&["plugins", id], kind, INSTALLED));
            }
        }
        plugins
    }

    /// Adds the plugin whose versions are in `directory`.
    fn add_plugin(&mut self, context: Context, settings: &Settings, directory: &AbsolutePath, marketplace: &str) {
        let id = format!("{}@{marketplace}", directory.file_name());
        let create_reason = |cause: String| SkipReason::PluginDisabled { plugin_id: id.clone(), cause };
        let create_copy = |root: &AbsolutePath, reason, rules, setting: Option<SettingLocation>| {
            let origin = Origin::new(DefinitionKind::Skill, Scope::Plugin, root, "", None);
            DisabledRoot { origin, reason, rules, setting: setting.map(Arc::new) }
        };
        if let Some((cause, setting, rules)) = find_exclusion(context, settings, &id, marketplace) {
            self.depends_on_account |= rules.contains(NEEDS_ACCOUNT);
            return self.copies.push(create_copy(directory, create_reason(cause.to_owned()), rules, setting));
        }
        let Some(root) = find_active_version(context, directory) else {
            let cause = "its directory in the cache has no version directory, and a symlink does not count as one";
            return self.copies.push(create_copy(directory, create_reason(cause.to_owned()), VERSION.into(), None));
        };
        match manifest::read_manifest(context, &root, &mut self.issues) {
            Ok(manifest::Manifest { path, name, skill_roots }) => {
                let layer_rule = settings.config.locate_value(&["plugins", &id]).map(|(_, rule)| rule);
                let plugin = Arc::new(Plugin { name, id: id.clone(), root: root.clone(), package: Some(root.clone()) });
                for (skill_root, rules) in skill_roots.into_iter().filter(|(path, _)| context.fs.is_directory(path)) {
                    let rules = rules + INSTALLED + layer_rule + &settings.codex_home_rules;
                    let origin = Origin::new(DefinitionKind::Skill, Scope::Plugin, &root, "", rules);
                    self.roots.push(Origin { root: skill_root, plugin: Some(plugin.clone()), ..origin });
                }
                let reason = "it is outside the skills directories that its plugin's manifest selects";
                let (rules, setting) =
                    (manifest::MANIFEST_SKILLS.into(), SettingLocation::from_path(&path).join(&["skills"]));
                self.copies.push(create_copy(&root, SkipReason::SourceDisabled(reason), rules, Some(setting)));
            }
            Err((reason, rule)) => self.copies.push(create_copy(&root, reason, rule.into(), None)),
        }
        let reason = create_reason(format!("the version `{}` loads instead of this one", root.file_name()));
        self.copies.push(create_copy(directory, reason, VERSION.into(), None));
    }
}

fn find_exclusion(context: Context, settings: &Settings, id: &str, marketplace: &str) -> Option<Exclusion> {
    let find_setting = |key_path: &[&str], rule: RuleId, cause: &'static str| {
        settings.find_disabling_setting(context, key_path, rule).map(|(location, rules)| (cause, Some(location), rules))
    };
    let find_cause = |rule: RuleId, condition: bool, cause: &'static str| {
        context.filter_rule(rule, condition).map(|rule| (cause, None, RuleTrace::from(rule)))
    };
    let table = settings.get_value(&["plugins", id]);
    let is_reserved = misuses_reserved_name(settings, marketplace);
    find_setting(&["features", "plugins"], FEATURE_DISABLED, "`features.plugins` is false")
        .or_else(|| find_setting(&["plugins", id, "enabled"], DISABLED, "its `enabled` is false"))
        .or_else(|| {
            find_cause(
                NEEDS_ACCOUNT,
                ACCOUNT_MARKETPLACES.contains(&marketplace),
                "its marketplace needs a ChatGPT account",
            )
        })
        .or_else(|| {
            find_cause(CONFIGURED, table.is_null(), "no `config.toml` that Codex reads has a `[plugins]` table for it")
        })
        .or_else(|| {
            find_cause(RESERVED_MARKETPLACE, is_reserved, "the name of its marketplace is reserved for another source")
        })
        .or_else(|| {
            let exclusion = find_setting(
                &["plugins", "_default", "enabled"],
                DEFAULT_DISABLED,
                "`plugins._default.enabled` is false",
            );
            exclusion.filter(|_| table["enabled"].is_null())
        })
}

fn misuses_reserved_name(settings: &Settings, marketplace: &str) -> bool {
    let table = settings.get_value(&["marketplaces", marketplace]);
    let source = table["source"].as_str().filter(|_| table["source_type"] == "local").unwrap_or_default();
    let is_managed = |parent: &str| source.trim_end_matches('/').ends_with(&format!("/{parent}/{marketplace}"));
    match marketplace {
        _ if table.is_null() => false,
        "openai-bundled" | "openai-bundled-alpha" => !is_managed(".tmp/bundled-marketplaces"),
        "openai-primary-runtime" => !is_managed("codex-runtimes/codex-primary-runtime/plugins"),
        _ => marketplace == "openai-api-curated",
    }
}

fn find_active_version(context: Context, directory: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let entries = list_sorted_entries(context.fs, directory, &mut Vec::new());
    let is_version_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.+".contains(&byte);
    let mut versions = entries
        .iter()
        .filter(|entry| entry.file_type == FileType::Directory && entry.name.bytes().all(is_version_byte))
        .map(|entry| entry.name.as_str());
    let version = if context.is_enabled(VERSION) { versions.max_by(compare_versions) } else { versions.next() };
    version.map(|version| directory.join(version))
}

fn compare_versions(left: &&str, right: &&str) -> Ordering {
    match (Version::parse(left), Version::parse(right)) {
        (Ok(left), Ok(right)) => left.cmp(&right),
        _ => (*left == "local", left).cmp(&(*right == "local", right)),
    }
}
