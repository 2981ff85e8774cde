//! Parses the session state from requests. It relies on the structure of the client's text more than on its wording.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use skillsim_model::clients::claude_code::{SESSION_ID, SHELL_DISABLED_NOTICE, SHELL_NOT_RUN_NOTICE};
use skillsim_sim::marker::{self, MarkerKind};

use super::blocks::{Block, iter_system_texts, parse_blocks};
use crate::drivers::parse::{compile_regex, iter_array};
use crate::protocol::{Entry, Report};

/// Adds the listing, subagents and context of the whole conversation to `report`.
pub fn parse_conversation(blocks: &[Block], report: &mut Report) {
    for block in blocks {
        let rest = match block {
            Block::Text(text) => text.clone(),
            Block::Reminder(text) => {
                for removed in
                    text.split("no longer available:\n").skip(1).flat_map(|list| list[..find_list_end(list)].lines())
                {
                    report.agents.retain(|agent| removed.strip_prefix("- ") != Some(&agent.name));
                }
                let rest = extract_lists(text, "Skill tool:\n\n", &mut report.listing);
                extract_lists(&rest, "Agent tool:\n", &mut report.agents)
            }
            Block::ToolResult { .. } => continue,
        };
        if marker::contains_marker(&rest, MarkerKind::Body) || marker::contains_marker(&rest, MarkerKind::Instructions)
        {
            report.context.push(rest);
        }
    }
}

/// Merges each list that follows `heading` into `entries`, replacing entries by name. Returns the remaining text.
fn extract_lists(text: &str, heading: &str, entries: &mut Vec<Entry>) -> String {
    let mut parts = text.split(heading);
    let mut rest = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (list, after) = part.split_at(find_list_end(part));
        let batch: Vec<_> =
            list.strip_prefix("- ").into_iter().flat_map(|list| list.split("\n- ")).map(parse_entry).collect();
        let names: std::collections::HashSet<_> = batch.iter().map(|entry| &entry.name).collect();
        entries.retain(|old| !names.contains(&old.name));
        entries.extend(batch);
        rest += after;
    }
    rest
}

/// Returns the byte offset of the blank line that ends a list. A blank line inside a description does not end it.
fn find_list_end(text: &str) -> usize {
    let text = text.split("\n</system-reminder>").next().unwrap_or_default();
    let continues_list = |after: &str| {
        let paragraph = after.split("\n\n").next().unwrap_or_default();
        (paragraph.starts_with("- ") || paragraph.contains("\n- "))
            && !paragraph.lines().next().is_some_and(|line| line.ends_with(':'))
    };
    text.match_indices("\n\n")
        .map(|(index, _)| index)
        .find(|index| !continues_list(&text[index + 2..]))
        .unwrap_or(text.len())
}

fn parse_entry(line: &str) -> Entry {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| compile_regex(r" \(\S+\)$"));
    static DIRECTORY_NOTE: LazyLock<Regex> =
        LazyLock::new(|| compile_regex(r" \([a-z][^()]* — [^()]* under ([^()]+)/\)| \((?:sc|fr)[^()]*(…)$| \(.?(…)$"));
    let line = line.rsplit_once(" (Tools: ").map_or(line, |(subagent, _)| subagent);
    let (name, text) = line.split_once(": ").map_or((line, None), |(name, text)| (name, Some(text)));
    let note = text.and_then(|text| DIRECTORY_NOTE.captures(text));
    Entry {
        applies_to: note.and_then(|note| Some(note.get(1)?.as_str().to_owned())),
        ..Entry::new(LABEL.replace(name, ""), text.map(|text| DIRECTORY_NOTE.replace(text, "$2$3")))
    }
}

/// Adds to `report` the invocations in one turn's `requests` that are not in `previous_blocks`.
pub fn parse_turn(previous_blocks: &[Block], requests: &[Value], report: &mut Report) {
    static VARIANT: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"(?m)^- `([^`]+:[^`]+)` — "));
    let mut new_blocks: Vec<(usize, Block)> = Vec::new();
    for request in requests {
        let blocks = parse_blocks(request);
        let common_length =
            blocks.iter().zip(previous_blocks).take_while(|(block, previous)| block == previous).count();
        let system = iter_system_texts(request)
            .flat_map(|text| marker::find_markers(text).map(|(_, range)| Block::Text(text[range].to_owned())));
        for indexed_block in
            system.map(|block| (usize::MAX, block)).chain(blocks.into_iter().enumerate().skip(common_length))
        {
            if !new_blocks.contains(&indexed_block) {
                new_blocks.push(indexed_block);
            }
        }
    }
    for (_, block) in &new_blocks {
        match block {
            Block::Text(text) if marker::contains_marker(text, MarkerKind::Body) => {
                report.ran.push(normalize_body(text))
            }
            Block::Text(text) => {
                report.already_loaded |= text.contains("already loaded") || text.contains("was loaded earlier")
            }
            // The client resends a body in this reminder after compaction truncated or dropped it.
            Block::Reminder(text)
                if text.contains("(Reload of /") && marker::contains_marker(text, MarkerKind::Body) =>
            {
                report.ran.push(normalize_body(text.split("\n</system-reminder>").next().unwrap_or_default()))
            }
            Block::Reminder(text) => {
                report.variants.extend(VARIANT.captures_iter(text).map(|captures| captures[1].to_owned()))
            }
            Block::ToolResult { .. } => {}
        }
    }
}

/// Replaces the session id and the client's shell notices in `body` with the protocol's placeholders.
fn normalize_body(body: &str) -> String {
    static UUID: LazyLock<Regex> = LazyLock::new(|| compile_regex("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"));
    static NOTICE: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"\[shell [a-z ]+\]"));
    static ADVICE: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"\[shell [a-z ]+: [^\]]*\]"));
    let replacements = [(&UUID, SESSION_ID), (&NOTICE, SHELL_DISABLED_NOTICE), (&ADVICE, SHELL_NOT_RUN_NOTICE)];
    replacements
        .iter()
        .fold(body.to_owned(), |body, (pattern, placeholder)| pattern.replace_all(&body, *placeholder).into_owned())
}

/// Older releases do not mark built-in commands, and prefix the retired `/agents` as they do a plugin's command.
fn is_removed_builtin(name: &str, description: &str) -> bool {
    name == "agents" && description.starts_with("(removed) ")
}

/// Returns the skills and command files among the `commands` of an `initialize` response.
pub fn parse_menu(commands: &Value, skill_names: &Value) -> Vec<Entry> {
    static SOURCE: LazyLock<Regex> =
        LazyLock::new(|| compile_regex(r"^\([^ ()]+\) | \((?:project|user|managed|policy)[^()]*\)$"));
    let skill_names: std::collections::HashSet<_> = iter_array(skill_names).filter_map(Value::as_str).collect();
    let to_entry = |command: &Value| {
        let (name, description) = (command["name"].as_str()?, command["description"].as_str()?);
        let is_file = marker::find_markers(description).next().is_some()
            || command["builtin"] != true && SOURCE.is_match(description) && !is_removed_builtin(name, description);
        let description = parse_entry(&format!("_: {}", SOURCE.replace_all(description, ""))).description;
        (is_file || skill_names.contains(name)).then(|| Entry::new(name, description))
    };
    iter_array(commands).filter_map(to_entry).collect()
}
