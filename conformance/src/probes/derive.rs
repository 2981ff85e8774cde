//! The scenarios of a client definition: the probes, with the results that its profile states.

use std::collections::BTreeSet;

use skillsim_model::clients::generic::roots::LevelOrder;
use skillsim_model::clients::generic::{DefinedClient, Field};
use skillsim_model::{Basis, BehaviorMode, Client, ClientModel, RuleId, Target};
use skillsim_sim::plan::{ObservationKind, sentinel};
use skillsim_sim::scenario::{AnyOf, Scenario, Step, Values};

use super::{Location, Probe, ProbeBuilder, ProbeCheck, Root, create_roots_probe};
use crate::observe::{Key, Observation};
use crate::subject::Model;
use crate::suite::{NamedScenario, SuiteError};

const OFFERED: [ObservationKind; 2] = [ObservationKind::Menu, ObservationKind::Listing];
const PROBE_IDS: [&str; 20] = [
    "loose-file",
    "undescribed",
    "file-names",
    "hidden-directories",
    "pending-copies",
    "roots",
    "files",
    "calls",
    "precedence",
    "no-repository",
    "worktree",
    "main-checkout",
    "typed",
    "untrusted",
    "cloud",
    "synced",
    "routine",
    "changes",
    "file-access",
    "bundled",
];

/// Returns the scenarios of `client` whose names satisfy `predicate`. A client has none if it has a resolver of its
/// own, or if its definition lists all its rules, which then come with written scenarios.
pub fn derive_scenarios(
    client: &'static Client,
    predicate: impl Fn(&str) -> bool,
) -> Result<Vec<NamedScenario>, SuiteError> {
    let Some((defined, profile)) = client.defined.zip(client.get_deriving_profile()) else { return Ok(Vec::new()) };
    if !PROBE_IDS.iter().any(|id| predicate(&format!("{}/probes/{id}", client.id))) {
        return Ok(Vec::new());
    }
    let (roots, candidates) = (super::list_profile_roots(profile), super::list_candidate_roots(&[], profile));
    let Some(builder) = ProbeBuilder::new(roots.clone()) else { return Ok(Vec::new()) };
    let model = ClientModel::new(Target::from_pinned(client), BehaviorMode::Documented);
    let has_calls = super::needs_calls(profile);
    let mut probes = vec![
        create_roots_probe(&candidates),
        builder.create_files_probe(),
        builder.create_calls_probe(),
        builder.create_precedence_probe(has_calls),
        builder.create_no_repository_probe(has_calls),
        builder.create_worktree_probe(&super::list_main_checkout_roots(&candidates)),
    ];
    if roots.iter().any(Root::is_in_main_checkout) {
        probes.push(super::create_main_checkout_probe(&roots, has_calls));
    }
    probes.extend(builder.create_detail_probes(profile));
    probes.extend(profile.typed_prefix.iter().map(|prefix| builder.create_typed_probe(prefix)));
    let has_rule = |probe: &Probe| {
        probe.checks.iter().flat_map(|check| &check.fields).any(|field| defined.get_rule(*field).is_some())
    };
    let optional_probes = builder.create_optional_probes().into_iter();
    probes.extend(optional_probes.chain([builder.create_bundled_probe(&profile.bundled_skills)]).filter(has_rule));

    let derive_scenario = |probe: &Probe| {
        let plan = probe.create_plan();
        let observations = Model(model).trace_plan(&plan);
        let (mut steps, mut allowed_names) = (Vec::new(), list_names(&observations, &OFFERED));
        let mut required_names = list_names(&observations, &[ObservationKind::Listing]);
        for (index, (check, observation)) in probe.checks.iter().zip(&observations).enumerate() {
            let (mut step, rules) = (check.create_step(observation), list_rules(defined, check, &builder.main_root));
            for rule in rules.iter().filter(|rule| rule.basis == Basis::Unspecified) {
                let other_observations = Model(model.with_mutation(*rule)).trace_plan(&plan);
                allow_other_results(&mut step, check, [observation, &other_observations[index]]);
                required_names = &required_names & &list_names(&other_observations, &[ObservationKind::Listing]);
                allowed_names.extend(list_names(&other_observations, &OFFERED));
            }
            step.rule = Some(Values::List(rules.iter().map(|rule| rule.id.to_owned()).collect()));
            steps.push(step);
        }
        let scenario = Scenario {
            exact: true,
            controls: Vec::from_iter(required_names.pop_first()),
            others: Vec::from_iter(allowed_names),
            ..probe.create_scenario(client.id, &probe.checks, steps)
        };
        NamedScenario::new(&probe.format_name(client.id), scenario.to_yaml())
    };
    probes.iter().filter(|probe| predicate(&probe.format_name(client.id))).map(derive_scenario).collect()
}

/// The names under which `observations` have a file of the probe in one of `kinds`.
fn list_names(observations: &[Observation], kinds: &[ObservationKind]) -> BTreeSet<String> {
    let entries = observations.iter().flat_map(|observation| &observation.0);
    let listed = entries.filter(|(key, files)| kinds.contains(&key.kind) && **files != [sentinel::BUNDLED]);
    listed.map(|(key, _)| key.name.clone()).collect()
}

/// The rules of the fields and roots of `check`. If it has none, the rule by which `main_root` loads.
fn list_rules(client: &DefinedClient, check: &ProbeCheck, main_root: &Root) -> Vec<RuleId> {
    let list_root_rules = |roots: &[Root], is_match: fn(Location, &[Location]) -> bool| -> Vec<_> {
        let profile_roots = client.definition.profile.list_roots().filter(|(level, path)| {
            let locations = Location::list_for_level(*level, LevelOrder::default());
            roots.iter().any(|root| root.path == *path && is_match(root.location, &locations))
        });
        profile_roots.filter_map(|(level, path)| client.get_root_rule(level, path)).collect()
    };
    let mut rules = list_root_rules(&check.roots, |location, locations| locations.contains(&location));
    // A path that the profile does not read says nothing about the search of ancestors.
    let is_relevant = |field: &&Field| **field != Field::AncestorSearch || !rules.is_empty();
    let field_rules: Vec<_> =
        check.fields.iter().filter(is_relevant).filter_map(|field| client.get_rule(*field)).collect();
    rules.extend(field_rules);
    if rules.is_empty() {
        let is_same_scope = |location, locations: &[_]| (location == Location::Home) == (locations == [Location::Home]);
        rules = list_root_rules(std::slice::from_ref(main_root), is_same_scope);
    }
    rules.dedup();
    rules
}

/// Lets each listed or invoked file of `step` be that of either of `observations`.
fn allow_other_results(step: &mut Step, check: &ProbeCheck, observations: [&Observation; 2]) {
    for key in check.list_keys() {
        let values = observations.map(|observation| observation.get(&key));
        if values[0] == values[1] || values.iter().any(|values| values.len() > 1) {
            continue;
        }
        let any = values.map(|values| values.first().map_or(sentinel::ABSENT, String::as_str).to_owned()).into();
        match key {
            Key { kind: ObservationKind::Listing, name } => step.listing.insert(name, Values::Map(AnyOf { any })),
            Key { kind: ObservationKind::Runs, .. } => step.runs = Some(Values::Map(AnyOf { any })),
            Key { name, .. } => step.says.0.retain(|(listed_name, _)| *listed_name != name),
        }
    }
}
