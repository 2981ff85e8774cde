//! The order of Copilot's listing, and its budget.

use super::{CHANGELOG, Copilot, REFERENCE};
use crate::resolution::listing::sort_by_name;
use crate::resolver::Context;
use crate::rules::{RuleId, rules};
use crate::types::text::count_utf16_units;
use crate::types::{ListingEntry, ResolvedSkill, Scope};

rules! {
    LIST_ESCAPES = Observed("list-escapes", REFERENCE, "The listing escapes a description with XML's five entities.");
    LIST_ORDER = Observed("list-order", REFERENCE,
        "The listing is in order of precedence, with command files last. Adjacent skills from one source are sorted \
         by name.");
    BUDGET_SIZE = Observed("budget-size", CHANGELOG,
        "Skills are listed with descriptions until the next one would take the listing past 15,000 characters.");
    BUDGET_VARIABLE = Observed("budget-variable", CHANGELOG, "`SKILL_CHAR_BUDGET` sets the listing's budget.");
    BUDGET_NAMES = Documented("budget-names", CHANGELOG,
        "Skills past the listing's budget are listed by name only, and the LLM can still call them.");
    BUDGET_NAMES_LIMIT = Observed("budget-names-limit", CHANGELOG,
        "The names past the listing's budget get 4,954 characters, and the remaining skills are only counted.");
}

pub const BUDGET_VARIABLE_NAME: &str = "SKILL_CHAR_BUDGET";
const DEFAULT_BUDGET: usize = 15_000;
const NAMES_BUDGET: usize = 4954;
const ENTITIES: [(char, &str); 5] = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&apos;")];

impl Copilot {
    pub(super) fn sort_for_listing(&self, context: Context, skills: &mut [ResolvedSkill]) {
        if !context.is_enabled(LIST_ORDER) {
            return;
        }
        let get_source = |skill: &ResolvedSkill| {
            let directory = &skill.origin().base_directory;
            // An added directory counts as the working directory, whose ancestors are another source.
            let source = match skill.origin().scope {
                Scope::Added => (Scope::Project, true),
                Scope::Project => (Scope::Project, *directory == self.cwd),
                scope => (scope, scope == Scope::Personal && *directory == self.settings.copilot_home),
            };
            (skill.is_primary, source)
        };
        skills.sort_by_key(|skill| !skill.is_primary);
        let runs = skills.chunk_by_mut(|left, right| get_source(left) == get_source(right));
        runs.for_each(|run| sort_by_name(run, LIST_ORDER));
    }
}

pub fn build_entry(context: Context, skill: &ResolvedSkill) -> ListingEntry {
    let (mut entry, mut text) = (ListingEntry::from_name(skill), skill.definition.frontmatter.description.clone());
    if context.is_enabled(LIST_ESCAPES) && text.contains(ENTITIES.map(|(character, _)| character)) {
        text = ENTITIES.iter().fold(text, |text, (character, entity)| text.replace(*character, entity));
        entry.rules += LIST_ESCAPES;
    }
    entry.with_description(text)
}

/// The budget for the entries with descriptions, in characters, and the rule that sets it.
pub fn get_budget(context: Context) -> (usize, RuleId) {
    match context.options.get_variable(BUDGET_VARIABLE_NAME).and_then(|value| value.parse().ok()) {
        Some(size @ 1..) if context.is_enabled(BUDGET_VARIABLE) => (size, BUDGET_VARIABLE),
        _ => (if context.is_enabled(BUDGET_SIZE) { DEFAULT_BUDGET } else { usize::MAX }, BUDGET_SIZE),
    }
}

/// The first `entries` keep their descriptions, the next keep only their names, and the rest are omitted.
pub fn shorten_listing(context: Context, mut entries: Vec<ListingEntry>) -> Vec<ListingEntry> {
    let (budget, budget_rule) = get_budget(context);
    let described_count = count_within_budget(&entries, budget, |entry| {
        // The markup of an entry includes a word for its scope.
        let markup_length = match entry.definition.origin.scope {
            Scope::Personal => 91,
            Scope::Custom | Scope::Plugin => 93,
            _ => 94,
        };
        let description_length = entry.description.as_deref().map_or(0, count_utf16_units);
        let bundled_length = entry.definition.bundled.map_or(0, |bundled| bundled.description_width);
        markup_length + count_utf16_units(&entry.name) + description_length + bundled_length
    });
    let names_budget = match () {
        () if !context.is_enabled(BUDGET_NAMES) => 0,
        () if !context.is_enabled(BUDGET_NAMES_LIMIT) => usize::MAX,
        () => NAMES_BUDGET + ", ".len(),
    };
    let rest = &mut entries[described_count..];
    let named_count = count_within_budget(rest, names_budget, |entry| count_utf16_units(&entry.name) + ", ".len());
    let omits_skills = named_count < rest.len();
    for (index, entry) in rest[..named_count].iter_mut().enumerate() {
        entry.drop_description();
        entry.rules += budget_rule + BUDGET_NAMES + BUDGET_NAMES_LIMIT.when(omits_skills && index + 1 == named_count);
    }
    entries.truncate(described_count + named_count);
    entries
}

/// The length of the longest prefix of `entries` whose total cost is within `budget`.
fn count_within_budget(entries: &[ListingEntry], budget: usize, get_cost: impl Fn(&ListingEntry) -> usize) -> usize {
    let subtract_cost =
        |remaining: &mut usize, entry| remaining.checked_sub(get_cost(entry)).map(|rest| *remaining = rest);
    entries.iter().scan(budget, subtract_cost).count()
}
