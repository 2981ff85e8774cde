//! The client's interactive mode, with the JSON-RPC server that `--ui-server` starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use serde_json::Value;

use crate::drivers::rpc::Transport;
use crate::drivers::terminal::Terminal;
use crate::drivers::{DriverError, Result};
use crate::process::MAX_LINE_BYTES;

pub struct Interface {
    pub terminal: Terminal,
    socket: TcpStream,
    messages: Receiver<Value>,
}

impl Interface {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|listener| listener.local_addr());
        let address = address.map_err(DriverError::Transport)?;
        let mut terminal = Terminal::spawn(command.args(["--ui-server", "--port", &address.port().to_string()]))?;
        let mut socket = None;
        terminal.wait_until(|_| {
            socket = TcpStream::connect(address).ok();
            socket.is_some()
        })?;
        let socket = socket.expect("`wait_until` returns only after a connection");
        socket.set_nodelay(true).map_err(DriverError::Transport)?;
        let (mut reader, (sender, messages)) =
            (BufReader::new(socket.try_clone().map_err(DriverError::Transport)?), mpsc::channel());
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_frame(&mut reader)).try_for_each(|message| sender.send(message))
        });
        Ok(Self { terminal, socket, messages })
    }
}

/// Reads one message: a `Content-Length` header, a blank line, and that many bytes.
fn read_frame(reader: &mut impl BufRead) -> Option<Value> {
    let mut headers = reader.lines().map_while(std::result::Result::ok).take_while(|line| !line.is_empty());
    let length: usize = headers.next()?.split_once(':')?.1.trim().parse().ok()?;
    headers.for_each(drop);
    let mut body = Vec::new();
    reader.take(length.min(MAX_LINE_BYTES) as u64).read_to_end(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap_or_default())
}

impl Transport for Interface {
    fn send_message(&mut self, message: &Value) -> Result<()> {
        let body = message.to_string();
        let frame = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.socket.write_all(frame.as_bytes()).map_err(DriverError::Transport)
    }

    /// Also drains the terminal, because the client blocks when the terminal's buffer is full.
    fn receive_message(&mut self, deadline: Instant) -> Result<Option<Value>> {
        let mut message = None;
        self.terminal.wait_until(|_| {
            message = self.messages.try_recv().ok();
            message.is_some() || Instant::now() > deadline
        })?;
        Ok(message)
    }
}
