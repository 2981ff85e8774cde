//! A stub LLM server on loopback. It records requests, and responds with scripted tool calls or with one word.

mod chat_completions;
mod generate_content;
mod messages;
mod responses;
mod server;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;

pub use self::server::{OpenRequest, StubServer};
use super::parse::iter_array;
use super::{DriverError, Result};

/// The text of every response that is not a tool call.
const RESPONSE_TEXT: &str = "ok";
const SHUTDOWN_POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The LLM API that a client calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ApiDialect {
    /// OpenAI Chat Completions: `POST …/chat/completions`.
    #[default]
    ChatCompletions,
    /// OpenAI Responses: `POST …/responses`.
    Responses,
    /// Anthropic Messages: `POST …/messages`.
    Messages,
    /// Gemini: `POST …:generateContent` and `…:streamGenerateContent`.
    GenerateContent,
}

impl ApiDialect {
    fn is_completion_path(self, path: &str) -> bool {
        match self {
            Self::ChatCompletions => path.ends_with("/chat/completions"),
            Self::Responses => path.ends_with("/responses"),
            Self::Messages => path.ends_with("/messages"),
            Self::GenerateContent => path.ends_with(":generateContent") || path.ends_with(":streamGenerateContent"),
        }
    }

    fn encode_completion(self, completion: &Completion) -> Response {
        match self {
            Self::ChatCompletions => chat_completions::encode_completion(completion),
            Self::Responses => responses::encode_completion(completion),
            Self::Messages => messages::encode_completion(completion),
            Self::GenerateContent => generate_content::encode_completion(completion),
        }
    }
}

#[derive(Clone, Debug)]
pub struct ToolCall {
    pub name: String,
    pub input: Value,
}

impl ToolCall {
    pub fn new(name: &str, input: Value) -> Self {
        Self { name: name.to_owned(), input }
    }
}

/// The stub's response to one request, before it is encoded in a dialect.
struct Completion<'r> {
    /// Unique within one server.
    id: usize,
    request: &'r Value,
    is_streamed: bool,
    /// `None` for a response with [`RESPONSE_TEXT`].
    tool_call: Option<ToolCall>,
}

/// The number has a fixed width, so that no id is a prefix of another.
fn format_call_id(completion_id: usize) -> String {
    format!("call_stub{completion_id:06}")
}

enum Response {
    /// The body of a `text/event-stream`.
    EventStream(String),
    Json(Value),
    NotFound,
}

impl Response {
    /// Streams `events`, each under the name in its `type` field.
    fn from_typed_events(events: impl IntoIterator<Item = Value>) -> Self {
        let encode = |event: Value| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap_or_default());
        Self::EventStream(events.into_iter().map(encode).collect())
    }
}

/// Auxiliary requests, such as those for a conversation title, offer no tools.
pub fn has_tools(request: &Value) -> bool {
    iter_array(&request["tools"]).next().is_some()
}

#[derive(Debug, Default)]
struct State {
    pending_calls: VecDeque<ToolCall>,
    /// The requests of the current turn.
    requests: Vec<Value>,
    /// The last response was a tool call, and its result has not arrived.
    awaits_tool_result: bool,
    /// The id of the current turn's last tool call.
    last_call_id: Option<String>,
}

impl State {
    fn handle_request(&mut self, request: OpenRequest) {
        let tool_call = self.take_due_call(&request);
        if has_tools(&request.body) {
            self.awaits_tool_result = tool_call.is_some();
        }
        if tool_call.is_some() {
            self.last_call_id = Some(request.get_call_id());
        }
        self.requests.push(request.send_completion(tool_call));
    }

    /// Only the conversation that contains the previous call gets the next one, so that no subagent receives it.
    fn take_due_call(&mut self, request: &OpenRequest) -> Option<ToolCall> {
        let is_main_conversation = || self.last_call_id.as_ref().is_none_or(|call_id| request.follows_call(call_id));
        self.pending_calls.pop_front_if(|_| has_tools(&request.body) && is_main_conversation())
    }
}

/// A [`StubServer`] that responds from a background thread.
pub struct Stub {
    state: Arc<Mutex<State>>,
    /// Such as `http://127.0.0.1:4000`.
    pub url: String,
}

impl Stub {
    pub fn start(dialect: ApiDialect) -> Result<Self> {
        let server = StubServer::bind(dialect)?;
        let stub = Self { url: server.url.clone(), state: Arc::default() };
        let state = stub.state.clone();
        std::thread::spawn(move || {
            // The thread holds the last reference once the `Stub` is dropped.
            while Arc::strong_count(&state) > 1 {
                if let Some(request) = server.receive_request(SHUTDOWN_POLL_INTERVAL) {
                    state.lock().unwrap_or_else(PoisonError::into_inner).handle_request(request);
                }
            }
        });
        Ok(stub)
    }

    fn lock_state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Discards the recorded requests, and scripts `calls` as the next responses.
    pub fn begin_turn(&self, calls: impl IntoIterator<Item = ToolCall>) {
        let mut state = self.lock_state();
        state.pending_calls = calls.into_iter().collect();
        state.requests.clear();
        state.last_call_id = None;
    }

    /// Counts the current turn's requests that offer tools.
    pub fn count_requests(&self) -> usize {
        self.lock_state().requests.iter().filter(|request| has_tools(request)).count()
    }

    pub fn awaits_tool_result(&self) -> bool {
        self.lock_state().awaits_tool_result
    }

    /// Removes and returns the current turn's requests that offer tools, or all of them if none does.
    pub fn take_requests(&self) -> Vec<Value> {
        let mut requests = std::mem::take(&mut self.lock_state().requests);
        if requests.iter().any(has_tools) {
            requests.retain(has_tools);
        }
        requests
    }

    pub fn take_last_request(&self) -> Result<Value> {
        self.take_requests().pop().ok_or(DriverError::NoRequest)
    }
}
