//! Shortening descriptions to one common width.

use unicode_segmentation::UnicodeSegmentation;

use super::entries::clean_description;
use crate::clients::claude_code::prelude::*;

rules! {
    LIST_OVERFLOW_SHORTENS = Observed("list-overflow-shortens", pages::TRUNCATION,
        "Over the budget, the descriptions of used skills stay whole while they fit. All others are truncated to the \
         largest common width that fits.").since(release(359));
    LIST_SHORTEN_WORD = Observed("list-shorten-word", pages::TRUNCATION,
        "A description that the budget truncates ends at its last white space, if that keeps more than half of the \
         truncated text.").since(release(359));
    LIST_SHORTEN_MINIMUM = Observed("list-shorten-minimum", pages::TRUNCATION,
        "If the budget leaves fewer than four columns for each description, those that fit stay whole and the others \
         are dropped.").since(release(359));
}

const MIN_WIDTH: usize = 4;
const SEPARATOR: &str = ": ";

/// Truncates the descriptions of `entries` to fit in `remaining` columns. Returns false if that is too few.
pub(super) fn shorten_descriptions(rules: &ActiveRules, entries: &mut [&mut ListingEntry], remaining: usize) -> bool {
    let widths = entries.iter().map(|entry| measure_description(entry)).collect();
    let max_width = find_common_width(widths, remaining.saturating_sub(entries.len() * SEPARATOR.len()));
    if max_width < if rules.is_enabled(LIST_SHORTEN_MINIMUM) { MIN_WIDTH } else { 1 } {
        entries.iter_mut().for_each(|entry| entry.rules += LIST_SHORTEN_MINIMUM);
        return false;
    }
    for entry in entries.iter_mut().filter(|entry| measure_description(entry) > max_width) {
        entry.rules += LIST_OVERFLOW_SHORTENS;
        entry.truncation = Some(Truncation::Shortened);
        let width = match entry.definition.bundled {
            Some(_) => max_width,
            None => shorten_description(rules, entry, max_width),
        };
        entry.width = entry.name_width + SEPARATOR.len() + width;
    }
    true
}

fn measure_description(entry: &ListingEntry) -> usize {
    entry.width - entry.name_width - SEPARATOR.len()
}

/// The largest limit with which the sum of `widths`, each capped at the limit, is at most `remaining`.
fn find_common_width(mut widths: Vec<usize>, mut remaining: usize) -> usize {
    widths.sort_unstable();
    for (index, width) in widths.iter().enumerate() {
        let share = remaining / (widths.len() - index);
        if *width > share {
            return share;
        }
        remaining -= width;
    }
    usize::MAX
}

/// Truncates the description of `entry` to `max_width`, and returns its new width.
fn shorten_description(rules: &ActiveRules, entry: &mut ListingEntry, max_width: usize) -> usize {
    let mut text = entry.description.take().unwrap_or_default();
    // The client's note on a nested skill's directory follows `description`. Filler words stand for it here.
    let note_width = measure_description(entry).saturating_sub(measure_width(&text));
    let description = clean_description(rules, &entry.definition.frontmatter.description, &mut RuleTrace::default());
    let note_start = text.floor_char_boundary(description.len());
    let note = note_start..note_start + note_width;
    text.insert_str(note.start, &" _______".chars().cycle().take(note_width).collect::<String>());

    // The ellipsis replaces the last grapheme that fits, however wide that is.
    let mut used_width = 0;
    let fitting = text.grapheme_indices(true).take_while(|(_, grapheme)| {
        used_width += measure_width(grapheme);
        used_width <= max_width
    });
    text.truncate(fitting.last().map_or(0, |(index, _)| index));
    let whole_words = text.rfind(is_js_whitespace).map_or("", |index| text[..index].trim_end_matches(is_js_whitespace));
    if 2 * count_utf16_units(whole_words) > count_utf16_units(&text) + 1 && rules.is_enabled(LIST_SHORTEN_WORD) {
        entry.rules += LIST_SHORTEN_WORD;
        text.truncate(whole_words.len());
    }

    let width = measure_width(&text) + measure_width("…");
    entry.applies_to.take_if(|_| text.len() < note.end);
    text.replace_range(note.start.min(text.len())..note.end.min(text.len()), "");
    entry.description = Some(text + "…");
    width
}
