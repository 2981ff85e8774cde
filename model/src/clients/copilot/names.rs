//! The names of plugins' skills, which may share a name with each other.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{CHANGELOG, PLUGIN_REFERENCE};
use crate::resolver::Context;
use crate::rules::rules;
use crate::types::{DefinitionKind, ResolvedSkill};

rules! {
    NAME_PLUGIN_PREFIX = Observed("name-plugin-prefix", PLUGIN_REFERENCE,
        "A plugin's skill is typed as `/plugin:name`, or as `/plugin` if it has the plugin's name. The LLM gets it \
         without the prefix.");
    NAME_PLUGIN_SHARED = Documented("name-plugin-shared", CHANGELOG,
        "Skills of one name from different plugins all load, and the LLM gets each as `plugin:name`.");
}

/// `plugin:name` for a plugin's skill.
pub fn qualify_name(skill: &ResolvedSkill) -> Option<String> {
    Some(format!("{}:{}", skill.origin().plugin.as_ref()?.name, skill.definition.base_name))
}

/// Gives plugins' skills their prefixes. `skills` are in order of precedence, with duplicate names shadowed.
pub fn assign_plugin_names(context: Context, skills: &mut [ResolvedSkill]) {
    if skills.iter().all(|skill| skill.origin().plugin.is_none()) {
        return;
    }
    let (mut winner_by_name, mut qualified_names) = (FxHashMap::default(), FxHashSet::default());
    for index in 0..skills.len() {
        let winner = *winner_by_name.entry(skills[index].definition.base_name.clone()).or_insert(index);
        let Some(name) = qualify_name(&skills[index]).filter(|name| qualified_names.insert(name.clone())) else {
            continue;
        };
        let skill = &mut skills[index];
        if skill.origin().plugin.as_ref().is_some_and(|plugin| plugin.name != skill.name)
            && context.is_enabled(NAME_PLUGIN_PREFIX)
        {
            skill.display_name = Some(name.clone());
            skill.rules += NAME_PLUGIN_PREFIX;
        }
        let Ok([winner, skill]) = skills.get_disjoint_mut([winner, index]) else { continue };
        let shares_name = skill.origin().kind == DefinitionKind::Skill && context.is_enabled(NAME_PLUGIN_SHARED);
        if let Some(winner_name) = qualify_name(winner).filter(|_| shares_name) {
            (skill.is_primary, skill.is_listed, skill.name, winner.name) = (true, true, name, winner_name);
            skill.rules = &skill.definition.rules + NAME_PLUGIN_PREFIX + NAME_PLUGIN_SHARED;
            winner.rules += NAME_PLUGIN_SHARED;
        }
    }
}

/// The name that the menu shows for `skill`.
pub fn get_command(skill: &ResolvedSkill) -> &str {
    skill.display_name.as_ref().unwrap_or(&skill.definition.base_name)
}
