//! The types that a client requires of the values in a settings file or manifest.

use memchr::memmem;
use serde_json::Value;

#[derive(Clone, Copy, Debug)]
pub enum Schema {
    Any,
    /// A value that matches each of these.
    All(&'static [Self]),
    Boolean,
    Text,
    Number,
    /// An integer of at least this value.
    Integer(i64),
    Array(&'static Self),
    /// An object. Each entry has keys, separated by spaces, and their schema. The key `*` stands for every other key.
    Object(&'static [(&'static str, Self)]),
    /// The schema of a key that its object must have.
    Required(&'static Self),
    Nullable(&'static Self),
    /// A value that satisfies a predicate, and a description of such values.
    Matching(fn(&Value) -> bool, &'static str),
    /// The first schema for an object, and the second for any other value.
    ObjectOr(&'static Self, &'static Self),
}

/// A value that does not match its schema.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// An array index is a decimal string.
    pub key_path: Vec<String>,
    /// What the value must be, such as "a boolean".
    pub expected: &'static str,
}

impl Schema {
    /// The first part of `value` that does not match.
    pub fn find_violation(&self, value: &Value) -> Option<Violation> {
        let find_below = |key: &str, schema: &Self, value| {
            let mut violation = schema.find_violation(value)?;
            violation.key_path.insert(0, key.to_owned());
            Some(violation)
        };
        let (is_valid, expected) = match (*self, value) {
            (Self::Any, _) | (Self::Nullable(_), Value::Null) => return None,
            (Self::All(schemas), _) => return schemas.iter().find_map(|schema| schema.find_violation(value)),
            (Self::Required(schema) | Self::Nullable(schema), _)
            | (Self::ObjectOr(schema, _), Value::Object(_))
            | (Self::ObjectOr(_, schema), _) => return schema.find_violation(value),
            (Self::Array(schema), Value::Array(items)) => {
                return items.iter().enumerate().find_map(|(index, item)| find_below(&index.to_string(), schema, item));
            }
            (Self::Object(fields), Value::Object(entries)) => {
                let find_field = |key: &str| fields.iter().find(|(keys, _)| has_word(keys, key));
                let present = entries.iter().filter_map(|(key, value)| {
                    Some((key.as_str(), &find_field(key).or_else(|| find_field("*"))?.1, value))
                });
                let missing = fields
                    .iter()
                    .filter(|(key, schema)| matches!(schema, Self::Required(_)) && !entries.contains_key(*key))
                    .map(|(key, schema)| (*key, schema, &Value::Null));
                return present.chain(missing).find_map(|(key, schema, value)| find_below(key, schema, value));
            }
            (Self::Array(_), _) => (false, "an array"),
            (Self::Object(_), _) => (false, "a map"),
            (Self::Boolean, _) => (value.is_boolean(), "a boolean"),
            (Self::Text, _) => (value.is_string(), "a string"),
            (Self::Number, _) => (value.is_number(), "a number"),
            (Self::Integer(min), _) => {
                let expected = match min {
                    ..0 => "an integer",
                    0 => "a non-negative integer",
                    1.. => "a positive integer",
                };
                (value.as_i64() >= Some(min), expected)
            }
            (Self::Matching(is_match, expected), _) => (is_match(value), expected),
        };
        (!is_valid).then(|| Violation { key_path: Vec::new(), expected })
    }
}

/// Whether `value` is one of the strings in `choices`, which spaces separate.
pub fn is_one_of(value: &Value, choices: &str) -> bool {
    value.as_str().is_some_and(|choice| has_word(choices, choice))
}

/// Whether `word` is one of `words`, which spaces separate. A long list is searched faster than it is split.
fn has_word(words: &str, word: &str) -> bool {
    let is_boundary = |index: usize| words.as_bytes().get(index).is_none_or(|byte| *byte == b' ');
    let is_whole = |start: usize| is_boundary(start.wrapping_sub(1)) && is_boundary(start + word.len());
    words.contains(word) && !word.contains(' ') && memmem::find_iter(words.as_bytes(), word).any(is_whole)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Schema::{self, Array, Boolean, Integer, Object, Required, Text};

    #[test]
    fn violation_has_the_key_path_of_the_value() {
        const ENTRY: Schema = Object(&[("enabled", Required(&Boolean)), ("name path", Text)]);
        let schema = Object(&[("entries", Array(&ENTRY)), ("*", Integer(1))]);
        let find = |value| schema.find_violation(&value).map(|found| (found.key_path.join("."), found.expected));
        assert_eq!(find(json!({ "entries": [{ "enabled": true, "unknown": 1 }], "size": 1 })), None);
        assert_eq!(find(json!({ "entries": [{ "name": "a" }] })), Some(("entries.0.enabled".into(), "a boolean")));
        assert_eq!(find(json!({ "entries": [{ "path": 1 }] })), Some(("entries.0.path".into(), "a string")));
        assert_eq!(find(json!({ "size": 0 })), Some(("size".into(), "a positive integer")));
    }
}
