//! Properties that the model must satisfy for every file tree, after every event. No check calls the code that it
//! checks.

mod case_sensitivity;
mod invariants;
mod metamorphic;
mod observable_state;

use std::sync::Mutex;

use skillsim_model::fs::{DirEntry, FileContents, FileSystem, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, ClientModel, Event, Outcome, RuleTrace, Session, SessionView};

pub use self::case_sensitivity::depends_on_case;
use self::metamorphic::MetamorphicCheck;
use crate::filesystem::{FixtureContext, MemoryFs};
use crate::plan::Plan;

pub struct Property {
    pub id: &'static str,
    pub statement: &'static str,
    /// The property applies if one of these rules is active (see [`is_rule_active`]), or if the list is empty.
    rule_ids: &'static [&'static str],
    check: Check,
}

enum Check {
    /// Checks the state after each step.
    Invariant(fn(&StepState) -> CheckResult),
    /// Starts a variant of the session, to compare the two after each step.
    Metamorphic(fn(&StepState) -> Option<Box<dyn MetamorphicCheck>>),
}

type CheckResult = Result<(), Violation>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{property_id}` is violated at step {step}: {violation}")]
pub struct PropertyViolation {
    pub property_id: &'static str,
    pub statement: &'static str,
    /// Starts at 1. Step 0 is the start of the session.
    pub step: usize,
    pub violation: Violation,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("expected {expected}, got {actual}")]
    Mismatch { expected: String, actual: String },
    #[error("typing the local name `{name}` runs a plugin skill")]
    PluginTookName { name: String },
    #[error("{path} is loaded before any access to its directory")]
    LoadedEarly { path: AbsolutePathBuf },
    #[error("{path} is loaded twice")]
    LoadedTwice { path: AbsolutePathBuf },
    #[error("{path} is loaded only in the restricted session")]
    LoadedOnlyWhenRestricted { path: AbsolutePathBuf },
    #[error("a body in the conversation was changed or removed")]
    BodyChanged,
    #[error("{path} is loaded and also has a skip reason")]
    LoadedAndSkipped { path: AbsolutePathBuf },
    #[error("{path} was read, but is not loaded and has no skip reason")]
    Unexplained { path: AbsolutePathBuf },
    #[error("a lower-precedence copy took the name `{name}` from {path}")]
    ShadowedByWeakerCopy { path: AbsolutePathBuf, name: String },
    #[error("cannot write the session's files to disk: {0}")]
    Io(std::io::ErrorKind),
}

impl From<std::io::Error> for Violation {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error.kind())
    }
}

pub fn list_properties() -> impl Iterator<Item = &'static Property> {
    invariants::PROPERTIES.iter().chain(metamorphic::PROPERTIES)
}

/// Whether `model` has the rule `qualified_id`, written `client/rule`, at its release.
fn is_rule_active(model: &ClientModel, qualified_id: &str) -> bool {
    let client = model.target.client;
    let rule_id = qualified_id.strip_prefix(client.id).and_then(|rest| rest.strip_prefix('/'));
    rule_id
        .is_some_and(|id| model.rules.is_enabled(client.find_rule(id).expect("a property names only existing rules")))
}

/// The state of a session after its start or after one of its steps.
struct StepState<'m> {
    plan: &'m Plan,
    /// The number of steps so far.
    step: usize,
    fs: &'m MemoryFs,
    session: &'m Session,
    view: &'m SessionView<'m>,
    outcome: &'m Outcome,
    /// The bodies that were in the conversation before this step.
    previous_bodies: &'m [String],
    /// The skill files that this step read.
    read_paths: &'m [AbsolutePathBuf],
    /// The paths that any body so far has named with `@`.
    mentioned_paths: &'m [AbsolutePathBuf],
    /// Whether to also run the session on disk.
    checks_disk: bool,
}

impl StepState<'_> {
    /// Returns the events since the last restart, latest first.
    fn list_events(&self) -> impl Iterator<Item = &Event> {
        self.plan.steps[..self.step].iter().rev().map(|step| &step.event).take_while(|event| **event != Event::Restart)
    }

    fn get_event(&self) -> &Event {
        self.step.checked_sub(1).map_or(&Event::Restart, |index| &self.plan.steps[index].event)
    }
}

/// Runs `plan` and checks every applicable property; `memory-is-disk` only if `checks_disk`. Returns the applied rules.
pub fn check_properties(model: &ClientModel, plan: &Plan, checks_disk: bool) -> Result<RuleTrace, PropertyViolation> {
    let is_applicable = |ids: &[&str]| ids.is_empty() || ids.iter().any(|id| is_rule_active(model, id));
    let properties: Vec<_> = list_properties().filter(|property| is_applicable(property.rule_ids)).collect();
    let locate = |&Property { id, statement, .. }: &Property, step, violation| PropertyViolation {
        property_id: id,
        statement,
        step,
        violation,
    };
    let mut recording_fs = RecordingFileSystem { fs: plan.create_memory_filesystem(), read_paths: Mutex::default() };
    let (environment, options) = plan.get_launch_arguments(&FixtureContext::FIXED);
    let mut session = Session::start(model, &recording_fs, environment, options);
    let (mut variants, mut applied_rules, mut outcome, mut previous_bodies) =
        (Vec::new(), RuleTrace::default(), Outcome::default(), Vec::new());
    let mut mentioned_paths = Vec::new();
    for step in 0..=plan.steps.len() {
        if let Some(planned) = step.checked_sub(1).map(|index| &plan.steps[index]) {
            previous_bodies = session.conversation().bodies.iter().map(|body| body.text.clone()).collect();
            recording_fs.fs.apply_changes(&planned.changes);
            outcome = session.handle_event(&recording_fs, &planned.event);
            let texts = outcome.invocations.iter().map(|invocation| invocation.body.to_text(str::to_owned));
            for text in texts.filter(|text| text.contains('@')) {
                let names = text.split_whitespace().filter_map(|word| word.strip_prefix('@'));
                mentioned_paths.extend(names.filter_map(|name| session.working_directory().resolve(name)));
            }
        }
        let read_paths = recording_fs.read_paths.get_mut().map(std::mem::take).unwrap_or_default();
        let (fs, view) = (&recording_fs.fs, &session.build_view(&recording_fs.fs));
        let state = StepState {
            plan,
            step,
            fs,
            session: &session,
            view,
            outcome: &outcome,
            previous_bodies: &previous_bodies,
            read_paths: &read_paths,
            mentioned_paths: &mentioned_paths,
            checks_disk,
        };
        applied_rules += view.collect_rules() + &outcome.rules;
        for property in &properties {
            match property.check {
                Check::Invariant(check) => check(&state).map_err(|violation| locate(property, step, violation))?,
                Check::Metamorphic(start) if step == 0 => variants.extend(start(&state).map(|check| (property, check))),
                Check::Metamorphic(_) => {}
            }
        }
        for (property, variant) in &mut variants {
            variant.check_step(&state).map_err(|violation| locate(property, step, violation))?;
        }
    }
    Ok(applied_rules)
}

/// A filesystem that records which skill files are read.
struct RecordingFileSystem {
    fs: MemoryFs,
    read_paths: Mutex<Vec<AbsolutePathBuf>>,
}

impl FileSystem for RecordingFileSystem {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.fs.get_file_type(path)
    }

    fn list_directory(&self, dir: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        self.fs.list_directory(dir)
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        let contents = self.fs.read_file(path, limit)?;
        if let (true, Ok(mut paths)) =
            (path.ends_with("/SKILL.md") && !path.contains("/agents/"), self.read_paths.lock())
        {
            paths.push(path.to_owned());
        }
        Ok(contents)
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.fs.canonicalize(path)
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        self.fs.get_modification_time(path)
    }
}

fn ensure(condition: bool, create_violation: impl FnOnce() -> Violation) -> CheckResult {
    if condition { Ok(()) } else { Err(create_violation()) }
}

/// Reports the first index at which the two lists differ.
fn ensure_equal<T: PartialEq + std::fmt::Debug>(expected: &[T], actual: &[T]) -> CheckResult {
    ensure(expected == actual, || {
        let index = expected.iter().zip(actual).take_while(|(left, right)| left == right).count();
        let [expected, actual] = [expected, actual].map(|items| format!("{:?}", items.get(index)));
        Violation::Mismatch { expected, actual }
    })
}
