//! The driver for a client that a definition file describes.
//!
//! It runs the client with one user message, and leaves the resulting LLM request open. That request has the listing.
//! A later skill call is the response to it, so a session needs another process only for another user message.

mod client_process;
pub mod definition;
mod parse;
mod template;
mod validate;

use std::process::ExitStatus;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skillsim_model::Event;
use skillsim_model::types::Call;

use self::client_process::ClientProcess;
use self::definition::DriverDefinition;
use self::template::render_json;
pub(crate) use self::template::render_text;
pub use self::validate::ValidationError;
use super::session::{ClientSession, create_adapter};
use super::stub::{OpenRequest, StubServer, ToolCall, has_tools};
use super::{CLIENT_TIMEOUT, DriverError, Installation, Result};
use crate::Adapter;
use crate::capability::{Capabilities, Capability};
use crate::protocol::{Entry, Hello, Report, Start};

/// It has two words, because Cline rejects a prompt of one.
const PROBE_MESSAGE: &str = "say ok";
/// A user message with one of these characters may invoke a skill or attach a file.
const SIGILS: [char; 3] = ['/', '$', '@'];
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The server outlives a restart, so that the URL in the client's configuration files stays valid.
struct GenericDriver {
    definition: DriverDefinition,
    server: StubServer,
}

pub fn create_generic_adapter(definition: DriverDefinition, installation: Installation) -> Result<Box<dyn Adapter>> {
    let server = StubServer::bind(definition.api)?;
    Ok(create_adapter::<Session>(Rc::new(GenericDriver { definition, server }), installation))
}

struct Session {
    driver: Rc<GenericDriver>,
    installation: Installation,
    start: Start,
    /// Declared before `open_request`, so that the client is killed before its request is dropped with status 500.
    process: Option<ClientProcess>,
    /// The running client's request, whose response can be a skill call.
    open_request: Option<OpenRequest>,
    /// The request for [`PROBE_MESSAGE`], before any invocation.
    initial_request: Value,
    listing: Vec<Entry>,
}

/// The result of waiting for the conversation's next request.
enum WaitOutcome {
    Request(Value),
    Exited(ExitStatus),
}

impl ClientSession for Session {
    type Config = Rc<GenericDriver>;

    fn get_capabilities(driver: &Self::Config, _: &Hello) -> Capabilities {
        use Capability::*;
        let mut capabilities = Capabilities::from([Discovery, Listing, Type, Restart, SystemRoot]);
        capabilities.extend(driver.definition.invocation.tool.is_some().then_some(Call));
        capabilities
    }

    fn launch(driver: &Self::Config, installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let mut session = Self {
            driver: driver.clone(),
            installation: installation.clone(),
            start: start.clone(),
            process: None,
            open_request: None,
            initial_request: Value::Null,
            listing: Vec::new(),
        };
        let outcome = session.send_message(PROBE_MESSAGE)?;
        session.initial_request = session.require_request(outcome)?;
        session.listing = parse::parse_listing(&driver.definition.listing, &session.initial_request)?;
        let report = session.build_report(Vec::new());
        Ok((session, report))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        let bodies = match event {
            Event::Look => Vec::new(),
            Event::Turn { text, call, shell: None } => self.run_turn(text, call.as_ref())?,
            other => return Err(DriverError::UnsupportedEvent(other.clone())),
        };
        Ok(self.build_report(bodies))
    }
}

impl Session {
    fn build_report(&self, ran: Vec<String>) -> Report {
        Report { listing: self.listing.clone(), ran, ..Report::default() }
    }

    /// Returns the skill bodies that the turn sent to the LLM.
    fn run_turn(&mut self, text: &str, call: Option<&Call>) -> Result<Vec<String>> {
        let mut bodies = Vec::new();
        if call.is_none() || text.contains(SIGILS) || self.open_request.is_none() {
            let command = text.strip_prefix('/');
            let prompt = match (command, &self.driver.definition.invocation.user_prefix) {
                (Some(command), Some(prefix)) if !text.starts_with(prefix) => format!("{prefix}{command}"),
                _ if call.is_some() && !text.contains(SIGILS) => PROBE_MESSAGE.to_owned(),
                _ => text.to_owned(),
            };
            let request = match self.send_message(&prompt)? {
                // A built-in or unknown command sends no request. A client that a signal killed has no exit code.
                WaitOutcome::Exited(status) if command.is_some() && status.code().is_some() => return Ok(bodies),
                outcome => self.require_request(outcome)?,
            };
            bodies = self.parse_new_bodies(&self.initial_request, &request);
        }
        if let Some(call) = call {
            bodies.extend(self.call_skill(&call.name, &call.args)?);
        }
        Ok(bodies)
    }

    /// Responds to the open request with a call of the skill `name`, and returns the bodies in the tool's result.
    fn call_skill(&mut self, name: &str, args: &str) -> Result<Vec<String>> {
        let Some(tool) = &self.driver.definition.invocation.tool else { return Ok(Vec::new()) };
        let input = json!(tool.input);
        let entry = self.listing.iter().find(|entry| entry.name == name);
        let path = entry.and_then(|entry| entry.path.as_deref());
        if path.is_none() && input.to_string().contains("{{path}}") {
            // An LLM that loads skills with a file tool cannot load one that is not listed.
            return entry.map_or(Ok(Vec::new()), |_| Err(DriverError::MissingEntryPath { name: name.into() }));
        }
        let input = render_json(&input, &[("name", name), ("args", args), ("path", path.unwrap_or_default())]);
        let tool_call = ToolCall::new(&tool.name, input);
        let open_request = self.open_request.take().ok_or(DriverError::NoRequest)?;
        let call_id = open_request.get_call_id();
        let previous_request = open_request.send_completion(Some(tool_call));
        let outcome = self.wait_for_request(Some(&call_id))?;
        let request = self.require_request(outcome)?;
        Ok(self.parse_new_bodies(&previous_request, &request))
    }

    fn parse_new_bodies(&self, previous_request: &Value, request: &Value) -> Vec<String> {
        parse::parse_new_bodies(self.driver.definition.invocation.body_end.as_ref(), previous_request, request)
    }

    fn kill_client(&mut self) {
        self.process = None;
        self.open_request = None;
    }

    /// Replaces the running client by one that is started with `prompt`.
    fn send_message(&mut self, prompt: &str) -> Result<WaitOutcome> {
        self.kill_client();
        let GenericDriver { definition, server } = &*self.driver;
        // Discards the requests that the previous process sent before it was killed.
        while server.receive_request(Duration::ZERO).is_some() {}
        self.process = Some(ClientProcess::spawn(definition, &self.installation, &self.start, &server.url, prompt)?);
        self.wait_for_request(None)
    }

    /// Waits for the request that has the result of the tool call `call_id`, or else for the first that offers tools,
    /// and leaves it open. Any other request, such as one for a title, gets a one-word response.
    fn wait_for_request(&mut self, call_id: Option<&str>) -> Result<WaitOutcome> {
        let GenericDriver { definition, server } = &*self.driver;
        let process = self.process.as_mut().ok_or(DriverError::SessionNotStarted)?;
        let (deadline, mut other_requests) = (Instant::now() + CLIENT_TIMEOUT, Vec::new());
        while Instant::now() < deadline {
            match server.receive_request(EXIT_POLL_INTERVAL) {
                Some(_) if other_requests.len() >= definition.max_requests => {
                    return Err(DriverError::TooManyRequests { max_requests: definition.max_requests });
                }
                Some(request) if call_id.map_or(has_tools(&request.body), |id| request.follows_call(id)) => {
                    return Ok(WaitOutcome::Request(self.open_request.insert(request).body.clone()));
                }
                Some(request) => other_requests.push(request.send_completion(None)),
                None => match process.poll_exit_status()? {
                    // A client that offers no tools is observed through all of its requests.
                    Some(_) if call_id.is_none() && !other_requests.is_empty() => {
                        return Ok(WaitOutcome::Request(other_requests.into()));
                    }
                    Some(status) => return Ok(WaitOutcome::Exited(status)),
                    None => {}
                },
            }
        }
        Err(DriverError::Timeout { awaited: "an LLM request".into() })
    }

    fn require_request(&self, outcome: WaitOutcome) -> Result<Value> {
        match outcome {
            WaitOutcome::Request(request) => Ok(request),
            WaitOutcome::Exited(status) => {
                let output = self.process.as_ref().map(ClientProcess::read_output_tail).unwrap_or_default();
                Err(DriverError::ExitedWithoutRequest { status, output })
            }
        }
    }
}
