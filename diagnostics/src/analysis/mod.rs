//! The status of every skill in a tree for one client, from a session in each directory that has skills of its own.

pub(crate) mod filtered_fs;
mod installed_fs;
mod plugins;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use skillsim_model::discovery::git::{self, GitUser};
use skillsim_model::fs::FileType;
use skillsim_model::resolution::listing::measure_listing;
use skillsim_model::resolver::ClientDescription;
use skillsim_model::types::{DefinitionKind, SkipReason};
use skillsim_model::{
    AbsolutePath, AbsolutePathBuf, ClientModel, FileSystem, LaunchOptions, Session, SessionEnvironment,
};

use self::filtered_fs::{AncestorIndex, FilteredFileSystem};
pub use self::installed_fs::ABSENT_DIRECTORY;
use crate::cause::ConfigFindings;
use crate::layout::{Layout, list_directory_names};
use crate::status::{BudgetLoss, FileStatus, LoadCondition, LoadStatus, list_file_statuses};

pub struct RepositoryAnalysis {
    /// The session at the root of the tree.
    pub session: Session,
    /// The first status of each path, from the root of the tree down.
    pub files: Vec<FileStatus>,
    /// The worse statuses that some of those paths have in sessions that start in a package.
    pub degraded_files: Vec<FileStatus>,
    pub config: ConfigFindings,
    /// What the session at the root assumes.
    pub assumptions: Vec<String>,
    /// The roots of `session`.
    pub(crate) roots: Vec<AbsolutePathBuf>,
    pub(crate) personal_roots: Vec<AbsolutePathBuf>,
    pub(crate) ignores: git::RepositoryIgnores,
}

impl RepositoryAnalysis {
    /// Sessions start in the directories of `layout`, so the `cwd` of `environment` is not used.
    pub fn new(
        model: &ClientModel,
        fs: &dyn FileSystem,
        layout: &Layout,
        environment: &SessionEnvironment,
        options: &LaunchOptions,
    ) -> Self {
        let environment = &SessionEnvironment { cwd: layout.root.to_string(), ..environment.clone() };
        let session = Session::start_without_bodies(model, fs, environment.clone(), options.clone());
        let SessionFiles { mut files, roots, personal_roots, remaining_budget, mut config, assumptions, .. } =
            SessionFiles::new(&session, fs, &Arc::new(LoadCondition::Current));
        let config_home = options.get_variable(GitUser::CONFIG_VARIABLE);
        let git_user = GitUser::new(environment.home(), environment.system_root(), config_home);
        let ignores = git::RepositoryIgnores::read(fs, &git_user, &layout.root);
        let mut packages = PackageFiles::default();
        if !layout.package_directories.is_empty() {
            let (client, children) = (model.describe_client(), group_by_parent(layout));
            let directory_names = list_directory_names(&client);
            let analyzer =
                Analyzer { model, fs, environment, options, client, directory_names, children, ignores: &ignores };
            let ancestors = AncestorIndex::new(None, &roots, &files);
            packages = analyzer.analyze_children(&layout.root, &ancestors, remaining_budget);
            let mut plugins = analyzer.analyze_plugins(&layout.package_directories);
            plugins.files.retain(|file| !ancestors.has_file(&file.path));
            packages = PackageFiles::concat(vec![packages, plugins]);
        }
        config.append(packages.config);
        files.append(&mut packages.files);
        config.remove_resolved_references(&files);
        files.append(&mut list_unreached_files(fs, layout, &files));
        Self {
            session,
            files,
            degraded_files: packages.degraded_files,
            config,
            assumptions,
            roots,
            personal_roots,
            ignores,
        }
    }
}

/// The paths of `layout` that are not among `files`, without those that were deleted since the walk.
fn list_unreached_files(fs: &dyn FileSystem, layout: &Layout, files: &[FileStatus]) -> Vec<FileStatus> {
    let reached_paths: FxHashSet<_> = files.iter().flat_map(|file| [&file.path, &file.canonical_path]).collect();
    let find_status = |path: &AbsolutePathBuf| {
        let status = match fs.get_file_type(path) {
            Some(FileType::File) => LoadStatus::Undiscovered,
            Some(_) => LoadStatus::Skipped(SkipReason::NotAFile),
            None => {
                fs.list_directory(path.parent()?).ok()?.iter().find(|entry| entry.name == path.file_name())?;
                LoadStatus::Skipped(SkipReason::BrokenSymlink)
            }
        };
        Some(FileStatus::new_unreached(path, status))
    };
    let skill_files = layout.skill_files.iter().filter(|path| !reached_paths.contains(path));
    let directories = layout.skipped_directories.iter().filter(|(path, _)| !reached_paths.contains(path));
    let directories =
        directories.map(|(path, reason)| FileStatus::new_unreached(path, LoadStatus::Skipped(reason.clone())));
    skill_files.filter_map(find_status).chain(directories).collect()
}

/// Maps the root and each package directory to the package directories for which it is the nearest such ancestor.
fn group_by_parent(layout: &Layout) -> FxHashMap<&AbsolutePath, Vec<&AbsolutePath>> {
    let parents: FxHashSet<_> = layout.package_directories.iter().chain([&layout.root]).map(|path| &**path).collect();
    let mut children: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for directory in &layout.package_directories {
        if let Some(parent) = directory.ancestors().skip(1).find(|ancestor| parents.contains(ancestor)) {
            children.entry(parent).or_default().push(&**directory);
        }
    }
    children
}

/// The files and roots that one session reached.
struct SessionFiles {
    files: Vec<FileStatus>,
    roots: Vec<AbsolutePathBuf>,
    personal_roots: Vec<AbsolutePathBuf>,
    config: ConfigFindings,
    assumptions: Vec<String>,
    /// The budget that `files` use.
    listing_width: usize,
    /// `None` if the listing has no budget, or exceeds it.
    remaining_budget: Option<usize>,
}

impl SessionFiles {
    fn new(session: &Session, fs: &dyn FileSystem, condition: &Arc<LoadCondition>) -> Self {
        let (view, listing) = (session.build_view(fs), &session.conversation().listing);
        let file_entries = listing.iter().filter(|entry| entry.definition.bundled.is_none());
        let is_within_budget = view.skills.iter().all(|skill| BudgetLoss::from_skill(skill).is_none());
        let budget = view.budget.filter(|_| is_within_budget);
        Self {
            files: list_file_statuses(session, &view, fs, condition),
            config: ConfigFindings::from_view(&view),
            assumptions: view.assumptions,
            roots: view.roots.iter().map(|origin| origin.root.clone()).chain(view.unsupported_roots).collect(),
            personal_roots: view.personal_roots,
            listing_width: file_entries.map(|entry| entry.width + 1).sum(),
            remaining_budget: budget.map(|budget| budget.saturating_sub(measure_listing(listing))),
        }
    }
}

/// The part of a [`RepositoryAnalysis`] that a subtree contributes.
#[derive(Default)]
struct PackageFiles {
    files: Vec<FileStatus>,
    degraded_files: Vec<FileStatus>,
    config: ConfigFindings,
}

impl PackageFiles {
    fn concat(parts: Vec<Self>) -> Self {
        let merge = |mut all: Self, mut part: Self| {
            all.files.append(&mut part.files);
            all.degraded_files.append(&mut part.degraded_files);
            all.config.append(part.config);
            all
        };
        parts.into_iter().reduce(merge).unwrap_or_default()
    }
}

struct Analyzer<'a> {
    model: &'a ClientModel,
    fs: &'a dyn FileSystem,
    environment: &'a SessionEnvironment,
    options: &'a LaunchOptions,
    client: ClientDescription,
    ignores: &'a git::RepositoryIgnores,
    directory_names: Vec<&'static str>,
    children: FxHashMap<&'a AbsolutePath, Vec<&'a AbsolutePath>>,
}

impl Analyzer<'_> {
    fn run_session(
        &self,
        fs: &dyn FileSystem,
        cwd: &str,
        options: LaunchOptions,
        condition: &Arc<LoadCondition>,
    ) -> SessionFiles {
        let environment = SessionEnvironment { cwd: cwd.to_owned(), ..self.environment.clone() };
        SessionFiles::new(&Session::start_without_bodies(self.model, fs, environment, options), fs, condition)
    }

    /// `budget` is what remains of the listing's budget in a session that starts in `directory`.
    fn analyze_children(
        &self,
        directory: &AbsolutePath,
        ancestors: &AncestorIndex,
        budget: Option<usize>,
    ) -> PackageFiles {
        let children = self.children.get(directory).map_or(&[][..], Vec::as_slice);
        let analyze_child = |child: &&AbsolutePath| {
            // A session probes its directory and each ancestor for a dozen names.
            child.ancestors().take_while(|path| *path != directory).for_each(|path| self.fs.prefetch_directory(path));
            self.analyze_package(child, ancestors, budget)
        };
        PackageFiles::concat(children.par_iter().map(analyze_child).collect())
    }

    fn analyze_package(
        &self,
        directory: &AbsolutePath,
        ancestors: &AncestorIndex,
        budget: Option<usize>,
    ) -> PackageFiles {
        let config_directories = self.directory_names.iter().map(|name| directory.join(name));
        let config_directories: Vec<_> = config_directories.filter(|path| self.fs.exists(path)).collect();
        config_directories.iter().for_each(|path| self.fs.prefetch_directory(path));
        if config_directories.is_empty() {
            return self.analyze_children(directory, ancestors, budget);
        }
        let is_ignored = self.ignores.is_ignored(self.fs, directory);
        let nested_loading = self.client.nested_loading.filter(|nested| !(is_ignored && nested.ignored_rule.is_some()));
        let create_condition = |loads_on_access| {
            Arc::new(LoadCondition::StartedIn { directory: directory.to_owned(), loads_on_access, is_ignored })
        };
        let condition = create_condition(nested_loading.is_some());
        let run_session = |fs: &dyn FileSystem| self.run_session(fs, directory, self.options.clone(), &condition);

        let mut session = run_session(&FilteredFileSystem { fs: self.fs, ancestors, visible_paths: &[] });
        session.files.retain(|file| !ancestors.has_file(&file.path));
        let conflicting_paths = ancestors.list_conflicting_paths(&session.files);
        let mut remaining_budget = budget.and_then(|budget| budget.checked_sub(session.listing_width));
        // Only the first package to exceed the budget needs an unfiltered session. Its ancestors fit, so they are small.
        // A reference that the filtered session finds broken may be to a file that the filter hides.
        session.config.retain_below(directory);
        if budget.is_some() && remaining_budget.is_none() || session.config.has_missing_target() {
            session = run_session(self.fs);
            remaining_budget = session.remaining_budget;
        } else if !conflicting_paths.is_empty() {
            session = run_session(&FilteredFileSystem { fs: self.fs, ancestors, visible_paths: &conflicting_paths });
        }

        let mut config = session.config;
        config.retain_below(directory);
        if is_ignored {
            config = ConfigFindings::default();
        }
        let (mut degraded_files, mut files): (Vec<_>, Vec<_>) =
            session.files.into_iter().partition(|file| ancestors.has_file(&file.path));
        if nested_loading.is_some_and(|nested| !nested.loads_commands) {
            let is_command = |file: &&mut FileStatus| {
                file.definition().is_some_and(|skill| skill.origin.kind == DefinitionKind::Command)
            };
            files.iter_mut().filter(is_command).for_each(|command| command.condition = create_condition(false));
        }
        degraded_files.retain(|file| {
            file.conflicting_path().is_some_and(|path| !ancestors.has_file(path) && path.is_within(directory))
                || matches!(&file.status, LoadStatus::Loaded(skill) if skill.budget_loss.is_some())
        });
        if !self.children.contains_key(directory) {
            return PackageFiles { files, degraded_files, config };
        }
        session.roots.retain(|root| !ancestors.has_root(root));
        let index = AncestorIndex::new(Some(ancestors), &session.roots, &files);
        let descendants = self.analyze_children(directory, &index, remaining_budget);
        PackageFiles::concat(vec![PackageFiles { files, degraded_files, config }, descendants])
    }
}
