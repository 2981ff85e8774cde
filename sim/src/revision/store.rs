//! Read-only access to one repository's objects and index.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use gix::ObjectId;
use gix::bstr::{BStr, ByteSlice};
use gix::index::entry::{Flags, Mode};
use gix::objs::tree::EntryKind;
use skillsim_model::{AbsolutePath, AbsolutePathBuf};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RevisionError {
    #[error("{directory} is not in a git repository")]
    NotARepository { directory: AbsolutePathBuf },
    #[error("cannot open the git repository at {root}: {cause}")]
    Open { root: AbsolutePathBuf, cause: String },
    #[error("`{revision}` is not a revision of the repository at {root}")]
    UnknownRevision { revision: String, root: AbsolutePathBuf },
    #[error(
        "`{revision}` is not in this shallow clone. Fetch it with `git fetch --unshallow`, or with `fetch-depth: 0` \
         in actions/checkout"
    )]
    ShallowClone { revision: String },
    #[error(
        "cannot read {path} from git's object store (object {id}). If this is a partial clone or a shallow \
         submodule, fetch the missing objects"
    )]
    MissingObject { path: AbsolutePathBuf, id: ObjectId },
    #[error("cannot read git's index in {root}: {cause}")]
    Index { root: AbsolutePathBuf, cause: String },
}

pub(super) type Result<T> = std::result::Result<T, RevisionError>;

type Object = (EntryKind, ObjectId);

pub(super) struct Store {
    /// The root of the working tree.
    pub root: AbsolutePathBuf,
    pub is_sparse: bool,
    /// Git checks out each symlink as a text file.
    pub has_text_symlinks: bool,
    shared: gix::ThreadSafeRepository,
    /// A handle has buffers of its own, so each is used by one thread at a time.
    idle_handles: Mutex<Vec<gix::Repository>>,
    index: OnceLock<Result<gix::worktree::Index>>,
}

impl Store {
    /// Opens `git_path`, a `.git` directory or file, without the user's or the system's git configuration.
    pub fn open(root: &AbsolutePath, git_path: impl Into<std::path::PathBuf>) -> Result<Arc<Self>> {
        // Git does not verify the index's checksum either, which takes longer than parsing it.
        let options = gix::open::Options::isolated().open_path_as_is(true).config_overrides(["index.skipHash=true"]);
        let repository = gix::open_opts(git_path, options)
            .map_err(|error| RevisionError::Open { root: root.to_owned(), cause: error.to_string() })?;
        let get_flag = |key: &str| repository.config_snapshot().boolean(key);
        Ok(Arc::new(Self {
            root: root.to_owned(),
            is_sparse: get_flag("core.sparseCheckout") == Some(true),
            has_text_symlinks: get_flag("core.symlinks") == Some(false),
            shared: repository.into_sync(),
            idle_handles: Mutex::default(),
            index: OnceLock::new(),
        }))
    }

    /// The submodule at `path`, if it has been cloned.
    pub fn open_submodule(&self, path: &AbsolutePath) -> Option<Arc<Self>> {
        let module_directory = self.shared.git_dir().join("modules").join(path.strip_directory(&self.root)?);
        Self::open(path, path.join(".git").as_str()).or_else(|_| Self::open(path, module_directory)).ok()
    }

    fn with_handle<T>(&self, operation: impl FnOnce(&gix::Repository) -> T) -> T {
        let lock_handles = || self.idle_handles.lock().unwrap_or_else(PoisonError::into_inner);
        let idle_handle = lock_handles().pop();
        let handle = idle_handle.unwrap_or_else(|| self.shared.to_thread_local());
        let result = operation(&handle);
        lock_handles().push(handle);
        result
    }

    /// The tree of `revision`, which is written as for `git rev-parse`.
    pub fn resolve_tree(&self, revision: &str) -> Result<ObjectId> {
        self.with_handle(|repository| {
            let find_tree = || Some(repository.rev_parse_single(revision).ok()?.object().ok()?.peel_to_tree().ok()?.id);
            find_tree().ok_or_else(|| match repository.is_shallow() {
                Ok(true) => RevisionError::ShallowClone { revision: revision.to_owned() },
                _ => RevisionError::UnknownRevision { revision: revision.to_owned(), root: self.root.clone() },
            })
        })
    }

    /// Calls `visit` for each entry of the tree or commit `id`, which is at `path`.
    pub fn visit_tree(
        &self,
        path: &AbsolutePath,
        id: ObjectId,
        mut visit: impl FnMut(&BStr, EntryKind, ObjectId),
    ) -> Result<()> {
        let visited = self.with_handle(|repository| {
            let tree = repository.find_object(id).ok()?.peel_to_tree().ok()?;
            tree.iter().try_for_each(|entry| {
                entry.ok().map(|entry| visit(entry.filename(), entry.mode().kind(), entry.object_id()))
            })
        });
        visited.ok_or_else(|| RevisionError::MissingObject { path: path.to_owned(), id })
    }

    pub fn read_blob(&self, path: &AbsolutePath, id: ObjectId) -> Result<Vec<u8>> {
        let bytes = self.with_handle(|repository| Some(repository.find_blob(id).ok()?.take_data()));
        bytes.ok_or_else(|| RevisionError::MissingObject { path: path.to_owned(), id })
    }

    /// The index file that a checkout of the tree or commit `id` would have.
    pub fn build_index_file(&self, id: ObjectId) -> Result<Vec<u8>> {
        let bytes = self.with_handle(|repository| {
            let (tree, mut bytes) = (repository.find_object(id).ok()?.peel_to_tree().ok()?.id, Vec::new());
            repository.index_from_tree(&tree).ok()?.write_to(&mut bytes, Default::default()).ok()?;
            Some(bytes)
        });
        bytes.ok_or_else(|| RevisionError::MissingObject { path: self.root.clone(), id })
    }

    pub fn get_index_path(&self) -> Option<AbsolutePathBuf> {
        self.with_handle(|repository| self.root.resolve(repository.index_path().to_str()?))
    }

    fn get_index(&self) -> Result<&gix::worktree::Index> {
        let read_index = || {
            self.with_handle(|repository| repository.index_or_empty())
                .map_err(|error| RevisionError::Index { root: self.root.clone(), cause: error.to_string() })
        };
        self.index.get_or_init(read_index).as_ref().map_err(Clone::clone)
    }

    /// Every file and submodule below the tree `id`, relative to its `path`, if the index's tree cache shows that the
    /// index has exactly that tree there. A sparse index also has directories, whose paths end with `/`.
    pub fn list_indexed_tree<'s>(
        &'s self,
        path: &AbsolutePath,
        id: ObjectId,
    ) -> Option<impl Iterator<Item = (&'s [u8], EntryKind, ObjectId)> + use<'s>> {
        let prefix = self.to_prefix(path);
        let tree = prefix.split_terminator('/').try_fold(self.get_index().ok()?.tree()?, |tree, name| {
            let index = tree.children.binary_search_by(|child| child.name[..].cmp(name.as_bytes())).ok()?;
            tree.children.get(index)
        })?;
        let is_same = tree.num_entries.is_some() && tree.id == id;
        let (prefix_length, mut entries) = (prefix.len(), self.find_index_entries(&prefix).ok()?.peekable());
        // In a sparse index, the only entry may be the directory itself.
        let is_expanded = entries.peek().is_some_and(|(entry_path, _)| entry_path.len() > prefix_length);
        (is_same && is_expanded).then(|| {
            entries.filter_map(move |(entry_path, entry)| {
                Some((&entry_path.as_bytes()[prefix_length..], entry.mode.to_tree_entry_mode()?.kind(), entry.id))
            })
        })
    }

    /// The index entries whose path, relative to the root, starts with `prefix`.
    fn find_index_entries<'s>(
        &'s self,
        prefix: &str,
    ) -> Result<impl Iterator<Item = (&'s BStr, &'s gix::index::Entry)> + use<'s>> {
        let index = self.get_index()?;
        let entries = index.prefixed_entries(prefix.into()).unwrap_or_default();
        Ok(entries.iter().map(move |entry| (entry.path(index), entry)))
    }

    pub fn find_tracked_mode(&self, path: &AbsolutePath) -> Result<Option<Mode>> {
        Ok(self.find_index_entry(path)?.map(|entry| entry.mode))
    }

    pub fn find_index_entry(&self, path: &AbsolutePath) -> Result<Option<&gix::index::Entry>> {
        let relative_path = path.strip_directory(&self.root).unwrap_or_default();
        let first_entry = self.find_index_entries(relative_path)?.next();
        Ok(first_entry.filter(|(entry_path, _)| *entry_path == relative_path).map(|(_, entry)| entry))
    }

    /// Whether the index has `path`, or a file below it.
    pub fn is_tracked(&self, path: &AbsolutePath) -> Result<bool> {
        Ok(self.find_tracked_mode(path)?.is_some() || self.find_index_entries(&self.to_prefix(path))?.next().is_some())
    }

    /// The children of `directory` that a sparse checkout omits, wholly or in part. A directory has an id only in a
    /// sparse index.
    pub fn list_sparse_entries(&self, directory: &AbsolutePath) -> Result<Vec<(String, Option<Object>)>> {
        let prefix = self.to_prefix(directory);
        let entries = self.find_index_entries(&prefix)?.filter(|(_, entry)| entry.flags.contains(Flags::SKIP_WORKTREE));
        let to_child = |(path, entry): (&BStr, &gix::index::Entry)| {
            let (name, rest) = path[prefix.len()..].split_once_str("/").unwrap_or((&path[prefix.len()..], b""));
            let object = entry.mode.to_tree_entry_mode().filter(|_| rest.is_empty());
            (name.to_str_lossy().into_owned(), object.map(|mode| (mode.kind(), entry.id)))
        };
        let mut children: Vec<_> = entries.map(to_child).collect();
        children.dedup();
        Ok(children)
    }

    fn to_prefix(&self, directory: &AbsolutePath) -> String {
        directory.strip_directory(&self.root).map(|relative_path| format!("{relative_path}/")).unwrap_or_default()
    }
}
