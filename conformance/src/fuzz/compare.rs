//! Runs a generated session on a subject and on the model, and compares every observation.

use std::cell::LazyCell;
use std::fmt;
use std::ops::Range;

use skillsim_model::{Basis, BehaviorMode, ClientModel};
use skillsim_sim::generate::{self, Case, ScenarioStrategy};
use skillsim_sim::plan::{ObservationKind, Plan, sentinel};
use skillsim_sim::scenario::{RequiredCapability, Scenario};

use super::FuzzError;
use crate::capability::{self, Capability};
use crate::observe::{Key, Observation};
use crate::subject::Model;
use crate::{Result, Subject, library, process};

/// A disagreement counts only if it occurs in this many consecutive runs.
const CONFIRMATION_COUNT: usize = 3;
/// The number of sessions that are generated for one case number in search of one that the subject supports.
const MAX_CANDIDATE_COUNT: usize = 2000;

/// How far a subject may deviate from the model of the real client, beyond what `unspecified` rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tolerance {
    /// For the pinned real client, whose bundled text the model has measured.
    Exact,
    /// For another release of the real client, whose bundled text can be shorter or longer.
    OtherRelease,
    /// For an adapter, which may also follow the documentation where the real client does not.
    Adapter,
}

/// An observation of the subject that no accepted model has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub step_index: usize,
    pub key: Key,
    pub expected: Vec<String>,
    pub actual: Vec<String>,
}

impl Mismatch {
    /// Shrinking preserves this signature, so that it cannot drift to a different fault.
    fn get_signature(&self) -> (&Key, bool, bool) {
        (&self.key, self.expected.is_empty(), self.actual.is_empty())
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [expected, actual] = [&self.expected, &self.actual]
            .map(|values| if values.is_empty() { "nothing".to_owned() } else { values.join(", ") });
        write!(formatter, "{}: the model has {expected}, the subject {actual}", self.key)
    }
}

/// Keeps the mismatches of the earliest step. Later ones are usually its consequences.
pub(super) fn retain_first_step(mut mismatches: Vec<Mismatch>) -> Vec<Mismatch> {
    mismatches.truncate(mismatches.partition_point(|mismatch| mismatch.step_index == mismatches[0].step_index));
    mismatches
}

#[derive(Clone, Debug)]
pub enum Comparison {
    Agrees,
    /// The subject disagreed or failed, and agreed in a later run.
    Unconfirmed,
    /// The mismatches are sorted by step, and there is at least one.
    Disagrees(Vec<Mismatch>),
}

pub struct Comparer<'s> {
    pub(super) subject: &'s dyn Subject,
    pub(super) tolerance: Tolerance,
    /// Findings report the values of the first model.
    accepted_models: Vec<Model>,
    /// The indices of the models that differ from the first only in one `unspecified` rule.
    unspecified_variants: Range<usize>,
}

impl<'s> Comparer<'s> {
    pub fn new(subject: &'s dyn Subject, tolerance: Tolerance) -> Self {
        let target = subject.target();
        let modes = [BehaviorMode::Actual, BehaviorMode::Documented];
        let (mut accepted_models, mut unspecified_variants) = (Vec::new(), 0..0);
        for mode in modes.into_iter().take(if tolerance == Tolerance::Adapter { 2 } else { 1 }) {
            let model = ClientModel::new(target, mode);
            let resized = if tolerance == Tolerance::Exact { Vec::new() } else { model.list_size_variants().into() };
            accepted_models.extend([model].into_iter().chain(resized).map(Model));
            let first_variant = accepted_models.len();
            let rules = target.client.rules().iter().filter(|rule| rule.basis == Basis::Unspecified);
            accepted_models.extend(rules.map(|rule| Model(ClientModel::new(target, mode).with_mutation(*rule))));
            if mode == BehaviorMode::Actual {
                unspecified_variants = first_variant..accepted_models.len();
            }
        }
        Self { subject, tolerance, accepted_models, unspecified_variants }
    }

    /// Returns the first case for `seed` and `case_number` that the subject supports, without its unsupported steps.
    pub fn find_supported_case(&self, strategy: ScenarioStrategy, seed: u64, case_number: u64) -> Result<Case> {
        let declared = self.subject.capabilities(false)?;
        let levels = [
            (Capability::Discovery, RequiredCapability::Discovery),
            (Capability::Scanning, RequiredCapability::Scanning),
            (Capability::Parsing, RequiredCapability::Parsing),
        ];
        let no_supported_case = || FuzzError::NoSupportedCase { subject: self.subject.name() };
        let (_, level) =
            levels.into_iter().find(|(level, _)| declared.contains(level)).ok_or_else(no_supported_case)?;
        let cases = strategy.with_required_capability(level).generate_cases(seed, case_number);
        for Case { mut scenario, plan } in cases.take(MAX_CANDIDATE_COUNT) {
            let declared = self.subject.capabilities(plan.options.terminal)?;
            let mut events = plan.steps.iter().map(|step| Capability::for_event(&step.event));
            scenario.steps.retain(|_| {
                events.next().is_some_and(|required| declared.is_superset(&required.into_iter().collect()))
            });
            let is_supported = |case: &Case| {
                capability::find_missing_capabilities(&capability::get_required_capabilities(&case.plan), &declared)
                    .is_empty()
            };
            if let Some(case) = Case::new(scenario).filter(is_supported) {
                return Ok(case);
            }
        }
        Err(no_supported_case().into())
    }

    pub fn compare_plan(&self, plan: &Plan) -> Result<Comparison> {
        let mut run_count = 0;
        loop {
            process::check_interrupt()?;
            run_count += 1;
            match self.find_mismatches(plan) {
                Ok(mismatches) if mismatches.is_empty() => {
                    return Ok(if run_count == 1 { Comparison::Agrees } else { Comparison::Unconfirmed });
                }
                result if run_count == CONFIRMATION_COUNT => return result.map(Comparison::Disagrees),
                _ => {}
            }
        }
    }

    pub(crate) fn find_mismatches(&self, plan: &Plan) -> Result<Vec<Mismatch>> {
        let mut declared = self.subject.capabilities(plan.options.terminal)?;
        let reports_loaded = library::reports_loaded(&declared);
        if reports_loaded {
            declared.extend([Capability::Menu, Capability::Listing]);
        }
        let actual_trace = self.subject.observe("generated", plan)?;
        let expected_trace = self.accepted_models[0].trace_plan(plan);
        let traces = LazyCell::new(|| Vec::from_iter(self.accepted_models.iter().map(|model| model.trace_plan(plan))));
        let mut mismatches = Vec::new();
        for (step_index, (expected, actual)) in expected_trace.iter().zip(&actual_trace).enumerate() {
            for key in expected.find_differences(actual, &declared) {
                let values = actual.get(key);
                // A library has no bundled skills.
                let is_bundled = plan.required_capability != RequiredCapability::Discovery
                    && expected.get(key) == [sentinel::BUNDLED];
                let is_accepted = is_bundled
                    || expected.omits_bundled_skill(plan.client, key, values)
                    || reports_loaded && is_accepted_as_loaded(expected, key, values)
                    || traces.iter().any(|trace| trace[step_index].get(key) == values)
                    || self.is_unspecified(&traces, step_index, key, values);
                if !is_accepted {
                    let (expected, actual) = (expected.get(key).to_vec(), values.to_vec());
                    mismatches.push(Mismatch { step_index, key: key.clone(), expected, actual });
                }
            }
        }
        Ok(mismatches)
    }

    /// Whether `unspecified` rules allow `actual`, although no single accepted model has it.
    fn is_unspecified(&self, traces: &[Vec<Observation>], step_index: usize, key: &Key, actual: &[String]) -> bool {
        let get_history = |index: usize| traces[index][..=step_index].iter().map(|observation| observation.get(key));
        let mut deciding_variants =
            self.unspecified_variants.clone().filter(|index| get_history(*index).ne(get_history(0)));
        match self.tolerance {
            // An adapter can combine its choices for several rules, so a key that one of them decides is not compared.
            Tolerance::Adapter => deciding_variants.next().is_some(),
            // A race can end differently at each scan, and a listing keeps what an earlier scan added.
            _ => {
                matches!(key.kind, ObservationKind::Listing | ObservationKind::Says)
                    && deciding_variants
                        .any(|index| get_history(index).chain(get_history(0)).any(|value| value == actual))
            }
        }
    }

    /// Returns the smallest case that still has one of `mismatches`, which are of one step, and its mismatches.
    pub(super) fn shrink_case(&self, case: Case, mismatches: Vec<Mismatch>) -> (Case, Vec<Mismatch>) {
        let is_similar = |new: &Mismatch| mismatches.iter().any(|old| old.get_signature() == new.get_signature());
        let is_failing = |smaller: &Case| {
            !process::is_interrupted()
                && self.find_mismatches(&smaller.plan).is_ok_and(|new| new.iter().any(is_similar))
        };
        let steps = case.scenario.steps[..=mismatches[0].step_index].to_vec();
        let truncated = Case::new(Scenario { steps, ..case.scenario.clone() }).unwrap_or_else(|| case.clone());
        let smallest = generate::shrink_case(truncated, is_failing);
        // Each candidate ran only once, so the result needs confirmation.
        match self.compare_plan(&smallest.plan) {
            Ok(Comparison::Disagrees(confirmed)) => (smallest, retain_first_step(confirmed)),
            _ => (case, mismatches),
        }
    }
}

/// `loaded` stands for both the menu and the listing. Where the model's two differ for a name, either is accepted.
fn is_accepted_as_loaded(expected: &Observation, key: &Key, actual: &[String]) -> bool {
    let [menu, listing] = [ObservationKind::Menu, ObservationKind::Listing]
        .map(|kind| expected.get(&Key { kind, name: key.name.clone() }));
    match key.kind {
        ObservationKind::Menu | ObservationKind::Listing => actual == menu || actual == listing,
        ObservationKind::Says => menu != listing,
        ObservationKind::Scoped => true,
        _ => false,
    }
}
