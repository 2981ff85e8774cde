//! The sources of OpenCode 2's settings, and the permissions in them.

use serde_json::Value;

use super::PAGE;
use super::discovery::{get_user_directory, list_project_directories};
use crate::clients::opencode::permissions::{Permission, list_owned_permissions, matches_pattern};
use crate::clients::opencode::settings::Settings;
use crate::clients::opencode::{SECOND_MAJOR, agents};
use crate::parse::layers::{Layer, Layers};
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};

rules! {
    FILES = Observed("v2-settings", PAGE,
        "Settings are read, in increasing precedence, from `opencode.json` in `~/.config/opencode`, `OPENCODE_CONFIG`, \
         each ancestor, each ancestor's `.opencode`, `OPENCODE_CONFIG_CONTENT` and `/etc/opencode`. A file that cannot be \
         parsed is ignored.").since(SECOND_MAJOR);
    PERMISSIONS = Documented("v2-permissions", PAGE,
        "If the last entry of `permissions` that matches the action `skill` and a skill's id is `deny`, the LLM is not \
         told of the skill and cannot call it.").since(SECOND_MAJOR);
    AGENT_PERMISSIONS = Documented("v2-agent-permissions", PAGE,
        "The entries of `agents.NAME.permissions` for the session's agent follow the top-level ones.").since(SECOND_MAJOR);
    FORMER_PERMISSIONS = Observed("v2-former-permissions", PAGE,
        "The `tools` and `permission` settings of OpenCode 1 apply, before the `permissions` of the same file.").since(SECOND_MAJOR);
}

pub fn read_settings(context: Context) -> Settings {
    let (mut settings, project) = (Settings::default(), list_project_directories(context));
    let add_config_directory = |settings: &mut Settings, directory: &_| {
        settings.add_directory(context, directory, FILES);
        agents::add_agent_files(context, directory, settings);
    };
    add_config_directory(&mut settings, &get_user_directory(context).0);
    if let Some(path) = context.resolve_path_variable("OPENCODE_CONFIG", FILES) {
        settings.add_file(context, &path, FILES);
    }
    project.iter().for_each(|(directory, _)| settings.add_directory(context, directory, FILES));
    project.iter().for_each(|(directory, _)| add_config_directory(&mut settings, &directory.join(".opencode")));
    settings.add_content_variable(context, FILES);
    add_config_directory(&mut settings, &context.environment.system_root().join("etc/opencode"));
    settings
}

/// The top-level permissions for skills of each layer, then those of the session's agent.
pub fn list_permissions(context: Context, settings: &Settings) -> Vec<Permission> {
    let agent = settings.config.merged["default_agent"].as_str().unwrap_or("build");
    let top_level =
        settings.config.layers.iter().flat_map(|layer| list_layer_permissions(context, layer, &[], None.into()));
    let agent_layers = settings.config.layers.iter().filter(|_| context.is_enabled(AGENT_PERMISSIONS));
    let per_agent = agent_layers.flat_map(|layer| {
        ["agent", "agents"]
            .map(|key| list_layer_permissions(context, layer, &[key, agent], AGENT_PERMISSIONS.into()))
            .concat()
    });
    top_level.chain(per_agent).collect()
}

fn list_layer_permissions(context: Context, layer: &Layer, owner_path: &[&str], trace: RuleTrace) -> Vec<Permission> {
    let mut permissions = Vec::new();
    if context.is_enabled(FORMER_PERMISSIONS) {
        let config = Layers { layers: vec![layer.clone()], merged: layer.value.clone() };
        permissions = list_owned_permissions(&context, &config, owner_path, &(&trace + FORMER_PERMISSIONS));
    }
    let owner = owner_path.iter().fold(&layer.value, |value, key| &value[key]);
    let entries = owner["permissions"].as_array().filter(|_| context.is_enabled(PERMISSIONS));
    let location = layer.source.join(if layer.rule == agents::AGENT_FILE { &[] } else { owner_path });
    let parse_entry = |(index, entry): (usize, &Value)| {
        entry["action"].as_str().filter(|action| matches_pattern(action, "skill"))?;
        Some(Permission {
            pattern: entry["resource"].as_str()?.to_owned(),
            is_denied: entry["effect"].as_str()? == "deny",
            setting: location.join(&["permissions", &index.to_string()]).into(),
            rules: &trace + PERMISSIONS + layer.rule,
        })
    };
    permissions.extend(entries.into_iter().flatten().enumerate().filter_map(parse_entry));
    permissions
}
