//! The modes, policies and settings that exclude a whole source.

use super::roots::SYNCED_LOAD;
use crate::clients::claude_code::prelude::*;

rules! {
    SYNCED_OFF = Documented("synced-off", page!("skills#where-synced-skills-load"),
        "`syncClaudeAiSkills: false` excludes synced skills, except in a project's shared settings.").since(release(227)).without_check();
    CLOUD_NO_PERSONAL = Documented("cloud-no-personal", pages::CLOUD,
        "Cowork sessions, cloud sessions and routines do not load personal or enterprise skills. Desktop tasks do.")
        .without_check();
    CLOUD_PROJECT_SKILLS = Documented("cloud-project-skills", pages::CLOUD,
        "Cloud sessions and routines load the repository's skills. Cowork sessions and a project's cloud threads do \
         not.").without_check();
    MODE_SOURCES = Documented("mode-sources", pages::ADDED_DIRECTORIES,
        "`--setting-sources` without `user` excludes personal sources, and without `project` it excludes project, \
         nested and added sources.");
    MODE_RESTRICTED = Documented("mode-restricted", page!("env-vars"),
        "An exported `CLAUDE_CODE_RESTRICTED` excludes the user's and the project's settings and sources.")
        .since(release(248));
    MODE_BARE = Documented("mode-bare", page!("headless#start-faster-with-bare-mode"),
        "Bare mode (`--bare` or `CLAUDE_CODE_SIMPLE`) loads only the skills of added directories and plugins, and \
         sends the LLM no listing.");
    MODE_SAFE = Documented("mode-safe", pages::CLI,
        "Safe mode loads no custom skill, command, subagent or plugin, not even a managed one.");
    MODE_NO_SLASH = Documented("mode-no-slash", pages::CLI,
        "`--disable-slash-commands` disables every skill and command.");
    MODE_NO_POLICY_SKILLS = Documented("mode-no-policy-skills", page!("env-vars"),
        "`CLAUDE_CODE_DISABLE_POLICY_SKILLS` excludes the managed skills directory.");
    MODE_NO_ATTACHMENTS = Observed("mode-no-attachments", page!("env-vars"),
        "With `CLAUDE_CODE_DISABLE_ATTACHMENTS`, the LLM is sent no listing.");
    MODE_NO_BUNDLED = Documented("mode-no-bundled", page!("settings-reference#disablebundledskills"),
        "`disableBundledSkills` or `CLAUDE_CODE_DISABLE_BUNDLED_SKILLS` removes the bundled skills, except `/doctor`.");
    LOCK_SKILLS = Documented("lock-skills", page!("settings-reference#strictpluginonlycustomization-skills"),
        "Managed `strictPluginOnlyCustomization` with `skills` excludes all but managed, plugin and bundled skills.");
    LOCK_COMMANDS = Documented("lock-commands", page!("settings-reference#strictpluginonlycustomization-skills"),
        "Managed `strictPluginOnlyCustomization` with `skills` also excludes command files outside plugins.");
    LOCK_AGENTS = Documented("lock-agents", page!("settings-reference#strictpluginonlycustomization-agents"),
        "Managed `strictPluginOnlyCustomization` excludes subagents if it has the entry `agents`, not `skills`.");
}

const RESTRICTED_VARIABLE: &str = "CLAUDE_CODE_RESTRICTED";
pub const ATTACHMENTS_VARIABLE: &str = "CLAUDE_CODE_DISABLE_ATTACHMENTS";

/// Why a source is excluded.
#[derive(Clone, Copy, Debug)]
pub struct SourceFilter {
    pub rule: RuleId,
    pub cause: &'static str,
}

/// The rule by which the client does not read the settings and files of `source`, if it does not.
pub fn find_source_exclusion(context: ClaudeContext, source: SettingSource) -> Option<RuleId> {
    context.find_applicable([
        (MODE_SOURCES, !context.options.reads_source(source)),
        (MODE_RESTRICTED, context.options.is_variable_true(RESTRICTED_VARIABLE)),
    ])
}

/// The first filter that excludes the definitions of `kind` in `scope`.
pub fn find_source_filter(context: ClaudeContext, kind: DefinitionKind, scope: Scope) -> Option<SourceFilter> {
    use DefinitionKind::{Agent, Command, Skill};
    use Scope::{Added, Bundled, Enterprise, Flag, Nested, Personal, Plugin, Project, Synced};

    let (options, settings) = (context.options, context.settings());
    let is_user_defined = matches!(scope, Personal | Project | Nested | Added | Synced);
    let source = if matches!(scope, Personal | Synced) { SettingSource::User } else { SettingSource::Project };
    let exclusion = find_source_exclusion(context, source).filter(|_| is_user_defined);
    let loads_when_bare = matches!((kind, scope), (Skill, Added) | (Skill | Command, Plugin) | (_, Flag | Bundled));
    let has_no_repository = matches!(options.surface, Surface::Cowork | Surface::ProjectThread);
    let disables_policy_skills = context.is_variable_true("CLAUDE_CODE_DISABLE_POLICY_SKILLS");
    #[rustfmt::skip]
    let filters = [
        (SYNCED_LOAD, scope == Synced && !options.signed_in, "the user is not signed in to a claude.ai account"),
        (SYNCED_OFF, scope == Synced && settings.disables_sync, "`syncClaudeAiSkills` is false"),
        (CLOUD_NO_PERSONAL, matches!(scope, Personal | Enterprise) && !context.is_local(),
            "this kind of session does not run on the user's machine"),
        (CLOUD_PROJECT_SKILLS, matches!(scope, Project | Nested) && has_no_repository,
            "this kind of session does not read a repository's skills"),
        (MODE_SOURCES, exclusion == Some(MODE_SOURCES), "`--setting-sources` leaves its source out"),
        (MODE_RESTRICTED, exclusion == Some(MODE_RESTRICTED), "CLAUDE_CODE_RESTRICTED is set"),
        (MODE_BARE, context.workspace.is_bare && !loads_when_bare, "bare mode does not read this source"),
        (MODE_SAFE, scope != Bundled && context.is_safe_mode(), "safe mode loads no customisation"),
        (MODE_NO_SLASH, kind != Agent && options.disable_slash_commands, "`--disable-slash-commands` is given"),
        (MODE_NO_POLICY_SKILLS, (kind, scope) == (Skill, Enterprise) && disables_policy_skills,
            "CLAUDE_CODE_DISABLE_POLICY_SKILLS is set"),
        (LOCK_SKILLS, kind == Skill && is_user_defined && settings.locks.skills,
            "managed settings lock skills to plugins"),
        (LOCK_COMMANDS, kind == Command && scope != Plugin && settings.locks.skills,
            "managed settings lock skills to plugins"),
        (LOCK_AGENTS, kind == Agent && is_user_defined && settings.locks.agents,
            "managed settings lock subagents to plugins"),
    ];
    let (rule, _, cause) = filters.into_iter().find(|(rule, excludes, _)| *excludes && context.is_enabled(*rule))?;
    Some(SourceFilter { rule, cause })
}

/// The setting, flag or variable behind the filter that `trace` has.
pub fn locate_filter_setting(context: ClaudeContext, trace: &RuleTrace) -> Option<SettingLocation> {
    let (options, settings) = (context.options, context.settings());
    let locate_mode = |is_flag_given, flag, variable| match is_flag_given {
        true => SettingLocation::Flag(flag),
        false => context.locate_variable(variable),
    };
    let locations = [
        (SYNCED_OFF, settings.locate_key("syncClaudeAiSkills")),
        (MODE_SOURCES, Some(SettingLocation::Flag("--setting-sources"))),
        (MODE_RESTRICTED, Some(SettingLocation::Variable(RESTRICTED_VARIABLE.to_owned()))),
        (MODE_BARE, Some(locate_mode(options.bare, "--bare", "CLAUDE_CODE_SIMPLE"))),
        (MODE_SAFE, Some(locate_mode(options.safe_mode, "--safe-mode", "CLAUDE_CODE_SAFE_MODE"))),
        (MODE_NO_SLASH, Some(SettingLocation::Flag("--disable-slash-commands"))),
        (MODE_NO_POLICY_SKILLS, Some(context.locate_variable("CLAUDE_CODE_DISABLE_POLICY_SKILLS"))),
        (LOCK_SKILLS, settings.locate_key("strictPluginOnlyCustomization")),
        (LOCK_COMMANDS, settings.locate_key("strictPluginOnlyCustomization")),
    ];
    locations.into_iter().find(|(rule, _)| trace.contains(*rule))?.1
}
