//! The text output of `diff`.

use skillsim_model::SessionEnvironment;

use super::report::{Report, format_scope};
use crate::output::{BAD, FAINT, GOOD, STRONG, WARN};
use crate::text_buffer::{PLAIN, TextBuffer};

pub fn format_report(report: &Report, environment: &SessionEnvironment) -> String {
    let mut page = TextBuffer::new(environment);
    let source = if report.live { ", by the real client" } else { "" };
    let title = format!("{} from {} to {}{source}", report.format_summary(), report.base, report.head);
    page.add_heading(if report.regression_count > 0 { BAD } else { GOOD }, &title);
    let mut is_regression_section = None;
    for (first, changes) in report.list_groups() {
        if is_regression_section.replace(first.regression) != Some(first.regression) {
            page.add_heading(STRONG, if first.regression { "Regressions" } else { "Other changes" });
        }
        let cause = &first.cause;
        let location = cause.format_location().map(|location| location + ": ").unwrap_or_default();
        let rules =
            if cause.rules.is_empty() { String::new() } else { format!(" (rules: {})", cause.rules.join(", ")) };
        page.add_line(PLAIN, &format!("  {location}{}{rules}", cause.message));
        for entries in changes {
            let (change, scope) = (&entries[0], format_scope(entries, str::to_owned));
            let style = if change.regression { WARN } else { FAINT };
            page.add_wrapped(
                style,
                &format!("    {}  ", change.kind),
                &format!("`{}`: {} ({scope})", change.name, change.message),
            );
        }
    }
    if !report.differences.is_empty() {
        page.add_heading(STRONG, "The model disagrees with the real client");
        report.differences.iter().for_each(|difference| page.add_wrapped(WARN, "  ", &difference.format_sentence()));
    }
    report.assumptions.iter().for_each(|assumption| page.add_heading(FAINT, assumption));
    report.warnings.iter().for_each(|warning| page.add_heading(WARN, warning));
    page.text
}
