//! Checks an implementation against the suite: the adapter protocol, the runner, the sandbox, the real-client drivers
//! and the evaluation. This crate knows no rule; it compares observations.

pub mod adapter;
pub mod baseline;
pub mod bench;
pub mod bisect;
pub mod capability;
pub mod compatibility;
pub mod definition;
pub mod drivers;
mod error;
pub mod evaluation;
pub mod export;
pub mod fuzz;
pub mod infer;
pub mod install;
pub mod library;
pub mod live;
pub mod observe;
mod platform;
pub mod probes;
pub mod process;
pub mod protocol;
pub mod reference;
pub mod report;
pub mod run;
pub mod sandbox;
pub mod score;
pub mod smoke;
pub mod snapshot;
pub mod storage;
pub mod subject;
pub mod suite;
pub mod sweep;
pub mod trace;

pub use adapter::Adapter;
pub use capability::Capability;
pub use error::{Error, Result, SessionStage};
pub use evaluation::Verdict;
pub use subject::Subject;
