//! Finds the values of a profile's fields by running the model with each, one field at a time.

use std::num::NonZeroUsize;

use skillsim_model::clients::generic::profile::{HiddenCopy, LooseFiles, Recursion};
use skillsim_model::clients::generic::roots::{Level, LevelOrder, RootGroup};
use skillsim_model::clients::generic::{ClientProfile, Field};
use skillsim_model::{BehaviorMode, Client, ClientModel, Event, Release, Target};
use skillsim_sim::generate::variants::MAX_VARIANT_DEPTH;
use skillsim_sim::{ModelRunner, filesystem::FixtureContext};

use super::ProbeResult;
use crate::observe::{MarkerIndex, Observation};
use crate::reference::build_session_report;

fn create_model(profile: &ClientProfile) -> ClientModel {
    let client = Client::from_profile("candidate", Release(0, 0, 0), profile.clone());
    ClientModel::new(Target::from_pinned(client.expect("the roots come from valid paths")), BehaviorMode::Actual)
}

/// Returns what a client with `profile` would show at each step of a probe.
pub(super) fn predict_observations(profile: &ClientProfile, result: &ProbeResult) -> Vec<Observation> {
    let mut observations = Vec::new();
    let marker_index = MarkerIndex::new(&result.plan, &FixtureContext::FIXED);
    visit_predictions(&create_model(profile), result, &marker_index, |_, expected| observations.push(expected.clone()));
    observations
}

/// Most steps only look, and share the observation before them.
fn visit_predictions(
    model: &ClientModel,
    result: &ProbeResult,
    marker_index: &MarkerIndex,
    mut visit: impl FnMut(usize, &Observation),
) {
    let (mut runner, mut observation) = (ModelRunner::start(model, &result.plan), Observation::default());
    for (index, step) in result.plan.steps.iter().enumerate() {
        if index == 0 || step.event != Event::Look {
            let outcome = runner.run_step(step);
            observation = marker_index.parse_report(&build_session_report(&runner.session, &outcome));
        }
        visit(index, &observation);
    }
}

/// Changes `fields` of `profile` until no single change predicts more of `results`, or as much with a shorter profile.
pub(super) fn fit_fields(profile: &mut ClientProfile, fields: &[Field], results: &[ProbeResult]) {
    let is_relevant = |result: &&ProbeResult| {
        result.probe.checks.iter().flat_map(|check| &check.fields).any(|field| fields.contains(field))
    };
    let results = results.iter().filter(is_relevant);
    let results: Vec<_> =
        results.map(|result| (result, MarkerIndex::new(&result.plan, &FixtureContext::FIXED))).collect();
    let compute_cost = |candidate: &ClientProfile, only_field: Option<Field>| {
        let (model, mut difference_count) = (create_model(candidate), 0);
        for (result, marker_index) in &results {
            visit_predictions(&model, result, marker_index, |index, expected| {
                let (check, actual) = (&result.probe.checks[index], &result.observations[index]);
                if only_field.is_none_or(|field| check.fields.contains(&field)) {
                    difference_count +=
                        check.list_keys().iter().filter(|key| expected.get(key) != actual.get(key)).count();
                }
            });
        }
        (difference_count, serde_json::json!(candidate).to_string().len())
    };
    // Returns whether it changed the profile.
    let fit_field = |profile: &mut ClientProfile, field: Field, only_field: Option<Field>| {
        let candidates = [profile.clone()].into_iter().chain(list_alternatives(profile, field));
        let best = candidates.min_by_key(|candidate| compute_cost(candidate, only_field)).unwrap_or_default();
        std::mem::replace(profile, best) != *profile
    };
    // Each field is first fitted to its own checks, so that it does not explain away those of a later one.
    for field in fields {
        fit_field(profile, *field, Some(*field));
    }
    let fit_all_except = |profile: &mut ClientProfile, fixed_field: Option<Field>| {
        let free_fields = || fields.iter().filter(|field| Some(**field) != fixed_field);
        while free_fields().filter(|field| fit_field(profile, **field, None)).count() > 0 {}
    };
    fit_all_except(profile, None);
    // To leave a local minimum, a field that fails its own checks is fixed at its best value while the others adapt.
    for field in fields {
        let mut candidate = profile.clone();
        if compute_cost(profile, Some(*field)).0 > 0 && fit_field(&mut candidate, *field, Some(*field)) {
            fit_all_except(&mut candidate, Some(*field));
            if compute_cost(&candidate, None).0 < compute_cost(profile, None).0 {
                *profile = candidate;
            }
        }
    }
}

fn toggle_item(items: &mut Vec<String>, item: &str) {
    if items.extract_if(.., |known| known == item).count() == 0 {
        items.push(item.to_owned());
    }
}

/// The profiles that differ from `profile` in `field`, and in the fields without which that has no effect.
fn list_alternatives(profile: &ClientProfile, field: Field) -> Vec<ClientProfile> {
    let mut alternatives = Vec::new();
    let mut add_alternative = |edit: &dyn Fn(&mut ClientProfile)| edit(alternatives.push_mut(profile.clone()));
    match field {
        Field::MaxDepth => {
            for max_depth in (2..MAX_VARIANT_DEPTH).map(NonZeroUsize::new).chain([None]) {
                let recursion =
                    if profile.recursion == Recursion::None { Recursion::Groups } else { profile.recursion };
                add_alternative(&|other| (other.recursion, other.max_depth) = (recursion, max_depth));
            }
        }
        Field::ExcludedDirectories => {
            add_alternative(&|other| toggle_item(&mut other.excluded_directories, "node_modules"))
        }
        Field::LooseFilesExcept => {
            for (_, path) in profile.list_roots() {
                add_alternative(&|other| {
                    if std::mem::replace(&mut other.loose_files, LooseFiles::Load) == LooseFiles::Skip {
                        other.loose_files_except = profile.list_roots().map(|(_, path)| path.to_owned()).collect();
                    }
                    toggle_item(&mut other.loose_files_except, path);
                });
            }
        }
        Field::HiddenDirectoriesExcept => {
            for (_, path) in profile.list_roots() {
                add_alternative(&|other| toggle_item(&mut other.hidden_directories_except, path));
            }
        }
        Field::FileNameExcept => {
            for (_, path) in profile.list_roots() {
                add_alternative(&|other| toggle_item(&mut other.file_name_except, path));
            }
        }
        Field::SyncedRoots => {
            for (_, path) in profile.list_roots().filter(|(level, _)| *level == Level::Home) {
                add_alternative(&|other| toggle_item(&mut other.synced_roots, path));
            }
        }
        // An unlisted copy that yields its name looks like a skipped one, so the two fields change together.
        Field::MissingDescription | Field::LooseFiles => {
            for index in 0..field.list_choices().len() {
                for hidden_copy in [profile.hidden_copy, HiddenCopy::YieldsName] {
                    add_alternative(&|other| {
                        other.set_choice(field, index);
                        other.hidden_copy = hidden_copy;
                    });
                }
            }
        }
        // A group with one directory in a repository may have several outside one, whose order only that probe shows.
        Field::Precedence => {
            let groups = profile.roots.iter().enumerate();
            for (index, group) in
                groups.filter(|(_, group)| group.has_several_directories() && !group.level.has_several_directories())
            {
                let is_nearest_first = group.order == LevelOrder::NearestFirst;
                let order = if is_nearest_first { LevelOrder::OutermostFirst } else { LevelOrder::NearestFirst };
                add_alternative(&|other| other.roots[index].order = order);
                for path_count in 1..group.paths.len() {
                    add_alternative(&|other| {
                        let paths = other.roots[index].paths.split_off(path_count);
                        other.roots.insert(index + 1, RootGroup { paths, ..group.clone() });
                    });
                }
            }
        }
        _ => (0..field.list_choices().len()).for_each(|index| add_alternative(&|other| other.set_choice(field, index))),
    }
    alternatives.retain(|alternative| alternative != profile);
    alternatives
}
