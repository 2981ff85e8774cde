//! The `paths` key: from its value to the patterns that activate a skill.

use super::fields::FM_LIST_FORMS;
use crate::clients::claude_code::prelude::*;
use crate::fs::glob::{GlobDialect, Patterns};
use crate::parse::Value;
use crate::parse::path_patterns::{BraceNesting, expand_braces, list_strings, split_commas};

const DOCS: &str = page!("memory#path-specific-rules");

rules! {
    PATHS_BRACES = Documented("paths-braces", DOCS, "Brace groups in `paths` are expanded.");
    PATHS_BRACE_LIMIT = Documented("paths-brace-limit", DOCS,
        "Brace groups expand to at most 1,000 patterns per `paths` list. A pattern that would exceed the limit stays \
         unexpanded.").since(release(217));
    PATHS_BRACE_NESTING = Observed("paths-brace-nesting", DOCS,
        "A brace group in `paths` may contain another.").since(release(334));
    PATHS_DIRECTORY_ANYWHERE = Observed("paths-folder-anywhere", DOCS,
        "In `paths`, `src/**` matches below any directory named `src`, at any depth.");
    PATHS_EVERYTHING = Observed("paths-everything", pages::FRONTMATTER,
        "A `paths` value of only `**` is the same as no `paths`.");
    PATHS_GLOB = Documented("paths-glob", DOCS,
        "In `paths`, a pattern with no slash, such as `*.md`, matches at any depth, as in `.gitignore`.");
    PATHS_IGNORE_CASE = Observed("paths-ignore-case", DOCS, "`paths` patterns are case-insensitive.");
}

const MAX_EXPANDED_COUNT: usize = 1000;

/// `None` if `value` sets no condition.
pub(super) fn read_patterns(rules: &ActiveRules, value: &Value, trace: &mut RuleTrace) -> Option<Patterns> {
    let expanded_patterns = expand_patterns(rules, value, trace);
    let strips_suffix =
        rules.is_enabled(PATHS_DIRECTORY_ANYWHERE) && expanded_patterns.iter().any(|pattern| pattern.ends_with("/**"));
    trace.record(PATHS_DIRECTORY_ANYWHERE.when(strips_suffix));
    let patterns: Vec<_> = expanded_patterns
        .iter()
        .map(|pattern| pattern.strip_suffix("/**").filter(|_| strips_suffix).unwrap_or(pattern))
        .filter(|pattern| !pattern.is_empty())
        .collect();
    if patterns.is_empty() {
        return None;
    }
    if rules.is_enabled(PATHS_EVERYTHING) && patterns.iter().all(|pattern| *pattern == "**") {
        trace.record(PATHS_EVERYTHING);
        return None;
    }
    *trace += PATHS_GLOB + PATHS_IGNORE_CASE;
    let dialect = GlobDialect {
        ignores_case: rules.is_enabled(PATHS_IGNORE_CASE),
        no_negated_classes: true,
        always_anchored: rules.is_mutated(PATHS_GLOB) && !strips_suffix,
    };
    Some(Patterns::new(patterns, dialect))
}

/// Splits each string of `value` at its commas, and expands the brace groups.
fn expand_patterns(rules: &ActiveRules, value: &Value, trace: &mut RuleTrace) -> Vec<String> {
    let mut remaining_count = if rules.is_enabled(PATHS_BRACE_LIMIT) { MAX_EXPANDED_COUNT } else { usize::MAX };
    let nesting = if rules.is_enabled(PATHS_BRACE_NESTING) { BraceNesting::Nested } else { BraceNesting::Flat };
    let mut patterns = Vec::new();
    for text in list_strings(value) {
        trace.record(FM_LIST_FORMS.when(text.contains(',')));
        let parts = if rules.is_enabled(FM_LIST_FORMS) { split_commas(text) } else { vec![text] };
        for part in parts.into_iter().map(trim_js) {
            let mut expansion = None;
            if part.contains('{') && rules.is_enabled(PATHS_BRACES) {
                *trace += PATHS_BRACES + PATHS_BRACE_LIMIT + PATHS_BRACE_NESTING;
                expansion = expand_braces(part, remaining_count, nesting);
                remaining_count -= expansion.as_ref().map_or(0, Vec::len);
            }
            patterns.extend(expansion.unwrap_or_else(|| vec![part.to_owned()]));
        }
    }
    patterns
}
