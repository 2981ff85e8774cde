//! The nodes of a snapshot. A directory is read from the object store or the disk when it is first accessed.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use gix::ObjectId;
use gix::index::entry::Mode;
use gix::objs::tree::EntryKind;
use skillsim_model::discovery::git::{GitUser, IgnoreStack};
use skillsim_model::fs::{DirEntry, FileType};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::store::{Result, Store};
use crate::filesystem::OsFs;

pub(super) type Children = BTreeMap<String, Node>;

pub(super) struct Node {
    pub store: Arc<Store>,
    pub source: Source,
    /// The node exists only if the index has it. It is ignored by git, or is another repository.
    pub requires_tracking: bool,
    pub children: OnceLock<Children>,
    pub contents: OnceLock<Option<Vec<u8>>>,
}

pub(super) enum Source {
    /// A tree, or the commit of a submodule.
    Tree(ObjectId),
    Blob(ObjectId),
    Symlink(String),
    /// `ignores` excludes the directory's own `.gitignore`. It is `None` if the directory itself is ignored.
    DiskDirectory {
        ignores: Option<IgnoreStack>,
    },
    DiskFile(AbsolutePathBuf),
    /// A `.git` directory, for a tree or for the working tree. It contains only the index.
    GitDirectory(Option<ObjectId>),
    Index(ObjectId),
    /// A submodule that has not been cloned, with its commit.
    AbsentSubmodule(ObjectId),
}

impl Node {
    pub fn new(store: &Arc<Store>, source: Source) -> Self {
        let (children, contents) = Default::default();
        Self { store: store.clone(), source, requires_tracking: false, children, contents }
    }

    /// The root of the working tree of `store`.
    pub fn from_working_tree(store: &Arc<Store>, git_user: &GitUser) -> Self {
        let ignores = IgnoreStack::from_repository(&OsFs, git_user, &store.root).unwrap_or_default();
        Self::new(store, Source::DiskDirectory { ignores: Some(ignores) })
    }

    pub fn from_object(store: &Arc<Store>, path: &AbsolutePath, kind: EntryKind, id: ObjectId) -> Result<Self> {
        let source = match kind {
            EntryKind::Tree => Source::Tree(id),
            EntryKind::Blob | EntryKind::BlobExecutable => Source::Blob(id),
            EntryKind::Link => Source::Symlink(String::from_utf8_lossy(&store.read_blob(path, id)?).into_owned()),
            EntryKind::Commit => match store.open_submodule(path) {
                Some(submodule) => return Ok(Self::new(&submodule, Source::Tree(id))),
                None => Source::AbsentSubmodule(id),
            },
        };
        Ok(Self::new(store, source))
    }

    pub fn get_file_type(&self) -> FileType {
        match self.source {
            Source::Blob(_) | Source::DiskFile(_) | Source::Index(_) => FileType::File,
            Source::Symlink(_) => FileType::Symlink,
            _ => FileType::Directory,
        }
    }

    /// Reads the children of this node, which is at `path`.
    pub fn load_children(&self, path: &AbsolutePath, git_user: &GitUser) -> Result<Children> {
        let store = &self.store;
        let (mut children, tree_id) = match &self.source {
            Source::Tree(id) => (self.load_tree(path, *id)?, Some(*id)),
            Source::DiskDirectory { ignores } => (self.load_disk_directory(path, ignores.clone(), git_user)?, None),
            Source::GitDirectory(tree_id) => {
                let index = tree_id.map(Source::Index).or_else(|| store.get_index_path().map(Source::DiskFile));
                return Ok(index.into_iter().map(|index| ("index".to_owned(), Self::new(store, index))).collect());
            }
            _ => return Ok(Children::new()),
        };
        if path == store.root {
            children.insert(".git".to_owned(), Self::new(store, Source::GitDirectory(tree_id)));
        }
        Ok(children)
    }

    fn load_tree(&self, path: &AbsolutePath, id: ObjectId) -> Result<Children> {
        let mut entries = Vec::new();
        self.store.visit_tree(path, id, |name, kind, id| entries.push((name.to_string(), kind, id)))?;
        entries.retain(|(name, ..)| is_valid_name(name));
        let to_child = |(name, kind, id): (String, _, _)| {
            Self::from_object(&self.store, &path.join(&name), kind, id).map(|node| (name, node))
        };
        entries.into_iter().map(to_child).collect()
    }

    fn load_disk_directory(
        &self,
        path: &AbsolutePath,
        ignores: Option<IgnoreStack>,
        git_user: &GitUser,
    ) -> Result<Children> {
        let (store, mut children) = (&self.store, Children::new());
        let entries = OsFs.list_directory(path).unwrap_or_default();
        let has_entry = |name| entries.iter().any(|entry| entry.name == name);
        if path != store.root && has_entry(".git") {
            let submodule =
                store.find_tracked_mode(path)?.filter(Mode::is_submodule).and_then(|_| store.open_submodule(path));
            if let Some(submodule) = submodule {
                return Self::from_working_tree(&submodule, git_user).load_children(path, git_user);
            } else if !store.is_tracked(path)? {
                // Another clone or a linked worktree.
                return Ok(children);
            }
        }
        let ignores =
            if has_entry(".gitignore") { ignores.map(|ignores| ignores.enter_directory(&OsFs, path)) } else { ignores };
        let create_node = |child: &AbsolutePath, file_type| -> Result<_> {
            let child_ignores = ignores.as_ref().filter(|list| !list.is_match(child, file_type == FileType::Directory));
            let source = match file_type {
                FileType::Directory => Source::DiskDirectory { ignores: child_ignores.cloned() },
                FileType::Symlink => Source::Symlink(read_symlink(child).unwrap_or_default()),
                _ if store.has_text_symlinks && store.find_tracked_mode(child)? == Some(Mode::SYMLINK) => {
                    Source::Symlink((&OsFs as &dyn FileSystem).read_text(child).unwrap_or_default())
                }
                _ => Source::DiskFile(child.to_owned()),
            };
            Ok(Self { requires_tracking: child_ignores.is_none(), ..Self::new(store, source) })
        };
        for DirEntry { name, file_type } in entries {
            if is_valid_name(&name) && file_type != FileType::Special {
                let node = create_node(&path.join(&name), file_type)?;
                children.insert(name, node);
            }
        }
        for (name, object) in if store.is_sparse { store.list_sparse_entries(path)? } else { Vec::new() } {
            let node = match object {
                Some((kind, id)) => Self::from_object(store, &path.join(&name), kind, id)?,
                None => create_node(&path.join(&name), FileType::Directory)?,
            };
            children.entry(name).or_insert(node);
        }
        Ok(children)
    }
}

/// Git refuses to check out any other name.
pub(super) fn is_valid_name(name: &str) -> bool {
    !["", ".", "..", ".git"].contains(&name) && !name.contains('/')
}

pub(super) fn read_symlink(path: &AbsolutePath) -> Option<String> {
    Some(std::fs::read_link(path.as_str()).ok()?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}
