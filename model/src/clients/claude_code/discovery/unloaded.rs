//! The files that did not load, with their reasons. They are searched for only when a view is built.

use super::filters::locate_filter_setting;
use super::nested::NestedSearch;
use super::roots::{PROJECT_ROOTS, list_unsupported_roots};
use super::scan::{SCAN, scan_root};
use crate::clients::claude_code::prelude::*;
use crate::discovery::skip_existing_files;
use plugins::manifest::MANIFEST;
use plugins::{DisabledPlugin, Plugins};
use settings::ADD_DIR_SETTING;

pub fn list_unloaded_files(
    context: ClaudeContext,
    discoveries: [&Discovery; 2],
    nested_search: &NestedSearch,
    plugins: &Plugins,
) -> Vec<SkippedFile> {
    let scan = |origin: &Origin| scan_root(context, origin, None, &mut Vec::new());
    let mut files: Vec<_> =
        discoveries.iter().flat_map(|discovery| discovery.list_unloaded_files(context.fs, SCAN, scan)).collect();
    let mut skip_root = |origin: &Origin, reason: &SkipReason, rules: &RuleTrace| {
        files.extend(skip_root_files(context, origin, reason, rules));
    };
    for origin in list_unsupported_roots(context) {
        skip_root(&origin, &SkipReason::UnsupportedRoot, &origin.rules);
    }
    let reason = SkipReason::SourceDisabled("`additionalDirectories` grants only file access, which loads nothing");
    for root in PROJECT_ROOTS.iter().filter(|root| root.kind != DefinitionKind::Agent) {
        for directory in &context.settings().accessible_directories {
            if context.list_added_directories().all(|(added_directory, _)| added_directory != &**directory) {
                let origin = Origin::new(root.kind, Scope::Added, directory, root.path, ADD_DIR_SETTING);
                skip_root(&origin, &reason, &origin.rules);
            }
        }
    }
    for root in &nested_search.excluded_roots {
        skip_root(&root.origin, &root.reason, &root.rules);
    }
    for DisabledPlugin { plugin, rejection } in &plugins.disabled {
        let cause = rejection.cause.clone();
        let reason = match plugin.manifest_error {
            Some(_) => SkipReason::InvalidManifest { path: plugin.info.root.join(MANIFEST), cause },
            None => SkipReason::PluginDisabled { plugin_id: plugin.info.id.clone(), cause },
        };
        let setting =
            rejection.setting.clone().or_else(|| locate_filter_setting(context, &rejection.rules)).map(Arc::new);
        for origin in plugin.list_roots(DefinitionKind::Skill).chain(plugin.list_roots(DefinitionKind::Command)) {
            let skipped_files = skip_root_files(context, &origin, &reason, &rejection.rules);
            files.extend(skipped_files.into_iter().map(|file| SkippedFile { setting: setting.clone(), ..file }));
        }
    }
    for file in files.iter_mut().filter(|file| file.setting.is_none()) {
        let location = match &file.reason {
            SkipReason::SourceDisabled(_) => locate_filter_setting(context, &file.rules),
            SkipReason::PluginDisabled { plugin_id, .. } if file.rules.contains(plugins::SKILLS_DIR_OFF) => {
                context.settings().enabled_plugins.get(plugin_id).map(|setting| setting.location.clone())
            }
            _ => None,
        };
        file.setting = location.map(Arc::new);
    }
    files
}

/// Reports every file under `origin` as skipped for `reason`.
pub(super) fn skip_root_files(
    context: ClaudeContext,
    origin: &Origin,
    reason: &SkipReason,
    rules: &RuleTrace,
) -> Vec<SkippedFile> {
    skip_existing_files(context.fs, scan_root(context, origin, None, &mut Vec::new()), reason, rules)
}
