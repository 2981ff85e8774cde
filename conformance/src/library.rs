//! Evaluation of a library, which loads skills but has no session of its own.

use std::collections::BTreeSet;

use skillsim_model::{AbsolutePath, BehaviorMode, ClientModel, Target};
use skillsim_sim::Plan;
use skillsim_sim::filesystem::Node;
use skillsim_sim::plan::{ObservationKind, sentinel};
use skillsim_sim::scenario::RequiredCapability;

use crate::capability::{Capabilities, Capability};
use crate::observe::{Key, Observation};
use crate::subject::Model;

/// Returns the only directory named `skills`, in a scenario that requires only parsing or scanning.
pub fn find_skills_root(plan: &Plan) -> Option<&AbsolutePath> {
    let mut roots: BTreeSet<_> = plan
        .all_changes()
        .filter_map(|change| change.path.ancestors().filter(|directory| directory.file_name() == "skills").last())
        .collect();
    roots.pop_first().filter(|_| roots.is_empty() && plan.required_capability != RequiredCapability::Discovery)
}

/// Returns the files to read, in a scenario that requires only parsing.
pub fn find_skill_files(plan: &Plan) -> impl Iterator<Item = &AbsolutePath> {
    let root = find_skills_root(plan).filter(|_| plan.required_capability == RequiredCapability::Parsing);
    let files = plan.tree.iter().filter(|change| matches!(change.node, Node::File(_))).map(|change| &*change.path);
    files.filter(move |file| file.file_name() == "SKILL.md" && root.is_some_and(|root| file.is_within(root)))
}

/// Whether an implementation with `declared` reports `loaded`, having neither a menu nor a listing.
pub fn reports_loaded(declared: &Capabilities) -> bool {
    !declared.contains(&Capability::Menu) && !declared.contains(&Capability::Listing)
}

/// Whether `loaded` can substitute for both the menu and the listing in `plan`. It cannot if the rules show a checked
/// skill to only the user or only the model.
pub fn is_about_loading(plan: &Plan, target: Target) -> bool {
    let is_equally_visible = |observation: &Observation, name: &str| {
        let [menu, listing] = [ObservationKind::Menu, ObservationKind::Listing]
            .map(|kind| observation.get(&Key { kind, name: name.into() }));
        menu == listing && menu.iter().all(|value| value != sentinel::BUNDLED)
    };
    let trace = Model(ClientModel::new(target, BehaviorMode::Documented)).trace_plan(plan);
    plan.steps.iter().zip(&trace).all(|(step, observation)| {
        step.checks.iter().all(|check| {
            ![ObservationKind::Dropped, ObservationKind::Scoped].contains(&check.kind)
                && is_equally_visible(observation, &check.name)
        })
    })
}
