//! Installing and launching a real client, with fakes for npm, bubblewrap and the client.

use rustix::process::{Pid, Signal, kill_process};
use skillsim_conformance::install::get_npm_platform;

use crate::harness::{ABSENT, TestEnvironment};

const CONFORM: &str = "conform found.yaml --client claude-code@2.1.358 --timeout 200";

/// The fake npm writes its process id to descriptor 3, waits for the file `go`, and installs a client that exits at once.
fn create_machine_with_npm() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.write_script("client", "echo the fake client ran >&2");
    let script = r#"
        for specifier; do :; done
        package=node_modules/${specifier%@*}
        mkdir -p "$package" && echo $$ > "$package/by-$$" && echo $$ >&3
        until [ -e "$HOME/../go" ]; do sleep 0.05; done
        cp "$HOME/../client" "$package/claude""#;
    machine.write_script("bin/npm", script);
    machine
}

/// Returns the names of the complete and partial installations in the cache.
fn list_installations(machine: &TestEnvironment) -> Vec<String> {
    machine.list_directory("cache").into_iter().filter(|name| name.contains('@') && !name.ends_with(".lock")).collect()
}

#[test]
fn missing_npm_error_names_the_package_to_install() {
    TestEnvironment::new()
        .run(&format!("{CONFORM} --no-sandbox"))
        .assert_exit_and_output(2, &["npm is not on PATH", "Install Node.js"]);
}

#[test]
fn broken_bubblewrap_prevents_install_and_launch() {
    let machine = create_machine_with_npm();
    machine.write_script("own", "echo ran >&3");
    let assert_all_fail_with = |expected_substrings: &[&str]| {
        for subject in ["", "--exe own", "--sandbox-with own -- ./own"] {
            assert_eq!(
                machine
                    .run(&format!("{CONFORM} {subject}"))
                    .assert_exit_and_output(2, expected_substrings)
                    .script_messages,
                [""; 0]
            );
        }
    };
    assert_all_fail_with(&["`bwrap`) is not on PATH", "apt-get install bubblewrap"]);
    machine.write_script("bin/bwrap", "echo 'bwrap: No permissions to create new namespace' >&2; exit 1");
    assert_all_fail_with(&["bubblewrap does not work here", "No permissions", "user namespaces"]);
}

#[test]
fn mount_that_hides_the_fixture_is_rejected() {
    TestEnvironment::new()
        .run(&format!("{CONFORM} --sandbox-with / -- true"))
        .assert_exit_and_output(2, &["/ cannot be mounted in the sandbox"]);
}

#[test]
fn client_on_path_is_never_run() {
    let machine = TestEnvironment::new();
    machine.write_script("bin/claude", "echo ran >&3");
    assert_eq!(
        machine.run(&format!("{CONFORM} --no-sandbox")).assert_exit_and_output(2, &["npm"]).script_messages,
        [""; 0]
    );
}

#[test]
fn failed_install_reports_stderr_and_cleans_up() {
    let machine = TestEnvironment::new();
    machine.write_script("bin/npm", "mkdir node_modules; echo 'npm error 404' >&2; exit 1");
    machine.run(&format!("{CONFORM} --no-sandbox")).assert_exit_and_output(2, &["could not install", "npm error 404"]);
    assert_eq!(list_installations(&machine), [""; 0]);
}

#[test]
fn unwritable_cache_error_names_the_path() {
    let machine = create_machine_with_npm();
    machine.write("go", "");
    // File permissions do not restrict root, so each path is blocked by an entry of the wrong type.
    let lock_file = "cache/anthropic-ai+claude-code-{platform}@2.1.358.lock".replace("{platform}", &get_npm_platform());
    std::fs::create_dir_all(machine.resolve_path(&lock_file)).unwrap();
    machine.write("cache/unpacked", "");
    for (arguments, path) in [("", &*lock_file), ("--exe client", "cache/unpacked/claude-code@2.1.358")] {
        let expected = format!("cannot write {}: ", machine.resolve_path(path).display());
        machine
            .run(&format!("{CONFORM} --no-sandbox {arguments}"))
            .assert_exit_and_output(2, &[&expected, "SKILLSIM_CACHE"]);
    }
}

#[test]
fn interrupted_install_cleans_up_and_can_be_retried() {
    let machine = create_machine_with_npm();
    let running = machine.start(&format!("{CONFORM} --no-sandbox"));
    running.wait_for_script_message();
    running.send_signal(Signal::INT);
    running.wait_for_clean_exit().assert_exit_and_output(130, &[]);
    assert_eq!(list_installations(&machine), [""; 0]);

    machine.write("go", "");
    assert_eq!(
        machine
            .run(&format!("{CONFORM} --no-sandbox"))
            .assert_exit_and_output(1, &["the fake client ran"])
            .script_messages
            .len(),
        1
    );
    assert_eq!(
        machine
            .run(&format!("{CONFORM} --no-sandbox"))
            .assert_exit_and_output(1, &["the fake client ran"])
            .script_messages
            .len(),
        0
    );
}

#[test]
fn partial_directory_of_killed_install_is_never_used() {
    let machine = create_machine_with_npm();
    let running = machine.start(&format!("{CONFORM} --no-sandbox"));
    let npm = Pid::from_raw(running.wait_for_script_message().parse().unwrap()).unwrap();
    running.send_signal(Signal::KILL);
    let leftovers = list_installations(&machine);
    assert!(leftovers[0].contains(".partial"), "{leftovers:?}");

    // The first npm is still running, so the second must get another directory.
    let second = machine.start(&format!("{CONFORM} --no-sandbox"));
    second.wait_for_script_message();
    assert!(list_installations(&machine).len() == 1 && list_installations(&machine) != leftovers);
    kill_process(npm, Signal::KILL).unwrap();
    assert_eq!(running.wait_for_clean_exit().code, None);
    machine.write("go", "");
    second.wait_for_clean_exit().assert_exit_and_output(1, &["the fake client ran"]);
    assert!(matches!(list_installations(&machine).as_slice(), [one] if one.ends_with("@2.1.358")));
}

#[test]
fn concurrent_runs_install_once() {
    let (machine, other) = (create_machine_with_npm(), TestEnvironment::new());
    std::os::unix::fs::symlink(machine.resolve_path("cache"), other.resolve_path("cache")).unwrap();
    other.write_script("bin/npm", "echo a second install >&3; exit 1");
    let first = machine.start(&format!("{CONFORM} --no-sandbox"));
    first.wait_for_script_message();
    // The third run gives the second time to reach the lock while the first holds it.
    let second = other.start(&format!("{CONFORM} --no-sandbox"));
    TestEnvironment::new().run("conform found.yaml").assert_exit_and_output(0, &[]);
    machine.write("go", "");
    for running in [first, second] {
        assert_eq!(
            running.wait_for_clean_exit().assert_exit_and_output(1, &["the fake client ran"]).script_messages,
            [""; 0]
        );
    }
}

#[test]
fn unsandboxed_client_gets_private_home_and_empty_environment() {
    let machine = TestEnvironment::new();
    machine.write_script("client", r#"{ echo "CWD=$PWD"; env; } >&3"#);
    let ended = machine.run(&format!("{CONFORM} --no-sandbox --exe client"));
    let value = |name: &str| ended.script_messages.iter().find_map(|line| line.strip_prefix(&format!("{name}=")));
    for (name, suffix) in [("HOME", "/home/user"), ("CWD", "/repo"), ("TMPDIR", "/tmp")] {
        let root = value(name).and_then(|path| path.strip_suffix(suffix)).unwrap_or_else(|| panic!("{ended:#?}"));
        assert_eq!(std::path::Path::new(root).parent(), Some(&*machine.resolve_path("tmp")));
    }
    assert_eq!((value("OUTSIDE"), value("SKILLSIM_CACHE")), (None, None));
    assert_eq!(value("ANTHROPIC_API_KEY"), Some("dummy"));
    assert!(value("ANTHROPIC_BASE_URL").unwrap().starts_with("http://127.0.0.1:"));
    assert_eq!(machine.list_directory("home"), [""; 0]);
}

#[test]
fn unsandboxed_scenario_with_system_directory_is_unsupported() {
    let machine = TestEnvironment::new();
    machine.write_script("client", "echo ran >&3");
    machine
        .write("system.yaml", ABSENT.replace("steps:", "tree: { /etc/claude-code/.claude/skills/a: skill }\nsteps:"));
    let ended = machine.run("conform system.yaml --client claude-code --no-sandbox --exe client --format json");
    assert_eq!(
        ended.assert_exit_and_output(2, &["nothing was evaluated"]).parse_json()["results"][0]["missing"][0],
        "system-root"
    );
    assert_eq!(ended.script_messages, [""; 0]);
}

#[test]
fn launch_env_cannot_leave_the_fixture_or_bypass_the_stub() {
    let machine = TestEnvironment::new();
    machine.write_script("client", "echo ran >&3");
    let home = machine.resolve_path("home").display().to_string();
    for (variable, cause) in [
        (format!("CLAUDE_CONFIG_DIR: '{home}'"), "is outside the fixture root"),
        ("CLAUDE_CONFIG_DIR: '{{root}}/../../home'".to_owned(), "is outside the fixture root"),
        (format!("HOME: '{home}'"), "not a variable that the driver passes"),
        ("ANTHROPIC_BASE_URL: elsewhere".to_owned(), "not a variable that the driver passes"),
    ] {
        machine.write("found.yaml", format!("launch: {{ env: {{ {variable} }} }}\n{ABSENT}"));
        assert_eq!(
            machine
                .run(&format!("{CONFORM} --no-sandbox --exe client"))
                .assert_exit_and_output(1, &[cause])
                .script_messages,
            [""; 0]
        );
        assert_eq!(machine.list_directory("home"), [""; 0]);
    }
}

#[test]
fn interrupt_terminates_driver_and_client() {
    let machine = TestEnvironment::new();
    machine.write_script("client", "trap '' TERM INT HUP; echo busy >&3; sleep 1000");
    let running = machine.start(&format!("{CONFORM} --no-sandbox --exe client"));
    running.wait_for_script_message();
    running.send_signal(Signal::INT);
    running.wait_for_clean_exit().assert_exit_and_output(130, &[]);
}
