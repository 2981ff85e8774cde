//! The files that `conform` writes.

use std::path::PathBuf;

use skillsim_conformance::storage::{FileKind, OutputFile, StoreError};

#[derive(clap::Args)]
pub struct OutputArguments {
    /// Merge this run's failures into a baseline, and count them as `known`
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,
    /// Merge this run's observations into a recording
    #[arg(long, value_name = "FILE", requires = "client")]
    pub(super) record: Option<PathBuf>,
    /// Also save the run as JSON, for `skillsim report`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also write the run as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write the score as JSON for a shields.io endpoint badge
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    badge: Option<PathBuf>,
}

pub struct Outputs {
    pub baseline: Option<OutputFile>,
    pub recording: Option<OutputFile>,
    pub run: Option<OutputFile>,
    pub junit: Option<OutputFile>,
    pub badge: Option<OutputFile>,
}

impl OutputArguments {
    /// Validates each output path, and checks that it is neither one of `input_paths` nor another output.
    pub fn prepare_files<'a>(&'a self, input_paths: impl Iterator<Item = &'a PathBuf>) -> Result<Outputs, StoreError> {
        let mut used_paths: Vec<_> = input_paths.collect();
        let mut prepare_file = |path: &'a Option<PathBuf>, kind| {
            let file = path.as_ref().map(|path| OutputFile::prepare_path(path, kind, &used_paths)).transpose();
            used_paths.extend(path);
            file
        };
        Ok(Outputs {
            baseline: prepare_file(&self.write_baseline, FileKind::Baseline)?,
            recording: prepare_file(&self.record, FileKind::Trace)?,
            run: prepare_file(&self.save, FileKind::Run)?,
            junit: prepare_file(&self.junit, FileKind::Junit)?,
            badge: prepare_file(&self.badge, FileKind::Badge)?,
        })
    }
}
