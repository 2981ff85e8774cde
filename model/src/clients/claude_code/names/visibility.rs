//! Who may see and run a skill: its frontmatter flags, `skillOverrides` and an SDK's `skills` list.

use crate::clients::claude_code::prelude::*;
use crate::resolution::precedence::{apply_invocation_flags, restrict_visibility};
use settings::{Layer, Setting};

const SDK: &str = page!("agent-sdk/skills");

rules! {
    INVOKE_MODEL_OFF = Documented("invoke-model-off", pages::INVOKERS,
        "`disable-model-invocation: true` removes a skill from the listing, and the LLM's call of it is refused.");
    INVOKE_USER_OFF = Documented("invoke-user-off", pages::INVOKERS,
        "`user-invocable: false` removes a skill from the menu, and typing its name does not run it.");
    OVERRIDE_NOT_PLUGINS = Documented("override-not-plugins", pages::OVERRIDES,
        "`skillOverrides` has no effect on a plugin's skills.");
    OVERRIDE_VARIANTS = Observed("override-variants", pages::OVERRIDES,
        "A `skillOverrides` entry for a plain name applies to its qualified variants, unless they have entries of \
         their own.");
    OVERRIDE_IMPOSED_VARIANTS = Observed("override-imposed-variants", pages::OVERRIDES,
        "A `skillOverrides` entry for a plain name in managed settings or `--settings` applies to a qualified variant, \
         even one that settings of lower precedence turn on.").since(release(309));
    OVERRIDE_ALIAS = Documented("override-alias", pages::OVERRIDES,
        "A `skillOverrides` entry for a bundled skill's alias restricts that skill, if it is in managed settings or \
         `--settings`.").since(release(260));
    SDK_SKILLS_OPTION = Documented("sdk-skills-option", SDK,
        "An SDK's `skills` list limits what the LLM sees and calls, but not what the user types.");
    SDK_SKILLS_NAME_FIELD = Documented("sdk-skills-name-field", SDK,
        "An SDK's `skills` list names a local skill by its directory, not by its frontmatter `name`.")
        .since(release(216));
    SDK_SKILLS_RENAMED = Observed("sdk-skills-renamed", SDK,
        "A plain name in an SDK's `skills` list matches qualified names that end in it, except a renamed skill of an \
         added directory.");
    PLUGIN_NEEDS_DESCRIPTION = Observed("plugin-needs-description", pages::FRONTMATTER,
        "A plugin's skill or command with neither `description` nor `when_to_use` is not listed to the LLM.");
}

pub(super) fn apply_visibility(context: ClaudeContext, candidate: &mut Candidate) {
    let (entry, override_rules) = find_override(context, candidate);
    let visibility = entry.map_or(Visibility::On, |entry| entry.value);
    candidate.setting = entry.filter(|_| visibility != Visibility::On).map(|entry| Arc::new(entry.location.clone()));
    restrict_visibility(candidate, visibility, override_rules);
    let [model_rule, user_rule] = [INVOKE_MODEL_OFF, INVOKE_USER_OFF].map(|rule| context.filter_rule(rule, true));
    apply_invocation_flags(candidate, model_rule, user_rule);

    let (frontmatter, is_plugin) = (&candidate.definition.frontmatter, candidate.origin().scope == Scope::Plugin);
    let lacks_description = is_plugin && !frontmatter.has_description && frontmatter.when_to_use.is_none();
    let description_rule =
        context.filter_rule(PLUGIN_NEEDS_DESCRIPTION, candidate.is_model_invocable && lacks_description);
    candidate.rules += description_rule;
    candidate.is_listable = candidate.is_model_invocable && description_rule.is_none();

    let is_excluded = is_excluded_by_sdk(context, candidate);
    candidate.is_excluded_by_sdk = is_excluded && candidate.is_model_invocable;
    candidate.is_callable_on_request = visibility != Visibility::Off && !is_excluded;
    candidate.is_model_invocable &= !is_excluded;
    candidate.is_listed = candidate.is_listable && !is_excluded;
}

/// The entry of `skillOverrides` that applies to `candidate`, and the rules that decide it.
fn find_override<'a>(
    context: ClaudeContext<'a>,
    candidate: &Candidate,
) -> (Option<&'a Setting<Visibility>>, RuleTrace) {
    let (overrides, mut trace) = (&context.workspace.settings.skill_overrides, RuleTrace::default());
    if overrides.is_empty() {
        return (None, trace);
    }
    let unqualified = candidate.unqualified_name().and_then(|name| overrides.get(name));
    let unqualified = unqualified.filter(|_| context.is_enabled(OVERRIDE_VARIANTS));
    trace += OVERRIDE_VARIANTS.when(unqualified.is_some());
    let direct = overrides.get(candidate.name.as_str()).or(unqualified);

    // Under another name, an entry counts only from managed settings or `--settings`, and only to restrict.
    let aliases = candidate.aliases.iter().filter(|_| candidate.definition.bundled.is_some());
    let by_alias = aliases.filter_map(|alias| Some((overrides.get(alias.as_str())?, OVERRIDE_ALIAS)));
    let imposed =
        by_alias.chain(unqualified.map(|entry| (entry, OVERRIDE_IMPOSED_VARIANTS))).filter(|(entry, rule)| {
            context.is_enabled(*rule)
                && entry.layer >= Layer::Flag
                && direct.is_none_or(|direct| direct.layer < entry.layer)
        });
    imposed.clone().for_each(|(_, rule)| trace.record(rule));
    match imposed.map(|(entry, _)| entry).chain(direct).max_by_key(|entry| entry.value) {
        None => (None, RuleTrace::default()),
        Some(_) if candidate.origin().scope == Scope::Plugin && context.is_enabled(OVERRIDE_NOT_PLUGINS) => {
            (None, OVERRIDE_NOT_PLUGINS.into())
        }
        Some(entry) => (Some(entry), trace + &entry.rules),
    }
}

fn is_excluded_by_sdk(context: ClaudeContext, candidate: &mut Candidate) -> bool {
    let Some(listed_names) = &context.options.sdk_skills else { return false };
    let is_suffix = |listed: &String| candidate.name.strip_suffix(listed).is_some_and(|prefix| prefix.ends_with(':'));
    let (has_name, has_suffix) = (listed_names.contains(&candidate.name), listed_names.iter().any(is_suffix));
    let has_display_name = candidate.display_name.as_ref().is_some_and(|name| listed_names.contains(name));
    let renamed_rule = context.filter_rule(SDK_SKILLS_RENAMED, has_suffix && candidate.is_renamed);
    let is_listed = has_name
        || has_suffix && renamed_rule.is_none()
        || has_display_name && !context.is_enabled(SDK_SKILLS_NAME_FIELD);
    let exclusion = context.filter_rule(SDK_SKILLS_OPTION, !is_listed);
    candidate.rules += RuleTrace::from(renamed_rule) + SDK_SKILLS_NAME_FIELD.when(has_display_name) + exclusion;
    exclusion.is_some()
}
