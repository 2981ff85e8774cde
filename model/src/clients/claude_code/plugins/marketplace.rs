//! The plugins that are installed from a marketplace.

use serde_json::Value;

use super::catalog::{Entry, Marketplace, MarketplaceRecords, PLUGIN_ENTRY_INVALID};
use super::installed_copy::{CopySelector, RecordsError, read_install_records};
use super::manifest::{PluginSource, read_plugin};
use super::policy::{self, PLUGIN_IMITATED_MARKETPLACE, PLUGIN_RESERVED_MARKETPLACE, PLUGIN_RESTRICTED};
use super::schema::CATALOG;
use super::{DIRECTORIES_VARIABLE, DISABLED_CAUSE, LoadedPlugin, Plugins, Rejection, dependencies};
use crate::clients::claude_code::prelude::*;
use settings::list_entries;

rules! {
    PLUGIN_INSTALLED = Documented("plugin-installed", page!("settings-reference#enabledplugins"),
        "A marketplace plugin that `enabledPlugins` enables loads from its installed copy.");
    PLUGIN_DEFAULT_ENABLED = Documented("plugin-default-enabled", page!("settings-reference#enabledplugins"),
        "An installed plugin is disabled until `enabledPlugins` enables it.");
    PLUGIN_READ_FROM_SOURCE = Documented("plugin-in-place", page!("plugins/loading#in-place-and-copied-plugins"),
        "A plugin from a marketplace that is a local directory is read in place, not from an installed copy.");
    PLUGIN_FILES_WHOLE = Observed("plugin-files-whole", pages::PLUGINS,
        "No plugin loads from a `marketplace.json` with a missing or invalid top-level key, or through an \
         `installed_plugins.json` that lacks `version` or any record's `scope` or `installPath`.");
    PLUGIN_RELOAD_NEEDS_SOURCE = Observed("plugin-reload-needs-source", pages::PLUGINS,
        "`/reload-plugins` or `/cd` unloads an installed plugin whose source directory is missing from its \
         marketplace.").since(release(260));
    MODE_BARE_INSTALLED_PLUGINS = Documented("mode-bare-installed-plugins",
        page!("headless#start-faster-with-bare-mode"),
        "Bare mode loads no installed plugin.")
        .with_deviation(ReleaseRange::ALL,
            "Bare mode loads installed plugins if `--plugin-dir` or `CLAUDE_CODE_PLUGIN_DIRS` is also given.");
    CLOUD_NO_PLUGINS = Documented("cloud-no-plugins", pages::CLOUD,
        "Plugins that project or user settings enable do not load in a cloud session.").without_check();
}

/// What follows the `@` in the id of a plugin that has no marketplace.
const OTHER_ORIGINS: [&str; 4] = ["inline", "skills-dir", "synced", "builtin"];

pub(super) struct InstalledPlugin {
    pub plugin: LoadedPlugin,
    pub rejection: Option<Rejection>,
    /// It keeps skill-directory plugins from using its name, even if `enabledPlugins` disables it.
    pub reserves_name: bool,
}

/// The plugins on disk that `enabledPlugins` names, then the other ones in `installed_plugins.json`. `result` gets an
/// issue for each `enabledPlugins` entry that cannot take effect.
pub(super) fn list_installed_plugins(context: ClaudeContext, result: &mut Plugins) -> Vec<InstalledPlugin> {
    if !context.is_enabled(PLUGIN_INSTALLED) {
        return Vec::new();
    }
    let settings = context.settings();
    let (marketplace_records, records) = (MarketplaceRecords::read(context), read_install_records(context));
    let records_error = RecordsError::from_file(&records).filter(|_| context.is_enabled(PLUGIN_FILES_WHOLE));
    let recorded_ids = list_entries(&records["plugins"]).map(|(id, _)| id);
    let ids = settings.plugin_ids.iter().chain(recorded_ids.filter(|id| !settings.enabled_plugins.contains_key(*id)));
    let (mut marketplaces, mut plugins) = (FxHashMap::default(), Vec::new());
    for id in ids {
        let mut report_issue = |kind| {
            let setting = settings.enabled_plugins.get(id).filter(|setting| setting.value);
            let location = setting.map(|setting| setting.location.clone());
            result.issues.extend(location.map(|location| ConfigIssue {
                location,
                kind,
                rules: PLUGIN_INSTALLED.into(),
            }));
        };
        let missing_plugin = || ConfigIssueKind::MissingTarget { target_kind: "plugin", name: id.clone() };
        let Some((name, origin)) = id.split_once('@') else {
            let (cause, fix) = ("A plugin's id is `name@marketplace`.", "Add `@` and the name of its marketplace.");
            report_issue(ConfigIssueKind::Ignored { cause, fix });
            continue;
        };
        let marketplace =
            marketplaces.entry(origin).or_insert_with(|| marketplace_records.read_marketplace(context, origin));
        if let Some(rule) = marketplace.as_ref().and_then(|marketplace| marketplace.deferring_rule) {
            report_issue(ConfigIssueKind::Ignored {
                cause: "The client registers the plugin's marketplace only after its first startup on this machine.",
                fix: "Run `/reload-plugins`, or start a second session.",
            });
            result.rules += rule;
            result.has_deferred_marketplace = true;
            continue;
        }
        let Some(marketplace) = marketplace else {
            // The client fetches a declared or official marketplace, whose entries cannot be checked before that.
            let can_exist = OTHER_ORIGINS.contains(&origin)
                || policy::is_official_name(origin)
                || settings.declared_names.contains(origin)
                || marketplace_records.contains(origin);
            if !can_exist {
                report_issue(missing_plugin());
            }
            continue;
        };
        let entry = marketplace.find_entry(&context, name);
        let selector = CopySelector {
            context,
            id,
            entry: entry.as_ref().map_or(&Value::Null, |entry| &entry.json),
            source_path: entry
                .as_ref()
                .filter(|entry| entry.violation.is_none())
                .and_then(|entry| entry.source_path.clone()),
            seed_directory: marketplace.seed_directory.as_deref(),
            records: &records["plugins"][id],
            records_error,
        };
        let plugin = load_plugin(marketplace, entry.as_ref(), &selector);
        match (&plugin, &entry) {
            (_, None) if !marketplace.catalog.is_null() => report_issue(missing_plugin()),
            (None, _) => report_issue(ConfigIssueKind::Ignored {
                cause: "The plugin is enabled, but its files are not on disk.",
                fix: "Install it with `claude plugin install`.",
            }),
            _ => {}
        }
        plugins.extend(plugin);
    }
    plugins
}

/// `None` if no copy of the plugin is on disk.
fn load_plugin(marketplace: &Marketplace, entry: Option<&Entry>, selector: &CopySelector) -> Option<InstalledPlugin> {
    let CopySelector { context, id, .. } = *selector;
    let setting = context.settings().enabled_plugins.get(id);
    let uses_source_directory =
        marketplace.is_local() && selector.source_path.is_some() && context.is_enabled(PLUGIN_READ_FROM_SOURCE);
    let mut rules = setting.map_or_else(|| RuleTrace::from(PLUGIN_DEFAULT_ENABLED), |setting| setting.rules.clone());
    rules += &marketplace.rules + PLUGIN_INSTALLED + PLUGIN_READ_FROM_SOURCE.when(uses_source_directory);
    entry.inspect(|entry| rules += &entry.rules);
    // An empty installed copy counts as missing.
    let has_files = |root: &AbsolutePathBuf| {
        context.fs.list_directory(root).is_ok_and(|entries| uses_source_directory || !entries.is_empty())
    };
    let active_copy =
        if uses_source_directory { selector.source_path.clone() } else { selector.select_copy(&mut rules) };
    let active_copy = active_copy.filter(|root| entry.is_some() && has_files(root));
    let is_active = active_copy.is_some();
    // Any other copy is read only to explain why its skills do not load.
    let root = active_copy.or_else(|| {
        let source_path = entry.and_then(|entry| entry.source_path.clone()).filter(|_| setting.is_some());
        selector.list_inactive_copies().into_iter().chain(source_path).find(has_files)
    })?;

    let error = find_error(marketplace, selector, &mut rules)
        .or_else(|| (!is_active).then(|| explain_missing_copy(marketplace, entry, selector)));
    let package = context.fs.canonicalize(if uses_source_directory { &marketplace.directory } else { &root });
    let entry_location = entry.map(|entry| &entry.location);
    let source = PluginSource::Marketplace { id, entry: selector.entry, entry_location, package };
    let plugin = read_plugin(context, &root, source, rules.clone());
    let error = error.or_else(|| dependencies::check_engines(&context, &plugin).filter(|_| !uses_source_directory));
    let disabled = match setting {
        None if context.is_mutated(PLUGIN_DEFAULT_ENABLED) => None,
        None => Some(Rejection::new("it is installed, but not in `enabledPlugins`", rules)),
        Some(setting) => {
            (!setting.value).then(|| Rejection::new(DISABLED_CAUSE, rules).with_setting(setting.location.clone()))
        }
    };
    let reserves_name = error.is_none() && plugin.manifest_error.is_none() && (disabled.is_none() || setting.is_some());
    Some(InstalledPlugin { plugin, rejection: disabled.or(error), reserves_name })
}

/// Why the plugin of `selector` has no copy that the client would read.
fn explain_missing_copy(marketplace: &Marketplace, entry: Option<&Entry>, selector: &CopySelector) -> Rejection {
    let CopySelector { context, id, records, .. } = *selector;
    let records_file = SettingLocation::from_path(&context.settings().plugins_directory.join("installed_plugins.json"));
    let Some(entry) = entry else {
        let location = marketplace.get_catalog_location().join(&["plugins"]);
        return Rejection::new("its marketplace has no entry for it", PLUGIN_INSTALLED).with_setting(location);
    };
    if selector.records_error.is_some() {
        let cause = "installed_plugins.json lacks its `version`, or a record lacks its `scope` or `installPath`";
        Rejection::new(cause, PLUGIN_FILES_WHOLE).with_setting(records_file)
    } else if let Some(violation) = &entry.violation {
        Rejection::from_violation("its marketplace entry", &entry.location, violation, PLUGIN_ENTRY_INVALID)
    } else if marketplace.is_local() && selector.source_path.is_some() {
        Rejection::new("its source directory is missing from its marketplace", PLUGIN_READ_FROM_SOURCE)
            .with_setting(entry.location.join(&["source"]))
    } else if let Some(index) = selector.find_record_index(&mut RuleTrace::default()) {
        Rejection::new("its `installPath` is missing or empty, so it must be installed again", PLUGIN_INSTALLED)
            .with_setting(records_file.join(&["plugins", id, &index.to_string(), "installPath"]))
    } else if records.is_null() {
        Rejection::new("it is enabled, but not installed", PLUGIN_INSTALLED)
    } else {
        Rejection::new("it is installed only for another project", super::installed_copy::PLUGIN_PROJECT_SCOPE)
            .with_setting(records_file.join(&["plugins", id]))
    }
}

/// Why the plugin of `selector` cannot load, even if it is enabled and installed.
fn find_error(marketplace: &Marketplace, selector: &CopySelector, trace: &mut RuleTrace) -> Option<Rejection> {
    let context @ ClaudeContext { base, workspace } = selector.context;
    let Marketplace { name, source, catalog, .. } = marketplace;
    let catalog_location = marketplace.get_catalog_location();
    if catalog.is_null() {
        let cause = "the marketplace.json of its marketplace is missing or is not JSON";
        return Some(Rejection::new(cause, PLUGIN_FILES_WHOLE).with_setting(catalog_location));
    }
    if let Some(violation) = CATALOG.find_violation(catalog).filter(|_| base.is_enabled(PLUGIN_FILES_WHOLE)) {
        return Some(Rejection::from_violation(
            "its marketplace.json",
            &catalog_location,
            &violation,
            PLUGIN_FILES_WHOLE,
        ));
    }
    #[rustfmt::skip]
    let name_checks = [
        (PLUGIN_RESERVED_MARKETPLACE, policy::has_reserved_name(name, source),
            "its marketplace has a name that the vendor reserves"),
        (PLUGIN_IMITATED_MARKETPLACE, policy::is_imitated_name(name),
            "its marketplace has a name that imitates an official one"),
    ];
    if let Some(rejection) = Rejection::find_first(context, name_checks) {
        return Some(rejection.with_setting(catalog_location.join(&["name"])));
    }
    let is_source_missing = selector.source_path.is_some() && selector.find_source_directory().is_none();
    let has_inline_plugins =
        !base.options.plugin_dirs.is_empty() || context.get_variable(DIRECTORIES_VARIABLE).is_some();
    let loads_when_bare = has_inline_plugins && base.is_deviating(MODE_BARE_INSTALLED_PLUGINS);
    #[rustfmt::skip]
    let session_checks = [
        (PLUGIN_RELOAD_NEEDS_SOURCE, workspace.has_reloaded_plugins && is_source_missing,
            "its source directory is missing from its marketplace"),
        (MODE_BARE_INSTALLED_PLUGINS, workspace.is_bare && !loads_when_bare, "bare mode loads no installed plugin"),
        (CLOUD_NO_PLUGINS, !context.is_local(), "installed plugins do not load in this kind of session"),
    ];
    Rejection::find_first(context, session_checks).or_else(|| {
        let key = policy::find_blocking_key(context, source, trace)?;
        let rejection = Rejection::new("managed settings block its marketplace", PLUGIN_RESTRICTED);
        Some(Rejection { setting: context.settings().locate_key(key), ..rejection })
    })
}
