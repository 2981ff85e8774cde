use std::io;
use std::path::PathBuf;

use anyhow::Result;
use skillsim_conformance::adapter;
use skillsim_conformance::drivers::{Driver, Installation, create_generic_adapter};
use skillsim_model::Release;

use crate::Exit;

/// Run a real client's driver as an adapter. The runner starts this inside the sandbox
#[derive(clap::Args)]
pub struct Arguments {
    client_id: String,
    release: Release,
    executable: PathBuf,
    unpack_directory: PathBuf,
    #[arg(long)]
    interpreter: Option<PathBuf>,
    /// The `driver` section of a client definition, as JSON
    #[arg(long)]
    definition: Option<String>,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let Self { client_id, release, executable, unpack_directory, interpreter, definition } = self;
        let installation =
            Installation { name: format!("{client_id}@{release}"), executable, interpreter, unpack_directory };
        let mut driver = match definition {
            Some(json) => create_generic_adapter(serde_json::from_str(&json)?, installation)?,
            None => (Driver::find(&client_id)?.select_for_release(release).create_adapter)(installation),
        };
        adapter::serve(&mut *driver, io::stdin().lock(), io::stdout().lock())?;
        Ok(Exit::Success)
    }
}
