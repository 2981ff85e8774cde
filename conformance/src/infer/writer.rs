//! Edits the top-level keys of a definition, and keeps the text of the others with their comments.

use serde_json::Value;
use skillsim_model::fs::strip_bom;

pub struct DefinitionText {
    lines: Vec<String>,
}

impl DefinitionText {
    pub fn new(text: &str) -> Self {
        Self { lines: strip_bom(text).lines().map(str::to_owned).collect() }
    }

    fn find_key(&self, key: &str) -> Option<usize> {
        let has_key = |line: &String| {
            line.split_once(':').is_some_and(|(head, _)| head.trim_end().trim_matches(['"', '\'']) == key)
        };
        self.lines.iter().position(has_key)
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.find_key(key).is_some()
    }

    /// Replaces the value of `key`. A new scalar follows `release`, and any other new value ends the text.
    pub fn set_key(&mut self, key: &str, value: &Value) {
        let mut lines = format_block(key, value, 0);
        let range = match (self.find_key(key), self.find_key("release")) {
            (Some(start), _) => {
                let following = &self.lines[start + 1..];
                let is_top_level = |line: &String| line.starts_with(|first: char| !" \t#-}]".contains(first));
                let block = &following[..following.iter().position(is_top_level).unwrap_or(following.len())];
                let is_content = |line: &String| !line.trim().is_empty() && !line.starts_with('#');
                start..start + 1 + block.iter().rposition(is_content).map_or(0, |index| index + 1)
            }
            (None, Some(index)) if lines.len() == 1 => index + 1..index + 1,
            (None, _) => {
                lines.splice(0..0, (lines.len() > 1).then(String::new));
                self.lines.len()..self.lines.len()
            }
        };
        self.lines.splice(range, lines);
    }

    pub fn to_text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}

/// The top-level mapping and lists of mappings have one item on each line.
fn format_block(key: &str, value: &Value, depth: usize) -> Vec<String> {
    let indentation = "  ".repeat(depth);
    let lines: Vec<_> = match value {
        Value::Object(fields) if depth == 0 => {
            fields.iter().flat_map(|(key, value)| format_block(key, value, 1)).collect()
        }
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            items.iter().map(|item| format!("{indentation}  - {}", format_flow(item))).collect()
        }
        _ => return vec![format!("{indentation}{key}: {}", format_flow(value))],
    };
    [format!("{indentation}{key}:")].into_iter().chain(lines).collect()
}

fn format_flow(value: &Value) -> String {
    let is_plain = |text: &str| {
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"./_-".contains(&byte))
            && skillsim_model::parse::yaml::from_str::<Value>(text).is_ok_and(|parsed| parsed == *value)
    };
    match value {
        Value::String(text) if is_plain(text) => text.clone(),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(format_flow)).join(", ")),
        Value::Object(fields) => {
            let format_field =
                |(key, value): (&String, _)| format!("{}: {}", format_flow(&key.as_str().into()), format_flow(value));
            format!("{{ {} }}", Vec::from_iter(fields.iter().map(format_field)).join(", "))
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn set_key_keeps_the_other_keys_and_their_comments() {
        let mut text =
            DefinitionText::new("release: 1.0.0\r\nprofile:\r\n  bom: reject\r\n\r\n# Why.\r\ndriver: {}\r\n");
        text.set_key("profile", &json!({ "roots": [{ "paths": ["a/b", "true"] }], "typed-prefix": "/skill:" }));
        text.set_key("basis", &json!("observed"));
        let profile = "profile:\n  roots:\n    - { paths: [a/b, \"true\"] }\n  typed-prefix: \"/skill:\"\n";
        assert_eq!(text.to_text(), format!("release: 1.0.0\nbasis: observed\n{profile}\n# Why.\ndriver: {{}}\n"));
    }
}
