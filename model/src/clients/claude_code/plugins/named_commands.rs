//! The commands that a manifest declares by name, as in `{ "commands": { "go": { "source": "./start.md" } } }`.

use serde_json::Value;

use super::manifest::MANIFEST;
use crate::clients::claude_code::prelude::*;
use crate::parse::settings::list_strings;

const COMMAND_DOCS: &str = page!("plugins/manifest-reference#commands");

rules! {
    PLUGIN_COMMAND_CONTENT = Documented("plugin-command-content", COMMAND_DOCS,
        "An entry of a manifest's `commands` map may have its Markdown in `content`, with no file of its own.");
    PLUGIN_COMMAND_FIELDS = Documented("plugin-command-fields", COMMAND_DOCS,
        "`description` and `allowedTools` in an entry of a manifest's `commands` map override the command's frontmatter.");
}

#[derive(Clone, Debug)]
pub struct NamedCommand {
    pub name: String,
    /// The `source`. For a command with `content`, the manifest's path with `#` and the name.
    pub path: AbsolutePathBuf,
    pub content: Option<String>,
    description: Option<String>,
    allowed_tools: Option<Vec<String>>,
}

/// The commands of `commands`, the value in the manifest of the plugin at `root`.
pub(super) fn list_named_commands(context: ClaudeContext, root: &AbsolutePath, commands: &Value) -> Vec<NamedCommand> {
    let parse_entry = |(name, entry): (&String, &Value)| {
        let content = entry["content"].as_str().filter(|_| context.is_enabled(PLUGIN_COMMAND_CONTENT));
        let tools = &entry["allowedTools"];
        Some(NamedCommand {
            name: name.clone(),
            path: match content {
                Some(_) => root.join(&format!("{MANIFEST}#{name}")),
                None => root.resolve(entry["source"].as_str()?)?,
            },
            content: content.map(str::to_owned),
            description: entry["description"].as_str().filter(|text| !text.is_empty()).map(str::to_owned),
            allowed_tools: tools.is_array().then(|| list_strings(tools).map(str::to_owned).collect()),
        })
    };
    settings::list_entries(commands).filter_map(parse_entry).collect()
}

impl NamedCommand {
    pub fn override_fields(&self, context: ClaudeContext, command: &mut SkillDefinition) {
        let has_fields = self.description.is_some() || self.allowed_tools.is_some();
        let Some(rule) = context.filter_rule(PLUGIN_COMMAND_FIELDS, has_fields) else { return };
        let frontmatter = &mut command.frontmatter;
        if let Some(description) = &self.description {
            (frontmatter.description, frontmatter.has_description) = (description.clone(), true);
        }
        self.allowed_tools.iter().for_each(|tools| frontmatter.allowed_tools.clone_from(tools));
        command.rules += rule;
    }
}
