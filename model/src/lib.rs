//! The rules by which coding agents find and resolve skills, as a pure library: no disk, clock, environment or process.
//!
//! Each module imports only from those after it: [`session`], [`clients`], [`resolver`], [`resolution`],
//! [`discovery`], [`parse`], [`types`], [`rules`], [`fs`]. Only `clients` knows a client.

pub mod clients;
pub mod discovery;
pub mod fs;
pub mod parse;
pub mod resolution;
pub mod resolver;
pub mod rules;
pub mod session;
pub mod types;

pub use clients::{Client, ClientModel, Target};
pub use fs::{AbsolutePath, AbsolutePathBuf, FileSystem};
pub use rules::{Basis, BehaviorMode, Release, ReleaseRange, Rule, RuleId, RuleTrace};
pub use session::Session;
pub use types::{Event, LaunchOptions, Outcome, SessionEnvironment, SessionView};
