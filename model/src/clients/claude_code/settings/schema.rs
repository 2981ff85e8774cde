//! The values that the client accepts in a settings file. A key that is not here accepts any value.
//!
//! The tables were measured by trying each key of the settings reference with a value of each type.

use serde_json::Value;

use super::hooks::find_hook_violation;
use crate::clients::claude_code::prelude::*;
use crate::parse::schema::Schema::{
    self, Any, Array, Boolean, Integer, Matching, Number, Object, ObjectOr, Required, Text,
};
use crate::parse::schema::Violation;

rules! {
    SETTINGS_NULL = Observed("settings-null", page!("managed-settings#keys-that-fail-closed"),
        "`null` is a valid value for `disableBundledSkills` and the other top-level restrictions, and means unset.")
        .since(release(309));
}

/// The schema of a string that is one of the given ones.
macro_rules! one_of {
    ($first:literal $(, $other:literal)*) => {
        $crate::parse::schema::Schema::Matching(
            |value| value == $first $(|| value == $other)*,
            concat!("`", $first, "`" $(, " or `", $other, "`")*),
        )
    };
}
pub(in crate::clients::claude_code) use one_of;

pub const TEXTS: Schema = Array(&Text);
pub const MAP: Schema = Object(&[]);
const TEXT_OR_TEXTS: Schema = Matching(is_text_or_texts, "a string or an array of strings");
pub const OPTION_VALUE: Schema = Matching(
    |value| value.is_number() || value.is_boolean() || is_text_or_texts(value),
    "a string, a number, a boolean or an array of strings",
);
const SOURCE_TYPE: Schema =
    one_of!("github", "git", "url", "npm", "file", "directory", "settings", "skills-dir", "hostPattern", "pathPattern");

/// The keys for which [`SETTINGS_NULL`] applies.
const NULLABLE_KEYS: &str = "allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly \
    autoContinueAtUsageLimit blockedMarketplaces channelsEnabled disableAgentView disableArtifact disableAutoMode \
    disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources disableDeepLinkRegistration \
    disableDirectMcpSkills disableRemoteControl disableSideloadFlags disableSkillShellExecution \
    disableWindowsBashCommandSplit disableWorkflows enableAllProjectMcpServers enableArtifact enableWorkflows \
    enforceAvailableModels fastModePerSessionOptIn feedbackDrafts fileCheckpointingEnabled isolatePeerMachines \
    remoteControlAtStartup skipAutoPermissionPrompt skipDangerousModePermissionPrompt skipWebFetchPreflight \
    strictKnownMarketplaces syncClaudeAiPlugins syncClaudeAiSkills useAutoModeDuringPlan";

#[rustfmt::skip]
const SETTINGS: Schema = Object(&[
    ("$schema advisorModel agent apiKeyHelper autoMemoryDirectory awsAuthRefresh awsCredentialExport claudeMd \
      gcpAuthRefresh language minimumVersion model otelHeadersHelper outputStyle plansDirectory pluginTrustMessage \
      processWrapper prUrlTemplate requiredMaximumVersion requiredMinimumVersion", Text),
    ("agentPushNotifEnabled allowAllClaudeAiMcps allowManagedHooksOnly allowManagedMcpServersOnly \
      allowManagedPermissionRulesOnly alwaysThinkingEnabled autoCompactEnabled autoContinueAtUsageLimit \
      autoDreamEnabled autoMemoryEnabled autoScrollEnabled awaySummaryEnabled axScreenReader channelsEnabled \
      disableAgentView disableAllHooks disableArtifact disableBundledSkills disableClaudeAiConnectors \
      disableCommandPluginSources disableRemoteControl disableSideloadFlags disableSkillShellExecution \
      disableWorkflows emojiCompletionEnabled enableAllProjectMcpServers enableArtifact enableWorkflows \
      enforceAvailableModels fastMode fastModePerSessionOptIn fileCheckpointingEnabled forceRemoteSettingsRefresh \
      includeCoAuthoredBy includeGitInstructions inputNeededNotifEnabled isolatePeerMachines \
      precomputeCompactionEnabled prefersReducedMotion promptSuggestionEnabled remoteControlAtStartup \
      respectGitignore respondToBashCommands showClearContextOnPlanAccept showMessageTimestamps \
      showThinkingSummaries showTurnDuration skipAutoPermissionPrompt skipDangerousModePermissionPrompt \
      skipWebFetchPreflight skipWorkflowUsageWarning spinnerTipsEnabled switchModelsOnFlag syncClaudeAiSkills \
      syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled \
      useAutoModeDuringPlan verbose voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled \
      wslInheritsWindowsSettings", Boolean),
    ("allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements fallbackModel httpHookAllowedEnvVars \
      pluginSuggestionMarketplaces", TEXTS),
    ("disabledMcpjsonServers enabledMcpjsonServers forceLoginOrgUUID", TEXT_OR_TEXTS),
    ("cleanupPeriodDays skillListingMaxDescChars", Matching(
        |value| value.as_f64().is_some_and(|number| number >= 1.0 && number.fract() == 0.0), "a positive integer")),
    ("skillListingBudgetFraction", Matching(
        |value| value.as_f64().is_some_and(|fraction| fraction > 0.0 && fraction <= 1.0), "above 0 and at most 1")),
    ("feedbackSurveyRate", Matching(
        |value| value.as_f64().is_some_and(|rate| (0.0..=1.0).contains(&rate)), "a number from 0 to 1")),
    ("autoUpdatesChannel", one_of!("latest", "stable", "rc")),
    ("defaultShell", one_of!("bash", "powershell")),
    ("disableAutoMode", one_of!("disable")),
    ("disableDeepLinkRegistration", Matching(|value| value == "disable" || value.is_boolean(), "`disable`")),
    ("feedbackDrafts", one_of!("notify", "quiet", "off")),
    ("managedSourcesBehavior parentSettingsBehavior", one_of!("first-wins", "merge")),
    ("tui", one_of!("default", "fullscreen")),
    ("workflowSizeGuideline", one_of!("unrestricted", "small", "medium", "large")),
    ("env", MAP),
    ("modelOverrides", Object(&[("*", Text)])),
    ("skillOverrides", Object(&[("*", one_of!("on", "name-only", "user-invocable-only", "off"))])),
    ("enabledPlugins", Object(&[("*", Matching(
        |value| value.is_boolean() || TEXTS.find_violation(value).is_none(), "a boolean"))])),
    ("pluginConfigs", Object(&[("*", Object(&[("options", Object(&[("*", OPTION_VALUE)]))]))])),
    ("extraKnownMarketplaces", ObjectOr(&Object(&[
        ("*", ObjectOr(&Object(&[("source", ObjectOr(&Object(&[("source", SOURCE_TYPE)]), &Any))]), &Any)),
    ]), &Any)),
    ("blockedMarketplaces strictKnownMarketplaces", Array(&Object(&[("source", Required(&SOURCE_TYPE))]))),
    ("allowedChannelPlugins", Array(&Object(&[("marketplace", Required(&Text)), ("plugin", Required(&Text))]))),
    ("sshConfigs", Array(&Object(&[("id", Required(&Text)), ("name", Required(&Text)), ("sshHost", Required(&Text))]))),
    ("permissions", Object(&[
        ("allow ask deny", Array(&Any)),
        ("additionalDirectories", TEXTS),
        ("defaultMode", one_of!("default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions", "manual")),
        ("disableAutoMode disableBypassPermissionsMode", one_of!("disable")),
    ])),
    ("attribution", ObjectOr(&Object(&[("commit pr", Text), ("sessionUrl", Boolean)]), &Boolean)),
    ("autoMode", Object(&[("allow environment hard_deny soft_deny", TEXTS), ("classifyAllShell", Boolean)])),
    ("fileSuggestion", Object(&[("type", Required(&one_of!("command"))), ("command", Required(&Text))])),
    ("statusLine", Object(&[
        ("type", Required(&one_of!("command"))), ("command", Required(&Text)), ("padding", Number),
        ("hideVimModeIndicator", Boolean),
    ])),
    ("remote", Object(&[("defaultEnvironmentId", Text)])),
    ("spinnerVerbs", Object(&[("mode", Required(&one_of!("append", "replace"))), ("verbs", Required(&TEXTS))])),
    ("voice", Object(&[("autoSubmit enabled", Boolean), ("mode", one_of!("hold", "tap"))])),
    ("worktree", Object(&[("baseRef", one_of!("fresh", "head")), ("sparsePaths symlinkDirectories", TEXTS)])),
    ("sandbox", SANDBOX),
]);

#[rustfmt::skip]
const SANDBOX: Schema = Object(&[
    ("allowAppleEvents allowUnsandboxedCommands autoAllowBashIfSandboxed enabled enableWeakerNestedSandbox \
      enableWeakerNetworkIsolation failIfUnavailable", Boolean),
    ("excludedCommands", TEXTS),
    ("ignoreViolations", Object(&[("*", TEXTS)])),
    ("ripgrep", Object(&[("command", Required(&Text)), ("args", TEXTS)])),
    ("filesystem", Object(&[
        ("allowRead allowWrite denyRead denyWrite", TEXTS), ("allowManagedReadPathsOnly disabled", Boolean),
    ])),
    ("network", Object(&[
        ("allowedDomains allowMachLookup allowUnixSockets deniedDomains", TEXTS),
        ("allowAllUnixSockets allowLocalBinding allowManagedDomainsOnly strictAllowlist", Boolean),
        ("httpProxyPort socksProxyPort", Number),
        ("tlsTerminate", Object(&[("caCertPath caKeyPath", Text)])),
    ])),
    ("credentials", Object(&[
        ("allowPlaintextInject", Boolean),
        ("files", Array(&Object(&[("path", Required(&Text)), ("mode", Required(&one_of!("deny", "mask")))]))),
        ("envVars", Array(&Object(&[("name", Required(&Text)), ("mode", Required(&one_of!("deny", "mask")))]))),
        ("awsPairs", Array(&Object(&[("accessKeyIdVar", Required(&Text)), ("secretAccessKeyVar", Required(&Text))]))),
        ("sigv4", Object(&[("presigned sigv4a streaming", one_of!("deny", "passthrough"))])),
    ])),
]);

/// Each schema that a file must match, with its releases.
#[rustfmt::skip]
const SCHEMAS: &[(ReleaseRange, Schema)] = &[
    (ReleaseRange::ALL, SETTINGS),
    (ReleaseRange::before(release(257)), Object(&[("spinnerTipsOverride", Object(&[("tips", Array(&Any))]))])),
    (ReleaseRange::before(release(281)), Object(&[("attribution", MAP)])),
    (ReleaseRange::before(release(358)), Object(&[
        ("disableDeepLinkRegistration", one_of!("disable")),
        ("subagentStatusLine", Object(&[("type", Required(&one_of!("command"))), ("command", Required(&Text))])),
    ])),
    (ReleaseRange::since(release(257)), Object(&[
        ("timeFormat timeZone", Text), ("syncClaudeAiPlugins", Boolean), ("desktopSessionCleanupPeriodDays", Integer(0)),
        ("permissions", Object(&[("blockReadsOutsideWorkingDirectories", Boolean)])),
    ])),
    (ReleaseRange::since(release(309)), Object(&[
        ("attributionProject", Text), ("allowClaudeInChromeWithManagedMcp bashEditDiffEnabled idleCompaction", Boolean),
        ("sandbox", Object(&[("allowNestedUserNamespaces", Boolean)])),
    ])),
    (ReleaseRange::since(release(358)), Object(&[
        ("customHeadersHelper", Text), ("allowedAdminConsoleOrgUUIDs", TEXT_OR_TEXTS),
        ("allowNestedModelAccessUnderForceLogin disableDirectMcpSkills disableWindowsBashCommandSplit", Boolean),
        ("permissions", Object(&[("blockWritesOutsideWorkingDirectories denyInsteadOfPrompting", Boolean)])),
        ("sandbox", Object(&[
            ("allowNewRepositories", Boolean), ("credentials", Object(&[("preset", one_of!("standard", "none"))])),
        ])),
    ])),
];

fn is_text_or_texts(value: &Value) -> bool {
    value.is_string() || TEXTS.find_violation(value).is_none()
}

/// Removes the keys whose `null` means unset, and returns the rule if there was one.
pub fn remove_null_keys(rules: &ActiveRules, settings: &mut Value) -> Option<RuleId> {
    let entries = settings.as_object_mut().filter(|_| rules.is_enabled(SETTINGS_NULL))?;
    let key_count = entries.len();
    entries.retain(|key, value| !value.is_null() || NULLABLE_KEYS.split(' ').all(|nullable| nullable != key));
    SETTINGS_NULL.when(entries.len() < key_count)
}

/// The first invalid value in `settings`, and the rule for hooks that makes it so, if any.
pub fn find_violation(rules: &ActiveRules, settings: &Value) -> Option<(Violation, Option<RuleId>)> {
    let mut schemas = SCHEMAS.iter().filter(|(releases, _)| releases.contains(rules.release));
    match schemas.find_map(|(_, schema)| schema.find_violation(settings)) {
        Some(violation) => Some((violation, None)),
        None => find_hook_violation(rules, settings).map(|(violation, rule)| (violation, Some(rule))),
    }
}
