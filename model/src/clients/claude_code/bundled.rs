//! The skills and commands that ship with the client, as measured on its releases.

use std::cell::RefCell;

use crate::rules::Release;
use std::sync::LazyLock;

use super::prelude::*;

/// A skill that ships with the client.
#[derive(Debug)]
pub struct BundledEntry {
    pub name: &'static str,
    /// Pairs of a patch release and the width of the listed description from that release on.
    widths: &'static [(u64, usize)],
    pub aliases: &'static [&'static str],
    flags: &'static [Flag],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// It grants tools, so the LLM's call needs approval.
    GrantsTools,
    /// Compaction keeps its whole body.
    ShortBody,
    /// A skill in an added directory cannot take its name.
    ProtectedName,
    /// `disableBundledSkills` does not remove it.
    AlwaysEnabled,
    /// `AlwaysEnabled`, in releases before 2.1.359.
    FormerlyAlwaysEnabled,
    /// The user cannot invoke it.
    ModelOnly,
}

use Flag::{AlwaysEnabled, FormerlyAlwaysEnabled, GrantsTools, ModelOnly, ProtectedName, ShortBody};

/// The width for a skill that only the user can invoke.
const UNLISTED: usize = 0;

/// In the order of the listing.
const BUNDLED_SKILLS: &[BundledEntry] = &[
    BundledEntry::new("deep-research", &[(200, 470), (245, UNLISTED)], &[]),
    BundledEntry::new("dataviz", &[(200, 1135), (257, 1436)], &[ShortBody]),
    BundledEntry::new("update-config", &[(200, 690)], &[GrantsTools]),
    BundledEntry::new("keybindings-help", &[(200, 228)], &[GrantsTools, ShortBody, ModelOnly]),
    BundledEntry::new("verify", &[(200, 452), (245, UNLISTED)], &[]),
    BundledEntry::new("debug", &[(200, UNLISTED)], &[]),
    BundledEntry::new(
        "code-review",
        &[(200, 346), (245, UNLISTED), (257, 439), (309, 627), (358, 1060)],
        &[GrantsTools],
    )
    .with_aliases(&["review"]),
    BundledEntry::new("simplify", &[(200, 176)], &[ShortBody]),
    BundledEntry::new("batch", &[(200, UNLISTED)], &[]),
    BundledEntry::new("fewer-permission-prompts", &[(200, 163)], &[GrantsTools, ShortBody]),
    BundledEntry::new("doctor", &[(245, UNLISTED)], &[AlwaysEnabled]).with_aliases(&["checkup"]),
    BundledEntry::new("insights", &[(359, UNLISTED)], &[AlwaysEnabled]),
    BundledEntry::new("loop", &[(200, 306), (257, 336)], &[GrantsTools, ShortBody, ProtectedName])
        .with_aliases(&["proactive"]),
    BundledEntry::new("claude-api", &[(200, 1066), (358, 1170)], &[GrantsTools, ProtectedName]),
    BundledEntry::new("workflow-authoring", &[(257, 230)], &[ShortBody, ProtectedName]),
    BundledEntry::new("run", &[(200, 361)], &[ShortBody]),
    BundledEntry::new("run-skill-generator", &[(200, UNLISTED)], &[]),
    BundledEntry::new("plugin-authoring", &[(309, 246), (358, 255)], &[ShortBody, FormerlyAlwaysEnabled]),
    BundledEntry::new("init", &[(200, 59)], &[ShortBody]),
    BundledEntry::new("security-review", &[(200, 71)], &[GrantsTools]),
];

/// The built-in commands that work without a terminal.
const HEADLESS_COMMANDS: &str = "agents auto-mode-setup autocompact clear color compact config context effort fast \
    focus goal heapdump init insights list-agents mcp model output-style recap reload-plugins reload-skills rename \
    security-review team-onboarding usage";

/// The built-in commands that need a terminal.
const TERMINAL_COMMANDS: &str = "add-dir background branch btw bug cd copy diff exit export feedback fork help hooks \
    ide keybindings login logout memory mobile passes permissions plan plugin powerup radio release-notes resume \
    rewind sandbox scroll-speed setup-bedrock setup-vertex skills status statusline stickers subtask tasks \
    terminal-setup theme tui workflows";

/// The aliases of built-in commands, and the commands that a user with only an API key is not offered.
const SECONDARY_COMMANDS: &str = "advisor allowed-tools android app artifacts autofix-pr bg checkpoint chrome \
    continue cost desktop import install-github-app install-slack-app ios name new peers privacy-settings quit rc \
    remote-control remote-env reset settings share stats stop teleport ultrareview undo upgrade usage-credits voice \
    web-setup";

/// The shell commands that run without a permission rule.
pub const READ_ONLY_COMMANDS: &[&str] =
    &["echo", "ls", "cat", "pwd", "head", "tail", "grep", "wc", "date", "git status", "git diff", "git log"];

/// The length of the client's own text before a skill's directory and body.
pub const BODY_HEADER_LENGTH: usize = 33;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltinKind {
    /// In [`HEADLESS_COMMANDS`].
    Headless,
    /// In [`TERMINAL_COMMANDS`].
    Terminal,
    /// In [`SECONDARY_COMMANDS`].
    Secondary,
}

static BUILTIN_COMMANDS: LazyLock<FxHashMap<&str, BuiltinKind>> = LazyLock::new(|| {
    let groups = [
        (HEADLESS_COMMANDS, BuiltinKind::Headless),
        (TERMINAL_COMMANDS, BuiltinKind::Terminal),
        (SECONDARY_COMMANDS, BuiltinKind::Secondary),
    ];
    groups.into_iter().flat_map(|(names, kind)| names.split(' ').map(move |name| (name, kind))).collect()
});

pub fn find_builtin_command(name: &str) -> Option<BuiltinKind> {
    BUILTIN_COMMANDS.get(name).copied()
}

/// The names and aliases of all built-in commands, in no particular order.
pub fn list_builtin_commands() -> impl Iterator<Item = &'static str> {
    BUILTIN_COMMANDS.keys().copied()
}

/// The entry of `skill`, if it is bundled.
pub fn find_entry(skill: &SkillDefinition) -> Option<&'static BundledEntry> {
    skill.bundled.and_then(|_| find_entry_by_name(&skill.base_name))
}

/// The entry that has `name` as its name or an alias, in any release.
pub fn find_entry_by_name(name: &str) -> Option<&'static BundledEntry> {
    static BY_NAME: LazyLock<FxHashMap<&str, &BundledEntry>> = LazyLock::new(|| {
        BUNDLED_SKILLS.iter().flat_map(|entry| entry.list_names().map(move |name| (name, entry))).collect()
    });
    BY_NAME.get(name).copied()
}

/// Whether `skill` is bundled and has `flag`.
pub fn has_flag(skill: &SkillDefinition, flag: Flag) -> bool {
    find_entry(skill).is_some_and(|entry| entry.flags.contains(&flag))
}

/// Whether `skill` stays when `disableBundledSkills` is set.
pub fn is_always_enabled(rules: &ActiveRules, skill: &SkillDefinition) -> bool {
    has_flag(skill, AlwaysEnabled) || rules.release < release(359) && has_flag(skill, FormerlyAlwaysEnabled)
}

pub type SkillList = Arc<[Arc<SkillDefinition>]>;

/// The bundled skills of the session's release, in the order of the listing.
pub fn get_skills(context: Context) -> SkillList {
    thread_local! {
        // Each thread has its own, so that no reference count is shared between cores.
        static SKILLS: RefCell<FxHashMap<(Release, usize), SkillList>> = RefCell::default();
    }
    let key = (context.release, context.estimates.bundled_description_factor);
    SKILLS.with_borrow_mut(|skills| skills.entry(key).or_insert_with(|| create_skills(context)).clone())
}

fn create_skills(context: Context) -> SkillList {
    let origin = Arc::new(Origin { scope: Scope::Bundled, ..Origin::default() });
    let create_skill = |entry: &BundledEntry| {
        let (_, width) = *entry.widths.iter().rfind(|(patch, _)| context.release >= release(*patch))?;
        let (disables_model, disables_user) = (width == UNLISTED, entry.flags.contains(&ModelOnly));
        Some(Arc::new(SkillDefinition {
            origin: origin.clone(),
            base_name: entry.name.to_owned(),
            frontmatter: Frontmatter { disables_model, disables_user, ..Frontmatter::default() },
            bundled: Some(BundledSkill {
                description_width: width * context.estimates.bundled_description_factor,
                is_builtin_command: width != UNLISTED && find_builtin_command(entry.name).is_some(),
            }),
            ..SkillDefinition::default()
        }))
    };
    BUNDLED_SKILLS.iter().filter_map(create_skill).collect()
}

impl BundledEntry {
    /// The name, then the aliases.
    pub fn list_names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(&self.name).chain(self.aliases).copied()
    }

    const fn new(name: &'static str, widths: &'static [(u64, usize)], flags: &'static [Flag]) -> Self {
        Self { name, widths, aliases: &[], flags }
    }

    const fn with_aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }
}
