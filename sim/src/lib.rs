//! Filesystems for the model, the scenario format, generators and properties. This crate never runs a client.

pub mod capture;
pub mod filesystem;
pub mod generate;
pub mod layout;
pub mod marker;
pub mod mirror;
pub mod monorepo;
pub mod plan;
pub mod properties;
pub mod revision;
pub mod runner;
pub mod scenario;
pub mod template;
pub mod walk;

pub use plan::Plan;
pub use runner::ModelRunner;
pub use scenario::Scenario;
