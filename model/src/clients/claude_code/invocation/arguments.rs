//! Substituting arguments for `$ARGUMENTS`, `$N` and named placeholders.

use crate::clients::claude_code::prelude::*;
use crate::resolution::arguments::{
    ARGUMENTS, ArgumentSyntax, Placeholder, Substitution, parse_placeholder, split_arguments, split_digits,
    substitute_placeholders,
};

rules! {
    SUB_ARGUMENTS = Documented("sub-arguments", pages::SUBSTITUTIONS,
        "`$ARGUMENTS` in a body is the text after the skill's name.");
    SUB_INDEXED = Documented("sub-indexed", pages::SUBSTITUTIONS,
        "`$N` and `$ARGUMENTS[N]` are one argument, counted from 0.");
    SUB_QUOTING = Documented("sub-quoting", pages::SUBSTITUTIONS,
        "Quotes group words into one argument, as in a shell.");
    SUB_WORDS = Observed("sub-words", pages::SUBSTITUTIONS,
        "In arguments, shell operators are ordinary characters. A backslash before a letter and an unclosed quote are \
         kept.").since(release(340));
    SUB_BACKSLASH_ANY_SCRIPT = Observed("sub-backslash-any-script", pages::SUBSTITUTIONS,
        "In arguments, a backslash before a non-ASCII letter, digit or emoji is kept.").since(release(359));
    SUB_FIRST_COMMAND = Observed("sub-first-command", pages::SUBSTITUTIONS,
        "Arguments are parsed as a shell command line, so they end at an operator, a comment or a line break.")
        .before(release(310));
    SUB_WORD_END = Observed("sub-word-end", pages::SUBSTITUTIONS,
        "`$0x` is not a placeholder, nor is a named one followed by a letter or `[`. `$ARGUMENTS` is one whatever \
         follows it.");
    SUB_NAMED = Documented("sub-named", pages::SUBSTITUTIONS,
        "The names in the `arguments` key stand for the arguments in order. A name with no argument becomes empty.");
    SUB_NAME_LIMIT = Observed("sub-name-limit", pages::SUBSTITUTIONS,
        "Only the first 64 names in `arguments` are placeholders, and only those of at most 64 characters.")
        .since(release(301));
    SUB_MISSING = Documented("sub-missing", pages::SUBSTITUTIONS,
        "`$N` with no corresponding argument stays in the body as written.").since(release(210));
    SUB_PRICES = Observed("sub-prices", pages::SUBSTITUTIONS,
        "`$1.00`, `$1,000` and any `$N` of two digits are not placeholders. `$ARGUMENTS[10]` is.").since(release(347));
    SUB_AFTER_CAPITALS = Documented("sub-after-capitals", pages::CHANGELOG,
        "`$N` after a word of one or two capital letters, as in `US$5`, is not a placeholder.").since(release(347));
    SUB_ESCAPE = Documented("sub-escape", pages::SUBSTITUTIONS,
        "One backslash before a placeholder escapes it and is removed. Two backslashes are kept, and the placeholder \
         is substituted.");
    SUB_APPEND = Documented("sub-append", page!("skills#pass-arguments-to-skills"),
        "If no placeholder takes an argument, the arguments are appended to the body after `ARGUMENTS:`.");
    SUB_SINGLE_PASS = Documented("sub-single-pass", pages::SUBSTITUTIONS,
        "A placeholder inside an argument is not substituted.").since(release(233));
    SUB_DEFUSE = Observed("sub-defuse", pages::DYNAMIC_CONTEXT,
        "A shell marker (`!` beside a backtick) inside an argument is split, so the command does not run.");
}

const MAX_NAME_COUNT: usize = 64;
const MAX_NAME_LENGTH: usize = 64;

/// Substitutes the typed or called `text` in `body`. `names` are those of the skill's `arguments` key.
pub fn substitute_arguments(
    rules: &ActiveRules,
    body: &str,
    text: &str,
    names: &[String],
    trace: &mut RuleTrace,
) -> String {
    let arguments = Arguments { rules, text, words: split_words(rules, text, trace), names };
    let (mut body, has_substituted) = arguments.substitute_all(body, trace);
    if has_substituted && text.contains('$') {
        trace.record(SUB_SINGLE_PASS);
        if !rules.is_enabled(SUB_SINGLE_PASS) {
            body = arguments.substitute_all(&body, trace).0;
        }
    }
    if !has_substituted && !text.is_empty() && rules.is_enabled(SUB_APPEND) {
        trace.record(SUB_APPEND);
        body = format!("{body}\n\n{ARGUMENTS}: {}", arguments.escape_shell_markers(text, trace));
    }
    body
}

fn split_words(rules: &ActiveRules, text: &str, trace: &mut RuleTrace) -> Vec<String> {
    let has_quotes = text.contains(['"', '\'', '\\']);
    let has_shell_syntax = has_quotes || text.contains(|character| "|;&<>`\n(#".contains(character));
    *trace += SUB_QUOTING.when(has_quotes);
    if has_shell_syntax {
        *trace += SUB_WORDS + SUB_FIRST_COMMAND;
    }
    if has_shell_syntax && (rules.is_enabled(SUB_FIRST_COMMAND) || rules.is_mutated(SUB_WORDS)) {
        let words = split_arguments(text, ArgumentSyntax::ShellCommand);
        return if words.is_empty() { split_arguments(text, ArgumentSyntax::Whitespace) } else { words };
    }
    let is_quoted = has_quotes && rules.is_enabled(SUB_QUOTING);
    let script_rule = rules.filter_rule(SUB_BACKSLASH_ANY_SCRIPT, text.contains('\\') && !text.is_ascii());
    trace.record(script_rule);
    let syntax = if script_rule.is_some() { ArgumentSyntax::QuotedUnicode } else { ArgumentSyntax::Quoted };
    split_arguments(text, if is_quoted { syntax } else { ArgumentSyntax::Whitespace })
}

struct Arguments<'a> {
    rules: &'a ActiveRules,
    text: &'a str,
    words: Vec<String>,
    names: &'a [String],
}

impl Arguments<'_> {
    fn substitute_all(&self, body: &str, trace: &mut RuleTrace) -> (String, bool) {
        substitute_placeholders(body, |after_dollar, is_escaped| {
            let named = self.find_named_placeholder(after_dollar, trace);
            let is_placeholder = named.is_some() || parse_placeholder(after_dollar).is_some();
            if is_escaped && is_placeholder && self.rules.is_enabled(SUB_ESCAPE) {
                trace.record(SUB_ESCAPE);
                return Substitution::Escaped;
            }
            let before_dollar = &body[..body.len() - after_dollar.len() - 1];
            match named.or_else(|| self.find_indexed_placeholder(before_dollar, after_dollar, trace)) {
                Some((length, value)) => Substitution::Value { length, value: self.escape_shell_markers(value, trace) },
                None => Substitution::Literal,
            }
        })
    }

    /// The length and value of the longest declared name at the start of `text`.
    fn find_named_placeholder(&self, text: &str, trace: &mut RuleTrace) -> Option<(usize, &str)> {
        let is_name_end = |rest: &str| !rest.starts_with(|next| is_word_character(next) || next == '[');
        let matches =
            self.names.iter().enumerate().rev().filter(|(_, name)| text.strip_prefix(*name).is_some_and(is_name_end));
        let (index, name) = matches.max_by_key(|(_, name)| name.len()).filter(|_| self.rules.is_enabled(SUB_NAMED))?;
        let exceeds_limit = index >= MAX_NAME_COUNT || count_utf16_units(name) > MAX_NAME_LENGTH;
        let limit_rule = self.rules.filter_rule(SUB_NAME_LIMIT, exceeds_limit);
        *trace += SUB_NAMED + limit_rule;
        limit_rule.is_none().then(|| (name.len(), self.words.get(index).map_or("", String::as_str)))
    }

    /// The length and value of the `ARGUMENTS`, `ARGUMENTS[N]` or `N` at the start of `text`, which follows `before` and `$`.
    fn find_indexed_placeholder(&self, before: &str, text: &str, trace: &mut RuleTrace) -> Option<(usize, &str)> {
        let (placeholder, length) = parse_placeholder(text)?;
        let digits = match placeholder {
            Placeholder::All => {
                trace.record(SUB_ARGUMENTS);
                return self.rules.is_enabled(SUB_ARGUMENTS).then_some((length, self.text));
            }
            Placeholder::Subscript(digits) => digits,
            Placeholder::Position { digits, rest } => {
                let count_digits_after =
                    |separator| rest.strip_prefix(separator).map(|rest| split_digits(rest).0.len());
                let is_price =
                    digits.len() > 1 || count_digits_after('.') > Some(0) || count_digits_after(',') == Some(3);
                let word = &before[before.trim_end_matches(is_word_character).len()..];
                let is_currency = matches!(word.len(), 1 | 2) && word.bytes().all(|byte| byte.is_ascii_uppercase());
                let exclusions = [
                    (SUB_WORD_END, rest.starts_with(is_word_character)),
                    (SUB_PRICES, is_price),
                    (SUB_AFTER_CAPITALS, is_currency),
                ];
                if let Some(rule) = self.rules.find_applicable(exclusions) {
                    trace.record(rule);
                    return None;
                }
                digits
            }
        };
        let first_index = usize::from(self.rules.is_mutated(SUB_INDEXED));
        let word = digits.parse::<usize>().ok().and_then(|index| self.words.get(index.checked_sub(first_index)?));
        *trace += SUB_INDEXED + SUB_MISSING.when(word.is_none());
        let default_word = (!self.rules.is_enabled(SUB_MISSING)).then_some("");
        Some((length, word.map(String::as_str).or(default_word)?))
    }

    fn escape_shell_markers(&self, value: &str, trace: &mut RuleTrace) -> String {
        if !value.contains('!') || !self.rules.is_enabled(SUB_DEFUSE) {
            return value.to_owned();
        }
        trace.record(SUB_DEFUSE);
        let separated = value.replace("`!", "` !").replace("!`", "! `");
        let escape_word = |word: &str| if word.starts_with('!') { format!("\\{word}") } else { word.to_owned() };
        separated.split_inclusive(is_js_whitespace).map(escape_word).collect()
    }
}
