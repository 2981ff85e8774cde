//! `allowed-tools` and `disallowed-tools`, and which shell commands run without a prompt.

use super::body::{SHELL_NOT_RUN_NOTICE, substitute_variables};
use super::permissions::parse_specifier;
use super::shell::SHELL_CONTROL_CHARACTER;
use crate::clients::claude_code::prelude::*;
use crate::fs::glob::match_wildcard;
use bundled::READ_ONLY_COMMANDS;
use settings::Layer;

const PRE_APPROVAL: &str = page!("skills#pre-approve-tools-for-a-skill");
const MANAGED_ONLY: &str = page!("skills#when-only-managed-permission-rules-apply");

rules! {
    TOOLS_GRANTED = Documented("tools-granted", PRE_APPROVAL,
        "`allowed-tools` lets the LLM use those tools without a prompt, in the turn in which the skill runs.");
    TOOLS_GRANTED_ON_CALL = Documented("tools-granted-on-call", PRE_APPROVAL,
        "`allowed-tools` also applies when the LLM calls the skill.")
        .with_deviation(ReleaseRange::before(release(309)),
            "A call that a `Skill` allow rule approves grants no tools.");
    TOOLS_ONE_TURN = Documented("tools-one-turn", PRE_APPROVAL,
        "The grant of `allowed-tools` ends with the user's next message.");
    TOOLS_NO_TRUST = Documented("tools-no-trust", PRE_APPROVAL,
        "A project skill's `allowed-tools` applies even in an untrusted directory.");
    TOOLS_DISALLOWED = Documented("tools-disallowed", PRE_APPROVAL,
        "`disallowed-tools` refuses those tools for the turn.");
    TOOLS_MANAGED_ONLY = Documented("tools-managed-only", MANAGED_ONLY,
        "Managed `allowManagedPermissionRulesOnly` disables the `allowed-tools` of personal and project skills.")
        .since(release(282));
    TOOLS_MANAGED_ONLY_PLUGINS = Observed("tools-managed-only-plugins", MANAGED_ONLY,
        "Managed `allowManagedPermissionRulesOnly` disables the `allowed-tools` of a plugin's skills, except for a \
         plugin from `--plugin-dir`.").since(release(309));
    TOOLS_HOOKS_LOCK = Documented("tools-hooks-lock", page!("skills#when-managed-settings-lock-hooks-to-plugins"),
        "If `strictPluginOnlyCustomization` includes `hooks`, a personal or project skill that declares `hooks` grants \
         no tools.").since(release(304));
    NESTED_DISTRUSTED = Observed("nested-distrusted", pages::DYNAMIC_CONTEXT,
        "Without a terminal, a nested skill grants no tools, and a notice replaces each of its shell commands that is \
         not denied.").since(release(358));
    SHELL_MANAGED_ONLY = Observed("shell-managed-only", pages::DYNAMIC_CONTEXT,
        "Without a terminal and with `allowManagedPermissionRulesOnly`, a notice replaces a shell command that is not \
         allowed in a skill of the project or an added directory, and the skill still runs.").since(release(358));
    SHELL_REFUSED = Documented("shell-refused", page!("skills#permission-checks-on-injected-commands"),
        "A shell command in a body that is denied, or is not allowed, aborts the whole skill.");
}

const TOOL: &str = "Bash";

/// The permission rules that the skills of this turn have added.
#[derive(Clone, Debug, Default)]
pub struct ToolGrants {
    allowed: Vec<String>,
    disallowed: Vec<String>,
}

impl ToolGrants {
    pub fn is_empty(&self) -> bool {
        self.allowed.is_empty() && self.disallowed.is_empty()
    }

    pub fn add_skill(&mut self, context: ClaudeContext, skill: &SkillDefinition, trace: &mut RuleTrace) {
        let frontmatter = &skill.frontmatter;
        if !frontmatter.disallowed_tools.is_empty() && context.is_enabled(TOOLS_DISALLOWED) {
            trace.record(TOOLS_DISALLOWED);
            self.disallowed.extend_from_slice(&frontmatter.disallowed_tools);
        }
        let tools = list_allowed_tools(context, skill, trace);
        let has_user_hooks =
            frontmatter.hook_event_count.is_some() && !matches!(skill.origin.scope, Scope::Enterprise | Scope::Plugin);
        let lock_rule = context.filter_rule(TOOLS_HOOKS_LOCK, has_user_hooks && context.settings().locks.hooks);
        match lock_rule.or(find_distrust_rule(context, skill)) {
            Some(rule) => *trace += rule.when(!tools.is_empty()),
            None => self.allowed.extend(tools),
        }
    }

    /// Replaces each shell command of `body` that is left to the LLM with a notice, and returns whether all the others
    /// may run. A skill's `disallowed-tools` applies to later skills' commands, not to its own.
    pub fn authorize_commands(
        &self,
        context: ClaudeContext,
        skill: &SkillDefinition,
        body: &mut RenderedBody,
        trace: &mut RuleTrace,
    ) -> bool {
        let skill_tools = list_allowed_tools(context, skill, trace);
        let is_restricted = context.settings().has_managed_rules_only
            && !context.options.terminal
            && is_from_project(context, &skill.origin);
        for segment in &mut body.0 {
            let BodySegment::Shell(line) = segment else { continue };
            let has_control = line.contains(|character: char| character.is_control() && !"\t\n".contains(character));
            if let Some(rule) = context.filter_rule(SHELL_CONTROL_CHARACTER, has_control) {
                trace.record(rule);
                return false;
            }
            let is_permitted = self.permits_line(context, line, &skill_tools);
            let is_denied = !self.permits_line(context, line, &[TOOL.to_owned()]);
            let restriction = context.filter_rule(SHELL_MANAGED_ONLY, is_restricted && !is_permitted);
            if let Some(rule) = find_distrust_rule(context, skill).or(restriction).filter(|_| !is_denied) {
                trace.record(rule);
                *segment = BodySegment::Text(SHELL_NOT_RUN_NOTICE.to_owned());
            } else if !is_permitted {
                return false;
            }
        }
        true
    }

    /// Whether every command of the shell `line` runs without a prompt, with `extra_rules` allowed too.
    pub fn permits_line(&self, context: ClaudeContext, line: &str, extra_rules: &[String]) -> bool {
        let settings = context.settings();
        split_commands(line).all(|command| {
            let matches = |rule: &String| match parse_specifier(rule, TOOL) {
                Some(pattern) => matches_command(&pattern.replace(":*", " *"), command),
                None => rule == TOOL,
            };
            let is_read_only =
                || READ_ONLY_COMMANDS.iter().any(|prefix| matches_command(&format!("{prefix} *"), command));
            !settings.deny_rules.iter().chain(&self.disallowed).any(matches)
                && (settings.allow_rules.iter().chain(&self.allowed).chain(extra_rules).any(matches)
                    || !command.contains('>') && is_read_only())
        })
    }
}

/// The `allowed-tools` of `skill` with variables substituted, unless a policy disables them.
fn list_allowed_tools(context: ClaudeContext, skill: &SkillDefinition, trace: &mut RuleTrace) -> Vec<String> {
    let (tools, origin) = (&skill.frontmatter.allowed_tools, &skill.origin);
    if tools.is_empty() || !context.is_enabled(TOOLS_GRANTED) {
        return Vec::new();
    }
    let is_exempt = origin.scope == Scope::Enterprise || origin.plugin.as_deref().is_some_and(plugins::is_inline);
    let policy_rule = if origin.plugin.is_some() { TOOLS_MANAGED_ONLY_PLUGINS } else { TOOLS_MANAGED_ONLY };
    let refusal = context.filter_rule(policy_rule, !is_exempt && context.settings().has_managed_rules_only);
    let is_untrusted = origin.scope == Scope::Project && context.is_untrusted();
    *trace += TOOLS_GRANTED + refusal.or(TOOLS_NO_TRUST.when(is_untrusted));
    if refusal.is_some() || is_untrusted && !context.is_enabled(TOOLS_NO_TRUST) {
        return Vec::new();
    }
    tools.iter().map(|tool| substitute_variables(context, skill, tool.clone(), trace)).collect()
}

/// Whether a project or an added directory provides the skills of `origin`, or enables their plugin.
fn is_from_project(context: ClaudeContext, origin: &Origin) -> bool {
    let installed_plugin = origin.plugin.as_ref().filter(|plugin| plugin.package.is_some());
    let setting = installed_plugin.and_then(|plugin| context.settings().enabled_plugins.get(&plugin.id));
    matches!(origin.scope, Scope::Project | Scope::Added)
        || plugins::is_project_plugin(context, origin)
        || setting.is_some_and(|setting| matches!(setting.layer, Layer::Project | Layer::Local))
}

fn find_distrust_rule(context: ClaudeContext, skill: &SkillDefinition) -> Option<RuleId> {
    let is_nested = skill.origin.scope == Scope::Nested
        && !context.workspace.added_directories.contains(&skill.origin.base_directory);
    context.filter_rule(NESTED_DISTRUSTED, is_nested && !context.options.terminal)
}

/// Splits `line` at the unquoted operators that separate commands.
fn split_commands(line: &str) -> impl Iterator<Item = &str> {
    let (mut quote, mut previous) = (None, ' ');
    let is_separator = move |character: char| {
        quote = if quote == Some(character) { None } else { quote.or("'\"".contains(character).then_some(character)) };
        let is_redirection = std::mem::replace(&mut previous, character) == '>';
        quote.is_none() && !is_redirection && "&|;\n".contains(character)
    };
    line.split(is_separator).map(str::trim).filter(|command| !command.is_empty())
}

fn matches_command(pattern: &str, command: &str) -> bool {
    pattern.strip_suffix(" *") == Some(command) || match_wildcard(pattern.as_bytes(), command.as_bytes(), &b'*', u8::eq)
}
