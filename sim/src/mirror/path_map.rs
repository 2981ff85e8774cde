//! The mapping between paths on the host and paths in a fixture filesystem.

use rustc_hash::{FxHashMap, FxHashSet};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use crate::filesystem::OsFs;

/// Pairs of corresponding directories or files. Host paths are canonical, and the innermost pair applies.
#[derive(Clone, Debug, Default)]
pub struct PathMap {
    fixture_by_host: FxHashMap<AbsolutePathBuf, AbsolutePathBuf>,
    host_by_fixture: FxHashMap<AbsolutePathBuf, AbsolutePathBuf>,
    mount_parents: FxHashSet<AbsolutePathBuf>,
}

impl PathMap {
    pub fn insert(&mut self, host_path: &AbsolutePath, fixture_path: &AbsolutePath) {
        self.fixture_by_host.insert(host_path.to_owned(), fixture_path.to_owned());
        self.host_by_fixture.insert(fixture_path.to_owned(), host_path.to_owned());
        self.mount_parents.extend(fixture_path.ancestors().skip(1).map(AbsolutePath::to_owned));
    }

    /// Whether a mapped path lies below `fixture_path`.
    pub fn is_mount_parent(&self, fixture_path: &AbsolutePath) -> bool {
        self.mount_parents.contains(fixture_path)
    }

    pub fn to_fixture_path(&self, host_path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        translate_path(&self.fixture_by_host, host_path)
    }

    pub fn to_host_path(&self, fixture_path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        translate_path(&self.host_by_fixture, fixture_path)
    }

    /// Like [`Self::to_fixture_path`], for an absolute path that may contain symlinks or `..`.
    pub fn resolve_host_path(&self, host_path: &str) -> Option<AbsolutePathBuf> {
        self.to_fixture_path(&AbsolutePath::root().resolve(host_path)?)
            .or_else(|| self.to_fixture_path(&OsFs.canonicalize(AbsolutePath::parse(host_path)?)?))
    }
}

fn translate_path(
    targets: &FxHashMap<AbsolutePathBuf, AbsolutePathBuf>,
    source: &AbsolutePath,
) -> Option<AbsolutePathBuf> {
    let (prefix, target) = source.ancestors().find_map(|prefix| Some((prefix, targets.get(prefix)?)))?;
    Some(source.strip_directory(prefix).map_or_else(|| target.clone(), |rest| target.join(rest)))
}
