//! Runs generated sessions, to check the properties of the model or to compare a subject with the model.

mod baseline;
mod compare;
mod coverage;
mod finding;
mod scheduler;

use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;
use skillsim_model::{BehaviorMode, ClientModel, RuleTrace, Target};
use skillsim_sim::generate::{Case, ScenarioStrategy, collisions};
use skillsim_sim::properties;

pub use self::baseline::FuzzBaseline;
pub use self::compare::{Comparer, Comparison, Mismatch, Tolerance};
pub use self::coverage::RuleCoverage;
use self::finding::Failure;
pub use self::finding::{Finding, write_new_file};
use crate::Result;
use crate::storage::OutputFile;
use crate::suite::Shard;

/// One session in this many also runs on disk.
const DISK_CHECK_INTERVAL: u64 = 500;
/// From this many sessions per client, a rule that no session reaches is a finding.
const FULL_COVERAGE_SESSION_COUNT: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FuzzError {
    #[error("there is no generator for {client}")]
    NoGenerator { client: &'static str },
    #[error("the generator made no valid session for case {case_number}")]
    NoValidCase { case_number: u64 },
    #[error("{subject} supports no generated session: declare the capability `parsing`, `scanning` or `discovery`")]
    NoSupportedCase { subject: String },
    #[error("--collisions is for {}, not {client}", collisions::CLIENT)]
    CollisionsUnsupported { client: &'static str },
    #[error("no session ran: the case count is 0, or the shard is empty")]
    NoSessions,
}

#[derive(Clone, Copy, Debug)]
pub enum CaseSource {
    Random {
        case_count: u64,
        density: u8,
    },
    /// See [`collisions`].
    Collisions,
}

pub enum BaselineMode {
    None,
    /// Mismatches in the baseline are not findings.
    Apply(FuzzBaseline),
    /// Every mismatch is written to the file, and none is a finding.
    Write(OutputFile),
}

/// The configuration of a run.
pub struct Fuzzer<'s> {
    /// Case `n` is a session of target `n` modulo their number. With a comparer, this is the subject's target alone.
    pub targets: Vec<Target>,
    /// Without a comparer, the run checks the properties of the model.
    pub comparer: Option<Comparer<'s>>,
    pub source: CaseSource,
    pub seed: u64,
    pub shard: Shard,
    pub max_finding_count: usize,
    pub shrinks: bool,
    pub output_directory: PathBuf,
    pub baseline: BaselineMode,
}

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    format: u32,
    pub subject: String,
    pub seed: u64,
    #[serde(rename = "cases")]
    pub case_count: usize,
    #[serde(rename = "steps_compared")]
    pub step_count: usize,
    #[serde(rename = "disagreements")]
    pub finding_count: usize,
    /// The number of sessions that disagreed or failed, and agreed in a later run.
    #[serde(rename = "unconfirmed")]
    pub unconfirmed_count: usize,
    /// The number of sessions whose mismatches are all in the baseline.
    #[serde(rename = "known")]
    pub known_count: usize,
    /// The cases for which the baseline has a mismatch that no longer occurs.
    #[serde(rename = "stale")]
    pub stale_cases: Vec<u64>,
    pub findings: Vec<Finding>,
    #[serde(flatten)]
    pub coverage: RuleCoverage,
    #[serde(rename = "caveats")]
    pub warnings: Vec<String>,
}

impl Summary {
    pub fn is_success(&self) -> bool {
        self.findings.is_empty() && self.stale_cases.is_empty() && self.coverage.unreached_rules.is_empty()
    }
}

#[derive(Default)]
struct CaseResult<'f> {
    number: u64,
    step_count: usize,
    applied_rules: RuleTrace,
    is_unconfirmed: bool,
    is_known: bool,
    is_stale: bool,
    /// The session id and its mismatches, in [`BaselineMode::Write`].
    baseline_entry: Option<(String, Vec<Mismatch>)>,
    failure: Option<Box<(Case, Failure<'f>)>>,
}

impl Fuzzer<'_> {
    /// Returns the number of cases in this shard.
    pub fn count_cases(&self) -> u64 {
        self.count_all_cases().saturating_sub(self.shard.index - 1).div_ceil(self.shard.count)
    }

    fn count_all_cases(&self) -> u64 {
        match self.source {
            CaseSource::Random { case_count, .. } => case_count,
            CaseSource::Collisions => collisions::COUNT,
        }
    }

    /// Calls `report_case` after each case, with its number and whether it failed.
    pub fn run(&self, report_case: impl Fn(u64, bool) + Sync) -> Result<Summary> {
        let models: Vec<_> =
            self.targets.iter().map(|target| ClientModel::new(*target, BehaviorMode::Actual)).collect();
        let get_model = |number: u64| &models[(number % models.len() as u64) as usize];
        let is_failure = |result: &CaseResult| result.failure.is_some();
        let run_case =
            |number| self.run_case(number, get_model(number)).inspect(|result| report_case(number, is_failure(result)));
        let results =
            scheduler::run_cases(self.count_all_cases(), self.shard, self.max_finding_count, run_case, is_failure)?;
        if results.is_empty() {
            return Err(FuzzError::NoSessions.into());
        }
        if let BaselineMode::Write(file) = &self.baseline {
            FuzzBaseline::update_file(file, &Vec::from_iter(results.iter().flat_map(|result| &result.baseline_entry)))?;
        }
        let mut summary = Summary {
            format: 1,
            subject: self.comparer.as_ref().map_or("the properties".to_owned(), |comparer| comparer.subject.name()),
            seed: self.seed,
            case_count: results.len(),
            step_count: results.iter().map(|result| result.step_count).sum(),
            unconfirmed_count: results.iter().filter(|result| result.is_unconfirmed).count(),
            known_count: results.iter().filter(|result| result.is_known).count(),
            stale_cases: results.iter().filter(|result| result.is_stale).map(|result| result.number).collect(),
            warnings: self.targets.iter().filter_map(|target| target.get_warning()).collect(),
            ..Summary::default()
        };
        for model in &models {
            let results: Vec<_> =
                results.iter().filter(|result| get_model(result.number).target == model.target).collect();
            summary.coverage.add_sessions(model, results.iter().map(|result| &result.applied_rules));
            if self.comparer.is_none() && results.len() >= FULL_COVERAGE_SESSION_COUNT {
                let cases = results.par_iter().filter_map(|result| self.generate_case(result.number, model).ok());
                summary.coverage.classify_unapplied_rules(model.target, cases);
            }
        }
        let failures: Vec<_> =
            results.into_iter().filter_map(|result| Some((result.number, *result.failure?))).collect();
        let save_finding = |(number, (case, failure))| self.save_finding(number, get_model(number), case, failure);
        summary.findings = failures.into_par_iter().with_max_len(1).map(save_finding).collect::<Result<_>>()?;
        summary.finding_count = summary.findings.len();
        Ok(summary)
    }

    fn generate_case(&self, case_number: u64, model: &ClientModel) -> Result<Case> {
        let client = model.target.client;
        let case = match self.source {
            CaseSource::Collisions if client.id == collisions::CLIENT => collisions::create_case(case_number),
            CaseSource::Collisions => return Err(FuzzError::CollisionsUnsupported { client: client.id }.into()),
            CaseSource::Random { density, .. } => {
                let strategy = ScenarioStrategy::from_client(client)
                    .ok_or(FuzzError::NoGenerator { client: client.id })?
                    .with_density(density);
                match &self.comparer {
                    Some(comparer) => return comparer.find_supported_case(strategy, self.seed, case_number),
                    None => strategy.with_unspecified_inputs().generate_cases(self.seed, case_number).next(),
                }
            }
        };
        Ok(case.ok_or(FuzzError::NoValidCase { case_number })?)
    }

    fn run_case(&self, number: u64, model: &ClientModel) -> Result<CaseResult<'_>> {
        let case = self.generate_case(number, model)?;
        let mut result = CaseResult { number, step_count: case.plan.steps.len(), ..CaseResult::default() };
        let checks_disk = self.comparer.is_none() && number.is_multiple_of(DISK_CHECK_INTERVAL);
        let violation = properties::check_properties(model, &case.plan, checks_disk)
            .map(|rules| result.applied_rules = rules)
            .err();
        let failure = match self.comparer.as_ref().map(|comparer| (comparer, comparer.compare_plan(&case.plan))) {
            None => violation.map(Failure::Violation),
            // An error in the first case usually means that the subject cannot start at all.
            Some((_, Err(error))) if number == 0 => return Err(error),
            Some((_, Err(error))) => Some(Failure::SubjectError(error)),
            Some((comparer, Ok(comparison))) => {
                result.is_unconfirmed = matches!(comparison, Comparison::Unconfirmed);
                let mismatches =
                    if let Comparison::Disagrees(mismatches) = comparison { mismatches } else { Vec::new() };
                let new_mismatches = self.apply_baseline(&case, mismatches, &mut result);
                (!new_mismatches.is_empty()).then_some(Failure::Mismatches(comparer, new_mismatches))
            }
        };
        result.failure = failure.map(|failure| Box::new((case, failure)));
        Ok(result)
    }

    /// Returns the `mismatches` that are findings, and records the others in `result`.
    fn apply_baseline(&self, case: &Case, mismatches: Vec<Mismatch>, result: &mut CaseResult) -> Vec<Mismatch> {
        let (session_id, has_mismatches) =
            (format!("{}/{}", case.plan.client.id, case.plan.compute_digest()), !mismatches.is_empty());
        let mut new_mismatches = Vec::new();
        match &self.baseline {
            BaselineMode::None => new_mismatches = mismatches,
            BaselineMode::Apply(baseline) => {
                (new_mismatches, result.is_stale) = baseline.filter_mismatches(&session_id, &mismatches)
            }
            BaselineMode::Write(_) => result.baseline_entry = Some((session_id, mismatches)),
        }
        result.is_known = has_mismatches && new_mismatches.is_empty();
        new_mismatches
    }
}
