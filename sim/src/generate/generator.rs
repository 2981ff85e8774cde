//! The state of a session that is being generated.

use std::cell::RefCell;
use std::ops::Deref;

use serde_json::Value;

use super::profile::UnspecifiedInput;
use super::sampler::Sampler;
use super::{GeneratorProfile, ScenarioStrategy};
use crate::Scenario;
use crate::filesystem::{HOME, REPOSITORY};
use crate::scenario::{Entry, RequiredCapability, Spec};

/// A scenario under construction, and what later choices need to know about earlier ones. Paths are scenario paths: the
/// repository is the empty path. The methods of [`Sampler`] are available through `Deref`.
pub(super) struct Generator {
    sampler: Sampler,
    includes_unspecified: bool,
    pub(super) profile: &'static GeneratorProfile,
    pub(super) scenario: Scenario,
    pub(super) cwd: String,
    pub(super) config_directory: String,
    /// The directories that the agent can work in. The first is the top of the project.
    pub(super) directories: Vec<String>,
    pub(super) roots: Vec<Root>,
    /// The subset of the profile's names that this session uses.
    pub(super) names: Vec<String>,
    /// The names that steps and settings refer to.
    pub(super) invocable_names: Vec<String>,
    /// Every skill and command so far, including deleted ones.
    pub(super) skills: Vec<GeneratedSkill>,
    pub(super) symlinks: Vec<String>,
    pub(super) subagent_names: Vec<String>,
    pub(super) last_name: RefCell<String>,
}

#[derive(Clone)]
pub(super) struct Root {
    pub path: String,
    /// The namespace that the client may give to the skills of this root, or empty.
    pub prefix: String,
}

impl Root {
    pub fn qualify_name(&self, name: &str) -> String {
        if self.prefix.is_empty() { name.to_owned() } else { format!("{}:{name}", self.prefix) }
    }

    /// Resolves `relative_path` against the parent of the root.
    pub fn join_sibling(&self, relative_path: &str) -> String {
        join_path(get_parent(&self.path), relative_path)
    }
}

#[derive(Clone)]
pub(super) struct GeneratedSkill {
    pub root: Root,
    /// The directory of a skill, or the file of a command.
    pub path: String,
    /// The value of `name`, or else the directory name.
    pub name: String,
}

impl Deref for Generator {
    type Target = Sampler;

    fn deref(&self) -> &Sampler {
        &self.sampler
    }
}

impl Generator {
    pub(super) fn new(strategy: ScenarioStrategy, sampler: Sampler) -> Self {
        let ScenarioStrategy { client, profile, includes_unspecified, required_capability: takes, .. } = strategy;
        let mut names = profile.names[..sampler.sample(1..=profile.names.len())].to_vec();
        if takes != RequiredCapability::Discovery {
            names.clone_from(&profile.names);
        } else if sampler.has_feature("unusual names", 35) {
            names.extend((0..2).filter_map(|_| sampler.try_sample_item(&profile.unusual_names)));
        }
        let (title, client) = ("A generated session".to_owned(), client.id.to_owned());
        Self {
            includes_unspecified: includes_unspecified && sampler.has_feature("unspecified inputs", 50),
            sampler,
            profile,
            scenario: Scenario {
                title,
                client,
                required_capability: (takes != RequiredCapability::Discovery).then_some(takes),
                ..Scenario::default()
            },
            cwd: String::new(),
            directories: vec![String::new()],
            roots: Vec::new(),
            invocable_names: names.clone(),
            names,
            skills: Vec::new(),
            symlinks: Vec::new(),
            config_directory: profile.config_directory.0.clone(),
            last_name: RefCell::default(),
            subagent_names: Vec::new(),
        }
    }

    pub(super) fn is_for_library(&self) -> bool {
        self.scenario.required_capability.is_some()
    }

    pub(super) fn is_excluded(&self, input: UnspecifiedInput) -> bool {
        !self.includes_unspecified && self.profile.unspecified_inputs.contains(&input)
    }

    pub(super) fn add_entry(&mut self, path: impl AsRef<str>, entry: impl Into<Entry>) {
        self.scenario.tree.insert(to_scenario_path(path.as_ref()), entry.into());
    }

    pub(super) fn add_root(&mut self, path: impl AsRef<str>, prefix: &str) {
        self.roots.push(Root { path: to_scenario_path(path.as_ref()), prefix: prefix.to_owned() });
    }

    pub(super) fn find_entry(&self, path: &str) -> Option<&Entry> {
        let path = to_scenario_path(path);
        self.scenario.tree.0.iter().find(|(entry_path, _)| *entry_path == path).map(|(_, entry)| entry)
    }

    pub(super) fn set_variable(&mut self, name: &str, value: impl ToString) {
        self.scenario.launch.env.insert(name.to_owned(), value.to_string());
    }
}

pub(super) fn create_json_file(value: Value) -> Entry {
    Spec { json: Some(value), ..Spec::default() }.into()
}

pub(super) fn create_symlink(target: &str) -> Entry {
    Spec { symlink: Some(to_absolute_path(target)), ..Spec::default() }.into()
}

pub(super) fn get_parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

pub(super) fn join_path(directory: &str, relative_path: &str) -> String {
    match directory {
        "" => relative_path.to_owned(),
        _ => format!("{}/{relative_path}", directory.trim_end_matches('/')),
    }
}

pub(super) fn to_absolute_path(path: &str) -> String {
    match path.split_at_checked(1) {
        None => REPOSITORY.to_owned(),
        Some(("/", _)) => path.to_owned(),
        Some(("~", rest)) => format!("{HOME}{rest}"),
        Some(_) => format!("{REPOSITORY}/{path}"),
    }
}

/// Returns the one spelling of `path` that the tree uses: relative to the repository or to `~` where possible.
fn to_scenario_path(path: &str) -> String {
    let strip_directory = |directory: &str| path.strip_prefix(directory)?.strip_prefix('/');
    let home_path = || strip_directory(HOME).map(|rest| format!("~/{rest}"));
    strip_directory(REPOSITORY).map(str::to_owned).or_else(home_path).unwrap_or_else(|| path.to_owned())
}

/// Returns a template that expands to the location of `path` on the host, for settings files and variables.
pub(super) fn to_host_path(path: &str) -> String {
    format!("{{{{root}}}}{}", to_absolute_path(path))
}
