//! Observing a user's real files. Their descriptions have no markers, and their bodies must not be recorded.

use std::collections::{HashMap, HashSet};

use skillsim_model::types::SkillDefinition;
use skillsim_model::{AbsolutePath, BehaviorMode, ClientModel, FileSystem, Session, Target};
use skillsim_sim::Plan;
use skillsim_sim::filesystem::{FixtureContext, MemoryFs, Node, get_home};
use skillsim_sim::marker::{self, MarkerKind};
use skillsim_sim::mirror::DefinitionIndex;
use skillsim_sim::plan::{HostFiles, MarkedFile, ObservationKind, sentinel};

use super::{MarkerIndex, Observation};
use crate::protocol::Entry;
use crate::reference;

/// Joins the labels of files that a report does not distinguish.
const CANDIDATE_SEPARATOR: &str = " or ";

pub(super) struct HostIndex<'p> {
    definitions: &'p DefinitionIndex,
    /// The copy at the start of the session, for resolving the symlinks in a reported path.
    copy: MemoryFs,
    /// The markers of the real files.
    markers: HashSet<u32>,
    /// The files that the scenario writes itself, by path. These are identified as in any other scenario.
    scenario_files: HashMap<&'p str, String>,
    /// The names that a `says` expectation asks about. No other description is recorded.
    described_names: HashSet<&'p str>,
}

impl<'p> HostIndex<'p> {
    pub fn new(plan: &'p Plan) -> Option<Self> {
        let host_files = plan.host_files.as_ref()?;
        let mut scenario_files: HashMap<_, String> = HashMap::new();
        for change in host_files.overlay.iter().chain(plan.steps.iter().flat_map(|step| &step.changes)) {
            if let Node::File(template) = &change.node {
                *scenario_files.entry(change.path.as_str()).or_default() +=
                    &template.render_text(&FixtureContext::FIXED);
            }
        }
        let is_scenario_file = |file: &MarkedFile| {
            let text = scenario_files.get(file.path.as_str());
            text.is_some_and(|text| marker::find_markers(text).any(|(marker, _)| marker.file_id == file.marker))
        };
        let markers = plan.files.iter().filter(|file| !is_scenario_file(file)).map(|file| file.marker).collect();
        let checks = plan.steps.iter().flat_map(|step| step.checks.iter().chain(&step.actual));
        let described_names =
            checks.filter(|check| check.kind == ObservationKind::Says).map(|check| &*check.name).collect();
        Some(Self {
            definitions: &host_files.definitions,
            copy: plan.create_memory_filesystem(),
            markers,
            scenario_files,
            described_names,
        })
    }

    pub fn is_host_file(&self, file: &MarkedFile) -> bool {
        self.markers.contains(&file.marker)
    }

    /// Whether `text` contains the marker of a real file.
    pub fn contains_marker(&self, text: &str) -> bool {
        marker::find_markers(text).any(|(marker, _)| self.markers.contains(&marker.file_id))
    }

    /// Adds `entry` to `observation` if it is a real file, and returns whether it is. `marked_file` is the file whose
    /// marker is in the description, which happens if the client derives the description from an empty body.
    pub fn add_entry(
        &self,
        observation: &mut Observation,
        kind: ObservationKind,
        entry: &Entry,
        marked_file: Option<&MarkedFile>,
        context: &FixtureContext,
    ) -> bool {
        let description = entry.description.as_deref();
        if description.is_none() && kind == ObservationKind::Listing {
            let is_host_file = self.definitions.contains_name(&entry.name);
            if is_host_file {
                observation.add_value(kind, &entry.name, sentinel::NAME_ONLY);
            }
            return is_host_file;
        }
        let reported_file = marked_file.map(|file| file.path.to_string()).or_else(|| self.resolve_path(entry, context));
        let candidates = match &reported_file {
            Some(file) => vec![file.as_str()],
            None => self.definitions.find_candidates(&entry.name, description.unwrap_or_default()),
        };
        let is_scenario_text = |file: &&str| {
            self.scenario_files.get(file).is_some_and(|text| text.contains(description.unwrap_or_default()))
        };
        if candidates.is_empty() || candidates.iter().all(is_scenario_text) {
            return false;
        }
        let labels: Vec<_> = candidates.iter().map(|file| get_label(file)).collect();
        observation.add_value(kind, &entry.name, labels.join(CANDIDATE_SEPARATOR));
        if kind == ObservationKind::Listing {
            if self.described_names.contains(&*entry.name) {
                let is_frontmatter = candidates.iter().all(|file| self.definitions.has_description(file));
                let text = description.filter(|_| is_frontmatter).unwrap_or(sentinel::NOT_RECORDED);
                observation.add_value(ObservationKind::Says, &entry.name, text.trim());
            }
            entry
                .applies_to
                .iter()
                .for_each(|directory| observation.add_value(ObservationKind::Scoped, &entry.name, directory));
        }
        true
    }

    /// The canonical fixture path of the file that `entry` names by its `path`.
    fn resolve_path(&self, entry: &Entry, context: &FixtureContext) -> Option<String> {
        let reported = AbsolutePath::parse(context.to_fixture_path(entry.path.as_deref()?).trim_end_matches('/'))?;
        let file = self.copy.canonicalize(&reported.join("SKILL.md")).or_else(|| self.copy.canonicalize(reported));
        // A client unpacks its bundled skills into the home. The model can read a real file that the copy lacks.
        file.or_else(|| (!reported.is_within(get_home())).then(|| reported.to_owned())).map(String::from)
    }
}

fn get_label(file: &str) -> String {
    MarkedFile::new(AbsolutePath::new(file), 1, false).label
}

/// Runs `plan` on the model, which reads the real files unchanged. The model tells which file each text is from.
pub fn trace_model_on_host(model: &ClientModel, plan: &Plan, host_files: &HostFiles) -> Vec<Observation> {
    let marker_index = MarkerIndex::new(plan, &FixtureContext::FIXED);
    let mut filesystem = host_files.create_filesystem(plan.ignore_case);
    let (environment, options) = plan.get_launch_arguments(&FixtureContext::FIXED);
    let mut session = Session::start(model, &filesystem, environment, options);
    let get_path = |skill: &SkillDefinition| skill.file().map(|_| skill.canonical_path.to_string());
    let mut observations = Vec::new();
    for step in &plan.steps {
        filesystem.apply_changes(&step.changes);
        let outcome = session.handle_event(&filesystem, &step.event);
        let report = reference::build_report(&session, &outcome, get_path);
        let mut observation = marker_index.parse_report(&report);
        let ran = outcome
            .invocations
            .iter()
            .zip(&report.ran)
            .map(|(ran, text)| (ObservationKind::Runs, &ran.skill.path, text));
        let bodies = session
            .conversation()
            .bodies
            .iter()
            .map(|body| (ObservationKind::Context, &body.definition.path, &body.text));
        let instructions =
            session.instructions().iter().map(|file| (ObservationKind::Instructions, &file.path, &file.text));
        for (kind, file, text) in ran.chain(bodies).chain(instructions) {
            let part = if kind == ObservationKind::Instructions { MarkerKind::Instructions } else { MarkerKind::Body };
            if !file.is_root() && marker_index.split_sections(text, part).next().is_none() {
                observation.add_value(kind, "", get_label(&filesystem.canonicalize(file).unwrap_or(file.clone())));
                if kind == ObservationKind::Runs {
                    observation.add_value(ObservationKind::Text, "", sentinel::NOT_RECORDED);
                }
            }
        }
        observation.normalize_values();
        observations.push(observation);
    }
    observations
}

/// Where a subject reported a name and description that several real files share, selects the file that the model
/// predicts. If the model predicts none of them, the value remains the list of candidates, which meets no expectation.
pub fn resolve_ambiguous_files(target: Target, plan: &Plan, observations: &mut [Observation]) {
    let Some(host_files) = &plan.host_files else { return };
    let predictions = trace_model_on_host(&ClientModel::new(target, BehaviorMode::Actual), plan, host_files);
    for (observation, prediction) in observations.iter_mut().zip(&predictions) {
        let is_file_list =
            |kind| [ObservationKind::Menu, ObservationKind::Listing, ObservationKind::Agents].contains(&kind);
        for (key, values) in observation.0.iter_mut().filter(|(key, _)| is_file_list(key.kind)) {
            let mut predicted = prediction.get(key).to_vec();
            for value in values {
                let is_candidate =
                    |label: &String| value.split(CANDIDATE_SEPARATOR).any(|candidate| candidate == label);
                if let Some(index) = predicted.iter().position(is_candidate) {
                    *value = predicted.remove(index);
                }
            }
        }
        observation.normalize_values();
    }
}
