//! Implementations that can run a plan: the model, an adapter in this process, a program, or a recording.

mod checked_model;
mod error;
mod in_process;
mod program;
mod real;

pub use checked_model::CheckedModel;
pub use error::SubjectError;
pub use in_process::{InProcess, Model};
pub use program::{Confinement, Connection, Program};
pub use real::{DriverCommand, DriverLauncher, RealClient, locate_local_executable};

use serde::{Deserialize, Serialize};
use skillsim_model::{BehaviorMode, ClientModel, Event, Target};
use skillsim_sim::filesystem::{Change, Node, TempFileSystem};
use skillsim_sim::{Plan, mirror, properties};

use crate::capability::{self, Capabilities, Capability};
use crate::observe::{self, MarkerIndex, Observation};
use crate::protocol::{self, Hello, Report, Start};
use crate::{Result, SessionStage, library};

pub trait Subject: Sync {
    /// What reports call it.
    fn name(&self) -> String;

    /// The client and release whose rules it is held to.
    fn target(&self) -> Target;

    /// What it can do in a session with or without a terminal.
    fn capabilities(&self, terminal: bool) -> Result<Capabilities>;

    /// The observation after each step of `plan`, which is called `name`.
    fn observe(&self, name: &str, plan: &Plan) -> Result<Vec<Observation>>;
}

/// The result of running a plan on a subject, before evaluation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExecutionResult {
    Steps(Vec<Observation>),
    Unsupported(Capabilities),
    Error(String),
}

impl dyn Subject + '_ {
    /// The capabilities that `plan` takes and this subject lacks.
    pub fn find_missing_capabilities(&self, plan: &Plan) -> Result<Capabilities> {
        let declared = self.capabilities(plan.options.terminal)?;
        let mut needs = capability::get_required_capabilities(plan);
        // Regardless of `takes`, a library can run it only if it has exactly one skills directory.
        needs.extend(library::find_skills_root(plan).is_none().then_some(Capability::Discovery));
        let mut missing = capability::find_missing_capabilities(&needs, &declared);
        // Only a subject in memory declares `ignore-case`. Every other subject runs in the temporary directory.
        if !declared.contains(&Capability::IgnoreCase)
            && TempFileSystem::is_case_insensitive()
            && properties::depends_on_case(&ClientModel::new(self.target(), BehaviorMode::Actual), plan)
        {
            missing.insert(Capability::MatchCase);
        }
        let mut rest = missing.clone();
        rest.retain(|capability| ![Capability::Menu, Capability::Listing].contains(capability));
        let is_loaded_list_sufficient =
            rest != missing && library::reports_loaded(&declared) && library::is_about_loading(plan, self.target());
        Ok(if is_loaded_list_sufficient { rest } else { missing })
    }

    pub fn run_scenario(&self, name: &str, plan: &Plan) -> ExecutionResult {
        let execution = self.find_missing_capabilities(plan).and_then(|missing| {
            if missing.is_empty() {
                self.observe(name, plan).map(ExecutionResult::Steps)
            } else {
                Ok(ExecutionResult::Unsupported(missing))
            }
        });
        execution.unwrap_or_else(|error| ExecutionResult::Error(error.to_string()))
    }
}

pub fn build_hello_request(target: Target, terminal: bool) -> Hello {
    Hello { protocol: protocol::VERSION, client: target.client.id.to_owned(), release: target.release, terminal }
}

/// The message that starts `plan` in `fixture`.
pub fn build_start_request(plan: &Plan, fixture: &TempFileSystem) -> Start {
    let (environment, mut options) = plan.get_launch_arguments(fixture.context());
    if plan.host_files.is_some() {
        mirror::disable_frontmatter_commands(plan.client, &mut options);
    }
    Start {
        trusted: options.trusted.clone(),
        skills_root: library::find_skills_root(plan).map(|root| fixture.context().to_host_path(root)),
        skill_files: library::find_skill_files(plan).map(|file| fixture.context().to_host_path(file)).collect(),
        needs: capability::get_required_capabilities(plan),
        place: environment,
        options,
    }
}

/// The size limit for one observation. Observations are kept until a run ends, so an adapter could exhaust memory.
fn compute_max_observation_size(plan: &Plan) -> usize {
    let get_size = |change: &Change| if let Node::File(template) = &change.node { template.size() } else { 0 };
    let fixture_size: usize = plan.all_changes().map(|change| get_size(change) + change.path.len() + 64).sum();
    (256 << 10) + 8 * fixture_size
}

/// Runs the steps of `plan` on a session of `target` that has started in `filesystem`.
fn run_steps(
    target: Target,
    plan: &Plan,
    filesystem: &TempFileSystem,
    marker_index: &MarkerIndex,
    start_report: &Report,
    mut send_event: impl FnMut(Event) -> Result<Report>,
) -> Result<Vec<Observation>> {
    let max_size = compute_max_observation_size(plan);
    let steps = plan.steps.iter().zip(1..).map(|(step, step_number)| {
        filesystem.apply_changes(&step.changes)?;
        if start_report.aborted.is_some() {
            return Ok(marker_index.parse_report(start_report));
        }
        let report = send_event(step.to_host_event(filesystem.context()))
            .map_err(|error| error.with_stage(SessionStage::Step { number: step_number }))?;
        let observation = marker_index.parse_report(&report);
        if observation.estimate_size() > max_size {
            return Err(SubjectError::ReplyTooLarge { step_number }.into());
        }
        Ok(observation)
    });
    let mut observations = steps.collect::<Result<Vec<_>>>()?;
    observe::resolve_ambiguous_files(target, plan, &mut observations);
    Ok(observations)
}
