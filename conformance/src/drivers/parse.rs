//! Parsing of LLM requests that several drivers share.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::protocol::Entry;

pub fn compile_regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid literal")
}

/// Iterates over the items of `array`, or over nothing if it is not an array.
pub fn iter_array(array: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// Iterates over the parts of a message's `content`, which is one string or an array of parts.
pub fn iter_parts(content: &Value) -> impl Iterator<Item = &Value> {
    content.as_array().map_or(std::slice::from_ref(content), Vec::as_slice).iter()
}

pub fn get_part_text(part: &Value) -> Option<&str> {
    part.as_str().or(part["text"].as_str())
}

/// Returns, in order, the texts of the `messages` whose role is in `roles`.
pub fn collect_texts<'m>(messages: &'m Value, roles: &[&str]) -> Vec<&'m str> {
    let messages = iter_array(messages).filter(|message| roles.iter().any(|role| message["role"] == *role));
    messages.flat_map(|message| iter_parts(&message["content"])).filter_map(get_part_text).collect()
}

/// Converts an item of a client's skill list, which has `name`, `description` and a file path under `path_key`.
pub fn parse_skill_item(skill: &Value, path_key: &str) -> Option<Entry> {
    let entry = Entry::new(skill["name"].as_str()?, skill["description"].as_str().or(Some("")));
    Some(Entry { path: skill[path_key].as_str().map(str::to_owned), ..entry })
}

/// Parses an `<available_skills>` block with unescaped text. The rest of `system_prompt` is ignored, because it may
/// name directories that did not load.
pub fn parse_available_skills(system_prompt: &str) -> Vec<Entry> {
    static SKILL: LazyLock<Regex> = LazyLock::new(|| {
        compile_regex(r"(?s)<skill>\s*<name>(.*?)</name>\s*<description>(.*?)</description>\s*<location>([^<]*)")
    });
    let block = system_prompt.split_once("<available_skills>").map_or("", |(_, block)| block);
    SKILL
        .captures_iter(block)
        .map(|skill| Entry { path: Some(skill[3].into()), ..Entry::new(&skill[1], Some(&skill[2])) })
        .collect()
}

/// Removes ANSI control sequences from terminal output.
pub fn strip_ansi_escapes(output: &str) -> std::borrow::Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"\x1b\[[0-?]*[ -/]*[@-~]"));
    ESCAPE.replace_all(output, "")
}
