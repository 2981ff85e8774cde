//! The result of a scan, for all of its clients together.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use skillsim_diagnostics::analysis::RepositoryAnalysis;
use skillsim_diagnostics::config::ProjectConfig;
use skillsim_diagnostics::layout::find_project_root;
use skillsim_diagnostics::problems::{Problem, ProblemKind, Severity, UploadDestination, find_problems};
use skillsim_diagnostics::status::{FileStatus, ListingDetail, LoadCondition, LoadStatus};
use skillsim_model::types::{SKILL_FILE, SkipReason};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, SessionEnvironment, Target};
use skillsim_sim::filesystem::OsFs;

#[derive(Serialize)]
pub struct Report<'a> {
    format: u32,
    pub clients: Vec<Target>,
    #[serde(rename = "caveats")]
    pub warnings: Vec<String>,
    pub skills: Vec<SkillFile<'a>>,
    /// By client.
    assumptions: BTreeMap<&'static str, &'a [String]>,
    /// The errors, then the warnings.
    pub problems: Vec<Problem>,
    pub notes: Vec<Problem>,
    /// What skillsim.toml excludes or turns off.
    #[serde(skip)]
    pub suppressed: Vec<Problem>,
    /// The problems that the baseline lists.
    pub known: Vec<Problem>,
    /// The entries of the baseline that match no problem.
    pub stale: Vec<String>,
    #[serde(skip)]
    pub environment: &'a SessionEnvironment,
    #[serde(skip)]
    pub config: &'a ProjectConfig,
    #[serde(skip)]
    pub uploads: Vec<&'static str>,
}

/// One file of the tree, however many paths reach it.
#[derive(Serialize)]
pub struct SkillFile<'a> {
    path: &'a AbsolutePath,
    loads: Vec<Load<'a>>,
}

#[derive(Serialize)]
struct Load<'a> {
    client: &'static str,
    name: &'a str,
    /// The path by which the client reaches the file.
    via: &'a AbsolutePath,
    /// `always`, `on-paths`, `on-touch`, `started-in` or `with-plugin`.
    #[serde(rename = "when")]
    condition: &'static str,
    /// The directory that `condition` refers to.
    #[serde(rename = "folder")]
    directory: Option<&'a AbsolutePathBuf>,
    #[serde(rename = "model_sees")]
    listing_detail: Option<ListingDetail>,
}

impl<'a> Report<'a> {
    pub fn new(
        fs: &dyn FileSystem,
        environment: &'a SessionEnvironment,
        config: &'a ProjectConfig,
        analyses: &'a [RepositoryAnalysis],
        directory_names: &[&str],
        uploads: &[&'static UploadDestination],
    ) -> Self {
        let clients: Vec<_> = analyses.iter().map(|analysis| analysis.session.model().target).collect();
        let mut skills: BTreeMap<&AbsolutePath, Vec<Load>> = BTreeMap::new();
        for (analysis, target) in analyses.iter().zip(&clients) {
            for (path, file) in
                analysis.files.iter().filter_map(|file| Some((find_path_in_tree(environment, config, file)?, file)))
            {
                skills.entry(path).or_default().extend(Load::from_status(target.client.id, file));
            }
        }
        let mut problems = find_problems(analyses, fs, directory_names);
        for destination in uploads {
            let paths = skills.par_iter().map(|(path, _)| path).filter(|path| path.file_name() == SKILL_FILE);
            problems.par_extend(paths.flat_map_iter(|path| destination.find_problems(fs, path)));
        }
        problems.iter_mut().for_each(|problem| problem.severity = config.get_severity(problem));
        let mut problems = merge_across_clients(problems);
        let suppressed = problems.split_off(problems.partition_point(|problem| problem.severity < Severity::Off));
        let notes = problems.split_off(problems.partition_point(|problem| problem.severity < Severity::Note));
        Self {
            format: 1,
            warnings: clients.iter().filter_map(|target| target.get_warning()).collect(),
            assumptions: clients
                .iter()
                .zip(analyses)
                .map(|(target, item)| (target.client.id, &item.assumptions[..]))
                .collect(),
            clients,
            skills: skills.into_iter().map(|(path, loads)| SkillFile { path, loads }).collect(),
            problems,
            notes,
            suppressed,
            config,
            known: Vec::new(),
            stale: Vec::new(),
            environment,
            uploads: uploads.iter().map(|destination| destination.id).collect(),
        }
    }

    /// `path` relative to the repository root or the home directory, so that it is the same on every machine.
    pub fn to_portable_path(&self, path: &AbsolutePath) -> String {
        let project_root = find_project_root(&OsFs, self.environment.start_directory());
        let strip_home = || Some(format!("~/{}", path.strip_directory(self.environment.home())?));
        path.strip_directory(project_root).map(str::to_owned).or_else(strip_home).unwrap_or_else(|| path.to_string())
    }
}

/// The path of `file` below the scanned directory, preferring the canonical one. `None` if it is excluded.
pub fn find_path_in_tree<'a>(
    environment: &SessionEnvironment,
    config: &ProjectConfig,
    file: &'a FileStatus,
) -> Option<&'a AbsolutePath> {
    let is_directory = matches!(file.status, LoadStatus::Skipped(SkipReason::Unreadable | SkipReason::AlreadyVisited))
        && !file.path.ends_with(".md");
    [&*file.canonical_path, &file.path]
        .into_iter()
        .find(|path| !is_directory && path.is_within(environment.start_directory()))
        .filter(|path| !config.is_excluded(path))
}

/// Merges the `problems` that differ only in their one client, and sorts them by severity.
fn merge_across_clients(problems: Vec<Problem>) -> Vec<Problem> {
    let mut merged: BTreeMap<_, Problem> = BTreeMap::new();
    for problem in problems {
        let key = (
            problem.severity,
            problem.kind,
            problem.message.clone(),
            problem.path.clone(),
            problem.line,
            problem.suggested_fix.clone().filter(|_| problem.kind == ProblemKind::IgnoredGuard),
        );
        match merged.get_mut(&key) {
            Some(first) if first.clients.contains(&problem.clients[0]) => {}
            Some(first) => {
                first.clients.extend(problem.clients);
                first.rules.extend(problem.rules);
            }
            None => _ = merged.insert(key, problem),
        }
    }
    merged.into_values().collect()
}

impl<'a> Load<'a> {
    fn from_status(client: &'static str, file: &'a FileStatus) -> Option<Self> {
        let (condition, directory) = match &*file.condition {
            LoadCondition::Current => ("always", None),
            LoadCondition::StartedIn { directory, loads_on_access: true, .. } => ("on-touch", Some(directory)),
            LoadCondition::StartedIn { directory, .. } => ("started-in", Some(directory)),
            LoadCondition::WithPlugin(directory) => ("with-plugin", Some(directory)),
        };
        let (condition, listing_detail) = match &file.status {
            LoadStatus::Loaded(skill) => (condition, Some(skill.listing_detail)),
            LoadStatus::Pending(_) => ("on-paths", None),
            LoadStatus::Skipped(_) | LoadStatus::Undiscovered => return None,
        };
        Some(Self { client, name: file.name(), via: &file.path, condition, directory, listing_detail })
    }
}
