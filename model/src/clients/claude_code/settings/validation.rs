//! What the client does with a settings source that has an invalid value, or a key that has no effect in it.

use serde_json::{Value, json};

use super::files::Source;
use super::schema::{find_violation, remove_null_keys};
use super::{Layer, Settings, hooks};
use crate::clients::claude_code::prelude::*;

rules! {
    SETTINGS_INVALID = Documented("settings-invalid", page!("settings#fix-a-broken-settings-file"),
        "A settings file is ignored entirely if it is not strict JSON, or if the client rejects the value of any key.");
    SETTINGS_INVALID_DENY = Observed("settings-invalid-deny", page!("settings#fix-a-broken-settings-file"),
        "The `permissions.deny` rules of a user, project or local settings file apply even if the file is ignored for \
         an invalid value.").since(release(359));
    SETTINGS_INVALID_MANAGED = Documented("settings-invalid-managed", page!("settings#fix-a-broken-settings-file"),
        "In a managed settings file, only the key with the invalid value is ignored.");
    SETTINGS_FAIL_CLOSED = Documented("settings-fail-closed", page!("managed-settings#keys-that-fail-closed"),
        "In a managed settings file, an invalid value of a restriction such as `disableBundledSkills` enables it, and \
         `enabledPlugins`, `permissions` and the marketplace lists lose only their invalid entries.")
        .since(release(282));
    SETTINGS_ALIASES = Documented("settings-aliases", page!("settings-reference#marketplace-key-aliases"),
        "`additionalMarketplaces` stands for `extraKnownMarketplaces`, and `allowedMarketplaces` for \
         `strictKnownMarketplaces`.").since(release(232));
}

const ALIASES: [(&str, &str); 2] =
    [("additionalMarketplaces", "extraKnownMarketplaces"), ("allowedMarketplaces", "strictKnownMarketplaces")];
const MANAGED_ONLY_KEYS: [&str; 4] = [
    "strictPluginOnlyCustomization",
    "strictKnownMarketplaces",
    "blockedMarketplaces",
    "allowManagedPermissionRulesOnly",
];
/// The keys that users put in `.claude.json` in place of `settings.json`.
const SETTINGS_ONLY_KEYS: [&str; 5] = [
    "skillOverrides",
    "skillListingBudgetFraction",
    "skillListingMaxDescChars",
    "enabledPlugins",
    "disableBundledSkills",
];

impl Settings {
    /// Returns whether `source` counts. A managed source loses its invalid keys instead.
    pub(super) fn validate_source(&mut self, context: ClaudeContext, source: &mut Source) -> bool {
        if source.layer == Layer::State {
            let (cause, fix) =
                ("The client does not read this key from `.claude.json`.", "Move it to `settings.json`.");
            self.report_ignored_keys(source, &SETTINGS_ONLY_KEYS, cause, fix);
            return true;
        }
        self.rules += remove_null_keys(&context, &mut source.json);
        for (alias, key) in ALIASES.into_iter().filter(|_| context.is_enabled(SETTINGS_ALIASES)) {
            if let Some(value) = source.json.get(alias).cloned().filter(|_| source.json[key].is_null()) {
                source.json[key] = value;
                self.rules += SETTINGS_ALIASES;
            }
        }
        if source.layer == Layer::Managed && source.json.is_object() && context.is_enabled(SETTINGS_INVALID_MANAGED) {
            self.repair_managed_source(context, source);
            return true;
        }
        if let Some((violation, hook_rule)) = find_violation(&context, &source.json)
            && context.is_enabled(SETTINGS_INVALID)
        {
            let deny_rules = source.json["permissions"]["deny"].clone();
            let is_kept = deny_rules.is_array() && matches!(source.layer, Layer::User | Layer::Project | Layer::Local);
            let rule = context.filter_rule(SETTINGS_INVALID_DENY, is_kept);
            let consequence = match rule {
                Some(_) => Rejection::FileExcept("permissions.deny"),
                None if source.layer == Layer::Managed => Rejection::Session,
                None => Rejection::File,
            };
            let issue = violation.to_issue(&source.location, consequence, SETTINGS_INVALID);
            self.add_issue(ConfigIssue { rules: SETTINGS_INVALID + hook_rule + rule, ..issue });
            source.json = json!({ "permissions": { "deny": deny_rules } });
            return rule.is_some();
        }
        self.rules += hooks::find_skipped_hook_rule(&context, &source.json);
        if source.layer != Layer::Managed {
            let (cause, fix) = ("Only managed settings can set this key.", "Move it to `managed-settings.json`.");
            self.report_ignored_keys(source, &MANAGED_ONLY_KEYS, cause, fix);
        }
        if source.layer == Layer::Project {
            let (cause, fix) = ("A project's shared settings cannot set this key.", "Move it to the user's settings.");
            self.report_ignored_keys(source, &["syncClaudeAiSkills"], cause, fix);
        }
        true
    }

    fn report_ignored_keys(&mut self, source: &Source, keys: &[&str], cause: &'static str, fix: &'static str) {
        for key in keys.iter().filter(|key| !source.json[**key].is_null()) {
            let kind = ConfigIssueKind::Ignored { cause, fix };
            self.issues.push(ConfigIssue { location: source.location.join(&[key]), kind, rules: source.rules.clone() });
        }
    }

    fn repair_managed_source(&mut self, context: ClaudeContext, source: &mut Source) {
        let fails_closed = context.is_enabled(SETTINGS_FAIL_CLOSED);
        let Some(entries) = source.json.as_object_mut() else { return };
        entries.retain(|key, value| {
            if key == "strictPluginOnlyCustomization" && fails_closed && (value.is_string() || value.is_object()) {
                self.rules += SETTINGS_FAIL_CLOSED;
                *value = (value != "false").into();
            }
            let Some((violation, _)) = find_violation(&context, &json!({ key: value })) else { return true };
            let is_valid = |part: Value| find_violation(&context, &json!({ key: part })).is_none();
            let is_repaired = fails_closed && repair_value(key, value, is_valid);
            let rule = if is_repaired { SETTINGS_FAIL_CLOSED } else { SETTINGS_INVALID_MANAGED };
            self.add_issue(violation.to_issue(&source.location, Rejection::Key, rule));
            is_repaired
        });
    }
}

/// Replaces the invalid `value` of the managed `key` as [`SETTINGS_FAIL_CLOSED`] says. Returns false if it is dropped.
fn repair_value(key: &str, value: &mut Value, is_valid: impl Fn(Value) -> bool) -> bool {
    match (key, value) {
        ("disableBundledSkills" | "disableSkillShellExecution" | "allowManagedPermissionRulesOnly", value) => {
            *value = (value != "false").into();
        }
        ("enabledPlugins" | "permissions", Value::Object(entries)) => {
            entries.retain(|name, entry| is_valid(json!({ name: entry })));
        }
        ("strictKnownMarketplaces" | "blockedMarketplaces", Value::Array(sources)) => {
            sources.retain(|source| is_valid(json!([source])));
        }
        ("strictKnownMarketplaces", value) => *value = json!([]),
        _ => return false,
    }
    true
}
