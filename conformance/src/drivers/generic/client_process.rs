//! One run of a defined client, with one user message.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use serde_json::Value;

use super::definition::DriverDefinition;
use super::template::{render_json, render_text};
use crate::drivers::launch::{AllowedVariables, edit_json, merge_json, trust_dummy_certificate, write_file};
use crate::drivers::parse::strip_ansi_escapes;
use crate::drivers::{DUMMY_KEY, DriverError, Installation, Result};
use crate::protocol::Start;
use crate::sandbox;

/// How much of the client's output an error message includes.
const OUTPUT_TAIL_BYTES: u64 = 1500;

/// Dropping it kills the client and its descendants.
pub struct ClientProcess {
    child: Child,
    /// Receives stdout and stderr, since clients report errors on either.
    log_path: PathBuf,
}

impl ClientProcess {
    pub fn spawn(
        definition: &DriverDefinition,
        installation: &Installation,
        start: &Start,
        stub_url: &str,
        prompt: &str,
    ) -> Result<Self> {
        let mut command = installation.build_command(start, &AllowedVariables { paths: &[], values: &[] })?;
        trust_dummy_certificate(&mut command, start)?;
        prepend_interpreter_to_path(&mut command, installation);
        let cache = installation.unpack_directory.to_string_lossy();
        let bindings = [
            ("url", stub_url),
            ("key", DUMMY_KEY),
            ("home", &start.place.home),
            ("cwd", &start.place.cwd),
            ("cache", &cache),
            ("prompt", prompt),
        ];
        for (path, contents) in &definition.files {
            let path = Path::new(&start.place.home).join(path.trim_start_matches("~/"));
            write_config_file(&path, render_json(contents, &bindings))?;
        }
        command.env("NO_COLOR", "1").env("DO_NOT_TRACK", "1");
        command.envs(definition.env.iter().map(|(name, value)| (name, render_text(value, &bindings))));
        command.args(definition.args.iter().map(|argument| render_text(argument, &bindings)));

        let log_path = Path::new(&start.place.system_root).join("tmp/skillsim-client.log");
        let log = File::create(&log_path).and_then(|file| Ok((file.try_clone()?, file)));
        let (stdout, stderr) = log.map_err(DriverError::from_io("write", &log_path))?;
        let child = command.stdin(Stdio::null()).stdout(stdout).stderr(stderr).spawn();
        Ok(Self { child: child.map_err(DriverError::from_io("run", &installation.executable))?, log_path })
    }

    pub fn poll_exit_status(&mut self) -> Result<Option<ExitStatus>> {
        self.child.try_wait().map_err(DriverError::Transport)
    }

    pub fn read_output_tail(&self) -> String {
        let mut bytes = Vec::new();
        let _ = File::open(&self.log_path).and_then(|mut log| {
            log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(OUTPUT_TAIL_BYTES)))?;
            log.take(OUTPUT_TAIL_BYTES).read_to_end(&mut bytes)
        });
        strip_ansi_escapes(&String::from_utf8_lossy(&bytes)).trim().to_owned()
    }
}

/// A client may start `node` or `python` by name.
fn prepend_interpreter_to_path(command: &mut Command, installation: &Installation) {
    if let Some(directory) = installation.interpreter.as_deref().and_then(Path::parent) {
        command.env("PATH", format!("{}:{}", directory.display(), sandbox::PATH));
    }
}

/// Merges a mapping into the scenario's file, so that its other settings apply. An invalid file is left unchanged.
fn write_config_file(path: &Path, contents: Value) -> Result<()> {
    match contents {
        Value::String(text) => write_file(path, &text),
        overrides if path.extension().is_some_and(|extension| extension == "toml") => {
            let Ok(mut table) = toml::from_str(&std::fs::read_to_string(path).unwrap_or_default()) else {
                return Ok(());
            };
            merge_json(&mut table, overrides);
            let text = toml::to_string(&table).map_err(std::io::Error::other);
            write_file(path, &text.map_err(DriverError::from_io("write", path))?)
        }
        overrides => edit_json(path, |object| merge_json(object, overrides)),
    }
}

/// The client stays in the driver's process group, so that the runner's kill reaches it. Its descendants are therefore
/// found through `/proc`; without `/proc` they run until the session ends.
fn kill_process_tree(process_id: u32) {
    let threads = std::fs::read_dir(format!("/proc/{process_id}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok()).collect();
    crate::platform::kill_process(process_id);
    children.split_whitespace().filter_map(|id| id.parse().ok()).for_each(kill_process_tree);
}

impl Drop for ClientProcess {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            kill_process_tree(self.child.id());
            let _ = self.child.wait();
        }
    }
}
