//! Formats a run as text.

use std::collections::BTreeMap;
use std::fmt::Write;

use anstyle::Style;
use skillsim_conformance::evaluation::Mismatch;
use skillsim_conformance::run::{Run, ScenarioResult};
use skillsim_conformance::score::Summary;
use skillsim_conformance::{Verdict, suite};

use crate::output::{BAD, FAINT, GOOD, STRONG, WARN, apply_style, escape_control_characters};

pub fn get_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::Fail | Verdict::Error => BAD,
        Verdict::Differs | Verdict::Known => WARN,
        Verdict::Unsupported => FAINT,
    }
}

pub fn format_run(run: &Run, format_rerun_command: impl Fn(&ScenarioResult) -> Option<String>) -> String {
    let mut text = String::new();
    let mut error_counts: BTreeMap<&str, usize> = BTreeMap::new();
    for result in run.results.iter().filter(|result| result.verdict > Verdict::Known) {
        // An error that several scenarios share is detailed only for the first.
        let count_error = |error| *error_counts.entry(error).and_modify(|count| *count += 1).or_insert(1);
        if result.error.as_deref().map(count_error).is_none_or(|count| count == 1) {
            let rerun = format_rerun_command(result)
                .map(|command| format!("  rerun: {}\n", escape_control_characters(&command)));
            let _ = writeln!(text, "{}{}", format_details(result), rerun.unwrap_or_default());
        } else if let Some(directory) = &result.kept_directory {
            let _ = writeln!(
                text,
                "files of {}: {}",
                escape_control_characters(&result.name),
                escape_control_characters(directory)
            );
        }
    }
    for (error, count) in error_counts.iter().filter(|(_, count)| **count > 1) {
        let _ =
            writeln!(text, "{} in {count} scenarios: {}", apply_style(BAD, "error"), escape_control_characters(error));
    }
    for result in run.results.iter().filter(|result| result.verdict == Verdict::Known) {
        let _ = writeln!(text, "{} {}", apply_style(WARN, "known"), escape_control_characters(&result.name));
    }
    let mut missing_counts = BTreeMap::new();
    for capability in run.results.iter().flat_map(|result| &result.missing) {
        *missing_counts.entry(capability).or_insert(0) += 1;
    }
    if !missing_counts.is_empty() {
        let counts: Vec<_> =
            missing_counts.iter().map(|(capability, count)| format!("{capability} ({count})")).collect();
        let _ = writeln!(text, "{}, by missing capability: {}", apply_style(FAINT, "unsupported"), counts.join(", "));
    }
    for line in suite::format_exclusions(&run.not_selected) {
        let _ = writeln!(text, "{}", apply_style(FAINT, escape_control_characters(&line)));
    }
    for entry in &run.stale {
        let _ = writeln!(
            text,
            "{}: {}; update it with --write-baseline",
            apply_style(BAD, "stale baseline"),
            escape_control_characters(entry)
        );
    }
    run.caveats.iter().for_each(|caveat| text.extend([caveat, "\n"]));
    text.extend((!run.score.is_empty()).then(|| format!("score: {}\n", run.score)));
    text + &format_totals(&run.subject, run.summary)
}

/// Returns the line with the count of each verdict.
pub fn format_totals(subject: &str, summary: Summary) -> String {
    let format_count = |(verdict, count): (Verdict, usize)| {
        apply_style(if count == 0 { FAINT } else { get_style(verdict) }, format_args!("{count} {}", verdict.as_str()))
    };
    let counts: Vec<_> = summary.iter_counts().map(format_count).collect();
    format!("{}: {}\n", apply_style(STRONG, escape_control_characters(subject)), counts.join(", "))
}

/// Returns the error, missing capabilities and mismatches of `result`, with the rules that each step cites.
pub fn format_details(result: &ScenarioResult) -> String {
    let mut text = format!(
        "{} {}\n  {}\n",
        apply_style(get_style(result.verdict), result.verdict.as_str()),
        apply_style(STRONG, escape_control_characters(&result.name)),
        escape_control_characters(&result.title)
    );
    result.error.iter().for_each(|error| text.extend(["  ", &escape_control_characters(error), "\n"]));
    text.extend(result.missing.iter().map(|capability| format!("  requires the capability {capability}\n")));
    for step_mismatches in result.mismatches.chunk_by(|a, b| (a.step, &a.rules) == (b.step, &b.rules)) {
        let Mismatch { step, action, rules, .. } = &step_mismatches[0];
        let _ = writeln!(text, "  step {step}: {}", escape_control_characters(action));
        for Mismatch { key, expected, actual, excerpts, .. } in step_mismatches {
            let expected: Vec<_> = expected.iter().map(|outcome| format_values(outcome)).collect();
            let _ = writeln!(
                text,
                "    {}\n      expected: {}\n      seen:     {}",
                escape_control_characters(&key.to_string()),
                expected.join(" or "),
                format_values(actual)
            );
            text.extend(excerpts.iter().map(|excerpt| format!("      text:     {excerpt:?}\n")));
        }
        for rule in rules.iter().filter_map(|id| result.target.client.find_rule(id)) {
            let (id, basis) = (apply_style(STRONG, rule.id), rule.basis);
            let _ = writeln!(text, "    rule {id} ({basis}): {}\n      {}", rule.statement, rule.source);
        }
    }
    text.extend(
        result.kept_directory.iter().map(|directory| format!("  files: {}\n", escape_control_characters(directory))),
    );
    text
}

pub fn format_values(values: &[String]) -> String {
    if values.is_empty() { "nothing".to_owned() } else { escape_control_characters(&values.join(", ")).into_owned() }
}
