//! A scan as SARIF 2.1.0, with the properties that GitHub's code scanning requires.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};
use skillsim_diagnostics::problems::{Problem, ProblemKind, Severity};
use skillsim_model::FileSystem;

use super::report::Report;

/// GitHub rejects a run with more results.
const MAX_RESULT_COUNT: usize = 25_000;

/// Every problem of `report` must be inside the repository. Known problems and notes are left out, since GitHub opens
/// an alert for each result, even a suppressed one.
pub fn create_log(fs: &dyn FileSystem, report: &Report) -> Value {
    let (problems, omitted_problems) = report.problems.split_at(report.problems.len().min(MAX_RESULT_COUNT));
    let kinds: BTreeSet<_> = problems.iter().map(|problem| problem.kind).collect();
    let stale = report.stale.iter().map(|entry| format!("stale in the baseline: {entry}"));
    let omitted =
        (!omitted_problems.is_empty()).then(|| format!("{} more problems are omitted", omitted_problems.len()));
    let notes = report.warnings.iter().cloned().chain(stale).chain(omitted);
    let notes: Vec<_> = notes.map(|text| json!({ "level": "warning", "message": { "text": text } })).collect();
    let (mut line_widths_by_path, mut count_by_hash) = (HashMap::new(), HashMap::new());
    let results = problems.iter().map(|problem| {
        let line_widths = line_widths_by_path.entry(&problem.path).or_insert_with(|| {
            let text = fs.read_text(&problem.path).unwrap_or_default();
            Vec::from_iter(text.lines().map(|line| line.encode_utf16().count()))
        });
        let (uri, line) = (percent_encode(&report.to_portable_path(&problem.path)), problem.line.unwrap_or(1));
        let end_column = line_widths.get(line - 1).map_or(1, |width| *width.max(&1)) + 1;
        // Without the line number, an alert survives edits above it.
        let hash = hash_text(&format!("{} {uri} {}", problem.kind, problem.message));
        let occurrence = *count_by_hash.entry(hash).and_modify(|count| *count += 1).or_insert(1);
        json!({
            "ruleId": problem.kind,
            "level": problem.severity,
            "message": { "text": format_message(problem) },
            "locations": [{ "physicalLocation": {
                "artifactLocation": { "uri": uri, "uriBaseId": "%SRCROOT%" },
                "region": { "startLine": line, "startColumn": 1, "endLine": line, "endColumn": end_column },
            } }],
            "partialFingerprints": { "primaryLocationLineHash": format!("{hash:016x}:{occurrence}") },
            "properties": { "clients": problem.clients, "rules": problem.rules },
        })
    });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "skillsim",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": kinds.into_iter().map(create_rule).collect::<Vec<_>>(),
            } },
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": notes }],
            "results": results.collect::<Vec<_>>(),
        }],
    })
}

fn create_rule(kind: ProblemKind) -> Value {
    let level: Severity = kind.default_severity();
    let help = format!(
        "The alert's message has the fix, and `skillsim explain PATH` the details. To accept the problem, run \
         `skillsim scan --write-baseline`, or set `{kind} = \"off\"` under `[severity]` in skillsim.toml."
    );
    json!({
        "id": kind,
        "name": kind,
        "shortDescription": { "text": kind.description() },
        "fullDescription": { "text": format!("{}, according to skillsim's model of the client.", kind.description()) },
        "help": { "text": help },
        "defaultConfiguration": { "level": level },
    })
}

fn format_message(problem: &Problem) -> String {
    let suggested_fix = problem.suggested_fix.clone().unwrap_or_default();
    let text = format!("{}: {}. {suggested_fix}", problem.clients.join(", "), problem.message);
    // Brackets would make a link of someone's text.
    text.trim_end().replace('[', "\\[").replace(']', "\\]")
}

/// FNV-1a. The standard library's hashers may change between releases, and a fingerprint must not.
fn hash_text(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn percent_encode(file: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    file.bytes().map(encode).collect()
}
