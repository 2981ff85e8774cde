//! A skill's name, for clients that take it from the frontmatter.

use crate::rules::{ActiveRules, RuleId};
use crate::types::SkillDefinition;

/// Replaces `base_name` with the frontmatter's `name`, if there is one and `rule` is enabled.
pub fn adopt_frontmatter_name(rules: &ActiveRules, skill: &mut SkillDefinition, rule: RuleId) {
    if let Some(name) = skill.frontmatter.name.as_ref().filter(|name| **name != skill.base_name) {
        replace_name(rules, skill, name.clone(), rule);
    }
}

/// Replaces `base_name` with `name` if `rule` is enabled, and records `rule` if that is a change.
pub fn replace_name(rules: &ActiveRules, skill: &mut SkillDefinition, name: String, rule: RuleId) {
    if name != skill.base_name && rules.is_enabled(rule) {
        skill.base_name = name;
        skill.rules += rule;
    }
}
