//! The `config.toml` files, merged, and the trust that decides which of a project's are read.

use serde_json::{Value, json};

use super::{CONFIG_PAGE, SKILLS_PAGE, discovery, validation};
use crate::discovery::git;
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::layers::{Layer, Layers, merge_objects};
use crate::parse::settings::{SettingsSyntax, list_strings, read_settings_file};
use crate::resolver::Context;
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, SettingLocation, SettingsError, SettingsFile};

const MANAGED_PAGE: &str = "https://developers.openai.com/codex/enterprise/managed-configuration";

rules! {
    LOC_HOME_VARIABLE = Observed("loc-home-variable", SKILLS_PAGE,
        "`CODEX_HOME` replaces `~/.codex`. It does not move `~/.agents/skills`.");
    CONFIG_SYSTEM = Observed("config-system", CONFIG_PAGE,
        "Settings are read from `/etc/codex/config.toml`, which every other file overrides.");
    CONFIG_USER = Documented("config-user", SKILLS_PAGE, "Settings are read from `~/.codex/config.toml`.");
    CONFIG_PROJECT = Documented("config-project", SKILLS_PAGE,
        "A project's `.codex/config.toml` overrides `~/.codex/config.toml`.");
    CONFIG_MANAGED = Observed("config-managed", MANAGED_PAGE,
        "`/etc/codex/managed_config.toml` overrides every `config.toml`.");
    CONFIG_REQUIREMENTS = Observed("config-requirements", MANAGED_PAGE,
        "`[features]` in `/etc/codex/requirements.toml` overrides the features of every other file.");
    CONFIG_TRUST = Documented("config-trust", SKILLS_PAGE,
        "A project's `.codex/config.toml` is read only if the project is trusted.");
    TRUST_RECORDED = Observed("trust-recorded", CONFIG_PAGE,
        "A directory's trust is the first `projects.\"PATH\".trust_level` that is set for itself, its project root or \
         the main checkout of its repository.");
}

pub const HOME_VARIABLE: &str = "CODEX_HOME";
/// Keys that Codex removes from a project's file before it validates the merged settings.
const USER_ONLY_KEYS: [&str; 8] = [
    "chatgpt_base_url",
    "model_provider",
    "model_providers",
    "notify",
    "openai_base_url",
    "otel",
    "profile",
    "profiles",
];

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// `~/.codex` or `CODEX_HOME`, and the rule that moved it.
    pub codex_home: AbsolutePathBuf,
    pub codex_home_rules: RuleTrace,
    pub config: Layers,
    /// The value of `project_root_markers`, which a project's own files cannot set.
    pub root_markers: Option<Vec<String>>,
    /// Set if the working directory is marked as untrusted.
    pub distrust_rules: Option<RuleTrace>,
    /// What keeps Codex from starting, and the rule by which it does.
    pub startup_error: Option<(SettingLocation, RuleId)>,
    pub files: Vec<SettingsFile>,
    pub issues: Vec<ConfigIssue>,
}

impl Settings {
    pub fn read(context: Context) -> Self {
        let moved_home = context.resolve_path_variable(HOME_VARIABLE, LOC_HOME_VARIABLE);
        let mut settings = Self {
            codex_home_rules: LOC_HOME_VARIABLE.when(moved_home.is_some()).into(),
            codex_home: moved_home.unwrap_or_else(|| context.environment.home().join(".codex")),
            ..Self::default()
        };
        let system_directory = context.environment.system_root().join("etc/codex");
        let [system, user, managed, requirements] = [
            (system_directory.join("config.toml"), CONFIG_SYSTEM),
            (settings.codex_home.join("config.toml"), CONFIG_USER),
            (system_directory.join("managed_config.toml"), CONFIG_MANAGED),
            (system_directory.join("requirements.toml"), CONFIG_REQUIREMENTS),
        ]
        .map(|(path, rule)| settings.read_layer(context, &path, rule));
        let requirements = requirements.map(|layer| Layer { value: select_features(&layer.value), ..layer });

        let mut host_config = Value::Null;
        for layer in [&system, &user, &managed].into_iter().flatten() {
            merge_objects(&mut host_config, layer.value.clone());
        }
        let markers = host_config.get("project_root_markers");
        settings.root_markers = markers.map(|markers| list_strings(markers).map(str::to_owned).collect());
        let project = settings.read_project_layers(context, &host_config["projects"]);

        // Lowest precedence first.
        for layer in [system, user].into_iter().flatten().chain(project).chain(managed).chain(requirements) {
            settings.config.add_layer(layer);
        }
        validation::validate_settings(context, &mut settings);
        settings
    }

    fn read_layer(&mut self, context: Context, path: &AbsolutePath, rule: RuleId) -> Option<Layer> {
        let rule = context.filter_rule(rule, true)?;
        if context.fs.is_directory(path) {
            let error = Some(SettingsError::Syntax { line: 1, message: "it is a directory".to_owned() });
            self.files.push(SettingsFile { path: path.to_owned(), rule, error });
        }
        let value = read_settings_file(context.fs, path, SettingsSyntax::Toml, rule, &mut self.files)?;
        Some(Layer { source: SettingLocation::from_path(path), value, rule })
    }

    /// The files of the trusted project directories, outermost first. `projects` has the recorded trust.
    fn read_project_layers(&mut self, context: Context, projects: &Value) -> Vec<Layer> {
        let (fs, cwd) = (context.fs, context.environment.start_directory());
        let directories = discovery::list_config_directories(context, self);
        let checkout = git::find_repository_root(fs, cwd);
        let main_checkout = checkout.map(|root| git::find_main_checkout(fs, root).unwrap_or_else(|| root.to_owned()));
        let get_recorded = |directory: &AbsolutePath| {
            let level = projects[directory.as_str()]["trust_level"].as_str()?;
            context.is_enabled(TRUST_RECORDED).then_some(level == "trusted")
        };
        let repository_trust = main_checkout.as_deref().and_then(get_recorded);
        let inherited_trust = get_recorded(directories[0].0).or(repository_trust);
        let has_record = inherited_trust.is_some() || directories.iter().any(|(path, _)| get_recorded(path).is_some());
        let trust_rules = RuleTrace::from(TRUST_RECORDED.when(has_record));
        if context.options.untrusted || get_recorded(cwd).or(repository_trust) == Some(false) {
            self.distrust_rules = Some(trust_rules.clone());
        }

        let mut layers = Vec::new();
        let codex_home = self.codex_home.clone();
        for (directory, _) in directories.iter().filter(|(path, _)| path.join(".codex") != codex_home) {
            let path = directory.join(".codex/config.toml");
            // With no record, the user is assumed to accept the trust dialog.
            let is_trusted =
                !context.options.untrusted && get_recorded(directory).or(inherited_trust).unwrap_or(!has_record);
            if is_trusted || !context.is_enabled(CONFIG_TRUST) {
                layers.extend(self.read_layer(context, &path, CONFIG_PROJECT));
            } else if fs.exists(&path) {
                let kind = ConfigIssueKind::Ignored {
                    cause: "Codex does not read the settings of a project that is not trusted.",
                    fix: "Set `trust_level = \"trusted\"` in the project's `[projects]` table of `~/.codex/config.toml`.",
                };
                let rules = &trust_rules + CONFIG_TRUST;
                self.issues.push(ConfigIssue { location: SettingLocation::from_path(&path), kind, rules });
            }
        }
        for table in layers.iter_mut().filter_map(|layer| layer.value.as_object_mut()) {
            table.retain(|key, _| !USER_ONLY_KEYS.contains(&key.as_str()));
        }
        layers
    }

    /// The merged value at `key_path`, or null.
    pub fn get_value(&self, key_path: &[&str]) -> &Value {
        key_path.iter().fold(&self.config.merged, |value, key| &value[key])
    }

    pub fn get_count(&self, key_path: &[&str]) -> Option<usize> {
        self.get_value(key_path).as_u64()?.try_into().ok()
    }

    /// If the value at `key_path` is false and `rule` is enabled: where it is set, with `rule` and that file's rule.
    pub fn find_disabling_setting(
        &self,
        context: Context,
        key_path: &[&str],
        rule: RuleId,
    ) -> Option<(SettingLocation, RuleTrace)> {
        let rule = context.filter_rule(rule, self.get_value(key_path) == false)?;
        self.config.locate_value(key_path).map(|(location, layer_rule)| (location, rule + layer_rule))
    }
}

fn select_features(requirements: &Value) -> Value {
    let features = requirements.get("features").or_else(|| requirements.get("feature_requirements"));
    features.map_or_else(|| json!({}), |features| json!({ "features": features }))
}
