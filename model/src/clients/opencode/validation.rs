//! The values that OpenCode requires in its settings, and the short forms that it accepts.

use serde_json::{Value, json};

use super::CONFIG_PAGE;
use super::SECOND_MAJOR;
use super::settings::Settings;
use crate::parse::layers::Layer;
use crate::parse::schema::Schema::{
    self, Any, Array, Boolean, Integer, Matching, Number, Object, ObjectOr, Required, Text,
};
use crate::parse::schema::is_one_of;
use crate::parse::settings::list_strings;
use crate::resolver::Context;
use crate::rules::rules;
use crate::types::Rejection;

rules! {
    INVALID = Observed("settings-invalid", CONFIG_PAGE,
        "OpenCode does not start if an `opencode.json` cannot be parsed, has a `{file:PATH}` for a missing file, or has an \
         invalid value for a key that it knows. Unknown keys are ignored.").before(SECOND_MAJOR);
    SKILLS_ARRAY = Observed("settings-skills-array", CONFIG_PAGE, "An array in `skills` is read as `skills.paths`.").before(SECOND_MAJOR);
}

const MAP: Schema = Object(&[]);
const ACTION: Schema = Matching(|value| is_one_of(value, "allow ask deny"), "`allow`, `ask` or `deny`");
const PERMISSION: Schema = ObjectOr(
    &Object(&[
        ("doom_loop question todowrite webfetch websearch", ACTION),
        ("*", ObjectOr(&Object(&[("*", ACTION)]), &ACTION)),
    ]),
    &ACTION,
);
const TOOLS: Schema = Object(&[("*", Boolean)]);
const NEWER_PERMISSIONS: Schema = Matching(|_| false, "absent, because OpenCode 1 reads only `permission`");
pub(super) const AGENT: Schema = Object(&[
    ("permission", PERMISSION),
    ("tools", TOOLS),
    ("mode", Matching(|value| is_one_of(value, "primary subagent all"), "`primary`, `subagent` or `all`")),
    ("color", Matching(is_color, "a colour such as `#ff5733`, or a theme colour such as `primary`")),
    ("description model prompt variant", Text),
    ("disable hidden", Boolean),
    ("temperature top_p", Number),
    ("steps maxSteps", Integer(1)),
]);
pub(super) const COMMAND: Schema = Object(&[("agent description model", Text), ("subtask", Boolean)]);
const CONFIG: Schema = Object(&[
    ("skills", ObjectOr(&Object(&[("paths urls", Array(&Text))]), &Array(&Text))),
    ("permission", PERMISSION),
    ("permissions", NEWER_PERMISSIONS),
    ("tools", TOOLS),
    ("agent mode", Object(&[("*", AGENT)])),
    ("command", Object(&[("*", Object(&[("template", Required(&Text)), ("agent description model", Text)]))])),
    ("default_agent shell small_model username", Text),
    ("disabled_providers enabled_providers instructions", Array(&Text)),
    ("plugin", Array(&Any)),
    ("autoshare snapshot", Boolean),
    ("compaction experimental mcp provider server watcher", MAP),
    ("share", Matching(|value| is_one_of(value, "manual auto disabled"), "`manual`, `auto` or `disabled`")),
    ("autoupdate", Matching(|value| value.is_boolean() || value == "notify", "a boolean or `notify`")),
]);

/// Adds the first invalid value of `layer` to `settings`, and expands the short forms of `skills` and `permission`.
pub(super) fn validate_layer(context: Context, layer: &mut Layer, settings: &mut Settings) {
    if let Some(violation) = CONFIG.find_violation(&layer.value) {
        let location = layer.source.join(&violation.key_path);
        settings.add_invalid_value(context, location, (violation.expected, Rejection::Session), INVALID);
    }
    if layer.value["skills"].is_array() && !context.is_mutated(SKILLS_ARRAY) {
        let is_url = |path: &&str| path.starts_with("http://") || path.starts_with("https://");
        let (urls, paths): (Vec<_>, Vec<_>) = list_strings(&layer.value["skills"]).partition(is_url);
        layer.value["skills"] = json!({ "paths": paths, "urls": urls });
        settings.rules += SKILLS_ARRAY;
    }
    expand_permission(&mut layer.value);
    let agents = layer.value.get_mut("agent").and_then(Value::as_object_mut);
    agents.into_iter().flat_map(|agents| agents.values_mut()).for_each(expand_permission);
}

/// A `permission` that is one action applies to every tool.
pub(super) fn expand_permission(owner: &mut Value) {
    if let Some(permission) = owner.get_mut("permission").filter(|permission| permission.is_string()) {
        *permission = json!({ "*": permission });
    }
}

fn is_color(value: &Value) -> bool {
    let digits = value.as_str().and_then(|text| text.strip_prefix('#'));
    digits.is_some_and(|digits| digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit()))
        || is_one_of(value, "primary secondary accent success warning error info")
}
