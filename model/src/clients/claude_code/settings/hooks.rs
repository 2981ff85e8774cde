//! The errors in hooks for which the client rejects a whole settings file or plugin.

use serde_json::Value;

use super::list_entries;
use super::schema::{TEXTS, one_of};
use crate::clients::claude_code::prelude::*;
use crate::parse::schema::Schema::{self, Array, Boolean, Matching, Object, Required, Text};
use crate::parse::schema::{Violation, is_one_of};

rules! {
    SETTINGS_BLOCKING_HOOKS = Observed("settings-blocking-hooks", page!("settings#fix-a-broken-settings-file"),
        "A malformed `PreToolUse` or `PermissionRequest` hook makes a settings file or plugin manifest invalid.");
    SETTINGS_OTHER_HOOKS = Documented("settings-other-hooks", page!("settings#fix-a-broken-settings-file"),
        "A malformed hook of an event other than `PreToolUse` and `PermissionRequest` is skipped, and its file stays \
         valid.").since(release(257));
    SETTINGS_MISPLACED_HOOKS = Observed("settings-misplaced-hooks", page!("settings#fix-a-broken-settings-file"),
        "A settings file is invalid if it has `PreToolUse` or `PermissionRequest` hooks anywhere but in an array \
         directly under `hooks`, or if `hooks` is an array of hooks.").since(release(257));
}

const BLOCKING_EVENTS: [&str; 2] = ["PreToolUse", "PermissionRequest"];
/// The other events of the releases before [`SETTINGS_OTHER_HOOKS`].
const OTHER_EVENTS: &str = "ConfigChange CwdChanged Elicitation ElicitationResult FileChanged InstructionsLoaded \
    Notification PermissionDenied PostCompact PostToolBatch PostToolUse PostToolUseFailure PreCompact SessionEnd \
    SessionStart Setup Stop StopFailure SubagentStart SubagentStop TaskCompleted TaskCreated TeammateIdle \
    UserPromptExpansion UserPromptSubmit WorktreeCreate WorktreeRemove";

const HANDLER_FIELDS: Schema = Object(&[
    ("type", Required(&one_of!("command", "prompt", "agent", "http", "mcp_tool"))),
    ("timeout", Matching(|value| value.as_f64() > Some(0.0), "a positive number")),
    ("if statusMessage", Text),
    ("async asyncRewake once", Boolean),
    ("args", TEXTS),
    ("shell", one_of!("bash", "powershell")),
    ("onFailure", one_of!("continue", "block")),
]);
const HANDLER: Schema = Matching(
    is_valid_handler,
    "a map with a known `type`, the `command`, `prompt`, `url` or `server` and `tool` of that type, and valid options",
);
const GROUPS: Schema = Array(&Object(&[("matcher", Text), ("hooks", Required(&Array(&HANDLER)))]));

fn is_valid_handler(handler: &Value) -> bool {
    HANDLER_FIELDS.find_violation(handler).is_none()
        && match handler["type"].as_str() {
            Some("command") => handler["command"].is_string(),
            Some("http") => is_url(&handler["url"]),
            Some("mcp_tool") => handler["server"].is_string() && handler["tool"].is_string(),
            _ => handler["prompt"].is_string(),
        }
}

/// Whether `value` is a string with a URL scheme and something after it.
pub fn is_url(value: &Value) -> bool {
    value.as_str().and_then(|text| text.split_once(':')).is_some_and(|(scheme, rest)| {
        let is_scheme_character = |character: char| character.is_ascii_alphanumeric() || "+-.".contains(character);
        !scheme.is_empty() && scheme.chars().all(is_scheme_character) && !rest.trim_matches('/').is_empty()
    })
}

/// The first error in the `hooks` of `document` that makes the whole document invalid, and the rule for that.
pub fn find_hook_violation(rules: &ActiveRules, document: &Value) -> Option<(Violation, RuleId)> {
    let checks_position = rules.is_enabled(SETTINGS_MISPLACED_HOOKS);
    let malformed = list_entries(&document["hooks"]).find_map(|(event, groups)| {
        let rule = match BLOCKING_EVENTS.contains(&event.as_str()) {
            true => {
                rules.filter_rule(SETTINGS_BLOCKING_HOOKS, groups.is_array() || checks_position && !groups.is_null())
            }
            false => SETTINGS_OTHER_HOOKS.when(
                !rules.is_enabled(SETTINGS_OTHER_HOOKS)
                    && groups.is_array()
                    && is_one_of(&event.as_str().into(), OTHER_EVENTS),
            ),
        }?;
        let mut violation = GROUPS.find_violation(groups)?;
        violation.key_path.splice(..0, ["hooks".to_owned(), event.clone()]);
        Some((violation, rule))
    });
    malformed.or_else(|| {
        let key_path = checks_position.then(|| find_misplaced_hooks(document))??;
        let expected = "a hook in the form `\"hooks\": { \"EVENT\": [{ \"hooks\": [...] }] }`";
        Some((Violation { key_path, expected }, SETTINGS_MISPLACED_HOOKS))
    })
}

/// Returns [`SETTINGS_OTHER_HOOKS`] if `document` has a malformed hook that is only skipped.
pub fn find_skipped_hook_rule(rules: &ActiveRules, document: &Value) -> Option<RuleId> {
    let mut events = list_entries(&document["hooks"]);
    rules.filter_rule(SETTINGS_OTHER_HOOKS, events.any(|(_, groups)| GROUPS.find_violation(groups).is_some()))
}

fn find_misplaced_hooks(document: &Value) -> Option<Vec<String>> {
    let is_hook =
        |item: &Value| item["hooks"].is_array() || BLOCKING_EVENTS.iter().any(|event| item["event"] == *event);
    if document["hooks"].as_array().is_some_and(|items| items.iter().any(is_hook)) {
        return Some(vec!["hooks".to_owned()]);
    }
    let mut pending = vec![(Vec::new(), document)];
    while let Some((parent_path, parent)) = pending.pop() {
        let is_event_map = parent_path == ["hooks"];
        for (key, value) in list_entries(parent) {
            let has_groups = value.as_array().is_some_and(|groups| groups.iter().any(Value::is_object));
            let is_misplaced = match is_event_map {
                true => value["hooks"].is_array() && !is_one_of(&key.as_str().into(), OTHER_EVENTS),
                false => has_groups && BLOCKING_EVENTS.contains(&key.as_str()),
            };
            let get_path = || [&parent_path[..], std::slice::from_ref(key)].concat();
            if is_misplaced {
                return Some(get_path());
            }
            pending.extend(value.is_object().then(|| (get_path(), value)));
        }
    }
    None
}
