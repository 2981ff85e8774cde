//! The host filesystem with cached results, for a command that starts many sessions and assumes that no file changes.

use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::types::SKILL_FILE;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::OsFs;
use super::listing::Listing;

const MAX_CACHED_FILE_BYTES: usize = 64 << 10;
/// How many ancestors of a path are searched for a cached listing. `.github/plugin/plugin.json` needs three.
const MAX_LISTED_ANCESTOR_DISTANCE: usize = 3;

/// Caches the first result of each [`OsFs`] call. Sessions in neighbouring directories mostly make the same calls.
/// Once a directory is listed, its listing also answers for the paths in it.
#[derive(Default)]
pub struct CachedFs {
    file_types: Cache<Option<FileType>>,
    listings: Cache<Result<Arc<Listing>, FsError>>,
    /// The first read of each file, which may be a prefix.
    files: Cache<Result<FileContents, FsError>>,
    canonical_paths: Cache<Option<AbsolutePathBuf>>,
    caches_skill_files: bool,
}

impl CachedFs {
    /// The default does not cache skill files, since one session reads few of them twice.
    pub fn with_skill_files(caches_skill_files: bool) -> Self {
        Self { caches_skill_files, ..Self::default() }
    }

    fn get_listing(&self, directory: &AbsolutePath) -> Result<Arc<Listing>, FsError> {
        match self.listings.get(directory) {
            Some(listing) => listing,
            None if self.find_listed_type(directory) == Some(None) => Err(FsError::NotFound),
            None => self.listings.insert(directory, Listing::read_directory(directory).map(Arc::new)),
        }
    }

    /// The type of `path` if a cached listing shows it: `Some(None)` if it does not exist. It is never a symlink.
    fn find_listed_type(&self, path: &AbsolutePath) -> Option<Option<FileType>> {
        let mut ancestors = path.ancestors().take(MAX_LISTED_ANCESTOR_DISTANCE);
        let (child, file_type) = ancestors.find_map(|child| {
            let find_type = |listing: &Result<Arc<Listing>, _>| match listing {
                Ok(listing) => listing.find_type(child.file_name()),
                Err(error) => (*error == FsError::NotFound).then_some(None),
            };
            Some((child, self.listings.inspect_value(child.parent()?, find_type)?))
        })?;
        file_type.filter(|file_type| child.len() == path.len() || file_type.is_none())
    }
}

/// Reading it takes no lock, because every session asks for the same few paths.
struct Cache<T>(papaya::HashMap<Box<str>, T, FxBuildHasher>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(papaya::HashMap::default())
    }
}

impl<T: Clone> Cache<T> {
    fn inspect_value<R>(&self, path: &str, read_value: impl FnOnce(&T) -> R) -> Option<R> {
        self.0.pin().get(path).map(read_value)
    }

    fn get(&self, path: &str) -> Option<T> {
        self.inspect_value(path, T::clone)
    }

    /// Returns the cached value, which is `value` unless another thread inserted one first.
    fn insert(&self, path: &str, value: T) -> T {
        self.0.pin().get_or_insert(path.into(), value).clone()
    }
}

impl FileSystem for CachedFs {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        let known_type = self.file_types.get(path).or_else(|| self.find_listed_type(path));
        known_type.unwrap_or_else(|| self.file_types.insert(path, OsFs.get_file_type(path)))
    }

    fn list_directory(&self, dir: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        Ok(self.get_listing(dir)?.entries.clone())
    }

    fn prefetch_directory(&self, directory: &AbsolutePath) {
        let _ = self.get_listing(directory);
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        if !self.caches_skill_files && path.file_name() == SKILL_FILE {
            return OsFs.read_file(path, limit);
        }
        let mut contents = match self.files.get(path) {
            Some(cached) => cached?,
            None if self.find_listed_type(path) == Some(None) => return Err(FsError::NotFound),
            None => match OsFs.read_file(path, limit) {
                Ok(contents) if contents.bytes.len() > MAX_CACHED_FILE_BYTES => contents,
                result => self.files.insert(path, result)?,
            },
        };
        if !contents.is_complete() && contents.bytes.len() < limit {
            return OsFs.read_file(path, limit);
        }
        contents.bytes.truncate(limit);
        Ok(contents)
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        OsFs.get_modification_time(path)
    }

    /// A path that is no symlink itself takes one system call, where `realpath` takes one for each component.
    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        if let Some(file_type) = self.find_listed_type(path) {
            return file_type.and(self.canonicalize(path.parent()?)).map(|parent| parent.join(path.file_name()));
        }
        let resolve = || match (path.parent(), path.file_name()) {
            (Some(dir), name)
                if !["", ".", ".."].contains(&name) && !std::fs::symlink_metadata(path.as_str()).ok()?.is_symlink() =>
            {
                Some(self.canonicalize(dir)?.join(name))
            }
            _ => OsFs.canonicalize(path),
        };
        self.canonical_paths.get(path).unwrap_or_else(|| self.canonical_paths.insert(path, resolve()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::filesystem::TempFileSystem;
    use crate::generate::ScenarioStrategy;

    #[test]
    fn cached_results_equal_uncached_results_in_any_order() {
        let sessions = ScenarioStrategy::from_client(skillsim_model::Client::from_id("claude-code").unwrap()).unwrap();
        for case in sessions.generate_cases(0, 0).take(60) {
            let (fixture, cached_filesystem) = (TempFileSystem::new().unwrap(), CachedFs::with_skill_files(true));
            fixture.apply_changes(&case.plan.tree).unwrap();
            let suffixes = ["", "/SKILL.md", "/skill.md", "/..", "/", "/skills/missing", "/missing/..", "/./SKILL.md"];
            let paths = case.plan.tree.iter().flat_map(|change| change.path.ancestors());
            let paths = paths.flat_map(|path| suffixes.map(|suffix| fixture.context().to_host_path(path) + suffix));
            for (path, limit) in paths.flat_map(|path| [3, 1 << 20, 5].map(|limit| (path.clone(), limit))) {
                let path = AbsolutePath::new(&path);
                let query =
                    |fs: &dyn FileSystem| (fs.get_file_type(path), fs.read_file(path, limit), fs.canonicalize(path));
                assert_eq!(query(&cached_filesystem), query(&OsFs), "{path}");
                if path.len() > fixture.host_path().len() + "/..".len() {
                    let list_names = |fs: &dyn FileSystem| {
                        let entries = fs.list_directory(path)?.into_iter();
                        Ok::<_, FsError>(BTreeMap::from_iter(entries.map(|entry| (entry.name, entry.file_type))))
                    };
                    assert_eq!(list_names(&cached_filesystem), list_names(&OsFs), "{path}");
                }
            }
        }
    }
}
