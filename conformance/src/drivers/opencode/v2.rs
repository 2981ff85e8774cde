//! The driver for OpenCode 2, which has a package and an HTTP API of its own.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};
use skillsim_model::Event;

use super::http::{HttpClient, PASSWORD};
use super::{WATCHER_DELAY, build_command};
use crate::capability::{Capabilities, Capability};
use crate::drivers::parse::{collect_texts, compile_regex, iter_array, parse_skill_item};
use crate::drivers::session::{ClientSession, create_adapter};
use crate::drivers::stub::{ApiDialect, Stub, ToolCall};
use crate::drivers::{Driver, DriverError, Installation, PROBE_MESSAGE, Result};
use crate::process::Child;
use crate::protocol::{Entry, Hello, Report, Start};

pub static DRIVER: Driver = Driver {
    client_id: "opencode",
    package: |platform| format!("@opencode/cli-{platform}"),
    executable: |platform| format!("@opencode/cli-{platform}/bin/opencode"),
    create_adapter: |installation| create_adapter::<Session>((), installation),
};

struct Session {
    _child: Child,
    http: HttpClient,
    stub: Stub,
}

impl ClientSession for Session {
    type Config = ();

    fn get_capabilities(_: &(), _: &Hello) -> Capabilities {
        use Capability::*;
        [Discovery, Menu, Listing, Type, Call, Watch, Reload, Restart, Options, SystemRoot].into()
    }

    fn launch(_: &(), installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let stub = Stub::start(ApiDialect::ChatCompletions)?;
        let mut child = Child::spawn_attached(build_command(installation, start, &stub)?.envs([PASSWORD]))?;
        let mut session = Self { http: HttpClient::connect(&mut child)?, _child: child, stub };
        let report = session.handle_event(&Event::Look)?;
        Ok((session, report))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        match event {
            Event::Look => {}
            Event::Turn { text, call, shell: None } => {
                let call = call.as_ref().map(|call| ToolCall::new("skill", json!({ "id": call.name })));
                return self.run_turn(text, call);
            }
            Event::Changed { .. } => std::thread::sleep(WATCHER_DELAY),
            Event::Reload => drop(self.http.post_json("/api/location/reload", &json!({}))?),
            other => return Err(DriverError::UnsupportedEvent(other.clone())),
        }
        self.run_turn(PROBE_MESSAGE, None)
    }
}

impl Session {
    /// Sends `text` in a new conversation, whose system prompt has the whole listing. Like the client's own interface,
    /// attaches each skill that `text` mentions as `@id`.
    fn run_turn(&self, text: &str, call: Option<ToolCall>) -> Result<Report> {
        static BODY: LazyLock<Regex> =
            LazyLock::new(|| compile_regex(r"(?s)<skill_content .*?>(.*?)Base directory for this skill: "));
        static ENTRY: LazyLock<Regex> =
            LazyLock::new(|| compile_regex(r"(?s)<skill>\s*<id>(.*?)</id>.*?<description>(.*?)</description>"));
        let is_mentioned =
            |entry: &Entry| text.split_whitespace().any(|word| word.strip_prefix('@') == Some(&entry.name));
        let menu = if text.contains('@') { self.get_menu()? } else { Vec::new() };
        let skills = Vec::from_iter(menu.into_iter().filter(is_mentioned).map(|entry| json!({ "id": entry.name })));

        let parameters = json!({ "title": "skills", "model": { "providerID": "stub", "id": "stub" } });
        let conversation = self.http.post_json("/api/session", &parameters)?;
        let id = conversation["data"]["id"].as_str();
        let id = id.ok_or(DriverError::MissingField { request: "/api/session", field: "data.id" })?;
        self.stub.begin_turn(call);
        self.http.post_json(&format!("/api/session/{id}/prompt"), &json!({ "text": text, "skills": skills }))?;
        self.http
            .post_and_poll(&format!("/api/experimental/session/{id}/wait"), &json!({}), || self.approve_requests(id))?;

        let request = self.stub.take_last_request()?;
        let [system, others] =
            [&["system"][..], &["user", "tool"]].map(|roles| collect_texts(&request["messages"], roles).concat());
        Ok(Report {
            menu: self.get_menu()?,
            listing: ENTRY.captures_iter(&system).map(|skill| Entry::new(&skill[1], Some(&skill[2]))).collect(),
            ran: BODY.captures_iter(&others).map(|body| body[1].to_owned()).collect(),
            ..Report::default()
        })
    }

    fn approve_requests(&self, conversation_id: &str) -> Result<()> {
        let path = format!("/api/session/{conversation_id}/permission");
        for id in iter_array(&self.http.get(&path)?["data"]).filter_map(|request| request["id"].as_str()) {
            self.http.post_json(&format!("{path}/{id}/reply"), &json!({ "decision": "once" }))?;
        }
        Ok(())
    }

    /// Returns every skill under its id.
    fn get_menu(&self) -> Result<Vec<Entry>> {
        let to_entry =
            |skill: &Value| Some(Entry { name: skill["id"].as_str()?.into(), ..parse_skill_item(skill, "path")? });
        Ok(iter_array(&self.http.get("/api/skill")?["data"]).filter_map(to_entry).collect())
    }
}
