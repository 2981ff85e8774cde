//! Which skill wins a name.

use super::added_directories::{ADD_DIR_SHADOWED_RENAMED, ReservedNames};
use super::{
    AssignedNames, added_directories, display_names, dynamic, list_bundled_skills, lookup, skip_shadowed, synced,
};
use crate::clients::claude_code::prelude::*;
use discovery::filters;
use discovery::roots::{ADD_DIR_LOSES, PREC_LEVELS, WALK_NEAREST_WINS};
use settings::ADD_DIR_SETTING_LOCAL;

rules! {
    PREC_FALLBACK = Observed("prec-fallback", pages::FRONTMATTER,
        "A local skill with `fallback: true` does not load if a plugin has a skill with the same directory name.");
    PLUGIN_LOSES_TO_LOCAL = Observed("plugin-loses-to-local", pages::CONFLICTS,
        "A local skill or command named `plugin:name` takes precedence over the plugin's.");
    PREC_SKILL_OVER_COMMAND = Documented("prec-skill-over-command", pages::CONFLICTS,
        "A skill takes precedence over a command file with the same name, whatever their scopes.");
    PLUGIN_COMMAND_OVER_SKILL = Observed("plugin-command-over-skill", pages::CONFLICTS,
        "Inside a plugin, a command file takes precedence over a skill with the same name.");
    PREC_BUNDLED = Documented("prec-bundled", pages::CONFLICTS, "A local skill takes the name of a bundled skill.");
    PREC_BUNDLED_ALIAS = Documented("prec-bundled-alias", pages::CONFLICTS,
        "A local skill that takes a bundled skill's name does not take that skill's aliases.");
    PREC_BUILT_IN = Documented("prec-built-in", pages::CONFLICTS,
        "A local skill takes the name of a built-in command, but not that command's aliases.");
    PLUGIN_MANAGED_ONLY = Observed("plugin-managed-only", pages::CONFLICTS,
        "With `allowManagedPermissionRulesOnly`, a project skill or command does not load if its name or frontmatter \
         `name` is that of a skill from `--plugin-dir`, and a subagent of such a plugin preloads its own skill before \
         the project's.").since(release(358));
}

/// The candidates of a session, highest precedence first. `loaded` is in the order of its roots, and `dynamic` holds
/// the skills that arrived after startup. A skill that gets no name is added to `skipped`.
pub fn order_candidates(
    context: ClaudeContext,
    loaded: &[Arc<SkillDefinition>],
    dynamic: &[Arc<SkillDefinition>],
    skipped: &mut Vec<SkippedFile>,
) -> Vec<Candidate> {
    let (synced, mut files): (Vec<_>, Vec<_>) = loaded.iter().partition(|skill| skill.origin.scope == Scope::Synced);
    let mut dynamic: Vec<_> = dynamic.iter().collect();
    for skills in [&mut files, &mut dynamic] {
        skills.retain(|skill| {
            let replacement = find_fallback_replacement(context, skill, loaded);
            skipped.extend(replacement.map(|other| skip_shadowed(skill, other.file(), PREC_FALLBACK)));
            replacement.is_none()
        });
    }
    files.sort_by_key(|skill| get_tier(context, skill));
    dynamic::remove_project_duplicates(context, &mut dynamic, &files);

    let reserved = ReservedNames::new(context, &files, &dynamic);
    let owner_by_name = FxHashMap::with_capacity_and_hasher(files.len(), Default::default());
    let mut assigned = AssignedNames { owner_by_name, reserved };
    let (mut candidates, displaced) = assign_names(context, &files, &mut assigned, skipped);

    let displaced_names: FxHashSet<_> = displaced.iter().map(|(skill, _)| skill.base_name.as_str()).collect();
    let has_dynamic_skills = !dynamic.is_empty() || !displaced.is_empty();
    let short_name_owners =
        display_names::resolve_short_names(context, &mut candidates, &assigned, &displaced_names, has_dynamic_skills);
    let short_names = short_name_owners.iter().filter_map(|skill| Some((skill.frontmatter.name.as_deref()?, &**skill)));
    assigned.owner_by_name.extend(short_names);

    let dynamic_candidates = dynamic::name_dynamic_skills(context, &dynamic, &displaced, &assigned, skipped);
    append_bundled_skills(context, &mut candidates);
    if !dynamic_candidates.is_empty() {
        // They go before the first candidate that has a built-in command's name, even if that is a local skill.
        let index = candidates.iter().position(|candidate| lookup::outranks_display_names(&context, &candidate.name));
        let index = index.unwrap_or(candidates.len());
        candidates.splice(index..index, dynamic_candidates);
    }
    protect_inline_plugin_names(context, &mut candidates, skipped);
    synced::append_synced_skills(context, &synced, &mut candidates, skipped);
    move_displacing_candidates(&mut candidates);
    candidates
}

/// The order of precedence among files, highest first. Within a tier, the order of the roots decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    LocalSkill,
    LocalCommand,
    /// From a directory that `permissions.additionalDirectories` names.
    SettingsSkill,
    SettingsCommand,
    PluginCommand,
    PluginSkill,
}

fn get_tier(context: ClaudeContext, skill: &SkillDefinition) -> (bool, Tier) {
    let (is_plugin, is_skill) = (skill.origin.scope == Scope::Plugin, skill.origin.kind == DefinitionKind::Skill);
    let kind_rule = if is_plugin { PLUGIN_COMMAND_OVER_SKILL } else { PREC_SKILL_OVER_COMMAND };
    let is_from_settings = added_directories::is_from_settings_directory(context, skill);
    let tier = match (is_plugin, is_from_settings, is_skill == context.is_enabled(kind_rule)) {
        (false, false, true) => Tier::LocalSkill,
        (false, false, false) => Tier::LocalCommand,
        (false, true, true) => Tier::SettingsSkill,
        (false, true, false) => Tier::SettingsCommand,
        (true, _, false) => Tier::PluginCommand,
        (true, _, true) => Tier::PluginSkill,
    };
    (is_plugin == context.is_enabled(PLUGIN_LOSES_TO_LOCAL), tier)
}

/// The rule that puts `winner` ahead of `shadowed`.
fn find_precedence_rule(
    context: ClaudeContext,
    winner: &SkillDefinition,
    shadowed: &SkillDefinition,
) -> Option<RuleId> {
    let is_from_settings = added_directories::is_from_settings_directory(context, shadowed);
    let (winner, shadowed) = (&winner.origin, &shadowed.origin);
    let (is_plugin, kinds_differ) = (shadowed.scope == Scope::Plugin, shadowed.kind != winner.kind);
    let candidates = [
        (PLUGIN_LOSES_TO_LOCAL, is_plugin != (winner.scope == Scope::Plugin)),
        (PLUGIN_COMMAND_OVER_SKILL, kinds_differ && is_plugin),
        (ADD_DIR_SETTING_LOCAL, kinds_differ && is_from_settings),
        (PREC_SKILL_OVER_COMMAND, kinds_differ),
        (ADD_DIR_LOSES, shadowed.scope == Scope::Added && winner.scope != Scope::Added),
        (PREC_LEVELS, shadowed.scope != winner.scope),
        (WALK_NEAREST_WINS, shadowed.scope == Scope::Project && shadowed.base_directory != winner.base_directory),
    ];
    context.find_applicable(candidates)
}

/// A skill of an added directory that lost its name, with the rules by which it did.
pub(super) type DisplacedSkill<'a> = (&'a Arc<SkillDefinition>, RuleTrace);

/// Gives each name to the first of `files` that has it.
fn assign_names<'a>(
    context: ClaudeContext,
    files: &[&'a Arc<SkillDefinition>],
    assigned: &mut AssignedNames<'a>,
    skipped: &mut Vec<SkippedFile>,
) -> (Vec<Candidate>, Vec<DisplacedSkill<'a>>) {
    let (mut candidates, mut displaced) =
        (Vec::with_capacity(files.len() + context.workspace.bundled_skills.len()), Vec::new());
    for &skill in files {
        if let Some(rule) = added_directories::find_bundled_name_conflict(context, skill, assigned) {
            skipped.push(skip_shadowed(skill, None, rule));
            continue;
        }
        let mut candidate = Candidate::new(context, skill);
        let reservation = assigned.reserved.find_conflict(context, &candidate);
        let winner = match reservation {
            Some((owner, _)) => owner,
            None => *assigned.owner_by_name.entry(&skill.base_name).or_insert(skill),
        };
        if !std::ptr::eq(winner, &**skill) {
            candidate.rules +=
                reservation.map(|(_, rule)| rule).or_else(|| find_precedence_rule(context, winner, skill));
            let is_renamable = skill.origin.kind == DefinitionKind::Skill || reservation.is_some();
            if skill.origin.scope == Scope::Added && is_renamable {
                displaced.push((skill, candidate.rules.clone()));
                if context.is_enabled(ADD_DIR_SHADOWED_RENAMED) {
                    skipped.push(skip_shadowed(skill, winner.file(), &candidate.rules + ADD_DIR_SHADOWED_RENAMED));
                    continue;
                }
            }
        }
        candidates.push(candidate);
    }
    (candidates, displaced)
}

fn find_fallback_replacement<'a>(
    context: ClaudeContext,
    skill: &SkillDefinition,
    loaded: &'a [Arc<SkillDefinition>],
) -> Option<&'a Arc<SkillDefinition>> {
    context.filter_rule(PREC_FALLBACK, skill.frontmatter.is_fallback && skill.origin.scope != Scope::Plugin)?;
    loaded.iter().find(|other| {
        other.origin.scope == Scope::Plugin
            && other.directory().is_some()
            && !other.frontmatter.disables_model
            && other.base_name.rsplit(':').next() == Some(&skill.base_name)
    })
}

fn append_bundled_skills(context: ClaudeContext, candidates: &mut Vec<Candidate>) {
    if filters::find_source_filter(context, DefinitionKind::Skill, Scope::Bundled).is_some() {
        return;
    }
    let (file_count, (definitions, disabling_rule)) = (candidates.len(), list_bundled_skills(context));
    for definition in definitions {
        let mut bundled = Candidate::new(context, definition);
        bundled.rules += disabling_rule;
        if let Some(local) = candidates[..file_count].iter_mut().find(|local| local.name == bundled.name) {
            let is_command = definition.bundled.is_some_and(|bundled| bundled.is_builtin_command);
            let rule = if is_command { PREC_BUILT_IN } else { PREC_BUNDLED };
            local.rules += rule + PREC_BUNDLED_ALIAS.when(!bundled.aliases.is_empty());
            bundled.displaces_earlier = !context.is_enabled(rule);
            if !context.is_enabled(PREC_BUNDLED_ALIAS) {
                local.aliases.append(&mut bundled.aliases);
            }
        }
        candidates.push(bundled);
    }
}

fn protect_inline_plugin_names(
    context: ClaudeContext,
    candidates: &mut Vec<Candidate>,
    skipped: &mut Vec<SkippedFile>,
) {
    if !context.is_enabled(PLUGIN_MANAGED_ONLY) || !context.settings().has_managed_rules_only {
        return;
    }
    let plugin_skills =
        candidates.iter().filter(|candidate| candidate.origin().plugin.as_deref().is_some_and(plugins::is_inline));
    let path_by_name: FxHashMap<_, _> =
        plugin_skills.map(|skill| (skill.name.clone(), skill.definition.path.clone())).collect();
    candidates.retain(|candidate| {
        let conflict = candidate.names().find_map(|name| path_by_name.get_key_value(name));
        let Some((name, path)) = conflict.filter(|_| candidate.origin().scope == Scope::Project) else { return true };
        let reason = SkipReason::Shadowed { name: name.clone(), winner: Some(path.clone()) };
        skipped.push(SkippedFile::new(&candidate.definition.path, reason, PLUGIN_MANAGED_ONLY));
        false
    });
}

fn move_displacing_candidates(candidates: &mut [Candidate]) {
    for index in 0..candidates.len() {
        if candidates[index].displaces_earlier
            && let Some(first) = candidates.iter().position(|other| other.name == candidates[index].name)
        {
            candidates[first..=index].rotate_right(1);
        }
    }
}
