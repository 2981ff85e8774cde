//! How Codex shortens its listing: see [`shorten_listing`]. Costs are in bytes, rounded up to whole tokens.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::SKILLS_PAGE;
use super::discovery::{BUNDLED_ROOT, CODEX_ROOT};
use super::llm::Llm;
use super::plugins::CACHE_DIRECTORY;
use super::settings::Settings;
use crate::fs::AbsolutePath;
use crate::resolver::Context;
use crate::rules::{ReleaseRange, RuleTrace, rules};
use crate::types::{ListingEntry, Origin, Scope, Truncation};

rules! {
    BUDGET_SHARE = Documented("budget-share", SKILLS_PAGE,
        "The listing's budget is 2% of the context window. Descriptions are shortened first, and then skills are \
         omitted.");
    BUDGET_UNKNOWN_WINDOW = Documented("budget-unknown-window", SKILLS_PAGE,
        "If the LLM's context window is unknown, the listing's budget is 8,000 characters.")
        .with_deviation(ReleaseRange::ALL,
            "An unknown LLM counts as having 272,000 tokens, so the budget is 5,440 tokens, or 21,760 bytes.");
    BUDGET_SETTING = Documented("budget-setting", SKILLS_PAGE,
        "`skills.max_context_tokens` sets the listing's budget, up to 10,000 tokens.");
    BUDGET_EVEN = Observed("budget-even", SKILLS_PAGE,
        "Descriptions share the listing's budget round-robin, one character at a time. Each line costs one token for \
         four bytes, rounded up.");
    BUDGET_ROOT_TABLE = Observed("budget-root-table", SKILLS_PAGE,
        "The listing abbreviates paths with a table of roots, which costs budget beyond about 140 bytes. It uses full \
         paths if they lose less.");
    BUDGET_PLUGIN_ROOT = Observed("budget-plugin-root", SKILLS_PAGE,
        "In the listing's table of roots, the plugins that have one listed skill share the row of their marketplace.");
    BUDGET_GAPS = Observed("budget-gaps", SKILLS_PAGE,
        "A skill whose name and path do not fit the listing's budget is omitted, and a later, shorter one may still \
         be listed.");
}

const BYTES_PER_TOKEN: usize = 4;
/// 2% of this is the documented 8,000 characters.
const DOCUMENTED_WINDOW_TOKENS: usize = 100_000;
const MAX_BUDGET_TOKENS: usize = 10_000;
/// The punctuation and line break of an entry.
const ENTRY_OVERHEAD: usize = 14;
/// The punctuation and line break of a row in the table of roots.
const TABLE_ROW_OVERHEAD: usize = 10;

/// The listing's budget in bytes, and the rules that set it.
pub fn get_budget(context: Context, settings: &Settings, llm: &Llm) -> (usize, RuleTrace) {
    if let Some(tokens) =
        settings.get_count(&["skills", "max_context_tokens"]).filter(|_| context.is_enabled(BUDGET_SETTING))
    {
        return (tokens.min(MAX_BUDGET_TOKENS) * BYTES_PER_TOKEN, BUDGET_SETTING.into());
    }
    let follows_docs = llm.is_window_unknown && context.follows_docs(BUDGET_UNKNOWN_WINDOW);
    let window_tokens = if follows_docs { DOCUMENTED_WINDOW_TOKENS } else { llm.window_tokens };
    let rules = &llm.rules + BUDGET_SHARE + BUDGET_UNKNOWN_WINDOW.when(llm.is_window_unknown);
    ((window_tokens / 50).max(1) * BYTES_PER_TOKEN, rules)
}

/// Fits `entries` into the budget. Codex allocates it twice, with full paths and with a table of roots, and keeps
/// the allocation that omits fewer skills, then loses fewer characters, then uses fewer bytes.
/// `roots` are in scan order.
pub fn shorten_listing(
    context: Context,
    settings: &Settings,
    llm: &Llm,
    roots: &[Arc<Origin>],
    entries: Vec<ListingEntry>,
) -> Vec<ListingEntry> {
    if !context.is_enabled(BUDGET_SHARE) {
        return entries;
    }
    let (budget, budget_rules) = get_budget(context, settings, llm);
    let RootTable { lengths_by_root, cost: table_cost, rules: table_rules } =
        build_root_table(context, settings, roots, &entries);
    let [mut with_full_paths, mut with_table] = [0, 1].map(|index| {
        Vec::from_iter(
            entries.iter().map(|entry| Line::new(entry, lengths_by_root[&*entry.definition.origin.root][index])),
        )
    });
    let full_path_loss = allocate_budget(context, &mut with_full_paths, budget);
    let mut table_loss = allocate_budget(context, &mut with_table, budget.saturating_sub(table_cost));
    table_loss.used_bytes += table_cost;
    let lines = if table_cost < budget && table_loss < full_path_loss { with_table } else { with_full_paths };

    let budget_rules = budget_rules + table_rules;
    let (mut listing, mut follows_gap) = (Vec::with_capacity(entries.len()), false);
    for (mut entry, line) in entries.into_iter().zip(lines) {
        entry.width = line.cost() - "\n".len();
        entry.rules += BUDGET_GAPS.when(follows_gap);
        if line.kept_count < line.character_sizes.len() {
            let description = entry.description.filter(|_| line.kept_count > 0);
            entry.description = description.map(|text| text.chars().take(line.kept_count).collect());
            entry.truncation = Some(if line.kept_count > 0 { Truncation::Shortened } else { Truncation::Dropped });
            entry.rules += &budget_rules + BUDGET_EVEN.when(line.kept_count > 0);
        }
        follows_gap |= !line.is_listed;
        listing.extend(line.is_listed.then_some(entry));
    }
    listing
}

/// What an allocation loses. The order of the fields is their priority in a comparison.
#[derive(Default, PartialEq, PartialOrd)]
struct Loss {
    omitted_skills: usize,
    lost_characters: usize,
    used_bytes: usize,
}

/// If every name and path fits `budget`, the descriptions share the rest. Otherwise lines are omitted.
fn allocate_budget(context: Context, lines: &mut [Line], mut budget: usize) -> Loss {
    if let Some(mut remaining) = budget.checked_sub(lines.iter().map(Line::cost).sum()) {
        let characters_per_round = if context.is_enabled(BUDGET_EVEN) { 1 } else { usize::MAX };
        let mut growing_lines: Vec<_> = lines.iter_mut().collect();
        while !growing_lines.is_empty() {
            growing_lines.retain_mut(|line| (0..characters_per_round).all(|_| line.add_character(&mut remaining)));
        }
    }
    let mut loss = Loss::default();
    for line in lines {
        line.is_listed = line.cost() <= budget && (loss.omitted_skills == 0 || context.is_enabled(BUDGET_GAPS));
        loss.lost_characters += line.character_sizes.len() - line.kept_count;
        if line.is_listed {
            budget -= line.cost();
            loss.used_bytes += line.cost();
        } else {
            loss.omitted_skills += 1;
        }
    }
    loss
}

struct RootTable<'r> {
    /// The length of the text that stands for each root in a full path, and in an abbreviated one.
    lengths_by_root: FxHashMap<&'r AbsolutePath, [usize; 2]>,
    cost: usize,
    rules: RuleTrace,
}

/// Gives each root that has one of `entries` a row, named `r0`, `r1` and so on.
fn build_root_table<'r>(
    context: Context,
    settings: &Settings,
    roots: &'r [Arc<Origin>],
    entries: &[ListingEntry],
) -> RootTable<'r> {
    let (mut count_by_root, mut count_by_plugin) = (FxHashMap::default(), FxHashMap::default());
    for origin in entries.iter().map(|entry| &entry.definition.origin) {
        *count_by_root.entry(&*origin.root).or_insert(0) += 1;
        *count_by_plugin.entry(origin.plugin.as_ref().map(|plugin| &plugin.id)).or_insert(0) += 1;
    }
    // `None` stands for the bundled skills, which Codex scans after the user's.
    let mut origins = Vec::from_iter(roots.iter().map(Some));
    let precedes_bundled = |origin: &&Arc<Origin>| {
        origin.scope == Scope::Personal || origin.scope == Scope::Project && origin.root.ends_with(CODEX_ROOT)
    };
    origins.insert(roots.iter().take_while(precedes_bundled).count(), None);

    let measure_path = |path: &AbsolutePath| {
        path.strip_directory(context.environment.system_root()).map_or(path.len(), |rest| 1 + rest.len())
    };
    let cache = context.fs.canonicalize(&settings.codex_home.join(CACHE_DIRECTORY));
    let (mut lengths_by_root, mut index_by_row, mut rules) =
        (FxHashMap::default(), FxHashMap::default(), RuleTrace::default());
    for origin in origins {
        let root = origin.map_or(AbsolutePath::root(), |origin| &origin.root);
        if !count_by_root.contains_key(root) {
            continue;
        }
        let path = origin
            .and_then(|_| context.fs.canonicalize(root))
            .unwrap_or_else(|| settings.codex_home.join(BUNDLED_ROOT));
        let plugin_id = origin.and_then(|origin| origin.plugin.as_ref()).map(|plugin| &plugin.id);
        let shares_row =
            plugin_id.is_some() && count_by_plugin[&plugin_id] == 1 && context.is_enabled(BUDGET_PLUGIN_ROOT);
        let marketplace = path.ancestors().find(|directory| shares_row && directory.parent() == cache.as_deref());
        let (row, next_index) = (marketplace.unwrap_or(&path), index_by_row.len());
        let alias_length = measure_alias(*index_by_row.entry(row.to_owned()).or_insert(next_index));
        lengths_by_root.insert(root, [measure_path(&path), alias_length + path.len() - row.len()]);
        rules += BUDGET_PLUGIN_ROOT.when(shares_row);
    }
    let table_bytes: usize =
        index_by_row.iter().map(|(row, index)| TABLE_ROW_OVERHEAD + measure_alias(*index) + measure_path(row)).sum();
    let free_bytes = if entries.iter().any(|entry| entry.description.is_some()) { 142 } else { 144 };
    let paid_bytes = if context.is_enabled(BUDGET_ROOT_TABLE) { table_bytes.saturating_sub(free_bytes) } else { 0 };
    let rules = rules + BUDGET_ROOT_TABLE.when(paid_bytes > 0);
    RootTable { lengths_by_root, cost: paid_bytes.next_multiple_of(BYTES_PER_TOKEN), rules }
}

fn measure_alias(index: usize) -> usize {
    format!("r{index}").len()
}

/// One entry during an allocation. It starts with no description.
struct Line {
    /// The size in bytes of each character of the description.
    character_sizes: Vec<u8>,
    kept_count: usize,
    byte_count: usize,
    is_listed: bool,
}

impl Line {
    /// `root_length` is the length of the text that stands for the skill's root in its path.
    fn new(entry: &ListingEntry, root_length: usize) -> Self {
        let (skill, name_length) = (&entry.definition, entry.name.len());
        let character_sizes = match (&entry.description, skill.bundled) {
            (None, _) => Vec::new(),
            (Some(_), Some(bundled)) => vec![1; bundled.description_width],
            (Some(text), None) => text.chars().map(|character| character.len_utf8() as u8).collect(),
        };
        let path_length =
            skill.path.strip_directory(&skill.origin.root).map_or(name_length + "/SKILL.md".len(), str::len);
        let byte_count = ENTRY_OVERHEAD + name_length + root_length + path_length;
        Self { character_sizes, kept_count: 0, byte_count, is_listed: true }
    }

    fn cost(&self) -> usize {
        self.byte_count.next_multiple_of(BYTES_PER_TOKEN)
    }

    /// Keeps one more character if `remaining` pays for it. The first one also adds a space.
    fn add_character(&mut self, remaining: &mut usize) -> bool {
        let Some(size) = self.character_sizes.get(self.kept_count) else { return false };
        let byte_count = self.byte_count + usize::from(*size) + usize::from(self.kept_count == 0);
        let extra_cost = byte_count.next_multiple_of(BYTES_PER_TOKEN) - self.cost();
        let Some(rest) = remaining.checked_sub(extra_cost) else { return false };
        (self.kept_count, self.byte_count, *remaining) = (self.kept_count + 1, byte_count, rest);
        true
    }
}
