//! Tests a small seeded sample of generated sessions, and the `fuzz` command.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use skillsim_conformance::capability::Capabilities;
use skillsim_conformance::fuzz::{Comparer, Comparison, Tolerance};
use skillsim_conformance::observe::{Key, Observation};
use skillsim_conformance::subject::Model;
use skillsim_conformance::{Error, Subject};
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};
use skillsim_sim::generate::{self, Case, ScenarioStrategy, collisions};
use skillsim_sim::{Plan, Scenario, properties};

const SKILLSIM: &str = env!("CARGO_BIN_EXE_skillsim");

fn get_claude_code_target() -> Target {
    Target::from_pinned(Client::from_id("claude-code").unwrap())
}

fn run_fuzz(dir: &Path, arguments: &str, adapter: &str) -> (Output, Value) {
    let mut command = Command::new(SKILLSIM);
    command.current_dir(dir).args(["fuzz", "--format", "json"]).args(arguments.split(' '));
    if !adapter.is_empty() {
        command.args(["--client", "claude-code", "--", SKILLSIM]).args(adapter.split(' '));
    }
    let output = command.output().unwrap();
    let summary = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output, summary)
}

#[test]
fn generated_sessions_satisfy_every_property() {
    for client in Client::list_all() {
        let model = ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual);
        let strategy = ScenarioStrategy::from_client(client)
            .unwrap_or_else(|| panic!("{} has no generator", client.id))
            .with_unspecified_inputs();
        let result = generate::create_seeded_runner(150)
            .run(&strategy, |case| Ok(properties::check_properties(&model, &case.plan, true).map(drop)?));
        assert!(result.is_ok(), "{}: {result:#?}", client.id);
    }
}

#[test]
fn collisions_satisfy_every_property() {
    let model = ClientModel::new(get_claude_code_target(), BehaviorMode::Actual);
    for number in 0..collisions::COUNT {
        assert_eq!(
            properties::check_properties(&model, &collisions::create_case(number).unwrap().plan, false).err(),
            None,
            "collision {number}"
        );
    }
}

#[test]
fn generated_scenario_round_trips_through_yaml() {
    let strategy = ScenarioStrategy::from_client(get_claude_code_target().client).unwrap();
    for case in (0..200).map(|number| strategy.generate_cases(1, number).next().unwrap()) {
        assert_eq!(Scenario::parse("generated", &case.scenario.to_yaml()), Ok(case.scenario));
    }
}

#[test]
fn injected_fault_shrinks_to_a_small_reproducer() {
    let dir = tempfile::tempdir().unwrap();
    let (output, summary) = run_fuzz(dir.path(), "--cases 300", "adapter --wrong prec-levels");
    assert_eq!((output.status.code(), &summary["disagreements"]), (Some(1), &1.into()));
    let file = dir.path().join(summary["findings"][0]["file"].as_str().unwrap());
    let text = std::fs::read_to_string(&file).unwrap();
    let scenario = Scenario::parse("finding", &text).unwrap();
    assert!(scenario.tree.0.len() <= 3 && scenario.steps.len() <= 2, "{text}");

    let conform = |adapter: &[&str]| {
        let mut command = Command::new(SKILLSIM);
        command
            .arg("conform")
            .arg(&file)
            .args(["--client", "claude-code", "--", SKILLSIM, "adapter"])
            .args(adapter)
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!((conform(&["--actual"]), conform(&["--wrong", "prec-levels"])), (Some(0), Some(1)));

    let (_, again) = run_fuzz(dir.path(), "--cases 300 --jobs 3 --no-shrink", "adapter --wrong prec-levels");
    assert_eq!(again["findings"][0]["case"], summary["findings"][0]["case"]);
    assert_ne!(again["findings"][0]["file"], summary["findings"][0]["file"]);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}

#[test]
fn adapter_may_have_documented_or_actual_behavior() {
    let dir = tempfile::tempdir().unwrap();
    for adapter in ["adapter", "adapter --actual"] {
        let (output, summary) = run_fuzz(dir.path(), "--cases 60", adapter);
        assert!(output.status.success() && summary["cases"] == 60, "{summary:#}");
    }
}

#[test]
fn result_is_independent_of_threads_and_shards() {
    let dir = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_fuzz(dir.path(), &format!("--cases 90 --seed 5 {arguments}"), "").1;
    let unsharded = run("--jobs 1");
    assert_eq!(unsharded, run("--jobs 4"));
    let steps = |summary: Value| summary["steps_compared"].as_u64().unwrap();
    assert_eq!(
        ["1/3", "2/3", "3/3"].map(|shard| steps(run(&format!("--shard {shard}")))).iter().sum::<u64>(),
        steps(unsharded)
    );
}

#[test]
fn denser_sessions_are_longer() {
    let dir = tempfile::tempdir().unwrap();
    let steps = |density: u8| {
        let (_, summary) = run_fuzz(dir.path(), &format!("--cases 60 --seed 5 --density {density}"), "");
        summary["steps_compared"].as_u64().unwrap()
    };
    assert!(steps(3) > steps(1));
}

#[test]
fn zero_cases_is_an_error() {
    let dir = tempfile::tempdir().unwrap();
    assert_eq!(run_fuzz(dir.path(), "--cases 0", "").0.status.code(), Some(2));
}

/// The model, except that the listing entry of the given name keeps its value from the first step.
struct StaleListing(Model, &'static str);

impl Subject for StaleListing {
    fn name(&self) -> String {
        self.0.name()
    }

    fn target(&self) -> Target {
        self.0.target()
    }

    fn capabilities(&self, terminal: bool) -> Result<Capabilities, Error> {
        self.0.capabilities(terminal)
    }

    fn observe(&self, _: &str, plan: &Plan) -> Result<Vec<Observation>, Error> {
        let (mut steps, key) = (self.0.trace_plan(plan), Key::try_from(format!("listing {}", self.1))?);
        let first = steps[0].get(&key).to_vec();
        assert!(!first.is_empty() && steps[1].0.insert(key, first.clone()) != Some(first));
        Ok(steps)
    }
}

#[test]
fn comparer_accepts_stale_listing_only_for_tied_skills() {
    let text = "{title: A tie, client: claude-code, launch: {plugin-dirs: [/p]}, \
        tree: {/p/skills/a: skill, /p/skills/b: {link: /p/skills/a}, /p/skills/c: skill}, \
        steps: [{}, {change: {/p/skills/a: skill, /p/skills/c: skill}, do: reload-plugins}]}";
    let case = Case::new(Scenario::parse("tie", text).unwrap()).unwrap();
    let agrees = |name| {
        let subject = StaleListing(Model(ClientModel::new(get_claude_code_target(), BehaviorMode::Actual)), name);
        matches!(Comparer::new(&subject, Tolerance::Exact).compare_plan(&case.plan), Ok(Comparison::Agrees))
    };
    assert_eq!((agrees("p:a"), agrees("p:c")), (true, false));
}
