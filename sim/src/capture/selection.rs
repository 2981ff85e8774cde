//! Which host paths a capture contains: the repository's skills and configuration, and of everything else only what
//! the model accessed.

use skillsim_model::discovery::git;
use skillsim_model::fs::{FileType, get_file_name};
use skillsim_model::types::{Scope, SkillDefinition};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, Session};

use super::HostSession;
use crate::filesystem::OsFs;
use crate::mirror::{FileRole, Inventory, ModelInputs, locations};

/// The directory that becomes `/repo`. Outside a git repository, a client may load project skills from ancestors of
/// the working directory, so it is the outermost directory that has any.
pub(super) fn find_project_root(host: &HostSession, session: &Session) -> AbsolutePathBuf {
    let project = git::find_repository_root(&OsFs, host.environment.start_directory())
        .unwrap_or(host.environment.start_directory());
    let skills = get_skills(session).filter(|skill| skill.origin.scope == Scope::Project);
    let owners = skills.map(|skill| &*skill.origin.base_directory);
    let ancestors = owners.filter(|owner| project.is_within(owner) && !host.environment.home().is_within(owner));
    ancestors.min_by_key(|owner| owner.len()).unwrap_or(project).to_owned()
}

fn get_skills(session: &Session) -> impl Iterator<Item = &SkillDefinition> {
    let skills = session.build_view(&OsFs).skills.into_iter().map(|skill| &*skill.skill.definition);
    skills.filter(|skill| skill.file().is_some())
}

/// The host directories in the value of a variable for which [`locations::is_path_variable`] holds.
pub(super) fn split_directory_list(host: &HostSession, value: &str) -> Vec<AbsolutePathBuf> {
    let directories = value.split([':', ',']).map(str::trim).filter(|directory| !directory.is_empty());
    directories
        .filter_map(|directory| {
            host.environment.start_directory().resolve_with_home(directory, host.environment.home())
        })
        .collect()
}

/// Selects the directories that the launch options name. One keeps its name only if a client derives names from it.
pub(super) fn add_launch_directories(inventory: &mut Inventory, host: &HostSession) {
    let mut add_root = |directory: &AbsolutePath, name: &str| {
        inventory.add_external_root(directory, name);
        inventory.add_path(directory);
    };
    for directory in host.options.add_dirs.iter().chain(&host.options.plugin_dirs) {
        add_root(AbsolutePath::new(directory), get_file_name(directory));
    }
    for (name, value) in host.options.env.iter().filter(|(name, _)| locations::is_path_variable(name)) {
        for directory in split_directory_list(host, value) {
            add_root(&directory, if name.ends_with("PLUGIN_DIRS") { directory.file_name() } else { "config" });
        }
    }
}

/// Selects the paths that the model accessed during `session`.
pub(super) fn add_accessed_paths(inventory: &mut Inventory, session: &Session, inputs: ModelInputs) {
    // A plugin or marketplace is mapped as a whole, so that its manifest stays above its skills.
    for (manifest, name) in [("marketplace.json", "marketplace"), ("plugin.json", "plugin")] {
        let manifests = inputs.accesses.keys().filter(|file| file.file_name() == manifest);
        let directories = manifests.filter_map(|file| file.parent());
        for root in directories.filter_map(|directory| directory.ancestors().find(|root| !is_manifest_directory(root)))
        {
            add_root_unless_reachable(inventory, root, name);
        }
    }
    for SkillDefinition { origin, .. } in get_skills(session) {
        match &origin.plugin {
            Some(plugin) => add_root_unless_reachable(inventory, &plugin.root, "plugin"),
            None => add_root_unless_reachable(inventory, &origin.root, "skills"),
        }
    }
    inventory.add_model_inputs(inputs);
    // The files that did not load are part of the result: a replay checks that the real client skips them too.
    for file in session.build_view(&OsFs).skipped_files {
        match OsFs.get_file_type(&file.path) {
            Some(FileType::File) if locations::is_markdown(&file.path) => {
                inventory.add_file(&file.path, FileRole::Definition)
            }
            _ => drop(inventory.add_path(&file.path)),
        }
    }
    session.instructions().iter().for_each(|file| inventory.add_file(&file.path, FileRole::Instructions));
}

fn is_manifest_directory(directory: &AbsolutePath) -> bool {
    locations::PLUGIN_MANIFESTS.contains(&directory.file_name())
        || ["/.plugin", "/.github", "/.github/plugin"].iter().any(|suffix| directory.ends_with(suffix))
}

/// A directory that a captured symlink leads to has the symlink's name, so symlinks are followed first.
fn add_root_unless_reachable(inventory: &mut Inventory, directory: &AbsolutePath, name: &str) {
    if inventory.add_path(directory).is_none() {
        inventory.add_external_root(directory, name);
    }
}
