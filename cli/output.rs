//! Printing: results to stdout, progress to a terminal's stderr, with control characters in untrusted text escaped.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use skillsim_model::types::text;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARN: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn apply_style(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Escapes each character of `text` that a terminal would interpret or not display.
pub fn escape_control_characters(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    text::classify_invisible(text)
        .map(|(c, invisible)| if invisible { c.escape_default().collect() } else { c.to_string() })
        .collect::<String>()
        .into()
}

/// Quotes `word` for a POSIX shell, if necessary.
pub fn quote_for_shell(word: &str) -> Cow<'_, str> {
    let is_plain =
        !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-./:@=,+".contains(&byte));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")).into() }
}

/// A closed pipe, as with `head`, is not an error: the exit status still gives the result.
fn ignore_broken_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

pub fn print_text(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    if stdout.current_choice() != anstream::ColorChoice::Never {
        return ignore_broken_pipe(stdout.write_all(text.as_bytes()));
    }
    // The stream would strip the styles and make one system call for each line.
    ignore_broken_pipe(io::stdout().write_all(&anstream::adapter::strip_bytes(text.as_bytes()).into_vec()))
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let written = serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from);
    ignore_broken_pipe(written.and_then(|()| out.write_all(b"\n")).and_then(|()| out.flush()))
}

/// Prints a status line to stderr, if that is a terminal.
pub fn print_status(text: impl Display) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{text}");
    }
}

/// Returns a bar that is drawn only on a terminal, and cleared when dropped.
pub fn create_progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}").expect("a fixed template");
    ProgressBar::new(total).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
