//! Runs scenarios on a subject, and stores the results.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use skillsim_model::Target;
use skillsim_model::clients::generic::ClientDefinition;
use skillsim_sim::marker::compute_stable_hash;

use crate::capability::Capabilities;
use crate::evaluation::{self, Mismatch, Verdict};
use crate::score::{Score, Summary};
use crate::storage::{self, FileKind};
use crate::subject::ExecutionResult;
use crate::suite::{Exclusion, NamedScenario, Shard};
use crate::{Result, Subject, process};

const KIND: &str = FileKind::Run.into_str();
const FORMAT: u32 = 1;

#[derive(Clone, Debug, thiserror::Error)]
pub enum RunError {
    #[error("nothing was evaluated: every scenario is unsupported")]
    NothingEvaluated,
    #[error("{}: the run is corrupt: there is no shard {}/{}", path.display(), shard.index, shard.count)]
    InvalidShard { path: PathBuf, shard: Shard },
    #[error("{}: the run is corrupt: it has {actual} results, and should have {expected}", path.display())]
    WrongResultCount { path: PathBuf, expected: u64, actual: u64 },
    #[error("{}: the run is corrupt: `summary` does not match `results`", path.display())]
    WrongSummary { path: PathBuf },
}

/// One scenario's verdict, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScenarioResult {
    pub name: String,
    pub title: String,
    pub target: Target,
    pub rules: Vec<String>,
    pub verdict: Verdict,
    pub mismatches: Vec<Mismatch>,
    /// The capabilities that the scenario requires and the subject lacks.
    pub missing: Capabilities,
    pub error: Option<String>,
    /// The scenario's source, so that a saved run can be read without its suite.
    pub text: String,
    /// The directory that `--keep-failed` wrote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept_directory: Option<String>,
}

impl ScenarioResult {
    pub fn new(scenario: &NamedScenario, target: Target, execution: &ExecutionResult) -> Self {
        let plan = &scenario.plan;
        let mut rules: Vec<_> = plan.rules().map(|rule| rule.id.to_owned()).collect();
        rules.sort();
        rules.dedup();
        let passed = Self {
            name: scenario.name.clone(),
            title: plan.title.clone(),
            target,
            rules,
            verdict: Verdict::Pass,
            mismatches: Vec::new(),
            missing: Capabilities::new(),
            error: None,
            text: scenario.text.clone(),
            kept_directory: None,
        };
        match execution {
            ExecutionResult::Steps(observations) => {
                let mismatches = evaluation::find_mismatches(plan, target.release, observations);
                Self { verdict: evaluation::get_worst_verdict(&mismatches), mismatches, ..passed }
            }
            ExecutionResult::Unsupported(missing) => {
                Self { verdict: Verdict::Unsupported, missing: missing.clone(), ..passed }
            }
            ExecutionResult::Error(message) => Self { verdict: Verdict::Error, error: Some(message.clone()), ..passed },
        }
    }

    /// Returns the verdict on only the steps whose rule ids satisfy `predicate`.
    pub fn get_partial_verdict(&self, predicate: impl Fn(&[String]) -> bool) -> Verdict {
        if self.mismatches.is_empty() {
            return self.verdict;
        }
        // An aborted load, a missing control or an extra entry invalidates every step, even one that expects no skill.
        let is_relevant = |mismatch: &&Mismatch| {
            mismatch.is_aborted_load() || mismatch.rules.is_empty() || predicate(&mismatch.rules)
        };
        // A baseline lowers the scenario's verdict, but not those of its mismatches.
        evaluation::get_worst_verdict(self.mismatches.iter().filter(is_relevant)).min(self.verdict)
    }
}

/// A scenario and the subject to run it on.
pub type Job<'a> = (&'a dyn Subject, &'a NamedScenario);

/// Identifies the scenarios of a run, over all its shards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub targets: Vec<Target>,
    #[serde(rename = "scenarios")]
    pub scenario_count: u64,
    /// A hash of the scenarios' names and sources.
    digest: String,
}

impl Selection {
    pub fn from_jobs(jobs: &[Job]) -> Self {
        let mut targets: Vec<_> = jobs.iter().map(|(subject, _)| subject.target()).collect();
        targets.sort_by_key(|target| target.client.id);
        targets.dedup();
        let texts = jobs.iter().flat_map(|(_, scenario)| [scenario.name.as_str(), &scenario.text]);
        let digest = compute_stable_hash(texts.collect::<Vec<_>>().join("\n").as_bytes());
        Self { targets, scenario_count: jobs.len() as u64, digest: format!("{digest:016x}") }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    kind: String,
    format: u32,
    pub subject: String,
    /// The clients among the targets that files define.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    definitions: Vec<ClientDefinition>,
    pub selection: Selection,
    pub shard: Shard,
    /// Warnings about the accuracy of the rules for this subject.
    pub caveats: Vec<String>,
    pub summary: Summary,
    /// Derived from `results`.
    #[serde(skip_deserializing)]
    pub score: Score,
    /// Descriptions of the stale baseline entries.
    pub stale: Vec<String>,
    /// The scenarios that were found and that no shard ran.
    #[serde(default)]
    pub not_selected: Vec<Exclusion>,
    pub results: Vec<ScenarioResult>,
}

impl Run {
    pub fn new(subject: String, selection: Selection, shard: Shard, results: Vec<ScenarioResult>) -> Self {
        let caveats = selection.targets.iter().filter_map(|target| target.get_warning()).collect();
        Self {
            kind: KIND.into(),
            format: FORMAT,
            subject,
            definitions: crate::definition::list_stored_definitions(&selection.targets),
            selection,
            shard,
            caveats,
            summary: Summary::from_results(&results),
            score: Score::from_results(&results),
            stale: Vec::new(),
            not_selected: Vec::new(),
            results,
        }
    }

    /// Reads a saved run, and rejects one whose counts are inconsistent.
    pub fn read(path: &Path) -> Result<Self> {
        let mut run: Self = storage::read(path, KIND, FORMAT)?;
        let (path, stored_summary) = (path.to_owned(), run.summary);
        run.update_totals();
        let error = match (run.shard.count_items(run.selection.scenario_count), run.results.len() as u64) {
            (None, _) => RunError::InvalidShard { path, shard: run.shard },
            (Some(expected), actual) if expected != actual => RunError::WrongResultCount { path, expected, actual },
            _ if run.summary != stored_summary => RunError::WrongSummary { path },
            _ => return Ok(run),
        };
        Err(error.into())
    }

    /// Combines this shard with `other`, a shard of the same run.
    pub(crate) fn merge_shard(mut self, other: Self) -> Self {
        self.results.extend(other.results);
        self.results.sort_by(|a, b| a.name.cmp(&b.name));
        self.stale.extend(other.stale);
        self.stale.sort();
        self.stale.dedup();
        self.shard = Shard::WHOLE;
        self.update_totals();
        self
    }

    pub(crate) fn update_totals(&mut self) {
        self.summary = Summary::from_results(&self.results);
        self.score = Score::from_results(&self.results);
    }

    /// Whether any scenario has a verdict other than `unsupported`.
    pub fn has_evaluated_scenario(&self) -> bool {
        self.results.len() > self.summary.unsupported
    }

    /// Whether there is no `fail`, `error` or stale entry and, if `strict`, no `differs`.
    pub fn is_success(&self, strict: bool) -> bool {
        let Summary { fail, error, differs, .. } = self.summary;
        fail + error == 0 && (differs == 0 || !strict) && self.stale.is_empty()
    }
}

/// Runs `jobs` on the current thread pool. `on_finish` is called after each, even if the run is then interrupted.
pub fn run_jobs(
    jobs: &[Job],
    on_finish: impl Fn(&NamedScenario, ExecutionResult) + Sync,
) -> Result<Vec<ScenarioResult>> {
    let run_job = |(subject, scenario): &Job| {
        process::check_interrupt()?;
        let execution = subject.run_scenario(&scenario.name, &scenario.plan);
        let result = ScenarioResult::new(scenario, subject.target(), &execution);
        on_finish(scenario, execution);
        process::check_interrupt()?;
        Ok(result)
    };
    jobs.par_iter().with_max_len(1).map(run_job).collect()
}
