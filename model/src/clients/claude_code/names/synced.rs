//! The names of skills that are synced from a claude.ai account. No client shows them without an account.

use super::{list_bundled_names, list_bundled_skills, skip_shadowed};
use crate::clients::claude_code::prelude::*;
use discovery::validity::RESERVED_PREFIX;

const SYNCED_NAMES_PAGE: &str = page!("skills#when-a-synced-skill-name-matches-another-command");

rules! {
    SYNCED_NAMES = Documented("synced-names", SYNCED_NAMES_PAGE,
        "A synced skill is named `anthropic-skills:name`, and has its short name only while no other command does.")
        .since(release(269)).without_check();
    SYNCED_DISPLAY = Documented("synced-display", SYNCED_NAMES_PAGE,
        "The menu shows a synced skill's short name while the skill has it.").since(release(281)).without_check();
    SYNCED_FOLD = Documented("synced-fold", SYNCED_NAMES_PAGE,
        "A synced skill's short name is compared with other names ignoring case, spacing, invisible characters and \
         compatibility forms.").since(release(228)).without_check();
}

pub(super) fn append_synced_skills(
    context: ClaudeContext,
    synced: &[&Arc<SkillDefinition>],
    candidates: &mut Vec<Candidate>,
    skipped: &mut Vec<SkippedFile>,
) {
    for skill in synced {
        let (mut candidate, short_name) = (Candidate::new(context, skill), &skill.base_name);
        let folded_name = context.is_enabled(SYNCED_FOLD).then(|| fold_name(short_name));
        let is_conflict =
            |name: &&str| name == short_name || folded_name.as_ref().is_some_and(|folded| *folded == fold_name(name));
        let conflict = candidates.iter().flat_map(|other| other.names()).find(is_conflict).or_else(|| {
            let bundled_names = list_bundled_skills(context).0.flat_map(|skill| list_bundled_names(skill));
            bundled_names.chain(bundled::list_builtin_commands()).find(is_conflict)
        });
        candidate.rules += SYNCED_FOLD.when(conflict.is_some_and(|name| name != short_name));
        let is_free = conflict.is_none();
        if context.is_enabled(SYNCED_NAMES) {
            candidate.rules += SYNCED_NAMES + SYNCED_DISPLAY.when(is_free);
            (candidate.name, candidate.displaces_earlier) = (format!("{RESERVED_PREFIX}:{short_name}"), true);
            if is_free && context.is_enabled(SYNCED_DISPLAY) {
                candidate.display_name = Some(short_name.clone());
            } else if is_free {
                candidate.aliases.push(short_name.clone());
            }
        } else if !is_free {
            skipped.push(skip_shadowed(skill, None, &skill.rules));
            continue;
        }
        candidates.push(candidate);
    }
}
