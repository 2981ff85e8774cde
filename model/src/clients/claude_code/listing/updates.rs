//! Which listing entries are sent when the skills change. The LLM is never told that a skill is gone.

use super::budget::{UsageHistory, fit_to_budget};
use super::entries::build_entry;
use crate::clients::claude_code::prelude::*;
use discovery::filters::{ATTACHMENTS_VARIABLE, MODE_NO_ATTACHMENTS};

rules! {
    LIFE_ANNOUNCE = Observed("life-announce", pages::CHANGELOG,
        "When skills change, the LLM is sent only the entries that are new or whose description changed.")
        .since(release(304));
}

/// One version of an entry that the LLM was sent: its definition, and the directory that it applies to.
type SentVersion = (Arc<SkillDefinition>, Option<String>);

/// For each name that need not be sent again, every version that it was sent as.
#[derive(Clone, Debug, Default)]
pub struct SentEntries(FxHashMap<String, Vec<SentVersion>>);

impl SentEntries {
    /// Adds the entries of `table` that are new to `listing`. The budget applies to each such batch separately.
    pub fn update_listing(
        &mut self,
        context: ClaudeContext,
        table: &SkillTable,
        usage: &UsageHistory,
        listing: &mut Vec<ListingEntry>,
    ) -> RuleTrace {
        if context.is_variable_true(ATTACHMENTS_VARIABLE) && context.is_enabled(MODE_NO_ATTACHMENTS) {
            return MODE_NO_ATTACHMENTS.into();
        }
        let (mut trace, mut new_skills) = (RuleTrace::default(), Vec::new());
        for skill in table.entries.iter().filter(|skill| skill.is_listed) {
            let versions = self.0.get(&skill.name);
            let has_changed =
                versions.is_some_and(|versions| versions.iter().all(|version| differs_from(skill, version)));
            trace += LIFE_ANNOUNCE.when(has_changed);
            new_skills
                .extend((versions.is_none() || has_changed && context.is_enabled(LIFE_ANNOUNCE)).then_some(skill));
        }
        self.0.reserve(new_skills.len());
        for skill in &new_skills {
            let directory = skill.applies_to.clone();
            let versions = self.0.entry(skill.name.clone()).or_insert_with(|| Vec::with_capacity(1));
            versions.push((skill.definition.clone(), directory));
        }
        let mut batch: Vec<_> = new_skills.into_iter().map(|skill| build_entry(context, table, skill)).collect();
        fit_to_budget(context, &mut batch, usage);
        if listing.is_empty() {
            *listing = batch;
        } else {
            let names: FxHashSet<_> = batch.iter().map(|entry| &entry.name).collect();
            listing.retain(|entry| !names.contains(&entry.name));
            listing.append(&mut batch);
        }
        trace
    }

    /// Makes the next update a whole listing.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Compares the skill's own text, so that a setting which changes how much of it is shown is no change.
fn differs_from(skill: &Candidate, (definition, directory): &SentVersion) -> bool {
    let (current, sent) = (&skill.definition.frontmatter, &definition.frontmatter);
    (&current.description, &current.when_to_use) != (&sent.description, &sent.when_to_use)
        || skill.applies_to != *directory
}
