//! What hides a loaded skill: `[[skills.config]]`, `skills.include_instructions`, or the skill's own `agents/openai.yaml`.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::discovery::{BUNDLED_ROOT, PROMPTS};
use super::settings::{CONFIG_USER, Settings};
use super::{CONFIG_PAGE, SKILLS_PAGE};
use crate::fs::AbsolutePathBuf;
use crate::parse::yaml;
use crate::resolution::precedence::{apply_invocation_flags, restrict_by_setting, restrict_visibility};
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::{
    ConfigIssue, ConfigIssueKind, DefinitionKind, Rejection, ResolvedSkill, SettingLocation, Visibility,
};

rules! {
    CONFIG_DISABLE = Documented("config-disable", SKILLS_PAGE,
        "A `[[skills.config]]` entry in `~/.codex/config.toml` disables the `SKILL.md` at its `path`, or every skill \
         with its `name`. The last matching entry decides.");
    CONFIG_DISABLE_USER_ONLY = Observed("config-disable-user-only", SKILLS_PAGE,
        "`[[skills.config]]` entries in a project's `.codex/config.toml` or in `/etc/codex` have no effect.");
    CONFIG_BUNDLED_OFF = Documented("config-bundled-off", SKILLS_PAGE,
        "`skills.bundled.enabled = false` removes the bundled skills.");
    CONFIG_NO_LISTING = Observed("config-no-listing", CONFIG_PAGE,
        "If `skills.include_instructions` is false, no skill is listed to the LLM. The user can still mention each.");
    POLICY_EXPLICIT_ONLY = Documented("policy-explicit-only", SKILLS_PAGE,
        "`policy.allow_implicit_invocation: false` in a skill's `agents/openai.yaml` removes it from the listing. \
         The user can still mention it.");
    POLICY_INVALID = Observed("policy-invalid", SKILLS_PAGE,
        "An `agents/openai.yaml` with a value of the wrong type is ignored entirely.");
    POLICY_PRODUCTS = Observed("policy-products", SKILLS_PAGE,
        "A skill is disabled if `policy.products` in its `agents/openai.yaml` has entries and none is `codex`.");
}

#[derive(Deserialize)]
struct PolicySection {
    policy: Option<Policy>,
}

#[derive(Deserialize)]
struct Policy {
    allow_implicit_invocation: Option<bool>,
    #[serde(default)]
    products: Vec<String>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "only the types of these sections matter")]
struct OtherSections {
    interface: Option<BTreeMap<String, IgnoredAny>>,
    dependencies: Option<BTreeMap<String, IgnoredAny>>,
}

/// What a `[[skills.config]]` entry matches.
#[derive(PartialEq, Eq, Hash)]
enum Selector {
    Name(String),
    CanonicalPath(AbsolutePathBuf),
}

struct SkillEntry {
    is_enabled: bool,
    location: Arc<SettingLocation>,
    rules: RuleTrace,
}

/// Restricts each of `skills`, and returns the entries and policy files that have no effect.
pub fn restrict_skills(context: Context, settings: &Settings, skills: &mut [ResolvedSkill]) -> Vec<ConfigIssue> {
    let mut issues = Vec::new();
    let entries = list_skill_entries(context, settings, skills, &mut issues);
    let index_by_selector: FxHashMap<_, _> =
        entries.iter().zip(0..).map(|((selector, _), index)| (selector, index)).collect();
    let no_listing = settings.find_disabling_setting(context, &["skills", "include_instructions"], CONFIG_NO_LISTING);
    let no_listing = no_listing.map(|(location, rules)| (Arc::new(location), rules));
    for skill in skills {
        if let Some((location, rules)) = &no_listing {
            restrict_by_setting(skill, Visibility::UserOnly, location, rules);
        }
        if skill.definition.bundled.is_some() {
            apply_invocation_flags(skill, None, None);
        } else if skill.origin().kind == DefinitionKind::Command {
            skill.name.insert_str(0, "prompts:");
            restrict_visibility(skill, Visibility::UserOnly, PROMPTS);
        } else {
            issues.extend(apply_policy(context, skill));
        }
        if entries.is_empty() {
            continue;
        }
        let selectors =
            [Selector::Name(skill.name.clone()), Selector::CanonicalPath(get_canonical_path(settings, skill))];
        if let Some(&index) = selectors.iter().filter_map(|selector| index_by_selector.get(selector)).max() {
            let (_, entry): &(_, SkillEntry) = &entries[index];
            let visibility = if entry.is_enabled { Visibility::On } else { Visibility::Off };
            restrict_by_setting(skill, visibility, &entry.location, &entry.rules);
        }
    }
    issues
}

/// Codex unpacks the bundled skills into `skills/.system` when it starts.
fn get_canonical_path(settings: &Settings, skill: &ResolvedSkill) -> AbsolutePathBuf {
    match skill.definition.bundled {
        Some(_) => settings.codex_home.join(&format!("{BUNDLED_ROOT}/{}/SKILL.md", skill.name)),
        None => skill.definition.canonical_path.clone(),
    }
}

fn list_skill_entries(
    context: Context,
    settings: &Settings,
    skills: &[ResolvedSkill],
    issues: &mut Vec<ConfigIssue>,
) -> Vec<(Selector, SkillEntry)> {
    let (mut entries, names) =
        (Vec::new(), LazyCell::new(|| FxHashSet::from_iter(skills.iter().map(|skill| skill.name.as_str()))));
    for layer in settings.config.layers.iter().filter(|_| context.is_enabled(CONFIG_DISABLE)) {
        let Some(items) = layer.value["skills"]["config"].as_array() else { continue };
        let location = layer.source.join(&["skills", "config"]);
        if layer.rule != CONFIG_USER && context.is_enabled(CONFIG_DISABLE_USER_ONLY) {
            let kind = ConfigIssueKind::Ignored {
                cause: "Codex reads `[[skills.config]]` only from the user's `config.toml`.",
                fix: "Move the entries to `~/.codex/config.toml`.",
            };
            issues.push(ConfigIssue { location, kind, rules: CONFIG_DISABLE_USER_ONLY.into() });
            continue;
        }
        for (index, item) in items.iter().enumerate() {
            let (location, rules) = (location.join(&[index.to_string()]), layer.rule + CONFIG_DISABLE);
            match parse_selector(context, settings, item) {
                Ok(Selector::Name(name)) if !names.contains(name.as_str()) => {
                    let kind = ConfigIssueKind::MissingTarget { target_kind: "skill", name };
                    issues.push(ConfigIssue { location: location.join(&["name"]), kind, rules });
                }
                Ok(selector) => entries.push((
                    selector,
                    SkillEntry {
                        is_enabled: item["enabled"] != false,
                        location: location.join(&["enabled"]).into(),
                        rules,
                    },
                )),
                Err(kind) => issues.push(ConfigIssue { location, kind, rules }),
            }
        }
    }
    entries
}

fn parse_selector(context: Context, settings: &Settings, item: &Value) -> Result<Selector, ConfigIssueKind> {
    let path = match (item["name"].as_str(), item["path"].as_str()) {
        (Some(name), None) => return Ok(Selector::Name(name.trim().to_owned())),
        (None, Some(path)) => path,
        _ => {
            let cause = "Codex ignores a `[[skills.config]]` entry unless it has exactly one of `name` and `path`.";
            return Err(ConfigIssueKind::Ignored { cause, fix: "Give the entry either `name` or `path`." });
        }
    };
    let resolved_path = settings.codex_home.resolve_with_home(path, context.environment.home()).unwrap_or_default();
    match context.fs.canonicalize(&resolved_path) {
        Some(target) if context.fs.is_directory(&target) => Err(ConfigIssueKind::Ignored {
            cause: "The `path` of this `[[skills.config]]` entry is a directory, and Codex compares it with each `SKILL.md`.",
            fix: "Append `/SKILL.md` to the path.",
        }),
        _ if resolved_path.is_below(&settings.codex_home.join(BUNDLED_ROOT)) => {
            Ok(Selector::CanonicalPath(resolved_path))
        }
        Some(target) => Ok(Selector::CanonicalPath(target)),
        None => Err(ConfigIssueKind::MissingTarget { target_kind: "skill", name: path.to_owned() }),
    }
}

/// Applies the skill's `agents/openai.yaml`. Returns an issue if Codex rejects that file.
fn apply_policy(context: Context, skill: &mut ResolvedSkill) -> Option<ConfigIssue> {
    let path = skill.definition.canonical_path.parent()?.join("agents/openai.yaml");
    let (text, file) = (context.fs.read_text(&path)?, SettingLocation::from_path(&path));
    let is_valid = yaml::from_str::<OtherSections>(&text).is_ok() || !context.is_enabled(POLICY_INVALID);
    let Some(PolicySection { policy }) = yaml::from_str(&text).ok().filter(|_| is_valid) else {
        skill.rules += POLICY_INVALID;
        let expected = "YAML in which `interface`, `dependencies` and `policy` are maps and `allow_implicit_invocation` is `true` or `false`";
        let kind = ConfigIssueKind::InvalidValue { expected, consequence: Rejection::File };
        return Some(ConfigIssue { location: file, kind, rules: POLICY_INVALID.into() });
    };
    let Policy { allow_implicit_invocation, products } = policy?;
    let excludes_codex = !products.is_empty() && !products.iter().any(|product| product.eq_ignore_ascii_case("codex"));
    let rule = context.find_applicable([
        (POLICY_PRODUCTS, excludes_codex),
        (POLICY_EXPLICIT_ONLY, allow_implicit_invocation == Some(false)),
    ])?;
    let (visibility, key) = if rule == POLICY_PRODUCTS {
        (Visibility::Off, "products")
    } else {
        (Visibility::UserOnly, "allow_implicit_invocation")
    };
    restrict_by_setting(skill, visibility, &Arc::new(file.join(&["policy", key])), rule);
    None
}
