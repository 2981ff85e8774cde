//! Which roots a change on disk affects.

use std::sync::Arc;

use super::Discovery;
use crate::fs::{AbsolutePath, FileSystem, FileType};
use crate::types::{Origin, SkillDefinition};

/// Whether a change at `changed_path` affects what is under `root`, directly or through a symlink.
/// `skills` are the loaded skills, of any root.
pub fn is_root_affected<'a>(
    fs: &dyn FileSystem,
    root: &AbsolutePath,
    skills: impl IntoIterator<Item = &'a Arc<SkillDefinition>>,
    changed_path: &AbsolutePath,
) -> bool {
    changed_path.is_within(root)
        || root.is_within(changed_path)
        || fs.canonicalize(root).is_some_and(|target| changed_path.is_within(&target))
        || skills.into_iter().any(|skill| skill.origin.root == root && skill.canonical_path.is_within(changed_path))
        || is_symlinked_into(fs, root, changed_path)
}

/// Whether `path` is within the target of a symlink directly in `root`, whether or not that target has loaded.
pub fn is_symlinked_into(fs: &dyn FileSystem, root: &AbsolutePath, path: &AbsolutePath) -> bool {
    let entries = fs.list_directory(root).unwrap_or_default();
    let symlinks = entries.iter().filter(|entry| entry.file_type == FileType::Symlink);
    symlinks.filter_map(|entry| fs.canonicalize(&root.join(&entry.name))).any(|target| path.is_within(&target))
}

impl Discovery {
    /// Whether one of `changed_paths` affects a root that was read or one of `current_roots`.
    pub fn is_affected_by(&self, fs: &dyn FileSystem, current_roots: &[Origin], changed_paths: &[String]) -> bool {
        let roots = self.roots.iter().map(Arc::as_ref).chain(current_roots);
        let mut paths = changed_paths.iter().filter_map(|path| AbsolutePath::parse(path));
        paths.any(|path| roots.clone().any(|origin| is_root_affected(fs, &origin.root, &self.skills, path)))
    }
}
