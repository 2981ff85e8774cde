//! Second names from the frontmatter `name`: the display name, and a plugin skill's short name.

use super::{AssignedNames, is_builtin_name};
use crate::clients::claude_code::prelude::*;
use discovery::base_name::PLUGIN_NO_DOUBLE_PREFIX;
use discovery::validity;
use discovery::validity::{RESERVED_NAMESPACE, RESERVED_PREFIX};

rules! {
    NAME_FRONTMATTER = Documented("name-frontmatter", pages::COMMAND_NAMES,
        "The menu shows a skill's frontmatter `name`, which runs the skill as its directory name does.");
    NAME_COMMAND_NO_FIELD = Documented("name-command-no-field", pages::LOCATIONS,
        "The frontmatter `name` of a command file has no effect.");
    PLUGIN_NAME_FIELD = Documented("plugin-name-field", pages::COMMAND_NAMES,
        "In a plugin, the frontmatter `name` gets the `plugin:` prefix too.").since(release(216));
    PLUGIN_SHORT_NAME = Documented("plugin-short-name", pages::COMMAND_NAMES,
        "The frontmatter `name` of a plugin's skill also works without the prefix, unless another command has that \
         name.").since(release(216));
    PLUGIN_HEADLESS_NAMES = Documented("plugin-headless-names", pages::COMMAND_NAMES,
        "Without a terminal, a plugin's skill may have the short names `help` and `feedback`.").since(release(221));
    PLUGIN_SHORT_NAME_TAKEN = Observed("plugin-short-name-taken", pages::CONFLICTS,
        "The short name of a plugin's skill counts as taken for a nested skill, and for one that waited on `paths`.")
        .since(release(257));
}

pub(super) fn apply_frontmatter_name(context: ClaudeContext, skill: &mut ResolvedSkill) {
    let ResolvedSkill { definition, rules: trace, .. } = skill;
    let Some(name) = definition.frontmatter.name.as_deref() else { return };
    let (display_name, short_name) = match &definition.origin.plugin {
        Some(plugin) if context.is_enabled(PLUGIN_NAME_FIELD) => prefix_name(context, plugin, definition, name, trace),
        Some(_) => (name.to_owned(), None),
        None if name == skill.name || definition.origin.scope == Scope::Synced => return,
        None if definition.origin.kind == DefinitionKind::Command && context.is_enabled(NAME_COMMAND_NO_FIELD) => {
            return trace.record(NAME_COMMAND_NO_FIELD);
        }
        None if context.is_enabled(NAME_FRONTMATTER) => {
            trace.record(NAME_FRONTMATTER);
            (name.to_owned(), None)
        }
        None => return,
    };
    if !validity::accepts_display_name(context, &display_name, trace) {
        return;
    }
    if let Some(rule) = validity::find_colon_rule(context, definition, &display_name) {
        return trace.record(rule);
    }
    skill.display_name = Some(display_name).filter(|display_name| *display_name != skill.name);
    let Some(short_name) = short_name else { return };
    if short_name.eq_ignore_ascii_case(RESERVED_PREFIX) && context.is_enabled(RESERVED_NAMESPACE) {
        trace.record(RESERVED_NAMESPACE);
    } else if context.is_enabled(PLUGIN_SHORT_NAME) {
        trace.record(PLUGIN_SHORT_NAME);
        skill.aliases.push(short_name.to_owned());
    }
}

/// The prefixed form of `name`, and its short form if it has one.
fn prefix_name<'n>(
    context: ClaudeContext,
    plugin: &Plugin,
    definition: &SkillDefinition,
    name: &'n str,
    trace: &mut RuleTrace,
) -> (String, Option<&'n str>) {
    // A command keeps the prefixes of its subdirectories too.
    let prefix = definition.base_name.rsplit_once(':').map_or(plugin.name.as_str(), |(prefix, _)| prefix);
    let has_prefix = name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(':'));
    let unchanged_rule = context.filter_rule(PLUGIN_NO_DOUBLE_PREFIX, has_prefix);
    *trace += PLUGIN_NAME_FIELD + unchanged_rule;
    match unchanged_rule {
        Some(_) => (name.to_owned(), None),
        None => (format!("{prefix}:{name}"), Some(name).filter(|name| !name.contains(':'))),
    }
}

/// Removes each short name of a plugin's skill that another command has, or had among `displaced_names`.
/// Returns the skills whose short names dynamic skills must avoid.
pub(super) fn resolve_short_names(
    context: ClaudeContext,
    candidates: &mut [Candidate],
    assigned: &AssignedNames,
    displaced_names: &FxHashSet<&str>,
    has_dynamic_skills: bool,
) -> Vec<Arc<SkillDefinition>> {
    let mut owners = Vec::new();
    for candidate in candidates {
        let ResolvedSkill { definition, aliases, rules: trace, .. } = &mut candidate.skill;
        aliases.retain(|short_name| {
            let is_terminal_only = !context.options.terminal && ["help", "feedback"].contains(&short_name.as_str());
            let exemption = context.filter_rule(PLUGIN_HEADLESS_NAMES, is_terminal_only);
            trace.record(exemption);
            let is_taken = assigned.contains(short_name) || displaced_names.contains(short_name.as_str());
            !is_taken && (exemption.is_some() || !is_builtin_name(context, short_name))
        });
        if has_dynamic_skills && !aliases.is_empty() && context.is_enabled(PLUGIN_SHORT_NAME_TAKEN) {
            trace.record(PLUGIN_SHORT_NAME_TAKEN);
            owners.push(definition.clone());
        }
    }
    owners
}
