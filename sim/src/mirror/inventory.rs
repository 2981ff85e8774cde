//! Selecting the host paths that can affect which skills a client loads.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde_json::Value;
use skillsim_model::discovery::git::GitConfig;
use skillsim_model::fs::{DirEntry, FileType, list_prefixes};
use skillsim_model::{AbsolutePath, AbsolutePathBuf};

use super::locations::{self, FileRole};
use super::model_inputs::{KeyPath, ModelInputs};
use super::path_map::PathMap;
use super::settings::SettingsFile;
use crate::filesystem::{HostFs, OsFs, get_home, get_repository};

/// The fixture directory for host paths outside the repository and the clients' own directories.
const OUTSIDE: &str = "/outside";
/// What `~` expands to if no home may be selected.
const NO_HOME: &str = "/dev/null";
/// Settings keys whose value is a directory of skills or commands, or one such file.
const CONTENT_PATH_KEYS: &[&str] = &["skills", "commands", "agents", "paths", "skillDirectories"];
/// Settings keys whose value is the root of a plugin or a marketplace.
const PLUGIN_PATH_KEYS: &[&str] = &["source", "path", "installPath", "installLocation"];

/// One selected host path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Directory,
    /// A `.git` directory or file.
    GitDirectory,
    /// A symlink with its canonical target, or `None` if it dangles or loops.
    Symlink(Option<AbsolutePathBuf>),
    /// A file with its role, and the name under which a client reads it.
    File(FileRole, String),
}

/// How a directory is traversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Traversal {
    /// A project directory: only its configuration directories, instruction files and ignore lists.
    Project,
    /// A configuration directory or a plugin root: only the entries with known names.
    Config,
    /// A directory of skills or plugins: every entry, recursively.
    Content,
    /// A directory of commands, subagents or rules: every entry, and each Markdown file is a definition.
    Definitions,
}

/// A set of host paths. No path has a symlink above it.
pub struct Inventory<'a> {
    pub(super) fs: &'a dyn HostFs,
    /// Every host path is mapped, nearly always to itself.
    pub(super) keeps_paths: bool,
    pub repository: AbsolutePathBuf,
    /// The canonical home, if paths in it may be selected.
    pub home: Option<AbsolutePathBuf>,
    pub items: BTreeMap<AbsolutePathBuf, Item>,
    /// Paths with a fixed fixture path: the repository, and the clients' directories in the home and the system root.
    fixed_paths: PathMap,
    /// Other selected subtrees, each with the last component of its fixture path.
    external_roots: BTreeMap<AbsolutePathBuf, String>,
    /// Whether to select the paths that settings name, and to map the home directories of unknown clients.
    /// True by default. A capture turns it off, because it publishes every selected path.
    pub is_exhaustive: bool,
    /// See [`ModelInputs::decisive_values`].
    pub decisive_values: BTreeMap<AbsolutePathBuf, Vec<KeyPath>>,
    visited: FxHashSet<(AbsolutePathBuf, Traversal)>,
}

impl<'a> Inventory<'a> {
    /// An empty inventory for the canonical directory `repository`.
    pub fn new(repository: &AbsolutePath) -> Self {
        let mut fixed_paths = PathMap::default();
        fixed_paths.insert(repository, get_repository());
        let (items, external_roots, decisive_values, visited) = Default::default();
        let repository = repository.to_owned();
        Self {
            fs: &OsFs,
            keeps_paths: false,
            repository,
            home: None,
            items,
            fixed_paths,
            external_roots,
            is_exhaustive: true,
            decisive_values,
            visited,
        }
    }

    /// An empty inventory that maps each path of `fs` to itself, except for the last character of each of `reserved`.
    pub(super) fn with_original_paths(fs: &'a dyn HostFs, repository: &AbsolutePath, reserved: &[&str]) -> Self {
        let mut fixed_paths = PathMap::default();
        fixed_paths.insert(AbsolutePath::root(), AbsolutePath::root());
        for directory in reserved {
            let replacement = format!("{}_", &directory[..directory.len() - 1]);
            fixed_paths.insert(AbsolutePath::new(directory), AbsolutePath::new(&replacement));
        }
        Self { fs, keeps_paths: true, fixed_paths, ..Self::new(repository) }
    }

    /// Selects the skills and configuration in the repository, at any depth.
    pub fn add_repository(&mut self) {
        let repository = self.repository.clone();
        let names = [locations::CONFIG_DIRECTORIES, locations::PLUGIN_MANIFESTS].concat();
        let found = self.fs.find_names(&repository, &names);
        let skill_directories = found.skill_files.iter().filter_map(|file| file.parent());
        for directory in found.matching_directories.iter().chain([&repository]) {
            self.add_with_ancestors(directory);
        }
        for directory in skill_directories {
            self.add_with_ancestors(directory);
            self.add_directory(directory, Traversal::Content);
        }
        // The walk also finds skills in subdirectories that a configuration directory's traversal omits.
        found.inner_skill_files.iter().for_each(|file| self.add_file(file, FileRole::Definition));
        let git_directory = repository.join(".git");
        if self.fs.get_entry_type(&git_directory) == Some(FileType::Directory) {
            self.add_file(&git_directory.join("info/exclude"), FileRole::IgnoreList);
            self.add_file(&git_directory.join("index"), FileRole::GitIndex);
            self.add_git_config_file(&git_directory.join("config"));
        }
    }

    /// Maps the clients' locations in `home` and below `system_root` into the fixture, and returns those that are
    /// configuration directories. Nothing is selected yet.
    pub fn map_host_locations(&mut self, home: &AbsolutePath, system_root: &AbsolutePath) -> Vec<AbsolutePathBuf> {
        let [home, system_root] = [home, system_root].map(|root| self.fs.canonicalize(root).unwrap_or(root.to_owned()));
        let mut directories =
            [self.list_config_directories(&home, true), self.list_config_directories(&home.join(".config"), false)]
                .concat();
        let files = locations::HOME_GIT_FILES.iter().chain(&[".claude.json"]).map(|file| home.join(file));
        for entry in files.chain(directories.clone()).filter(|_| !self.keeps_paths) {
            // A symlinked parent such as `~/.config` is a plain directory in the fixture.
            let fixture_path = get_home().join(entry.strip_directory(&home).unwrap_or_default());
            self.fixed_paths.insert(&canonicalize_parent(self.fs, &entry), &fixture_path);
        }
        for directory in locations::SYSTEM_DIRECTORIES {
            let entry = system_root.join(directory);
            self.fixed_paths.insert(&canonicalize_parent(self.fs, &entry), &AbsolutePath::root().join(directory));
            directories.push(entry);
        }
        let system_git_file = canonicalize_parent(self.fs, &system_root.join(locations::SYSTEM_GIT_FILE));
        self.fixed_paths.insert(&system_git_file, &AbsolutePath::root().join(locations::SYSTEM_GIT_FILE));
        self.home = Some(home);
        directories
    }

    /// The clients' directories in `parent`. Their names start with a dot if `are_hidden`, and lack it otherwise.
    pub(super) fn list_config_directories(&self, parent: &AbsolutePath, are_hidden: bool) -> Vec<AbsolutePathBuf> {
        let to_directory = |DirEntry { name, .. }| {
            let entry = parent.join(&name);
            let hidden_name = if are_hidden { name } else { format!(".{name}") };
            let is_known = locations::CONFIG_DIRECTORIES.contains(&hidden_name.as_str());
            (is_known || self.is_exhaustive && is_config_directory(self.fs, &hidden_name, &entry)).then_some(entry)
        };
        list_sorted(self.fs, parent).into_iter().filter_map(to_directory).collect()
    }

    /// Selects the personal skills and configuration in `home`, and the managed ones below `system_root`.
    pub fn add_home(&mut self, home: &AbsolutePath, system_root: &AbsolutePath) {
        for directory in self.map_host_locations(home, system_root) {
            self.add_directory(&directory, Traversal::Config);
        }
        self.add_file(&home.join(".claude.json"), FileRole::Settings);
        let git_files = locations::HOME_GIT_FILES.iter().map(|file| home.join(file));
        git_files.chain([system_root.join(locations::SYSTEM_GIT_FILE)]).for_each(|file| self.add_git_user_file(&file));
    }

    /// Selects a global ignore list, or a git configuration file outside the repository.
    fn add_git_user_file(&mut self, file: &AbsolutePath) {
        if file.ends_with("config") {
            self.add_git_config_file(file)
        } else {
            self.add_file(file, FileRole::IgnoreList)
        }
    }

    /// Selects the git configuration file `config_file`, and the ignore list that it names.
    pub(super) fn add_git_config_file(&mut self, config_file: &AbsolutePath) {
        self.add_file(config_file, FileRole::GitConfig);
        if let Some(excludes_file) = self.read_git_config(config_file).excludes_file {
            if self.home.is_some() {
                self.add_external_root(&excludes_file, "ignore");
            }
            self.add_file(&excludes_file, FileRole::IgnoreList);
        }
    }

    /// What `config_file` and the files that it includes set for the repository.
    pub fn read_git_config(&self, config_file: &AbsolutePath) -> GitConfig {
        let home = self.home.as_deref().unwrap_or(AbsolutePath::new(NO_HOME));
        GitConfig::read(self.fs, &[config_file.to_owned()], [home, &self.repository, &self.repository.join(".git")])
    }

    /// Selects what the model accessed, and keeps the values that are decisive for it.
    pub fn add_model_inputs(&mut self, inputs: ModelInputs) {
        for (host_path, was_read) in &inputs.accesses {
            if host_path.contains("/.git/") {
                continue;
            }
            if host_path.ends_with("/.git") {
                self.items.entry(host_path.clone()).or_insert(Item::GitDirectory);
            } else if locations::GIT_USER_FILES.iter().any(|file| host_path.ends_with(file)) {
                self.add_git_user_file(host_path);
            } else if *was_read {
                self.add_file(host_path, FileRole::from_read_file(host_path));
            } else {
                self.add_path(host_path);
            }
        }
        self.decisive_values = inputs.decisive_values;
    }

    /// Selects `host_path`, and the configuration of each directory from there up to the mapped root that contains it.
    pub fn add_with_ancestors(&mut self, host_path: &AbsolutePath) {
        self.add_path(host_path);
        let ancestors: Vec<_> = host_path.ancestors().take_while(|parent| self.is_mapped(parent)).collect();
        ancestors.into_iter().for_each(|directory| self.add_directory(directory, Traversal::Project));
    }

    /// Gives `host_path` a fixture path that ends in `name`, unless it has one, and returns its canonical path.
    /// The fixture path reveals nothing else of `host_path`.
    pub fn add_external_root(&mut self, host_path: &AbsolutePath, name: &str) -> Option<AbsolutePathBuf> {
        let canonical = self.fs.canonicalize(host_path)?;
        if !self.is_mapped(&canonical) && !self.contains_user_root(&canonical) {
            self.external_roots.insert(canonical.clone(), name.to_owned());
        }
        Some(canonical)
    }

    /// Selects the directory `host_path` and what `traversal` includes of its contents.
    pub fn add_directory(&mut self, host_path: &AbsolutePath, traversal: Traversal) {
        let mut pending = vec![(host_path.to_owned(), traversal)];
        while let Some((directory, traversal)) = pending.pop() {
            let Some(directory) = self.add_path(&directory) else { continue };
            // A whole repository or home is never copied entry by entry.
            let is_recursive = matches!(traversal, Traversal::Content | Traversal::Definitions);
            let is_too_broad = is_recursive && self.contains_user_root(&directory);
            let traversal = if is_too_broad { Traversal::Config } else { traversal };
            if !self.visited.insert((directory.clone(), traversal)) {
                continue;
            }
            for DirEntry { name, file_type: kind } in list_sorted(self.fs, &directory) {
                let entry = directory.join(&name);
                if name == ".git" {
                    self.items.insert(entry, Item::GitDirectory);
                    continue;
                }
                // A client unpacks its bundled skills here.
                if entry.ends_with("/skills/.system") && self.keeps_paths && !entry.is_within(&self.repository) {
                    continue;
                }
                if traversal == Traversal::Project && locations::PLUGIN_MANIFESTS.contains(&name.as_str()) {
                    pending.push((directory.clone(), Traversal::Config));
                }
                let target_kind = if kind == FileType::Symlink { self.fs.get_file_type(&entry) } else { Some(kind) };
                match (target_kind, choose_traversal(self.fs, traversal, &name, &entry)) {
                    (Some(FileType::File), child) => {
                        // An empty `hooks.json` or `.mcp.json` would be invalid, so other JSON files are omitted.
                        let role = choose_role(traversal, &entry);
                        let is_listed = child.is_some()
                            && !name.ends_with(".json")
                            && !entry.contains("/node_modules/")
                            && !directory.contains(".opencode/plugin");
                        if role != FileRole::Placeholder || is_listed {
                            self.add_file(&entry, role);
                        }
                    }
                    (_, Some(child)) => pending.push((entry, child)),
                    (_, None) => {}
                }
            }
        }
    }

    /// Selects the file `host_path`. A file that is selected twice keeps the greater role.
    pub fn add_file(&mut self, host_path: &AbsolutePath, role: FileRole) {
        let Some(canonical) = self.add_path(host_path) else { return };
        let Some(Item::File(current_role, name)) = self.items.get_mut(&canonical) else { return };
        if role <= *current_role || role != FileRole::Variables && locations::is_credential_file(&canonical) {
            return;
        }
        (*current_role, *name) = (role, host_path.file_name().to_owned());
        if role == FileRole::Settings
            && self.is_exhaustive
            && let Some(file) = SettingsFile::read(self.fs, &canonical, host_path.file_name())
        {
            self.add_referenced_paths(host_path, "", &file.value);
        }
    }

    /// Selects `host_path` itself and each symlink in it. Returns its canonical path if that is selected.
    pub fn add_path(&mut self, host_path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        if matches!(self.items.get(host_path), Some(Item::Directory | Item::File(..))) {
            return Some(host_path.to_owned());
        }
        for prefix in list_prefixes(host_path.strip_prefix('/')?) {
            let (prefix, rest) = host_path.split_at(prefix.len() + 1);
            let prefix = AbsolutePath::new(prefix);
            let is_directory = matches!(self.items.get(prefix), Some(Item::Directory));
            if !is_directory && self.fs.get_entry_type(prefix)? == FileType::Symlink {
                let target = if self.is_mapped(prefix) {
                    let target = self.add_external_root(prefix, prefix.file_name());
                    self.items.insert(prefix.to_owned(), Item::Symlink(target.clone()));
                    target?
                } else {
                    self.fs.canonicalize(prefix)?
                };
                return self.add_path(&AbsolutePath::root().resolve(&format!("{target}{rest}"))?);
            }
        }
        if !self.is_mapped(host_path) {
            return None;
        }
        // A pipe or device cannot be copied. A client skips a directory in the same way, as not a regular file.
        let item = match self.fs.get_file_type(host_path)? {
            FileType::File => Item::File(FileRole::Placeholder, host_path.file_name().to_owned()),
            _ => Item::Directory,
        };
        self.items.entry(host_path.to_owned()).or_insert(item);
        Some(host_path.to_owned())
    }

    /// Selects the skills directories and plugins that `value`, found under `key` in `settings_file`, names.
    pub(super) fn add_referenced_paths(&mut self, settings_file: &AbsolutePath, key: &str, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.add_referenced_paths(settings_file, key, item)),
            Value::Object(entries) => {
                entries.iter().for_each(|(key, value)| self.add_referenced_paths(settings_file, key, value))
            }
            Value::String(text) if CONTENT_PATH_KEYS.contains(&key) || PLUGIN_PATH_KEYS.contains(&key) => {
                let traversal = match key {
                    "commands" | "agents" => Traversal::Definitions,
                    _ if CONTENT_PATH_KEYS.contains(&key) => Traversal::Content,
                    _ => Traversal::Config,
                };
                // A manifest's paths are relative to the plugin root, one level above its own directory.
                let mut bases: Vec<_> = settings_file.ancestors().skip(1).take(2).map(AbsolutePath::to_owned).collect();
                bases.push(self.repository.clone());
                let home = self.home.clone().unwrap_or(AbsolutePath::new(NO_HOME).to_owned());
                for target in bases.iter().filter_map(|base| base.resolve_with_home(text, &home)) {
                    if self.home.is_some() {
                        self.add_external_root(&target, target.file_name());
                    }
                    match self.fs.get_file_type(&target) {
                        Some(FileType::Directory) => self.add_directory(&target, traversal),
                        Some(_) if locations::is_markdown(&target) => self.add_file(&target, FileRole::Definition),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    /// The fixture path of every selected path. An external root inside another one is part of the outer one.
    pub fn build_path_map(&self) -> PathMap {
        let (mut paths, mut root_count) = (self.fixed_paths.clone(), 0);
        for (root, name) in &self.external_roots {
            if paths.to_fixture_path(root).is_none() {
                root_count += 1;
                paths.insert(root, &AbsolutePath::new(OUTSIDE).join(&format!("{root_count}/{name}")));
            }
        }
        paths
    }

    fn is_mapped(&self, host_path: &AbsolutePath) -> bool {
        self.fixed_paths.to_fixture_path(host_path).is_some()
            || host_path.ancestors().any(|root| self.external_roots.contains_key(root))
    }

    /// Whether `directory` is the repository or the home, or an ancestor of either.
    fn contains_user_root(&self, directory: &AbsolutePath) -> bool {
        self.home.iter().chain([&self.repository]).any(|root| root.is_within(directory))
    }
}

/// The fixture path for a symlink's target or a configured path that has no counterpart in the fixture.
pub fn get_missing_path() -> AbsolutePathBuf {
    AbsolutePath::new(OUTSIDE).join("missing")
}

fn list_sorted(fs: &dyn HostFs, directory: &AbsolutePath) -> Vec<DirEntry> {
    let mut entries = fs.list_directory(directory).unwrap_or_default();
    entries.sort_unstable_by(|left, right| left.name.cmp(&right.name));
    entries
}

/// `host_path` with the symlinks above its last component resolved.
fn canonicalize_parent(fs: &dyn HostFs, host_path: &AbsolutePath) -> AbsolutePathBuf {
    let parent = host_path.parent().and_then(|parent| fs.canonicalize(parent));
    parent.map_or_else(|| host_path.to_owned(), |parent| parent.join(host_path.file_name()))
}

fn is_config_directory(fs: &dyn HostFs, name: &str, host_path: &AbsolutePath) -> bool {
    locations::CONFIG_DIRECTORIES.contains(&name)
        || name.starts_with('.') && fs.get_file_type(&host_path.join("skills")).is_some()
}

/// The traversal of the entry `name` of a directory that has the traversal `parent`, or `None` to omit the entry.
fn choose_traversal(fs: &dyn HostFs, parent: Traversal, name: &str, host_path: &AbsolutePath) -> Option<Traversal> {
    let is_manifest = locations::PLUGIN_MANIFESTS.contains(&name);
    match parent {
        Traversal::Project => (is_manifest || is_config_directory(fs, name, host_path)).then_some(Traversal::Config),
        Traversal::Definitions => Some(Traversal::Definitions),
        _ if locations::DEFINITION_DIRECTORIES.contains(&name) => Some(Traversal::Definitions),
        Traversal::Content => Some(Traversal::Content),
        Traversal::Config if locations::CONTENT_DIRECTORIES.contains(&name) => Some(Traversal::Content),
        Traversal::Config => (is_manifest || is_config_directory(fs, name, host_path)).then_some(Traversal::Config),
    }
}

fn choose_role(parent: Traversal, file: &AbsolutePath) -> FileRole {
    match parent {
        Traversal::Project => FileRole::from_project_file(file.file_name()),
        // A skill's or plugin's own `config.json` is not a client's settings file, and may contain anything.
        Traversal::Content if file.file_name().starts_with("config.") => FileRole::Placeholder,
        _ => FileRole::from_config_file(file, parent == Traversal::Definitions),
    }
}
