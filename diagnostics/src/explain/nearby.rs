//! The search for a skill in the directories where users put it by mistake.

use skillsim_model::types::{DefinitionKind, SKILL_FILE};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use crate::context::Context;

/// The existing files that a user may mean by `name`: a skill in any hidden directory of the home, of an added
/// directory, of an ancestor or of a cached plugin, an instruction file, or a subagent.
pub(super) fn find_files(context: &Context, name: &str) -> Vec<AbsolutePathBuf> {
    let Context { fs, session, client, .. } = context;
    let home = session.environment().home();
    let added_directories = session.options().add_dirs.iter().map(|directory| AbsolutePath::new(directory));
    let directories = session.working_directory().ancestors().chain([home]).chain(added_directories);
    let caches = context.personal_roots.iter().filter_map(|root| Some(root.parent()?.join("plugins/cache")));
    let list_children = |directory: AbsolutePathBuf| list_entries(*fs, &directory);
    let plugins = caches.flat_map(list_children).flat_map(list_children).flat_map(list_children);

    let agent_roots = client.project_roots.iter().filter(|root| root.kind == DefinitionKind::Agent);
    let (mut paths, mut parents) = (Vec::new(), list_entries(*fs, &home.join(".config")));
    for directory in directories.map(ToOwned::to_owned).chain(plugins) {
        paths.extend(agent_roots.clone().map(|root| directory.join(&format!("{}/{name}.md", root.path))));
        parents.extend(list_entries(*fs, &directory).into_iter().filter(|path| path.file_name().starts_with('.')));
        parents.push(directory);
    }
    for parent in parents {
        let roots = ["skills/", "skill/", ""];
        paths.extend(roots.map(|root| parent.join(&format!("{root}{name}/{SKILL_FILE}"))));
        paths.push(parent.join(&format!("rules/{name}.md")));
    }
    paths.retain(|path| fs.exists(path));
    paths
}

fn list_entries(fs: &dyn FileSystem, directory: &AbsolutePath) -> Vec<AbsolutePathBuf> {
    fs.list_directory(directory).unwrap_or_default().iter().map(|entry| directory.join(&entry.name)).collect()
}
