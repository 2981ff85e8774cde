//! The names that a skill from an added directory, or from a foreign repository, may not have.

use super::{AssignedNames, is_builtin_name, list_bundled_names};
use crate::clients::claude_code::prelude::*;
use bundled::Flag;
use discovery::ancestors::list_ancestors;
use events::file_access::is_conditional;
use settings::ADD_DIR_SETTING_LOCAL;

rules! {
    ADD_DIR_BUNDLED = Observed("add-dir-bundled", pages::CONFLICTS,
        "A skill or command of an added directory does not load if its name or frontmatter `name` is, in any case, a \
         name of the bundled `loop`, `claude-api` or `workflow-authoring`. It takes the name of any other bundled \
         skill.").since(release(358));
    ADD_DIR_BUNDLED_PREFIX = Observed("add-dir-bundled-prefix", pages::CONFLICTS,
        "A skill or command of an added directory does not load if its name starts with `loop:` or `proactive:`.")
        .since(release(358));
    ADD_DIR_NAME_FIELD = Observed("add-dir-name-field", pages::CONFLICTS,
        "A skill or command of an added directory loses its name if that name, or its frontmatter `name`, is the \
         frontmatter `name` of an enterprise, personal, project or nested skill.").since(release(358));
    ADD_DIR_PLUGIN_NAME = Observed("add-dir-plugin-name", pages::CONFLICTS,
        "A skill or command of an added directory loses its name to a plugin's skill or command with that prefixed \
         name.").since(release(358));
    ADD_DIR_SHADOWED_RENAMED = Observed("add-dir-loser-renamed", pages::CONFLICTS,
        "A skill of an added directory that lost its name is not reachable by that name, even if the winner is hidden \
         from the LLM.").since(release(309));
    NESTED_FOREIGN_NAME = Observed("nested-foreign-name", pages::CONFLICTS,
        "A nested skill in an untrusted repository of its own, such as a submodule, does not load if its name or \
         frontmatter `name` is another skill's frontmatter `name`.").since(release(358));
    NESTED_AT_FILESYSTEM_ROOT = Observed("nested-at-filesystem-root", pages::CONFLICTS,
        "A skill that `/cd` loads from `/.claude/skills` is named as if it belonged to the new working directory.");
}

/// The directory that `skill` belongs to, for naming.
pub(super) fn get_base_directory<'a>(context: ClaudeContext<'a>, skill: &'a SkillDefinition) -> &'a AbsolutePath {
    let is_at_root =
        skill.origin.scope == Scope::Nested && skill.origin.base_directory == context.environment.system_root();
    if is_at_root && context.is_enabled(NESTED_AT_FILESYSTEM_ROOT) {
        &context.workspace.cwd
    } else {
        &skill.origin.base_directory
    }
}

/// The added directory that `skill` is from. A dynamic skill goes by its location, whichever root loaded it. For any
/// other, the start directory and its ancestors are the project's even if they are added too.
pub(super) fn find_added_directory<'a>(
    context: ClaudeContext<'a>,
    skill: &SkillDefinition,
) -> Option<&'a AbsolutePath> {
    let (scope, start) = (skill.origin.scope, &context.workspace.start_directory);
    let base = get_base_directory(context, skill);
    let is_dynamic =
        scope == Scope::Nested || matches!(scope, Scope::Project | Scope::Added) && is_conditional(context, skill);
    let contains_skill = |directory: &&AbsolutePath| match is_dynamic {
        true => base.is_within(directory) && !(start.is_within(directory) && base.is_within(start)),
        false => scope == Scope::Added && *directory == base && !start.is_within(directory),
    };
    let directories = context.list_added_directories().map(|(directory, _)| directory);
    directories.filter(contains_skill).max_by_key(|directory| directory.len())
}

pub fn is_added(context: ClaudeContext, skill: &SkillDefinition) -> bool {
    find_added_directory(context, skill).is_some()
}

/// Whether `skill` is from a directory that `permissions.additionalDirectories` names.
pub fn is_from_settings_directory(context: ClaudeContext, skill: &SkillDefinition) -> bool {
    let Origin { scope, base_directory, .. } = &*skill.origin;
    *scope == Scope::Added
        && context.is_enabled(ADD_DIR_SETTING_LOCAL)
        && !context.workspace.added_directories.contains(base_directory)
}

/// Whether `skill` is nested in an untrusted repository other than the session's.
pub fn is_foreign(context: ClaudeContext, skill: &SkillDefinition) -> bool {
    skill.origin.scope == Scope::Nested && context.is_foreign(&skill.origin.base_directory)
}

/// The lower-case names that added directories may not use, each with its owner and the rule that reserves it.
#[derive(Default)]
pub(super) struct ReservedNames<'a> {
    owner_by_name: FxHashMap<String, (&'a SkillDefinition, RuleId)>,
    /// How many local skills have each frontmatter `name` that contains a colon.
    count_by_qualified_name: FxHashMap<String, usize>,
}

impl<'a> ReservedNames<'a> {
    pub fn new(
        context: ClaudeContext,
        files: &[&'a Arc<SkillDefinition>],
        dynamic: &[&'a Arc<SkillDefinition>],
    ) -> Self {
        let mut reserved = Self::default();
        if dynamic.is_empty() && context.list_added_directories().next().is_none() {
            return reserved;
        }
        let owners = files.iter().copied().chain(list_uncontested_skills(context, files, dynamic));
        for skill in owners.filter(|skill| !is_added(context, skill)) {
            let is_plugin = skill.origin.scope == Scope::Plugin;
            let rule = if is_plugin { ADD_DIR_PLUGIN_NAME } else { ADD_DIR_NAME_FIELD };
            let has_second_name =
                is_plugin || skill.frontmatter.name.as_ref().is_some_and(|name| *name != skill.base_name);
            if has_second_name && context.is_enabled(rule) {
                let candidate = Candidate::new(context, skill);
                for name in candidate.display_name.iter().chain(is_plugin.then_some(&candidate.name)) {
                    reserved.owner_by_name.entry(name.to_lowercase()).or_insert((skill, rule));
                }
            }
        }
        let is_local_skill = |origin: &Origin| origin.kind == DefinitionKind::Skill && origin.plugin.is_none();
        let local_skills = files.iter().chain(dynamic).filter(|skill| is_local_skill(&skill.origin));
        for name in local_skills.filter_map(|skill| skill.frontmatter.name.as_deref()).filter(|name| name.contains(':'))
        {
            *reserved.count_by_qualified_name.entry(name.to_lowercase()).or_default() += 1;
        }
        reserved
    }

    pub fn find_owner(&self, name: &str) -> Option<(&'a SkillDefinition, RuleId)> {
        if self.owner_by_name.is_empty() { None } else { self.owner_by_name.get(&name.to_lowercase()).copied() }
    }

    /// Whether the qualified `name` is a plugin's, or is the frontmatter `name` of several skills.
    pub fn excludes_qualified_name(&self, name: &str) -> bool {
        let is_contested = || self.count_by_qualified_name.get(&name.to_lowercase()).is_some_and(|count| *count > 1);
        self.find_owner(name).is_some_and(|(owner, _)| owner.origin.plugin.is_some() || is_contested())
    }

    /// The skill to which `candidate` loses its name if it is from an added directory, and the rule.
    pub fn find_conflict(
        &self,
        context: ClaudeContext,
        candidate: &Candidate,
    ) -> Option<(&'a SkillDefinition, RuleId)> {
        candidate.names().find_map(|name| self.find_owner(name)).filter(|_| is_added(context, &candidate.definition))
    }
}

/// The `dynamic` skills that are certain to keep their base name, and so their display name.
fn list_uncontested_skills<'a>(
    context: ClaudeContext,
    files: &[&'a Arc<SkillDefinition>],
    dynamic: &[&'a Arc<SkillDefinition>],
) -> Vec<&'a Arc<SkillDefinition>> {
    let mut count_by_name: FxHashMap<&str, usize> = FxHashMap::default();
    for skill in files.iter().chain(dynamic).filter(|_| !dynamic.is_empty()) {
        let short_name = skill.frontmatter.name.as_ref().filter(|_| skill.origin.scope == Scope::Plugin);
        short_name.into_iter().chain([&skill.base_name]).for_each(|name| *count_by_name.entry(name).or_default() += 1);
    }
    let is_uncontested = |skill: &&Arc<SkillDefinition>| {
        let name = skill.base_name.as_str();
        skill.frontmatter.name.as_ref().is_some_and(|display_name| display_name != name)
            && !(count_by_name[name] > 1 || name.contains(':') || is_builtin_name(context, name))
            && !skill.frontmatter.is_fallback
            && !(skill.origin.scope == Scope::Nested && context.is_untrusted() || is_foreign(context, skill))
    };
    dynamic.iter().copied().filter(is_uncontested).collect()
}

/// The rule by which a skill of an added directory does not load, because it has a protected bundled skill's name.
pub(super) fn find_bundled_name_conflict(
    context: ClaudeContext,
    skill: &SkillDefinition,
    assigned: &AssignedNames,
) -> Option<RuleId> {
    let Origin { kind, scope, base_directory, .. } = &*skill.origin;
    let is_project_directory =
        || list_ancestors(context, context.start_directory()).iter().any(|(path, _)| path == base_directory);
    if !is_added(context, skill) && (*scope != Scope::Added || is_project_directory()) {
        return None;
    }
    // A skill that loses its base name is renamed, and then has no display name.
    let is_subdirectory =
        *scope == Scope::Nested && context.list_added_directories().all(|(added, _)| added != *base_directory);
    let is_renamed =
        assigned.contains(&skill.base_name) || is_subdirectory && is_builtin_name(context, &skill.base_name);
    let display_name = skill.frontmatter.name.as_deref().filter(|_| *kind == DefinitionKind::Skill && !is_renamed);
    let mut names = std::iter::once(skill.base_name.as_str()).chain(display_name);
    let protected_skills =
        context.workspace.bundled_skills.iter().filter(|skill| bundled::has_flag(skill, Flag::ProtectedName));
    let mut protected_names = protected_skills.flat_map(|skill| list_bundled_names(skill));
    let is_protected = protected_names.any(|protected| names.clone().any(|name| name.eq_ignore_ascii_case(protected)));
    let is_protected_prefix = |prefix: &str| ["loop", "proactive"].iter().any(|name| name.eq_ignore_ascii_case(prefix));
    let has_protected_prefix =
        names.any(|name| name.split_once(':').is_some_and(|(prefix, _)| is_protected_prefix(prefix)));
    context.find_applicable([(ADD_DIR_BUNDLED, is_protected), (ADD_DIR_BUNDLED_PREFIX, has_protected_prefix)])
}

/// The skill whose frontmatter `name` keeps the foreign `skill` from loading. If its base name is taken, it is
/// qualified instead.
pub(super) fn find_foreign_name_conflict<'a>(
    context: ClaudeContext,
    skill: &SkillDefinition,
    assigned: &AssignedNames<'a>,
) -> Option<&'a SkillDefinition> {
    let mut names = std::iter::once(&skill.base_name).chain(&skill.frontmatter.name);
    let (owner, _) = names.find_map(|name| assigned.reserved.find_owner(name))?;
    let has_namesake = assigned.get_owner(&skill.base_name).is_some_and(|other| other.base_name == skill.base_name);
    let is_qualified = has_namesake || is_builtin_name(context, &skill.base_name);
    let is_refused = !is_qualified && is_foreign(context, skill) && !is_added(context, skill);
    (is_refused && context.is_enabled(NESTED_FOREIGN_NAME)).then_some(owner)
}
