//! The data from which a client's sessions are generated. It lists inputs, and holds none of the client's rules. The
//! built-in profiles are in `profiles/`, and [`super::template`] describes their placeholders.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde::Deserialize;
use serde_json::{Value, json};
use skillsim_model::Client;
use skillsim_model::clients::generic::ClientProfile;
use skillsim_model::clients::generic::roots::Level;
use skillsim_model::parse::yaml;

macro_rules! include_profiles {
    ($($id:literal),*) => { &[$(($id, include_str!(concat!("profiles/", $id, ".yaml")))),*] };
}

const BUILTIN_PROFILES: &[(&str, &str)] =
    include_profiles!("agentskills", "claude-code", "codex", "copilot", "cursor", "gemini", "opencode");

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct GeneratorProfile {
    /// The default of `$(config)`, a variable that moves it, and the percentage of sessions that set the variable.
    pub config_directory: (String, String, u32),
    /// Roots relative to the working directory, its ancestors and its descendants. The client must read the first.
    pub project_roots: Vec<String>,
    /// Roots outside the project. Half of the sessions have each.
    pub global_roots: Vec<String>,
    /// A project root that no step may create.
    pub startup_only_root: Option<String>,
    /// The percentage of sessions that start below the top of the project.
    pub subdirectory_percent: u32,
    /// The percentage of sessions whose project is the home directory.
    pub home_project_percent: u32,
    /// The percentage of sessions with skills that are not direct children of a root.
    pub nesting_percent: u32,
    /// The percentage of files whose frontmatter repeats the directory name in `name`.
    pub name_key_percent: u32,
    /// Paths of command files relative to the parent of a root, with `{}` for the name. The first is the usual one.
    pub command_paths: Vec<String>,
    /// Names that every root uses, so that they collide.
    pub names: Vec<String>,
    /// Names that are reserved, invalid or equal to another after normalisation.
    pub unusual_names: Vec<String>,
    /// Unusual YAML values for the frontmatter key `name`.
    pub unusual_name_values: Vec<String>,
    /// By skill name, the text that the user types for it, where the two differ.
    pub typed_names: BTreeMap<String, String>,
    pub frontmatter: Vec<(Condition, String)>,
    pub bodies: Vec<(Condition, String)>,
    /// By name, the alternatives of a placeholder.
    pub variables: BTreeMap<String, Vec<String>>,
    pub before_skills: Vec<Patch>,
    pub after_skills: Vec<Patch>,
    pub steps: Vec<StepTemplate>,
    pub watcher: Watcher,
    /// Inputs for which an `unspecified` rule allows outcomes that the model cannot enumerate.
    pub unspecified_inputs: Vec<UnspecifiedInput>,
}

/// A feature, the percentage of sessions that have it, and the probability in percent within those (100 if omitted).
#[derive(Debug, Default, Deserialize)]
pub struct Condition(pub String, pub u32, #[serde(default)] pub Option<u32>);

/// An optional addition to a session. The keys of `files`, `json` and `lines` are paths.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Patch {
    pub when: Condition,
    pub unless: Condition,
    /// The feature disables others, so its odds do not scale with density.
    pub restriction: bool,
    /// Applies the patch up to this many times.
    pub max_count: Option<usize>,
    /// Entries as in a scenario's `tree`.
    pub files: Value,
    /// Values to merge into JSON files. The path `--settings` stands for that option.
    pub json: Value,
    /// Lines of the form `key = value` to set in text files.
    pub lines: Value,
    /// Prepends a comment to each JSON file so far.
    pub json_comments: bool,
    /// Values to merge into the scenario's `launch`.
    pub launch: Value,
    pub roots: Vec<String>,
    /// Further names for steps to refer to.
    pub names: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StepTemplate {
    pub weight: usize,
    pub when: Option<Condition>,
    pub unless: Condition,
    /// The step also changes a skill on disk.
    pub change: bool,
    pub step: Value,
}

/// The client's file watcher. It determines which changes on disk have a deterministic outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Watcher {
    /// A change can accompany any step.
    #[default]
    None,
    /// The watcher reports once in several seconds, so only the first change of a session can wait for it.
    Throttled,
    /// Either every change of a session waits for the watcher, or none does.
    Immediate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UnspecifiedInput {
    DuplicateName,
    /// Names are compared without case.
    DuplicateNameInRoot,
    /// Two paths to one skill in one root.
    DuplicateTargetInRoot,
    /// A project root outside the working directory and its descendants.
    AncestorRoot,
    ChangeWithoutReload,
    /// A frontmatter key that the specification does not define, or a description over its limit.
    ExtendedFrontmatter,
    /// A skill inside another, at the root itself, in a hidden directory or more than one level below the root.
    DeepSkill,
}

impl GeneratorProfile {
    /// Takes each key that `overrides` lacks from `profiles/default.yaml`.
    pub fn from_value(overrides: Value) -> serde_json::Result<Self> {
        let mut profile = yaml::from_str(include_str!("profiles/default.yaml")).expect("the defaults are valid YAML");
        skillsim_model::parse::layers::merge_objects(&mut profile, overrides);
        serde_json::from_value(profile)
    }

    /// Returns the built-in profile of `client`, or else one with the roots and the prefix of its definition.
    pub fn from_client(client: &'static Client) -> Option<&'static Self> {
        static CACHE: Mutex<BTreeMap<&str, &GeneratorProfile>> = Mutex::new(BTreeMap::new());
        let mut cache = CACHE.lock().expect("the built-in profiles are valid");
        if !cache.contains_key(client.id) {
            let overrides = match BUILTIN_PROFILES
                .iter()
                .find(|(id, _)| *id == client.id)
                .filter(|_| client.get_deriving_profile().is_none())
            {
                Some((_, text)) => yaml::from_str(text).expect("a built-in profile is valid YAML"),
                None => convert_definition(&client.defined?.definition.profile)?,
            };
            cache.insert(
                client.id,
                Box::leak(Box::new(Self::from_value(overrides).expect("the profile has valid keys"))),
            );
        }
        Some(cache[client.id])
    }
}

/// Returns `None` if `definition` has no project root.
fn convert_definition(definition: &ClientProfile) -> Option<Value> {
    let groups = definition.roots.iter().filter(|group| group.level.is_in_checkout());
    let project_roots = Vec::from_iter(groups.flat_map(|group| &group.paths));
    project_roots.first()?;
    let home_roots = definition.list_roots().filter(|(level, _)| *level == Level::Home);
    Some(json!({
        "project-roots": project_roots,
        "global-roots": Vec::from_iter(home_roots.map(|(_, path)| format!("~/{path}"))),
        "variables": { "sigil": [definition.typed_prefix.as_deref().unwrap_or("/")] },
        "unspecified-inputs": ["duplicate-name-in-root", "change-without-reload"],
    }))
}
