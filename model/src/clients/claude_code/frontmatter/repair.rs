//! The second attempt at invalid YAML, which quotes suspicious values line by line.

use crate::clients::claude_code::prelude::*;
use crate::parse::Value;
use crate::parse::document::parse_document;

rules! {
    FM_REPAIR = Observed("fm-repair", pages::CHANGELOG,
        "Invalid YAML is parsed again after quoting each top-level value that contains `: `, one of `{}[]*&#!|>%@` or \
         a backtick.");
    FM_REPAIR_TABS = Observed("fm-repair-tabs", pages::FRONTMATTER,
        "The YAML repair replaces leading tabs with spaces.");
    FM_REPAIR_CRLF = Observed("fm-repair-crlf", pages::FRONTMATTER,
        "The YAML repair works on CRLF lines, unless quoting a value might change its meaning.").since(release(340));
    FM_REPAIR_SPARES_VALID = Observed("fm-repair-spares-valid", pages::FRONTMATTER,
        "The YAML repair does not quote a valid list or quoted value, even if a comment follows it.")
        .since(release(340));
}

/// The fields that the repair recovers from `yaml`, if it succeeds.
pub(super) fn repair_yaml(rules: &ActiveRules, yaml: &str, trace: &mut RuleTrace) -> Option<Value> {
    trace.record(FM_REPAIR);
    if !rules.is_enabled(FM_REPAIR) {
        return None;
    }
    let lines: Vec<_> = yaml.split('\n').collect();
    let mut fields = parse_repaired_lines(rules, &lines);
    if fields.is_none() && yaml.contains("\r\n") && rules.is_enabled(FM_REPAIR_CRLF) {
        let lines: Vec<_> = lines.iter().map(|line| line.strip_suffix('\r').unwrap_or(line)).collect();
        if lines.iter().filter_map(|line| find_entry_to_quote(rules, line)).any(|(_, value)| is_ambiguous(value)) {
            return None;
        }
        fields = parse_repaired_lines(rules, &lines);
        trace.record(FM_REPAIR_CRLF.when(fields.is_some()));
    }
    if fields.is_some() {
        trace.record(FM_REPAIR_TABS.when(lines.iter().any(|line| line.starts_with('\t'))));
        trace.record(FM_REPAIR_SPARES_VALID.when(yaml.contains(" #")));
    }
    fields
}

fn parse_repaired_lines(rules: &ActiveRules, lines: &[&str]) -> Option<Value> {
    let repair_line = |line: &&str| match find_entry_to_quote(rules, line) {
        Some((key, value)) => format!("{key}: \"{}\"", value.replace('\\', "\\\\").replace('"', "\\\"")),
        None if rules.is_enabled(FM_REPAIR_TABS) => {
            let content = line.trim_start_matches('\t');
            "  ".repeat(line.len() - content.len()) + content
        }
        None => (*line).to_owned(),
    };
    parse_document(&lines.iter().map(repair_line).collect::<Vec<_>>().join("\n")).ok()
}

/// The key and value of `line`, if it is a top-level entry that the repair quotes.
fn find_entry_to_quote<'l>(rules: &ActiveRules, line: &'l str) -> Option<(&'l str, &'l str)> {
    let (key, rest) = line.split_once(':')?;
    let value = rest.trim_start_matches(is_js_whitespace);
    let is_entry = !key.is_empty()
        && key.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte))
        && value.len() < rest.len()
        && !value.contains(['\r', '\u{2028}', '\u{2029}']);
    if !is_entry || !value.contains(|character| "{}[]*&#!|>%@`".contains(character)) && !value.contains(": ") {
        return None;
    }
    let allows_comment = rules.is_enabled(FM_REPAIR_SPARES_VALID);
    let is_valid = match value.chars().next()? {
        quote @ ('"' | '\'') => {
            value.ends_with(quote) || allows_comment && matches!(parse_document(value), Ok(Value::Text(_)))
        }
        '[' => (allows_comment || value.ends_with(']')) && matches!(parse_document(value), Ok(Value::List(_))),
        _ => false,
    };
    (!is_valid).then_some((key, value))
}

/// Whether quoting `value` might change its meaning: it may be a comment, tag, anchor, alias, block or collection.
fn is_ambiguous(value: &str) -> bool {
    let value = value.trim_end();
    let is_alias = |name: &str| !name.is_empty() && name.chars().all(|part| is_word_character(part) || part == '-');
    value.split(is_js_whitespace).any(|word| word.starts_with('#'))
        || match value.chars().next() {
            Some('!' | '&' | '|' | '>') => true,
            Some('*') => value[1..].split(is_js_whitespace).next().is_some_and(is_alias),
            Some('[') => !value.ends_with(']'),
            Some(quote @ ('"' | '\'')) => !value.ends_with(quote),
            Some('{') => !value.contains('}') || parse_document(value).is_ok(),
            _ => false,
        }
}
