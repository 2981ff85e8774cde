//! The `driver` section of a client definition.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use skillsim_model::Release;
use skillsim_model::fs::strip_bom;
use skillsim_model::parse::yaml::{self, YamlError};

use super::validate::{ValidationError, validate_driver};
use crate::drivers::stub::ApiDialect;

#[derive(Debug, thiserror::Error)]
pub enum DefinitionError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: std::io::Error },
    #[error("{}:{}: {cause}", path.display(), cause.line)]
    Yaml { path: PathBuf, cause: YamlError },
    #[error("{}:{line}: {cause}", path.display())]
    Invalid { path: PathBuf, line: usize, cause: ValidationError },
}

/// The keys of a client definition that its driver needs. The model reads and validates the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DriverFile {
    /// The release that is installed by default.
    #[serde(deserialize_with = "deserialize_from_str")]
    pub release: Release,
    /// `None` for a client that is only modelled.
    pub driver: Option<DriverDefinition>,
}

impl DriverFile {
    pub fn load(path: &Path) -> Result<Self, DefinitionError> {
        let text = std::fs::read_to_string(path).map_err(|cause| DefinitionError::Read { path: path.into(), cause })?;
        Self::parse(path, &text)
    }

    /// `path` names the file in errors, and is the base of a relative `driver.package.directory`.
    pub fn parse(path: &Path, text: &str) -> Result<Self, DefinitionError> {
        let text = strip_bom(text);
        let mut definition: Self =
            yaml::from_str(text).map_err(|cause| DefinitionError::Yaml { path: path.into(), cause })?;
        if let Some(driver) = &mut definition.driver {
            validate_driver(driver).map_err(|cause| DefinitionError::Invalid {
                path: path.into(),
                line: cause.find_line(text),
                cause,
            })?;
            driver.package.directory =
                driver.package.directory.as_ref().map(|directory| path.with_file_name(directory));
        }
        Ok(definition)
    }
}

/// How to install, launch and observe a command-line client.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DriverDefinition {
    pub package: PackageDefinition,
    /// The executable, relative to `node_modules`, the virtual environment or `package.directory`. `{{platform}}` is
    /// the host platform, such as `linux-x64`.
    pub executable: String,
    /// The arguments that send one user message, `{{prompt}}`, without any dialog.
    pub args: Vec<String>,
    /// The client's environment variables, besides `HOME`, `PATH` and `TMPDIR`.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// Configuration files by path, which starts with `~/`. A mapping is merged into the file: as TOML if the path
    /// ends in `.toml`, and otherwise as JSON. A string replaces the file.
    #[serde(default)]
    pub files: BTreeMap<String, Value>,
    #[serde(default)]
    pub api: ApiDialect,
    #[serde(default)]
    pub listing: ListingDefinition,
    #[serde(default)]
    pub invocation: InvocationDefinition,
    /// The maximum number of LLM requests in one turn. A client that sends more is stopped with an error.
    #[serde(default = "get_default_max_requests")]
    pub max_requests: usize,
}

impl DriverDefinition {
    pub fn validate_fields(&self) -> Result<(), ValidationError> {
        validate_driver(self)
    }
}

fn get_default_max_requests() -> usize {
    20
}

/// Where the client comes from: exactly one of `npm`, `pypi` and `directory`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PackageDefinition {
    /// The name of an npm package. It may contain `{{platform}}`.
    pub npm: Option<String>,
    /// The name of a PyPI package.
    pub pypi: Option<String>,
    /// A local build or virtual environment, relative to the definition file.
    pub directory: Option<PathBuf>,
    /// With `pypi`: the Python version, such as `"3.12"`. The default is that of `python3`.
    pub python: Option<String>,
    /// With `pypi`: further requirements to install.
    #[serde(default)]
    pub with: Vec<String>,
    /// With `pypi`: dependencies to leave out because they have no wheel, each as `name==version`.
    #[serde(default)]
    pub without: Vec<String>,
}

/// How to find the skills that an LLM request lists. The patterns are applied to every string in the request.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListingDefinition {
    /// Matches the text that contains the entries: its first group, or else the whole match. Without it, only entries
    /// with a marker in their description count.
    pub section: Option<Pattern>,
    /// Matches one entry, with the group `name` and optionally `description` and `path`. The default matches
    /// `<name>`, `<description>` and `<location>` elements, and `- name: description` lines.
    pub entry: Option<Pattern>,
}

/// How the user and the LLM invoke a skill.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct InvocationDefinition {
    /// The text before a skill's name in a user message, such as `/skill:`. It replaces a scenario's leading `/`.
    pub user_prefix: Option<String>,
    /// The tool call with which the LLM loads a skill.
    pub tool: Option<ToolDefinition>,
    /// Matches the start of any text that the client appends to a skill's body.
    pub body_end: Option<Pattern>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolDefinition {
    pub name: String,
    /// The tool's parameters. Strings may contain `{{name}}`, `{{args}}`, and `{{path}}` from the skill's listing entry.
    pub input: BTreeMap<String, Value>,
}

/// A regular expression in the syntax of Rust's `regex` crate.
#[derive(Clone, Debug, JsonSchema)]
pub struct Pattern(#[schemars(with = "String")] pub Regex);

impl Serialize for Pattern {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.as_str())
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_from_str(deserializer).map(Self)
    }
}

/// Parses inside a visitor, so that an error has the line of the value and not that of the enclosing mapping.
fn deserialize_from_str<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    struct StrVisitor<T>(PhantomData<T>);

    impl<T: FromStr<Err: Display>> de::Visitor<'_> for StrVisitor<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }
    deserializer.deserialize_str(StrVisitor(PhantomData))
}
