//! The text output of `explain`.

use std::collections::HashSet;

use anstyle::Style;
use skillsim_diagnostics::explain::{Stage, Verdict};
use skillsim_diagnostics::message;
use skillsim_diagnostics::message::Message;
use skillsim_model::AbsolutePathBuf;

use super::{ClientReport, FileReport, Report, SourceLine};
use crate::output::{BAD, FAINT, GOOD, STRONG, WARN};
use crate::text_buffer::{PLAIN, TextBuffer};

/// Several clients are compared in brief, unless `is_verbose`.
pub fn write_report(page: &mut TextBuffer, report: &Report, is_verbose: bool) {
    if report.clients.len() > 1 && !is_verbose {
        write_comparison(page, report);
    } else {
        report.clients.iter().for_each(|client| write_client(page, client, report.query, is_verbose));
    }
    page.add_assumptions(report.clients.iter().map(|client| (client.client, &client.assumptions[..])));
    page.add_caveats(&Vec::from_iter(report.clients.iter().map(|client| client.client)));
}

fn describe_verdict(verdict: Verdict) -> (Style, &'static str) {
    match verdict {
        Verdict::Loads => (GOOD, "loads"),
        Verdict::Pending => (WARN, "is not loaded yet"),
        Verdict::Shadowed => (WARN, "is shadowed"),
        Verdict::NotLoaded => (BAD, "does not load"),
        Verdict::NotAnalysed => (WARN, "was not analysed"),
    }
}

fn write_file_heading(page: &mut TextBuffer, file: &FileReport, suffix: &str) {
    let (style, verdict) = describe_verdict(file.verdict);
    let subject = file.path.as_ref().map_or(format!("The bundled `{}`", file.name), |path| page.format_path(path));
    page.add_heading(style.bold(), &format!("{subject} {verdict}{suffix}"));
}

fn write_stages(page: &mut TextBuffer, file: &FileReport, shows_every_stage: bool) {
    for result in file.stages.iter().filter(|result| shows_every_stage || result.is_notable) {
        page.add_message(PLAIN, &format!("  {:9}", <&str>::from(result.stage)), &result.text);
        if let Some(SourceLine { number, text }) = file.line.as_ref().filter(|_| result.stage == Stage::Read) {
            page.add_excerpt(WARN, &format!("{:11}line {number}: {text}", ""));
        }
    }
    file.suggested_fixes.iter().for_each(|fix| page.add_message(GOOD, "  fix      ", fix));
}

/// One block for each file and outcome, with the clients that share it.
fn write_comparison(page: &mut TextBuffer, report: &Report) {
    type Outcome<'r> = (Verdict, Option<&'r AbsolutePathBuf>, Vec<&'r Message>, &'r [Message]);
    let mut blocks = std::collections::BTreeMap::<Outcome, (&FileReport, Vec<_>)>::new();
    for client in &report.clients {
        for file in &client.files {
            let texts = file.stages.iter().filter(|result| result.is_notable).map(|result| &result.text).collect();
            let outcome = (file.verdict, file.path.as_ref(), texts, &file.suggested_fixes[..]);
            blocks.entry(outcome).or_insert((file, Vec::new())).1.push(client.client.client.id);
        }
    }
    for (file, client_ids) in blocks.values() {
        write_file_heading(page, file, &format!(" in {}", client_ids.join(", ")));
        write_stages(page, file, false);
    }
    let unmatched_clients: Vec<_> = report.clients.iter().filter(|client| client.files.is_empty()).collect();
    if let Some(first) = unmatched_clients.first() {
        let ids: Vec<_> = unmatched_clients.iter().map(|client| client.client.client.id).collect();
        page.add_heading(BAD, &format!("No skill or file is called `{}` in {}.", report.query, ids.join(", ")));
        write_suggestions(page, first);
    }
    report.clients.iter().for_each(|client| write_config_issues(page, client));
}

fn write_suggestions(page: &mut TextBuffer, client: &ClientReport) {
    if !client.suggestions.is_empty() {
        page.add_wrapped(PLAIN, "", &format!("Did you mean `{}`?", client.suggestions.join("` or `")));
    }
}

fn write_config_issues(page: &mut TextBuffer, client: &ClientReport) {
    for issue in &client.config_issues {
        let location = issue.cause.location.as_ref();
        let location = location.map(|location| format!(" at {}:{}", page.format_path(&location.path), location.line));
        page.add_heading(
            WARN.bold(),
            &format!("{} ({}){}", issue.kind, client.client.client.id, location.unwrap_or_default()),
        );
        page.add_message(PLAIN, "  cause    ", &message![issue.cause.message.clone(), "."]);
        issue.cause.suggested_fix.iter().for_each(|fix| page.add_message(GOOD, "  fix      ", fix));
    }
}

fn write_client(page: &mut TextBuffer, client: &ClientReport, query: &str, is_verbose: bool) {
    page.add_title(client.client);
    for file in &client.files {
        write_file_heading(page, file, "");
        write_stages(page, file, true);
        if !file.rules.is_empty() {
            page.add_wrapped(FAINT, "  rules    ", &Vec::from_iter(file.rules.iter().map(|rule| rule.id)).join(", "));
        }
    }
    if client.files.is_empty() {
        page.add_heading(BAD, &format!("No skill or file is called `{query}`."));
    }
    write_suggestions(page, client);
    write_config_issues(page, client);
    let mut rule_ids = HashSet::new();
    let rules = client.files.iter().flat_map(|file| &file.rules).filter(|rule| rule_ids.insert(rule.id));
    // Where the client contradicts its docs, a reader of the docs needs to know even in a short report.
    let rules: Vec<_> = rules.filter(|rule| is_verbose || rule.deviation.is_some()).collect();
    if !rules.is_empty() {
        page.add_heading(STRONG, "Rules");
    }
    for rule in rules {
        let note = if rule.is_checked { "" } else { ", not checked against the real client" };
        page.add_line(PLAIN, &format!("{} ({}{note})", rule.id, rule.basis));
        page.add_wrapped(FAINT, "  ", rule.text);
        if let Some(deviation) = rule.deviation {
            page.add_wrapped(WARN, "  ", &format!("The real client differs from its docs here. {deviation}"));
        }
        page.add_line(FAINT, &format!("  {}", rule.source));
    }
}
