//! A filesystem that hides most entries of the roots that were analysed already.
//!
//! A session in a package also loads the roots of its ancestors. Without the filter, a monorepo's analysis would read
//! those again for each package, although only a file with the same name can change the status of the package's own.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use crate::layout::{get_first_component, infer_skill_name};
use crate::status::FileStatus;

/// The analysed roots and files of one directory and its ancestors.
pub(crate) struct AncestorIndex<'a> {
    parent: Option<&'a AncestorIndex<'a>>,
    /// Each root's entries, listed on first use.
    roots: FxHashMap<&'a AbsolutePath, OnceLock<FxHashMap<String, FileType>>>,
    paths: FxHashSet<&'a AbsolutePath>,
    paths_by_name: FxHashMap<String, Vec<&'a AbsolutePath>>,
}

/// Clients compare names in different ways, and none more loosely than by these keys.
fn build_name_keys(file: &FileStatus) -> [String; 2] {
    [file.name().to_lowercase(), infer_skill_name(&file.canonical_path).to_lowercase()]
}

impl<'a> AncestorIndex<'a> {
    pub fn new(parent: Option<&'a Self>, roots: &'a [AbsolutePathBuf], files: &'a [FileStatus]) -> Self {
        let mut paths_by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for file in files {
            build_name_keys(file).into_iter().for_each(|key| paths_by_name.entry(key).or_default().push(&*file.path));
        }
        let roots = roots.iter().map(|root| (&**root, OnceLock::new())).collect();
        Self { parent, roots, paths: files.iter().map(|file| &*file.path).collect(), paths_by_name }
    }

    fn iter_levels(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |level| level.parent)
    }

    pub fn has_file(&self, path: &AbsolutePath) -> bool {
        self.iter_levels().any(|level| level.paths.contains(path))
    }

    pub fn has_root(&self, root: &AbsolutePath) -> bool {
        self.iter_levels().any(|level| level.roots.contains_key(root))
    }

    /// The indexed files that share a name with one of `files`.
    pub fn list_conflicting_paths(&self, files: &[FileStatus]) -> Vec<&'a AbsolutePath> {
        let find_paths = |key: String| self.iter_levels().filter_map(move |level| level.paths_by_name.get(&key));
        files.iter().flat_map(build_name_keys).flat_map(find_paths).flatten().copied().collect()
    }
}

pub(crate) struct FilteredFileSystem<'a> {
    pub fs: &'a dyn FileSystem,
    pub ancestors: &'a AncestorIndex<'a>,
    /// The files under the roots of `ancestors` that are not hidden.
    pub visible_paths: &'a [&'a AbsolutePath],
}

impl FileSystem for FilteredFileSystem<'_> {
    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        let Some(cache) = self.ancestors.iter_levels().find_map(|level| level.roots.get(directory)) else {
            return self.fs.list_directory(directory);
        };
        let list_all = || {
            let entries = self.fs.list_directory(directory).unwrap_or_default();
            entries.into_iter().map(|entry| (entry.name, entry.file_type)).collect()
        };
        let relative_paths = self.visible_paths.iter().filter_map(|path| path.strip_directory(directory));
        let names: FxHashSet<_> = relative_paths.map(get_first_component).collect();
        let find_entry =
            |name: &str| Some(DirEntry { name: name.to_owned(), file_type: *cache.get_or_init(list_all).get(name)? });
        Ok(names.into_iter().filter_map(find_entry).collect())
    }

    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.fs.get_file_type(path)
    }

    fn read_file(&self, path: &AbsolutePath, max_bytes: usize) -> Result<FileContents, FsError> {
        self.fs.read_file(path, max_bytes)
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.fs.canonicalize(path)
    }
}
