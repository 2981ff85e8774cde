//! Parses the session state from a Responses API request.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;
use skillsim_sim::marker::{self, MarkerKind};

use crate::drivers::parse::{collect_texts, compile_regex};
use crate::drivers::{DriverError, Result};
use crate::protocol::{Entry, Report};

/// Returns the listing and the context in `request`.
pub fn parse_conversation(request: &Value) -> Result<Report> {
    static ENTRY: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"(?m)^- (.*?): (?:(.+) )?\(file: (.*)\)$"));
    static ROOT_ALIAS: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"(?m)^- `(r\d+)` = `(.*)`$"));
    let texts = collect_texts(&request["input"], &["developer", "user"]);
    // Each listing is complete, and replaces the earlier ones.
    let listing = texts.iter().rev().find_map(|text| text.split_once("<skills_instructions>"));
    let listing = listing.map_or("", |(_, listing)| listing);
    let roots: HashMap<&str, &str> = ROOT_ALIAS.captures_iter(listing).map(|alias| alias.extract().1.into()).collect();
    let expand_alias = |path: &str| {
        let (alias, relative_path) = path.split_once('/')?;
        Some(format!("{}/{relative_path}", roots.get(alias)?))
    };
    let to_entry = |line: Captures| Entry {
        path: Some(expand_alias(&line[3]).unwrap_or_else(|| line[3].to_owned())),
        ..Entry::new(&line[1], line.get(2).map(|text| text.as_str()))
    };
    let marked_texts = texts.iter().filter(|text| {
        marker::contains_marker(text, MarkerKind::Body) || marker::contains_marker(text, MarkerKind::Instructions)
    });
    let entries: Vec<_> = ENTRY.captures_iter(listing).map(to_entry).collect();
    if entries.is_empty() && !roots.is_empty() && listing.matches("\n- ").count() > roots.len() {
        let reason = "the driver parses only the default `skills.catalog_layout`";
        return Err(DriverError::UnsupportedOption { option: "settings", reason });
    }
    Ok(Report {
        listing: entries,
        context: marked_texts.map(|text| text.strip_suffix("</skill>").unwrap_or(text).to_owned()).collect(),
        ..Report::default()
    })
}
