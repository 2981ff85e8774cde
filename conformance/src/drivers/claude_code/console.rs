//! The client's two interfaces: the JSON stream of `--print` mode, and the interactive terminal.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::parse::parse_menu;
use crate::drivers::stub::Stub;
use crate::drivers::terminal::Terminal;
use crate::drivers::{CLIENT_TIMEOUT, Result};
use crate::process::Child;
use crate::protocol::Entry;

/// A dialog ignores input for this long after it opens.
const DIALOG_INPUT_DELAY: Duration = Duration::from_millis(700);
/// A key within this many ticks of Escape is parsed as part of an escape sequence.
const ESCAPE_IDLE_TICKS: usize = 12;
/// A second Escape within this interval would clear the input line.
const DOUBLE_ESCAPE_INTERVAL: Duration = Duration::from_secs(1);
const MAX_DIALOG_COUNT: usize = 3;
const EXIT_TIMEOUT: Duration = Duration::from_secs(5);

pub trait Console {
    /// Sends `text` and waits until the client has processed it. If `expects_request`, it must reach the stub server.
    fn send_message(&mut self, text: &str, stub: &Stub, expects_request: bool) -> Result<()>;

    /// Accepts the dialog that the last command opened.
    fn confirm_dialog(&mut self) -> Result<()> {
        Ok(())
    }

    fn get_menu(&mut self) -> Result<Vec<Entry>> {
        Ok(Vec::new())
    }

    /// Waits until the client has been idle for `idle_time` (returns false) or reports changed skills (returns true).
    fn wait_idle_for(&mut self, idle_time: Duration) -> Result<bool>;

    /// Lets the client save its state and exit.
    fn shutdown(&mut self) -> Result<()>;
}

pub struct StreamConsole {
    child: Child,
    /// The skill names in the last turn's `init` message.
    skill_names: Value,
    approves_skills: bool,
    last_request_id: usize,
}

impl StreamConsole {
    pub fn spawn(command: &mut Command, approves_skills: bool, sdk_skills: Option<&[String]>) -> Result<Self> {
        command.args(["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]);
        command.args(["--no-session-persistence", "--permission-prompt-tool", "stdio"]);
        let mut stream = Self {
            child: Child::spawn_attached(command)?,
            skill_names: Value::Null,
            approves_skills,
            last_request_id: 0,
        };
        if let Some(skills) = sdk_skills {
            stream.send_control_request(json!({ "subtype": "initialize", "skills": skills }))?;
        }
        Ok(stream)
    }

    fn send_control_request(&mut self, request: Value) -> Result<Value> {
        self.last_request_id += 1;
        self.child.send_line(
            json!({ "type": "control_request", "request_id": self.last_request_id.to_string(), "request": request })
                .to_string(),
        );
        Ok(self.read_until("control_response")?["response"]["response"].take())
    }

    fn read_until(&mut self, message_type: &str) -> Result<Value> {
        loop {
            let mut line: Value = serde_json::from_str(&self.child.read_line(CLIENT_TIMEOUT)?).unwrap_or_default();
            if line["type"] == message_type {
                return Ok(line);
            } else if line["subtype"] == "init" {
                self.skill_names = line["skills"].take();
            } else if line["request"]["subtype"] == "can_use_tool" {
                self.respond_to_permission_request(&line);
            }
        }
    }

    fn respond_to_permission_request(&self, message: &Value) {
        let tool = &message["request"]["tool_name"];
        let decision = match tool == "Bash" || tool == "Skill" && !self.approves_skills {
            true => json!({ "behavior": "deny", "message": "not approved" }),
            false => json!({ "behavior": "allow", "updatedInput": message["request"]["input"] }),
        };
        let response = json!({ "subtype": "success", "request_id": message["request_id"], "response": decision });
        self.child.send_line(json!({ "type": "control_response", "response": response }).to_string());
    }
}

impl Console for StreamConsole {
    fn send_message(&mut self, text: &str, _: &Stub, _: bool) -> Result<()> {
        self.child.send_line(json!({ "type": "user", "message": { "role": "user", "content": text } }).to_string());
        self.read_until("result").map(drop)
    }

    fn get_menu(&mut self) -> Result<Vec<Entry>> {
        let response = self.send_control_request(json!({ "subtype": "initialize" }))?;
        Ok(parse_menu(&response["commands"], &self.skill_names))
    }

    fn wait_idle_for(&mut self, idle_time: Duration) -> Result<bool> {
        Ok(self.child.wait_idle_for(idle_time, |line| line.contains("commands_changed"))?)
    }

    fn shutdown(&mut self) -> Result<()> {
        self.child.wait_for_exit(EXIT_TIMEOUT)?;
        Ok(())
    }
}

pub struct InteractiveConsole {
    terminal: Terminal,
    last_escape: Option<Instant>,
}

impl InteractiveConsole {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        // Approval dialogs are slow, so the tools that a user would approve are allowed in advance.
        let mut terminal = Terminal::spawn(command.args(["--allowedTools", "Read,Write,Skill,Agent"]))?;
        terminal.wait_until(|output| output.contains('❯'))?;
        terminal.wait_until_idle(15)?;
        Ok(Self { terminal, last_escape: None })
    }
}

impl Console for InteractiveConsole {
    fn send_message(&mut self, text: &str, stub: &Stub, expects_request: bool) -> Result<()> {
        self.terminal.paste_text(text)?;
        self.terminal.wait_until_idle(2)?;
        if text.starts_with('/') && !text.contains(' ') {
            // Escape closes the completion menu, which would expand a prefix to a longer command name.
            self.last_escape.inspect(|last| std::thread::sleep(DOUBLE_ESCAPE_INTERVAL.saturating_sub(last.elapsed())));
            self.terminal.send_keys("\x1b")?;
            self.terminal.wait_until_idle(ESCAPE_IDLE_TICKS)?;
            self.last_escape = Some(Instant::now());
        }
        self.terminal.send_keys("\r")?;
        self.terminal.wait_for_output()?;
        if expects_request {
            self.terminal.wait_until(|_| stub.count_requests() > 0)?;
        }
        self.terminal.wait_until_idle(if expects_request { 5 } else { 10 })?;
        // Managed settings can override `--allowedTools`, and the client then opens an approval dialog.
        for _ in 0..MAX_DIALOG_COUNT {
            if stub.awaits_tool_result() {
                self.confirm_dialog()?;
            }
        }
        Ok(())
    }

    fn confirm_dialog(&mut self) -> Result<()> {
        self.terminal.wait_idle_for(DIALOG_INPUT_DELAY)?;
        self.terminal.send_keys("\r")?;
        self.terminal.wait_until_idle(10)
    }

    fn wait_idle_for(&mut self, idle_time: Duration) -> Result<bool> {
        self.terminal.wait_idle_for(idle_time).map(|()| false)
    }

    fn shutdown(&mut self) -> Result<()> {
        self.terminal.submit_text("/exit", 2)?;
        self.terminal.drain_output_for(EXIT_TIMEOUT);
        Ok(())
    }
}
