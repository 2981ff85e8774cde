//! A JSON-RPC client over any message transport.

use std::collections::VecDeque;
use std::time::Instant;

use serde_json::{Value, json};

use super::{CLIENT_TIMEOUT, DriverError, Result};
use crate::process::Child;

pub trait Transport {
    fn send_message(&mut self, message: &Value) -> Result<()>;

    /// Returns the next message, or `None` if none arrives before `deadline`.
    fn receive_message(&mut self, deadline: Instant) -> Result<Option<Value>>;
}

/// Newline-delimited JSON on stdin and stdout.
impl Transport for Child {
    fn send_message(&mut self, message: &Value) -> Result<()> {
        self.send_line(message.to_string());
        Ok(())
    }

    fn receive_message(&mut self, deadline: Instant) -> Result<Option<Value>> {
        Ok(self.read_line_before(deadline)?.map(|line| serde_json::from_str(&line).unwrap_or_default()))
    }
}

pub struct RpcClient<T> {
    pub transport: T,
    last_request_id: u64,
    /// The notifications that arrived while `send_request` waited for a response.
    pub pending_notifications: VecDeque<Value>,
}

impl<T: Transport> RpcClient<T> {
    pub fn new(transport: T) -> Self {
        Self { transport, last_request_id: 0, pending_notifications: VecDeque::new() }
    }

    pub fn send_notification(&mut self, method: &str) -> Result<()> {
        self.transport.send_message(&json!({ "jsonrpc": "2.0", "method": method }))
    }

    /// Returns the `result` of the response.
    pub fn send_request(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_request_id += 1;
        let id = self.last_request_id;
        self.transport.send_message(&json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }))?;
        let deadline = Instant::now() + CLIENT_TIMEOUT;
        while let Some(mut message) = self.transport.receive_message(deadline)? {
            if message["id"] != id || message["method"].is_string() {
                self.pending_notifications.push_back(message);
            } else if let Some(error) = message.get("error") {
                return Err(DriverError::RpcFailed { method: method.into(), message: error["message"].to_string() });
            } else {
                return Ok(message["result"].take());
            }
        }
        Err(DriverError::Timeout { awaited: format!("the response to JSON-RPC request `{method}` (id {id})") })
    }

    /// Consumes notifications until one satisfies `predicate`. Returns false if none does before `deadline`.
    pub fn poll_notification(&mut self, deadline: Instant, predicate: impl Fn(&Value) -> bool) -> Result<bool> {
        loop {
            let notification = match self.pending_notifications.pop_front() {
                None => self.transport.receive_message(deadline)?,
                pending => pending,
            };
            match notification {
                Some(notification) if !predicate(&notification) => {}
                last => return Ok(last.is_some()),
            }
        }
    }

    /// Consumes notifications until one has `expected` at the JSON `pointer`.
    pub fn wait_for_notification(&mut self, pointer: &str, expected: &str) -> Result<()> {
        let predicate = |notification: &Value| notification.pointer(pointer).is_some_and(|value| value == expected);
        let has_arrived = self.poll_notification(Instant::now() + CLIENT_TIMEOUT, predicate)?;
        has_arrived.then_some(()).ok_or_else(|| DriverError::Timeout { awaited: format!("notification `{expected}`") })
    }
}
