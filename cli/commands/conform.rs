mod outputs;
mod selection;

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use skillsim_conformance::baseline::{Baseline, RunScope};
use skillsim_conformance::report::junit;
use skillsim_conformance::run::{self, Job, Run, RunError, ScenarioResult, Selection};
use skillsim_conformance::subject::{ExecutionResult, Model};
use skillsim_conformance::suite::{EmbeddedIndex, NamedScenario, Shard, Suite};
use skillsim_conformance::trace::{Recording, Trace};
use skillsim_conformance::{Subject, Verdict, storage};
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};
use skillsim_sim::filesystem::TempFileSystem;

use self::outputs::{OutputArguments, Outputs};
use self::selection::SelectionArguments;
pub use self::selection::load_suite;
use crate::subject::SubjectArguments;
use crate::{Exit, output, verdicts};

/// Run scenarios on the model, a real client or your adapter
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim conform\n  skillsim conform --client claude-code\n  \
    skillsim conform --client claude-code --baseline known.json -- ./my-adapter")]
pub struct Arguments {
    #[command(flatten)]
    selection: SelectionArguments,
    /// Run only the I-th of N equal parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Fail on `differs` too
    #[arg(long)]
    strict: bool,
    /// Count the failures in this file as `known`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Evaluate a recording instead of running a subject
    #[arg(long, value_name = "FILE", conflicts_with_all = ["client", "model"])]
    replay: Option<PathBuf>,
    /// Keep the files of each scenario that fails, differs or errs in a temporary directory, and print its path
    #[arg(long)]
    keep_failed: bool,
    #[command(flatten)]
    outputs: OutputArguments,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    subject: SubjectArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        self.subject.execution.initialize_process()?;
        let replayed = self.replay.as_deref().map(Recording::read).transpose()?;
        let targets = match replayed.as_ref().map(Subject::target).or(self.subject.target()) {
            Some(target) => vec![target],
            None => Client::list_all().map(Target::from_pinned).collect(),
        };
        let Suite { scenarios, exclusions } = self.selection.select_scenarios(&targets)?;
        let outputs = self.outputs.prepare_files(self.baseline.iter().chain(&self.replay))?;
        let mut baseline = match &outputs.baseline {
            Some(output) => Some(Baseline::read_or_new(output.get_existing_path())?),
            None => self.baseline.as_deref().map(Baseline::read).transpose()?,
        };

        let subjects = self.create_subjects(replayed, &targets)?;
        let subjects: Vec<&dyn Subject> = subjects.iter().map(Box::as_ref).collect();
        let find_subject = |scenario: &NamedScenario| subjects.iter().find(|subject| scenario.is_for(subject.target()));
        let all_jobs: Vec<Job> =
            scenarios.iter().filter_map(|scenario| Some((*find_subject(scenario)?, scenario))).collect();
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let jobs: Vec<_> =
            (0..).zip(&all_jobs).filter(|(index, _)| shard.contains(*index)).map(|(_, job)| *job).collect();
        let embedded_index = self.selection.create_embedded_index(&targets);
        let (results, mut write_results) = run_and_record(&jobs, subjects[0], &outputs, &embedded_index)?;

        let name = if subjects.len() > 1 { "the reference model".to_owned() } else { subjects[0].name() };
        let mut run = Run::new(name, Selection::from_jobs(&all_jobs), shard, results);
        run.not_selected = exclusions;
        // One shard may have only unsupported scenarios, provided that another has a supported one.
        let has_supported_job = all_jobs.iter().any(|(subject, scenario)| {
            subject.find_missing_capabilities(&scenario.plan).map_or(true, |missing| missing.is_empty())
        });
        if let Some(baseline) = &mut baseline {
            let scope = RunScope::new(subjects, embedded_index);
            if let Some(output) = outputs.baseline.as_ref().filter(|_| has_supported_job) {
                write_results.push(Baseline::save_run(output, &run, &scope).map_err(Into::into));
                baseline.merge_run(&run, &scope);
            }
            baseline.apply_to_run(&mut run, &scope);
        }
        if self.keep_failed {
            let pairs = run.results.iter_mut().zip(&jobs).filter(|(result, _)| result.verdict > Verdict::Known);
            write_results.extend(pairs.map(|(result, (_, scenario))| keep_directory(result, scenario)));
        }
        write_results.extend(self.write_reports(&run, &outputs)?);
        write_results.into_iter().collect::<Result<()>>()?;
        ensure!(has_supported_job, RunError::NothingEvaluated);
        Ok(Exit::from_findings(!run.is_success(self.strict)))
    }

    fn create_subjects(&self, replayed: Option<Recording>, targets: &[Target]) -> Result<Vec<Box<dyn Subject>>> {
        let create_model = |target: &Target| -> Box<dyn Subject> {
            let model = Model(ClientModel::new(*target, BehaviorMode::Documented));
            if self.outputs.record.is_some() {
                Box::new(model)
            } else {
                Box::new(skillsim_conformance::subject::CheckedModel(model))
            }
        };
        Ok(match (replayed, self.subject.create_program()?) {
            (Some(recording), _) => vec![Box::new(recording)],
            (None, Some(program)) => vec![Box::new(program)],
            (None, None) => targets.iter().map(create_model).collect(),
        })
    }

    /// Prints `run` and writes each report file. Returns the result of each write, so that one failure loses no other.
    fn write_reports(&self, run: &Run, outputs: &Outputs) -> Result<Vec<Result<()>>> {
        let format_details = |result: &ScenarioResult| {
            format!("{}  rerun: {}", verdicts::format_details(result), self.format_rerun_command(result))
        };
        let format_junit = || junit::format_xml(run, self.strict, format_details);
        let text = match self.format {
            Format::Text => verdicts::format_run(run, |result| Some(self.format_rerun_command(result))),
            Format::Json => storage::format_json(run),
            Format::Junit => format_junit()?,
        };
        let mut results = vec![output::print_text(&text).map_err(Into::into)];
        results.extend(outputs.run.iter().map(|file| Ok(file.write(&storage::format_json(run))?)));
        results.extend(outputs.junit.iter().map(|file| Ok(file.write(&format_junit()?)?)));
        let targets: Vec<_> = run.selection.targets.iter().map(ToString::to_string).collect();
        let badge = run.score.to_badge(&targets.join(", "));
        results.extend(outputs.badge.iter().map(|file| Ok(file.write(&storage::format_json(&badge))?)));
        Ok(results)
    }

    fn format_rerun_command(&self, result: &ScenarioResult) -> String {
        let name = skillsim_conformance::suite::strip_client_prefix(&result.name, result.target.client);
        match &self.replay {
            Some(path) => format!(
                "skillsim conform {} --replay {}",
                output::quote_for_shell(name),
                output::quote_for_shell(&path.to_string_lossy())
            ),
            None => self.subject.format_rerun_command(name, result.target),
        }
    }
}

/// Runs `jobs` and, with `--record`, saves the finished traces even after an interrupt. Returns the scenarios' results
/// and the result of that write.
fn run_and_record(
    jobs: &[Job],
    subject: &dyn Subject,
    outputs: &Outputs,
    embedded_index: &EmbeddedIndex,
) -> Result<(Vec<ScenarioResult>, Vec<Result<()>>)> {
    let recording = outputs.recording.as_ref().map(|file| Recording::new(subject, file).map(Mutex::new)).transpose()?;
    let progress_bar = output::create_progress_bar(jobs.len() as u64);
    let results = run::run_jobs(jobs, |scenario, execution| {
        progress_bar.inc(1);
        if let (Some(recording), ExecutionResult::Steps(steps)) = (&recording, execution) {
            let trace = Trace { digest: scenario.plan.compute_digest(), steps };
            recording.lock().expect("an insertion does not panic").scenarios.insert(scenario.name.clone(), trace);
        }
    });
    let recording = recording.map(Mutex::into_inner).transpose()?;
    let recording = recording.filter(|recording| results.is_ok() || !recording.scenarios.is_empty());
    let writes = recording.iter().zip(&outputs.recording);
    let write_results = writes.map(|(recording, file)| Ok(recording.save_traces(file, embedded_index)?)).collect();
    Ok((results?, write_results))
}

/// Writes the files of `scenario` again, as they were at the first failed step, to a directory that is not deleted.
fn keep_directory(result: &mut ScenarioResult, scenario: &NamedScenario) -> Result<()> {
    // The files of a `folder` scenario already exist, and a copy of them would be a second store of private text.
    if scenario.plan.host_files.is_some() {
        return Ok(());
    }
    let directory = TempFileSystem::new()?;
    directory.apply_changes(&scenario.plan.tree)?;
    let step_count = result.mismatches.first().map_or(0, |mismatch| mismatch.step);
    scenario.plan.steps[..step_count].iter().try_for_each(|step| directory.apply_changes(&step.changes))?;
    result.kept_directory = Some(directory.keep_directory());
    Ok(())
}
