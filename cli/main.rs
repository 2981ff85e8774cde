//! The `skillsim` command: arguments and printing. It contains no rule.

mod commands;
mod latest;
mod live;
mod matrix;
mod session;
mod setup;
mod subject;
mod text_buffer;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use skillsim::{output, verdicts};
use skillsim_conformance::process;

use crate::commands::Command;

/// The model allocates many short strings from several threads, which is slow with glibc's and musl's allocators.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A reference model of how coding agents find and resolve skills, checked against the real clients.
///
/// Exit status: 0 on success, 1 for findings, 2 if the command could not run.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

/// The outcome of a command that was able to run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Success,
    Findings,
}

impl Exit {
    pub fn from_findings(has_findings: bool) -> Self {
        if has_findings { Self::Findings } else { Self::Success }
    }
}

fn main() -> ExitCode {
    match latest::resolve_arguments().and_then(|arguments| Arguments::parse_from(arguments).command.run()) {
        _ if process::is_interrupted() => ExitCode::from(130),
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Findings) => ExitCode::FAILURE,
        Err(error) => {
            let _ = writeln!(
                anstream::stderr(),
                "{}: {}",
                output::apply_style(output::BAD, "error"),
                output::escape_control_characters(&format!("{error:#}"))
            );
            ExitCode::from(2)
        }
    }
}
