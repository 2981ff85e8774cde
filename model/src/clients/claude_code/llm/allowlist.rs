//! `availableModels`, which can replace the selected LLM and so change the listing's budget.

use super::{ALIASES, EXTENDED_SUFFIX, normalize_name, parse_claude_model, resolve_alias};
use crate::clients::claude_code::prelude::*;

const RESTRICTION: &str = page!("model-config#restrict-model-selection");

rules! {
    LLM_ALLOWLIST = Documented("llm-allowlist", RESTRICTION,
        "A selected LLM that matches no entry of `availableModels` is replaced by the default. An entry is the start of \
         an id, or a family that has no entry of that kind. A managed list replaces the others, which are merged.");
    LLM_ALLOWLIST_ALIAS = Documented("llm-allowlist-alias", RESTRICTION,
        "If `availableModels` lacks the version that an alias such as `opus` stands for, the alias selects the newest \
         version of its family in that list.").since(release(205));
    LLM_ALLOWLIST_DEFAULT = Documented("llm-allowlist-default", RESTRICTION,
        "With `enforceAvailableModels`, a default LLM that is not in `availableModels` is replaced by the list's first \
         entry.");
}

/// Each name is in lower case.
pub(super) struct Allowlist<'a> {
    context: ClaudeContext<'a>,
    /// `None` if every LLM is allowed.
    entries: Option<Vec<String>>,
}

impl<'a> Allowlist<'a> {
    pub fn from_context(context: ClaudeContext<'a>) -> Self {
        let names = context.settings().available_llms.as_ref().filter(|_| context.is_enabled(LLM_ALLOWLIST));
        Self { context, entries: names.map(|names| names.value.iter().map(|name| normalize_name(name)).collect()) }
    }

    /// The LLM that selecting `name` gives, or `None` for the default.
    pub fn restrict_selection(&self, name: String, trace: &mut RuleTrace) -> Option<String> {
        trace.record(LLM_ALLOWLIST.when(self.entries.is_some()));
        if self.allows_name(&name) {
            return Some(name);
        }
        let versions = self.entries.iter().flatten().filter_map(|entry| {
            let id = to_full_id(entry);
            parse_claude_model(&id).filter(|(family, _)| *family == name).map(|(_, version)| (version, id))
        });
        let (_, newest) = versions.max().filter(|_| self.context.is_enabled(LLM_ALLOWLIST_ALIAS))?;
        trace.record(LLM_ALLOWLIST_ALIAS);
        Some(newest)
    }

    pub fn restrict_default(&self, name: String, trace: &mut RuleTrace) -> String {
        let setting = self.context.settings().get_value("enforceAvailableModels");
        let is_replaced = setting.is_some_and(|setting| setting.value == true) && !self.allows_name(&name);
        let rule = self.context.filter_rule(LLM_ALLOWLIST_DEFAULT, is_replaced);
        let replacement = rule.and(self.entries.iter().flatten().next()).inspect(|_| trace.record(rule));
        replacement.map_or(name, |entry| if is_family(entry) { entry.clone() } else { to_full_id(entry) })
    }

    fn allows_name(&self, name: &str) -> bool {
        let Some(entries) = &self.entries else { return true };
        let id = resolve_alias(self.context, name.trim_end_matches(EXTENDED_SUFFIX), &mut RuleTrace::default());
        let is_match = |entry: &String| {
            if is_family(entry) {
                return id.contains(entry) && !entries.iter().any(|other| !is_family(other) && other.contains(entry));
            }
            let prefix = to_full_id(entry.trim_end_matches(EXTENDED_SUFFIX));
            entry == name || id.strip_prefix(&prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        entries.iter().any(is_match)
    }
}

fn is_family(name: &str) -> bool {
    ALIASES.iter().any(|(family, _)| *family == name)
}

/// `claude-opus-4-6` for `opus-4-6`.
fn to_full_id(entry: &str) -> String {
    let lacks_prefix = entry.split_once('-').is_some_and(|(family, _)| is_family(family));
    if lacks_prefix { format!("claude-{entry}") } else { entry.to_owned() }
}
