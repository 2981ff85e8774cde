//! A skill, command or subagent as a client read it.

use std::sync::Arc;

use serde::Serialize;
use strum::{Display, IntoStaticStr};

use super::FrontmatterIssue;
use crate::fs::glob::Patterns;
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::rules::RuleTrace;

pub const SKILL_FILE: &str = "SKILL.md";

/// The source of a skill, which decides its precedence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Enterprise,
    Personal,
    #[default]
    Project,
    /// Discovered during the session, below the working directory or in a new working directory.
    Nested,
    Added,
    Plugin,
    /// Downloaded from the user's account.
    Synced,
    /// Defined on the command line.
    Flag,
    Bundled,
    /// In a directory that a setting or variable names.
    Custom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DefinitionKind {
    /// A directory with a `SKILL.md`.
    #[default]
    Skill,
    /// A single Markdown file.
    Command,
    Agent,
}

/// A root that a client reads, and what that makes of the files in it.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub kind: DefinitionKind,
    pub scope: Scope,
    /// The scanned directory, such as `/repo/.agents/skills`.
    pub root: AbsolutePathBuf,
    /// The directory that `root` belongs to, such as `/repo`.
    pub base_directory: AbsolutePathBuf,
    pub plugin: Option<Arc<Plugin>>,
    pub rules: RuleTrace,
}

impl Origin {
    /// The root at `relative_path` in `base_directory`, or `base_directory` itself if `relative_path` is empty.
    pub fn new(
        kind: DefinitionKind,
        scope: Scope,
        base_directory: &AbsolutePath,
        relative_path: &str,
        rules: impl Into<RuleTrace>,
    ) -> Self {
        let root =
            if relative_path.is_empty() { base_directory.to_owned() } else { base_directory.join(relative_path) };
        Self { kind, scope, root, base_directory: base_directory.to_owned(), plugin: None, rules: rules.into() }
    }
}

/// A plugin or extension that provides skills.
#[derive(Clone, Debug, Default)]
pub struct Plugin {
    /// The prefix of its skills' names.
    pub name: String,
    /// Its key in settings, such as `name@marketplace`.
    pub id: String,
    pub root: AbsolutePathBuf,
    /// For a plugin from a marketplace: its installed copy, or the marketplace if that is read in place.
    pub package: Option<AbsolutePathBuf>,
}

#[derive(Clone, Debug, Default)]
pub struct SkillDefinition {
    pub origin: Arc<Origin>,
    /// The file as the client reached it. The filesystem root for a definition with no file: see [`Self::file`].
    pub path: AbsolutePathBuf,
    pub canonical_path: AbsolutePathBuf,
    /// The name before conflicts are resolved: the directory's, or the frontmatter's if the client prefers that.
    pub base_name: String,
    pub frontmatter: Frontmatter,
    /// `None` if only the start of the file was read.
    pub body: Option<String>,
    pub bundled: Option<BundledSkill>,
    pub rules: RuleTrace,
}

/// A skill that ships with a client. Its text is the vendor's, so only its size is modelled.
#[derive(Clone, Copy, Debug, Default)]
pub struct BundledSkill {
    pub description_width: usize,
    /// A built-in command that the LLM can call as a skill.
    pub is_builtin_command: bool,
}

impl SkillDefinition {
    /// A bundled skill, which is listed to the LLM only if it has a `description_width`.
    pub fn new_bundled(
        name: &str,
        description_width: Option<usize>,
        is_user_invocable: bool,
        rules: impl Into<RuleTrace>,
    ) -> Self {
        let (disables_model, disables_user) = (description_width.is_none(), !is_user_invocable);
        let description_width = description_width.unwrap_or_default();
        Self {
            origin: Arc::new(Origin { scope: Scope::Bundled, ..Origin::default() }),
            base_name: name.to_owned(),
            frontmatter: Frontmatter { disables_model, disables_user, ..Frontmatter::default() },
            bundled: Some(BundledSkill { description_width, is_builtin_command: false }),
            rules: rules.into(),
            ..Self::default()
        }
    }

    pub fn file(&self) -> Option<&AbsolutePath> {
        (!self.path.is_root()).then_some(&self.path)
    }

    /// The directory of a `SKILL.md`.
    pub fn directory(&self) -> Option<&AbsolutePath> {
        self.path.parent().filter(|_| self.path.file_name().eq_ignore_ascii_case(SKILL_FILE))
    }
}

/// The frontmatter as one client interprets it.
#[derive(Clone, Debug, Default)]
pub struct Frontmatter {
    pub name: Option<String>,
    /// `name` was a YAML string, not a number or boolean.
    pub is_name_text: bool,
    pub description: String,
    /// `description` came from the frontmatter, not from the body or a default.
    pub has_description: bool,
    pub when_to_use: Option<String>,
    /// `disable-model-invocation` is true, whether or not the client honours the key.
    pub disables_model: bool,
    /// `user-invocable` is false, whether or not the client honours the key.
    pub disables_user: bool,
    /// `fallback` is true.
    pub is_fallback: bool,
    /// `context` is `fork`.
    pub is_forked: bool,
    /// The number of events in `hooks`, if that is a map.
    pub hook_event_count: Option<usize>,
    pub paths: Option<Patterns>,
    pub arguments: Vec<String>,
    pub allowed_tools: Vec<String>,
    pub disallowed_tools: Vec<String>,
    /// A subagent's `skills`.
    pub preloaded_skills: Vec<String>,
    /// A subagent's `tools` or `disallowedTools` exclude the Skill tool.
    pub lacks_skill_tool: bool,
    /// The subagent in which a forked skill runs.
    pub agent: Option<String>,
    /// `model`, unless it is `inherit`.
    pub llm: Option<String>,
    pub effort: Option<String>,
    /// An error that did not keep the file from loading.
    pub issue: Option<FrontmatterIssue>,
}
