//! `skillsim bench` and `skillsim tree`, as a user runs them.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const SKILLSIM: &str = env!("CARGO_BIN_EXE_skillsim");
const HELLO_SCRIPT: &str =
    r#"read _; echo '{"protocol":1,"name":"<mine>","capabilities":["scanning","menu"]}'; read _"#;

/// Returns the exit code, and stdout followed by stderr.
fn run_skillsim(arguments: &str, extra_arguments: &[&str]) -> (i32, String) {
    let output = Command::new(SKILLSIM).args(arguments.split(' ')).args(extra_arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn run_first_row(arguments: &str, extra_arguments: &[&str]) -> (i32, Value) {
    let (status, output_text) = run_skillsim(&format!("bench --format json --runs 2 {arguments}"), extra_arguments);
    (status, serde_json::from_str::<Value>(&output_text).expect(&output_text)["rows"][0].clone())
}

/// Benchmarks an adapter that answers `hello`, reads `start` and then runs `script`.
fn run_adapter_script(flags: &str, script: &str) -> (i32, Value) {
    run_first_row(&format!("--size 20 --client claude-code {flags}-- sh -c"), &[&format!("{HELLO_SCRIPT}; {script}")])
}

#[test]
fn model_is_timed_and_loads_skills_on_file_access() {
    let (status, row) = run_first_row("--model claude-code --shape links --size 100", &[]);
    assert_eq!((status, &row["skills_in_tree"]), (0, &json!(100)));
    assert_eq!(row["answer"], json!({ "skills": 95, "skills_in_model": 95, "differences": 0, "example": null }));
    assert_eq!([&row["start_up_ms"]["runs"], &row["first_touch_ms"]["runs"]], [2, 2]);
    assert!(cfg!(not(target_os = "linux")) || row["peak_memory_mb"]["median"].as_f64().unwrap() > 1.0);
}

#[test]
fn the_model_of_every_client_is_timed_if_no_subject_is_given() {
    let (status, output_text) = run_skillsim("bench --size 10 --runs 1", &[]);
    assert_eq!(
        (status, output_text.matches("10/10\n").count()),
        (0, skillsim_model::Client::list_primary().count()),
        "{output_text}"
    );
}

#[test]
fn adapter_that_drops_skills_is_a_finding() {
    let (status, row) = run_adapter_script("", "echo {}");
    assert_eq!(status, 1);
    assert_eq!(["skills", "skills_in_model", "differences"].map(|key| &row["answer"][key]), [0, 20, 20]);
    assert_eq!(row["first_touch_ms"], Value::Null);
}

#[test]
fn bundled_skill_is_no_difference_if_the_profile_names_none() {
    let count_differences = |reply: &str| {
        let script = format!("{HELLO_SCRIPT}; echo '{reply}'");
        run_first_row("--size 20 --client vibe -- sh -c", &[&script]).1["answer"]["differences"].as_u64().unwrap()
    };
    assert_eq!(
        count_differences(r#"{"menu":[{"name":"vibe:vibe","description":"Built in"}]}"#),
        count_differences("{}")
    );
}

#[test]
fn library_that_reports_only_loaded_skills_is_verified() {
    let script = format!("{}; echo {{}}", HELLO_SCRIPT.replace(r#","menu""#, ""));
    let (status, row) = run_first_row("--size 20 --client agentskills -- sh -c", &[&script]);
    assert_eq!((status, &row["answer"]["differences"]), (1, &json!(20)));
}

#[test]
fn crash_is_a_finding_and_timeout_is_a_result() {
    let (status, row) = run_adapter_script("", "exit 3");
    assert_eq!((status, &row["stopped"]["error"]["at"]), (1, &json!("start_up")));
    let (status, row) = run_adapter_script("--timeout 2 ", "read _");
    assert_eq!((status, &row["stopped"]["timed_out"]["at"], &row["answer"]), (0, &json!("start_up"), &Value::Null));
}

#[test]
fn unsupported_shape_is_rejected() {
    let (status, output_text) = run_skillsim("bench --shape deep --client claude-code -- sh -c", &[HELLO_SCRIPT]);
    assert_eq!(
        (status, output_text.as_str()),
        (2, "error: <mine> lacks `discovery`, which the shape `deep` requires\n")
    );
}

#[test]
fn earlier_benchmark_is_included_in_table_and_plot() {
    let directory = tempfile::tempdir().unwrap();
    let [earlier, plot] = ["earlier.json", "plot.svg"].map(|name| format!("{}/{name}", directory.path().display()));
    let script = format!("{HELLO_SCRIPT}; echo {{}}");
    let (_, saved) = run_skillsim("bench --size 10 --runs 1 --format json --client claude-code -- sh -c", &[&script]);
    std::fs::write(&earlier, format!("\u{feff}{}", saved.replace('\n', "\r\n"))).unwrap();
    let (status, table) =
        run_skillsim("bench --size 10,20 --runs 1 --model claude-code", &["--beside", &earlier, "--plot", &plot]);
    assert!(status == 0 && table.starts_with("<mine>\n") && table.contains(" 0/10\n    differs"), "{table}");
    let svg = std::fs::read_to_string(plot).unwrap();
    let counts = ["<circle", "r='3.5' fill='white'", "&lt;mine&gt;"].map(|part| svg.matches(part).count());
    assert_eq!(counts, [5, 1, 1]);
}

#[test]
fn tree_requires_an_empty_directory() {
    let directory = tempfile::tempdir().unwrap();
    let dir = directory.path().to_str().unwrap();
    assert_eq!(
        run_skillsim("tree --size 1000", &[dir]),
        (0, format!("{dir}: 1000 files in 120 directories, with 4 skills\n"))
    );
    assert!(Path::new(dir).join(".claude/skills").is_dir());
    assert_eq!(run_skillsim("tree", &[dir]), (2, format!("error: {dir}: the directory is not empty\n")));
    assert_eq!(
        run_skillsim("tree --size 1000001", &[dir]),
        (2, "error: size 1000001 is outside the range 10 to 1000000\n".to_owned())
    );
}
