//! The text of one listing entry.

use crate::clients::claude_code::prelude::*;
use settings::LIST_ENTRY_CAP_SETTING;

rules! {
    LIST_DISPLAY_NAME = Observed("list-display-name", pages::FRONTMATTER,
        "In the listing, a frontmatter `name` that runs the skill follows the directory name in parentheses, and \
         counts against the budget.").since(release(309));
    LIST_ONE_LINE = Observed("list-one-line", pages::FRONTMATTER,
        "In a listed description, line breaks and invisible characters become spaces, and terminal escapes are \
         removed.").since(release(300));
    LIST_ESCAPE = Documented("list-escape", pages::FRONTMATTER,
        "In a listed description, `<` and `>` become `&lt;` and `&gt;`.").since(release(300));
    LIST_WHEN_TO_USE = Documented("list-when-to-use", pages::FRONTMATTER,
        "In the listing, `when_to_use` follows the description.");
    NESTED_SCOPE_NOTE = Documented("nested-scope-note", pages::DISCOVERY,
        "The listed description of a nested skill names the directory that the skill applies to.");
    LIST_ENTRY_CAP = Documented("list-entry-cap", pages::TRUNCATION,
        "In the listing, `description` and `when_to_use` together are truncated to 1,536 characters.");
}

pub(super) fn build_entry(context: ClaudeContext, table: &SkillTable, skill: &Candidate) -> ListingEntry {
    let mut entry = ListingEntry::from_name(skill);
    if skill.visibility == Visibility::NameOnly {
        return entry;
    }
    if let Some(name) = skill.display_name.as_deref().filter(|_| context.is_enabled(LIST_DISPLAY_NAME))
        && !name.contains(' ')
        && table.always_reaches(&context, name, skill)
    {
        entry.name_width += " ()".len() + measure_width(name);
        entry.rules += LIST_DISPLAY_NAME;
    }
    let (max_length, limit_rule) = match context.settings().max_description_length {
        Some(max_length) => (max_length, LIST_ENTRY_CAP_SETTING),
        None => (if context.is_enabled(LIST_ENTRY_CAP) { 1536 } else { 1024 }, LIST_ENTRY_CAP),
    };
    if let Some(bundled) = skill.definition.bundled {
        let entry = entry.with_description(String::new());
        return ListingEntry { width: entry.width - bundled.description_width.saturating_sub(max_length), ..entry };
    }

    let frontmatter = &skill.definition.frontmatter;
    let directory = skill.applies_to.as_ref().filter(|_| context.is_enabled(NESTED_SCOPE_NOTE));
    let mut note_length = directory.map_or(0, |directory| measure_scope_note(skill, directory));
    entry.rules += NESTED_SCOPE_NOTE.when(directory.is_some());
    entry.applies_to = directory.cloned();
    let mut text = clean_description(&context, &frontmatter.description, &mut entry.rules).into_owned();
    let description_length = count_utf16_units(&text);
    if let Some(when_to_use) = frontmatter.when_to_use.as_ref().filter(|_| context.is_enabled(LIST_WHEN_TO_USE)) {
        entry.rules += LIST_WHEN_TO_USE;
        text = format!("{text} - {}", clean_description(&context, when_to_use, &mut entry.rules));
    }
    // The note stands between `description` and `when_to_use`, and counts against the limit.
    if count_utf16_units(&text) + note_length > max_length {
        let kept_length = max_length - 1;
        if kept_length < description_length + note_length {
            (entry.applies_to, note_length) = (None, kept_length.saturating_sub(description_length));
        }
        text = take_utf16_units(&text, kept_length - note_length) + "…";
        entry.rules += limit_rule;
    }
    let entry = entry.with_description(text);
    ListingEntry { width: entry.width + note_length, ..entry }
}

/// The length of the client's note, which names the directory twice.
fn measure_scope_note(skill: &Candidate, directory: &str) -> usize {
    2 * count_utf16_units(directory)
        + if skill.has_unscoped_namesake { 99 + count_utf16_units(&skill.definition.base_name) } else { 63 }
}

/// `description` as both the menu and the listing show it.
pub fn clean_description<'t>(rules: &ActiveRules, description: &'t str, trace: &mut RuleTrace) -> Cow<'t, str> {
    let mut text = if rules.is_enabled(LIST_ONE_LINE) { flatten_to_line(description) } else { description.into() };
    *trace += LIST_ONE_LINE.when(matches!(text, Cow::Owned(_)) && text != description);
    if memchr::memchr2(b'<', b'>', text.as_bytes()).is_some() && rules.is_enabled(LIST_ESCAPE) {
        trace.record(LIST_ESCAPE);
        text = text.replace('<', "&lt;").replace('>', "&gt;").into();
    }
    text
}
