//! What the model reports beyond what a client shows: the rules behind each outcome, and each skip reason.

mod citations;
mod claude_code_causes;
mod limits;
mod partial_reads;
mod references;
mod skip_reasons;
mod views;

use skillsim_model::{BehaviorMode, ClientModel, RuleTrace, Target};
use skillsim_sim::Plan;
use skillsim_sim::runner::ModelRunner;

/// Runs the scenario whose keys are in `text`, and passes the session and its events' rules to `inspect`.
fn inspect_session<T>(client: &str, text: &str, inspect: impl FnOnce(&ClientModel, &ModelRunner, RuleTrace) -> T) -> T {
    let steps = if text.contains("steps:") { "" } else { "\nsteps: [{}]" };
    let scenario = skillsim_sim::Scenario::parse("test", &format!("title: test\nclient: {client}\n{text}{steps}"));
    let plan = Plan::new(&scenario.unwrap()).unwrap();
    let model = ClientModel::new(Target::from_pinned(plan.client), BehaviorMode::Actual);
    let mut runner = ModelRunner::start(&model, &plan);
    let trace = plan.steps.iter().fold(RuleTrace::default(), |trace, step| trace + runner.run_step(step).rules);
    inspect(&model, &runner, trace)
}
