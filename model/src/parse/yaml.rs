//! The only entry to the YAML library. It takes quadratic time on nested brackets and exponential memory on aliases,
//! so both are bounded before it parses the text.

use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAX_BYTES: usize = 32 << 20;
const MAX_DEPTH: usize = 128;
const MAX_ALIASES: usize = 16;
const MAX_BYTES_WITH_ALIASES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct YamlError {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    /// The text exceeds a size, nesting or alias limit, so its validity is not known.
    pub exceeds_limit: bool,
}

pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, YamlError> {
    check_limits(text)?;
    serde_yaml::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let exceeds_limit =
            ["recursion limit exceeded", "repetition limit exceeded"].iter().any(|suffix| cause.ends_with(suffix));
        YamlError {
            line: error.location().map_or(1, |location| location.line()),
            message: cause.to_owned(),
            exceeds_limit,
        }
    })
}

/// Checks `text` with the library's own value type, which rejects duplicate keys.
pub fn validate(text: &str) -> Result<(), YamlError> {
    from_str::<serde_yaml::Value>(text).map(drop)
}

pub fn to_string<T: Serialize>(value: &T) -> String {
    serde_yaml::to_string(value).expect("the project's own types have string keys")
}

fn check_limits(text: &str) -> Result<(), YamlError> {
    let reject = |index: usize, message: String| {
        Err(YamlError { line: text[..index].matches('\n').count() + 1, message, exceeds_limit: true })
    };
    if text.len() > MAX_BYTES {
        return reject(0, format!("larger than the limit of {} MiB", MAX_BYTES >> 20));
    }
    if let Some(index) = find_excess_nesting(text) {
        return reject(index, format!("brackets nest deeper than the limit of {MAX_DEPTH}"));
    }
    let max_alias_count = if text.len() > MAX_BYTES_WITH_ALIASES { 0 } else { MAX_ALIASES };
    match find_aliases(text).get(max_alias_count) {
        Some(&index) => {
            reject(index, format!("more aliases than the limit of {max_alias_count} for a text of this size"))
        }
        None => Ok(()),
    }
}

/// The byte index at which brackets exceed `MAX_DEPTH`. The depth is counted both with and without quoted text,
/// because only a parser knows which quotes delimit a string.
fn find_excess_nesting(text: &str) -> Option<usize> {
    let (mut total_depth, mut unquoted_depth, mut quote) = (0usize, 0usize, None);
    text.bytes().position(|byte| {
        let unquoted_step = usize::from(quote.is_none());
        match byte {
            b'[' | b'{' => (total_depth, unquoted_depth) = (total_depth + 1, unquoted_depth + unquoted_step),
            b']' | b'}' => {
                (total_depth, unquoted_depth) =
                    (total_depth.saturating_sub(1), unquoted_depth.saturating_sub(unquoted_step))
            }
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if quote == Some(byte) || byte == b'\n' => quote = None,
            _ => {}
        }
        if total_depth == 0 && byte == b'\n' && unquoted_depth < 2 {
            unquoted_depth = 0;
        }
        total_depth.max(unquoted_depth) > MAX_DEPTH
    })
}

/// The byte index of each `*name` for which `text` has an anchor `&name`. That excludes Markdown emphasis.
fn find_aliases(text: &str) -> Vec<usize> {
    static ANCHOR_OR_ALIAS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("[&*][0-9A-Za-z_-]+").expect("a fixed pattern"));
    if !text.contains('&') || !text.contains('*') {
        return Vec::new();
    }
    let anchors: rustc_hash::FxHashSet<_> =
        ANCHOR_OR_ALIAS.find_iter(text).filter_map(|token| token.as_str().strip_prefix('&')).collect();
    let is_alias = |token: &regex::Match| token.as_str().strip_prefix('*').is_some_and(|name| anchors.contains(name));
    ANCHOR_OR_ALIAS.find_iter(text).filter(is_alias).map(|token| token.start()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find_rejected_line(text: &str) -> Option<usize> {
        from_str::<serde_json::Value>(text).err().filter(|error| error.exceeds_limit).map(|error| error.line)
    }

    #[test]
    fn rejects_deep_nesting_despite_quoted_closing_brackets() {
        assert_eq!(find_rejected_line(&format!("a: 1\nb: {}", "[".repeat(129))), Some(2));
        assert_eq!(find_rejected_line(&"[\"]\",".repeat(200)), Some(1));
        assert_eq!(find_rejected_line(&format!("{}{}", "[".repeat(100), "]".repeat(100))), None);
        assert_eq!(find_rejected_line(&"- [it's, fine]\n".repeat(500)), None);
    }

    #[test]
    fn single_quote_does_not_close_double_quoted_string() {
        assert_eq!(find_rejected_line(&"[\"'']\",".repeat(200)), Some(1));
    }

    #[test]
    fn nesting_depth_accumulates_across_lines() {
        assert_eq!(find_rejected_line(&"[[\"]]\",\n".repeat(100)), Some(65));
    }

    #[test]
    fn rejects_text_above_size_limit() {
        assert_eq!(find_rejected_line(&" ".repeat(MAX_BYTES + 1)), Some(1));
    }

    #[test]
    fn rejects_excess_aliases_and_accepts_emphasis() {
        assert_eq!(find_rejected_line(&format!("a: &a 1\nb: [{}]", "*a, ".repeat(17))), Some(2));
        assert_eq!(find_rejected_line(&format!("a: &a 1\nb: [{}]", "*a, ".repeat(16))), None);
        assert_eq!(find_rejected_line(&format!("a: R&D {}", "*very* ".repeat(50))), None);
    }
}
