//! The arguments by which `conform`, `fuzz` and `bench` choose their subject.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use skillsim_conformance::fuzz::Tolerance;
use skillsim_conformance::sandbox::{Mount, Sandbox};
use skillsim_conformance::subject::{Confinement, Program, RealClient};
use skillsim_conformance::{definition, process};
use skillsim_model::Target;

use crate::output::{self, quote_for_shell};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Subject (the reference model, if none is given)")]
pub struct SubjectArguments {
    /// The reference model of just this client, or CLIENT@VERSION
    #[arg(long, value_name = "CLIENT", conflicts_with = "client", value_parser = definition::parse_target)]
    pub model: Option<Target>,
    /// The real client, by name or definition file, installed on first use. With a command after `--`, the client
    /// whose rules apply
    #[arg(long, value_name = "CLIENT", value_parser = definition::parse_target)]
    pub client: Option<Target>,
    /// Your own copy of the client, instead of one from npm
    #[arg(long, value_name = "PATH", requires = "client", conflicts_with = "adapter")]
    pub exe: Option<PathBuf>,
    /// Run your adapter in the sandbox too, with this directory or file visible in it. Repeatable
    #[arg(long, value_name = "PATH", requires = "adapter", conflicts_with = "no_sandbox")]
    pub sandbox_with: Vec<PathBuf>,
    #[command(flatten)]
    pub execution: ExecutionArguments,
    /// Your adapter's command line
    #[arg(last = true, value_name = "COMMAND", requires = "client")]
    pub adapter: Vec<OsString>,
}

/// The options that apply to every kind of subject.
#[derive(Clone, clap::Args)]
pub struct ExecutionArguments {
    /// Run the real client without bubblewrap: a private home and an empty environment, but the network open
    #[arg(long)]
    pub no_sandbox: bool,
    /// How long to wait for each reply [default: 60 for a real client, 10 for an adapter]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// How many sessions to run at once [default: one per core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZero<u16>>,
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0 and at most 86400")
}

impl ExecutionArguments {
    /// Creates the global thread pool, and installs the interrupt handler.
    pub fn initialize_process(&self) -> Result<()> {
        process::install_interrupt_handler();
        let threads = self.jobs.map_or(0, |jobs| usize::from(jobs.get()));
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }

    pub fn prepare_real_client(&self, target: Target, executable: Option<PathBuf>) -> Result<Program> {
        let timeout = self.timeout.unwrap_or(Duration::from_secs(60));
        let client =
            RealClient { target, executable, sandboxed: !self.no_sandbox, timeout, skillsim: std::env::current_exe()? };
        Ok(client.prepare(|package| output::print_status(format_args!("Installing {package}")))?)
    }
}

impl SubjectArguments {
    pub fn from_client(target: Target, execution: ExecutionArguments, adapter: Vec<OsString>) -> Self {
        Self { model: None, client: Some(target), exe: None, sandbox_with: Vec::new(), execution, adapter }
    }

    pub fn target(&self) -> Option<Target> {
        self.client.or(self.model)
    }

    pub fn is_real_client(&self) -> bool {
        self.client.is_some() && self.adapter.is_empty()
    }

    /// How far the subject may deviate from the model in a comparison of every observation.
    pub fn get_tolerance(&self) -> Tolerance {
        match self.client.filter(|_| self.is_real_client()) {
            Some(target) if target.release == target.client.pinned => Tolerance::Exact,
            Some(_) => Tolerance::OtherRelease,
            None => Tolerance::Adapter,
        }
    }

    /// The real client or the user's adapter, if `--client` was given.
    pub fn create_program(&self) -> Result<Option<Program>> {
        let Some(target) = self.client else { return Ok(None) };
        let Some(program) = self.adapter.first() else {
            return self.execution.prepare_real_client(target, self.exe.clone()).map(Some);
        };
        let confinement = if self.sandbox_with.is_empty() {
            let program = std::path::Path::new(program);
            let exists = if program.components().count() > 1 {
                program.is_file()
            } else {
                process::find_on_path(program).is_some()
            };
            anyhow::ensure!(exists, "cannot run the adapter `{}`: there is no such program", program.display());
            Confinement::None
        } else {
            let mounts = self.sandbox_with.iter().map(|path| Mount::at_host_path(path)).collect::<Result<_, _>>()?;
            let mut sandbox = Sandbox::detect_support()?;
            (sandbox.mounts, sandbox.cwd) = (mounts, std::env::current_dir()?);
            Confinement::Sandbox(sandbox)
        };
        let timeout = self.execution.timeout.unwrap_or(Duration::from_secs(10));
        Ok(Some(Program::new(target, self.adapter.clone(), confinement, timeout)))
    }

    /// Returns the command that runs `scenario` on this subject again.
    pub fn format_rerun_command(&self, scenario: &str, target: Target) -> String {
        let flag = if self.client.is_some() { "--client" } else { "--model" };
        let mut words: Vec<String> =
            ["skillsim", "conform", scenario, flag, &definition::format_client_argument(target)]
                .map(str::to_owned)
                .into();
        let paths = self
            .exe
            .iter()
            .map(|path| ("--exe", path))
            .chain(self.sandbox_with.iter().map(|path| ("--sandbox-with", path)));
        words.extend(paths.flat_map(|(flag, path)| [flag.to_owned(), path.display().to_string()]));
        words.extend(self.execution.no_sandbox.then(|| "--no-sandbox".to_owned()));
        words.extend(self.execution.timeout.map(|timeout| format!("--timeout={}", timeout.as_secs_f64())));
        words.extend(self.adapter.first().map(|_| "--".to_owned()));
        words.extend(self.adapter.iter().map(|word| word.to_string_lossy().into_owned()));
        words.iter().map(|word| quote_for_shell(word)).collect::<Vec<_>>().join(" ")
    }
}
