//! A real repository and home as a scenario that can be shared: their structure, without their private text.
//!
//! Everything is written by allowlist. The model then runs on both the original and the masked tree, and the capture
//! is refused if any skill resolves differently.

mod mask;
mod pseudonyms;
mod selection;
mod settings;
mod tree;

use std::collections::{BTreeMap, BTreeSet};

use skillsim_model::discovery::git;
use skillsim_model::{
    AbsolutePath, AbsolutePathBuf, ClientModel, Event, FileSystem, LaunchOptions, Session, SessionEnvironment,
};

use self::pseudonyms::Pseudonyms;
use self::settings::SettingsMasker;
use crate::filesystem::{OsFs, REPOSITORY, get_repository};
use crate::mirror::{FileRole, Inventory, Item, PathMap, RecordingFs, get_missing_path, get_name_from_path};
use crate::plan::{ValidationError, to_scenario_path};
use crate::scenario::{Entry, OrderedMap, Spec, Step};
use crate::{ModelRunner, Plan, Scenario};

/// The most `read` steps, and the most `type` steps, that a capture adds. Each is a turn of a real client.
const MAX_ADDED_STEP_COUNT: usize = 16;
/// The most directories that are tried as the target of an added `read` step.
const MAX_PROBED_DIRECTORY_COUNT: usize = 256;
/// The name of the file that an added `read` step reads.
const ACCESSED_FILE_NAME: &str = "touched.txt";

/// A session on the user's own filesystem.
#[derive(Clone, Debug)]
pub struct HostSession {
    pub environment: SessionEnvironment,
    pub options: LaunchOptions,
    /// The files that the agent has read, in order.
    pub accessed_files: Vec<AbsolutePathBuf>,
}

#[derive(Debug)]
pub struct Capture {
    /// Its steps have actions and no expectations yet.
    pub scenario: Scenario,
    /// The names that the captured skills have, or that their paths imply.
    pub skill_names: BTreeSet<String>,
    /// The names of the captured skills, commands and subagents whose files are outside the repository.
    pub personal_names: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CaptureError {
    #[error("there is no skill to capture")]
    NoSkills,
    #[error("nothing was written, because these skills resolve differently once private text is masked: {}", .0.join(", "))]
    ResolutionChanged(Vec<String>),
    #[error("the captured tree is not a valid scenario: {0}")]
    Invalid(#[from] ValidationError),
}

/// How one skill resolves after one step.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Resolution {
    name: String,
    step_index: usize,
    /// The canonical path of its file. Empty for a bundled skill.
    file: String,
    typed_names: Vec<String>,
    /// Whether the listing has its description. `None` if it is not listed.
    has_description: Option<bool>,
}

fn get_resolutions(session: &Session, filesystem: &dyn FileSystem, step_index: usize) -> Vec<Resolution> {
    let skills = session.build_view(filesystem).skills.into_iter().map(|skill| Resolution {
        name: skill.skill.name.clone(),
        step_index,
        file: filesystem
            .canonicalize(&skill.skill.definition.path)
            .filter(|_| skill.skill.definition.file().is_some())
            .map(String::from)
            .unwrap_or_default(),
        typed_names: skill.typed_names.iter().map(|name| (*name).to_owned()).collect(),
        has_description: skill.listing_entry.map(|line| line.description.is_some()),
    });
    skills.collect()
}

/// Captures the repository that contains the working directory, and the personal and managed files that affect it.
pub fn capture_session(model: &ClientModel, host: &HostSession) -> Result<Capture, CaptureError> {
    let recorder = RecordingFs::new(&OsFs);
    let mut session = Session::start_without_bodies(model, &recorder, host.environment.clone(), host.options.clone());
    let project_root = selection::find_project_root(host, &session);
    let mut inventory = Inventory::new(&project_root);
    inventory.is_exhaustive = false;
    inventory.map_host_locations(host.environment.home(), host.environment.system_root());
    selection::add_launch_directories(&mut inventory, host);
    let main_checkout =
        git::find_main_checkout(&OsFs, &project_root).and_then(|main| inventory.add_external_root(&main, "main"));
    inventory.add_repository();
    inventory.add_with_ancestors(host.environment.start_directory());

    let mut accessed_files = host.accessed_files.clone();
    accessed_files.extend(choose_nested_files(session.clone(), host, &inventory));
    let mut expected = get_resolutions(&session, &recorder, 0);
    for (file, step_index) in accessed_files.iter().zip(1..) {
        session.handle_event(&recorder, &Event::Read { path: file.to_string() });
        expected.extend(get_resolutions(&session, &recorder, step_index));
        inventory.add_external_root(file, file.file_name());
        inventory.add_with_ancestors(file);
    }
    selection::add_accessed_paths(&mut inventory, &session, recorder.into_inputs(&session));
    let paths = inventory.build_path_map();
    let to_fixture_path = |host_path: &str| paths.resolve_host_path(host_path).unwrap_or_else(get_missing_path);
    let accessed_files: Vec<_> = accessed_files.iter().map(|file| to_fixture_path(file)).collect();

    for skill in expected.iter_mut().filter(|skill| !skill.file.is_empty()) {
        skill.file = to_fixture_path(&skill.file).into();
    }
    let (skill_names, personal_names) = collect_names(&session, &expected, &inventory, &paths);
    if skill_names.is_empty() {
        return Err(CaptureError::NoSkills);
    }

    let fixture_paths: Vec<_> =
        inventory.items.keys().filter_map(|host_path| paths.to_fixture_path(host_path)).collect();
    let (missing_path, bundled_names) = (get_missing_path(), list_bundled_names(model));
    let resolved_names = expected.iter().flat_map(|skill| skill.typed_names.iter().chain([&skill.name]));
    let published_names =
        (fixture_paths.iter().chain(&accessed_files).chain([&missing_path]).map(|path| path.as_str()))
            .chain(resolved_names.chain(&bundled_names).map(String::as_str))
            .chain(session.conversation().subagents.iter().map(|(name, _)| name.as_str()));
    let mut pseudonyms = Pseudonyms::new(published_names);
    let (home, now) = (host.environment.home(), host.environment.now);
    let mut masker = SettingsMasker { paths: &paths, pseudonyms: &mut pseudonyms, home, now };
    let mut entries: BTreeMap<_, _> = tree::build_entries(&inventory, &mut masker).into_iter().collect();
    for file in &accessed_files {
        let is_under_symlink = file.ancestors().any(|parent| matches!(entries.get(parent), Some(Entry::Map(_))));
        if !is_under_symlink && !fixture_paths.contains(file) && *file != missing_path {
            entries.insert(file.clone(), "".into());
        }
    }
    if let Some(main) = main_checkout.as_ref().map(|main| to_fixture_path(main)) {
        entries.insert(main.clone(), "repository".into());
        entries.insert(get_repository().to_owned(), Spec { worktree: Some(main.into()), ..Spec::default() }.into());
    }

    let mut steps = vec![Step::default()];
    steps.extend(accessed_files.iter().map(|file| Step { read: Some(to_scenario_path(file)), ..Step::default() }));
    steps.extend(choose_messages(&session).into_iter().map(|text| Step { r#type: Some(text), ..Step::default() }));
    let scenario = Scenario {
        format: Some(crate::scenario::FORMAT),
        title: format!("A captured tree, as the model of {} has it", model.target),
        client: model.target.client.id.to_owned(),
        snapshot: true,
        cwd: Some(to_scenario_path(&to_fixture_path(host.environment.start_directory())))
            .filter(|cwd| cwd != REPOSITORY),
        no_git: git::find_repository_root(&OsFs, &project_root).is_none() || main_checkout.is_some(),
        launch: tree::mask_options(host, &paths),
        tree: OrderedMap(
            entries.into_iter().map(|(fixture_path, entry)| (to_scenario_path(&fixture_path), entry)).collect(),
        ),
        steps,
        ..Scenario::default()
    };
    verify_resolutions(model, &scenario, accessed_files.len() + 1, expected)?;
    Ok(Capture { scenario, skill_names, personal_names })
}

/// The names of the client's own skills, which settings may refer to.
fn list_bundled_names(model: &ClientModel) -> Vec<String> {
    let plan = Plan::new(&Scenario { client: model.target.client.id.to_owned(), ..Scenario::default() });
    let session = plan.map(|plan| ModelRunner::start(model, &plan).session);
    session.iter().flat_map(Session::list_skills).map(|skill| skill.name.clone()).collect()
}

/// Checks that the first `step_count` steps of `scenario` resolve every skill as `expected`.
fn verify_resolutions(
    model: &ClientModel,
    scenario: &Scenario,
    step_count: usize,
    expected: Vec<Resolution>,
) -> Result<(), CaptureError> {
    let plan = Plan::new(scenario)?;
    let (mut runner, mut actual) = (ModelRunner::start(model, &plan), BTreeSet::new());
    for (step_index, step) in plan.steps[..step_count].iter().enumerate() {
        runner.run_step(step);
        actual.extend(get_resolutions(&runner.session, &runner.filesystem, step_index));
    }
    let expected = BTreeSet::from_iter(expected);
    let mut names: Vec<_> = expected.symmetric_difference(&actual).map(|skill| skill.name.clone()).collect();
    names.dedup();
    if names.is_empty() { Ok(()) } else { Err(CaptureError::ResolutionChanged(names)) }
}

/// The values of [`Capture::skill_names`] and [`Capture::personal_names`]. `resolutions` has fixture paths.
fn collect_names(
    session: &Session,
    resolutions: &[Resolution],
    inventory: &Inventory,
    paths: &PathMap,
) -> (BTreeSet<String>, BTreeSet<String>) {
    let (mut skill_names, mut personal_names) = (BTreeSet::new(), BTreeSet::new());
    let mut add_name = |name: &str, fixture_path: &AbsolutePath, is_skill: bool| {
        skill_names.extend(is_skill.then(|| name.to_owned()));
        personal_names.extend((!fixture_path.is_within(get_repository())).then(|| name.to_owned()));
    };
    for skill in resolutions.iter().filter(|skill| !skill.file.is_empty()) {
        add_name(&skill.name, AbsolutePath::new(&skill.file), true);
    }
    for (name, agent) in &session.conversation().subagents {
        agent
            .file()
            .and_then(|_| paths.to_fixture_path(&agent.canonical_path))
            .inspect(|file| add_name(name, file, false));
    }
    let definitions = inventory.items.iter().filter(|(_, item)| matches!(item, Item::File(FileRole::Definition, _)));
    for file in definitions.filter_map(|(host_path, _)| paths.to_fixture_path(host_path)) {
        add_name(get_name_from_path(&file), &file, file.ends_with("/SKILL.md") || file.contains("/commands/"));
    }
    (skill_names, personal_names)
}

/// One file in each directory below the working directory where reading a file makes `session` load skills.
fn choose_nested_files(mut session: Session, host: &HostSession, inventory: &Inventory) -> Vec<AbsolutePathBuf> {
    let cwd = host.environment.start_directory();
    for file in &host.accessed_files {
        session.handle_event(&OsFs, &Event::Read { path: file.to_string() });
    }
    let relative_paths = inventory.items.keys().filter_map(|host_path| host_path.strip_directory(cwd));
    let directories: BTreeSet<_> = relative_paths
        .filter(|relative| !relative.ends_with("ignore"))
        .filter_map(|relative| Some(relative.split_once("/.")?.0))
        .collect();
    let files = directories.into_iter().map(|directory| cwd.join(directory).join(ACCESSED_FILE_NAME));
    let loads_skills = |file: &AbsolutePathBuf| {
        let count_skills = |session: &Session| session.build_menu().len() + session.conversation().listing.len();
        let previous_count = count_skills(&session);
        session.handle_event(&OsFs, &Event::Read { path: file.to_string() });
        count_skills(&session) != previous_count
    };
    files.take(MAX_PROBED_DIRECTORY_COUNT).filter(loads_skills).take(MAX_ADDED_STEP_COUNT).collect()
}

/// The messages that show which file runs for each name that several files have, or else that one skill runs.
fn choose_messages(session: &Session) -> Vec<String> {
    let view = session.build_view(&OsFs);
    let get_unqualified = |name: &'_ str| name.rsplit(':').next().unwrap_or(name).to_owned();
    let loaded = view.skills.iter().filter(|skill| skill.skill.definition.file().is_some());
    let skipped_names = view.skipped_files.iter().map(|file| get_name_from_path(&file.path));
    let mut file_counts: BTreeMap<String, usize> = BTreeMap::new();
    for name in loaded.clone().map(|skill| skill.skill.name.as_str()).chain(skipped_names) {
        *file_counts.entry(get_unqualified(name)).or_default() += 1;
    }
    let typed_names = loaded.flat_map(|skill| &skill.typed_names);
    let is_contested = |name: &&&str| file_counts.get(&get_unqualified(name)).is_some_and(|count| *count > 1);
    let mut names: Vec<_> = typed_names.clone().filter(is_contested).take(MAX_ADDED_STEP_COUNT).collect();
    names.extend(typed_names.take(usize::from(names.is_empty())));
    let sigil = session.model().describe_client().sigil.unwrap_or_default();
    names.into_iter().map(|name| format!("{sigil}{name}")).collect()
}
