//! A user's list of known failures, each with its exact outcome, and of the capabilities that the subject declared.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Subject;
use crate::capability::{self, Capabilities, Capability};
use crate::evaluation::{self, Mismatch, Verdict};
use crate::library;
use crate::observe::Key;
use crate::run::{Run, ScenarioResult};
use crate::storage::{self, FileKind, OutputFile, StoreError};
use crate::suite::EmbeddedIndex;

const KIND: &str = FileKind::Baseline.into_str();
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    kind: String,
    format: u32,
    scenarios: BTreeMap<String, Vec<KnownMismatch>>,
    /// By client id. Absent from files that version 0.1.0 wrote.
    #[serde(default)]
    capabilities: BTreeMap<String, Capabilities>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KnownMismatch {
    step: usize,
    key: Key,
    #[serde(rename = "seen")]
    actual: Vec<String>,
}

/// What a baseline needs to know about a run besides its results.
#[derive(Debug)]
pub struct RunScope {
    /// By client id, for each subject that answered `hello`.
    capabilities: BTreeMap<&'static str, Capabilities>,
    embedded_index: EmbeddedIndex,
}

impl RunScope {
    pub fn new<'s>(subjects: impl IntoIterator<Item = &'s dyn Subject>, embedded_index: EmbeddedIndex) -> Self {
        let get_capabilities = |subject: &dyn Subject| {
            let declared = &subject.capabilities(false).ok()? | &subject.capabilities(true).ok()?;
            Some((subject.target().client.id, declared))
        };
        Self { capabilities: subjects.into_iter().filter_map(get_capabilities).collect(), embedded_index }
    }
}

/// Returns the entry that would make `result` known, if it is `fail` or `differs`.
fn to_entry(result: &ScenarioResult) -> Option<Vec<KnownMismatch>> {
    let to_known_mismatch = |mismatch: &Mismatch| KnownMismatch {
        step: mismatch.step,
        key: mismatch.key.clone(),
        // The text of an exception may differ from run to run.
        actual: if mismatch.is_aborted_load() { vec![evaluation::ABORTED.into()] } else { mismatch.actual.clone() },
    };
    let is_failure = matches!(result.verdict, Verdict::Fail | Verdict::Differs);
    is_failure.then(|| result.mismatches.iter().map(to_known_mismatch).collect())
}

fn find_lost_capabilities(previous: &Capabilities, current: &Capabilities) -> Capabilities {
    let mut required = previous.clone();
    // `loaded` is checked as both the menu and the listing, so declaring only one of them loses the other.
    if library::reports_loaded(previous) && !library::reports_loaded(current) {
        required.extend([Capability::Menu, Capability::Listing]);
    }
    capability::find_missing_capabilities(&required, current)
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        storage::read(path, KIND, FORMAT)
    }

    /// Reads `path`, or returns an empty baseline if it is `None`.
    pub fn read_or_new(path: Option<&Path>) -> Result<Self, StoreError> {
        let (scenarios, capabilities) = Default::default();
        path.map_or(Ok(Self { kind: KIND.into(), format: FORMAT, scenarios, capabilities }), Self::read)
    }

    /// Replaces the entries of the scenarios that `run` evaluated, and deletes those of removed embedded scenarios.
    pub fn merge_run(&mut self, run: &Run, scope: &RunScope) {
        self.scenarios.retain(|name, _| !scope.embedded_index.is_removed(name));
        for result in &run.results {
            if matches!(result.verdict, Verdict::Error | Verdict::Unsupported) {
                continue;
            }
            match to_entry(result) {
                Some(entry) => self.scenarios.insert(result.name.clone(), entry),
                None => self.scenarios.remove(&result.name),
            };
            if let Some((client_id, declared)) = scope.capabilities.get_key_value(result.target.client.id) {
                self.capabilities.insert((*client_id).to_owned(), declared.clone());
            }
        }
    }

    /// Merges `run` into the current contents of `output`.
    pub fn save_run(output: &OutputFile, run: &Run, scope: &RunScope) -> Result<(), StoreError> {
        output.update_contents(|path| {
            let mut baseline = Self::read_or_new(path)?;
            baseline.merge_run(run, scope);
            Ok(storage::format_json(&baseline))
        })
    }

    /// Changes each result of `run` that matches its entry to `known`, and adds the stale entries to `run.stale`.
    pub fn apply_to_run(&self, run: &mut Run, scope: &RunScope) {
        for (client_id, current) in &scope.capabilities {
            let previous = self.capabilities.get(*client_id);
            let lost = previous.map(|previous| find_lost_capabilities(previous, current)).unwrap_or_default();
            run.stale.extend(lost.iter().map(|lost| format!("the capability `{lost}` is no longer declared")));
        }
        let mut results: HashMap<_, _> = run.results.iter_mut().map(|result| (result.name.clone(), result)).collect();
        let has_capabilities = |result: &ScenarioResult| self.capabilities.contains_key(result.target.client.id);
        for (name, entry) in &self.scenarios {
            let reason = match results.get_mut(name) {
                Some(result) if to_entry(result).as_ref() == Some(entry) => {
                    result.verdict = Verdict::Known;
                    continue;
                }
                Some(result) if matches!(result.verdict, Verdict::Pass | Verdict::Known) => "no longer fails",
                // Without stored capabilities, this is the only evidence that one was lost.
                Some(result) if result.verdict == Verdict::Unsupported && !has_capabilities(result) => {
                    "is no longer supported"
                }
                None if scope.embedded_index.is_removed(name) => "matches no scenario",
                _ => continue,
            };
            run.stale.push(format!("{name} {reason}"));
        }
        run.update_totals();
    }
}
