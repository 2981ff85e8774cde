//! From a skill's body to the text that reaches the LLM.

use super::arguments::substitute_arguments;
use super::shell::{replace_shell_commands, split_shell_commands};
use crate::clients::claude_code::llm::Llm;
use crate::clients::claude_code::prelude::*;
use settings::SHELL_DISABLED;

const SYNCED_BEHAVIOR: &str = page!("skills#how-claude-code-handles-the-body-of-a-synced-skill");

rules! {
    SUB_SKILL_DIR = Documented("sub-skill-dir", pages::SUBSTITUTIONS,
        "`${CLAUDE_SKILL_DIR}` is the skill's directory, with symlinks unresolved. A command file has none.");
    SUB_PROJECT_DIR = Documented("sub-project-dir", pages::SUBSTITUTIONS,
        "`${CLAUDE_PROJECT_DIR}` is the start directory.");
    SUB_SESSION_ID = Documented("sub-session-id", pages::SUBSTITUTIONS, "`${CLAUDE_SESSION_ID}` is the session's id.");
    SUB_EFFORT = Documented("sub-effort", pages::SUBSTITUTIONS, "`${CLAUDE_EFFORT}` is the effort level.");
    SUB_PLUGIN_DIRS = Documented("sub-plugin-dirs", pages::SUBSTITUTIONS,
        "`${CLAUDE_PLUGIN_ROOT}` and `${CLAUDE_PLUGIN_DATA}` are substituted only in a plugin's skills.");
    BODY_ATTACHES = Observed("body-attaches", SYNCED_BEHAVIOR,
        "A file that a body names with `@`, relative to the working directory, is sent with the body and counts as \
         accessed.");
    SYNCED_BODY = Unspecified("synced-body", SYNCED_BEHAVIOR,
        "On the user's own machine, a synced skill's shell commands, `@` paths, `${CLAUDE_PROJECT_DIR}` and \
         `${CLAUDE_SESSION_ID}` may work as a local skill's do, or may reach the LLM as written.")
        .since(release(228)).without_check().without_effect();
    COWORK_NO_SHELL = Documented("cowork-no-shell", SYNCED_BEHAVIOR,
        "In Cowork, a notice that shell commands are disabled replaces each shell command in a body.").without_check();
}

/// Stands for the client's notice that shell commands are disabled.
pub const SHELL_DISABLED_NOTICE: &str = "[shell disabled]";
/// Stands for the client's notice that a command is left for the LLM to run.
pub const SHELL_NOT_RUN_NOTICE: &str = "[shell not run]";
/// Stands for the session's id, which the client generates.
pub const SESSION_ID: &str = "[session id]";

pub fn render_body(
    context: ClaudeContext,
    skill: &SkillDefinition,
    arguments: &str,
    trace: &mut RuleTrace,
) -> RenderedBody {
    let body =
        skill.body.as_deref().map(Cow::Borrowed).or_else(|| frontmatter::read_body(context, skill).map(Cow::Owned));
    let text =
        substitute_arguments(&context, &body.unwrap_or_default(), arguments, &skill.frontmatter.arguments, trace);
    let text = substitute_variables(context, skill, text, trace);
    let is_managed = matches!(skill.origin.scope, Scope::Enterprise | Scope::Bundled);
    let disabling_rule = context.find_applicable([
        (SHELL_DISABLED, context.settings().disables_shell && !is_managed),
        (COWORK_NO_SHELL, context.options.surface == Surface::Cowork),
    ]);
    trace.record(SYNCED_BODY.when(skill.origin.scope == Scope::Synced && context.is_local()));
    let mut body = split_shell_commands(&context, text, trace);
    if let Some(rule) = disabling_rule {
        let has_command = replace_shell_commands(&mut body, SHELL_DISABLED_NOTICE);
        *trace += rule.when(has_command);
    }
    body
}

pub(super) fn substitute_variables(
    context: ClaudeContext,
    skill: &SkillDefinition,
    mut text: String,
    trace: &mut RuleTrace,
) -> String {
    if !text.contains("${CLAUDE_") {
        return text;
    }
    let skill_directory =
        skill.directory().filter(|_| skill.origin.plugin.is_none() || skill.origin.kind != DefinitionKind::Command);
    let plugin = skill.origin.plugin.as_deref();
    let data_directory = plugin.map(|plugin| {
        let name = plugin.id.replace(|character| !is_word_character(character), "-");
        context.settings().config_directory.join("plugins/data").join(&name)
    });
    let effort =
        text.contains("${CLAUDE_EFFORT}").then(|| Llm::from_context(context).get_effort(context, skill, trace));
    let variables = [
        ("${CLAUDE_SKILL_DIR}", SUB_SKILL_DIR, skill_directory.map(AbsolutePath::as_str)),
        ("${CLAUDE_PROJECT_DIR}", SUB_PROJECT_DIR, Some(context.start_directory().as_str())),
        ("${CLAUDE_SESSION_ID}", SUB_SESSION_ID, Some(SESSION_ID)),
        ("${CLAUDE_EFFORT}", SUB_EFFORT, effort),
        ("${CLAUDE_PLUGIN_ROOT}", SUB_PLUGIN_DIRS, plugin.map(|plugin| plugin.root.as_str())),
        ("${CLAUDE_PLUGIN_DATA}", SUB_PLUGIN_DIRS, data_directory.as_ref().map(|path| path.as_str())),
    ];
    for (placeholder, rule, value) in variables {
        if let Some(value) = value.filter(|_| text.contains(placeholder) && context.is_enabled(rule)) {
            text = text.replace(placeholder, value);
            *trace += rule;
        }
    }
    text
}

/// The paths that the body of `invocation` names with `@`, whether or not they exist.
pub fn list_attachments(
    context: ClaudeContext,
    invocation: &Invocation,
    trace: &mut RuleTrace,
) -> Vec<AbsolutePathBuf> {
    if !context.is_enabled(BODY_ATTACHES) {
        return Vec::new();
    }
    let text = invocation.body.to_text(|_| String::new());
    if !text.contains('@') {
        return Vec::new();
    }
    let mentions = text.split(is_js_whitespace).filter_map(|word| word.strip_prefix('@'));
    let paths: Vec<_> = mentions
        .filter_map(|path| context.cwd().resolve(path.trim_end_matches(|last| !is_word_character(last))))
        .collect();
    *trace += BODY_ATTACHES.when(!paths.is_empty());
    paths
}
