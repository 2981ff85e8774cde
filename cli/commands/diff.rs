mod comparison;
mod markdown;
mod report;
mod text;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use skillsim_diagnostics::layout::{find_project_root, list_root_directory_names};
use skillsim_model::{SessionEnvironment, Target};
use skillsim_sim::filesystem::{HostFs, OsFs};
use skillsim_sim::mirror::Mirror;
use skillsim_sim::revision::Repository;
use skillsim_sim::revision::selection::{self, Candidates, SnapshotPair};

use self::comparison::{ABSENT_DIRECTORY, Comparison, Side};
use self::report::Report;
use crate::live::LiveArguments;
use crate::setup::{Setup, SetupArguments};
use crate::{Exit, output};

/// Show how a change to the repository, or an upgrade of the client, alters the skills of each directory
///
/// The home directory and the system root are left out unless they are given. Exit status: 1 if there is a regression.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim diff --base origin/main --client claude-code,codex\n  \
    skillsim diff --base-client claude-code@2.1.257 --client claude-code --live")]
pub struct Arguments {
    /// Compare the sessions that start in this directory or below it
    #[arg(default_value = ".", value_name = "DIR")]
    directory: PathBuf,
    /// The git revision to compare with
    #[arg(long, value_name = "REV", required_unless_present = "base_client")]
    base: Option<String>,
    /// The git revision with the change [default: the working tree]
    #[arg(long, value_name = "REV")]
    head: Option<String>,
    /// The release to compare `--client` with
    #[arg(long, value_name = "CLIENT@VERSION")]
    base_client: Option<Target>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    live: LiveArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let setup = self.setup.resolve_setup(&self.directory)?;
        let (top, git_user) = (setup.environment.start_directory(), setup.create_git_user());
        let root = find_project_root(&OsFs, top);
        let targets = self.list_target_pairs(&setup)?;

        let base_revision = self.base.as_ref().or(self.head.as_ref());
        let open_snapshots = |base_revision: &String| -> Result<_> {
            let repository = Repository::find_nearest(top, git_user.clone())?;
            let head = self.head.as_deref().map(|revision| repository.open_revision(revision)).transpose()?;
            Ok([repository.open_revision(base_revision)?, head.unwrap_or_else(|| repository.open_working_tree())])
        };
        // Dropping the snapshots would only delay the exit.
        let snapshots = ManuallyDrop::new(base_revision.map(open_snapshots).transpose()?);
        let pair = snapshots.as_ref().map(|[base, head]| SnapshotPair { base, head });
        let filesystems: [&dyn HostFs; 2] = pair.map_or([&OsFs, &OsFs], |pair| [pair.base, pair.head]);

        let environment = self.isolate_environment(&setup.environment);
        let create_side = |fs, target, is_head| -> Result<_> {
            let client = setup.configure_portable_client(target);
            let executable = self.live.exe.clone().filter(|_| is_head || self.base_client.is_none());
            let program = self.live.prepare_client(target, executable, targets.len() > 1)?;
            let copy_files =
                || Mirror::from_session(&client.model, fs, root, &environment, &client.options, &setup.accessed_files);
            Ok(Side { fs, live: program.map(|program| (program, copy_files())), client })
        };
        let models: Vec<_> =
            targets.iter().flatten().map(|target| setup.configure_portable_client(*target).model).collect();
        let candidates = match pair {
            Some(pair) if self.base_client.is_none() && pair.is_trivially_equal() => Candidates::default(),
            Some(pair) => pair.find_candidates(top, &models),
            None => Candidates::from_disk(top, &models, &git_user),
        };

        let mut report = Report::new(root, self.format_labels(&targets[0]), self.live.live);
        for ([base_target, head_target], models) in targets.iter().zip(models.chunks(2)) {
            let sides =
                [create_side(filesystems[0], *base_target, false)?, create_side(filesystems[1], *head_target, true)?];
            let is_same = |path: &_| base_target == head_target && pair.is_some_and(|pair| pair.is_same_subtree(path));
            let mut packages =
                selection::list_packages(filesystems, top, &candidates, &list_root_directory_names(models), is_same);
            packages
                .retain(|package| package.directory == top || !setup.config.is_excluded(&package.directory.join("_")));
            let comparison = Comparison { sides, environment: &environment, accessed_files: &setup.accessed_files };
            let results = comparison.compare_directories(&packages, &candidates.directories)?;
            report.add_results(*head_target, results, |path| setup.config.is_excluded(path));
        }
        snapshots.iter().flatten().try_for_each(|snapshot| snapshot.check_reads())?;
        report.finish_report(&candidates.unread_submodules);

        match self.format {
            Format::Json => output::print_json(&report)?,
            Format::Markdown => output::print_text(&markdown::format_report(&report))?,
            Format::Text => output::print_text(&text::format_report(&report, &environment))?,
        }
        Ok(Exit::from_findings(report.regression_count > 0))
    }

    /// The base's and the head's release of each client to compare.
    fn list_target_pairs(&self, setup: &Setup) -> Result<Vec<[Target; 2]>> {
        let targets = setup.list_targets();
        let Some(base) = self.base_client else { return Ok(targets.into_iter().map(|target| [target; 2]).collect()) };
        let head = targets.into_iter().find(|target| target.client == base.client);
        ensure!(
            head.is_some() || self.setup.client.is_empty(),
            "--base-client {base} requires a release of {} in --client",
            base.client.id
        );
        Ok(vec![[base, head.unwrap_or(Target::from_pinned(base.client))]])
    }

    /// Returns `environment` without the personal and managed files that were not asked for.
    fn isolate_environment(&self, environment: &SessionEnvironment) -> SessionEnvironment {
        let mut environment = environment.clone();
        if self.setup.host_paths.home.is_none() {
            environment.home = ABSENT_DIRECTORY.into();
            if environment.system_root().is_root() {
                environment.system_root = ABSENT_DIRECTORY.into();
            }
        }
        environment
    }

    fn format_labels(&self, targets: &[Target; 2]) -> [String; 2] {
        let head = self.head.as_deref().unwrap_or("the working tree");
        match (&self.base, self.base_client) {
            (Some(base), None) => [base.clone(), head.to_owned()],
            (Some(base), Some(_)) => [format!("{} on {base}", targets[0]), format!("{} on {head}", targets[1])],
            (None, _) => targets.map(String::from),
        }
    }
}
