//! Filesystems for the model: a fixture in memory or in a temporary directory, the host's, and an overlay on it.

mod cached;
mod chroot;
mod host;
mod listing;
mod memory;
mod os;
mod overlay;
mod temporary;

pub use cached::CachedFs;
pub use chroot::ChrootFs;
pub use host::HostFs;
pub use memory::MemoryFs;
pub use os::{OsFs, convert_native_path};
pub use overlay::OverlayFs;
pub use temporary::TempFileSystem;
pub(crate) use temporary::create_symlink;

use skillsim_model::{AbsolutePath, AbsolutePathBuf};

use crate::template::Template;

/// Where every fixture keeps its repository and its user's home.
pub const REPOSITORY: &str = "/repo";
pub const HOME: &str = "/home/user";
/// As on Linux, a longer chain of symlinks counts as a loop.
pub(crate) const MAX_SYMLINK_DEPTH: usize = 40;

pub fn get_repository() -> &'static AbsolutePath {
    AbsolutePath::new(REPOSITORY)
}

pub fn get_home() -> &'static AbsolutePath {
    AbsolutePath::new(HOME)
}

/// One change to a fixture. The path is absolute within the fixture, and no directory above it is a symlink.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub path: AbsolutePathBuf,
    pub node: Node,
}

impl Change {
    /// The changes that create the smallest `.git` directory that git accepts, at `git_directory`.
    pub fn create_git_directory(git_directory: &AbsolutePath) -> [Self; 3] {
        let head = Node::File(Template::from_bytes("ref: refs/heads/main\n"));
        [("HEAD", head), ("objects", Node::Directory), ("refs", Node::Directory)]
            .map(|(name, node)| Self { path: git_directory.join(name), node })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Directory,
    File(Template),
    /// A symlink to an absolute path within the fixture.
    Symlink(AbsolutePathBuf),
    /// Whatever was there is removed.
    Deleted,
}

/// The host path and creation time of a fixture, for `{{root}}` and `{{days-ago N}}`.
#[derive(Clone, Debug)]
pub struct FixtureContext {
    /// The fixture's root as the subject sees it: empty if that is `/`.
    pub root: String,
    /// Milliseconds since 1970.
    pub now: u64,
}

impl FixtureContext {
    /// For a fixture in memory, which has no clock.
    pub const FIXED: Self = Self { root: String::new(), now: 1_800_000_000_000 };

    /// A path of the fixture as the subject sees it.
    pub fn to_host_path(&self, path: &str) -> String {
        if path == "/" && !self.root.is_empty() { self.root.clone() } else { format!("{}{path}", self.root) }
    }

    /// A path that the subject reported, as a path of the fixture.
    pub fn to_fixture_path<'p>(&self, path: &'p str) -> &'p str {
        path.strip_prefix(&self.root).unwrap_or(path)
    }
}
