//! Subagents, as far as they affect skills: which file has a name, and which skills a subagent preloads.

use super::body::{SHELL_NOT_RUN_NOTICE, render_body};
use super::permissions;
use super::shell::replace_shell_commands;
use super::tool_grants::ToolGrants;
use crate::clients::claude_code::prelude::*;
use names::added_directories;
use names::precedence::PLUGIN_MANAGED_ONLY;

const PRELOADING: &str = page!("sub-agents#preload-skills-into-subagents");

rules! {
    AGENT_NAME = Documented("agent-name", pages::SUBAGENT_SCOPES, "A subagent is named by its frontmatter `name`.");
    AGENT_DENIED = Documented("agent-denied", page!("sub-agents#disable-specific-subagents"),
        "The deny rule `Agent(name)` removes that subagent.");
    BARE_NO_SUBAGENTS = Observed("bare-no-subagents", pages::CLI,
        "With `--bare`, the LLM cannot start a subagent, even one from `--agents`.");
    AGENT_PRELOAD = Documented("agent-preload", PRELOADING,
        "A subagent starts with the whole body of each skill in its `skills` list. A missing skill is skipped.");
    AGENT_PRELOAD_LIMIT = Observed("agent-preload-limit", PRELOADING,
        "In a subagent's `skills` list, a repeated name counts once, and only the first 32 names count.")
        .since(release(295));
    AGENT_PRELOAD_SUFFIX = Observed("agent-preload-suffix", PRELOADING,
        "A name in a subagent's `skills` list also matches a skill whose name ends in a colon and that name.");
    AGENT_PRELOAD_MODEL_OFF = Documented("agent-preload-model-off", pages::FRONTMATTER,
        "A subagent does not preload a skill that the LLM may not invoke.");
    AGENT_PRELOAD_FOREIGN = Observed("agent-preload-foreign", PRELOADING,
        "A subagent does not preload a nested skill from an untrusted repository of its own, such as a submodule.")
        .since(release(358));
    AGENT_PRELOAD_DENIED = Observed("agent-preload-denied", PRELOADING,
        "A plugin's subagent does not preload a skill that a `Skill` deny rule names, unless the skill is from the \
         same plugin.").since(release(358));
    AGENT_PRELOAD_GRANTS = Observed("agent-preload-grants", PRELOADING,
        "If a plugin's subagent preloads a skill from outside the plugin that has `allowed-tools`, a notice replaces \
         each shell command.").since(release(358));
    AGENT_PRELOAD_REFUSED = Observed("agent-preload-refused", PRELOADING,
        "A subagent does not start if a skill that it preloads has a shell command that is not allowed.");
}

const MAX_PRELOAD_COUNT: usize = 32;

/// Each subagent name, with the first of `definitions` that has it.
pub fn resolve_subagent_names<'a>(
    rules: &ActiveRules,
    definitions: &'a [Arc<SkillDefinition>],
) -> impl Iterator<Item = (&'a str, &'a Arc<SkillDefinition>)> + use<'a> {
    let (rules, mut seen_names) = (*rules, FxHashSet::default());
    let named = definitions.iter().map(move |agent| (get_subagent_name(&rules, agent), agent));
    named.filter(move |(name, _)| seen_names.insert(*name))
}

fn get_subagent_name<'a>(rules: &ActiveRules, agent: &'a SkillDefinition) -> &'a str {
    let uses_frontmatter = rules.is_enabled(AGENT_NAME) && agent.origin.scope != Scope::Plugin;
    agent.frontmatter.name.as_deref().filter(|_| uses_frontmatter).unwrap_or(&agent.base_name)
}

/// Moves each subagent of `discovery` that a deny rule names to its skipped files.
pub fn remove_denied_subagents(context: ClaudeContext, discovery: &mut Discovery) {
    let deny_rules = context.settings().deny_rules.iter().filter(|_| context.is_enabled(AGENT_DENIED));
    let names: FxHashSet<_> = deny_rules.filter_map(|rule| permissions::parse_specifier(rule, "Agent")).collect();
    let denied = discovery.skills.extract_if(.., |agent| names.contains(get_subagent_name(&context, agent)));
    discovery.skipped.extend(denied.map(|agent| SkippedFile::new(&agent.path, SkipReason::Disabled, AGENT_DENIED)));
}

/// The body of `agent`, then those of the skills that it preloads. Empty if the subagent does not start.
pub fn start_subagent(
    context: ClaudeContext,
    table: &SkillTable,
    agent: &Arc<SkillDefinition>,
    trace: &mut RuleTrace,
) -> Vec<Invocation> {
    if context.workspace.is_bare && context.is_enabled(BARE_NO_SUBAGENTS) {
        trace.record(BARE_NO_SUBAGENTS);
        return Vec::new();
    }
    *trace += &agent.rules;
    let mut invocations = vec![Invocation { skill: agent.clone(), body: render_body(context, agent, "", trace) }];
    let names = list_preloaded_names(&context, agent, trace);
    let skills: Vec<_> =
        names.into_iter().filter_map(|name| find_preloaded_skill(context, table, agent, name, trace)).collect();
    for skill in skills.into_iter().map(|skill| &skill.definition) {
        let mut body = render_body(context, skill, "", trace);
        if is_outside_plugin(agent, skill)
            && !skill.frontmatter.allowed_tools.is_empty()
            && context.is_enabled(AGENT_PRELOAD_GRANTS)
        {
            let has_command = replace_shell_commands(&mut body, SHELL_NOT_RUN_NOTICE);
            *trace += AGENT_PRELOAD_GRANTS.when(has_command);
        }
        let is_authorized = ToolGrants::default().authorize_commands(context, skill, &mut body, trace);
        if !is_authorized && context.is_enabled(AGENT_PRELOAD_REFUSED) {
            trace.record(AGENT_PRELOAD_REFUSED);
            return Vec::new();
        }
        invocations.extend(skill.bundled.is_none().then(|| Invocation { skill: skill.clone(), body }));
    }
    invocations
}

fn list_preloaded_names<'a>(rules: &ActiveRules, agent: &'a SkillDefinition, trace: &mut RuleTrace) -> Vec<&'a str> {
    let mut names = Vec::new();
    for name in agent.frontmatter.preloaded_skills.iter().filter(|_| rules.is_enabled(AGENT_PRELOAD)) {
        let limit_rule =
            rules.filter_rule(AGENT_PRELOAD_LIMIT, names.len() >= MAX_PRELOAD_COUNT || names.contains(&name.as_str()));
        *trace += AGENT_PRELOAD + limit_rule;
        names.extend(limit_rule.is_none().then_some(name.as_str()));
    }
    names
}

/// Tries `name` as a name, as a second name, with the prefix of the agent's plugin, and as a suffix, in that order.
fn find_preloaded_skill<'t>(
    context: ClaudeContext,
    table: &'t SkillTable,
    agent: &SkillDefinition,
    name: &str,
    trace: &mut RuleTrace,
) -> Option<&'t Candidate> {
    let mut find_first = |matches: &dyn Fn(&Candidate) -> bool| {
        table.entries.iter().filter(|skill| matches(skill)).find(|skill| {
            let is_foreign = added_directories::is_foreign(context, &skill.definition);
            let refusal = context
                .find_applicable([(AGENT_PRELOAD_MODEL_OFF, !skill.is_listable), (AGENT_PRELOAD_FOREIGN, is_foreign)]);
            trace.record(refusal);
            refusal.is_none()
        })
    };
    let exact = find_first(&|skill| skill.name == name)
        .or_else(|| find_first(&|skill| skill.names().any(|other| other == name)));
    let mut find_by_suffix = |suffix: String| find_first(&|skill| !skill.is_renamed && skill.name.ends_with(&suffix));

    let plugin = agent.origin.plugin.as_deref();
    let is_project_skill =
        exact.is_some_and(|skill| matches!(skill.origin().scope, Scope::Project | Scope::Added | Scope::Nested));
    let is_protected = plugin.is_some_and(plugins::is_inline) && context.settings().has_managed_rules_only;
    let protection = context.filter_rule(PLUGIN_MANAGED_ONLY, is_protected && is_project_skill);
    let preferred_plugin = plugin.filter(|_| exact.is_none() || protection.is_some());
    let plugin_skill = preferred_plugin.and_then(|plugin| find_by_suffix(format!("{}:{name}", plugin.name)));
    let skill = plugin_skill.or(exact).or_else(|| find_by_suffix(format!(":{name}")))?;
    if exact.is_none() {
        trace.record(context.filter_rule(AGENT_PRELOAD_SUFFIX, true)?);
    }
    trace.record(plugin_skill.and(protection));

    let is_restricted = is_outside_plugin(agent, &skill.definition) && context.is_enabled(AGENT_PRELOAD_DENIED);
    let is_denied = is_restricted && permissions::is_denied(context, skill, name, trace);
    *trace += AGENT_PRELOAD_DENIED.when(is_denied);
    (!is_denied).then_some(skill)
}

/// Whether `agent` is from a plugin, and `skill` is not from the same one.
fn is_outside_plugin(agent: &SkillDefinition, skill: &SkillDefinition) -> bool {
    let [agent_plugin, skill_plugin] = [agent, skill].map(|file| file.origin.plugin.as_ref().map(|plugin| &plugin.id));
    agent_plugin.is_some() && agent_plugin != skill_plugin
}

/// The subagent that the `agent` setting makes the session's own.
pub fn find_main_agent<'a>(
    context: ClaudeContext,
    subagents: &'a [Arc<SkillDefinition>],
) -> Option<&'a Arc<SkillDefinition>> {
    let setting = context.settings().get_value("agent")?;
    resolve_subagent_names(&context, subagents).find(|(name, _)| setting.value == *name).map(|(_, agent)| agent)
}
