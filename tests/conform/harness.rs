//! An isolated environment for each test. Every command is checked to leave no process and no temporary file.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

pub const SKILLSIM: &str = env!("CARGO_BIN_EXE_skillsim");
/// Only a hanging test reaches this timeout.
const HANG_TIMEOUT: Duration = Duration::from_secs(300);
/// A script cannot be run while a fork from another thread has it open for writing.
static FORK_LOCK: Mutex<()> = Mutex::new(());

/// It fails for an adapter that finds no skill, at its first step only.
pub const FOUND: &str = "\
title: A project skill is offered
client: claude-code
tree:
  .claude/skills/deploy: skill
steps:
  - { menu: { deploy: .claude/skills/deploy }, rule: loc-project }
  - { menu: { other: absent }, rule: loc-personal }
";

/// It passes for an adapter that finds no skill.
pub const ABSENT: &str = "\
title: Nothing is offered
client: claude-code
steps:
  - menu: { deploy: absent }
";

pub struct TestEnvironment(TempDir);

pub struct RunningCommand<'m> {
    machine: &'m TestEnvironment,
    child: Child,
    output: TempDir,
    /// What scripts write to descriptor 3. Every descendant inherits it, so it closes when the last of them is gone.
    messages: Receiver<String>,
}

#[derive(Debug)]
pub struct CommandOutput {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    pub script_messages: Vec<String>,
}

impl TestEnvironment {
    /// It has `found.yaml` and `absent.yaml`, and nothing on its PATH.
    pub fn new() -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        ["bin", "tmp", "home"].iter().for_each(|dir| fs::create_dir(machine.resolve_path(dir)).unwrap());
        machine.write("found.yaml", FOUND);
        machine.write("absent.yaml", ABSENT);
        machine
    }

    pub fn resolve_path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.resolve_path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.resolve_path(name)).unwrap()
    }

    pub fn read_json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn edit_json(&self, name: &str, edit: impl FnOnce(&mut Value)) {
        let mut json = self.read_json(name);
        edit(&mut json);
        self.write(name, json.to_string());
    }

    /// Writes the file again as Windows tools do, with a BOM and CRLF.
    pub fn add_bom_and_crlf(&self, name: &str) {
        self.write(name, format!("\u{feff}{}", self.read(name).replace('\n', "\r\n")));
    }

    pub fn list_directory(&self, dir: &str) -> Vec<String> {
        let entries = fs::read_dir(self.resolve_path(dir)).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn write_script(&self, name: &str, body: &str) {
        let _guard = FORK_LOCK.lock().unwrap();
        self.write(name, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{body}\n"));
        fs::set_permissions(self.resolve_path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// An adapter that declares `capabilities`, and runs `answer` for each later request, which is in `$line`.
    pub fn write_adapter(&self, name: &str, capabilities: &str, answer: &str) {
        let capabilities = Value::from_iter(capabilities.split_whitespace());
        let hello_response = format!(r#"{{"protocol":1,"name":"fake","capabilities":{capabilities}}}"#);
        let rest = format!("while read -r line; do\ncase $line in *'\"stop\"'*) exit;; esac\n{answer}\ndone");
        self.write_script(name, &format!("read -r line\necho '{hello_response}'\n{rest}"));
    }

    /// An adapter with a menu, that gives `reply` to everything.
    pub fn write_constant_adapter(&self, name: &str, reply: &str) {
        self.write_adapter(name, "discovery menu", &format!("printf '%s\\n' '{reply}'"));
    }

    /// Starts the program with `arguments` as a shell reads them. `$0` is the program itself.
    pub fn start(&self, arguments: &str) -> RunningCommand<'_> {
        let (output, mut command) = (tempfile::tempdir().unwrap(), Command::new("/bin/sh"));
        command.args(["-c", &format!(r#"exec 3>&1 >"$1/out" 2>"$1/err"; exec "$0" {arguments}"#), SKILLSIM]);
        command.arg(output.path()).current_dir(self.resolve_path("")).env_clear().env("OUTSIDE", "a secret");
        for (name, dir) in [("PATH", "bin"), ("TMPDIR", "tmp"), ("HOME", "home"), ("SKILLSIM_CACHE", "cache")] {
            command.env(name, self.resolve_path(dir));
        }
        let _guard = FORK_LOCK.lock().unwrap();
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let (pipe, (sender, messages)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || pipe.lines().try_for_each(|line| sender.send(line.unwrap())));
        RunningCommand { machine: self, child, output, messages }
    }

    pub fn run(&self, arguments: &str) -> CommandOutput {
        self.start(arguments).wait_for_clean_exit()
    }
}

impl RunningCommand<'_> {
    /// Waits for a script's next line on descriptor 3.
    pub fn wait_for_script_message(&self) -> String {
        self.messages.recv_timeout(HANG_TIMEOUT).expect("no script wrote to descriptor 3")
    }

    pub fn send_signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for the command, and asserts that it left no temporary file.
    pub fn wait_for_clean_exit(self) -> CommandOutput {
        let machine = self.machine;
        let output = self.wait_for_exit();
        assert_eq!(machine.list_directory("tmp"), [""; 0], "temporary files are left");
        output
    }

    /// Waits until the command and all its descendants have exited.
    pub fn wait_for_exit(mut self) -> CommandOutput {
        let mut told = Vec::new();
        loop {
            match self.messages.recv_timeout(HANG_TIMEOUT) {
                Ok(line) => told.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it hangs, or has left a process behind"),
            }
        }
        let code = self.child.wait().unwrap().code();
        let [stdout, stderr] = ["out", "err"].map(|name| fs::read_to_string(self.output.path().join(name)).unwrap());
        CommandOutput { code, stdout, stderr, script_messages: told }
    }
}

impl CommandOutput {
    /// Asserts the exit `code`, and that each of `substrings` is on stderr for code 2 and otherwise on stdout.
    #[track_caller]
    pub fn assert_exit_and_output(&self, code: i32, substrings: &[&str]) -> &Self {
        let text = if code == 2 { &self.stderr } else { &self.stdout };
        assert_eq!(self.code, Some(code), "{self:#?}");
        substrings.iter().for_each(|substring| assert!(text.contains(substring), "no `{substring}` in:\n{text}"));
        self
    }

    #[track_caller]
    pub fn parse_json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:#?}"))
    }
}
