//! A plugin's manifest, and the roots that it gives the plugin.

use serde_json::Value;

use super::plugins::DiscoveredPlugin;
use super::{CHANGELOG, PLUGIN_REFERENCE};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::settings::list_strings;
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::DefinitionKind::{self, Command, Skill};
use crate::types::{Origin, SKILL_FILE, Scope};

rules! {
    MANIFEST_LOCATIONS = Documented("manifest-locations", PLUGIN_REFERENCE,
        "A plugin's manifest is the first valid `plugin.json` in `.plugin`, the plugin's directory, `.github/plugin` \
         or `.claude-plugin`.");
    MANIFEST_PATHS = Documented("manifest-paths", PLUGIN_REFERENCE,
        "A manifest's `skills` and `commands` replace the plugin's `skills` and `commands` directories.");
    MANIFEST_ADDED_PATHS = Observed("manifest-added-paths", PLUGIN_REFERENCE,
        "In a manifest, `{\"paths\": […]}` adds to the default directory, unless `exclusive` is true.");
    MANIFEST_CONFINED = Observed("manifest-confined", PLUGIN_REFERENCE,
        "If one path in a manifest's `skills` leads out of the plugin's directory, none of them loads.");
    MANIFEST_PORTABLE = Documented("manifest-portable", PLUGIN_REFERENCE,
        "A plugin whose `plugin.json` has the Agent Plugins `$schema` has its skills in `skills` and its commands in \
         `com.github.copilot/commands`. Nothing loads for a schema version other than 1.0.0 or 1.1.0.");
    PLUGIN_COMMANDS = Documented("plugin-commands", CHANGELOG, "A plugin's command files load as skills.");
    PLUGIN_ROOT_SKILL = Documented("plugin-root-skill", CHANGELOG,
        "A plugin with no `skills` directory may have one `SKILL.md` directly in its own directory.");
}

pub const MANIFEST_DIRECTORIES: [&str; 4] = [".plugin/", "", ".github/plugin/", ".claude-plugin/"];
const SCHEMA_PREFIX: &str = "https://agent-plugins.org/schemas/";

#[derive(Clone, Debug, Default)]
pub struct Manifest {
    /// Null if no manifest is valid.
    pub value: Value,
    /// A manifest file exists, valid or not.
    pub exists: bool,
    /// For an Agent Plugins manifest, whether Copilot supports its version.
    portable_support: Option<bool>,
}

impl Manifest {
    pub fn read(context: Context, root: &AbsolutePath) -> Self {
        let mut paths = MANIFEST_DIRECTORIES.map(|directory| root.join(&format!("{directory}plugin.json")));
        if context.is_mutated(MANIFEST_LOCATIONS) {
            paths.reverse();
        }
        let exists = paths.iter().any(|path| context.fs.exists(path));
        if let Some(value) = context.fs.read_json(&root.join("plugin.json"))
            && let Some(schema) = value["$schema"].as_str().and_then(|url| url.strip_prefix(SCHEMA_PREFIX))
            && context.is_enabled(MANIFEST_PORTABLE)
        {
            let portable_support = Some(schema.starts_with("1.0.0/") || schema.starts_with("1.1.0/"));
            return Self { value, exists, portable_support };
        }
        let value = paths.iter().find_map(|path| context.fs.read_json(path)).unwrap_or_default();
        Self { value, exists, portable_support: None }
    }
}

impl DiscoveredPlugin {
    /// The plugin's roots of `kind` that exist. A command root may be a single file.
    pub fn list_roots(&self, context: Context, kind: DefinitionKind) -> Vec<Origin> {
        let (paths, rules) = self.list_paths(context, kind);
        let (directory, rules) = (&self.plugin.root, rules + &self.rules + PLUGIN_COMMANDS.when(kind == Command));
        let roots: Vec<_> = paths.iter().filter_map(|path| directory.resolve(path)).collect();
        if roots.iter().any(|root| !root.is_within(directory)) && context.is_enabled(MANIFEST_CONFINED) {
            return Vec::new();
        }
        let is_loadable = |root: &AbsolutePathBuf| match kind {
            Skill => context.fs.is_directory(root),
            _ => context.is_enabled(PLUGIN_COMMANDS) && context.fs.exists(root),
        };
        let build_origin = |root| Origin {
            root,
            plugin: Some(self.plugin.clone()),
            ..Origin::new(kind, Scope::Plugin, directory, "", &rules)
        };
        roots.into_iter().filter(is_loadable).map(build_origin).collect()
    }

    fn list_paths(&self, context: Context, kind: DefinitionKind) -> (Vec<&str>, RuleTrace) {
        let (key, root) = (if kind == Skill { "skills" } else { "commands" }, &self.plugin.root);
        let has_root_skill =
            || kind == Skill && !context.fs.is_directory(&root.join(key)) && context.fs.exists(&root.join(SKILL_FILE));
        match (self.manifest.portable_support, &self.manifest.value[key]) {
            (Some(is_supported), _) => {
                let path = if kind == Skill { key } else { "com.github.copilot/commands" };
                (Vec::from_iter(is_supported.then_some(path)), MANIFEST_PORTABLE.into())
            }
            (None, value @ Value::Object(_)) if context.is_enabled(MANIFEST_ADDED_PATHS) => {
                let default_path = (value["exclusive"] != true).then_some(key);
                (default_path.into_iter().chain(list_strings(&value["paths"])).collect(), MANIFEST_ADDED_PATHS.into())
            }
            (None, value) if !value.is_null() && context.is_enabled(MANIFEST_PATHS) => {
                (list_strings(value).collect(), MANIFEST_PATHS + MANIFEST_LOCATIONS)
            }
            _ if context.is_enabled(PLUGIN_ROOT_SKILL) && has_root_skill() => (vec!["."], PLUGIN_ROOT_SKILL.into()),
            _ => (vec![key], RuleTrace::default()),
        }
    }
}
