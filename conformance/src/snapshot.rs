//! Writing the model's predictions for a captured tree into its steps as expectations.

use std::collections::BTreeSet;

use skillsim_model::ClientModel;
use skillsim_sim::capture::Capture;
use skillsim_sim::plan::{ObservationKind, ValidationError, sentinel};
use skillsim_sim::{Plan, Scenario};

use crate::observe::{Key, Observation};
use crate::subject::Model;

/// The first step expects every observed value, and the absence of each other captured name. Each later step expects
/// the values that it changes.
pub fn pin_predictions(model: &ClientModel, capture: &Capture) -> Result<Scenario, ValidationError> {
    let mut scenario = capture.scenario.clone();
    let observations = Model(*model).trace_plan(&Plan::new(&scenario)?);
    let build_keys = |kind| capture.skill_names.iter().map(move |name| Key { kind, name: name.clone() });
    let mut pending: BTreeSet<_> =
        build_keys(ObservationKind::Menu).chain(build_keys(ObservationKind::Listing)).collect();
    let mut previous = &Observation::default();
    for (step, current) in scenario.steps.iter_mut().zip(&observations) {
        let changed = current.0.keys().chain(previous.0.keys()).filter(|key| current.get(key) != previous.get(key));
        pending.extend(
            changed
                .filter(|key| {
                    [ObservationKind::Menu, ObservationKind::Listing, ObservationKind::Says].contains(&key.kind)
                })
                .cloned(),
        );
        pending.extend(step.r#type.is_some().then(|| Key { kind: ObservationKind::Runs, name: String::new() }));
        for key in std::mem::take(&mut pending) {
            // Bundled skills change between releases, and do not depend on the captured tree.
            if current.get(&key) != [sentinel::BUNDLED] {
                key.kind.set_expectation(step, &key.name, current.get(&key));
            }
        }
        previous = current;
    }
    Ok(scenario)
}
