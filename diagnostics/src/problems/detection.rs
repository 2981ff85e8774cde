//! Which statuses of a repository analysis are problems.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use skillsim_model::discovery::git;
use skillsim_model::types::{SKILL_FILE, Scope, SettingLocation, SkipReason, Surface, Visibility};
use skillsim_model::{AbsolutePath, FileSystem, LaunchOptions, RuleTrace, Session};

use super::{Problem, ProblemKind, Severity};
use crate::analysis::RepositoryAnalysis;
use crate::analysis::filtered_fs::{AncestorIndex, FilteredFileSystem};
use crate::cause::{Cause, describe_budget_loss, find_cause, find_conflict_cause, suggest_move};
use crate::context::Context;
use crate::frontmatter::{GUARD_KEY, RawFrontmatter, diagnose_frontmatter, list_misspelled_keys};
use crate::layout::{find_skills_root, infer_skill_name};
use crate::location::SourceLocation;
use crate::message;
use crate::status::{FileStatus, ListingDetail, LoadCondition, LoadStatus};

/// The problems of every client. `directory_names` is [`crate::layout::list_client_directory_names`].
pub fn find_problems(analyses: &[RepositoryAnalysis], fs: &dyn FileSystem, directory_names: &[&str]) -> Vec<Problem> {
    let all_files = || analyses.iter().flat_map(|analysis| &analysis.files);
    let loaded_paths: FxHashSet<_> =
        all_files().filter(|file| file.definition().is_some()).map(|file| &*file.canonical_path).collect();
    let read_frontmatter = |path| Some((path, RawFrontmatter::read_file(fs, path)?));
    let shared = SharedInputs {
        directory_names,
        frontmatter_by_path: loaded_paths.into_par_iter().filter_map(read_frontmatter).collect(),
        guarded_paths: all_files().filter(|file| has_own_guard(file)).map(|file| &*file.canonical_path).collect(),
    };
    analyses.par_iter().flat_map(|analysis| Detector::new(analysis, fs, &shared).find_problems(analysis)).collect()
}

/// Whether a file in the skill's directory, and not a user's setting, keeps the LLM from invoking it.
fn has_own_guard(file: &FileStatus) -> bool {
    let LoadStatus::Loaded(skill) = &file.status else { return false };
    let has_policy_file = || {
        matches!(file.setting.as_deref(), Some(SettingLocation::File { path, .. })
            if skill.definition.directory().is_some_and(|directory| path.is_below(directory)))
    };
    skill.definition.frontmatter.disables_model
        || !skill.is_model_invocable
            && (skill.visibility == Visibility::On && file.setting.is_none() || has_policy_file())
}

/// The personal roots that a cloud session disables, with the rules. That session is shown one file of each root.
fn find_local_only_roots<'a>(
    analysis: &'a RepositoryAnalysis,
    fs: &dyn FileSystem,
) -> FxHashMap<&'a AbsolutePath, RuleTrace> {
    let definitions = analysis.files.iter().filter_map(FileStatus::definition);
    let personal_skills = definitions.filter(|skill| skill.origin.scope == Scope::Personal);
    let sample_by_root: FxHashMap<_, _> = personal_skills.map(|skill| (&*skill.origin.root, &*skill.path)).collect();
    if sample_by_root.is_empty() {
        return FxHashMap::default();
    }
    let (ancestors, samples) =
        (AncestorIndex::new(None, &analysis.roots, &[]), Vec::from_iter(sample_by_root.values().copied()));
    let (fs, local) = (FilteredFileSystem { fs, ancestors: &ancestors, visible_paths: &samples }, &analysis.session);
    let options = LaunchOptions { surface: Surface::Cloud, ..local.options().clone() };
    let cloud = Session::start_without_bodies(local.model(), &fs, local.environment().clone(), options);
    let skipped_files = cloud.build_view(&fs).skipped_files;
    let find_rules = |(root, sample): (_, &AbsolutePath)| {
        let file = skipped_files.iter().find(|file| file.path == sample)?;
        matches!(file.reason, SkipReason::SourceDisabled(_)).then(|| (root, file.rules.clone()))
    };
    sample_by_root.into_iter().filter_map(find_rules).collect()
}

/// What the detectors of all clients share. The paths are canonical.
struct SharedInputs<'a> {
    directory_names: &'a [&'a str],
    frontmatter_by_path: FxHashMap<&'a AbsolutePath, RawFrontmatter>,
    /// The skills that their authors keep from the LLM, in the syntax of any client.
    guarded_paths: FxHashSet<&'a AbsolutePath>,
}

struct Detector<'a> {
    context: Context<'a>,
    shared: &'a SharedInputs<'a>,
    ignores: &'a git::RepositoryIgnores,
    /// The canonical paths and the names of the files that the client discovers in any session.
    discovered_paths: FxHashSet<&'a AbsolutePath>,
    discovered_names: FxHashSet<&'a str>,
    /// The canonical paths of the files that load in any session.
    loaded_paths: FxHashSet<&'a AbsolutePath>,
    local_only_roots: FxHashMap<&'a AbsolutePath, RuleTrace>,
}

impl<'a> Detector<'a> {
    fn new(analysis: &'a RepositoryAnalysis, fs: &'a dyn FileSystem, shared: &'a SharedInputs<'a>) -> Self {
        let discovered_files = analysis.files.iter().filter(|file| file.is_discovered());
        let loaded_files = analysis.files.iter().filter(|file| file.definition().is_some());
        Self {
            context: Context::new(&analysis.session, fs, &analysis.personal_roots),
            shared,
            ignores: &analysis.ignores,
            discovered_paths: discovered_files.clone().map(|file| &*file.canonical_path).collect(),
            discovered_names: discovered_files.flat_map(|file| [file.name(), infer_skill_name(&file.path)]).collect(),
            loaded_paths: loaded_files.map(|file| &*file.canonical_path).collect(),
            local_only_roots: find_local_only_roots(analysis, fs),
        }
    }

    fn find_problems(&self, analysis: &RepositoryAnalysis) -> Vec<Problem> {
        let is_tracked =
            |file: &&FileStatus| !matches!(*file.condition, LoadCondition::StartedIn { is_ignored: true, .. });
        let check_file = |file| {
            let checks =
                [Self::check_frontmatter, Self::check_location, Self::check_guard, Self::check_cloud_availability];
            let problems = checks.into_iter().filter_map(move |check| check(self, file));
            problems.chain(self.check_keys(file)).chain(self.check_conflicts(file))
        };
        let mut problems: Vec<_> = analysis.files.par_iter().filter(is_tracked).flat_map_iter(check_file).collect();
        problems.extend(analysis.degraded_files.iter().filter(is_tracked).flat_map(|file| self.check_conflicts(file)));
        for diagnostic in analysis.config.list_diagnostics(&self.context) {
            let location = diagnostic.cause.location.clone();
            let path = location.as_ref().map_or(self.context.project_root, |location| &location.path);
            problems.push(self.create_problem(diagnostic.kind, path, diagnostic.cause, &diagnostic.rules));
        }
        problems
    }

    fn create_problem(&self, kind: ProblemKind, path: &AbsolutePath, cause: Cause, rules: &RuleTrace) -> Problem {
        let rules = self.context.session.model().list_rules(rules).map(|rule| rule.id).collect();
        Problem { rules, ..Problem::new(kind, self.context.client_id(), path, cause) }
    }

    fn check_frontmatter(&self, file: &FileStatus) -> Option<Problem> {
        let diagnostic = diagnose_frontmatter(&self.context, file).filter(|diagnostic| !diagnostic.is_repaired)?;
        let kind = match file.definition() {
            None => ProblemKind::NotLoaded,
            Some(_) if diagnostic.is_guard_lost => ProblemKind::LostGuard,
            Some(_) => ProblemKind::LostMetadata,
        };
        let problem =
            self.create_problem(kind, &file.canonical_path, diagnostic.to_cause(&file.canonical_path), &file.rules);
        let is_harmless = kind == ProblemKind::LostMetadata && diagnostic.is_frontmatter_absent();
        Some(Problem { severity: if is_harmless { Severity::Note } else { problem.severity }, ..problem })
    }

    fn check_keys(&self, file: &FileStatus) -> Vec<Problem> {
        let path = &*file.canonical_path;
        let raw = self.shared.frontmatter_by_path.get(path).filter(|_| file.definition().is_some());
        let keys = raw.into_iter().flat_map(|raw| list_misspelled_keys(&self.context, path, raw));
        keys.map(|key| {
            let kind = if key.is_guard_lost { ProblemKind::LostGuard } else { ProblemKind::MisspelledKey };
            self.create_problem(kind, path, key.cause, &RuleTrace::default())
        })
        .collect()
    }

    fn check_guard(&self, file: &FileStatus) -> Option<Problem> {
        let LoadStatus::Loaded(skill) = &file.status else { return None };
        let path = &*file.canonical_path;
        let guard_line = self.shared.frontmatter_by_path.get(path)?.find_guard().map(|entry| entry.line);
        let is_offered = skill.is_model_invocable && skill.listing_detail != ListingDetail::Nothing;
        if !is_offered || guard_line.is_none() && !self.shared.guarded_paths.contains(path) {
            return None;
        }
        let fix = match self.context.client_id() {
            _ if self.context.client.honors_model_flag => format!("Write `{GUARD_KEY}: true` in the frontmatter."),
            "codex" => "Add agents/openai.yaml to the skill, with `policy: {allow_implicit_invocation: false}`.".into(),
            _ => "Disable the skill in this client's settings, or keep it out of the directories that it reads.".into(),
        };
        let guard = guard_line.map_or("another client's guard".into(), |_| format!("`{GUARD_KEY}`"));
        let mut cause = Cause::new(format!("the client ignores {guard}, and offers the skill to the model"), fix);
        cause.location = guard_line.map(|line| SourceLocation::from_line(path, line));
        // A guard that the client lost to an error is reported with that error.
        let is_lost = diagnose_frontmatter(&self.context, file).is_some_and(|diagnostic| diagnostic.is_guard_lost);
        (!is_lost).then(|| self.create_problem(ProblemKind::IgnoredGuard, path, cause, &file.rules))
    }

    fn check_location(&self, file: &FileStatus) -> Option<Problem> {
        let reason = match &file.status {
            LoadStatus::Loaded(_) | LoadStatus::Pending(_) => return None,
            LoadStatus::Undiscovered => &SkipReason::UnsupportedRoot,
            LoadStatus::Skipped(reason) => reason,
        };
        let kind = match reason {
            SkipReason::UnsupportedRoot => return self.is_missed(file).then(|| self.create_missed_problem(file)),
            SkipReason::NotAnalyzed(_) => ProblemKind::NotAnalysed,
            // The user chose these.
            SkipReason::Disabled | SkipReason::SourceDisabled(_) | SkipReason::PluginDisabled { .. } => return None,
            // `check_frontmatter` and `check_conflicts` report these.
            SkipReason::InvalidFrontmatter(_) | SkipReason::Shadowed { .. } => return None,
            SkipReason::SameFileAs(_) | SkipReason::AlreadyVisited => return None,
            SkipReason::ExcludedDirectory if self.context.fs.is_directory(&file.path) => return None,
            _ if self.loaded_paths.contains(&*file.canonical_path) => return None,
            _ => ProblemKind::NotLoaded,
        };
        // The line of a cause can be in a settings file, and the problem is reported at the skill.
        let cause = Cause { location: None, ..find_cause(&self.context, file)? };
        Some(self.create_problem(kind, &file.path, cause, &file.rules))
    }

    /// The message omits the roots of this client, so that it is one problem for all the clients that have it.
    fn create_missed_problem(&self, file: &FileStatus) -> Problem {
        let message = SkipReason::UnsupportedRoot.to_string().into();
        let cause = Cause { message, location: None, suggested_fix: suggest_move(&self.context, &file.path) };
        let summary = Some(message!["the client does not read ", find_skills_root(&file.path)]);
        Problem { summary, ..self.create_problem(ProblemKind::Missed, &file.path, cause, &file.rules) }
    }

    /// Whether `file` is a skill in another client's directory, and this client has no copy of it.
    fn is_missed(&self, file: &FileStatus) -> bool {
        let Context { fs, project_root, .. } = self.context;
        let is_skill_of_another_client = || {
            let mut directories = file.path.ancestors().take_while(|directory| *directory != project_root);
            directories.find(|directory| self.shared.directory_names.contains(&directory.file_name())).is_some_and(
                |client_directory| {
                    let mut parents = file.path.ancestors().skip(2).take_while(|parent| *parent != client_directory);
                    !parents.any(|parent| fs.exists(&parent.join(SKILL_FILE)))
                        && !self.ignores.is_ignored(fs, &file.path)
                },
            )
        };
        let has_copy =
            self.discovered_paths.contains(&*file.canonical_path) || self.discovered_names.contains(file.name());
        !has_copy && (!matches!(file.status, LoadStatus::Undiscovered) || is_skill_of_another_client())
    }

    fn check_cloud_availability(&self, file: &FileStatus) -> Option<Problem> {
        let origin = &file.definition().filter(|skill| skill.origin.scope == Scope::Personal)?.origin;
        let rules = self.local_only_roots.get(&*origin.root)?;
        let cause =
            Cause::new("it is personal, so cloud sessions will not have it", "Commit the skill to the repository.");
        Some(self.create_problem(ProblemKind::PersonalOnly, &file.path, cause, rules))
    }

    /// The problems that other skills cause for `file`, by its name or by the budget.
    fn check_conflicts(&self, file: &FileStatus) -> Vec<Problem> {
        let create_problem = |kind, cause: Cause| {
            let cause = Cause { message: cause.message + file.condition.format_clause(), ..cause };
            self.create_problem(kind, &file.path, cause, &file.rules)
        };
        let is_same_file = |path| self.context.fs.canonicalize(path).is_some_and(|path| path == file.canonical_path);
        let (conflict, budget_loss) = match &file.status {
            LoadStatus::Skipped(SkipReason::Shadowed { .. }) if !file.conflicting_path().is_some_and(is_same_file) => {
                (find_cause(&self.context, file).map(|cause| (ProblemKind::HiddenCopy, cause)), None)
            }
            LoadStatus::Loaded(skill) => {
                let kind = if skill.is_shadowed() { ProblemKind::HiddenCopy } else { ProblemKind::ListedTwice };
                (find_conflict_cause(skill).map(|cause| (kind, cause)), skill.budget_loss)
            }
            _ => return Vec::new(),
        };
        let conflict = conflict.map(|(kind, cause)| self.classify_conflict(file, create_problem(kind, cause)));
        let budget_loss = budget_loss.map(|loss| describe_budget_loss(&self.context, loss));
        conflict.into_iter().chain(budget_loss.map(|cause| create_problem(ProblemKind::OverBudget, cause))).collect()
    }

    /// Gives `problem`, a name conflict of `file`, its summary. Between identical files it is only a note.
    fn classify_conflict(&self, file: &FileStatus, mut problem: Problem) -> Problem {
        let Some(winner) = file.conflicting_path() else { return problem };
        let text = self.context.fs.read_text(&file.path);
        let is_identical = text.is_some() && text == self.context.fs.read_text(winner);
        let is_ambiguous = matches!(&file.status, LoadStatus::Loaded(skill) if skill.is_name_ambiguous);
        let relation = if problem.kind == ProblemKind::HiddenCopy { "are shadowed by" } else { "share names with" };
        let winners = if is_identical { "identical copies" } else { "different files" };
        problem.summary = Some(message![
            "skills in ",
            find_skills_root(&file.path),
            format!(" {relation} {winners} in "),
            find_skills_root(winner),
            file.condition.format_clause(),
        ]);
        if is_identical {
            problem.message += ", and the two files are identical";
            problem.suggested_fix = Some("Keep one of the two copies, so that they cannot diverge.".into());
            problem.severity = if is_ambiguous { problem.severity } else { Severity::Note };
        }
        problem
    }
}
