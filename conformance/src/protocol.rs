//! The adapter protocol: one JSON object per line, with requests on the adapter's stdin and replies on its stdout.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use skillsim_model::types::{LaunchOptions, SessionEnvironment, is_default};
use skillsim_model::{Event, Release};

use crate::Result;
use crate::capability::Capabilities;

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Request {
    /// Answered by a [`Welcome`].
    Hello(Hello),
    /// Answered by a [`Report`].
    Start(Box<Start>),
    /// Answered by a [`Report`].
    Event { event: Event },
    /// Not answered: the adapter exits.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hello {
    pub protocol: u32,
    /// The client whose rules apply, and its release.
    pub client: String,
    pub release: Release,
    /// Whether the session will be interactive.
    pub terminal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Welcome")]
pub struct HelloResponse {
    pub protocol: u32,
    /// The implementation's name and version, for reports.
    pub name: String,
    pub capabilities: Capabilities,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Start {
    #[serde(flatten)]
    pub place: SessionEnvironment,
    pub options: LaunchOptions,
    /// The only skill root, in a scenario that requires only parsing or scanning.
    pub skills_root: Option<String>,
    /// The `SKILL.md` files in `skills_root`, in a scenario that requires only parsing.
    pub skill_files: Vec<String>,
    /// The directories that the user has trusted. Unless the session is `untrusted`: `cwd`, the targets of `cd` and
    /// `add-dir` events and, with a terminal, those of `add-dirs` that are inside a repository.
    pub trusted: Vec<String>,
    /// The capabilities that this session requires.
    pub needs: Capabilities,
}

/// The current state of the session. An adapter sets the fields of its capabilities, and omits the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Report {
    /// The skills that loaded, from an implementation that declares neither `menu` nor `listing`.
    #[serde(skip_serializing_if = "is_default")]
    pub loaded: Vec<Entry>,
    /// The skills that are offered to the user.
    #[serde(skip_serializing_if = "is_default")]
    pub menu: Vec<Entry>,
    /// The skills that are listed to the model.
    #[serde(skip_serializing_if = "is_default")]
    pub listing: Vec<Entry>,
    /// The bodies that this event sent to a model.
    #[serde(skip_serializing_if = "is_default")]
    pub ran: Vec<String>,
    /// A skill was invoked, and not sent because its text is in the conversation already.
    #[serde(skip_serializing_if = "is_default")]
    pub already_loaded: bool,
    /// The qualified names that the model was pointed to.
    #[serde(skip_serializing_if = "is_default")]
    pub variants: Vec<String>,
    /// Whether the turn's shell command ran without a permission prompt.
    #[serde(skip_serializing_if = "is_default")]
    pub shell_allowed: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub agents: Vec<Entry>,
    /// The texts in the conversation that hold skill bodies or instruction files.
    #[serde(skip_serializing_if = "is_default")]
    pub context: Vec<String>,
    /// The error that aborted the whole load, such as an exception on one invalid file. Unlike an `error` reply, it is
    /// evaluated as the implementation's behavior. In the reply to `start`, it applies to every step.
    #[serde(skip_serializing_if = "is_default")]
    pub aborted: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    /// In a listing, omitted if the model gets only the name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// The skill's file or directory, which identifies the copy if there is no description.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Option<String>,
    /// The directory that the model is told the skill applies to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub applies_to: Option<String>,
}

impl Entry {
    pub fn new(name: impl Into<String>, description: Option<impl Into<String>>) -> Self {
        Self { name: name.into(), description: description.map(Into::into), ..Self::default() }
    }
}

/// The reply of an adapter that cannot continue.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    pub error: String,
}

/// The reason that a line of an adapter's output is not the expected reply. `line` and `cause` are truncated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplyError {
    #[error("the adapter says: {message}")]
    AdapterFailure { message: String },
    #[error("bad reply (it is not a JSON object): {line}")]
    NotAnObject { line: String },
    #[error("bad reply (the JSON is incomplete): {line}")]
    IncompleteJson { line: String },
    #[error("bad reply (it is a request, with the unknown field `op`): {line}")]
    EchoedRequest { line: String },
    #[error("bad reply ({cause}): {line}")]
    Invalid { cause: String, line: String },
}

/// Parses one line of an adapter's output.
pub fn parse_reply<T: DeserializeOwned>(line: &str) -> Result<T> {
    let json = skillsim_model::fs::strip_bom(line);
    let line = truncate_text(json.trim_end(), 120);
    // The derived deserializers would also accept an array.
    if !json.trim_start().starts_with('{') {
        return Err(ReplyError::NotAnObject { line }.into());
    }
    let classify_error = |error: serde_json::Error| match serde_json::from_str(json) {
        Ok(Failure { error }) => ReplyError::AdapterFailure { message: truncate_text(&error, 2000) },
        Err(_) if error.is_eof() => ReplyError::IncompleteJson { line },
        Err(_) if serde_json::from_str::<Request>(json).is_ok() => ReplyError::EchoedRequest { line },
        Err(_) => ReplyError::Invalid { cause: truncate_text(&error.to_string(), 300), line },
    };
    Ok(serde_json::from_str(json).map_err(classify_error)?)
}

pub(crate) fn truncate_text(text: &str, max_char_count: usize) -> String {
    text.char_indices().nth(max_char_count).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// Returns the schema of every line of the protocol, in either direction.
pub fn generate_json_schema() -> serde_json::Value {
    #[derive(JsonSchema)]
    #[serde(untagged)]
    #[expect(dead_code, reason = "only its schema is used")]
    enum Line {
        Request(Request),
        HelloResponse(HelloResponse),
        Report(Report),
        Failure(Failure),
    }
    schemars::schema_for!(Line).to_value()
}
