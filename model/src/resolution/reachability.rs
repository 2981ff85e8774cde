//! Sorting a session's skills into those that can be reached and those that cannot, for its view.

use std::cell::LazyCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::rules::RuleTrace;
use crate::types::{ListingEntry, ReachableSkill, ResolvedSkill, SessionView, SkipReason, SkippedFile, Visibility};

/// How one skill can be invoked, by its client's lookup.
pub struct Access<'a> {
    /// Every name that runs the skill when the user types it.
    pub typed_names: Vec<&'a str>,
    /// The LLM can call the skill, or the menu shows it.
    pub is_otherwise_reachable: bool,
    pub rules: RuleTrace,
}

/// A view of `skills`, with each one that nothing reaches in `skipped_files`. `get_access` gets each skill and its index.
pub fn classify_skills<'a>(
    skills: impl DoubleEndedIterator<Item = &'a ResolvedSkill> + Clone,
    listing: &'a [ListingEntry],
    mut get_access: impl FnMut(usize, &'a ResolvedSkill) -> Access<'a>,
) -> SessionView<'a> {
    let entry_by_skill: FxHashMap<_, _> =
        listing.iter().map(|entry| ((Arc::as_ptr(&entry.definition), entry.name.as_str()), entry)).collect();
    let entry_by_name = LazyCell::new(|| FxHashMap::from_iter(listing.iter().rev().map(|entry| (&entry.name, entry))));
    let primary_skills = skills.clone().rev().filter(|skill| skill.is_primary);
    let winner_by_name = LazyCell::new(|| FxHashMap::from_iter(primary_skills.map(|skill| (&skill.name, skill))));

    let mut view = SessionView { skills: Vec::with_capacity(skills.size_hint().0), ..SessionView::default() };
    for (index, skill) in skills.enumerate() {
        let Access { typed_names, is_otherwise_reachable, mut rules } = get_access(index, skill);
        // The listing can be older than the definition, after a reload that changed no description.
        let find_entry = || {
            let entry = entry_by_skill.get(&(Arc::as_ptr(&skill.definition), skill.name.as_str()));
            entry.or_else(|| entry_by_name.get(&skill.name)).copied()
        };
        let listing_entry = skill.is_listed.then(find_entry).flatten();
        rules += &skill.rules;
        listing_entry.inspect(|entry| rules += &entry.rules);
        if !typed_names.is_empty() || listing_entry.is_some() || is_otherwise_reachable {
            view.skills.push(ReachableSkill { skill, typed_names, listing_entry, rules });
        } else if let Some(path) = skill.definition.file() {
            let reason = match skill.visibility {
                _ if !skill.is_primary => {
                    let winner = winner_by_name.get(&skill.name).and_then(|winner| winner.definition.file());
                    SkipReason::Shadowed { name: skill.name.clone(), winner: winner.map(ToOwned::to_owned) }
                }
                Visibility::Off => SkipReason::Disabled,
                _ => SkipReason::NotInvocable,
            };
            let setting = skill.setting.clone().filter(|_| skill.is_primary);
            view.skipped_files.push(SkippedFile { setting, ..SkippedFile::new(path, reason, rules) });
        }
    }
    view
}
