//! A JSON client for the server that `opencode serve` starts.

use std::time::Duration;

use serde_json::Value;

use crate::drivers::{CLIENT_TIMEOUT, DriverError, Result};
use crate::process::Child;

/// The variable that sets the password of an OpenCode 2 server, and the password that the driver sets.
pub const PASSWORD: (&str, &str) = ("OPENCODE_PASSWORD", "dummy");
/// `opencode:dummy` in Base64.
const AUTHORIZATION: &str = "Basic b3BlbmNvZGU6ZHVtbXk=";
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct HttpClient {
    base_url: String,
}

impl HttpClient {
    /// Waits until `server` prints its URL.
    pub fn connect(server: &mut Child) -> Result<Self> {
        loop {
            if let Some((_, url)) = server.read_line(CLIENT_TIMEOUT)?.split_once("listening on ") {
                return Ok(Self { base_url: url.trim().to_owned() });
            }
        }
    }

    pub fn get(&self, path: &str) -> Result<Value> {
        send_request(path, minreq::get(format!("{}{path}", self.base_url)))
    }

    pub fn post_json(&self, path: &str, body: &Value) -> Result<Value> {
        let request = minreq::post(format!("{}{path}", self.base_url)).with_header("content-type", "application/json");
        send_request(path, request.with_body(body.to_string()))
    }

    /// Posts `body`, and calls `poll` repeatedly until the response arrives.
    pub fn post_and_poll(&self, path: &str, body: &Value, poll: impl Fn() -> Result<()>) -> Result<Value> {
        std::thread::scope(|scope| {
            let (sender, receiver) = std::sync::mpsc::channel();
            scope.spawn(move || drop(sender.send(self.post_json(path, body))));
            loop {
                if let Ok(response) = receiver.recv_timeout(POLL_INTERVAL) {
                    return response;
                }
                poll()?;
            }
        })
    }
}

fn send_request(path: &str, request: minreq::Request) -> Result<Value> {
    let response = request.with_header("authorization", AUTHORIZATION).with_timeout(CLIENT_TIMEOUT.as_secs()).send();
    let response = response.map_err(|cause| DriverError::Http { path: path.into(), cause })?;
    let body = String::from_utf8_lossy(response.as_bytes());
    match serde_json::from_str(&body) {
        Ok(value) if response.status_code == 200 => Ok(value),
        _ if response.status_code == 204 => Ok(Value::Null),
        _ => Err(DriverError::HttpStatus { path: path.into(), status: response.status_code, body: body.into() }),
    }
}
