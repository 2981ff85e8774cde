//! Parsing a settings file into a value, and serialising an edited value in the same dialect.

use serde_json::Value;
use skillsim_model::discovery::git::GitConfig;
use skillsim_model::fs::strip_bom;
use skillsim_model::parse::settings::SettingsSyntax;
use skillsim_model::parse::yaml;
use skillsim_model::{AbsolutePath, FileSystem};

use super::PathMap;
use crate::filesystem::FixtureContext;
use crate::template::Template;

const MAX_FILE_BYTES: usize = 64 << 20;
/// Text that is invalid as JSON, TOML and YAML.
const INVALID_TEXT: &str = "{ does not parse }}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Syntax {
    Json,
    /// JSON that parses only if comments and trailing commas are allowed.
    JsonWithComments,
    Toml,
    Yaml,
    Blank,
    Invalid,
}

/// A parsed settings file. Serialising drops comments, and preserves which parsers accept the file.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    pub value: Value,
    syntax: Syntax,
    has_bom: bool,
    is_utf16: bool,
}

impl SettingsFile {
    /// Reads `host_path` in the syntax that the extension of `file_name` implies. The two differ for a symlink.
    pub fn read(fs: &dyn FileSystem, host_path: &AbsolutePath, file_name: &str) -> Option<Self> {
        let bytes = fs.read_file(host_path, MAX_FILE_BYTES).ok()?.bytes;
        let is_utf16 = bytes.starts_with(b"\xff\xfe");
        let whole = if is_utf16 { String::from_utf16le_lossy(&bytes).into() } else { String::from_utf8_lossy(&bytes) };
        let text = strip_bom(&whole);
        let parsed = match file_name.rsplit('.').next() {
            _ if text.trim().is_empty() => Some((Syntax::Blank, Value::Null)),
            Some("toml") if str::from_utf8(&bytes).is_err() => None,
            Some("toml") => toml::from_str(text).ok().map(|value| (Syntax::Toml, value)),
            Some("yaml" | "yml") => yaml::from_str(text).ok().map(|value| (Syntax::Yaml, value)),
            _ => (serde_json::from_str(text).ok().map(|value| (Syntax::Json, value)))
                .or_else(|| SettingsSyntax::Jsonc.parse(text).ok().map(|value| (Syntax::JsonWithComments, value))),
        };
        let (syntax, value) = parsed.unwrap_or((Syntax::Invalid, Value::Null));
        Some(Self { value, syntax, has_bom: text.len() < whole.len(), is_utf16 })
    }

    /// Makes [`Self::to_text`] return text that no client accepts.
    pub fn invalidate_syntax(&mut self) {
        self.syntax = Syntax::Invalid;
    }

    /// The template for the bytes of `template` in this file's encoding. In UTF-16, `{{root}}` is omitted.
    pub fn encode_template(&self, template: String) -> String {
        let parsed = Template::parse(&template, 0).ok().filter(|_| self.is_utf16);
        let Some(text) = parsed.map(|parsed| parsed.render_text(&FixtureContext::FIXED)) else { return template };
        text.encode_utf16().flat_map(u16::to_le_bytes).map(|byte| format!("{{{{byte {byte:02X}}}}}")).collect()
    }

    pub fn to_text(&self) -> String {
        let text = match self.syntax {
            Syntax::Json => self.value.to_string(),
            Syntax::JsonWithComments => format!("{}\n// comment\n", self.value),
            Syntax::Toml => toml::to_string(&self.value).unwrap_or_default(),
            Syntax::Yaml => yaml::to_string(&self.value),
            Syntax::Blank => String::new(),
            Syntax::Invalid => INVALID_TEXT.to_owned(),
        };
        if self.has_bom { format!("\u{feff}{text}") } else { text }
    }
}

/// Whether the keys of the map under `key` are names that users choose, as opposed to a client's own keys.
/// The top-level map of a file has the file's name as its `key`.
pub fn is_name_map(key: &str) -> bool {
    const NAME_MAPS: &[&str] = &[
        "agent",
        "command",
        "commands",
        "enabledPlugins",
        "extension-enablement.json",
        "extraKnownMarketplaces",
        "known_marketplaces.json",
        "marketplaces",
        "plugins",
        "projects",
        "skill",
        "skillOverrides",
        "skillUsage",
    ];
    NAME_MAPS.contains(&key)
}

/// `text` with the escapes that keep a [`crate::template::Template`] from reading a placeholder in it.
pub fn escape_placeholders(text: &str) -> String {
    text.replace("{{", "{{byte 7B}}{{byte 7B}}")
}

/// The template of a git configuration file that has only the settings of `config`, with fixture paths.
pub fn format_git_config(config: &GitConfig, paths: &PathMap) -> String {
    let excludes_file = config.excludes_file.as_ref().and_then(|file| paths.resolve_host_path(file));
    let lines = [
        excludes_file.map(|file| format!("[core]\nexcludesFile = {{{{root}}}}{}\n", escape_placeholders(&file))),
        config.ignores_case.map(|ignores_case| format!("[core]\nignoreCase = {ignores_case}\n")),
        config
            .uses_sha256
            .then(|| "[core]\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n".to_owned()),
    ];
    lines.into_iter().flatten().collect()
}
