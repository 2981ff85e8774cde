//! Runs the embedded suite from an implementation's own tests.

use std::path::Path;

use skillsim_conformance::baseline::{Baseline, RunScope};
use skillsim_conformance::run::{self, Run, RunError, Selection};
use skillsim_conformance::storage::{FileKind, OutputFile};
use skillsim_conformance::subject::InProcess;
use skillsim_conformance::suite::Shard;
use skillsim_conformance::{Adapter, Result, Subject};

use crate::verdicts;

/// If this variable is `1`, [`assert_conforms_except`] writes its baseline.
const WRITE_BASELINE_VARIABLE: &str = "SKILLSIM_WRITE_BASELINE";

/// Runs the embedded scenarios of `client`, such as `agentskills` or `claude-code@2.1.358`, in parallel. Each gets a
/// temporary directory and a new adapter from `make`.
pub fn conform<A: Adapter>(client: &str, make: impl Fn() -> A + Sync) -> Result<Run> {
    run_suite(&InProcess { target: client.parse()?, make })
}

/// Runs [`conform`], and panics with the details of every `fail` and `error`.
#[track_caller]
pub fn assert_conforms<A: Adapter>(client: &str, make: impl Fn() -> A + Sync) {
    assert_success(conform(client, make), "");
}

/// Like [`assert_conforms`], but the failures in the file `baseline` are `known`. `SKILLSIM_WRITE_BASELINE=1` writes
/// that file.
#[track_caller]
pub fn assert_conforms_except<A: Adapter>(client: &str, baseline: impl AsRef<Path>, make: impl Fn() -> A + Sync) {
    let run_with_baseline = |path: &Path| {
        let subject = InProcess { target: client.parse()?, make };
        let should_write = std::env::var_os(WRITE_BASELINE_VARIABLE).is_some_and(|value| value == "1");
        let output = should_write.then(|| OutputFile::prepare_path(path, FileKind::Baseline, [""; 0])).transpose()?;
        let mut run = run_suite(&subject)?;
        let scope = RunScope::new([&subject as &dyn Subject], crate::create_embedded_index(&[subject.target]));
        output.iter().try_for_each(|output| Baseline::save_run(output, &run, &scope))?;
        Baseline::read(path)?.apply_to_run(&mut run, &scope);
        Ok(run)
    };
    let hint = format!("\nFrom a test, {WRITE_BASELINE_VARIABLE}=1 writes the baseline.");
    assert_success(run_with_baseline(baseline.as_ref()), &hint);
}

fn run_suite(subject: &dyn Subject) -> Result<Run> {
    let scenarios = crate::suite_for(subject.target())?;
    let jobs: Vec<_> = scenarios.iter().map(|scenario| (subject, scenario)).collect();
    let results = run::run_jobs(&jobs, |_, _| ())?;
    let run = Run::new(subject.name(), Selection::from_jobs(&jobs), Shard::WHOLE, results);
    if run.has_evaluated_scenario() { Ok(run) } else { Err(RunError::NothingEvaluated.into()) }
}

#[track_caller]
fn assert_success(run: Result<Run>, hint: &str) {
    let run = match run {
        Ok(run) => run,
        Err(error) => panic!("{error}{hint}"),
    };
    let text = anstream::adapter::strip_str(&verdicts::format_run(&run, |_| None)).to_string();
    assert!(run.is_success(false), "\n{text}{hint}");
    print!("{text}");
}
