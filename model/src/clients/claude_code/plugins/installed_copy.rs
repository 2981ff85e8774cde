//! Which copy of a marketplace plugin a session reads, given what the client has installed by itself so far.

use serde_json::{Value, json};

use super::catalog::resolve_recorded_path;
use super::manifest::MANIFEST;
use crate::clients::claude_code::context::InstallState;
use crate::clients::claude_code::prelude::*;
use crate::discovery::git;
use crate::parse::schema::is_one_of;
use settings::{Layer, list_entries};

rules! {
    PLUGIN_PROJECT_SCOPE = Documented("plugin-project-scope", page!("plugins/install#choose-an-install-scope"),
        "A plugin that was installed for one project loads only in that repository.");
    PLUGIN_RECORDS_ENABLED = Observed("plugin-records-enabled", pages::PLUGINS,
        "A plugin that is installed for another project, and that settings other than this project's `settings.json` \
         enable, loads after a restart, `/cd` or `/reload-plugins`. If it has a cached copy and no record at all, it \
         loads at startup.").since(release(257));
    PLUGIN_ONLY_VERSION = Observed("plugin-only-version", pages::PLUGINS,
        "If a plugin has a remote source, no `version` and no record, its cached copy counts only if it is the only one.")
        .since(release(358));
    PLUGIN_RELOAD_INSTALLS = Observed("plugin-reload-installs", pages::PLUGINS,
        "`/reload-plugins` installs each enabled plugin whose source directory is in its marketplace. Until the next \
         startup, that directory replaces an installed copy of another version.").since(release(309));
}

/// What keeps the client from reading `installed_plugins.json`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RecordsError {
    /// Startup rewrites the file.
    MissingVersion,
    /// Startup leaves the file as it is.
    InvalidRecord,
}

impl RecordsError {
    pub fn from_file(file: &Value) -> Option<Self> {
        if !file.is_null() && !file["version"].is_number() {
            return Some(Self::MissingVersion);
        }
        let mut records = list_entries(&file["plugins"]).filter_map(|(_, records)| records.as_array()).flatten();
        let is_valid = |record: &Value| {
            is_one_of(&record["scope"], "user project local managed") && record["installPath"].is_string()
        };
        records.any(|record| !is_valid(record)).then_some(Self::InvalidRecord)
    }
}

pub(super) struct CopySelector<'a> {
    pub context: ClaudeContext<'a>,
    pub id: &'a str,
    /// The plugin's entry in `marketplace.json`, and the path that its `source` names.
    pub entry: &'a Value,
    pub source_path: Option<AbsolutePathBuf>,
    pub seed_directory: Option<&'a AbsolutePath>,
    /// The plugin's records in `installed_plugins.json`.
    pub records: &'a Value,
    pub records_error: Option<RecordsError>,
}

impl CopySelector<'_> {
    pub fn select_copy(&self, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
        self.find_seed_copy()
            .or_else(|| self.find_reloaded_copy(trace))
            .or_else(|| self.find_recorded_copy(trace).filter(|_| self.records_error.is_none()))
            .or_else(|| self.find_auto_installed_copy(trace))
    }

    pub fn find_source_directory(&self) -> Option<AbsolutePathBuf> {
        self.source_path.clone().filter(|path| self.context.fs.is_directory(path))
    }

    /// After `/reload-plugins`, the marketplace decides, whatever the records say.
    fn find_reloaded_copy(&self, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
        let workspace = self.context.workspace;
        let is_fetched = workspace.has_reloaded_plugins && workspace.install_state == InstallState::Fetched;
        let rule =
            self.context.filter_rule(PLUGIN_RELOAD_INSTALLS, is_fetched && self.find_enabling_layer().is_some())?;
        let source_directory = self.find_source_directory()?;
        trace.record(rule);
        self.find_cached_copy(trace).or(Some(source_directory))
    }

    /// The copies that the plugin's records and the cache have, whether or not they apply to this session.
    pub fn list_inactive_copies(&self) -> Vec<AbsolutePathBuf> {
        let records = self.records.as_array().into_iter().flatten();
        records
            .filter_map(|record| self.get_install_path(record, &mut RuleTrace::default()))
            .chain(self.find_cached_copy(&mut RuleTrace::default()))
            .collect()
    }

    fn find_seed_copy(&self) -> Option<AbsolutePathBuf> {
        let (name, marketplace) = self.id.split_once('@')?;
        let directory = self.seed_directory?.resolve(&format!("cache/{marketplace}/{name}"))?;
        let versions = self.context.fs.list_directory(&directory).ok()?;
        Some(directory.join(versions.iter().map(|entry| &entry.name).max()?))
    }

    fn find_recorded_copy(&self, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
        self.get_install_path(&self.records[self.find_record_index(trace)?], trace)
    }

    fn get_install_path(&self, record: &Value, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
        resolve_recorded_path(self.context, &record["installPath"], trace)
    }

    /// The index of the first record that applies to this project.
    pub fn find_record_index(&self, trace: &mut RuleTrace) -> Option<usize> {
        let (context, fs) = (self.context, self.context.fs);
        let find_checkout = |directory: &AbsolutePath| git::find_project_checkout(fs, directory);
        let is_this_project = |project: &AbsolutePath| {
            project == context.cwd()
                || find_checkout(project).is_some_and(|root| Some(root) == find_checkout(context.cwd()))
        };
        for (index, record) in self.records.as_array()?.iter().enumerate() {
            let project = record["projectPath"].as_str().filter(|_| context.is_enabled(PLUGIN_PROJECT_SCOPE));
            trace.record(PLUGIN_PROJECT_SCOPE.when(project.is_some()));
            if project.is_none_or(|project| AbsolutePath::parse(project).is_some_and(is_this_project)) {
                return Some(index);
            }
        }
        None
    }

    /// The copy that a startup or an earlier `/reload-plugins` has installed for this project.
    fn find_auto_installed_copy(&self, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
        let (context, workspace, layer) = (self.context, self.context.workspace, self.find_enabling_layer()?);
        let is_in_repository = git::find_repository_root(context.fs, context.cwd()).is_some();
        let other_copy = self.get_install_path(&self.records[0], trace).filter(|_| self.records_error.is_none());
        let can_record = match layer {
            _ if self.records_error == Some(RecordsError::InvalidRecord) && !workspace.has_reloaded_plugins => false,
            Layer::Project => is_in_repository && !context.is_untrusted() && other_copy.is_some(),
            Layer::Local => is_in_repository,
            _ => true,
        };
        let has_no_record = self.records_error.is_none() && other_copy.is_none();
        let (copy, source_directory) =
            (other_copy.or_else(|| self.find_cached_copy(trace)), self.find_source_directory());
        let is_installed_at_startup = copy.is_some()
            && (has_no_record || workspace.install_state >= InstallState::Recorded)
            && !workspace.is_bare
            && !matches!(layer, Layer::Added | Layer::Project);
        let is_installed_by_reload = workspace.install_state == InstallState::Fetched && source_directory.is_some();
        let rule = context.find_applicable([
            (PLUGIN_RECORDS_ENABLED, can_record && is_installed_at_startup),
            (PLUGIN_RELOAD_INSTALLS, can_record && is_installed_by_reload),
        ])?;
        trace.record(rule);
        copy.or(source_directory)
    }

    /// The cached copy of the version that the marketplace now has.
    fn find_cached_copy(&self, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
        let fs = self.context.fs;
        let manifest =
            self.source_path.as_ref().and_then(|path| fs.read_json(&path.join(MANIFEST))).unwrap_or_default();
        let (name, marketplace) = self.id.split_once('@')?;
        let versions = self.context.settings().plugins_directory.resolve(&format!("cache/{marketplace}/{name}"))?;
        let copy = match manifest.get("version").unwrap_or(&self.entry["version"]).as_str() {
            Some(version) => versions.resolve(version)?,
            None if self.entry["source"].is_object() && self.context.is_enabled(PLUGIN_ONLY_VERSION) => {
                let [only_version] = &fs.list_directory(&versions).ok()?[..] else { return None };
                trace.record(PLUGIN_ONLY_VERSION);
                versions.join(&only_version.name)
            }
            None => return None,
        };
        fs.is_directory(&copy).then_some(copy)
    }

    fn find_enabling_layer(&self) -> Option<Layer> {
        self.context
            .settings()
            .enabled_plugins
            .get(self.id)
            .filter(|setting| setting.value)
            .map(|setting| setting.layer)
    }
}

/// `installed_plugins.json` in version 2 of its format, which has an array of records for each plugin.
pub(super) fn read_install_records(context: ClaudeContext) -> Value {
    let path = context.settings().plugins_directory.join("installed_plugins.json");
    let mut file = context.fs.read_json(&path).unwrap_or_default();
    if file["version"] == 1
        && let Some(plugins) = file["plugins"].as_object_mut()
    {
        plugins
            .values_mut()
            .for_each(|record| *record = json!([{ "scope": "user", "installPath": record["installPath"] }]));
    }
    file
}
