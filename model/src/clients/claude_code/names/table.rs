//! The table of a session's skills, and the menu that it gives.

use std::sync::OnceLock;

use super::lookup::NAME_EXACT;
use super::visibility;
use crate::clients::claude_code::prelude::*;
use invocation::permissions::find_skill_tool_refusal;

rules! {
    PREC_ONE_ENTRY = Observed("prec-one-entry", pages::CONFLICTS,
        "The menu and the listing have one entry for each name. Earlier releases showed every copy.")
        .since(release(245));
    PREC_MODEL_GETS_SHADOWED = Observed("prec-model-gets-loser", pages::CONFLICTS,
        "If the skill that won a name is hidden from the LLM, the LLM sees and runs the next copy, while typing runs \
         the winner.");
    NAME_MENU_TAKEN = Observed("name-menu-taken", pages::COMMAND_NAMES,
        "The menu shows the directory name of a skill whose frontmatter `name` is taken.").since(release(340));
    NAME_SPACE = Observed("name-space", pages::NAME_CHARACTERS,
        "A name that contains a space is listed to the LLM and omitted from the menu.").since(release(340));
}

/// Every candidate of a session, highest precedence first.
#[derive(Debug, Default)]
pub struct SkillTable {
    pub entries: Vec<Candidate>,
    /// The rule by which the LLM has no Skill tool.
    pub skill_tool_refusal: Option<RuleId>,
    pub(super) has_terminal: bool,
    /// For each [`Audience`], the entry that each name reaches. Built on first use.
    pub(super) indices: [OnceLock<hashbrown::HashTable<super::lookup::NameKey>>; 2],
}

/// The first entries with one name: any, one that the LLM may call, and one that is listed.
#[derive(Clone, Copy)]
struct FirstIndices {
    any: usize,
    model_invocable: Option<usize>,
    listed: Option<usize>,
}

impl SkillTable {
    pub fn new(context: ClaudeContext, mut entries: Vec<Candidate>, subagents: &[Arc<SkillDefinition>]) -> Self {
        entries.iter_mut().for_each(|entry| visibility::apply_visibility(context, entry));
        let (skill_tool_refusal, first_indices) =
            (find_skill_tool_refusal(context, subagents), find_first_indices(&entries));
        for (index, (entry, first)) in entries.iter_mut().zip(first_indices).enumerate() {
            let is_first_for_model = |model_index: Option<usize>| {
                index == model_index.filter(|_| context.is_enabled(PREC_MODEL_GETS_SHADOWED)).unwrap_or(first.any)
            };
            (entry.is_primary, entry.is_primary_for_model) =
                (index == first.any, is_first_for_model(first.model_invocable));
            let is_duplicate = !is_first_for_model(first.listed);
            let shows_duplicate = entry.definition.bundled.is_none() && !context.is_enabled(PREC_ONE_ENTRY);
            entry.is_listed &= (!is_duplicate || shows_duplicate) && skill_tool_refusal.is_none();
            let rules = [
                PREC_MODEL_GETS_SHADOWED.when(entry.is_primary_for_model && !entry.is_primary),
                PREC_ONE_ENTRY.when(is_duplicate && entry.definition.bundled.is_none()),
                NAME_SPACE.when(entry.name.contains(' ')),
                NAME_MENU_TAKEN.when(entry.display_name.is_some()),
                NAME_EXACT.when(entry.name.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii())),
                skill_tool_refusal,
            ];
            rules.into_iter().for_each(|rule| entry.rules.record(rule));
        }
        Self { entries, skill_tool_refusal, has_terminal: context.options.terminal, indices: Default::default() }
    }

    pub fn build_menu<'a>(&'a self, rules: &ActiveRules) -> Vec<MenuItem<'a>> {
        let is_typable = |name: &&str| !name.contains(' ') || !rules.is_enabled(NAME_SPACE);
        let build_item = |entry: &'a Candidate| {
            let reaches_entry = |name: &&str| {
                !rules.is_enabled(NAME_MENU_TAKEN) || self.is_typed_name(rules, name, entry, &mut RuleTrace::default())
            };
            let name = entry.display_name.as_deref().filter(reaches_entry).filter(is_typable).unwrap_or(&entry.name);
            is_typable(&name).then_some(MenuItem { name, skill: entry })
        };
        let is_offered =
            |entry: &&Candidate| entry.is_user_invocable && (entry.is_primary || !rules.is_enabled(PREC_ONE_ENTRY));
        self.entries.iter().filter(is_offered).filter_map(build_item).collect()
    }
}

fn find_first_indices(entries: &[Candidate]) -> Vec<FirstIndices> {
    let mut first_by_name = FxHashMap::with_capacity_and_hasher(entries.len(), Default::default());
    for (index, entry) in entries.iter().enumerate() {
        let initial = FirstIndices { any: index, model_invocable: None, listed: None };
        let first = first_by_name.entry(&entry.name).or_insert(initial);
        first.model_invocable = first.model_invocable.or(entry.is_model_invocable.then_some(index));
        first.listed = first.listed.or(entry.is_listed.then_some(index));
    }
    entries.iter().map(|entry| first_by_name[&entry.name]).collect()
}
