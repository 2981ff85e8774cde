//! The data that resolvers take and return.

mod config_issue;
mod event;
mod launch;
mod skill;
mod skip_reason;
pub mod text;
mod view;

pub use config_issue::{ConfigIssue, ConfigIssueKind, Rejection, SettingLocation};
pub use event::{BodySegment, Call, Event, Invocation, Outcome, RenderedBody};
pub use launch::{LaunchOptions, Platform, SessionEnvironment, SettingSource, Surface, is_default, is_true_value};
pub use skill::{BundledSkill, DefinitionKind, Frontmatter, Origin, Plugin, SKILL_FILE, Scope, SkillDefinition};
pub use skip_reason::{FenceError, FrontmatterError, FrontmatterIssue, Limit, SkipReason, SkippedFile};
pub use view::{
    Conversation, InstructionFile, ListingEntry, MenuItem, ReachableSkill, ResolvedSkill, SentBody, SessionView,
    SettingsError, SettingsFile, Truncation, Visibility,
};
