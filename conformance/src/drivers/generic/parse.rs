//! Finds the listing and the skill bodies in an LLM request of any dialect.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;
use skillsim_sim::marker::{self, MarkerKind};

use super::definition::{ListingDefinition, Pattern};
use crate::drivers::parse::compile_regex;
use crate::drivers::{DriverError, Result};
use crate::protocol::Entry;

/// How many bytes on each side of a marker an error message quotes.
const EXCERPT_RADIUS: usize = 100;

/// The entry patterns of a definition that has none.
static DEFAULT_ENTRY_PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [
        concat!(
            r"(?s)<name>\s*(?<name>[^<]*?)\s*</name>\s*<description>\s*(?<description>.*?)\s*</description>",
            r"(?:\s*<(?:location|path)>\s*(?<path>[^<]*?)\s*</)?"
        ),
        r"(?m)^[-*] (?:\*\*|`)?(?<name>.+?)(?:\*\*|`)?(?::| -) (?<description>.*(?:\n[^-*\n].*)*)",
    ]
    .map(compile_regex)
});

/// Returns every string in `value`, in document order.
fn collect_strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(collect_strings).collect(),
        Value::Object(fields) => fields.values().flat_map(collect_strings).collect(),
        _ => Vec::new(),
    }
}

/// Fails if `request` has a description marker that is in no entry, because that skill would be reported as absent.
pub fn parse_listing(definition: &ListingDefinition, request: &Value) -> Result<Vec<Entry>> {
    let texts = collect_strings(request);
    let sections: Vec<&str> = match &definition.section {
        None => texts.clone(),
        Some(Pattern(section)) => {
            let matches = texts.iter().flat_map(|text| section.captures_iter(text));
            matches.map(|captures| captures.get(1).unwrap_or(captures.get_match()).as_str()).collect()
        }
    };
    let patterns =
        definition.entry.as_ref().map_or(&DEFAULT_ENTRY_PATTERNS[..], |entry| std::slice::from_ref(&entry.0));
    let parse_section = |section: &&str| {
        let parse_with = |pattern: &Regex| {
            let mut entries: Vec<_> = pattern.captures_iter(section).filter_map(|line| build_entry(&line)).collect();
            entries.retain(|entry| definition.section.is_some() || find_description_markers(entry).next().is_some());
            Some(entries).filter(|entries| !entries.is_empty())
        };
        patterns.iter().find_map(parse_with).unwrap_or_default()
    };
    let entries: Vec<_> = sections.iter().flat_map(parse_section).collect();

    let listed_files: HashSet<_> = entries.iter().flat_map(find_description_markers).collect();
    // A text with a body is a skill's whole file, whose frontmatter is not a listing.
    // Once a section has entries, a marker outside it belongs to something else, such as a list of subagents.
    let checked_texts = if listed_files.is_empty() { &texts } else { &sections };
    for text in checked_texts.iter().filter(|text| !marker::contains_marker(text, MarkerKind::Body)) {
        let mut markers = marker::find_markers(text).filter(|(marker, _)| marker.kind == MarkerKind::Description);
        if let Some((_, range)) = markers.find(|(marker, _)| !listed_files.contains(&marker.file_id)) {
            let start = text.floor_char_boundary(range.start.saturating_sub(EXCERPT_RADIUS));
            let excerpt = text[start..text.floor_char_boundary(range.end + EXCERPT_RADIUS)].to_owned();
            return Err(DriverError::UnparsedListingEntry { excerpt });
        }
    }
    Ok(entries)
}

fn build_entry(captures: &Captures) -> Option<Entry> {
    let get_group = |name| captures.name(name).map(|group| group.as_str().to_owned());
    Some(Entry { path: get_group("path"), ..Entry::new(get_group("name")?, get_group("description")) })
}

/// Iterates over the file ids of the markers in the description of `entry`.
fn find_description_markers(entry: &Entry) -> impl Iterator<Item = u32> {
    entry.description.iter().flat_map(|text| marker::find_markers(text)).map(|(marker, _)| marker.file_id)
}

/// Returns the skill bodies that `request` has in addition to those in `previous_request`, each cut at `body_end`.
pub fn parse_new_bodies(body_end: Option<&Pattern>, previous_request: &Value, request: &Value) -> Vec<String> {
    let collect_bodies = |request| -> Vec<String> {
        let find_body = |text: &str| {
            let (_, range) = marker::find_markers(text).find(|(marker, _)| marker.kind == MarkerKind::Body)?;
            let end = body_end.and_then(|pattern| pattern.0.find_at(text, range.end));
            Some(text[range.start..end.map_or(text.len(), |found| found.start())].to_owned())
        };
        collect_strings(request).into_iter().filter_map(find_body).collect()
    };
    let mut bodies = collect_bodies(request);
    for previous in collect_bodies(previous_request) {
        bodies.iter().position(|body| *body == previous).map(|index| bodies.remove(index));
    }
    bodies
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parse_names(definition: Value, request: Value) -> Result<Vec<String>> {
        let entries = parse_listing(&serde_json::from_value(definition).unwrap(), &request)?;
        Ok(entries.into_iter().map(|entry| entry.name).collect())
    }

    #[test]
    fn default_patterns_find_marked_entries_anywhere_in_a_request() {
        let request = json!({
            "system": "- Style: be brief\n- **lint**: first line\nabout-00000001\n- deploy: about-00000002",
            "tools": [{ "description": "<name>test</name>\n<description>about-00000003</description>" }],
        });
        assert_eq!(parse_names(json!({}), request).unwrap(), ["lint", "deploy", "test"]);
    }

    #[test]
    fn section_admits_unmarked_entries_and_excludes_other_text() {
        let request = json!(["- Style: be brief\n<skills>\n- lint: plain\n</skills>"]);
        assert_eq!(parse_names(json!({ "section": "(?s)<skills>(.*)</skills>" }), request).unwrap(), ["lint"]);
    }

    #[test]
    fn description_marker_outside_every_entry_is_an_error() {
        let error = parse_names(json!({}), json!(["lint => about-00000001"])).unwrap_err();
        assert!(matches!(error, DriverError::UnparsedListingEntry { excerpt } if excerpt == "lint => about-00000001"));
    }

    #[test]
    fn repeated_body_is_new_only_once_and_is_cut_at_body_end() {
        let body = "<skill>body-00000001 text</skill>";
        let body_end = Pattern(compile_regex("</skill>"));
        assert_eq!(parse_new_bodies(Some(&body_end), &json!([body]), &json!([body, body])), ["body-00000001 text"]);
        assert_eq!(parse_new_bodies(None, &json!([body]), &json!([body])), [""; 0]);
    }
}
