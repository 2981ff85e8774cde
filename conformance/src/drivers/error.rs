//! The ways in which preparing or driving a real client fails.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use skillsim_model::Event;

use super::CLIENT_TIMEOUT;
use crate::install::InstallError;
use crate::process::ProcessError;
use crate::sandbox::{self, SandboxError};

#[derive(Debug, thiserror::Error)]
pub enum DriverError {
    #[error("{client_id} cannot be run here; give an adapter after `--`, or use `--model {client_id}`")]
    NoDriver { client_id: String },
    #[error("node is not on PATH, and this client is a Node.js script. Install Node.js.")]
    NodeMissing,
    #[error("the client calls `{program}`, which is not in {}. Install {package}.", sandbox::PATH)]
    SystemProgramMissing { program: &'static str, package: &'static str },
    #[error("{} does not contain the executable {}", directory.display(), executable.display())]
    ExecutableNotInPackage { directory: PathBuf, executable: PathBuf },
    #[error("a client in the local directory {} has no releases to choose from", directory.display())]
    NoReleases { directory: PathBuf },
    #[error("the Python of the virtual environment {} no longer exists. Remove that directory", directory.display())]
    BrokenVirtualEnvironment { directory: PathBuf },
    #[error("launch.env.{variable} is not a variable that the driver passes to {client}")]
    UnsupportedVariable { variable: String, client: String },
    #[error("launch.env.{variable} = {path:?} is outside the fixture root; prefix it with {{{{root}}}}")]
    PathOutsideFixture { variable: String, path: PathBuf },
    #[error("the driver does not support launch.{option}: {reason}")]
    UnsupportedOption { option: &'static str, reason: &'static str },
    #[error("the driver does not support the event {}", serde_json::json!(.0))]
    UnsupportedEvent(Event),
    #[error("the client rejects its settings and does not start: {0}")]
    SettingsRejected(Box<Self>),
    #[error("received an event before `start`")]
    SessionNotStarted,
    #[error("cannot {operation} {}: {cause}", path.display())]
    Io { operation: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot start the stub server: {0}")]
    StubServer(Box<dyn std::error::Error + Send + Sync>),
    #[error("the client sent no request to the stub server")]
    NoRequest,
    #[error("the client ended ({status}) without the expected LLM request; its output ends: {output}")]
    ExitedWithoutRequest { status: ExitStatus, output: String },
    #[error("the client sent more than {max_requests} LLM requests in one turn (`driver.max-requests`)")]
    TooManyRequests { max_requests: usize },
    #[error("`driver.listing` matches no entry for the skill description in {excerpt:?}")]
    UnparsedListingEntry { excerpt: String },
    #[error("`driver.invocation.tool` uses {{{{path}}}}, but `driver.listing.entry` matched no `path` for `{name}`")]
    MissingEntryPath { name: String },
    #[error("cannot start the client on a pseudo-terminal: {0}")]
    TerminalSpawn(Box<dyn std::error::Error + Send + Sync>),
    #[error("the client exited; its terminal output ends: {output}")]
    TerminalClosed { output: String },
    #[error("cannot communicate with the client: {0}")]
    Transport(io::Error),
    #[error("timed out after {CLIENT_TIMEOUT:?} waiting for {awaited}")]
    Timeout { awaited: String },
    #[error("JSON-RPC request `{method}` failed: {message}")]
    RpcFailed { method: String, message: String },
    #[error("the response to `{request}` has no `{field}`")]
    MissingField { request: &'static str, field: &'static str },
    #[error("HTTP request {path} failed: {cause}")]
    Http { path: String, cause: minreq::Error },
    #[error("HTTP request {path} returned status {status}: {body}")]
    HttpStatus { path: String, status: u16, body: String },
    #[error(transparent)]
    Install(#[from] InstallError),
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error(transparent)]
    Sandbox(#[from] SandboxError),
}

impl DriverError {
    /// Returns a `map_err` argument that adds `operation` and `path` to an I/O error.
    pub(crate) fn from_io(operation: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { operation, path: path.to_owned(), cause }
    }
}
