//! The problems that a team has accepted. An entry has no line number and no path outside the repository, so it is
//! valid after edits and in every clone.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use skillsim_conformance::storage::{self, FileKind, OutputFile, StoreError};
use skillsim_diagnostics::problems::{Problem, ProblemKind};

use super::report::Report;
use super::repository::get_repository_root;

const KIND: &str = FileKind::ScanBaseline.into_str();
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    kind: String,
    format: u32,
    problems: BTreeSet<Entry>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    path: String,
    kind: ProblemKind,
    client: String,
    /// Distinguishes the upload rules, of which one file can violate several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// Returns one entry for each client of each of `report.problems`.
pub fn collect_entries(report: &Report) -> BTreeSet<Entry> {
    list_entries(report, &report.problems).collect()
}

/// Like [`collect_entries`], with the notes and the suppressed problems, whose entries are not stale either.
pub fn collect_current_entries(report: &Report) -> BTreeSet<Entry> {
    [&report.problems, &report.notes, &report.suppressed]
        .into_iter()
        .flat_map(|list| list_entries(report, list))
        .collect()
}

fn list_entries(report: &Report, problems: &[Problem]) -> impl Iterator<Item = Entry> {
    problems.iter().flat_map(|problem| problem.clients.iter().map(|client| Entry::new(report, problem, client)))
}

impl Entry {
    fn new(report: &Report, problem: &Problem, client: &str) -> Self {
        let message = (problem.kind == ProblemKind::Upload).then(|| problem.message.to_string());
        Self { path: report.to_portable_path(&problem.path), kind: problem.kind, client: client.to_owned(), message }
    }

    /// Version 0.1.0 also wrote entries for files outside the repository.
    fn is_in_repository(&self) -> bool {
        !self.path.starts_with("~/") && skillsim_model::AbsolutePath::parse(&self.path).is_none()
    }

    /// Whether the scan of `report` covers this entry's path and client.
    fn is_evaluated_by(&self, report: &Report) -> bool {
        let mut clients = report.clients.iter().map(|target| target.client.id).chain(report.uploads.iter().copied());
        let path = get_repository_root(report.environment).join(&self.path);
        let is_scanned = path.is_within(report.environment.start_directory()) && !report.config.is_excluded(&path);
        self.is_in_repository() && is_scanned && clients.any(|client| client == self.client)
    }
}

impl Baseline {
    /// Reads `path`, or returns an empty baseline if it is `None`.
    pub fn read_or_new(path: Option<&Path>) -> Result<Self, StoreError> {
        let empty = Self { kind: KIND.to_owned(), format: FORMAT, problems: BTreeSet::new() };
        path.map_or(Ok(empty), |path| storage::read(path, KIND, FORMAT))
    }

    /// Replaces the entries that `repository_report` evaluated, and deletes those outside the repository.
    pub fn merge_report(&mut self, repository_report: &Report) {
        self.problems.retain(|entry| entry.is_in_repository() && !entry.is_evaluated_by(repository_report));
        self.problems.extend(collect_entries(repository_report));
    }

    /// Merges `repository_report` into the current contents of `output`.
    pub fn save_report(output: &OutputFile, repository_report: &Report) -> Result<(), StoreError> {
        output.update_contents(|path| {
            let mut baseline = Self::read_or_new(path)?;
            baseline.merge_report(repository_report);
            Ok(storage::format_json(&baseline))
        })
    }

    /// Moves the accepted problems of `report` to `report.known`. An evaluated entry that is not among
    /// `current_entries` is stale.
    pub fn apply_to_report(&self, report: &mut Report, current_entries: &BTreeSet<Entry>) {
        let stale = self.problems.difference(current_entries).filter(|entry| entry.is_evaluated_by(report));
        report.stale = stale.map(|entry| format!("{}: {} for {}", entry.path, entry.kind, entry.client)).collect();
        for problem in std::mem::take(&mut report.problems) {
            let is_known = |client: &&str| self.problems.contains(&Entry::new(report, &problem, client));
            let (known, new): (Vec<_>, Vec<_>) = problem.clients.iter().copied().partition(is_known);
            for (problems, clients) in [(&mut report.known, known), (&mut report.problems, new)] {
                problems.extend((!clients.is_empty()).then(|| Problem { clients, ..problem.clone() }));
            }
        }
    }
}
