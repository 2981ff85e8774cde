//! From a message or a call to the skills that run, and the text that each sends.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::names::get_command;
use super::{CHANGELOG, GUIDE, REFERENCE, frontmatter};
use crate::resolution::arguments::{
    ARGUMENTS, ArgumentSyntax, Placeholder, Substitution, parse_placeholder, split_arguments, split_command,
    substitute_placeholders,
};
use crate::resolver::Context;
use crate::rules::{ActiveRules, RuleTrace, rules};
use crate::types::text::{is_js_whitespace, trim_js};
use crate::types::{Call, ResolvedSkill, SkillDefinition};

rules! {
    RUN_TYPED = Documented("run-typed", REFERENCE, "`/name` sends a skill's body, which then stays in the conversation.");
    RUN_CALLED = Documented("run-called", REFERENCE, "The LLM can call a skill by name.");
    RUN_MENTIONS = Documented("run-mentions", CHANGELOG,
        "`/name` also works in the middle of a message, and one message can run several skills.");
    RUN_ANY_CASE = Observed("run-any-case", REFERENCE,
        "A name is case-insensitive at the start of a message and in the LLM's call.");
    RUN_MENTION_CASE = Observed("run-mention-case", CHANGELOG,
        "A `/name` in the middle of a message is case-sensitive, and counts only if a leading `/name` has the exact \
         case too.");
    RUN_AMBIGUOUS = Observed("run-ambiguous", REFERENCE,
        "Of skills whose names differ only in case, the user gets the first, and the LLM can call none.");
    RUN_BUILT_IN = Observed("run-built-in", REFERENCE,
        "A skill with the name of a built-in command, such as `review` or `plan`, cannot be typed. The LLM can call it.");
    RUN_TERMINAL_COMMAND = Observed("run-terminal-command", REFERENCE,
        "A skill with the name of a terminal-only command, such as `release-notes` or `export`, stays in the menu, \
         although typing that name does not run it.");
    RUN_LINE_ENDS = Observed("run-line-ends", GUIDE, "CRLF in a skill's body is sent as LF.");
    RUN_FRESH = Observed("run-fresh", GUIDE,
        "A skill's file is read again at each invocation. If it was deleted, nothing runs.");
    ARGS_PLACEHOLDERS = Observed("args-placeholders", REFERENCE,
        "`$ARGUMENTS` is the text after the skill's name, and `$0` or `$ARGUMENTS[0]` its first word. Quotes group \
         words, and `\\$` is a literal dollar sign.");
    ARGS_QUOTES = Observed("args-quotes", REFERENCE,
        "In the arguments of a skill, a quote that is not closed extends to the end, even the apostrophe of `it's`, and \
         a backslash escapes nothing.");
    ARGS_APPENDED = Observed("args-appended", REFERENCE, "Arguments are appended to a body that has no placeholder.");
    ARGS_NOT_ON_CALLS = Observed("args-not-on-calls", REFERENCE,
        "When the LLM calls a skill, `$ARGUMENTS` and other placeholders are not substituted.");
}

/// The built-in commands and aliases that the session knows.
const SESSION_COMMANDS: &str = "\
    add-dir after allow-all autopilot blame cd chronicle compact context cwd env every fleet goal init list-dirs \
    loop mcp memory model models permissions plan plugin remote rename research reset-allowed-tools review sandbox \
    security-review session sessions share skills subconscious usage yolo";
/// The built-in commands and aliases that only the terminal interface knows.
const TERMINAL_COMMANDS: &str = "\
    agent agents app ask branch btw bug caffeinate changelog clear collect-debug-logs computer config continue \
    copy delegate diagnose diff exit experimental export feedback find footer fork help ide instructions \
    keep-alive limits login logout lsp move new pr quit refine release-notes reset restart resume rewind \
    rubber-duck search settings skill statusline subagents tasks terminal-setup theme undo update upgrade user \
    version vim voice worktree";

/// Whether each built-in command is terminal-only.
static BUILTIN_COMMANDS: LazyLock<FxHashMap<&str, bool>> = LazyLock::new(|| {
    let session_commands = SESSION_COMMANDS.split(' ').map(|command| (command, false));
    session_commands.chain(TERMINAL_COMMANDS.split(' ').map(|command| (command, true))).collect()
});

fn build_key(rules: &ActiveRules, name: &str) -> String {
    if rules.is_enabled(RUN_ANY_CASE) { name.to_lowercase() } else { name.to_owned() }
}

/// For each case-folded name, the first skill that the user may invoke.
pub struct NameIndex<'s>(FxHashMap<String, &'s ResolvedSkill>);

impl<'s> NameIndex<'s> {
    pub fn new(rules: &ActiveRules, skills: &'s [ResolvedSkill]) -> Self {
        let skills = skills.iter().rev().filter(|skill| skill.is_primary && skill.is_user_invocable);
        Self(skills.map(|skill| (build_key(rules, get_command(skill)), skill)).collect())
    }

    pub fn is_in_menu(&self, rules: &ActiveRules, skill: &ResolvedSkill) -> bool {
        let key = build_key(rules, get_command(skill));
        match BUILTIN_COMMANDS.get(&*key).filter(|_| rules.is_enabled(RUN_BUILT_IN)) {
            Some(&is_terminal_only) => {
                is_terminal_only
                    && rules.is_enabled(RUN_TERMINAL_COMMAND)
                    && skill.is_primary
                    && skill.is_user_invocable
            }
            None => self.0.get(&key).is_some_and(|first| std::ptr::eq(*first, skill)),
        }
    }

    pub fn find_typed_skill(
        &self,
        rules: &ActiveRules,
        name: &str,
        trace: &mut RuleTrace,
    ) -> Option<&'s ResolvedSkill> {
        let key = build_key(rules, name);
        let skill = *self.0.get(&key)?;
        *trace += RUN_ANY_CASE.when(get_command(skill) != name);
        if let Some(&is_terminal_only) = BUILTIN_COMMANDS.get(&*key).filter(|_| rules.is_enabled(RUN_BUILT_IN)) {
            *trace += RUN_BUILT_IN + RUN_TERMINAL_COMMAND.when(is_terminal_only);
            return None;
        }
        rules.is_enabled(RUN_TYPED).then_some(skill)
    }

    /// The skills that `message` runs, each once. Only a skill that is named alone, at the start, gets arguments.
    pub fn resolve_message<'m>(
        &self,
        context: Context,
        message: &'m str,
        trace: &mut RuleTrace,
    ) -> (Vec<&'s ResolvedSkill>, &'m str) {
        let Some((name, rest)) = split_command(message, "/") else {
            return (self.list_mentioned_skills(context, message, trace), "");
        };
        let Some(first) = self.find_typed_skill(&context, name, trace) else { return (Vec::new(), "") };
        let case_rule = context.filter_rule(RUN_MENTION_CASE, get_command(first) != name);
        *trace += &first.rules + RUN_TYPED + case_rule;
        let mut skills =
            if case_rule.is_none() { self.list_mentioned_skills(context, rest, trace) } else { Vec::new() };
        let arguments = if skills.is_empty() { rest } else { "" };
        skills.retain(|skill| skill.name != first.name);
        skills.insert(0, first);
        (skills, arguments)
    }

    fn list_mentioned_skills(&self, context: Context, text: &str, trace: &mut RuleTrace) -> Vec<&'s ResolvedSkill> {
        let mut skills: Vec<&ResolvedSkill> = Vec::new();
        let words = text.split(is_js_whitespace).filter(|_| context.is_enabled(RUN_MENTIONS));
        for name in words.filter_map(|word| word.trim_end_matches(['.', ',', ';', ':', '!', '?']).strip_prefix('/')) {
            let Some(skill) = self.find_typed_skill(&context, name, trace) else { continue };
            if get_command(skill) != name && context.is_enabled(RUN_MENTION_CASE) {
                *trace += RUN_MENTION_CASE;
            } else if skills.iter().all(|earlier| earlier.name != skill.name) {
                *trace += &skill.rules + RUN_MENTIONS;
                skills.push(skill);
            }
        }
        skills
    }
}

/// The skill that the LLM's `call` runs.
pub fn resolve_call<'s>(
    context: Context,
    skills: &'s [ResolvedSkill],
    call: &Call,
    trace: &mut RuleTrace,
) -> Option<&'s ResolvedSkill> {
    *trace += context.filter_rule(RUN_CALLED, true)?;
    let name = trim_js(&call.name);
    let name = name.strip_prefix('/').unwrap_or(name);
    let key = build_key(&context, name);
    let callable_skills = skills.iter().filter(|skill| skill.is_primary && skill.is_model_invocable);
    let is_match = |name: &str| build_key(&context, name) == key;
    // A plugin's skill that has a prefix answers to its base name only if no skill has that name.
    let is_taken = callable_skills.clone().any(|skill| is_match(&skill.name));
    let mut matches =
        callable_skills.filter(|skill| is_match(if is_taken { &skill.name } else { &skill.definition.base_name }));
    let (skill, is_ambiguous) = (matches.next()?, matches.next().is_some() && context.is_enabled(RUN_AMBIGUOUS));
    *trace += RUN_ANY_CASE.when(skill.name != name && skill.definition.base_name != name);
    *trace += if is_ambiguous { RUN_AMBIGUOUS.into() } else { skill.rules.clone() };
    (!is_ambiguous).then_some(skill)
}

/// The text that `skill` sends, or `None` if its file no longer exists. `arguments` is `None` for the LLM's call.
pub fn render_body(
    context: Context,
    skill: &SkillDefinition,
    arguments: Option<&str>,
    trace: &mut RuleTrace,
) -> Option<String> {
    *trace += RUN_FRESH;
    let text = if context.is_enabled(RUN_FRESH) { context.fs.read_text(&skill.path)? } else { skill.body.clone()? };
    let sections = frontmatter::get_fence_syntax(context).split_file(&text, &mut RuleTrace::default());
    let body = sections.map_or(text.as_str(), |sections| sections.body);
    *trace += RUN_LINE_ENDS.when(body.contains("\r\n"));
    *trace += ARGS_NOT_ON_CALLS.when(arguments.is_none());
    let body = if context.is_enabled(RUN_LINE_ENDS) { body.replace("\r\n", "\n") } else { body.to_owned() };
    Some(match arguments.or(context.is_mutated(ARGS_NOT_ON_CALLS).then_some("")) {
        Some(arguments) => substitute_arguments(context, &body, arguments, trace),
        None => body,
    })
}

fn substitute_arguments(context: Context, body: &str, arguments: &str, trace: &mut RuleTrace) -> String {
    if arguments.contains(['"', '\'', '\\']) {
        *trace += ARGS_PLACEHOLDERS + ARGS_QUOTES;
    }
    let words = match context.is_enabled(ARGS_QUOTES) {
        true => split_words(arguments),
        false => split_arguments(arguments, ArgumentSyntax::Quoted),
    };
    let (text, has_substituted) = substitute_placeholders(body, |text, is_escaped| {
        let placeholder = parse_placeholder(text).filter(|_| context.is_enabled(ARGS_PLACEHOLDERS));
        *trace += ARGS_PLACEHOLDERS.when(placeholder.is_some());
        match placeholder {
            None => Substitution::Literal,
            Some(_) if is_escaped => Substitution::Escaped,
            Some((Placeholder::All, length)) => Substitution::Value { length, value: arguments.to_owned() },
            Some((Placeholder::Position { digits, .. } | Placeholder::Subscript(digits), length)) => {
                let word = digits.parse().ok().and_then(|index: usize| words.get(index));
                Substitution::Value { length, value: word.cloned().unwrap_or_default() }
            }
        }
    });
    let append_rule = context.filter_rule(ARGS_APPENDED, !has_substituted && !arguments.is_empty());
    *trace += append_rule;
    if append_rule.is_some() { format!("{text}\n\n{ARGUMENTS}: {arguments}") } else { text }
}

fn split_words(arguments: &str) -> Vec<String> {
    let (mut words, mut word, mut open_quote) = (Vec::new(), None::<String>, None);
    for character in arguments.chars() {
        match open_quote {
            Some(quote) if character == quote => open_quote = None,
            None if is_js_whitespace(character) => words.extend(word.take()),
            None if matches!(character, '"' | '\'') => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    words
}
