mod baseline;
mod report;
mod repository;
mod sarif;
mod text;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use skillsim_conformance::storage::{self, FileKind, OutputFile};
use skillsim_diagnostics::analysis::RepositoryAnalysis;
use skillsim_diagnostics::layout::list_client_directory_names;
use skillsim_diagnostics::problems::{UPLOAD_DESTINATIONS, UploadDestination};
use skillsim_sim::filesystem::CachedFs;
use skillsim_sim::layout::scan_layout;
use skillsim_sim::walk::IgnorePolicy;

use self::baseline::{Baseline, collect_current_entries, collect_entries};
use self::report::Report;
use crate::setup::{ClientSetup, SetupArguments};
use crate::text_buffer::TextBuffer;
use crate::{Exit, output};

/// Find every skill in a tree, and report what keeps any from loading as its author meant
///
/// Exit status: 1 if there is an error or warning. With a baseline: 1 if the repository has a new problem, or an entry is stale.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim scan --client all\n  \
    skillsim scan --upload claude --baseline known.json --sarif skills.sarif")]
pub struct Arguments {
    /// The root of the tree
    #[arg(default_value = ".", value_name = "DIR")]
    directory: PathBuf,
    /// Also check each skill against a vendor's upload rules. Repeatable
    #[arg(long, value_name = "VENDOR", value_delimiter = ',', value_parser = create_destination_parser())]
    upload: Vec<&'static UploadDestination>,
    /// Stay out of the directories that git ignores
    #[arg(long)]
    skip_ignored: bool,
    /// Count the problems in this file as known
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write this run's problems to a baseline, and count them as known
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,
    /// Also write the problems as SARIF
    #[arg(long, value_name = "FILE")]
    sarif: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    text: text::TextOptions,
    #[command(flatten)]
    setup: SetupArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
}

fn create_destination_parser() -> impl TypedValueParser<Value = &'static UploadDestination> {
    PossibleValuesParser::new(UPLOAD_DESTINATIONS.iter().map(|destination| destination.id)).map(|id| {
        UPLOAD_DESTINATIONS.iter().find(|destination| destination.id == id).expect("the parser takes no other")
    })
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let setup = self.setup.resolve_setup(&self.directory)?;
        ensure!(setup.accessed_files.is_empty(), "`scan` takes no --touch: it reports what each file access loads");
        let environment = setup.environment.clone();
        let baseline_paths = || self.baseline.iter().chain(&self.write_baseline);
        let sarif_output = self
            .sarif
            .as_ref()
            .map(|path| OutputFile::prepare_path(path, FileKind::Sarif, baseline_paths()))
            .transpose()?;
        let prepare_baseline = |path: &PathBuf| OutputFile::prepare_path(path, FileKind::ScanBaseline, [""; 0]);
        let baseline_output = self.write_baseline.as_ref().map(prepare_baseline).transpose()?;
        let baseline_path = self.baseline.as_deref().or_else(|| baseline_output.as_ref()?.get_existing_path());
        let mut baseline = Baseline::read_or_new(baseline_path)?;

        let (models, names) = (setup.list_models(), list_client_directory_names());
        let git_user = setup.create_git_user();
        let ignored = if self.skip_ignored { IgnorePolicy::LeaveOut(&git_user) } else { IgnorePolicy::Enter };
        let layout = scan_layout(environment.start_directory(), &names, &models, ignored);
        // Dropping the cache and the analyses would only delay the exit.
        let disk = ManuallyDrop::new(CachedFs::with_skill_files(true));
        let analyze = |environment, clients: &[ClientSetup]| {
            let analyze_client = |ClientSetup { model, options }: &_| {
                RepositoryAnalysis::new(model, &*disk, &layout, environment, options)
            };
            ManuallyDrop::new(clients.par_iter().map(analyze_client).collect::<Vec<_>>())
        };
        let analyses = analyze(&environment, &setup.clients);
        let mut report = Report::new(&*disk, &environment, &setup.config, &analyses, &names, &self.upload);
        let mut has_new_problem = !report.problems.is_empty();

        let is_team_check = baseline_paths().next().is_some() || matches!(self.format, Format::Sarif);
        let mut sarif_text = String::new();
        if is_team_check || sarif_output.is_some() {
            let isolated_environment = repository::isolate_environment(&environment);
            let clients = setup.list_targets().into_iter().map(|target| setup.configure_portable_client(target));
            let analyses = analyze(&isolated_environment, &clients.collect::<Vec<_>>());
            let mut repository_report =
                Report::new(&*disk, &isolated_environment, &setup.config, &analyses, &names, &self.upload);
            repository::restrict_to_repository(&mut repository_report);
            if let Some(output) = &baseline_output {
                Baseline::save_report(output, &repository_report)?;
                baseline.merge_report(&repository_report);
            }
            let current_entries = &collect_current_entries(&report) | &collect_current_entries(&repository_report);
            baseline.apply_to_report(&mut report, &current_entries);
            baseline.apply_to_report(&mut repository_report, &current_entries);
            // A problem that depends on this machine cannot enter a baseline, so it must not fail a check against one.
            if is_team_check {
                has_new_problem = !collect_entries(&report).is_disjoint(&collect_entries(&repository_report));
            }
            sarif_text = storage::format_json(&sarif::create_log(&*disk, &repository_report));
        }
        match self.format {
            Format::Json => output::print_json(&report)?,
            Format::Sarif => output::print_text(&sarif_text)?,
            Format::Text => {
                let mut page = TextBuffer::new(&environment);
                text::write_report(&mut page, &report, &analyses, self.text);
                output::print_text(&page.text)?;
            }
        }
        sarif_output.iter().try_for_each(|output| output.write(&sarif_text))?;
        Ok(Exit::from_findings(has_new_problem || !report.stale.is_empty()))
    }
}
