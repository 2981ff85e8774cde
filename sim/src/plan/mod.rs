//! A validated scenario: absolute paths, marked files, events and checks. Nothing in a plan leaves its fixture.

mod capability;
mod checks;
mod error;
mod host;
mod names;
mod paths;
mod steps;
mod tree;

use std::collections::BTreeSet;

use skillsim_model::fs::strip_bom;
use skillsim_model::{
    AbsolutePath, AbsolutePathBuf, Client, Event, LaunchOptions, Release, RuleId, SessionEnvironment,
};

pub use checks::{Check, ExpectedValues, ObservationKind, sentinel};
pub use error::ValidationError;
pub use host::HostFiles;
pub use names::ExpectedNames;
pub use paths::{resolve_scenario_path, to_scenario_path};
pub use steps::DEFAULT_MESSAGE;
pub use tree::MarkedFile;

use crate::filesystem::{Change, FixtureContext, HOME, MemoryFs, Node, REPOSITORY, get_home, get_repository};
use crate::marker::compute_stable_hash;
use crate::mirror::Mirror;
use crate::scenario::{self, OrderedMap, RequiredCapability, Scenario};

/// The most steps that a scenario may have.
const MAX_STEP_COUNT: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Plan {
    pub title: String,
    pub client: &'static Client,
    pub versions: Option<semver::VersionReq>,
    pub required_capability: RequiredCapability,
    /// The scenario tests a user's files, so the model follows the real client where that contradicts its docs.
    pub expects_actual_behavior: bool,
    /// The real files that a scenario with `folder` runs on.
    pub host_files: Option<HostFiles>,
    pub cwd: AbsolutePathBuf,
    pub ignore_case: bool,
    /// Its paths are those of the fixture: see [`Plan::launch`].
    pub options: LaunchOptions,
    pub tree: Vec<Change>,
    pub steps: Vec<PlannedStep>,
    pub expected_names: ExpectedNames,
    /// Every marked file, each revision by itself.
    pub files: Vec<MarkedFile>,
}

#[derive(Clone, Debug)]
pub struct PlannedStep {
    pub changes: Vec<Change>,
    pub event: Event,
    pub checks: Vec<Check>,
    /// The checks as the real client meets them. Empty unless it contradicts its docs here.
    pub actual: Vec<Check>,
    pub rules: Vec<RuleId>,
}

impl Plan {
    /// Parses and validates `text`, the contents of the scenario file `file`, which names one client.
    pub fn load(file: &str, text: &str) -> Result<Self, scenario::Error> {
        Self::from_file(file, text, &Scenario::parse(file, text)?)
    }

    /// Like [`Self::load`], with one plan for each client that the file names.
    pub fn load_for_each_client(file: &str, text: &str) -> Result<Vec<Self>, scenario::Error> {
        let mut scenario = Scenario::parse(file, text)?;
        let client_ids = std::mem::take(&mut scenario.client);
        let create_plan = |client_id: &str| {
            scenario.client = client_id.to_owned();
            Self::from_file(file, text, &scenario)
        };
        BTreeSet::from_iter(client_ids.split(',').map(str::trim)).into_iter().map(create_plan).collect()
    }

    fn from_file(file: &str, text: &str, scenario: &Scenario) -> Result<Self, scenario::Error> {
        let locate_error = |error: ValidationError| scenario::Error {
            file: file.to_owned(),
            line: scenario::find_line(strip_bom(text), error.get_source_token()),
            kind: error.into(),
        };
        let plan = match &scenario.directory {
            None => Self::new(scenario),
            Some(directory) => {
                let directory = std::path::Path::new(file).with_file_name(directory);
                host::plan_on_directory(scenario, &directory.to_string_lossy())
            }
        };
        let mut plan = plan.map_err(locate_error)?;
        if plan.steps.iter().all(|step| step.checks.is_empty()) {
            return Err(locate_error(ValidationError::NoExpectations));
        }
        if scenario.required_capability.is_none() {
            plan.required_capability = capability::derive_required_capability(&plan);
        }
        Ok(plan)
    }

    pub fn new(scenario: &Scenario) -> Result<Self, ValidationError> {
        if scenario.directory.is_some() {
            return Err(ValidationError::DirectoryWithoutFile);
        }
        Self::build(scenario, None)
    }

    /// The plan of `scenario` on the real files that `mirror` copies. The scenario's `tree` is applied over them.
    pub fn from_mirror(scenario: &Scenario, mirror: Mirror) -> Result<Self, ValidationError> {
        Self::build(scenario, Some(mirror))
    }

    fn build(scenario: &Scenario, mirror: Option<Mirror>) -> Result<Self, ValidationError> {
        let client = Client::from_id(&scenario.client).map_err(ValidationError::UnknownClient)?;
        if scenario.snapshot && scenario.steps.iter().any(|step| step.rule.is_some()) {
            return Err(ValidationError::RuleInSnapshot);
        }
        if scenario.steps.len() > MAX_STEP_COUNT {
            return Err(ValidationError::TooManySteps {
                step_count: scenario.steps.len(),
                max_step_count: MAX_STEP_COUNT,
            });
        }
        let cwd = paths::resolve_scenario_path(scenario.cwd.as_deref().unwrap_or(REPOSITORY))?;
        let mut options = scenario.launch.clone();
        for directory in options.add_dirs.iter_mut().chain(&mut options.plugin_dirs) {
            *directory = paths::resolve_scenario_path(directory)?.into();
        }
        // `cd` and `add-dir` are available only in a terminal session.
        options.terminal |= scenario.steps.iter().any(|step| step.cd.is_some() || step.add_dir.is_some());

        let mut builder = tree::Builder::new(scenario.ignore_case);
        let (mut tree, mut host_files) = (Vec::new(), None);
        if let Some(Mirror { paths, changes, files, definitions }) = mirror {
            builder.add_copy(changes, files)?;
            tree = builder.take_changes();
            host_files = Some(HostFiles { paths, definitions, overlay: Vec::new() });
            builder.delete_replaced(&scenario.tree);
            if scenario.no_git {
                builder.add_entries(&OrderedMap(vec![(".git".to_owned(), "gone".into())]))?;
            }
        }
        builder.add_directory(get_home())?;
        builder.add_directory(get_repository())?;
        if !scenario.no_git {
            builder.add_repository(get_repository())?;
        }
        builder.add_entries(&scenario.tree)?;
        for directory in [cwd.as_str()].into_iter().chain(options.add_dirs.iter().map(String::as_str)) {
            match host_files {
                // Creating a misspelt or deleted directory would let the scenario pass without testing it.
                Some(_) => builder.require_directory(AbsolutePath::new(directory))?,
                None => builder.ensure_directory(AbsolutePath::new(directory))?,
            }
        }
        for directory in options.plugin_dirs.iter().filter(|_| host_files.is_some()) {
            builder.require_directory(AbsolutePath::new(directory))?;
        }
        let mut scenario_changes = builder.take_changes();
        if let Some(host_files) = &mut host_files {
            host_files.overlay.clone_from(&scenario_changes);
        }
        tree.append(&mut scenario_changes);
        let steps: Vec<_> =
            scenario.steps.iter().map(|step| steps::plan_step(step, client, &mut builder)).collect::<Result<_, _>>()?;
        Ok(Self {
            title: scenario.title.clone(),
            client,
            versions: scenario.versions.clone(),
            required_capability: scenario.required_capability.unwrap_or_default(),
            expected_names: ExpectedNames::new(scenario, &steps)?,
            expects_actual_behavior: scenario.snapshot || host_files.is_some(),
            host_files,
            cwd,
            ignore_case: scenario.ignore_case,
            options,
            tree,
            steps,
            files: builder.files,
        })
    }

    pub fn rules(&self) -> impl Iterator<Item = RuleId> {
        self.steps.iter().flat_map(|step| step.rules.iter().copied())
    }

    /// Whether the scenario is meant for `release`, and every rule that it cites holds there.
    pub fn applies_to(&self, release: Release) -> bool {
        self.versions.as_ref().is_none_or(|versions| release.satisfies(versions))
            && self.rules().all(|rule| rule.releases.contains(release))
    }

    /// The tree, then every later change to it.
    pub fn all_changes(&self) -> impl Iterator<Item = &Change> {
        self.tree.iter().chain(self.steps.iter().flat_map(|step| &step.changes))
    }

    /// Whether anything lies in a system directory such as `/etc`.
    pub fn uses_system_root(&self) -> bool {
        let system = ["/etc", "/Library", "/Program Files", "/ProgramData"];
        self.all_changes()
            .any(|change| system.iter().any(|dir| change.path.strip_directory(AbsolutePath::new(dir)).is_some()))
    }

    pub fn create_memory_filesystem(&self) -> MemoryFs {
        let mut memory = MemoryFs::new(self.ignore_case);
        memory.apply_changes(&self.tree);
        memory
    }

    /// How the session starts, for a fixture laid out at `context`.
    pub fn get_launch_arguments(&self, context: &FixtureContext) -> (SessionEnvironment, LaunchOptions) {
        let mut options = self.options.clone();
        for dir in options.add_dirs.iter_mut().chain(&mut options.plugin_dirs) {
            *dir = context.to_host_path(dir);
        }
        options.trusted = self.get_trusted_directories().map(|dir| context.to_host_path(dir)).collect();
        let rooted = |text: &str| text.replace("{{root}}", &context.root);
        options.env.values_mut().for_each(|value| *value = rooted(value));
        let (cwd, home, system_root) =
            (context.to_host_path(&self.cwd), context.to_host_path(HOME), context.to_host_path("/"));
        (SessionEnvironment { cwd, home, system_root, now: context.now }, options)
    }

    /// The directories that the user has trusted, so that no dialog stands in the way.
    fn get_trusted_directories(&self) -> impl Iterator<Item = &str> {
        let moves = self.steps.iter().filter_map(|step| match &step.event {
            Event::Cd { path } | Event::AddDir { path } => Some(path),
            _ => None,
        });
        // At a terminal nothing starts until the repository of each added directory is trusted.
        let repositories = || {
            self.tree.iter().filter_map(|change| {
                change.path.split_once("/.git/").map(|(root, _)| root).filter(|root| !root.is_empty())
            })
        };
        let added = self.options.add_dirs.iter();
        let added = added.filter(move |dir| {
            self.options.terminal
                && repositories().any(|root| AbsolutePath::new(dir).is_within(AbsolutePath::new(root)))
        });
        // A worktree is trusted by way of its main checkout.
        let all = [self.cwd.as_str(), REPOSITORY].into_iter().chain(moves.chain(added).map(String::as_str));
        all.filter(|_| !self.options.untrusted)
    }

    /// The names that expectations ask about.
    pub fn checked_names(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().flat_map(|step| step.checks.iter().chain(&step.actual)).map(|check| check.name.as_str())
    }

    /// Whether a step has the expectation `dropped`, which depends on every entry of the listing.
    pub fn checks_dropped_descriptions(&self) -> bool {
        self.steps.iter().flat_map(|step| &step.checks).any(|check| check.kind == ObservationKind::Dropped)
    }

    /// A hash of what a subject is given and asked. Titles and expected values are not part of it.
    pub fn compute_digest(&self) -> String {
        let describe = |change: &Change| match &change.node {
            Node::Directory => format!("{}/", change.path),
            Node::File(template) => {
                format!("{}={:x}", change.path, compute_stable_hash(&template.render_bytes(&FixtureContext::FIXED)))
            }
            Node::Symlink(target) => format!("{}>{target}", change.path),
            Node::Deleted => format!("{}-", change.path),
        };
        let describe_all = |changes: &[Change]| {
            // The index of a real repository has timestamps, which differ between clones.
            let is_stable = |change: &&Change| self.host_files.is_none() || !change.path.ends_with("/.git/index");
            changes.iter().filter(is_stable).map(describe).collect::<Vec<_>>()
        };
        let steps: Vec<_> = self.steps.iter().map(|step| (describe_all(&step.changes), &step.event)).collect();
        let names: BTreeSet<_> =
            self.checked_names().chain(self.checks_dropped_descriptions().then_some("*")).collect();
        let inputs =
            serde_json::json!([self.cwd, self.ignore_case, self.options, describe_all(&self.tree), steps, names]);
        format!("{:016x}", compute_stable_hash(inputs.to_string().as_bytes()))
    }
}

impl PlannedStep {
    /// The event, for a fixture laid out at `context`.
    pub fn to_host_event(&self, context: &FixtureContext) -> Event {
        let mut event = self.event.clone();
        event.paths_mut().iter_mut().for_each(|path| *path = context.to_host_path(path));
        event
    }
}
