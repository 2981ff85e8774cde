//! Child processes that cannot outlive, block or flood their parent.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform;

/// Maximum length of one line of a child's stdout.
pub const MAX_LINE_BYTES: usize = 64 << 20;
/// How much of a child's stderr is kept for an error message.
const STDERR_TAIL_BYTES: usize = 1500;
const POLL_INTERVAL: Duration = Duration::from_millis(50);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Debug, thiserror::Error)]
pub enum ProcessError {
    #[error("interrupted")]
    Interrupted,
    #[error("cannot run `{}`: {cause}", program.display())]
    Spawn { program: PathBuf, cause: Arc<io::Error> },
    #[error("cannot wait for process {process_id}: {cause}")]
    Wait { process_id: u32, cause: Arc<io::Error> },
    #[error("it ended ({status}) without a reply{stderr}")]
    Exited { status: ExitStatus, stderr: StderrTail },
    #[error("it closed its output without a reply{stderr}")]
    StdoutClosed { stderr: StderrTail },
    #[error("no reply within {timeout:?}{stderr}")]
    Timeout { timeout: Duration, stderr: StderrTail },
    #[error("a line longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)]
    LineTooLong,
    #[error("a line that is not UTF-8")]
    InvalidUtf8,
}

type Result<T> = std::result::Result<T, ProcessError>;

/// The end of a child's stderr. It displays as the suffix of an error message, or as nothing if it is empty.
#[derive(Clone, Debug)]
pub struct StderrTail(String);

impl fmt::Display for StderrTail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() { Ok(()) } else { write!(f, "; its stderr ends: {}", self.0) }
    }
}

/// Makes every wait return [`ProcessError::Interrupted`] after SIGINT or SIGTERM, so that destructors remove child
/// processes and temporary directories.
pub fn install_interrupt_handler() {
    // `set_handler` fails only if a handler is already installed.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn check_interrupt() -> Result<()> {
    if is_interrupted() { Err(ProcessError::Interrupted) } else { Ok(()) }
}

/// Whether any thread of `process_id` is runnable or waiting for the disk. Always false without Linux's `/proc`.
pub fn is_busy(process_id: u32) -> bool {
    let threads = std::fs::read_dir(format!("/proc/{process_id}/task")).into_iter().flatten().flatten();
    let mut states = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("stat")).ok());
    states.any(|stat| stat.rsplit_once(") ").is_some_and(|(_, rest)| rest.starts_with(['R', 'D'])))
}

/// A child process with line-based stdin and stdout. Dropping it kills it, with its process group if it leads one.
pub struct Child {
    inner: std::process::Child,
    input: Option<Sender<String>>,
    lines: Receiver<Result<String>>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: thread::JoinHandle<()>,
    process_group: Option<platform::ProcessGroup>,
}

impl Child {
    /// Starts `command` in a process group of its own.
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let mut child = Self::spawn_attached(platform::ProcessGroup::prepare_command(command))?;
        child.process_group = platform::ProcessGroup::from_leader(&child.inner);
        Ok(child)
    }

    /// Starts `command` in the caller's process group, so that it is killed together with the caller.
    pub fn spawn_attached(command: &mut Command) -> Result<Self> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut inner = spawned
            .map_err(|cause| ProcessError::Spawn { program: command.get_program().into(), cause: cause.into() })?;
        let (Some(mut stdin), Some(stdout), Some(mut stderr_pipe)) =
            (inner.stdin.take(), inner.stdout.take(), inner.stderr.take())
        else {
            unreachable!("stdin, stdout and stderr are piped")
        };
        let (input, pending_input) = mpsc::channel::<String>();
        thread::spawn(move || pending_input.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        // The channel is unbuffered, so the pipe applies backpressure to a child that floods stdout.
        let (line_sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut stdout = BufReader::with_capacity(64 << 10, stdout);
            while let Some(line) = read_bounded_line(&mut stdout) {
                let is_last = line.is_err();
                if line_sender.send(line).is_err() || is_last {
                    break;
                }
            }
        });
        let stderr = Arc::<Mutex<VecDeque<u8>>>::default();
        let tail = stderr.clone();
        let stderr_reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = stderr_pipe.read(&mut chunk) {
                let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
                tail.extend(&chunk[..count]);
                let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
                tail.drain(..excess);
            }
        });
        Ok(Self { inner, input: Some(input), lines, stderr, stderr_reader, process_group: None })
    }

    pub fn id(&self) -> u32 {
        self.inner.id()
    }

    /// Queues `line` for stdin without blocking. A child that does not read it causes a timeout on the next read.
    pub fn send_line(&self, line: impl Into<String>) {
        let _ = self.input.as_ref().map(|input| input.send(line.into() + "\n"));
    }

    /// Reads one line of stdout. Returns `None` if none arrives before `deadline`.
    pub fn read_line_before(&mut self, deadline: Instant) -> Result<Option<String>> {
        loop {
            check_interrupt()?;
            let Some(remaining) = deadline.checked_duration_since(Instant::now()) else { return Ok(None) };
            match self.lines.recv_timeout(remaining.min(POLL_INTERVAL)) {
                Ok(line) => return line.map(Some),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(match self.wait_for_exit(Duration::from_secs(1))? {
                        Some(status) => ProcessError::Exited { status, stderr: self.get_stderr_tail() },
                        None => ProcessError::StdoutClosed { stderr: self.get_stderr_tail() },
                    });
                }
            }
        }
    }

    pub fn read_line(&mut self, timeout: Duration) -> Result<String> {
        let line = self.read_line_before(Instant::now() + timeout)?;
        line.ok_or_else(|| ProcessError::Timeout { timeout, stderr: self.get_stderr_tail() })
    }

    /// Discards lines until one satisfies `predicate` (returns true) or the child has been idle for a total of
    /// `idle_time` (returns false). Busy time does not count, so machine load cannot change the result.
    pub fn wait_idle_for(&mut self, mut idle_time: Duration, predicate: impl Fn(&str) -> bool) -> Result<bool> {
        while !idle_time.is_zero() {
            match self.read_line_before(Instant::now() + POLL_INTERVAL)? {
                Some(line) if predicate(&line) => return Ok(true),
                None if !is_busy(self.id()) => idle_time = idle_time.saturating_sub(POLL_INTERVAL),
                _ => {}
            }
        }
        Ok(false)
    }

    /// Closes stdin, discards stdout and waits for the child to exit. Returns `None` if it still runs after `timeout`.
    pub fn wait_for_exit(&mut self, timeout: Duration) -> Result<Option<ExitStatus>> {
        self.input = None;
        let (deadline, process_id) = (Instant::now() + timeout, self.id());
        while Instant::now() < deadline {
            check_interrupt()?;
            if let Some(status) =
                self.inner.try_wait().map_err(|cause| ProcessError::Wait { process_id, cause: cause.into() })?
            {
                return Ok(Some(status));
            }
            if let Err(RecvTimeoutError::Disconnected) = self.lines.recv_timeout(POLL_INTERVAL.min(timeout)) {
                thread::sleep(Duration::from_micros(300));
            }
        }
        Ok(None)
    }

    pub fn get_stderr_tail(&self) -> StderrTail {
        let deadline = Instant::now() + POLL_INTERVAL;
        while !self.stderr_reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        let mut tail = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
        StderrTail(String::from_utf8_lossy(tail.make_contiguous()).trim().to_owned())
    }
}

fn read_bounded_line(reader: &mut impl BufRead) -> Option<Result<String>> {
    let mut line = Vec::new();
    match reader.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => None,
        Ok(length) if length > MAX_LINE_BYTES => Some(Err(ProcessError::LineTooLong)),
        Ok(_) => Some(String::from_utf8(line).map_err(|_| ProcessError::InvalidUtf8)),
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.process_group = None;
        // The child may have exited already.
        let _ = self.inner.kill();
        let _ = self.inner.wait();
    }
}

/// Returns the canonical path of `program` on `PATH`. Only for tools such as `node`, never for a client.
pub fn find_on_path(program: impl AsRef<Path>) -> Option<PathBuf> {
    let found = std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|directory| directory.join(&program))
        .find(|path| path.is_file())?;
    found.canonicalize().ok()
}
