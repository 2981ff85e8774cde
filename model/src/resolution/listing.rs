//! The entries of the listing that the LLM is sent.

use crate::rules::{RuleId, RuleTrace};
use crate::types::text::measure_width;
use crate::types::{ListingEntry, ResolvedSkill, Truncation};

impl ListingEntry {
    /// An entry with only the name, measured as `- name`.
    pub fn from_name(skill: &ResolvedSkill) -> Self {
        let width = "- ".len() + measure_width(&skill.name);
        Self {
            name: skill.name.clone(),
            definition: skill.definition.clone(),
            description: None,
            applies_to: None,
            truncation: None,
            width,
            name_width: width,
            rules: RuleTrace::default(),
        }
    }

    /// Adds `description`, measured as `: description`. A bundled skill adds its recorded width instead.
    pub fn with_description(mut self, description: String) -> Self {
        let bundled_width = self.definition.bundled.map(|bundled| bundled.description_width);
        self.width = self.name_width + ": ".len() + bundled_width.unwrap_or_else(|| measure_width(&description));
        Self { description: Some(description), ..self }
    }

    /// Removes the description to fit a budget.
    pub fn drop_description(&mut self) {
        (self.description, self.applies_to, self.width) = (None, None, self.name_width);
        self.truncation = Some(Truncation::Dropped);
    }
}

/// Every listed skill with its whole description.
pub fn list_with_descriptions(skills: &[ResolvedSkill]) -> Vec<ListingEntry> {
    let describe = |skill: &ResolvedSkill| {
        ListingEntry::from_name(skill).with_description(skill.definition.frontmatter.description.clone())
    };
    skills.iter().filter(|skill| skill.is_listed).map(describe).collect()
}

/// The width of `entries` with a line break between each two.
pub fn measure_listing(entries: &[ListingEntry]) -> usize {
    entries.iter().map(|entry| entry.width + 1).sum::<usize>().saturating_sub(1)
}

/// Sorts `skills` by name and then by canonical path. Each records `rule` if the names were in another order.
pub fn sort_by_name(skills: &mut [ResolvedSkill], rule: RuleId) {
    if !skills.is_sorted_by_key(|skill| &skill.name) {
        skills.iter_mut().for_each(|skill| skill.rules += rule);
    }
    skills.sort_by(|left, right| {
        left.name.cmp(&right.name).then_with(|| left.definition.canonical_path.cmp(&right.definition.canonical_path))
    });
}
