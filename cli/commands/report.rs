use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use skillsim_conformance::report::{self, Comparison};

use crate::output::{self, STRONG, WARN, apply_style, escape_control_characters};
use crate::{Exit, verdicts};

/// Merge saved runs and their shards into a matrix of rules and implementations
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim report shard-*.json\n  skillsim report new.json --since old.json\n  \
    skillsim report runs/*.json --format html > report.html")]
pub struct Arguments {
    /// Files from `conform --save`
    #[arg(value_name = "RUN", required = true)]
    runs: Vec<PathBuf>,
    /// Show what changed since this run, or the run of these shards
    #[arg(long, value_name = "RUN", num_args = 1..)]
    since: Vec<PathBuf>,
    /// Fail on `differs` too
    #[arg(long)]
    strict: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    /// One self-contained page
    Html,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let comparison = Comparison::read(&self.runs, &self.since)?;
        match self.format {
            Format::Text => output::print_text(&format_text(&comparison))?,
            Format::Json => output::print_json(&comparison)?,
            Format::Markdown => output::print_text(&comparison.to_markdown())?,
            Format::Html => {
                output::print_text(&report::format_page(&super::compatibility::build_table(&[])?, Some(&comparison)))?
            }
        }
        Ok(Exit::from_findings(!comparison.is_success(self.strict)?))
    }
}

fn format_text(comparison: &Comparison) -> String {
    let mut text = String::new();
    for row in comparison.rules.iter().filter(|row| row.has_findings()) {
        let unchecked = if row.unchecked { ", unchecked" } else { "" };
        let _ =
            writeln!(text, "{} ({}{unchecked})", apply_style(STRONG, escape_control_characters(&row.id)), row.client);
        for (cell, column) in row.cells.iter().zip(&comparison.runs) {
            let Some(cell) = cell else { continue };
            let _ = writeln!(
                text,
                "  {}: {}",
                escape_control_characters(&column.label),
                apply_style(verdicts::get_style(cell.verdict), cell.format_verdict())
            );
        }
    }
    if let Some(changes) = &comparison.changes {
        let heading = format!("Changes since {}", escape_control_characters(&changes.since));
        let _ = writeln!(text, "{}: {}", apply_style(STRONG, heading), changes.scenarios.len());
        text.extend(
            changes
                .scenarios
                .iter()
                .map(|change| format!("  {}: {}\n", escape_control_characters(&change.name), change.description)),
        );
    }
    for column in &comparison.runs {
        text += &verdicts::format_totals(&column.label, column.run.summary);
        text.extend((!column.run.score.is_empty()).then(|| format!("  score: {}\n", column.run.score)));
        text.extend(
            column
                .iter_warnings()
                .map(|warning| format!("  {}\n", apply_style(WARN, escape_control_characters(&warning)))),
        );
    }
    text
}
