//! Why a scenario that parses cannot be run.

use skillsim_model::clients::TargetError;

use crate::template::TemplateError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValidationError {
    #[error("{0}")]
    UnknownClient(TargetError),
    #[error("no step expects anything, so the scenario cannot fail")]
    NoExpectations,
    #[error("`folder` is relative to the scenario's file, so only a scenario in a file can have it")]
    DirectoryWithoutFile,
    #[error("`folder` must be an existing directory, and `{0}` is not")]
    MissingHostDirectory(String),
    #[error("a snapshot cites no rule: the model's own output cannot verify the model")]
    RuleInSnapshot,
    #[error("{step_count} steps exceed the limit of {max_step_count}")]
    TooManySteps { step_count: usize, max_step_count: usize },
    #[error("`{0}` leaves the scenario's filesystem")]
    PathOutsideRoot(String),
    #[error("`{path}` leaves the scenario's filesystem: {reserved} belongs to the sandbox")]
    ReservedPath { path: String, reserved: &'static str },
    #[error("`{0}` is too long for a path, or contains a NUL")]
    InvalidPath(String),
    #[error("`{key}` must make between 1 and {max_copy_count} copies")]
    InvalidRange { key: String, max_copy_count: usize },
    #[error("`{0}` is not a directory of the tree")]
    NotADirectory(String),
    #[error("`{0}` already exists: `write` creates a file, and `change` edits one")]
    FileExists(String),
    #[error("`{path}` lies under `{ancestor}`, which is a symlink or a file")]
    ParentNotADirectory { path: String, ancestor: String },
    #[error("`/` is the root of the scenario's filesystem, and cannot be replaced")]
    RootReplaced,
    #[error("`{path}` takes the scenario's files past their limit of {max_mebibytes} MiB")]
    TreeTooLarge { path: String, max_mebibytes: usize },
    #[error("give exactly one of `skill`, `front`, `text`, `json`, `link` and `worktree`")]
    ConflictingEntryKeys,
    #[error(transparent)]
    Template(#[from] TemplateError),
    /// An error in the tree entry with this key.
    #[error("{source}")]
    InEntry { key: String, source: Box<Self> },
    #[error("`{value}` is neither a marked file of the tree nor one of: {}", sentinels.join(", "))]
    UnknownFile { value: String, sentinels: Vec<&'static str> },
    #[error("unknown rule `{id}`: `skillsim rules` lists those of {client}")]
    UnknownRule { id: String, client: &'static str },
    #[error("`rule` must be an id or a list of ids")]
    InvalidRuleList,
    #[error("the step cites `{0}` and expects nothing")]
    RuleWithoutExpectation(&'static str),
    #[error("`actual` may contain only expectations")]
    ActionInActual,
    #[error("`actual` needs a rule that the real client is known to contradict")]
    ActualWithoutDeviation,
    #[error("`others` requires `exact: true`")]
    OthersWithoutExact,
    #[error("`args` requires `call`")]
    ArgumentsWithoutCall,
    /// With the value or key of the step's first action.
    #[error("a step has at most one action: split this one")]
    SeveralActions(String),
}

impl ValidationError {
    /// The key or value in the scenario's text whose line the error is reported at.
    pub fn get_source_token(&self) -> &str {
        match self {
            Self::UnknownClient(_) => "client",
            Self::NoExpectations | Self::TooManySteps { .. } => "steps",
            Self::DirectoryWithoutFile | Self::MissingHostDirectory(_) => "folder",
            Self::RuleInSnapshot | Self::InvalidRuleList => "rule",
            Self::RootReplaced | Self::ConflictingEntryKeys | Self::Template(_) => "tree",
            Self::ActionInActual | Self::ActualWithoutDeviation => "actual",
            Self::OthersWithoutExact => "others",
            Self::ArgumentsWithoutCall => "args",
            Self::RuleWithoutExpectation(id) => id,
            Self::PathOutsideRoot(token)
            | Self::InvalidPath(token)
            | Self::NotADirectory(token)
            | Self::FileExists(token)
            | Self::SeveralActions(token)
            | Self::ReservedPath { path: token, .. }
            | Self::ParentNotADirectory { path: token, .. }
            | Self::TreeTooLarge { path: token, .. }
            | Self::InvalidRange { key: token, .. }
            | Self::InEntry { key: token, .. }
            | Self::UnknownFile { value: token, .. }
            | Self::UnknownRule { id: token, .. } => token,
        }
    }
}
