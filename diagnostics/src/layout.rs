//! Where a tree keeps its skills. The caller walks the tree, and this module says which names to look for.

use skillsim_model::discovery::git;
use skillsim_model::resolver::ClientDescription;
use skillsim_model::types::{SKILL_FILE, SkipReason};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, BehaviorMode, Client, ClientModel, FileSystem, Target};

use crate::plugin_layout::PLUGIN_LAYOUTS;

/// The result of a walk. No path contains a symlink.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub root: AbsolutePathBuf,
    /// The directories that contain an entry named in [`list_client_directory_names`].
    pub package_directories: Vec<AbsolutePathBuf>,
    /// Every `SKILL.md`.
    pub skill_files: Vec<AbsolutePathBuf>,
    /// The directories that the walk could not enter.
    pub skipped_directories: Vec<(AbsolutePathBuf, SkipReason)>,
}

/// The names, such as `.claude`, under which any client keeps a project's skills or a plugin's manifest.
pub fn list_client_directory_names() -> Vec<&'static str> {
    let describe_client =
        |client| ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual).describe_client();
    let roots = Client::list_all().flat_map(|client| list_directory_names(&describe_client(client)));
    collect_first_components(roots.chain(PLUGIN_LAYOUTS.iter().flat_map(|layout| layout.manifests).copied()))
}

/// The subset of [`list_client_directory_names`] under which one of `models` reads a root.
pub fn list_root_directory_names(models: &[ClientModel]) -> Vec<&'static str> {
    collect_first_components(
        models.iter().flat_map(|model| model.describe_client().project_roots).map(|root| root.path),
    )
}

/// The names under which `client` reads a root, or users expect it to.
pub(crate) fn list_directory_names(client: &ClientDescription) -> Vec<&'static str> {
    let paths = client.project_roots.iter().map(|root| root.path);
    collect_first_components(paths.chain(client.unsupported_project_roots.iter().copied()))
}

fn collect_first_components(paths: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    let mut names: Vec<_> = paths.map(get_first_component).collect();
    names.sort_unstable();
    names.dedup();
    names
}

pub(crate) fn get_first_component(relative_path: &str) -> &str {
    relative_path.split('/').next().unwrap_or(relative_path)
}

/// The root of the repository that contains `directory`, or `directory` itself outside a repository.
pub fn find_project_root<'a>(fs: &dyn FileSystem, directory: &'a AbsolutePath) -> &'a AbsolutePath {
    git::find_repository_root(fs, directory).unwrap_or(directory)
}

/// The skill name that `path` implies: its directory's name for a `SKILL.md`, else its file name without `.md`.
pub fn infer_skill_name(path: &str) -> &str {
    let mut components = path.rsplit('/');
    match components.next().unwrap_or(path) {
        name if name.eq_ignore_ascii_case(SKILL_FILE) => components.next().unwrap_or(name),
        name => name.strip_suffix(".md").unwrap_or(name),
    }
}

/// The nearest ancestor of `file` that is named `skills` or `commands`, or else the parent of the skill's directory.
pub(crate) fn find_skills_root(file: &AbsolutePath) -> &AbsolutePath {
    let root = file.ancestors().find(|directory| ["skills", "commands"].contains(&directory.file_name()));
    root.or_else(|| file.parent()?.parent()).unwrap_or(file)
}
