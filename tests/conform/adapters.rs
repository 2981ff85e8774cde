//! Adapters that exit, hang, echo, flood or lie.

use rustix::process::Signal;

use crate::harness::{ABSENT, CommandOutput, TestEnvironment};

const CONFORM: &str = "conform found.yaml --client claude-code";
/// For a test in which a timeout would be the wrong outcome.
const LONG_TIMEOUT: &str = "--timeout 200";

fn run_conform_with_answer(answer: &str) -> CommandOutput {
    let machine = TestEnvironment::new();
    machine.write_adapter("adapter", "discovery menu", answer);
    machine.run(&format!("{CONFORM} {LONG_TIMEOUT} -- ./adapter"))
}

fn run_conform_with_script(script: &str) -> CommandOutput {
    let machine = TestEnvironment::new();
    machine.write_script("adapter", script);
    machine.run(&format!("{CONFORM} {LONG_TIMEOUT} -- ./adapter"))
}

#[test]
fn correct_adapter_passes() {
    TestEnvironment::new()
        .run(&format!("{CONFORM} {LONG_TIMEOUT} -- $0 adapter"))
        .assert_exit_and_output(0, &["1 pass"]);
}

#[test]
fn exit_is_error_with_status_and_stderr() {
    run_conform_with_script("exit 0").assert_exit_and_output(1, &["1 error", "at hello", "without a reply"]);
    run_conform_with_answer("echo out of luck >&2; exit 7")
        .assert_exit_and_output(1, &["1 error", "at start", "status: 7", "out of luck"]);
    run_conform_with_answer("case $line in *look*) kill -KILL $$;; esac; echo {}")
        .assert_exit_and_output(1, &["1 error", "at step 1", "SIGKILL"]);
    run_conform_with_answer(r#"echo '{"error":"no disk"}'"#)
        .assert_exit_and_output(1, &["1 error", "the adapter says: no disk"]);
}

#[test]
fn hanging_adapter_is_killed_with_its_children() {
    let machine = TestEnvironment::new();
    machine.write_script("mute", "trap '' TERM INT HUP; sleep 1000 & sleep 1000");
    machine
        .run(&format!("{CONFORM} --timeout 0.2 -- ./mute"))
        .assert_exit_and_output(1, &["1 error", "no reply within 200ms"]);
}

#[test]
fn repeated_timeouts_skip_remaining_scenarios() {
    let machine = TestEnvironment::new();
    (0..20).for_each(|number| machine.write(&format!("{number}.yaml"), ABSENT));
    machine.write_adapter("adapter", "discovery menu", "echo asked >&3; sleep 1000");
    let output = machine.run("conform . -j 1 --timeout 0.5 --client claude-code -- ./adapter");
    assert!(output.assert_exit_and_output(1, &["22 error"]).script_messages.len() <= 5, "{output:?}");
}

#[test]
fn adapter_that_ignores_stop_is_evaluated_and_killed() {
    let machine = TestEnvironment::new();
    machine.write_script("adapter", &format!("{} adapter; sleep 1000", crate::harness::SKILLSIM));
    machine.run(&format!("{CONFORM} {LONG_TIMEOUT} -- ./adapter")).assert_exit_and_output(0, &["1 pass"]);
}

#[test]
fn echoed_request_is_error() {
    run_conform_with_script("exec cat").assert_exit_and_output(1, &["1 error", "at hello", "unknown field `op`"]);
    run_conform_with_answer(r#"printf '%s\n' "$line""#)
        .assert_exit_and_output(1, &["1 error", "at start", "unknown field `op`"]);
}

#[test]
fn malformed_reply_is_error() {
    for (answer, cause) in [
        ("echo", "not a JSON object"),
        ("echo []", "not a JSON object"),
        ("echo null", "not a JSON object"),
        (r#"echo '{"menu":"deploy"}'"#, "expected a sequence"),
        (r#"echo '{"menus":[]}'"#, "unknown field `menus`"),
        (r#"echo '{} {}'"#, "trailing characters"),
        (r"printf '\377\n'", "not UTF-8"),
    ] {
        run_conform_with_answer(answer).assert_exit_and_output(1, &["1 error", cause]);
    }
    let run_with_hello_response =
        |rest: &str| run_conform_with_script(&format!(r#"echo '{{"name":"x",{rest}}}'; read -r line"#));
    run_with_hello_response(r#""protocol":2,"capabilities":[]"#)
        .assert_exit_and_output(1, &["1 error", "speaks protocol 2"]);
    run_with_hello_response(r#""protocol":1,"capabilities":["flying"]"#)
        .assert_exit_and_output(1, &["1 error", "unknown variant `flying`"]);
}

#[test]
fn replies_may_have_a_bom_and_crlf() {
    run_conform_with_answer(r"printf '\357\273\277{}\r\n'").assert_exit_and_output(1, &["1 fail", "0 error"]);
}

#[test]
fn stdout_size_is_limited() {
    run_conform_with_answer("exec yes noise").assert_exit_and_output(1, &["1 error", "not a JSON object"]);
    run_conform_with_answer("exec yes {}").assert_exit_and_output(1, &["1 fail"]);
    run_conform_with_answer("exec cat /dev/zero")
        .assert_exit_and_output(1, &["1 error", "longer than the limit of 64 MiB"]);
    let entries = r#"yes '{"name":"deploy"},' | head -n 50000 | tr -d '\n'"#;
    let output = run_conform_with_answer(&format!(r#"printf '{{"menu":['; {entries}; echo '{{"name":"deploy"}}]}}'"#));
    assert!(output.assert_exit_and_output(1, &["1 error", "far more than the scenario's files"]).stdout.len() < 1000);
}

#[test]
fn large_stderr_does_not_block_and_is_truncated() {
    let flood = "yes noise | head -n 500000 >&2";
    run_conform_with_answer(&format!("{flood}; echo {{}}")).assert_exit_and_output(1, &["1 fail", "0 error"]);
    let output = run_conform_with_answer(&format!("{flood}; exit 1"));
    assert!(output.assert_exit_and_output(1, &["1 error", "noise"]).stdout.len() < 4000);
}

#[test]
fn wrong_entries_fail() {
    let menu = |entries: &str| run_conform_with_answer(&format!(r#"echo '{{"menu":[{entries}]}}'"#));
    menu("").assert_exit_and_output(1, &["1 fail", "seen:     nothing"]);
    menu(r#"{"name":"deploy"}"#).assert_exit_and_output(1, &["1 fail"]);
    menu(r#"{"name":"deploy","description":"about-00000000"}"#).assert_exit_and_output(1, &["1 fail"]);
    menu(r#"{"name":"deploy","path":"/somewhere/else"}"#).assert_exit_and_output(1, &["1 fail"]);
}

#[test]
fn control_characters_in_stderr_are_escaped() {
    let output = run_conform_with_answer(r"printf '\033]0;title\007\033[2J' >&2; exit 1");
    assert!(!output.assert_exit_and_output(1, &[r"\u{1b}]0;title"]).stdout.contains(['\x1b', '\x07']));
}

#[test]
fn interrupt_leaves_no_process_directory_or_file() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let machine = TestEnvironment::new();
        machine.write_adapter(
            "adapter",
            "discovery menu",
            "trap '' TERM INT HUP; sleep 1000 & echo busy >&3; sleep 1000",
        );
        let files = "--save run.json --write-baseline known.json --record trace.json";
        let running =
            machine.start(&format!("conform . -j 2 {files} {LONG_TIMEOUT} --client claude-code -- ./adapter"));
        running.wait_for_script_message();
        assert!(!machine.list_directory("tmp").is_empty());
        running.send_signal(signal);
        assert_eq!(running.wait_for_clean_exit().assert_exit_and_output(130, &[]).stdout, "");
        assert!(machine.list_directory("").iter().all(|name| !name.ends_with(".json")));
    }
}
