//! Name conflicts and visibility, for clients in which the first skill of a name wins.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::rules::{RuleId, RuleTrace};
use crate::types::{Origin, ResolvedSkill, SettingLocation, Visibility};

/// Clears `is_primary` and `is_listed` of each skill whose name an earlier one has. `skills` are in order of precedence.
/// `explain_conflict` gives the rules that put the winner, its first argument, ahead of the shadowed skill.
pub fn shadow_duplicate_names(skills: &mut [ResolvedSkill], explain_conflict: impl Fn(&Origin, &Origin) -> RuleTrace) {
    let mut index_by_name = FxHashMap::with_capacity_and_hasher(skills.len(), Default::default());
    let winners: Vec<usize> = skills
        .iter()
        .zip(0..)
        .map(|(skill, index)| *index_by_name.entry(skill.name.as_str()).or_insert(index))
        .collect();
    for (index, winner) in winners.into_iter().enumerate().filter(|(index, winner)| index != winner) {
        let rules = explain_conflict(skills[winner].origin(), skills[index].origin());
        // A bundled skill has no file to report, so the winner cites the rule that replaced it.
        if skills[index].definition.bundled.is_some() {
            skills[winner].rules += &rules;
        }
        let shadowed = &mut skills[index];
        (shadowed.is_primary, shadowed.is_listed) = (false, false);
        shadowed.rules += rules;
    }
}

/// Restricts `skill` to `visibility`, unless it is more restricted already.
pub fn restrict_visibility(skill: &mut ResolvedSkill, visibility: Visibility, rules: impl Into<RuleTrace>) {
    skill.visibility = skill.visibility.max(visibility);
    skill.is_user_invocable &= visibility != Visibility::Off;
    skill.is_model_invocable &= visibility <= Visibility::NameOnly;
    skill.is_listed &= skill.is_model_invocable;
    skill.rules += rules.into();
}

/// Like [`restrict_visibility`], and records `setting` as the cause if it restricts `skill` further.
pub fn restrict_by_setting(
    skill: &mut ResolvedSkill,
    visibility: Visibility,
    setting: &Arc<SettingLocation>,
    rules: impl Into<RuleTrace>,
) {
    if visibility > skill.visibility {
        skill.setting = Some(setting.clone());
    }
    restrict_visibility(skill, visibility, rules);
}

/// Applies `disable-model-invocation` if `model_rule` is given and `user-invocable` if `user_rule` is.
/// A bundled skill's flags always apply.
pub fn apply_invocation_flags(skill: &mut ResolvedSkill, model_rule: Option<RuleId>, user_rule: Option<RuleId>) {
    let (frontmatter, is_bundled) = (&skill.definition.frontmatter, skill.definition.bundled.is_some());
    if frontmatter.disables_model && (is_bundled || model_rule.is_some()) {
        (skill.is_model_invocable, skill.is_listed) = (false, false);
        skill.rules.record(model_rule.filter(|_| !is_bundled));
    }
    if frontmatter.disables_user && (is_bundled || user_rule.is_some()) {
        skill.is_user_invocable = false;
        skill.rules.record(user_rule.filter(|_| !is_bundled));
    }
}
