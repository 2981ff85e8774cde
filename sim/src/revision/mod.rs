//! A git revision, or the working tree as git would commit it, as a read-only filesystem.
//!
//! A [`Snapshot`] replaces the repository's directory. Every other path is the host's, so a symlink may lead outside.

mod node;
pub mod selection;
mod store;
mod walk;

use std::sync::{Arc, OnceLock};

use skillsim_model::discovery::git::{GitUser, find_repository_root};
use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use self::node::{Children, Node, Source};
pub use self::store::RevisionError;
use self::store::{Result, Store};
use crate::filesystem::{CachedFs, MAX_SYMLINK_DEPTH, OsFs};

pub struct Repository {
    store: Arc<Store>,
    git_user: GitUser,
}

impl Repository {
    /// The repository that contains the canonical `directory`.
    pub fn find_nearest(directory: &AbsolutePath, git_user: GitUser) -> Result<Self> {
        let root = find_repository_root(&OsFs, directory)
            .ok_or_else(|| RevisionError::NotARepository { directory: directory.to_owned() })?;
        Store::open(root, root.join(".git").as_str()).map(|store| Self { store, git_user })
    }

    pub fn root(&self) -> &AbsolutePath {
        &self.store.root
    }

    pub fn open_revision(&self, revision: &str) -> Result<Snapshot> {
        Ok(Snapshot::new(Node::new(&self.store, Source::Tree(self.store.resolve_tree(revision)?)), &self.git_user))
    }

    /// The files that `git add --all` would stage.
    pub fn open_working_tree(&self) -> Snapshot {
        Snapshot::new(Node::from_working_tree(&self.store, &self.git_user), &self.git_user)
    }
}

pub struct Snapshot {
    top: Node,
    git_user: GitUser,
    host: CachedFs,
    /// [`FileSystem`] cannot tell its caller of a missing object, which must not pass for a deleted file.
    first_error: OnceLock<RevisionError>,
}

/// The target of a path.
struct Resolved<'s> {
    canonical_path: AbsolutePathBuf,
    /// `None` outside the repository.
    node: Option<&'s Node>,
    is_symlink: bool,
}

impl Snapshot {
    fn new(top: Node, git_user: &GitUser) -> Self {
        Self { top, git_user: git_user.clone(), host: CachedFs::default(), first_error: OnceLock::new() }
    }

    pub fn root(&self) -> &AbsolutePath {
        &self.top.store.root
    }

    /// Fails if any read so far could not be served. Its result must then be discarded.
    pub fn check_reads(&self) -> Result<()> {
        self.first_error.get().cloned().map_or(Ok(()), Err)
    }

    fn record_error<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.first_error.set(error)).ok()
    }

    fn get_children<'s>(&self, node: &'s Node, path: &AbsolutePath) -> &'s Children {
        node.children.get_or_init(|| self.record_error(node.load_children(path, &self.git_user)).unwrap_or_default())
    }

    fn is_visible(&self, node: &Node, path: &AbsolutePath) -> bool {
        !node.requires_tracking || self.record_error(node.store.is_tracked(path)) == Some(true)
    }

    fn list_children<'s>(
        &'s self,
        node: &'s Node,
        path: &'s AbsolutePath,
    ) -> impl Iterator<Item = (&'s str, &'s Node)> {
        let children = self.get_children(node, path).iter().map(|(name, child)| (name.as_str(), child));
        children.filter(|(name, child)| !child.requires_tracking || self.is_visible(child, &path.join(name)))
    }

    fn resolve_path(&self, path: &AbsolutePath) -> std::result::Result<Resolved<'_>, FsError> {
        let mut remaining_symlink_count = MAX_SYMLINK_DEPTH;
        let start = if path.is_within(self.root()) { self.root() } else { path.ancestors().last().unwrap_or(path) };
        let relative_path = path.strip_directory(start).unwrap_or_default();
        self.resolve_from(self.locate_path(start.to_owned()), relative_path, &mut remaining_symlink_count)
    }

    /// `canonical_path` is the root of the repository, or outside it.
    fn locate_path(&self, canonical_path: AbsolutePathBuf) -> Resolved<'_> {
        Resolved { node: (canonical_path == self.root()).then_some(&self.top), canonical_path, is_symlink: false }
    }

    fn resolve_from<'s>(
        &'s self,
        mut current: Resolved<'s>,
        path: &str,
        remaining_symlink_count: &mut usize,
    ) -> std::result::Result<Resolved<'s>, FsError> {
        for name in path.split('/').filter(|name| !["", "."].contains(name)) {
            if name == ".." {
                current = self.resolve_path(current.canonical_path.parent().unwrap_or(AbsolutePath::root()))?;
                continue;
            }
            let child_path = current.canonical_path.join(name);
            let target = match current.node {
                Some(directory) => {
                    let child = self.get_children(directory, &current.canonical_path).get(name);
                    let child = child.filter(|child| self.is_visible(child, &child_path)).ok_or(FsError::NotFound)?;
                    let Source::Symlink(target) = &child.source else {
                        current = Resolved { canonical_path: child_path, node: Some(child), is_symlink: false };
                        continue;
                    };
                    target.clone()
                }
                None if self.host.canonicalize(&child_path).is_some_and(|canonical| canonical == child_path) => {
                    current = self.locate_path(child_path);
                    continue;
                }
                None => node::read_symlink(&child_path).ok_or(FsError::NotFound)?,
            };
            *remaining_symlink_count = remaining_symlink_count.checked_sub(1).ok_or(FsError::Unreadable)?;
            let (start, relative_path) = match AbsolutePath::parse(&target) {
                Some(target) => {
                    let top = target.ancestors().last().unwrap_or(target);
                    (self.locate_path(top.to_owned()), target.strip_directory(top).unwrap_or_default())
                }
                None => (current, target.as_str()),
            };
            current =
                Resolved { is_symlink: true, ..self.resolve_from(start, relative_path, remaining_symlink_count)? };
        }
        Ok(current)
    }
}

impl FileSystem for Snapshot {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        let Resolved { canonical_path, node, .. } = self.resolve_path(path).ok()?;
        node.map(Node::get_file_type).or_else(|| self.host.get_file_type(&canonical_path))
    }

    fn list_directory(&self, directory: &AbsolutePath) -> std::result::Result<Vec<DirEntry>, FsError> {
        let Resolved { canonical_path, node, .. } = self.resolve_path(directory)?;
        let to_entry =
            |(name, child): (&str, &Node)| DirEntry { name: name.to_owned(), file_type: child.get_file_type() };
        match node {
            None => self.host.list_directory(&canonical_path),
            Some(node) if node.get_file_type() == FileType::File => Err(FsError::NotFound),
            Some(node) => Ok(self.list_children(node, &canonical_path).map(to_entry).collect()),
        }
    }

    fn read_file(&self, path: &AbsolutePath, max_bytes: usize) -> std::result::Result<FileContents, FsError> {
        let Resolved { canonical_path, node, is_symlink } = self.resolve_path(path)?;
        let read_host_file = |path| Ok(FileContents { is_symlink, ..self.host.read_file(path, max_bytes)? });
        let Some(Node { store, source, contents, .. }) = node else { return read_host_file(&canonical_path) };
        let bytes = match source {
            Source::DiskFile(path) => return read_host_file(path),
            Source::Blob(id) => contents.get_or_init(|| self.record_error(store.read_blob(&canonical_path, *id))),
            Source::Index(id) => contents.get_or_init(|| self.record_error(store.build_index_file(*id))),
            _ => return Err(FsError::NotAFile),
        };
        let bytes = bytes.as_ref().ok_or(FsError::Unreadable)?;
        Ok(FileContents { bytes: bytes[..bytes.len().min(max_bytes)].to_vec(), size: bytes.len() as u64, is_symlink })
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.resolve_path(path).ok().map(|resolved| resolved.canonical_path)
    }

    /// Git records no times, so both sides of a comparison have none.
    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        if path.is_within(self.root()) { 0 } else { OsFs.get_modification_time(path) }
    }
}
