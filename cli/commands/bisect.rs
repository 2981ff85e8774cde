use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::json;
use skillsim_conformance::bisect::{self, Change};
use skillsim_conformance::drivers::Driver;
use skillsim_conformance::evaluation::Mismatch;
use skillsim_conformance::run::ScenarioResult;
use skillsim_conformance::subject::ExecutionResult;
use skillsim_conformance::suite::NamedScenario;
use skillsim_conformance::{Error, Subject, process};
use skillsim_model::{Release, Target};

use crate::output::{self, Format, escape_control_characters};
use crate::subject::ExecutionArguments;
use crate::{Exit, verdicts};

/// Find the first release of a real client in which a scenario's outcome changed
///
/// Each release that is tried is installed from npm. Exit status 1 means that the oldest and the newest agree.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim bisect claude-code/lifecycle/cd-loads --from 2.1.200")]
pub struct Arguments {
    /// A scenario file, or the name of an embedded scenario
    scenario: PathBuf,
    /// The scenario's client. With @VERSION, that is the newest release to try
    #[arg(long, value_name = "CLIENT", value_parser = skillsim_conformance::definition::parse_target)]
    client: Option<Target>,
    /// The oldest release to try [default: the first that the rules cover]
    #[arg(long, value_name = "VERSION")]
    from: Option<Release>,
    /// The newest release to try [default: the pinned one]
    #[arg(long, value_name = "VERSION")]
    to: Option<Release>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    running: ExecutionArguments,
}

/// The expectations that a release does not meet, with the actual values.
struct Outcome(Vec<Mismatch>);

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        let to_key = |mismatch: &Mismatch| (mismatch.step, mismatch.key.clone(), mismatch.actual.clone());
        self.0.iter().map(to_key).eq(other.0.iter().map(to_key))
    }
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        self.running.initialize_process()?;
        let scenarios = super::conform::load_suite(std::slice::from_ref(&self.scenario))?.scenarios;
        let [scenario] = scenarios.as_slice() else {
            bail!("{} matches {} scenarios: name one", self.scenario.display(), scenarios.len())
        };
        let client = scenario.plan.client;
        if self.client.is_some_and(|target| target.client != client) {
            bail!("{} is a scenario for {}", scenario.name, client.id);
        }
        let (from, to) = (
            self.from.unwrap_or(client.oldest),
            self.to.or(self.client.map(|target| target.release)).unwrap_or(client.pinned),
        );
        let mut releases = match skillsim_conformance::definition::find_driver(client) {
            Some(driver) => driver.get_package().list_releases()?,
            None => Driver::find(client.id)?.get_package().list_releases()?,
        };
        releases.retain(|release| (from..=to).contains(release));
        let change =
            bisect::find_first_change(&releases, |release| self.get_outcome(scenario, Target { client, release }))?;
        match self.format {
            Format::Text => output::print_text(&format_text(scenario, from, to, change.as_ref()))?,
            Format::Json => {
                let to_json = |(release, Outcome(mismatches)): &(Release, Outcome)| json!({ "release": release, "mismatches": mismatches });
                let (before, first) =
                    change.as_ref().map(|change| (to_json(&change.before), to_json(&change.first))).unzip();
                output::print_json(
                    &json!({ "format": 1, "scenario": scenario.name, "before": before, "first": first }),
                )?;
            }
        }
        Ok(Exit::from_findings(change.is_none()))
    }

    fn get_outcome(&self, scenario: &NamedScenario, target: Target) -> Result<Outcome, Error> {
        let client =
            self.running.prepare_real_client(target, None).map_err(|error| Error::Message(format!("{error:#}")))?;
        let execution = (&client as &dyn Subject).run_scenario(&scenario.name, &scenario.plan);
        process::check_interrupt()?;
        match &execution {
            ExecutionResult::Error(cause) => Err(format!("on {target}: {cause}").into()),
            ExecutionResult::Unsupported(_) => Err(format!("the driver cannot run {}", scenario.name).into()),
            ExecutionResult::Steps(_) => {
                let mismatches = ScenarioResult::new(scenario, target, &execution).mismatches;
                output::print_status(format_args!("{target}: {} expectations not met", mismatches.len()));
                Ok(Outcome(mismatches))
            }
        }
    }
}

fn format_text(scenario: &NamedScenario, from: Release, to: Release, change: Option<&Change<Outcome>>) -> String {
    let name = escape_control_characters(&scenario.name);
    let Some(Change { before, first }) = change else {
        return format!("{name} has the same outcome on {from} and on {to}\n");
    };
    let mut text = format!("{name} changed in {}\n", first.0);
    for (release, Outcome(mismatches)) in [before, first] {
        let _ =
            writeln!(text, "  {release}: {}", if mismatches.is_empty() { "as expected" } else { "not as expected" });
        for Mismatch { step, key, actual, .. } in mismatches {
            let _ = writeln!(
                text,
                "    step {step}, {}: {}",
                escape_control_characters(&key.to_string()),
                verdicts::format_values(actual)
            );
        }
    }
    text
}
