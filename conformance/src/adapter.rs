//! The trait for adapters in Rust, and the loop that serves one over the protocol.

use std::io::{BufRead, Write};

use skillsim_model::Event;

use crate::capability::Capabilities;
use crate::protocol::{self, Failure, Hello, HelloResponse, Report, Request, Start};
use crate::{Error, Result};

/// An implementation under test. Each value runs one session.
pub trait Adapter {
    /// The implementation's name in reports.
    fn name(&self) -> String;

    /// The capabilities for the session that `hello` announces.
    fn capabilities(&self, hello: &Hello) -> Capabilities;

    fn start(&mut self, start: &Start) -> Result<Report>;

    fn event(&mut self, event: &Event) -> Result<Report>;
}

/// Answers the requests on `input` with `adapter`, until `stop` or the end of `input`.
pub fn serve(adapter: &mut dyn Adapter, input: impl BufRead, mut output: impl Write) -> Result<()> {
    for line in input.lines() {
        let reply = match serde_json::from_str(&line?).map_err(|error| Error::InvalidRequest(error.into()))? {
            Request::Hello(hello) => Ok(to_json_line(&HelloResponse {
                protocol: protocol::VERSION,
                name: adapter.name(),
                capabilities: adapter.capabilities(&hello),
            })),
            Request::Start(start) => adapter.start(&start).map(|report| to_json_line(&report)),
            Request::Event { event } => adapter.event(&event).map(|report| to_json_line(&report)),
            Request::Stop => break,
        };
        let reply = reply.unwrap_or_else(|error| to_json_line(&Failure { error: error.to_string() }));
        output.write_all((reply + "\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

pub(crate) fn to_json_line(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("the protocol's types have string keys")
}
