//! Each embedded scenario is a named test on the model, and another on each recording of a real client.

use std::path::Path;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};
use skillsim_conformance::reference::Reference;
use skillsim_conformance::run::ScenarioResult;
use skillsim_conformance::subject::{ExecutionResult, InProcess, Model};
use skillsim_conformance::suite::{NamedScenario, Suite};
use skillsim_conformance::trace::Recording;
use skillsim_conformance::{Subject, Verdict, evaluation};
use skillsim_model::{Basis, BehaviorMode, Client, ClientModel, Target};
use skillsim_sim::plan::{Check, ObservationKind, sentinel};

fn evaluate_scenario(subject: &dyn Subject, scenario: &NamedScenario) -> (ScenarioResult, ExecutionResult) {
    let execution = subject.run_scenario(&scenario.name, &scenario.plan);
    (ScenarioResult::new(scenario, subject.target(), &execution), execution)
}

/// The verdict that a faithful copy of the real client gets.
fn get_expected_verdict(scenario: &NamedScenario, target: Target) -> Verdict {
    let mut stated = scenario.plan.steps.iter().filter(|step| !step.actual.is_empty()).flat_map(|step| &step.rules);
    if stated.any(|rule| rule.get_deviation(target.release).is_some()) { Verdict::Known } else { Verdict::Pass }
}

/// Scenarios whose point is that no skill of any scope loads. They expect a bundled skill or another file instead.
const WITHOUT_CONTROL: &[&str] = &[
    "claude-code/interactions/no-slash-built-in",
    "claude-code/modes/bare-installed-plugins",
    "claude-code/modes/safe",
];

/// A pass must show that a valid skill loaded, and that nothing else did.
fn assert_is_evidence(NamedScenario { name, plan, .. }: &NamedScenario) {
    assert!(plan.expected_names.allowed.is_some(), "it lacks `exact: true`: see docs/scenarios.md");
    let requires_skill = |check: &Check| {
        use ObservationKind::{Context, Listing, Menu, Runs, Says, Scoped, Text, Variants};
        let is_from_fixture = |value: &String| value != sentinel::BUNDLED;
        matches!(check.kind, Menu | Listing | Says | Scoped | Runs | Text | Variants | Context)
            && check.expected.0.iter().all(|outcome| outcome.iter().any(is_from_fixture))
    };
    let has_control = !plan.expected_names.controls.is_empty()
        || plan.steps.iter().any(|step| {
            step.checks.iter().any(requires_skill) && (step.actual.is_empty() || step.actual.iter().any(requires_skill))
        });
    assert_eq!(has_control, !WITHOUT_CONTROL.contains(&name.as_str()), "a step or `controls` must require a skill");
}

fn check_on_model(scenario: &NamedScenario) {
    let client = scenario.plan.client;
    assert!(scenario.name.starts_with(&format!("{}/", client.id)), "it is in another client's directory");
    assert!(
        scenario.plan.steps.iter().all(|step| step.checks.is_empty() || !step.rules.is_empty()),
        "an expectation cites no rule"
    );
    assert_is_evidence(scenario);
    let release = client
        .list_covering_releases()
        .find(|release| scenario.plan.applies_to(*release))
        .expect("it applies to no release");
    let target = Target { client, release };

    let (result, _) = evaluate_scenario(&Model(ClientModel::new(target, BehaviorMode::Documented)), scenario);
    assert_eq!(result.verdict, Verdict::Pass, "{:#?}", result.mismatches);
    let model = ClientModel::new(target, BehaviorMode::Actual);
    let (result, in_memory) = evaluate_scenario(&Model(model), scenario);
    assert_eq!(result.verdict, get_expected_verdict(scenario, target), "{:#?}", result.mismatches);

    let mut inexact = scenario.clone();
    inexact.plan.expected_names = Default::default();
    let checked_model = skillsim_conformance::subject::CheckedModel(Model(model));
    assert_eq!(
        evaluate_scenario(&checked_model, &inexact).0.mismatches,
        result.mismatches,
        "with partial observations"
    );

    let (_, mut on_disk) = evaluate_scenario(&InProcess { target, make: || Reference::new(&model) }, scenario);
    if let ExecutionResult::Steps(observations) = &mut on_disk {
        observations.iter_mut().for_each(|step| step.0.retain(|key, _| key.kind != ObservationKind::Excerpt));
    }
    assert!(on_disk == in_memory || scenario.plan.ignore_case, "on disk: {on_disk:#?}\nin memory: {in_memory:#?}");

    let ExecutionResult::Steps(steps) = in_memory else { panic!("the model plays everything") };
    let mut trace = String::new();
    for (step, observation) in scenario.plan.steps.iter().zip(steps) {
        trace += &format!("{}\n", evaluation::describe_event(&step.event));
        trace.extend(
            observation.0.iter().map(|(key, values)| format!("  {key}: {}\n", values.join(", ").escape_debug())),
        );
    }
    insta::with_settings!({ snapshot_path => "../scenarios/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(scenario.name.replace('/', "__"), trace);
    });
}

fn check_on_recording(recording: &Recording, scenario: &NamedScenario) {
    let target = recording.target();
    let (result, _) = evaluate_scenario(recording, scenario);
    if result.verdict == Verdict::Unsupported {
        assert!(
            scenario.plan.rules().any(|rule| !rule.is_checked) || scenario.name == "qwen/probes/file-access",
            "no real client shows it, yet its rules count as checked"
        );
        return;
    }
    assert_eq!(result.verdict, get_expected_verdict(scenario, target), "{:?} {:#?}", result.error, result.mismatches);

    let (modelled, _) = evaluate_scenario(&Model(ClientModel::new(target, BehaviorMode::Actual)), scenario);
    assert_eq!(modelled.verdict, result.verdict, "the model of this release: {:#?}", modelled.mismatches);

    // On the pinned release the model must match in everything that was observed, not only in what was expected.
    let varies = scenario.plan.rules().any(|rule| rule.basis == Basis::Unspecified);
    if [Some(target.client.pinned), target.client.next_major].contains(&Some(target.release)) && !varies {
        assert_model_matches_recording(recording, scenario);
    }
}

fn assert_model_matches_recording(recording: &Recording, NamedScenario { name, plan, .. }: &NamedScenario) {
    let (recorded, declared) =
        (recording.observe(name, plan).unwrap(), recording.capabilities(plan.options.terminal).unwrap());
    let modelled = Model(ClientModel::new(recording.target(), BehaviorMode::Actual)).trace_plan(plan);
    for (index, (recorded, modelled)) in recorded.iter().zip(&modelled).enumerate() {
        let differences: Vec<_> = modelled
            .find_differences(recorded, &declared)
            .map(|key| (key, modelled.get(key), recorded.get(key)))
            .filter(|(_, _, recorded)| !(plan.client.has_unknown_bundled_skills() && **recorded == [sentinel::BUNDLED]))
            .collect();
        assert!(differences.is_empty(), "at step {}, the model against the client: {differences:#?}", index + 1);
    }
}

/// Sessions that reach a corner of the model and make no point of their own. Their recordings are what they expect.
fn build_corpus_trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for directory in Client::list_all()
        .map(|client| Path::new("tests/corpus").join(client.id))
        .filter(|directory| directory.exists())
    {
        let recording = Arc::new(Recording::read(&directory.with_extension("json")).unwrap());
        for session in Suite::load(&[directory]).unwrap().scenarios {
            let recording = recording.clone();
            trials
                .push(create_trial(session.name.clone(), move || assert_model_matches_recording(&recording, &session)));
        }
    }
    trials
}

fn create_trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn main() {
    let traces = Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios/traces").read_dir().unwrap();
    let recordings: Vec<_> = traces.map(|file| Arc::new(Recording::read(&file.unwrap().path()).unwrap())).collect();
    let mut trials = build_corpus_trials();
    for scenario in skillsim::suite().unwrap().into_iter().map(Arc::new) {
        for recording in recordings.iter().filter(|recording| scenario.is_for(recording.target())) {
            let (name, recording, scenario) =
                (format!("{} on {}", scenario.name, recording.target()), recording.clone(), scenario.clone());
            trials.push(create_trial(name, move || check_on_recording(&recording, &scenario)));
        }
        // The expectations of a derived scenario are the model's own.
        if scenario.plan.client.get_deriving_profile().is_none() {
            trials.push(create_trial(scenario.name.clone(), move || check_on_model(&scenario)));
        } else {
            trials.push(create_trial(scenario.name.clone(), move || assert_is_evidence(&scenario)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
