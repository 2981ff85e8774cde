//! The command line, environment and configuration files with which a driver launches its client.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use skillsim_model::parse::settings::SettingsSyntax;

use super::{DriverError, Result};
use crate::protocol::Start;
use crate::sandbox;

/// An installed client, with its paths as the driver sees them.
#[derive(Clone, Debug)]
pub struct Installation {
    /// The client and its release, such as `codex@0.177.4`.
    pub name: String,
    pub executable: PathBuf,
    /// The Node.js or Python executable, if `executable` is a script.
    pub interpreter: Option<PathBuf>,
    /// A writable directory that persists between sessions, for a client that unpacks itself on its first run.
    pub unpack_directory: PathBuf,
}

/// The variables that a scenario's `launch.env` may set. Any other could redirect the client away from the stub server.
pub struct AllowedVariables<'a> {
    /// Variables that name a path, which must be inside the fixture because the client may write there.
    pub paths: &'a [&'a str],
    /// The other variables. A trailing `*` matches any suffix.
    pub values: &'a [&'a str],
}

impl AllowedVariables<'_> {
    fn validate_options(&self, start: &Start, client: &str) -> Result<()> {
        for (variable, value) in &start.options.env {
            let is_match = |pattern: &&str| {
                pattern.strip_suffix('*').map_or(pattern == variable, |prefix| variable.starts_with(prefix))
            };
            let path = Path::new(value);
            let is_in_fixture = path.starts_with(&start.place.system_root) && path.iter().all(|part| part != "..");
            if !self.paths.iter().chain(self.values).any(is_match) {
                return Err(DriverError::UnsupportedVariable { variable: variable.clone(), client: client.into() });
            } else if self.paths.iter().any(is_match) && !value.is_empty() && !is_in_fixture {
                return Err(DriverError::PathOutsideFixture { variable: variable.clone(), path: path.into() });
            }
        }
        Ok(())
    }
}

impl Installation {
    /// Builds the client's command. Its environment is only `HOME`, `PATH`, `TMPDIR` and the validated `launch.env`.
    pub(super) fn build_command(&self, start: &Start, allowed: &AllowedVariables) -> Result<Command> {
        allowed.validate_options(start, &self.name)?;
        let temporary_directory = Path::new(&start.place.system_root).join("tmp");
        create_directory(&temporary_directory)?;
        let mut command = Command::new(self.interpreter.as_ref().unwrap_or(&self.executable));
        command.args(self.interpreter.as_ref().map(|_| &self.executable)).current_dir(&start.place.cwd);
        command.env_clear().envs(&start.options.env);
        command.env("HOME", &start.place.home).env("PATH", sandbox::PATH).env("TMPDIR", temporary_directory);
        Ok(command)
    }
}

/// Some clients send no request, even over plain HTTP, without a trusted certificate. This one has no private key.
pub fn trust_dummy_certificate(command: &mut Command, start: &Start) -> Result<()> {
    let path = Path::new(&start.place.system_root).join("tmp/keyless.crt");
    command.env("SSL_CERT_FILE", &path);
    write_file(&path, include_str!("keyless.crt"))
}

/// Checks that `program`, which the operating system's `package` provides, is on the client's `PATH`.
pub fn require_system_program(program: &'static str, package: &'static str) -> Result<()> {
    let is_installed = std::env::split_paths(sandbox::PATH).any(|directory| directory.join(program).is_file());
    is_installed.then_some(()).ok_or(DriverError::SystemProgramMissing { program, package })
}

/// Returns the value of `variable` in `launch.env`, or else `default` relative to the home directory.
pub fn get_config_directory(start: &Start, variable: &str, default: &str) -> PathBuf {
    start.options.get_variable(variable).map_or_else(|| Path::new(&start.place.home).join(default), PathBuf::from)
}

pub fn create_directory(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(DriverError::from_io("create", path))
}

/// Writes the file and creates its parent directories.
pub fn write_file(path: &Path, contents: &str) -> Result<()> {
    path.parent().map(create_directory).transpose()?;
    fs::write(path, contents).map_err(DriverError::from_io("write", path))
}

/// Returns null if the file is missing or is not JSON with comments.
pub fn read_json(path: &Path) -> Value {
    fs::read_to_string(path).ok().and_then(|text| SettingsSyntax::Jsonc.parse(&text).ok()).unwrap_or_default()
}

/// Applies `edit` to the JSON object in the file, and creates the file if it is missing. An invalid file is left
/// unchanged, so that the client's reaction to it is observed.
pub fn edit_json(path: &Path, edit: impl FnOnce(&mut Value)) -> Result<()> {
    let mut object = if path.exists() { read_json(path) } else { json!({}) };
    if !object.is_object() {
        return Ok(());
    }
    edit(&mut object);
    write_file(path, &object.to_string())
}

/// Merges `overrides` into `target`: objects by key, arrays as a union, and any other value by replacement.
pub fn merge_json(target: &mut Value, overrides: Value) {
    match (target, overrides) {
        (Value::Object(target), Value::Object(overrides)) => {
            overrides.into_iter().for_each(|(key, value)| merge_json(target.entry(key).or_insert(Value::Null), value));
        }
        (Value::Array(target), Value::Array(mut overrides)) => {
            overrides.retain(|item| !target.contains(item));
            target.extend(overrides);
        }
        (target, overrides) => *target = overrides,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merge_json_keeps_sibling_keys_and_array_items() {
        let mut settings = json!({ "tools": { "allowed": ["a", "b"], "exclude": ["c"] }, "update": true });
        merge_json(&mut settings, json!({ "tools": { "allowed": ["b", "d"] }, "update": false }));
        assert_eq!(settings, json!({ "tools": { "allowed": ["a", "b", "d"], "exclude": ["c"] }, "update": false }));
    }

    #[test]
    fn edit_json_leaves_an_invalid_file_unchanged() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "{ broken").unwrap();
        edit_json(file.path(), |settings| settings["key"] = true.into()).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "{ broken");
    }
}
