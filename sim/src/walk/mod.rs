//! A parallel walk that finds the directories and skill files of a large tree that can matter to a client. It knows no
//! client: the model decides what loads.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use skillsim_model::discovery::git::{GitUser, IgnoreStack};
use skillsim_model::types::SKILL_FILE;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use crate::filesystem::OsFs;
#[cfg(target_os = "linux")]
use linux::LinuxBackend as NativeBackend;
#[cfg(not(target_os = "linux"))]
use portable::PortableBackend as NativeBackend;

/// Down to this depth, each directory stays open for its subdirectories. Below it few do, to bound the open
/// descriptors.
const MAX_OPEN_DEPTH: usize = 16;
/// The limit on a path relative to an open directory. It is below `PATH_MAX` on every system.
const MAX_RELATIVE_PATH_LENGTH: usize = 512;

#[derive(Clone, Copy, Debug)]
pub struct WalkOptions<'a> {
    /// The absolute path to start from. It is the only symlink that the walk follows.
    pub root: &'a AbsolutePath,
    /// The target names, such as `.claude`.
    pub names: &'a [&'a str],
    /// The names to find in a directory without subdirectories, as a symlink or a file: some of `names`, and `SKILL.md`
    /// if every skill file is needed. If the list is short, most directories need no listing.
    pub linked_names: &'a [&'a str],
    pub ignored: IgnorePolicy<'a>,
}

/// How the walk treats directories that git ignores.
#[derive(Clone, Copy, Debug)]
pub enum IgnorePolicy<'a> {
    Enter,
    /// Enters them, and every other directory except these.
    Except(&'a [&'a AbsolutePath]),
    /// Skips them, unless they or an ancestor have a target name.
    LeaveOut(&'a GitUser),
}

/// Lists of absolute paths, each sorted bytewise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WalkResult {
    /// The directories that contain an entry of any type with a target name.
    pub matching_directories: Vec<AbsolutePathBuf>,
    /// The entries named `SKILL.md`, of any type, outside every directory with a target name.
    pub skill_files: Vec<AbsolutePathBuf>,
    /// The entries named `SKILL.md` inside a directory with a target name.
    pub inner_skill_files: Vec<AbsolutePathBuf>,
    /// The directories that could not be listed.
    pub unreadable: Vec<AbsolutePathBuf>,
    /// The directories that were skipped because git ignores them.
    pub ignored: Vec<AbsolutePathBuf>,
    /// The matching directories and skill files whose path is not UTF-8, with U+FFFD for invalid bytes. The model
    /// cannot open them.
    pub not_utf8: Vec<AbsolutePathBuf>,
}

/// How a platform opens and lists directories.
trait Backend: Sized + Sync {
    /// A directory against which relative paths resolve.
    type Handle: Send + Sync;

    /// `target_names` are the entries that make a directory without subdirectories relevant.
    fn open_root(path: &str, target_names: &[&str]) -> io::Result<(Self, Self::Handle)>;

    /// Opens a directory, and calls `callback` with the name of each entry and whether it is a directory.
    fn list_directory(
        base_handle: &Self::Handle,
        relative_path: &Path,
        callback: impl FnMut(&OsStr, bool),
    ) -> io::Result<Self::Handle>;

    /// Whether the directory certainly has no subdirectory and no target name.
    fn is_skippable_leaf(&self, base_handle: &Self::Handle, relative_path: &Path) -> bool;
}

/// Walks the tree. It follows no symlink, enters no `.git`, and skips entries that are deleted meanwhile.
pub fn walk(options: WalkOptions) -> WalkResult {
    walk_with::<NativeBackend>(options)
}

fn walk_with<B: Backend>(options: WalkOptions) -> WalkResult {
    let Ok((backend, root_handle)) = B::open_root(options.root, options.linked_names) else {
        return WalkResult { unreadable: vec![options.root.to_owned()], ..WalkResult::default() };
    };
    let walker = Walker::new(options, backend);
    let ignores = match options.ignored {
        IgnorePolicy::Enter | IgnorePolicy::Except(_) => None,
        IgnorePolicy::LeaveOut(git_user) => IgnoreStack::from_ancestors(&OsFs, git_user, options.root).map(Arc::new),
    };
    let first = PendingDirectory {
        base_handle: Arc::new(root_handle),
        relative_path: ".".into(),
        path: options.root.to_owned(),
        depth: 0,
        is_utf8: true,
        is_inner: false,
        matches_ignore_rule: false,
        ignores,
    };
    rayon::scope(|scope| walker.visit_directory(scope, first));
    let mut result = walker.result.into_inner().expect("no walker panicked");
    result.sort_paths();
    result
}

impl WalkResult {
    fn sort_paths(&mut self) {
        let Self { matching_directories, skill_files, inner_skill_files, unreadable, ignored, not_utf8 } = self;
        for list in [matching_directories, skill_files, inner_skill_files, unreadable, ignored, not_utf8] {
            list.sort_unstable();
        }
    }
}

struct PendingDirectory<H> {
    /// An open ancestor, against which `relative_path` resolves.
    base_handle: Arc<H>,
    relative_path: PathBuf,
    path: AbsolutePathBuf,
    depth: usize,
    is_utf8: bool,
    /// Whether this directory or an ancestor has a target name.
    is_inner: bool,
    /// Whether an ignore rule matches this directory or an ancestor. It was entered because git tracks a path in it.
    matches_ignore_rule: bool,
    /// The ignore rules of the ancestors, if the directory is in a repository and the rules apply.
    ignores: Option<Arc<IgnoreStack>>,
}

/// The relevant entries of one directory.
#[derive(Default)]
struct Listing {
    subdirectories: Vec<OsString>,
    has_name: bool,
    has_linked_name: bool,
    has_skill_file: bool,
    has_git: bool,
    has_gitignore: bool,
}

struct Walker<'a, B> {
    options: WalkOptions<'a>,
    backend: B,
    /// Whether some target name starts with the byte, in either case.
    is_initial: [bool; 256],
    result: Mutex<WalkResult>,
}

impl<'a, B: Backend> Walker<'a, B> {
    fn new(options: WalkOptions<'a>, backend: B) -> Self {
        let initials = || options.names.iter().chain(&[SKILL_FILE]).filter_map(|name| name.bytes().next());
        let is_initial =
            std::array::from_fn(|byte| initials().any(|initial| initial.eq_ignore_ascii_case(&(byte as u8))));
        Self { options, backend, is_initial, result: Mutex::default() }
    }

    /// Spawns a task for each subdirectory, so that no depth can overflow the stack.
    fn visit_directory<'s>(&'s self, scope: &rayon::Scope<'s>, pending: PendingDirectory<B::Handle>) {
        if matches!(self.options.ignored, IgnorePolicy::Except(excluded) if excluded.contains(&&*pending.path)) {
            return;
        }
        let mut listing = Listing::default();
        let add_entry = |name: &OsStr, is_directory| self.add_entry(&mut listing, &pending.path, name, is_directory);
        let handle = match B::list_directory(&pending.base_handle, &pending.relative_path, add_entry) {
            Ok(handle) => handle,
            // The directory was removed or replaced since its parent was listed.
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return,
            Err(_) => return self.record_path(|result| &mut result.unreadable, pending.path),
        };
        self.record_contents(&pending, &listing);
        let ignores = self.get_ignore_rules(&pending, &listing);
        let (base_handle, prefix) =
            if pending.depth < MAX_OPEN_DEPTH || pending.relative_path.as_os_str().len() > MAX_RELATIVE_PATH_LENGTH {
                (Arc::new(handle), None)
            } else {
                (pending.base_handle, Some(pending.relative_path))
            };
        for name in listing.subdirectories {
            let get_path = || pending.path.join(&name.to_string_lossy());
            let is_inner = pending.is_inner || self.options.names.iter().any(|&target| name == target);
            let matching_rules = ignores.as_ref().filter(|ignores| {
                pending.matches_ignore_rule && !listing.has_git || ignores.is_match(&get_path(), true)
            });
            let matches_ignore_rule = matching_rules.is_some();
            if !is_inner && matching_rules.is_some_and(|ignores| !ignores.is_tracked(&OsFs, &get_path())) {
                self.record_path(|result| &mut result.ignored, get_path());
                continue;
            }
            let prefixed_path = prefix.as_ref().map(|prefix| prefix.join(&name));
            // A skills directory and its subdirectories nearly always need a listing, so probing them first is wasted.
            let is_probed = name != "skills" && pending.path.file_name() != "skills";
            let probed_path = prefixed_path.as_deref().unwrap_or(name.as_ref());
            if is_probed && self.backend.is_skippable_leaf(&base_handle, probed_path) {
                continue;
            }
            let (path, is_utf8) = (get_path(), pending.is_utf8 && name.to_str().is_some());
            let relative_path = prefixed_path.unwrap_or_else(|| name.into());
            let (base_handle, depth, ignores) = (base_handle.clone(), pending.depth + 1, ignores.clone());
            let child = PendingDirectory {
                base_handle,
                relative_path,
                path,
                depth,
                is_utf8,
                is_inner,
                matches_ignore_rule,
                ignores,
            };
            scope.spawn(move |scope| self.visit_directory(scope, child));
        }
    }

    fn add_entry(&self, listing: &mut Listing, directory: &AbsolutePath, name: &OsStr, is_directory: bool) {
        let may_match = name.as_encoded_bytes().first().is_some_and(|byte| self.is_initial[usize::from(*byte)]);
        let mut target_names = self.options.names.iter().chain(&[SKILL_FILE]).copied().take_while(|_| may_match);
        let target_name = target_names.find(|&target| {
            name.eq_ignore_ascii_case(target) && (name == target || is_case_alias(&OsFs, directory, target))
        });
        match target_name {
            Some(SKILL_FILE) => listing.has_skill_file = true,
            Some(target_name) => {
                listing.has_name = true;
                listing.has_linked_name |= self.options.linked_names.contains(&target_name);
            }
            None => {}
        }
        match name.as_encoded_bytes() {
            b".git" => listing.has_git = true,
            _ if is_directory => listing.subdirectories.push(target_name.map_or(name, OsStr::new).to_owned()),
            b".gitignore" => listing.has_gitignore = true,
            _ => {}
        }
    }

    fn get_ignore_rules(&self, pending: &PendingDirectory<B::Handle>, listing: &Listing) -> Option<Arc<IgnoreStack>> {
        let IgnorePolicy::LeaveOut(git_user) = self.options.ignored else { return None };
        let inherited = match listing.has_git && OsFs.get_file_type(&pending.path.join(".git")).is_some() {
            true => Arc::new(IgnoreStack::from_repository(&OsFs, git_user, &pending.path)?),
            false => pending.ignores.clone()?,
        };
        Some(if listing.has_gitignore {
            Arc::new(IgnoreStack::clone(&inherited).enter_directory(&OsFs, &pending.path))
        } else {
            inherited
        })
    }

    fn record_contents(&self, pending: &PendingDirectory<B::Handle>, listing: &Listing) {
        let record_path = |list: ListSelector, path| {
            self.record_path(if pending.is_utf8 { list } else { |all| &mut all.not_utf8 }, path)
        };
        if listing.has_linked_name || listing.has_name && !listing.subdirectories.is_empty() {
            record_path(|result| &mut result.matching_directories, pending.path.clone());
        }
        if listing.has_skill_file {
            let list: ListSelector =
                if pending.is_inner { |all| &mut all.inner_skill_files } else { |all| &mut all.skill_files };
            record_path(list, pending.path.join(SKILL_FILE));
        }
    }

    fn record_path(&self, list: ListSelector, path: AbsolutePathBuf) {
        list(&mut self.result.lock().expect("no walker panicked")).push(path);
    }
}

/// Whether `name` resolves in `directory` although no entry has that spelling, as on a case-insensitive filesystem.
fn is_case_alias(filesystem: &dyn FileSystem, directory: &AbsolutePath, name: &str) -> bool {
    filesystem.get_file_type(&directory.join(name)).is_some()
        && filesystem.list_directory(directory).is_ok_and(|entries| entries.iter().all(|entry| entry.name != name))
}

/// Selects one list of a [`WalkResult`].
type ListSelector = fn(&mut WalkResult) -> &mut Vec<AbsolutePathBuf>;
