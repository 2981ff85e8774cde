use std::path::PathBuf;

use anyhow::{Context, Result};
use skillsim_model::{BehaviorMode, ClientModel, Target};
use skillsim_sim::monorepo::{MonorepoConfig, Shape};

use crate::Exit;
use crate::output::{self, escape_control_characters};

pub const SHAPES_HELP: &str = "Shapes, sized in files:
  packages  many packages; 12 directories for 100 files, and a skill for 250
  deep      chains of 64 directories, with skills at several depths
  ignored   packages, with nine files in ten under a git-ignored node_modules
Shapes, sized in skills of 4 KB:
  flat      all in one root
  links     in a shared directory, with symlinks from the root and from packages
  paths     all in one root, each with three `paths` patterns";

/// Write a generated monorepo, to measure your own tools on
#[derive(clap::Args)]
#[command(after_help = format!("{SHAPES_HELP}\n\nExample:\n  skillsim tree big --shape packages --size 100000"))]
pub struct Arguments {
    /// A directory that is new or empty
    dir: PathBuf,
    #[arg(long, default_value = "packages")]
    shape: Shape,
    /// Up to 1000000 files or 100000 skills
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    size: usize,
    /// How many of the files are skills, in the shape `packages`
    #[arg(long, value_name = "N")]
    skills: Option<usize>,
    /// The same seed gives the same tree
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The client whose project root gets the skills
    #[arg(long, default_value = "claude-code", value_parser = skillsim_conformance::definition::parse_target)]
    client: Target,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let config =
            MonorepoConfig::new(self.shape, self.size, self.seed, &ClientModel::new(self.client, BehaviorMode::Actual));
        let config = config.and_then(|config| self.skills.map_or(Ok(config), |skills| config.with_skill_count(skills)));
        let dir = self.dir.display().to_string();
        let contents = config?.write(&self.dir).with_context(|| dir.clone())?;
        let (files, directories, skills) = (contents.file_count, contents.directory_count, contents.skills.len());
        output::print_text(&format!(
            "{}: {files} files in {directories} directories, with {skills} skills\n",
            escape_control_characters(&dir)
        ))?;
        Ok(Exit::Success)
    }
}
