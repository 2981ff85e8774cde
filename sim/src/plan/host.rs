//! Scenarios that run on a user's real files.

use skillsim_model::fs::FileType;
use skillsim_model::{AbsolutePath, BehaviorMode, ClientModel, FileSystem, Session, Target};

use super::{Plan, ValidationError, paths};
use crate::Scenario;
use crate::filesystem::{Change, FixtureContext, OsFs, OverlayFs, get_repository};
use crate::mirror::{DefinitionIndex, Inventory, Mirror, PathMap, RecordingFs, Traversal};

/// The real files behind a [`super::Plan`]. The plan's `tree` has the copy that other subjects than the model get.
#[derive(Clone, Debug)]
pub struct HostFiles {
    pub paths: PathMap,
    pub definitions: DefinitionIndex,
    /// The part of the plan's `tree` that the scenario makes itself.
    pub overlay: Vec<Change>,
}

impl HostFiles {
    /// The real files, with the scenario's `tree` applied in memory.
    pub fn create_filesystem(&self, ignores_case: bool) -> OverlayFs<'_> {
        let mut filesystem = OverlayFs::new(&self.paths, ignores_case);
        filesystem.apply_changes(&self.overlay);
        filesystem
    }
}

/// The plan of `scenario` on the real files in `directory`.
pub(super) fn plan_on_directory(scenario: &Scenario, directory: &str) -> Result<Plan, ValidationError> {
    let mut inventory = select_paths(scenario, directory)?;
    // The model's inputs depend on the scenario's own files, which only a plan has.
    let draft = Plan::from_mirror(scenario, Mirror::new(&inventory))?;
    let host_files = draft.host_files.as_ref().expect("a plan from a mirror has host files");
    let filesystem = host_files.create_filesystem(draft.ignore_case);
    let recorder = RecordingFs::new(&filesystem);
    let model = ClientModel::new(Target::from_pinned(draft.client), BehaviorMode::Actual);
    let (environment, options) = draft.get_launch_arguments(&FixtureContext::FIXED);
    let session = Session::start_without_bodies(&model, &recorder, environment, options);
    inventory.add_model_inputs(recorder.into_inputs(&session).map_paths(|path| host_files.paths.to_host_path(path)));
    Plan::from_mirror(scenario, Mirror::new(&inventory))
}

/// Selects the skills and configuration of `directory`, and each path in it that `scenario` names.
fn select_paths(scenario: &Scenario, directory: &str) -> Result<Inventory<'static>, ValidationError> {
    let repository = std::path::absolute(directory)
        .ok()
        .and_then(|absolute| OsFs.canonicalize(AbsolutePath::parse(absolute.to_str()?)?))
        .filter(|repository| OsFs.get_file_type(repository) == Some(FileType::Directory));
    let repository = repository.ok_or_else(|| ValidationError::MissingHostDirectory(directory.to_owned()))?;
    let to_host_path = |written: &String| {
        let fixture_path = paths::resolve_scenario_path(written).ok()?;
        fixture_path.is_within(get_repository()).then(|| {
            fixture_path
                .strip_directory(get_repository())
                .map_or_else(|| repository.clone(), |rest| repository.join(rest))
        })
    };
    let mut inventory = Inventory::new(&repository);
    inventory.add_repository();
    let launch = &scenario.launch;
    let step_paths = scenario.steps.iter().flat_map(|step| {
        let actions = [&step.read, &step.write, &step.search, &step.mention, &step.cd, &step.add_dir];
        actions.into_iter().flatten().chain(step.change.0.iter().map(|(key, _)| key))
    });
    let tree_paths = scenario.tree.0.iter().map(|(key, _)| key);
    for host_path in step_paths.chain(tree_paths).chain(&scenario.cwd).chain(&launch.add_dirs).filter_map(to_host_path)
    {
        inventory.add_with_ancestors(&host_path);
    }
    for host_path in launch.plugin_dirs.iter().filter_map(to_host_path) {
        inventory.add_directory(&host_path, Traversal::Content);
    }
    for value in launch.env.values().flat_map(|value| value.split([':', ','])) {
        if let Some(host_path) = value.strip_prefix("{{root}}").map(str::to_owned).as_ref().and_then(to_host_path) {
            inventory.add_directory(&host_path, Traversal::Config);
        }
    }
    Ok(inventory)
}
