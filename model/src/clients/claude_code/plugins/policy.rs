//! The names and sources that a marketplace may not have.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::clients::claude_code::prelude::*;

rules! {
    PLUGIN_RESERVED_MARKETPLACE = Documented("plugin-reserved-marketplace",
        page!("plugins/marketplace-reference#reserved-names"),
        "A marketplace with a name that is reserved for Anthropic loads only from a `github` or `git` source under \
         `github.com/anthropics`, not from a local clone.");
    PLUGIN_IMITATED_MARKETPLACE = Documented("plugin-imitated-marketplace",
        page!("plugins/marketplace-reference#reserved-names"),
        "A marketplace does not load if its name imitates an official one, such as `claude-plugins-v2`, or is not \
         ASCII.");
    PLUGIN_RESTRICTED = Documented("plugin-restricted", page!("settings-reference#strictknownmarketplaces"),
        "Managed `strictKnownMarketplaces` and `blockedMarketplaces` allow and block marketplaces by their source.");
    PLUGIN_RESTRICTED_PATTERNS = Documented("plugin-restricted-patterns",
        page!("plugins/marketplace-reference#source-values-valid-only-in-policy-lists"),
        "In the managed marketplace lists, `hostPattern` and `pathPattern` are regular expressions, and `owner/*` \
         matches each repository of that owner.").since(release(223));
}

const OFFICIAL_NAMES: &str = "agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugin-directory \
    anthropic-plugins claude-code-marketplace claude-code-plugins claude-community claude-for-financial-services \
    claude-for-legal claude-plugin-directory claude-plugins-community claude-plugins-official claude-tag-plugins \
    financial-services-plugins first-party-plugins healthcare knowledge-work-plugins life-sciences";

pub fn is_official_name(name: &str) -> bool {
    OFFICIAL_NAMES.split(' ').any(|official| official.eq_ignore_ascii_case(name))
}

/// Whether `name` is official and `source` is not Anthropic's.
pub fn has_reserved_name(name: &str, source: &Value) -> bool {
    let owner = get_github_repository(source).and_then(|repository| repository.split('/').next());
    is_official_name(name) && owner.is_none_or(|owner| !owner.eq_ignore_ascii_case("anthropics"))
}

pub fn is_imitated_name(name: &str) -> bool {
    static IMITATION: LazyLock<Regex> = LazyLock::new(|| {
        let (vendor, gap) = ("(?:anthropic|claude)", "[^a-z0-9]*");
        let pattern = format!("official{gap}{vendor}|{vendor}{gap}official|^{vendor}{gap}(?:marketplace|plugins)");
        Regex::new(&pattern).expect("the pattern is valid")
    });
    let is_separator = |character: char| character.is_ascii_punctuation() && character != '_';
    let respelled = name.trim_end_matches('.').replace(is_separator, "-");
    let has_vendor_name = |text: &str| text.contains("claude") || text.contains("anthropic");
    !is_official_name(name)
        && (!name.is_ascii()
            || is_official_name(&respelled)
            || ["builtin", "claude-plugin-test"].contains(&name)
            || Some(name.to_ascii_lowercase()).is_some_and(|name| has_vendor_name(&name) && IMITATION.is_match(&name)))
}

/// The `owner/name` of a `github` source, or of a `git` source on GitHub.
fn get_github_repository(source: &Value) -> Option<&str> {
    match source["source"].as_str()? {
        "github" => source["repo"].as_str(),
        "git" => split_url(source["url"].as_str()?)
            .filter(|(host, _)| *host == "github.com")
            .map(|(_, path)| path.trim_end_matches(".git")),
        _ => None,
    }
}

/// The host and the path of a URL or of `user@host:path`.
fn split_url(url: &str) -> Option<(&str, &str)> {
    let (authority, path) =
        url.split_once("://").map_or_else(|| url.split_once(':'), |(_, rest)| rest.split_once('/'))?;
    Some((authority.rsplit('@').next()?.split(':').next()?, path))
}

/// The managed key that excludes the marketplace with `source`, if one does. `trace` gets the rule for patterns.
pub fn find_blocking_key(context: ClaudeContext, source: &Value, trace: &mut RuleTrace) -> Option<&'static str> {
    let settings = context.settings();
    let mut is_match = |entry: &Value| {
        let rule = context.filter_rule(PLUGIN_RESTRICTED_PATTERNS, matches_pattern(entry, source));
        trace.record(rule);
        rule.is_some() || ["source", "repo", "path", "url"].iter().all(|key| entry[key] == source[key])
    };
    let is_same_repository =
        |entry: &Value| get_github_repository(entry).is_some_and(|name| Some(name) == get_github_repository(source));
    if settings.blocked_marketplaces.iter().any(|entry| is_match(entry) || is_same_repository(entry)) {
        return Some("blockedMarketplaces");
    }
    let allows_source =
        |entry: &Value| is_match(entry) && (entry["source"] != source["source"] || entry["ref"] == source["ref"]);
    (!settings.allowed_marketplaces.as_ref()?.iter().any(allows_source)).then_some("strictKnownMarketplaces")
}

fn matches_pattern(entry: &Value, source: &Value) -> bool {
    let is_regex_match = |key: &str, text: Option<&str>| {
        let regex = entry[key].as_str().and_then(|pattern| Regex::new(pattern).ok());
        regex.zip(text).is_some_and(|(regex, text)| regex.is_match(text))
    };
    let is_local = source["source"] == "file" || source["source"] == "directory";
    match entry["source"].as_str() {
        Some("pathPattern") => is_regex_match("pathPattern", source["path"].as_str().filter(|_| is_local)),
        Some("hostPattern") if source["source"] == "github" => is_regex_match("hostPattern", Some("github.com")),
        Some("hostPattern") => {
            is_regex_match("hostPattern", source["url"].as_str().and_then(split_url).map(|url| url.0))
        }
        _ => {
            let owner = entry["repo"].as_str().and_then(|pattern| pattern.strip_suffix("/*"));
            owner.is_some() && owner == source["repo"].as_str().and_then(|repository| repository.split('/').next())
        }
    }
}
