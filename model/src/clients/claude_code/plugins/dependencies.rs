//! The plugins, and the release of the client, that a plugin requires.

use semver::{Version, VersionReq};
use serde_json::Value;

use super::{DisabledPlugin, INLINE_SUFFIX, LoadedPlugin, Plugins, Rejection, SKILLS_DIRECTORY_SUFFIX};
use crate::clients::claude_code::prelude::*;

rules! {
    PLUGIN_DEPENDENCIES = Documented("plugin-dependencies", page!("plugins/dependencies"),
        "A plugin loads only if each of its `dependencies` does. A name without a marketplace means the plugin's own \
         marketplace or a `--plugin-dir` plugin.");
    PLUGIN_DEPENDENCY_VERSION = Documented("plugin-dependency-version", page!("plugins/dependencies"),
        "A plugin does not load if the `version` in the manifest of a dependency from a marketplace is outside the \
         range that it requires.");
    PLUGIN_ENGINES = Documented("plugin-engines", page!("plugins/manifest-reference#fields"),
        "An installed copy of a plugin does not load on a release outside the range in its manifest's \
         `engines[\"claude-code\"]`.").since(release(323));
}

#[derive(Clone, Debug)]
pub struct Dependency {
    name: String,
    marketplace: Option<String>,
    range: Option<String>,
    location: SettingLocation,
}

/// The `dependencies` of `manifest`, which is at `location`.
pub fn parse_dependencies(manifest: &Value, location: &SettingLocation) -> Vec<Dependency> {
    let parse_item = |(index, item): (usize, &Value)| {
        let mut parts = item.as_str().or(item["name"].as_str())?.split('@');
        Some(Dependency {
            name: parts.next()?.to_owned(),
            marketplace: parts.next().or(item["marketplace"].as_str()).map(str::to_owned),
            range: item["version"].as_str().map(str::to_owned),
            location: location.join(&["dependencies", &index.to_string()]),
        })
    };
    manifest["dependencies"].as_array().into_iter().flatten().enumerate().filter_map(parse_item).collect()
}

/// Whether `version` is in the npm-style `range`, or `None` if that is not a valid range.
fn is_in_range(version: &Version, range: &str) -> Option<bool> {
    let parse_alternative = |text: &str| {
        if let Some((low, high)) = text.split_once(" - ") {
            return VersionReq::parse(&format!(">={low}, <={high}")).ok();
        }
        let (mut comparators, mut operator) = (Vec::new(), "");
        for word in text.split_whitespace() {
            let (prefix, number) = word.split_at(word.find(|c| !"<>=~^".contains(c)).unwrap_or(word.len()));
            operator = if prefix.is_empty() { operator } else { prefix };
            if number.starts_with(|c: char| c.is_ascii_digit() || c == 'v') {
                // Without an operator, npm means an exact version, and Cargo a compatible one.
                let operator = Some(std::mem::take(&mut operator)).filter(|text| !text.is_empty()).unwrap_or("=");
                comparators.push(format!("{operator}{}", number.trim_start_matches('v')).parse().ok()?);
            } else if !["", "*", "x", "X"].contains(&number) {
                return None;
            }
        }
        Some(VersionReq { comparators })
    };
    let alternatives: Vec<_> = range.split("||").map(parse_alternative).collect::<Option<_>>()?;
    Some(alternatives.iter().any(|alternative| alternative.matches(version)))
}

/// Why the `engines` of `plugin` exclude the session's release, if they do.
pub(super) fn check_engines(rules: &ActiveRules, plugin: &LoadedPlugin) -> Option<Rejection> {
    let (range, release) = (plugin.engine_range.as_ref()?, rules.release);
    let is_excluded = is_in_range(&Version::new(release.0, release.1, release.2), range) == Some(false);
    let rule = rules.filter_rule(PLUGIN_ENGINES, is_excluded)?;
    let location = plugin.manifest_location.join(&["engines", "claude-code"]);
    Some(Rejection::new(format!("it requires Claude Code {range}"), rule).with_setting(location))
}

impl Plugins {
    /// Disables each plugin with an unmet dependency, and then those that depend on it.
    pub(super) fn disable_unmet_dependents(&mut self, rules: &ActiveRules) {
        if !rules.is_enabled(PLUGIN_DEPENDENCIES) || self.enabled.iter().all(|plugin| plugin.dependencies.is_empty()) {
            return;
        }
        loop {
            let mut by_name = FxHashMap::<_, Vec<_>>::default();
            self.enabled.iter().for_each(|plugin| by_name.entry(split_id(plugin).0).or_default().push(plugin));
            let find_rejection = |plugin: &LoadedPlugin| {
                plugin.dependencies.iter().find_map(|dependency| {
                    let candidates = by_name.get(dependency.name.as_str()).map_or(&[][..], Vec::as_slice);
                    dependency.check_candidates(rules, plugin, candidates)
                })
            };
            let rejections: Vec<_> = self.enabled.iter().map(find_rejection).collect();
            if rejections.iter().all(Option::is_none) {
                return;
            }
            for (plugin, rejection) in std::mem::take(&mut self.enabled).into_iter().zip(rejections) {
                match rejection {
                    Some(rejection) => self.disabled.push(DisabledPlugin { plugin, rejection }),
                    None => self.enabled.push(plugin),
                }
            }
        }
    }
}

/// The name in the id of `plugin`, and its marketplace if it has one.
fn split_id(plugin: &LoadedPlugin) -> (&str, Option<&str>) {
    let id = &plugin.info.id;
    let (name, origin) = id.rsplit_once('@').unwrap_or((id, ""));
    (name, (!id.ends_with(INLINE_SUFFIX) && !id.ends_with(SKILLS_DIRECTORY_SUFFIX)).then_some(origin))
}

impl Dependency {
    /// Why none of `candidates`, the enabled plugins with this name, meets this dependency of `dependent`.
    fn check_candidates(
        &self,
        rules: &ActiveRules,
        dependent: &LoadedPlugin,
        candidates: &[&LoadedPlugin],
    ) -> Option<Rejection> {
        let reject = |cause: String, rule| Some(Rejection::new(cause, rule).with_setting(self.location.clone()));
        let marketplace = self.marketplace.as_deref().or(split_id(dependent).1);
        if candidates.iter().any(|candidate| marketplace.is_none() || super::is_inline(&candidate.info)) {
            return None;
        }
        let id = marketplace.map_or_else(|| self.name.clone(), |marketplace| format!("{}@{marketplace}", self.name));
        let Some(found) = candidates.iter().find(|candidate| candidate.info.id == id) else {
            return reject(format!("its dependency `{id}` is not installed or not enabled"), PLUGIN_DEPENDENCIES);
        };
        let range = self.range.as_ref().filter(|_| rules.is_enabled(PLUGIN_DEPENDENCY_VERSION))?;
        let version = found.version.as_ref().and_then(|text| Version::parse(text.trim_start_matches('v')).ok());
        if version.is_some_and(|version| is_in_range(&version, range) == Some(true)) {
            return None;
        }
        let version = found.version.as_deref().unwrap_or("no version");
        reject(format!("it requires `{id}` {range}, which has {version}"), PLUGIN_DEPENDENCY_VERSION)
    }
}

#[cfg(test)]
mod tests {
    use super::{Version, is_in_range};

    #[test]
    fn ranges_follow_npm_syntax() {
        let version = Version::new(1, 4, 2);
        for range in ["^1", "~1.4", ">= 1.0 <2", "0.1 || 1.x", "1.0.0 - 1.5", "*", "", "v1.4.2"] {
            assert_eq!(is_in_range(&version, range), Some(true), "{range}");
        }
        for range in ["1.4.0", "^2", ">1.4.2", "1.3"] {
            assert_eq!(is_in_range(&version, range), Some(false), "{range}");
        }
        assert_eq!(is_in_range(&version, "latest"), None);
    }
}
