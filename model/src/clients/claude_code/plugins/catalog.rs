//! Where a marketplace is on disk, and the entries of its `marketplace.json`.

use serde_json::{Value, json};

use super::schema::find_entry_violation;
use crate::clients::claude_code::prelude::*;
use crate::discovery::git;
use crate::parse::schema::Violation;

rules! {
    PLUGIN_DECLARED_MARKETPLACE = Observed("plugin-declared-marketplace",
        page!("settings-reference#extraknownmarketplaces"),
        "A local marketplace in `extraKnownMarketplaces` provides its plugins in the first session. In a project's \
         settings, this requires trust.").since(release(277));
    PLUGIN_DECLARED_RELATIVE = Observed("plugin-declared-relative", page!("settings-reference#extraknownmarketplaces"),
        "A local marketplace in `extraKnownMarketplaces` that is not available at the first startup, such as one with a \
         relative path, provides its plugins once the skills are next refreshed or the client restarts.");
    PLUGIN_DECLARED_BASE = Observed("plugin-declared-base", page!("settings-reference#extraknownmarketplaces"),
        "A relative path in `extraKnownMarketplaces` starts at the root of the repository's main checkout.");
    PLUGIN_SEED_DEFERRED = Observed("plugin-seed-deferred", page!("plugins/org#seed-containers-and-ci"),
        "At the first startup without a terminal, a marketplace in `CLAUDE_CODE_PLUGIN_SEED_DIR` provides no plugin until the skills are \
         next refreshed.");
    PLUGIN_MOVED_HOME = Observed("plugin-moved-home", page!("plugins/loading#find-plugins-on-disk"),
        "An `installPath` or `installLocation` in another home's plugins directory means the same path in this one.")
        .since(release(358));
    PLUGIN_SEED = Documented("plugin-seed", page!("plugins/org#seed-containers-and-ci"),
        "The marketplaces and cached plugins in each `CLAUDE_CODE_PLUGIN_SEED_DIR` directory need no installation.");
    PLUGIN_ROOT_KEY = Documented("plugin-root-key", page!("plugins/marketplace-reference#bare-names-under-pluginroot"),
        "An entry's `source` without a slash is a directory in the marketplace's `metadata.pluginRoot`.")
        .since(release(239));
    PLUGIN_ENTRY_INVALID = Observed("plugin-entry-invalid", page!("plugins/marketplace-reference#plugin-entries"),
        "Of a marketplace entry with an invalid value, such as a `source` without `./`, only the name counts. Its \
         plugin loads only from an installed copy.");
    PLUGIN_RENAMES = Documented("plugin-renames", page!("plugins/host-marketplace#migrate-users-with-a-renames-map"),
        "A plugin of a local marketplace that is enabled under a former name in `renames` loads under its new name.");
}

const CATALOG_PATH: &str = ".claude-plugin/marketplace.json";
const RECORDS_FILE: &str = "known_marketplaces.json";

pub(super) struct Marketplace {
    pub name: String,
    pub source: Value,
    pub directory: AbsolutePathBuf,
    /// `marketplace.json`, or null if it is missing or is not JSON.
    pub catalog: Value,
    /// The seed directory that provides it.
    pub seed_directory: Option<AbsolutePathBuf>,
    /// The rule by which the session does not have it yet, if it does not.
    pub deferring_rule: Option<RuleId>,
    pub rules: RuleTrace,
    entry_indexes: FxHashMap<String, usize>,
}

/// A plugin's entry in `marketplace.json`.
pub(super) struct Entry<'a> {
    pub json: Cow<'a, Value>,
    pub location: SettingLocation,
    /// The directory that a relative `source` names.
    pub source_path: Option<AbsolutePathBuf>,
    /// The invalid value for which `json` has only the name.
    pub violation: Option<Violation>,
    pub rules: RuleTrace,
}

/// The `known_marketplaces.json` of each seed directory, with that directory, and then the user's.
pub(super) struct MarketplaceRecords(Vec<(Option<AbsolutePathBuf>, Value)>);

impl MarketplaceRecords {
    pub fn read(context: ClaudeContext) -> Self {
        let seeds = context.get_variable("CLAUDE_CODE_PLUGIN_SEED_DIR").filter(|_| context.is_enabled(PLUGIN_SEED));
        let seeds = seeds.unwrap_or_default().split(':').filter_map(AbsolutePath::parse);
        let read_records = |seed: Option<&AbsolutePath>| {
            let directory = seed.unwrap_or(&context.settings().plugins_directory);
            (seed.map(ToOwned::to_owned), context.fs.read_json(&directory.join(RECORDS_FILE)).unwrap_or_default())
        };
        Self(seeds.map(Some).chain([None]).map(read_records).collect())
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.iter().any(|(_, records)| records.get(name).is_some())
    }

    /// `None` if the marketplace `name` has no local directory.
    pub fn read_marketplace(&self, context: ClaudeContext, name: &str) -> Option<Marketplace> {
        let (mut rules, mut deferring_rule) = (RuleTrace::default(), None);
        let record = self.0.iter().find_map(|(seed, records)| Some((seed, records.get(name)?)));
        let (source, directory) = match record {
            Some((Some(seed), record)) => {
                rules += PLUGIN_SEED;
                let is_recorded = self.0.iter().any(|(seed, records)| seed.is_none() && records.get(name).is_some());
                deferring_rule = context.filter_rule(PLUGIN_SEED_DEFERRED, !is_recorded);
                (&record["source"], seed.join("marketplaces").resolve(name)?)
            }
            Some((None, record)) => {
                (&record["source"], resolve_recorded_path(context, &record["installLocation"], &mut rules)?)
            }
            None => {
                let source = context.settings().declared_marketplaces.get(name)?;
                let path = source["path"].as_str().filter(|_| is_local_source(source))?;
                let is_immediate = path.starts_with(['/', '~']) && context.is_enabled(PLUGIN_DECLARED_MARKETPLACE);
                rules += if is_immediate { PLUGIN_DECLARED_MARKETPLACE } else { PLUGIN_DECLARED_RELATIVE };
                deferring_rule = context.filter_rule(PLUGIN_DECLARED_RELATIVE, !is_immediate);
                let path = resolve_declared_path(context, path, &mut rules)?;
                (source, if source["source"] == "file" { path.resolve("../..")? } else { path })
            }
        };
        let catalog = context.fs.read_json(&directory.join(CATALOG_PATH)).unwrap_or_default();
        let entries = catalog["plugins"].as_array().into_iter().flatten().enumerate();
        let names = entries.filter_map(|(index, entry)| Some((entry["name"].as_str()?.to_owned(), index)));
        let entry_indexes = Vec::from_iter(names).into_iter().rev().collect();
        let seed_directory = record.and_then(|(seed, _)| seed.clone());
        let (name, source) = (name.to_owned(), source.clone());
        deferring_rule.take_if(|_| context.workspace.has_registered_marketplaces);
        Some(Marketplace { name, source, directory, catalog, seed_directory, deferring_rule, rules, entry_indexes })
    }
}

fn resolve_declared_path(context: ClaudeContext, path: &str, trace: &mut RuleTrace) -> Option<AbsolutePathBuf> {
    let rule = context.filter_rule(PLUGIN_DECLARED_BASE, !path.starts_with(['/', '~']));
    trace.record(rule);
    let checkout = rule.and_then(|_| git::find_project_checkout(context.fs, context.cwd()));
    checkout.as_deref().unwrap_or(context.cwd()).resolve_with_home(path, context.environment.home())
}

fn is_local_source(source: &Value) -> bool {
    source["source"] == "directory" || source["source"] == "file"
}

/// The directory that `value`, an `installPath` or `installLocation`, stands for.
pub(super) fn resolve_recorded_path(
    context: ClaudeContext,
    value: &Value,
    trace: &mut RuleTrace,
) -> Option<AbsolutePathBuf> {
    let recorded_path = AbsolutePath::parse(value.as_str()?).map(ToOwned::to_owned);
    if recorded_path.as_ref().is_some_and(|path| context.fs.exists(path)) || !context.is_enabled(PLUGIN_MOVED_HOME) {
        return recorded_path;
    }
    let text = value.as_str()?.replace('\\', "/");
    let is_absolute = text.starts_with('/') || text.get(1..3) == Some(":/");
    let start = ["/plugins/cache/", "/plugins/marketplaces/"].iter().find_map(|marker| text.rfind(marker));
    let moved_path = start
        .filter(|_| is_absolute)
        .and_then(|start| context.settings().plugins_directory.resolve(&text[start + "/plugins/".len()..]))
        .filter(|path| context.fs.exists(path));
    trace.record(PLUGIN_MOVED_HOME.when(moved_path.is_some()));
    moved_path.or(recorded_path)
}

impl Marketplace {
    pub fn is_local(&self) -> bool {
        is_local_source(&self.source)
    }

    pub fn get_catalog_location(&self) -> SettingLocation {
        SettingLocation::from_path(&self.directory.join(CATALOG_PATH))
    }

    pub fn find_entry(&self, rules: &ActiveRules, name: &str) -> Option<Entry<'_>> {
        let renames =
            self.catalog["renames"].as_object().filter(|_| self.is_local() && rules.is_enabled(PLUGIN_RENAMES));
        let names = std::iter::successors(Some(name), |name| renames?.get(*name)?.as_str());
        let mut names = names.take(renames.map_or(0, serde_json::Map::len) + 1);
        let index = *names.find_map(|name| self.entry_indexes.get(name))?;
        let json = &self.catalog["plugins"][index];
        let mut trace = RuleTrace::from(PLUGIN_RENAMES.when(json["name"] != name));

        let mut source = json["source"].as_str().map(str::to_owned);
        if let Some(bare_name) = source.as_mut().filter(|source| !source.contains('/') && *source != ".")
            && let Some(plugin_root) = self.catalog["metadata"]["pluginRoot"].as_str()
            && rules.is_enabled(PLUGIN_ROOT_KEY)
        {
            *bare_name = format!("./{plugin_root}/{bare_name}");
            trace += PLUGIN_ROOT_KEY;
        }
        let violation = match &source {
            Some(path) if path != "." && !path.starts_with("./") => {
                Some(Violation { key_path: vec!["source".to_owned()], expected: "a path that starts with `./`" })
            }
            _ => find_entry_violation(json),
        };
        let violation = violation.filter(|_| rules.is_enabled(PLUGIN_ENTRY_INVALID));
        Some(Entry {
            json: if violation.is_some() { Cow::Owned(json!({ "name": json["name"] })) } else { Cow::Borrowed(json) },
            location: self.get_catalog_location().join(&["plugins", &index.to_string()]),
            source_path: source.and_then(|path| self.directory.resolve(&path)),
            rules: trace + PLUGIN_ENTRY_INVALID.when(violation.is_some()),
            violation,
        })
    }
}
