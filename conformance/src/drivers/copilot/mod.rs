//! The driver for Copilot CLI. It uses the interactive mode, because the other modes ignore `settings.json`.

mod interface;
mod parse;

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skillsim_model::Event;

use self::interface::Interface;
use super::launch::{AllowedVariables, get_config_directory, read_json, trust_dummy_certificate};
use super::rpc::RpcClient;
use super::session::{ClientSession, create_adapter};
use super::stub::{ApiDialect, Stub, ToolCall};
use super::{DUMMY_KEY, Driver, DriverError, Installation, PROBE_MESSAGE, Result};
use crate::capability::{Capabilities, Capability};
use crate::protocol::{Hello, Report, Start};

pub static DRIVER: Driver = Driver {
    client_id: "copilot",
    package: |platform| format!("@github/copilot-{platform}"),
    executable: |platform| format!("@github/copilot-{platform}/copilot"),
    create_adapter: |installation| create_adapter::<Session>((), installation),
};

const CONFIG_VARIABLE: &str = "COPILOT_HOME";
const LLM_VARIABLE: &str = "COPILOT_MODEL";
const ALLOWED_VARIABLES: AllowedVariables = AllowedVariables {
    paths: &[CONFIG_VARIABLE],
    values: &[LLM_VARIABLE, "COPILOT_SKILLS_DIRS", "COPILOT_PLUGIN_DIR_ONLY", "SKILL_CHAR_BUDGET"],
};
/// The LLM of a session whose settings select none.
const FALLBACK_LLM: &str = "stub";
/// The JSON pointer to the type of a session event in a notification.
const EVENT_TYPE: &str = "/params/event/type";
/// The idle ticks after which a slash command that starts no turn is complete.
const COMMAND_IDLE_TICKS: usize = 6;
const PASTE_IDLE_TICKS: usize = 2;
/// The client has no file watcher. The delay is long enough to detect one in a later release.
const WATCHER_DELAY: Duration = Duration::from_secs(3);

struct Session {
    client: RpcClient<Interface>,
    stub: Stub,
    /// The id of the foreground session.
    session_id: Value,
    /// The state after the last event.
    last_report: Report,
}

impl ClientSession for Session {
    type Config = ();

    fn get_capabilities(_: &(), _: &Hello) -> Capabilities {
        use Capability::*;
        // The client reads managed settings only if root owns them, and the sandbox has no root.
        Capability::get_all_except(&[Agents, Instructions, Shell, SystemRoot, Account, Platforms, IgnoreCase])
    }

    fn launch(_: &(), installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let stub = Stub::start(ApiDialect::ChatCompletions)?;
        let client = RpcClient::new(Interface::spawn(&mut build_command(installation, start, &stub)?)?);
        let mut session = Self { client, stub, session_id: Value::Null, last_report: Report::default() };
        session.attach_to_new_session()?;
        let report = session.observe_state()?;
        Ok((session, report))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        let call_tool = |name, input| Some(ToolCall::new(name, input));
        let (text, call) = match event {
            // A turn is expensive, and the state has not changed since the last one.
            Event::Look => return Ok(self.last_report.clone()),
            Event::Changed { .. } => {
                self.client.transport.terminal.drain_output_for(WATCHER_DELAY);
                return self.observe_state();
            }
            Event::Read { path } => ("read it".into(), call_tool("view", json!({ "path": path }))),
            Event::Write { path } => {
                ("write it".into(), call_tool("create", json!({ "path": path, "file_text": "new\n" })))
            }
            Event::Search { path } => {
                ("search it".into(), call_tool("grep", json!({ "paths": path, "pattern": "needle" })))
            }
            Event::Mention { path } => (format!("see @{path} first"), None),
            Event::Reload => ("/skills reload".into(), None),
            Event::Cd { path } => (format!("/cwd {path}"), None),
            Event::AddDir { path } => (format!("/add-dir {path}"), None),
            Event::Clear => ("/clear".into(), None),
            Event::Compact => ("/compact".into(), None),
            Event::Turn { text, call, shell: None } => {
                (text.clone(), call.as_ref().and_then(|call| call_tool("skill", json!({ "skill": call.name }))))
            }
            other => return Err(DriverError::UnsupportedEvent(other.clone())),
        };
        let request = self.send_message(&text, call)?;
        if *event == Event::Clear {
            self.attach_to_new_session()?;
        }
        match request.filter(|_| matches!(event, Event::Turn { .. })) {
            Some(request) => self.build_report(&request),
            None => Ok(Report { ran: Vec::new(), ..self.observe_state()? }),
        }
    }
}

fn build_command(installation: &Installation, start: &Start, stub: &Stub) -> Result<Command> {
    if start.options.untrusted {
        let reason = "Copilot's interactive mode does not start in an untrusted directory";
        return Err(DriverError::UnsupportedOption { option: "untrusted", reason });
    }
    let mut command = installation.build_command(start, &ALLOWED_VARIABLES)?;
    trust_dummy_certificate(&mut command, start)?;
    command.env("COPILOT_CACHE_HOME", &installation.unpack_directory);
    // A custom provider requires `COPILOT_MODEL`, which overrides the `model` setting.
    let settings = read_json(&get_config_directory(start, CONFIG_VARIABLE, ".copilot").join("settings.json"));
    let llm = start
        .options
        .llm
        .as_deref()
        .or(start.options.get_variable(LLM_VARIABLE))
        .or(settings["model"].as_str())
        .unwrap_or(FALLBACK_LLM);
    command.env("COPILOT_OFFLINE", "true").env("COPILOT_AUTO_UPDATE", "false").env(LLM_VARIABLE, llm);
    command.env("COPILOT_PROVIDER_BASE_URL", format!("{}/v1", stub.url)).env("COPILOT_PROVIDER_API_KEY", DUMMY_KEY);
    // `COPILOT_ALLOW_ALL` also trusts the directory. Only the tool calls that the driver scripts are ever made.
    command.env("COPILOT_ALLOW_ALL", "true");
    command.args(["--screen-reader", "--allow-all-tools", "--allow-all-paths", "--disable-client-telemetry"]);
    command.args(["--stream", "off", "--log-level", "none"]);
    command.args(start.options.add_dirs.iter().flat_map(|directory| ["--add-dir", directory]));
    command.args(start.options.plugin_dirs.iter().flat_map(|directory| ["--plugin-dir", directory]));
    Ok(command)
}

impl Session {
    /// Waits until the foreground session differs from `session_id` and has loaded, and subscribes to its events.
    fn attach_to_new_session(&mut self) -> Result<()> {
        loop {
            self.client.transport.terminal.wait_until_idle(COMMAND_IDLE_TICKS)?;
            let id = self.client.send_request("session.getForeground", json!({}))?["sessionId"].take();
            if id.is_string() && id != self.session_id {
                self.client.send_request("session.resume", json!({ "sessionId": id, "disableResume": true }))?;
                (self.session_id, self.last_report) = (id, Report::default());
                return self.client.transport.terminal.wait_until_idle(COMMAND_IDLE_TICKS);
            }
        }
    }

    /// Types `text` at the terminal, and returns the last request that it caused.
    fn send_message(&mut self, text: &str, call: Option<ToolCall>) -> Result<Option<Value>> {
        self.stub.begin_turn(call);
        self.client.pending_notifications.clear();
        let terminal = &mut self.client.transport.terminal;
        terminal.submit_text(text, PASTE_IDLE_TICKS)?;
        terminal.wait_for_output()?;
        let is_command = text.trim_start().starts_with('/');
        if is_command {
            terminal.wait_until_idle(COMMAND_IDLE_TICKS)?;
        }
        let starts_turn = |message: &Value| message.pointer(EVENT_TYPE).is_some_and(|kind| kind == "user.message");
        if !is_command || self.client.poll_notification(Instant::now(), starts_turn)? {
            self.client.wait_for_notification(EVENT_TYPE, "session.idle")?;
        }
        Ok(self.stub.take_requests().pop())
    }

    fn observe_state(&mut self) -> Result<Report> {
        self.stub.begin_turn([]);
        self.client.send_request("session.send", json!({ "sessionId": self.session_id, "prompt": PROBE_MESSAGE }))?;
        self.client.wait_for_notification(EVENT_TYPE, "user.message")?;
        self.client.wait_for_notification(EVENT_TYPE, "session.idle")?;
        let request = self.stub.take_last_request()?;
        self.build_report(&request)
    }

    fn build_report(&mut self, request: &Value) -> Result<Report> {
        let context = parse::parse_bodies(request);
        let ran = context.iter().skip(self.last_report.context.len()).cloned().collect();
        let response = self.client.send_request("session.commands.list", json!({ "sessionId": self.session_id }))?;
        let (menu, listing) = (parse::parse_menu(&response["commands"]), parse::parse_listing(request));
        self.last_report = Report { menu, listing, context, ..Report::default() };
        Ok(Report { ran, ..self.last_report.clone() })
    }
}
