//! Running a plan on the model, in memory.

use skillsim_model::{ClientModel, Event, Outcome, Session};

use crate::filesystem::{FixtureContext, MemoryFs};
use crate::plan::{Plan, PlannedStep};

/// A session and the fixture that it runs in.
#[derive(Clone)]
pub struct ModelRunner {
    pub filesystem: MemoryFs,
    pub session: Session,
}

impl ModelRunner {
    pub fn start(model: &ClientModel, plan: &Plan) -> Self {
        Self::start_in(model, plan, plan.create_memory_filesystem())
    }

    /// Starts with the launch options of `plan`, in the given filesystem.
    pub fn start_in(model: &ClientModel, plan: &Plan, fixture: MemoryFs) -> Self {
        let (environment, options) = plan.get_launch_arguments(&FixtureContext::FIXED);
        Self { session: Session::start(model, &fixture, environment, options), filesystem: fixture }
    }

    pub fn run_step(&mut self, step: &PlannedStep) -> Outcome {
        self.filesystem.apply_changes(&step.changes);
        self.apply_event(&step.event)
    }

    pub fn apply_event(&mut self, event: &Event) -> Outcome {
        self.session.handle_event(&self.filesystem, event)
    }
}
