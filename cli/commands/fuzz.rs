use std::path::PathBuf;

use anyhow::Result;
use skillsim_conformance::fuzz::{BaselineMode, CaseSource, Comparer, Finding, FuzzBaseline, Fuzzer, Summary};
use skillsim_conformance::storage::{FileKind, OutputFile};
use skillsim_conformance::suite::Shard;
use skillsim_model::{Client, Target};
use skillsim_sim::generate::collisions;

use crate::Exit;
use crate::output::{self, BAD, Format, apply_style, escape_control_characters};
use crate::subject::SubjectArguments;

/// Run generated sessions: check the properties of the model, or compare a subject with the model
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  skillsim fuzz --cases 100000\n  skillsim fuzz --client claude-code --cases 200 --seed 7"
)]
pub struct Arguments {
    /// The number of sessions. Without a client, they are divided among all clients
    #[arg(long = "cases", value_name = "N", default_value_t = 1000)]
    case_count: u64,
    /// The same seed gives the same sessions, whatever the number of jobs or shards
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Multiply the odds of each feature and the size of each session by N, so that rare features combine sooner
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=10))]
    density: u8,
    /// In place of random sessions, run every collision of scope, kind and name in Claude Code
    #[arg(long, conflicts_with_all = ["case_count", "seed", "density"])]
    collisions: bool,
    /// Run only the I-th of N equal parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Stop at this many findings
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    max_findings: u16,
    /// Save findings as they were generated, without shrinking them
    #[arg(long)]
    no_shrink: bool,
    /// The directory in which findings are saved as scenarios. No file is overwritten
    #[arg(long = "out", value_name = "DIR", default_value = "fuzz-findings")]
    output_directory: PathBuf,
    /// Accept the disagreements that this baseline lists for the same seed and density
    #[arg(long, value_name = "FILE", requires = "client")]
    baseline: Option<PathBuf>,
    /// Write this run's disagreements to a baseline, and count them as known
    #[arg(long, value_name = "FILE", requires = "client", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    subject: SubjectArguments,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        self.subject.execution.initialize_process()?;
        let clients = Client::list_all().filter(|client| !self.collisions || client.id == collisions::CLIENT);
        let targets =
            self.subject.target().map_or_else(|| clients.map(Target::from_pinned).collect(), |target| vec![target]);
        let baseline = self.open_baseline()?;
        let program = self.subject.create_program()?;
        let random_cases = CaseSource::Random { case_count: self.case_count, density: self.density };
        let fuzzer = Fuzzer {
            targets,
            comparer: program.as_ref().map(|program| Comparer::new(program, self.subject.get_tolerance())),
            source: if self.collisions { CaseSource::Collisions } else { random_cases },
            seed: self.seed,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            max_finding_count: self.max_findings.into(),
            shrinks: !self.no_shrink,
            output_directory: self.output_directory,
            baseline,
        };
        let progress_bar = output::create_progress_bar(fuzzer.count_cases());
        let summary = fuzzer.run(|case_number, has_failed| {
            progress_bar.inc(1);
            if has_failed {
                progress_bar.suspend(|| output::print_status(format_args!("Case {case_number} failed")));
            }
        })?;
        drop(progress_bar);
        match self.format {
            Format::Json => output::print_json(&summary)?,
            Format::Text => output::print_text(&format_summary(&summary))?,
        }
        Ok(Exit::from_findings(!summary.is_success()))
    }

    fn open_baseline(&self) -> Result<BaselineMode> {
        if let Some(path) = &self.write_baseline {
            let file = OutputFile::prepare_path(path, FileKind::FuzzBaseline, [""; 0])?;
            file.get_existing_path().map(FuzzBaseline::read).transpose()?;
            return Ok(BaselineMode::Write(file));
        }
        Ok(self
            .baseline
            .as_deref()
            .map(FuzzBaseline::read)
            .transpose()?
            .map_or(BaselineMode::None, BaselineMode::Apply))
    }
}

fn format_summary(summary: &Summary) -> String {
    let Summary {
        subject, seed, case_count, step_count, finding_count, unconfirmed_count, known_count, coverage, ..
    } = summary;
    let mut lines = Vec::new();
    for Finding { case, file, details } in &summary.findings {
        lines.push(format!(
            "{} saved as {}",
            apply_style(BAD, format_args!("case {case}")),
            escape_control_characters(&file.to_string_lossy())
        ));
        lines.extend(details.iter().map(|detail| format!("  {}", escape_control_characters(detail))));
    }
    for (client, counts) in &coverage.session_counts {
        let mut applied: Vec<_> = counts.iter().filter(|(_, count)| **count > 0).collect();
        applied.sort_by_key(|(_, count)| **count);
        let rarest: Vec<_> = applied.iter().take(3).map(|(id, count)| format!("{id} ({count})")).collect();
        lines.push(format!(
            "{client}: {} of {} rules fired, most rarely {}",
            applied.len(),
            counts.len(),
            rarest.join(", ")
        ));
    }
    let stale_cases: Vec<_> = summary.stale_cases.iter().map(u64::to_string).collect();
    for (label, items) in [
        ("never cited, but their mutants change a session".to_owned(), &coverage.killed_mutants),
        ("open questions without effect on the model".to_owned(), &coverage.open_questions),
        (apply_style(BAD, "never fired").to_string(), &coverage.unreached_rules),
        (apply_style(BAD, "stale baseline entries, in cases").to_string(), &stale_cases),
    ] {
        lines.extend((!items.is_empty()).then(|| format!("{label}: {}", items.join(", "))));
    }
    lines.extend(summary.warnings.iter().cloned());
    let known = if *known_count > 0 { format!(", {known_count} known") } else { String::new() };
    lines.push(format!(
        "{}, seed {seed}: {case_count} sessions, {step_count} steps, {finding_count} disagreements, \
         {unconfirmed_count} unconfirmed{known}\n",
        escape_control_characters(subject)
    ));
    lines.join("\n")
}
