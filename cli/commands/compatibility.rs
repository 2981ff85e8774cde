use std::path::PathBuf;

use anyhow::Result;
use skillsim_conformance::compatibility::CompatibilityTable;
use skillsim_conformance::trace::Recording;
use skillsim_conformance::{Subject, report};
use skillsim_model::Client;

use crate::{Exit, output};

static PROBE_RECORDINGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/probe_recordings.rs"));

/// Show where each real client finds skills, and which forms of a skill it accepts
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim compatibility --format html > compatibility.html\n  \
    skillsim compatibility acme.json")]
pub struct Arguments {
    /// Files from `infer --record`, each a further column or the replacement of a shipped one
    #[arg(value_name = "RECORDING")]
    recordings: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "markdown")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Json,
    /// One self-contained page, on which each cell opens on its evidence
    Html,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let table = build_table(&self.recordings)?;
        match self.format {
            Format::Markdown => output::print_text(&table.to_markdown())?,
            Format::Json => output::print_json(&table)?,
            Format::Html => output::print_text(&report::format_page(&table, None))?,
        }
        Ok(Exit::Success)
    }
}

/// The table of the shipped recordings and those in `paths`.
pub fn build_table(paths: &[PathBuf]) -> Result<CompatibilityTable> {
    let mut recordings = paths.iter().map(|path| Recording::read(path)).collect::<Result<Vec<_>, _>>()?;
    for (_, text) in PROBE_RECORDINGS {
        let recording: Recording = serde_json::from_str(text)?;
        // A file's definition may have replaced the shipped one, whose probes the recording has.
        if !Client::list_registered().contains(&recording.target().client) {
            recordings.push(recording);
        }
    }
    recordings
        .sort_by_cached_key(|recording| Client::list_all().position(|client| client == recording.target().client));
    recordings.dedup_by_key(|recording| recording.target().client);
    Ok(CompatibilityTable::new(&Vec::from_iter(recordings.iter().map(|recording| recording as &dyn Subject)))?)
}
