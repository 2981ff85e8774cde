//! One step of a scenario: at most one action, and what must hold after it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Entry, OrderedMap, TextOr};

/// One value, exactly these values, or any one of several.
pub type Values = TextOr<AnyOf>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnyOf {
    pub any: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Reload,
    ReloadPlugins,
    Clear,
    Compact,
    Restart,
}

/// Gives every field a default, and leaves it out of saved files when it has it.
macro_rules! optional_fields {
    ($(#[$outer:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        pub struct $name {
            $($(#[$doc])* #[serde(skip_serializing_if = "skillsim_model::types::is_default")] pub $field: $type,)*
        }
    };
}

optional_fields! {
    /// With no action, a step only looks.
    Step {
        /// Files that change on disk first. With no action beside it, the client is given time to notice.
        change: OrderedMap<Entry>,
        /// The agent reads this file.
        read: Option<String>,
        /// The agent writes this new file.
        write: Option<String>,
        /// The agent searches this file.
        search: Option<String>,
        /// The user names this file with `@`.
        mention: Option<String>,
        /// The user moves the session here.
        cd: Option<String>,
        /// The user adds this directory.
        add_dir: Option<String>,
        r#do: Option<Command>,
        /// The user sends this message.
        r#type: Option<String>,
        /// The model calls this skill, in answer to `type` if there is one.
        call: Option<String>,
        /// The arguments of `call`.
        args: Option<String>,
        /// The model then tries this shell command, in the same turn.
        shell: Option<String>,
        /// The model starts this subagent.
        delegate: Option<String>,

        /// The files whose bodies reach a model; `nothing`; `already-loaded`; or `as-listed`, the file that is listed
        /// under the invoked name.
        runs: Option<Values>,
        /// The text of those bodies, after the marker. Here and in `says`, `{{any}}` matches any text.
        text: Option<Values>,
        /// The qualified names that the model is pointed to.
        variants: Option<Values>,
        /// Whether `shell` is `allowed` or `refused`.
        shell_is: Option<Values>,
        /// By name, what the user is offered: a file, `bundled` or `absent`.
        menu: OrderedMap<Values>,
        /// By name, what the model has been told of: a file, `bundled`, `name-only` or `absent`.
        listing: OrderedMap<Values>,
        /// By name, the description that the model was sent.
        says: OrderedMap<Values>,
        /// The names that the model was sent without their descriptions, or `nothing`.
        dropped: Option<Values>,
        /// By name, the directory that the model is told a skill applies to.
        scoped: OrderedMap<Values>,
        /// By name, the subagents: a file or `absent`.
        agents: OrderedMap<Values>,
        /// The files whose bodies are in the conversation. One that lost its `{{end}}` is followed by ` (cut)`.
        context: Option<Values>,
        /// The instruction files that are in the conversation.
        instructions: Option<Values>,

        /// The expectations as the real client meets them, where it contradicts the cited rule.
        actual: Option<Box<Step>>,
        /// The rule, or rules, behind the expectations.
        rule: Option<Values>,
    }
}
