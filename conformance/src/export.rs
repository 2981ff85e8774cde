//! Writes a scenario as plain files and expected results, for a test runner that does not use the protocol.

use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Value, json};
use skillsim_model::Target;
use skillsim_sim::Plan;
use skillsim_sim::filesystem::{FixtureContext, TempFileSystem};
use skillsim_sim::plan::{Check, ObservationKind, sentinel};
use skillsim_sim::template::FILLER;

use crate::suite::NamedScenario;
use crate::{capability, evaluation, library};

const FORMAT: u32 = 1;
/// The subdirectory of an exported scenario that is its `/`.
const ROOT_DIRECTORY: &str = "root";
const ANY_FILE_ID: &str = "[0-9a-f]{8}";

/// Writes `root/` and `expected.json` to the new `directory`, and `step-N/` for each step that changes files.
pub fn export_scenario(scenario: &NamedScenario, target: Target, directory: &Path) -> std::io::Result<()> {
    let plan = &scenario.plan;
    let root = TempFileSystem::create_persistent(&directory.join(ROOT_DIRECTORY), None)?;
    root.apply_changes(&plan.tree)?;
    let relative = FixtureContext { root: ROOT_DIRECTORY.to_owned(), ..root.context().clone() };
    let mut steps = Vec::new();
    for (index, step) in plan.steps.iter().enumerate() {
        let changed_files = (!step.changes.is_empty()).then(|| format!("step-{}", index + 1));
        if let Some(name) = &changed_files {
            let copy = TempFileSystem::create_persistent(&directory.join(name), Some(root.context()))?;
            copy.apply_changes(&plan.tree)?;
            plan.steps[..=index].iter().try_for_each(|step| copy.apply_changes(&step.changes))?;
        }
        steps.push(json!({
            "changed_files": changed_files,
            "event": step.to_host_event(&relative),
            "rules": Vec::from_iter(step.rules.iter().map(|rule| json!({ "id": rule.id, "basis": rule.basis }))),
            "on_mismatch": evaluation::get_failure_verdict(step),
            "checks": Vec::from_iter(step.checks.iter().map(|check| export_check(plan, check))),
        }));
    }
    let (environment, options) = plan.get_launch_arguments(&relative);
    let expected = json!({
        "format": FORMAT,
        "name": scenario.name,
        "title": plan.title,
        "target": target,
        "needs": capability::get_required_capabilities(plan),
        "loaded_suffices": library::is_about_loading(plan, target),
        "cwd": environment.cwd,
        "home": environment.home,
        "options": options,
        "skills_root": library::find_skills_root(plan).map(|root| relative.to_host_path(root)),
        "skill_files": Vec::from_iter(library::find_skill_files(plan).map(|file| relative.to_host_path(file))),
        "controls": plan.expected_names.controls,
        "allowed_names": plan.expected_names.allowed,
        "steps": steps,
    });
    std::fs::write(directory.join("expected.json"), format!("{expected:#}\n"))
}

fn export_check(plan: &Plan, check: &Check) -> Value {
    let to_patterns =
        |outcome: &Vec<String>| Vec::from_iter(outcome.iter().map(|value| to_pattern(plan, check, value)));
    let patterns: Vec<_> = check.expected.0.iter().map(to_patterns).collect();
    json!({ "kind": check.kind, "name": check.name, "expected": check.expected.0, "patterns": patterns })
}

/// Returns a regular expression that finds `value` in a description or a body, in Python and in JavaScript.
fn to_pattern(plan: &Plan, check: &Check, value: &str) -> String {
    let label = value.strip_suffix(sentinel::CUT).unwrap_or(value);
    let file = plan.files.iter().find(|file| file.label == label);
    match (check.kind, file, value) {
        (ObservationKind::Says, ..) => format!(r"^\s*{}\s*$", text_to_pattern(value)),
        (ObservationKind::Text, ..) => format!(r"body-{ANY_FILE_ID}\s*{}\s*$", text_to_pattern(value)),
        (ObservationKind::Runs | ObservationKind::Context, Some(file), _) => format!("body-{:08x}", file.marker),
        (_, Some(file), _) => format!("-{:08x}", file.marker),
        (.., sentinel::AS_LISTED) => format!("body-{ANY_FILE_ID}"),
        (.., sentinel::NAME_ONLY) => "^$".to_owned(),
        (.., sentinel::UNMARKED | sentinel::BUNDLED) => format!(r"^(?![\s\S]*(about|body)-{ANY_FILE_ID})"),
        _ => format!("^{}$", regex::escape(value)),
    }
}

fn text_to_pattern(text: &str) -> String {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\{\{(?:(?<marker>about|body|end|note)|pad (?<count>\d+)|any)\}\}|(?<symbol>[\\^$.*+?()\[\]{}|])")
            .expect("the constant pattern is valid")
    });
    let replace_token = |token: &Captures| match (token.name("marker"), token.name("count"), token.name("symbol")) {
        (Some(marker), ..) => format!("{}-{ANY_FILE_ID}", marker.as_str()),
        (_, Some(count), _) => format!("{FILLER}{{{}}}", count.as_str()),
        (.., Some(symbol)) => format!(r"\{}", symbol.as_str()),
        _ => r"[\s\S]*".to_owned(),
    };
    TOKEN.replace_all(text, replace_token).into_owned()
}
