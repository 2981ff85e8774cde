//! The values that the client accepts in `plugin.json` and `marketplace.json`.

use serde_json::Value;

use crate::clients::claude_code::prelude::*;
use crate::parse::schema::Schema::{
    self, All, Any, Array, Boolean, Matching, Number, Object, ObjectOr, Required, Text,
};
use crate::parse::schema::Violation;
use settings::hooks::{find_hook_violation, is_url};
use settings::list_entries;
use settings::schema::{MAP, OPTION_VALUE, TEXTS, one_of};

rules! {
    PLUGIN_MANIFEST_TYPES = Documented("plugin-manifest-types", page!("plugins/manifest-reference#fields"),
        "A plugin does not load if a functional key of its manifest, such as `hooks`, `mcpServers` or `userConfig`, \
         has an invalid value.");
    PLUGIN_MANIFEST_DISPLAY = Documented("plugin-manifest-display", pages::CHANGELOG,
        "An invalid `author`, `homepage`, `repository` or other display key of a manifest is ignored.")
        .since(release(326));
}

const UNKNOWN: Schema = Matching(|_| false, "under a key that the client knows");
const NAME: Schema =
    Matching(|value| value.as_str().is_some_and(|name| !name.is_empty()), "a string that is not empty");
const PERSON: Schema = Object(&[("name", Required(&NAME)), ("email url", Text)]);
const PATHS: Schema =
    Matching(|value| list_items(value).all(|path| is_path(path, "")), "one or more paths that start with `./`");
const JSON_PATH: &str = "a `.json` path that starts with `./`, or an inline definition";

#[rustfmt::skip]
const USER_CONFIG_FIELDS: Schema = Object(&[("*", Object(&[
    ("type", Required(&one_of!("string", "number", "boolean", "directory", "file"))),
    ("title", Required(&Text)), ("description", Required(&Text)), ("multiple required sensitive", Boolean),
    ("default", OPTION_VALUE), ("max min", Number), ("options", TEXTS), ("*", UNKNOWN),
]))]);
const USER_CONFIG: Schema = All(&[
    USER_CONFIG_FIELDS,
    Matching(
        |config| {
            list_entries(config)
                .all(|(key, _)| key.chars().all(is_word_character) && !key.starts_with(char::is_numeric))
        },
        "a map whose keys have only letters, digits and `_`, and start with no digit",
    ),
    Object(&[(
        "*",
        Matching(has_valid_options, "a string field whose `options` contain its `default`, or that is `required`"),
    )]),
]);
#[rustfmt::skip]
const LSP_SERVERS: Schema = Object(&[("*", Object(&[
    ("command", Required(&Matching(
        |value| value.as_str().is_some_and(|command| command.starts_with('/') || !command.contains(' ')),
        "a command without spaces"))),
    ("extensionToLanguage", Required(&Object(&[("*", Text)]))),
    ("args diagnostics env initializationOptions maxRestarts requestTimeout restartOnCrash settings shutdownTimeout \
      startupTimeout transport workspaceFolder", Any),
    ("*", UNKNOWN),
]))]);
const MCP_SERVERS: Schema = Object(&[(
    "*",
    Matching(
        |server| match server["type"].as_str() {
            None | Some("stdio") => server["command"].is_string(),
            Some("http" | "sse" | "ws") => server["url"].is_string(),
            Some(_) => true,
        },
        "a server with a `command`, or with a `type` and a `url`",
    ),
)]);
#[rustfmt::skip]
const MONITORS: Schema = Matching(
    |value| is_path(value, ".json") || Array(&Object(&[
        ("name", Required(&Text)), ("command", Required(&Text)), ("description", Required(&Text)), ("when", Text),
        ("*", UNKNOWN),
    ])).find_violation(value).is_none() && has_unique_names(value),
    JSON_PATH,
);

/// The keys that a manifest and a marketplace entry share, other than the display keys.
#[rustfmt::skip]
const FUNCTIONAL_KEYS: Schema = Object(&[
    ("version", Text),
    ("defaultEnabled", Boolean),
    ("settings", MAP),
    ("dependencies", Array(&ObjectOr(&Object(&[("name", Required(&NAME))]), &NAME))),
    ("outputStyles themes workflows", PATHS),
    ("skills", Matching(
        |value| list_items(value).all(|path| path == "." || is_path(path, "")), "one or more paths that start with `./`")),
    ("agents", Matching(
        |value| list_items(value).all(|path| is_path(path, ".md")), "one or more `.md` paths that start with `./`")),
    ("commands", ObjectOr(&Object(&[("*", Matching(
        |command| if command["content"].is_string() { command["source"].is_null() } else { is_path(&command["source"], "") },
        "a map with either `content` or a `source` that starts with `./`"))]), &PATHS)),
    ("hooks", Matching(|value| list_items(value).all(|item| item.is_object() || is_path(item, ".json")), JSON_PATH)),
    ("mcpServers", ObjectOr(&MCP_SERVERS, &Matching(|value| list_items(value).all(|item| {
        [".json", ".mcpb", ".dxt"].iter().any(|suffix| is_path(item, suffix))
            || is_url(item)
            || MCP_SERVERS.find_violation(item).is_none()
    }), JSON_PATH))),
    ("lspServers", ObjectOr(&LSP_SERVERS, &Matching(
        |value| list_items(value).all(|item| is_path(item, ".json") || LSP_SERVERS.find_violation(item).is_none()),
        JSON_PATH))),
    ("userConfig", USER_CONFIG),
    ("channels", Array(&Object(&[
        ("server", Required(&Text)), ("displayName", Text), ("userConfig", USER_CONFIG), ("*", UNKNOWN),
    ]))),
    ("monitors", MONITORS),
    ("experimental", ObjectOr(&Object(&[("themes", PATHS), ("monitors", MONITORS)]), &Any)),
]);
const DISPLAY_KEYS: Schema = Object(&[
    ("$schema description displayName license repository", Text),
    ("author", PERSON),
    ("homepage", Matching(is_url, "a URL")),
    ("keywords", TEXTS),
]);
const ENTRY_KEYS: Schema = Object(&[("category", Text), ("tags", TEXTS), ("strict", Boolean)]);

/// `marketplace.json`, without its entries.
pub const CATALOG: Schema = Object(&[
    (
        "name",
        Required(&Matching(
            |value| value.as_str().is_some_and(|name| !name.is_empty() && !name.contains([' ', '/', '\\'])),
            "a name without spaces or slashes",
        )),
    ),
    ("owner", Required(&PERSON)),
    ("plugins", Required(&Array(&Any))),
    ("description version", Text),
    ("forceRemoveDeletedPlugins", Boolean),
    ("allowCrossMarketplaceDependenciesOn", TEXTS),
    ("metadata", Object(&[("description pluginRoot version", Text)])),
]);

fn has_valid_options(field: &Value) -> bool {
    field["options"].as_array().is_none_or(|options| {
        let is_plain_string = field["type"] == "string" && field["multiple"] != true && field["sensitive"] != true;
        is_plain_string && field.get("default").map_or(field["required"] == true, |default| options.contains(default))
    })
}

fn has_unique_names(items: &Value) -> bool {
    let mut names = FxHashSet::default();
    list_items(items).all(|item| names.insert(item["name"].as_str()))
}

/// The items of an array, or any other value itself.
fn list_items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter()
}

fn is_path(value: &Value, suffix: &str) -> bool {
    value.as_str().is_some_and(|path| path.starts_with("./") && path.ends_with(suffix))
}

/// The first value for which the client rejects `manifest`, and the rule for that. `trace` gets the rule by which it
/// ignores one.
pub fn find_manifest_violation(
    rules: &ActiveRules,
    manifest: &Value,
    trace: &mut RuleTrace,
) -> Option<(Violation, RuleId)> {
    if let Some(violation) = DISPLAY_KEYS.find_violation(manifest) {
        if !rules.is_enabled(PLUGIN_MANIFEST_DISPLAY) {
            return Some((violation, PLUGIN_MANIFEST_TYPES));
        }
        trace.record(PLUGIN_MANIFEST_DISPLAY);
    }
    let violation = FUNCTIONAL_KEYS.find_violation(manifest).filter(|_| rules.is_enabled(PLUGIN_MANIFEST_TYPES));
    let hooks = || serde_json::json!({ "hooks": manifest["hooks"].as_object() });
    violation.map(|violation| (violation, PLUGIN_MANIFEST_TYPES)).or_else(|| find_hook_violation(rules, &hooks()))
}

/// The first invalid value in a marketplace's `entry`, other than its `source`.
pub fn find_entry_violation(entry: &Value) -> Option<Violation> {
    [ENTRY_KEYS, DISPLAY_KEYS, FUNCTIONAL_KEYS].iter().find_map(|schema| schema.find_violation(entry))
}
