//! Generated sessions for `parsing` and `scanning` subjects, and baselines of `fuzz`.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use skillsim_conformance::capability::{Capabilities, Capability};
use skillsim_conformance::fuzz::{BaselineMode, CaseSource, Comparer, Fuzzer, Summary, Tolerance};
use skillsim_conformance::protocol::{Entry, Hello, Report, Start};
use skillsim_conformance::reference::Reference;
use skillsim_conformance::subject::InProcess;
use skillsim_conformance::suite::Shard;
use skillsim_conformance::{Adapter, Result};
use skillsim_model::{BehaviorMode, ClientModel, Event, Target};
use skillsim_sim::generate::ScenarioStrategy;
use skillsim_sim::scenario::Command as SessionCommand;

const SKILLSIM: &str = env!("CARGO_BIN_EXE_skillsim");

/// The model as a library: it reports only `loaded`, and drops the entries that `is_dropped` selects.
struct Library<'m> {
    model: Reference<'m>,
    level: Capability,
    is_dropped: fn(&Entry) -> bool,
}

impl Library<'_> {
    fn convert_report(&self, report: Report) -> Report {
        let loaded = report.listing.into_iter().filter(|entry| !(self.is_dropped)(entry)).collect();
        Report { loaded, ..Report::default() }
    }
}

impl Adapter for Library<'_> {
    fn name(&self) -> String {
        "library".to_owned()
    }

    fn capabilities(&self, _: &Hello) -> Capabilities {
        [self.level].into()
    }

    fn start(&mut self, start: &Start) -> Result<Report> {
        assert!(start.skills_root.is_some());
        assert_eq!(start.skill_files.is_empty(), self.level == Capability::Scanning);
        self.model.start(start).map(|report| self.convert_report(report))
    }

    fn event(&mut self, event: &Event) -> Result<Report> {
        self.model.event(event).map(|report| self.convert_report(report))
    }
}

fn fuzz_library(level: Capability, is_dropped: fn(&Entry) -> bool) -> Summary {
    let target: Target = "agentskills".parse().unwrap();
    let (model, directory) = (ClientModel::new(target, BehaviorMode::Documented), tempfile::tempdir().unwrap());
    let subject = InProcess { target, make: || Library { model: Reference::new(&model), level, is_dropped } };
    let fuzzer = Fuzzer {
        targets: vec![target],
        comparer: Some(Comparer::new(&subject, Tolerance::Adapter)),
        source: CaseSource::Random { case_count: 100, density: 1 },
        seed: 0,
        shard: Shard::WHOLE,
        max_finding_count: 1,
        shrinks: false,
        output_directory: directory.path().into(),
        baseline: BaselineMode::None,
    };
    fuzzer.run(|_, _| {}).unwrap()
}

#[test]
fn correct_library_passes_and_faulty_libraries_fail() {
    let faults: [fn(&Entry) -> bool; 4] = [
        |_| true,
        |entry| entry.description.as_ref().is_some_and(|text| !text.is_ascii()),
        |entry| entry.description.as_ref().is_some_and(|text| text.contains("when:")),
        |entry| entry.description.as_ref().is_some_and(|text| text.chars().count() == 1024),
    ];
    for level in [Capability::Parsing, Capability::Scanning] {
        let summary = fuzz_library(level, |_| false);
        assert!(summary.is_success() && summary.case_count == 100, "{summary:#?}");
        for (index, is_dropped) in faults.into_iter().enumerate() {
            let details = fuzz_library(level, is_dropped).findings.pop().map(|finding| finding.details);
            assert!(details.is_some_and(|details| details[0].starts_with("step 1")), "fault {index} for {level}");
        }
    }
}

#[test]
fn compared_sessions_omit_inputs_that_the_specification_leaves_open() {
    let strategy = ScenarioStrategy::from_client("agentskills".parse::<Target>().unwrap().client).unwrap();
    let count_open_inputs = |strategy: ScenarioStrategy| {
        let (mut unreloaded_change_count, mut ancestor_root_count) = (0, 0);
        for case in strategy.generate_cases(0, 0).take(300) {
            let steps = case.scenario.steps.iter().filter(|step| !step.change.0.is_empty());
            unreloaded_change_count += steps.filter(|step| step.r#do != Some(SessionCommand::Restart)).count();
            let owners = case.plan.all_changes().filter_map(|change| change.path.split_once("/.agents/skills/"));
            let is_ancestor = |owner: &str| owner != "/home/user" && case.plan.cwd.starts_with(&format!("{owner}/"));
            ancestor_root_count += owners.filter(|(owner, _)| is_ancestor(owner)).count();
        }
        [unreloaded_change_count, ancestor_root_count]
    };
    assert_eq!(count_open_inputs(strategy), [0, 0]);
    assert!(!count_open_inputs(strategy.with_unspecified_inputs()).contains(&0));
}

/// Returns the exit code and the summary of 15 sessions on the model with `adapter_flags`.
fn fuzz_adapter(directory: &Path, flags: &str, adapter_flags: &str) -> (Option<i32>, Value) {
    let mut command = Command::new(SKILLSIM);
    command.current_dir(directory).args("fuzz --format json --cases 15 --no-shrink --client agentskills".split(' '));
    command.args(flags.split(' ')).args(["--", SKILLSIM, "adapter", "--model", "agentskills"]);
    let output = command.args(adapter_flags.split_whitespace()).output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap_or_default())
}

#[test]
fn baseline_accepts_known_mismatches_and_reports_new_and_stale_ones() {
    let directory = tempfile::tempdir().unwrap();
    let run = |flags, adapter_flags| fuzz_adapter(directory.path(), flags, adapter_flags);
    let (exit_code, written) = run("--write-baseline known.json", "--wrong loc-user");
    assert!(exit_code == Some(0) && written["known"].as_u64() > Some(0), "{written:#}");
    let (exit_code, applied) = run("--baseline known.json", "--wrong loc-user");
    assert_eq!((exit_code, &applied["known"]), (Some(0), &written["known"]));

    let (exit_code, other_fault) = run("--baseline known.json", "--wrong loc-project");
    assert_eq!((exit_code, &other_fault["disagreements"]), (Some(1), &1.into()));

    let (exit_code, fixed) = run("--baseline known.json", "");
    let stale_count = fixed["stale"].as_array().unwrap().len();
    assert_eq!((exit_code, &written["known"]), (Some(1), &stale_count.into()));
    run("--write-baseline known.json", "");
    assert_eq!(run("--baseline known.json", "").0, Some(0));
}
