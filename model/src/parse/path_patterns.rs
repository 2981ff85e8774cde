//! The syntax of a `paths` value: comma-separated globs with brace groups.

use super::Value;
use crate::types::text::trim_js;

/// Bounds the work for a client that has no limit of its own.
const MAX_EXPANDED_BYTES: usize = 8 << 20;

/// Whether a brace group may contain another. If not, the first `}` ends the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BraceNesting {
    Nested,
    Flat,
}

/// The strings of `value`, with nested lists flattened.
pub fn list_strings(value: &Value) -> Vec<&str> {
    match value {
        Value::List(items) => items.iter().flat_map(list_strings).collect(),
        other => other.as_str().into_iter().collect(),
    }
}

/// Splits `text` at the commas outside braces.
pub fn split_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |character: char| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ',' && depth == 0
    };
    text.split(is_separator).collect()
}

/// `None` if `pattern` expands to more than `max_count` patterns.
pub fn expand_braces(pattern: &str, max_count: usize, nesting: BraceNesting) -> Option<Vec<String>> {
    let (mut expanded, mut pending, mut byte_count) = (Vec::new(), vec![pattern.to_owned()], 0);
    while let Some(pattern) = pending.pop() {
        let Some((open, close)) = find_brace_group(&pattern, nesting) else {
            expanded.push(pattern);
            continue;
        };
        let group = &pattern[open + 1..close];
        let choices = if nesting == BraceNesting::Nested { split_commas(group) } else { group.split(',').collect() };
        for choice in choices.into_iter().rev() {
            byte_count += pattern.len();
            if expanded.len() + pending.len() >= max_count || byte_count > MAX_EXPANDED_BYTES {
                return None;
            }
            pending.push([&pattern[..open], trim_js(choice), &pattern[close + 1..]].concat());
        }
    }
    (expanded.len() <= max_count).then_some(expanded)
}

fn find_brace_group(pattern: &str, nesting: BraceNesting) -> Option<(usize, usize)> {
    let (open, mut depth) = (pattern.find('{')?, 0);
    let length = pattern[open..].find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0 || character == '}' && nesting == BraceNesting::Flat
    })?;
    (length > 1).then_some((open, open + length))
}
