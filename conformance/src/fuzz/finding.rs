//! Turns a failing case into a saved scenario.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Serialize;
use skillsim_model::{ClientModel, Target};
use skillsim_sim::Scenario;
use skillsim_sim::generate::{self, Case};
use skillsim_sim::properties::{self, PropertyViolation};

use super::compare::retain_first_step;
use super::{Comparer, Fuzzer, Mismatch, Tolerance};
use crate::storage::{FileKind, OutputFile, StoreError};
use crate::{Error, Result, evaluation, process};

#[derive(Debug, Serialize)]
pub struct Finding {
    pub case: u64,
    pub file: PathBuf,
    #[serde(rename = "what")]
    pub details: Vec<String>,
}

pub(super) enum Failure<'f> {
    Violation(PropertyViolation),
    Mismatches(&'f Comparer<'f>, Vec<Mismatch>),
    SubjectError(Error),
}

impl Fuzzer<'_> {
    pub(super) fn save_finding(
        &self,
        number: u64,
        model: &ClientModel,
        case: Case,
        failure: Failure,
    ) -> Result<Finding> {
        let (mut scenario, details) = match failure {
            Failure::Violation(violation) => self.describe_violation(model, case, violation),
            Failure::Mismatches(comparer, mismatches) => self.describe_mismatches(comparer, case, mismatches),
            Failure::SubjectError(error) => (case.scenario, vec![error.to_string()]),
        };
        process::check_interrupt()?;
        let Target { client, release } = model.target;
        scenario.title = format!("Generated session {number} of seed {}", self.seed);
        scenario.versions =
            (release != client.pinned).then(|| format!("={release}").parse().expect("a release is a version"));
        // YAML rejects control characters, and ends a comment at a Unicode line separator.
        let is_unsafe =
            |character: char| character.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(character);
        let comments: String = details.iter().map(|line| format!("# {}\n", line.replace(is_unsafe, " "))).collect();
        let stem = format!("{}-{}-{number}", client.id, self.seed);
        let file = write_new_file(&self.output_directory, &stem, &(comments + &scenario.to_yaml()))?;
        Ok(Finding { case: number, file, details })
    }

    fn describe_violation(
        &self,
        model: &ClientModel,
        case: Case,
        original: PropertyViolation,
    ) -> (Scenario, Vec<String>) {
        let find_violation = |case: &Case| {
            let violation = properties::check_properties(model, &case.plan, true).err();
            violation.filter(|violation| violation.property_id == original.property_id)
        };
        let case =
            if self.shrinks { generate::shrink_case(case, |smaller| find_violation(smaller).is_some()) } else { case };
        let violation = find_violation(&case).unwrap_or(original);
        (case.scenario, vec![violation.to_string(), violation.statement.to_owned()])
    }

    /// The scenario expects the model's values for an adapter, and the observed values for a real client.
    fn describe_mismatches(
        &self,
        comparer: &Comparer,
        case: Case,
        mismatches: Vec<Mismatch>,
    ) -> (Scenario, Vec<String>) {
        let mismatches = retain_first_step(mismatches);
        let (Case { mut scenario, plan }, mismatches) =
            if self.shrinks { comparer.shrink_case(case, mismatches) } else { (case, mismatches) };
        let step_index = mismatches[0].step_index;
        scenario.steps.truncate(step_index + 1);
        let mut details =
            vec![format!("step {}: {}", step_index + 1, evaluation::describe_event(&plan.steps[step_index].event))];
        for Mismatch { key, expected, actual, .. } in &mismatches {
            let values = if comparer.tolerance == Tolerance::Adapter { expected } else { actual };
            key.kind.set_expectation(&mut scenario.steps[step_index], &key.name, values);
        }
        details.extend(mismatches.iter().map(Mismatch::to_string));
        (scenario, details)
    }
}

/// Writes `text` to the first of `stem.yaml`, `stem-2.yaml` and so on that does not exist in `directory`.
pub fn write_new_file(directory: &Path, stem: &str, text: &str) -> std::result::Result<PathBuf, StoreError> {
    std::fs::create_dir_all(directory).map_err(|cause| StoreError::Write { path: directory.into(), cause })?;
    let names = (1_u64..).map(|copy| if copy == 1 { format!("{stem}.yaml") } else { format!("{stem}-{copy}.yaml") });
    let mut unused_paths = names.map(|name| directory.join(name)).filter(|path| path.symlink_metadata().is_err());
    loop {
        let path = unused_paths.next().expect("the sequence is infinite");
        let result = OutputFile::prepare_path(&path, FileKind::Scenario, [""; 0])?.update_contents(|existing_path| {
            match existing_path {
                None => Ok(text.to_owned()),
                Some(path) => Err(StoreError::Write { path: path.into(), cause: ErrorKind::AlreadyExists.into() }),
            }
        });
        match result {
            // Another process created the file first.
            Err(StoreError::Write { cause, .. }) if cause.kind() == ErrorKind::AlreadyExists => {}
            result => return result.map(|()| path),
        }
    }
}
