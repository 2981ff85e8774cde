//! A program that speaks the adapter protocol, started anew for each fixture.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use skillsim_model::Target;
use skillsim_sim::Plan;
use skillsim_sim::filesystem::TempFileSystem;

use super::{Subject, SubjectError};
use crate::adapter::to_json_line;
use crate::capability::{Capabilities, Capability};
use crate::observe::{MarkerIndex, Observation};
use crate::process::Child;
use crate::protocol::{self, HelloResponse, Report, Request};
use crate::sandbox::Sandbox;
use crate::{Result, SessionStage};

/// Timeout for an adapter to exit after `stop`.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);
/// An adapter that always hangs costs this many timeouts, and not one for each scenario.
const MAX_TIMEOUT_COUNT: usize = 5;

#[derive(Clone, Debug)]
pub enum Confinement {
    /// It runs as the user would run it.
    None,
    /// It gets no environment, and cannot be given a system directory.
    EmptyEnvironment,
    Sandbox(Sandbox),
}

pub struct Program {
    target: Target,
    command: Vec<OsString>,
    confinement: Confinement,
    /// The command is a real client's driver, which reports that client's own skills and text too.
    is_real_client: bool,
    /// Timeout for each reply.
    timeout: Duration,
    /// The cached responses to `hello`, without and with a terminal.
    hello_responses: [OnceLock<Result<HelloResponse>>; 2],
    timeout_count: AtomicUsize,
    has_finished: AtomicBool,
}

/// A running adapter that has answered `hello`.
pub struct Connection {
    pub hello_response: HelloResponse,
    child: Child,
    timeout: Duration,
}

impl Connection {
    pub fn send_request<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        exchange_messages(&mut self.child, request, self.timeout)
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn stop_session(mut self) -> Result<()> {
        self.child.send_line(to_json_line(&Request::Stop));
        self.child.wait_for_exit(EXIT_TIMEOUT)?;
        Ok(())
    }

    /// Like [`Self::stop`], but fails if the adapter prints another line or does not exit.
    pub fn stop_strictly(mut self) -> Result<()> {
        self.child.send_line(to_json_line(&Request::Stop));
        let next = self.child.read_line_before(Instant::now() + self.timeout);
        match next {
            Ok(Some(line)) => {
                let line = protocol::truncate_text(line.trim_end(), 120);
                Err(SubjectError::ExtraLine(line).into())
            }
            Ok(None) => Err(SubjectError::StillRunning.into()),
            Err(_) => match self.child.wait_for_exit(EXIT_TIMEOUT)? {
                Some(status) if !status.success() => {
                    Err(SubjectError::ExitFailure { status, stderr_tail: self.child.get_stderr_tail().to_string() }
                        .into())
                }
                _ => Ok(()),
            },
        }
    }
}

fn exchange_messages<T: DeserializeOwned>(child: &mut Child, request: &Request, timeout: Duration) -> Result<T> {
    child.send_line(to_json_line(request));
    protocol::parse_reply(&child.read_line(timeout)?)
}

impl Program {
    pub fn new(target: Target, command: Vec<OsString>, confinement: Confinement, timeout: Duration) -> Self {
        let (hello_responses, timeout_count, has_finished) = Default::default();
        Self {
            target,
            command,
            confinement,
            is_real_client: false,
            timeout,
            hello_responses,
            timeout_count,
            has_finished,
        }
    }

    pub(super) fn into_real_client(self) -> Self {
        Self { is_real_client: true, ..self }
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// An empty fixture of the kind that this program can be started in.
    pub fn create_filesystem(&self) -> Result<TempFileSystem> {
        let is_mounted = matches!(self.confinement, Confinement::Sandbox(_));
        let fixture = if is_mounted { TempFileSystem::new_for_sandbox() } else { TempFileSystem::new() };
        Ok(fixture.map_err(SubjectError::TemporaryDirectory)?)
    }

    pub fn connect(&self, fixture: &TempFileSystem, terminal: bool) -> Result<Connection> {
        let (program, arguments) = self.command.split_first().ok_or(SubjectError::EmptyCommand)?;
        let mut command = match &self.confinement {
            Confinement::Sandbox(sandbox) => sandbox.build_command(fixture)?,
            Confinement::None | Confinement::EmptyEnvironment => Command::new(program),
        };
        match self.confinement {
            Confinement::Sandbox(_) => command.arg(program),
            Confinement::EmptyEnvironment => command.env_clear(),
            Confinement::None => &mut command,
        };
        let mut child = Child::spawn(command.args(arguments))?;
        let hello = Request::Hello(super::build_hello_request(self.target, terminal));
        let hello_response: HelloResponse = exchange_messages(&mut child, &hello, self.timeout)
            .map_err(|error| error.with_stage(SessionStage::Hello))?;
        if hello_response.protocol != protocol::VERSION {
            return Err(
                SubjectError::ProtocolVersion { actual: hello_response.protocol, expected: protocol::VERSION }.into()
            );
        }
        Ok(Connection { hello_response, child, timeout: self.timeout })
    }

    fn run_session(&self, plan: &Plan) -> Result<Vec<Observation>> {
        if plan.host_files.is_some() && matches!(self.confinement, Confinement::EmptyEnvironment) {
            return Err(SubjectError::HostFilesWithoutSandbox.into());
        }
        let fixture = self.create_filesystem()?;
        fixture.apply_changes(&plan.tree)?;
        let mut connection = self.connect(&fixture, plan.options.terminal)?;
        let start = Request::Start(Box::new(super::build_start_request(plan, &fixture)));
        let start_report =
            connection.send_request::<Report>(&start).map_err(|error| error.with_stage(SessionStage::Start))?;
        let marker_index = if self.is_real_client {
            MarkerIndex::new(plan, fixture.context())
        } else {
            MarkerIndex::for_adapter(plan, fixture.context(), self.target)
        };
        let steps = super::run_steps(self.target, plan, &fixture, &marker_index, &start_report, |event| {
            connection.send_request(&Request::Event { event })
        })?;
        connection.stop_session()?;
        Ok(steps)
    }

    /// Asked once, so that an adapter that never answers costs one timeout and not one a scenario.
    pub fn get_hello_response(&self, terminal: bool) -> Result<&HelloResponse> {
        if terminal {
            self.get_hello_response(false)?;
        }
        let request_hello = || Ok(self.connect(&self.create_filesystem()?, terminal)?.hello_response);
        self.hello_responses[usize::from(terminal)].get_or_init(request_hello).as_ref().map_err(Clone::clone)
    }
}

impl Subject for Program {
    fn name(&self) -> String {
        let command = || self.command.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        self.get_hello_response(false)
            .map_or_else(|_| command(), |hello_response| protocol::truncate_text(&hello_response.name, 100))
    }

    fn target(&self) -> Target {
        self.target
    }

    fn capabilities(&self, terminal: bool) -> Result<Capabilities> {
        let mut declared = self.get_hello_response(terminal)?.capabilities.clone();
        declared.remove(&Capability::IgnoreCase);
        if matches!(self.confinement, Confinement::EmptyEnvironment) {
            declared.remove(&Capability::SystemRoot);
        }
        Ok(declared)
    }

    fn observe(&self, _: &str, plan: &Plan) -> Result<Vec<Observation>> {
        if self.timeout_count.load(Ordering::Relaxed) >= MAX_TIMEOUT_COUNT && !self.has_finished.load(Ordering::Relaxed)
        {
            return Err(SubjectError::TooManyTimeouts(MAX_TIMEOUT_COUNT).into());
        }
        let start_time = Instant::now();
        let steps = self.run_session(plan);
        self.has_finished.fetch_or(steps.is_ok(), Ordering::Relaxed);
        self.timeout_count
            .fetch_add(usize::from(steps.is_err() && start_time.elapsed() >= self.timeout), Ordering::Relaxed);
        steps
    }
}
