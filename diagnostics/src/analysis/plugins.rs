//! The plugins that a repository publishes, each as a user who installs only that plugin gets it.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};
use skillsim_model::parse::settings::SettingsSyntax;
use skillsim_model::types::{ConfigIssue, ConfigIssueKind, SettingLocation, SettingsFile, SkipReason};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, LaunchOptions, RuleTrace, Session, SessionEnvironment};

use super::installed_fs::{ABSENT_DIRECTORY, InstalledFileSystem};
use super::{Analyzer, PackageFiles, SessionFiles};
use crate::plugin_layout::{Installation, PluginLayout};
use crate::status::{FileStatus, LoadCondition, LoadStatus};

/// The name under which a marketplace is added. Its own may be reserved for the vendor's remote repository.
const MARKETPLACE_NAME: &str = "local";

fn join_home(relative_path: &str) -> AbsolutePathBuf {
    AbsolutePath::new(ABSENT_DIRECTORY).join("home").join(relative_path)
}

impl Analyzer<'_> {
    /// The entries of each marketplace among `directories`, then each plugin there that no entry provides.
    pub(super) fn analyze_plugins(&self, directories: &[AbsolutePathBuf]) -> PackageFiles {
        let Some(layout) = PluginLayout::from_client(self.model.target.client.id) else { return Default::default() };
        let entries = PackageFiles::concat(
            directories.par_iter().filter_map(|directory| self.analyze_marketplace(layout, directory)).collect(),
        );
        let listed_conditions: FxHashSet<_> = entries.files.iter().map(|file| &*file.condition).collect();
        let unlisted_directories = directories.par_iter().filter(|directory| {
            layout.find_manifest(self.fs, directory).is_some()
                && !listed_conditions.contains(&LoadCondition::WithPlugin((*directory).clone()))
        });
        let plugins = unlisted_directories.map(|directory| self.analyze_plugin(layout, directory)).collect();
        PackageFiles::concat(vec![entries, PackageFiles::concat(plugins)])
    }

    fn analyze_plugin(&self, layout: &PluginLayout, plugin: &AbsolutePath) -> PackageFiles {
        let mut fs = InstalledFileSystem { fs: self.fs, files: Vec::new(), mount: None };
        let Installation::Copy { directory, files } = layout.installation else {
            return self.run_plugin_session(fs, plugin, vec![plugin.to_string()]);
        };
        fs.files.extend(files.iter().map(|(path, text)| (join_home(path), (*text).to_owned())));
        fs.mount = Some((join_home(directory), plugin));
        self.run_plugin_session(fs, plugin, Vec::new())
    }

    fn analyze_marketplace(&self, layout: &PluginLayout, directory: &AbsolutePath) -> Option<PackageFiles> {
        let path = directory.join(layout.marketplace_catalog?);
        let mut result = PackageFiles::default();
        let mut header = match SettingsSyntax::Json.parse(&self.fs.read_text(&path)?) {
            Ok(header) => header,
            Err(error) => {
                let rule = self.client.plugin_directories?.0;
                result.config.files.push(SettingsFile { path, rule, error: Some(error) });
                return Some(result);
            }
        };
        let mut add_issue = |key_path: &[&str], kind| {
            let key_path = key_path.iter().map(|key| (*key).to_owned()).collect();
            let location = SettingLocation::File { path: path.clone(), key_path };
            result.config.issues.push(ConfigIssue { location, kind, rules: RuleTrace::default() });
        };
        let Value::Array(entries) = header.get_mut("plugins")?.take() else { return None };
        header["name"] = header["name"].as_str().map(|_| MARKETPLACE_NAME).into();
        let marketplace = Marketplace::new(directory, &path, header, &entries);
        let mut sources = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            match marketplace.resolve_source(entry) {
                Some(source) if self.fs.is_directory(&source) => sources.push((index, source)),
                Some(_) => {
                    let name = entry["source"].as_str().unwrap_or_default().to_owned();
                    let kind = ConfigIssueKind::MissingTarget { target_kind: "directory", name };
                    add_issue(&["plugins", &index.to_string(), "source"], kind);
                }
                None => {}
            }
        }
        let analyze_entry = |(index, source): &(usize, AbsolutePathBuf)| {
            let indices = marketplace.list_required_entries(self, layout, *index);
            let fs = InstalledFileSystem { fs: self.fs, files: marketplace.build_files(&indices), mount: None };
            let mut plugin = self.run_plugin_session(fs, source, Vec::new());
            // The session saw a catalog with other indices.
            plugin.config.issues.retain(
                |issue| !matches!(&issue.location, SettingLocation::File { path: other, .. } if *other == path),
            );
            plugin
        };
        Some(PackageFiles::concat(vec![result, PackageFiles::concat(sources.par_iter().map(analyze_entry).collect())]))
    }

    /// The files of `plugin` in a session that has no project, and no personal file but those of `fs`.
    fn run_plugin_session(
        &self,
        mut fs: InstalledFileSystem,
        plugin: &AbsolutePath,
        plugin_dirs: Vec<String>,
    ) -> PackageFiles {
        let [cwd, home, system_root] = ["project", "home", "system"].map(|name| format!("{ABSENT_DIRECTORY}/{name}"));
        fs.files.push((AbsolutePath::new(&cwd).join(".git/HEAD"), String::new()));
        let environment = SessionEnvironment { cwd, home, system_root, ..self.environment.clone() };
        let options = LaunchOptions { plugin_dirs, llm: self.options.llm.clone(), ..LaunchOptions::default() };
        let session = Session::start_without_bodies(self.model, &fs, environment, options);
        let SessionFiles { mut files, mut config, .. } =
            SessionFiles::new(&session, &fs, &Arc::new(LoadCondition::WithPlugin(plugin.to_owned())));
        if fs.mount.is_some() {
            files.iter_mut().for_each(|file| relocate_file(&fs, file));
            config.files.iter_mut().for_each(|file| file.path = fs.to_real_path(&file.path));
            config.issues.iter_mut().for_each(|issue| relocate_setting(&fs, &mut issue.location));
        }
        // The model also reports what else is in an installed copy, which here is the rest of the repository.
        files.retain(|file| {
            file.path.is_within(plugin) && !matches!(file.status, LoadStatus::Skipped(SkipReason::SourceDisabled(_)))
        });
        config.retain_below(plugin);
        // The plugin's users may have the skill, subagent or plugin that it refers to.
        config.issues.retain(|issue| match &issue.kind {
            ConfigIssueKind::MissingTarget { target_kind, .. } => {
                !["skill", "subagent", "plugin"].contains(target_kind)
            }
            _ => true,
        });
        PackageFiles { files, degraded_files: Vec::new(), config }
    }
}

struct Marketplace<'a> {
    directory: &'a AbsolutePath,
    catalog_path: &'a AbsolutePath,
    /// The catalog without its entries.
    header: Value,
    entries: &'a [Value],
    index_by_name: FxHashMap<&'a str, usize>,
}

impl<'a> Marketplace<'a> {
    fn new(directory: &'a AbsolutePath, catalog_path: &'a AbsolutePath, header: Value, entries: &'a [Value]) -> Self {
        let names = entries.iter().enumerate().filter_map(|(index, entry)| Some((entry["name"].as_str()?, index)));
        Self { directory, catalog_path, header, entries, index_by_name: names.collect() }
    }

    /// The directory of `entry`. `None` if it is remote.
    fn resolve_source(&self, entry: &Value) -> Option<AbsolutePathBuf> {
        let source = entry["source"].as_str()?;
        match self.header["metadata"]["pluginRoot"].as_str().filter(|_| !source.starts_with('.')) {
            Some(root) => self.directory.resolve(root)?.resolve(source),
            None => self.directory.resolve(source),
        }
    }

    /// `index`, then the indices of the entries that it depends on, which a client installs with it.
    fn list_required_entries(&self, analyzer: &Analyzer, layout: &PluginLayout, index: usize) -> Vec<usize> {
        let (mut indices, mut next) = (vec![index], 0);
        while let Some(entry) = indices.get(next).map(|index| &self.entries[*index]) {
            let manifest_path = self.resolve_source(entry).and_then(|path| layout.find_manifest(analyzer.fs, &path));
            let manifest = manifest_path.and_then(|path| analyzer.fs.read_json(&path)).unwrap_or_default();
            for dependency in
                [entry, &manifest].into_iter().filter_map(|json| json["dependencies"].as_array()).flatten()
            {
                let name = dependency.as_str().or(dependency["name"].as_str()).and_then(|id| id.split('@').next());
                let found = name.and_then(|name| self.index_by_name.get(name));
                indices.extend(found.filter(|index| !indices.contains(index)));
            }
            next += 1;
        }
        indices
    }

    /// The files that add this marketplace with only the entries at `indices`, and enable those.
    fn build_files(&self, indices: &[usize]) -> Vec<(AbsolutePathBuf, String)> {
        let entries = || indices.iter().map(|index| &self.entries[*index]);
        let ids = entries().filter_map(|entry| Some((format!("{}@{MARKETPLACE_NAME}", entry["name"].as_str()?), true)));
        let record = json!({
            "source": { "source": "directory", "path": self.directory },
            "installLocation": self.directory,
            "lastUpdated": "2026-01-01T00:00:00.000Z",
        });
        let mut catalog = self.header.clone();
        catalog["plugins"] = entries().cloned().collect();
        vec![
            (self.catalog_path.to_owned(), catalog.to_string()),
            (join_home(".claude/plugins/known_marketplaces.json"), json!({ MARKETPLACE_NAME: record }).to_string()),
            (join_home(".claude/settings.json"), json!({ "enabledPlugins": Value::from_iter(ids) }).to_string()),
        ]
    }
}

fn relocate_setting(fs: &InstalledFileSystem, setting: &mut SettingLocation) {
    if let SettingLocation::File { path, .. } = setting {
        *path = fs.to_real_path(path);
    }
}

/// Replaces each path of `file` that is in the mount of `fs` by the real one.
fn relocate_file(fs: &InstalledFileSystem, file: &mut FileStatus) {
    let relocate = |path: &mut AbsolutePathBuf| *path = fs.to_real_path(path);
    relocate(&mut file.path);
    relocate(&mut file.canonical_path);
    file.setting.iter_mut().for_each(|setting| relocate_setting(fs, Arc::make_mut(setting)));
    match &mut file.status {
        LoadStatus::Loaded(skill) => {
            let definition = Arc::make_mut(&mut skill.definition);
            relocate(&mut definition.path);
            relocate(&mut definition.canonical_path);
            relocate(&mut Arc::make_mut(&mut definition.origin).root);
            skill.conflict.iter_mut().flat_map(|conflict| &mut conflict.path).for_each(relocate);
        }
        LoadStatus::Skipped(
            SkipReason::Shadowed { winner: Some(path), .. }
            | SkipReason::SameFileAs(path)
            | SkipReason::InvalidManifest { path, .. },
        ) => relocate(path),
        _ => {}
    }
}
