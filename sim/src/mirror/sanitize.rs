//! Removing credentials and commands from the files that a real client is given.
//!
//! This is a denylist, so that a setting that the model does not know still reaches the client. The result is only
//! written into a temporary fixture. For output that is shared, see [`crate::capture`].

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::inventory::get_missing_path;
use super::locations::is_skill_variable;
use super::model_inputs::KeyPath;
use super::path_map::PathMap;
use super::settings::{escape_placeholders, is_name_map};

/// Stands for `{{root}}` until the value is serialised and its braces are escaped.
const ROOT_TOKEN: &str = "skillsim-fixture-root:";

/// Keys whose subtree starts a process, selects an endpoint or contains a credential.
static DENIED_KEY: LazyLock<Regex> = LazyLock::new(|| {
    let commands = "hook|mcp|lsp|helper|status_?line|notify|monitor|formatter|suggestion|refresh|export|script|shell|\
        sandbox|editor|command$|^plugin$|^args$|^tools$|^bin$";
    let endpoints = "provider|proxy|endpoint|base_?url|otel|telemetry|login|account|history";
    let credentials = "auth|token|secret|passw|credential|cookie|session|header|bearer|keys?$|env";
    Regex::new(&format!("(?i){commands}|{endpoints}|{credentials}")).expect("the pattern is valid")
});
/// Text that has the form of a credential, or assigns one.
static SECRET_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    let assignment = r"(?i:bearer|basic)\s+\S{8}|(?i:token|secret|passw(?:or)?d|api.?key|authorization)\w*\s*[=:]";
    let prefixed =
        r"\b(?:sk-|gh[opsu]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w-]{8}|PRIVATE KEY|^[A-Za-z0-9+=]{32,}$";
    Regex::new(&format!("{assignment}|{prefixed}")).expect("the pattern is valid")
});
/// The user information and the query of a URL.
static URL_CREDENTIALS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(://)(?:[^/@\s]*@)?([^?\s]*)(?:\?\S*)?").expect("the pattern is valid"));
/// The `!` that makes a client run what follows: `` !`…` ``, `!{…}`, or a code fence that opens with `!`.
static SHELL_SIGIL: LazyLock<regex::bytes::Regex> =
    LazyLock::new(|| regex::bytes::Regex::new(r"!([`{])|(```)!").expect("the pattern is valid"));

/// `body` with `_` for the `!` of each shell command. The length is unchanged.
pub fn disable_shell_commands(body: &[u8]) -> Vec<u8> {
    SHELL_SIGIL.replace_all(body, b"${2}_${1}").into_owned()
}

/// The lines of a `.env` file that set a variable that affects skills, as a template.
pub fn filter_variables(text: &str, paths: &PathMap) -> String {
    let assignments = text.lines().filter_map(|line| line.trim().trim_start_matches("export ").split_once('='));
    let kept = assignments.filter(|(name, _)| is_skill_variable(name.trim()));
    to_template_text(
        &kept.map(|(name, value)| format!("{name}={}\n", sanitize_text("", value.trim(), paths))).collect::<String>(),
    )
}

/// Sanitises the values of one settings file.
pub struct Sanitizer<'a> {
    paths: &'a PathMap,
    /// Omitting one of these could make a rejected file valid, so it is masked instead.
    decisive_values: &'a [KeyPath],
    /// Leads to the value that is being sanitised.
    key_path: KeyPath,
}

impl<'a> Sanitizer<'a> {
    pub fn new(paths: &'a PathMap, decisive_values: &'a [KeyPath]) -> Self {
        Self { paths, decisive_values, key_path: Vec::new() }
    }

    /// Sanitises `value`, which is found under `key`, and maps its absolute paths into the fixture.
    pub fn sanitize_value(&mut self, key: &str, value: &mut Value) {
        match value {
            Value::String(text) => *text = sanitize_text(key, text, self.paths),
            Value::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.key_path.push(index.to_string());
                    self.sanitize_value("", item);
                    self.key_path.pop();
                }
                // Approved shell commands often quote a credential, and no copied file can run one.
                items.retain(|item| !item.as_str().is_some_and(|rule| key == "allow" && rule.starts_with("Bash(")));
            }
            Value::Object(entries) => {
                for (entry_key, mut entry) in std::mem::take(entries) {
                    self.key_path.push(entry_key.clone());
                    let kept_key = self.sanitize_entry(key, entry_key, &mut entry);
                    entries.extend(kept_key.map(|kept_key| (kept_key, entry)));
                    self.key_path.pop();
                }
            }
            _ => {}
        }
    }

    /// Returns the entry's key in the copy, or `None` to omit the entry.
    fn sanitize_entry(&mut self, parent_key: &str, key: String, value: &mut Value) -> Option<String> {
        if is_name_map(parent_key) || key.starts_with('/') {
            self.sanitize_value("", value);
            return if key.starts_with('/') { map_absolute_path(&key, self.paths) } else { Some(key) };
        }
        let is_denied = match (key.as_str(), &mut *value) {
            _ if parent_key == "env" => !is_skill_variable(&key),
            ("disableAllHooks", _) => true,
            // `tools` and `command` are maps of flags or of templates in some clients, and commands in others.
            (_, Value::Bool(_) | Value::Number(_))
            | ("description", _)
            | ("env" | "tools" | "command", Value::Object(_)) => false,
            _ => DENIED_KEY.is_match(&key),
        };
        if is_denied {
            mask_strings(&key, value);
            return self.decisive_values.iter().any(|key_path| key_path.starts_with(&self.key_path)).then_some(key);
        }
        match value {
            Value::Object(packages) if key == "dependencies" => packages.clear(),
            _ => self.sanitize_value(&key, value),
        }
        Some(key)
    }
}

/// Keeps the keys and types of `value`, and of its strings only the choices from a fixed list.
fn mask_strings(key: &str, value: &mut Value) {
    const CHOICE_KEYS: [&str; 6] = ["event", "mode", "onFailure", "shell", "transport", "type"];
    match value {
        Value::String(text) if text.is_empty() => {}
        Value::String(text)
            if CHOICE_KEYS.contains(&key) && text.len() < 20 && text.chars().all(|c| c.is_alphabetic() || c == '_') => {
        }
        // This is not a command, a path or a URL, so a value that is invalid as one stays invalid.
        Value::String(text) => *text = "[redacted text]".to_owned(),
        Value::Array(items) => items.iter_mut().for_each(|item| mask_strings("", item)),
        Value::Object(entries) => entries.iter_mut().for_each(|(key, entry)| mask_strings(key, entry)),
        _ => {}
    }
}

fn sanitize_text(key: &str, text: &str, paths: &PathMap) -> String {
    match key {
        "description" | "model" | "sha" | "gitCommitSha" | "ref" | "version" => text.to_owned(),
        "prompt" | "template" | "content" => String::from_utf8_lossy(&disable_shell_commands(text.as_bytes())).into(),
        _ if text.starts_with("!/") => format!("!{}", sanitize_text(key, &text[1..], paths)),
        _ if text.starts_with('/') => {
            let path = map_absolute_path(text, paths).unwrap_or_else(|| format!("{ROOT_TOKEN}{}", get_missing_path()));
            if text.ends_with('/') && !path.ends_with('/') { path + "/" } else { path }
        }
        _ => {
            let text = URL_CREDENTIALS.replace_all(text, "$1$2");
            if SECRET_TEXT.is_match(&text) { "redacted".to_owned() } else { text.into_owned() }
        }
    }
}

fn map_absolute_path(host_path: &str, paths: &PathMap) -> Option<String> {
    paths.resolve_host_path(host_path).map(|fixture_path| format!("{ROOT_TOKEN}{fixture_path}"))
}

/// The template for `text`, the serialised form of a sanitised value.
pub fn to_template_text(text: &str) -> String {
    escape_placeholders(text).replace(ROOT_TOKEN, "{{root}}")
}
