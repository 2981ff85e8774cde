//! The directories in which the sessions of two snapshots can differ, found without starting a session.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use skillsim_diagnostics::layout::list_root_directory_names;
use skillsim_model::discovery::git::GitUser;
use skillsim_model::fs::FileType;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, ClientModel, FileSystem};

use super::Snapshot;
use super::node::{Node, Source};
use super::walk::Walker;
use crate::filesystem::HostFs;
use crate::mirror::locations::{DEFINITION_DIRECTORIES, IGNORE_FILES, PLUGIN_MANIFESTS, PROJECT_SETTINGS_FILES};
use crate::walk::{self, IgnorePolicy, WalkOptions};

/// A larger file on disk is assumed to differ, which only costs sessions.
const MAX_HASHED_BYTES: usize = 4 << 20;
/// The extensions of definitions, settings and manifests.
const CONFIG_EXTENSIONS: &[&str] = &["md", "mdc", "json", "jsonc", "toml", "yaml", "yml"];

#[derive(Clone, Copy)]
pub struct SnapshotPair<'a> {
    pub base: &'a Snapshot,
    pub head: &'a Snapshot,
}

/// A directory with skills or settings of its own.
#[derive(Clone, Debug)]
pub struct Package {
    pub directory: AbsolutePathBuf,
    /// The configuration of this directory or an ancestor differs, or a file that its symlinks lead to.
    pub has_changed_inputs: bool,
    /// Settings can name any path, so the inputs are not known without a session.
    pub has_settings: bool,
}

#[derive(Debug, Default)]
pub struct Candidates {
    /// The directories that contain a configuration directory, a settings file or a manifest in either snapshot.
    pub directories: Vec<AbsolutePathBuf>,
    /// The submodules whose commit differs, and whose objects are not available.
    pub unread_submodules: Vec<AbsolutePathBuf>,
}

impl Candidates {
    /// The candidates in the files as they are on disk, without the directories that git ignores.
    pub fn from_disk(top: &AbsolutePath, models: &[ClientModel], git_user: &GitUser) -> Self {
        let ([names, linked_names], ignored) = (&list_walked_names(models), IgnorePolicy::LeaveOut(git_user));
        Self {
            directories: walk::walk(WalkOptions { root: top, names, linked_names, ignored }).matching_directories,
            ..Self::default()
        }
    }
}

/// The `names` and `linked_names` of [`WalkOptions`].
fn list_walked_names(models: &[ClientModel]) -> [Vec<&'static str>; 2] {
    let mut linked_names = list_root_directory_names(models);
    let names = [&linked_names, PROJECT_SETTINGS_FILES, PLUGIN_MANIFESTS].concat();
    linked_names.extend(models.iter().flat_map(|model| model.describe_client().project_settings_files));
    [names, linked_names]
}

/// `top`, then those of `candidates` that are packages in either of `filesystems` for a client that reads the
/// directories `config_names`. `is_same` tells whether a path and all that it leads to are unchanged.
pub fn list_packages(
    filesystems: [&dyn HostFs; 2],
    top: &AbsolutePath,
    candidates: &Candidates,
    config_names: &[&str],
    is_same: impl Fn(&AbsolutePath) -> bool + Sync,
) -> Vec<Package> {
    let contains_any = |directory: &AbsolutePath, names: &[&str]| {
        names.iter().any(|name| filesystems.iter().any(|fs| fs.get_file_type(&directory.join(name)).is_some()))
    };
    let has_settings = |directory: &AbsolutePath| {
        let list_entries =
            |name: &&str| filesystems.map(|fs| fs.list_directory(&directory.join(name)).unwrap_or_default());
        let is_root = |name: &str| name.starts_with("skill") || DEFINITION_DIRECTORIES.contains(&name);
        contains_any(directory, PROJECT_SETTINGS_FILES)
            || config_names.iter().flat_map(list_entries).flatten().any(|entry| !is_root(&entry.name))
    };
    let marker_names = [config_names, PROJECT_SETTINGS_FILES].concat();
    let input_names = [&marker_names, IGNORE_FILES].concat();
    let has_changed_inputs = |directory: &AbsolutePath| !input_names.iter().all(|name| is_same(&directory.join(name)));

    let directories = candidates.directories.par_iter().map(|path| &**path);
    let directories: Vec<_> = directories.filter(|path| *path != top && contains_any(path, &marker_names)).collect();
    let is_top_changed = top.ancestors().any(has_changed_inputs);
    let changed_directories: FxHashSet<_> =
        directories.par_iter().copied().filter(|path| !is_top_changed && has_changed_inputs(path)).collect();
    let to_package = |directory: &AbsolutePath| Package {
        directory: directory.to_owned(),
        has_changed_inputs: is_top_changed || directory.ancestors().any(|path| changed_directories.contains(path)),
        has_settings: has_settings(directory),
    };
    [top].into_par_iter().chain(directories).map(to_package).collect()
}

impl SnapshotPair<'_> {
    /// Whether both are revisions, and no file that could be a definition or a setting differs between them.
    /// It reads only the trees that differ.
    pub fn is_trivially_equal(self) -> bool {
        self.has_same_config(Some(&self.base.top), Some(&self.head.top), self.base.root())
    }

    fn has_same_config(self, base: Option<&Node>, head: Option<&Node>, path: &AbsolutePath) -> bool {
        match (base.map(|node| &node.source), head.map(|node| &node.source)) {
            (Some(Source::Tree(base)), Some(Source::Tree(head)))
            | (Some(Source::Blob(base)), Some(Source::Blob(head)))
            | (Some(Source::AbsentSubmodule(base)), Some(Source::AbsentSubmodule(head)))
                if base == head =>
            {
                true
            }
            (Some(Source::Symlink(base)), Some(Source::Symlink(head))) => base == head,
            (Some(Source::GitDirectory(Some(_))), Some(Source::GitDirectory(Some(_)))) => true,
            (Some(Source::Blob(_)) | None, Some(Source::Blob(_)) | None) => {
                let extension = path.file_name().rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
                // A file in a hidden directory, or one without an extension, can be configuration or a symlink's target.
                extension.is_some_and(|extension| !CONFIG_EXTENSIONS.contains(&extension.as_str()))
                    && !path[self.base.root().len()..].contains("/.")
            }
            (Some(Source::Tree(_)) | None, Some(Source::Tree(_)) | None) => {
                if path != self.base.root() && base.iter().chain(&head).any(|node| node.store.root == path) {
                    return false;
                }
                let base = base.map(|node| self.base.get_children(node, path));
                let head = head.map(|node| self.head.get_children(node, path));
                let names: BTreeSet<_> = base.iter().chain(&head).flat_map(|children| children.keys()).collect();
                names.into_iter().all(|name| {
                    let [base, head] = [base, head].map(|children| children?.get(name));
                    self.has_same_config(base, head, &path.join(name))
                })
            }
            _ => false,
        }
    }

    /// Walks both snapshots from `top`, for the directories that one of `models` reads.
    pub fn find_candidates(self, top: &AbsolutePath, models: &[ClientModel]) -> Candidates {
        let [names, linked_names] = list_walked_names(models);
        let walker = Walker::new(&names, &linked_names);
        rayon::join(|| walker.walk_snapshot(self.base, top), || walker.walk_snapshot(self.head, top));
        let (result, unread_submodules) = walker.into_results();
        let is_changed = |path: &AbsolutePathBuf| {
            let [base, head] = [self.base, self.head].map(|snapshot| {
                let node = snapshot.resolve_path(path).ok()?.node?;
                match node.source {
                    Source::AbsentSubmodule(id) | Source::Tree(id) => Some(id),
                    _ => Some(snapshot.record_error(node.store.find_index_entry(path))??.id),
                }
            });
            base != head
        };
        let unread_submodules: BTreeSet<_> =
            unread_submodules.into_iter().map(|(path, _)| path).filter(is_changed).collect();
        Candidates {
            directories: result.matching_directories,
            unread_submodules: unread_submodules.into_iter().collect(),
        }
    }

    /// Whether `path` and everything that it leads to are the same in both snapshots. It may err towards `false`.
    pub fn is_same_subtree(self, path: &AbsolutePath) -> bool {
        self.is_same(path, &mut FxHashSet::default())
    }

    fn is_same(self, path: &AbsolutePath, visited: &mut FxHashSet<AbsolutePathBuf>) -> bool {
        let (base, head) = match (self.base.resolve_path(path), self.head.resolve_path(path)) {
            (Ok(base), Ok(head)) if base.canonical_path == head.canonical_path => (base, head),
            (base, head) => return base.is_err() && head.is_err(),
        };
        let (path, Some(base_node), Some(head_node)) = (&base.canonical_path, base.node, head.node) else {
            return true;
        };
        if base.is_symlink && !visited.insert(path.clone()) || path.file_name() == ".git" {
            return true;
        }
        match (&base_node.source, &head_node.source) {
            (Source::Blob(base), Source::Blob(head)) => base == head,
            (Source::Blob(id), Source::DiskFile(_)) => self.head.read_file(path, MAX_HASHED_BYTES).is_ok_and(|file| {
                gix::objs::compute_hash(id.kind(), gix::objs::Kind::Blob, &file.bytes).is_ok_and(|hash| hash == *id)
            }),
            _ if [base_node, head_node].iter().any(|node| node.get_file_type() == FileType::File) => false,
            _ => {
                let children = self.base.list_children(base_node, path).chain(self.head.list_children(head_node, path));
                let names: BTreeSet<_> = children.map(|(name, _)| name).collect();
                names.into_iter().all(|name| self.is_same(&path.join(name), visited))
            }
        }
    }
}
