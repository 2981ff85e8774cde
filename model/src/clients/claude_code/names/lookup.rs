//! Which skill a name reaches.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::precedence::PREC_BUILT_IN;
use crate::clients::claude_code::prelude::*;
use bundled::BuiltinKind;

rules! {
    NAME_EXACT = Observed("name-exact", pages::COMMAND_NAMES,
        "Local names are compared exactly: both letter case and Unicode normalisation form distinguish two names.");
    NAME_DIRECTORY_FIRST = Documented("name-folder-first", pages::COMMAND_NAMES,
        "A frontmatter `name` yields to any command that already has that name.").since(release(220));
    PREC_SHADOWED_KEEPS_NAME_FIELD = Observed("prec-loser-keeps-name-field", pages::CONFLICTS,
        "A skill that lost its directory name can still be typed under its frontmatter `name`.").since(release(245));
    NAME_FIELD_BEATS_ALIAS = Observed("name-field-beats-alias", pages::COMMAND_NAMES,
        "A frontmatter `name` works if it is only an alias of a built-in command, such as `cost`, or a command that \
         the user is not offered.").since(release(358));
    NAME_FIELD_WITHOUT_TERMINAL = Observed("name-field-without-terminal", pages::COMMAND_NAMES,
        "Without a terminal, a frontmatter `name` can be typed if the built-in command of that name, such as `help`, \
         needs a terminal.").since(release(358));
    PLUGIN_SHORT_NAME_AMBIGUOUS = Observed("plugin-short-name-ambiguous", pages::COMMAND_NAMES,
        "A short name that several plugins offer runs the first when typed, and nothing when the LLM calls it.")
        .since(release(269));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    User,
    Model,
}

/// An index in [`SkillTable::entries`] and one among that entry's names, so that an index copies no name.
pub(super) type NameKey = (usize, usize);

impl SkillTable {
    /// The entry that `name` reaches, unless a built-in command has it. The caller checks that `audience` may run it.
    pub fn find_skill(
        &self,
        rules: &ActiveRules,
        audience: Audience,
        name: &str,
        trace: &mut RuleTrace,
    ) -> Option<&Candidate> {
        let entry = self.get_entry(rules, audience, name)?;
        let builtin_kind = bundled::find_builtin_command(name);
        let (is_builtin, is_user) = (builtin_kind.is_some(), audience == Audience::User);
        if entry.name == name {
            let replaces_builtin = is_builtin && entry.definition.bundled.is_none();
            *trace += PREC_BUILT_IN.when(replaces_builtin);
            return (!replaces_builtin || rules.is_enabled(PREC_BUILT_IN)).then_some(entry);
        }
        *trace += NAME_DIRECTORY_FIRST + PREC_SHADOWED_KEEPS_NAME_FIELD.when(is_user && !entry.is_primary);
        let is_short_name = entry.origin().scope == Scope::Plugin && entry.aliases.iter().any(|alias| alias == name);
        if is_builtin && rules.is_enabled(NAME_DIRECTORY_FIRST) && !(is_short_name && is_user) {
            let is_unavailable = is_user && !self.has_terminal && builtin_kind != Some(BuiltinKind::Headless);
            let exemptions = [
                (NAME_FIELD_BEATS_ALIAS, builtin_kind == Some(BuiltinKind::Secondary)),
                (NAME_FIELD_WITHOUT_TERMINAL, is_unavailable),
            ];
            trace.record(rules.find_applicable(exemptions)?);
        }
        let is_ambiguous = is_short_name && !is_user && entry.is_listed && self.count_listed_with_short_name(name) > 1;
        let refusal = rules.filter_rule(PLUGIN_SHORT_NAME_AMBIGUOUS, is_ambiguous);
        trace.record(refusal);
        refusal.is_none().then_some(entry)
    }

    /// Whether typing `name` reaches `entry`.
    pub fn is_typed_name(&self, rules: &ActiveRules, name: &str, entry: &Candidate, trace: &mut RuleTrace) -> bool {
        self.find_skill(rules, Audience::User, name, trace).is_some_and(|found| std::ptr::eq(found, entry))
    }

    /// Whether `display_name` reaches `entry`, or another copy of it, both with and without a terminal.
    pub fn always_reaches(&self, rules: &ActiveRules, display_name: &str, entry: &Candidate) -> bool {
        !outranks_display_names(rules, display_name)
            && self.get_entry(rules, Audience::User, display_name).is_some_and(|found| found.name == entry.name)
    }

    fn get_entry(&self, rules: &ActiveRules, audience: Audience, name: &str) -> Option<&Candidate> {
        if rules.is_mutated(NAME_EXACT) {
            return self.entries.iter().find(|entry| entry.name.to_lowercase() == name.to_lowercase());
        }
        let index = self.indices[audience as usize].get_or_init(|| self.build_index(rules, audience));
        index.find(FxBuildHasher.hash_one(name), |key| self.get_name(*key) == name).map(|key| &self.entries[key.0])
    }

    fn get_name(&self, (entry_index, name_index): NameKey) -> &str {
        self.entries[entry_index].names().nth(name_index).unwrap_or_default()
    }

    fn build_index(&self, rules: &ActiveRules, audience: Audience) -> HashTable<NameKey> {
        let is_reachable = |(_, entry): &(usize, &Candidate)| match audience {
            Audience::User => entry.is_primary || rules.is_enabled(PREC_SHADOWED_KEEPS_NAME_FIELD),
            Audience::Model => entry.is_primary_for_model,
        };
        let mut entries: Vec<_> = self.entries.iter().enumerate().filter(is_reachable).collect();
        if audience == Audience::Model && entries.iter().any(|(_, entry)| !entry.is_primary) {
            // A copy that replaces a hidden winner takes that winner's position too.
            let winners = self.entries.iter().enumerate().filter(|(_, entry)| entry.is_primary);
            let winner_indices: FxHashMap<_, _> = winners.map(|(index, entry)| (&entry.name, index)).collect();
            entries.sort_by_key(|(_, entry)| winner_indices[&entry.name]);
        }
        // Without `name-folder-first`, an earlier entry's display name beats a later entry's name.
        let prefers_names = rules.is_enabled(NAME_DIRECTORY_FIRST);
        let names = entries.iter().filter(|_| prefers_names).map(|(index, _)| (*index, 0));
        let other_names = entries.iter().flat_map(|(index, entry)| {
            (prefers_names.into()..entry.names().count()).map(|name_index| (*index, name_index))
        });
        let (mut index, compute_hash) =
            (HashTable::with_capacity(entries.len()), |key: &NameKey| FxBuildHasher.hash_one(self.get_name(*key)));
        for key in names.chain(other_names) {
            index
                .entry(compute_hash(&key), |other| self.get_name(*other) == self.get_name(key), compute_hash)
                .or_insert(key);
        }
        index
    }

    fn count_listed_with_short_name(&self, short_name: &str) -> usize {
        let has_short_name = |entry: &&Candidate| {
            entry.aliases.iter().any(|alias| alias == short_name)
                || entry.name.rsplit_once(':').is_some_and(|(_, last_part)| last_part == short_name)
        };
        self.entries.iter().filter(|entry| entry.is_listed).filter(has_short_name).count()
    }
}

/// Whether `name` is a built-in command that no frontmatter `name` can replace.
pub(super) fn outranks_display_names(rules: &ActiveRules, name: &str) -> bool {
    bundled::find_builtin_command(name)
        .is_some_and(|kind| kind != BuiltinKind::Secondary || !rules.is_enabled(NAME_FIELD_BEATS_ALIAS))
}
