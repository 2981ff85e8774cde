//! What a path in a scenario's tree holds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillsim_model::types::is_default;

use super::{OrderedMap, TextOr};

/// One of the words `skill`, `command`, `agent`, `instructions`, `folder`, `repository` and `gone`; any other text as a
/// file's contents; a list as a file's lines; or a [`Spec`].
pub type Entry = TextOr<Box<Spec>>;

/// The long form of an entry. Give one of its keys, or `body` with `skill` or `front`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spec {
    /// A skill, command or agent file with these frontmatter keys beside the usual ones. `~` takes a key out.
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<OrderedMap<Value>>,
    /// A skill, command or agent file with exactly this between its fences.
    #[serde(rename = "front", skip_serializing_if = "is_default")]
    pub frontmatter: Option<String>,
    /// What follows the marker in the body.
    #[serde(skip_serializing_if = "is_default")]
    pub body: Option<String>,
    /// A file with exactly these contents.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<String>,
    /// A file with this value as JSON.
    #[serde(skip_serializing_if = "is_default")]
    pub json: Option<Value>,
    /// A symlink. A relative target starts at the symlink's own directory.
    #[serde(rename = "link", skip_serializing_if = "is_default")]
    pub symlink: Option<String>,
    /// A linked git worktree of the repository at this path.
    #[serde(skip_serializing_if = "is_default")]
    pub worktree: Option<String>,
}

impl From<Spec> for Entry {
    fn from(spec: Spec) -> Self {
        Self::Map(Box::new(spec))
    }
}
