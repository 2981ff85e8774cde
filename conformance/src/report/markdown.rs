//! A comparison as Markdown, short enough for a CI job's summary: rules without findings are only counted.

use super::{Cell, Comparison};
use crate::evaluation::Verdict;

impl Comparison {
    pub fn to_markdown(&self) -> String {
        let mut page = "# Skill conformance\n\n".to_owned();
        let counts = self.runs.iter().map(|column| {
            let counts = column.run.summary.iter_counts().map(|(_, count)| count.to_string());
            std::iter::once(column.label.clone()).chain(counts).collect()
        });
        page += &format_table(std::iter::once("Run").chain(Verdict::ALL.map(Verdict::as_str)), counts);
        for column in &self.runs {
            page.extend(
                column
                    .iter_warnings()
                    .map(|text| format!("\n> **{}**: {}\n", escape_markdown(&column.label), escape_markdown(&text))),
            );
        }
        if let Some(changes) = &self.changes {
            page += &format!("\n## Changes since {}\n\n", escape_markdown(&changes.since));
            let rows = changes.scenarios.iter().map(|change| vec![change.name.clone(), change.description.clone()]);
            page += &if rows.len() == 0 { "None.\n".to_owned() } else { format_table(["Scenario", "Change"], rows) };
        }
        let rows_with_findings: Vec<_> = self.rules.iter().filter(|row| row.has_findings()).collect();
        page += &format!("\n## Rules with findings: {} of {}\n", rows_with_findings.len(), self.rules.len());
        if !rows_with_findings.is_empty() {
            let rows = rows_with_findings.iter().map(|row| {
                let rule = format!("{}{}", row.id, if row.unchecked { " (unchecked)" } else { "" });
                let cells = row.cells.iter().map(|cell| cell.as_ref().map(Cell::format_verdict).unwrap_or_default());
                [row.client.to_owned(), rule].into_iter().chain(cells).collect()
            });
            let labels = self.runs.iter().map(|column| column.label.as_str());
            page += &format!("\n{}", format_table(["Client", "Rule"].into_iter().chain(labels), rows));
        }
        page
    }
}

fn format_table<'h>(header: impl IntoIterator<Item = &'h str>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let format_row =
        |cells: &[String]| cells.iter().map(|cell| format!("| {} ", escape_markdown(cell))).collect::<String>() + "|\n";
    let header: Vec<_> = header.into_iter().map(str::to_owned).collect();
    format_row(&header) + &"|---".repeat(header.len()) + "|\n" + &rows.map(|row| format_row(&row)).collect::<String>()
}

/// Escapes markup in `text`, and replaces control characters by spaces.
fn escape_markdown(text: &str) -> String {
    let escape_character = |c: char| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '#' | '$' => format!("\\{c}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape_character).collect()
}
