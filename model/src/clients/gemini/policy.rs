//! The settings and policies that deny `activate_skill`, the tool through which every skill runs.

use std::sync::Arc;

use regex::Regex;
use serde_json::{Value, json};

use super::extensions::Extension;
use super::settings::Settings;
use crate::discovery::list_files;
use crate::parse::settings::{SettingsSyntax, list_strings, read_settings_file};
use crate::resolver::Context;
use crate::rules::{RuleId, rules};
use crate::types::{ResolvedSkill, SettingLocation};

const PAGE: &str = page!("reference/configuration.md");

rules! {
    TOOL_EXCLUDED = Observed("tool-excluded", PAGE,
        "If `tools.exclude`, or an active extension's `excludeTools`, has `activate_skill`, skills are listed and none runs.");
    TOOL_ALLOWLIST = Observed("tool-allowlist", PAGE,
        "If `tools.core` is set, and neither it nor `tools.allowed` has `activate_skill`, skills are listed and none runs.");
    TOOL_POLICY = Documented("tool-policy", page!("reference/policy-engine.md"),
        "A rule in `~/.gemini/policies/*.toml` can deny `activate_skill`, for every skill or those that `argsPattern` \
         matches. The matching rule of the highest `priority` decides.");
}

const SKILL_TOOL: &str = "activate_skill";
/// The priorities of the settings, on the scale of the user's policy files.
const EXCLUDE_PRIORITY: i64 = 400;
const ALLOWED_PRIORITY: i64 = 300;
const CORE_PRIORITY: i64 = 240;

#[derive(Clone, Debug)]
pub struct ToolRule {
    priority: i64,
    is_denied: bool,
    /// Matches the arguments of the call, as JSON.
    pattern: Option<Regex>,
    location: Arc<SettingLocation>,
    rule: RuleId,
}

/// The rules that apply to `activate_skill`, highest priority first.
pub fn list_tool_rules(context: Context, settings: &mut Settings, extensions: &[Extension]) -> Vec<ToolRule> {
    let mut tool_rules = read_policy_files(context, settings);
    let mut add_rule = |priority, is_denied, location: SettingLocation, rule| {
        tool_rules.push(ToolRule { priority, is_denied, pattern: None, location: location.into(), rule });
    };
    let has_tool = |tools: &Value| list_strings(tools).any(|tool| tool == SKILL_TOOL);
    for extension in extensions.iter().filter(|extension| extension.exclusion.is_none()) {
        if has_tool(&extension.manifest["excludeTools"]) {
            let location = SettingLocation::from_path(&extension.manifest_path).join(&["excludeTools"]);
            add_rule(i64::MAX, true, location, TOOL_EXCLUDED);
        }
    }
    for (_, location, _) in settings.list_union(&["tools", "exclude"]).filter(|(tool, ..)| *tool == SKILL_TOOL) {
        add_rule(EXCLUDE_PRIORITY, true, location, TOOL_EXCLUDED);
    }
    for (key, priority) in [("allowed", ALLOWED_PRIORITY), ("core", CORE_PRIORITY)] {
        let tools = &settings.config.merged["tools"][key];
        if let Some((location, _)) = settings.config.locate_value(&["tools", key])
            && (has_tool(tools) || key == "core" && tools.is_array())
        {
            add_rule(priority, !has_tool(tools), location, TOOL_ALLOWLIST);
        }
    }
    tool_rules.retain(|tool_rule| context.is_enabled(tool_rule.rule));
    tool_rules.sort_by_key(|tool_rule| std::cmp::Reverse(tool_rule.priority));
    tool_rules
}

fn read_policy_files(context: Context, settings: &mut Settings) -> Vec<ToolRule> {
    let files = list_files(context.fs, &settings.home.join(".gemini/policies"), &mut Vec::new());
    let mut tool_rules = Vec::new();
    for file in files.iter().filter(|file| file.base_name.ends_with(".toml")) {
        let policy = read_settings_file(context.fs, &file.path, SettingsSyntax::Toml, TOOL_POLICY, &mut settings.files);
        let entries = policy.iter().filter_map(|policy| policy["rule"].as_array()).flatten().enumerate();
        tool_rules.extend(entries.filter(|(_, entry)| applies_to_skill_tool(entry)).filter_map(|(index, entry)| {
            Some(ToolRule {
                priority: entry["priority"].as_i64()?,
                is_denied: entry["decision"] == "deny",
                pattern: entry["argsPattern"].as_str().map(Regex::new).transpose().ok()?,
                location: SettingLocation::from_path(&file.path).join(&["rule", &index.to_string()]).into(),
                rule: TOOL_POLICY,
            })
        }));
    }
    tool_rules
}

/// Whether a policy's `entry` covers the main agent's `activate_skill` in an interactive session of the default mode.
fn applies_to_skill_tool(entry: &Value) -> bool {
    list_strings(&entry["toolName"]).any(|tool| tool == SKILL_TOOL || tool == "*")
        && (entry["modes"].is_null() || list_strings(&entry["modes"]).any(|mode| mode == "default"))
        && entry["interactive"] != false
        && ["mcpName", "subagent", "toolAnnotations", "commandPrefix", "commandRegex"]
            .iter()
            .all(|key| entry[key].is_null())
}

/// Makes `skill` impossible to run if the first matching rule denies it. It stays in the listing and the menu.
pub fn apply_tool_rules(tool_rules: &[ToolRule], skill: &mut ResolvedSkill) {
    let is_match = |pattern: &Regex| pattern.is_match(&json!({ "name": skill.name }).to_string());
    let decisive_rule = tool_rules.iter().find(|tool_rule| tool_rule.pattern.as_ref().is_none_or(is_match));
    if let Some(tool_rule) = decisive_rule.filter(|tool_rule| tool_rule.is_denied && skill.is_model_invocable) {
        (skill.is_model_invocable, skill.is_user_invocable) = (false, false);
        skill.setting = Some(tool_rule.location.clone());
        skill.rules += tool_rule.rule;
    }
}
