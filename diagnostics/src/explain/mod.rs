//! Why one skill loads or does not: which files a query selects, and what happens to each at every stage.

mod nearby;
mod stages;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;
use skillsim_model::fs::list_prefixes;
use skillsim_model::types::{DefinitionKind, SKILL_FILE, SkipReason};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, RuleTrace, Session, SessionView};

use crate::cause::{Cause, ConfigDiagnostic, ConfigFindings};
use crate::context::Context;
use crate::frontmatter::FrontmatterDiagnostic;
use crate::layout::infer_skill_name;
use crate::message::Message;
use crate::problems::ProblemKind;
use crate::status::{FileStatus, LoadCondition, LoadStatus, list_file_statuses};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Loads,
    /// The skill would load after a file access, or in another session.
    #[serde(rename = "waits")]
    Pending,
    #[serde(rename = "hidden")]
    Shadowed,
    NotLoaded,
    NotAnalysed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(into = "&str")]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Found,
    Read,
    #[strum(serialize = "waits")]
    Pending,
    Named,
    Typed,
    Listed,
    Changes,
    /// A remark on the previous stage.
    #[strum(serialize = "")]
    Note,
}

#[derive(Clone, Debug, Serialize)]
pub struct StageResult {
    pub stage: Stage,
    pub text: Message,
    /// The stage loses or restricts something, so a short report shows it.
    #[serde(skip)]
    pub is_notable: bool,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub name: String,
    /// `None` for a bundled skill.
    pub path: Option<AbsolutePathBuf>,
    pub verdict: Verdict,
    /// Each stage that the skill reached, and what happened there.
    pub stages: Vec<StageResult>,
    /// What keeps the skill from loading, or else the first restriction on it.
    pub cause: Option<Cause>,
    pub frontmatter_diagnostic: Option<FrontmatterDiagnostic>,
    pub suggested_fixes: Vec<Message>,
    pub rules: RuleTrace,
}

#[derive(Clone, Copy, Debug)]
pub enum Query<'a> {
    Name(&'a str),
    /// A file, or a directory that contains skills.
    Path(&'a AbsolutePath),
}

/// A session, with the status of every file in and around it.
pub struct Explainer<'a> {
    context: Context<'a>,
    view: SessionView<'a>,
    /// The session's own files come first.
    files: Vec<FileStatus>,
}

impl<'a> Explainer<'a> {
    pub fn new(session: &'a Session, fs: &'a dyn FileSystem) -> Self {
        let view = session.build_view(fs);
        let files = list_file_statuses(session, &view, fs, &Arc::new(LoadCondition::Current));
        Self { context: Context::new(session, fs, &view.personal_roots), view, files }
    }

    pub fn assumptions(&self) -> &[String] {
        &self.view.assumptions
    }

    /// The roots that the session has read.
    pub fn list_roots(&self) -> impl Iterator<Item = &AbsolutePath> {
        self.view.roots.iter().map(|origin| &*origin.root)
    }

    /// Adds those of `files`, which have their statuses in other sessions, that this session does not reach.
    pub fn add_files(&mut self, files: Vec<FileStatus>) {
        let mut known_paths: FxHashSet<_> = self.files.iter().map(|file| file.path.clone()).collect();
        self.files.extend(files.into_iter().filter(|file| known_paths.insert(file.path.clone())));
    }

    /// Adds those of `paths` that are not known yet, as files that the client does not discover.
    pub fn add_undiscovered_paths(&mut self, paths: &[AbsolutePathBuf]) {
        let paths = self.filter_unknown_paths(paths.iter().collect());
        self.add_files(
            paths.into_iter().map(|path| FileStatus::new_unreached(path, LoadStatus::Undiscovered)).collect(),
        );
    }

    fn filter_unknown_paths<'p>(&self, mut paths: FxHashSet<&'p AbsolutePathBuf>) -> BTreeSet<&'p AbsolutePathBuf> {
        let known_paths = self.files.iter().flat_map(|file| [&file.path, &file.canonical_path]);
        let reached_paths: FxHashSet<_> = known_paths.filter(|path| paths.contains(path)).collect();
        paths.retain(|path| !reached_paths.contains(path));
        paths.into_iter().collect()
    }

    /// Whether `query` selects a bundled skill, or a file that is known so far.
    pub fn has_match(&self, query: Query) -> bool {
        match query {
            Query::Name(name) => {
                self.list_names().any(|other| other == name) || self.files.iter().any(|file| matches_name(file, name))
            }
            Query::Path(path) => self.files.iter().any(|file| file.path.is_within(path)),
        }
    }

    /// Whether `query` could select one of `skill_files` that is not known yet.
    pub fn has_unknown_match(&self, query: Query, skill_files: &[AbsolutePathBuf]) -> bool {
        let is_match = |file: &&AbsolutePathBuf| match query {
            Query::Name(name) => name.rsplit(':').next() == Some(infer_skill_name(file)),
            Query::Path(path) => file.is_within(path),
        };
        !self.filter_unknown_paths(skill_files.iter().filter(is_match).collect()).is_empty()
    }

    /// Adds the files and directories outside the client's search that a user may mean by `name`.
    pub fn add_nearby_files(&mut self, name: &str) {
        let name = name.rsplit(':').next().unwrap_or(name);
        if name.is_empty() || name.contains('/') || name.starts_with('.') {
            return;
        }
        self.add_undiscovered_paths(&nearby::find_files(&self.context, name));
        let roots = self.view.roots.iter().filter(|origin| origin.kind == DefinitionKind::Skill);
        let directories = roots.map(|origin| origin.root.join(name)).filter(|path| self.context.fs.is_directory(path));
        let files: Vec<_> = directories.map(|path| classify_unreached_path(self.context.fs, &path)).collect();
        self.add_files(files);
    }

    /// The rejected config files, and the settings with no effect that mention `query` or one of its `explanations`.
    pub fn list_config_diagnostics(&self, query: Query, explanations: &[Explanation]) -> Vec<ConfigDiagnostic> {
        let paths: FxHashSet<_> = explanations.iter().filter_map(|explanation| explanation.path.as_ref()).collect();
        let names = explanations.iter().map(|explanation| explanation.name.as_str());
        let names = names.chain(if let Query::Name(name) = query { Some(name) } else { None });
        let names: FxHashSet<_> = names.flat_map(|name| name.split([':', '@']).chain([name])).collect();
        let mut diagnostics = ConfigFindings::from_view(&self.view).list_diagnostics(&self.context);
        diagnostics.retain(|diagnostic| {
            let is_in_file = diagnostic.cause.location.as_ref().is_some_and(|location| {
                paths.contains(&location.path) || matches!(query, Query::Path(path) if location.path.is_within(path))
            });
            let is_plugin_missing = explanations.is_empty() && diagnostic.kind == ProblemKind::MissingReference;
            let mut mentioned_names = diagnostic.names.iter().flat_map(|name| name.split('@').take(1));
            diagnostic.kind == ProblemKind::RejectedConfig
                || is_in_file
                || is_plugin_missing
                || mentioned_names.any(|name| names.contains(name))
        });
        diagnostics
    }

    /// Every name that [`Query::Name`] has an explanation for.
    pub fn list_names(&self) -> impl Iterator<Item = &str> {
        self.view
            .skills
            .iter()
            .flat_map(|reachable| reachable.skill.names())
            .chain(self.files.iter().map(FileStatus::name))
    }

    /// Explains the skills that `query` selects and those that conflict with them, the winner first.
    pub fn explain_query(&self, query: Query) -> Vec<Explanation> {
        let (mut explanations, mut selected) = (Vec::new(), Vec::<&FileStatus>::new());
        let unreached_file;
        match query {
            Query::Name(name) => {
                let named_skills =
                    self.view.skills.iter().filter(|reachable| reachable.skill.names().any(|other| other == name));
                let (bundled_skills, file_skills): (Vec<_>, Vec<_>) =
                    named_skills.partition(|reachable| reachable.skill.definition.bundled.is_some());
                explanations.extend(bundled_skills.into_iter().map(|skill| self.explain_bundled_skill(skill)));
                selected.extend(self.files.iter().filter(|file| {
                    matches_name(file, name)
                        || file_skills.iter().any(|reachable| reachable.skill.definition.path == file.path)
                }));
            }
            Query::Path(path) => {
                let canonical_path = self.context.fs.canonicalize(path).unwrap_or_else(|| path.to_owned());
                let is_selected =
                    |file: &&FileStatus| file.path.is_within(path) || file.canonical_path.is_within(&canonical_path);
                selected.extend(self.files.iter().filter(is_selected));
                if selected.is_empty() {
                    unreached_file = classify_unreached_path(self.context.fs, path);
                    selected.push(&unreached_file);
                }
            }
        }
        // A second path to a file that loads is part of that file's explanation.
        let loaded_files = selected.iter().filter(|file| file.definition().is_some());
        let loaded_paths: FxHashSet<_> = loaded_files.map(|file| &file.canonical_path).collect();
        selected.retain(|file| file.definition().is_some() || !loaded_paths.contains(&file.canonical_path));
        // So is a path that the client does not read, to a file that it reaches by another.
        let discovered_files = selected.iter().filter(|file| file.is_discovered());
        let discovered_paths: FxHashSet<_> = discovered_files.map(|file| &file.canonical_path).collect();
        selected.retain(|file| file.is_discovered() || !discovered_paths.contains(&file.canonical_path));

        let selected_paths: FxHashSet<_> = selected.iter().map(|file| &*file.path).collect();
        let winner_paths: FxHashSet<_> = selected.iter().filter_map(|file| file.conflicting_path()).collect();
        let other_files = self.files.iter().filter(|file| !selected_paths.contains(&*file.path));
        selected.extend(other_files.clone().filter(|file| {
            winner_paths.contains(&*file.path)
                || file.conflicting_path().is_some_and(|path| selected_paths.contains(path))
        }));
        if explanations.is_empty() && !selected.is_empty() && selected.iter().all(|file| file.definition().is_none()) {
            selected.extend(other_files.filter(|file| self.is_invalid_root(file)));
        }
        let index = self.build_path_index();
        explanations.extend(selected.into_iter().map(|file| self.explain_file(file, &index)));
        explanations.sort_by_key(|explanation| explanation.verdict);
        explanations
    }

    /// Whether `file` is an invalid symlink in the path of a root, which keeps every skill under it from loading.
    fn is_invalid_root(&self, file: &FileStatus) -> bool {
        let mut prefixes = self.context.client.project_roots.iter().flat_map(|root| list_prefixes(root.path));
        matches!(file.status, LoadStatus::Skipped(SkipReason::SymlinkAsText { .. } | SkipReason::BrokenSymlink))
            && prefixes.any(|prefix| prefix.starts_with('.') && file.path.ends_with(prefix))
    }
}

/// The status of a `path` that no session reached.
fn classify_unreached_path(fs: &dyn FileSystem, path: &AbsolutePath) -> FileStatus {
    let entries = fs.list_directory(path).unwrap_or_default();
    let skill_file = entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(SKILL_FILE));
    let path = skill_file.map_or_else(|| path.to_owned(), |entry| path.join(&entry.name));
    let status = match path.file_name() {
        _ if !fs.exists(&path) => LoadStatus::Skipped(SkipReason::BrokenSymlink),
        _ if fs.is_directory(&path) => LoadStatus::Skipped(SkipReason::NoSkillFile),
        name if name != SKILL_FILE && name.eq_ignore_ascii_case(SKILL_FILE) => {
            LoadStatus::Skipped(SkipReason::WrongFileName)
        }
        _ => LoadStatus::Undiscovered,
    };
    FileStatus::new_unreached(&path, status)
}

/// A qualified name such as `web:deploy` also matches `deploy`, and a `deploy` that is under a directory `web`.
fn matches_name(file: &FileStatus, query: &str) -> bool {
    fn strip_qualifier(name: &str) -> &str {
        name.rsplit(':').next().unwrap_or(name)
    }
    let frontmatter_name = file.definition().and_then(|skill| skill.frontmatter.name.as_deref());
    let is_under_qualifier =
        || query.split_once(':').is_some_and(|(directory, _)| file.path.contains(&format!("/{directory}/")));
    [file.name(), infer_skill_name(&file.path)].into_iter().chain(frontmatter_name).any(|name| {
        name == query || strip_qualifier(name) == query || name == strip_qualifier(query) && is_under_qualifier()
    })
}
