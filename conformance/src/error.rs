//! The error type of this crate, which wraps the error enum of each module.

use std::io;
use std::sync::Arc;

use skillsim_model::Target;
use skillsim_model::clients::TargetError;

use crate::bisect::BisectError;
use crate::drivers::DriverError;
use crate::process::ProcessError;
use crate::protocol::ReplyError;
use crate::report::ReportError;
use crate::run::RunError;
use crate::sandbox::SandboxError;
use crate::storage::StoreError;
use crate::subject::SubjectError;
use crate::suite::SuiteError;
use crate::trace::RecordingError;

pub type Result<T> = std::result::Result<T, Error>;

/// It is `Clone` because one failed `hello` is the result of every scenario of that adapter.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Free text, such as the error of a user's [`Adapter`](crate::Adapter).
    #[error("{0}")]
    Message(String),
    #[error("at {stage}: {cause}")]
    AtStage { stage: SessionStage, cause: Box<Error> },
    #[error(transparent)]
    Driver(Arc<DriverError>),
    #[error(transparent)]
    Process(#[from] ProcessError),
    #[error(transparent)]
    Sandbox(Arc<SandboxError>),
    #[error(transparent)]
    Bench(#[from] crate::bench::MissingCapability),
    #[error(transparent)]
    Fuzz(#[from] crate::fuzz::FuzzError),
    #[error(transparent)]
    Sweep(#[from] crate::sweep::SweepError),
    #[error(transparent)]
    Infer(#[from] crate::infer::InferError),
    #[error(transparent)]
    Io(Arc<io::Error>),
    #[error(transparent)]
    Reply(#[from] ReplyError),
    #[error(transparent)]
    Store(Arc<StoreError>),
    #[error(transparent)]
    Subject(Arc<SubjectError>),
    #[error(transparent)]
    Suite(Arc<SuiteError>),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Recording(#[from] RecordingError),
    #[error(transparent)]
    Report(#[from] ReportError),
    #[error(transparent)]
    Bisect(#[from] BisectError),
    #[error(transparent)]
    Target(#[from] TargetError),
    #[error("invalid request: {0}")]
    InvalidRequest(Arc<serde_json::Error>),
    #[error("there is no smoke check for {target}")]
    NoSmokeScenario { target: Target },
}

/// The request of an adapter session that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum SessionStage {
    Hello,
    Start,
    /// `number` starts at 1.
    #[strum(to_string = "step {number}")]
    Step {
        number: usize,
    },
}

impl Error {
    pub fn with_stage(self, stage: SessionStage) -> Self {
        Self::AtStage { stage, cause: Box::new(self) }
    }

    /// Returns the error inside any `AtStage` wrappers.
    pub fn get_root_cause(&self) -> &Self {
        if let Self::AtStage { cause, .. } = self { cause.get_root_cause() } else { self }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::Message(message.to_owned())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(Arc::new(error))
    }
}

impl From<DriverError> for Error {
    fn from(error: DriverError) -> Self {
        Self::Driver(Arc::new(error))
    }
}

impl From<SandboxError> for Error {
    fn from(error: SandboxError) -> Self {
        Self::Sandbox(Arc::new(error))
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(Arc::new(error))
    }
}

impl From<SuiteError> for Error {
    fn from(error: SuiteError) -> Self {
        Self::Suite(Arc::new(error))
    }
}
