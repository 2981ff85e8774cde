//! `/clear` and compaction.

use crate::clients::claude_code::instructions::Instructions;
use crate::clients::claude_code::prelude::*;
use bundled::BODY_HEADER_LENGTH;
use listing::updates::SentEntries;

rules! {
    LIFE_CLEAR = Observed("life-clear", page!("commands"),
        "`/clear` rereads the roots, and the LLM loses sent bodies, nested skills and the skills that `paths` \
         activated.");
    LIFE_CLEAR_MENU = Observed("life-clear-menu", page!("commands"),
        "Without a terminal, the menu and typed names stay as they were before `/clear` until the skills next change.");
    LIFE_CLEAR_AFTER_CD = Observed("life-clear-after-cd", pages::CD,
        "`/clear` keeps the skills of the directory that `/cd` moved to.").since(release(257));
    LIFE_CLEAR_AGENTS = Observed("life-clear-agents", page!("sub-agents#write-subagent-files"),
        "After `/clear`, subagents are reread at the next reload, or when a file access next loads skills.");
    LIFE_COMPACTION = Documented("life-compaction", pages::LIFECYCLE,
        "After compaction, the body of each skill's latest invocation is restored to the conversation.");
    LIFE_COMPACTION_EACH = Documented("life-compaction-each", pages::LIFECYCLE,
        "Compaction truncates each restored body to 5,000 tokens.");
    LIFE_COMPACTION_TOTAL = Documented("life-compaction-total", pages::LIFECYCLE,
        "Compaction restores at most 25,000 tokens of bodies, the most recent first.");
    LIFE_COMPACT_BARE = Observed("life-compact-bare", pages::LIFECYCLE,
        "With `--bare`, compaction restores no skill's body.").since(release(309));
    LIFE_RELIST = Observed("life-relist", pages::LIFECYCLE,
        "After compaction, the whole listing is sent again.").since(release(304));
}

const CHARACTERS_PER_TOKEN: usize = 4;

/// What the client remembers of a conversation, beyond what the LLM can see.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub sent_entries: SentEntries,
    /// The complete bodies that compaction truncated or dropped, oldest first, until their skills run again.
    pub lost_bodies: Vec<SentBody>,
    /// For each bundled skill that ran, its latest arguments, and whether compaction keeps its body.
    pub bundled_runs: FxHashMap<String, (String, bool)>,
}

impl ClaudeCodeResolver {
    pub fn clear_conversation(&mut self, context: Context, trace: &mut RuleTrace) {
        if !context.is_enabled(LIFE_CLEAR) {
            return;
        }
        let menu_rule = context.filter_rule(LIFE_CLEAR_MENU, !context.options.terminal);
        let cd_rule = context.filter_rule(LIFE_CLEAR_AFTER_CD, self.workspace.has_moved());
        *trace += LIFE_CLEAR + menu_rule + cd_rule;
        self.stale_menu = menu_rule.map(|_| self.get_menu_table().clone());
        (self.dynamic, self.conversation, self.history) = Default::default();
        self.has_stale_subagents = context.is_enabled(LIFE_CLEAR_AGENTS);
        self.register_marketplaces(context);
        self.discover_skills(context);
        if cd_rule.is_some() {
            self.load_working_directory(context);
        }
        self.instructions = Instructions::read(self.workspace.to_context(context));
        self.resolve_names(context);
        self.build_listing(context);
    }

    pub fn compact_conversation(&mut self, context: Context, trace: &mut RuleTrace) {
        let mut bodies = std::mem::take(&mut self.conversation).bodies;
        if self.workspace.is_bare && context.is_enabled(LIFE_COMPACT_BARE) {
            trace.record(LIFE_COMPACT_BARE);
            bodies.clear();
        }
        self.history.bundled_runs.retain(|_, (_, is_kept)| *is_kept);
        if context.is_enabled(LIFE_COMPACTION) {
            self.conversation.bodies = restore_bodies(context, &bodies, &mut self.history.lost_bodies, trace);
        }
        if context.is_enabled(LIFE_RELIST) {
            trace.record(LIFE_RELIST);
            self.history.sent_entries.clear();
        }
        self.instructions.handle_compaction(self.workspace.to_context(context));
        self.build_listing(context);
    }
}

/// The latest of `bodies` for each skill, as far as the token limits allow.
/// `lost_bodies` gets those that do not fit whole.
fn restore_bodies(
    context: Context,
    bodies: &[SentBody],
    lost_bodies: &mut Vec<SentBody>,
    trace: &mut RuleTrace,
) -> Vec<SentBody> {
    let get_limit = |rule: RuleId, token_count: f64| match context.is_enabled(rule) {
        true => (token_count * context.estimates.token_limit_factor) as usize,
        false => usize::MAX,
    };
    let (max_tokens, mut remaining) =
        (get_limit(LIFE_COMPACTION_EACH, 5000.0), get_limit(LIFE_COMPACTION_TOTAL, 25_000.0));
    let (previously_lost, mut restored, mut seen_names) =
        (std::mem::take(lost_bodies), Vec::new(), FxHashSet::default());
    for body in previously_lost.iter().chain(bodies).rev().filter(|body| seen_names.insert(&body.name)) {
        let complete = previously_lost.iter().find(|lost| lost.name == body.name).unwrap_or(body);
        let header_length =
            complete.definition.directory().map_or(0, |directory| BODY_HEADER_LENGTH + count_utf16_units(directory));
        let token_count =
            (header_length + count_utf16_units(&complete.text) + CHARACTERS_PER_TOKEN / 2) / CHARACTERS_PER_TOKEN;
        let (is_truncated, cost) = (token_count > max_tokens, token_count.min(max_tokens));
        *trace +=
            LIFE_COMPACTION + LIFE_COMPACTION_EACH.when(is_truncated) + LIFE_COMPACTION_TOTAL.when(cost > remaining);
        lost_bodies.extend((is_truncated || cost > remaining).then(|| complete.clone()));
        if cost <= remaining {
            remaining -= cost;
            let mut body = SentBody { is_truncated, ..complete.clone() };
            if is_truncated {
                body.text =
                    take_utf16_units(&body.text, (max_tokens * CHARACTERS_PER_TOKEN).saturating_sub(header_length));
            }
            restored.push(body);
        }
    }
    lost_bodies.reverse();
    restored.reverse();
    restored
}
