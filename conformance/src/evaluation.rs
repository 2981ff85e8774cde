//! Compares observations with a plan's expectations, and assigns verdicts.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use skillsim_model::{Basis, Event, Release};
use skillsim_sim::Plan;
use skillsim_sim::plan::{Check, ObservationKind, PlannedStep, sentinel, to_scenario_path};

use crate::observe::{Key, Observation};

/// Prefixes the error of an aborted load in [`Mismatch::actual`].
pub(crate) const ABORTED: &str = "aborted";

/// Ordered from best to worst. Only `pass` counts as passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Pass,
    /// The scenario requires a capability that the adapter did not declare.
    Unsupported,
    /// A declared deviation of the real client, or exactly the outcome in the user's baseline.
    Known,
    /// The subject violates a rule that no documentation requires.
    Differs,
    Fail,
    /// A crash, a timeout or an invalid reply.
    Error,
}

impl Verdict {
    /// In the order of reports.
    pub const ALL: [Self; 6] = [Self::Pass, Self::Fail, Self::Differs, Self::Known, Self::Unsupported, Self::Error];

    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// One unmet expectation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mismatch {
    /// Starts at 1.
    pub step: usize,
    pub action: String,
    pub key: Key,
    /// The allowed outcomes.
    pub expected: Vec<Vec<String>>,
    #[serde(rename = "seen")]
    pub actual: Vec<String>,
    /// The start of each description or body that had no marker.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excerpts: Vec<String>,
    /// Empty if the step cites none, and for a mismatch with `exact` or `controls`.
    pub rules: Vec<String>,
    pub verdict: Verdict,
}

impl Mismatch {
    /// Creates a `fail` that cites no rule.
    fn new(plan: &Plan, step_index: usize, key: Key, expected: Vec<Vec<String>>, actual: Vec<String>) -> Self {
        let (step, action) = (step_index + 1, describe_event(&plan.steps[step_index].event));
        Self { step, action, key, expected, actual, excerpts: Vec::new(), rules: Vec::new(), verdict: Verdict::Fail }
    }

    pub fn is_aborted_load(&self) -> bool {
        self.key.kind == ObservationKind::Load
    }
}

/// Returns the expectations of `plan` that `observations`, one for each step, do not meet.
pub fn find_mismatches(plan: &Plan, release: Release, observations: &[Observation]) -> Vec<Mismatch> {
    let mut mismatches = find_step_mismatches(plan, release, observations);
    if !mismatches.iter().any(Mismatch::is_aborted_load) {
        mismatches.extend(find_extra_entries(plan, observations, &mismatches));
        mismatches.extend(find_missing_controls(plan, observations, &mismatches));
    }
    for mismatch in mismatches.iter_mut().filter(|mismatch| mismatch.key.kind != ObservationKind::Says) {
        let key = Key::new(ObservationKind::Excerpt, &mismatch.key.name);
        mismatch.excerpts = observations[mismatch.step - 1].get(&key).to_vec();
    }
    mismatches
}

fn find_step_mismatches(plan: &Plan, release: Release, observations: &[Observation]) -> Vec<Mismatch> {
    let load_key = Key::new(ObservationKind::Load, "");
    let mut mismatches = Vec::new();
    for (index, (step, observation)) in plan.steps.iter().zip(observations).enumerate() {
        let create_mismatch = |key, expected, actual, verdict| Mismatch {
            rules: step.rules.iter().map(|rule| rule.id.to_owned()).collect(),
            verdict,
            ..Mismatch::new(plan, index, key, expected, actual)
        };
        if let Some(error) = observation.get(&load_key).first().filter(|_| !step.checks.is_empty()) {
            let actual = vec![format!("{ABORTED}: {error}")];
            let expected = vec![vec!["completed".to_owned()]];
            let has_controls = !plan.expected_names.controls.is_empty();
            let verdict = if has_controls { Verdict::Fail } else { get_failure_verdict(step) };
            mismatches.push(create_mismatch(load_key.clone(), expected, actual, verdict));
            continue;
        }
        for check in step.checks.iter().filter(|check| !is_met(check, step, observation)) {
            let is_known = is_known_deviation(step, release, observation);
            let verdict = if is_known { Verdict::Known } else { get_failure_verdict(step) };
            let actual = get_actual_values(check, observation);
            mismatches.push(create_mismatch(to_key(check), check.expected.0.clone(), actual, verdict));
        }
    }
    mismatches
}

/// The entries of the listing and then of the menu, except those of only bundled skills.
fn list_fixture_entries(observation: &Observation) -> impl Iterator<Item = (&Key, &Vec<String>)> {
    let list_entries = move |kind| observation.0.iter().filter(move |(key, _)| key.kind == kind);
    let entries = list_entries(ObservationKind::Listing).chain(list_entries(ObservationKind::Menu));
    entries.filter(|(_, values)| values.iter().any(|value| value != sentinel::BUNDLED))
}

/// With `exact`, returns one mismatch for each name that is not allowed and that `step_mismatches` do not report.
fn find_extra_entries(plan: &Plan, observations: &[Observation], step_mismatches: &[Mismatch]) -> Vec<Mismatch> {
    let Some(allowed_names) = &plan.expected_names.allowed else { return Vec::new() };
    // Any optional rule of the scenario may be the one that excludes the entry.
    let verdict = plan.steps.iter().map(get_failure_verdict).min().unwrap_or(Verdict::Fail);
    let mut reported_names: HashSet<_> = step_mismatches.iter().map(|mismatch| &mismatch.key.name).collect();
    let mut mismatches = Vec::new();
    for (index, observation) in observations.iter().enumerate() {
        for (key, values) in list_fixture_entries(observation) {
            if !allowed_names.contains(&key.name) && reported_names.insert(&key.name) {
                let mismatch = Mismatch::new(plan, index, key.clone(), vec![Vec::new()], values.clone());
                mismatches.push(Mismatch { verdict, ..mismatch });
            }
        }
    }
    mismatches
}

fn find_missing_controls(plan: &Plan, observations: &[Observation], others: &[Mismatch]) -> Option<Mismatch> {
    let create_mismatch =
        |expected| Mismatch::new(plan, 0, Key::new(ObservationKind::Controls, ""), vec![expected], Vec::new());
    let entries = observations.iter().flat_map(list_fixture_entries);
    let loaded_names: HashSet<_> =
        entries.filter(|(_, values)| **values != [sentinel::UNMARKED]).map(|(key, _)| &key.name).collect();
    let missing_names: Vec<_> =
        plan.expected_names.controls.iter().filter(|name| !loaded_names.contains(name)).cloned().collect();
    if !missing_names.is_empty() {
        return Some(create_mismatch(missing_names));
    }
    // Where the steps name the control, a subject that reports nothing must not score on those that expect nothing.
    let is_vacuous = plan.expected_names.allowed.is_some()
        && !others.is_empty()
        && plan.steps.len() > 1
        && observations.iter().all(|observation| observation.0.is_empty());
    is_vacuous.then(|| Mismatch { verdict: get_worst_verdict(others), ..create_mismatch(vec!["any skill".to_owned()]) })
}

pub fn get_worst_verdict<'m>(mismatches: impl IntoIterator<Item = &'m Mismatch>) -> Verdict {
    mismatches.into_iter().map(|mismatch| mismatch.verdict).max().unwrap_or(Verdict::Pass)
}

fn to_key(check: &Check) -> Key {
    Key { kind: check.kind, name: check.name.clone() }
}

fn get_actual_values(check: &Check, observation: &Observation) -> Vec<String> {
    if check.kind == ObservationKind::Dropped {
        let entries =
            observation.0.iter().filter(|(_, values)| values.iter().any(|value| value == sentinel::NAME_ONLY));
        return entries
            .filter(|(key, _)| key.kind == ObservationKind::Listing)
            .map(|(key, _)| key.name.clone())
            .collect();
    }
    let values = observation.get(&to_key(check));
    // An observation omits a description that consists of only its marker.
    let get_listing = || observation.get(&Key { kind: ObservationKind::Listing, name: check.name.clone() });
    let is_file_label = |value: &String| value.contains('/') || value.ends_with(".md");
    if check.kind == ObservationKind::Says && values.is_empty() && get_listing().iter().any(is_file_label) {
        return vec!["{{about}}".to_owned()];
    }
    values.to_vec()
}

fn is_met(check: &Check, step: &PlannedStep, observation: &Observation) -> bool {
    let actual = get_actual_values(check, observation);
    let is_match = |(expected, actual): (&String, &String)| match check.kind {
        ObservationKind::Runs if expected == sentinel::AS_LISTED => is_listed_file(actual, &step.event, observation),
        ObservationKind::Text | ObservationKind::Says => matches_wildcards(expected, actual),
        _ => expected == actual,
    };
    check.expected.0.iter().any(|outcome| outcome.len() == actual.len() && outcome.iter().zip(&actual).all(is_match))
}

/// Whether `label` is the file that the listing, or else the menu, has under a name that `event` invokes.
fn is_listed_file(label: &str, event: &Event, observation: &Observation) -> bool {
    let Event::Turn { text, call, .. } = event else { return false };
    let command = call.as_ref().map_or(text.split(' ').next().unwrap_or_default(), |call| &call.name);
    let mut entries = list_fixture_entries(observation).filter(|(key, _)| command.ends_with(&key.name));
    entries.any(|(_, values)| values.iter().any(|value| value == label))
}

fn matches_wildcards(pattern: &str, text: &str) -> bool {
    let Some((prefix, rest)) = pattern.split_once(sentinel::WILDCARD) else { return pattern == text };
    let (middle, suffix) = rest.rsplit_once(sentinel::WILDCARD).unwrap_or(("", rest));
    let inner_text = text.strip_prefix(prefix).and_then(|text| text.strip_suffix(suffix));
    let skip_parts =
        |text| middle.split(sentinel::WILDCARD).try_fold(text, |text: &str, part| Some(text.split_once(part)?.1));
    inner_text.and_then(skip_parts).is_some()
}

/// Whether `observation` is what `step` declares that the real client does at `release`, contrary to its docs.
fn is_known_deviation(step: &PlannedStep, release: Release, observation: &Observation) -> bool {
    let is_declared = !step.actual.is_empty() && step.rules.iter().any(|rule| rule.get_deviation(release).is_some());
    is_declared && step.actual.iter().all(|check| is_met(check, step, observation))
}

/// A step that cites any optional rule only `differs`. An unspecified rule is not optional: it lists every allowed outcome.
pub(crate) fn get_failure_verdict(step: &PlannedStep) -> Verdict {
    let is_required = step.rules.iter().all(|rule| matches!(rule.basis, Basis::Documented | Basis::Unspecified));
    if is_required { Verdict::Fail } else { Verdict::Differs }
}

/// Returns the `do` field of `event` in the protocol.
pub fn get_event_name(event: &Event) -> String {
    serde_json::json!(event)["do"].as_str().unwrap_or_default().to_owned()
}

/// Returns a one-line summary of `event`.
pub fn describe_event(event: &Event) -> String {
    match event {
        Event::Turn { text, call, shell } => {
            let call = call.iter().map(|call| format!(", call {} {}", call.name, call.args).trim_end().to_owned());
            format!("type {text}")
                + &call.chain(shell.iter().map(|command| format!(", shell {command}"))).collect::<String>()
        }
        Event::Delegate { agent } => format!("delegate {agent}"),
        other => {
            let name = get_event_name(other);
            other
                .clone()
                .paths_mut()
                .iter()
                .take(3)
                .fold(name, |text, path| format!("{text} {}", to_scenario_path(path)))
        }
    }
}
