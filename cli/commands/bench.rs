use std::fmt::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use skillsim_conformance::Subject;
use skillsim_conformance::bench::{self, Benchmark, Row, Stage, Statistics, StopReason, plot};
use skillsim_conformance::storage::{FileKind, OutputFile};
use skillsim_conformance::subject::{Confinement, Program};
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};
use skillsim_sim::monorepo::{MonorepoConfig, Shape};

use super::tree::SHAPES_HELP;
use crate::Exit;
use crate::output::{self, BAD, FAINT, Format, STRONG, WARN, apply_style, escape_control_characters};
use crate::subject::SubjectArguments;

/// Time a subject on generated monorepos, and verify its reports against the model
///
/// A timeout is a result. A report that differs from the model or a crash is a finding.
#[derive(clap::Args)]
#[command(after_help = format!("{SHAPES_HELP}\n\nExample:\n  \
    skillsim bench --model codex --format json > model.json\n  \
    skillsim bench --client codex --beside model.json --plot codex.svg"))]
pub struct Arguments {
    /// Repeatable, or with commas between
    #[arg(long, default_value = "flat", value_delimiter = ',')]
    shape: Vec<Shape>,
    /// Repeatable, or with commas between [default: 100,1000,10000 skills, or 1000,10000,100000 files]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    size: Vec<usize>,
    /// How many sessions to time on each tree
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZero<u16>,
    /// The same seed gives the same trees
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write time against size as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Also show the rows of this earlier JSON output. Repeatable
    #[arg(long = "beside", value_name = "FILE")]
    earlier_files: Vec<PathBuf>,
    #[command(flatten)]
    subject: SubjectArguments,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        ensure!(self.subject.execution.jobs.is_none(), "--jobs: sessions are timed one at a time");
        self.subject.execution.initialize_process()?;
        let plot_file = self
            .plot
            .as_ref()
            .map(|path| OutputFile::prepare_path(path, FileKind::Plot, &self.earlier_files))
            .transpose()?;
        let mut rows = Vec::new();
        for file in &self.earlier_files {
            rows.extend(Benchmark::read(file)?.rows);
        }
        let targets = match self.subject.target() {
            Some(target) => vec![target],
            None => Client::list_primary().map(Target::from_pinned).collect(),
        };
        let configs = targets.iter().map(|target| self.create_configs(*target)).collect::<Result<Vec<_>>>()?;
        let (earlier_row_count, bar) =
            (rows.len(), output::create_progress_bar(configs.iter().flatten().count() as u64));
        for (target, configs) in targets.into_iter().zip(configs) {
            let program = bar.suspend(|| self.create_program(target))?;
            for config in configs {
                let (shape, size) = (config.shape(), config.size());
                bar.set_message(format!(
                    "{}: {}, {size} {}",
                    escape_control_characters(&program.name()),
                    shape.as_str(),
                    shape.get_size_unit()
                ));
                rows.push(bench::measure_subject(&program, &config, self.runs.get().into())?);
                bar.inc(1);
            }
        }
        drop(bar);
        let benchmark = Benchmark::new(rows);
        match self.format {
            Format::Json => output::print_json(&benchmark)?,
            Format::Text => output::print_text(&format_table(&benchmark.rows))?,
        }
        if let Some(file) = plot_file {
            file.write(&plot::render_svg(&benchmark.rows))?;
        }
        Ok(Exit::from_findings(!benchmark.rows[earlier_row_count..].iter().all(Row::is_success)))
    }

    fn create_configs(&self, target: Target) -> Result<Vec<MonorepoConfig>> {
        let model = ClientModel::new(target, BehaviorMode::Actual);
        let sizes = |shape: Shape| if self.size.is_empty() { shape.usual_sizes().into() } else { self.size.clone() };
        let trees = self.shape.iter().flat_map(|shape| sizes(*shape).into_iter().map(|size| (*shape, size)));
        trees.map(|(shape, size)| Ok(MonorepoConfig::new(shape, size, self.seed, &model)?)).collect()
    }

    /// The model also runs as a separate process, so that it is measured like any other subject.
    fn create_program(&self, target: Target) -> Result<Program> {
        if let Some(program) = self.subject.create_program()? {
            return Ok(program);
        }
        let mut command = vec![std::env::current_exe()?.into()];
        command.extend(["adapter", "--actual", "--model", &target.to_string()].map(Into::into));
        let timeout = self.subject.execution.timeout.unwrap_or(Duration::from_secs(60));
        Ok(Program::new(target, command, Confinement::None, timeout))
    }
}

fn format_table(rows: &[Row]) -> String {
    let format_line = |[tree, start_up, touch, memory, skills]: [&str; 5]| {
        format!("  {tree:23} {start_up:>14} {touch:>14} {memory:>9} {skills:>13}")
    };
    let mut text = String::new();
    for rows in rows.chunk_by(|a, b| a.subject == b.subject) {
        let header = apply_style(FAINT, format_line(["TREE", "START-UP", "FIRST TOUCH", "MEMORY", "SKILLS"]));
        let _ = writeln!(text, "{}\n{header}", apply_style(STRONG, escape_control_characters(&rows[0].subject)));
        for row in rows {
            let tree = format!("{}, {} {}", row.shape.as_str(), row.size, row.shape.get_size_unit());
            let [start_up, touch] =
                Stage::ALL.map(|stage| row.get_duration(stage).map_or("-".to_owned(), format_statistics));
            let memory = row.peak_memory_mb.map_or("-".to_owned(), |peak| format!("{:.0} MB", peak.median));
            let loaded_count =
                row.verification.as_ref().map_or("-".to_owned(), |verification| verification.skills.to_string());
            let skills = format!("{loaded_count}/{}", row.skills_in_tree);
            let _ =
                write!(text, "{}\n{}", format_line([&tree, &start_up, &touch, &memory, &skills]), format_remarks(row));
        }
        text.push('\n');
    }
    text + "Medians, with half the range of the runs. SKILLS: in the session / in the tree.\n"
        + if rows.iter().any(Row::has_differences) { "" } else { "Every report matches the model.\n" }
}

fn format_remarks(row: &Row) -> String {
    let differences = row.verification.iter().filter(|_| row.has_differences()).map(|verification| {
        let (count, example) =
            (verification.differences, escape_control_characters(verification.example.as_deref().unwrap_or_default()));
        let skills = verification.skills_in_model;
        format!(
            "{} from the model, which has {skills} skills, in {count} entries:\n    {example}",
            apply_style(BAD, "differs")
        )
    });
    let stopped = row.stopped.iter().map(|stopped| match stopped {
        StopReason::TimedOut { stage, after_ms } => {
            format!("{} at {}, after {}", apply_style(WARN, "timed out"), stage.as_str(), format_duration(*after_ms))
        }
        StopReason::Error { stage, message } => {
            format!("{} at {}: {}", apply_style(BAD, "error"), stage.as_str(), escape_control_characters(message))
        }
    });
    differences.chain(stopped).map(|remark| format!("    {remark}\n")).collect()
}

fn format_statistics(time: Statistics) -> String {
    let spread = format!(" ±{:.0}%", (time.max - time.min) / time.median * 50.0);
    format_duration(time.median) + if time.runs > 1 { &spread } else { "" }
}

fn format_duration(ms: f64) -> String {
    match ms {
        ..100.0 => format!("{ms:.1} ms"),
        ..1000.0 => format!("{ms:.0} ms"),
        _ => format!("{:.2} s", ms / 1000.0),
    }
}
