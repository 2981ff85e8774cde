//! From loaded definitions to a table of names. A skill that loses a name stays in the table, because it can still be
//! listed, or run under another name.

pub mod added_directories;
pub mod display_names;
pub mod dynamic;
pub mod lookup;
pub mod precedence;
pub mod synced;
pub mod table;
pub mod visibility;

use super::prelude::*;
use discovery::filters::MODE_NO_BUNDLED;

/// A [`ResolvedSkill`] with what only this client tracks.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub skill: ResolvedSkill,
    /// It has `applies_to`, and a skill that applies everywhere has the same unqualified name.
    pub has_unscoped_namesake: bool,
    /// It is from an added directory and has a qualified name.
    pub is_renamed: bool,
    /// The LLM may call it in answer to a message that names it.
    pub is_callable_on_request: bool,
    /// It would be listed if it had its name and nothing restricted the Skill tool.
    pub is_listable: bool,
    /// An SDK's `skills` list is all that keeps it from the LLM.
    pub is_excluded_by_sdk: bool,
    /// It is the skill that the LLM reaches by its name.
    pub is_primary_for_model: bool,
    /// It moves ahead of an earlier candidate with the same name.
    displaces_earlier: bool,
}

impl Candidate {
    fn new(context: ClaudeContext, definition: &Arc<SkillDefinition>) -> Self {
        let mut skill = ResolvedSkill::new(definition);
        skill.aliases.extend(list_bundled_names(definition).skip(1).map(str::to_owned));
        display_names::apply_frontmatter_name(context, &mut skill);
        Self {
            skill,
            has_unscoped_namesake: false,
            is_renamed: false,
            is_callable_on_request: true,
            is_listable: true,
            is_excluded_by_sdk: false,
            is_primary_for_model: true,
            displaces_earlier: false,
        }
    }

    /// The name without its directory prefix, if it has one.
    pub fn unqualified_name(&self) -> Option<&str> {
        (self.applies_to.is_some() && self.name != self.definition.base_name).then_some(&self.definition.base_name)
    }
}

impl std::ops::Deref for Candidate {
    type Target = ResolvedSkill;

    fn deref(&self) -> &ResolvedSkill {
        &self.skill
    }
}

impl std::ops::DerefMut for Candidate {
    fn deref_mut(&mut self) -> &mut ResolvedSkill {
        &mut self.skill
    }
}

/// The names that the skills from startup hold when dynamic skills are named.
struct AssignedNames<'a> {
    owner_by_name: FxHashMap<&'a str, &'a SkillDefinition>,
    reserved: added_directories::ReservedNames<'a>,
}

impl<'a> AssignedNames<'a> {
    fn get_owner(&self, name: &str) -> Option<&'a SkillDefinition> {
        self.owner_by_name.get(name).copied()
    }

    fn contains(&self, name: &str) -> bool {
        self.owner_by_name.contains_key(name)
    }
}

/// `skill` does not load, because the file `winner`, or else something built in, has its base name.
pub fn skip_shadowed(
    skill: &SkillDefinition,
    winner: Option<&AbsolutePath>,
    rules: impl Into<RuleTrace>,
) -> SkippedFile {
    let reason = SkipReason::Shadowed { name: skill.base_name.clone(), winner: winner.map(ToOwned::to_owned) };
    SkippedFile::new(&skill.path, reason, rules)
}

/// The bundled skills that `disableBundledSkills` leaves, and the rule if that setting applies.
fn list_bundled_skills<'a>(
    context: ClaudeContext<'a>,
) -> (impl Iterator<Item = &'a Arc<SkillDefinition>>, Option<RuleId>) {
    let is_disabled =
        context.settings().disables_bundled_skills || context.is_variable_true("CLAUDE_CODE_DISABLE_BUNDLED_SKILLS");
    let rule = context.filter_rule(MODE_NO_BUNDLED, is_disabled);
    let skills = context.workspace.bundled_skills.iter();
    let skills = skills
        .filter(move |skill| context.settings().find_bundled_skill_switch(context.base, &skill.base_name).is_none());
    (skills.filter(move |skill| rule.is_none() || bundled::is_always_enabled(&context, skill)), rule)
}

/// The name and the aliases of a bundled skill.
fn list_bundled_names(skill: &SkillDefinition) -> impl Iterator<Item = &'static str> + use<> {
    bundled::find_entry(skill).into_iter().flat_map(bundled::BundledEntry::list_names)
}

/// Whether a bundled skill of this session or a built-in command has `name`, as its name or an alias.
fn is_builtin_name(context: ClaudeContext, name: &str) -> bool {
    let is_in_session =
        |entry: &bundled::BundledEntry| list_bundled_skills(context).0.any(|skill| skill.base_name == entry.name);
    bundled::find_builtin_command(name).is_some() || bundled::find_entry_by_name(name).is_some_and(is_in_session)
}
