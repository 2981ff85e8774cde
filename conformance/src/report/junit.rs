//! A run as JUnit XML, whose failures and errors are exactly those that fail the run.

use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use crate::evaluation::Verdict;
use crate::run::{Run, ScenarioResult};
use crate::suite::format_exclusions;

/// `format_details` returns the description of one test case.
pub fn format_xml(
    run: &Run,
    strict: bool,
    format_details: impl Fn(&ScenarioResult) -> String,
) -> Result<String, SerializeError> {
    let mut suite = TestSuite::new(replace_noncharacters(&run.subject));
    suite.add_properties(run.caveats.iter().map(|caveat| ("caveat", caveat.as_str())));
    let exclusions = format_exclusions(&run.not_selected);
    suite.add_properties(exclusions.iter().map(|line| ("not-selected".to_owned(), replace_noncharacters(line))));
    for result in &run.results {
        let mut status = match result.verdict {
            Verdict::Pass => TestCaseStatus::success(),
            Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
            Verdict::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Verdict::Differs if strict => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Verdict::Differs | Verdict::Known | Verdict::Unsupported => TestCaseStatus::skipped(),
        };
        let verdict = result.verdict.as_str();
        status.set_type(verdict).set_message(replace_noncharacters(&format!("{verdict}: {}", result.title)));
        status.set_description(replace_noncharacters(&format_details(result)));
        let mut case = TestCase::new(replace_noncharacters(&result.name), status);
        case.set_classname(result.target.to_string());
        suite.add_test_case(case);
    }
    for entry in &run.stale {
        let mut case =
            TestCase::new(replace_noncharacters(entry), TestCaseStatus::non_success(NonSuccessKind::Failure));
        case.set_classname("baseline").status.set_message("stale baseline");
        suite.add_test_case(case);
    }
    let mut report = Report::new("skillsim");
    report.add_test_suite(suite).to_string()
}

/// XML forbids U+FFFE and U+FFFF, and quick-junit removes only control characters.
fn replace_noncharacters(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
