//! The Markdown output of `diff`, for a pull request comment.

use super::report::{Report, format_scope};
use crate::output::escape_control_characters;

/// GitHub refuses a comment of more than 65,536 characters.
const MAX_BYTES: usize = 60_000;

pub fn format_report(report: &Report) -> String {
    let source = if report.live { ", by the real client" } else { "" };
    let mut lines = vec![
        format!("### Skills: {}\n", report.format_summary()),
        format!("From {} to {}{source}.", format_text(&report.base), format_text(&report.head)),
    ];
    lines.extend(report.warnings.iter().map(|warning| format!("\n> {}", format_text(warning))));
    let mut is_regression_section = None;
    for (first, changes) in report.list_groups() {
        if is_regression_section.replace(first.regression) != Some(first.regression) {
            lines.push(format!("\n#### {}\n", if first.regression { "Regressions" } else { "Other changes" }));
        }
        let cause = &first.cause;
        let location = cause.format_location().map(|location| format_code(&location) + ": ").unwrap_or_default();
        let rules: String = cause.rules.iter().map(|rule| format!(" {}", format_code(rule))).collect();
        lines.push(format!("- {location}{}{rules}", format_text(&cause.message)));
        for entries in changes {
            let (change, scope) = (&entries[0], format_scope(entries, format_code));
            let (name, message) = (format_code(&change.name), format_text(&change.message));
            lines.push(format!("  - **{}** {name}: {message} ({scope})", change.kind));
        }
    }
    if !report.differences.is_empty() {
        lines.push("\n#### The model disagrees with the real client\n".to_owned());
        lines.extend(
            report.differences.iter().map(|difference| format!("- {}", format_text(&difference.format_sentence()))),
        );
    }
    lines.extend(report.assumptions.iter().map(|assumption| format!("\n{}", format_text(assumption))));
    let mut page = String::new();
    for (index, line) in lines.iter().enumerate() {
        if page.len() + line.len() > MAX_BYTES {
            return page
                + &format!(
                    "\n{} more lines do not fit a comment. `--format json` has them all.\n",
                    lines.len() - index
                );
        }
        page.extend([line, "\n"]);
    }
    page
}

/// `text` as a code span, in which nothing is markup, a link or a mention.
fn format_code(text: &str) -> String {
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let (fence, padding) = ("`".repeat(longest_run + 1), if longest_run > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{padding}{}{padding}{fence}", escape_control_characters(text))
}

/// `text`, which may quote a user's files. Its quoted parts, and each word that is not plain, become code spans.
fn format_text(text: &str) -> String {
    let format_word = |word: &str| {
        let core = word.trim_end_matches([',', '.', ':', ';', ')']).trim_start_matches('(');
        let is_plain = core.chars().all(|character| character.is_alphanumeric() || "'-".contains(character));
        let (text, punctuation) = word.split_at(word.trim_end_matches([',', '.', ';']).len());
        if is_plain { word.to_owned() } else { format_code(text) + punctuation }
    };
    let parts = text.split('`').enumerate().filter(|(_, part)| !part.is_empty());
    let mut formatted = String::new();
    for (index, part) in parts {
        let part = if index % 2 == 1 {
            format_code(part)
        } else {
            part.split(' ').map(format_word).collect::<Vec<_>>().join(" ")
        };
        // Adjacent fences would merge into one.
        formatted.extend([if formatted.ends_with('`') && part.starts_with('`') { " " } else { "" }, &part]);
    }
    formatted
}
