//! Recognizes the kind of an existing file, so that an output only replaces a file of its own kind.

use regex::Regex;
use serde_json::Value;

use super::Header;

/// For skillsim's own JSON formats, the string is the value of the `kind` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum FileKind {
    Baseline,
    ScanBaseline,
    FuzzBaseline,
    Trace,
    Run,
    Scenario,
    #[strum(serialize = "client definition")]
    Definition,
    Badge,
    #[strum(serialize = "JUnit XML")]
    Junit,
    #[strum(serialize = "SARIF")]
    Sarif,
    #[strum(serialize = "SVG")]
    Plot,
}

impl FileKind {
    /// Whether a run merges its entries into the existing file, which its reader must therefore accept.
    pub(super) fn is_merged(self) -> bool {
        matches!(self, Self::Baseline | Self::ScanBaseline | Self::FuzzBaseline | Self::Trace)
    }

    pub(crate) fn matches_text(self, text: &str) -> bool {
        let is_match = |pattern: &str| Regex::new(pattern).expect("the pattern is valid").is_match(text);
        let has_root_element = |name: &str| is_match(&format!(r"\A\s*(<\?xml[^>]*>\s*)?<{name}[\s>/]"));
        let has_yaml_key = |key: &str| is_match(&format!(r#"(?m)^"?{key}"? *:"#));
        let has_json_keys = |keys: [&str; 2]| {
            serde_json::from_str::<Value>(text).is_ok_and(|json| keys.iter().all(|key| json.get(key).is_some()))
        };
        match self {
            Self::Baseline | Self::ScanBaseline | Self::FuzzBaseline | Self::Trace | Self::Run => {
                serde_json::from_str::<Header>(text).is_ok_and(|header| header.kind.as_deref() == Some(self.into()))
            }
            Self::Scenario => has_yaml_key("client") && has_yaml_key("steps"),
            Self::Definition => has_yaml_key("id") && has_yaml_key("release"),
            Self::Badge => has_json_keys(["schemaVersion", "message"]),
            Self::Sarif => has_json_keys(["version", "runs"]),
            Self::Junit => has_root_element("testsuites?"),
            Self::Plot => has_root_element("svg"),
        }
    }
}
