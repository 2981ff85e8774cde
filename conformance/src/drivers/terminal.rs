//! Runs a client on a pseudo-terminal, for features that only its interactive mode has.

use std::borrow::Cow;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, MasterPty, PtySize};

use super::parse::strip_ansi_escapes;
use super::{CLIENT_TIMEOUT, DriverError, Result};
use crate::process::is_busy;

/// The interval at which the terminal is polled.
const TICK: Duration = Duration::from_millis(10);
/// How much terminal output an error message includes.
const OUTPUT_TAIL_BYTES: usize = 600;

pub struct Terminal {
    child: Box<dyn portable_pty::Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    /// The output since the last input.
    output: Vec<u8>,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn spawn(command: &Command) -> Result<Self> {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap_or_default()));
        builder.env("TERM", "xterm-256color");
        command.get_current_dir().inspect(|directory| builder.cwd(directory));
        Self::open_pty(builder).map_err(DriverError::TerminalSpawn)
    }

    fn open_pty(builder: CommandBuilder) -> std::result::Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let pair = portable_pty::native_pty_system().openpty(PtySize { rows: 30, cols: 160, ..PtySize::default() })?;
        let child = pair.slave.spawn_command(builder)?;
        let (mut reader, (sender, chunks)) = (pair.master.try_clone_reader()?, mpsc::sync_channel(64));
        std::thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        Ok(Self { child, input: pair.master.take_writer()?, chunks, output: Vec::new(), _master: pair.master })
    }

    pub fn send_keys(&mut self, keys: &str) -> Result<()> {
        self.output.clear();
        self.input.write_all(keys.as_bytes()).and_then(|()| self.input.flush()).map_err(DriverError::Transport)
    }

    /// Inserts `text` as a bracketed paste, which does not select an item in a completion menu.
    pub fn paste_text(&mut self, text: &str) -> Result<()> {
        self.send_keys(&format!("\x1b[200~{text} \x1b[201~"))?;
        self.wait_for_output()
    }

    /// Pastes `text`, waits until the client has been idle for `idle_ticks`, and presses Return.
    pub fn submit_text(&mut self, text: &str, idle_ticks: usize) -> Result<()> {
        self.paste_text(text)?;
        self.wait_until_idle(idle_ticks)?;
        self.send_keys("\r")
    }

    /// Returns the output since the last input.
    pub fn output(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.output)
    }

    /// Waits until the output since the last input satisfies `predicate`.
    pub fn wait_until(&mut self, mut predicate: impl FnMut(&str) -> bool) -> Result<()> {
        let deadline = Instant::now() + CLIENT_TIMEOUT;
        while !predicate(&self.output()) {
            self.poll_output()?;
            if Instant::now() > deadline {
                return Err(DriverError::Timeout { awaited: "terminal output".into() });
            }
        }
        Ok(())
    }

    pub fn wait_for_output(&mut self) -> Result<()> {
        self.wait_until(|output| !output.is_empty())
    }

    /// Waits for `idle_ticks` consecutive ticks in which the client neither prints nor is runnable. Silence alone would
    /// mistake a loaded machine for an idle client.
    pub fn wait_until_idle(&mut self, idle_ticks: usize) -> Result<()> {
        let mut elapsed_ticks = 0;
        while elapsed_ticks < idle_ticks {
            let is_active = self.poll_output()? || self.child.process_id().is_some_and(is_busy);
            elapsed_ticks = if is_active { 0 } else { elapsed_ticks + 1 };
        }
        Ok(())
    }

    /// Waits until the client has been idle for a total of `idle_time`, so that its timers have fired under any load.
    pub fn wait_idle_for(&mut self, mut idle_time: Duration) -> Result<()> {
        while !idle_time.is_zero() {
            self.wait_until_idle(1)?;
            idle_time = idle_time.saturating_sub(TICK);
        }
        Ok(())
    }

    /// Reads output until `duration` has elapsed or the client exits.
    pub fn drain_output_for(&mut self, duration: Duration) {
        let deadline = Instant::now() + duration;
        while Instant::now() < deadline && self.poll_output().is_ok() {}
    }

    /// Returns whether output arrived within one tick.
    fn poll_output(&mut self) -> Result<bool> {
        match self.chunks.recv_timeout(TICK) {
            Ok(chunk) => {
                self.output.extend(chunk);
                Ok(true)
            }
            Err(RecvTimeoutError::Timeout) => Ok(false),
            Err(RecvTimeoutError::Disconnected) => {
                let tail = String::from_utf8_lossy(&self.output[self.output.len().saturating_sub(OUTPUT_TAIL_BYTES)..]);
                let output = strip_ansi_escapes(&tail).split_whitespace().collect::<Vec<_>>().join(" ");
                Err(DriverError::TerminalClosed { output })
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(process_id) = self.child.process_id() {
            crate::platform::kill_process_group(process_id);
        }
        let _ = self.child.wait();
    }
}
