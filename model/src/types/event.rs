//! The events of a session, and their outcomes.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{SkillDefinition, is_default};
use crate::rules::RuleTrace;

/// An action of the user or the agent. Paths are absolute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    /// No action: the session is only observed.
    Look,
    /// The agent reads a file.
    Read {
        path: String,
    },
    /// The agent writes a new file.
    Write {
        path: String,
    },
    /// The agent searches a file with its search tool.
    Search {
        path: String,
    },
    /// The user mentions a file with `@`.
    Mention {
        path: String,
    },
    /// These paths changed on disk, and the client is given time to detect the change.
    Changed {
        paths: Vec<String>,
    },
    /// The user reloads skills.
    Reload,
    ReloadPlugins,
    /// The user changes the working directory.
    Cd {
        path: String,
    },
    /// The user adds a directory to the session.
    AddDir {
        path: String,
    },
    Clear,
    Compact,
    /// The client restarts with the same launch options.
    Restart,
    /// The user sends a message. The model then calls a skill and tries a shell command, if given, in that order.
    Turn {
        text: String,
        #[serde(default, skip_serializing_if = "is_default")]
        call: Option<Call>,
        #[serde(default, skip_serializing_if = "is_default")]
        shell: Option<String>,
    },
    /// The model starts a subagent.
    Delegate {
        agent: String,
    },
}

/// The model's call of a skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub args: String,
}

impl Event {
    /// Every path in the event, so that a caller can rebase them on another root.
    pub fn paths_mut(&mut self) -> &mut [String] {
        match self {
            Self::Read { path }
            | Self::Write { path }
            | Self::Search { path }
            | Self::Mention { path }
            | Self::Cd { path }
            | Self::AddDir { path } => std::slice::from_mut(path),
            Self::Changed { paths } => paths,
            _ => &mut [],
        }
    }
}

/// The result of an event, apart from the session's new state.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// The skills whose bodies were sent to an LLM, in order.
    pub invocations: Vec<Invocation>,
    /// An invoked skill's body was not sent, because the conversation already has the same text.
    pub is_repeated: bool,
    /// Qualified names that the LLM is offered as alternatives to the invoked skill.
    pub variants: Vec<String>,
    /// Whether the turn's shell command ran without a permission prompt. `None` if the turn has no command.
    pub shell_allowed: Option<bool>,
    pub rules: RuleTrace,
}

#[derive(Clone, Debug)]
pub struct Invocation {
    pub skill: Arc<SkillDefinition>,
    pub body: RenderedBody,
}

/// A body with its arguments and variables substituted. Shell commands are identified, and never executed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RenderedBody(pub Vec<BodySegment>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BodySegment {
    Text(String),
    /// A command that the client replaces with its output.
    Shell(String),
}

impl RenderedBody {
    /// The text, with each shell command replaced by the result of `run_command`.
    pub fn to_text(&self, run_command: impl Fn(&str) -> String) -> String {
        let segment = |segment: &BodySegment| match segment {
            BodySegment::Text(text) => text.clone(),
            BodySegment::Shell(command) => run_command(command),
        };
        self.0.iter().map(segment).collect()
    }
}

impl From<String> for RenderedBody {
    fn from(text: String) -> Self {
        Self(vec![BodySegment::Text(text)])
    }
}
