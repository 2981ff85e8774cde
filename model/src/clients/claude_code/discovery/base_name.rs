//! The name that a definition has before conflicts are resolved.

use crate::clients::claude_code::prelude::*;

rules! {
    NAME_LISTED_BY_DIRECTORY = Observed("name-listed-by-folder", pages::COMMAND_NAMES,
        "The listing and `skillOverrides` use a skill's directory name, not its frontmatter `name`.");
    PLUGIN_NAME = Documented("plugin-name", pages::COMMAND_NAMES,
        "A plugin's skills and commands are named `plugin:name`, and load alongside local ones with the same short \
         name.");
    PLUGIN_NO_DOUBLE_PREFIX = Documented("plugin-no-double-prefix", pages::COMMAND_NAMES,
        "A frontmatter `name` that already starts with its plugin's prefix does not get the prefix again.")
        .since(release(246));
    PLUGIN_DIRECTORY_CHARACTERS = Documented("plugin-folder-characters", pages::NAME_CHARACTERS,
        "In the directory name of a plugin's skill, each character other than an ASCII letter, a digit, `_` or `-` \
         becomes a hyphen.");
}

/// Keeps the name from the path, except in a plugin.
pub(super) fn assign_base_name(context: ClaudeContext, skill: &mut SkillDefinition) {
    if let Some(plugin) = &skill.origin.plugin {
        let mut name = find_declared_name(context, skill, plugin).unwrap_or_else(|| skill.base_name.clone());
        let is_allowed = |character: char| is_word_character(character) || character == '-';
        let has_other_characters = skill.origin.kind == DefinitionKind::Skill && !name.chars().all(is_allowed);
        if has_other_characters && context.is_enabled(PLUGIN_DIRECTORY_CHARACTERS) {
            let replace_unit = |unit| char::from_u32(u32::from(unit)).filter(|unit| is_allowed(*unit)).unwrap_or('-');
            name = name.encode_utf16().map(replace_unit).collect();
        }
        skill.base_name = if context.is_enabled(PLUGIN_NAME) { format!("{}:{name}", plugin.name) } else { name };
        skill.rules += PLUGIN_NAME + PLUGIN_DIRECTORY_CHARACTERS.when(has_other_characters);
    }
    if let Some(name) = skill.frontmatter.name.as_ref().filter(|name| **name != skill.base_name) {
        skill.rules += NAME_LISTED_BY_DIRECTORY;
        if context.is_mutated(NAME_LISTED_BY_DIRECTORY) {
            skill.base_name = name.clone();
        }
    }
}

/// In a plugin, the frontmatter `name` applies to a subagent, and to a skill whose directory is itself a root.
fn find_declared_name(context: ClaudeContext, skill: &SkillDefinition, plugin: &Plugin) -> Option<String> {
    let name = skill.frontmatter.name.as_deref()?;
    match skill.origin.kind {
        DefinitionKind::Agent => Some(match skill.base_name.rsplit_once(':') {
            Some((subdirectories, _)) => format!("{subdirectories}:{name}"),
            None => name.to_owned(),
        }),
        DefinitionKind::Skill if skill.frontmatter.is_name_text && skill.directory() == Some(&skill.origin.root) => {
            let unprefixed_name = name.strip_prefix(&plugin.name).and_then(|rest| rest.strip_prefix(':'));
            Some(unprefixed_name.filter(|_| context.is_enabled(PLUGIN_NO_DOUBLE_PREFIX)).unwrap_or(name).to_owned())
        }
        _ => None,
    }
}
