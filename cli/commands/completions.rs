use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Exit, output};

/// Print the script that completes skillsim's commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim completions bash > ~/.local/share/bash-completion/completions/skillsim")]
pub struct Arguments {
    shell: Shell,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Arguments::command(), "skillsim", &mut script);
        output::print_text(&String::from_utf8_lossy(&script))?;
        Ok(Exit::Success)
    }
}
