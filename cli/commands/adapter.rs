use std::io;

use anyhow::{Context, Result};
use skillsim_conformance::adapter;
use skillsim_conformance::reference::Reference;
use skillsim_model::{BehaviorMode, ClientModel, Target};

use crate::Exit;

/// Serve the reference model over the adapter protocol, on stdin and stdout
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim conform --client claude-code -- skillsim adapter --wrong prec-levels")]
pub struct Arguments {
    /// The client to model, or CLIENT@VERSION
    #[arg(long, value_name = "CLIENT", default_value = "claude-code", value_parser = skillsim_conformance::definition::parse_target)]
    model: Target,
    /// Follow the real client where it contradicts its docs
    #[arg(long)]
    actual: bool,
    /// Violate this rule, to see what a failure looks like
    #[arg(long, value_name = "RULE")]
    wrong: Option<String>,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let mode = if self.actual { BehaviorMode::Actual } else { BehaviorMode::Documented };
        let mut model = ClientModel::new(self.model, mode);
        if let Some(id) = &self.wrong {
            model =
                model.with_mutation(self.model.client.find_rule(id).with_context(|| format!("unknown rule `{id}`"))?);
        }
        adapter::serve(&mut Reference::new(&model), io::stdin().lock(), io::stdout().lock())?;
        Ok(Exit::Success)
    }
}
