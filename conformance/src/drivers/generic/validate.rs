//! The constraints on a `driver` section that its types do not express.

use std::path::{Component, Path};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::json;

use super::definition::{DriverDefinition, PackageDefinition};
use super::template::find_placeholders;
use crate::drivers::parse::compile_regex;

const LAUNCH_PLACEHOLDERS: &[&str] = &["url", "key", "home", "cwd", "cache", "prompt"];
const TOOL_PLACEHOLDERS: &[&str] = &["name", "args", "path"];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValidationError {
    #[error("`{key}` has the value {value:?}, which is not {expected}")]
    InvalidValue { key: &'static str, value: String, expected: &'static str },
    #[error("`package` needs exactly one of `npm`, `pypi` and `directory`")]
    AmbiguousPackage,
    #[error("`python`, `with` and `without` apply only to a `package` from `pypi`")]
    PythonKeyWithoutPypi,
    #[error("`{key}` has the unknown placeholder {{{{{name}}}}}; it accepts: {}", allowed.join(", "))]
    UnknownPlaceholder { key: &'static str, name: String, allowed: &'static [&'static str] },
    #[error("`args` must contain {{{{prompt}}}}")]
    MissingPrompt,
    #[error("`entry` needs a group `(?<{0}>…)`")]
    MissingGroup(&'static str),
    #[error("an `entry` without a `description` group needs a `section`")]
    MissingSection,
}

impl ValidationError {
    /// Returns the line in `text` of the invalid value, or else of its key.
    pub(super) fn find_line(&self, text: &str) -> usize {
        let (key, value) = match self {
            Self::InvalidValue { key, value, .. } => (*key, value.clone()),
            Self::AmbiguousPackage | Self::PythonKeyWithoutPypi => ("package", String::new()),
            Self::UnknownPlaceholder { key, name, .. } => (*key, format!("{{{{{name}}}}}")),
            Self::MissingPrompt => ("args", String::new()),
            Self::MissingGroup(_) | Self::MissingSection => ("entry", String::new()),
        };
        let key_pattern = compile_regex(&format!(r#"(?m)^(?:[^#\n]*[{{,])?[ ]*["']?{key}["']?:"#));
        let driver_offset = compile_regex("(?m)^driver:").find(text).map_or(0, |found| found.start());
        let key_offset = key_pattern.find_at(text, driver_offset).map_or(driver_offset, |found| found.end());
        let offset = key_offset + text[key_offset..].find(&value).unwrap_or(0);
        text[..offset].matches('\n').count() + 1
    }
}

type Result = std::result::Result<(), ValidationError>;

fn check_value(key: &'static str, value: &str, is_valid: bool, expected: &'static str) -> Result {
    is_valid.then_some(()).ok_or_else(|| ValidationError::InvalidValue { key, value: value.into(), expected })
}

fn check_placeholders(key: &'static str, value: impl serde::Serialize, allowed: &'static [&'static str]) -> Result {
    let text = json!(value).to_string();
    let unknown = find_placeholders(&text).find(|name| !allowed.contains(name));
    unknown.map_or(Ok(()), |name| Err(ValidationError::UnknownPlaceholder { key, name: name.into(), allowed }))
}

/// Whether `path` names something strictly inside the directory that it is relative to.
fn is_descendant(path: &str) -> bool {
    let mut components = Path::new(path).components().filter(|component| *component != Component::CurDir).peekable();
    components.peek().is_some() && components.all(|component| matches!(component, Component::Normal(_)))
}

pub fn validate_driver(driver: &DriverDefinition) -> Result {
    validate_package(&driver.package)?;
    check_value("executable", &driver.executable, is_descendant(&driver.executable), "a path inside the package")?;
    check_placeholders("executable", &driver.executable, &["platform"])?;
    check_placeholders("args", &driver.args, LAUNCH_PLACEHOLDERS)?;
    check_placeholders("env", &driver.env, LAUNCH_PLACEHOLDERS)?;
    check_placeholders("files", &driver.files, LAUNCH_PLACEHOLDERS)?;
    if !driver.args.iter().any(|argument| argument.contains("{{prompt}}")) {
        return Err(ValidationError::MissingPrompt);
    }
    for name in driver.env.keys() {
        check_value("env", name, name != "HOME", "allowed: the client's home directory is the scenario's")?;
    }
    for (path, contents) in &driver.files {
        check_value("files", path, path.strip_prefix("~/").is_some_and(is_descendant), "a path inside `~/`")?;
        check_value("files", path, contents.is_object() || contents.is_string(), "followed by a mapping or a string")?;
    }
    check_value("max-requests", &driver.max_requests.to_string(), driver.max_requests > 0, "at least 1")?;
    let tool_input = driver.invocation.tool.as_ref().map(|tool| &tool.input);
    check_placeholders("input", tool_input, TOOL_PLACEHOLDERS)?;
    let Some(entry) = &driver.listing.entry else { return Ok(()) };
    let has_group = |name| entry.0.capture_names().any(|group| group == Some(name));
    if !has_group("name") {
        Err(ValidationError::MissingGroup("name"))
    } else if !has_group("path") && json!(tool_input).to_string().contains("{{path}}") {
        Err(ValidationError::MissingGroup("path"))
    } else if !has_group("description") && driver.listing.section.is_none() {
        Err(ValidationError::MissingSection)
    } else {
        Ok(())
    }
}

/// Names are restricted so that an installer cannot read one as a flag, URL or path, which could run a build script.
fn validate_package(package: &PackageDefinition) -> Result {
    static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        [
            r"^(?:@\w[\w.-]*/)?\w(?:[\w.-]|\{\{platform\}\})*$",
            r"^\w[\w.-]*$",
            r"^3(?:\.\d+)?$",
            r"^\w[\w.-]*(?:\[[\w,-]+\])?(?:[<>=!~][\w.,*<>=!~]+)?$",
            r"^\w[\w.-]*==[\w.]+$",
        ]
        .map(compile_regex)
    });
    let source_count = package.npm.iter().chain(&package.pypi).count() + package.directory.iter().count();
    if source_count != 1 {
        return Err(ValidationError::AmbiguousPackage);
    }
    if package.pypi.is_none() && package.python.iter().chain(&package.with).chain(&package.without).next().is_some() {
        return Err(ValidationError::PythonKeyWithoutPypi);
    }
    let fields = [
        ("npm", package.npm.as_slice(), "a package name without a version"),
        ("pypi", package.pypi.as_slice(), "a package name without a version"),
        ("python", package.python.as_slice(), "a version such as \"3.12\""),
        ("with", &package.with, "a requirement such as `name[extra]>=1.0`"),
        ("without", &package.without, "of the form `name==version`"),
    ];
    for ((key, values, expected), pattern) in fields.into_iter().zip(&*PATTERNS) {
        values.iter().try_for_each(|value| check_value(key, value, pattern.is_match(value), expected))?;
    }
    Ok(())
}
