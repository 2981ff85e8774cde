//! Reading settings files, with a record of each file and its error.

use serde_json::Value;

use crate::fs::{AbsolutePath, FileSystem};
use crate::rules::RuleId;
use crate::types::{SettingsError, SettingsFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsSyntax {
    Json,
    /// JSON in a file with no byte order mark.
    StrictJson,
    /// JSON with comments, in a file with no byte order mark.
    CommentedJson,
    /// JSON with comments and trailing commas.
    Jsonc,
    Toml,
}

impl SettingsSyntax {
    pub fn parse(self, text: &str) -> Result<Value, SettingsError> {
        let create_error = |line, message: String| SettingsError::Syntax { line, message };
        match self {
            Self::Json | Self::StrictJson => {
                serde_json::from_str(text).map_err(|error| create_error(error.line(), error.to_string()))
            }
            Self::Jsonc | Self::CommentedJson => {
                let options =
                    jsonc_parser::ParseOptions { allow_trailing_commas: self == Self::Jsonc, ..JSONC_OPTIONS };
                jsonc_parser::parse_to_serde_value(text, &options)
                    .map_err(|error| create_error(error.line_display(), error.kind().to_string()))
            }
            Self::Toml => toml::from_str(text).map_err(|error| {
                let prefix = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
                create_error(prefix.iter().filter(|byte| **byte == b'\n').count() + 1, error.message().to_owned())
            }),
        }
    }
}

const JSONC_OPTIONS: jsonc_parser::ParseOptions = jsonc_parser::ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_extended_string_escapes: false,
    allow_non_finite_numbers: false,
};

/// Reads the settings at `path`, which `rule` has the client read. If the file exists, it is added to `files`.
pub fn read_settings_file(
    fs: &dyn FileSystem,
    path: &AbsolutePath,
    syntax: SettingsSyntax,
    rule: RuleId,
    files: &mut Vec<SettingsFile>,
) -> Option<Value> {
    let has_bom = fs.read_file(path, 3).ok()?.bytes == "\u{feff}".as_bytes();
    let result = match syntax {
        SettingsSyntax::StrictJson | SettingsSyntax::CommentedJson if has_bom => {
            Err(SettingsError::Syntax { line: 1, message: "the file starts with a byte order mark".into() })
        }
        _ => fs.read_text(path).ok_or(SettingsError::TooLarge).and_then(|text| syntax.parse(&text)),
    };
    files.push(SettingsFile { path: path.to_owned(), rule, error: result.as_ref().err().cloned() });
    result.ok()
}

/// The strings of a JSON string or array.
pub fn list_strings(value: &Value) -> impl Iterator<Item = &str> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
}

#[cfg(test)]
mod tests {
    use super::SettingsSyntax::Jsonc;

    #[test]
    fn jsonc_keeps_comment_markers_inside_strings() {
        let parsed = Jsonc.parse("{ // one\n \"a\": \"x//y,]\\\"\", /* two */ \"b\": [1, /* three */ ], }");
        assert_eq!(parsed, Ok(serde_json::json!({ "a": "x//y,]\"", "b": [1] })));
    }

    #[test]
    fn jsonc_comment_separates_tokens() {
        assert!(Jsonc.parse("{\"a\": 1/**/2}").is_err());
    }
}
