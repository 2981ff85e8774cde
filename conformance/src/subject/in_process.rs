//! Subjects that need no other process.

use std::panic::{self, AssertUnwindSafe};

use skillsim_model::{BehaviorMode, ClientModel, Outcome, Session, Target};
use skillsim_sim::filesystem::{FixtureContext, TempFileSystem};
use skillsim_sim::plan::PlannedStep;
use skillsim_sim::{ModelRunner, Plan};

use super::{Subject, SubjectError};
use crate::capability::{Capabilities, Capability};
use crate::observe::{self, MarkerIndex, Observation};
use crate::protocol::Report;
use crate::{Adapter, Result, SessionStage, reference};

/// The reference model, in a fixture in memory.
pub struct Model(pub ClientModel);

impl Model {
    /// The model with the behavior that `plan` expects.
    pub(super) fn select_behavior(&self, plan: &Plan) -> Self {
        let expects_actual = plan.expects_actual_behavior && plan.rules().next().is_none();
        Self(if expects_actual { ClientModel::new(self.0.target, BehaviorMode::Actual) } else { self.0 })
    }

    pub fn trace_plan(&self, plan: &Plan) -> Vec<Observation> {
        if let Some(host_files) = &plan.host_files {
            return observe::trace_model_on_host(&self.0, plan, host_files);
        }
        self.trace_steps(plan, |_, session, outcome| reference::build_session_report(session, outcome))
    }

    pub(super) fn trace_steps(
        &self,
        plan: &Plan,
        mut build_report: impl FnMut(&PlannedStep, &Session, &Outcome) -> Report,
    ) -> Vec<Observation> {
        let (marker_index, mut runner) =
            (MarkerIndex::new(plan, &FixtureContext::FIXED), ModelRunner::start(&self.0, plan));
        let observe = |step| {
            let outcome = runner.run_step(step);
            marker_index.parse_report(&build_report(step, &runner.session, &outcome))
        };
        plan.steps.iter().map(observe).collect()
    }
}

impl Subject for Model {
    fn name(&self) -> String {
        format!("model of {}", self.0.target)
    }

    fn target(&self) -> Target {
        self.0.target
    }

    fn capabilities(&self, _: bool) -> Result<Capabilities> {
        Ok(Capability::get_all_except(&[]))
    }

    fn observe(&self, _: &str, plan: &Plan) -> Result<Vec<Observation>> {
        Ok(self.select_behavior(plan).trace_plan(plan))
    }
}

/// A Rust adapter, made anew by `make` for each fixture on disk.
pub struct InProcess<F> {
    pub target: Target,
    pub make: F,
}

impl<A: Adapter, F: Fn() -> A + Sync> Subject for InProcess<F> {
    fn name(&self) -> String {
        (self.make)().name()
    }

    fn target(&self) -> Target {
        self.target
    }

    fn capabilities(&self, terminal: bool) -> Result<Capabilities> {
        let mut declared = (self.make)().capabilities(&super::build_hello_request(self.target, terminal));
        declared.remove(&Capability::IgnoreCase);
        Ok(declared)
    }

    fn observe(&self, _: &str, plan: &Plan) -> Result<Vec<Observation>> {
        let fixture = TempFileSystem::new()?;
        fixture.apply_changes(&plan.tree)?;
        let session = || {
            let mut adapter = (self.make)();
            let start_report = adapter
                .start(&super::build_start_request(plan, &fixture))
                .map_err(|error| error.with_stage(SessionStage::Start))?;
            let marker_index = MarkerIndex::for_adapter(plan, fixture.context(), self.target);
            super::run_steps(self.target, plan, &fixture, &marker_index, &start_report, |event| adapter.event(&event))
        };
        // A panic is this subject's crash, and costs one scenario as a program's does.
        panic::catch_unwind(AssertUnwindSafe(session)).unwrap_or_else(|payload| {
            let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
            Err(SubjectError::Panic(message.unwrap_or_default().to_owned()).into())
        })
    }
}
