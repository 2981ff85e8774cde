//! What can be observed of a session.

use std::sync::Arc;

use super::{ConfigIssue, Origin, RenderedBody, SettingLocation, SkillDefinition, SkippedFile};
use crate::fs::AbsolutePathBuf;
use crate::rules::{RuleId, RuleTrace};

/// How much of a skill the settings expose. Later variants are more restrictive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    #[default]
    On,
    NameOnly,
    UserOnly,
    Off,
}

/// A loaded skill with its names and its audience. A skill that loses a name conflict stays, with `is_primary` false.
#[derive(Clone, Debug)]
pub struct ResolvedSkill {
    pub definition: Arc<SkillDefinition>,
    /// The name that precedence, settings and the listing use.
    pub name: String,
    /// The name that the menu shows, where it differs.
    pub display_name: Option<String>,
    pub aliases: Vec<String>,
    /// The directory that the skill is scoped to, relative to the working directory.
    pub applies_to: Option<String>,
    pub visibility: Visibility,
    /// The setting that restricts `visibility`.
    pub setting: Option<Arc<SettingLocation>>,
    pub is_user_invocable: bool,
    /// The LLM may call it without being asked to.
    pub is_model_invocable: bool,
    /// No skill of higher precedence hides it.
    pub is_primary: bool,
    /// It belongs in the listing, before any budget applies.
    pub is_listed: bool,
    pub rules: RuleTrace,
}

impl ResolvedSkill {
    /// A primary skill under its base name, with no restriction.
    pub fn new(definition: &Arc<SkillDefinition>) -> Self {
        Self {
            definition: definition.clone(),
            name: definition.base_name.clone(),
            display_name: None,
            aliases: Vec::new(),
            applies_to: None,
            visibility: Visibility::On,
            setting: None,
            is_user_invocable: true,
            is_model_invocable: true,
            is_primary: true,
            is_listed: true,
            rules: definition.rules.clone(),
        }
    }

    /// The name, the display name and the aliases, in that order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.display_name).chain(&self.aliases).map(String::as_str)
    }

    pub fn origin(&self) -> &Origin {
        &self.definition.origin
    }
}

/// One row of the user's menu.
#[derive(Clone, Copy, Debug)]
pub struct MenuItem<'a> {
    pub name: &'a str,
    pub skill: &'a ResolvedSkill,
}

/// What a budget removed from a listing entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truncation {
    Shortened,
    Dropped,
}

/// One entry of the listing that the LLM is sent.
#[derive(Clone, Debug)]
pub struct ListingEntry {
    pub name: String,
    pub definition: Arc<SkillDefinition>,
    /// `None` if only the name is sent. Empty for a bundled skill, whose text the model does not have.
    pub description: Option<String>,
    /// The directory that the client says the skill applies to.
    pub applies_to: Option<String>,
    pub truncation: Option<Truncation>,
    /// The budget that the entry uses, without its line break, and that of its name alone.
    pub width: usize,
    pub name_width: usize,
    pub rules: RuleTrace,
}

/// A skill's body in the conversation.
#[derive(Clone, Debug)]
pub struct SentBody {
    pub name: String,
    pub definition: Arc<SkillDefinition>,
    pub text: String,
    /// Compaction shortened `text`.
    pub is_truncated: bool,
    /// The complete body, with its shell commands as separate segments.
    pub rendered: RenderedBody,
}

/// A file such as `AGENTS.md`, which loads whole and without an invocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstructionFile {
    pub path: AbsolutePathBuf,
    pub text: String,
    pub rules: RuleTrace,
}

/// What the LLM has been sent.
#[derive(Clone, Debug, Default)]
pub struct Conversation {
    pub listing: Vec<ListingEntry>,
    /// Oldest first.
    pub bodies: Vec<SentBody>,
    /// The text of each file that a body attached.
    pub attachments: Vec<String>,
    /// Each subagent's name, and its definition when the LLM was first told of it.
    pub subagents: Vec<(String, Arc<SkillDefinition>)>,
}

/// A settings file that exists and that the client reads.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    pub path: AbsolutePathBuf,
    pub rule: RuleId,
    pub error: Option<SettingsError>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("it is too large to analyse")]
    TooLarge,
    #[error("line {line}: {message}")]
    Syntax { line: usize, message: String },
}

/// A skill that the user or the LLM can reach, or that the client lists.
#[derive(Clone, Debug)]
pub struct ReachableSkill<'a> {
    pub skill: &'a ResolvedSkill,
    /// Every name that runs the skill when the user types it.
    pub typed_names: Vec<&'a str>,
    pub listing_entry: Option<&'a ListingEntry>,
    pub rules: RuleTrace,
}

/// A whole session: each skill with its names and audience, and each other file with its reason.
#[derive(Clone, Debug, Default)]
pub struct SessionView<'a> {
    pub skills: Vec<ReachableSkill<'a>>,
    pub skipped_files: Vec<SkippedFile>,
    /// The skills that wait on their `paths`. They are in `skipped_files` too.
    pub pending_skills: &'a [Arc<SkillDefinition>],
    /// The roots that were read.
    pub roots: Vec<&'a Origin>,
    /// Roots that exist and that users expect the client to read, although it does not.
    pub unsupported_roots: Vec<AbsolutePathBuf>,
    /// Where the client looks for the user's skills, whether or not the directories exist.
    pub personal_roots: Vec<AbsolutePathBuf>,
    pub settings_files: &'a [SettingsFile],
    pub config_issues: Vec<ConfigIssue>,
    /// What the answer assumes because it cannot be read locally, as whole sentences.
    pub assumptions: Vec<String>,
    /// The listing's budget, in the unit of [`ListingEntry::width`].
    pub budget: Option<usize>,
    /// The rules that applied to the session as a whole.
    pub rules: RuleTrace,
}

impl SessionView<'_> {
    pub fn collect_rules(&self) -> RuleTrace {
        let traces = self.skills.iter().map(|skill| &skill.rules);
        traces
            .chain(self.skipped_files.iter().map(|file| &file.rules))
            .fold(self.rules.clone(), |all, rules| all + rules)
    }
}
