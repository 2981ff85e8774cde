//! The sources of OpenCode's settings, merged.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Value, json};

use super::SECOND_MAJOR;
use super::discovery::{CONFIG_DIRECTORY, HOME_DIRECTORY, Locations, is_project_disabled};
use super::{CONFIG_PAGE, PERMISSIONS, agents, validation};
use crate::fs::AbsolutePath;
use crate::parse::layers::{Layer, Layers};
use crate::parse::settings::SettingsSyntax;
use crate::resolver::Context;
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, Rejection, SettingLocation, SettingsError, SettingsFile};

rules! {
    PROJECT_FILE = Documented("settings-project", PERMISSIONS, "Settings are read from the project's `opencode.json`.").before(SECOND_MAJOR);
    MERGED = Observed("settings-merged", PERMISSIONS,
        "`~/.config/opencode/opencode.json` is merged with the project's files, of which the nearest has precedence. A \
         repeated permission pattern keeps its first position.").before(SECOND_MAJOR);
    FORMER_NAME = Observed("settings-config-json", CONFIG_PAGE, "Settings are also read from `~/.config/opencode/config.json`.").before(SECOND_MAJOR);
    FILE_VARIABLE = Documented("settings-file-variable", CONFIG_PAGE,
        "The file in `OPENCODE_CONFIG` overrides `~/.config/opencode/opencode.json`, and the project's files override it.").before(SECOND_MAJOR);
    OWN_DIRECTORY = Observed("settings-own-folder", PERMISSIONS,
        "`.opencode/opencode.json` has precedence over every plain `opencode.json`, and the outermost one over the others.").before(SECOND_MAJOR);
    CONTENT_VARIABLE = Documented("settings-content-variable", CONFIG_PAGE,
        "The JSON in `OPENCODE_CONFIG_CONTENT` overrides the user's and the project's `opencode.json`.").before(SECOND_MAJOR);
    MANAGED = Documented("settings-managed", CONFIG_PAGE, "`/etc/opencode/opencode.json` overrides every other file.").before(SECOND_MAJOR);
    PERMISSION_VARIABLE = Observed("settings-permission-variable", CONFIG_PAGE,
        "The JSON in `OPENCODE_PERMISSION` is merged into `permission` last. It is ignored if it is invalid.").before(SECOND_MAJOR);
    COMMENTS = Observed("settings-comments", PERMISSIONS, "`opencode.json` may have comments and trailing commas.").before(SECOND_MAJOR);
    SUBSTITUTION = Documented("settings-substitution", CONFIG_PAGE,
        "In `opencode.json`, `{env:NAME}` is replaced with that variable, and `{file:PATH}` with that file's text.").before(SECOND_MAJOR);
    USER_CACHED = Observed("settings-user-cached", CONFIG_PAGE,
        "A reload does not read the files in `~/.config/opencode` that hold settings again.").before(SECOND_MAJOR);
}

pub(super) const FILE_NAMES: [&str; 2] = ["opencode.json", "opencode.jsonc"];

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub config: Layers,
    /// What keeps OpenCode from starting, and the rule by which it does.
    pub startup_error: Option<(SettingLocation, RuleId)>,
    pub files: Vec<SettingsFile>,
    pub issues: Vec<ConfigIssue>,
    pub rules: RuleTrace,
}

impl Settings {
    /// The files in `~/.config/opencode`, which have the lowest precedence.
    pub fn read_user_files(context: Context, locations: &Locations) -> Self {
        let (mut settings, directory) = (Self::default(), locations.config_home.0.join("opencode"));
        settings.add_file(context, &directory.join("config.json"), FORMER_NAME);
        settings.add_directory(context, &directory, MERGED);
        settings
    }

    /// Adds every other source, lowest precedence first.
    pub fn with_other_sources(mut self, context: Context, locations: &Locations) -> Self {
        if let Some(path) = context.resolve_path_variable("OPENCODE_CONFIG", FILE_VARIABLE) {
            self.add_file(context, &path, FILE_VARIABLE);
        }
        let project = if is_project_disabled(context) { &[] } else { locations.project.as_slice() };
        for (directory, _) in project {
            self.add_directory(context, directory, PROJECT_FILE);
        }
        agents::add_agent_files(context, &locations.config_home.0.join("opencode"), &mut self);
        let home_directory =
            (!project.iter().any(|(directory, _)| *directory == locations.home)).then_some(locations.home);
        let directories = (project.iter().rev().map(|(directory, _)| (directory.join(".opencode"), OWN_DIRECTORY)))
            .chain(home_directory.map(|home| (home.join(".opencode"), HOME_DIRECTORY)))
            .chain(locations.config_directory.clone().map(|directory| (directory, CONFIG_DIRECTORY)));
        for (directory, rule) in directories {
            self.add_directory(context, &directory, rule);
            agents::add_agent_files(context, &directory, &mut self);
        }
        self.add_content_variable(context, CONTENT_VARIABLE);
        self.add_directory(context, &context.environment.system_root().join("etc/opencode"), MANAGED);

        // `mode` is the former name of `agent`, and overrides it.
        let layers_with_modes = self.config.layers.iter().filter(|layer| layer.value["mode"].is_object());
        let rename_key = |layer: &Layer| Layer { value: json!({ "agent": layer.value["mode"] }), ..layer.clone() };
        for layer in Vec::from_iter(layers_with_modes.map(rename_key)) {
            self.add_layer(context, layer);
        }

        let (name, rule) = ("OPENCODE_PERMISSION", PERMISSION_VARIABLE);
        let source = SettingLocation::Variable(name.into());
        match context.options.get_variable(name).filter(|_| context.is_enabled(rule)).map(serde_json::from_str::<Value>)
        {
            Some(Ok(permission @ Value::Object(_))) => {
                self.config.add_layer(Layer { source, value: json!({ "permission": permission }), rule });
            }
            Some(_) => self.add_invalid_value(context, source, ("a JSON object", Rejection::Key), rule),
            None => {}
        }
        self
    }

    pub fn add_content_variable(&mut self, context: Context, rule: RuleId) {
        let name = "OPENCODE_CONFIG_CONTENT";
        let Some(text) = context.options.get_variable(name).filter(|_| context.is_enabled(rule)) else { return };
        let source = SettingLocation::Variable(name.into());
        if self.add_text(context, text, context.environment.start_directory(), &source, rule).is_err() {
            self.add_invalid_value(context, source, ("valid JSON", Rejection::Session), validation::INVALID);
        }
    }

    pub fn add_directory(&mut self, context: Context, directory: &AbsolutePath, rule: RuleId) {
        FILE_NAMES.iter().for_each(|name| self.add_file(context, &directory.join(name), rule));
    }

    pub fn add_file(&mut self, context: Context, path: &AbsolutePath, rule: RuleId) {
        if !context.is_enabled(rule) || context.fs.read_file(path, 0).is_err() {
            return;
        }
        let (source, directory) = (SettingLocation::from_path(path), path.parent().unwrap_or(path));
        let text = context.fs.read_text(path).ok_or(SettingsError::TooLarge);
        let error = text.and_then(|text| self.add_text(context, &text, directory, &source, rule)).err();
        if matches!(error, Some(SettingsError::Syntax { .. })) && context.is_enabled(validation::INVALID) {
            self.startup_error.get_or_insert((source, validation::INVALID));
        }
        self.files.push(SettingsFile { path: path.to_owned(), rule, error });
    }

    /// A relative `{file:PATH}` in `text` starts at `directory`.
    fn add_text(
        &mut self,
        context: Context,
        text: &str,
        directory: &AbsolutePath,
        source: &SettingLocation,
        rule: RuleId,
    ) -> Result<(), SettingsError> {
        static PLACEHOLDER: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?m)^\s*//.*$|\{(env|file):([^}]+)\}").expect("a fixed pattern"));
        let (home, mut rules) = (context.environment.home(), RuleTrace::default());
        let text = PLACEHOLDER.replace_all(text, |placeholder: &Captures| {
            let Some(kind) = placeholder.get(1).filter(|_| !context.is_mutated(SUBSTITUTION)) else {
                return placeholder[0].to_owned();
            };
            rules += SUBSTITUTION;
            let name = &placeholder[2];
            if kind.as_str() == "env" {
                return if name == "HOME" { home } else { context.options.get_variable(name).unwrap_or_default() }
                    .to_owned();
            }
            let Some(file_text) = directory.resolve_with_home(name, home).and_then(|path| context.fs.read_text(&path))
            else {
                let problem = ("settings in which each `{file:PATH}` names a file that exists", Rejection::Session);
                self.add_invalid_value(context, source.clone(), problem, validation::INVALID);
                return String::new();
            };
            let literal = json!(file_text.trim()).to_string();
            literal[1..literal.len() - 1].to_owned()
        });
        self.rules += rules;
        let syntax = if !context.is_mutated(COMMENTS) { SettingsSyntax::Jsonc } else { SettingsSyntax::Json };
        if !text.is_empty() {
            self.add_layer(context, Layer { source: source.clone(), value: syntax.parse(&text)?, rule });
        }
        Ok(())
    }

    pub fn add_layer(&mut self, context: Context, mut layer: Layer) {
        validation::validate_layer(context, &mut layer, self);
        self.config.add_layer(layer);
    }

    /// Reports a value that is not `expected`. If the consequence is [`Rejection::Session`], OpenCode does not start.
    pub fn add_invalid_value(
        &mut self,
        context: Context,
        location: SettingLocation,
        (expected, consequence): (&'static str, Rejection),
        rule: RuleId,
    ) {
        if !context.is_enabled(rule) {
            return;
        }
        if consequence == Rejection::Session {
            self.startup_error.get_or_insert((location.clone(), rule));
        }
        self.issues.push(ConfigIssue {
            location,
            kind: ConfigIssueKind::InvalidValue { expected, consequence },
            rules: rule.into(),
        });
    }
}
