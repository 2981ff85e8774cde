//! Names for the skills that are named last: nested ones, those that waited on `paths`, and those of an added
//! directory that lost a conflict.

use super::added_directories::{
    NESTED_AT_FILESYSTEM_ROOT, NESTED_FOREIGN_NAME, find_added_directory, get_base_directory, is_added,
};
use super::precedence::DisplacedSkill;
use super::{AssignedNames, added_directories, is_builtin_name, skip_shadowed};
use crate::clients::claude_code::prelude::*;
use discovery::validity::NESTED_COLON;

rules! {
    NESTED_PLAIN_WHEN_FREE = Observed("nested-plain-when-free", pages::COMMAND_NAMES,
        "A nested skill whose name is free has that name and no qualified one.");
    NESTED_QUALIFIED = Documented("nested-qualified", pages::COMMAND_NAMES,
        "A nested skill whose directory name is taken is named `path/from/the/working/directory:name`.");
    NESTED_DUPLICATE_NAMES = Observed("nested-rivals", pages::COMMAND_NAMES,
        "If two nested skills share a name, both get qualified names and neither keeps the plain name.");
    NESTED_OWN_NAMES = Observed("nested-own-names", pages::COMMAND_NAMES,
        "The names of bundled skills and built-in commands count as taken for a nested skill. So do their aliases, \
         which 2.1.221 still left free.");
    NESTED_QUALIFIED_TAKEN = Observed("nested-qualified-taken", pages::CONFLICTS,
        "A nested skill does not get a qualified name that a plugin's skill has, or that is the frontmatter `name` of \
         two skills.").since(release(358));
    FALLBACK_NEVER_QUALIFIED = Observed("fallback-never-qualified", pages::FRONTMATTER,
        "A skill with `fallback: true` whose name is taken gets no qualified name.");
    PATHS_NEVER_DISPLACES = Observed("paths-never-displaces", pages::CONFLICTS,
        "A skill with `paths` does not hold its name while it waits, and does not take it from a skill or command that \
         has it.");
    ADD_DIR_PREFIX = Documented("add-dir-prefix", pages::COMMAND_NAMES,
        "A skill of an added directory that lost its name is named `directory:name`.").since(release(309));
    ADD_DIR_PREFIX_PARENT = Documented("add-dir-prefix-parent", pages::COMMAND_NAMES,
        "If two added directories have the same name, their skills' prefixes start with the parent directory's name.")
        .since(release(309));
    ADD_DIR_NAME_COLON = Observed("add-dir-name-colon", pages::CONFLICTS,
        "A skill of an added directory that lost its name, or waited on `paths`, cannot use a frontmatter `name` with \
         a colon.").since(release(358));
    ADD_DIR_ALSO_NESTED = Observed("add-dir-also-nested", pages::ADDED_DIRECTORIES,
        "A file access in an added directory below the working directory gives that directory's skills no second \
         name.");
    ADD_DIR_SHADOWED_SAME_FILE = Observed("add-dir-loser-same-file", pages::CONFLICTS,
        "A skill of an added directory that lost its name is dropped once a nested skill is the same file.");
    ADD_DIR_SHADOWED_SAME_DIRECTORY = Observed("add-dir-loser-same-folder", pages::CONFLICTS,
        "A renamed skill of an added directory stays if a nested symlink targets only its `SKILL.md` and not its \
         directory.").since(release(309));
}

/// A skill that has no name yet.
struct PendingCandidate<'a> {
    skill: &'a SkillDefinition,
    candidate: Candidate,
    /// The directory as a qualified name spells it. `None` for a skill that applies everywhere.
    prefix: Option<(String, RuleTrace)>,
    is_displaced: bool,
}

/// The pending candidates that share one base name.
#[derive(Clone, Copy, Default)]
struct NameConflictGroup<'a> {
    non_fallback_count: usize,
    unscoped: Option<&'a SkillDefinition>,
    first: Option<&'a SkillDefinition>,
}

/// Removes each `dynamic` skill whose path a project root already loaded as one of `files`.
pub(super) fn remove_project_duplicates(
    context: ClaudeContext,
    dynamic: &mut Vec<&Arc<SkillDefinition>>,
    files: &[&Arc<SkillDefinition>],
) {
    if dynamic.is_empty() || !context.is_enabled(ADD_DIR_ALSO_NESTED) {
        return;
    }
    let project_files = files.iter().filter(|skill| skill.origin.scope == Scope::Project);
    let project_paths: FxHashSet<_> = project_files.map(|skill| &skill.path).collect();
    dynamic.retain(|skill| {
        // A skill that is attributed to an added working directory is not recognised as the project's.
        let (base, start) = (get_base_directory(context, skill), &context.workspace.start_directory);
        let mut added_directories = context.list_added_directories();
        !project_paths.contains(&skill.path)
            || base != skill.origin.base_directory
                && added_directories.any(|(added, _)| base.is_within(added) && !start.is_below(added))
    });
}

pub(super) fn name_dynamic_skills(
    context: ClaudeContext,
    dynamic: &[&Arc<SkillDefinition>],
    displaced: &[DisplacedSkill],
    assigned: &AssignedNames,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<Candidate> {
    let pending = list_pending_candidates(context, dynamic, displaced, assigned, skipped);
    let mut groups: FxHashMap<&str, NameConflictGroup> = FxHashMap::default();
    for &PendingCandidate { skill, ref prefix, .. } in &pending {
        let group = groups.entry(&skill.base_name).or_default();
        group.first = group.first.or(Some(skill));
        if !is_fallback(context, skill) {
            group.non_fallback_count += 1;
            group.unscoped = group.unscoped.or(prefix.is_none().then_some(skill));
        }
    }
    let mut named = Vec::with_capacity(pending.len());
    for entry @ PendingCandidate { skill, is_displaced, .. } in pending {
        match name_candidate(context, entry, groups[skill.base_name.as_str()], assigned) {
            Ok(candidate) => named.push((candidate, is_displaced)),
            Err(file) => skipped.extend((!is_displaced).then_some(*file)),
        }
    }
    let mut count_by_name: FxHashMap<String, usize> = FxHashMap::default();
    for (candidate, _) in named.iter().filter(|_| !displaced.is_empty()) {
        *count_by_name.entry(candidate.name.clone()).or_default() += 1;
    }
    // If a displaced skill's new name is contested too, it keeps that name only from below the start directory.
    named.retain(|(candidate, is_displaced)| {
        let origin = candidate.origin();
        let is_inside =
            origin.kind == DefinitionKind::Skill && origin.base_directory.is_within(&context.workspace.start_directory);
        !is_displaced || count_by_name[&candidate.name] == 1 || is_inside
    });
    named.into_iter().map(|(candidate, _)| candidate).collect()
}

/// The dynamic skills in dictionary order, then the displaced ones in the order in which they lost.
fn list_pending_candidates<'a>(
    context: ClaudeContext<'a>,
    dynamic: &[&'a Arc<SkillDefinition>],
    displaced: &[DisplacedSkill<'a>],
    assigned: &AssignedNames,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<PendingCandidate<'a>> {
    let get_identity = |skill: &SkillDefinition| match context.is_enabled(ADD_DIR_SHADOWED_SAME_DIRECTORY) {
        true => context.fs.canonicalize(skill.directory()?),
        false => Some(skill.canonical_path.clone()),
    };
    let has_duplicates = !displaced.is_empty() && context.is_enabled(ADD_DIR_SHADOWED_SAME_FILE);
    let identities =
        dynamic.iter().filter(|_| has_duplicates).filter_map(|skill| Some((get_identity(skill)?, &skill.path)));
    let path_by_identity: FxHashMap<_, _> = identities.collect();

    let mut pending = Vec::with_capacity(dynamic.len());
    let displaced = displaced.iter().map(|(skill, rules)| (*skill, Some(rules)));
    for (skill, conflict_rules) in dynamic.iter().map(|skill| (*skill, None)).chain(displaced) {
        let is_displaced = conflict_rules.is_some();
        if let Some(owner) = added_directories::find_foreign_name_conflict(context, skill, assigned) {
            skipped.push(skip_shadowed(skill, owner.file(), NESTED_FOREIGN_NAME));
        } else if let Some(&path) = is_displaced.then(|| path_by_identity.get(&get_identity(skill)?)).flatten() {
            let (reason, rules) =
                (SkipReason::SameFileAs(path.clone()), ADD_DIR_SHADOWED_SAME_FILE + ADD_DIR_SHADOWED_SAME_DIRECTORY);
            skipped.extend((*path != skill.path).then(|| SkippedFile::new(&skill.path, reason, rules)));
        } else if let Some(rule) = added_directories::find_bundled_name_conflict(context, skill, assigned) {
            skipped.push(skip_shadowed(skill, None, rule));
        } else {
            let (mut candidate, prefix) = (Candidate::new(context, skill), build_prefix(context, skill));
            conflict_rules.inspect(|rules| candidate.rules += *rules);
            let has_colon = candidate.display_name.as_ref().is_some_and(|name| name.contains(':'));
            if has_colon && prefix.is_some() && context.is_enabled(ADD_DIR_NAME_COLON) {
                candidate.display_name = None;
                candidate.rules += ADD_DIR_NAME_COLON;
            }
            pending.extend((prefix.is_some() || !is_displaced).then_some(PendingCandidate {
                skill,
                candidate,
                prefix,
                is_displaced,
            }));
        }
    }
    let dynamic_count = pending.partition_point(|entry| !entry.is_displaced);
    pending[..dynamic_count].sort_by_cached_key(|&PendingCandidate { skill, ref prefix, .. }| {
        let directory = prefix.as_ref().map(|_| get_base_directory(context, skill));
        let is_reattributed = directory.is_some_and(|directory| directory != skill.origin.base_directory);
        let keys = [skill.base_name.as_str(), directory.map_or("", AbsolutePath::as_str)].map(Collated);
        (keys, is_reattributed, Collated(&skill.path))
    });
    pending
}

/// Decides whether a dynamic skill gets its plain name, a qualified name, or none.
fn name_candidate(
    context: ClaudeContext,
    PendingCandidate { skill, mut candidate, prefix, .. }: PendingCandidate,
    group: NameConflictGroup,
    assigned: &AssignedNames,
) -> Result<Candidate, Box<SkippedFile>> {
    let name = skill.base_name.as_str();
    let builtin_rule = context.filter_rule(NESTED_OWN_NAMES, is_builtin_name(context, name));
    let reservation = assigned.reserved.find_conflict(context, &candidate);
    candidate.rules += reservation.map(|(_, rule)| rule);
    let owner = assigned.get_owner(name).or(reservation.map(|(owner, _)| owner));
    let owner = owner.or(group.unscoped.filter(|other| builtin_rule.is_none() && !std::ptr::eq(*other, skill)));
    let (is_taken, winner) = (owner.is_some() || builtin_rule.is_some(), owner.and_then(SkillDefinition::file));
    let refuse = |rules: RuleTrace| Err(Box::new(skip_shadowed(skill, winner, rules + builtin_rule)));
    if winner == Some(&skill.path) && context.is_enabled(ADD_DIR_ALSO_NESTED) {
        return refuse(ADD_DIR_ALSO_NESTED.into());
    }
    let is_alone = match is_fallback(context, skill) {
        true => group.non_fallback_count == 0 && group.first.is_some_and(|first| std::ptr::eq(first, skill)),
        false => group.non_fallback_count == 1,
    };
    let Some((prefix, prefix_rules)) = prefix else {
        return if is_taken && context.is_enabled(PATHS_NEVER_DISPLACES) {
            refuse(&skill.rules + PATHS_NEVER_DISPLACES)
        } else if !is_alone && is_fallback(context, skill) {
            refuse(FALLBACK_NEVER_QUALIFIED.into())
        } else {
            Ok(Candidate { displaces_earlier: is_taken, ..candidate })
        };
    };
    candidate.rules += prefix_rules;
    let keeps_plain_name = !is_taken
        && !(name.contains(':') && context.is_enabled(ADD_DIR_NAME_COLON))
        && (is_alone || !context.is_enabled(NESTED_DUPLICATE_NAMES));
    if keeps_plain_name && context.is_enabled(NESTED_PLAIN_WHEN_FREE) {
        candidate.rules += NESTED_PLAIN_WHEN_FREE;
        candidate.applies_to = Some(prefix);
        return Ok(candidate);
    }

    let qualified_name = [&prefix, ":", name].concat();
    let qualifying_rule = context.find_applicable([(NESTED_DUPLICATE_NAMES, !is_taken), (NESTED_QUALIFIED, true)]);
    let refusal = context.find_applicable([
        (NESTED_COLON, name.contains(':')),
        (FALLBACK_NEVER_QUALIFIED, skill.frontmatter.is_fallback),
        (NESTED_QUALIFIED_TAKEN, assigned.reserved.excludes_qualified_name(&qualified_name)),
    ]);
    if qualifying_rule.is_none() || refusal.is_some() || assigned.contains(&qualified_name) {
        return refuse(RuleTrace::from(qualifying_rule) + refusal);
    }
    candidate.has_unscoped_namesake =
        is_taken && reservation.is_none() || assigned.contains(name) || assigned.reserved.find_owner(name).is_some();
    candidate.applies_to = Some(prefix);
    (candidate.name, candidate.display_name, candidate.is_renamed) = (qualified_name, None, is_added(context, skill));
    let is_reattributed = get_base_directory(context, skill) != skill.origin.base_directory;
    candidate.rules +=
        RuleTrace::from(qualifying_rule) + builtin_rule + NESTED_AT_FILESYSTEM_ROOT.when(is_reattributed);
    Ok(candidate)
}

fn is_fallback(context: ClaudeContext, skill: &SkillDefinition) -> bool {
    skill.frontmatter.is_fallback && context.is_enabled(FALLBACK_NEVER_QUALIFIED)
}

/// The directory that would qualify the name of `skill`. It counts from the start directory, even after `/cd`.
fn build_prefix(context: ClaudeContext, skill: &SkillDefinition) -> Option<(String, RuleTrace)> {
    let (base, start) = (get_base_directory(context, skill), &context.workspace.start_directory);
    let added_directory = find_added_directory(context, skill).filter(|_| context.is_enabled(ADD_DIR_PREFIX));
    if !matches!(skill.origin.scope, Scope::Nested | Scope::Project) && added_directory.is_none() {
        return None;
    }
    if let Some(relative_path) = base.strip_directory(start) {
        return Some((relative_path.to_owned(), added_directory.map(|_| ADD_DIR_PREFIX).into()));
    }
    let added_directory = added_directory.filter(|_| base != start)?;
    let outside_directories = context.list_added_directories().filter(|(other, _)| !other.is_within(start));
    let is_ambiguous =
        outside_directories.filter(|(other, _)| other.file_name() == added_directory.file_name()).count() > 1;
    let parent_rule = context.filter_rule(ADD_DIR_PREFIX_PARENT, is_ambiguous);
    let prefix_base = match parent_rule {
        Some(_) => added_directory.parent()?.parent()?,
        None => added_directory.parent().unwrap_or(added_directory),
    };
    Some((base.strip_directory(prefix_base).unwrap_or_default().to_owned(), ADD_DIR_PREFIX + parent_rule))
}
