//! From the selected host paths to the masked `tree` and `launch` of a scenario.

use rustc_hash::FxHashSet;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, LaunchOptions};

use super::settings::{SettingsMasker, is_public_value};
use super::{HostSession, mask, selection};
use crate::filesystem::{OsFs, REPOSITORY, get_repository};
use crate::mirror::{FileRole, Inventory, Item, PathMap, get_missing_path, locations, settings};
use crate::plan::to_scenario_path;
use crate::scenario::{Entry, Spec};

/// The most that is read of one skill. The rest is padding.
const MAX_READ_BYTES: usize = 1 << 20;

/// The entries of the scenario's tree, by fixture path.
pub(super) fn build_entries(inventory: &Inventory, masker: &mut SettingsMasker) -> Vec<(AbsolutePathBuf, Entry)> {
    let paths = masker.paths;
    let items = inventory.items.iter().filter_map(|(host, item)| Some((paths.to_fixture_path(host)?, host, item)));
    let mut items: Vec<_> = items.collect();
    items.sort_by(|left, right| left.0.cmp(&right.0));
    let implied = items.iter().filter(|(.., item)| !matches!(item, Item::File(FileRole::GitIndex, _)));
    let parents: FxHashSet<_> = implied.flat_map(|(fixture_path, ..)| fixture_path.ancestors().skip(1)).collect();
    let mut entries = Vec::new();
    for (fixture_path, host_path, item) in &items {
        let entry = match item {
            Item::Directory if parents.contains(&**fixture_path) || fixture_path.as_str() == REPOSITORY => None,
            Item::Directory => Some("folder".into()),
            Item::GitDirectory => {
                let checkout = fixture_path.parent().filter(|checkout| *checkout != get_repository());
                entries.extend(checkout.map(|checkout| (checkout.to_owned(), "repository".into())));
                None
            }
            Item::Symlink(target) => {
                let target = target.as_ref().and_then(|target| paths.to_fixture_path(target));
                let link = Some(format_symlink_target(fixture_path, &target.unwrap_or_else(get_missing_path)));
                Some(Spec { symlink: link, ..Spec::default() }.into())
            }
            Item::File(role, name) => mask_file(inventory, host_path, *role, name, masker),
        };
        entries.extend(entry.map(|entry| (fixture_path.clone(), entry)));
    }
    entries
}

fn mask_file(
    inventory: &Inventory,
    host_path: &AbsolutePath,
    role: FileRole,
    name: &str,
    masker: &mut SettingsMasker,
) -> Option<Entry> {
    let template = match role {
        FileRole::Placeholder => return Some(if name.ends_with(".json") { "{}" } else { "" }.into()),
        FileRole::Instructions => return Some("instructions".into()),
        FileRole::GitIndex | FileRole::GitPointer | FileRole::Variables => return None,
        FileRole::IgnoreList => masker.mask_ignore_list(host_path)?,
        FileRole::GitConfig => settings::format_git_config(&inventory.read_git_config(host_path), masker.paths),
        FileRole::Settings => masker.mask_settings(
            host_path,
            name,
            inventory.decisive_values.get(host_path).map_or(&[], Vec::as_slice),
        )?,
        FileRole::Definition => {
            mask::mask_definition(&OsFs.read_file(host_path, MAX_READ_BYTES).ok()?, masker.pseudonyms)
        }
    };
    (role != FileRole::GitConfig || !template.is_empty())
        .then(|| Spec { text: Some(template), ..Spec::default() }.into())
}

/// `target` relative to the symlink if both are in the repository, and otherwise absolute.
fn format_symlink_target(symlink: &AbsolutePath, target: &AbsolutePath) -> String {
    if symlink.is_within(get_repository()) && target.is_within(get_repository()) {
        format!("./{}", target.relative_to(symlink.parent().unwrap_or(AbsolutePath::root())))
    } else {
        target.to_string()
    }
}

/// The launch options with fixture paths, and with only the variables that are known to affect skills.
pub(super) fn mask_options(host: &HostSession, paths: &PathMap) -> LaunchOptions {
    let to_fixture_path = |directory: &str| paths.resolve_host_path(directory).unwrap_or_else(get_missing_path);
    let mut options = host.options.clone();
    for directory in options.add_dirs.iter_mut().chain(&mut options.plugin_dirs) {
        *directory = to_scenario_path(&to_fixture_path(directory));
    }
    options.env.retain(|name, value| {
        if locations::is_path_variable(name) {
            let directories = selection::split_directory_list(host, value);
            let existing = directories.iter().map(|directory| OsFs.canonicalize(directory));
            let mapped = existing
                .map(|directory| directory.map_or_else(get_missing_path, |directory| to_fixture_path(&directory)));
            let mapped: Vec<_> = mapped.map(|directory| format!("{{{{root}}}}{directory}")).collect();
            *value = mapped.join(if value.contains(',') { "," } else { ":" });
            return true;
        }
        locations::is_skill_variable(name) && is_public_value(value)
    });
    options
}
