//! A plugin's manifest: its name and its skills directories.

use serde_json::Value;

use super::PLUGINS_PAGE;
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileType, MAX_CONFIG_BYTES};
use crate::parse::schema::Schema::{self, Array, Matching, Nullable, Object, Required, Text};
use crate::parse::settings::list_strings;
use crate::resolver::Context;
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::{ConfigIssue, ConfigIssueKind, Rejection, SettingLocation, SkipReason};

rules! {
    MANIFEST = Observed("plugin-manifest", PLUGINS_PAGE,
        "A plugin's manifest is the first `plugin.json` in `.codex-plugin`, `.claude-plugin` or `.cursor-plugin`. If \
         there is none, or it is invalid or has a byte order mark, the plugin does not load.");
    MANIFEST_SKILLS = Observed("plugin-skills-key", PLUGINS_PAGE,
        "The paths in the `skills` of a plugin's manifest replace its `skills` directory.");
    MANIFEST_PATHS = Observed("plugin-skills-paths", PLUGINS_PAGE,
        "A path in the `skills` of a plugin's manifest is ignored unless it starts with `./`, names something below \
         the plugin's root and has no `..`.");
    PORTABLE = Observed("plugin-portable", PLUGINS_PAGE,
        "A `plugin.json` in a plugin's root with the Agent Plugins `$schema` is its manifest. Only the direct children \
         of its `skills` directory load.");
    PORTABLE_LINKS = Observed("plugin-portable-links", PLUGINS_PAGE,
        "In a plugin with the Agent Plugins `$schema`, a skill does not load if a symlink leads out of the plugin.");
    MIGRATED_COMMANDS = Observed("plugin-migrated-commands", PLUGINS_PAGE,
        "The skills that Codex makes of a plugin's commands at installation load from \
         `.codex-plugin/migrated-command-skills`, unless another skill of the plugin has the name.");
}

const MANIFESTS: [&str; 3] = [".codex-plugin/plugin.json", ".claude-plugin/plugin.json", ".cursor-plugin/plugin.json"];
const MIGRATED_COMMANDS_ROOT: &str = ".codex-plugin/migrated-command-skills";
const PORTABLE_SCHEMAS: &str = "https://agent-plugins.org/schemas/";

const INTERFACE: Schema = Object(&[
    (
        "displayName shortDescription longDescription developerName category brandColor composerIcon logo",
        Nullable(&Text),
    ),
    ("capabilities screenshots", Array(&Text)),
]);
const SCHEMA: Schema = Object(&[
    ("name", Text),
    ("version description apps", Nullable(&Text)),
    ("keywords", Array(&Text)),
    ("interface", Nullable(&INTERFACE)),
]);
const PORTABLE_SCHEMA: Schema = Object(&[
    (
        "$schema",
        Matching(|uri| uri == &format!("{PORTABLE_SCHEMAS}1.0.0/plugin.schema.json"), "the schema of version 1.0.0"),
    ),
    (
        "name",
        Required(&Matching(is_portable_name, "at most 64 lowercase letters and digits, with single dots or hyphens")),
    ),
    ("version description homepage repository license", Text),
    ("author", Object(&[("name email url", Text), ("*", Matching(|_| false, "absent"))])),
    ("keywords", Array(&Text)),
]);

pub struct Manifest {
    pub path: AbsolutePathBuf,
    /// The prefix of the plugin's skills.
    pub name: String,
    pub skill_roots: Vec<(AbsolutePathBuf, RuleTrace)>,
}

/// The manifest of the plugin at `root`, or why the plugin does not load. Its invalid values are added to `issues`.
pub fn read_manifest(
    context: Context,
    root: &AbsolutePath,
    issues: &mut Vec<ConfigIssue>,
) -> Result<Manifest, (SkipReason, RuleId)> {
    let portable_path = root.join("plugin.json");
    let has_portable_schema =
        |json: Value| json["$schema"].as_str().is_some_and(|uri| uri.starts_with(PORTABLE_SCHEMAS));
    let is_portable =
        context.is_enabled(PORTABLE) && parse_manifest(context, &portable_path).is_ok_and(has_portable_schema);
    let (path, schema, rule) = match is_portable {
        true => (portable_path, PORTABLE_SCHEMA, PORTABLE),
        false => (find_manifest(context, root).unwrap_or_else(|| root.join(MANIFESTS[0])), SCHEMA, MANIFEST),
    };
    let source = SettingLocation::from_path(&path);
    let parsed = parse_manifest(context, &path).and_then(|json| {
        let Some(violation) = schema.find_violation(&json) else { return Ok(json) };
        issues.push(violation.to_issue(&source, Rejection::File, rule));
        Err(format!("`{}` is not {}", violation.key_path.join("."), violation.expected))
    });
    let json = match parsed {
        Err(cause) if context.is_enabled(MANIFEST) => return Err((SkipReason::InvalidManifest { path, cause }, rule)),
        parsed => parsed.unwrap_or_default(),
    };

    let mut skill_roots = Vec::new();
    let declared_paths = list_strings(&json["skills"]).filter(|_| !is_portable && context.is_enabled(MANIFEST_SKILLS));
    let mut default_rules = RuleTrace::from(rule);
    for (index, declared_path) in declared_paths.enumerate() {
        let is_inside =
            |rest: &str| !rest.is_empty() && !rest.starts_with('/') && rest.split('/').all(|part| part != "..");
        if declared_path.strip_prefix("./").is_some_and(is_inside) || !context.is_enabled(MANIFEST_PATHS) {
            skill_roots.extend(root.resolve(declared_path).map(|path| (path, rule + MANIFEST_SKILLS)));
            continue;
        }
        let key_path = Vec::from_iter(
            ["skills".to_owned()].into_iter().chain(json["skills"].get(index).map(|_| index.to_string())),
        );
        let expected = "a path that starts with `./` and names a directory below the plugin's root";
        let kind = ConfigIssueKind::InvalidValue { expected, consequence: Rejection::Key };
        issues.push(ConfigIssue { location: source.join(&key_path), kind, rules: MANIFEST_PATHS.into() });
        default_rules += MANIFEST_PATHS;
    }
    if skill_roots.is_empty() {
        skill_roots.push((root.join("skills"), default_rules));
    }
    if !is_portable && context.is_enabled(MIGRATED_COMMANDS) {
        skill_roots.push((root.join(MIGRATED_COMMANDS_ROOT), rule + MIGRATED_COMMANDS));
    }
    Ok(Manifest { name: get_name(&json, root), path, skill_roots })
}

/// The name of the plugin at `root`, installed or not, if the manifest's JSON and `name` are valid.
pub fn read_plugin_name(context: Context, root: &AbsolutePath) -> Option<String> {
    let json = parse_manifest(context, &find_manifest(context, root)?).ok()?;
    Object(&[("name", Text)]).find_violation(&json).is_none().then(|| get_name(&json, root))
}

fn find_manifest(context: Context, root: &AbsolutePath) -> Option<AbsolutePathBuf> {
    MANIFESTS.iter().map(|path| root.join(path)).find(|path| context.fs.get_file_type(path) == Some(FileType::File))
}

fn parse_manifest(context: Context, path: &AbsolutePath) -> Result<Value, String> {
    let bytes = context.fs.read_file(path, MAX_CONFIG_BYTES).map_err(|error| error.to_string())?.bytes;
    if bytes.starts_with("\u{feff}".as_bytes()) {
        return Err("a byte order mark precedes the JSON".to_owned());
    }
    serde_json::from_slice(&bytes).map_err(|error| error.to_string())
}

fn get_name(manifest: &Value, root: &AbsolutePath) -> String {
    manifest["name"].as_str().filter(|name| !name.trim().is_empty()).unwrap_or(root.file_name()).to_owned()
}

fn is_portable_name(name: &Value) -> bool {
    let name = name.as_str().unwrap_or_default();
    let is_alphanumeric = |character: char| matches!(character, 'a'..='z' | '0'..='9');
    name.len() <= 64
        && name.starts_with(is_alphanumeric)
        && name.ends_with(is_alphanumeric)
        && name.chars().all(|character| is_alphanumeric(character) || ".-".contains(character))
        && !(name.contains("--") || name.contains(".."))
}
