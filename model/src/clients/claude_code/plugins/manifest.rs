//! One plugin's manifest, and the paths at which it has skills, commands and subagents.

use serde_json::Value;

use super::dependencies::parse_dependencies;
use super::named_commands::{PLUGIN_COMMAND_CONTENT, list_named_commands};
use super::schema::find_manifest_violation;
use super::{INLINE_SUFFIX, LoadedPlugin, Rejection, SKILLS_DIRECTORY_SUFFIX};
use crate::clients::claude_code::prelude::*;
use crate::fs::FsError;
use crate::parse::settings::list_strings;
use settings::list_entries;

const PATH_DOCS: &str = page!("plugins/manifest-reference#path-rules");
const ESCAPE_DOCS: &str = page!("plugins/loading#paths-that-escape-the-plugin-directory");

rules! {
    PLUGIN_MANIFEST_BOM = Observed("plugin-manifest-bom", pages::PLUGINS,
        "`plugin.json` may start with a byte order mark.").since(release(246));
    PLUGIN_MANIFEST_NAME = Documented("plugin-manifest-name", page!("plugins/loading#entry-name-and-manifest-name"),
        "A plugin's prefix is the `name` in its manifest or, without a manifest, its directory name.");
    PLUGIN_MANIFEST_INVALID = Observed("plugin-manifest-invalid", pages::PLUGINS,
        "A plugin with an invalid manifest does not load at all.");
    PLUGIN_MANIFEST_NAME_CHARACTERS = Observed("plugin-manifest-name-characters", pages::PLUGINS,
        "A plugin whose manifest `name` has `@`, `\\` or a control character does not load. Neither does one with a \
         colon or a slash, unless it comes from a marketplace.")
        .since(release(245));
    PLUGIN_ENTRY_STRICT = Documented("plugin-entry-strict", page!("plugins/marketplace-reference#strict-mode"),
        "A marketplace entry's paths add to the manifest's. With `strict: false`, an entry that has paths keeps a \
         plugin with a manifest from loading.");
    PLUGIN_PATHS_ADD = Documented("plugin-paths-add", PATH_DOCS,
        "The manifest's `skills` paths are read in addition to `skills/`.");
    PLUGIN_PATHS_REPLACE = Documented("plugin-paths-replace", PATH_DOCS,
        "The manifest's `commands` and `agents` paths replace the default directories.");
    PLUGIN_PATH_DOT = Documented("plugin-path-dot", PATH_DOCS,
        "`.` is a valid `skills` path in a manifest.").since(release(221));
    PLUGIN_PATHS_INSIDE = Documented("plugin-paths-inside", ESCAPE_DOCS,
        "A manifest path that leaves the plugin's directory is skipped.");
    PLUGIN_PATHS_LINKS = Documented("plugin-paths-links", ESCAPE_DOCS,
        "A manifest path that leaves the plugin's directory through a symlink is skipped.").since(release(257));
    PLUGIN_ROOT_SKILL = Documented("plugin-root-skill", PATH_DOCS,
        "Without a `skills` directory or key, a `SKILL.md` in the plugin's root is its skill, named by its frontmatter \
         `name` or by the directory.");
    PLUGIN_ROOT_SKILL_ENTRY = Observed("plugin-root-skill-entry", PATH_DOCS,
        "A `SKILL.md` in the root of a plugin with no manifest does not load if the marketplace entry's `skills` names \
         an existing directory.");
    PLUGIN_ENTRY_SKILLS = Documented("plugin-entry-skills", page!("plugins/manifest-reference#how-entry-fields-combine-with-pluginjson"),
        "If a marketplace entry's `source` is the marketplace itself and any of its `skills` exists, only those load.");
}

pub const MANIFEST: &str = ".claude-plugin/plugin.json";
const BOM: &[u8] = "\u{feff}".as_bytes();

/// Each key is also the name of the default directory.
const COMPONENT_KEYS: [(DefinitionKind, &str); 3] =
    [(DefinitionKind::Skill, "skills"), (DefinitionKind::Command, "commands"), (DefinitionKind::Agent, "agents")];

pub(super) enum PluginSource<'a> {
    Inline,
    SkillDirectory,
    Marketplace {
        id: &'a str,
        entry: &'a Value,
        entry_location: Option<&'a SettingLocation>,
        package: Option<AbsolutePathBuf>,
    },
}

/// A directory of definitions, one skill's directory, or one Markdown file.
#[derive(Clone, Debug)]
pub(super) struct Component {
    pub kind: DefinitionKind,
    pub path: AbsolutePathBuf,
    pub rules: RuleTrace,
}

pub(super) fn has_manifest(context: ClaudeContext, directory: &AbsolutePath) -> bool {
    context.fs.exists(&directory.join(MANIFEST))
}

pub(super) fn read_plugin(
    context: ClaudeContext,
    root: &AbsolutePath,
    source: PluginSource,
    mut rules: RuleTrace,
) -> LoadedPlugin {
    let (fs, file) = (context.fs, root.join(MANIFEST));
    let has_bom = fs.read_file(&file, BOM.len()).is_ok_and(|contents| contents.bytes.starts_with(BOM));
    let json = fs.read_json(&file).filter(|_| !has_bom || context.is_enabled(PLUGIN_MANIFEST_BOM)).unwrap_or_default();
    let (entry, entry_location) = match source {
        PluginSource::Marketplace { entry, entry_location, .. } => (entry, entry_location),
        _ => (&Value::Null, None),
    };
    let default_name = entry["name"].as_str().unwrap_or(root.file_name());
    let name = json["name"].as_str().filter(|_| context.is_enabled(PLUGIN_MANIFEST_NAME)).unwrap_or(default_name);
    rules += PLUGIN_MANIFEST_BOM.when(has_bom);
    rules += PLUGIN_MANIFEST_NAME.when(name != default_name);

    let manifest = Manifest { context, root, json: &json, entry };
    let mut components: Vec<_> =
        COMPONENT_KEYS.into_iter().flat_map(|(kind, key)| manifest.list_components(kind, key, &mut rules)).collect();
    let file_location = SettingLocation::from_path(&file);
    let manifest_error = fs.exists(&file).then(|| manifest.find_error(&file_location, &mut rules)).flatten();
    // Without a `plugin.json`, the marketplace entry is the manifest.
    let (effective_json, manifest_location) = match entry_location {
        Some(location) if json.is_null() => (entry, location.clone()),
        _ => (&json, file_location),
    };
    let (id, package) = match source {
        PluginSource::Inline => ([name, INLINE_SUFFIX].concat(), None),
        PluginSource::Marketplace { id, package, .. } => (id.to_owned(), package.filter(|_| manifest_error.is_none())),
        PluginSource::SkillDirectory => {
            // The directory's own `SKILL.md` loads as a plain skill.
            if fs.exists(&root.join(SKILL_FILE)) {
                components.retain(|component| component.kind != DefinitionKind::Skill || component.path != root);
            }
            ([name, SKILLS_DIRECTORY_SUFFIX].concat(), None)
        }
    };
    let named_commands = list_named_commands(context, root, &json["commands"]);
    components.extend(named_commands.iter().filter(|command| command.content.is_some()).map(|command| Component {
        kind: DefinitionKind::Command,
        path: command.path.clone(),
        rules: PLUGIN_COMMAND_CONTENT.into(),
    }));
    LoadedPlugin {
        info: Arc::new(Plugin { name: name.to_owned(), id, root: root.to_owned(), package }),
        named_commands: named_commands.into_iter().rev().map(|command| (command.path.clone(), command)).collect(),
        components,
        is_enabled_by_default: json["defaultEnabled"] != false,
        version: effective_json["version"].as_str().map(str::to_owned),
        engine_range: json["engines"]["claude-code"].as_str().map(str::to_owned),
        dependencies: parse_dependencies(effective_json, &manifest_location),
        manifest_location,
        manifest_error,
        rules,
    }
}

struct Manifest<'a> {
    context: ClaudeContext<'a>,
    root: &'a AbsolutePath,
    /// `plugin.json` and the plugin's marketplace entry. Each is null if there is none.
    json: &'a Value,
    entry: &'a Value,
}

impl Manifest<'_> {
    /// Why the client rejects the manifest at `location`. `trace` gets the rule by which it ignores an error.
    fn find_error(&self, location: &SettingLocation, trace: &mut RuleTrace) -> Option<Rejection> {
        let Self { context, json, entry, .. } = *self;
        let is_invalid_path = |key: &str, path: &str| {
            !(path.starts_with("./") || path == "." && key == "skills" && context.is_enabled(PLUGIN_PATH_DOT))
        };
        let path_key = COMPONENT_KEYS
            .into_iter()
            .map(|(_, key)| key)
            .find(|key| list_strings(&json[key]).any(|path| is_invalid_path(key, path)));
        let name = json["name"].as_str().unwrap_or_default();
        let is_refused_character = |character: char| {
            "@\\".contains(character)
                || character.is_control()
                || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let has_entry_components =
            ["skills", "commands", "agents", "hooks", "outputStyles", "themes"].iter().any(|key| !entry[key].is_null());
        #[rustfmt::skip]
        let checks = [
            (PLUGIN_MANIFEST_INVALID, !json.is_object(), None, "the text is not a JSON object"),
            (PLUGIN_MANIFEST_INVALID, name.is_empty() || name.contains(' '), Some("name"),
                "`name` is missing or has a space"),
            (PLUGIN_MANIFEST_INVALID, path_key.is_some(), path_key, "a path does not start with `./`"),
            (PLUGIN_MANIFEST_NAME_CHARACTERS, entry.is_null() && name.contains([':', '/']), Some("name"),
                "`name` has a colon or a slash"),
            (PLUGIN_MANIFEST_NAME_CHARACTERS, name.contains(is_refused_character), Some("name"),
                "`name` has `@`, a backslash or a control character"),
            (PLUGIN_ENTRY_STRICT, entry["strict"] == false && has_entry_components, None,
                "the manifest conflicts with a marketplace entry that has `strict: false` and component paths"),
        ];
        let failed_check = checks.into_iter().find(|(rule, has_failed, ..)| *has_failed && context.is_enabled(*rule));
        if let Some((rule, _, key, cause)) = failed_check {
            return Some(Rejection::new(cause, rule).with_setting(location.join(key.as_slice())));
        }
        let (violation, rule) =
            find_manifest_violation(&context, json, trace).filter(|_| context.is_enabled(PLUGIN_MANIFEST_INVALID))?;
        let cause = format!("`{}` is not {}", violation.key_path.join("."), violation.expected);
        Some(Rejection::new(cause, PLUGIN_MANIFEST_INVALID + rule).with_setting(location.join(&violation.key_path)))
    }

    /// The default path, then the manifest's paths, then the marketplace entry's. `trace` gets the rules that skip one.
    fn list_components(&self, kind: DefinitionKind, key: &str, trace: &mut RuleTrace) -> Vec<Component> {
        let Self { context, root, json, entry } = *self;
        let (fs, is_skill) = (context.fs, kind == DefinitionKind::Skill);
        let paths_rule = if is_skill { PLUGIN_PATHS_ADD } else { PLUGIN_PATHS_REPLACE };
        let keeps_default = json[key].is_null() || is_skill != context.is_mutated(paths_rule);
        let entry_paths: Vec<_> = list_strings(&entry[key]).filter_map(|path| root.resolve(path)).collect();

        let mut components = Vec::new();
        if keeps_default && fs.is_directory(&root.join(key)) {
            components.push(Component { kind, path: root.join(key), rules: RuleTrace::default() });
        } else if is_skill && json[key].is_null() && fs.exists(&root.join(SKILL_FILE)) {
            let is_replaced = json.is_null() && entry_paths.iter().any(|path| fs.is_directory(path));
            if is_replaced && context.is_enabled(PLUGIN_ROOT_SKILL_ENTRY) {
                trace.record(PLUGIN_ROOT_SKILL_ENTRY);
            } else if context.is_enabled(PLUGIN_ROOT_SKILL) {
                components.push(Component { kind, path: root.to_owned(), rules: PLUGIN_ROOT_SKILL.into() });
            }
        }
        components.extend(self.resolve_paths(kind, &json[key], paths_rule, trace));

        let is_marketplace_root = entry["source"].as_str().is_some_and(|source| source.trim_end_matches('/') == ".");
        let narrowing_rule = context.filter_rule(PLUGIN_ENTRY_SKILLS, is_skill && is_marketplace_root);
        let is_present = |path: &AbsolutePath| fs.exists(path) || fs.list_directory(path) == Err(FsError::Unreadable);
        if narrowing_rule.is_some() && entry_paths.iter().any(|path| path != root && is_present(path)) {
            components.clear();
        }
        components.extend(self.resolve_paths(kind, &entry[key], narrowing_rule.unwrap_or(paths_rule), trace));
        components
    }

    /// The paths in `value` that exist and stay inside the plugin.
    fn resolve_paths(
        &self,
        kind: DefinitionKind,
        value: &Value,
        rule: RuleId,
        trace: &mut RuleTrace,
    ) -> Vec<Component> {
        let Self { context, root, .. } = *self;
        let resolve_path = |relative_path: &str| {
            let path = root.resolve(relative_path)?;
            let is_outside = !context.fs.canonicalize(&path)?.is_within(&context.fs.canonicalize(root)?);
            let escape_rule = if path.is_within(root) { PLUGIN_PATHS_LINKS } else { PLUGIN_PATHS_INSIDE };
            let violated_rule = context.filter_rule(escape_rule, is_outside);
            trace.record(violated_rule);
            let rules = rule + PLUGIN_PATHS_INSIDE + PLUGIN_PATH_DOT.when(relative_path == ".");
            violated_rule.is_none().then_some(Component { kind, path, rules })
        };
        let named_paths = list_entries(value).filter_map(|(_, command)| command["source"].as_str());
        list_strings(value).chain(named_paths).filter_map(resolve_path).collect()
    }
}
