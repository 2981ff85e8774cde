//! Splits a Messages API request into the blocks that the client added to the conversation.

use serde_json::Value;

use crate::drivers::parse::{get_part_text, iter_array, iter_parts};

const REMINDER_TAG: &str = "<system-reminder>";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Text with the user role, which is how the client sends a skill body.
    Text(String),
    /// A system reminder that the client inserted.
    Reminder(String),
    ToolResult {
        is_error: bool,
    },
}

/// Returns, in order, the blocks of all messages except the assistant's.
pub fn parse_blocks(request: &Value) -> Vec<Block> {
    let mut blocks = Vec::new();
    for message in iter_array(&request["messages"]).filter(|message| message["role"] != "assistant") {
        for part in iter_parts(&message["content"]) {
            if part["type"] == "tool_result" {
                blocks.push(Block::ToolResult { is_error: part["is_error"] == true });
                // Some releases append reminders to the preceding tool result.
                let texts = iter_parts(&part["content"]).filter_map(get_part_text);
                let reminders = texts.filter_map(|text| text.find(REMINDER_TAG).map(|index| &text[index..]));
                blocks.extend(reminders.map(|text| Block::Reminder(text.to_owned())));
            } else if let Some(text) = get_part_text(part) {
                let is_reminder = message["role"] == "system" || text.starts_with(REMINDER_TAG);
                blocks.push(if is_reminder { Block::Reminder(text.to_owned()) } else { Block::Text(text.to_owned()) });
            }
        }
    }
    blocks
}

/// Iterates over the texts of the system prompt, which contains a subagent's body.
pub fn iter_system_texts(request: &Value) -> impl Iterator<Item = &str> {
    iter_parts(&request["system"]).filter_map(get_part_text)
}
