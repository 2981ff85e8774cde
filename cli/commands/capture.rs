use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use skillsim_conformance::snapshot;
use skillsim_conformance::storage::{FileKind, OutputFile};
use skillsim_model::{AbsolutePath, BehaviorMode, ClientModel, Target};
use skillsim_sim::Plan;
use skillsim_sim::capture::{self, CaptureError, HostSession};

use crate::Exit;
use crate::output::{self, escape_control_characters};
use crate::session::{HostPathArguments, Launch};

/// Write a real tree as a scenario, without its private text and with the predicted outcome pinned
///
/// Names of files, directories and skills are kept. Exit status: 1, with nothing written, if a skill would resolve
/// differently in the capture.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim capture --output ours.yaml\n  \
    skillsim conform ours.yaml --client claude-code")]
pub struct Arguments {
    /// Where the session starts. Its whole repository is captured
    #[arg(default_value = ".", value_name = "DIR")]
    directory: PathBuf,
    /// The client, or CLIENT@VERSION
    #[arg(long, default_value = "claude-code", value_parser = skillsim_conformance::definition::parse_target)]
    client: Target,
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    host_paths: HostPathArguments,
    #[command(flatten)]
    launch: Launch,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let (environment, options) =
            (self.host_paths.build_environment(&self.directory)?, self.launch.build_options()?);
        ensure!(options.settings.is_none(), "--settings is not captured: add it to the scenario's `launch` by hand");
        let prepare_output = |path: &PathBuf| OutputFile::prepare_path(path, FileKind::Scenario, [""; 0]);
        let output_file = self.output.as_ref().map(prepare_output).transpose()?;
        let model = ClientModel::new(self.client, BehaviorMode::Actual);
        let accessed_files = self
            .launch
            .get_accessed_files(&environment)?
            .iter()
            .map(|file| AbsolutePath::new(file).to_owned())
            .collect();
        let host = HostSession { accessed_files, environment, options };
        let capture = match capture::capture_session(&model, &host) {
            Err(error @ CaptureError::ResolutionChanged(_)) => {
                writeln!(std::io::stderr(), "error: {}", escape_control_characters(&error.to_string()))?;
                return Ok(Exit::from_findings(true));
            }
            result => result?,
        };
        let header = self.client.get_warning().map(|warning| format!("# {warning}\n")).unwrap_or_default();
        let text = header + &snapshot::pin_predictions(&model, &capture)?.to_yaml();
        // A capture that cannot be loaded must fail now, not when it is replayed.
        Plan::load("the capture", &text)?;
        match output_file {
            Some(file) => file.write(&text)?,
            None => output::print_text(&text)?,
        }
        let omitted_variables = host.options.env.keys().filter(|name| !capture.scenario.launch.env.contains_key(*name));
        print_names("Variables that were omitted", omitted_variables)?;
        print_names("Names from outside the repository that the capture contains", capture.personal_names.iter())?;
        Ok(Exit::from_findings(false))
    }
}

/// Prints `names` after `heading` on stderr, unless there are none.
fn print_names<'n>(heading: &str, names: impl Iterator<Item = &'n String>) -> std::io::Result<()> {
    let names: Vec<_> = names.map(String::as_str).collect();
    if names.is_empty() {
        Ok(())
    } else {
        writeln!(std::io::stderr(), "{heading}: {}", escape_control_characters(&names.join(", ")))
    }
}
