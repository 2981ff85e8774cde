use anyhow::Result;
use skillsim_conformance::{definition, protocol};
use skillsim_diagnostics::config::ProjectConfig;
use skillsim_sim::Scenario;

use crate::{Exit, output};

/// Print a JSON Schema, for editors and validators
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim schema scenario > scenario.schema.json")]
pub struct Arguments {
    #[arg(value_name = "OF")]
    kind: SchemaKind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SchemaKind {
    /// A scenario file
    Scenario,
    /// A line of the adapter protocol
    Protocol,
    /// A client definition
    Client,
    /// skillsim.toml
    Config,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        output::print_json(&match self.kind {
            SchemaKind::Scenario => Scenario::json_schema(),
            SchemaKind::Protocol => protocol::generate_json_schema(),
            SchemaKind::Config => ProjectConfig::generate_json_schema(),
            SchemaKind::Client => definition::generate_json_schema(),
        })?;
        Ok(Exit::Success)
    }
}
