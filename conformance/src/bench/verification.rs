//! Verifies that a timed subject loaded the same skills as the model, so that dropping skills cannot improve a result.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use skillsim_model::fs::{DirEntry, FileContents, FileSystem, FileType, FsError};
use skillsim_model::{
    AbsolutePath, AbsolutePathBuf, BehaviorMode, Client, ClientModel, Event, Outcome, Session, Target,
};
use skillsim_sim::filesystem::{Change, Node, OsFs, TempFileSystem};
use skillsim_sim::monorepo::{MonorepoConfig, MonorepoContents, Shape};
use skillsim_sim::plan::{ObservationKind, sentinel};
use skillsim_sim::scenario::{RequiredCapability, Step};
use skillsim_sim::{Plan, Scenario};

use crate::capability::{Capabilities, Capability};
use crate::observe::{MarkerIndex, Observation};
use crate::protocol::{Report, Start};
use crate::reference;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verification {
    /// The number of generated skills in the subject's last report. `skills_in_model` is the same for the model.
    pub skills: usize,
    pub skills_in_model: usize,
    /// The number of menu and listing entries that differ from the model's, in the report with the most.
    pub differences: usize,
    /// One of the differences.
    pub example: Option<String>,
}

/// Creates a session in the repository's root, with one file access or none. [`add_tree`] completes it.
pub fn create_plan(target: Target, config: &MonorepoConfig, has_file_access: bool) -> Plan {
    let scenario = Scenario {
        client: target.client.id.to_owned(),
        required_capability: (config.shape() == Shape::Flat).then_some(RequiredCapability::Scanning),
        steps: Vec::from_iter(has_file_access.then(|| Step { read: Some("file".to_owned()), ..Step::default() })),
        ..Scenario::default()
    };
    Plan::new(&scenario).expect("the constant scenario is valid")
}

/// Registers the names and markers of a tree that is already on disk in `plan`.
pub fn add_tree(plan: &mut Plan, MonorepoContents { skills, touch, .. }: MonorepoContents) {
    plan.tree.extend(skills.iter().map(|skill| Change { path: skill.path.clone(), node: Node::Directory }));
    plan.files = skills;
    plan.steps.iter_mut().for_each(|step| step.event = Event::Read { path: touch.clone() });
}

/// The model's observations at startup and after each event, for documented and for actual behaviour.
pub struct ExpectedObservations<'p> {
    marker_index: MarkerIndex<'p>,
    declared: Capabilities,
    client: &'static Client,
    by_behavior_mode: [Vec<Observation>; 2],
}

impl<'p> ExpectedObservations<'p> {
    pub fn new(
        target: Target,
        plan: &'p Plan,
        fixture: &TempFileSystem,
        start: &Start,
        events: &[Event],
        declared: Capabilities,
    ) -> Self {
        let marker_index = MarkerIndex::new(plan, fixture.context());
        let fs = MountedFileSystem(if fixture.context().root.is_empty() { fixture.host_path() } else { "" });
        let by_behavior_mode = [BehaviorMode::Actual, BehaviorMode::Documented].map(|behavior_mode| {
            let model = ClientModel::new(target, behavior_mode);
            let mut session = Session::start_without_bodies(&model, &fs, start.place.clone(), start.options.clone());
            let observe = |event| {
                session.handle_event(&fs, event);
                marker_index.parse_report(&reference::build_session_report(&session, &Outcome::default()))
            };
            std::iter::once(&Event::Look).chain(events).map(observe).collect()
        });
        Self { marker_index, declared, client: target.client, by_behavior_mode }
    }

    /// Compares `reports`, which must not be empty, with the behaviour mode that gives fewer differences.
    pub fn verify_reports(&self, reports: &[Report]) -> Verification {
        let actual: Vec<_> = reports.iter().map(|report| self.marker_index.parse_report(report)).collect();
        let verify_against = |expected: &Vec<Observation>| {
            let verifications: Vec<_> = actual
                .iter()
                .zip(expected)
                .map(|(actual, expected)| self.compare_observations(actual, expected))
                .collect();
            let worst = verifications
                .iter()
                .max_by_key(|verification| verification.differences)
                .expect("there is a report")
                .clone();
            let Verification { skills, skills_in_model, .. } = verifications[verifications.len() - 1];
            Verification { skills, skills_in_model, ..worst }
        };
        self.by_behavior_mode
            .iter()
            .map(verify_against)
            .min_by_key(|verification| verification.differences)
            .expect("there are two stances")
    }

    fn compare_observations(&self, actual: &Observation, expected: &Observation) -> Verification {
        let mut keys: Vec<_> = actual.find_differences(expected, &self.declared).collect();
        keys.retain(|key| !expected.omits_bundled_skill(self.client, key, actual.get(key)));
        let format_values =
            |values: &[String]| if values.is_empty() { sentinel::NOTHING.to_owned() } else { values.join(", ") };
        let describe = |key: &&_| {
            format!(
                "{key}: {}, where the model has {}",
                format_values(actual.get(key)),
                format_values(expected.get(key))
            )
        };
        let (skills, skills_in_model) = (self.count_skills(actual), self.count_skills(expected));
        Verification { skills, skills_in_model, differences: keys.len(), example: keys.first().map(describe) }
    }

    /// No two skills of a generated tree have the same name.
    fn count_skills(&self, observation: &Observation) -> usize {
        let is_reported = |kind| {
            [ObservationKind::Menu, ObservationKind::Listing].contains(&kind)
                && self.declared.contains(&Capability::for_facet(kind))
        };
        let generated_skills =
            observation.0.iter().filter(|(key, values)| is_reported(key.kind) && **values != [sentinel::BUNDLED]);
        generated_skills.map(|(key, _)| &key.name).collect::<HashSet<_>>().len()
    }
}

/// The disk as seen by a subject whose `/` is the given directory. Path lengths can count towards a listing budget.
struct MountedFileSystem<'w>(&'w str);

impl FileSystem for MountedFileSystem<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        OsFs.get_file_type(AbsolutePath::new(&[self.0, path].concat()))
    }

    fn list_directory(&self, dir: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        OsFs.list_directory(AbsolutePath::new(&[self.0, dir].concat()))
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        OsFs.read_file(AbsolutePath::new(&[self.0, path].concat()), limit)
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        let canonical_path = OsFs.canonicalize(AbsolutePath::new(&[self.0, path].concat()))?;
        canonical_path
            .strip_prefix(self.0)
            .map(|inside| AbsolutePath::new(if inside.is_empty() { "/" } else { inside }).to_owned())
    }
}
