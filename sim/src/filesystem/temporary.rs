//! A fixture in a temporary directory. Everything is written through one handle on its root, so nothing lands outside.

use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use cap_std::fs::Dir;
use tempfile::TempDir;

use super::{Change, FixtureContext, Node, convert_native_path};

/// The directory is removed when this is dropped.
#[derive(Debug)]
pub struct TempFileSystem {
    root: Dir,
    location: String,
    context: FixtureContext,
    /// The earliest time that the next file may have.
    clock: AtomicU64,
    /// `None` for a fixture that outlives this value.
    temporary_directory: Option<TempDir>,
}

fn get_unix_milliseconds() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

impl TempFileSystem {
    /// An empty fixture for a subject that sees it where it is.
    pub fn new() -> io::Result<Self> {
        let directory = tempfile::Builder::new().prefix("skillsim-").tempdir()?;
        let filesystem = Self::create_persistent(directory.path(), None)?;
        Ok(Self { temporary_directory: Some(directory), ..filesystem })
    }

    /// A fixture in `directory`, which is created and never removed. `context` replaces its own for `{{root}}`.
    pub fn create_persistent(directory: &Path, context: Option<&FixtureContext>) -> io::Result<Self> {
        std::fs::create_dir_all(directory)?;
        let canonical_path = directory.canonicalize()?;
        if canonical_path.to_str().is_none() {
            return Err(io::Error::other("the fixture directory's path is not UTF-8"));
        }
        let location = String::from(convert_native_path(&canonical_path));
        let root = Dir::open_ambient_dir(&location, cap_std::ambient_authority())?;
        let context =
            context.cloned().unwrap_or(FixtureContext { root: location.clone(), now: get_unix_milliseconds() });
        Ok(Self { root, context, location, clock: AtomicU64::default(), temporary_directory: None })
    }

    /// An empty fixture for a subject that will have it mounted as `/`.
    pub fn new_for_sandbox() -> io::Result<Self> {
        let mut filesystem = Self::new()?;
        filesystem.context.root.clear();
        Ok(filesystem)
    }

    /// Whether the filesystem of the temporary directory ignores case, as is the default on macOS and Windows.
    pub fn is_case_insensitive() -> bool {
        static IS_CASE_INSENSITIVE: LazyLock<bool> = LazyLock::new(|| {
            TempFileSystem::new().is_ok_and(|probe| probe.root.create_dir("a").is_ok() && probe.root.exists("A"))
        });
        *IS_CASE_INSENSITIVE
    }

    /// Where the fixture is on this machine.
    pub fn host_path(&self) -> &str {
        &self.location
    }

    /// Disables the removal of the directory, and returns its path.
    pub fn keep_directory(self) -> String {
        let _ = self.temporary_directory.map(TempDir::keep);
        self.location
    }

    pub fn context(&self) -> &FixtureContext {
        &self.context
    }

    /// Each file is dated a millisecond or more after the last, since a client may order files by their times.
    pub fn apply_changes(&self, changes: &[Change]) -> io::Result<()> {
        self.clock.fetch_max(get_unix_milliseconds().saturating_sub(changes.len() as u64), Relaxed);
        changes.iter().try_for_each(|change| {
            self.write(change).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", change.path)))
        })
    }

    fn write(&self, Change { path, node }: &Change) -> io::Result<()> {
        let Some(parent) = path.parent() else { return Ok(()) };
        let name = &path.as_str()[1..];
        match (self.root.symlink_metadata(name), node) {
            (Ok(old), Node::Directory) if old.is_dir() => return Ok(()),
            // An edit keeps its file, as an editor's would: a watcher can tell the difference.
            (Ok(old), Node::File(_)) if old.is_file() => {}
            (Ok(old), _) if old.is_dir() => self.root.remove_dir_all(name)?,
            (Ok(_), _) => self.root.remove_file(name)?,
            (Err(_), Node::Deleted) => {}
            (Err(_), _) => self.root.create_dir_all(&parent.as_str()[1..])?,
        }
        match node {
            Node::Directory => self.root.create_dir(name),
            Node::File(template) => {
                let mut file = self.root.create(name)?.into_std();
                file.write_all(&template.render_bytes(&self.context))?;
                file.set_modified(UNIX_EPOCH + Duration::from_millis(self.clock.fetch_add(1, Relaxed)))
            }
            Node::Symlink(target) => create_symlink(&self.root, &target.relative_to(parent), name),
            Node::Deleted => Ok(()),
        }
    }
}

/// Creates the symlink `path` in `root`, with a target that is relative to the symlink's directory.
#[cfg(unix)]
pub(crate) fn create_symlink(root: &Dir, target: &str, path: &str) -> io::Result<()> {
    root.symlink(target, path)
}

/// Windows records whether the target is a directory. A missing target counts as one unless it is a Markdown file.
#[cfg(windows)]
pub(crate) fn create_symlink(root: &Dir, target: &str, path: &str) -> io::Result<()> {
    let is_file = target.ends_with(".md") || root.is_file(std::path::Path::new(path).with_file_name(target));
    let target = target.replace('/', "\\");
    if is_file { root.symlink_file(target, path) } else { root.symlink_dir(target, path) }
}
