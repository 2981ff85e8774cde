//! The driver for OpenCode. It uses `opencode serve`, as the client's own interfaces do.

mod http;
pub mod v2;

use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use serde_json::{Value, json};
use skillsim_model::Event;
use skillsim_model::parse::layers::merge_objects;
use skillsim_model::parse::settings::SettingsSyntax;

use self::http::HttpClient;
use super::launch::{AllowedVariables, require_system_program};
use super::parse::{collect_texts, compile_regex, iter_array, parse_available_skills, parse_skill_item};
use super::session::{ClientSession, create_adapter};
use super::stub::{ApiDialect, Stub, ToolCall};
use super::{DUMMY_KEY, Driver, DriverError, Installation, PROBE_MESSAGE, Result};
use crate::capability::{Capabilities, Capability};
use crate::process::Child;
use crate::protocol::{Hello, Report, Start};

pub static DRIVER: Driver = Driver {
    client_id: "opencode",
    package: |platform| format!("opencode-{platform}"),
    executable: |platform| format!("opencode-{platform}/bin/opencode"),
    create_adapter: |installation| create_adapter::<Session>((), installation),
};

const CONTENT_VARIABLE: &str = "OPENCODE_CONFIG_CONTENT";
const ALLOWED_VARIABLES: AllowedVariables = AllowedVariables {
    paths: &["XDG_CONFIG_HOME", "OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"],
    values: &["OPENCODE_DISABLE_*", "OPENCODE_PERMISSION", CONTENT_VARIABLE, "OPENCODE_PURE"],
};
/// The client has no file watcher. The delay is long enough to detect one in a later release.
const WATCHER_DELAY: Duration = Duration::from_secs(2);

struct Session {
    _child: Child,
    http: HttpClient,
    stub: Stub,
    /// The URL path of the conversation on the client's server.
    conversation_path: String,
    /// The number of user and tool texts in the conversation after the last event.
    text_count: usize,
}

impl ClientSession for Session {
    type Config = ();

    fn get_capabilities(_: &(), _: &Hello) -> Capabilities {
        use Capability::*;
        [Discovery, Menu, Listing, Type, Call, Touch, Watch, Reload, Restart, Options, SystemRoot].into()
    }

    fn launch(_: &(), installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let stub = Stub::start(ApiDialect::ChatCompletions)?;
        let mut child = Child::spawn_attached(&mut build_command(installation, start, &stub)?)?;
        // The client exits if the user's settings are invalid, and answers with an error if a project's are.
        let http = HttpClient::connect(&mut child).map_err(|error| {
            let is_rejection =
                ["Configuration is invalid", "is not valid JSON"].iter().any(|text| error.to_string().contains(text));
            if is_rejection { DriverError::SettingsRejected(error.into()) } else { error }
        })?;
        let reject_settings = |error| match error {
            DriverError::HttpStatus { .. } => DriverError::SettingsRejected(error.into()),
            _ => error,
        };
        let has_default_agent = http.get("/config").map_err(reject_settings)?["default_agent"].is_string();
        let conversation = http.post_json("/session", &json!({ "title": "skills" }))?;
        let id = conversation["id"].as_str().ok_or(DriverError::MissingField { request: "/session", field: "id" })?;
        let mut session =
            Self { _child: child, http, stub, conversation_path: format!("/session/{id}"), text_count: 0 };
        // The client resolves `default_agent` at the first message.
        let report = session.run_turn(PROBE_MESSAGE, None);
        Ok((session, if has_default_agent { report.map_err(reject_settings) } else { report }?))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        let call_tool = |name, input| Some(ToolCall::new(name, input));
        let call = match event {
            Event::Look => None,
            Event::Turn { text, call, shell: None } => {
                let call = call.as_ref().and_then(|call| call_tool("skill", json!({ "name": call.name })));
                return self.run_turn(text, call);
            }
            Event::Changed { .. } => {
                std::thread::sleep(WATCHER_DELAY);
                None
            }
            Event::Reload => self.http.post_json("/instance/dispose", &json!({})).map(|_| None)?,
            Event::Read { path } | Event::Mention { path } => call_tool("read", json!({ "filePath": path })),
            Event::Write { path } => call_tool("write", json!({ "filePath": path, "content": "new\n" })),
            Event::Search { path } => call_tool("grep", json!({ "path": path, "pattern": "needle" })),
            other => return Err(DriverError::UnsupportedEvent(other.clone())),
        };
        Ok(Report { ran: Vec::new(), ..self.run_turn(PROBE_MESSAGE, call)? })
    }
}

fn build_command(installation: &Installation, start: &Start, stub: &Stub) -> Result<Command> {
    require_system_program("rg", "ripgrep")?;
    let mut command = installation.build_command(start, &ALLOWED_VARIABLES)?;
    let provider = json!({
        "npm": "@ai-sdk/openai-compatible",
        "models": { "stub": {} },
        "options": { "baseURL": format!("{}/v1", stub.url), "apiKey": DUMMY_KEY },
    });
    let settings = json!({
        "share": "disabled",
        "snapshot": false,
        "model": "stub/stub",
        "enabled_providers": ["stub"],
        "provider": { "stub": provider },
    });
    // The settings are passed in a variable, so that no `opencode.json` is edited.
    // Invalid JSON in `launch.env` is left unchanged, so that the client's reaction to it is observed.
    let content = start.options.get_variable(CONTENT_VARIABLE).unwrap_or("{}");
    if let Ok(mut content @ Value::Object(_)) = SettingsSyntax::Jsonc.parse(content) {
        merge_objects(&mut content, settings);
        command.env(CONTENT_VARIABLE, content.to_string());
    }
    // The default plugins only authenticate with providers.
    for download in ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"] {
        command.env(format!("OPENCODE_DISABLE_{download}"), "1");
    }
    command.env("npm_config_offline", "true").env("npm_config_registry", &stub.url);
    command.args(["serve", "--hostname", "127.0.0.1", "--port", "0"]);
    Ok(command)
}

impl Session {
    /// Sends `text` as a command if it starts with the name of one, or else as a message. Parses the last request.
    fn run_turn(&mut self, text: &str, call: Option<ToolCall>) -> Result<Report> {
        let (first_word, arguments) = text.split_once(' ').unwrap_or((text, ""));
        let commands = if first_word.starts_with('/') { self.http.get("/command")? } else { Value::Null };
        // The LLM is named in each message, because an agent's `model` would select a provider that is disabled.
        let (endpoint, body) = match iter_array(&commands).find(|command| command["name"] == first_word[1..]) {
            Some(command) => {
                ("command", json!({ "command": command["name"], "arguments": arguments, "model": "stub/stub" }))
            }
            None => {
                let llm = json!({ "providerID": "stub", "modelID": "stub" });
                ("message", json!({ "parts": [{ "type": "text", "text": text }], "model": llm }))
            }
        };
        let (path, needs_approval) = (format!("{}/{endpoint}", self.conversation_path), call.is_some());
        self.stub.begin_turn(call);
        let approve = || {
            for id in iter_array(&self.http.get("/permission")?).filter_map(|request| request["id"].as_str()) {
                self.http.post_json(&format!("/permission/{id}/reply"), &json!({ "reply": "once" }))?;
            }
            Ok(())
        };
        if needs_approval {
            self.http.post_and_poll(&path, &body, approve)
        } else {
            self.http.post_json(&path, &body)
        }?;

        let request = self.stub.take_last_request()?;
        let mut texts = collect_texts(&request["messages"], &["user", "tool"]);
        // The agent `plan` adds a reminder to the last message only, which would shift the count.
        texts.retain(|text| !text.trim_start().starts_with("<system-reminder>"));
        let ran = texts.iter().skip(self.text_count).map(|text| strip_skill_footer(text)).collect();
        self.text_count = texts.len();
        let listing = parse_available_skills(&collect_texts(&request["messages"], &["system"]).concat());
        let menu =
            iter_array(&self.http.get("/skill")?).filter_map(|skill| parse_skill_item(skill, "location")).collect();
        Ok(Report { menu, listing, ran, ..Report::default() })
    }
}

/// Removes the lines about a skill's directory and files that the client appends to its body.
fn strip_skill_footer(text: &str) -> String {
    static FOOTER: LazyLock<Regex> =
        LazyLock::new(|| compile_regex(r"\s*Base directory for this skill: .*\n.*((?s).*</skill_content>)?"));
    FOOTER.replace(text, "").into_owned()
}
