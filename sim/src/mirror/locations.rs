//! File and directory names under which coding agents keep skills and configuration.
//!
//! The lists of names are a superset of what any one client reads, and are independent of the model.

use std::sync::LazyLock;

use skillsim_model::fs::get_file_name;
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};

/// Configuration directories in a project or a home. Any hidden directory that contains `skills` also counts.
pub const CONFIG_DIRECTORIES: &[&str] =
    &[".agent", ".agents", ".claude", ".codex", ".copilot", ".cursor", ".gemini", ".github", ".opencode"];
/// Configuration directories relative to the system root.
pub const SYSTEM_DIRECTORIES: &[&str] = &[
    "etc/claude-code",
    "etc/codex",
    "etc/gemini-cli",
    "etc/opencode",
    "Library/Application Support/ClaudeCode",
    "Library/Application Support/GeminiCli",
    "Library/Application Support/opencode",
    "Program Files/ClaudeCode",
];
/// Git's own files, relative to the home.
pub const HOME_GIT_FILES: &[&str] = &[".gitconfig", ".config/git/config", ".config/git/ignore"];
pub const SYSTEM_GIT_FILE: &str = "etc/gitconfig";
/// How the paths of git's files outside a repository end, wherever `XDG_CONFIG_HOME` is.
pub const GIT_USER_FILES: &[&str] = &["/.gitconfig", "/etc/gitconfig", "/git/config", "/git/ignore"];
/// Entries that make their parent directory a plugin, a marketplace or an extension.
pub const PLUGIN_MANIFESTS: &[&str] = &[".claude-plugin", ".codex-plugin", ".cursor-plugin", "gemini-extension.json"];
/// Subdirectories whose Markdown files are commands, subagents or rules.
pub const DEFINITION_DIRECTORIES: &[&str] = &["agent", "agents", "command", "commands", "prompts", "rules"];
/// The other subdirectories of a configuration directory that are copied. Transcripts, logs and caches are not.
pub const CONTENT_DIRECTORIES: &[&str] =
    &["skill", "skills", "plugin", "plugins", "installed-plugins", "extensions", "copilot", "managed-settings.d"];

const INSTRUCTION_FILES: &[&str] =
    &["AGENTS.md", "AGENTS.override.md", "CLAUDE.md", "CLAUDE.local.md", "GEMINI.md", "copilot-instructions.md"];
/// Settings files that clients read outside a configuration directory.
pub const PROJECT_SETTINGS_FILES: &[&str] = &[".claude.json", "opencode.json", "opencode.jsonc"];
pub const IGNORE_FILES: &[&str] = &[".gitignore", ".geminiignore", ".ignore"];
const SETTINGS_FILES: &[&str] = &[
    "config.json",
    "config.toml",
    "extension-enablement.json",
    "gemini-extension.json",
    "installed_plugins.json",
    "known_marketplaces.json",
    "managed-settings.json",
    "managed_config.toml",
    "marketplace.json",
    "openai.yaml",
    "plugin.json",
    "requirements.toml",
    "settings.json",
    "settings.local.json",
    "system-defaults.json",
];

/// Whether the environment variable `name` affects the skills of some client.
pub fn is_skill_variable(name: &str) -> bool {
    static VARIABLES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let describe = |client| ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual).describe_client();
        Client::list_primary().flat_map(|client| describe(client).variables).copied().collect()
    });
    VARIABLES.contains(&name)
}

/// Whether the variable `name` affects skills and contains paths, which `:` or `,` separate.
pub fn is_path_variable(name: &str) -> bool {
    is_skill_variable(name)
        && ["_DIR", "_DIRS", "_HOME", "_PATH", "_CONFIG"].iter().any(|suffix| name.ends_with(suffix))
}

/// What a file is to a client, which decides how its contents are copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileRole {
    /// Only its existence matters. The copy is empty.
    Placeholder,
    /// A `.gitignore` or another list of ignore patterns.
    IgnoreList,
    /// A `.env` file, of which only the variables that affect skills are copied.
    Variables,
    GitConfig,
    GitIndex,
    /// A `.git` file, or another file that contains the path of a git directory.
    GitPointer,
    /// A settings file, a manifest, or a command in TOML.
    Settings,
    /// A skill, command or subagent in Markdown.
    Definition,
    Instructions,
}

impl FileRole {
    /// The role of a file called `name` in any directory, including those outside configuration directories.
    pub fn from_project_file(name: &str) -> Self {
        match name {
            _ if IGNORE_FILES.contains(&name) => Self::IgnoreList,
            _ if name.eq_ignore_ascii_case("SKILL.md") => Self::Definition,
            _ if INSTRUCTION_FILES.contains(&name) => Self::Instructions,
            _ if PROJECT_SETTINGS_FILES.contains(&name) => Self::Settings,
            _ => Self::Placeholder,
        }
    }

    /// The role of a file that the model reads.
    pub fn from_read_file(file: &str) -> Self {
        match Self::from_project_file(get_file_name(file)) {
            Self::Placeholder if file.ends_with("/.env") => Self::Variables,
            Self::Placeholder if is_markdown(file) => Self::Definition,
            Self::Placeholder if [".json", ".jsonc", ".toml", ".yaml"].iter().any(|end| file.ends_with(end)) => {
                Self::Settings
            }
            role => role,
        }
    }

    /// The role of `file` inside a configuration directory. `is_in_definitions` is true below a directory of commands,
    /// subagents or rules.
    pub fn from_config_file(file: &str, is_in_definitions: bool) -> Self {
        let name = get_file_name(file);
        let is_drop_in = file.contains("/managed-settings.d/") && name.ends_with(".json");
        let is_rule = CONFIG_DIRECTORIES.iter().any(|directory| file.contains(&format!("/{directory}/rules/")));
        match Self::from_project_file(name) {
            _ if is_rule && is_markdown(name) => Self::Instructions,
            _ if is_in_definitions && is_markdown(name) => Self::Definition,
            _ if is_in_definitions && name.ends_with(".toml") => Self::Settings,
            Self::Placeholder if SETTINGS_FILES.contains(&name) || is_drop_in => Self::Settings,
            role => role,
        }
    }
}

pub fn is_markdown(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("md"))
}

/// Whether the name of `file` is that of a credential store. Such a file is never copied, even through a symlink.
pub fn is_credential_file(file: &str) -> bool {
    let name = get_file_name(file).to_lowercase();
    !is_markdown(&name)
        && !name.ends_with(".toml")
        && ["auth", "credential", "secret", "token", ".env", "id_", ".pem", ".key", "netrc", "npmrc"]
            .iter()
            .any(|part| name.contains(part))
}
