//! Times a subject on generated monorepos, and verifies its reports against the model.

mod memory;
pub mod plot;
mod verification;

use std::path::Path;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use skillsim_sim::filesystem::{Change, Node, REPOSITORY, TempFileSystem, get_home};
use skillsim_sim::monorepo::{MonorepoConfig, Shape};

use self::memory::PeakMemory;
use self::verification::ExpectedObservations;
pub use self::verification::Verification;
use crate::protocol::{Report, Request};
use crate::subject::{self, Program};
use crate::{Capability, Error, Result, Subject, capability, process, storage};

const KIND: &str = "benchmark";
const FORMAT: u32 = 1;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{subject} lacks `{capability}`, which the shape `{}` requires", shape.as_str())]
pub struct MissingCapability {
    pub subject: String,
    pub capability: Capability,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Benchmark {
    kind: String,
    format: u32,
    pub rows: Vec<Row>,
}

/// One subject on one tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub subject: String,
    pub shape: Shape,
    pub size: usize,
    pub seed: u64,
    pub skills_in_tree: usize,
    /// From the launch of the process to its first report.
    pub start_up_ms: Option<Statistics>,
    /// Also `None` for a subject without the capability `touch`.
    pub first_touch_ms: Option<Statistics>,
    /// The peak of the subject's largest process. `None` on a system without `/proc`.
    pub peak_memory_mb: Option<Statistics>,
    /// The verification of the run with the most differences.
    #[serde(rename = "answer")]
    pub verification: Option<Verification>,
    /// Why the measurement ended before the requested number of runs.
    pub stopped: Option<StopReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub median: f64,
    pub min: f64,
    pub max: f64,
    pub runs: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    TimedOut {
        #[serde(rename = "at")]
        stage: Stage,
        after_ms: f64,
    },
    Error {
        #[serde(rename = "at")]
        stage: Stage,
        message: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    StartUp,
    FirstTouch,
}

impl Stage {
    pub const ALL: [Self; 2] = [Self::StartUp, Self::FirstTouch];

    pub fn as_str(self) -> &'static str {
        ["start-up", "first touch"][self as usize]
    }
}

impl Benchmark {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { kind: KIND.into(), format: FORMAT, rows }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(storage::read(path, KIND, FORMAT)?)
    }
}

impl Row {
    pub fn get_duration(&self, stage: Stage) -> Option<Statistics> {
        [self.start_up_ms, self.first_touch_ms][stage as usize]
    }

    /// Returns the elapsed time, if the subject timed out at `stage`.
    pub fn get_timeout_ms(&self, stage: Stage) -> Option<f64> {
        match self.stopped {
            Some(StopReason::TimedOut { stage: stopped_stage, after_ms }) if stopped_stage == stage => Some(after_ms),
            _ => None,
        }
    }

    pub fn has_differences(&self) -> bool {
        self.verification.as_ref().is_some_and(|verification| verification.differences > 0)
    }

    /// A timeout is a valid measurement. A difference from the model or a crash is a failure.
    pub fn is_success(&self) -> bool {
        !self.has_differences() && !matches!(self.stopped, Some(StopReason::Error { .. }))
    }
}

impl Statistics {
    fn from_samples(mut samples: Vec<f64>) -> Option<Self> {
        samples.sort_by(f64::total_cmp);
        let (min, max, runs) = (*samples.first()?, *samples.last()?, samples.len());
        Some(Self { median: samples[(runs - 1) / 2].midpoint(samples[runs / 2]), min, max, runs })
    }
}

/// Writes the tree, then starts `program` in it `runs` times, each time with an empty home.
pub fn measure_subject(program: &Program, config: &MonorepoConfig, runs: usize) -> Result<Row> {
    let mut declared = program.capabilities(false)?;
    // A library's `loaded` is verified as its menu.
    declared.extend((!declared.contains(&Capability::Listing)).then_some(Capability::Menu));
    let mut plan = verification::create_plan(program.target(), config, declared.contains(&Capability::Touch));
    let missing = capability::find_missing_capabilities(&capability::get_required_capabilities(&plan), &declared);
    if let Some(&capability) = missing.first() {
        return Err(MissingCapability { subject: program.name(), capability, shape: config.shape() }.into());
    }
    let fixture = program.create_filesystem()?;
    let contents = config.write(Path::new(&format!("{}{REPOSITORY}", fixture.host_path())))?;
    verification::add_tree(&mut plan, contents);
    let events: Vec<_> = plan.steps.iter().map(|step| step.to_host_event(fixture.context())).collect();
    let start = subject::build_start_request(&plan, &fixture);
    let expected = ExpectedObservations::new(program.target(), &plan, &fixture, &start, &events, declared);
    let requests: Vec<_> = std::iter::once(Request::Start(Box::new(start)))
        .chain(events.into_iter().map(|event| Request::Event { event }))
        .collect();

    let (mut samples, mut stopped) = (Samples::default(), None);
    for _ in 0..runs {
        fixture.apply_changes(
            &[Node::Deleted, Node::Directory].map(|node| Change { path: get_home().to_owned(), node }),
        )?;
        stopped = samples.add_run(program, &fixture, &requests, &expected).err();
        process::check_interrupt()?;
        if stopped.is_some() {
            break;
        }
    }
    let [start_up_ms, first_touch_ms] = samples.milliseconds.map(Statistics::from_samples);
    Ok(Row {
        subject: program.name(),
        shape: config.shape(),
        size: config.size(),
        seed: config.seed(),
        skills_in_tree: plan.files.len(),
        start_up_ms,
        first_touch_ms,
        peak_memory_mb: Statistics::from_samples(samples.megabytes),
        verification: samples.verifications.into_iter().max_by_key(|verification| verification.differences),
        stopped,
    })
}

#[derive(Default)]
struct Samples {
    /// Indexed by [`Stage`].
    milliseconds: [Vec<f64>; 2],
    megabytes: Vec<f64>,
    verifications: Vec<Verification>,
}

impl Samples {
    /// Runs the subject once. Its reports are verified after the timing ends.
    fn add_run(
        &mut self,
        program: &Program,
        fixture: &TempFileSystem,
        requests: &[Request],
        expected: &ExpectedObservations,
    ) -> std::result::Result<(), StopReason> {
        let get_elapsed_ms = |start_time: Instant| start_time.elapsed().as_secs_f64() * 1000.0;
        let to_stop_reason = |stage, start_time: Instant, error: Error| match start_time.elapsed() >= program.timeout()
        {
            true => StopReason::TimedOut { stage, after_ms: get_elapsed_ms(start_time) },
            false => StopReason::Error { stage, message: error.to_string() },
        };
        let mut start_time = Instant::now();
        let mut connection =
            program.connect(fixture, false).map_err(|error| to_stop_reason(Stage::StartUp, start_time, error))?;
        let (memory, mut reports) = (PeakMemory::start_monitoring(connection.process_id()), Vec::new());
        let result = Stage::ALL.into_iter().zip(requests).try_for_each(|(stage, request)| {
            reports.push(
                connection.send_request::<Report>(request).map_err(|error| to_stop_reason(stage, start_time, error))?,
            );
            self.milliseconds[stage as usize].push(get_elapsed_ms(start_time));
            start_time = Instant::now();
            Ok(())
        });
        self.megabytes.extend(memory.stop_monitoring().map(|bytes| bytes as f64 / 1e6));
        self.verifications.extend((!reports.is_empty()).then(|| expected.verify_reports(&reports)));
        result?;
        // The subject has replied, so an error during shutdown does not affect the result.
        let _ = connection.stop_session();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn median_of_even_count_is_midpoint_of_middle_values() {
        assert_eq!(
            Statistics::from_samples(vec![9.0, 1.0, 2.0, 4.0]),
            Some(Statistics { median: 3.0, min: 1.0, max: 9.0, runs: 4 })
        );
        assert_eq!(Statistics::from_samples(vec![9.0, 1.0, 2.0]).unwrap().median, 2.0);
        assert_eq!(Statistics::from_samples(Vec::new()), None);
    }
}
