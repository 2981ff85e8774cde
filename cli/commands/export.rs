use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use skillsim_conformance::export::export_scenario;
use skillsim_model::{Client, Target};

use crate::Exit;
use crate::output::{self, escape_control_characters};

/// Write the embedded scenarios as plain files with expected results, for your own test runner
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim export suite --client agentskills")]
pub struct Arguments {
    /// A directory that is new or empty
    #[arg(value_name = "DIR")]
    output_directory: PathBuf,
    /// The client whose scenarios are written [default: every client]
    #[arg(long)]
    client: Option<Target>,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let name = self.output_directory.display().to_string();
        std::fs::create_dir_all(&self.output_directory).context(name.clone())?;
        let is_empty = self.output_directory.read_dir().context(name.clone())?.next().is_none();
        ensure!(is_empty, "{name}: the directory is not empty");
        let list_all_targets = || Client::list_all().map(Target::from_pinned).collect();
        let mut scenario_count = 0;
        for target in self.client.map_or_else(list_all_targets, |target| vec![target]) {
            let scenarios = skillsim::suite_for(target)?;
            scenario_count += scenarios.len();
            scenarios.par_iter().try_for_each(|scenario| {
                let directory = self.output_directory.join(&scenario.name);
                export_scenario(scenario, target, &directory).with_context(|| directory.display().to_string())
            })?;
        }
        output::print_text(&format!("{}: {scenario_count} scenarios\n", escape_control_characters(&name)))?;
        Ok(Exit::Success)
    }
}
