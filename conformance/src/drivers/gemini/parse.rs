//! Parses the session state from Gemini API requests and terminal output.

use serde_json::Value;

use crate::drivers::parse::{iter_array, parse_available_skills, strip_ansi_escapes};
use crate::protocol::Entry;

const MENU_HEADING: &str = "Available Agent Skills:";

/// Returns the skills of the system instruction or, if it has none, the names in the schema of the skill tool.
pub fn parse_listing(request: &Value) -> Vec<Entry> {
    let entries = parse_available_skills(request["systemInstruction"]["parts"][0]["text"].as_str().unwrap_or_default());
    if !entries.is_empty() {
        return entries;
    }
    let tools = iter_array(&request["tools"]).flat_map(|tool| iter_array(&tool["functionDeclarations"]));
    let skill_tools = tools.filter(|tool| tool["name"] == super::SKILL_TOOL);
    let names = skill_tools.flat_map(|tool| iter_array(&tool["parametersJsonSchema"]["properties"]["name"]["enum"]));
    names.filter_map(|name| Some(Entry::new(name.as_str()?, None::<&str>))).collect()
}

/// Returns the skill bodies in the conversation, oldest first.
pub fn parse_bodies(request: &Value) -> Vec<String> {
    let parts = iter_array(&request["contents"]).flat_map(|content| iter_array(&content["parts"]));
    let results = parts.map(|part| &part["functionResponse"]).filter(|result| result["name"] == super::SKILL_TOOL);
    let extract_body = |result: &Value| {
        let (_, rest) = result["response"]["output"].as_str()?.split_once("<instructions>")?;
        Some(rest.rsplit_once("</instructions>")?.0.to_owned())
    };
    results.filter_map(extract_body).collect()
}

/// Whether the terminal `output` contains the result of `/skills list`.
pub fn contains_menu(output: &str) -> bool {
    [MENU_HEADING, "No skills available", "Disabled Skills:"].iter().any(|heading| output.contains(heading))
}

/// Returns the enabled skills in the `output` of `/skills list`.
pub fn parse_menu(output: &str) -> Vec<Entry> {
    let output = strip_ansi_escapes(output);
    let list = output.rsplit_once(MENU_HEADING).map_or("", |(_, list)| list);
    let mut entries: Vec<Entry> = Vec::new();
    for line in list.lines().map(str::trim_end).filter(|line| !line.is_empty()) {
        match (line.strip_prefix("  - "), line.strip_prefix("    ").zip(entries.last_mut())) {
            (Some(name), _) => entries.push(Entry::new(name.trim_end_matches(" [Built-in]"), Some(""))),
            (_, Some((text, entry))) => entry.description.get_or_insert_default().extend([text, " "]),
            _ => break,
        }
    }
    entries
}
