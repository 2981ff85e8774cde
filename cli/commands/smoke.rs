use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use skillsim_conformance::{Subject, smoke};

use crate::Exit;
use crate::output::{self, BAD, Format, GOOD, apply_style, escape_control_characters};
use crate::subject::SubjectArguments;

/// Check that your adapter speaks the protocol, and say what is wrong with its replies
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillsim smoke --client agentskills -- python3 adapter.py")]
#[command(mut_arg("model", |arg| arg.hide(true)), mut_arg("exe", |arg| arg.hide(true)))]
pub struct Arguments {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    subject: SubjectArguments,
}

const USAGE: &str = "give the client and your adapter: skillsim smoke --client CLIENT -- COMMAND";

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        ensure!(!self.subject.adapter.is_empty(), USAGE);
        self.subject.execution.initialize_process()?;
        let program = self.subject.create_program()?.context(USAGE)?;
        let mut checks = smoke::run_checks(&program)?;
        let has_no_problem = |checks: &[smoke::CheckResult]| checks.iter().all(|check| check.problem.is_none());
        let coverage = has_no_problem(&checks).then(|| Coverage::from_subject(&program)).transpose()?;
        if coverage.as_ref().is_some_and(|coverage| coverage.supported_count == 0) {
            let problem = Some("with these capabilities, no scenario of this client can be evaluated".to_owned());
            checks.push(smoke::CheckResult { name: "scenarios".to_owned(), problem });
        }
        match self.format {
            Format::Json => output::print_json(&json!({ "format": 1, "trials": checks, "scenarios": coverage }))?,
            Format::Text => output::print_text(&format_text(&checks, coverage.as_ref()))?,
        }
        Ok(Exit::from_findings(!has_no_problem(&checks)))
    }
}

/// How many embedded scenarios an adapter's capabilities support.
#[derive(serde::Serialize)]
struct Coverage {
    #[serde(rename = "all")]
    total_count: usize,
    #[serde(rename = "judged")]
    supported_count: usize,
    /// For each capability, the number of scenarios that lack only that one.
    #[serde(rename = "one_short")]
    gain_by_capability: BTreeMap<String, usize>,
}

impl Coverage {
    fn from_subject(subject: &dyn Subject) -> Result<Self> {
        let mut coverage = Self { total_count: 0, supported_count: 0, gain_by_capability: BTreeMap::new() };
        for scenario in skillsim::suite_for(subject.target())? {
            coverage.total_count += 1;
            match Vec::from_iter(subject.find_missing_capabilities(&scenario.plan)?).as_slice() {
                [] => coverage.supported_count += 1,
                [capability] => *coverage.gain_by_capability.entry(capability.to_string()).or_default() += 1,
                _ => {}
            }
        }
        Ok(coverage)
    }
}

fn format_text(checks: &[smoke::CheckResult], coverage: Option<&Coverage>) -> String {
    let mut text = String::new();
    for smoke::CheckResult { name, problem } in checks {
        let _ = match problem {
            None => writeln!(text, "{}    {name}", apply_style(GOOD, "ok")),
            Some(problem) => {
                writeln!(text, "{} {name}: {}", apply_style(BAD, "wrong"), escape_control_characters(problem))
            }
        };
    }
    if let Some(Coverage { total_count, supported_count, gain_by_capability }) = coverage {
        let _ = writeln!(
            text,
            "`skillsim conform` will evaluate {supported_count} of this client's {total_count} scenarios."
        );
        let gains: Vec<_> =
            gain_by_capability.iter().map(|(capability, count)| format!("{capability} (+{count})")).collect();
        text.extend((!gains.is_empty()).then(|| format!("One more capability would add: {}\n", gains.join(", "))));
    }
    text
}
