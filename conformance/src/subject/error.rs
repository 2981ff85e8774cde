//! Why a subject could not run a scenario.

use std::process::ExitStatus;

use crate::Error;

#[derive(Debug, thiserror::Error)]
pub enum SubjectError {
    #[error("no adapter command is given")]
    EmptyCommand,
    #[error("cannot create a temporary directory: {0}")]
    TemporaryDirectory(std::io::Error),
    #[error("a scenario with `folder` gives a client your real files, so it cannot run with --no-sandbox")]
    HostFilesWithoutSandbox,
    #[error("the adapter speaks protocol {actual}, and this skillsim {expected}")]
    ProtocolVersion { actual: u32, expected: u32 },
    #[error("an event came before `start`")]
    EventBeforeStart,
    #[error("at step {step_number}: the reply holds far more than the scenario's files do")]
    ReplyTooLarge { step_number: usize },
    #[error("a line too many: {0}. A request gets one line, and `stop` gets none")]
    ExtraLine(String),
    #[error("it is still running. On `stop` an adapter exits")]
    StillRunning,
    #[error("it ended with {status}{stderr_tail}")]
    ExitFailure { status: ExitStatus, stderr_tail: String },
    #[error("it panicked: {0}")]
    Panic(String),
    #[error("not run: {0} sessions timed out, and none got to its end")]
    TooManyTimeouts(usize),
}

impl From<SubjectError> for Error {
    fn from(error: SubjectError) -> Self {
        Self::Subject(error.into())
    }
}
