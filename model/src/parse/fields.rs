//! The frontmatter keys and repairs that several clients treat alike.

use std::sync::LazyLock;

use regex::Regex;

use super::yaml::YamlError;
use super::{Sections, Value};
use crate::types::text::{is_word_character, trim_js};
use crate::types::{Frontmatter, FrontmatterError, FrontmatterIssue, SkipReason};

/// What a client does with white space around a description, and with an empty name or description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whitespace {
    /// The description is trimmed, and an empty value counts as missing.
    Trim,
    Keep,
}

/// Reads `name` and `description` if they are strings, and the two invocation flags.
pub fn read_common_fields(fields: &Value, whitespace: Whitespace) -> Frontmatter {
    let is_present = |text: &&str| whitespace == Whitespace::Keep || !text.is_empty();
    let description = fields.get_text("description");
    let description = description.map(|text| if whitespace == Whitespace::Trim { trim_js(text) } else { text });
    let description = description.filter(is_present);
    let is_false = |value: &Value| {
        value.is_scalar() && ["false", "no", "off", "0"].contains(&trim_js(&value.to_text()).to_lowercase().as_str())
    };
    Frontmatter {
        name: fields.get_text("name").filter(is_present).map(str::to_owned),
        is_name_text: fields.get_text("name").is_some(),
        description: description.unwrap_or_default().to_owned(),
        has_description: description.is_some(),
        disables_model: fields.get("disable-model-invocation").is_some_and(is_true),
        disables_user: fields.get("user-invocable").is_some_and(is_false),
        ..Frontmatter::default()
    }
}

/// Whether `value` is `true`, quoted or not.
pub fn is_true(value: &Value) -> bool {
    *value == Value::Bool(true) || value.as_str() == Some("true")
}

/// `name` or `description`, if its value is a string in YAML 1.2 but not in YAML 1.1.
pub fn find_yaml_1_1_scalar(yaml: &str) -> Option<&'static str> {
    static YAML_1_1_SCALAR: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?mR)^(?:name|description): +(?:0[0-7]+|[1-9][0-9_]*[0-9]|[0-9]{4}-[0-9]{2}-[0-9]{2}) *$")
            .expect("a fixed pattern")
    });
    YAML_1_1_SCALAR.find(yaml).map(|line| if line.as_str().starts_with("name") { "name" } else { "description" })
}

pub fn find_duplicate_key(fields: &Value) -> Option<&str> {
    let Value::Map(entries) = fields else { return None };
    let mut keys: Vec<_> = entries.iter().map(|(key, _)| key.as_str()).collect();
    keys.sort_unstable();
    keys.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

/// The fields in `parsed`, or else those that `repair_yaml` recovers, with the error that it repaired.
/// A repeated key is an error either way.
pub fn accept_or_repair(
    sections: &Sections,
    parsed: Result<Value, YamlError>,
    repair_yaml: impl FnOnce() -> Option<Value>,
) -> Result<(Value, Option<FrontmatterIssue>), SkipReason> {
    let (fields, issue) = match parsed.map_err(|error| sections.locate_error(error)) {
        Ok(fields) => (fields, None),
        Err(SkipReason::InvalidFrontmatter(error)) => match repair_yaml() {
            Some(fields) => (fields, Some(FrontmatterIssue { error, is_repaired: true })),
            None => return Err(error.into()),
        },
        Err(reason) => return Err(reason),
    };
    match find_duplicate_key(&fields) {
        Some(key) => Err(FrontmatterError::DuplicateKey { line: sections.line_offset + 1, key: key.to_owned() }.into()),
        None => Ok((fields, issue)),
    }
}

/// Rewrites each top-level value that contains a colon as a block scalar. A key with a hyphen is not recognised.
pub fn repair_as_block_scalars(yaml: &str) -> String {
    let is_key =
        |key: &str| key.starts_with(|first: char| !first.is_ascii_digit()) && key.chars().all(is_word_character);
    let repair_line = |line: &str| {
        let entry = line.split_once(':').map(|(key, value)| (key.trim_end(), trim_js(value)));
        match entry.filter(|(key, value)| is_key(key) && value.contains(':') && !value.starts_with(['"', '\''])) {
            Some((key, value)) => format!("{key}: |-\n  {value}\n"),
            None => format!("{line}\n"),
        }
    };
    yaml.lines().map(repair_line).collect()
}

/// Whether the choice of [`Whitespace`] changes what [`read_common_fields`] gives for `fields`.
pub fn depends_on_whitespace(fields: &Value) -> bool {
    fields.get_text("name") == Some("")
        || fields.get_text("description").is_some_and(|text| text.is_empty() || trim_js(text) != text)
}
