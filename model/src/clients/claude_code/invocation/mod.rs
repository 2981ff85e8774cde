//! From a typed name or the LLM's call to the skill that runs.

pub mod arguments;
pub mod body;
pub mod permissions;
pub mod shell;
pub mod subagents;
pub mod tool_grants;

use super::prelude::*;
use crate::resolution::arguments::{split_command, split_first_word};
use bundled::find_builtin_command;
use names::added_directories;

const NAME_POSITION: &str = page!("skills#where-you-write-the-skills-name");

rules! {
    INVOKE_TYPED = Documented("invoke-typed", NAME_POSITION, "`/name` at the start of a message runs the skill.");
    INVOKE_TWO_WORDS = Observed("invoke-two-words", page!("skills"),
        "`/git commit` runs `git:commit` if nothing is named `git`.");
    INVOKE_TWO_WORDS_ADDED = Observed("invoke-two-words-added", page!("skills"),
        "If `git:commit` is from an added directory, `/git commit` runs a skill from elsewhere that is named `git \
         commit`.");
    INVOKE_STACK = Documented("invoke-stack", page!("skills#stack-several-skills-in-one-message"),
        "At a terminal, up to six consecutive `/name` words all run, and share the text after them as arguments.");
    STACK_NOT_BUNDLED = Observed("stack-not-bundled", page!("skills#pass-arguments-to-skills"),
        "The bundled `loop` and `code-review` cannot be stacked with other typed skills.");
    INVOKE_UNKNOWN = Observed("invoke-unknown", page!("skills"),
        "Without a terminal, a message that starts with an unknown `/name` is sent to the LLM as text.")
        .since(release(284));
    INVOKE_CALLED = Documented("invoke-called", pages::INVOKERS, "The LLM can call a skill by name.");
    INVOKE_MID_MESSAGE = Documented("invoke-mid-message", NAME_POSITION,
        "`/name` as a word after plain text runs nothing, but lets the LLM call that skill despite \
         `disable-model-invocation`.");
    NESTED_VARIANT_HINT = Documented("nested-variant-hint", pages::DISCOVERY,
        "Running a skill by its plain name also tells the LLM of that name's qualified variants.").since(release(245));
    NESTED_HINT_FORKS = Observed("nested-hint-forks", pages::CONFLICTS,
        "A skill with `context: fork` does not tell the LLM of a qualified variant that also has `context: fork`.")
        .since(release(257));
}

pub const SIGIL: &str = "/";
const MAX_STACK_SIZE: usize = 6;

/// The skills that `message` runs, and the arguments that they share.
pub fn resolve_user_invocation<'t, 'm>(
    context: ClaudeContext,
    table: &'t SkillTable,
    message: &'m str,
    trace: &mut RuleTrace,
) -> (Vec<&'t Candidate>, &'m str) {
    let max_count = if context.options.terminal && context.is_enabled(INVOKE_STACK) { MAX_STACK_SIZE } else { 1 };
    let (mut stack, mut arguments) = (Vec::new(), message);
    while stack.len() < max_count
        && let Some((name, rest)) = split_command(arguments, SIGIL).filter(|_| context.is_enabled(INVOKE_TYPED))
    {
        let by_name = table.find_skill(&context, Audience::User, name, trace).map(|skill| (skill, rest));
        let Some((skill, rest)) = by_name.or_else(|| find_by_two_words(context, table, name, rest, trace)) else {
            break;
        };
        let is_unstackable =
            skill.definition.bundled.is_some() && ["loop", "code-review"].contains(&skill.name.as_str());
        let unstackable_rule = context.filter_rule(STACK_NOT_BUNDLED, is_unstackable && max_count > 1);
        let runs_alone = skill.definition.frontmatter.is_forked || unstackable_rule.is_some();
        *trace += &skill.rules + unstackable_rule;
        if !skill.is_user_invocable || runs_alone && !stack.is_empty() {
            break;
        }
        trace.record(if stack.is_empty() { INVOKE_TYPED } else { INVOKE_STACK });
        stack.push(skill);
        arguments = rest;
        if runs_alone {
            break;
        }
    }
    (stack, arguments)
}

/// The skill that `first_word` and the first word of `text` name together, and the text after that word.
fn find_by_two_words<'t, 'm>(
    context: ClaudeContext,
    table: &'t SkillTable,
    first_word: &str,
    text: &'m str,
    trace: &mut RuleTrace,
) -> Option<(&'t Candidate, &'m str)> {
    let (second_word, rest) = split_first_word(text);
    let mut find_joined =
        |separator| table.find_skill(&context, Audience::User, &[first_word, second_word].join(separator), trace);
    let skill = find_joined(":")?;
    let is_added = |skill: &Candidate| added_directories::is_added(context, &skill.definition);
    let spaced = (is_added(skill) && context.is_enabled(INVOKE_TWO_WORDS_ADDED))
        .then(|| find_joined(" "))
        .flatten()
        .filter(|other| other.is_user_invocable && !is_added(other));
    trace.record(context.filter_rule(INVOKE_TWO_WORDS, find_builtin_command(first_word).is_none())?);
    *trace += INVOKE_TWO_WORDS_ADDED.when(spaced.is_some());
    Some((spaced.unwrap_or(skill), rest))
}

/// Whether `message`, which runs no skill, is sent to the LLM.
pub fn is_sent_as_text(context: ClaudeContext, table: &SkillTable, message: &str, trace: &mut RuleTrace) -> bool {
    let Some((name, _)) = message.strip_prefix(SIGIL).map(split_first_word) else { return true };
    let is_known =
        find_builtin_command(name).is_some() || table.find_skill(&context, Audience::User, name, trace).is_some();
    let rule = context.filter_rule(INVOKE_UNKNOWN, !is_known && !context.options.terminal);
    trace.record(rule);
    rule.is_some()
}

/// The skill that the LLM's `call` runs in answer to `message`. `None` if the name is unknown, the skill is hidden
/// from the LLM, or a permission rule refuses it.
pub fn resolve_model_invocation<'t>(
    context: ClaudeContext,
    table: &'t SkillTable,
    call: &Call,
    message: &str,
    trace: &mut RuleTrace,
) -> Option<&'t Candidate> {
    trace.record(table.skill_tool_refusal);
    trace.record(context.filter_rule(INVOKE_CALLED, table.skill_tool_refusal.is_none())?);
    let name = trim_js(&call.name);
    let name = name.strip_prefix(SIGIL).unwrap_or(name);
    let skill = table.find_skill(&context, Audience::Model, name, trace)?;
    *trace += &skill.rules;
    if !skill.is_model_invocable {
        trace.record(
            context.filter_rule(INVOKE_MID_MESSAGE, skill.is_callable_on_request && is_mentioned(message, name))?,
        );
    }
    permissions::permits_call(context, skill, name, trace).then_some(skill)
}

/// Whether `/name` is a word of `message` after plain text. `name` may itself contain spaces.
fn is_mentioned(message: &str, name: &str) -> bool {
    let is_mention = |(index, _): (usize, &str)| {
        let rest = message[index + SIGIL.len()..].strip_prefix(name);
        message[..index].ends_with(is_js_whitespace)
            && rest.is_some_and(|rest| rest.chars().next().is_none_or(is_js_whitespace))
    };
    !message.starts_with(SIGIL) && message.match_indices(SIGIL).any(is_mention)
}

/// The qualified names that the LLM is told of when `skill` runs.
pub fn list_variants(
    context: ClaudeContext,
    table: &SkillTable,
    skill: &Candidate,
    trace: &mut RuleTrace,
) -> Vec<String> {
    if skill.unqualified_name().is_some() || !context.is_enabled(NESTED_VARIANT_HINT) {
        return Vec::new();
    }
    let is_available =
        |other: &Candidate| other.is_listed || other.is_excluded_by_sdk && table.skill_tool_refusal.is_none();
    let mut names = Vec::new();
    for variant in
        table.entries.iter().filter(|other| other.unqualified_name() == Some(&skill.name) && is_available(other))
    {
        let both_fork = skill.definition.frontmatter.is_forked && variant.definition.frontmatter.is_forked;
        let exclusion = context.filter_rule(NESTED_HINT_FORKS, both_fork);
        *trace += NESTED_VARIANT_HINT + exclusion;
        names.extend(exclusion.is_none().then(|| variant.name.clone()));
    }
    names
}
