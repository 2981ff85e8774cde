//! `{{placeholder}}` substitution in the strings of a driver definition.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

use crate::drivers::parse::compile_regex;

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| compile_regex(r"\{\{([\w -]+)\}\}"));

/// Pairs of a placeholder's name and its value.
pub type Bindings<'a> = [(&'a str, &'a str)];

pub fn find_placeholders(template: &str) -> impl Iterator<Item = &str> {
    PLACEHOLDER.captures_iter(template).map(|captures| captures.extract::<1>().1[0])
}

/// Substitutes in one pass, so that a value which contains `{{…}}` stays literal.
pub fn render_text(template: &str, bindings: &Bindings) -> String {
    let substitute = |captures: &Captures| {
        bindings.iter().find(|(name, _)| *name == &captures[1]).map_or(&captures[0], |(_, value)| *value).to_owned()
    };
    PLACEHOLDER.replace_all(template, substitute).into_owned()
}

/// Substitutes in every string and key of `template`.
pub fn render_json(template: &Value, bindings: &Bindings) -> Value {
    match template {
        Value::String(text) => render_text(text, bindings).into(),
        Value::Array(items) => items.iter().map(|item| render_json(item, bindings)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (render_text(key, bindings), render_json(value, bindings))).collect()
        }
        other => other.clone(),
    }
}
