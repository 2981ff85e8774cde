use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use skillsim_conformance::storage;
use skillsim_conformance::sweep::{Sweep, SweepFinding, SweepRunner, SweepSummary};

use crate::Exit;
use crate::output::{self, BAD, Format, apply_style, escape_control_characters};
use crate::subject::SubjectArguments;

/// The number of mismatches that the text format shows for one finding.
const MAX_DETAIL_COUNT: usize = 4;

/// Try each documented setting and variable on a real client, and report where it disagrees with the model
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  skillsim sweep --client claude-code@latest\n  skillsim sweep --client codex --name skills."
)]
pub struct Arguments {
    /// A sweep file [default: the client's embedded one]
    file: Option<PathBuf>,
    /// Run only the entries whose name contains TEXT. Repeatable
    #[arg(long = "name", value_name = "TEXT")]
    names: Vec<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    subject: SubjectArguments,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        self.subject.execution.initialize_process()?;
        let client_id =
            self.subject.client.context("a sweep compares a subject with the model: give --client")?.client.id;
        let sweep = match &self.file {
            Some(file) => Sweep::parse(&file.to_string_lossy(), &storage::read_text(file)?)?,
            None => {
                let text =
                    skillsim::find_sweep(client_id).with_context(|| format!("{client_id} has no embedded sweep"))?;
                Sweep::parse(client_id, text)?
            }
        };
        ensure!(sweep.client == client_id, "the sweep is for {}, not {client_id}", sweep.client);
        let mut entries = sweep.list_entries();
        entries.retain(|entry| self.names.is_empty() || self.names.iter().any(|text| entry.name.contains(text)));

        let program = self.subject.create_program()?.expect("--client was given");
        let progress_bar = output::create_progress_bar(entries.len() as u64);
        let summary = SweepRunner::new(&sweep, &program, self.subject.get_tolerance())
            .run(&entries, |entry_count| progress_bar.inc(entry_count as u64))?;
        drop(progress_bar);
        match self.format {
            Format::Json => output::print_json(&summary)?,
            Format::Text => output::print_text(&format_summary(&summary))?,
        }
        Ok(Exit::from_findings(!summary.findings.is_empty()))
    }
}

fn format_summary(SweepSummary { subject, entry_count, session_count, findings, .. }: &SweepSummary) -> String {
    let mut lines = Vec::new();
    for SweepFinding { entries, details } in findings {
        lines.extend(entries.iter().map(|name| apply_style(BAD, escape_control_characters(name))));
        let shown_details = details.iter().take(MAX_DETAIL_COUNT);
        lines.extend(shown_details.map(|detail| format!("  {}", escape_control_characters(detail))));
        lines.extend(
            (details.len() > MAX_DETAIL_COUNT).then(|| format!("  and {} more", details.len() - MAX_DETAIL_COUNT)),
        );
    }
    let (subject, finding_count) = (escape_control_characters(subject), findings.len());
    lines
        .push(format!("{subject}: {entry_count} entries in {session_count} sessions, {finding_count} disagreements\n"));
    lines.join("\n")
}
