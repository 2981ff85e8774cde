//! A fast path for the subset of YAML that nearly all frontmatter uses.
//!
//! It returns `None` for any other input, valid or not. A property test compares its results with the library's.

use std::iter::Peekable;

use super::{Value, document};

const MAX_DEPTH: usize = 4;
const MAX_KEYS: usize = 32;

struct Lines<'t> {
    rest: Peekable<std::str::Lines<'t>>,
    has_final_newline: bool,
}

pub fn parse_simple_yaml(text: &str) -> Option<Value> {
    // Libraries differ on these characters.
    if !text.is_ascii() && text.contains(document::needs_escape) {
        return None;
    }
    let mut lines = Lines { rest: text.lines().peekable(), has_final_newline: text.ends_with('\n') };
    parse_map(&mut lines, 0, 0).filter(|_| lines.rest.next().is_none())
}

fn get_indent(line: &str) -> usize {
    line.bytes().take_while(|byte| *byte == b' ').count()
}

/// Consumes the next line if its indentation is `indent`, and returns it unindented.
fn take_line_at<'t>(lines: &mut Lines<'t>, indent: usize) -> Option<&'t str> {
    lines.rest.next_if(|line| get_indent(line) == indent).map(|line| &line[indent..])
}

fn parse_map(lines: &mut Lines, indent: usize, depth: usize) -> Option<Value> {
    let mut entries = Vec::new();
    while let Some(line) = take_line_at(lines, indent) {
        let length = line.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
        let (key, rest) = line.split_at(length);
        if length >= 64
            || !is_plain_string(key)
            || entries.len() == MAX_KEYS
            || entries.iter().any(|(other, _)| other == key)
        {
            return None;
        }
        let mut peek_child_indent = || lines.rest.peek().map(|line| get_indent(line)).filter(|next| *next > indent);
        let value = match rest {
            ":" if depth < MAX_DEPTH => {
                peek_child_indent().and_then(|indent| parse_list_or_map(lines, indent, depth + 1))
            }
            ": >" | ": >-" | ": |" | ": |-" => peek_child_indent().and_then(|indent| parse_block(lines, indent, rest)),
            _ => parse_scalar(rest.strip_prefix(": ")?),
        };
        entries.push((key.to_owned(), value?));
    }
    (!entries.is_empty()).then_some(Value::Map(entries))
}

fn parse_list_or_map(lines: &mut Lines, indent: usize, depth: usize) -> Option<Value> {
    if !lines.rest.peek()?[indent..].starts_with("- ") {
        return parse_map(lines, indent, depth);
    }
    let items = std::iter::from_fn(|| take_line_at(lines, indent)).map(|line| parse_scalar(line.strip_prefix("- ")?));
    items.collect::<Option<_>>().map(Value::List)
}

fn parse_block(lines: &mut Lines, indent: usize, header: &str) -> Option<Value> {
    let parts: Vec<_> = std::iter::from_fn(|| take_line_at(lines, indent)).collect();
    let mut text = parts.join(if header.contains('>') { " " } else { "\n" });
    let has_newline = lines.has_final_newline || lines.rest.peek().is_some();
    text.extend((has_newline && !header.ends_with('-')).then_some('\n'));
    parts.iter().all(|part| !part.is_empty() && is_free_of(part, [])).then_some(Value::Text(text))
}

fn parse_scalar(value: &str) -> Option<Value> {
    let strip_quotes = |quote: char| value.strip_prefix(quote)?.strip_suffix(quote);
    let text = match value.bytes().next()? {
        b'"' => strip_quotes('"').filter(|text| is_free_of(text, *b"\"\\"))?,
        b'\'' => strip_quotes('\'').filter(|text| is_free_of(text, *b"'"))?,
        _ if value == "true" || value == "false" => return Some(Value::Bool(value == "true")),
        _ if is_plain_string(value)
            && is_free_of(value, *b"#")
            && !value.ends_with([':', ' '])
            && !value.contains(": ") =>
        {
            value
        }
        _ => return None,
    };
    Some(Value::Text(text.to_owned()))
}

/// Whether the unquoted scalar `word` is certainly a string, and not a number, boolean or null.
fn is_plain_string(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic())
        && !["true", "false", "null"].iter().any(|special| word.eq_ignore_ascii_case(special))
}

/// Whether `text` has none of `bytes`, and no control character. The lack of an early exit lets it vectorise.
fn is_free_of<const N: usize>(text: &str, bytes: [u8; N]) -> bool {
    text.bytes().fold(true, |all, byte| {
        bytes.iter().fold(all & (byte >= b' ') & (byte != 0x7f), |all, other| all & (byte != *other))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::strategy::ValueTree;
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::parse::document::parse_with_library;
    use crate::parse::yaml;

    /// Mostly valid entries, with occasional tokens that change how YAML parses them.
    fn build_documents() -> impl Strategy<Value = String> {
        let special_token = select(vec![
            " ", ": ", ":", " #", "#", "'", "\"", "\\", "\t", "\r", "\n", "\n ", "\n  ", "\n\n", "- ", "-", "[", "{",
            ",", "&a", "*", "!", "%", ">", "|", "---", "...", "~", "1", "0x1", "true", "Null", "inf", "é", "\u{85}",
            "\u{a0}", "\u{7f}", "\u{2028}", "\u{feff}", "\0",
        ]);
        let token = prop_oneof![5 => select(vec!["a", "Use it", "e5", "no"]), 1 => special_token];
        let words = prop::collection::vec(token, 1..3).prop_map(|tokens| tokens.concat());
        let template = select(vec![
            "k: $\n",
            "$: $\n",
            "k: \"$\"\n",
            "k: '$'\n",
            "k: >\n  $\n  $\n",
            "k: >-\n $\n",
            "k: |\n  $\n  $\n",
            "k: |-\n  $\n",
            "k:\n  - $\n  - \"$\"\n",
            "k:\n  $: $\n  j: '$'\n",
            "k:\n  j: >\n   $\n  i:\n    - $\n",
            "k: $\r\n",
            "k:\n",
            "$",
            "k: |\r\n  $\r\n  $\r\n",
            "  $\n",
        ]);
        let entry = (template, words.clone(), words)
            .prop_map(|(template, a, b)| template.replacen('$', &a, 1).replace('$', &b));
        let keyed_entry = (select(vec!["k", "name", "when_to_use", "Key-2"]), entry)
            .prop_map(|(key, entry)| entry.replacen('k', key, 1));
        prop::collection::vec(keyed_entry, 1..4).prop_map(|entries| entries.concat())
    }

    #[test]
    fn fast_path_accepts_common_syntax() {
        for text in
            ["a: b\nc: true\n", "a: 'b'\nc: \"d\"\n", "a: >-\n  b\n  c\n", "a:\n  - b\n", "a:\n  b:\n    c: d\n"]
        {
            assert_eq!(parse_simple_yaml(text).map(Ok), Some(parse_with_library(text)), "{text:?}");
        }
    }

    #[test]
    fn fast_path_matches_library() {
        let (mut runner, documents, mut accepted_count) = (TestRunner::deterministic(), build_documents(), 0);
        for _ in 0..20_000 {
            let text = documents.new_tree(&mut runner).unwrap().current();
            for text in [&text, text.trim_end_matches('\n')] {
                let Some(value) = parse_simple_yaml(text) else { continue };
                assert_eq!(Ok(&value), yaml::validate(text).and_then(|()| yaml::from_str(text)).as_ref(), "{text:?}");
                assert_eq!(Ok(value), parse_with_library(text), "{text:?}");
                accepted_count += 1;
            }
        }
        assert!(accepted_count > 10_000, "the fast path accepted only {accepted_count} documents");
    }
}
