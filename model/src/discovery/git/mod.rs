//! What git would report, read from its files.

mod config;
mod index;

use std::sync::{Arc, OnceLock};

pub use self::config::{GitConfig, GitUser};
use crate::fs::glob::{GlobDialect, Patterns};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileSystem, FileType, list_prefixes};

/// An index of this size has about three million paths.
const MAX_INDEX_BYTES: usize = 512 << 20;

/// The nearest ancestor of `directory`, itself included, that has a `.git` directory or file.
pub fn find_repository_root<'a>(fs: &dyn FileSystem, directory: &'a AbsolutePath) -> Option<&'a AbsolutePath> {
    directory.ancestors().find(|ancestor| fs.exists(&ancestor.join(".git")))
}

/// The directory that holds the index of the checkout at `root`.
fn find_git_directory(fs: &dyn FileSystem, root: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let dot_git = root.join(".git");
    match fs.get_file_type(&dot_git)? {
        FileType::Directory => Some(dot_git),
        _ => root.resolve(fs.read_text(&dot_git)?.strip_prefix("gitdir:")?.trim()),
    }
}

/// The directory that holds the objects, the configuration and `info/exclude` of the checkout at `root`.
fn find_common_directory(fs: &dyn FileSystem, root: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let git_directory = find_git_directory(fs, root)?;
    let is_linked = git_directory != root.join(".git");
    match is_linked.then(|| fs.read_text(&git_directory.join("commondir"))).flatten() {
        Some(common_directory) => git_directory.resolve(common_directory.trim()),
        None => Some(git_directory),
    }
}

/// The configuration of the checkout at `root`.
fn read_config(fs: &dyn FileSystem, user: &GitUser, root: &AbsolutePath) -> Option<GitConfig> {
    let git_directory = find_common_directory(fs, root)?;
    let files = [&user.list_config_files()[..], &[git_directory.join("config")]].concat();
    Some(GitConfig::read(fs, &files, [&user.home, root, &git_directory]))
}

/// The main checkout, if `root` is a linked worktree.
pub fn find_main_checkout(fs: &dyn FileSystem, root: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let common_directory = find_common_directory(fs, root).filter(|directory| directory.file_name() == ".git")?;
    common_directory.parent().filter(|checkout| *checkout != root).map(ToOwned::to_owned)
}

/// The main checkout of the repository that contains `directory`.
pub fn find_project_checkout(fs: &dyn FileSystem, directory: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let root = find_repository_root(fs, directory)?;
    Some(find_main_checkout(fs, root).unwrap_or_else(|| root.to_owned()))
}

/// Whether `git check-ignore`, run in `cwd`, reports `path`.
pub fn is_ignored(fs: &dyn FileSystem, user: &GitUser, cwd: &AbsolutePath, path: &AbsolutePath) -> bool {
    RepositoryIgnores::read(fs, user, cwd).is_ignored(fs, path)
}

/// The ignore files that apply at a repository's root, read once for many queries. `None` outside a repository.
#[derive(Clone, Debug)]
pub struct RepositoryIgnores(Option<IgnoreStack>);

impl RepositoryIgnores {
    /// Reads those of the repository that contains `cwd`.
    pub fn read(fs: &dyn FileSystem, user: &GitUser, cwd: &AbsolutePath) -> Self {
        let read_root = |root| Some(IgnoreStack::from_repository(fs, user, root)?.enter_directory(fs, root));
        Self(find_repository_root(fs, cwd).and_then(read_root))
    }

    /// Git reports no path that is tracked or has a tracked path below it, and refuses one that passes through a symlink.
    pub fn is_ignored(&self, fs: &dyn FileSystem, path: &AbsolutePath) -> bool {
        let Some(root_ignores) = &self.0 else { return false };
        let (root, mut ignores) = (&root_ignores.checkout.root, root_ignores.clone());
        let is_canonical =
            |directory: &AbsolutePath| fs.canonicalize(directory).is_none_or(|target| target == directory);
        for current in path.strip_directory(root).into_iter().flat_map(list_prefixes).map(|prefix| root.join(prefix)) {
            let is_last = current == path;
            if ignores.is_match(&current, fs.is_directory(&current) && (!is_last || is_canonical(&current))) {
                return path.parent().is_some_and(is_canonical) && !ignores.is_tracked(fs, path);
            }
            if !is_last {
                ignores = ignores.enter_directory(fs, &current);
            }
        }
        false
    }
}

/// The ignore files that apply to one directory of a repository.
#[derive(Clone, Debug, Default)]
pub struct IgnoreStack {
    /// Each pattern list with the length of its directory's path, lowest precedence first.
    lists: Vec<(usize, Arc<Patterns>)>,
    checkout: Arc<Checkout>,
}

#[derive(Debug, Default)]
struct Checkout {
    root: AbsolutePathBuf,
    ignores_case: bool,
    object_id_length: usize,
    /// The tracked paths, sorted. The index is read only when a path matches a pattern.
    index: OnceLock<Vec<String>>,
}

impl IgnoreStack {
    /// The global ignore file and `info/exclude` of the checkout at `root`.
    pub fn from_repository(fs: &dyn FileSystem, user: &GitUser, root: &AbsolutePath) -> Option<Self> {
        let config = read_config(fs, user, root)?;
        let excludes_file = config.excludes_file.unwrap_or_else(|| user.get_default_excludes_file());
        let files = [excludes_file, find_common_directory(fs, root)?.join("info/exclude")];
        let (ignores_case, object_id_length) =
            (config.ignores_case == Some(true), if config.uses_sha256 { 32 } else { 20 });
        let checkout = Checkout { root: root.to_owned(), ignores_case, object_id_length, index: OnceLock::new() };
        let ignores = Self { lists: Vec::new(), checkout: Arc::new(checkout) };
        Some(files.iter().fold(ignores, |ignores, file| ignores.push_file(fs, file, root)))
    }

    /// The files that apply to `directory`, without its own `.gitignore`. `None` outside a repository.
    pub fn from_ancestors(fs: &dyn FileSystem, user: &GitUser, directory: &AbsolutePath) -> Option<Self> {
        let root = find_repository_root(fs, directory)?;
        let parents = &super::list_ancestors_through(directory, Some(root))[1..];
        let enter = |ignores: Self, parent: &&AbsolutePath| ignores.enter_directory(fs, parent);
        Some(parents.iter().rfold(Self::from_repository(fs, user, root)?, enter))
    }

    /// Adds the `.gitignore` of `directory`, if it has one.
    pub fn enter_directory(self, fs: &dyn FileSystem, directory: &AbsolutePath) -> Self {
        let file = directory.join(".gitignore");
        // Git does not follow a symlink in the working tree.
        let is_regular_file = fs.read_file(&file, 0).is_ok_and(|contents| !contents.is_symlink);
        if is_regular_file { self.push_file(fs, &file, directory) } else { self }
    }

    /// Whether `path` itself is ignored. It must be below every directory that was entered.
    pub fn is_match(&self, path: &str, is_directory: bool) -> bool {
        let mut lists = self.lists.iter().rev();
        lists.find_map(|(length, list)| list.find_last_match(&path[*length..], is_directory)) == Some(true)
    }

    /// Whether the index has `path`, or a path below it.
    pub fn is_tracked(&self, fs: &dyn FileSystem, path: &AbsolutePath) -> bool {
        let Checkout { root, object_id_length, index, .. } = &*self.checkout;
        let read_index = || {
            let file = find_git_directory(fs, root)?.join("index");
            let size = usize::try_from(fs.read_file(&file, 0).ok()?.size).ok()?;
            Some(index::list_paths(&fs.read_file(&file, size.min(MAX_INDEX_BYTES)).ok()?.bytes, *object_id_length))
        };
        let Some(relative_path) = path.strip_directory(root) else { return false };
        let (paths, prefix) = (index.get_or_init(|| read_index().unwrap_or_default()), format!("{relative_path}/"));
        paths.binary_search_by(|tracked| tracked.as_str().cmp(relative_path)).is_ok()
            || paths
                .get(paths.partition_point(|tracked| *tracked < prefix))
                .is_some_and(|next| next.starts_with(&prefix))
    }

    fn push_file(mut self, fs: &dyn FileSystem, file: &AbsolutePath, directory: &AbsolutePath) -> Self {
        let dialect = GlobDialect { ignores_case: self.checkout.ignores_case, ..GlobDialect::default() };
        let list = fs.read_text(file).map(|text| Arc::new(Patterns::new(text.lines(), dialect)));
        self.lists.extend(list.map(|list| (directory.trim_end_matches('/').len() + 1, list)));
        self
    }
}
