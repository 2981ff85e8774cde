//! A self-contained page, which its scripts render from the embedded JSON.

use serde_json::{Value, json};

use super::Comparison;
use crate::compatibility::CompatibilityTable;

/// The page's first view is `table`. With `comparison`, it has a second.
pub fn format_page(table: &CompatibilityTable, comparison: Option<&Comparison>) -> String {
    // JSON has `<` only in strings, where this escape keeps it from ending the element.
    let escape_json = |value: Value| value.to_string().replace('<', "\\u003c");
    format!(
        include_str!("page/page.html"),
        style = include_str!("page/style.css"),
        table = escape_json(json!(table)),
        data = escape_json(json!(comparison)),
        script = include_str!("page/script.js"),
    )
}
