//! `skillsim.toml`: the choices that a team shares.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use skillsim_model::fs::glob::{GlobDialect, Patterns};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};
use toml::Spanned;

use crate::layout::find_project_root;
use crate::location::count_line;
use crate::problems::{Problem, ProblemKind, Severity};

pub const CONFIG_FILE: &str = "skillsim.toml";

/// The defaults of `list`, `explain`, `scan` and `diff` in one repository. Flags override them.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "skillsim.toml")]
struct ConfigFile {
    /// Each is a value of `--client`, such as `codex` or `claude-code@2.1.358`.
    #[schemars(with = "Vec<String>")]
    clients: Vec<Spanned<String>>,
    /// The LLM for each client, by the client's name without a release.
    #[schemars(with = "BTreeMap<String, String>")]
    llm: BTreeMap<String, Spanned<String>>,
    /// Patterns in `.gitignore` syntax, relative to this file. Nothing is reported about the files that they match.
    exclude: Vec<String>,
    /// The severity of each kind of problem.
    severity: BTreeMap<ProblemKind, Severity>,
}

/// A value of the file, with its line.
#[derive(Clone, Debug)]
pub struct ConfigValue {
    pub text: String,
    pub line: usize,
}

#[derive(Clone, Debug, Default)]
pub struct ProjectConfig {
    /// The filesystem root if there is no file.
    pub path: AbsolutePathBuf,
    pub clients: Vec<ConfigValue>,
    pub llm_by_client: BTreeMap<String, ConfigValue>,
    severities: BTreeMap<ProblemKind, Severity>,
    excludes: Patterns,
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{0}: the file cannot be read")]
    Unreadable(AbsolutePathBuf),
    #[error("{0}:1: the file is not UTF-8")]
    NotUtf8(AbsolutePathBuf),
    #[error("{path}:{line}: {message}")]
    Invalid { path: AbsolutePathBuf, line: usize, message: String },
}

impl ProjectConfig {
    /// Reads the nearest file in `directory` or an ancestor inside its repository. Without one, nothing is configured.
    pub fn find_nearest(fs: &dyn FileSystem, directory: &AbsolutePath) -> Result<Self, ConfigError> {
        let root = find_project_root(fs, directory);
        let directories = directory.ancestors().take_while(|ancestor| ancestor.is_within(root));
        let path = directories.map(|ancestor| ancestor.join(CONFIG_FILE)).find(|path| fs.exists(path));
        path.map_or_else(|| Ok(Self::default()), |path| Self::read_file(fs, path))
    }

    fn read_file(fs: &dyn FileSystem, path: AbsolutePathBuf) -> Result<Self, ConfigError> {
        let Some(text) = fs.read_text(&path) else { return Err(ConfigError::Unreadable(path)) };
        if text.contains('\0') {
            return Err(ConfigError::NotUtf8(path));
        }
        let file: ConfigFile = toml::from_str(&text).map_err(|error| ConfigError::Invalid {
            path: path.clone(),
            line: count_line(&text, error.span().map_or(0, |span| span.start)),
            message: error.message().to_owned(),
        })?;
        let locate_value = |value: Spanned<String>| ConfigValue {
            line: count_line(&text, value.span().start),
            text: value.into_inner(),
        };
        Ok(Self {
            path,
            clients: file.clients.into_iter().map(locate_value).collect(),
            llm_by_client: file.llm.into_iter().map(|(client, llm)| (client, locate_value(llm))).collect(),
            severities: file.severity,
            excludes: Patterns::new(file.exclude.iter().map(String::as_str), GlobDialect::default()),
        })
    }

    pub fn is_excluded(&self, file: &AbsolutePath) -> bool {
        let relative_path = self.path.parent().and_then(|directory| file.strip_directory(directory));
        relative_path.is_some_and(|path| self.excludes.matches_path_or_ancestor(path))
    }

    /// The severity of `problem` in this project. A note stays a note unless its kind is off.
    pub fn get_severity(&self, problem: &Problem) -> Severity {
        match self.severities.get(&problem.kind) {
            _ if self.is_excluded(&problem.path) => Severity::Off,
            Some(severity) if problem.severity == Severity::Note => problem.severity.max(*severity),
            severity => severity.copied().unwrap_or(problem.severity),
        }
    }

    pub fn generate_json_schema() -> serde_json::Value {
        schemars::schema_for!(ConfigFile).to_value()
    }
}
