//! `export` writes files and patterns that agree with each other.

use regex::Regex;

use crate::harness::TestEnvironment;

#[test]
fn exported_patterns_match_the_exported_files() {
    let environment = TestEnvironment::new();
    assert_eq!(environment.run("export suite --client agentskills").code, Some(0));
    let is_match = |scenario: &str, step_index: usize, skill: &str, extract_text: fn(&str) -> &str| {
        let expected = environment.read_json(&format!("suite/agentskills/{scenario}/expected.json"));
        let root = expected["skills_root"].as_str().unwrap();
        let file = environment.read(&format!("suite/agentskills/{scenario}/{root}/{skill}/SKILL.md"));
        let pattern = expected["steps"][step_index]["checks"][0]["patterns"][0][0].as_str().unwrap();
        Regex::new(pattern).unwrap().is_match(extract_text(&file))
    };
    let read_description: fn(&str) -> &str =
        |file| file.lines().find_map(|line| line.strip_prefix("description:")).unwrap();
    assert!(is_match("scan/several", 0, "deploy", read_description));
    assert!(!is_match("scan/several", 0, "review", read_description));
    assert!(is_match("limits/description-characters", 0, "deploy", read_description));
    assert!(is_match("activation/called-literal-body", 0, "deploy", |file| file));
    assert!(!is_match("activation/called-literal-body", 0, "deploy", |file| file.split("R&D").next().unwrap()));

    let [before, after] = ["root", "step-1"].map(|files| {
        environment.read(&format!("suite/agentskills/activation/edited/{files}/repo/.agents/skills/deploy/SKILL.md"))
    });
    assert_ne!(before, after);
}

#[test]
fn directory_that_is_not_empty_is_refused() {
    let environment = TestEnvironment::new();
    let output = environment.run("export .");
    assert!(output.code == Some(2) && output.stderr.contains("not empty"), "{output:?}");
}
