//! Parses the session state from requests and from the client's command list.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::drivers::parse::{collect_texts, compile_regex, iter_array};
use crate::protocol::Entry;

/// Returns the skills with descriptions, followed by the name-only skills in the block's last line.
pub fn parse_listing(request: &Value) -> Vec<Entry> {
    static DESCRIBED: LazyLock<Regex> =
        LazyLock::new(|| compile_regex(r"<name>([^<]*)</name>\s*<description>([^<]*)</description>"));
    static NAME_ONLY: LazyLock<Regex> =
        LazyLock::new(|| compile_regex(r"\n[^<>\n]*\): ([^<>\n]*?)(?:\.\.\. [^\n]*)?\n$"));
    let system = collect_texts(&request["messages"], &["system"]).concat();
    let block =
        system.split_once("</available_skills>").and_then(|(before, _)| before.rsplit_once("<available_skills>"));
    let block = block.map_or("", |(_, block)| block);
    let described = DESCRIBED.captures_iter(block).map(|skill| Entry::new(&skill[1], Some(&skill[2])));
    let name_only = NAME_ONLY.captures(block).and_then(|line| line.get(1)).into_iter();
    described
        .chain(name_only.flat_map(|names| names.as_str().split(", ")).map(|name| Entry::new(name, None::<&str>)))
        .collect()
}

/// Returns the skill bodies in the conversation, oldest first.
pub fn parse_bodies(request: &Value) -> Vec<String> {
    static BODY: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"(?s)<skill-context [^>]*>(.*?)</skill-context>"));
    let texts = collect_texts(&request["messages"], &["user"]);
    texts.iter().flat_map(|text| BODY.captures_iter(text)).map(|body| body[1].to_owned()).collect()
}

/// Returns the skills among the client's slash `commands`.
pub fn parse_menu(commands: &Value) -> Vec<Entry> {
    let skills = iter_array(commands).filter(|command| command["kind"] == "skill");
    skills.filter_map(|skill| Some(Entry::new(skill["name"].as_str()?, skill["description"].as_str()))).collect()
}
