//! The plugins of a session: given at launch, installed from a marketplace, or stored in a skill root.

use serde_json::{Value, json};

use crate::generate::Generator;
use crate::generate::generator::{Root, create_json_file, create_symlink, join_path, to_host_path};
use crate::scenario::Entry;
use skillsim_model::parse::layers::merge_objects;

const MANIFEST: &str = ".claude-plugin/plugin.json";

pub(super) fn add_plugins(g: &mut Generator) {
    let config = &g.config_directory.clone();
    let mut ids = if g.has_feature("marketplace", 15) { add_marketplace(g, config) } else { Vec::new() };
    if g.has_feature("session plugins", 25) {
        for name in g.sample_subset(&["p", "q"], 70) {
            let directory = format!("/plugins/{name}");
            ids.push(format!("{}@inline", add_plugin(g, &directory, name)));
            match g.sample(0..10) {
                0 => g.set_variable("CLAUDE_CODE_PLUGIN_DIRS", to_host_path(&directory)),
                1 => g.scenario.launch.plugin_dirs.push("/plugins".to_owned()),
                _ => g.scenario.launch.plugin_dirs.push(directory),
            }
        }
    }
    if g.has_feature("skill root plugins", 10) {
        let parents = [config.to_owned(), join_path(&g.cwd, ".claude"), join_path(&g.directories[0], ".claude")];
        for parent in g.sample_subset(&parents, 50) {
            let (directory, name) =
                (format!("{parent}/skills/{}", g.sample_item(&g.names)), g.sample_item(&["p", "kit"]));
            g.merge_json_file(&join_path(&directory, MANIFEST), json!({ "name": name }));
            g.add_root(join_path(&directory, "skills"), name);
            ids.push(format!("{name}@skills-dir"));
        }
    }
    for id in ids.iter().filter(|_| g.sample_feature("enabled plugins", 35, 50)).collect::<Vec<_>>() {
        g.merge_json_file(&g.expand_text("$(settings)"), json!({ "enabledPlugins": { id: g.sample_bool(40) } }));
    }
    if !ids.is_empty() && g.has_restriction("marketplace policy", 15) {
        let sources = json!({ "subset": [{ "source": "skills-dir" }, { "source": "github", "repo": "team/m" }] });
        let policy = g.expand_value(&json!({ "$(strictKnown|blocked)Marketplaces": sources }));
        g.merge_json_file(&g.expand_text("$(managed)"), policy);
    }
}

/// Makes `directory` a plugin with a skill root, and returns the plugin's name.
fn add_plugin(g: &mut Generator, directory: &str, default_name: &'static str) -> &'static str {
    let has_manifest = g.sample_bool(75);
    let name = if has_manifest && g.sample_bool(25) { g.sample_item(&["p", "kit"]) } else { default_name };
    let root = Root { path: join_path(directory, "skills"), prefix: name.to_owned() };
    g.roots.extend([root.clone(), root.clone()]);
    g.add_entry(directory, "folder");
    if g.sample_bool(12) {
        g.invocable_names.push(root.qualify_name(default_name));
        g.create_skill_at(root, join_path(directory, "SKILL.md"), default_name)
            .into_iter()
            .for_each(|(path, entry)| g.add_entry(path, entry));
    }
    let mut manifest = json!({ "name": name, "version": "1.0.0" });
    if g.sample_feature("manifest paths", 40, 70) {
        g.add_root(join_path(directory, "extra/skills"), name);
        let skill = "./extra/skills/$(base-name)";
        let inline_command = json!({ "content": "{{body}} $ARGUMENTS", "description": "{{about}}" });
        let overrides = g.expand_value(&json!({ "any": [
            { "skills": "$(./extra/skills|./linked)" }, { "skills": "$(.|./../q/skills|extra/skills)" },
            { "skills": { "any": [[skill, "./missing"], "./extra/skills", "."] } },
            { "commands": { "any": ["./extra/commands", [], { "$(name)": inline_command }] } },
            { "any": [{ "defaultEnabled": false }, { "name": "$(two words|p:q)" }] },
        ] }));
        if overrides["skills"] == "./linked" {
            g.add_entry(join_path(directory, "linked"), create_symlink("/store"));
            g.add_entry("/store/far", "skill");
        }
        merge_objects(&mut manifest, overrides);
    }
    if has_manifest {
        let has_bom = g.sample_feature("unusual files", 25, 20);
        let entry = if has_bom { Entry::Text(format!("\u{feff}{manifest:#}")) } else { create_json_file(manifest) };
        g.add_entry(join_path(directory, MANIFEST), entry);
    }
    name
}

/// Returns the ids of the marketplace's plugins.
fn add_marketplace(g: &mut Generator, config: &str) -> Vec<String> {
    let is_local = g.sample_bool(40);
    let marketplace = if is_local && g.sample_bool(8) { "agent-skills" } else { "m" };
    let (location, source) = match is_local {
        true => ("/market".to_owned(), json!({ "source": "directory", "path": to_host_path("/market") })),
        false => (format!("{config}/plugins/marketplaces/m"), json!({ "source": "github", "repo": "team/m" })),
    };
    let is_in_settings = is_local && g.sample_bool(25);
    if is_in_settings {
        let settings = json!({ "extraKnownMarketplaces": { marketplace: { "source": source } } });
        g.merge_json_file(&join_path(config, "settings.json"), settings);
    } else {
        let record = json!({ "source": source, "installLocation": to_host_path(&location), "lastUpdated": "2026-01-01T00:00:00.000Z" });
        g.merge_json_file(&join_path(config, "plugins/known_marketplaces.json"), json!({ marketplace: record }));
    }
    let missing_key =
        g.has_restriction("missing keys", 6).then(|| g.sample_item(&["name", "owner", "version", "scope"]));
    let remove_missing_key = |mut value: Value| {
        value.as_object_mut().zip(missing_key).map(|(object, key)| object.shift_remove(key));
        value
    };
    let (mut entries, mut ids) = (Vec::new(), Vec::new());
    for name in g.sample_subset(&["p", "r"], 75) {
        let id = format!("{name}@{marketplace}");
        let mut entry = json!({ "name": name, "version": "1.0.0", "source": format!("./{name}") });
        let mut source_directory = join_path(&location, name);
        if entries.is_empty() && g.sample_bool(25) {
            (entry["source"], entry["skills"]) =
                ("./".into(), json!([format!("./skills/{}", g.sample_item(&g.names))]));
            source_directory.clone_from(&location);
        } else if g.sample_feature("manifest paths", 40, 25) {
            (entry["strict"], entry["skills"]) = (g.sample_bool(50).into(), json!(["./extra/skills"]));
        }
        let cache_directory = format!("{config}/plugins/cache/{marketplace}/{name}/1.0.0");
        add_plugin(g, if is_local { &source_directory } else { &cache_directory }, name);
        if g.sample_bool(80) {
            g.add_entry(source_directory, "folder");
        }
        if !is_in_settings {
            let mut record =
                json!({ "scope": "user", "installPath": to_host_path(&cache_directory), "version": "1.0.0" });
            if g.sample_bool(25) {
                record["scope"] = "project".into();
                record["projectPath"] = to_host_path(g.sample_item(&["/repo", "/elsewhere"])).into();
            }
            let mut records = json!({ "plugins": { &id: [remove_missing_key(record)] } });
            if missing_key != Some("version") {
                records["version"] = 2.into();
            }
            g.merge_json_file(&join_path(config, "plugins/installed_plugins.json"), records);
        }
        if g.sample_bool(90) {
            g.merge_json_file(&g.expand_text("$(settings)"), json!({ "enabledPlugins": { &id: true } }));
        }
        entries.push(entry);
        ids.push(id);
    }
    let catalog = json!({ "name": marketplace, "owner": { "name": "team" }, "plugins": entries });
    g.merge_json_file(&join_path(&location, ".claude-plugin/marketplace.json"), remove_missing_key(catalog));
    ids
}
