//! The model as a subject that observes only what each step checks, which makes a long scenario cheaper.

use std::collections::HashSet;

use skillsim_model::{Event, Outcome, Session, Target};
use skillsim_sim::Plan;
use skillsim_sim::plan::{ObservationKind, PlannedStep, sentinel};

use super::{Model, Subject};
use crate::capability::Capabilities;
use crate::observe::Observation;
use crate::protocol::{Entry, Report};
use crate::{Result, reference};

/// Gives the same verdicts as [`Model`]. Its observations are partial, so they cannot be recorded.
pub struct CheckedModel(pub Model);

impl Subject for CheckedModel {
    fn name(&self) -> String {
        self.0.name()
    }

    fn target(&self) -> Target {
        self.0.target()
    }

    fn capabilities(&self, terminal: bool) -> Result<Capabilities> {
        self.0.capabilities(terminal)
    }

    fn observe(&self, name: &str, plan: &Plan) -> Result<Vec<Observation>> {
        let checks_every_entry = plan.expected_names.allowed.is_some() || !plan.expected_names.controls.is_empty();
        if checks_every_entry || plan.host_files.is_some() {
            return self.0.observe(name, plan);
        }
        let mut idle_state = IdleState::default();
        let build_report = |step: &PlannedStep, session: &Session, outcome: &Outcome| {
            let is_idle = step.event == Event::Look && step.changes.is_empty();
            idle_state = if is_idle { std::mem::take(&mut idle_state) } else { IdleState::default() };
            idle_state.step_count += usize::from(is_idle);
            build_checked_report(step, session, outcome, &mut idle_state)
        };
        Ok(self.0.select_behavior(plan).trace_steps(plan, build_report))
    }
}

/// What stays the same during consecutive steps that only look.
#[derive(Default)]
struct IdleState {
    step_count: usize,
    /// The menu and the listing, each sorted by name.
    sorted_entries: Option<[Vec<Entry>; 2]>,
}

/// The part of the session's report that the checks of `step` depend on.
fn build_checked_report(step: &PlannedStep, session: &Session, outcome: &Outcome, idle: &mut IdleState) -> Report {
    let checks = || step.checks.iter().chain(&step.actual);
    let names: HashSet<_> = checks().map(|check| check.name.as_str()).filter(|name| !name.is_empty()).collect();
    let uses_listing = checks().any(|check| {
        check.kind == ObservationKind::Dropped
            || check.expected.0.iter().flatten().any(|value| value == sentinel::AS_LISTED)
    });
    let uses_context =
        checks().any(|check| matches!(check.kind, ObservationKind::Context | ObservationKind::Instructions));
    let build_report = |names| reference::build_partial_report(session, outcome, |_| None, names, uses_context);
    if uses_listing || idle.step_count < 2 {
        return build_report((!uses_listing).then_some(&names));
    }
    let sorted_entries = idle.sorted_entries.get_or_insert_with(|| {
        let Report { menu, listing, .. } = build_report(None);
        [menu, listing].map(|mut entries| {
            entries.sort_by(|left, right| left.name.cmp(&right.name));
            entries
        })
    });
    let [menu, listing] = sorted_entries.each_ref().map(|entries| {
        let find_entries = |&name: &&'_ str| {
            let range = entries.partition_point(|entry| entry.name.as_str() < name)
                ..entries.partition_point(|entry| entry.name.as_str() <= name);
            &entries[range]
        };
        names.iter().flat_map(find_entries).cloned().collect()
    });
    Report { menu, listing, ..build_report(Some(&HashSet::new())) }
}
