//! The `Skill` permission rules, which decide whether the LLM may call a skill.

use super::subagents::find_main_agent;
use crate::clients::claude_code::prelude::*;
use bundled::Flag;
use discovery::filters::{MODE_BARE, MODE_NO_SLASH};
use discovery::validity::{RESERVED_NAMESPACE, RESERVED_PREFIX};
use settings::PERM_DENY;

rules! {
    PERM_DENY_ALL = Documented("perm-deny-all", pages::SKILL_ACCESS,
        "The deny rule `Skill` or `Skill(*)` removes the Skill tool and the listing.");
    PERM_MAIN_AGENT = Documented("perm-main-agent", page!("settings-reference#agent"),
        "If the `agent` setting names a subagent whose `tools` omit `Skill`, or whose `disallowedTools` have it, the \
         session has no Skill tool and no listing.");
    PERM_PREFIX = Documented("perm-prefix", pages::SKILL_ACCESS,
        "The permission rule `Skill(name *)` matches every name that starts with `name`.");
    PERM_DENY_ALIAS = Documented("perm-deny-alias", pages::SKILL_ACCESS,
        "A `Skill` deny rule for any of a skill's names refuses the skill under all of them.").since(release(245));
    PERM_DENY_VARIANTS = Documented("perm-deny-variants", pages::SKILL_ACCESS,
        "A `Skill` deny rule for a plain name also refuses its qualified variants.").since(release(260));
    PERM_DENY_PARAMETER = Documented("perm-deny-parameter", pages::SKILL_ACCESS,
        "The deny rule `Skill(skill:name)` refuses a skill under any of its names.").since(release(283));
    PERM_ALLOW = Documented("perm-allow", pages::SKILL_ACCESS,
        "The LLM's call of a skill that grants tools needs approval. A `Skill` allow rule for its name, or the called \
         name, gives it.");
}

const TOOL: &str = "Skill";

/// The rule by which the LLM has no Skill tool, and so no listing.
pub fn find_skill_tool_refusal(context: ClaudeContext, subagents: &[Arc<SkillDefinition>]) -> Option<RuleId> {
    let main_agent = find_main_agent(context, subagents);
    let denies_tool = |rule: &String| rule == TOOL || parse_specifier(rule, TOOL) == Some("*");
    context.find_applicable([
        (MODE_BARE, context.workspace.is_bare),
        (MODE_NO_SLASH, context.options.disable_slash_commands),
        (PERM_DENY_ALL, context.settings().deny_rules.iter().any(denies_tool)),
        (PERM_MAIN_AGENT, main_agent.is_some_and(|agent| agent.frontmatter.lacks_skill_tool)),
    ])
}

/// Whether the LLM may call `skill` as `called_name`.
pub(super) fn permits_call(
    context: ClaudeContext,
    skill: &Candidate,
    called_name: &str,
    trace: &mut RuleTrace,
) -> bool {
    if is_denied(context, skill, called_name, trace) {
        return false;
    }
    let frontmatter = &skill.definition.frontmatter;
    let changes_permissions = bundled::has_flag(&skill.definition, Flag::GrantsTools)
        || !frontmatter.allowed_tools.is_empty()
        || !frontmatter.disallowed_tools.is_empty()
        || frontmatter.hook_event_count > Some(0);
    let approval_rule = context.filter_rule(PERM_ALLOW, changes_permissions && context.options.unattended);
    trace.record(approval_rule);
    approval_rule.is_none() || is_allowed(context, &[called_name, &skill.name], trace)
}

/// Whether an allow rule approves a call by one of `names`.
pub fn is_allowed(context: ClaudeContext, names: &[&str], trace: &mut RuleTrace) -> bool {
    let mut matches =
        |pattern: &str| names.iter().find_map(|name| match_name(&context, pattern, name)).map(|rules| *trace += rules);
    let mut allow_rules = context.settings().allow_rules.iter();
    allow_rules.any(|rule| rule == TOOL || parse_specifier(rule, TOOL).and_then(&mut matches).is_some())
}

pub(super) fn is_denied(context: ClaudeContext, skill: &Candidate, called_name: &str, trace: &mut RuleTrace) -> bool {
    let match_rule = |rule: &String| match parse_specifier(rule, TOOL) {
        Some(pattern) => match_deny_pattern(&context, pattern, skill, called_name),
        None => (rule == TOOL).then(RuleTrace::default),
    };
    let denial = context.settings().deny_rules.iter().find_map(match_rule);
    denial.map(|rules| *trace += rules + PERM_DENY).is_some()
}

/// The rules by which `pattern` denies `skill`, if it does.
fn match_deny_pattern(rules: &ActiveRules, pattern: &str, skill: &Candidate, called_name: &str) -> Option<RuleTrace> {
    // A nested or plugin skill is still denied under a frontmatter `name` that it has lost.
    let is_reserved = |name: &str| name.eq_ignore_ascii_case(RESERVED_PREFIX) && rules.is_enabled(RESERVED_NAMESPACE);
    let is_short_name = |name: &str| skill.origin().scope == Scope::Plugin && !name.contains(':') && !is_reserved(name);
    let frontmatter_name =
        skill.definition.frontmatter.name.as_deref().filter(|name| *name != skill.definition.base_name);
    let lost_name = frontmatter_name.filter(|name| skill.applies_to.is_some() || is_short_name(name));
    let list_names = || skill.names().chain(lost_name);

    let match_as = |name: &str, rule| Some(match_name(rules, pattern, name)? + rules.filter_rule(rule, true)?);
    let match_parameter = |name: &str| match name == called_name {
        true => Some(RuleTrace::default()),
        false => {
            let has_name = list_names().chain(skill.unqualified_name()).any(|other| other == name);
            rules.filter_rule(PERM_DENY_PARAMETER, has_name).map(RuleTrace::from)
        }
    };
    match_name(rules, pattern, called_name)
        .or_else(|| match_name(rules, pattern, &skill.name))
        .or_else(|| list_names().find_map(|name| match_as(name, PERM_DENY_ALIAS)))
        .or_else(|| match_as(skill.unqualified_name()?, PERM_DENY_VARIANTS))
        .or_else(|| match_parameter(pattern.strip_prefix("skill:")?))
}

/// The rules by which `pattern` matches `name`, if it does.
fn match_name(rules: &ActiveRules, pattern: &str, name: &str) -> Option<RuleTrace> {
    match pattern.strip_suffix(" *").or(pattern.strip_suffix(":*")) {
        Some(prefix) => rules.filter_rule(PERM_PREFIX, name.starts_with(prefix)).map(RuleTrace::from),
        None => (pattern == name).then(RuleTrace::default),
    }
}

/// The `x` of the permission rule `Tool(x)`.
pub(super) fn parse_specifier<'r>(rule: &'r str, tool: &str) -> Option<&'r str> {
    rule.strip_prefix(tool)?.strip_prefix('(')?.strip_suffix(')')
}
