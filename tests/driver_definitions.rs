//! Client definitions, and the generic driver with a shell script as its client.

use std::path::Path;
use std::time::Duration;

use serde_json::json;
use skillsim_conformance::Subject;
use skillsim_conformance::drivers::DriverFile;
use skillsim_conformance::subject::{Confinement, DriverCommand};
use skillsim_conformance::suite::NamedScenario;

const DEFINITION: &str = r#"format: 1
id: acme
title: Acme
release: 1.2.3
driver:
  package: { npm: acme }
  executable: acme/cli.js
  args:
    - "{{url}}"
    - "{{prompt}}"
  files:
    ~/.acme/config.toml: { key: "{{key}}" }
  max-requests: 3
  listing:
    section: 'Skills:(.*)'
    entry: ' (?<name>\w+)'
  invocation:
    user-prefix: '!'
    tool: { name: load, input: { skill: "{{name}}" } }
"#;

/// `post BODY` sends a completion request and sets `$response`. `body NAME` prints the last line of a skill's file.
const CLIENT_FUNCTIONS: &str = r#"
    port=${1##*:} prompt=$2
    post() {
        exec 3<>"/dev/tcp/127.0.0.1/$port"
        printf 'POST /v1/chat/completions HTTP/1.0\r\nContent-Length: %s\r\n\r\n%s' "${#1}" "$1" >&3
        response=$(cat <&3)
    }
    body() { grep body- ".agents/skills/$1/SKILL.md"; }
"#;

/// Lists names only, sends a title request first, and appends each skill that is typed or called to the conversation.
const NAME_ONLY_CLIENT: &str = r#"
    post '{"messages":["title"]}'
    [[ $prompt == '!'* ]] && conversation=",\"$(body "${prompt#!}")\""
    while post "{\"tools\":[\"Skills: $(echo $(ls .agents/skills))\"],\"messages\":[0$conversation]}"; do
        [[ $response =~ (call_[a-z0-9]+).*skill[^a-z]+([a-z]+) ]] || exit
        conversation+=",\"${BASH_REMATCH[1]}\",\"$(body "${BASH_REMATCH[2]}")\""
    done
"#;

fn parse_definition(text: &str) -> Result<DriverFile, String> {
    DriverFile::parse(Path::new("acme.yaml"), text).map_err(|error| error.to_string())
}

/// Runs `steps` through the generic driver with the Bash `script` as the client, and returns the result as JSON.
fn run_scenario(script: &str, steps: &str) -> serde_json::Value {
    let directory = tempfile::tempdir().unwrap();
    let client = directory.path().join("client");
    std::fs::write(&client, format!("{CLIENT_FUNCTIONS}{script}")).unwrap();
    let definition = json!(parse_definition(DEFINITION).unwrap().driver).to_string();
    let (client, cache) = (client.to_str().unwrap(), directory.path().to_str().unwrap());
    let arguments = ["drive", "acme", "1.2.3", client, cache, "--interpreter=/bin/bash", "--definition", &definition];
    let command = [env!("CARGO_BIN_EXE_skillsim")].into_iter().chain(arguments).map(Into::into).collect();
    let driver = DriverCommand { command, confinement: Confinement::EmptyEnvironment };
    let subject: &dyn Subject = &driver.into_subject("agentskills".parse().unwrap(), Duration::from_secs(300));
    let tree = "{ .agents/skills/deploy: skill, .agents/skills/lint: skill, ~/.acme/config.toml: 'theme = 1' }";
    let scenario =
        NamedScenario::new("test", format!("title: t\nclient: agentskills\ntree: {tree}\nsteps: {steps}")).unwrap();
    json!(subject.run_scenario("test", &scenario.plan))
}

#[track_caller]
fn assert_scenario_error_contains(script: &str, expected_substrings: &[&str]) {
    let result = run_scenario(script, "[{ listing: { deploy: absent } }]");
    let message = result["error"].as_str().unwrap_or_else(|| panic!("no error in {result}"));
    expected_substrings.iter().for_each(|expected| assert!(message.contains(expected), "no {expected:?} in {message}"));
}

#[test]
fn name_only_entries_are_listed_and_skills_are_invoked() {
    let steps =
        "[{ listing: { deploy: absent } }, { call: lint }, { call: other }, { type: /deploy }, { do: restart }]";
    let result = run_scenario(NAME_ONLY_CLIENT, steps);
    let collect = |key: &str| json!((0..5).map(|index| &result["steps"][index][key][0]).collect::<Vec<_>>());
    let (deploy, lint) = (".agents/skills/deploy", ".agents/skills/lint");
    assert_eq!(collect("listing deploy"), json!(vec!["name-only"; 5]), "{result}");
    assert_eq!(collect("listing lint"), json!(vec!["name-only"; 5]));
    assert_eq!(collect("runs"), json!([null, lint, null, deploy, null]));
}

#[test]
fn client_that_exceeds_max_requests_is_stopped() {
    assert_scenario_error_contains("while post '{}'; do :; done", &["more than 3 LLM requests"]);
}

#[test]
fn exit_without_request_reports_status_and_output() {
    assert_scenario_error_contains("echo log in first; exit 7", &["exit status: 7", "log in first"]);
}

#[test]
fn config_file_is_merged_with_the_scenario_file() {
    assert_scenario_error_contains("cat ~/.acme/config.toml", &["theme = 1", r#"key = "dummy""#]);
}

#[test]
fn shipped_driver_sections_are_valid() {
    let files: Vec<_> = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/clients")).unwrap().collect();
    assert!(files.len() >= 10);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        DriverFile::load(&path).unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn bom_and_crlf_do_not_change_a_definition() {
    let windows_text = format!("\u{feff}{}", DEFINITION.replace('\n', "\r\n"));
    assert_eq!(json!(parse_definition(&windows_text).unwrap()), json!(parse_definition(DEFINITION).unwrap()));
}

#[test]
fn invalid_definition_error_has_file_line_and_cause() {
    for (original, replacement, line, cause) in [
        ("1.2.3", "1.2", 4, "three numbers"),
        ("npm: acme", "npm: acme, pypi: acme", 6, "exactly one of"),
        ("npm: acme", "npm: 'github:acme/acme'", 6, "a package name"),
        ("npm: acme", "pypi: acme, with: [--no-binary=acme]", 6, "a requirement"),
        ("acme/cli.js", "../cli.js", 7, "inside the package"),
        ("{{prompt}}", "hello", 8, "must contain {{prompt}}"),
        ("{{prompt}}", "{{promt}}", 10, "unknown placeholder {{promt}}"),
        ("~/.acme/", "~/../", 12, "inside `~/`"),
        ("max-requests", "max_requests", 13, "unknown field `max_requests`"),
        ("max-requests: 3", "api: grpc", 13, "chat-completions"),
        ("Skills:(.*)", "Skills:(.*", 15, "unclosed group"),
        ("?<name>", "", 16, "group `(?<name>"),
        ("{{name}}", "{{path}}", 16, "group `(?<path>"),
    ] {
        let message = parse_definition(&DEFINITION.replace(original, replacement)).unwrap_err();
        assert!(message.starts_with(&format!("acme.yaml:{line}: ")) && message.contains(cause), "{message}");
    }
}

#[test]
fn missing_python_error_names_the_version() {
    let definition = parse_definition(&DEFINITION.replace("npm: acme", "pypi: acme, python: '3.999'")).unwrap();
    let message = definition.driver.unwrap().get_package().list_releases().unwrap_err().to_string();
    assert!(message.starts_with("acme needs Python 3.999, and `python3.999` is not on PATH"), "{message}");
}
