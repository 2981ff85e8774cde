//! Whatever changes how a skill loads in a way that its author is unlikely to want.

mod detection;
mod upload;

pub use detection::find_problems;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use skillsim_model::{AbsolutePath, AbsolutePathBuf};
pub use upload::{UPLOAD_DESTINATIONS, UploadDestination};

use crate::cause::Cause;
use crate::message::Message;

/// An error or a warning is a problem, which fails a scan. A note is only reported, and `off` is not even that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
    Off,
}

/// In order of severity, highest first. It displays as its id.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ProblemKind {
    RejectedConfig,
    LostGuard,
    HiddenCopy,
    LostMetadata,
    NotLoaded,
    IgnoredGuard,
    MisspelledKey,
    IgnoredSetting,
    MissingReference,
    Missed,
    ListedTwice,
    OverBudget,
    PersonalOnly,
    Upload,
    NotAnalysed,
}

impl ProblemKind {
    pub fn default_severity(self) -> Severity {
        match self {
            Self::RejectedConfig
            | Self::LostGuard
            | Self::HiddenCopy
            | Self::LostMetadata
            | Self::NotLoaded
            | Self::Upload => Severity::Error,
            _ => Severity::Warning,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::RejectedConfig => "The client rejects a whole settings file or manifest",
            Self::IgnoredGuard => "A skill that only users may invoke is offered to this client's model",
            Self::MisspelledKey => "A frontmatter key is a near miss of one that the client knows",
            Self::IgnoredSetting => "A setting has no effect",
            Self::MissingReference => "A setting names something that does not exist",
            Self::LostGuard => "`disable-model-invocation` is set and has no effect",
            Self::HiddenCopy => "Another skill shadows this one's name",
            Self::LostMetadata => "The skill loads without some of its frontmatter",
            Self::NotLoaded => "A file in one of the client's skills directories does not load",
            Self::Missed => "The skill is in a directory that this client does not read",
            Self::ListedTwice => "The client keeps two skills under one name",
            Self::OverBudget => "The skill's description does not fit the listing's budget",
            Self::PersonalOnly => "Cloud sessions will not have this skill",
            Self::Upload => "An upload or a validator would refuse the skill",
            Self::NotAnalysed => "The file exceeds one of skillsim's own limits",
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    pub kind: ProblemKind,
    pub severity: Severity,
    pub path: AbsolutePathBuf,
    pub line: Option<usize>,
    /// It omits `path`, so that problems with one cause have one message.
    pub message: Message,
    /// What the problem has in common with others whose `message` differs, such as the directory that they are in.
    #[serde(skip)]
    pub summary: Option<Message>,
    #[serde(rename = "remedy")]
    pub suggested_fix: Option<Message>,
    /// The clients that have the problem or, for an upload rule, its vendor.
    pub clients: Vec<&'static str>,
    pub rules: Vec<&'static str>,
}

impl Problem {
    /// The location of `cause`, if it has one, is in the file at `path`.
    fn new(kind: ProblemKind, client: &'static str, path: &AbsolutePath, cause: Cause) -> Self {
        Self {
            kind,
            severity: kind.default_severity(),
            path: path.to_owned(),
            line: cause.location.map(|location| location.line),
            message: cause.message,
            summary: None,
            suggested_fix: cause.suggested_fix,
            clients: vec![client],
            rules: Vec::new(),
        }
    }
}
