//! The scenario format as people write it. [`crate::plan`] turns it into a validated plan.

mod entry;
mod shapes;
mod step;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use skillsim_model::LaunchOptions;
use skillsim_model::fs::strip_bom;
use skillsim_model::parse::yaml;
use skillsim_model::types::is_default;

pub use entry::{Entry, Spec};
pub use shapes::{OrderedMap, TextOr};
pub use step::{AnyOf, Command, Step, Values};

use crate::plan::ValidationError;

pub const FORMAT: u32 = 1;

/// A small filesystem, the actions in a session on it, and the expected results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Scenario {
    /// The version of the scenario format. 1 if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub format: Option<u32>,
    pub title: String,
    /// The client whose rules apply, such as `claude-code`. With a list, the scenario runs once for each.
    #[serde(deserialize_with = "deserialize_clients")]
    #[schemars(with = "ClientIds")]
    pub client: String,
    /// The expectations are what the model predicted for a captured tree. They cite no rule, and so cover none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub snapshot: bool,
    /// The releases to run on, such as `>=2.1.246`. The ranges of the cited rules narrow it further.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Option<String>")]
    pub versions: Option<semver::VersionReq>,
    /// The menu and the listing may have only the names that a step expects there, `controls`, `others` and bundled skills.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exact: bool,
    /// The names of valid skills, each of which must be in the menu or the listing after some step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub controls: Vec<String>,
    /// With `exact`, further names that the menu and the listing may have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: Vec<String>,
    /// The capability that running this scenario requires. By default, the least that its contents allow.
    #[serde(default, rename = "takes", skip_serializing_if = "is_default")]
    pub required_capability: Option<RequiredCapability>,
    /// The directory that the client starts in. The repository by default.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cwd: Option<String>,
    /// `/repo` is a plain directory, not a git repository.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_git: bool,
    /// The filesystem ignores letter case, as is usual on macOS and Windows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignore_case: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub launch: LaunchOptions,
    /// A real directory, relative to the scenario's file, to use as the repository. It is never written: `tree` and the
    /// steps change an overlay or a copy.
    #[serde(default, rename = "folder", skip_serializing_if = "is_default")]
    pub directory: Option<String>,
    /// Paths are relative to the repository; `~/` is home and `/` is the fixture's root. `{1..9}` makes copies.
    #[serde(default)]
    pub tree: OrderedMap<Entry>,
    pub steps: Vec<Step>,
}

/// How much of a client a scenario is about, so that a library that does less is evaluated on what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Reach")]
pub enum RequiredCapability {
    /// Reading each `SKILL.md` of one skills directory by itself.
    Parsing,
    /// Finding the skills in one skills directory.
    Scanning,
    #[default]
    Discovery,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a client's name, or a list of them")]
enum ClientIds {
    One(String),
    Several(Vec<String>),
}

/// Joins a list with commas, as on the command line.
fn deserialize_clients<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(match ClientIds::deserialize(deserializer)? {
        ClientIds::One(id) => id,
        ClientIds::Several(ids) => ids.join(","),
    })
}

/// Why a scenario was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {kind}")]
pub struct Error {
    pub file: String,
    pub line: usize,
    pub kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error(transparent)]
    Syntax(yaml::YamlError),
    #[error("this is scenario format {0}, and this skillsim reads format {FORMAT}")]
    UnsupportedFormat(u32),
    #[error(transparent)]
    Invalid(#[from] ValidationError),
}

impl Scenario {
    pub fn parse(file: &str, text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<u32>,
        }
        let text = strip_bom(text);
        let parsed = yaml::from_str::<Self>(text);
        // A newer format is named as the cause, ahead of whatever key of it is unknown here.
        let format = match &parsed {
            Ok(scenario) => scenario.format,
            Err(_) => yaml::from_str::<Header>(text).ok().and_then(|header| header.format),
        };
        let error = |line, kind| Error { file: file.to_owned(), line, kind };
        match format {
            None | Some(FORMAT) => parsed.map_err(|cause| error(cause.line, ErrorKind::Syntax(cause))),
            Some(other) => Err(error(find_line(text, "format"), ErrorKind::UnsupportedFormat(other))),
        }
    }

    pub fn to_yaml(&self) -> String {
        yaml::to_string(self)
    }

    pub fn json_schema() -> serde_json::Value {
        schemars::schema_for!(Self).to_value()
    }
}

/// The first line on which `word` stands whole, outside titles and comments. The parser keeps no positions.
pub(crate) fn find_line(text: &str, word: &str) -> usize {
    let is_edge = |next: Option<char>| next.is_none_or(|next| " \t\r\"':,[]{}".contains(next));
    let has_word = |line: &str| {
        !line.starts_with("title:")
            && !line.trim_start().starts_with('#')
            && line.match_indices(word).any(|(at, _)| {
                is_edge(line[..at].chars().next_back()) && is_edge(line[at + word.len()..].chars().next())
            })
    };
    text.lines().position(has_word).map_or(1, |index| index + 1)
}
