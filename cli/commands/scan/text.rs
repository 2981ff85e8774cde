//! The text output of `scan`: the problems by cause, then on request the inventory, then a summary.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use anstyle::Style;
use skillsim_diagnostics::analysis::RepositoryAnalysis;
use skillsim_diagnostics::message;
use skillsim_diagnostics::problems::{Problem, Severity};
use skillsim_diagnostics::status::{FileStatus, LoadCondition, LoadStatus};

use super::report::{Report, find_path_in_tree};
use crate::matrix::add_matrix;
use crate::output::{BAD, FAINT, GOOD, STRONG, WARN};
use crate::text_buffer::{PLAIN, TextBuffer, format_count};

/// Without `--verbose`, a cause shows at most this many files.
const MAX_FILES_PER_CAUSE: usize = 6;
/// With more causes than this, a table of the kinds comes first.
const MAX_CAUSES_WITHOUT_OVERVIEW: usize = 4;

#[derive(Clone, Copy, clap::Args)]
pub struct TextOptions {
    /// Also list each skill under the condition on which it loads
    #[arg(long)]
    inventory: bool,
    /// List every file of each cause, with its own message
    #[arg(short, long)]
    verbose: bool,
}

pub fn write_report(page: &mut TextBuffer, report: &Report, analyses: &[RepositoryAnalysis], options: TextOptions) {
    let titles: Vec<_> = report.clients.iter().map(|item| format!("{} {}", item.client.title, item.release)).collect();
    page.add_heading(STRONG, &titles.join(", "));
    let groups = group_by_cause(report.problems.iter().chain(&report.notes));
    if groups.len() > MAX_CAUSES_WITHOUT_OVERVIEW {
        page.add_line(PLAIN, &format_summary(report));
        for groups in
            groups.chunk_by(|left, right| (left[0].severity, left[0].kind) == (right[0].severity, right[0].kind))
        {
            let (Problem { severity, kind, .. }, count) = (groups[0][0], groups.iter().map(Vec::len).sum::<usize>());
            let causes = format_count(groups.len(), "cause");
            page.add_line(get_style(*severity), &format!("  {severity:8}{kind:18}{count:5}  {causes}"));
        }
    }
    groups.iter().for_each(|group| write_group(page, group, options.verbose));
    if !report.stale.is_empty() {
        page.add_heading(WARN, "In the baseline, and no longer found. Write it again with --write-baseline.");
        report.stale.iter().for_each(|entry| page.add_line(PLAIN, &format!("  {entry}")));
    }
    if options.inventory {
        write_inventory(page, report, analyses);
    }
    page.add_assumptions(report.clients.iter().zip(analyses).map(|(target, item)| (*target, &item.assumptions[..])));
    page.add_caveats(&report.clients);
    page.add_heading(report.problems.first().map_or(GOOD, |first| get_style(first.severity)), &format_summary(report));
}

fn get_style(severity: Severity) -> Style {
    match severity {
        Severity::Error => BAD,
        Severity::Warning => WARN,
        Severity::Note | Severity::Off => FAINT,
    }
}

fn format_summary(report: &Report) -> String {
    let (skill_count, problem_count) = (report.skills.len(), report.problems.len());
    let mut text = format!("{}, {}", format_count(skill_count, "skill"), format_count(problem_count, "problem"));
    text.extend((!report.known.is_empty()).then(|| format!(", and {} known", report.known.len())));
    let error_count = report.problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let counts = [(error_count, "error"), (problem_count - error_count, "warning")];
    let counts: Vec<_> =
        counts.iter().filter(|item| item.0 > 0).map(|(count, noun)| format_count(*count, noun)).collect();
    text.extend((!counts.is_empty()).then(|| format!(" ({})", counts.join(", "))));
    text.extend((!report.notes.is_empty()).then(|| format!(", {}", format_count(report.notes.len(), "note"))));
    text
}

/// The groups by severity and kind, the largest first.
fn group_by_cause<'p>(problems: impl Iterator<Item = &'p Problem>) -> Vec<Vec<&'p Problem>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for problem in problems {
        let cause = problem.summary.as_ref().unwrap_or(&problem.message);
        groups.entry((problem.severity, problem.kind, cause, &problem.clients)).or_default().push(problem);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| (group[0].severity, group[0].kind, Reverse(group.len())));
    groups
}

fn write_group(page: &mut TextBuffer, group: &[&Problem], is_verbose: bool) {
    let first = group[0];
    let heading = format!("{} {} ({})", first.severity, first.kind, first.clients.join(", "));
    page.add_heading(get_style(first.severity).bold(), &heading);
    let summary = first.summary.as_ref().filter(|_| group.len() > 1);
    page.add_message(PLAIN, "  ", summary.unwrap_or(&first.message));
    let shown_count = if is_verbose { group.len() } else { group.len().min(MAX_FILES_PER_CAUSE) };
    for problem in &group[..shown_count] {
        let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
        page.add_line(STRONG, &format!("    {}{line}", page.format_path(&problem.path)));
        if is_verbose && summary.is_some() {
            page.add_message(FAINT, "      ", &problem.message);
        }
    }
    if shown_count < group.len() {
        page.add_line(PLAIN, &format!("    and {} more, which --verbose lists", group.len() - shown_count));
    }
    if let Some(fix) = &first.suggested_fix {
        let is_shared = group.iter().all(|problem| problem.suggested_fix == first.suggested_fix);
        page.add_message(FAINT, if is_shared { "  " } else { "  For the first: " }, fix);
    }
}

fn write_inventory(page: &mut TextBuffer, report: &Report, analyses: &[RepositoryAnalysis]) {
    let list_files_in_tree = |analysis: &RepositoryAnalysis| {
        let is_in_tree = |file: &&FileStatus| find_path_in_tree(report.environment, report.config, file).is_some();
        analysis.files.iter().filter(is_in_tree).cloned().collect()
    };
    let files_by_client: Vec<Vec<FileStatus>> = analyses.iter().map(list_files_in_tree).collect();
    if let [files] = &files_by_client[..] {
        write_files_by_condition(page, files);
    } else {
        let client_ids = report.clients.iter().map(|target| target.client.id);
        page.text.push('\n');
        add_matrix(page, &client_ids.zip(files_by_client.iter().map(Vec::as_slice)).collect::<Vec<_>>());
    }
}

/// One client's `files`, under a heading for each load condition. A file that does not load is shown once.
fn write_files_by_condition(page: &mut TextBuffer, files: &[FileStatus]) {
    let mut sections: BTreeMap<_, Vec<&FileStatus>> = BTreeMap::new();
    let mut shown_paths: HashSet<_> =
        files.iter().filter(|file| file.definition().is_some()).map(|file| &file.canonical_path).collect();
    for file in files.iter().filter(|file| file.definition().is_some() || shown_paths.insert(&file.canonical_path)) {
        let section = match (&file.status, &*file.condition) {
            (LoadStatus::Skipped(_), _) => (4, message!["Not loaded"]),
            (LoadStatus::Undiscovered, _) => (5, message!["Outside the directories that the client reads"]),
            (LoadStatus::Pending(_), condition) => {
                (1, message!["Once a file that matches `paths` is accessed", condition.format_clause()])
            }
            (_, LoadCondition::Current) => (0, message!["From the start"]),
            (_, LoadCondition::StartedIn { directory, loads_on_access: true, .. }) => {
                (2, message!["Once a file in ", directory, " is accessed, or in a session that starts there"])
            }
            (_, LoadCondition::StartedIn { directory, .. }) => (2, message!["In a session that starts in ", directory]),
            (_, LoadCondition::WithPlugin(directory)) => (3, message!["With the plugin in ", directory]),
        };
        sections.entry(section).or_default().push(file);
    }
    for ((_, heading), files) in sections {
        page.add_heading(STRONG, &page.format_message(&heading));
        for file in files {
            page.add_row(PLAIN, &[30], &[&format!("  {}", file.name()), &page.format_skill_path(&file.path)]);
        }
    }
}
