//! Glob patterns in `.gitignore` syntax. Matching is O(pattern length × path length) for every pattern.

use std::cell::LazyCell;
use std::iter::Peekable;
use std::str::Chars;

use super::{get_file_name, list_prefixes};

/// How a pattern syntax differs from git's.
#[derive(Clone, Copy, Debug, Default)]
pub struct GlobDialect {
    pub ignores_case: bool,
    /// `[!a]` matches `!` or `a`, instead of negating the class.
    pub no_negated_classes: bool,
    /// A pattern with no slash matches only in the base directory.
    pub always_anchored: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Literal(char),
    AnyCharacter,
    AnySequence,
    Class { is_negated: bool, ranges: Vec<(char, char)> },
}

#[derive(Clone, Debug, PartialEq)]
enum Segment {
    AnyDepth,
    Name(Vec<Token>),
}

#[derive(Clone, Debug, PartialEq)]
struct Pattern {
    is_negated: bool,
    is_directory_only: bool,
    segments: Vec<Segment>,
    /// A bit set of the literals that a path's last component must contain. It rejects most paths without matching.
    required_characters: u128,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Patterns {
    patterns: Vec<Pattern>,
    ignores_case: bool,
}

impl Patterns {
    /// Skips the `lines` that are comments or invalid patterns.
    pub fn new<'t>(lines: impl IntoIterator<Item = &'t str>, dialect: GlobDialect) -> Self {
        let parse = |line: &str| match dialect.ignores_case {
            true => Pattern::parse(&line.to_lowercase(), dialect),
            false => Pattern::parse(line, dialect),
        };
        Self { patterns: lines.into_iter().filter_map(parse).collect(), ignores_case: dialect.ignores_case }
    }

    /// `Some(false)` if the last pattern that matches `relative_path` is negated, and `None` if no pattern matches.
    pub fn find_last_match(&self, relative_path: &str, is_directory: bool) -> Option<bool> {
        let may_have_capital = || relative_path.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii());
        let needs_folding = self.ignores_case && may_have_capital();
        let normalized_path = if needs_folding { &relative_path.to_lowercase() } else { relative_path };
        let present_characters = build_character_set(get_file_name(normalized_path).chars());
        let names = LazyCell::new(|| normalized_path.split('/').map(|name| name.chars().collect()).collect::<Vec<_>>());
        let matches = |pattern: &&Pattern| {
            pattern.required_characters & !present_characters == 0
                && (is_directory || !pattern.is_directory_only)
                && pattern.matches(&names)
        };
        self.patterns.iter().rev().find(matches).map(|pattern| !pattern.is_negated)
    }

    /// Whether `file` or an ancestor directory matches. A negated pattern has no effect below a matching directory.
    pub fn matches_path_or_ancestor(&self, file: &str) -> bool {
        list_prefixes(file).any(|prefix| self.find_last_match(prefix, prefix.len() < file.len()) == Some(true))
    }
}

impl Pattern {
    fn parse(line: &str, dialect: GlobDialect) -> Option<Self> {
        let trimmed = line.trim_end_matches(' ');
        let line = if trimmed.ends_with('\\') { line.get(..trimmed.len() + 1)? } else { trimmed };
        if line.starts_with('#') {
            return None;
        }
        let (is_negated, line) = line.strip_prefix('!').map_or((false, line), |rest| (true, rest));
        let (is_directory_only, line) = line.strip_suffix('/').map_or((false, line), |rest| (true, rest));
        let mut segments = Vec::new();
        if !line.contains('/') && !dialect.always_anchored {
            segments.push(Segment::AnyDepth);
        }
        for name in split_segments(line.strip_prefix('/').unwrap_or(line)) {
            let is_any_depth = name.len() > 1 && name.bytes().all(|byte| byte == b'*');
            segments.push(if is_any_depth { Segment::AnyDepth } else { Segment::Name(parse_tokens(name, dialect)?) });
        }
        // A trailing `**` matches a directory's contents, but not the directory itself.
        if segments.last() == Some(&Segment::AnyDepth) {
            segments.push(Segment::Name(vec![Token::AnySequence]));
        }
        let Some(Segment::Name(last)) = segments.last() else { return None };
        let required_characters = build_character_set(
            last.iter().filter_map(|token| if let Token::Literal(c) = token { Some(*c) } else { None }),
        );
        Some(Self { is_negated, is_directory_only, segments, required_characters })
    }

    fn matches(&self, names: &[Vec<char>]) -> bool {
        let is_match = |token: &Token, c: &char| match token {
            Token::Literal(literal) => literal == c,
            Token::AnyCharacter | Token::AnySequence => true,
            Token::Class { is_negated, ranges } => {
                ranges.iter().any(|(low, high)| (low..=high).contains(&c)) != *is_negated
            }
        };
        match_wildcard(
            &self.segments,
            names,
            &Segment::AnyDepth,
            |segment, name| matches!(segment, Segment::Name(tokens) if match_wildcard(tokens, name, &Token::AnySequence, is_match)),
        )
    }
}

/// A bit set of `characters`. A non-ASCII character shares its bit with an ASCII one.
fn build_character_set(characters: impl Iterator<Item = char>) -> u128 {
    characters.fold(0, |set, c| set | 1 << (u32::from(c) % u128::BITS))
}

/// Splits `pattern` at each slash outside a character class.
fn split_segments(pattern: &str) -> impl Iterator<Item = &str> {
    let (mut in_class, mut is_escaped) = (false, false);
    pattern.split(move |c| {
        in_class = if is_escaped { in_class } else { c == '[' || in_class && c != ']' };
        is_escaped = c == '\\' && !is_escaped;
        c == '/' && !in_class
    })
}

/// The name of each POSIX character class, and the first and last character of each of its ranges.
#[rustfmt::skip]
const POSIX_CLASSES: [(&str, &str); 12] = [
    ("alnum", "09AZaz"), ("alpha", "AZaz"), ("blank", "\t\t  "), ("cntrl", "\0\x1f\x7f\x7f"), ("digit", "09"),
    ("graph", "!~"), ("lower", "az"), ("print", " ~"), ("punct", "!/:@[`{~"), ("space", "\t\n\r\r  "), ("upper", "AZ"),
    ("xdigit", "09AFaf"),
];

/// Consumes `[:name:]` and returns the name, if `chars` starts with that.
fn parse_class_name(chars: &mut Peekable<Chars>) -> Option<String> {
    let mut rest = chars.clone();
    rest.next_if_eq(&'[').and_then(|_| rest.next_if_eq(&':'))?;
    let name = std::iter::from_fn(|| rest.next_if(char::is_ascii_alphabetic)).collect();
    rest.next_if_eq(&':').and_then(|_| rest.next_if_eq(&']'))?;
    *chars = rest;
    Some(name)
}

fn parse_tokens(name: &str, dialect: GlobDialect) -> Option<Vec<Token>> {
    let (mut tokens, mut chars) = (Vec::new(), name.chars().peekable());
    while let Some(c) = chars.next() {
        tokens.push(match c {
            '\\' => Token::Literal(chars.next()?),
            '?' => Token::AnyCharacter,
            '*' => Token::AnySequence,
            '[' => {
                let is_negated = !dialect.no_negated_classes && chars.next_if(|c| "!^".contains(*c)).is_some();
                let mut ranges = Vec::new();
                while ranges.is_empty() || chars.next_if_eq(&']').is_none() {
                    if let Some(name) = parse_class_name(&mut chars) {
                        let (_, bounds) = POSIX_CLASSES.iter().find(|(known, _)| *known == name)?;
                        ranges.extend(bounds.as_bytes().chunks(2).map(|pair| (pair[0].into(), pair[1].into())));
                        continue;
                    }
                    let low = chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) })?;
                    let mut lookahead = chars.clone();
                    match (lookahead.next(), lookahead.next()) {
                        (Some('-'), Some(high)) if high != ']' => {
                            // In git, a reversed range such as `z-a` still matches its first character.
                            ranges.push((low, high.max(low)));
                            chars = lookahead;
                        }
                        _ => ranges.push((low, low)),
                    }
                }
                Token::Class { is_negated, ranges }
            }
            literal => Token::Literal(literal),
        });
    }
    Some(tokens).filter(|tokens| !tokens.is_empty())
}

/// Matches `items` against `pattern`, in which `wildcard` matches any sequence. It backtracks only to the last one.
pub fn match_wildcard<P: PartialEq, T>(
    pattern: &[P],
    items: &[T],
    wildcard: &P,
    is_match: impl Fn(&P, &T) -> bool,
) -> bool {
    let (mut pattern_index, mut item_index, mut backtrack) = (0, 0, None);
    while item_index < items.len() {
        match pattern.get(pattern_index) {
            Some(part) if part == wildcard => {
                pattern_index += 1;
                backtrack = Some((pattern_index, item_index));
            }
            Some(part) if is_match(part, &items[item_index]) => {
                (pattern_index, item_index) = (pattern_index + 1, item_index + 1)
            }
            _ => {
                let Some((after_wildcard, consumed)) = backtrack else { return false };
                (pattern_index, item_index) = (after_wildcard, consumed + 1);
                backtrack = Some((pattern_index, item_index));
            }
        }
    }
    pattern[pattern_index..].iter().all(|part| part == wildcard)
}
