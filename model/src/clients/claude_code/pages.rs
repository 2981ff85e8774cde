//! The documentation pages that rules in several files cite.

pub const CHANGELOG: &str = "https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md";

pub const ADDED_DIRECTORIES: &str = page!("skills#skills-from-additional-directories");
pub const CD: &str = page!("permissions#move-the-session-to-another-directory");
pub const CHANGE_DETECTION: &str = page!("skills#live-change-detection");
pub const CLI: &str = page!("cli-reference");
pub const CLOUD: &str = page!("skills#skills-in-cowork-and-cloud-sessions");
pub const COMMAND_NAMES: &str = page!("skills#how-a-skill-gets-its-command-name");
pub const CONFLICTS: &str = page!("skills#resolve-skills-that-share-a-name");
pub const DISCOVERY: &str = page!("skills#discovery-from-parent-and-nested-directories");
pub const DYNAMIC_CONTEXT: &str = page!("skills#inject-dynamic-context");
pub const FRONTMATTER: &str = page!("skills#frontmatter-reference");
pub const INVOKERS: &str = page!("skills#control-who-invokes-a-skill");
pub const LIFECYCLE: &str = page!("skills#skill-content-lifecycle");
pub const LOCATIONS: &str = page!("skills#where-skills-live");
pub const NAME_CHARACTERS: &str = page!("skills#characters-a-skill-name-cant-hold");
pub const OVERRIDES: &str = page!("skills#override-skill-visibility-from-settings");
pub const PLUGINS: &str = page!("plugins/manifest-reference");
pub const SKILL_ACCESS: &str = page!("skills#restrict-claudes-skill-access");
pub const SKILL_DIRECTORY_PLUGINS: &str = page!("plugins/loading#plugins-shared-through-a-repository");
pub const SUBAGENT_SCOPES: &str = page!("sub-agents#choose-the-subagent-scope");
pub const SUBSTITUTIONS: &str = page!("skills#available-string-substitutions");
pub const TRUNCATION: &str = page!("skills#skill-descriptions-are-cut-short");
