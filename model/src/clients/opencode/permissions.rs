//! The permissions that settings give skills.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::SECOND_MAJOR;
use super::settings::{MERGED, Settings};
use super::{PERMISSIONS, agents};
use crate::fs::glob::match_wildcard;
use crate::parse::layers::{Layers, list_entries, merge_objects};
use crate::resolution::precedence::restrict_by_setting;
use crate::resolver::Context;
use crate::rules::{ActiveRules, RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, ResolvedSkill, SettingLocation, Visibility};

rules! {
    TOOL_DISABLED = Documented("permission-tool-off", section!("disable-the-skill-tool"),
        "If `tools.skill` is false, no skill is listed to the LLM, and it can call none.").before(SECOND_MAJOR);
    DENY = Documented("permission-deny", PERMISSIONS,
        "A skill that `permission.skill` denies is not listed to the LLM, which cannot call it.").before(SECOND_MAJOR);
    WILDCARDS = Documented("permission-wildcards", PERMISSIONS, "In a `permission.skill` pattern, `*` matches any text.").before(SECOND_MAJOR);
    ANY_TOOL = Observed("permission-any-tool", PERMISSIONS,
        "A key of `permission` or `tools` that matches `skill` as a pattern, such as `*`, applies to skills too.").before(SECOND_MAJOR);
    PER_AGENT = Documented("permission-agent", section!("override-per-agent"),
        "The `permission` and `tools` of the session's agent override the top-level ones.").before(SECOND_MAJOR);
    AGENT_TOOLS = Observed("permission-agent-tools", section!("override-per-agent"),
        "An entry of an agent's `tools` replaces that tool's `permission` from a file of lower precedence.").before(SECOND_MAJOR);
    LAST_WINS = Observed("permission-last-wins", PERMISSIONS, "The last `permission.skill` pattern that matches decides.").before(SECOND_MAJOR);
    USER_EXEMPT = Observed("permission-spares-user", PERMISSIONS, "The user can type a skill that `permission.skill` denies.").before(SECOND_MAJOR);
}

#[derive(Clone, Debug)]
pub(super) struct Permission {
    /// Matches the names of skills.
    pub pattern: String,
    pub is_denied: bool,
    pub setting: Arc<SettingLocation>,
    pub rules: RuleTrace,
}

/// The top-level permissions for skills, then those of the session's agent.
pub(super) fn list_permissions(context: Context, settings: &mut Settings) -> Vec<Permission> {
    let (agent, agent_rules) = agents::select_agent(context, settings);
    let mut permissions = list_owned_permissions(&context, &settings.config, &[], &RuleTrace::default());
    if context.is_enabled(PER_AGENT) {
        permissions.extend(list_owned_permissions(
            &context,
            &settings.config,
            &["agent", &agent],
            &(agent_rules + PER_AGENT),
        ));
    }
    permissions
}

/// The permissions of the map at `owner_path`. An entry of `permission` replaces the one of `tools` in its position.
pub(super) fn list_owned_permissions(
    rules: &ActiveRules,
    config: &Layers,
    owner_path: &[&str],
    trace: &RuleTrace,
) -> Vec<Permission> {
    let owner = get_owner(&config.merged, owner_path);
    let switches = list_entries(&owner["tools"]).filter(|_| !rules.is_mutated(TOOL_DISABLED));
    let to_action = |(tool, is_enabled): (&String, &Value)| {
        (tool.clone(), json!(if is_enabled == false { "deny" } else { "allow" }))
    };
    let mut actions = Value::Object(switches.map(to_action).collect());
    // An agent's `tools` become permissions before the files are merged, and the top-level ones afterwards.
    let is_replaced = |tool: &str| {
        let mut owners = config.layers.iter().rev().map(|layer| get_owner(&layer.value, owner_path));
        let last_owner = owners.find(|owner| ["permission", "tools"].iter().any(|table| !owner[table][tool].is_null()));
        !owner_path.is_empty()
            && rules.is_enabled(AGENT_TOOLS)
            && last_owner.is_some_and(|owner| owner["permission"][tool].is_null())
    };
    let mut explicit_actions = owner["permission"].as_object().cloned().unwrap_or_else(Map::new);
    explicit_actions.retain(|tool, _| !is_replaced(tool));
    merge_objects(&mut actions, explicit_actions.into());

    let mut permissions = Vec::new();
    let is_skill_tool = |tool: &str| tool == "skill" || !rules.is_mutated(ANY_TOOL) && matches_pattern(tool, "skill");
    for (tool, action) in list_entries(&actions).filter(|(tool, _)| is_skill_tool(tool)) {
        let has_permission = !owner["permission"][tool].is_null();
        let replacing_rule = AGENT_TOOLS.when(has_permission && is_replaced(tool));
        let (table, rule) =
            if has_permission && replacing_rule.is_none() { ("permission", DENY) } else { ("tools", TOOL_DISABLED) };
        let patterns = list_entries(action).map(|(pattern, action)| (Some(pattern.as_str()), action));
        for (pattern, action) in patterns.chain(action.is_string().then_some((None, action))) {
            let key_path = [owner_path, &[table, tool], pattern.as_slice()].concat();
            let Some((mut location, layer_rule)) = config.locate_value(&key_path) else { continue };
            if let SettingLocation::File { key_path, .. } = &mut location
                && layer_rule == agents::AGENT_FILE
            {
                key_path.drain(..owner_path.len());
            }
            permissions.push(Permission {
                pattern: pattern.unwrap_or("*").to_owned(),
                is_denied: action == "deny" && !rules.is_mutated(rule),
                setting: location.into(),
                rules: trace
                    + rule
                    + layer_rule
                    + replacing_rule
                    + ANY_TOOL.when(tool != "skill")
                    + MERGED.when(config.layers.len() > 1),
            });
        }
    }
    permissions
}

fn get_owner<'a>(settings: &'a Value, owner_path: &[&str]) -> &'a Value {
    owner_path.iter().fold(settings, |value, key| &value[key])
}

/// In `pattern`, `*` matches any text and `?` any character.
pub(super) fn matches_pattern(pattern: &str, text: &str) -> bool {
    let [pattern, text] = [pattern, text].map(|text| text.chars().collect::<Vec<_>>());
    match_wildcard(&pattern, &text, &'*', |expected: &char, actual: &char| *expected == '?' || expected == actual)
}

pub(super) fn apply_permissions(rules: &ActiveRules, permissions: &[Permission], skill: &mut ResolvedSkill) {
    let is_match = |Permission { pattern, .. }: &&Permission| {
        *pattern == skill.name || !rules.is_mutated(WILDCARDS) && matches_pattern(pattern, &skill.name)
    };
    let mut matches = permissions.iter().filter(is_match);
    let Some(permission) = (if rules.is_mutated(LAST_WINS) { matches.next() } else { matches.next_back() }) else {
        return;
    };
    let visibility = match permission.is_denied {
        false => Visibility::On,
        true if rules.is_mutated(USER_EXEMPT) => Visibility::Off,
        true => Visibility::UserOnly,
    };
    let trace = &permission.rules + WILDCARDS.when(permission.pattern != skill.name);
    restrict_by_setting(skill, visibility, &permission.setting, trace);
}

/// An issue for each permission that has no wildcard and names none of `skills`.
pub(super) fn find_missing_targets(permissions: &[Permission], skills: &[ResolvedSkill]) -> Vec<ConfigIssue> {
    let names: rustc_hash::FxHashSet<_> = skills.iter().map(|skill| &skill.name).collect();
    let unmatched = permissions
        .iter()
        .filter(|Permission { pattern, .. }| !pattern.contains(['*', '?']) && !names.contains(pattern));
    let create_issue = |permission: &Permission| ConfigIssue {
        location: (*permission.setting).clone(),
        kind: ConfigIssueKind::MissingTarget { target_kind: "skill", name: permission.pattern.clone() },
        rules: permission.rules.clone(),
    };
    unmatched.map(create_issue).collect()
}
