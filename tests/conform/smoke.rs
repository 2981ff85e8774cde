//! The smoke check names each usual mistake.

use skillsim_model::Client;

use crate::harness::{CommandOutput, TestEnvironment};

/// Sets `$about` to the description in the first of `skill_files`.
pub const READ_DESCRIPTION: &str = r#"case $line in *'"skill_files":["'*)
    file=${line#*'"skill_files":["'}; about=$(sed -n 's/^description: //p' "${file%%\"*}");; esac"#;
const LOADED: &str = r#"printf '{"loaded":[{"name":"greet","description":"%s"}]}\n' "$about""#;

fn run_smoke(capabilities: &str, answer: &str) -> CommandOutput {
    let machine = TestEnvironment::new();
    machine.write_adapter("adapter", capabilities, &format!("{READ_DESCRIPTION}\n{answer}"));
    machine.run("smoke --timeout 200 --client claude-code -- ./adapter")
}

#[test]
fn model_of_every_client_passes() {
    for id in Client::list_all().map(|client| client.id) {
        let output =
            TestEnvironment::new().run(&format!("smoke --timeout 200 --client {id} -- $0 adapter --model {id}"));
        output.assert_exit_and_output(
            0,
            &["ok    listing", "ok    ran", "ok    event restart", "ok    stop", "will evaluate"],
        );
    }
}

#[test]
fn correct_library_gets_capability_suggestions() {
    run_smoke("parsing", LOADED).assert_exit_and_output(0, &["ok    loaded", "will evaluate", "discovery (+"]);
}

#[test]
fn invalid_reply_gets_hint() {
    run_smoke("parsing", "echo Loading skills").assert_exit_and_output(1, &["wrong start", "Send logs to stderr"]);
    run_smoke("parsing", "echo {; echo }").assert_exit_and_output(1, &["wrong start", "do not indent"]);
    run_smoke("parsing", r#"printf '%s\n' "$line""#).assert_exit_and_output(1, &["wrong start", "echoed"]);
    run_smoke("parsing", r#"echo '{"skills":[]}'"#)
        .assert_exit_and_output(1, &["unknown field `skills`", "`loaded`", "schema protocol"]);
    run_smoke("parsing", "echo {}; exit")
        .assert_exit_and_output(1, &["ok    start", "wrong event look", "until `stop`"]);
    let machine = TestEnvironment::new();
    machine.write_script("adapter", "printf {}; sleep 1000");
    machine
        .run("smoke --timeout 0.2 --client claude-code -- ./adapter")
        .assert_exit_and_output(1, &["wrong hello", "flush"]);
}

#[test]
fn each_content_error_has_its_own_message() {
    run_smoke("parsing", "echo {}")
        .assert_exit_and_output(1, &["wrong loaded", "every reply must contain all the skills"]);
    run_smoke("parsing", &LOADED.replace("greet", "/greet"))
        .assert_exit_and_output(1, &["no entry has the `name` greet"]);
    run_smoke("parsing", &LOADED.replace("$about", "Says hello"))
        .assert_exit_and_output(1, &["must be the file's own"]);
    run_smoke("parsing type", LOADED)
        .assert_exit_and_output(1, &["ok    loaded", "wrong ran", "must contain the body"]);
    run_smoke("parsing type", &LOADED.replace("]}", r#"],"ran":["x"]}"#))
        .assert_exit_and_output(1, &["wrong ran, afterwards"]);
}

#[test]
fn capabilities_must_fit_the_replies() {
    run_smoke("", LOADED).assert_exit_and_output(1, &["wrong capabilities", "declare one of"]);
    run_smoke("parsing", &LOADED.replace("loaded", "menu"))
        .assert_exit_and_output(1, &["wrong menu", "does not fit the capabilities"]);
    run_smoke("parsing listing", LOADED).assert_exit_and_output(1, &["wrong loaded", "wrong listing"]);
    let only_looks = format!("case $line in *reload*) echo '{{\"error\":\"how?\"}}';; *) {LOADED};; esac");
    run_smoke("parsing reload", &only_looks).assert_exit_and_output(1, &["wrong event reload", "how?"]);
}

#[test]
fn extra_reply_line_is_reported() {
    run_smoke("parsing", &format!("{LOADED}; {LOADED}")).assert_exit_and_output(1, &["wrong stop", "a line too many"]);
}

#[test]
fn missing_adapter_is_usage_error() {
    TestEnvironment::new().run("smoke --client claude-code").assert_exit_and_output(2, &["-- COMMAND"]);
}
