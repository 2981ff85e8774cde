//! Splitting a message into a command and arguments, and substituting `$ARGUMENTS` and `$N` in a body.

use crate::types::text::{is_js_whitespace, is_word_character, trim_js};

pub const ARGUMENTS: &str = "ARGUMENTS";

/// The name after `sigil` at the start of `message`, and the trimmed text after that name.
pub fn split_command<'m>(message: &'m str, sigil: &str) -> Option<(&'m str, &'m str)> {
    Some(split_first_word(trim_js(message).strip_prefix(sigil)?))
}

/// The text before the first white space, and the trimmed text after it.
pub fn split_first_word(text: &str) -> (&str, &str) {
    text.split_once(is_js_whitespace).map_or((text, ""), |(word, rest)| (word, trim_js(rest)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder<'t> {
    /// `$ARGUMENTS`.
    All,
    /// `$ARGUMENTS[N]`, with its digits.
    Subscript(&'t str),
    /// `$N`, with its digits and the text after them.
    Position { digits: &'t str, rest: &'t str },
}

/// The placeholder at the start of `text`, which follows a `$`, and its length without that `$`.
pub fn parse_placeholder(text: &str) -> Option<(Placeholder<'_>, usize)> {
    let Some(after_name) = text.strip_prefix(ARGUMENTS) else {
        let (digits, rest) = split_digits(text);
        return (!digits.is_empty()).then_some((Placeholder::Position { digits, rest }, digits.len()));
    };
    Some(match after_name.strip_prefix('[').map(split_digits) {
        Some((digits, rest)) if !digits.is_empty() && rest.starts_with(']') => {
            (Placeholder::Subscript(digits), ARGUMENTS.len() + digits.len() + "[]".len())
        }
        _ => (Placeholder::All, ARGUMENTS.len()),
    })
}

/// The leading ASCII digits of `text`, and the rest.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// What a client does at one `$` in a body.
pub enum Substitution {
    /// The `$` is ordinary text.
    Literal,
    /// A backslash escapes the `$`. A single backslash is removed.
    Escaped,
    /// `value` replaces the `$` and the next `length` bytes.
    Value { length: usize, value: String },
}

/// Substitutes in one pass. `substitute` gets the text after each `$`, and whether an odd number of backslashes
/// precedes it. The flag in the result says whether any value was substituted.
pub fn substitute_placeholders(body: &str, mut substitute: impl FnMut(&str, bool) -> Substitution) -> (String, bool) {
    let (mut text, mut rest, mut has_substituted) = (String::with_capacity(body.len()), body, false);
    while let Some((before, after)) = rest.split_once('$') {
        let backslash_count = before.len() - before.trim_end_matches('\\').len();
        rest = after;
        match substitute(after, backslash_count % 2 == 1) {
            Substitution::Literal => text.extend([before, "$"]),
            Substitution::Escaped => text.extend([&before[..before.len() - usize::from(backslash_count == 1)], "$"]),
            Substitution::Value { length, value } => {
                text.extend([before, &value]);
                (rest, has_substituted) = (&after[length..], true);
            }
        }
    }
    (text + rest, has_substituted)
}

/// How [`split_arguments`] reads its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentSyntax {
    Whitespace,
    /// Quotes and backslashes work as in a shell. Every other character is ordinary.
    Quoted,
    /// Like `Quoted`, but a backslash is kept before a letter or digit of any script, and before an emoji.
    QuotedUnicode,
    /// A shell command line, of which only the first command gives arguments.
    ShellCommand,
}

pub fn split_arguments(text: &str, syntax: ArgumentSyntax) -> Vec<String> {
    if syntax == ArgumentSyntax::Whitespace {
        return text.split_ascii_whitespace().map(str::to_owned).collect();
    }
    let is_shell = syntax == ArgumentSyntax::ShellCommand;
    let keeps_backslash = |next: char| match syntax {
        ArgumentSyntax::QuotedUnicode => is_word_character(next) || next.is_alphanumeric() || next.len_utf16() > 1,
        _ => !is_shell && is_word_character(next),
    };
    let (mut words, mut word, mut rest) = (Vec::new(), None::<String>, text);
    while let Some(character) = rest.chars().next() {
        let after = &rest[character.len_utf8()..];
        let starts_comment = character == '#' && word.is_none();
        if is_shell && ("|;&<>`\n".contains(character) || rest.starts_with("$(") || starts_comment) {
            break;
        }
        let escaped = after.chars().next().filter(|next| character == '\\' && !keeps_backslash(*next));
        let (part, remainder) = match (character, escaped) {
            (' ' | '\t' | '\r' | '\n', _) => {
                words.extend(word.take());
                (None, after)
            }
            (_, Some('\n')) => (None, &after[1..]),
            (_, Some(escaped)) => (Some(&after[..escaped.len_utf8()]), &after[escaped.len_utf8()..]),
            ('"' | '\'', _) => match find_closing_quote(after, character) {
                Some(end) => (Some(&after[..end]), &after[end + 1..]),
                None if word.is_none() || is_shell => (Some(rest), ""),
                None => (Some(&rest[..1]), after),
            },
            _ => (Some(&rest[..character.len_utf8()]), after),
        };
        part.inspect(|part| word.get_or_insert_default().push_str(part));
        rest = remainder;
    }
    words.extend(word);
    words
}

fn find_closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|character| {
        let is_closing = character == quote && !is_escaped;
        is_escaped = quote == '"' && character == '\\' && !is_escaped;
        is_closing
    })
}
