//! Tests the embedded suite with a loader that shares no code with the model, and has switchable bugs.

mod loader;
mod parser;
mod scanner;
mod variants;

use skillsim::{Adapter, Capabilities, Capability, Event, Hello, Report, Result, Start, Verdict};
use skillsim_conformance::Subject;
use skillsim_conformance::protocol::Entry;
use skillsim_conformance::reference::Reference;
use skillsim_conformance::run::ScenarioResult;
use skillsim_conformance::subject::InProcess;
use skillsim_conformance::suite::NamedScenario;
use skillsim_model::{Basis, BehaviorMode, Client, ClientModel, FileSystem, Session, Target};
use skillsim_sim::filesystem::OsFs;
use std::sync::LazyLock;

use crate::loader::Loader;
use crate::variants::{BUGS, CHOICES, Variant};

fn get_target() -> Target {
    "agentskills".parse().unwrap()
}

static SUITE: LazyLock<Vec<NamedScenario>> = LazyLock::new(|| skillsim::suite_for(get_target()).unwrap());

fn evaluate_variant(variant: Variant, scenario: &NamedScenario) -> ScenarioResult {
    let subject: &dyn Subject = &InProcess { target: get_target(), make: || Loader::new(variant) };
    ScenarioResult::new(scenario, get_target(), &subject.run_scenario(&scenario.name, &scenario.plan))
}

/// Returns the names of the scenarios in which the loader with `variant` gets a verdict that satisfies `predicate`.
fn find_scenarios(variant: Variant, predicate: fn(Verdict) -> bool) -> Vec<&'static str> {
    let scenarios = SUITE.iter().filter(|scenario| predicate(evaluate_variant(variant, scenario).verdict));
    scenarios.map(|scenario| scenario.name.as_str()).collect()
}

#[test]
fn correct_loader_passes_every_scenario() {
    assert_eq!(find_scenarios(Variant::Correct, |verdict| verdict != Verdict::Pass), [""; 0]);
}

#[test]
fn defensible_choice_never_fails() {
    // Real clients have these behaviors, so they only differ.
    let quirks = [Variant::AcceptsLowerCaseFile, Variant::LoadsInvalidYaml, Variant::UsesFirstLineAsDescription];
    for variant in CHOICES.iter().chain(&quirks) {
        assert_eq!(find_scenarios(*variant, |verdict| verdict >= Verdict::Fail), [""; 0], "{variant:?}");
    }
}

#[test]
fn each_bug_is_caught_by_a_scenario_of_its_rule() {
    let is_caught = |(variant, rule_id): &(Variant, &str)| {
        let is_required = get_target().client.find_rule(rule_id).unwrap().basis == Basis::Documented;
        let has_expected_verdict = |scenario: &NamedScenario| {
            let result = evaluate_variant(*variant, scenario);
            let verdict = result.get_partial_verdict(|rule_ids| rule_ids.iter().any(|id| id == rule_id));
            verdict == if is_required { Verdict::Fail } else { Verdict::Differs }
        };
        SUITE.iter().filter(|scenario| scenario.plan.rules().any(|rule| rule.id == *rule_id)).any(has_expected_verdict)
    };
    assert_eq!(BUGS.iter().filter(|bug| !is_caught(bug)).collect::<Vec<_>>(), [&BUGS[0]; 0]);
}

/// Many rules of the specification have no field in a profile, so these bugs are their only mutants.
#[test]
fn each_rule_with_one_outcome_has_a_bug() {
    let rules = get_target().client.rules().iter().filter(|rule| rule.basis != Basis::Unspecified);
    let untested: Vec<_> = rules.map(|rule| rule.id).filter(|id| BUGS.iter().all(|(_, rule)| rule != id)).collect();
    assert_eq!(untested, [""; 0]);
}

/// Declares every capability, and reports nothing.
struct EmptyLoader;

impl Adapter for EmptyLoader {
    fn name(&self) -> String {
        "empty".into()
    }

    fn capabilities(&self, _: &Hello) -> Capabilities {
        Capability::get_all_except(&[])
    }

    fn start(&mut self, _: &Start) -> Result<Report> {
        Ok(Report::default())
    }

    fn event(&mut self, _: &Event) -> Result<Report> {
        Ok(Report::default())
    }
}

#[test]
fn empty_loader_passes_nothing_for_any_client() {
    for client in Client::list_all() {
        let run = skillsim::conform(client.id, || EmptyLoader).unwrap();
        let accepted = run.results.iter().filter(|result| [Verdict::Pass, Verdict::Known].contains(&result.verdict));
        assert_eq!(accepted.map(|result| &result.name).collect::<Vec<_>>(), [""; 0]);
        assert!(run.score.to_string().split(", ").all(|part| part.contains(" 0/")), "{}: {}", client.id, run.score);
    }
}

/// The reference model, which also offers each file that it skipped, under another name.
struct PermissiveLoader<'m> {
    model: &'m ClientModel,
    reference: Reference<'m>,
    extra_entries: Vec<Entry>,
}

impl Adapter for PermissiveLoader<'_> {
    fn name(&self) -> String {
        "permissive".into()
    }

    fn capabilities(&self, hello: &Hello) -> Capabilities {
        self.reference.capabilities(hello)
    }

    fn start(&mut self, start: &Start) -> Result<Report> {
        let session = Session::start(self.model, &OsFs, start.place.clone(), start.options.clone());
        let fs: &dyn FileSystem = &OsFs;
        let texts = session.build_view(fs).skipped_files.into_iter().filter_map(|file| fs.read_text(&file.path));
        self.extra_entries =
            texts.zip(0..).map(|(text, index)| Entry::new(format!("extra-{index}"), Some(text))).collect();
        self.reference.start(start)
    }

    fn event(&mut self, event: &Event) -> Result<Report> {
        let mut report = self.reference.event(event)?;
        report.menu.extend(self.extra_entries.clone());
        Ok(report)
    }
}

#[test]
fn loader_that_also_offers_skipped_files_passes_no_scenario_that_has_one() {
    let target: Target = "codex".parse().unwrap();
    let model = ClientModel::new(target, BehaviorMode::Documented);
    let make = || PermissiveLoader { model: &model, reference: Reference::new(&model), extra_entries: Vec::new() };
    let run = skillsim::conform("codex", make).unwrap();
    let mut checked_count = 0;
    for (scenario, result) in skillsim::suite_for(target).unwrap().iter().zip(&run.results) {
        let skillsim_sim::ModelRunner { session, filesystem } =
            skillsim_sim::ModelRunner::start(&model, &scenario.plan);
        if session.build_view(&filesystem).skipped_files.iter().any(|file| filesystem.read_file(&file.path, 0).is_ok())
        {
            assert!(result.name == scenario.name && result.verdict >= Verdict::Differs, "{}", scenario.name);
            checked_count += 1;
        }
    }
    assert!(checked_count > 20, "{checked_count}");
}
