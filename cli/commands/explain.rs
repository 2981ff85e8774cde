mod text;

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;
use skillsim_diagnostics::analysis::RepositoryAnalysis;
use skillsim_diagnostics::cause::Cause;
use skillsim_diagnostics::explain::{Explainer, Explanation, Query, StageResult, Verdict};
use skillsim_diagnostics::layout::{Layout, find_project_root, infer_skill_name, list_client_directory_names};
use skillsim_diagnostics::message::Message;
use skillsim_diagnostics::problems::ProblemKind;
use skillsim_model::discovery::git;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, Basis, ClientModel, FileSystem, RuleId, Session, Target};
use skillsim_sim::filesystem::{CachedFs, OsFs};
use skillsim_sim::layout::scan_layout;
use skillsim_sim::walk::IgnorePolicy;

use crate::output::{self, Format};
use crate::setup::{Setup, SetupArguments};
use crate::text_buffer::TextBuffer;
use crate::{Exit, session};

/// Explain why a skill loads or does not, which skills it conflicts with, and how to fix it
///
/// Exit status: 0 if a skill of that name or path loads, 1 if none does.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim explain deploy\n  \
    skillsim explain .agents/skills/deploy --client all")]
pub struct Arguments {
    /// A name as it would be typed, or the path of a file or directory
    #[arg(value_name = "NAME|PATH")]
    query: String,
    /// Where the session starts [default: here, or the repository of a PATH that is in another]
    #[arg(value_name = "DIR")]
    directory: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also print each rule with its source, and every stage for each of several clients
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    setup: SetupArguments,
}

#[derive(Serialize)]
struct Report<'a> {
    format: u32,
    query: &'a str,
    clients: Vec<ClientReport>,
}

#[derive(Serialize)]
struct ClientReport {
    client: Target,
    #[serde(rename = "caveat")]
    warning: Option<String>,
    /// The winner first.
    files: Vec<FileReport>,
    /// Names similar to the query, if it matches nothing.
    suggestions: Vec<String>,
    config_issues: Vec<ConfigReport>,
    assumptions: Vec<String>,
}

#[derive(Serialize)]
struct ConfigReport {
    kind: ProblemKind,
    #[serde(flatten)]
    cause: Cause,
}

#[derive(Serialize)]
struct FileReport {
    name: String,
    path: Option<AbsolutePathBuf>,
    verdict: Verdict,
    stages: Vec<StageResult>,
    cause: Option<Cause>,
    line: Option<SourceLine>,
    #[serde(rename = "remedies")]
    suggested_fixes: Vec<Message>,
    rules: Vec<CitedRule>,
}

#[derive(Serialize)]
struct SourceLine {
    number: usize,
    text: String,
}

#[derive(Serialize)]
struct CitedRule {
    id: &'static str,
    text: &'static str,
    basis: Basis,
    source: &'static str,
    #[serde(rename = "checked")]
    is_checked: bool,
    #[serde(rename = "actually")]
    deviation: Option<&'static str>,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let is_path = self.query.contains(['/', '.']) && Path::new(&self.query).symlink_metadata().is_ok();
        let path = is_path.then(|| session::to_absolute_path(Path::new(&self.query))).transpose()?;
        let (path, name) = (path.as_deref().map(AbsolutePath::new), self.query.trim_start_matches(['/', '$']));
        let setup = self.resolve_setup(path)?;
        let query = path.map_or(Query::Name(name), Query::Path);
        let sessions = setup.clients.par_iter().map(|client| setup.start_session(client, &OsFs));
        // Dropping the sessions and their statuses would only delay the exit.
        let sessions = ManuallyDrop::new(sessions.collect::<Vec<_>>());
        let mut explainers =
            ManuallyDrop::new(sessions.par_iter().map(|session| Explainer::new(session, &OsFs)).collect::<Vec<_>>());
        let layout = scan_repository(&setup, &explainers, query);
        explainers
            .par_iter_mut()
            .zip(&*sessions)
            .for_each(|(explainer, session)| add_other_files(explainer, session, &layout, query));
        let loaded_paths = LazyLock::new(|| list_paths_of_all_clients(&setup, &sessions));
        for explainer in explainers.iter_mut().filter(|explainer| !explainer.has_match(query)) {
            explainer.add_undiscovered_paths(&loaded_paths);
        }
        let create_report =
            |(explainer, session): (_, &Session)| ClientReport::new(session.model(), explainer, query, name);
        let clients: Vec<_> = explainers.par_iter().zip(&*sessions).map(create_report).collect();
        let is_loaded = clients.iter().all(|client| client.files.iter().any(|file| file.is_loaded_within(path)));
        let report = Report { format: 1, query: &self.query, clients };
        match self.format {
            Format::Json => output::print_json(&report)?,
            Format::Text => {
                let mut page = TextBuffer::new(&setup.environment);
                text::write_report(&mut page, &report, self.verbose);
                output::print_text(&page.text)?;
            }
        }
        Ok(Exit::from_findings(!is_loaded))
    }

    /// Without a DIR, a `path` in another repository starts the session there.
    fn resolve_setup(&self, path: Option<&AbsolutePath>) -> Result<Setup> {
        let current_directory = session::to_absolute_path(Path::new("."))?;
        let project_root = find_project_root(&OsFs, AbsolutePath::new(&current_directory));
        let outside_path = path.filter(|path| !path.is_within(project_root));
        let other_root = outside_path.and_then(|path| git::find_repository_root(&OsFs, path));
        self.setup
            .resolve_setup(self.directory.as_deref().unwrap_or(Path::new(other_root.map_or(".", |root| root.as_str()))))
    }
}

/// Walks the repository. If every client has a match, it omits the skills directories that all of them have read.
fn scan_repository(setup: &Setup, explainers: &[Explainer], query: Query) -> Layout {
    let root = find_project_root(&OsFs, setup.environment.start_directory());
    let is_explained = |directory: &&AbsolutePath| {
        explainers
            .iter()
            .all(|explainer| explainer.list_roots().any(|other| other == *directory) && explainer.has_match(query))
    };
    let roots = explainers.iter().take(1).flat_map(Explainer::list_roots).filter(|_| matches!(query, Query::Name(_)));
    let excluded: Vec<_> = roots.filter(is_explained).collect();
    scan_layout(root, &list_client_directory_names(), &setup.list_models(), IgnorePolicy::Except(&excluded))
}

/// The rest of the repository is analysed only if `query` may select a file there.
fn add_other_files(explainer: &mut Explainer, session: &Session, layout: &Layout, query: Query) {
    if !explainer.has_match(query) || explainer.has_unknown_match(query, &layout.skill_files) {
        let (model, fs) = (session.model(), CachedFs::default());
        explainer
            .add_files(RepositoryAnalysis::new(model, &fs, layout, session.environment(), session.options()).files);
    }
    if let Query::Name(name) = query
        && !explainer.has_match(query)
    {
        explainer.add_nearby_files(name);
    }
}

/// A skill is often missing because it was installed for another client, outside the repository.
fn list_paths_of_all_clients(setup: &Setup, sessions: &[Session]) -> Vec<AbsolutePathBuf> {
    let other_clients = setup.list_other_clients();
    let other_sessions: Vec<_> = other_clients.par_iter().map(|client| setup.start_session(client, &OsFs)).collect();
    let skills = sessions.iter().chain(&other_sessions).flat_map(Session::list_skills);
    skills.filter_map(|skill| skill.definition.file()).map(ToOwned::to_owned).collect()
}

/// Up to three of `names`, by edit distance from `query`.
fn find_similar_names<'a>(query: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let query = infer_skill_name(query).to_lowercase();
    let measure_distance = |name: &str| {
        let name = name.to_lowercase();
        let distance = strsim::damerau_levenshtein(&query, name.rsplit(':').next().unwrap_or_default());
        let distance = distance.min(strsim::damerau_levenshtein(&query, &name));
        (distance <= query.len().div_ceil(3) || query.len() > 2 && name.contains(&query)).then_some(distance)
    };
    let mut candidates: Vec<_> = names.filter_map(|name| Some((measure_distance(name)?, name))).collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates.into_iter().take(3).map(|(_, name)| name.to_owned()).collect()
}

impl ClientReport {
    fn new(model: &ClientModel, explainer: &Explainer, query: Query, name: &str) -> Self {
        let explanations = explainer.explain_query(query);
        let diagnostics = explainer.list_config_diagnostics(query, &explanations).into_iter();
        Self {
            client: model.target,
            warning: model.target.get_warning(),
            suggestions: if explanations.is_empty() {
                find_similar_names(name, explainer.list_names())
            } else {
                Vec::new()
            },
            files: explanations.into_iter().map(|explanation| FileReport::new(model, explanation)).collect(),
            config_issues: diagnostics.map(|item| ConfigReport { kind: item.kind, cause: item.cause }).collect(),
            assumptions: explainer.assumptions().to_vec(),
        }
    }
}

impl FileReport {
    fn new(model: &ClientModel, explanation: Explanation) -> Self {
        let cite_rule = |RuleId(rule)| CitedRule {
            id: rule.id,
            text: rule.statement,
            basis: rule.basis,
            source: rule.source,
            is_checked: rule.is_checked && model.target.client.unchecked_reason.is_none(),
            deviation: rule.get_deviation(model.target.release).map(|deviation| deviation.statement),
        };
        let Explanation { name, path, verdict, stages, cause, frontmatter_diagnostic, suggested_fixes, rules } =
            explanation;
        Self {
            name,
            path,
            verdict,
            stages,
            cause,
            line: frontmatter_diagnostic
                .map(|diagnostic| SourceLine { number: diagnostic.line, text: diagnostic.line_text }),
            suggested_fixes,
            rules: model.list_rules(&rules).map(cite_rule).collect(),
        }
    }

    /// A conflicting skill outside `queried_path` is reported too, but its loading does not make the query succeed.
    fn is_loaded_within(&self, queried_path: Option<&AbsolutePath>) -> bool {
        let is_within = |(path, queried_path): (&AbsolutePath, &AbsolutePath)| {
            let canonical_paths = OsFs.canonicalize(path).zip(OsFs.canonicalize(queried_path));
            path.is_within(queried_path)
                || canonical_paths.is_some_and(|(path, queried_path)| path.is_within(&queried_path))
        };
        self.verdict == Verdict::Loads && self.path.as_deref().zip(queried_path).is_none_or(is_within)
    }
}
