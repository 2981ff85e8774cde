//! The agents, of which the one that the session starts with adds its permissions.

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::SECOND_MAJOR;
use super::settings::Settings;
use super::{frontmatter, validation};
use crate::discovery::list_sorted_entries;
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::layers::{Layer, list_entries};
use crate::parse::schema::Schema;
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::{Rejection, SettingLocation};

const PER_AGENT: &str = section!("override-per-agent");

rules! {
    AGENT_FILE = Documented("agent-file", PER_AGENT,
        "The frontmatter of `agents/NAME.md` in `.opencode` or `~/.config/opencode` is merged into `agent.NAME`.").before(SECOND_MAJOR);
    INVALID_AGENT_FILE = Observed("agent-file-invalid", PER_AGENT,
        "OpenCode does not start if a file in `.opencode/agents` has an invalid value, such as a string for `tools`.").before(SECOND_MAJOR);
    INVALID_COMMAND_FILE = Observed("command-file-invalid", super::CONFIG_PAGE,
        "OpenCode does not start if a file in `.opencode/commands` has an invalid value, such as a list for `description`.").before(SECOND_MAJOR);
    DEFAULT_AGENT = Documented("agent-default", super::CONFIG_PAGE,
        "A session starts with the agent that `default_agent` names, or else with the first enabled one of `build`, \
         `plan` and the user's primary agents.").before(SECOND_MAJOR);
}

const BUILTIN_AGENTS: [&str; 2] = ["build", "plan"];

/// Adds each agent file in `config_directory` as a layer, and reports the invalid agent and command files.
pub(super) fn add_agent_files(context: Context, config_directory: &AbsolutePath, settings: &mut Settings) {
    let validate_file = |settings: &mut Settings, path: &AbsolutePath, schema: Schema, rule| {
        let fields = frontmatter::parse_fields(&context.fs.read_text(path)?)?;
        if let Some(violation) = schema.find_violation(&fields) {
            let location = SettingLocation::from_path(path).join(&violation.key_path);
            settings.add_invalid_value(context, location, (violation.expected, Rejection::Session), rule);
        }
        Some(fields)
    };
    for (path, _) in list_markdown_files(context, config_directory, ["commands", "command"]) {
        validate_file(settings, &path, validation::COMMAND, INVALID_COMMAND_FILE);
    }
    let agent_files = list_markdown_files(context, config_directory, ["agents", "agent"]);
    for (path, name) in agent_files.into_iter().filter(|_| !context.is_mutated(AGENT_FILE)) {
        let Some(mut agent) = validate_file(settings, &path, validation::AGENT, INVALID_AGENT_FILE) else { continue };
        validation::expand_permission(&mut agent);
        let value = json!({ "agent": { agent["name"].as_str().unwrap_or(&name): agent } });
        settings.config.add_layer(Layer { source: SettingLocation::from_path(&path), value, rule: AGENT_FILE });
    }
}

/// Each Markdown file below the `subdirectories` of `config_directory`, with its relative path without `.md`.
fn list_markdown_files(
    context: Context,
    config_directory: &AbsolutePath,
    subdirectories: [&str; 2],
) -> Vec<(AbsolutePathBuf, String)> {
    let mut pending = Vec::from(subdirectories.map(|name| (config_directory.join(name), String::new())));
    let (mut visited, mut files) = (FxHashSet::default(), Vec::new());
    while let Some((directory, prefix)) = pending.pop() {
        if !context.fs.canonicalize(&directory).is_some_and(|target| visited.insert(target)) {
            continue;
        }
        for entry in list_sorted_entries(context.fs, &directory, &mut Vec::new()) {
            let (path, name) = (directory.join(&entry.name), format!("{prefix}{}", entry.name));
            if context.fs.is_directory(&path) {
                pending.push((path, name + "/"));
            } else {
                files.extend(name.strip_suffix(".md").map(|name| (path, name.to_owned())));
            }
        }
    }
    files
}

/// The name of the agent that the session starts with, and the rules that select it.
pub(super) fn select_agent(context: Context, settings: &mut Settings) -> (String, RuleTrace) {
    let config = &settings.config.merged;
    let is_selectable = |name: &&str| {
        let agent: &Value = &config["agent"][name];
        let is_primary = match agent["mode"].as_str() {
            Some(mode) => mode != "subagent",
            None => BUILTIN_AGENTS.contains(name) || agent.is_object() && !["general", "explore"].contains(name),
        };
        is_primary && agent["disable"] != true && agent["hidden"] != true
    };
    let first_name = BUILTIN_AGENTS
        .into_iter()
        .chain(list_entries(&config["agent"]).map(|(name, _)| name.as_str()))
        .find(is_selectable);
    let name = match config["default_agent"].as_str().filter(|name| !name.is_empty()) {
        _ if !context.is_enabled(DEFAULT_AGENT) => BUILTIN_AGENTS[0],
        Some(name) => name,
        None => first_name.unwrap_or(BUILTIN_AGENTS[0]),
    };
    let (location, name) =
        (settings.config.locate_value(&["default_agent"]).filter(|_| !is_selectable(&name)), name.to_owned());
    if let Some((location, _)) = location {
        settings.add_invalid_value(
            context,
            location,
            ("the name of an enabled primary agent", Rejection::Session),
            DEFAULT_AGENT,
        );
    }
    let rules = DEFAULT_AGENT.when(name != BUILTIN_AGENTS[0]).into();
    (name, rules)
}
