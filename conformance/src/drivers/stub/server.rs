//! The HTTP side of the stub: it receives completion requests, and leaves each open until its caller responds.

use std::cell::Cell;
use std::time::Duration;

use serde_json::Value;
use tiny_http::Header;

use super::{ApiDialect, Completion, Response, ToolCall, format_call_id, has_tools};
use crate::drivers::{DriverError, Result};

pub struct StubServer {
    http: tiny_http::Server,
    dialect: ApiDialect,
    request_count: Cell<usize>,
    /// Such as `http://127.0.0.1:4000`.
    pub url: String,
}

/// A completion request whose client is waiting for the response.
pub struct OpenRequest {
    http: tiny_http::Request,
    dialect: ApiDialect,
    /// Unique within one server.
    id: usize,
    pub body: Value,
}

impl StubServer {
    pub fn bind(dialect: ApiDialect) -> Result<Self> {
        let http = tiny_http::Server::http("127.0.0.1:0").map_err(DriverError::StubServer)?;
        let url = format!("http://{}", http.server_addr());
        Ok(Self { http, dialect, request_count: Cell::new(0), url })
    }

    /// Returns the next completion request, or `None` if nothing arrives within `timeout`. Other paths get status 404.
    pub fn receive_request(&self, timeout: Duration) -> Option<OpenRequest> {
        let mut http = self.http.recv_timeout(timeout).ok()??;
        let mut bytes = Vec::new();
        let _ = http.as_reader().read_to_end(&mut bytes);
        if !self.dialect.is_completion_path(get_path(&http)) {
            send_response(http, Response::NotFound);
            return None;
        }
        self.request_count.update(|count| count + 1);
        let body = serde_json::from_slice(&bytes).unwrap_or_default();
        Some(OpenRequest { http, dialect: self.dialect, id: self.request_count.get(), body })
    }
}

impl OpenRequest {
    /// Returns the id that a tool call in the response to this request has.
    pub fn get_call_id(&self) -> String {
        format_call_id(self.id)
    }

    /// Whether this request continues the conversation in which the tool call `call_id` was made.
    pub fn follows_call(&self, call_id: &str) -> bool {
        match self.dialect {
            // Call ids are optional in this API, and some clients drop them.
            ApiDialect::GenerateContent => has_tools(&self.body),
            _ => self.body.to_string().contains(call_id),
        }
    }

    /// Responds with `tool_call`, or else with one word. Returns the request's body.
    pub fn send_completion(self, tool_call: Option<ToolCall>) -> Value {
        let is_streamed = self.body["stream"] == true || get_path(&self.http).ends_with(":streamGenerateContent");
        let completion = Completion { id: self.id, request: &self.body, is_streamed, tool_call };
        send_response(self.http, self.dialect.encode_completion(&completion));
        self.body
    }
}

fn get_path(request: &tiny_http::Request) -> &str {
    request.url().split('?').next().unwrap_or_default()
}

fn send_response(request: tiny_http::Request, response: Response) {
    let (status, content_type, text) = match response {
        Response::EventStream(text) => (200, "text/event-stream", text),
        Response::Json(value) => (200, "application/json", value.to_string()),
        Response::NotFound => (404, "application/json", "{}".to_owned()),
    };
    let header = Header::from_bytes("content-type", content_type).expect("the header is ASCII");
    // The driver detects a client that has disconnected.
    let _ = request.respond(tiny_http::Response::from_string(text).with_status_code(status).with_header(header));
}
