//! A Rust implementation runs the suite from its own tests, with nothing but this crate's public names.

use std::panic::catch_unwind;
use std::process::Command;

use skillsim::{Adapter, Capabilities, Capability, Entry, Event, Hello, Report, Result, Start, Verdict};
use skillsim_conformance::reference::Reference;
use skillsim_model::{BehaviorMode, ClientModel};

/// Takes each name from its directory and each description from one line, which is often right.
#[derive(Default)]
struct Naive(Report);

impl Adapter for Naive {
    fn name(&self) -> String {
        "naive".into()
    }

    fn capabilities(&self, _: &Hello) -> Capabilities {
        [Capability::Parsing].into()
    }

    fn start(&mut self, start: &Start) -> Result<Report> {
        for file in &start.skill_files {
            let text = String::from_utf8_lossy(&std::fs::read(file)?).into_owned();
            let description = text.lines().find_map(|line| line.strip_prefix("description: "));
            self.0.loaded.push(Entry::new(file.rsplit('/').nth(1).unwrap(), description));
        }
        Ok(self.0.clone())
    }

    fn event(&mut self, _: &Event) -> Result<Report> {
        Ok(self.0.clone())
    }
}

/// Declares these capabilities, and panics when it is started.
struct Broken(&'static [Capability]);

impl Adapter for Broken {
    fn name(&self) -> String {
        "broken".into()
    }

    fn capabilities(&self, _: &Hello) -> Capabilities {
        self.0.iter().copied().collect()
    }

    fn start(&mut self, _: &Start) -> Result<Report> {
        panic!("out of order")
    }

    fn event(&mut self, _: &Event) -> Result<Report> {
        Err("it never started".into())
    }
}

fn catch_panic_message(test: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *catch_unwind(test).expect_err("it should fail").downcast().unwrap()
}

#[test]
fn correct_implementation_conforms() {
    let model = ClientModel::new("agentskills".parse().unwrap(), BehaviorMode::Documented);
    skillsim::assert_conforms("agentskills", || Reference::new(&model));
}

#[test]
fn incorrect_implementation_panics_with_steps_and_rules() {
    let summary = skillsim::conform("agentskills", Naive::default).unwrap().summary;
    assert!(summary.pass > 0 && summary.fail > 0 && summary.unsupported > 0 && summary.error == 0, "{summary:?}");
    let message = catch_panic_message(|| skillsim::assert_conforms("agentskills", Naive::default));
    assert!(["fail agentskills/", "expected:", "rule "].iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_panic_is_an_error_in_its_scenario() {
    let run = skillsim::conform("agentskills", || Broken(&[Capability::Parsing])).unwrap();
    let crashed = run.results.iter().find(|result| result.verdict == Verdict::Error).unwrap();
    assert_eq!(crashed.error.as_deref(), Some("it panicked: out of order"));
}

#[test]
fn run_without_evaluated_scenario_panics() {
    assert!(
        catch_panic_message(|| skillsim::assert_conforms("agentskills", || Broken(&[])))
            .contains("nothing was evaluated")
    );
    assert!(catch_panic_message(|| skillsim::assert_conforms("nobody", Naive::default)).contains("unknown client"));
}

/// It runs itself again to write the baseline, since a test cannot set a variable of its own process.
#[test]
fn baseline_is_written_on_request_and_applied() {
    let check = || skillsim::assert_conforms_except("agentskills", "known.json", Naive::default);
    if std::env::var_os("IS_THE_INNER_RUN").is_some() {
        return check();
    }
    let dir = tempfile::tempdir().unwrap();
    let passes = |write: &str| {
        let mut test = Command::new(std::env::current_exe().unwrap());
        test.arg("baseline_is_written").current_dir(&dir).env("IS_THE_INNER_RUN", "1");
        test.env("SKILLSIM_WRITE_BASELINE", write).output().unwrap().status.success()
    };
    assert_eq!([passes(""), passes("1"), passes("")], [false, true, true]);
}
