//! The allowlist of settings keys. Every other key is dropped, and every string is masked or mapped.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};
use skillsim_model::{AbsolutePath, FileSystem};

use super::pseudonyms::{Pseudonyms, to_filler};
use crate::filesystem::OsFs;
use crate::mirror::locations::is_skill_variable;
use crate::mirror::settings::{SettingsFile, escape_placeholders, is_name_map};
use crate::mirror::{KeyPath, PathMap, get_missing_path};

const MILLISECONDS_PER_DAY: u64 = 86_400_000;

/// The keys of settings files that affect which skills load, at any depth.
const SETTINGS_KEYS: &str = "\
    * additionalDirectories additionalMarketplaces admin agent allow allowedMarketplaces \
    allowManagedPermissionRulesOnly ask availableModels blockedMarketplaces bundled catalog_layout command config core deny \
    disableBundledSkills disabled disabledSkills disableSkillShellExecution effortLevel enabled enabledPlugins \
    enforceAvailableModels env exclude extraKnownMarketplaces features folderTrust hasTrustDialogAccepted include_instructions installedPlugins \
    lastUsedAt max_context_tokens model model_context_window omit_skill_descriptions paths permission permissions \
    plugins project_doc_fallback_filenames project_doc_max_bytes project_root_markers projects security skill \
    skillDirectories skillListingBudgetFraction skillListingMaxDescChars skillOverrides skills skillUsage \
    strictKnownMarketplaces strictPluginOnlyCustomization syncClaudeAiSkills tools trust_level trustedFolders \
    usageCount";
/// The keys of manifests, plugin records, policies and sidecar files, and of nested maps in settings files.
const MANIFEST_KEYS: &str = "\
    $schema agents allow_implicit_invocation argsPattern cache_path commands decision defaultEnabled dependencies \
    installLocation installPath interface marketplace metadata name overrides owner path pluginRoot policy priority \
    products projectPath ref repo rule scope source strict toolName type url version";
/// Keys of which only the length of the value matters.
const PROSE_KEYS: &[&str] = &["description", "prompt", "content", "template"];
/// Keys whose numbers are kept. Any other number of several digits becomes 1.
const NUMBER_KEYS: &[&str] = &[
    "max_context_tokens",
    "model_context_window",
    "project_doc_max_bytes",
    "skillListingBudgetFraction",
    "skillListingMaxDescChars",
    "usageCount",
];
/// Keys whose value must be a valid date.
const DATE_KEYS: &[&str] = &["installed_at", "installedAt", "lastUpdated"];
/// The value of `$schema` that selects a manifest format.
const PLUGIN_SCHEMA: &str = "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json";

pub(super) struct SettingsMasker<'a> {
    pub paths: &'a PathMap,
    pub pseudonyms: &'a mut Pseudonyms,
    /// The canonical home on the host.
    pub home: &'a AbsolutePath,
    /// The time of the capture, in milliseconds since 1970.
    pub now: u64,
}

impl SettingsMasker<'_> {
    /// The template for the settings file at `host_path`, which a client reads as `file_name`.
    pub fn mask_settings(
        &mut self,
        host_path: &AbsolutePath,
        file_name: &str,
        decisive_values: &[KeyPath],
    ) -> Option<String> {
        static QUOTED_TIME: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r#""(\{\{days-ago \d+\}\})""#).expect("the pattern is valid"));
        let mut file = SettingsFile::read(&crate::filesystem::OsFs, host_path, file_name)?;
        let count_values = |document: &Value| {
            let pointers =
                decisive_values.iter().map(|key_path| format!("/{}", key_path[..1.min(key_path.len())].concat()));
            pointers.filter(|pointer| document.pointer(pointer).is_some()).count()
        };
        let decisive_count = count_values(&file.value);
        let is_settings = ["settings", "config", "opencode", ".claude"].iter().any(|part| file_name.contains(part));
        if let Some(entries) = file.value.as_object_mut().filter(|_| is_settings) {
            entries.retain(|key, _| contains_key(SETTINGS_KEYS, key));
        }
        file.value = self.mask_value(file_name, std::mem::take(&mut file.value));
        // The client rejects the file for a value that is not published.
        if count_values(&file.value) < decisive_count {
            file.invalidate_syntax();
        }
        Some(file.encode_template(QUOTED_TIME.replace_all(&file.to_text(), "$1").into_owned()))
    }

    /// The template for the ignore list at `host_path`, with only the patterns that can match a captured path.
    pub fn mask_ignore_list(&self, host_path: &AbsolutePath) -> Option<String> {
        let text = (&OsFs as &dyn FileSystem).read_text(host_path)?;
        let patterns = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
        let published = patterns.filter(|pattern| self.pseudonyms.is_published_pattern(pattern));
        Some(published.map(|pattern| escape_placeholders(pattern) + "\n").collect())
    }

    fn mask_value(&mut self, key: &str, value: Value) -> Value {
        match value {
            Value::String(_) if DATE_KEYS.contains(&key) => "2026-01-01T00:00:00.000Z".into(),
            Value::String(text) if key == "$schema" && text.starts_with(PLUGIN_SCHEMA) => PLUGIN_SCHEMA.into(),
            Value::String(text) if key == "model" && is_public_value(&text) => text.into(),
            Value::String(text) if PROSE_KEYS.contains(&key) => to_filler(&text).into(),
            Value::String(text) => self.mask_text(&text).into(),
            Value::Number(time) if key == "lastUsedAt" => {
                let age = self.now.saturating_sub(time.as_u64().unwrap_or_default());
                format!("{{{{days-ago {}}}}}", age / MILLISECONDS_PER_DAY).into()
            }
            Value::Number(number) if !NUMBER_KEYS.contains(&key) && number.to_string().len() > 1 => 1.into(),
            Value::Array(mut items) => {
                if ["allow", "ask", "deny"].contains(&key) {
                    items.retain(|rule| rule.as_str().is_none_or(is_skill_permission));
                }
                if key == "additionalDirectories" {
                    items.retain(|directory| directory.as_str().is_none_or(|text| self.is_captured_or_relative(text)));
                }
                let item_key = if key == "availableModels" { "model" } else { "" };
                items.into_iter().map(|item| self.mask_value(item_key, item)).collect()
            }
            Value::Object(entries) => self.mask_map(key, entries).into(),
            scalar => scalar,
        }
    }

    fn mask_map(&mut self, parent_key: &str, entries: Map<String, Value>) -> Map<String, Value> {
        let mut masked = Map::new();
        for (key, value) in entries {
            if is_name_map(parent_key) || key.starts_with('/') {
                if self.is_captured_or_relative(&key) {
                    masked.insert(self.mask_text(&key), self.mask_value("", value));
                }
            } else if parent_key == "env" {
                if is_skill_variable(&key) && value.as_str().is_some_and(is_public_value) {
                    masked.insert(key, value);
                }
            } else if is_allowed_key(&key) && (key != "command" || value.is_object()) {
                let value = self.mask_value(&key, value);
                masked.insert(key, value);
            }
        }
        masked
    }

    fn is_captured_or_relative(&self, text: &str) -> bool {
        !text.starts_with('/') || self.paths.resolve_host_path(text).is_some()
    }

    fn mask_text(&mut self, text: &str) -> String {
        if let Some(path) = text.strip_prefix('!') {
            return format!("!{}", self.mask_text(path.trim_start_matches('!')));
        }
        let in_home =
            text.strip_prefix("~/").and_then(|rest| self.paths.resolve_host_path(&format!("{}/{rest}", self.home)));
        let absolute =
            || text.starts_with('/').then(|| self.paths.resolve_host_path(text).unwrap_or_else(get_missing_path));
        match in_home.or_else(absolute) {
            // A path below a captured directory may name a file that is not captured.
            Some(fixture_path) => {
                let masked = escape_placeholders(&self.pseudonyms.mask_unpublished(&fixture_path));
                format!("{{{{root}}}}{masked}{}", if text.ends_with('/') { "/" } else { "" })
            }
            None => escape_placeholders(&self.pseudonyms.mask_unpublished(text)),
        }
    }
}

/// Whether `value` is a boolean, a small number, an effort level or the name of a vendor's LLM.
pub(super) fn is_public_value(value: &str) -> bool {
    static PUBLIC_VALUE: LazyLock<Regex> = LazyLock::new(|| {
        let scalar = r"|\d{1,7}|true|false|yes|no|on|off|low|medium|high|xhigh|max";
        let llm = r"(claude|gpt|haiku|sonnet|opus|opusplan|fable)([-.](\d{1,2}|20\d{6}|haiku|sonnet|opus|fable|codex|mini|max))*(\[1m\])?";
        Regex::new(&format!("(?i)^({scalar}|{llm})$")).expect("the pattern is valid")
    });
    PUBLIC_VALUE.is_match(value)
}

fn contains_key(keys: &str, key: &str) -> bool {
    keys.split_whitespace().any(|known| known == key)
}

fn is_allowed_key(key: &str) -> bool {
    contains_key(SETTINGS_KEYS, key)
        || contains_key(MANIFEST_KEYS, key)
        || PROSE_KEYS.contains(&key)
        || DATE_KEYS.contains(&key)
}

/// Whether the permission rule `rule` applies to skills or subagents.
fn is_skill_permission(rule: &str) -> bool {
    ["Skill", "Agent", "Task", "*"].contains(&rule.split('(').next().unwrap_or(rule).trim())
}
