//! Fitting the listing into its share of the context window.

use super::shortening::{LIST_OVERFLOW_SHORTENS, shorten_descriptions};
use crate::clients::claude_code::llm::Llm;
use crate::clients::claude_code::prelude::*;
use crate::resolution::listing::measure_listing;
use settings::{LIST_BUDGET_SETTING, LIST_OVERFLOW_USAGE, Usage};

rules! {
    LIST_BUDGET = Documented("list-budget", pages::TRUNCATION,
        "The listing may use 1% of the context window, which is 30,000 characters for the default LLM.");
    LIST_BUDGET_VARIABLE = Documented("list-budget-variable", pages::TRUNCATION,
        "`SLASH_COMMAND_TOOL_CHAR_BUDGET` sets the listing's budget in characters, and overrides \
         `skillListingBudgetFraction`.");
    LIST_OVERFLOW = Documented("list-overflow", pages::TRUNCATION,
        "When the listing exceeds its budget, every name is kept, and descriptions are dropped or shortened.");
    LIST_OVERFLOW_BUNDLED = Observed("list-overflow-bundled", pages::TRUNCATION,
        "Bundled skills keep their descriptions when the listing exceeds its budget.");
    LIST_OVERFLOW_FILLS = Observed("list-overflow-fills", pages::TRUNCATION,
        "Descriptions use the budget in listing order. One that does not fit is dropped, and a later, shorter one may \
         still fit.").before(release(359));
    LIST_USAGE_DECAY = Observed("list-usage-decay", pages::TRUNCATION,
        "A skill's usage count halves for each week since its last use, down to a tenth.");
}

pub const BUDGET_VARIABLE: &str = "SLASH_COMMAND_TOOL_CHAR_BUDGET";
const MILLISECONDS_PER_WEEK: f64 = 7.0 * 86_400_000.0;

/// How often each skill was invoked, in this session and earlier ones.
#[derive(Clone, Debug, Default)]
pub struct UsageHistory {
    pub by_name: FxHashMap<String, Usage>,
    /// The client counts a skill at most once a minute, and a modelled process is shorter than that.
    pub counted_names: FxHashSet<String>,
    /// Milliseconds since 1970. Each event adds one, so that uses are ordered.
    pub now: u64,
}

impl UsageHistory {
    pub fn record_use(&mut self, name: &str) {
        if self.counted_names.insert(name.to_owned()) {
            let usage = self.by_name.entry(name.to_owned()).or_default();
            *usage = Usage { count: usage.count + 1, last_used_at: self.now };
        }
    }

    fn compute_score(&self, rules: &ActiveRules, entry: &mut ListingEntry) -> f64 {
        let Some(usage) = self.by_name.get(&entry.name) else { return 0.0 };
        entry.rules += LIST_OVERFLOW_USAGE + LIST_USAGE_DECAY;
        let weeks = self.now.saturating_sub(usage.last_used_at) as f64 / MILLISECONDS_PER_WEEK;
        usage.count as f64 * if rules.is_enabled(LIST_USAGE_DECAY) { 0.5_f64.powf(weeks).max(0.1) } else { 1.0 }
    }
}

/// The budget of one listing in columns, and the rules that set it.
pub fn get_budget(context: ClaudeContext) -> (usize, RuleTrace) {
    let variable =
        context.get_variable(BUDGET_VARIABLE).and_then(|value| Some(value.trim().parse::<f64>().ok()? as usize));
    if let Some(budget) = variable.filter(|budget| *budget > 0 && context.is_enabled(LIST_BUDGET_VARIABLE)) {
        return (budget, LIST_BUDGET_VARIABLE.into());
    }
    let (fraction, rule) = match context.settings().budget_fraction {
        Some(fraction) => (fraction, LIST_BUDGET_SETTING),
        None => (if context.is_enabled(LIST_BUDGET) { 0.01 } else { 0.02 }, LIST_BUDGET),
    };
    let (window, window_rules) = Llm::from_context(context).measure_context_window(context);
    ((window as f64 * fraction) as usize, window_rules + rule)
}

/// Shortens or drops the descriptions of `entries` until they fit the budget.
pub(super) fn fit_to_budget(context: ClaudeContext, entries: &mut Vec<ListingEntry>, usage: &UsageHistory) {
    let (budget, budget_rules) = get_budget(context);
    if measure_listing(entries) <= budget {
        return;
    }
    let is_exempt = |entry: &ListingEntry| {
        entry.definition.bundled.is_some_and(|bundled| !bundled.is_builtin_command)
            && context.is_enabled(LIST_OVERFLOW_BUNDLED)
    };
    let min_widths = entries.iter().map(|entry| 1 + if is_exempt(entry) { entry.width } else { entry.name_width });
    let mut remaining = budget.saturating_sub(min_widths.sum::<usize>() - 1);
    let mut competing: Vec<_> =
        entries.iter_mut().filter(|entry| !is_exempt(entry)).map(|entry| (0.0, entry)).collect();
    for (score, entry) in &mut competing {
        entry.rules += &budget_rules;
        if context.is_enabled(LIST_OVERFLOW_USAGE) {
            *score = usage.compute_score(&context, entry);
        }
    }
    competing.sort_by(|(left, _), (right, _)| right.total_cmp(left));

    // The descriptions of used skills stay whole while they fit, and the others share what remains.
    let can_shorten = context.is_enabled(LIST_OVERFLOW_SHORTENS);
    let mut unfitted = Vec::new();
    for (score, entry) in competing {
        match entry.width - entry.name_width {
            0 => {}
            cost if can_shorten && score > 0.0 && cost <= remaining => remaining -= cost,
            _ => unfitted.push(entry),
        }
    }
    if !(can_shorten && shorten_descriptions(&context, &mut unfitted, remaining)) {
        drop_descriptions(&context, &mut unfitted, remaining);
    }
    for entry in unfitted.into_iter().filter(|entry| entry.truncation.is_some()) {
        entry.rules += LIST_OVERFLOW + LIST_OVERFLOW_BUNDLED;
    }
    entries.retain(|entry| entry.truncation.is_none() || context.is_enabled(LIST_OVERFLOW));
}

/// Keeps, in order, each description of `entries` that fits in the `remaining` columns, and drops the others.
fn drop_descriptions(rules: &ActiveRules, entries: &mut [&mut ListingEntry], mut remaining: usize) {
    let mut has_dropped = false;
    for entry in entries {
        let cost = entry.width - entry.name_width;
        if cost <= remaining && !(has_dropped && rules.is_mutated(LIST_OVERFLOW_FILLS)) {
            entry.rules += LIST_OVERFLOW_FILLS.when(has_dropped);
            remaining -= cost;
        } else {
            entry.drop_description();
            has_dropped = true;
        }
    }
}
