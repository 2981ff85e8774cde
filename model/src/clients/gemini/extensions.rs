//! The installed extensions, and which of them are active.

use std::sync::Arc;

use regex::Regex;
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::settings::{Exclusion, Settings};
use crate::discovery::list_sorted_entries;
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::schema::Schema;
use crate::parse::settings::{SettingsSyntax, list_strings, read_settings_file};
use crate::resolver::Context;
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::{DefinitionKind, Origin, Plugin, Rejection, Scope, SettingLocation, SkipReason};

const PAGE: &str = page!("extensions/reference.md");

rules! {
    LOC_EXTENSION = Documented("loc-extension", page!("extensions/reference.md#agent-skills"),
        "Skills load from the `skills` directory of each extension in `~/.gemini/extensions`.");
    EXTENSION_MANIFEST = Observed("extension-manifest", PAGE,
        "An extension loads only if its `gemini-extension.json` is plain JSON with a `version`, and a `name` of ASCII \
         letters, digits and hyphens.");
    EXTENSION_LINK = Documented("extension-link", PAGE,
        "An extension from `gemini extensions link` is read at the `source` in its `.gemini-extension-install.json`.");
    EXTENSION_ENABLEMENT = Documented("extension-enablement", PAGE,
        "`gemini extensions disable` records paths in `extension-enablement.json`. The last one that matches the \
         working directory decides whether the extension's skills load.");
    EXTENSION_ENABLEMENT_INVALID = Observed("extension-enablement-invalid", PAGE,
        "One invalid entry in `extension-enablement.json` enables every extension.");
    EXTENSION_ALLOWLIST = Documented("extension-allowlist", page!("reference/configuration.md"),
        "If `security.allowedExtensions` has patterns, an extension loads only if one matches its installation source.");
    EXTENSION_GIT_BLOCKED = Documented("extension-git-blocked", page!("reference/configuration.md"),
        "With `security.blockGitExtensions` and no allowlist, an extension that was installed from git does not load.");
    EXTENSION_DUPLICATE = Observed("extension-duplicate", PAGE,
        "Gemini CLI does not start if two extensions have the same `name`.");
    RANK_LATER_EXTENSION = Observed("rank-later-extension", PAGE,
        "Among extensions, the one whose directory name sorts last has precedence.");
    EXTENSION_VARIABLES = Observed("extension-variables", PAGE,
        "`${extensionPath}`, `${workspacePath}`, `${/}` and `${pathSeparator}` are substituted in an extension's skills.");
}

pub const EXTENSIONS_DIRECTORY: &str = ".gemini/extensions";
const MANIFEST_FILE: &str = "gemini-extension.json";
const MANIFEST: Schema = Schema::Object(&[
    ("name", Schema::Required(&Schema::Matching(is_extension_name, "a name of ASCII letters, digits and hyphens"))),
    ("version", Schema::Required(&Schema::Matching(|value| !value.is_null() && value != "", "a version"))),
]);
const ENABLEMENT: Schema =
    Schema::Object(&[("*", Schema::Object(&[("overrides", Schema::Required(&Schema::Array(&Schema::Text)))]))]);

fn is_extension_name(value: &Value) -> bool {
    let is_valid = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    value.as_str().is_some_and(|name| !name.is_empty() && is_valid(name))
}

#[derive(Clone, Debug)]
pub struct Extension {
    /// Its `skills` directory, which may not exist.
    pub origin: Origin,
    pub manifest_path: AbsolutePathBuf,
    pub manifest: Value,
    pub exclusion: Option<Exclusion>,
}

/// Every directory in `~/.gemini/extensions`, highest precedence first.
pub fn list_extensions(context: Context, settings: &mut Settings) -> Vec<Extension> {
    let directory = settings.home.join(EXTENSIONS_DIRECTORY);
    let enablement_path = directory.join("extension-enablement.json");
    let enablement = read_enablement(context, settings, &enablement_path);
    let (mut extensions, mut names) = (Vec::new(), FxHashSet::default());
    for entry in list_sorted_entries(context.fs, &directory, &mut Vec::new()) {
        let path = directory.join(&entry.name);
        if !context.is_enabled(LOC_EXTENSION) || entry.name.ends_with(".lock") || !context.fs.is_directory(&path) {
            continue;
        }
        let mut extension = read_extension(context, settings, path);
        if let Some(name) = extension.manifest["name"].as_str().filter(|_| extension.exclusion.is_none()) {
            if !names.insert(name.to_owned()) {
                let location = SettingLocation::from_path(&extension.manifest_path).join(&["name"]);
                settings.reject_session(context, location, Some("unique among extensions"), EXTENSION_DUPLICATE);
            }
            let overrides: Vec<_> = list_strings(&enablement[name]["overrides"]).collect();
            if let Some(index) = overrides.iter().rposition(|pattern| is_override_match(context, pattern)) {
                let keys = [name, "overrides", &index.to_string()];
                let location = SettingLocation::from_path(&enablement_path).join(&keys);
                let cause = "it is disabled for the working directory";
                extension.origin.rules += EXTENSION_ENABLEMENT;
                extension.exclusion = (overrides[index].starts_with('!'))
                    .then(|| exclude_extension(name, cause, EXTENSION_ENABLEMENT, location));
            }
        }
        extensions.push(extension);
    }
    if context.is_enabled(RANK_LATER_EXTENSION) {
        extensions.reverse();
    }
    extensions
}

fn read_enablement(context: Context, settings: &mut Settings, path: &AbsolutePath) -> Value {
    let value =
        read_settings_file(context.fs, path, SettingsSyntax::StrictJson, EXTENSION_ENABLEMENT, &mut settings.files);
    let Some(value) = value.filter(|_| context.is_enabled(EXTENSION_ENABLEMENT)) else { return Value::Null };
    let violation = ENABLEMENT.find_violation(&value).filter(|_| context.is_enabled(EXTENSION_ENABLEMENT_INVALID));
    let Some(violation) = violation else { return value };
    settings.rules += EXTENSION_ENABLEMENT_INVALID;
    let source = SettingLocation::from_path(path);
    settings.issues.push(violation.to_issue(&source, Rejection::File, EXTENSION_ENABLEMENT_INVALID));
    Value::Null
}

/// Whether `pattern` matches the working directory with a final slash. `*` matches any text, and `/*` also none.
fn is_override_match(context: Context, pattern: &str) -> bool {
    let pattern = regex::escape(pattern.strip_prefix('!').unwrap_or(pattern));
    let pattern = pattern.replace(r"/\*", "(/.*)?").replace(r"\*", ".*");
    let cwd = format!("{}/", context.environment.cwd.trim_end_matches('/'));
    Regex::new(&format!("^{pattern}$")).is_ok_and(|pattern| pattern.is_match(&cwd))
}

fn exclude_extension(name: &str, cause: &str, rules: impl Into<RuleTrace>, location: SettingLocation) -> Exclusion {
    let reason = SkipReason::PluginDisabled { plugin_id: name.to_owned(), cause: cause.to_owned() };
    Exclusion { reason, rules: rules.into(), setting: Some(location.into()) }
}

fn read_extension(context: Context, settings: &Settings, directory: AbsolutePathBuf) -> Extension {
    let installation = context.fs.read_json(&directory.join(".gemini-extension-install.json")).unwrap_or_default();
    let link_rule = context.filter_rule(EXTENSION_LINK, installation["type"] == "link");
    let source =
        link_rule.and_then(|_| context.environment.start_directory().resolve(installation["source"].as_str()?));
    let root = source.unwrap_or_else(|| directory.clone());

    let (manifest_path, mut files) = (root.join(MANIFEST_FILE), Vec::new());
    let manifest =
        read_settings_file(context.fs, &manifest_path, SettingsSyntax::StrictJson, LOC_EXTENSION, &mut files);
    let manifest = manifest.unwrap_or_default();
    let manifest_error = match files.pop().map(|file| file.error) {
        None => Some("the file does not exist".to_owned()),
        Some(Some(error)) => Some(error.to_string()),
        Some(None) => MANIFEST.find_violation(&manifest).map(|violation| match violation.key_path.first() {
            Some(key) => format!("`{key}` is not {}", violation.expected),
            None => "the content is not a JSON object".to_owned(),
        }),
    };
    let name = manifest["name"].as_str().unwrap_or(directory.file_name());
    let exclusion = find_security_setting(context, settings, &installation)
        .map(|(cause, rule, location)| exclude_extension(name, cause, rule, location))
        .or_else(|| {
            let cause = manifest_error.filter(|_| context.is_enabled(EXTENSION_MANIFEST))?;
            let reason = SkipReason::InvalidManifest { path: manifest_path.clone(), cause };
            Some(Exclusion { reason, rules: EXTENSION_MANIFEST + link_rule, setting: None })
        });
    let origin = Origin::new(DefinitionKind::Skill, Scope::Plugin, &root, "skills", LOC_EXTENSION + link_rule);
    let plugin = Plugin { id: name.to_owned(), name: name.to_owned(), root, package: None };
    Extension { origin: Origin { plugin: Some(Arc::new(plugin)), ..origin }, manifest_path, manifest, exclusion }
}

/// The `security` setting that forbids an extension with this `installation` record, if one does.
fn find_security_setting(
    context: Context,
    settings: &Settings,
    installation: &Value,
) -> Option<(&'static str, RuleId, SettingLocation)> {
    let patterns: Vec<_> = list_strings(&settings.config.merged["security"]["allowedExtensions"]).collect();
    if !patterns.is_empty() && context.is_enabled(EXTENSION_ALLOWLIST) {
        let is_allowed = installation["source"].as_str().is_some_and(|source| {
            let path = AbsolutePath::parse(source).and_then(|path| context.fs.canonicalize(path));
            let source = path.as_ref().map_or(source, |path| path.as_str());
            patterns.iter().any(|pattern| Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(source)))
        });
        let (location, _) = settings.config.locate_value(&["security", "allowedExtensions"]).filter(|_| !is_allowed)?;
        return Some(("`security.allowedExtensions` does not match its source", EXTENSION_ALLOWLIST, location));
    }
    let (blocks_git, location, _) = settings.find_boolean(context, &["security", "blockGitExtensions"])?;
    let is_remote = installation["type"] == "git" || installation["type"] == "github-release";
    let rule = context.filter_rule(EXTENSION_GIT_BLOCKED, blocks_git && is_remote)?;
    Some(("it is from git, and `security.blockGitExtensions` is true", rule, location))
}

/// Substitutes the variables in `text`, which belongs to a skill of `origin`.
pub fn substitute_variables(context: Context, origin: &Origin, text: &mut String, trace: &mut RuleTrace) {
    let Some(extension) = origin.plugin.as_ref().filter(|_| context.is_enabled(EXTENSION_VARIABLES)) else { return };
    let variables = [
        ("${extensionPath}", extension.root.as_str()),
        ("${workspacePath}", &context.environment.cwd),
        ("${/}", "/"),
        ("${pathSeparator}", "/"),
    ];
    for (variable, value) in variables {
        if text.contains(variable) {
            *text = text.replace(variable, value);
            *trace += EXTENSION_VARIABLES;
        }
    }
}
