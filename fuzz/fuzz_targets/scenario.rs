//! Any text as a scenario. One that loads must survive being saved, and run to its end.
#![no_main]

use skillsim_model::{BehaviorMode, ClientModel, Target};
use skillsim_sim::runner::ModelRunner;
use skillsim_sim::{Plan, Scenario};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(plan) = Plan::load("fuzzed", text) else { return };
    let saved = Scenario::parse("fuzzed", text).unwrap().to_yaml();
    assert_eq!(Scenario::parse("saved", &saved).unwrap().to_yaml(), saved);

    let model = ClientModel::new(Target::from_pinned(plan.client), BehaviorMode::Actual);
    let mut runner = ModelRunner::start(&model, &plan);
    plan.steps.iter().for_each(|step| _ = runner.run_step(step));
});
